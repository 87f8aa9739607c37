/* Writes a method of filling the table as a short program, with the numbers of a problem. */

#pragma once

#include "mines/recurrence/pd-recurrence.h"
#include "pd-answer.h"

typedef enum {
  PD_CODE_PYTHON,
  PD_CODE_C,
} PdCodeLanguage;

/* Indexed by PdCodeLanguage. */
extern const PdChoice pd_code_languages[];

/* @recurrence is that of @answer, or one made from it. @method is PD_METHOD_TABLE, PD_METHOD_ROW,
 * PD_METHOD_RECURSION or PD_METHOD_MEMO. It fails if the program would be too large to run.
 *
 * Returns: (transfer full): a program that prints the answer on its first line. After a table, it
 * prints the plan too. */
char *pd_code_write (const PdAnswer *answer, const PdRecurrence *recurrence, PdMethod method,
                     PdCodeLanguage language, GError **error);
