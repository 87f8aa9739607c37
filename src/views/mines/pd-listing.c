#include "pd-listing.h"

#include "pd-decimal.h"
#include "pd-terms.h"

#include <glib/gi18n.h>

static PdTable *
start_listing (PdTerms *terms)
{
  PdTable *table = pd_table_new ();

  pd_table_add_text (table, _ ("Name"));
  pd_table_add_text (table, pd_terms_gold_title (terms));
  pd_table_add_text (table, pd_terms_need_title (terms));
  return table;
}

static void
add_mine (PdTable *table, const PdMineList *list, gsize position)
{
  PdMine mine = pd_mine_list_get (list, position);

  pd_table_take_text (table, pd_mine_list_dup_name (list, position));
  pd_table_take_number (table, pd_decimal_sum (&mine.gold, NULL, 1));
  pd_table_take_number (table, pd_decimal_sum (&mine.need, NULL, 1));
}

PdTable *
pd_listing_of_mines (const PdAnswer *answer)
{
  const PdMinesResult *result = answer->result;
  g_auto (PdTerms) terms = pd_terms_of (answer);
  PdTable *table = start_listing (&terms);
  const char *answers[] = { _ ("no"), _ ("yes") };
  const char *musts[] = {
    [PD_MUST_NOTHING] = "", [PD_MUST_DIG] = _ ("must"), [PD_MUST_LEAVE] = _ ("must not")
  };
  gboolean has_musts = result->musts->n_musts > 0;

  pd_table_add_header (table, terms.renamed ? _ ("Chosen") : _ ("Dug"),
                       has_musts ? _ ("Must") : NULL, NULL);
  for (gsize i = 0; i < result->mines->n; i++) {
    add_mine (table, pd_document_get_mines (answer->document), i);
    pd_table_add_text (table, answers[result->plan->chosen[i]]);
    if (has_musts)
      pd_table_add_text (table, musts[result->musts->musts[i]]);
  }

  pd_table_add_text (table, _ ("Limit"));
  pd_table_add_text (table, "");
  pd_table_take_number (table, g_strdup (result->crew));
  while (table->cells->len % table->n_columns != 0)
    pd_table_add_text (table, "");
  return table;
}

PdTable *
pd_listing_of_plan (const PdAnswer *answer)
{
  const PdMinesResult *result = answer->result;
  g_auto (PdTerms) terms = pd_terms_of (answer);
  PdTable *table = start_listing (&terms);

  pd_table_end_header (table);
  for (gsize i = 0; i < result->mines->n; i++) {
    if (result->plan->chosen[i])
      add_mine (table, pd_document_get_mines (answer->document), i);
  }

  pd_table_add_text (table, _ ("Total"));
  pd_table_take_number (table, g_strdup (result->gold));
  pd_table_take_number (table, g_strdup (result->workers));
  return table;
}
