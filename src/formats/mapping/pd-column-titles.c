#include "pd-column-titles.h"

#include "layout/pd-labels.h"
#include "pd-mapping.h"

#include <glib/gi18n.h>

const char *
pd_remove_apostrophe (const char *text)
{
  return text + (text[0] == '\'' && text[1] != '\0' && strchr ("=+-@", text[1]) != NULL);
}

/* Returns: the sign that a workbook shows with all the numbers of @column, or "" */
static const char *
find_shown_currency (const PdMapping *self, guint column)
{
  guint currency = 0;

  for (guint row = 0; row < self->grid->n_rows; row++) {
    PdCell cell = pd_grid_get (self->grid, row, column);

    if (!pd_row_kind_is_mine (self->rows[row]) || !cell.is_machine_written)
      continue;
    if (cell.currency == 0 || (currency != 0 && cell.currency != currency))
      return "";
    currency = cell.currency;
  }

  return pd_currency_signs[currency];
}

/* The window takes its currency sign from the title. */
static char *
add_currency (const PdMapping *self, guint column, const char *title)
{
  PdUnit unit = pd_mapping_get_format (self, column)->unit;
  const char *sign = unit.base != NULL                   ? unit.base
                     : self->grid->kind == PD_GRID_SHEET ? find_shown_currency (self, column)
                                                         : "";

  if (g_unichar_type (g_utf8_get_char (sign)) == G_UNICODE_CURRENCY_SYMBOL && unit.size == 1 &&
      unit.scale == 1 && pd_unit_find (title, TRUE).base == NULL)
    return g_strdup_printf ("%s (%s)", title, sign);
  return g_strdup (title);
}

/* Under one merged heading, "Estimate ($k) Cost" and "Estimate ($k) Benefit" would look alike when
 * cut short. Returns: (transfer full): "Cost ($k)" for such a column, and otherwise its heading */
static char *
dup_own_heading (const PdMapping *self, guint column)
{
  const guint8 *header = memchr (self->rows, PD_ROW_HEADER, self->grid->n_rows);
  const char *heading = self->headings[column];
  guint other = pd_mapping_find_role (self, self->roles[column] == PD_COLUMN_GOLD ? PD_COLUMN_NEED
                                                                                  : PD_COLUMN_GOLD);
  const char *own = header != NULL && header[1] == PD_ROW_HEADER
                        ? pd_grid_get (self->grid, header + 1 - self->rows, column).text
                        : heading;

  if (*own == '\0' || pd_label_read (own).rank == 0 || !g_str_has_suffix (heading, own))
    return g_strdup (heading);

  g_autofree char *shared = g_strndup (heading, strlen (heading) - strlen (own));
  const char *unit = strchr (g_strchomp (shared), '(');

  if (*shared == '\0' || other == PD_NONE || !g_str_has_prefix (self->headings[other], shared) ||
      (unit == NULL && pd_unit_find (shared, TRUE).scale > 1))
    return g_strdup (heading);
  return unit != NULL ? g_strconcat (own, " ", unit, NULL) : g_strdup (own);
}

char *
pd_mapping_dup_title (const PdMapping *self, guint column, guint field, guint factor)
{
  if (column == PD_NONE)
    return NULL;

  const char *usual = pd_mines_schema.fields[field].title;
  g_autofree char *heading = dup_own_heading (self, column);
  g_autofree char *title =
      g_strstrip (g_strdelimit (g_strdup (pd_remove_apostrophe (heading)), "\t\r\n", ' '));

  if (factor > 1)
    return g_strdup (self->need_format.unit.size / factor == 1 ? _ ("Seconds") : _ ("Minutes"));
  if (field == PD_MINES_GOLD_TITLE && self->gold_format.is_percent && strchr (title, '%') != NULL)
    return g_strdup (C_ ("profit", "Return"));
  if (strlen (title) <= (self->rules == NULL) || g_ascii_strcasecmp (title, usual) == 0 ||
      g_ascii_strcasecmp (title, _ (usual)) == 0)
    return NULL;

  return add_currency (self, column, title);
}

char *
pd_mapping_dup_extra_title (const PdMapping *self, guint column)
{
  const char *heading = pd_remove_apostrophe (self->headings[column]);
  g_autofree char *place = pd_grid_dup_column_name (self->grid, column);
  /* Translators: the title of a column that came with none. %s is a number or a letter. */
  g_autofree char *title =
      *heading != '\0' ? g_strdup (heading) : g_strdup_printf (_ ("Column %s"), place);

  return pd_mapping_reads_numbers (self, column) ? add_currency (self, column, title)
                                                 : g_steal_pointer (&title);
}
