/* What a piece of typed or chosen text must be. */

#pragma once

#include <glib.h>

typedef struct {
  const char *id;    /* For files and the command line. */
  const char *title; /* Untranslated. */
} PdChoice;

typedef enum {
  PD_KIND_TEXT,
  PD_KIND_WORKERS,
  PD_KIND_WHOLE, /* From `least` to `most`. */
  PD_KIND_CHOICE,
  PD_KIND_CHECKED, /* Whatever `check` accepts, which it must decide quickly. */
} PdKind;

typedef struct {
  PdKind kind;
  guint64 least;
  guint64 most;
  const PdChoice *choices; /* Ends with a NULL id. */
  gboolean (*check) (const char *text, GError **error);
} PdRule;

/* "no" and "yes", whose places are FALSE and TRUE. */
extern const PdChoice pd_no_or_yes[];

/* Returns: the place of @id among @choices, or -1 */
int pd_choices_find (const PdChoice *choices, const char *id);

/* Checks @text. @value, if given, gets a whole number's value or a choice's place. */
gboolean pd_rule_read (const PdRule *self, const char *text, guint64 *value, GError **error);

/* Returns: (transfer full) (nullable): the number @text with @by added, as far as the rule allows,
 * or NULL if that changes nothing. Text that is no number becomes the least that is allowed. */
char *pd_rule_step (const PdRule *self, const char *text, int by);
