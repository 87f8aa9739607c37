#include "pd-wording.h"

#include "dice/evaluate/pd-odds.h"
#include "pd-decimal.h"
#include "pd-error.h"
#include "pd-limit-words.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_EXACT_COUNT 1e18L

static gboolean
has_title (const PdProblem *problem, guint field)
{
  return *pd_problem_get (problem, field) != '\0';
}

PdWording
pd_wording_make (const PdProblem *problem, const PdMusts *musts)
{
  return (PdWording){ problem, musts, pd_mines_are_items (problem),
                      g_ptr_array_new_with_free_func (g_free) };
}

PdWording
pd_wording_of (const PdAnswer *answer)
{
  return pd_wording_make (answer->problem, ((const PdMinesResult *) answer->result)->musts);
}

void
pd_wording_clear (PdWording *self)
{
  g_clear_pointer (&self->strings, g_ptr_array_unref);
}

const char *
pd_wording_keep (PdWording *self, char *string)
{
  g_ptr_array_add (self->strings, string);
  return string;
}

const char *
pd_wording_printf (PdWording *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  char *string = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  return pd_wording_keep (self, string);
}

gboolean
pd_wording_has_crew (const PdWording *self)
{
  return !self->renamed && !has_title (self->problem, PD_MINES_NEED_TITLE);
}

static const char *
get_title (PdWording *self, guint field)
{
  if (!has_title (self->problem, field))
    return _ (pd_mines_schema.fields[field].title);
  return pd_wording_keep (self, pd_error_excerpt (pd_problem_get (self->problem, field)));
}

const char *
pd_wording_gold_title (PdWording *self)
{
  return get_title (self, PD_MINES_GOLD_TITLE);
}

const char *
pd_wording_need_title (PdWording *self)
{
  return get_title (self, PD_MINES_NEED_TITLE);
}

static const char *
name_amount (PdWording *self, const char *number, guint field)
{
  /* Translators: an amount, and the user's own name for what it counts: "7.5 Budget". */
  return pd_wording_printf (self, C_ ("amount", "%s %s"), number, get_title (self, field));
}

const char *
pd_wording_exact_gold (PdWording *self, const char *gold)
{
  g_autofree char *number = pd_format_decimal (gold);

  if (has_title (self->problem, PD_MINES_GOLD_TITLE))
    return name_amount (self, number, PD_MINES_GOLD_TITLE);
  return pd_wording_printf (self, _ ("%s gold"), number);
}

const char *
pd_wording_judged_gold (PdWording *self, const PdMinesResult *result, const char *gold)
{
  int column = pd_mines_get_column (self->problem, PD_MINES_GOLD_COLUMN);

  if (pd_mines_result_is_plain (result) || (column == PD_MINE_GOLD && !self->renamed))
    return pd_wording_exact_gold (self, gold);

  g_autofree char *amount = pd_column_format_amount (self->problem, column, gold);
  g_autofree char *label = pd_column_dup_label (self->problem, column);

  if (column == PD_COUNT_COLUMN)
    return pd_wording_printf (self, _ ("a count of %s"), amount);
  return pd_wording_printf (self, C_ ("amount", "%s %s"), amount, label);
}

const char *
pd_wording_exact_need (PdWording *self, const char *workers)
{
  g_autofree char *number = pd_format_decimal (workers);

  /* A fraction takes the plural form of 2. */
  gulong n = strchr (workers, '.') != NULL ? 2 : g_ascii_strtoull (workers, NULL, 10);

  if (has_title (self->problem, PD_MINES_NEED_TITLE))
    return name_amount (self, number, PD_MINES_NEED_TITLE);
  return pd_wording_printf (self, ngettext ("%s worker", "%s workers", n), number);
}

const char *
pd_wording_gold (PdWording *self, gint64 gold)
{
  g_autofree char *exact = pd_decimal_format (gold, self->musts->whole->gold.places);

  return pd_wording_exact_gold (self, exact);
}

const char *
pd_wording_need (PdWording *self, gint64 workers)
{
  g_autofree char *exact = pd_decimal_format (workers, self->musts->whole->needs.places);

  return pd_wording_exact_need (self, exact);
}

const char *
pd_wording_gold_number (PdWording *self, gint64 gold)
{
  return pd_wording_keep (self, pd_format_scaled (gold, self->musts->whole->gold.places));
}

const char *
pd_wording_need_number (PdWording *self, gint64 workers)
{
  return pd_wording_keep (self, pd_format_scaled (workers, self->musts->whole->needs.places));
}

const char *
pd_wording_count (PdWording *self, long double count)
{
  if (count < MAX_EXACT_COUNT)
    return pd_wording_keep (self, pd_format_integer ((gint64) count));
  if (isinf (count))
    return "> 10³⁰⁰";

  int exponent;
  double fraction = (double) frexpl (count, &exponent);
  g_auto (mpz_t) whole;

  mpz_init_set_d (whole, ldexp (fraction, DBL_MANT_DIG));
  mpz_mul_2exp (whole, whole, exponent - DBL_MANT_DIG);
  return pd_wording_keep (self, pd_format_count (whole));
}

const char *
pd_wording_name (PdWording *self, gsize mine)
{
  return pd_wording_keep (self, pd_mine_dup_name (self->problem, mine));
}

const char *
pd_wording_listed_name (PdWording *self, gsize mine)
{
  const char *name = pd_wording_keep (self, pd_error_excerpt (pd_wording_name (self, mine)));

  return strchr (name, ',') != NULL ? pd_wording_printf (self, _ ("“%s”"), name) : name;
}

const char *
pd_wording_copies (PdWording *self, gint64 copies, const char *name)
{
  return pd_wording_printf (self, "%s × %s", pd_wording_count (self, copies), name);
}

const char *
pd_wording_append (PdWording *self, const char *list, const char *item)
{
  return list != NULL ? pd_wording_printf (self, C_ ("list", "%s, %s"), list, item) : item;
}

const char *
pd_wording_and_others (PdWording *self, const char *list, gsize n, gsize most)
{
  if (n <= most)
    return list;
  return pd_wording_printf (self, ngettext ("%s and %s other", "%s and %s others", n - most), list,
                            pd_wording_count (self, n - most));
}

const char *
pd_wording_list (PdWording *self, const GArray *mines, guint most)
{
  const char *list = NULL;

  for (guint i = 0; i < MIN (mines->len, most); i++)
    list = pd_wording_append (self, list,
                              pd_wording_listed_name (self, g_array_index (mines, gsize, i)));
  return pd_wording_and_others (self, list != NULL ? list : "", mines->len, most);
}

const char *
pd_wording_ties (PdWording *self, long double ties)
{
  if (ties <= 1)
    return _ ("the only best plan");
  return pd_wording_printf (
      self,
      ngettext ("%s plan ties for best", "%s plans tie for best", (gulong) MIN (ties, G_MAXINT)),
      pd_wording_count (self, ties));
}

/* Reads the gold as the solver does, but with no needs. */
static gboolean
is_gold_too_large (const PdTable *list)
{
  gsize n = pd_table_get_n_rows (list);
  g_autofree const char **gold = g_new (const char *, n);
  g_autofree const char **zeros = g_new (const char *, n);

  for (gsize i = 0; i < n; i++) {
    gold[i] = pd_table_get (list, i, PD_MINE_GOLD);
    zeros[i] = "0";
  }

  g_autoptr (PdMines) mines = pd_mines_new (n, gold, zeros, "0", NULL);

  return mines == NULL;
}

void
pd_wording_reword_error (const PdProblem *problem, GError *error)
{
  g_auto (PdWording) wording = pd_wording_make (problem, NULL);
  const PdTable *list = pd_problem_get_table (problem, &pd_mine_list_schema);
  const PdField *columns = pd_mine_list_schema.columns;
  gssize row = pd_error_get_position (error);
  g_autoptr (GError) reason = NULL;
  const char *place = _ ("Limit");

  if (pd_wording_has_crew (&wording))
    return;

  if (row >= 0) {
    PdMine mine = pd_mine_list_get (list, row);

    place = pd_wording_keep (&wording, pd_mine_dup_default_name (problem, row));
    if (pd_rule_read (&columns[PD_MINE_GOLD].rule, mine.gold, NULL, &reason))
      pd_rule_read (&columns[PD_MINE_NEED].rule, mine.need, NULL, &reason);
  } else if (pd_rule_read (&pd_mines_schema.fields[PD_MINES_CREW].rule,
                           pd_problem_get (problem, PD_MINES_CREW), NULL, &reason)) {
    place =
        get_title (&wording, is_gold_too_large (list) ? PD_MINES_GOLD_TITLE : PD_MINES_NEED_TITLE);
    g_set_error_literal (&reason, PD_ERROR, PD_ERROR_TOO_LARGE,
                         _ ("The numbers add up to more than the limit, about 9.2 × 10¹⁸"));
  }

  g_prefix_error (&reason, _ ("%s: "), place);
  g_free (error->message);
  error->message = g_strdup (reason->message);
}
