#include "harness/support/answer_codes.h"

#include <inttypes.h>
#include <math.h>

#include "harness/support/name_index.h"
#include "maze/formats/lines.h"

#define NEGATIVE (UINT64_C(1) << 60)
#define TEXT (UINT64_C(1) << 61)

static mb_arena lasting;
static name_index places;
static strings texts;

mb_cost code_of_number(int64_t number)
{
    return number < 0 ? NEGATIVE + (uint64_t)-number : (uint64_t)number;
}

mb_cost code_of_text(const char *answer)
{
    const bool is_negative = *answer == '-';
    const char *digits = answer + is_negative;
    uint64_t size = 0;
    const bool is_padded = digits[0] == '0' && digits[1] != '\0';
    if (!is_padded && mb_parse_whole(span_from(digits), &size) && size <= LARGEST_ANSWER)
        return code_of_number(is_negative ? -(int64_t)size : (int64_t)size);
    if (find_name(&places, answer) == NO_PLACE) {
        addf(&lasting, &texts, "%s", answer);
        place_name(&lasting, &places, texts.items[texts.count - 1]);
    }
    return TEXT + find_name(&places, answer);
}

bool is_text_code(mb_cost code)
{
    return code >= TEXT && code - TEXT < texts.count;
}

int64_t number_of_code(mb_cost code)
{
    return code >= NEGATIVE ? -(int64_t)(code - NEGATIVE) : (int64_t)code;
}

const char *text_of_code(mb_cost code)
{
    return texts.items[code - TEXT];
}

const char *spell_code(mb_arena *arena, mb_cost code)
{
    return code == MB_INFINITE  ? "none"
           : is_text_code(code) ? text_of_code(code)
                                : format(arena, "%" PRId64, number_of_code(code));
}

double real_of_text(const char *answer)
{
    return 2.0 * LARGEST_ANSWER *
           (double)(1 + (hash_bytes(HASH_START, answer, strlen(answer)) >> 12));
}

double real_of_code(mb_cost code)
{
    return code == MB_INFINITE  ? HUGE_VAL
           : is_text_code(code) ? real_of_text(text_of_code(code))
                                : (double)number_of_code(code);
}

mb_figures figures_of_code(mb_cost code)
{
    return (mb_figures){1, {{"answer", true, code, real_of_code(code)}}};
}
