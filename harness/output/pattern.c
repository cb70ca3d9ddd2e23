#include "harness/output/pattern.h"

/* A list cannot hold another that is negated, so there a capital becomes ranges of bytes. */
static const struct escape {
    char letter;
    const char *alone, *in_list;
} escapes[] = {
    {'d', "[0-9]", "0-9"},
    {'D', "[^0-9]", "\x01-/:-\xff"},
    {'s', "[[:space:]]", "[:space:]"},
    {'S', "[^[:space:]]", "\x01-\x08\x0e-\x1f!-\xff"},
    {'w', "[[:alnum:]_]", "[:alnum:]_"},
    {'W', "[^[:alnum:]_]", "\x01-/:-@[-^`{-\xff"},
    {'n', "\n", "\n"},
    {'t', "\t", "\t"},
};

static void put_escape(text *out, char letter, bool is_in_list)
{
    for (const struct escape *each = escapes; each < escapes + MB_COUNT(escapes); each++)
        if (each->letter == letter) {
            put(out, is_in_list ? each->in_list : each->alone);
            return;
        }
    putf(out, "\\%c", letter);
}

static const char *in_posix_syntax(mb_arena *arena, const char *source)
{
    text out = {.arena = arena};
    const char *list = NULL; /* the first member of the open one, where a ']' is plain */
    for (const char *at = source; *at; at++) {
        if (list && at[0] == '[' && at[1] == ':' && strstr(at, ":]")) {
            const char *last = strstr(at, ":]") + 1; /* of a class, so it closes no list */
            put_bytes(&out, at, (size_t)(last - at) + 1);
            at = last;
        } else if (*at == '\\' && at[1]) {
            put_escape(&out, *++at, list != NULL);
        } else {
            if (!list && *at == '[')
                list = at + 1 + (at[1] == '^');
            else if (*at == ']' && at != list)
                list = NULL;
            put_char(&out, *at);
        }
    }
    return string_of(&out);
}

bool compile_pattern(pattern *compiled, const char *source, mb_error *error)
{
    SCRATCH_ARENA(arena);
    const char *posix = in_posix_syntax(&arena, source);
    const int code = regcomp(&compiled->by_line, posix, REG_EXTENDED | REG_NEWLINE);
    if (code == 0) {
        must_succeed(regcomp(&compiled->across_lines, posix, REG_EXTENDED) == 0);
        return true;
    }
    char cause[200];
    regerror(code, &compiled->by_line, cause, sizeof cause);
    return mb_fail(error, MB_BAD_INPUT,
                   "the pattern is not a POSIX extended regular expression: %s", cause);
}

void free_pattern(pattern *compiled)
{
    regfree(&compiled->by_line);
    regfree(&compiled->across_lines);
}

/* A bracket follows each group, so that a list in it does not run on into the next. */
static void put_matches(text *out, const regex_t *expression, const char *rest)
{
    enum { MOST_GROUPS = 10, MOST_MATCHES = 1000 };
    const size_t last = MB_MIN(expression->re_nsub, MOST_GROUPS - 1);
    regmatch_t groups[MOST_GROUPS];
    for (size_t count = 0; *rest && count < MOST_MATCHES; count++) {
        const int flags = count > 0 && rest[-1] != '\n' ? REG_NOTBOL : 0;
        if (regexec(expression, rest, MOST_GROUPS, groups, flags) != 0)
            break;
        for (size_t i = last > 0; i <= last; i++)
            if (groups[i].rm_so >= 0)
                putf(out, "group%zu: %.*s ]\n", MB_MAX(i, 1),
                     (int)(groups[i].rm_eo - groups[i].rm_so), rest + groups[i].rm_so);
        rest += MB_MAX(groups[0].rm_eo, 1);
    }
}

mb_span matched_groups(mb_arena *arena, const pattern *compiled, mb_span output)
{
    text out = {.arena = arena};
    put_matches(&out, &compiled->by_line, output.bytes);
    if (out.length == 0)
        put_matches(&out, &compiled->across_lines, output.bytes);
    return span_of(&out);
}
