/* The last line of a check's JSON, and its account in words. */
#include "harness/cli/answers.h"
#include "harness/cli/checking.h"
#include "harness/support/console.h"

const char *size_text(mb_arena *arena, extent size)
{
    return size.width > 0 ? format(arena, "%dx%d", size.width, size.height) : NULL;
}

json_t *summary_of(const options *given, const checker *check)
{
    uint64_t unfinished = 0;
    EACH (score, check->tallies)
        unfinished += count_unfinished(score);
    json_t *line = json_object();
    set_part(line, given->how.rules);
    set_whole(line, "checked", check->checked);
    set_whole(line, "wrong", check->wrong);
    set_whole(line, "unfinished", unfinished);
    if (given->how.rules && given->how.rules->computes_answer) {
        set_flag(line, "computed", true);
        set_whole(line, "searches", check->searches);
    }
    set_whole(line, "seed", given->seed);
    set_whole(line, "trials", check->right_trials);
    set_whole(line, "large", check->right_large);
    set_whole(line, "aimed", check->right_aimed);
    set_whole(line, "more", check->right_more);
    if (check->mistakes.known > 0 && check->wrong == 0) {
        set_whole(line, "mistakes_known", check->mistakes.known);
        set_whole(line, "mistakes_ruled_out", check->mistakes.ruled_out);
        set_texts(line, "mistakes_left", check->mistakes.left);
    }
    EACH (score, check->tallies)
        if (puzzle_of(given->how.rules)->draws_real_inputs &&
            score->tested->kind->relies_on_promises)
            set_whole(line, "wrong_on_real", score->real.wrong);
    set_text(line, "smallest", size_text(given->arena, check->smallest));
    set_text(line, "largest", size_text(given->arena, check->largest));
    const char *settings = settings_text(given->arena, &check->settings);
    if (settings)
        set_text(line, "settings", settings);
    set_flag(line, "complete", check->checked > 0);
    return line;
}

static void set_entries(json_t *summary, const char *key, account all, bool are_passed_over)
{
    json_auto_t *list = json_array();
    EACH (entry, all)
        if ((entry->kind == PASSED_OVER) == are_passed_over) {
            json_t *item = json_object();
            set_text(item, "what", entry->what);
            set_text(item, "why", entry->why);
            json_array_append_new(list, item);
        }
    if (json_array_size(list) > 0)
        json_object_set(summary, key, list);
}

void say_summary(const options *given, json_t *summary, account unchecked)
{
    if (!is_complete(unchecked))
        set_flag(summary, "complete", false);
    set_entries(summary, "unchecked", unchecked, false);
    set_entries(summary, "passed_over", unchecked, true);
    if (given->json)
        say_json(json_incref(summary));
    json_decref(summary);
}

void say_account(const options *given, account unchecked)
{
    static const char *const openings[] = {
        [PASSED_OVER] = "Passed over", [NOT_GIVEN] = "Not checked", [NOT_JUDGED] = "Not checked"};
    for (size_t kind = MB_COUNT(openings); kind-- > 0;)
        EACH (entry, unchecked)
            if (entry->kind == kind && !given->json)
                say("%s: %s; %s.\n", openings[kind], entry->what, entry->why);
}

void say_nothing_checked(const options *given, const mb_error *error)
{
    if (!given->json || error->kind == MB_BAD_INPUT)
        return;
    json_t *line = summary_of(given, &(checker){0});
    set_text(line, "error", error->message);
    say_json(line);
}
