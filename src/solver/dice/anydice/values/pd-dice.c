/* Making dice: the operator "d", and the total of a pool. */

#include "pd-mixture.h"
#include "pd-rolls.h"

#define STEPS_TO_ALLOCATE 100
#define STEPS_PER_FACE 30

/* Plain pools with up to this many faces in all are kept. */
#define MOST_FACES_KEPT 1000

PdDatum
pd_dice_new (PdRuntime *runtime, gint64 count, PdDistribution *die)
{
  if (die == NULL)
    return PD_NOTHING;

  PdDicePool *self = g_new (PdDicePool, 1);

  *self = (PdDicePool){ 1, die->n > 0 ? count : 0, die };
  runtime->limiter.bytes += sizeof *self + sizeof *die;
  runtime->steps += STEPS_TO_ALLOCATE;
  return (PdDatum){ PD_DATUM_DICE, .dice = self };
}

PdDatum
pd_dice_new_empty (PdRuntime *runtime)
{
  return pd_dice_new (runtime, 0, pd_distribution_new (&runtime->limiter));
}

PdDatum
pd_dice_new_constant (PdRuntime *runtime, gint64 face)
{
  return pd_dice_new (runtime, 1,
                      pd_distribution_new_constant (&runtime->limiter, PD_WHOLE (face)));
}

void
pd_dice_free (PdDicePool *self)
{
  self->die->limiter->bytes -= sizeof *self + sizeof *self->die;
  pd_distribution_unref (self->die);
  g_clear_pointer (&self->total, pd_distribution_unref);
  g_free (self);
}

PdDistribution *
pd_datum_to_totals (PdRuntime *runtime, PdDatum self)
{
  gint64 sum;

  if (self.kind != PD_DATUM_DICE)
    return pd_datum_sum (runtime, self, &sum)
               ? pd_distribution_new_constant (&runtime->limiter, PD_WHOLE (sum))
               : NULL;

  PdDicePool *dice = self.dice;

  if (dice->total == NULL)
    dice->total = pd_distribution_repeat (dice->die, MAX (dice->count, 1));
  return dice->total != NULL ? pd_distribution_ref (dice->total) : NULL;
}

/* A die with the @n @faces or, if that is NULL, with @n faces from @lowest up. */
static PdDatum
make_die (PdRuntime *runtime, const gint64 *faces, gint64 lowest, guint64 n)
{
  g_autoptr (PdDistribution) die = pd_distribution_new (&runtime->limiter);

  if (!pd_limiter_check_memory (&runtime->limiter, (double) n, 0))
    return PD_NOTHING;

  for (guint64 i = 0; i < n; i++) {
    gint64 face = faces != NULL ? faces[i] : lowest + (gint64) i;
    mpz_ptr ways = pd_distribution_at (die, PD_WHOLE (face));

    mpz_add_ui (ways, ways, 1);
    runtime->steps += STEPS_PER_FACE;
    if (!pd_runtime_tick (runtime))
      return PD_NOTHING;
  }

  mpz_set_ui (die->out_of, MAX (n, 1));
  return pd_dice_new (runtime, 1, pd_distribution_finish (die));
}

/* @count, which is at least 1, dice with the faces from 1 to @sides. */
static PdDatum
make_plain (PdRuntime *runtime, gint64 count, gint64 sides)
{
  gboolean is_kept = sides <= MOST_FACES_KEPT / count;
  gpointer key = is_kept ? GSIZE_TO_POINTER (count * (MOST_FACES_KEPT + 1) + sides) : NULL;
  PdDatum self = { PD_DATUM_DICE, .dice = g_hash_table_lookup (runtime->plain_dice, key) };

  if (self.dice != NULL)
    return pd_datum_ref (self);

  self = make_die (runtime, NULL, 1, sides);
  if (self.kind == PD_DATUM_NOTHING)
    return self;

  self.dice->count = count;
  if (is_kept)
    g_hash_table_insert (runtime->plain_dice, key, pd_datum_ref (self).dice);
  return self;
}

PdDatum
pd_dice_from_faces (PdRuntime *runtime, PdDatum faces)
{
  if (faces.kind == PD_DATUM_DICE)
    return pd_datum_ref (faces);

  if (faces.kind == PD_DATUM_SEQUENCE) {
    pd_roll_view_note_all (faces.sequence->view);
    return make_die (runtime, faces.sequence->elements, 0, faces.sequence->n);
  }

  if (faces.number > 0)
    return make_plain (runtime, 1, faces.number);
  return make_die (runtime, NULL, faces.number, MAX (-(guint64) faces.number, 1));
}

/* @count copies of the total of @dice, which are not empty. */
static PdDatum
make_pool (PdRuntime *runtime, gint64 count, PdDatum dice)
{
  if (count == 0)
    return pd_dice_new_constant (runtime, 0);
  if (count == 1)
    return pd_datum_ref (dice);
  if (!pd_fault_check (pd_fault_of_count (ABS (MAX (count, -G_MAXINT64))), 0,
                       runtime->limiter.error))
    return PD_NOTHING;

  g_autoptr (PdDistribution) die = pd_datum_to_totals (runtime, dice);

  if (die != NULL && count < 0)
    pd_distribution_replace (&die, pd_distribution_map (PD_NODE_NEGATE, die));
  return pd_dice_new (runtime, ABS (count), g_steal_pointer (&die));
}

static PdDatum
mix_pools (PdRuntime *runtime, PdDatum count, PdDatum dice)
{
  g_autoptr (PdDistribution) counts = pd_datum_to_totals (runtime, count);
  g_autoptr (PdMixture) mixture = pd_mixture_new (runtime);

  if (counts == NULL)
    return PD_NOTHING;

  /* The most dice come first, since their denominator is a multiple of the others. */
  for (gsize i = counts->n; i-- > 0;) {
    g_auto (PdDatum) pool = make_pool (runtime, counts->totals[i].num, dice);

    if (pool.kind == PD_DATUM_NOTHING || !pd_mixture_add (mixture, pool, counts->ways[i], NULL))
      return PD_NOTHING;
  }

  return pd_mixture_finish (mixture);
}

PdDatum
pd_dice_repeat (PdRuntime *runtime, PdDatum count, PdDatum faces)
{
  gint64 n;

  if (count.kind == PD_DATUM_NUMBER && faces.kind == PD_DATUM_NUMBER && count.number > 0 &&
      count.number <= PD_ROLL_MAX_NUMBER && faces.number > 0)
    return make_plain (runtime, count.number, faces.number);

  g_auto (PdDatum) dice = pd_dice_from_faces (runtime, faces);

  if (dice.kind == PD_DATUM_NOTHING || pd_datum_is_empty_die (dice))
    return pd_datum_ref (dice);
  if (count.kind == PD_DATUM_DICE)
    return mix_pools (runtime, count, dice);
  return pd_datum_sum (runtime, count, &n) ? make_pool (runtime, n, dice) : PD_NOTHING;
}
