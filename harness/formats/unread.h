/* Formats that would pass for grids, and are none. No flag reads them rightly. */
#ifndef FORMATS_UNREAD_H
#define FORMATS_UNREAD_H

#include "harness/formats/sheet.h"

/* Fails with the name of the format, if the sheet's text is in one of them. */
bool check_format_is_read(const sheet *blank, mb_error *error);

#endif
