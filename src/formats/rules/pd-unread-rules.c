/* Sentences are not understood, only noticed: "Not together with the tunnel" in a column of
 * remarks, or "At most 2 projects may start" above the table. Without a note, the plan would be
 * called best although it may break them. */

#include "pd-unread-rules.h"

#include "pd-error.h"

#include <glib/gi18n.h>

#define MAX_NOTES 5
#define MAX_TEXT_BYTES 1000

#define RULE_WORDS                                                                                             \
  "\\b(requires|required by|prerequisites?|depends on|dependent on|only (if|with|after|one)|mutually|"         \
  "excludes|instead of|alternative to|incompatible|either .+ or|not both|(cannot|can't|not) .*(with|without)|" \
  "conditional on|must|mandatory|compulsory|committed)\\b|^(needs|after|follows) |互斥|依赖|前提|必须|二选一|不能同时"
#define LIMIT_WORDS                                                                                   \
  "\\b(budgets?|max(imum)?|min(imum)?|at (most|least)|(more|less|fewer) than|up to|exceed|cap(ped)?|" \
  "ceiling|limit(s|ed)?|exactly)\\b|预算|上限|最多|至少|不超过"

/* A number that is not a year, nor part of a date, a range or a code. */
#define AMOUNT "(?<![A-Za-z0-9.,/–-])(?!(19|20)\\d\\d(?![0-9]))\\d"

typedef struct {
  const PdRuleProposal *proposal;
  PdImportContext *context;
  GRegex *rule;
  GRegex *limit; /* A word for a limit and an amount, in either order. */
  guint n_notes;
} Scanner;

static void
add_note (Scanner *self, const PdGrid *grid, guint row, guint column, const char *text)
{
  g_autofree char *excerpt = g_strdelimit (pd_error_excerpt (text), "\r\n", ' ');
  g_autofree char *cause =
      self->n_notes < MAX_NOTES
          ? g_strdup_printf (_ ("“%s” may state a rule, which was not applied."), excerpt)
          : g_strdup (_ ("More text from here on may state rules, which were not applied."));
  g_autofree char *note = pd_grid_locate_message (grid, row, column, "", cause);

  if (self->n_notes++ <= MAX_NOTES)
    pd_import_context_add_doubt (self->context, "%s", note);
}

static gboolean
matches (const GRegex *regex, const char *text)
{
  return strlen (text) <= MAX_TEXT_BYTES && g_regex_match (regex, text, 0, NULL);
}

/* Looks at the columns that are neither used nor already the subject of a note. */
static void
scan_cells (Scanner *self, guint row)
{
  const PdLayout *layout = self->proposal->layout;

  for (guint i = 0; i < pd_grid_count_cells (layout->grid, row); i++) {
    PdCell cell = pd_grid_get_nth (layout->grid, row, i);

    if (cell.column < layout->n_columns && !pd_layout_uses (layout, cell.column) &&
        !pd_rule_proposal_suspects (self->proposal, cell.column) &&
        (matches (self->rule, cell.text) ||
         (row < layout->first && matches (self->limit, cell.text))))
      add_note (self, layout->grid, row, cell.column, cell.text);
  }
}

static void
scan_line (Scanner *self, const PdGrid *grid, guint row)
{
  g_autofree char *text = pd_row_join_cells (grid, row);

  if (!pd_stated_limits_has_row (self->proposal->stated, grid, row) &&
      (matches (self->rule, text) || matches (self->limit, text)))
    add_note (self, grid, row, pd_grid_get_nth (grid, row, 0).column, text);
}

static void
scan_table (Scanner *self, const guint8 *kinds)
{
  const PdGrid *grid = self->proposal->layout->grid;

  for (guint row = 0; row < grid->n_rows && self->n_notes <= MAX_NOTES; row++) {
    if (kinds[row] == PD_ROW_TITLE || kinds[row] == PD_ROW_GROUP_TITLE ||
        kinds[row] == PD_ROW_REMARK || kinds[row] == PD_ROW_OTHER_SECTION)
      scan_line (self, grid, row);
    else if (kinds[row] == PD_ROW_HEADER || pd_row_kind_is_mine (kinds[row]))
      scan_cells (self, row);

    /* The middle of a long table is skipped. */
    if (row == PD_LAYOUT_ROWS)
      row = MAX (row + PD_MAX_TOP_ROWS, grid->n_rows) - PD_MAX_TOP_ROWS;
  }
}

void
pd_note_unread_rules (const PdRuleProposal *proposal, const guint8 *kinds, PdImportContext *context)
{
  g_autoptr (GRegex) rule = g_regex_new (RULE_WORDS, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GRegex) limit =
      g_regex_new ("^(?=.*(" LIMIT_WORDS ")).*" AMOUNT, G_REGEX_CASELESS | G_REGEX_DOTALL, 0, NULL);
  Scanner self = { proposal, context, rule, limit };
  const GPtrArray *others = proposal->stated->other_grids;

  if (proposal->layout->is_benchmark || proposal->layout->grid->kind == PD_GRID_LISTS ||
      pd_layout_is_exported (proposal->layout))
    return;

  scan_table (&self, kinds);
  for (guint i = 0; i < others->len; i++) {
    const PdGrid *grid = others->pdata[i];

    for (guint row = 0; row < grid->n_rows; row++)
      scan_line (&self, grid, row);
  }
}
