/* A sheet's number has seven digits: its kind and its size, each from 1, four of a serial number,
 * and a check. The seven, weighted 1 to 7, add up to a multiple of 11, as in an ISBN. That catches
 * any one wrong digit and any two that changed places. A serial number whose check would be 10 is
 * not used. */

#include "pd-worksheet.h"

#include "mines/pd-mine-list.h"
#include "pd-random.h"
#include "pd-sheet-mines.h"

#include <glib/gi18n.h>

#define N_DIGITS 7
#define N_SERIALS 10000
#define MODULUS 11

/* After this many repeats in a row, the same mines in another order count as another problem. */
#define MAX_REPEATS 20

#define EXTRA_COLUMN (PD_MINE_MUST + 1)

const PdChoice pd_sheet_sizes[] = {
  [PD_SHEET_SMALL] = { "small", N_ ("Small") },
  [PD_SHEET_MEDIUM] = { "medium", N_ ("Medium") },
  [PD_SHEET_LARGE] = { "large", N_ ("Large") },
  { NULL },
};

static gboolean
has_valid_check (guint number)
{
  guint sum = 0;

  for (guint weight = N_DIGITS; weight > 0; weight--, number /= 10)
    sum += weight * (number % 10);
  return sum % MODULUS == 0;
}

/* Returns: FALSE if @serial is not used */
static gboolean
init (PdWorksheet *self, PdMinesKind kind, PdSheetSize size, guint serial)
{
  guint start = 10 * (((kind + 1) * 10 + size + 1) * N_SERIALS + serial);

  for (guint number = start; number < start + 10; number++) {
    if (has_valid_check (number)) {
      pd_sheet_mines_draw (self, kind, size, serial);
      g_snprintf (self->number, sizeof self->number, "%03u-%04u", number / 10000, number % 10000);
      return TRUE;
    }
  }

  return FALSE;
}

/* Returns: how many digits @typed has, or G_MAXUINT if it has more than digits, spaces and dashes
 */
static guint
read_digits (const char *typed, guint *number)
{
  guint n_digits = 0;

  *number = 0;
  for (const char *p = typed; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_isdigit (c)) {
      *number = 10 * *number + g_unichar_digit_value (c);
      n_digits++;
    } else if (!g_unichar_isspace (c) && g_unichar_type (c) != G_UNICODE_DASH_PUNCTUATION) {
      return G_MAXUINT;
    }
  }

  return n_digits;
}

gboolean
pd_worksheet_number_is_unfinished (const char *typed)
{
  guint number;

  return read_digits (typed, &number) < N_DIGITS;
}

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID, message);
  return FALSE;
}

gboolean
pd_worksheet_init_from_number (PdWorksheet *self, const char *typed, GError **error)
{
  guint number = 0;

  if (!g_utf8_validate (typed, -1, NULL) || read_digits (typed, &number) != N_DIGITS)
    return fail (error, _ ("A sheet’s number has seven digits"));

  guint kind = number / (100 * N_SERIALS) - 1;
  guint size = number / (10 * N_SERIALS) % 10 - 1;

  if (!has_valid_check (number) || kind >= PD_N_MINES_KINDS || size >= PD_N_SHEET_SIZES)
    return fail (error, _ ("No sheet has this number. Check it for a mistyped digit."));
  return init (self, kind, size, number / 10 % N_SERIALS);
}

/* The problem */

static void
set_number (PdTableBuilder *builder, guint column, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  pd_table_builder_set (builder, column, text);
}

static PdTable *
make_list (const PdWorksheet *self)
{
  g_autoptr (PdTableBuilder) builder = pd_table_builder_new (&pd_mine_list_schema);
  const char *extra_title = self->kind == PD_MINES_BOUNDED      ? _ ("Copies")
                            : self->kind == PD_MINES_GROUPS     ? _ ("Valley")
                            : self->kind == PD_MINES_TWO_LIMITS ? _ ("Carts")
                                                                : NULL;

  if (extra_title != NULL)
    pd_table_builder_add_extra_column (builder, extra_title);

  for (int i = 0; i < self->n_mines; i++) {
    PdSheetMine mine = self->mines[i];
    g_autofree char *coin = g_strdup_printf (_ ("Coin of %d"), mine.need);

    pd_table_builder_set (builder, PD_MINE_NAME, self->kind == PD_MINES_COINS ? coin : "");
    if (mine.gold > 0)
      set_number (builder, PD_MINE_GOLD, mine.gold);
    set_number (builder, PD_MINE_NEED, mine.need);
    if (self->kind == PD_MINES_GROUPS)
      pd_table_builder_set (builder, EXTRA_COLUMN, (char[]){ (char) ('A' + mine.extra), '\0' });
    else if (extra_title != NULL)
      set_number (builder, EXTRA_COLUMN, mine.extra);
    pd_table_builder_end_row (builder);
  }

  return pd_table_builder_end (builder);
}

PdProblem *
pd_worksheet_to_problem (const PdWorksheet *self)
{
  PdMinesKind kind = self->kind;
  PdProblem *problem = pd_problem_new (&pd_mines_schema);
  g_autofree char *crew = g_strdup_printf ("%d", self->crew);
  g_autofree char *carts = g_strdup_printf ("%d", self->carts);

  pd_problem_take_table (&problem, make_list (self));
  pd_problem_set (&problem, PD_MINES_CREW, crew);
  if (kind == PD_MINES_BOUNDED)
    pd_mines_set_column (&problem, PD_MINES_COPIES_COLUMN, EXTRA_COLUMN);
  if (kind == PD_MINES_TWO_LIMITS)
    pd_limit_list_set (&problem, 1, pd_limit_row_make (EXTRA_COLUMN, PD_LIMIT_AT_MOST, carts));

  pd_mines_kind_apply (&problem, kind);
  if (kind == PD_MINES_COINS) {
    pd_problem_set (&problem, PD_MINES_GOLD_TITLE, _ ("Coins"));
    pd_problem_set (&problem, PD_MINES_NEED_TITLE, _ ("Value"));
  }

  return problem;
}

/* A class */

static int
compare_mines (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (PdSheetMine));
}

/* Adds the problem of @sheet to those @seen. Returns: FALSE if it was there already */
static gboolean
remember (GHashTable *seen, PdWorksheet sheet, gboolean in_any_order)
{
  GString *key = g_string_new (in_any_order ? "any " : "");

  if (in_any_order)
    qsort (sheet.mines, sheet.n_mines, sizeof (PdSheetMine), compare_mines);
  g_string_append_printf (key, "%d", sheet.crew);
  for (const PdSheetMine *mine = sheet.mines; mine < sheet.mines + sheet.n_mines; mine++)
    g_string_append_printf (key, " %d %d %d", mine->gold, mine->need, mine->extra);
  return g_hash_table_add (seen, g_string_free (key, FALSE));
}

GArray *
pd_worksheet_set_make (const PdWorksheetSet *self, GError **error)
{
  g_autoptr (GArray) sheets = g_array_new (FALSE, FALSE, sizeof (PdWorksheet));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  PdRandom random = { self->seed };
  guint first = pd_random_below (&random, N_SERIALS, NULL);
  guint n_repeats = 0;

  for (guint i = 0; i < N_SERIALS && sheets->len < self->n_sheets; i++) {
    PdWorksheet sheet;

    if (!init (&sheet, self->kind, self->size, (first + i) % N_SERIALS))
      continue;

    if (n_repeats < MAX_REPEATS)
      n_repeats = remember (seen, sheet, TRUE) ? 0 : n_repeats + 1;
    if ((n_repeats == 0 || n_repeats == MAX_REPEATS) && remember (seen, sheet, FALSE))
      g_array_append_val (sheets, sheet);
  }

  if (sheets->len == self->n_sheets)
    return g_steal_pointer (&sheets);

  g_set_error (error, PD_ERROR, PD_ERROR_TOO_LARGE,
               _ ("This kind and size give at most %u different sheets. Choose a larger size."),
               sheets->len);
  return NULL;
}
