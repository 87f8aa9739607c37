#include "pd-rule-notes.h"

#include "mapping/pd-import-notes.h"
#include "mapping/pd-mapping.h"
#include "pd-error.h"
#include "pd-exclusions.h"
#include "pd-unread-rules.h"

#include <glib/gi18n.h>

static void
note_role (const PdRuleProposal *self, PdImportContext *context, int column, const char *format)
{
  g_autofree char *name = column >= 0 ? pd_layout_describe (self->layout, column) : NULL;
  g_autoptr (GString) note = g_string_new (format);

  if (name != NULL && g_string_replace (note, "%s", name, 1) > 0)
    pd_import_context_add_doubt (context, "%s", note->str);
}

static void
note_other_grids (const PdRuleProposal *self, PdImportContext *context)
{
  for (guint i = 0; i < self->stated->other_grids->len; i++) {
    const PdGrid *grid = self->stated->other_grids->pdata[i];

    if (!pd_stated_limits_has_grid (self->stated, grid))
      continue;

    if (grid == self->stated->side) {
      pd_import_context_add_note (context,
                                  _ ("Limits were read from the cells to the right of the table."));
    } else {
      g_autofree char *name = pd_error_excerpt (grid->sheet);

      pd_import_context_add_note (context, _ ("Limits were read from the sheet “%s”."), name);
    }
  }
}

static void
note_groups (const PdRuleProposal *self, const PdMapping *mapping, PdImportContext *context)
{
  for (guint i = 0; self->rules != NULL && i < self->rules->limits->len; i++) {
    int column = pd_plan_rules_get_limit (self->rules, i)->per;

    if (column < 0 || (guint) column == self->layout->n_columns)
      continue;

    guint row = pd_exclusions_find_several_groups (self->layout, column);

    if (mapping->replacements[column] != NULL) {
      note_role (self, context, column,
                 _ ("The names in column %s were turned into groups of alternatives."));
    } else if (row != PD_NONE) {
      g_autofree char *note = pd_grid_locate_message (
          mapping->grid, row, column, mapping->headings[column],
          _ ("A cell can name only one group, so this was taken as a group of its own. Put the other groups in further columns."));

      pd_import_context_add_doubt (context, "%s", note);
    }
  }
}

static void
note_unclear (const PdRuleProposal *self, const PdMapping *mapping, PdImportContext *context)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->unclear_columns->len; i++) {
    guint column = g_array_index (self->unclear_columns, guint, i);

    if (!pd_layout_uses (self->layout, column) && !pd_mapping_joins_requires (mapping, column))
      g_array_append_val (columns, column);
  }

  g_autofree char *list = pd_layout_describe_all (self->layout, columns);

  context->is_doubtful |= columns->len > 0;
  if (columns->len > 0)
    pd_import_context_add_column_note (
        context,
        ngettext (
            "Column %s looks like a rule, but could not be read as one, so it was not applied.",
            "Columns %s look like rules, but could not be read as such, so they were not applied.",
            columns->len),
        list);
}

static void
note_unread (const PdRuleProposal *self, PdImportContext *context)
{
  const GArray *unread = self->stated->unread;

  for (guint i = 0; i < MIN (unread->len, PD_MAX_ROWS_IN_NOTE); i++) {
    const PdLimitSource *source = &g_array_index (unread, PdLimitSource, i);

    if (self->rules == NULL && source->grid == self->layout->grid &&
        pd_is_crew_line (source->grid, source->row))
      continue;

    g_autofree char *note = pd_grid_locate_message (
        source->grid, source->row, pd_grid_get_nth (source->grid, source->row, 0).column, "",
        _ ("This looks like a limit, but it is not clear on what, so it was left out."));

    pd_import_context_add_doubt (context, "%s", note);
  }
}

static void
note_not_taken (const PdRuleProposal *self, PdImportContext *context)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint column = 0; column < self->layout->n_columns; column++) {
    if (pd_plan_rules_uses (self->found, (int) column) &&
        (self->rules != NULL
             ? !pd_plan_rules_uses (self->rules, (int) column) &&
                   !(self->wants_crew && column == self->layout->need)
             : column != self->layout->need || self->layout->certainty <= PD_LAYOUT_UNCLEAR))
      g_array_append_val (columns, column);
  }

  g_autofree char *list = pd_layout_describe_all (self->layout, columns);

  if (columns->len > 0)
    pd_import_context_add_column_note (
        context,
        ngettext (
            "Column %s looks like a rule or has a limit, which was not applied. --rules applies it.",
            "Columns %s look like rules or have limits, which were not applied. --rules applies them.",
            columns->len),
        list);
  else if (self->rules == NULL)
    pd_import_context_add_note (
        context, _ ("The file states limits that were not applied. --rules applies them."));
}

void
pd_write_rule_notes (const PdRuleProposal *self, const PdMapping *mapping, PdImportContext *context)
{
  const PdImportOptions *options = self->options;

  if (self->is_gold_guessed)
    note_role (self, context, (int) self->layout->gold, _ ("Column %s was taken as gold."));
  if (self->layout->has_statements)
    return;

  note_groups (self, mapping, context);
  if (!options->proposes_rules) {
    if (self->has_found && options->rules == NULL)
      note_not_taken (self, context);
    return;
  }

  /* What was not applied comes first, since it matters most. */
  note_unclear (self, mapping, context);
  note_unread (self, context);
  pd_note_unread_rules (self, mapping->rows, context);

  if (self->takes_found && self->rules != NULL) {
    context->is_doubtful = TRUE;
    note_other_grids (self, context);
    for (guint column = 0; column < mapping->n_columns; column++) {
      if ((int) column == self->rules->requires_column ||
          pd_mapping_joins_requires (mapping, column))
        note_role (self, context, (int) column, _ ("Column %s was taken as prerequisites."));
    }

    note_role (self, context, self->rules->copies_column,
               _ ("Column %s was taken as the copies that may be taken."));
  }
}
