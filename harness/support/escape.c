#include "harness/support/escape.h"

#include <ctype.h>

#include "maze/formats/lines.h"

/* Whether JSON and XML allow this character, written as these bytes. */
static bool is_well_formed(uint32_t code, mb_span bytes)
{
    const size_t shortest = 1 + (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    const bool is_reserved = (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff;
    const bool is_beyond_unicode = code > 0x10ffff || (uint8_t)bytes.bytes[0] > 0xf4;
    return bytes.length == shortest && !is_reserved && !is_beyond_unicode;
}

typedef void character_writer(text *out, uint32_t code, mb_span bytes);

/* Bytes that are not UTF-8 become U+FFFD. */
static const char *put_characters(text *out, const char *string, character_writer *write)
{
    for (const char *end = string + strlen(string); string < end;) {
        uint32_t code;
        const mb_span own = {string,
                             mb_decode_utf8((mb_span){string, (size_t)(end - string)}, &code)};
        const bool is_sound = is_well_formed(code, own);
        write(out, is_sound ? code : 0xfffd, is_sound ? own : span_from("\xef\xbf\xbd"));
        string += is_sound ? own.length : 1;
    }
    return string_of(out);
}

static void put_as_it_is(text *out, uint32_t code, mb_span bytes)
{
    (void)code;
    put_bytes(out, bytes.bytes, bytes.length);
}

static void put_printable(text *out, uint32_t code, mb_span bytes)
{
    put_as_it_is(out, code, is_control(code) ? span_from(" ") : bytes);
}

static void put_for_json(text *out, uint32_t code, mb_span bytes)
{
    if (is_control(code) || code == '"' || code == '\\')
        putf(out, "\\u%04x", code);
    else
        put_as_it_is(out, code, bytes);
}

const char *valid_utf8(mb_arena *arena, const char *string)
{
    return put_characters(&(text){.arena = arena}, string, put_as_it_is);
}

const char *printable(mb_arena *arena, const char *string)
{
    return put_characters(&(text){.arena = arena}, string, put_printable);
}

void put_json_string(text *out, const char *string)
{
    put_char(out, '"');
    put_characters(out, string, put_for_json);
    put_char(out, '"');
}

const char *for_json(mb_arena *arena, const char *string)
{
    text out = {.arena = arena};
    put_json_string(&out, string);
    return out.bytes;
}

const char *as_json_array(mb_arena *arena, strings values)
{
    return format(arena, "[%s]", join(arena, values, ","));
}

/* Writes `before`, the character and `after` for each character that is in `special`. */
static const char *marked(mb_arena *arena, const char *string, const char *special,
                          const char *before, const char *after)
{
    text out = {.arena = arena};
    for (; *string; string++)
        if (strchr(special, *string))
            putf(&out, "%s%c%s", before, *string, after);
        else
            put_char(&out, *string);
    return string_of(&out);
}

const char *for_markup(mb_arena *arena, const char *string)
{
    text out = {.arena = arena};
    for (const char *at = printable(arena, string); *at; at++)
        if (strchr("<>&\"'", *at))
            putf(&out, "&#%d;", *at);
        else
            put_char(&out, *at);
    return string_of(&out);
}

const char *for_markdown(mb_arena *arena, const char *string)
{
    text out = {.arena = arena};
    for (const char *at = marked(arena, printable(arena, string), "\\`*_[]|#~$!", "\\", ""); *at;
         at++)
        if (strchr("<>&", *at))
            put(&out, *at == '<' ? "&lt;" : *at == '>' ? "&gt;" : "&amp;");
        else
            put_char(&out, *at);
    return string_of(&out);
}

const char *for_latex(mb_arena *arena, const char *string)
{
    static const char *const names[128] = {
        ['\\'] = "textbackslash", ['^'] = "textasciicircum", ['~'] = "textasciitilde",
        ['<'] = "textless",       ['>'] = "textgreater",     ['|'] = "textbar",
        ['`'] = "textasciigrave", ['\''] = "textquotesingle"};
    text out = {.arena = arena};
    for (const char *at = printable(arena, string); *at; at++) {
        const uint8_t code = (uint8_t)*at;
        const bool may_be_option = strchr("[]*", *at);
        const bool is_ligature = *at == at[1] && strchr("-,", *at);
        if (code < MB_COUNT(names) && names[code])
            putf(&out, "\\%s{}", names[code]);
        else if (strchr("#$%&_{}", *at))
            putf(&out, "\\%c", *at);
        else if (*at == '"') /* which the usual fonts have only in the typewriter face */
            put(&out, "\\texttt{\\char34}");
        else if (may_be_option || is_ligature)
            putf(&out, "{%c}{}", *at);
        else
            put_char(&out, *at);
    }
    return string_of(&out);
}

const char *for_roff(mb_arena *arena, const char *string)
{
    text out = {.arena = arena};
    for (const char *at = string; *at; at++) {
        put(&out, *at == '.' && (at == string || at[-1] == '\n') ? "\\&" : "");
        put(&out, *at == '\\'   ? "\\e"
                  : *at == '-'  ? "\\-"
                  : *at == '\'' ? "\\(aq"
                                : (char[]){*at, '\0'});
    }
    return string_of(&out);
}

const char *for_shell(mb_arena *arena, const char *string)
{
    bool is_plain = *string != '\0';
    for (const char *at = string; *at; at++)
        is_plain &= isalnum((uint8_t)*at) || strchr("-_./,:+@", *at);
    return is_plain ? string : format(arena, "'%s'", marked(arena, string, "'", "'\\", "'"));
}

const char *for_gnuplot(mb_arena *arena, const char *string)
{
    /* gnuplot takes a leading doubled quote for an empty string, so keep the two apart. */
    return format(arena, "'%s%s'", *string == '\'' ? " " : "",
                  marked(arena, printable(arena, string), "'", "'", ""));
}

const char *for_percent_format(mb_arena *arena, const char *string)
{
    return marked(arena, string, "%", "%", "");
}

const char *for_csv(mb_arena *arena, const char *string)
{
    const char *cell = printable(arena, string), *first = cell + strspn(cell, " ");
    if (*first && strchr("=+-@", *first))
        cell = format(arena, "'%s", cell);
    return strpbrk(cell, ",\";") ? format(arena, "\"%s\"", marked(arena, cell, "\"", "\"", ""))
                                 : cell;
}

const char *for_file_name(mb_arena *arena, const char *string)
{
    enum { LONGEST = 60 };
    text out = {.arena = arena};
    for (bool after_gap = false; *string && out.length < LONGEST; string++) {
        const bool is_kept = isalnum((uint8_t)*string);
        if (is_kept)
            putf(&out, "%s%c", after_gap && out.length > 0 ? "-" : "", tolower((uint8_t)*string));
        after_gap = !is_kept;
    }
    return out.length > 0 ? out.bytes : "unnamed";
}

const char *for_folder_name(mb_arena *arena, const char *string)
{
    enum { LONGEST = 60 };
    text out = {.arena = arena};
    char gap = '\0';
    for (const char *at = printable(arena, string); *at; at++) {
        const uint8_t byte = (uint8_t)*at;
        const bool continues_character = (byte & 0xc0) == 0x80;
        if (out.length >= LONGEST && !continues_character)
            break;
        if (!isalnum(byte) && byte != '_' && byte < 0x80) {
            gap = byte == '.' && !gap ? '.' : '-';
            continue;
        }
        if (gap && out.length > 0)
            put_char(&out, gap);
        put_char(&out, *at);
        gap = '\0';
    }
    return out.length > 0 ? out.bytes : "unnamed";
}

void put_data_uri(text *out, const char *media_type, mb_span content)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    putf(out, "data:%s;base64,", media_type);
    for (size_t i = 0; i < content.length; i += 3) {
        const size_t count = MB_MIN(content.length - i, 3);
        uint32_t group = 0;
        for (size_t k = 0; k < count; k++)
            group |= (uint32_t)(uint8_t)content.bytes[i + k] << (16 - 8 * k);
        for (size_t k = 0; k <= count; k++)
            put_char(out, digits[group >> (18 - 6 * k) & 63]);
        put_repeated(out, '=', 3 - count);
    }
}
