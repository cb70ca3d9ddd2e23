/* Rule sets as a user names them, and changes their settings. */
#ifndef RULESETS_H
#define RULESETS_H

#include "harness/puzzle/puzzle.h"

typedef LIST(const mb_ruleset *) ruleset_list;

/* The built-in ones, and then those that have been enlisted, which must last for ever. */
ruleset_list all_rulesets(mb_arena *arena);
void enlist_rules(const mb_ruleset *rules);

/* The same rules with their usual settings, and the family that usually tests them. */
const mb_ruleset *with_usual_settings(const mb_ruleset *rules);
const mb_family *usual_family(const mb_ruleset *rules);

const char *rules_names(mb_arena *arena, ruleset_list list); /* between commas */
const char *names_of_map_rules(mb_arena *arena);             /* "grid4 and octile" */

/* Whether a state is a tile and nothing more, so that a query may join any two. */
static inline bool has_free_ends(const mb_ruleset *rules)
{
    return rules->core.reads_maps || rules->has_weights;
}

const char *names_of_rules_with_free_ends(mb_arena *arena); /* between commas */

/* That of the puzzle's real inputs; zero if it states none. */
static inline extent real_size(const mb_ruleset *rules)
{
    const mb_maze_shape *first = rules->testing->large_mazes;
    return rules->testing->large_count > 0 ? (extent){first->width, first->height} : (extent){0};
}

/* Whatever their settings. */
static inline bool same_rules(const mb_ruleset *one, const mb_ruleset *other)
{
    return equal(one->core.name, other->core.name);
}

/* Changes a setting in every rule set that has it, and fails if none has. `changed` holds the
 * copies that this has made so far. It is replaced, so an earlier value of it stays as it was. */
bool change_setting(mb_arena *arena, ruleset_list *changed, const char *key, const char *value,
                    mb_error *error);

/* The same, from "KEY=VALUE". */
bool assign_setting(mb_arena *arena, ruleset_list *changed, const char *assignment,
                    mb_error *error);

/* The copy of these rules that is in `changed`, or else the rules as they are. */
const mb_ruleset *with_settings(ruleset_list changed, const mb_ruleset *rules);

/* From 1; or 0 if the rules stand for all their parts, or have none. */
static inline size_t part_of(const mb_ruleset *rules)
{
    return puzzle_of(rules)->part_count > 0 ? (size_t)rules->settings[0].value : 0;
}

/* A puzzle's rules with one setting changed. The same settings give the same copy, for ever. */
const mb_ruleset *with_value(const mb_ruleset *rules, size_t place, uint64_t value);

/* It grows with each rule set that is enlisted or so copied. A worker has those before its fork. */
size_t count_lasting_rules(void);

/* One for each part that these rules, which may be NULL, stand for; or just themselves. */
ruleset_list parts_of(mb_arena *arena, const mb_ruleset *rules);

/* With the optional ones. */
static inline size_t count_all_parts(const mb_ruleset *rules)
{
    const puzzle *own = puzzle_of(rules);
    return (own->whole ? own->whole : own)->part_count;
}

/* A puzzle's rules for this part, or for 0 all, with any optional parts in play. */
const mb_ruleset *with_optional_parts(const mb_ruleset *rules, size_t part);

/* If the board is a legal input of just one of the puzzle's several parts; or else 0. */
size_t only_part_for(const mb_ruleset *rules, const mb_board *board);

/* The true cost, or the code of the answer that the rules compute. */
bool true_answer(const mb_ruleset *rules, const mb_board *board, mb_cost *answer, mb_error *error);

typedef LIST(mb_cost) cost_list;

/* Adds the answer to every part of the puzzle, whichever the rules stand for. */
bool prove_parts(mb_arena *arena, const mb_ruleset *rules, mb_board board, cost_list *costs,
                 mb_error *error);

/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name that is declared */
#define EACH_SETTING(item, rules)                    \
    for (const mb_setting *item = (rules)->settings; \
         item < (rules)->settings + MB_MOST_SETTINGS && item->key; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A bit for each setting, by its place, that is a part of an input. The puzzle's part is none. */
uint32_t settings_in_input(const mb_ruleset *rules);

size_t count_changed_settings(const mb_ruleset *from, const mb_ruleset *to);

const char *setting_value(mb_arena *arena, const mb_setting *setting);

/* "KEY=VALUE" for each setting that is not as usual. */
strings unusual_settings(mb_arena *arena, const mb_ruleset *rules);

/* The flags that make another command use these rules and settings: as words, or for the shell with
 * each after a space. */
strings rules_words(mb_arena *arena, const mb_ruleset *rules);
const char *rules_flags(mb_arena *arena, const mb_ruleset *rules);

#endif
