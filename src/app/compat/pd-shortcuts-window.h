#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *group;        /* Untranslated. The rows of a group are neighbours. */
  const char *title;        /* Untranslated. */
  const char *accelerators; /* With a space between them: "<Control><Shift>z <Control>y". */
} PdShortcut;

/* @shortcuts ends with a NULL group. */
void pd_show_shortcuts (GtkWindow *parent, const PdShortcut *shortcuts);
