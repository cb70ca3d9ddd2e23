#include "harness/formats/alphabet.h"

#include <stdio.h>

#include "harness/support/text.h"
#include "maze/formats/lines.h"

mb_value value_of_tile(const mb_alphabet *tiles, const char *name)
{
    if (tiles->characters) {
        const char *found = name[0] && !name[1] ? strchr(tiles->characters, name[0]) : NULL;
        return (mb_value)(found ? 1 + found - tiles->characters : 0);
    }
    const bool is_negative = *name == '-';
    uint64_t size = 0;
    if (!mb_parse_whole(span_from(name + is_negative), &size) || size > MB_MOST_NUMBER)
        return 0;
    const int32_t place = (is_negative ? -(int32_t)size : (int32_t)size) - tiles->least;
    return place >= 0 && place < tiles->count ? (mb_value)place + 1 : 0;
}

phrase tile_text(const mb_alphabet *tiles, mb_value value)
{
    phrase made = {""};
    if (tiles && tiles->names)
        snprintf(made.text, sizeof made.text, "%s", tiles->names[value - 1]);
    else if (tiles && tiles->characters)
        made.text[0] = tiles->characters[value - 1];
    else
        snprintf(made.text, sizeof made.text, "%d",
                 tiles ? mb_number_of(tiles, value) : (int32_t)value);
    return made;
}
