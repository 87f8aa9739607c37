/* Setting up a portfolio from decimal text. The gold and each limit are scaled by the power of ten
 * that clears their decimal places, so nothing is rounded. */

#include "pd-portfolio.h"

#include "mines/problem/pd-mines.h"

#include <glib/gi18n-lib.h>

/* Says which mine an error of pd_amounts_parse() is about. */
static void
name_mine (GError **error)
{
  if (error != NULL)
    g_prefix_error (error, _ ("Mine %u: "), (guint) pd_error_get_position (*error) + 1);
}

/**
 * pd_portfolio_new:
 * @n_mines: how many mines there are: up to 10,000, or 1,000,000 with one plain limit
 * @gold: (array length=n_mines) (nullable): the gold in one copy of each mine, as a decimal such as
 *   "-12.5", or %NULL for 1 each
 * @goal: which plan is best
 * @error: return location for an error, whose position is the mine at fault
 *
 * Makes a problem in which each mine may be taken once, and nothing is limited yet. Add the limits,
 * prerequisites, copies and musts next. Do not change it once it has been solved or shared.
 *
 * Returns: (transfer full) (nullable): the problem
 */
PdPortfolio *
pd_portfolio_new (gsize n_mines, const char *const *gold, PdGoal goal, GError **error)
{
  g_return_val_if_fail (goal <= PD_GOAL_LEAST, NULL);

  g_autoptr (PdPortfolio) self = g_atomic_rc_box_new0 (PdPortfolio);

  if (n_mines > PD_MAX_MINES) {
    g_set_error_literal (error, PD_ERROR, PD_ERROR_TOO_LARGE,
                         _ ("There are more than 1,000,000 mines, which is the limit"));
    return NULL;
  }

  self->gold = pd_amounts_parse (gold, n_mines, &self->places, error);
  if (self->gold == NULL) {
    name_mine (error);
    return NULL;
  }

  self->n = n_mines;
  self->goal = goal;
  self->musts = g_new0 (guint8, n_mines);
  self->copies = g_new (gint64, n_mines);
  for (gsize i = 0; i < n_mines; i++)
    self->copies[i] = 1;
  return g_steal_pointer (&self);
}

gboolean
pd_portfolio_check_size (const PdPortfolio *self, GError **error)
{
  if (self->n <= PD_MAX_PORTFOLIO_MINES)
    return TRUE;

  g_set_error_literal (error, PD_ERROR, PD_ERROR_TOO_LARGE,
                       _ ("There are more than 10,000 mines. That is allowed only with a single "
                          "limit of “at most”, and no other rules."));
  return FALSE;
}

/* Reads the amounts and the number together, so that they share their decimal places. */
static gboolean
read_limit (PdLimit *limit, gsize n, const char *const *amounts, const char *number, GError **error)
{
  g_autofree const char **texts = g_new0 (const char *, n + 1);
  g_autoptr (GError) failure = NULL;

  for (gsize i = 0; i < n; i++) {
    if (limit->groups[i] != PD_NO_GROUP)
      texts[i] = amounts != NULL ? amounts[i] : "1";
  }
  texts[n] = number;

  limit->amounts = pd_amounts_parse (texts, n + 1, &limit->places, &failure);
  if (limit->amounts != NULL) {
    limit->number = limit->amounts[n];
    return TRUE;
  }

  if (pd_error_get_position (failure) == (gssize) n) {
    g_set_error_literal (error, PD_ERROR, failure->code, failure->message);
  } else {
    name_mine (&failure);
    g_propagate_error (error, g_steal_pointer (&failure));
  }
  return FALSE;
}

/**
 * pd_portfolio_add_limit:
 * @self: a problem that is being set up
 * @amounts: (array) (nullable): what one copy of each mine adds to the sum, as a decimal, or %NULL
 *   to count copies. A %NULL among them is 0.
 * @groups: (array) (nullable): for each mine, its group counted from 0, or %PD_NO_GROUP if the
 *   limit ignores it. %NULL puts every mine in group 0.
 * @relation: how the sum must compare with @number
 * @number: a decimal
 * @error: return location for an error, whose position is the mine at fault, or -1
 *
 * Adds a limit that must hold in each group separately, from group 0 to the highest in @groups.
 * Limits are counted from 0 in the order they are added, and there may be 200.
 *
 * Returns: whether the limit was added
 */
gboolean
pd_portfolio_add_limit (PdPortfolio *self, const char *const *amounts, const int *groups,
                        PdLimitRelation relation, const char *number, GError **error)
{
  g_return_val_if_fail (self != NULL && relation <= PD_LIMIT_EXACTLY && number != NULL, FALSE);

  PdLimit limit = { .n_groups = 1, .relation = relation };

  for (gsize i = 0; groups != NULL && i < self->n; i++) {
    g_return_val_if_fail (groups[i] >= PD_NO_GROUP && groups[i] < PD_MAX_MINES, FALSE);
    limit.n_groups = MAX (limit.n_groups, (guint) (groups[i] + 1));
  }

  if (self->n_limits == PD_MAX_LIMITS) {
    g_set_error_literal (error, PD_ERROR, PD_ERROR_TOO_LARGE,
                         _ ("There are more than 200 limits, which is the most allowed"));
    return FALSE;
  }
  if (self->n_limits > 0 && !pd_portfolio_check_size (self, error))
    return FALSE;

  limit.groups =
      groups != NULL ? g_memdup2 (groups, self->n * sizeof *groups) : g_new0 (int, self->n);
  if (!read_limit (&limit, self->n, amounts, number, error)) {
    g_free (limit.groups);
    return FALSE;
  }

  self->limits = g_renew (PdLimit, self->limits, self->n_limits + 1);
  self->limits[self->n_limits++] = limit;
  return TRUE;
}

/**
 * pd_portfolio_add_prerequisite:
 * @self: a problem that is being set up
 * @mine: a mine, counted from 0 in the order given
 * @required: the mine of which at least one copy must be taken if @mine is
 */
void
pd_portfolio_add_prerequisite (PdPortfolio *self, gsize mine, gsize required)
{
  g_return_if_fail (self != NULL && mine < self->n && required < self->n);

  gsize n = self->n_prerequisites++;

  /* The array doubles whenever its length reaches a power of two. */
  if ((n & (n - 1)) == 0)
    self->prerequisites = g_renew (PdPrerequisite, self->prerequisites, MAX (2 * n, 1));
  self->prerequisites[n] = (PdPrerequisite){ mine, required };
}

/**
 * pd_portfolio_set_copies:
 * @self: a problem that is being set up
 * @mine: a mine, counted from 0 in the order given
 * @copies: how many times it may be taken, from 0, or %PD_ANY_COPIES
 */
void
pd_portfolio_set_copies (PdPortfolio *self, gsize mine, gint64 copies)
{
  g_return_if_fail (self != NULL && mine < self->n && copies >= 0);

  self->copies[mine] = copies;
}

/**
 * pd_portfolio_set_must:
 * @self: a problem that is being set up
 * @mine: a mine, counted from 0 in the order given
 * @must: whether every plan must take it, or leave it
 */
void
pd_portfolio_set_must (PdPortfolio *self, gsize mine, PdMust must)
{
  g_return_if_fail (self != NULL && mine < self->n && must <= PD_MUST_LEAVE);

  self->musts[mine] = must;
}

/**
 * pd_portfolio_ref:
 * @self: a problem
 *
 * Returns: (transfer full): @self
 */
PdPortfolio *
pd_portfolio_ref (PdPortfolio *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
portfolio_clear (gpointer data)
{
  PdPortfolio *self = data;

  for (guint i = 0; i < self->n_limits; i++) {
    g_free (self->limits[i].amounts);
    g_free (self->limits[i].groups);
  }
  g_free (self->limits);
  g_free (self->prerequisites);
  g_free (self->gold);
  g_free (self->copies);
  g_free (self->musts);
}

/**
 * pd_portfolio_unref:
 * @self: (transfer full): a problem
 */
void
pd_portfolio_unref (PdPortfolio *self)
{
  g_atomic_rc_box_release_full (self, portfolio_clear);
}
