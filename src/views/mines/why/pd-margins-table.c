/* The table of margins, in sections that each start with the closest call. */

#include "mines/pd-column-cells.h"
#include "mines/pd-margin.h"
#include "pd-decimal.h"
#include "pd-long-decimal.h"
#include "pd-plan-tables.h"

#include <glib/gi18n.h>

/* On each side: in the plan, and left out. */
#define N_CLOSE_CALLS 3

typedef enum {
  SECTION_LEFT_OUT,
  SECTION_CHOSEN,
  SECTION_MUSTS,
  SECTION_FIXED,
  SECTION_UNKNOWN,
  N_SECTIONS,
} Section;

typedef struct {
  const PdMinesResult *result;
  const GPtrArray *reversals;
  PdWording wording;
  int column; /* The gold's. */
  int places;
  GStrv gold;
  gboolean is_brief;
  double widest; /* The margin that fills its bar, or 0 for no bars. */
} Margins;

static void
margins_clear (Margins *self)
{
  pd_wording_clear (&self->wording);
  g_strfreev (self->gold);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Margins, margins_clear)

static const char *
get_margin (const Margins *self, gsize mine)
{
  const PdReversal *reversal = self->reversals->pdata[mine];

  return reversal != NULL ? reversal->margin : NULL;
}

static Section
find_section (const Margins *self, gsize mine)
{
  if (self->reversals->pdata[mine] == NULL)
    return SECTION_UNKNOWN;
  if (pd_mine_get_must (self->wording.problem, mine) != PD_MUST_NOTHING)
    return SECTION_MUSTS;
  if (get_margin (self, mine) == NULL)
    return SECTION_FIXED;
  return pd_mines_result_get_copies (self->result, mine) > 0 ? SECTION_CHOSEN : SECTION_LEFT_OUT;
}

static int
compare_margins (gconstpointer a, gconstpointer b, gpointer self)
{
  return pd_long_decimal_compare (get_margin (self, *(const gsize *) a),
                                  get_margin (self, *(const gsize *) b));
}

/* Returns: (transfer full) (element-type gsize): the mines of @section, in their order */
static GArray *
list_section (Margins *self, Section section)
{
  GArray *mines = g_array_new (FALSE, FALSE, sizeof (gsize));

  for (gsize i = 0; i < self->result->n_mines; i++) {
    if (find_section (self, i) == section)
      g_array_append_val (mines, i);
  }

  if (section <= SECTION_CHOSEN)
    g_array_sort_with_data (mines, compare_margins, self);
  return mines;
}

static const char *
explain (Margins *self, gsize mine)
{
  const PdReversal *reversal = self->reversals->pdata[mine];
  const char *reason =
      reversal != NULL ? pd_reversal_explain (reversal, self->result, mine, &self->wording) : "";

  if (pd_mine_get_must (self->wording.problem, mine) == PD_MUST_NOTHING)
    return reason;
  return pd_wording_printf (&self->wording, C_ ("sentences", "%s %s"),
                            pd_mine_get_must (self->wording.problem, mine) == PD_MUST_DIG
                                ? _ ("It must be taken.")
                                : _ ("It must not be taken."),
                            reason);
}

static void
add_mine (Margins *self, PdListing *listing, gsize mine, Section section)
{
  const PdProblem *problem = self->wording.problem;
  const char *margin = get_margin (self, mine);
  g_autofree char *gold = pd_decimal_sum ((const char *const *) &self->gold[mine], NULL, 1);

  pd_listing_add_row (listing, PD_ROW_CELLS, pd_wording_name (&self->wording, mine))->subject =
      (gint64) mine;
  pd_listing_add_amount (listing, problem, self->column, gold, self->places);
  if (margin != NULL)
    pd_listing_add_amount (listing, problem, self->column, margin, self->places);
  else
    pd_listing_add_text (listing, "");

  if (self->widest > 0 && section <= SECTION_CHOSEN)
    pd_listing_add_bar (listing, g_ascii_strtod (margin, NULL) / self->widest,
                        section == SECTION_CHOSEN ? PD_PAINT (SERIES, 4) : PD_PAINT (NEUTRAL),
                        FALSE);
  else if (self->widest > 0)
    pd_listing_add_text (listing, "");

  if (self->is_brief && section <= SECTION_CHOSEN)
    pd_listing_add_short_text (listing,
                               pd_reversal_explain_briefly (self->reversals->pdata[mine],
                                                            self->result, mine, &self->wording),
                               explain (self, mine));
  else
    pd_listing_add_text (listing, explain (self, mine));
}

/* Returns: (transfer full): text that is the same for all the mines whose reversal leads to the
 * same choice of mines */
static char *
identify_plan (const Margins *self, gsize mine)
{
  const GArray *changes = ((const PdReversal *) self->reversals->pdata[mine])->changes;
  char *key = g_strnfill (self->result->n_mines, '-');

  key[mine] = 'x';
  for (guint i = 0; i < changes->len; i++)
    key[g_array_index (changes, PdPlanChange, i).mine] = 'x';
  return key;
}

/* One other plan often reverses several decisions, and then it is named only for the first.
 * @plans has those named so far. */
static void
keep_close_calls (const Margins *self, GArray *mines, GHashTable *plans)
{
  guint n = 0;

  for (guint i = 0; i < mines->len && n < N_CLOSE_CALLS; i++) {
    gsize mine = g_array_index (mines, gsize, i);

    if (g_hash_table_add (plans, identify_plan (self, mine)))
      g_array_index (mines, gsize, n++) = mine;
  }

  g_array_set_size (mines, n);
}

/* Adds every mine if @plans is NULL, and otherwise the close calls. */
static void
add_section (Margins *self, PdListing *listing, Section section, GHashTable *plans)
{
  static const char *const titles[N_SECTIONS] = {
    [SECTION_LEFT_OUT] = N_ ("Left out"),
    [SECTION_CHOSEN] = N_ ("In the plan"),
    [SECTION_MUSTS] = N_ ("Musts, and what each costs"),
    [SECTION_FIXED] = N_ ("Decided by the limits and rules"),
    [SECTION_UNKNOWN] = N_ ("Not worked out in time"),
  };
  g_autoptr (GArray) mines = list_section (self, section);

  if (plans != NULL)
    keep_close_calls (self, mines, plans);
  if (mines->len > 0)
    pd_listing_add_row (listing, PD_ROW_GROUP, _ (titles[section]));
  for (guint i = 0; i < mines->len; i++)
    add_mine (self, listing, g_array_index (mines, gsize, i), section);
}

gboolean
pd_margins_can_list (const PdAnswer *answer, GError **error)
{
  gsize n = ((const PdMinesResult *) answer->result)->n_mines;

  if (n > 0 && n <= PD_MAX_REVERSALS)
    return pd_margin_check (answer, error);

  g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID,
                       n == 0 ? _ ("There is nothing to choose from")
                              : _ ("Margins are listed only for up to 10,000 rows."));
  return FALSE;
}

static void
add_header (const Margins *self, PdListing *listing)
{
  pd_listing_add_row (
      listing, PD_ROW_REMARK,
      _ ("A margin is how much worse the best plan would be with that one decision reversed."));
  pd_listing_add_table (listing, _ ("Name"));
  pd_listing_add_amount_column (listing, self->wording.problem, self->column);
  pd_listing_add_column (listing, _ ("Margin"), PD_ALIGN_RIGHT);
  if (self->widest > 0)
    pd_listing_add_column (listing, "", PD_ALIGN_LEFT)->value =
        g_strdup (_ ("Share of the largest"));
  pd_listing_add_column (listing, _ ("Why"), PD_ALIGN_LEFT);
}

static void
add_all (Margins *self, PdListing *listing)
{
  self->is_brief = TRUE;
  for (gsize i = 0; i < self->result->n_mines; i++) {
    if (find_section (self, i) <= SECTION_CHOSEN)
      self->widest = MAX (self->widest, g_ascii_strtod (get_margin (self, i), NULL));
  }

  add_header (self, listing);
  for (Section section = 0; section < N_SECTIONS; section++)
    add_section (self, listing, section, NULL);
}

static void
add_closest (Margins *self, PdListing *listing)
{
  g_autoptr (GHashTable) plans = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gsize counts[N_SECTIONS] = { 0 };

  for (gsize i = 0; i < self->result->n_mines; i++)
    counts[find_section (self, i)]++;

  if (counts[SECTION_UNKNOWN] > 0)
    pd_listing_add_row (
        listing, PD_ROW_REMARK,
        _ ("Not every margin was worked out in time, so there may be closer calls."));

  if (counts[SECTION_LEFT_OUT] + counts[SECTION_CHOSEN] > 0) {
    add_header (self, listing);
    add_section (self, listing, SECTION_LEFT_OUT, plans);
    add_section (self, listing, SECTION_CHOSEN, plans);
  } else if (counts[SECTION_UNKNOWN] == 0) {
    pd_listing_add_row (listing, PD_ROW_PARAGRAPH, _ ("The limits and rules leave no choice."));
  }
}

static gboolean
add (PdListing *listing, const PdAnswer *answer, void (*add_rows) (Margins *, PdListing *),
     const PdWork *work, GError **error)
{
  const PdMinesResult *result = answer->result;
  int column = pd_mines_get_column (answer->problem, PD_MINES_GOLD_COLUMN);
  g_auto (Margins) self = {
    result,
    pd_reversals_get (answer, work, error),
    pd_wording_of (answer),
    column,
    pd_mines_result_is_plain (result) ? result->mines->gold.places : result->portfolio->places,
    pd_column_read_numbers (answer->problem, column, NULL),
  };

  if (self.reversals != NULL)
    add_rows (&self, listing);
  return self.reversals != NULL;
}

gboolean
pd_listing_add_margins (PdListing *self, const PdAnswer *answer, const PdWork *work, GError **error)
{
  return add (self, answer, add_all, work, error);
}

gboolean
pd_listing_add_close_calls (PdListing *self, const PdAnswer *answer, const PdWork *work,
                            GError **error)
{
  return add (self, answer, add_closest, work, error);
}
