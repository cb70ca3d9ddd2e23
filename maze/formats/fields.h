/* Rows of values between separators, as in CSV. */
#ifndef MB_FIELDS_H
#define MB_FIELDS_H

#include "maze/formats/lines.h"

/* Takes the next field, which may be empty, and the separator after it. A space stands for any run
 * of blanks. */
mb_span mb_take_field(mb_span *rest, char separator);
size_t mb_count_fields(mb_span row, char separator);

/* Whether a line beside this row has its shape, though it has words: `1,inf,2` is a row, while
 * `a,b,c` is a header if it stands above. Both are parts of one text. */
bool mb_has_fields_like(mb_span line, mb_span row);

#endif
