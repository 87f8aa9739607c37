/* Lines, blocks, loops and arrays that are written the same way for Python and for C. */

#pragma once

#include "pd-code.h"

typedef struct {
  PdCodeLanguage language;
  GString *text;
  int depth;
} PdCodeWriter;

/* A line as it is given, and the same with a semicolon in C. */
void pd_code_line (PdCodeWriter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void pd_code_statement (PdCodeWriter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

void pd_code_blank_line (PdCodeWriter *self);

/* @text must not come from the user. */
void pd_code_comment (PdCodeWriter *self, const char *text);

/* Each starts a block. A loop includes both @least, which is a digit or a name, and @most. */
void pd_code_open (PdCodeWriter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void pd_code_if (PdCodeWriter *self, const char *keyword, const char *condition);
void pd_code_for (PdCodeWriter *self, const char *variable, const char *least, const char *most,
                  gboolean downwards);

/* Ends blocks until only @depth are open. */
void pd_code_close (PdCodeWriter *self, int depth);

/* A new variable, whose @type is for C. */
void pd_code_declare (PdCodeWriter *self, const char *type, const char *name, const char *value);

void pd_code_constant (PdCodeWriter *self, const char *name, gint64 value, const char *comment);

/* @type is for C. Each of @elements is code. */
void pd_code_array (PdCodeWriter *self, const char *type, const char *name,
                    const GPtrArray *elements);

/* Returns: (transfer full): a string literal for any @text */
char *pd_code_quote (const PdCodeWriter *self, const char *text);
