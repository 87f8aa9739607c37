/* The values of a running program: numbers, sequences and dice.
 *
 * Functions borrow the values that they are given, and return one that the caller must clear.
 * After a failure it is PD_NOTHING, and the limiter's error is set. */

#pragma once

#include "dice/anydice/compile/pd-bytecode.h"
#include "dice/evaluate/pd-distribution.h"

#define PD_SEQUENCE_MAX_LENGTH 1000000
#define PD_MAX_POOLS_KEPT 3 /* As in [highest 2 of A and B and C]. */

/* A step is about one instruction of the machine. */
#define PD_SECONDS_PER_STEP 4e-9
#define PD_STEPS_BETWEEN_CHECKS 20000

typedef struct _PdRollView PdRollView;

/* What every operation needs of a running program. */
typedef struct {
  PdLimiter limiter;
  guint64 steps; /* Those that the limiter has not been told of yet. */
  gboolean lowest_first;
  gint64 explode_depth;
  GHashTable *plain_dice; /* Small pools such as 3d6, which are made only once. */
} PdRuntime;

/* It changes only while it has one reference. */
typedef struct {
  guint refs;
  PdLimiter *limiter;
  gsize n;
  gsize capacity;
  gint64 *elements;
  PdRollView *view; /* Set if it is one roll that stands for many. See pd-rolls.h. */
} PdSequence;

/* A pool of identical dice. The empty die has a `count` of 0 and no faces. */
typedef struct {
  guint refs;
  gint64 count;
  PdDistribution *die;
  PdDistribution *total; /* NULL until it is needed. */
} PdDicePool;

typedef enum {
  PD_DATUM_NOTHING,
  PD_DATUM_NUMBER,
  PD_DATUM_SEQUENCE,
  PD_DATUM_DICE,
} PdDatumKind;

typedef struct {
  PdDatumKind kind;
  union {
    gint64 number;
    PdSequence *sequence;
    PdDicePool *dice;
  };
} PdDatum;

#define PD_NOTHING ((PdDatum){ PD_DATUM_NOTHING })
#define PD_NUMBER(value) ((PdDatum){ PD_DATUM_NUMBER, .number = (value) })

void pd_runtime_init (PdRuntime *self, PdSolveMonitor *monitor, GError **error);
void pd_runtime_clear (PdRuntime *self);

/* Sets the error to a PD_ERROR. The machine adds its place. Returns: FALSE */
gboolean pd_runtime_fail (PdRuntime *self, PdError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean pd_runtime_fail_overflow (PdRuntime *self);

/* Whether the limits allow @seconds more, or @bytes more. */
gboolean pd_runtime_check_time (PdRuntime *self, double seconds);
gboolean pd_runtime_check_memory (PdRuntime *self, double bytes);

/* Passes `steps` on to the limiter, and asks whether to continue. The second does so only when
 * there are many. */
gboolean pd_runtime_poll (PdRuntime *self);

static inline gboolean
pd_runtime_tick (PdRuntime *self)
{
  return self->steps < PD_STEPS_BETWEEN_CHECKS || pd_runtime_poll (self);
}

static inline double
pd_runtime_get_seconds (const PdRuntime *self)
{
  return self->limiter.seconds + (double) self->steps * PD_SECONDS_PER_STEP;
}

static inline PdDatum
pd_datum_ref (PdDatum self)
{
  if (self.kind == PD_DATUM_SEQUENCE)
    self.sequence->refs++;
  else if (self.kind == PD_DATUM_DICE)
    self.dice->refs++;
  return self;
}

void pd_sequence_free (PdSequence *self);
void pd_dice_free (PdDicePool *self);

static inline void
pd_datum_clear (PdDatum *self)
{
  if (self->kind == PD_DATUM_SEQUENCE && --self->sequence->refs == 0)
    pd_sequence_free (self->sequence);
  else if (self->kind == PD_DATUM_DICE && --self->dice->refs == 0)
    pd_dice_free (self->dice);
  self->kind = PD_DATUM_NOTHING;
}

static inline gboolean
pd_datum_is_empty_die (PdDatum self)
{
  return self.kind == PD_DATUM_DICE && self.dice->count == 0;
}

/* Sequences */

PdDatum pd_sequence_new (PdRuntime *runtime);

/* A copy of all of @other, which may be changed. */
PdDatum pd_sequence_copy (PdRuntime *runtime, const PdSequence *other);

/* Makes room for @more elements. */
gboolean pd_sequence_reserve (PdRuntime *runtime, PdSequence *self, double more);

/* Adds the elements of @part, or the range from @part to @last unless that is PD_NOTHING, as many
 * times as @count says. */
gboolean pd_sequence_append (PdRuntime *runtime, PdSequence *self, PdDatum part, PdDatum last,
                             PdDatum count);

/* How many elements have @relation to @number. */
gint64 pd_sequence_count (PdRuntime *runtime, const PdSequence *self, PdRelation relation,
                          gint64 number);

/* The sum of a number or a sequence. */
gboolean pd_datum_sum (PdRuntime *runtime, PdDatum self, gint64 *sum);

/* Dice */

/* Takes @die, which is NULL after a failure. */
PdDatum pd_dice_new (PdRuntime *runtime, gint64 count, PdDistribution *die);
PdDatum pd_dice_new_empty (PdRuntime *runtime);
PdDatum pd_dice_new_constant (PdRuntime *runtime, gint64 face);

/* The operators "dX" and "NdX". */
PdDatum pd_dice_from_faces (PdRuntime *runtime, PdDatum faces);
PdDatum pd_dice_repeat (PdRuntime *runtime, PdDatum count, PdDatum faces);

/* Returns: (transfer full) (nullable): the totals of @self. A number or a sequence has only one. */
PdDistribution *pd_datum_to_totals (PdRuntime *runtime, PdDatum self);

/* The sum of the dice ranked from @from up to but not including @to, counting from 0 for the
 * highest, when the @n @pools are rolled together. None of them may be empty. */
PdDatum pd_dice_keep (PdRuntime *runtime, PdDicePool *const *pools, guint n, gint64 from,
                      gint64 to);

/* The sum of the dice at the @n @positions, which count from 1 in the position order. */
PdDatum pd_dice_pick (PdRuntime *runtime, PdDicePool *self, const gint64 *positions, gsize n);

/* Operators */

PdDatum pd_operate_on_one (PdRuntime *runtime, PdOp op, PdDatum a);
PdDatum pd_operate_on_two (PdRuntime *runtime, PdOp op, PdRelation relation, PdDatum a, PdDatum b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PdDatum, pd_datum_clear)
