/* Finds the recurrence of a problem. It has one if it has no prerequisites, and its limits are one
 * or two sums of amounts that are not negative, and perhaps "one from each group". */

#include "pd-recurrence.h"

#include <glib/gi18n-lib.h>

#define MAX_LIMIT_FOR_STEP_OF_1 1000

/* Up to this many copies are all split into bundles. Of more, only those that fit are. */
#define MAX_COPIES_BUNDLED_WHOLE 1000

static gboolean
fail (GError **error, PdError code, const char *message)
{
  g_set_error_literal (error, PD_ERROR, (int) code, message);
  return FALSE;
}

static gboolean
fail_too_long (GError **error)
{
  return fail (
      error, PD_ERROR_TOO_LARGE,
      _ ("The numbers have too many digits for a table, which holds about 18. The answer does not need it."));
}

static gboolean
fits (PdAmount amount)
{
  return ABS (amount) < G_MAXINT64;
}

PdRecurrence *
pd_recurrence_ref (PdRecurrence *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
recurrence_clear (gpointer data)
{
  PdRecurrence *self = data;

  g_clear_pointer (&self->plain, pd_musts_unref);
  g_free (self->items);
  g_free (self->rows);
}

void
pd_recurrence_unref (PdRecurrence *self)
{
  g_atomic_rc_box_release_full (self, recurrence_clear);
}

/* A small table has a column for every whole number, as in a textbook. */
static PdAmount
choose_step (PdAmount number, int places, PdAmount unit)
{
  return places == 0 && number <= MAX_LIMIT_FOR_STEP_OF_1 ? 1 : unit;
}

PdRecurrence *
pd_recurrence_new_plain (PdMusts *musts)
{
  PdRecurrence *self = g_atomic_rc_box_new0 (PdRecurrence);
  const PdMines *mines = musts->open;
  gint64 step = (gint64) choose_step (mines->crew, mines->needs.places, mines->unit);

  *self = (PdRecurrence){
    .n_dimensions = 1,
    .dimensions = { { 0, PD_LIMIT_AT_MOST, mines->crew / step, step, mines->needs.places,
                      mines->crew % step } },
    .places = mines->gold.places,
    .n_rows = mines->n,
    .n_items = mines->n,
    .group_limit = -1,
    .musts_gold = musts->gold,
    .musts_need = { musts->workers },
    .has_single = TRUE,
    .plain = pd_musts_ref (musts),
  };
  return self;
}

/* Notes the kinds of row, and checks that no cell can overflow. Takes @self. */
static PdRecurrence *
finish (PdRecurrence *self, GError **error)
{
  PdAmount most = 0;

  for (gsize i = 0; i < self->n_rows; i++) {
    const PdRecurrenceRow *row = &self->rows[i];
    gint64 copies = self->items[row->first_item].copies;

    self->has_groups |= row->group != PD_NO_GROUP;
    self->has_required_groups |= !row->may_skip;
    self->has_single |= row->group == PD_NO_GROUP && copies == 1;
    self->has_bounded |= copies > 1 && copies != PD_ANY_COPIES;
    self->has_unbounded |= copies == PD_ANY_COPIES;
  }

  for (gsize i = 0; i < self->n_items && fits (most); i++)
    most += (PdAmount) ABS (self->items[i].gold) *
            pd_recurrence_count_most_copies (self, &self->items[i]);

  if (fits (most))
    return self;

  fail_too_long (error);
  pd_recurrence_unref (self);
  return NULL;
}

/* From a portfolio */

/* Whether @limit is "at most one" or "exactly one" of each group. */
static gboolean
is_one_of_each (const PdLimit *limit, gsize n)
{
  for (gsize i = 0; i < n; i++) {
    if (limit->groups[i] != PD_NO_GROUP && limit->amounts[i] != limit->number)
      return FALSE;
  }
  return limit->number == 1 && limit->places == 0 && limit->relation != PD_LIMIT_AT_LEAST;
}

static gboolean
is_on_no_mine (const PdLimit *limit, gsize n)
{
  for (gsize i = 0; i < n; i++) {
    if (limit->groups[i] != PD_NO_GROUP)
      return FALSE;
  }
  return n > 0;
}

/* A limit with a single group can also be a dimension, so one with several comes first. */
static int
find_group_limit (const PdPortfolio *portfolio)
{
  int found = -1;

  for (guint i = 0; portfolio->n_limits > 1 && i < portfolio->n_limits; i++) {
    const PdLimit *limit = &portfolio->limits[i];

    if ((limit->n_groups > 1 || (found < 0 && i > 0)) && is_one_of_each (limit, portfolio->n))
      found = (int) i;
  }
  return found;
}

static gboolean
sort_limits (PdRecurrence *self, const PdPortfolio *portfolio, GError **error)
{
  g_return_val_if_fail (portfolio->n_limits > 0, FALSE);

  if (portfolio->n_prerequisites > 0)
    return fail (error, PD_ERROR_INVALID, _ ("A problem with prerequisites has no table"));

  self->group_limit = find_group_limit (portfolio);
  for (guint i = 0; i < portfolio->n_limits; i++) {
    const PdLimit *limit = &portfolio->limits[i];

    /* A limit that counts no mine needs no dimension, but a table must have one. */
    gboolean is_last_chance = self->n_dimensions == 0 && (i == 0 || i + 1 == portfolio->n_limits);

    if ((int) i == self->group_limit || (!is_last_chance && is_on_no_mine (limit, portfolio->n)))
      continue;
    if (self->n_dimensions == PD_MAX_DIMENSIONS)
      return fail (error, PD_ERROR_INVALID, _ ("A table has room for only two limits"));
    if (limit->n_groups > 1)
      return fail (
          error, PD_ERROR_INVALID,
          _ ("A table allows one from each group, beside a limit on all, but no other limit per group"));

    for (gsize mine = 0; mine < portfolio->n; mine++) {
      if (limit->amounts[mine] < 0)
        return fail (error, PD_ERROR_INVALID,
                     _ ("A limit that adds up negative amounts has no table"));
    }
    self->dimensions[self->n_dimensions++] =
        (PdDimension){ i, limit->relation, .places = limit->places };
  }

  return TRUE;
}

static gboolean
fail_no_plan (GError **error)
{
  return fail (error, PD_ERROR_INVALID, _ ("No plan obeys the limits"));
}

static gboolean
measure_dimension (PdRecurrence *self, const PdPortfolio *portfolio, guint d, GError **error)
{
  PdDimension *dimension = &self->dimensions[d];
  const PdLimit *limit = &portfolio->limits[dimension->limit];
  gboolean is_least = limit->relation == PD_LIMIT_AT_LEAST;
  PdAmount musts = 0;

  for (gsize i = 0; i < portfolio->n; i++) {
    if (!fits (limit->amounts[i]))
      return fail_too_long (error);
    musts += portfolio->musts[i] == PD_MUST_DIG ? limit->amounts[i] : 0;
  }

  PdAmount number = is_least ? MAX (limit->number - musts, 0) : limit->number - musts;
  PdAmount step = choose_step (number, limit->places, pd_limit_get_unit (limit, portfolio->n));

  if (number < 0 || (limit->relation == PD_LIMIT_EXACTLY && number % step != 0))
    return fail_no_plan (error);
  if (!fits (number + step) || !fits (musts))
    return fail_too_long (error);

  dimension->step = (gint64) step;
  dimension->last = (gint64) (is_least ? pd_amount_ceil (number, step) : number / step);
  dimension->remainder = (gint64) (number - dimension->last * step);
  self->musts_need[d] = (gint64) musts;
  return TRUE;
}

static gboolean
add_up_musts (PdRecurrence *self, const PdPortfolio *portfolio, GError **error)
{
  PdAmount gold = 0;

  for (gsize i = 0; self->combine != PD_COMBINE_SUM && i < portfolio->n; i++) {
    gold += portfolio->musts[i] == PD_MUST_DIG ? portfolio->gold[i] : 0;
    if (!fits (portfolio->gold[i]) || !fits (gold))
      return fail_too_long (error);
  }

  self->musts_gold = (gint64) gold;
  return TRUE;
}

/* Adds @mine to the last row, unless no copy of it is left to decide on. */
static void
add_item (PdRecurrence *self, const PdPortfolio *portfolio, gsize mine)
{
  PdRecurrenceRow *row = &self->rows[self->n_rows];
  PdRowItem item = { mine, .copies = portfolio->copies[mine], .bundle = 1 };

  if (portfolio->musts[mine] == PD_MUST_DIG && item.copies != PD_ANY_COPIES)
    item.copies--;
  if (portfolio->musts[mine] == PD_MUST_LEAVE || item.copies <= 0)
    return;

  if (row->group != PD_NO_GROUP)
    item.copies = 1;
  if (self->combine != PD_COMBINE_SUM)
    item.gold = (gint64) portfolio->gold[mine];
  for (guint d = 0; d < self->n_dimensions; d++)
    item.need[d] = (gint64) (portfolio->limits[self->dimensions[d].limit].amounts[mine] /
                             self->dimensions[d].step);

  self->items[self->n_items++] = item;
  row->n_items++;
}

/* A group's row stands where its first member does. A group that has a must has no row. */
static void
add_rows (PdRecurrence *self, const PdPortfolio *portfolio)
{
  const PdLimit *limit = self->group_limit >= 0 ? &portfolio->limits[self->group_limit] : NULL;
  guint n_groups = limit != NULL ? limit->n_groups : 1;
  g_autofree guint8 *has_must = g_new0 (guint8, n_groups);

  /* Each group's members are a linked list of indices plus 1. */
  g_autofree gsize *first = g_new0 (gsize, n_groups);
  g_autofree gsize *next = g_new0 (gsize, portfolio->n + 1);

  for (gsize i = portfolio->n; limit != NULL && i-- > 0;) {
    int group = limit->groups[i];

    if (group != PD_NO_GROUP) {
      has_must[group] |= portfolio->musts[i] == PD_MUST_DIG;
      next[i] = first[group];
      first[group] = i + 1;
    }
  }

  self->items = g_new0 (PdRowItem, portfolio->n + 1);
  self->rows = g_new0 (PdRecurrenceRow, portfolio->n + 1);
  for (gsize i = 0; i < portfolio->n; i++) {
    int group = limit != NULL ? limit->groups[i] : PD_NO_GROUP;
    PdRecurrenceRow *row = &self->rows[self->n_rows];

    if (group != PD_NO_GROUP && (has_must[group] || first[group] != i + 1))
      continue;

    *row = (PdRecurrenceRow){ self->n_items, 0, group,
                              group == PD_NO_GROUP || limit->relation == PD_LIMIT_AT_MOST };
    for (gsize member = i + 1; member > 0; member = next[member - 1])
      add_item (self, portfolio, member - 1);
    self->n_rows += row->n_items > 0;
  }
}

PdRecurrence *
pd_recurrence_new (const PdPortfolio *portfolio, gboolean count_plans, GError **error)
{
  g_autoptr (PdRecurrence) self = g_atomic_rc_box_new0 (PdRecurrence);

  self->combine = count_plans                       ? PD_COMBINE_SUM
                  : portfolio->goal == PD_GOAL_MOST ? PD_COMBINE_MAX
                                                    : PD_COMBINE_MIN;
  self->places = count_plans ? 0 : portfolio->places;
  if (!sort_limits (self, portfolio, error) || !add_up_musts (self, portfolio, error))
    return NULL;

  for (guint d = 0; d < self->n_dimensions; d++) {
    if (!measure_dimension (self, portfolio, d, error))
      return NULL;
  }

  add_rows (self, portfolio);
  return finish (g_steal_pointer (&self), error);
}

/* From another recurrence */

/* Returns: a recurrence with the dimensions of @other, and room for @n items and rows */
static PdRecurrence *
new_like (const PdRecurrence *other, gsize n)
{
  PdRecurrence *self = g_atomic_rc_box_new (PdRecurrence);

  *self = *other;
  self->has_single = self->has_bounded = self->has_unbounded = self->has_groups = FALSE;
  self->n_rows = self->n_items = 0;
  self->plain = NULL;
  self->items = g_new0 (PdRowItem, n + 1);
  self->rows = g_new0 (PdRecurrenceRow, n + 1);
  return self;
}

static void
copy_row (PdRecurrence *self, const PdRecurrence *other, PdRecurrenceRow row)
{
  self->rows[self->n_rows] = row;
  self->rows[self->n_rows++].first_item = self->n_items;
  for (gsize i = 0; i < row.n_items; i++)
    self->items[self->n_items++] = pd_recurrence_get_item (other, row.first_item + i);
}

static gboolean
multiply_item (const PdRecurrence *self, PdRowItem *item, gint64 n)
{
  if (!fits ((PdAmount) item->gold * n))
    return FALSE;

  for (guint d = 0; d < self->n_dimensions; d++) {
    if (!fits ((PdAmount) (item->need[d] * self->dimensions[d].step) * n))
      return FALSE;
    item->need[d] *= n;
  }

  item->gold *= n;
  item->copies = 1;
  item->bundle = n;
  return TRUE;
}

/* Returns: how many copies of @item go into bundles; 1 if it stays as it is */
static gint64
count_bundled (const PdRecurrence *self, PdRowItem item)
{
  if (item.copies == PD_ANY_COPIES)
    return 1;
  return item.copies <= MAX_COPIES_BUNDLED_WHOLE
             ? item.copies
             : MAX (pd_recurrence_count_most_copies (self, &item), 2);
}

PdRecurrence *
pd_recurrence_new_bundled (const PdRecurrence *self, GError **error)
{
  gsize n = 0;

  g_return_val_if_fail (self->combine != PD_COMBINE_SUM, NULL);

  for (gsize i = 0; i < self->n_items; i++)
    n += g_bit_storage (count_bundled (self, pd_recurrence_get_item (self, i)));

  g_autoptr (PdRecurrence) bundled = new_like (self, n);

  for (gsize i = 1; i <= self->n_rows; i++) {
    PdRecurrenceRow row = pd_recurrence_get_row (self, i);
    gint64 copies = count_bundled (self, pd_recurrence_get_row_item (self, i));

    bundled->has_bundles |= copies > 1;
    for (gint64 done = 0; done < copies; done += MIN (done + 1, copies - done)) {
      copy_row (bundled, self, row);
      if (copies > 1 && !multiply_item (self, &bundled->items[bundled->n_items - 1],
                                        MIN (done + 1, copies - done))) {
        fail_too_long (error);
        return NULL;
      }
    }
  }

  return finish (g_steal_pointer (&bundled), error);
}

PdRecurrence *
pd_recurrence_new_with_copies (const PdRecurrence *self, gint64 copies, GError **error)
{
  g_return_val_if_fail (!self->has_groups, NULL);

  PdRecurrence *other = new_like (self, self->n_items);

  for (gsize i = 0; i < self->n_rows; i++) {
    PdRowItem *item = &other->items[i];

    copy_row (other, self, pd_recurrence_get_row (self, i + 1));
    item->copies = item->need[0] > 0 || item->need[1] > 0 ? copies : 1;
  }

  return finish (other, error);
}
