#include "harness/support/escape.h"
#include "harness/support/json.h"
#include "tests/support/support.h"

#define BAD "\xef\xbf\xbd"

TEST(utf8_is_kept_and_each_other_byte_is_replaced)
{
    static const char *const strings[][2] = {
        {"a\u00a0\u2588\U0001f98c", "a\u00a0\u2588\U0001f98c"},
        {"caf\xe9 \x80", "caf" BAD " " BAD},   /* Latin-1 */
        {"\xe2\x96", BAD BAD},                 /* cut short */
        {"\xe0\x80\xa3", BAD BAD BAD},         /* overlong */
        {"\xed\xa0\xbe", BAD BAD BAD},         /* a surrogate */
        {"\xef\xbf\xbf", BAD BAD BAD},         /* not allowed in XML */
        {"\xf4\x90\x80\x80", BAD BAD BAD BAD}, /* beyond U+10FFFF */
        {"\xf8\x90\x80\x80", BAD BAD BAD BAD},
    };
    for (size_t i = 0; i < MB_COUNT(strings); i++)
        assert_string_equal(valid_utf8(&test_arena, strings[i][0]), strings[i][1]);
}

TEST(jansson_reads_any_bytes_back_from_our_json)
{
    for (int byte = 1; byte <= UINT8_MAX; byte++) {
        const char string[] = {'a', (char)byte, 'u', '\0'};
        json_auto_t *read = json_from(for_json(&test_arena, string));
        assert_string_equal(json_string_value(read), valid_utf8(&test_arena, string));
    }
}

RUN_TESTS(CASE(utf8_is_kept_and_each_other_byte_is_replaced),
          CASE(jansson_reads_any_bytes_back_from_our_json))
