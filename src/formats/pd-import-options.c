/* The user's corrections to a proposed mapping. */

#include "pd-import.h"

#include "pd-error.h"
#include "pd-strings.h"

#include <glib/gi18n.h>

void
pd_import_options_copy (const PdImportOptions *self, PdImportOptions *to)
{
  *to = *self;
  to->ticks = self->ticks != NULL ? g_array_copy (self->ticks) : NULL;
  to->fill_down = self->fill_down != NULL ? g_array_copy (self->fill_down) : NULL;
  to->limit = g_strdup (self->limit);
  to->statements = g_strdupv (self->statements);
  to->rules = self->rules != NULL ? pd_plan_rules_copy (self->rules) : NULL;
}

void
pd_import_options_clear (PdImportOptions *self)
{
  g_clear_pointer (&self->ticks, g_array_unref);
  g_clear_pointer (&self->fill_down, g_array_unref);
  g_free (self->limit);
  g_strfreev (self->statements);
  g_clear_pointer (&self->rules, pd_plan_rules_free);
  *self = (PdImportOptions){ self->encoding, .mistakes = self->mistakes,
                             .proposes_rules = self->proposes_rules };
}

void
pd_import_options_set_role (PdImportOptions *self, const PdMapping *shown, guint column,
                            PdColumnRole role)
{
  g_return_if_fail (column < shown->n_columns);

  PdColumnRole before = shown->roles[column];
  guint *columns = self->columns;

  for (PdColumnRole each = 0; each < PD_COLUMN_EXTRA; each++) {
    guint found = pd_mapping_find_role (shown, each);

    columns[each] = found != PD_NONE && found != column ? found + 1 : PD_NONE;
  }

  if (MIN (role, before) == PD_COLUMN_GOLD && MAX (role, before) == PD_COLUMN_NEED)
    columns[before] = columns[role];
  if (role < PD_COLUMN_EXTRA)
    columns[role] = column + 1;

  guint need = pd_mapping_find_role (shown, PD_COLUMN_NEED);

  if (need != PD_NONE && columns[PD_COLUMN_NEED] != need + 1)
    g_clear_pointer (&self->limit, g_free);
}

void
pd_import_options_set_fill_down (PdImportOptions *self, const PdMapping *shown, guint column,
                                 gboolean fills)
{
  guint number = column + 1;

  if (self->fill_down == NULL) {
    self->fill_down = g_array_new (FALSE, FALSE, sizeof (guint));
    for (guint each = 1; each <= shown->n_columns; each++) {
      if (pd_mapping_fills_down (shown, each - 1))
        g_array_append_val (self->fill_down, each);
    }
  }

  for (guint i = self->fill_down->len; i-- > 0;) {
    if (g_array_index (self->fill_down, guint, i) == number)
      g_array_remove_index (self->fill_down, i);
  }

  if (fills)
    g_array_append_val (self->fill_down, number);
}

void
pd_import_options_tick (PdImportOptions *self, PdRowRange rows, gboolean is_mine)
{
  PdRowTick tick = { rows, is_mine };

  if (self->ticks == NULL)
    self->ticks = g_array_new (FALSE, FALSE, sizeof (PdRowTick));
  g_array_append_val (self->ticks, tick);
}

/* Returns: how many headings are @text. @column is set to the last. */
static guint
find_heading (const PdMapping *self, const char *text, guint *column)
{
  g_autofree char *wanted = g_strdelimit (pd_string_fold (text), "\n", ' ');
  guint n = 0;

  for (guint i = 0; *text != '\0' && i < self->n_columns; i++) {
    g_autofree char *heading = pd_string_fold (self->headings[i]);

    if (g_str_equal (heading, wanted)) {
      *column = i + 1;
      n++;
    }
  }

  return n;
}

gboolean
pd_mapping_parse_column (const PdMapping *self, const char *text, guint *column, GError **error)
{
  g_autofree char *excerpt = pd_error_excerpt (text);
  guint64 number;
  const char *end;

  if (self->n_columns > 0 &&
      g_ascii_string_to_unsigned (text, 10, 1, self->n_columns, &number, NULL)) {
    *column = number;
    return TRUE;
  }

  guint n_headings = find_heading (self, text, column);

  if (n_headings > 1)
    return pd_import_fail (error, _ ("Several columns are called “%s”: give a number instead"),
                           excerpt);
  if (n_headings == 1)
    return TRUE;

  *column = pd_grid_parse_letters (text, &end);
  if (*column == 0 || *column > self->n_columns || *end != '\0')
    return pd_import_fail (error, _ ("There is no column “%s”"), excerpt);
  return TRUE;
}
