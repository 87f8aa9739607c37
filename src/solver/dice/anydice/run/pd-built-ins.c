#include "pd-built-ins.h"

#include "dice/anydice/values/pd-mixture.h"
#include "dice/anydice/values/pd-rolls.h"
#include "pd-expansion.h"

static PdDatum
absolute (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  return arguments[0].number < 0 ? pd_operate_on_one (runtime, PD_OP_NEGATE, arguments[0])
                                 : arguments[0];
}

static PdDatum
contains (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  return PD_NUMBER (
      pd_sequence_count (runtime, arguments[0].sequence, PD_EQUAL, arguments[1].number) > 0);
}

/* Each die of a pool scores by itself, so its rolls need not be listed. */
static PdDatum
count_in_dice (PdRuntime *runtime, const PdSequence *wanted, const PdDicePool *dice)
{
  g_autoptr (PdMixture) mixture = pd_mixture_new (runtime);

  for (gsize i = 0; i < dice->die->n; i++) {
    gint64 score = pd_sequence_count (runtime, wanted, PD_EQUAL, dice->die->totals[i].num);

    if (!pd_mixture_add (mixture, PD_NUMBER (score), dice->die->ways[i], NULL) ||
        !pd_runtime_tick (runtime))
      return PD_NOTHING;
  }

  g_auto (PdDatum) scores = pd_mixture_finish (mixture);

  if (scores.kind == PD_DATUM_NOTHING)
    return PD_NOTHING;

  scores.dice->count = dice->count;
  return pd_dice_new (runtime, 1, pd_datum_to_totals (runtime, scores));
}

static PdDatum
count (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  if (arguments[1].kind == PD_DATUM_DICE)
    return count_in_dice (runtime, arguments[0].sequence, arguments[1].dice);

  /* Either may be read in full, so that is not the roll if there is only one. */
  gboolean swapped = arguments[0].sequence->view != NULL;
  const PdSequence *listed = arguments[swapped].sequence, *searched = arguments[!swapped].sequence;
  gint64 pairs = 0;

  pd_roll_view_note_all (listed->view);
  for (gsize i = 0; i < listed->n; i++) {
    pairs += pd_sequence_count (runtime, searched, PD_EQUAL, listed->elements[i]);
    runtime->steps++;
    if (!pd_runtime_tick (runtime))
      return PD_NOTHING;
  }

  return PD_NUMBER (pairs);
}

/* Each explosion is one level, which holds the totals that end there. */
static PdDatum
explode (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  PdLimiter *limiter = &runtime->limiter;
  g_autoptr (PdDistribution) die = pd_datum_to_totals (runtime, arguments[0]);

  if (die == NULL || die->n == 0)
    return pd_dice_new (runtime, 0, g_steal_pointer (&die));

  g_autoptr (PdDistribution) result = pd_distribution_new (limiter);
  gint64 depth = runtime->explode_depth;
  gsize top = die->n - 1;
  double bits = ((double) depth + 1) * pd_distribution_get_bits (die);
  double cost = pd_cost_of_product (bits, pd_distribution_get_bits (die));
  PdValue base = PD_WHOLE (0), total;
  g_auto (mpz_t) factor;

  mpz_init (factor);
  if (!pd_limiter_check_memory (limiter, ((double) depth + 1) * die->n, bits))
    return PD_NOTHING;

  mpz_pow_ui (factor, die->out_of, depth);
  mpz_mul (result->out_of, factor, die->out_of);

  for (gint64 level = 0; level <= depth; level++) {
    for (gsize i = 0; i <= top; i++) {
      if (!pd_limiter_apply (limiter, PD_NODE_ADD, base, die->totals[i], &total) ||
          !pd_limiter_spend_time (limiter, cost))
        return PD_NOTHING;

      if (i < top || level == depth) {
        mpz_addmul (pd_distribution_at (result, total), factor, die->ways[i]);
      } else {
        base = total;
        mpz_divexact (factor, factor, die->out_of);
        mpz_mul (factor, factor, die->ways[top]);
      }
    }
  }

  return pd_dice_new (runtime, 1, pd_distribution_finish (result));
}

typedef enum {
  END_HIGHEST,
  END_MIDDLE,
  END_LOWEST,
} End;

/* The first of the @arguments is the number of dice to keep, and the others are pools. */
static PdDatum
keep (PdRuntime *runtime, const PdDatum *arguments, guint n, End end)
{
  PdDicePool *pools[PD_MAX_POOLS_KEPT];
  guint n_pools = 0;
  gint64 size = 0;

  for (guint i = 1; i < n; i++) {
    size += arguments[i].dice->count;
    if (!pd_datum_is_empty_die (arguments[i]))
      pools[n_pools++] = arguments[i].dice;
  }

  if (n_pools == 0)
    return pd_dice_new_empty (runtime);

  gint64 kept = CLAMP (arguments[0].number, 0, size);
  gint64 from = end == END_HIGHEST ? 0 : end == END_MIDDLE ? (size - kept) / 2 : size - kept;

  return pd_dice_keep (runtime, pools, n_pools, from, from + kept);
}

static PdDatum
highest (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  return keep (runtime, arguments, n, END_HIGHEST);
}

static PdDatum
middle (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  return keep (runtime, arguments, n, END_MIDDLE);
}

static PdDatum
lowest (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  return keep (runtime, arguments, n, END_LOWEST);
}

/* @kind is PD_NODE_MIN or PD_NODE_MAX. */
static PdDatum
choose (PdRuntime *runtime, PdDatum a, PdDatum b, PdNodeKind kind)
{
  if (a.kind == PD_DATUM_NUMBER && b.kind == PD_DATUM_NUMBER)
    return (a.number < b.number) == (kind == PD_NODE_MIN) ? a : b;
  if (pd_datum_is_empty_die (a) || pd_datum_is_empty_die (b))
    return pd_dice_new_empty (runtime);

  g_autoptr (PdDistribution) x = pd_datum_to_totals (runtime, a);
  g_autoptr (PdDistribution) y = x != NULL ? pd_datum_to_totals (runtime, b) : NULL;

  return y != NULL ? pd_dice_new (runtime, 1, pd_distribution_combine (kind, x, y)) : PD_NOTHING;
}

static PdDatum
larger (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  return choose (runtime, arguments[0], arguments[1], PD_NODE_MAX);
}

static PdDatum
smaller (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  return choose (runtime, arguments[0], arguments[1], PD_NODE_MIN);
}

static PdDatum
maximum (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  const PdDicePool *dice = arguments[0].dice;

  if (dice->count == 0)
    return PD_NUMBER (0);
  return pd_operate_on_two (runtime, PD_OP_MULTIPLY, PD_NEVER, PD_NUMBER (dice->count),
                            PD_NUMBER (dice->die->totals[dice->die->n - 1].num));
}

static void
reverse_in_place (PdSequence *sequence)
{
  for (gsize i = 0, j = sequence->n; i + 1 < j; i++, j--) {
    gint64 element = sequence->elements[i];

    sequence->elements[i] = sequence->elements[j - 1];
    sequence->elements[j - 1] = element;
  }
}

static PdDatum
reverse (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  PdDatum result = pd_sequence_copy (runtime, arguments[0].sequence);

  pd_roll_view_note_all (arguments[0].sequence->view);
  if (result.kind != PD_DATUM_NOTHING)
    reverse_in_place (result.sequence);
  return result;
}

static PdDatum
sort (PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  const PdSequence *sequence = arguments[0].sequence;

  /* A roll is sorted already. */
  if (sequence->view != NULL || sequence->n < 2)
    return pd_datum_ref (arguments[0]);

  PdDatum result = pd_sequence_copy (runtime, sequence);

  if (result.kind == PD_DATUM_NOTHING)
    return result;

  runtime->steps += 2 * sequence->n * g_bit_storage (sequence->n);
  qsort (result.sequence->elements, sequence->n, sizeof (gint64), pd_totals_compare);
  if (!runtime->lowest_first)
    reverse_in_place (result.sequence);
  return result;
}

const PdBuiltIn pd_built_ins[] = {
  { "absolute ?", "n", absolute },
  { "? contains ?", "sn", contains },
  { "count ? in ?", "ss", count, 0x2 },
  { "explode ?", "d", explode },
  { "highest ? of ?", "nd", highest },
  { "highest ? of ? and ?", "ndd", highest },
  { "highest ? of ? and ? and ?", "nddd", highest },
  { "highest of ? and ?", "nn", larger, 0x3 },
  { "lowest ? of ?", "nd", lowest },
  { "lowest ? of ? and ?", "ndd", lowest },
  { "lowest ? of ? and ? and ?", "nddd", lowest },
  { "lowest of ? and ?", "nn", smaller, 0x3 },
  { "maximum of ?", "d", maximum },
  { "middle ? of ?", "nd", middle },
  { "reverse ?", "s", reverse },
  { "sort ?", "s", sort },
  { NULL },
};

static PdDatum
expand (const PdBuiltIn *self, PdRuntime *runtime, const PdDatum *arguments, guint n)
{
  char types[1 + PD_MAX_POOLS_KEPT];
  gboolean expands = FALSE;
  guint n_assigned;

  for (guint i = 0; i < n; i++) {
    types[i] = self->takes_dice >> i & 1 ? 'd' : self->types[i];
    expands |= types[i] != 'd' && arguments[i].kind == PD_DATUM_DICE;
  }

  if (!expands)
    return self->run (runtime, arguments, n);

  g_autoptr (PdExpansion) expansion = pd_expansion_new (runtime, types, arguments, n);
  PdRun run = expansion != NULL ? pd_expansion_start (expansion, &n_assigned) : PD_RUN_FAILED;

  while (run == PD_RUN_FIRST || run == PD_RUN_NEXT) {
    g_auto (PdDatum) result = self->run (runtime, pd_expansion_get_values (expansion), n);

    if (result.kind == PD_DATUM_NOTHING)
      return PD_NOTHING;
    run = pd_expansion_advance (expansion, result, &n_assigned);
  }

  return run == PD_RUN_DONE ? pd_expansion_finish (expansion) : PD_NOTHING;
}

PdDatum
pd_built_in_call (const PdBuiltIn *self, PdRuntime *runtime, PdDatum *arguments, guint n)
{
  gboolean expands;

  if (!pd_convert_arguments (runtime, self->types, arguments, n, &expands))
    return PD_NOTHING;
  return expands ? expand (self, runtime, arguments, n) : self->run (runtime, arguments, n);
}
