#include "harness/output/moves.h"

#include <ctype.h>
#include <stdlib.h>

#include "maze/formats/lines.h"

typedef LIST(uint8_t) move_list;

/* Takes a word of letters, or else one character. The arrow of "->" or "=>" goes with its shaft. */
static mb_span take_piece(mb_span *rest)
{
    const mb_span whole = *rest;
    mb_take_character(rest);
    const bool is_word = isalpha((uint8_t)whole.bytes[0]);
    if (strchr("-=", whole.bytes[0]) && mb_starts_with(*rest, ">"))
        mb_take_character(rest);
    while (is_word && rest->length > 0 && isalpha((uint8_t)rest->bytes[0]))
        mb_take_character(rest);
    return (mb_span){whole.bytes, whole.length - rest->length};
}

static bool spell_with(mb_arena *arena, mb_span piece, const char *alphabet, move_list *moves)
{
    moves->count = 0;
    for (size_t i = 0; i < piece.length; i++) {
        const char *letter = memchr(alphabet, tolower((uint8_t)piece.bytes[i]), 4);
        if (!letter)
            return false;
        PUSH(arena, *moves, (uint8_t)(letter - alphabet));
    }
    return true;
}

static spelling read_directions(mb_arena *arena, mb_span piece, move_list *moves)
{
    static const char *const words[] = {"right", "down",  "left", "up", "east", "south",
                                        "west",  "north", "→",    "↓",  "←",    "↑"};
    for (size_t i = 0; i < MB_COUNT(words); i++)
        if (mb_is_word(piece, words[i])) {
            moves->count = 0;
            PUSH(arena, *moves, (uint8_t)(i % 4));
            return WORDS;
        }
    if (spell_with(arena, piece, "rdlu", moves))
        return LETTERS;
    if (spell_with(arena, piece, "eswn", moves))
        return COMPASS;
    if (spell_with(arena, piece, ">v<^", moves))
        return ARROWS;
    return isalpha((uint8_t)piece.bytes[0]) ? OTHER_WORD : PUNCTUATION;
}

/* The rules' move that takes one step in this direction, or MB_NO_MOVE. */
static uint8_t move_towards(const mb_ruleset *rules, mb_direction direction)
{
    for (uint8_t move = 0; move < rules->core.directions; move++)
        if (mb_same_point(rules->moves[move].step, mb_step((mb_point){0, 0}, direction)))
            return move;
    return MB_NO_MOVE;
}

/* Unless the piece is punctuation or another word, sets the moves that it spells. */
static spelling read_piece(mb_arena *arena, const mb_ruleset *rules, mb_span piece,
                           move_list *moves)
{
    const spelling kind = read_directions(arena, piece, moves);
    EACH (move, *moves)
        *move = move_towards(rules, *move);
    return kind;
}

static void end_run(mb_arena *arena, move_list *run, spelling kind, run_list *runs)
{
    if (run->count > 0)
        PUSH(arena, *runs, (move_run){{run->items, run->count}, kind});
    *run = (move_list){0};
}

run_list find_move_runs(mb_arena *arena, const mb_ruleset *rules, mb_span output)
{
    run_list runs = {0};
    move_list piece_moves = {0}, line = {0}, whole = {0};
    spelling current = PUNCTUATION;
    for (mb_span rest = output; rest.length > 0;) {
        const mb_span piece = take_piece(&rest);
        const spelling kind = read_piece(arena, rules, piece, &piece_moves);
        if (kind == PUNCTUATION ? piece.bytes[0] == ']' : kind != current) {
            line.count = line.count == whole.count ? 0 : line.count;
            end_run(arena, &line, current, &runs);
            end_run(arena, &whole, current, &runs);
            current = kind;
        } else if (piece.bytes[0] == '\n') {
            end_run(arena, &line, current, &runs);
        }
        for (size_t i = 0; kind >= LETTERS && i < piece_moves.count; i++) {
            PUSH(arena, line, piece_moves.items[i]);
            PUSH(arena, whole, piece_moves.items[i]);
        }
    }
    end_run(arena, &line, current, &runs);
    end_run(arena, &whole, current, &runs);
    return runs;
}

static bool take_number(const char **rest, int32_t *value)
{
    char *end = NULL;
    *rest += strcspn(*rest, "0123456789");
    const unsigned long number = strtoul(*rest, &end, 10);
    *value = (int32_t)MB_MIN(number, INT32_MAX / 2);
    const bool is_found = end > *rest;
    *rest = end;
    return is_found;
}

/* A point that is not in line with the one before gives a move that no rules allow. */
static bool parse_points(mb_arena *arena, const char *rest, const mb_maze *maze, move_list *moves,
                         mb_error *error)
{
    mb_point at = mb_point_of(&maze->grid, maze->start);
    for (mb_point next; take_number(&rest, &next.x); at = next) {
        if (!take_number(&rest, &next.y))
            return mb_fail(error, MB_BAD_INPUT, "the last point has an X but no Y");
        const mb_repeated_move leg = mb_inside(&maze->grid, next)
                                         ? mb_ruleset_of(maze->rules)->moves_between(at, next)
                                         : (mb_repeated_move){MB_NO_MOVE, 1};
        for (size_t i = 0; i < leg.times; i++)
            PUSH(arena, *moves, leg.move);
        if (leg.move == MB_NO_MOVE && leg.times > 0)
            break;
    }
    return true;
}

static uint8_t move_named(const mb_ruleset *rules, mb_span word)
{
    for (uint8_t i = 0; i < rules->core.directions; i++) {
        const mb_move *move = &rules->moves[i];
        const char *const names[] = {move->name, move->abbreviations[0], move->abbreviations[1]};
        for (size_t k = 0; k < MB_COUNT(names); k++)
            if (names[k] && mb_is_word(word, names[k]))
                return i;
    }
    return MB_NO_MOVE;
}

static bool parse_words(mb_arena *arena, const char *spelled, const mb_maze *maze, move_list *moves,
                        mb_error *error)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    move_list piece_moves = {0};
    for (mb_span rest = span_from(spelled); rest.length > 0;) {
        const mb_span piece = take_piece(&rest);
        const uint8_t named = move_named(rules, piece);
        if (named != MB_NO_MOVE) {
            PUSH(arena, *moves, named);
            continue;
        }
        const spelling kind = read_piece(arena, rules, piece, &piece_moves);
        if (kind == OTHER_WORD || isdigit((uint8_t)piece.bytes[0]))
            return mb_fail(error, MB_BAD_INPUT,
                           "'%.*s', at character %td, is not a move such as %s or %s",
                           (int)MB_MIN(piece.length, 40), piece.bytes, piece.bytes - spelled + 1,
                           rules->moves[0].name, rules->moves[1].name);
        for (size_t i = 0; kind != PUNCTUATION && i < piece_moves.count; i++)
            PUSH(arena, *moves, piece_moves.items[i]);
    }
    return true;
}

bool parse_path(mb_arena *arena, const char *spelled, const mb_maze *maze, mb_path *path,
                mb_error *error)
{
    move_list moves = {0};
    const bool is_points = spelled[strspn(spelled, "0123456789,;()[]-> \t\r\n")] == '\0' &&
                           strpbrk(spelled, "0123456789");
    const bool ok = (is_points ? parse_points : parse_words)(arena, spelled, maze, &moves, error);
    *path = (mb_path){moves.items, moves.count};
    return ok;
}
