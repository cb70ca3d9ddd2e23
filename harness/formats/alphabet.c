#include "harness/formats/alphabet.h"

#include <stdio.h>

#include "harness/support/text.h"
#include "maze/formats/lines.h"

mb_weight value_of_tile(const mb_alphabet *tiles, const char *name)
{
    if (tiles->characters) {
        const char *found = name[0] && !name[1] ? strchr(tiles->characters, name[0]) : NULL;
        return (mb_weight)(found ? 1 + found - tiles->characters : 0);
    }
    uint64_t number = 0;
    const bool is_tile = mb_parse_whole(span_from(name), &number) &&
                         number - (uint64_t)tiles->least < (uint64_t)tiles->count;
    return (mb_weight)(is_tile ? 1 + number - (uint64_t)tiles->least : 0);
}

phrase tile_text(const mb_alphabet *tiles, mb_weight value)
{
    phrase made = {""};
    if (tiles && tiles->names)
        snprintf(made.text, sizeof made.text, "%s", tiles->names[value - 1]);
    else if (tiles && tiles->characters)
        made.text[0] = tiles->characters[value - 1];
    else
        snprintf(made.text, sizeof made.text, "%d", tiles ? mb_number_of(tiles, value) : value);
    return made;
}
