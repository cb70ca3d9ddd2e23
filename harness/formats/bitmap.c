#include "harness/formats/bitmap.h"

#include <math.h>
#include <stdlib.h>

enum { RED, GREEN, BLUE, CHANNELS };

static const double screen_gamma = 2.2;

static int32_t channel(rgb colour, uint32_t which)
{
    return (int32_t)(colour >> (16 - 8 * which) & 0xff);
}

/* Light adds up, and levels do not. */
static double light_of(int32_t level)
{
    static double known[WHITE + 1];
    if (known[level] == 0)
        known[level] = pow(level / (double)WHITE, screen_gamma);
    return known[level];
}

static int32_t level_of(double light)
{
    return (int32_t)lround(WHITE * pow(light, 1 / screen_gamma));
}

int32_t lightness(rgb colour)
{
    if (colour == grey_of(colour & 0xff))
        return channel(colour, BLUE);
    return level_of(0.2126 * light_of(channel(colour, RED)) +
                    0.7152 * light_of(channel(colour, GREEN)) +
                    0.0722 * light_of(channel(colour, BLUE)));
}

rgb on_white(rgb colour, uint8_t opacity)
{
    if (opacity == 0 || opacity == UINT8_MAX)
        return opacity ? colour : grey_of(WHITE);
    const double share = opacity / (double)UINT8_MAX;
    rgb seen = 0;
    for (uint32_t which = RED; which < CHANNELS; which++)
        seen = seen << 8 | (rgb)level_of(share * light_of(channel(colour, which)) + 1 - share);
    return seen;
}

bool are_alike(rgb one, rgb other)
{
    enum { NOISE = 32 };
    for (uint32_t which = RED; which < CHANNELS && one != other; which++)
        if (abs(channel(one, which) - channel(other, which)) > NOISE)
            return false;
    return true;
}

bool is_greyish(rgb colour)
{
    return are_alike(colour, grey_of((uint32_t)channel(colour, GREEN)));
}

/* It leads both other channels by more than they differ: orange is no red, and teal no green. */
static bool is_dominant(rgb colour, uint32_t which)
{
    enum { LEAST_LEAD = 48 };
    const int32_t one = channel(colour, (which + 1) % CHANNELS),
                  other = channel(colour, (which + 2) % CHANNELS),
                  lead = channel(colour, which) - MB_MAX(one, other);
    return lead >= LEAST_LEAD && lead > abs(one - other);
}

bool is_green(rgb colour)
{
    return is_dominant(colour, GREEN);
}

bool is_red(rgb colour)
{
    return is_dominant(colour, RED);
}

void count_shade(shade_list *shades, rgb colour, mb_point at)
{
    EACH (known, *shades)
        if (are_alike(known->colour, colour)) {
            known->count++;
            return;
        }
    if (shades->count < MB_COUNT(shades->items))
        shades->items[shades->count++] = (shade){colour, 1, at};
}

bool raise_contrast(bitmap *image, rgb faint[2])
{
    enum { LEAST_SEEN = 8 };
    rgb found[2] = {0};
    size_t count = 0;
    rgb *const end = image->pixels + count_pixels(image);
    for (const rgb *at = image->pixels; at < end; at++) {
        if ((count > 0 && *at == found[0]) || (count > 1 && *at == found[1]) || is_green(*at) ||
            is_red(*at))
            continue;
        if (count == 2 || (count == 1 && !are_alike(found[0], *at)))
            return false;
        found[count++] = *at;
    }
    const int32_t rise = lightness(found[1]) - lightness(found[0]);
    if (count < 2 || abs(rise) < LEAST_SEEN)
        return false;
    faint[0] = found[rise < 0];
    faint[1] = found[rise > 0];
    for (rgb *at = image->pixels; at < end; at++)
        *at = *at == faint[0] ? grey_of(BLACK) : *at == faint[1] ? grey_of(WHITE) : *at;
    return true;
}

/* A map may have one grey all over, for what is unknown. */
bool is_photograph(const bitmap *image)
{
    enum { FEW_TONES = 32 };
    size_t counts[WHITE + 1] = {0}, tones = 0, toned = 0, commonest = 0;
    for (size_t i = 0; i < count_pixels(image); i++)
        counts[lightness(image->pixels[i])]++;
    for (size_t level = NEAR_BLACK + 1; level < NEAR_WHITE; level++) {
        tones += counts[level] > 0;
        toned += counts[level];
        commonest = MB_MAX(commonest, counts[level]);
    }
    return tones > FEW_TONES && toned - commonest > count_pixels(image) / 4;
}
