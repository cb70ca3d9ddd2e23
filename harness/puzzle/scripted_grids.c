/* Grids are drawn until one is legal. What `gen` gets for a seed must never change, so all that a
 * check does otherwise is a field of `drawing`. */
#include "harness/puzzle/scripted_grids.h"

#include "harness/puzzle/guess_draws.h"
#include "harness/puzzle/rulesets.h"
#include "harness/puzzle/scripted.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/signals.h"
#include "maze/rules/promises.h"

typedef struct drawing {
    const mb_ruleset *rules;
    const input_promises *promised;
    uint32_t varied;
    bool uses_test_generator, uses_guess, keeps_habits;
    bool is_wide;       /* so a guessed text keeps only its layout */
    bool keeps_outline; /* of the real inputs, even in a grid that is merely legal */
    bool needs_path;    /* or else it only gets a few tries at one */

    mb_ruleset chosen; /* the rules, with the settings of the last grid */
} drawing;

/* Looking costs about as much as solving, so a large grid is spared that unless it is needed. */
static bool is_solvable_enough(const drawing *self, const mb_recipe *recipe, const mb_board *board,
                               bool *is_enough, mb_error *error)
{
    enum { LARGEST_LOOKED_AT = 50 * 50 };
    const script *loaded = script_of(self->rules);
    *is_enough = true;
    if (!self->needs_path && (recipe->unsolvable || mb_board_area(board) > LARGEST_LOOKED_AT))
        return true;
    mb_ruleset rules = self->chosen;
    for (size_t part = 1; *is_enough && part <= loaded->parts_in_play; part++) {
        mb_choose_setting(&rules, 0, part);
        if ((self->needs_path || !rules.computes_answer) &&
            !has_answer(loaded, &rules, board, is_enough, error))
            return false;
    }
    return true;
}

/* From here on, `flaw` completes "The grid ..." if it will not do, path or no path. */
static void parse_drawn(const mb_ruleset *rules, const char *input, mb_arena *arena,
                        mb_board *board, const char **flaw)
{
    mb_error refusal;
    if (!rewrite_input(script_of(rules), rules, input, NULL, arena, board, &refusal))
        *flaw = format(arena, "is refused (%s)", refusal.message);
}

/* Texts are drawn like those that are known, even for `gen`: random tiles are no whole input. */
static bool draw_board(const drawing *self, const mb_recipe *recipe, mb_arena *arena,
                       mb_board *board, const char **flaw, mb_error *error)
{
    const script *loaded = script_of(self->rules);
    const input_guess *guess = guess_of(self->rules);
    if (guess->texts.count > 0) {
        const char *input = draw_text_by_guess(arena, guess, recipe, self->is_wide);
        *flaw = input ? NULL : "has no room for its marks or its numbers";
        if (input)
            parse_drawn(self->rules, input, arena, board, flaw);
        return true;
    }
    if (self->uses_guess && !loaded->has_texts) {
        *flaw = draw_by_guess(arena, guess, recipe, board) ? NULL : "has no room for its marks";
        return true;
    }
    bool is_refused = false;
    const bool ok = generate_grid(loaded, self->rules, recipe, self->uses_test_generator, arena,
                                  board, &is_refused, error);
    *flaw = is_refused ? format(arena, "is refused (%s)", error->message) : NULL;
    return ok || is_refused ||
           (loaded->has_texts && !loaded->has_generator &&
            explain(error, "with no `generate`, no example and no --like, `write` was given a bare "
                           "grid of random tiles"));
}

static bool draw_once(drawing *self, const mb_recipe *recipe, mb_arena *arena, mb_board *board,
                      const char **flaw, mb_error *error)
{
    const script *loaded = script_of(self->rules);
    self->chosen = *self->rules;
    if (!draw_board(self, recipe, arena, board, flaw, error))
        return false;
    if (*flaw)
        return true;
    if (!vary_settings(loaded, &self->chosen, self->varied, board, ~recipe->seed, error))
        return false;
    if (board->text && count_changed_settings(self->rules, &self->chosen) > 0)
        parse_drawn(&self->chosen, board->text, arena, board, flaw);
    if (*flaw)
        return true;
    bool are_kept = true;
    const bool ok = ask_for_breach(loaded, &self->chosen, board, arena, flaw, error) &&
                    (*flaw || !self->keeps_habits ||
                     ask_of_habits(loaded, &self->chosen, board, &are_kept, error));
    *flaw = are_kept ? *flaw : "breaks a habit";
    return ok;
}

/* The script may have failed only because the text is no input. */
static bool blame_guess(const drawing *self, const mb_board *board, mb_arena *arena,
                        mb_error *error)
{
    return guess_of(self->rules)->texts.count > 0 && !stop_signal() &&
           mb_fail(error, error->kind,
                   "%.400s\nThat was on a random input. If it is not legal, have `parse` refuse "
                   "it. It begins:\n%s",
                   error->message, valid_utf8(arena, format(arena, "%.300s", board->text)));
}

/* A path that is only guessed at is given up in the end. */
static bool draw_legal(drawing *self, mb_recipe recipe, mb_arena *arena, mb_board *board,
                       mb_error *error)
{
    enum { MOST_DRAWS = 200, DRAWS_FOR_A_PATH = 20, DRAWS_FOR_A_GUESSED_PATH = 150 };
    const script *loaded = script_of(self->rules);
    const uint32_t draws_for_a_path = loaded->is_always_solvable ? MOST_DRAWS
                                      : self->needs_path         ? DRAWS_FOR_A_GUESSED_PATH
                                                                 : DRAWS_FOR_A_PATH;
    mb_random seeds = {recipe.seed};
    const char *flaw = NULL;
    for (uint32_t draw = 0; draw < MOST_DRAWS; draw++) {
        bool is_solvable = false;
        recipe.seed = mb_random_next(&seeds);
        if (!may_go_on(error) || !draw_once(self, &recipe, arena, board, &flaw, error))
            return false;
        if (!flaw && !is_solvable_enough(self, &recipe, board, &is_solvable, error))
            return blame_guess(self, board, arena, error);
        if (!flaw && (is_solvable || draw >= draws_for_a_path))
            return true;
    }
    if (guess_of(self->rules)->texts.count > 0)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "%s: none of %d random inputs will do, and the last %s; %swrite 'generate'",
                       loaded->path, MOST_DRAWS, flaw ? flaw : "has no answer",
                       guess_of(self->rules)->has_file ? "" : "give a real input with --like, or ");
    return mb_fail(error, MB_CANNOT_FINISH,
                   "%s: none of %d random grids of %dx%d will do, and the last %s; write or mend "
                   "its 'generate'",
                   loaded->path, MOST_DRAWS, recipe.width, recipe.height,
                   flaw ? flaw : "has no path");
}

static bool draw_in_style(drawing *self, mb_recipe *recipe, mb_arena *arena, mb_board *board,
                          mb_error *error)
{
    keep_square(self->promised, recipe);
    if (!draw_legal(self, *recipe, arena, board, error))
        return false;
    mb_board fitted = copy_board(arena, *board);
    const char *breach = NULL;
    if (!self->promised || !fit_to_alphabet(self->promised, self->rules, &fitted) ||
        same_board(board, &fitted))
        return true;
    const bool ok = find_breach(&self->chosen, &fitted, arena, &breach, error);
    *board = breach ? *board : fitted;
    return ok;
}

/* A seed names one grid whatever the settings, but a text may have no meaning under others. */
bool draw_scripted(mb_recipe *recipe, const mb_ruleset *rules, const input_promises *promised,
                   mb_arena *arena, mb_board *board, mb_error *error)
{
    rules = script_of(rules)->has_texts ? rules : with_usual_settings(rules);
    drawing self = {rules, promised, .is_wide = recipe->anywhere,
                    .needs_path = script_of(rules)->is_always_solvable};
    return draw_in_style(&self, recipe, arena, board, error);
}

static drawing plan_test(const mb_recipe *recipe, const test_request *request)
{
    const script *loaded = script_of(request->rules);
    const input_guess *guess = guess_of(request->rules);
    const bool is_guessed = !loaded->has_generator && !request->is_free;
    const bool is_real = loaded->has_generator ? !recipe->anywhere : is_guessed;
    const bool keeps_outline = loaded->has_generator && guess->has_real_file && !request->is_free;
    return (drawing){
        request->rules,
        request->promised,
        request->varied,
        .uses_test_generator = loaded->has_test_generator,
        .uses_guess = is_guessed && guess->patterns.count + guess->texts.count > 0,
        .keeps_habits = is_real && loaded->breach_of_habits,
        .is_wide = request->is_free && request->promised,
        .keeps_outline = keeps_outline,
        .needs_path = loaded->is_always_solvable || (is_guessed && guesses_path(guess)) ||
                      ((is_real || keeps_outline) && has_habit(loaded, &mb_promise_solvable)),
    };
}

static bool draws_as_gen_does(const drawing *self)
{
    return !self->uses_test_generator && !self->uses_guess && !self->keeps_habits &&
           guess_of(self->rules)->texts.count == 0 && !script_of(self->rules)->is_whole &&
           self->needs_path == script_of(self->rules)->is_always_solvable &&
           settings_in_input(self->rules) == 0;
}

/* A program that comes with a real input may rely on its outline. If a merely legal grid lacks
 * that, a real one takes its place. */
bool draw_scripted_test(mb_recipe *recipe, test_request *request, mb_arena *arena, mb_board *board,
                        mb_error *error)
{
    drawing self = plan_test(recipe, request);
    const script *loaded = script_of(request->rules);
    recipe->width = MB_MAX(recipe->width, loaded->rules.testing->least_width);
    recipe->height = MB_MAX(recipe->height, loaded->rules.testing->least_height);
    if (self.keeps_outline && has_habit(loaded, &mb_promise_square))
        recipe->height = recipe->width = MB_MAX(recipe->width, loaded->rules.testing->least_height);
    if (!draw_in_style(&self, recipe, arena, board, error))
        return false;
    if (self.keeps_outline && recipe->anywhere && !has_usual_outline(loaded, board)) {
        recipe->anywhere = false;
        self = plan_test(recipe, request);
        if (!draw_in_style(&self, recipe, arena, board, error))
            return false;
    }
    recipe->anywhere &= !self.uses_guess; /* a guess cannot tell real from merely legal */
    recipe->family = draws_as_gen_does(&self) ? recipe->family : NULL;
    for (size_t i = 0; i < MB_MOST_SETTINGS; i++)
        if (request->rules->settings[i].value != self.chosen.settings[i].value)
            request->rules = with_value(request->rules, i, self.chosen.settings[i].value);
    return true;
}
