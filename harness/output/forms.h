/* A script's answer may be a list of numbers, such as a point, or a word. Those are sought in an
 * output only if right answers have been seen to take that form, since 6,1 is otherwise two numbers
 * and a word is a label. */
#ifndef OUTPUT_FORMS_H
#define OUTPUT_FORMS_H

#include "harness/support/answer_codes.h"

typedef enum form { NO_FORM, A_NUMBER, A_LIST, A_WORD } form;

enum { MOST_KNOWN_WORDS = 32 };

/* What has been seen of the right answers. It starts as zeros. */
typedef struct answer_forms {
    form first;                  /* that was noted, and so that of a puzzle's first part */
    bool has[A_WORD + 1];        /* for each form */
    bool has_zero, has_negative; /* so such a number does not stand for "none" */
    size_t list_length;          /* of every list; or SIZE_MAX if they differ */
    bool has_columns;            /* the program goes on with a list on the next line */
    bool is_in_words[UINT8_MAX + 1];
    mb_cost words[MOST_KNOWN_WORDS]; /* the latest */
    size_t word_count;
} answer_forms;

/* NO_FORM for "none". Digits are a number, even if they are too many for a code of that kind. */
form form_of_code(mb_cost code);

void note_answer(answer_forms *forms, mb_cost code);

/* Whether it has been a right answer, or is yes or no where one of those has. */
bool is_known_word(const answer_forms *forms, mb_span word);

bool is_yes(mb_span word); /* or true, in any case */
bool is_no(mb_span word);

/* A list or a word in an output. */
typedef struct found_text {
    form form;         /* NO_FORM if there is none */
    mb_span source;    /* without brackets or quotes, and with the keys of "x: 6, y: 1" */
    const char *plain; /* as a script would give it: "6,1" */
} found_text;

/* The one that begins at `at`, on the line that begins at `line`. The text must end in NUL. */
found_text find_text(mb_arena *arena, const answer_forms *forms, const char *line, const char *at);

#endif
