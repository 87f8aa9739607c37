#include "instances.h"
#include "mines/recurrence/pd-tiles.h"

static PdRecurrence *
new_plain (const Instance *instance)
{
  g_autoptr (PdMines) mines = pose (instance);
  g_autoptr (PdMusts) musts = pd_musts_new (mines, g_new0 (guint8, instance->n + 1));

  return pd_recurrence_new_plain (musts);
}

static gint64 *
fill_plainly (const Instance *instance, gboolean repeats)
{
  gsize width = instance->crew + 1;
  gint64 *table = g_new0 (gint64, (instance->n + 1) * width);

  for (gsize i = 1; i <= instance->n; i++) {
    gint64 need = instance->needs[i - 1];
    gsize source = repeats && need > 0 ? i : i - 1;

    for (gint64 w = 0; w <= instance->crew; w++)
      table[i * width + w] =
          MAX (table[(i - 1) * width + w],
               need <= w ? table[source * width + w - need] + instance->gold[i - 1] : 0);
  }

  return table;
}

static PdSpacing
draw_spacing (GRand *random, gsize total)
{
  int first = g_rand_boolean (random) ? 0 : g_rand_int_range (random, 0, (int) total);
  int room = (int) total - first;
  int stride = g_rand_int_range (random, 1, room / 32 + 2);

  return (PdSpacing){ first, stride,
                      g_rand_int_range (random, 1, MIN ((room - 1) / stride + 1, 64) + 1) };
}

static void
check_read (const PdTiles *tiles, const gint64 *table, PdSpacing rows, PdSpacing columns)
{
  PdCellIndex first = { rows.first, (gint64) columns.first };
  PdCellIndex last = { first.row + MIN (rows.n, 8) - 1, first.w + (gint64) columns.n - 1 };
  g_autofree gint64 *values = pd_tiles_read (tiles, first, last);
  g_autofree PdCellWorking *cells = pd_tiles_read_workings (tiles, first, last);

  for (gsize k = 0; k < MIN (rows.n, 8) * columns.n; k++) {
    PdCellIndex cell = { first.row + k / columns.n, first.w + (gint64) (k % columns.n) };
    const gint64 *here = &table[pd_recurrence_get_offset (tiles->recurrence, cell)];

    g_assert_cmpint (values[k], ==, *here);
    g_assert_cmpint (cells[k].value, ==, *here);
    g_assert_cmpint (cells[k].above, ==, cell.row > 0 ? *(here - tiles->n_columns) : *here);
    for (const PdWorkedCandidate *it = cells[k].kept; it < cells[k].kept + cells[k].n_kept; it++)
      g_assert_cmpint (it->source, ==,
                       table[pd_recurrence_get_offset (tiles->recurrence, it->candidate.source)]);
  }
}

/* Returns: whether the samples were moved onto the overview */
static gboolean
check_samples (const PdTiles *tiles, const gint64 *table, PdSpacing rows, PdSpacing columns)
{
  gsize stride = columns.stride;
  g_autofree gint64 *samples = pd_tiles_sample (tiles, &rows, &columns);

  g_assert_cmpuint (rows.n * columns.n, >, 0);
  for (gsize k = 0; k < rows.n * columns.n; k++) {
    gsize row = rows.first + k / columns.n * rows.stride;

    g_assert_cmpint (
        samples[k], ==,
        table[row * tiles->n_columns + columns.first + k % columns.n * columns.stride]);
  }

  return columns.stride != stride;
}

/* Large enough for several checkpoints and an overview. */
static void
test_tiles_match_a_plain_fill (gconstpointer repeats)
{
  g_autoptr (GRand) random = pd_test_new_random ();
  Instance instance = draw_instance (random, 300, 900, 1);
  PdSolveMonitor monitor = start_monitor ();
  int n_moved = 0;

  instance.needs[0] = 1;
  instance.needs[100] = 0;
  instance.needs[200] = 80000;
  instance.crew = 70000;

  g_autoptr (PdRecurrence) once = new_plain (&instance);
  g_autoptr (PdRecurrence) again = pd_recurrence_new_with_copies (once, PD_ANY_COPIES, NULL);
  g_autoptr (PdTiles) tiles = pd_tiles_new (repeats != NULL ? again : once, &monitor, NULL);
  g_autofree gint64 *table = fill_plainly (&instance, GPOINTER_TO_INT (repeats));

  g_assert_cmpint (tiles->last, ==, table[tiles->n_rows * tiles->n_columns - 1]);
  for (int round = 0; round < (repeats != NULL ? 16 : 60); round++) {
    PdSpacing rows = draw_spacing (random, tiles->n_rows);
    PdSpacing columns = draw_spacing (random, tiles->n_columns);

    check_read (tiles, table, rows, columns);
    n_moved += check_samples (tiles, table, rows, columns);
  }

  g_assert_cmpint (n_moved, >, 0);
}

static void
test_table_columns (void)
{
  PdSolveMonitor monitor = start_monitor ();
  static const struct {
    Instance instance;
    gsize n_columns;
  } cases[] = {
    { { 2, { 1, 1 }, { 10, 20 }, 1000 }, 1001 },
    { { 2, { 1, 1 }, { 10, 20 }, 1001 }, 101 },
    { { 2, { 1, 1 }, { 5, 15 }, 27, 1 }, 6 },
    { { 0, .crew = 5000 }, 2 },
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (PdRecurrence) too_wide =
      new_plain (&(Instance){ 1, { 1 }, { 1 }, PD_TILES_MAX_COLUMNS });

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PdRecurrence) recurrence = new_plain (&cases[i].instance);
    g_autoptr (PdTiles) tiles = pd_tiles_new (recurrence, &monitor, NULL);

    g_assert_cmpuint (tiles->n_columns, ==, cases[i].n_columns);
  }

  g_assert_null (pd_tiles_new (too_wide, &monitor, &error));
  pd_assert_refused (error, "too large");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/tiles/match-a-plain-fill", GINT_TO_POINTER (FALSE),
                        test_tiles_match_a_plain_fill);
  g_test_add_data_func ("/tiles/match-a-plain-fill-with-repeats", GINT_TO_POINTER (TRUE),
                        test_tiles_match_a_plain_fill);
  g_test_add_func ("/tiles/columns", test_table_columns);
  return g_test_run ();
}
