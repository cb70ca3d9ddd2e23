#include <math.h>

#include "harness/cli/answers.h"
#include "harness/cli/command.h"
#include "harness/cli/verify_paths.h"
#include "harness/counterexample/counterexample.h"
#include "harness/diagnosis/hints.h"
#include "harness/diagnosis/other_rules.h"
#include "harness/input/load.h"
#include "harness/input/proofs.h"
#include "harness/output/format.h"
#include "harness/output/given_path.h"
#include "harness/picture/scene.h"
#include "harness/support/console.h"
#include "harness/support/files.h"

typedef struct verification {
    const options *given;
    const query *asked;
    mb_proof *proof;
    outcome said;
    given_path path;
    const char *path_file; /* its text, once it has been read */
    text story;
    json_t *line;
} verification;

/* A lone number is the first figure, or with --tiles the second. */
static bool read_numbers(verification *self, mb_error *error)
{
    mb_arena *arena = self->given->arena;
    const mb_ruleset *rules = self->asked->rules;
    const numeral_list all = find_numerals(arena, span_from(self->given->answer));
    const size_t most = figure_name(rules, 1) ? 2 : 1;
    bool is_sound = all.count >= 1 && all.count <= most;
    EACH (found, all)
        is_sound &= found->word_after.length == 0 &&
                    (found->value == floor(found->value) || !is_whole_figure(rules, 0));
    if (!is_sound || (self->given->tiles && !rules->core.has_tiles))
        return mb_fail(error, MB_BAD_INPUT,
                       "--answer: expected %s, or 'none', under the %s rules, not '%s'",
                       most == 2 ? "one whole number, or two with a space between" : "one number",
                       rules->core.name, self->given->answer);
    output_format way = {0};
    for (size_t i = 0; i < all.count; i++) {
        const size_t figure = all.count == 1 && self->given->tiles ? 1 : i;
        way.has_figure[figure] = true;
        way.slots[figure] = slot_of(all, &all.items[i], BY_PLACE, false);
    }
    /* Beside a path that arrives, a rounded number is a rounding of that path's cost. */
    query priced = *self->asked;
    const mb_replay replay = mb_replay_path(&priced.maze, self->path.path);
    priced.truth.cost = replay.arrives ? replay.cost : priced.truth.cost;
    self->said = read_answer(arena, &way, &priced, span_from(self->given->answer));
    return true;
}

/* The text of --path, or of the file that it names. Moves are taken as moves, so that a file called
 * "d" changes nothing. */
static bool read_path(verification *self, mb_error *error)
{
    enum { LARGEST_FILE = 64 << 20 };
    mb_arena *arena = self->given->arena;
    const char *given = self->given->path;
    const mb_maze *maze = &self->asked->maze;
    const char *why_not = why_paths_go_unjudged(self->asked->rules);
    if (why_not)
        return mb_fail(error, MB_BAD_INPUT, "%s", why_not);
    const bool looks_like_file = strpbrk(given, "./") || equal(given, "-");
    const bool is_path = parse_path(arena, given, maze, &self->path, error);
    if (is_path && !looks_like_file)
        return true;
    if (!exists(given) && !equal(given, "-"))
        return is_path ||
               (looks_like_file && explain(error, "no file has that name, and as a path"));
    mb_span content;
    if (!self->path_file && read_file(arena, given, LARGEST_FILE, &content, error))
        self->path_file = plain_output(arena, content).bytes;
    return self->path_file && parse_path(arena, self->path_file, maze, &self->path, error);
}

static bool read_claim(verification *self, mb_error *error)
{
    const options *given = self->given;
    if (given->path && !read_path(self, error))
        return explain(error, "--path");
    if (given->answer && self->asked->rules->computes_answer)
        self->said = outcome_of_answer(self->asked, given->answer);
    else if (given->answer && !read_numbers(self, error))
        return false;
    mb_claim *claim = &self->said.claim;
    claim->bound = given->outside.bound;
    if (!given->path)
        return true;
    claim->path = self->path.path;
    claim->has_path = true;
    self->said.ending = ANSWERED;
    if (!given->answer)
        claim->answer.cost = mb_replay_path(&self->asked->maze, claim->path).cost;
    if (leaves_listed_states(&self->asked->maze, claim->path) &&
        judge_claim(self->asked, claim) == MB_RIGHT)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "--path: it is no best path, and goes further than the states were listed");
    return true;
}

static bool ends_on_link(const mb_maze *maze, mb_path path)
{
    return is_on_link(maze, mb_replay_path(maze, path).end);
}

/* Of the move at this index, as the user counts: from 1, and without those through links. */
static size_t number_of_move(const verification *self, size_t index)
{
    return count_moves(&self->asked->maze, (mb_path){self->said.claim.path.moves, index}) + 1;
}

static const char *move_text(const verification *self, size_t index)
{
    const mb_maze *maze = &self->asked->maze;
    const mb_ruleset *rules = self->asked->rules;
    const mb_path path = self->said.claim.path;
    size_t own = index; /* past any links that lead to it */
    while (own + 1 < path.length && ends_on_link(maze, (mb_path){path.moves, own + 1}))
        own++;
    if (ends_on_link(maze, (mb_path){path.moves, own}) &&
        count_moves(maze, (mb_path){path.moves, own + 1}) == 0)
        return "its start";
    const uint8_t move = path.moves[own];
    const mb_point at =
        mb_in_world(maze, mb_replay_path(maze, (mb_path){path.moves, index}).end.at);
    return format(self->given->arena, "move %zu (%s from %d,%d)", number_of_move(self, index),
                  move < rules->core.directions ? rules->moves[move].name : "a jump", at.x, at.y);
}

static void tell_reading(verification *self)
{
    const point_reading reading = self->path.reading;
    if (reading.is_row_first)
        set_flag(self->line, "row_column", true);
    if (reading.is_reversed)
        set_flag(self->line, "reversed", true);
    if (reading.counts_from_one)
        set_flag(self->line, "counted_from_one", true);
    if (reading.is_row_first || reading.is_reversed || reading.counts_from_one)
        putf(&self->story, "The points were read %s. Any below are X,Y from 0,0.\n",
             describe_reading(self->given->arena, reading));
}

static void review_path(verification *self)
{
    const mb_maze *maze = &self->asked->maze;
    const mb_path path = self->said.claim.path;
    const mb_replay replay = mb_replay_path(maze, path);
    const size_t followed = mb_proof_follow(self->proof, path);
    const char *price =
        answer_text(self->given->arena, self->asked->rules, (mb_answer){replay.cost}, false);
    tell_reading(self);
    const mb_point end = mb_in_world(maze, replay.end.at);
    if (leaves_listed_states(maze, path)) {
        putf(&self->story, "The path is not followed beyond %d,%d. Up to there: %s.\n", end.x,
             end.y, price);
    } else if (ends_on_link(maze, path)) {
        put(&self->story, "The path begins at no start.\n");
    } else if (replay.legal_moves < path.length) {
        putf(&self->story, "The first illegal move is %s. Up to there: %s.\n",
             move_text(self, replay.legal_moves), price);
        set_whole(self->line, "illegal_move", number_of_move(self, replay.legal_moves));
    } else if (!replay.arrives) {
        putf(&self->story, "The path ends at %d,%d, which is not the goal. Up to there: %s.\n",
             end.x, end.y, price);
    } else {
        putf(&self->story, "The path is legal: %s.\n", price);
    }
    if (followed < replay.legal_moves && self->asked->truth.cost != MB_INFINITE) {
        putf(&self->story, "It leaves every best path at %s.\n", move_text(self, followed));
        set_whole(self->line, "parts_at_move", number_of_move(self, followed));
    }
}

/* One answer is thin evidence, so it gives leads only, and none that a check has ruled out. */
static void name_models(verification *self)
{
    mb_arena *arena = self->given->arena;
    const model_list models = open_models(arena, self->asked->rules);
    const model_list alike = models_hinted_at(arena, models, self->asked, &self->said);
    const strings ruled_out =
        ruled_out_earlier(arena, self->given->arguments.items[0], self->asked, &self->said);
    json_t *names = json_array();
    EACH (flawed, alike) {
        const mb_solver *solver = flawed->solver;
        if (contains(ruled_out, solver->name))
            continue;
        json_array_append_new(names, json_text(solver->name));
        putf(&self->story, "%s gives that answer too: %s.\n", solver->name, solver->summary);
    }
    if (json_array_size(names) > 0)
        put(&self->story, "One answer cannot show the cause; `check` weighs many.\n");
    else if (alike.count > 0)
        put(&self->story, "The check that wrote this maze has ruled out each known mistake that "
                          "gives that answer.\n");
    else if (!is_small_enough_to_model(self->asked))
        put(&self->story, "The maze is too large to try every known mistake on.\n");
    else
        put(&self->story, "None of the known mistakes is likely to give that answer.\n");
    json_object_set_new(self->line, "models", names);
    close_models(models);
}

static void name_other_rules(verification *self)
{
    mb_arena *arena = self->given->arena;
    const ruleset_list others = rules_near(arena, self->asked->rules);
    SCRATCH_PROOF(proof);
    for (size_t i = 0; i < others.count && is_small_enough_to_model(self->asked); i++)
        if (is_right_under(self->asked, &self->said, others.items[i], proof)) {
            const char *flags = rules_flags(arena, others.items[i]) + 1;
            putf(&self->story, "It is right under %s (%s).\n", rules_text(arena, others.items[i]),
                 flags);
            set_text(self->line, "right_with", flags);
            break;
        }
}

static bool is_right_if_read_otherwise(const verification *self)
{
    if (!self->asked->other)
        return false;
    query asked = *self->asked->other;
    SCRATCH_PROOF(proof);
    verification other = {self->given, &asked, proof, .path_file = self->path_file};
    mb_error ignored;
    return prove_query(&asked, proof, &ignored) && read_claim(&other, &ignored) &&
           judge_claim(&asked, &other.said.claim) == MB_RIGHT;
}

/* Returns whether that makes a wrong answer right. */
static bool tell_of_doubt(verification *self, mb_verdict verdict)
{
    const query *asked = self->asked;
    if (asked->other)
        putf(&self->story, "But the file is ambiguous, and %s.\n", asked->other_reading);
    if (verdict == MB_RIGHT || !is_right_if_read_otherwise(self))
        return false;
    putf(&self->story, "Your answer is right if that is what the file means: add %s.\n",
         asked->other_flags);
    set_text(self->line, "right_with", asked->other_flags);
    return true;
}

static void seek_cause(verification *self, mb_verdict verdict)
{
    const query *asked = self->asked;
    if (verdict != MB_WRONG_TILES)
        name_other_rules(self);
    if (!self->given->tiles && asked->maze.rules->has_tiles &&
        self->said.claim.answer.cost == asked->truth.tiles)
        put(&self->story,
            "That is the right count of tiles, though: add --tiles to judge it as one.\n");
    else if (verdict != MB_ILLEGAL_MOVE && verdict != MB_ENDS_ELSEWHERE)
        name_models(self);
}

static bool draw(verification *self, bool is_right, mb_error *error)
{
    const options *given = self->given;
    const mb_maze *maze = &self->asked->maze;
    panel view = {
        .title = format(given->arena, "right: %s",
                        answer_text(given->arena, self->asked->rules, self->asked->truth, true)),
        .wrong_label = "your path"};
    contrast_paths(given->arena, maze, self->proof,
                   self->said.claim.has_path && !is_right ? &self->said.claim.path : NULL, &view);
    view.tiles = maze->rules->has_tiles ? tiles_of_proof(given->arena, maze, self->proof) : NULL;
    if (given->show && !given->json)
        say_panel(given->arena, maze, &view);
    return !given->picture ||
           write_picture(given->arena, &(scene){maze, {&view, 1}}, given->picture, error);
}

static conclusion judge(verification *self, mb_error *error)
{
    const query *asked = self->asked;
    const mb_verdict verdict = judge_claim(asked, &self->said.claim);
    const char *truth =
        answer_text(self->given->arena, asked->rules, asked->truth, self->said.claim.has_tiles);
    const char *objection = verdict != MB_RIGHT && asked->rules->computes_answer
                                ? "the script computes another answer"
                                : mb_verdict_text(verdict);
    if (verdict == MB_RIGHT)
        putf(&self->story, "Right: %s, under the %s rules.\n", truth, asked->maze.rules->name);
    else
        putf(&self->story,
             asked->rules->computes_answer
                 ? "Wrong: %s. Under the %s rules it gives %s.\n"
                 : "Wrong: %s. The right answer under the %s rules is %s.\n",
             objection, asked->maze.rules->name, truth);
    set_flag(self->line, "right", verdict == MB_RIGHT);
    set_text(self->line, "verdict", objection);
    set_answer(self->line, asked->rules, asked->truth, asked->maze.rules->has_tiles);
    if (self->said.claim.has_path)
        review_path(self);
    if (!tell_of_doubt(self, verdict) && verdict != MB_RIGHT)
        seek_cause(self, verdict);
    if (self->given->json)
        say_json(json_incref(self->line));
    else
        say("%s", self->story.bytes);
    if (!draw(self, verdict == MB_RIGHT, error))
        return FAILED;
    return verdict == MB_RIGHT ? ALL_WELL : FOUND_FAULT;
}

/* With --from and --to a map is one query, and has no scenario. */
static bool has_many_paths(const options *given, const batch *work)
{
    return work->queries.items->scenario && given->path && !given->answer &&
           (work->queries.count > 1 || holds_entry_line(given->arena, given->path));
}

static conclusion verify_one(const options *given, batch *work, mb_proof *proof, mb_error *error)
{
    json_auto_t *line = json_of_query(work->queries.items);
    verification self = {given, work->queries.items, proof, .story = {given->arena}, .line = line};
    if (read_claim(&self, error))
        return check_outputs_of(given, error) ? judge(&self, error) : FAILED;
    if (is_right_if_read_otherwise(&self))
        note("The file is ambiguous, and your answer is right with %s.", self.asked->other_flags);
    return FAILED;
}

static conclusion execute(const options *given, mb_error *error)
{
    if (!given->answer && !given->path)
        return well_if(mb_fail(error, MB_BAD_INPUT, "verify needs --answer N or --path MOVES"));
    SCRATCH_BATCH(work);
    SCRATCH_PROOF(proof);
    const char *path = given->arguments.items[0];
    if ((given->picture && !check_picture_name(given->picture, error)) ||
        !check_outside_options(&given->outside, "--", error) ||
        !add_file(&work, path, &given->how, error))
        return FAILED;
    if (has_many_paths(given, &work) && !given->show && !given->picture)
        return prove_on_all_cores(&work, show_progress, error) ? verify_paths(given, &work, error)
                                                               : FAILED;
    return check_single_query(&work, path, error) && prove_batch(&work, proof, error)
               ? verify_one(given, &work, proof, error)
               : FAILED;
}

const command verify_command = {
    .name = "verify",
    .arguments = "FILE",
    .summary = "judge one answer or path that you have worked out",
    .description =
        "Gives a path's cost, and names its first illegal move or the point where it leaves\n"
        "every best path. For a wrong number, names the known mistakes that give it.\n"
        "A path is moves, points, or a file of either. Points are X,Y from 0,0 at the\n"
        "top left, or row, column if only that fits.\n"
        "For a scenario, --path is a file with a path for each query.",
    .flags = "What to judge: answer path tiles bound\n" RULES_FLAGS "\n" FILE_FLAGS
             "map\nOutput: show picture json",
    .examples = "mazebench verify input.txt --answer 7040\n"
                "mazebench verify input.txt --tiles --answer 45\n"
                "mazebench verify rink.txt --path 'u, l, d' --show\n"
                "mazebench verify arena.map.scen --path paths.txt",
    .least_arguments = 1,
    .most_arguments = 1,
    .run = execute,
};
