/* What can be done to the selected mine, from the list, the table or its card. */

#pragma once

#include "pd-problem.h"

#include <gtk/gtk.h>

typedef struct {
  const char *action;
  guint key;
  GdkModifierType modifiers;

  /* Returns: (transfer full) (nullable): the edited list. @row becomes the one to select. */
  PdTable *(*edit) (const PdTable *list, guint *row);
} PdRowCommand;

/* It ends with a NULL action. */
extern const PdRowCommand pd_row_commands[];

/* Each returns NULL if there is no such command. */
const PdRowCommand *pd_row_command_find (const char *action);
const PdRowCommand *pd_row_command_find_key (guint key, GdkModifierType state);

/* Returns: (transfer full): the list of @problem with a new mine at its end */
PdTable *pd_row_command_append (const PdProblem *problem);
