#include "pd-limiter.h"

#include "pd-error.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define TICKS_BETWEEN_CHECKS 128

gboolean
pd_limiter_check_memory (PdLimiter *self, double n, double bits)
{
  const PdOptions *options = self->monitor->options;
  double limit = pd_limiter_get_max_bytes (self);
  double each = PD_BYTES_PER_TOTAL + bits / 8;

  if (!pd_check_size (n + self->bytes / each, bits, limit, self->at, self->error))
    return FALSE;
  if (n * each + self->bytes + options->bytes_held <= limit)
    return TRUE;

  g_autofree char *most = g_format_size ((guint64) limit);
  g_autofree char *message = g_strdup_printf (
      _ ("The rolls are too large together: their exact counts would pass the limit of %s"), most);

  return pd_error_set_at (self->error, PD_ERROR_TOO_LARGE, self->at, message);
}

gboolean
pd_limiter_check_time (PdLimiter *self, double seconds)
{
  if (self->seconds + seconds > PD_MAX_SECONDS)
    return pd_error_set_at (
        self->error, PD_ERROR_TOO_LARGE, self->at,
        _ ("This roll is too large: counting it would take more than a minute"));

  return self->seconds + seconds + self->monitor->options->seconds_spent <= PD_MAX_SECONDS ||
         pd_error_set_at (
             self->error, PD_ERROR_TOO_LARGE, self->at,
             _ ("The rolls are too large together: counting them would take more than a minute"));
}

gboolean
pd_limiter_spend_time (PdLimiter *self, double seconds)
{
  if (!pd_limiter_check_time (self, seconds))
    return FALSE;

  self->seconds += seconds;
  return pd_limiter_tick (self);
}

gboolean
pd_limiter_poll (PdLimiter *self)
{
  return pd_solve_monitor_tick (self->monitor, -1) ||
         pd_solve_monitor_ensure_running (self->monitor, self->error);
}

gboolean
pd_limiter_tick (PdLimiter *self)
{
  return self->ticks++ % TICKS_BETWEEN_CHECKS != 0 || pd_limiter_poll (self);
}

double
pd_cost_of_product (double bits, double other_bits)
{
  double longer = MAX (bits, other_bits) / 64 + 1;
  double shorter = MIN (bits, other_bits) / 64 + 1;

  return 5e-8 + 1.5e-9 * longer * pow (shorter, 0.75);
}
