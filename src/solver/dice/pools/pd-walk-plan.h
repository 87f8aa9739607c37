/* What the walk over the faces needs before it starts: where each part of a state is, and the order
 * of the faces.
 *
 * A state is a row of numbers. It starts with the dice that are left of each kind of each throw.
 * Then come the dice to skip and to take, for each throw that drops some, and then the state of
 * each question. */

#pragma once

#include "pd-query.h"

#define PD_SECONDS_PER_NUMBER 5e-9 /* To copy, hash and compare one number of a state. */

typedef struct {
  const PdQuery *query;
  const PdQuestionRules *rules;
  gsize at; /* Where its state starts. */
} PdAsker;

/* A question that sees the dice of a throw. */
typedef struct {
  const PdAsker *asker;
  guint side;
} PdWatcher;

typedef struct {
  const PdThrow *throw;
  gsize left_at;
  gsize ranks_at;
  GArray *watchers;    /* Of PdWatcher. */
  gboolean is_ordered; /* Its faces must come in order. */
  gboolean ends_early; /* Once enough of its dice are seen, the rest make no difference. */
} PdWalkedThrow;

/* One face of one kind of die, or several that no question tells apart. */
typedef struct {
  const PdWalkedThrow *walked;
  gsize left_at;
  gint64 face;
  mpz_t weight;
  mpz_t later;        /* The weight of this kind's later steps. */
  gboolean ends_face; /* It is the last step for this face. */
  gboolean gap;       /* The next face is not its neighbour. */
  double cost_to_end; /* About how many times its own time this and all later steps take. */
} PdStep;

typedef struct {
  PdAsker *askers;
  guint n_askers;
  GArray *throws; /* Of PdWalkedThrow. */
  GArray *steps;  /* Of PdStep. */
  gboolean ascending;
  gsize n_kinds;
  gsize width;               /* Of a state. */
  double bits;               /* The length of the largest count. */
  double seconds_per_choice; /* To try one number of dice from one state. */
} PdWalkPlan;

/* Returns: (nullable): NULL with the limiter's error set, if the plan is too large */
PdWalkPlan *pd_walk_plan_new (PdLimiter *limiter, PdQuery *const *queries, guint n);
void pd_walk_plan_free (PdWalkPlan *self);

const PdWalkedThrow *pd_walk_plan_find (const PdWalkPlan *self, const PdThrow *throw);

/* Whether @n states and their ways fit in memory. */
gboolean pd_walk_plan_check_memory (const PdWalkPlan *self, PdLimiter *limiter, double n);

/* Fills in the rest of a first @state, which has the number of dice of each kind. */
void pd_walk_plan_start (const PdWalkPlan *self, gint64 *state);

/* Returns: the dice of all the throw's kinds that are left in @state */
gint64 pd_walked_throw_count_left (const PdWalkedThrow *self, const gint64 *state);

/* Returns: the score of @face for a question that adds scores, and otherwise 0 */
gint64 pd_watcher_score (const PdWatcher *self, const PdThrow *throw, gint64 face);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdWalkPlan, pd_walk_plan_free)
