#include "harness/output/moves.h"

#include <ctype.h>

#include "harness/puzzle/puzzle.h"
#include "maze/formats/lines.h"

/* These all go east, south, west, north, as mb_direction does. */
static const char *const alphabets[SPELLING_COUNT] = {
    [LETTERS] = "rdlu", [COMPASS] = "eswn", [ARROWS] = ">v<^"};
static const char *const words[] = {"right", "down",  "left", "up", "east", "south",
                                    "west",  "north", "→",    "↓",  "←",    "↑"};

static const mb_point no_step = {0, 0};

static mb_point step_of_word(mb_span word)
{
    for (size_t i = 0; i < MB_COUNT(words); i++)
        if (mb_is_word(word, words[i]))
            return mb_step(no_step, (mb_direction)(i % 4));
    return no_step;
}

/* Also of two words, the vertical one first: north-east, UP_LEFT, SouthWest. */
static mb_point step_of_words(mb_span word)
{
    enum { SHORTEST = sizeof "up" - 1, LONGEST = sizeof "north" - 1 };
    for (size_t cut = SHORTEST; cut <= LONGEST && cut + SHORTEST < word.length; cut++) {
        const size_t second = cut + !isalpha((uint8_t)word.bytes[cut]);
        const int32_t down = step_of_word((mb_span){word.bytes, cut}).y;
        const int32_t across = down ? step_of_word(mb_after(word, second)).x : 0;
        if (across)
            return (mb_point){across, down};
    }
    return step_of_word(word);
}

static const char *find_letter(spelling alphabet, char letter)
{
    return memchr(alphabets[alphabet], tolower((uint8_t)letter), 4);
}

static mb_point step_of_letter(spelling alphabet, char letter)
{
    const char *found = find_letter(alphabet, letter);
    return found ? mb_step(no_step, (mb_direction)(found - alphabets[alphabet])) : no_step;
}

/* A script's diagonals have no abbreviations of their own, such as ne or DL. */
static mb_point step_of_initials(mb_span word)
{
    for (spelling alphabet = LETTERS; word.length == 2 && alphabet <= COMPASS; alphabet++) {
        const mb_point one = step_of_letter(alphabet, word.bytes[0]),
                       other = step_of_letter(alphabet, word.bytes[1]);
        if (one.x + other.x != 0 && one.y + other.y != 0)
            return (mb_point){one.x + other.x, one.y + other.y};
    }
    return step_of_words(word);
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
    const mb_point step =
        puzzle_of(rules)->has_free_moves ? step_of_initials(word) : step_of_words(word);
    return mb_same_point(step, no_step) ? MB_NO_MOVE : mb_move_by_step(rules, step);
}

static spelling spelling_of(mb_span word, bool is_name)
{
    for (spelling alphabet = LETTERS; alphabet <= ARROWS; alphabet++) {
        size_t spelt = 0;
        while (spelt < word.length && find_letter(alphabet, word.bytes[spelt]))
            spelt++;
        if (spelt == word.length)
            return alphabet;
    }
    if (is_name || !mb_same_point(step_of_words(word), no_step))
        return WORDS;
    return isalpha((uint8_t)word.bytes[0]) ? OTHER_WORD : PUNCTUATION;
}

static size_t past_letters(mb_span whole, size_t at)
{
    while (at < whole.length && isalpha((uint8_t)whole.bytes[at]))
        at++;
    return at;
}

/* A word takes in a hyphen if the whole is the name of a move. The arrow of "->" or "=>" goes with
 * its shaft. */
static size_t length_of_piece(const mb_ruleset *rules, mb_span rest)
{
    const size_t word = past_letters(rest, 0);
    if (word > 0 && word < rest.length && strchr("-_", rest.bytes[word])) {
        const size_t both = past_letters(rest, word + 1);
        return move_named(rules, (mb_span){rest.bytes, both}) == MB_NO_MOVE ? word : both;
    }
    if (word > 0)
        return word;
    const bool is_shaft = rest.bytes[0] == '-' || rest.bytes[0] == '=';
    if (is_shaft && rest.length > 1 && rest.bytes[1] == '>')
        return 2;
    uint32_t character = 0;
    return mb_decode_utf8(rest, &character);
}

piece take_piece(const mb_ruleset *rules, mb_span *rest)
{
    const mb_span source = {rest->bytes, length_of_piece(rules, *rest)};
    *rest = mb_after(*rest, source.length);
    const uint8_t first = (uint8_t)source.bytes[0];
    if (first < 0x80 && !isalpha(first) && !find_letter(ARROWS, (char)first)) /* for speed */
        return (piece){source, PUNCTUATION, MB_NO_MOVE};
    const uint8_t named = move_named(rules, source);
    return (piece){source, spelling_of(source, named != MB_NO_MOVE), named};
}

mb_path spell_moves(mb_arena *arena, const mb_ruleset *rules, mb_span source, bool joins_letters)
{
    LIST(uint8_t) moves = {0};
    while (source.length > 0) {
        const piece next = take_piece(rules, &source);
        if (next.spelling == WORDS || (next.named != MB_NO_MOVE && !joins_letters)) {
            PUSH(arena, moves, next.named);
            continue;
        }
        for (size_t i = 0; alphabets[next.spelling] && i < next.source.length; i++)
            PUSH(arena, moves,
                 mb_move_by_step(rules, step_of_letter(next.spelling, next.source.bytes[i])));
    }
    return (mb_path){moves.items, moves.count};
}

bool has_joined_letters(const mb_ruleset *rules, mb_span source)
{
    while (source.length > 0) {
        const piece next = take_piece(rules, &source);
        if (alphabets[next.spelling] && next.source.length > 1 && next.named == MB_NO_MOVE)
            return true;
    }
    return false;
}
