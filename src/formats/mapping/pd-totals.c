/* A total equals the sum of the mines back to the start of its group, or of an earlier group. A
 * group starts at the top, after a total, after a title or after an empty line.
 *
 * A real mine may equal such a sum too. So a sum is enough only for a row that is marked: by a word
 * such as "Total" in its name, or by having no name. Other rows that add up are left out only if
 * the marked totals need that in order to add up, or if they divide the whole table into groups.
 * Otherwise they are kept, as possible totals.
 *
 * Totals stand below their groups or above them. The table is scanned in both directions, with and
 * without the unmarked rows, and the scan in which the most marked rows add up wins. */

#include "pd-totals.h"

#include <glib/gi18n.h>
#include <math.h>

/* A spreadsheet adds in floating point and shows 15 digits, so its totals are not exact. */
#define EXACT 1e-12

/* How far the sum of rounded parts may be from their total. */
#define NEAR 0.01

#define MAX_GROUPS_BACK 100

typedef enum {
  UNMARKED,
  NAMELESS,
  PERHAPS, /* "IT Total" */
  LABELLED,
} Mark;

typedef enum {
  NO_MATCH,
  HALF_MATCH, /* Only the gold adds up, or only the need. */
  NEAR_MATCH,
  EXACT_MATCH,
} Match;

typedef struct {
  double values[2]; /* NAN for a cell that is no number. */
  guint32 row;
  guint8 mark; /* A Mark. */
  guint8 places[2];
  guint8 follows_gap;
} Entry;

/* The sums of the mines before some point. */
typedef struct {
  double values[2];
  guint n;
} Sums;

typedef struct {
  guint8 *matches; /* A Match for each entry. */
  guint score;
  guint n_unmarked; /* Unmarked rows that are the sum of the several mines just before. */
  gboolean ends_with_total;
  gboolean has_kept_sum; /* It kept a row that adds up, because that row is unmarked. */
} Scan;

static Match
compare (double total, double sum, guint places, gboolean allows_rounding)
{
  double error = fabs (total - sum);

  if (isnan (total) || error <= fabs (sum) * EXACT)
    return EXACT_MATCH;
  if (allows_rounding && error <= MAX (fabs (sum) * NEAR, 0.5 * pow (10, -(double) places)))
    return NEAR_MATCH;
  return NO_MATCH;
}

static Match
match_group (const Entry *entry, const Sums *start, const Sums *end)
{
  Match matches[2];

  for (guint i = 0; i < 2; i++)
    matches[i] = compare (entry->values[i], end->values[i] - start->values[i], entry->places[i],
                          entry->mark != UNMARKED && end->n - start->n > 1);

  if (MIN (matches[0], matches[1]) == NO_MATCH)
    return entry->mark == NAMELESS && end->n - start->n > 1 && matches[0] != matches[1] ? HALF_MATCH
                                                                                        : NO_MATCH;
  return MIN (matches[0], matches[1]);
}

/* Tries the latest groups, and then the whole table. @n_mines is set to the size of the match. */
static Match
match_groups (const Entry *entry, const GArray *starts, const Sums *sums, guint *n_mines)
{
  Match best = NO_MATCH;

  for (guint back = 1; back <= starts->len && best != EXACT_MATCH; back++) {
    const Sums *start = &g_array_index (starts, Sums, starts->len - back);
    Match match = start->n < sums->n ? match_group (entry, start, sums) : NO_MATCH;

    if (match > best) {
      best = match;
      *n_mines = sums->n - start->n;
    }

    /* No need is negative, so the sums only grow from here. */
    if (sums->values[1] - start->values[1] > 2 * entry->values[1] + 1)
      break;
    if (back == MAX_GROUPS_BACK)
      back = MAX (back, starts->len - 1);
  }

  return best;
}

static Scan
scan (const GArray *entries, gboolean is_upward, gboolean takes_unmarked)
{
  Scan self = { g_malloc0 (entries->len) };
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (Sums));
  Sums sums = { 0 };
  gboolean starts_group = TRUE;

  for (guint step = 0; step < entries->len; step++) {
    guint i = is_upward ? entries->len - 1 - step : step;
    const Entry *entry = &g_array_index (entries, Entry, i);
    guint n_mines = 0;

    if (starts_group || (!is_upward && entry->follows_gap))
      g_array_append_val (starts, sums);

    gboolean is_blank = isnan (entry->values[0]) + isnan (entry->values[1]) > (entry->mark > 0);
    Match match = is_blank ? NO_MATCH : match_groups (entry, starts, &sums, &n_mines);

    /* Without a label, the total of one mine looks like a second mine of the same size. */
    gboolean is_marked = entry->mark >= PERHAPS || (entry->mark == NAMELESS && n_mines > 1);
    gboolean is_total = match >= NEAR_MATCH && (is_marked || takes_unmarked);

    self.matches[i] = is_total || n_mines > 1 ? match : NO_MATCH;
    self.has_kept_sum |= match >= NEAR_MATCH && !is_total;
    self.score += is_total && is_marked;
    self.n_unmarked += match == EXACT_MATCH && !is_marked && n_mines > 1 && !self.ends_with_total;
    self.ends_with_total = is_total || entry->mark == LABELLED;
    starts_group = self.ends_with_total || (is_upward && entry->follows_gap);

    for (guint k = 0; k < 2 && !self.ends_with_total; k++)
      sums.values[k] += isnan (entry->values[k]) ? 0 : entry->values[k];
    sums.n += !self.ends_with_total;
  }

  return self;
}

static void
read_value (const PdNumberFormat *format, PdCell cell, Entry *entry, guint i)
{
  char number[PD_MAX_NUMBER_BYTES];

  if (pd_cell_is_whole (cell) && !format->converts) {
    guint64 whole = 0;

    for (const char *p = cell.text; *p != '\0'; p++)
      whole = 10 * whole + (*p - '0');
    entry->values[i] = (double) whole;
    return;
  }

  entry->values[i] = NAN;
  if (!pd_number_format_read (format, cell.text, cell.is_machine_written, number, NULL))
    return;

  const char *point = strchr (number, '.');

  entry->values[i] = g_ascii_strtod (number, NULL);
  entry->places[i] = point != NULL ? MIN (strlen (point + 1), G_MAXUINT8) : 0;
}

static GArray *
list_entries (PdImportContext *context, const PdLayout *layout, const PdMapping *mapping,
              gboolean *has_names)
{
  const PdGrid *grid = layout->grid;
  GArray *entries = g_array_sized_new (FALSE, FALSE, sizeof (Entry), layout->end - layout->first);
  guint n_nameless = 0;

  for (guint row = layout->first; row < layout->end; row++) {
    PdRowKind kind = mapping->rows[row];
    Entry entry = { .row = row };

    if (kind > PD_ROW_TOTAL || !pd_import_context_can_continue (context, NULL))
      continue;

    if (kind != PD_ROW_MINE)
      entry.mark = kind == PD_ROW_TOTAL ? LABELLED : PERHAPS;
    else if (*pd_grid_get (grid, row, layout->name).text == '\0')
      entry.mark = NAMELESS;

    n_nameless += entry.mark == NAMELESS;
    entry.follows_gap =
        pd_grid_follows_gap (grid, row) || (row > 0 && mapping->rows[row - 1] > PD_ROW_TOTAL);
    read_value (&mapping->gold_format, pd_grid_get (grid, row, layout->gold), &entry, 0);
    read_value (&mapping->need_format, pd_grid_get (grid, row, layout->need), &entry, 1);

    /* Percentages do not add up. */
    if (mapping->gold_format.is_percent && entry.mark != UNMARKED)
      entry.values[0] = NAN;
    g_array_append_val (entries, entry);
  }

  /* Having no name marks a row only where most have one. */
  *has_names = 3 * n_nameless <= 2 * entries->len && n_nameless < entries->len;
  for (guint i = 0; i < entries->len && !*has_names; i++) {
    if (g_array_index (entries, Entry, i).mark == NAMELESS)
      g_array_index (entries, Entry, i).mark = UNMARKED;
  }

  return entries;
}

/* @is_taken says whether the winning scan left out the unmarked rows that add up. */
static PdRowKind
judge (const PdLayout *layout, const Entry *entry, Match match, gboolean is_taken)
{

  if (entry->mark == LABELLED)
    return match >= NEAR_MATCH || isnan (entry->values[0] + entry->values[1]) ? PD_ROW_TOTAL
                                                                              : PD_ROW_LIKELY_TOTAL;
  if (entry->mark == PERHAPS && match >= NEAR_MATCH)
    return PD_ROW_TOTAL;
  if (entry->mark == PERHAPS)
    return *pd_grid_get (layout->grid, entry->row, layout->name).text != '\0' ||
                   layout->name == PD_NONE
               ? PD_ROW_POSSIBLE_TOTAL
               : PD_ROW_LIKELY_TOTAL;
  if (match < NEAR_MATCH)
    return match == HALF_MATCH ? PD_ROW_POSSIBLE_TOTAL : PD_ROW_MINE;
  if (entry->mark == NAMELESS)
    return match == EXACT_MATCH ? PD_ROW_TOTAL : PD_ROW_LIKELY_TOTAL;
  return is_taken ? PD_ROW_LIKELY_TOTAL : PD_ROW_POSSIBLE_TOTAL;
}

/* Rows under a table's only total may be more of its summary, such as a target. */
static void
doubt_last_rows (PdImportContext *context, const GArray *entries, const PdMapping *mapping)
{
  const Entry *all = (const Entry *) entries->data;
  guint n_totals = 0, last = 0;

  for (guint e = 0; e < entries->len; e++) {
    if (!pd_row_kind_is_mine (mapping->rows[all[e].row])) {
      n_totals++;
      last = e;
    }
  }

  if (n_totals == 1 && last > 0 && last + 1 < entries->len)
    pd_import_context_add_doubt (context, _ ("What follows the total was read as more mines."));
}

void
pd_find_totals (PdImportContext *context, const PdLayout *layout, PdMapping *mapping)
{
  gboolean has_names;
  g_autoptr (GArray) entries = list_entries (context, layout, mapping, &has_names);
  Scan scans[4];
  guint best = 0, best_rank = 0;

  /* The odd scans take unmarked rows, and the last two run upward. */
  for (guint i = 0; i < G_N_ELEMENTS (scans); i++) {
    if (i % 2 && !scans[i - 1].has_kept_sum) {
      scans[i] = scans[i - 1];
      scans[i].matches = g_memdup2 (scans[i].matches, entries->len);
    } else {
      scans[i] = scan (entries, i >= 2, i % 2);
    }

    gboolean divides = i % 2 && scans[i].n_unmarked >= 2 && scans[i].ends_with_total;
    guint rank = 2 * scans[i].score + divides;

    if (rank > best_rank) {
      best = i;
      best_rank = rank;
    }
  }

  for (guint e = 0; e < entries->len; e++) {
    const Entry *entry = &g_array_index (entries, Entry, e);
    PdRowKind kind = judge (layout, entry, scans[best].matches[e], best % 2);

    /* A total that adds up with an unmarked row in it shows that row to be a mine. */
    if (entry->mark == UNMARKED && best % 2 == 0 && scans[best].score > scans[best + 1].score)
      kind = PD_ROW_MINE;

    /* Any other scan that is as good raises a doubt about the sums of several mines. */
    for (guint i = 0; i < G_N_ELEMENTS (scans) && kind == PD_ROW_MINE && best_rank == 0; i++) {
      if (scans[i].matches[e] == EXACT_MATCH && scans[i].n_unmarked > 0 &&
          (i % 2 == 0 || has_names))
        kind = PD_ROW_POSSIBLE_TOTAL;
    }

    /* A lone row with no name, in the middle of the table, may be a sum by chance. */
    if (entry->mark == NAMELESS && kind > PD_ROW_POSSIBLE_TOTAL && best == 0 &&
        scans[best].score == 1 && e + 1 < entries->len && entry[1].mark == UNMARKED &&
        !entry[1].follows_gap)
      kind = PD_ROW_POSSIBLE_TOTAL;

    mapping->rows[entry->row] = kind;
  }

  doubt_last_rows (context, entries, mapping);

  for (guint i = 0; i < G_N_ELEMENTS (scans); i++)
    g_free (scans[i].matches);
}
