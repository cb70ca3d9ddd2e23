#include <math.h>

#include "harness/cli/answers.h"
#include "harness/cli/command.h"
#include "harness/input/load.h"
#include "harness/picture/scene.h"
#include "harness/program/habit.h"
#include "harness/shrink/models.h"
#include "harness/support/console.h"

typedef struct review {
    const options *given;
    const query *asked;
    mb_proof *proof;
    outcome said;
    text story;
    json_t *line;
} review;

/* A lone number is the first figure, or with --tiles the second. */
static bool read_numbers(review *now, mb_error *error)
{
    mb_arena *arena = now->given->arena;
    const mb_rules *rules = now->asked->maze.rules;
    const numeral_list all = find_numerals(arena, span_from(now->given->answer));
    const size_t most = figure_of(rules, (mb_answer){0}, 1).name ? 2 : 1;
    bool is_sound = all.count >= 1 && all.count <= most;
    EACH (found, all)
        is_sound &=
            found->word_after.length == 0 &&
            (found->value == floor(found->value) || !figure_of(rules, (mb_answer){0}, 0).is_whole);
    if (!is_sound || (now->given->tiles && !rules->has_tiles))
        return mb_fail(error, MB_BAD_INPUT,
                       "--answer: expected %s, or 'none', under the %s rules, not '%s'",
                       most == 2 ? "one whole number, or two with a space between" : "one number",
                       rules->name, now->given->answer);
    habit way = {0};
    for (size_t i = 0; i < all.count; i++) {
        const size_t figure = all.count == 1 && now->given->tiles ? 1 : i;
        way.has_figure[figure] = true;
        way.slots[figure] = slot_of(all, &all.items[i], BY_PLACE, false);
    }
    now->said = read_answer(arena, &way, now->asked, span_from(now->given->answer));
    return true;
}

static bool read_claim(review *now, mb_error *error)
{
    const options *given = now->given;
    if (given->answer && !read_numbers(now, error))
        return false;
    if (!given->path)
        return true;
    mb_claim *claim = &now->said.claim;
    if (!parse_path(given->arena, given->path, &now->asked->maze, &claim->path, error))
        return explain(error, "--path");
    claim->has_path = true;
    now->said.ending = ANSWERED;
    if (!given->answer)
        claim->answer.cost = mb_replay_path(&now->asked->maze, claim->path).cost;
    return true;
}

static const char *move_text(const review *now, size_t index)
{
    const mb_path path = now->said.claim.path;
    const mb_point at = mb_replay_path(&now->asked->maze, (mb_path){path.moves, index}).end.at;
    return format(now->given->arena, "move %zu (%s from %d,%d)", index + 1,
                  path.moves[index] <= MB_NORTH_EAST ? direction_name(path.moves[index]) : "a jump",
                  at.x, at.y);
}

static void review_path(review *now)
{
    const mb_maze *maze = &now->asked->maze;
    const mb_path path = now->said.claim.path;
    const mb_replay replay = mb_replay_path(maze, path);
    const size_t followed = mb_proof_follow(now->proof, path);
    const char *price =
        answer_text(now->given->arena, maze->rules, (mb_answer){replay.cost}, false);
    if (replay.legal_moves < path.length) {
        putf(&now->story, "The first illegal move is %s. Up to there: %s.\n",
             move_text(now, replay.legal_moves), price);
        set_whole(now->line, "illegal_move", replay.legal_moves + 1);
    } else if (!replay.arrives) {
        putf(&now->story, "The path ends at %d,%d, which is not the goal. Up to there: %s.\n",
             replay.end.at.x, replay.end.at.y, price);
    } else {
        putf(&now->story, "The path is legal: %s.\n", price);
    }
    if (followed < replay.legal_moves && now->asked->truth.cost != MB_INFINITE) {
        putf(&now->story, "It leaves every best path at %s.\n", move_text(now, followed));
        set_whole(now->line, "parts_at_move", followed + 1);
    }
}

static void name_models(review *now)
{
    const model_list models = open_models(now->given->arena, now->asked->maze.rules);
    json_t *names = json_array();
    EACH (flawed, models) {
        bool is_match = false;
        for (uint32_t ties = 0; ties < count_tie_orders(flawed) && !is_match; ties++) {
            const outcome modelled = run_model(flawed, now->asked, ties, NULL);
            is_match = gives_same_answer(now->asked, &now->said, &modelled,
                                         fault_of(now->asked, &now->said) != WRONG_TILES);
        }
        if (!is_match)
            continue;
        json_array_append_new(names, json_text(flawed->solver->name));
        putf(&now->story, "%s gives that answer too: %s.\n", flawed->solver->name,
             flawed->solver->summary);
    }
    if (json_array_size(names) == 0)
        put(&now->story, "None of the known mistakes gives that answer.\n");
    json_object_set_new(now->line, "models", names);
    close_models(models);
}

static bool draw(review *now, bool is_right, mb_error *error)
{
    const options *given = now->given;
    const mb_maze *maze = &now->asked->maze;
    panel view = {.title = format(given->arena, "right: %s",
                                  answer_text(given->arena, maze->rules, now->asked->truth, true)),
                  .wrong_label = "your path"};
    contrast_paths(given->arena, maze, now->proof,
                   now->said.claim.has_path && !is_right ? &now->said.claim.path : NULL, &view);
    view.tiles = maze->rules->has_tiles ? tiles_of_proof(given->arena, maze, now->proof) : NULL;
    if (given->show && !given->json)
        say_panel(given->arena, maze, &view);
    return !given->picture ||
           write_picture(given->arena, &(scene){maze, {&view, 1}}, given->picture, error);
}

static conclusion judge(review *now, mb_error *error)
{
    const query *asked = now->asked;
    const mb_verdict verdict = mb_judge(&asked->maze, asked->truth, &now->said.claim);
    const char *truth =
        answer_text(now->given->arena, asked->maze.rules, asked->truth, now->said.claim.has_tiles);
    if (verdict == MB_RIGHT)
        putf(&now->story, "Right: %s, under the %s rules.\n", truth, asked->maze.rules->name);
    else
        putf(&now->story, "Wrong: %s. The right answer under the %s rules is %s.\n",
             mb_verdict_text(verdict), asked->maze.rules->name, truth);
    json_object_set_new(now->line, "right", json_boolean(verdict == MB_RIGHT));
    set_text(now->line, "verdict", mb_verdict_text(verdict));
    set_answer(now->line, asked->maze.rules, asked->truth, asked->maze.rules->has_tiles);
    if (now->said.claim.has_path)
        review_path(now);
    if (verdict != MB_RIGHT && !now->given->tiles && asked->maze.rules->has_tiles &&
        now->said.claim.answer.cost == asked->truth.tiles)
        put(&now->story,
            "That is the right count of tiles, though: add --tiles to judge it as one.\n");
    else if (verdict != MB_RIGHT && verdict != MB_ILLEGAL_MOVE && verdict != MB_ENDS_ELSEWHERE)
        name_models(now);
    if (now->given->json)
        say_json(json_incref(now->line));
    else
        say("%s", now->story.bytes);
    if (!draw(now, verdict == MB_RIGHT, error))
        return FAILED;
    return verdict == MB_RIGHT ? ALL_WELL : FOUND_FAULT;
}

static conclusion execute(const options *given, mb_error *error)
{
    if (!given->answer && !given->path)
        return well_if(mb_fail(error, MB_BAD_INPUT, "verify needs --answer N or --path MOVES"));
    batch work = {0};
    review now = {given, .proof = must(mb_proof_create()), .story = {given->arena}};
    conclusion end = FAILED;
    if ((!given->picture || check_picture_name(given->picture, error)) &&
        add_single_query(&work, given->arguments.items[0], &given->how, error) &&
        prove_batch(&work, now.proof, error)) {
        now.asked = work.queries.items;
        now.line = json_of_query(&work, now.asked);
        end = read_claim(&now, error) ? judge(&now, error) : FAILED;
    }
    json_decref(now.line);
    mb_proof_free(now.proof);
    free_batch(&work);
    return end;
}

const command verify_command = {
    .name = "verify",
    .arguments = "FILE",
    .summary = "judge one answer or path that you have worked out",
    .description = "Prices a path, and names its first illegal move or the point where it leaves\n"
                   "every best path. For a wrong number, names the known mistakes that give it.\n"
                   "Points are X,Y from 0,0 at the top left.",
    .flags = "answer path tiles show picture rules turn-cost facing from to json",
    .examples = "mazebench verify input.txt --answer 7040\n"
                "mazebench verify input.txt --tiles --answer 45\n"
                "mazebench verify rink.txt --path 'u, l, d' --show",
    .least_arguments = 1,
    .most_arguments = 1,
    .run = execute,
};
