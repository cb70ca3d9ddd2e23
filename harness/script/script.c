/* From a script's table to a rule set. */
#include <ctype.h>

#include "harness/formats/alphabet.h"
#include "harness/script/sandbox.h"
#include "harness/support/answer_codes.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "maze/formats/lines.h"
#include "maze/rules/promises.h"

enum { LARGEST_SCRIPT = 1 << 20, MOST_PARTS = 9, MOST_ITEMS = 100, LONGEST_SIDE = 10000 };

static mb_arena lasting;

/* The string on top of the stack, which this takes off. */
static const char *take_string(lua_State *lua, const char *what)
{
    if (lua_type(lua, -1) != LUA_TSTRING)
        blame(lua, 0, "%s must be a string, but is %s", what, luaL_typename(lua, -1));
    const char *copy = copy_span(&lasting, span_from(lua_tostring(lua, -1)));
    lua_pop(lua, 1);
    return copy;
}

/* These read a field of the table on top of the stack. */

static const char *string_field(lua_State *lua, const char *name)
{
    lua_getfield(lua, -1, name);
    return take_string(lua, format(&lasting, "'%s'", name));
}

/* Pushes the list, and returns its length. */
static size_t push_list(lua_State *lua, const char *name, size_t least, size_t most)
{
    const size_t count = lua_getfield(lua, -1, name) == LUA_TTABLE ? lua_rawlen(lua, -1) : SIZE_MAX;
    if (count < least || count > most)
        blame(lua, 0, "'%s' must be a list of %zu to %zu items", name, least, most);
    return count;
}

typedef struct list_reader {
    const char *name;
    size_t least, most;
    size_t count, done;
} list_reader;

/* Puts the next table of a list on the stack, in place of the last. At the end it leaves none. */
static bool next_table(lua_State *lua, list_reader *list)
{
    if (list->done == 0)
        list->count = push_list(lua, list->name, list->least, list->most);
    lua_pop(lua, (list->done > 0) + (list->done == list->count));
    if (list->done < list->count && lua_geti(lua, -1, (lua_Integer)list->done + 1) != LUA_TTABLE)
        blame(lua, 0, "item %zu of '%s' must be a table", list->done + 1, list->name);
    return list->done++ < list->count;
}

/* It goes into flags and names of files. */
static const char *plain_word(lua_State *lua, const char *word)
{
    for (const char *at = word; *at || at == word; at++)
        if (!isalnum((uint8_t)*at) && (*at == '\0' || !strchr("-_", *at)))
            blame(lua, 0, "the name '%.50s' may have only letters, digits, - and _", word);
    return word;
}

static void check_tiles(lua_State *lua, const mb_alphabet *tiles)
{
    for (const char *at = tiles->characters; *at || at == tiles->characters; at++)
        if (*at < ' ' || *at > '~' || strchr(at + 1, *at))
            blame(lua, 0, "'tiles' must be printable ASCII characters, each of them once");
    if (strspn(tiles->marks, tiles->characters) < strlen(tiles->marks) ||
        strspn(tiles->walls, tiles->characters) < strlen(tiles->walls))
        blame(lua, 0, "'marks' and 'walls' must be among the 'tiles'");
}

static const mb_alphabet *read_alphabet(lua_State *lua)
{
    mb_alphabet *made = NEW(&lasting, mb_alphabet, 1);
    *made = (mb_alphabet){.marks = string_field(lua, "marks"),
                          .walls = string_field(lua, "walls"),
                          .has_ends = flag_field(lua, "ends")};
    if (lua_getfield(lua, -1, "tiles") == LUA_TTABLE) {
        made->least = whole_item(lua, 1, -MB_MOST_NUMBER, MB_MOST_NUMBER, "the least of 'tiles'");
        const int32_t most = whole_item(lua, 2, made->least, MB_MOST_NUMBER, "the most of 'tiles'");
        made->count = most - made->least + 1;
        lua_pop(lua, 1);
    } else {
        made->characters = take_string(lua, "'tiles'");
        made->count = (int32_t)strlen(made->characters);
        check_tiles(lua, made);
    }
    return made;
}

/* A link needs two moves to branch, and one more leads to it from a state with many. */
static void read_moves(lua_State *lua, mb_ruleset *rules)
{
    mb_move *moves = NEW(&lasting, mb_move, MOST_MOVES + 1);
    list_reader list = {"moves", 1, MOST_MOVES};
    for (mb_move *move = moves; next_table(lua, &list); move++) {
        move->name = string_field(lua, "name");
        move->step.x = whole_field(lua, "dx", -LONGEST_SIDE, LONGEST_SIDE, "a step");
        move->step.y = whole_field(lua, "dy", -LONGEST_SIDE, LONGEST_SIDE, "a step");
    }
    moves[list.count].name = "none";
    rules->moves = moves;
    rules->core.directions =
        (uint32_t)list.count + (list.count < 2 || list.count > MB_MAX_SUCCESSORS);
}

static void read_variables(lua_State *lua, mb_ruleset *rules)
{
    mb_variable *variables = NEW(&lasting, mb_variable, MOST_VARIABLES);
    rules->variable_count = push_list(lua, "state", 0, MOST_VARIABLES);
    rules->variables = variables;
    for (size_t i = 0; i < rules->variable_count; i++) {
        lua_geti(lua, -1, (lua_Integer)i + 1);
        variables[i].name = plain_word(lua, take_string(lua, "each name in 'state'"));
    }
    lua_pop(lua, 1);
}

static void read_parts(lua_State *lua, script *self)
{
    for (list_reader list = {"parts", 1, MOST_PARTS}; next_table(lua, &list);) {
        const mb_objective objective = flag_field(lua, "pays_dearest") ? MB_DEAREST : MB_SUM;
        const bool is_optional = flag_field(lua, "is_optional") && !self->is_whole;
        if (is_optional ? self->parts.count == 0 : self->parts_in_play < self->parts.count)
            blame(lua, 0, "the optional parts must come last, after at least one that is not");
        self->parts_in_play += !is_optional;
        PUSH(&lasting, self->parts,
             (script_part){objective, flag_field(lua, "answer"), flag_field(lua, "edit")});
    }
    self->rules.settings[0] =
        (mb_setting){"part", "the part of the puzzle", self->parts_in_play == 1, self->parts.count};
}

/* From an item of a list of settings. */
static mb_setting read_setting(lua_State *lua)
{
    mb_setting made = {plain_word(lua, string_field(lua, "key")), "a setting of the script"};
    made.is_point = lua_getfield(lua, -1, "value") == LUA_TTABLE;
    lua_pop(lua, 1);
    made.most = made.is_point ? UINT64_MAX : INT32_MAX;
    made.value = setting_field(lua, "value", made.is_point, made.key);
    return made;
}

static void read_settings(lua_State *lua, mb_setting *settings)
{
    for (list_reader list = {"settings", 0, MB_MOST_SETTINGS - 1}; next_table(lua, &list);)
        *++settings = read_setting(lua);
}

static void read_mistakes(lua_State *lua, script *self)
{
    for (list_reader list = {"mistakes", 0, MOST_ITEMS}; next_table(lua, &list);) {
        script_mistake made = {plain_word(lua, string_field(lua, "name"))};
        made.cause = string_field(lua, "cause");
        made.fix = string_field(lua, "fix");
        if (flag_field(lua, "in_part"))
            made.part =
                (size_t)whole_field(lua, "in_part", 1, (int32_t)self->parts.count, "'in_part'");
        PUSH(&lasting, self->mistakes, made);
    }
}

static given_point place_field(lua_State *lua, const char *name)
{
    given_point made = {lua_getfield(lua, -1, name) == LUA_TTABLE};
    if (made.is_given) {
        made.at.x = whole_field(lua, "x", 0, INT32_MAX, "the x of an end");
        made.at.y = whole_field(lua, "y", 0, INT32_MAX, "the y of an end");
    }
    lua_pop(lua, 1);
    return made;
}

/* An example may leave out the answers to some parts. Its `false` stands for no answer too. */
static void read_answers(lua_State *lua, const script *self, script_example *made)
{
    const bool is_list = lua_getfield(lua, -1, "answers") == LUA_TTABLE;
    for (size_t part = 1; is_list && part <= self->parts.count; part++, lua_pop(lua, 1)) {
        if (lua_geti(lua, -1, (lua_Integer)part) == LUA_TNIL)
            continue;
        mb_cost code = MB_INFINITE;
        if (lua_toboolean(lua, -1))
            code = self->parts.items[part - 1].computes_answer
                       ? code_at(lua, -1)
                       : (mb_cost)whole_at(lua, -1, 0, INT64_MAX, 0, "an example's answer");
        PUSH(&lasting, made->answers, (example_answer){part, code});
    }
    if (made->answers.count == 0 || lua_rawlen(lua, -1) > self->parts.count)
        blame(lua, 0, "'answers' must be a list of 1 to %zu items", self->parts.count);
    lua_pop(lua, 1);
}

static script_example read_example(lua_State *lua, const script *self)
{
    script_example made = {span_from(string_field(lua, "text"))};
    made.from = place_field(lua, "from");
    made.to = place_field(lua, "to");
    read_answers(lua, self, &made);
    for (list_reader list = {"settings", 0, MB_MOST_SETTINGS}; next_table(lua, &list);) {
        const mb_setting own = read_setting(lua);
        addf(&lasting, &made.settings, "%s=%s", own.key, mb_spell_setting(&own).text);
    }
    return made;
}

/* Real and merely legal grids take turns. Now and then one need have no path. */
static mb_maze_shape fair_maze(uint64_t index, mb_random *random)
{
    const int32_t longest = index % 8 < 6 ? 14 : 24;
    mb_maze_shape shape = {.anywhere = index % 2 == 1};
    shape.width = mb_random_between(random, 5, longest);
    shape.height = mb_random_between(random, 5, longest);
    shape.unsolvable = mb_random_percent(random, 10);
    return shape;
}

static mb_maze_shape trial_maze(int32_t index)
{
    return (mb_maze_shape){7 + index, 7 + index * 2 / 3};
}

static const mb_promise *find_habit(lua_State *lua, const char *name)
{
    static const struct {
        const char *name;
        const mb_promise *promise;
    } habits[] = {{"square", &mb_promise_square},
                  {"walled", &mb_promise_walled},
                  {"solvable", &mb_promise_solvable}};
    for (size_t i = 0; i < MB_COUNT(habits); i++)
        if (equal(habits[i].name, name))
            return habits[i].promise;
    blame(lua, 0, "a habit is 'square', 'walled', 'solvable' or a table, and not '%.50s'", name);
}

/* What a program may rely on, though a legal grid need not have it. A script calls these `habits`,
 * and keeps `promises` for what makes a grid legal. */
static const mb_promise *const *read_promises(lua_State *lua, const script *self)
{
    LIST(const mb_promise *) promises = {0};
    const size_t count = push_list(lua, "habits", 0, MOST_ITEMS);
    for (size_t i = 0; i < count; i++) {
        lua_geti(lua, -1, (lua_Integer)i + 1);
        PUSH(&lasting, promises, find_habit(lua, take_string(lua, "each of 'habits'")));
    }
    lua_pop(lua, 1);
    if (self->is_always_solvable)
        PUSH(&lasting, promises, &mb_promise_solvable);
    PUSH(&lasting, promises, NULL);
    return promises.items;
}

static mb_maze_shape size_field(lua_State *lua, const char *name)
{
    mb_maze_shape size = {0};
    push_list(lua, name, 2, 2);
    size.width = whole_item(lua, 1, 0, LONGEST_SIDE, format(&lasting, "the width of '%s'", name));
    size.height = whole_item(lua, 2, 0, LONGEST_SIDE, format(&lasting, "the height of '%s'", name));
    lua_pop(lua, 1);
    return size;
}

/* Whether the field is a function that takes at least so many. */
static bool takes_arguments(lua_State *lua, const char *name, int count)
{
    lua_Debug about = {0};
    if (lua_getfield(lua, -1, name) == LUA_TFUNCTION)
        lua_getinfo(lua, ">u", &about);
    else
        lua_pop(lua, 1);
    return about.isvararg || about.nparams >= count;
}

static const mb_testing *read_testing(lua_State *lua, const script *self)
{
    const mb_maze_shape real = size_field(lua, "real_size"), least = size_field(lua, "least_size");
    const mb_testing testing = {.promises = read_promises(lua, self),
                                .fair_maze = fair_maze,
                                .trial_maze = trial_maze,
                                .large_mazes = duplicate(&lasting, &real, sizeof real),
                                .large_count = real.width > 0,
                                .least_width = least.width,
                                .least_height = least.height};
    return duplicate(&lasting, &testing, sizeof testing);
}

static void read_marks(lua_State *lua, script *self)
{
    const mb_alphabet *tiles = self->rules.alphabet;
    const char *name = tiles->marks;
    for (list_reader list = {"mark_counts", 0, strlen(tiles->marks)};
         tiles->characters && next_table(lua, &list); name++) {
        script_mark made = {value_of_tile(tiles, (const char[]){*name, '\0'})};
        made.least = whole_item(lua, 2, 0, INT32_MAX, "the count of a mark");
        made.most = whole_item(lua, 3, 0, INT32_MAX, "the count of a mark");
        PUSH(&lasting, self->marks, made);
    }
}

static void describe(lua_State *lua, void *context)
{
    script *self = context;
    mb_ruleset *rules = &self->rules;
    rules->core.summary = string_field(lua, "summary");
    self->source = string_field(lua, "source");
    rules->arguments = string_field(lua, "arguments");
    self->caveat = string_field(lua, "caveat");
    self->is_always_solvable = flag_field(lua, "solvable");
    self->has_generator = flag_field(lua, "own_generate");
    self->heeds_is_real = takes_arguments(lua, "own_generate", 3);
    self->has_test_generator = flag_field(lua, "generates_tests");
    self->has_texts = flag_field(lua, "is_text");
    rules->sees_cost = flag_field(lua, "sees_cost");
    self->may_lack_path = flag_field(lua, "may_lack_path");
    rules->alphabet = read_alphabet(lua);
    read_marks(lua, self);
    const char *breach = string_field(lua, "breach_of_habits");
    self->breach_of_habits = *breach ? breach : NULL;
    rules->testing = read_testing(lua, self);
    read_moves(lua, rules);
    read_variables(lua, rules);
    read_parts(lua, self);
    read_settings(lua, rules->settings);
    read_mistakes(lua, self);
    for (list_reader list = {"examples", 0, MOST_ITEMS}; next_table(lua, &list);)
        PUSH(&lasting, self->examples, read_example(lua, self));
}

/* With LF line ends, so that the same script has the same hash however it was saved. */
static bool read_source(const char *path, mb_span *source, mb_error *error)
{
    mb_lines lines;
    if (!read_file(&lasting, path, LARGEST_SCRIPT, source, error))
        return false;
    if (!mb_lines_open(&lines, &(mb_reader){&lasting}, *source, error))
        return locate(error, path);
    text plain = {.arena = &lasting};
    for (mb_span line; mb_lines_next(&lines, &line); put_char(&plain, '\n'))
        put_bytes(&plain, line.bytes, line.length);
    *source = span_of(&plain);
    return true;
}

static script *run_source(const char *path, const char *name, mb_span source, bool is_whole,
                          mb_error *error)
{
    script *self = NEW(&lasting, script, 1);
    *self = (script){.rules = mb_rules_listed,
                     .path = format(&lasting, "%s", path),
                     .hash = hash_bytes(HASH_START, source.bytes, source.length),
                     .is_whole = is_whole,
                     .box = NEW(&lasting, sandbox, 1)};
    self->rules.core.name = format(&lasting, "%s", name);
    const bool ok = open_sandbox(self->box, self->path, source, is_whole, error) &&
                    run_sandboxed(self->box, describe, self, 0, error);
    return ok ? self : NULL;
}

const script *load_script(const char *path, const char *name, mb_error *error)
{
    mb_span source;
    script *self =
        read_source(path, &source, error) ? run_source(path, name, source, false, error) : NULL;
    if (!self || self->parts_in_play == self->parts.count)
        return self;
    mute_notes(true); /* its warnings have just been given */
    self->whole = run_source(path, name, source, true, error);
    mute_notes(false);
    return self->whole ? self : NULL;
}
