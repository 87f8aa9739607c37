#include "pd-limit-words.h"

#include "pd-decimal.h"
#include "pd-error.h"
#include "pd-long-decimal.h"
#include "pd-number-parser.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>

#define ROWS_TO_PEEK 20

/* Returns: (transfer full) (nullable): the sign that the title ends with, or that a cell starts or
 * ends with */
static char *
dup_currency (const PdProblem *problem, int column)
{
  const PdTable *list = pd_problem_get_table (problem, &pd_mine_list_schema);
  const char *title = pd_mine_column_get_title (problem, column);
  char *currency = pd_title_dup_currency (title);

  /* A title such as "Cost (k)" says that the amounts are not in whole dollars. */
  if (currency != NULL || column <= PD_MINE_MUST || strchr (title, '(') != NULL)
    return currency;

  for (guint row = 0; row < MIN (pd_table_get_n_rows (list), ROWS_TO_PEEK); row++) {
    for (const char *p = pd_table_get (list, row, column); *p != '\0'; p = g_utf8_next_char (p)) {
      if (g_unichar_type (g_utf8_get_char (p)) == G_UNICODE_CURRENCY_SYMBOL)
        return g_utf8_substring (p, 0, 1);
    }
  }

  return NULL;
}

char *
pd_column_format_amount (const PdProblem *problem, int column, const char *decimal)
{
  g_autofree char *currency = dup_currency (problem, column);
  g_autofree char *money =
      g_strconcat (decimal, pd_long_decimal_count_places (decimal) == 1 ? "0" : "", NULL);

  return currency != NULL ? pd_number_group (money, currency, ".") : pd_format_decimal (decimal);
}

char *
pd_column_format_rounded (const PdProblem *problem, int column, const char *decimal)
{
  const char *digits = decimal + (*decimal == '-');
  int places = *digits == '0' ? (int) strspn (digits, "0.") + 1 : PD_ROUNDED_PLACES;

  if (pd_long_decimal_count_places (decimal) <= MAX (places, PD_MAX_SHOWN_PLACES))
    return pd_column_format_amount (problem, column, decimal);

  g_autofree char *rounded = pd_long_decimal_round (decimal, places);

  return pd_column_format_amount (problem, column, rounded);
}

char *
pd_column_dup_label (const PdProblem *problem, int column)
{
  g_autofree char *title = g_strdup (pd_mine_column_get_title (problem, column));
  g_autofree char *currency = pd_title_dup_currency (title);
  g_autofree char *suffix = g_strconcat (" (", currency, ")", NULL);

  if (currency != NULL && g_str_has_suffix (title, suffix))
    title[strlen (title) - strlen (suffix)] = '\0';
  return g_strdelimit (pd_error_excerpt (title), "\t\r\n", ' ');
}

static char *
describe_sum (const PdProblem *problem, PdLimitRow limit)
{
  PdDecimal decimal;
  gboolean is_number = pd_decimal_parse (limit.amount, &decimal, NULL);
  g_autofree char *exact = pd_decimal_sum (&limit.amount, NULL, 1);
  g_autofree char *label = pd_column_dup_label (problem, limit.sum);
  g_autofree char *amount =
      is_number ? pd_column_format_amount (problem, limit.sum, exact) : g_strdup ("…");

  /* Translators: in these three, a column's title and an amount: "Cost at most $1,200". */
  return g_strdup_printf (limit.relation == PD_LIMIT_AT_MOST    ? _ ("%s at most %s")
                          : limit.relation == PD_LIMIT_AT_LEAST ? _ ("%s at least %s")
                                                                : _ ("%s exactly %s"),
                          label, amount);
}

/* Adds any `per` and `where` to @text. */
static char *
qualify (const PdProblem *problem, PdLimitRow limit, const char *text)
{
  char *sentence = g_strdup (text);

  if (limit.per != PD_NO_COLUMN) {
    g_autofree char *start = sentence;
    g_autofree char *label = pd_column_dup_label (problem, limit.per);

    /* Translators: a limit and a column's title: "Count at most 3 per Club". */
    sentence = g_strdup_printf (C_ ("limit", "%s per %s"), start, label);
  }

  if (limit.where != PD_NO_COLUMN) {
    g_autofree char *start = sentence;
    g_autofree char *label = pd_column_dup_label (problem, limit.where);
    g_autofree char *value = pd_error_excerpt (limit.value);

    /* Translators: a limit, a column's title and a value: "Count exactly 2 where Club is Valley".
     */
    sentence = g_strdup_printf (_ ("%s where %s is %s"), start, label,
                                *value != '\0' ? value : _ ("blank"));
  }

  return sentence;
}

char *
pd_limit_row_describe (const PdProblem *problem, PdLimitRow limit)
{
  g_autofree char *sum = describe_sum (problem, limit);

  return qualify (problem, limit, sum);
}

char *
pd_limit_row_dup_subject (const PdProblem *problem, PdLimitRow limit)
{
  g_autofree char *label = pd_column_dup_label (problem, limit.sum);

  return qualify (problem, limit, label);
}

char *
pd_limit_describe (const PdProblem *problem, guint index)
{
  return pd_limit_row_describe (problem, pd_limit_list_get (problem, index));
}

const char *
pd_limit_relation_get_title (PdLimitRelation relation)
{
  return _ (pd_limit_list_schema.columns[PD_LIMIT_RELATION].rule.choices[relation].title);
}
