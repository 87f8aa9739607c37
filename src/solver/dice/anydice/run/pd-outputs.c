/* The statement "output", and the outputs of a finished program. */

#include "pd-machine.h"

#include <glib/gi18n-lib.h>

PdOutputs *
pd_outputs_new (void)
{
  PdOutputs *self = g_atomic_rc_box_new0 (PdOutputs);

  self->names = g_ptr_array_new_with_free_func (g_free);
  self->odds = g_ptr_array_new_with_free_func ((GDestroyNotify) pd_odds_unref);
  return self;
}

static void
append_dice (GString *name, const PdDicePool *dice)
{
  const PdDistribution *die = dice->die;

  if (dice->count > 1)
    g_string_append_printf (name, "%" G_GINT64_FORMAT, dice->count);

  if (!pd_distribution_is_range (die))
    g_string_append (name, die->n > 0 ? "d{?}" : "d{}");
  else if (die->totals[0].num == 1)
    g_string_append_printf (name, "d%" G_GSIZE_FORMAT, die->n);
  else
    g_string_append_printf (name, "d{%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT "}",
                            die->totals[0].num, die->totals[die->n - 1].num);
}

/* Returns: (transfer none): the variable that @text starts with in brackets, or PD_NOTHING */
static PdDatum
find_variable (const PdMachine *self, const char *text)
{
  gsize length = text[0] == '[' ? strspn (text + 1, G_CSET_A_2_Z "_") : 0;

  if (length == 0 || text[length + 1] != ']')
    return PD_NOTHING;

  g_autofree char *name = g_strndup (text + 1, length);
  guint index;

  return pd_name_table_find (&self->program->variables, name, &index) ? self->variables[index].value
                                                                      : PD_NOTHING;
}

static char *
fill_in_name (const PdMachine *self, const char *pattern)
{
  GString *name = g_string_new (NULL);

  for (const char *c = pattern; *c != '\0'; c++) {
    PdDatum value = find_variable (self, c);

    if (value.kind == PD_DATUM_NOTHING) {
      g_string_append_c (name, *c);
      continue;
    }

    if (value.kind == PD_DATUM_NUMBER)
      g_string_append_printf (name, "%" G_GINT64_FORMAT, value.number);
    else if (value.kind == PD_DATUM_SEQUENCE)
      g_string_append (name, value.sequence->n > 0 ? "{?}" : "{}");
    else
      append_dice (name, value.dice);
    c += strcspn (c, "]");
  }

  return g_string_free (name, FALSE);
}

static PdOdds *
copy_to_odds (PdRuntime *runtime, const PdDistribution *totals)
{
  PdSolveMonitor *monitor = runtime->limiter.monitor;

  if (!pd_runtime_check_memory (runtime, totals->bytes))
    return NULL;

  g_autoptr (PdOdds) odds = pd_odds_new (0, totals->n);

  runtime->limiter.bytes += totals->bytes;
  for (gsize i = 0; i < totals->n; i++) {
    odds->totals[i] = totals->totals[i].num;
    mpz_set (odds->ways[i], totals->ways[i]);
    if (!pd_limiter_tick (&runtime->limiter))
      return NULL;
  }

  if (totals->n > 0)
    pd_odds_compute_moments (odds, monitor);
  else
    mpz_set_ui (odds->out_of, 1);
  return pd_solve_monitor_ensure_running (monitor, runtime->limiter.error) ? g_steal_pointer (&odds)
                                                                           : NULL;
}

gboolean
pd_machine_output (PdMachine *self, PdDatum value, const char *name)
{
  PdRuntime *runtime = &self->runtime;
  PdOutputs *outputs = self->outputs;

  if (outputs->odds->len == PD_PROGRAM_MAX_OUTPUTS)
    return pd_runtime_fail (runtime, PD_ERROR_TOO_LARGE,
                            _ ("There are too many outputs: the limit is 1,000"));

  g_auto (PdDatum) shown =
      value.kind == PD_DATUM_SEQUENCE ? pd_dice_from_faces (runtime, value) : pd_datum_ref (value);
  g_autoptr (PdDistribution) totals =
      shown.kind != PD_DATUM_NOTHING ? pd_datum_to_totals (runtime, shown) : NULL;
  PdOdds *odds = totals != NULL ? copy_to_odds (runtime, totals) : NULL;

  if (odds == NULL)
    return FALSE;

  g_ptr_array_add (outputs->odds, odds);

  char *text =
      name != NULL ? fill_in_name (self, name) : g_strdup_printf ("output %u", outputs->odds->len);

  g_ptr_array_add (outputs->names, text);
  runtime->limiter.bytes += strlen (text);
  return pd_runtime_poll (runtime);
}

/**
 * pd_outputs_ref:
 * @self: outputs
 *
 * Returns: (transfer full): @self
 */
PdOutputs *
pd_outputs_ref (PdOutputs *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
outputs_clear (gpointer data)
{
  PdOutputs *self = data;

  g_ptr_array_unref (self->names);
  g_ptr_array_unref (self->odds);
}

/**
 * pd_outputs_unref:
 * @self: (transfer full): outputs
 */
void
pd_outputs_unref (PdOutputs *self)
{
  g_atomic_rc_box_release_full (self, outputs_clear);
}

/**
 * pd_outputs_get_count:
 * @self: outputs
 *
 * Returns: how many there are, from 0 to 1,000
 */
guint
pd_outputs_get_count (const PdOutputs *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->odds->len;
}

/**
 * pd_outputs_get_name:
 * @self: outputs
 * @index: which of them, from 0
 *
 * Returns: (transfer none): the name that the program gave it, or one such as "output 1"
 */
const char *
pd_outputs_get_name (const PdOutputs *self, guint index)
{
  g_return_val_if_fail (self != NULL && index < self->names->len, NULL);

  return self->names->pdata[index];
}

/**
 * pd_outputs_get_odds:
 * @self: outputs
 * @index: which of them, from 0
 *
 * Returns: (transfer none): its odds. Those of an empty die or sequence have no totals
 */
PdOdds *
pd_outputs_get_odds (const PdOutputs *self, guint index)
{
  g_return_val_if_fail (self != NULL && index < self->odds->len, NULL);

  return self->odds->pdata[index];
}

/**
 * pd_outputs_get_depth_reached:
 * @self: outputs
 *
 * Returns: the "maximum function depth" at which a call last gave the empty die instead of
 *   running, or 0 if none did
 */
guint
pd_outputs_get_depth_reached (const PdOutputs *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->depth_reached;
}
