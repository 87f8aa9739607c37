/* Keeps the evaluation of one roll within the limits on memory and time. GMP aborts when memory
 * runs out and cannot be interrupted, so each step declares its size and its cost before it starts.
 * Costs are estimated, not measured, so the same rolls are rejected on every machine.
 *
 * A function that returns FALSE has set `error`, and its caller must stop. */

#pragma once

#include "dice/syntax/pd-syntax-tree.h"
#include "pd-solve-monitor.h"

#define PD_MAX_SECONDS 60.0

typedef struct {
  PdSolveMonitor *monitor;
  GError **error;
  guint at;       /* The position in the roll that an error points to. */
  double bytes;   /* The memory of the finished distributions. */
  double seconds; /* The estimated time so far. */
  guint ticks;
} PdLimiter;

static inline double
pd_limiter_get_max_bytes (const PdLimiter *self)
{
  return MIN (PD_MAX_BYTES, self->monitor->options->memory_limit);
}

/* Whether @n counts of up to @bits bits each fit in memory, on top of `bytes`. */
gboolean pd_limiter_check_memory (PdLimiter *self, double n, double bits);

/* Whether there is time for @seconds more. The second also counts them as spent. */
gboolean pd_limiter_check_time (PdLimiter *self, double seconds);
gboolean pd_limiter_spend_time (PdLimiter *self, double seconds);

/* Whether to continue. The first asks the monitor only now and then, so it is cheap enough for
 * every iteration of a loop. The second always asks. */
gboolean pd_limiter_tick (PdLimiter *self);
gboolean pd_limiter_poll (PdLimiter *self);

/* pd_value_apply(), reporting a fault at this limiter's position. */
static inline gboolean
pd_limiter_apply (PdLimiter *self, PdNodeKind kind, PdValue a, PdValue b, PdValue *result)
{
  return pd_fault_check (pd_value_apply (kind, a, b, result), self->at, self->error);
}

/* The seconds that it takes to multiply numbers of these lengths and add the product to a count. */
double pd_cost_of_product (double bits, double other_bits);
