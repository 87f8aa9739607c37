/* The limits on a running program, which are those of a roll. */

#include "pd-datum.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_EXPLODE_DEPTH 2

static void
release_dice (gpointer dice)
{
  pd_datum_clear (&(PdDatum){ PD_DATUM_DICE, .dice = dice });
}

void
pd_runtime_init (PdRuntime *self, PdSolveMonitor *monitor, GError **error)
{
  *self = (PdRuntime){
    .limiter = { monitor, error },
    .explode_depth = DEFAULT_EXPLODE_DEPTH,
    .plain_dice = g_hash_table_new_full (NULL, NULL, NULL, release_dice),
  };
}

void
pd_runtime_clear (PdRuntime *self)
{
  g_hash_table_unref (self->plain_dice);
}

gboolean
pd_runtime_fail (PdRuntime *self, PdError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (self->limiter.error, g_error_new_valist (PD_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
pd_runtime_fail_overflow (PdRuntime *self)
{
  return pd_fault_check (PD_FAULT_OVERFLOW, 0, self->limiter.error);
}

gboolean
pd_runtime_check_time (PdRuntime *self, double seconds)
{
  double spent = self->limiter.seconds + self->limiter.monitor->options->seconds_spent;

  return spent + seconds <= PD_MAX_SECONDS ||
         pd_runtime_fail (self, PD_ERROR_TOO_LARGE,
                          _ ("The program would run for longer than the limit of a minute"));
}

gboolean
pd_runtime_check_memory (PdRuntime *self, double bytes)
{
  const PdOptions *options = self->limiter.monitor->options;
  double limit = pd_limiter_get_max_bytes (&self->limiter);

  if (self->limiter.bytes + options->bytes_held + bytes <= limit)
    return TRUE;

  g_autofree char *most = g_format_size ((guint64) limit);

  return pd_runtime_fail (self, PD_ERROR_TOO_LARGE,
                          _ ("The program would use more memory than the limit of %s"), most);
}

gboolean
pd_runtime_poll (PdRuntime *self)
{
  self->limiter.seconds = pd_runtime_get_seconds (self);
  self->steps = 0;
  return pd_runtime_check_time (self, 0) && pd_runtime_check_memory (self, 0) &&
         pd_limiter_poll (&self->limiter);
}
