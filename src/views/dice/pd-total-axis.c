#include "pd-total-axis.h"

#include "pd-answer.h"
#include "pd-gcd.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>
#include <math.h>

/* With more totals than this, a tail with this much of the chance is trimmed from each end. */
#define MAX_UNTRIMMED 40
#define TAIL 0.0002

/* Spacing stays even up to this many items, or up to this many for each possible total. */
#define ALWAYS_EVEN 120
#define MAX_ITEMS_PER_TOTAL 20

#define MAX_EXACT_PLACE 1e9
#define MAX_TICKS 32

static guint64
measure (gint64 from, gint64 to)
{
  return (guint64) MAX (from, to) - (guint64) MIN (from, to);
}

static GArray *
list_possible (PdPrefixSums *const *sums, guint n_sums, PdRange shown)
{
  GArray *totals = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint i = 0; i < n_sums; i++) {
    PdIndices found = pd_prefix_sums_find (sums[i], shown);

    g_array_append_vals (totals, sums[i]->odds->totals + found.first, found.end - found.first);
  }

  pd_totals_sort_distinct (totals);
  return totals;
}

static PdRange
find_central_range (PdPrefixSums *const *sums, guint n_sums, double tail)
{
  PdRange bulk = { G_MAXINT64, G_MININT64 };

  for (guint i = 0; i < n_sums; i++) {
    bulk.low = MIN (bulk.low, pd_prefix_sums_find_quantile (sums[i], tail));
    bulk.high = MAX (bulk.high, pd_prefix_sums_find_quantile (sums[i], 1 - tail));
  }

  return bulk;
}

PdTotalAxis
pd_total_axis_make (PdPrefixSums *const *sums, guint n_sums, gboolean trim)
{
  PdRange all = find_central_range (sums, n_sums, 0);
  PdTotalAxis self = { .shown = all, .pitch = 1 };
  guint64 possible = 0;

  for (guint i = 0; i < n_sums; i++) {
    const PdOdds *odds = sums[i]->odds;

    self.step = pd_gcd (self.step, measure (all.low, odds->totals[0]));
    self.step = pd_gcd (self.step, pd_odds_find_step (odds));
    possible += odds->n;
  }

  self.step = MAX (self.step, 1);
  if (trim && measure (all.low, all.high) / self.step >= MAX_UNTRIMMED)
    self.shown = find_central_range (sums, n_sums, TAIL);

  self.is_trimmed = self.shown.low > all.low || self.shown.high < all.high;
  for (guint i = 0; self.is_trimmed && i < n_sums; i++) {
    double below = pd_prefix_sums_chance (sums[i], pd_range_below (self.shown.low));
    double above = pd_prefix_sums_chance (sums[i], pd_range_above (self.shown.high));

    self.trimmed_chance = MAX (self.trimmed_chance, below + above);
  }

  guint64 steps = measure (self.shown.low, self.shown.high) / self.step;

  if (steps > MAX (ALWAYS_EVEN, MAX_ITEMS_PER_TOTAL * possible)) {
    self.listed = list_possible (sums, n_sums, self.shown);
  } else if (self.shown.low > -MAX_EXACT_PLACE && self.shown.high < MAX_EXACT_PLACE) {
    self.origin = self.shown.low;
    self.pitch = self.step;
  }

  self.n = self.listed != NULL ? self.listed->len : (gint64) steps + 1;
  return self;
}

void
pd_total_axis_clear (PdTotalAxis *self)
{
  g_clear_pointer (&self->listed, g_array_unref);
}

gint64
pd_total_axis_get (const PdTotalAxis *self, gint64 item)
{
  if (self->listed != NULL)
    return g_array_index (self->listed, gint64, item);
  return (gint64) ((guint64) self->shown.low + item * self->step);
}

gint64
pd_total_axis_search (const PdTotalAxis *self, gint64 total)
{
  PdRange items = { 0, self->n };

  if (total <= self->shown.low || total > self->shown.high)
    return total > self->shown.high ? self->n : 0;
  if (self->listed == NULL)
    return (gint64) ((measure (self->shown.low, total) - 1) / self->step) + 1;

  while (items.low < items.high) {
    gint64 middle = (items.low + items.high) / 2;

    if (pd_total_axis_get (self, middle) >= total)
      items.high = middle;
    else
      items.low = middle + 1;
  }

  return items.low;
}

PdRange
pd_total_axis_find (const PdTotalAxis *self, PdRange totals)
{
  gint64 end = totals.high < G_MAXINT64 ? pd_total_axis_search (self, totals.high + 1) : self->n;

  return (PdRange){ pd_total_axis_search (self, totals.low), end - 1 };
}

static char *
write_title (const PdTotalAxis *self, const char *title)
{
  char *line = g_strdup (title);

  if (self->listed != NULL)
    pd_summary_add (&line, g_strdup (_ ("only possible totals, not to scale")));

  if (self->is_trimmed) {
    /* Rounded up, so that it stays a bound. */
    g_autofree char *most = pd_format_percent (MAX (ceil (self->trimmed_chance * 1e4), 1) / 1e4, 2);

    pd_summary_add (&line, g_strdup_printf (_ ("those further out have at most %s in all"), most));
  }

  return line;
}

void
pd_total_axis_apply (const PdTotalAxis *self, PdPanel *panel, const char *title)
{
  g_autofree char *first = pd_format_integer (self->shown.low);
  g_autofree char *last = pd_format_integer (self->shown.high);
  double width = MAX (pd_text_estimate_width (first, PD_PANEL_TEXT_SIZE),
                      pd_text_estimate_width (last, PD_PANEL_TEXT_SIZE));
  gint64 stride = (gint64) MAX (
      1, pd_axis_round_step (self->n, MIN (panel->frame.width / (width + 18), MAX_TICKS)));

  /* Ticks fall on round totals, where the steps allow it. */
  gint64 behind =
      self->listed != NULL ? 0 : (gint64) ((__int128) self->shown.low / self->step % stride);

  panel->x.start = pd_total_axis_place (self, -0.5);
  panel->x.end = pd_total_axis_place (self, self->n - 0.5);
  panel->x.title = write_title (self, title);

  for (gint64 item = (stride - behind) % stride; item < self->n; item += stride) {
    double place = pd_total_axis_place (self, item);

    if (pd_panel_x (panel, place) + width / 2 <= panel->frame.x + panel->frame.width + 20)
      pd_axis_add_tick (&panel->x, place, pd_format_integer (pd_total_axis_get (self, item)));
  }
}
