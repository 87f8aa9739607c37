#include "pd-mapping.h"

#include "mines/pd-column-cells.h"
#include "pd-decimal.h"

PdMapping *
pd_mapping_ref (PdMapping *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  PdMapping *self = data;

  for (guint column = 0; column < self->n_columns; column++) {
    g_clear_pointer (&self->replacements[column], g_ptr_array_unref);
    g_free ((gpointer) self->group_names[column]);
  }

  g_free ((gpointer) self->group_names);
  g_free (self->replacements);
  g_strfreev (self->column_notes);
  g_free (self->rows);
  g_free (self->roles);
  g_strfreev (self->headings);
  g_free (self->limit);
  g_free (self->extra_formats);
  g_clear_pointer (&self->rules, pd_plan_rules_free);
  g_free (self->unit);
  g_strfreev (self->notes);
  g_clear_error (&self->error);
  g_clear_pointer (&self->transposed, pd_grid_free);
  g_clear_pointer (&self->instance, pd_grid_free);
  pd_import_file_unref (self->file);
}

void
pd_mapping_unref (PdMapping *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
pd_mapping_find_role (const PdMapping *self, PdColumnRole role)
{
  for (guint column = 0; column < self->n_columns; column++) {
    if (self->roles[column] == role)
      return column;
  }

  return PD_NONE;
}

guint
pd_mapping_count_file_columns (const PdMapping *self)
{
  return self->n_columns - self->has_sections;
}

PdCell
pd_mapping_get_cell (const PdMapping *self, guint row, guint column)
{
  const char **names = self->group_names[column];

  if (names != NULL && names[row] != NULL)
    return (PdCell){ names[row], column };
  return column < pd_mapping_count_file_columns (self) ? pd_grid_get (self->grid, row, column)
                                                       : (PdCell){ "", column };
}

gboolean
pd_mapping_fills_down (const PdMapping *self, guint column)
{
  return column < pd_mapping_count_file_columns (self) && self->group_names[column] != NULL;
}

gboolean
pd_rules_use_beyond_grouping (const PdPlanRules *rules, guint column)
{
  int index = (int) column;

  return pd_plan_rules_adds_up (rules, index) || rules->gold == index || rules->id == index ||
         rules->requires_column == index || rules->copies_column == index;
}

guint
pd_mapping_count_mines (const PdMapping *self)
{
  guint n = 0;

  for (guint row = 0; row < self->grid->n_rows; row++)
    n += pd_row_kind_is_mine (self->rows[row]);
  return n;
}

gboolean
pd_mapping_holds_rule (const PdMapping *self, guint column)
{
  return self->rules != NULL && (pd_plan_rules_uses (self->rules, (int) column) ||
                                 pd_mapping_joins_requires (self, column));
}

gboolean
pd_mapping_joins_requires (const PdMapping *self, guint column)
{
  return self->replacements[column] != NULL && self->replacements[column]->len == 0;
}

gboolean
pd_mapping_reads_numbers (const PdMapping *self, guint column)
{
  return self->roles[column] == PD_COLUMN_GOLD || self->roles[column] == PD_COLUMN_NEED ||
         (self->rules != NULL && pd_plan_rules_adds_up (self->rules, (int) column));
}

const PdNumberFormat *
pd_mapping_get_format (const PdMapping *self, guint column)
{
  static const PdNumberFormat count = { .unit = { .size = 1, .scale = 1 }, .factor = 1 };

  if (column == PD_NONE)
    return &count;
  if (self->roles[column] == PD_COLUMN_GOLD)
    return &self->gold_format;
  return self->roles[column] == PD_COLUMN_NEED ? &self->need_format : &self->extra_formats[column];
}

gboolean
pd_mapping_read_number (const PdMapping *self, guint row, guint column,
                        char out[PD_MAX_NUMBER_BYTES], GError **error)
{
  const PdPlanRules *rules = self->rules;
  gboolean is_gold = self->roles[column] == PD_COLUMN_GOLD;
  const PdNumberFormat *format = pd_mapping_get_format (self, column);
  PdCell cell = pd_grid_get (self->grid, row, column);
  PdDecimal decimal;

  if (pd_cell_is_whole (cell) && !format->converts && !format->is_percent) {
    g_stpcpy (out, cell.text);
    return TRUE;
  }

  if (rules != NULL && pd_cell_is_blank (cell.text) &&
      (!is_gold || rules->gold != PD_NO_COLUMN || rules->goal == PD_GOAL_WAYS))
    cell.text = "0";

  if (!pd_number_format_read (format, cell.text, cell.is_machine_written, out, error))
    return FALSE;
  if (format->is_percent && cell.is_shown_as_percent)
    pd_quantity_convert (out, format->unit, format->unit, 100);
  return (is_gold || rules != NULL ? pd_decimal_parse : pd_decimal_parse_workers) (out, &decimal,
                                                                                   error);
}
