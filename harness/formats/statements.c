#include "harness/formats/statements.h"

#include <ctype.h>

#include "harness/support/spans.h"

static const char blanks[] = " \t\n";

typedef struct scanner {
    mb_arena *arena;
    const mb_account *account;
    mb_line *line;
    const char *limit; /* where the grid begins; NULL below it */
    bool follows_grid, is_past_input;
    statement_list found;
} scanner;

bool begins_comment(const char *at)
{
    return *at == '#' || strncmp(at, "//", 2) == 0 || strncmp(at, "/*", 2) == 0 ||
           strncmp(at, "--", 2) == 0;
}

/* One or two whole numbers. Returns their end, or NULL if there is none. */
static const char *take_numbers(const char *at, const char *separators, statement *made)
{
    const char *end = NULL;
    for (made->count = 0; made->count < 2 && isdigit((uint8_t)*at); made->count++) {
        end = at + strspn(at, DIGITS);
        made->numbers[made->count] = span_between(at, end);
        at = end + strspn(end, separators);
    }
    return end;
}

static const char *take_pair(const char *at, statement *made)
{
    const char closer = (char)(*at == '[' ? ']' : *at == '(' ? ')' : *at == '{' ? '}' : '\0');
    const char *end = closer ? take_numbers(at + 1 + strspn(at + 1, blanks), ", \t\n", made) : NULL;
    end = end ? end + strspn(end, blanks) : NULL;
    return end && made->count == 2 && *end == closer ? end + 1 : NULL;
}

const char *end_of_pair(const char *at)
{
    return take_pair(at, &(statement){0});
}

/* A value that goes on, as 1.5 and 2 * n do, is none. Only one with a name may run into words. */
static bool stops_at(const char *end, bool has_name)
{
    const char *next = end + strspn(end, " \t");
    return strchr(",;)]}[(`\n", *next) || begins_comment(next) ||
           (has_name && next > end && isalpha((uint8_t)*next));
}

/* Returns its end; or NULL, with no numbers, if it is neither a whole number nor a pair. */
static const char *take_value(const scanner *self, const char *at, statement *made)
{
    const char *end = isdigit((uint8_t)*at) ? take_numbers(at, ", \t", made) : take_pair(at, made);
    if (end && stops_at(end, made->name.length > 0) && (!self->limit || end <= self->limit))
        return end;
    made->count = 0;
    return NULL;
}

static const char *add(scanner *self, statement made, const char *end)
{
    made.first = made.last = self->line;
    while (made.last + 1 < self->account->end && made.last[1].text.bytes < end)
        made.last++;
    if (self->is_past_input) {
        made.name = (mb_span){0};
        made.count = 0;
        made.follows_grid = false;
    }
    PUSH(self->arena, self->found, made);
    return end;
}

/* The end of the word or the string that begins here; or NULL. */
static const char *take_name(const char *at, const char *line_end, mb_span *name)
{
    const bool is_string = *at == '"' || *at == '\'';
    const char *end = is_string ? memchr(at + 1, *at, (size_t)(line_end - at - 1)) : at;
    while (!is_string && end < line_end && (isalnum((uint8_t)*end) || *end == '_'))
        end++;
    if (!end || end == at || isdigit((uint8_t)*at))
        return NULL;
    *name = (mb_span){at + is_string, (size_t)(end - at) - is_string};
    return end + is_string;
}

/* Such as -1, or a list that is no pair. */
static bool begins_data(const scanner *self, const char *at)
{
    const size_t opening = strspn(at, "[({-.\"' \t\n");
    return (!self->limit || at + opening < self->limit) &&
           (isdigit((uint8_t)at[opening]) || (opening > 0 && strchr("[({", *at)));
}

/* The = that gives this name a value, after a type, an index, an operator or further names; or
 * NULL. */
static const char *find_equals(const scanner *self, statement made, const char *at)
{
    const char *const line_end = end_of_span(self->line->text);
    const bool is_first = made.place == mb_trim(self->line->text).bytes;
    if (!strchr(is_first ? ":=[+-*/," : ":=[+-*/", *at))
        return NULL;
    const char *const stops = *at == ',' ? ";" : ",;";
    for (int32_t depth = 0; at < line_end && depth >= 0 && (depth > 0 || !strchr(stops, *at));
         at++) {
        if (*at == '=')
            return depth == 0 && at[1] != '=' && at[-1] != '!' ? at : NULL;
        depth += (strchr("[(<", *at) != NULL) - (strchr("])>", *at) != NULL);
    }
    return NULL;
}

/* Past the type of `k: int = 0` or `var k int = 0`. Other words, as in `Input: k = 0`, are none. */
static const char *skip_type(const scanner *self, statement made, const char *at)
{
    static const char types[] = "int integer uint long number final optional tuple list pair vec "
                                "i32 i64 u8 u32 u64 isize usize int32 int64";
    const char *type = at + strspn(at, ": ");
    mb_span word = {0};
    const char *rest = take_name(type, end_of_span(self->line->text), &word);
    if (!(rest ? is_among(word, types) : *at == ':' && strchr("([", *type)))
        return at;
    const char *equals = find_equals(self, made, *at == ':' ? at : rest + strspn(rest, " "));
    return equals ? equals : at;
}

/* Such as `k = n` or `k += 1`; but not what holds the grid, nor the `k=k` of a call, nor the
 * `end=""` and `start = time.time()` that any Python may have. */
static bool is_formula(const scanner *self, statement made, const char *sign)
{
    const char *equals = strncmp(sign, "<-", 2) == 0 ? sign + 1 : find_equals(self, made, sign);
    if (!equals)
        return false;
    const char *value = equals + 1 + strspn(equals + 1, blanks);
    const bool holds_grid = self->limit && value + strcspn(value, ",;\n") >= self->limit;
    const bool is_passed_on = strncmp(value, made.name.bytes, made.name.length) == 0 &&
                              strchr(",)", value[made.name.length]);
    const bool is_no_place = strchr("\"'", *value) || strncmp(value, "time", strlen("time")) == 0;
    return !holds_grid && !is_passed_on && !is_no_place;
}

static const char *take_assignment(scanner *self, statement made, const char *name_end)
{
    const char *sign = name_end + strspn(name_end, " \t*");
    sign -= *sign == '=' && sign[-1] == '*';
    const char *typed = skip_type(self, made, sign);
    const size_t length = strspn(typed, ":=");
    const char *value = typed + length + strspn(typed + length, blanks);
    const bool has_sign = length > 0 && strncmp(typed, "==", 2) != 0;
    self->follows_grid = false;
    self->is_past_input |= has_sign && !self->limit && is_among(made.name, "output explanation");
    const char *end = has_sign ? take_value(self, value, &made) : NULL;
    if (end || (has_sign && begins_data(self, value)))
        return add(self, made, end ? end : sign);
    made.is_formula = is_formula(self, made, sign);
    if (made.is_formula)
        return add(self, made, sign);
    const bool is_string = !has_sign && made.name.bytes > made.place;
    return is_string ? add(self, (statement){.place = made.place}, name_end) : name_end;
}

/* Returns the place after it. A comment and a loop state nothing, whatever they assign. */
static const char *take_token(scanner *self, const char *at)
{
    const char *const line_end = end_of_span(self->line->text);
    const mb_span rest = span_between(at, line_end);
    statement made = {.place = at};
    if (begins_comment(at) || mb_starts_with(rest, "for (") || mb_starts_with(rest, "for("))
        return mb_has_any(rest, DIGITS) ? add(self, made, line_end) : line_end;
    const char *end = take_name(at, line_end, &made.name);
    if (end)
        return take_assignment(self, made, end);
    end = take_value(self, at, &made);
    made.follows_grid = self->follows_grid;
    if (end || isdigit((uint8_t)*at))
        return add(self, made, end ? end : at + strspn(at, DIGITS));
    self->follows_grid &= strchr(" \t,;[](){}", *at) != NULL;
    return at + 1;
}

statement_list find_statements(mb_arena *arena, const mb_account *account)
{
    scanner self = {arena, account, .limit = mb_top_line(account)->text.bytes};
    const char *at = account->lines->text.bytes;
    for (self.line = account->lines; self.line < account->end; self.line++) {
        if (self.line->use == MB_ROW) {
            self.limit = NULL;
            self.follows_grid = true;
        }
        if (self.line->use == MB_PROSE || self.line->use == MB_CODE)
            for (at = MB_MAX(at, self.line->text.bytes); at < end_of_span(self.line->text);)
                at = take_token(&self, at);
    }
    return self.found;
}
