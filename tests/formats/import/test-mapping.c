/* What a preview shows of a mapping, and the corrections that it offers. */

#include "import-samples.h"

#define PLAN \
  "Plan\nBudget,900\nWorkers,9\n\nName,Value,Cost,People\na,5,300,1\nb,6,,2\nc,8,200,4\nTotal,19,500,7\n"

static PdMapping *
propose (const char *text, const PdImportOptions *options)
{
  g_autoptr (GBytes) bytes = bytes_from_text (text);
  g_autoptr (PdImportFile) file = pd_import_file_open (bytes, NULL, NULL, NULL);

  return pd_mapping_propose (file, options, NULL, NULL);
}

static PdImport *
import (const char *text, const PdImportOptions *options)
{
  g_autoptr (PdMapping) mapping = propose (text, options);

  return pd_mapping_apply (mapping, NULL, NULL);
}

static void
check_rows (const PdMapping *mapping, const char *wanted)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (guint row = 0; row < mapping->grid->n_rows; row++) {
    g_autofree char *name = pd_grid_dup_row_name (mapping->grid, row);

    g_string_append_printf (rows, "%s:%s ", name, pd_row_kind_get_title (mapping->rows[row]));
  }

  g_assert_cmpstr (g_strchomp (rows->str), ==, wanted);
}

static void
test_changing_a_column (void)
{
  g_auto (PdImportOptions) options = { .mistakes = PD_MISTAKES_LEAVE_OUT };
  g_autoptr (PdMapping) people = propose (PLAN, &options);

  check_rows (people, "1:Title 2:Another limit 3:Limit 5:Header 6: 7: 8: 9:Total");
  g_assert_cmpstr (people->limit, ==, "9");
  g_assert_cmpint (people->roles[2], ==, PD_COLUMN_EXTRA);

  options.limit = g_strdup ("12");
  pd_import_options_tick (&options, (PdRowRange){ 6, 6 }, FALSE);
  pd_import_options_set_role (&options, people, 2, PD_COLUMN_NEED);

  g_autoptr (PdMapping) cost = propose (PLAN, &options);

  g_assert_cmpint (cost->rows[4], ==, PD_ROW_UNTICKED);
  g_assert_cmpint (cost->rows[5], ==, PD_ROW_MISTAKE);
  g_assert_cmpint (cost->roles[3], ==, PD_COLUMN_EXTRA);
  g_assert_cmpstr (cost->limit, ==, "900");

  pd_import_options_tick (&options, (PdRowRange){ 7, 7 }, TRUE);

  g_autoptr (PdImport) kept = import (PLAN, &options);

  g_assert_cmpuint (kept->n_mistaken, ==, 1);
}

static void
test_titles (void)
{
  static const char *const cases[][3] = {
    { "Name,Estimate ($k),\n,Value,Cost\na,5,3\nb,6,4\n", "Value ($k)", "Cost ($k)" },
    { "Name,Value,Cost\n,2031,2031\na,5,3\nb,6,4\n", "Value 2031", "Cost 2031" },
    { "Name,Value,Cost\na,5,€3\nb,6,€4\n", "Value", "Cost (€)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PdImport) read = import (cases[i][0], NULL);

    g_assert_cmpstr (read->gold_title, ==, cases[i][1]);
    g_assert_cmpstr (read->need_title, ==, cases[i][2]);
  }
}

static void
test_swapping (void)
{
  g_auto (PdImportOptions) options = { 0 };
  g_autoptr (PdMapping) guessed = propose ("2 9\n3 40\n4 50\n", &options);

  check_rows (guessed, "1:Limit 2: 3:");
  g_assert_true (guessed->is_order_guessed && guessed->is_doubtful);
  pd_import_options_set_role (&options, guessed, 0, PD_COLUMN_NEED);

  g_autoptr (PdMapping) swapped = propose ("2 9\n3 40\n4 50\n", &options);

  g_assert_true (swapped->roles[0] == PD_COLUMN_NEED && swapped->roles[1] == PD_COLUMN_GOLD);
  g_assert_false (swapped->is_doubtful);
  g_assert_cmpstr (swapped->limit, ==, "9");
}

static void
test_doubts (void)
{
  static const struct {
    const char *text;
    gboolean is_doubtful;
  } cases[] = {
    { "Plan\nname,gold,workers,year\na,1,2,2020\nb,5,9,2021\nTotal,6,11\n\nA footnote", FALSE },
    { "name,gold,workers\na,1,2\nb,5,9\nc,6,11\n", TRUE },
    { "name,gold,workers\na,1,2\nb,5,9\nTotal,70,3\n", TRUE },
    { "name,value,cost,people\na,1,2,3\n", TRUE },
    { "name,gold,workers\na,\"1,200\",2\n", TRUE },
    { "name,price,points\na,1,2\n", TRUE },
    { "1,2,3\n4,5,6\n", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PdMapping) mapping = propose (cases[i].text, NULL);

    g_assert_cmpint (mapping->is_doubtful, ==, cases[i].is_doubtful);
  }
}

static void
test_across (void)
{
  g_autoptr (PdMapping) mapping = propose ("Capacity: 2 kg\nGold,1,2,3\nWeight (g),3,4,9\n", NULL);

  g_assert_true (mapping->is_across);
  check_rows (mapping, "1:Header 2: 3: 4:");
  g_assert_cmpstr (pd_grid_get (mapping->grid, 2, 1).text, ==, "4");
  g_assert_cmpstr (mapping->limit, ==, "2000");
  g_assert_cmpstr (mapping->unit, ==, "g");
}

static void
test_another_encoding_may_work (void)
{
  g_autoptr (GBytes) bytes = bytes_from_text ("name,gold,workers\nS\201d,1,2\n");
  g_autoptr (GError) error = NULL;
  g_autoptr (PdImportFile) chosen = pd_import_file_open (bytes, "CP437", NULL, NULL);

  g_assert_null (pd_import_file_open (bytes, NULL, NULL, &error));
  g_assert_error (error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_ENCODING);
  g_assert_cmpstr (chosen->encoding, ==, "CP437");
}

static void
test_parse_column (void)
{
  static const char *const wrong[] = { "", "5", "0", "E", "x", "\xFF" };
  static const char *const right[] = { "GRÖSSE", "a", "3", "d" };
  g_autoptr (PdMapping) mapping = propose ("Größe,A,x,x\n1,2,3,4\n", NULL);
  guint column;

  for (gsize i = 0; i < G_N_ELEMENTS (right); i++) {
    g_assert_true (pd_mapping_parse_column (mapping, right[i], &column, NULL));
    g_assert_cmpuint (column, ==, i + 1);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (pd_mapping_parse_column (mapping, wrong[i], &column, NULL));
}

static void
test_the_old_crew_gets_a_note (void)
{
  g_autoptr (PdDocument) document = pd_document_new ();
  g_autoptr (PdImport) with = import ("Workers,7\ngold,workers\n1,2\n", NULL);
  g_autoptr (PdImport) without = import ("gold,cost\n1,2\n", NULL);
  g_auto (GStrv) none = pd_import_apply (with, NULL, &document);
  g_auto (GStrv) notes = pd_import_apply (without, NULL, &document);

  g_assert_null (none[0]);
  g_assert_nonnull (strstr (notes[0], "the earlier one, 7,"));
}

static void
set_must (PdDocument **document, guint row, PdMust must)
{
  pd_document_set_cell (document, &pd_mine_list_schema, row, PD_MINE_MUST, pd_must_to_cell (must));
}

static void
test_musts_are_carried_over (void)
{
  const char *text =
      "Limit,9\nname,gold,workers,must,id\na,1,2,,p\nb,3,7,yes,q\nc,5,6,,r\nd,7,1,yes,s\n";
  g_auto (PdImportOptions) options = { .columns = { 0, 3, 2 } };
  g_autoptr (PdDocument) document = pd_document_new ();
  g_autoptr (PdImport) earlier = import (text, NULL);

  g_strfreev (pd_import_apply (earlier, NULL, &document));
  set_must (&document, 0, PD_MUST_DIG);
  set_must (&document, 1, PD_MUST_NOTHING);
  set_must (&document, 2, PD_MUST_LEAVE);
  pd_document_take_table (
      &document,
      pd_table_swap_with_next (pd_document_get_table (document, &pd_mine_list_schema), 1));
  pd_import_options_tick (&options, (PdRowRange){ 3, 3 }, FALSE);

  g_autoptr (PdImport) later = import (text, &options);
  g_auto (GStrv) notes = pd_import_apply (later, earlier, &document);
  g_autofree char *said = g_strjoinv (" ", notes);
  const PdTable *list = pd_document_get_table (document, &pd_mine_list_schema);

  g_assert_cmpint (pd_mine_list_get (list, 0).must, ==, PD_MUST_NOTHING);
  g_assert_cmpint (pd_mine_list_get (list, 1).must, ==, PD_MUST_LEAVE);
  g_assert_cmpint (pd_mine_list_get (list, 2).must, ==, PD_MUST_DIG);
  g_assert_cmpstr (pd_table_get (list, 2, pd_mine_list_schema.n_columns), ==, "s");
  g_assert_nonnull (strstr (said, "1 must that was set by hand was dropped"));
}

/* Returns: (transfer full): the title and the cells of the list's last column, if it has extra ones
 */
static char *
dup_last_column (const PdImport *read)
{
  guint column = pd_table_get_n_columns (read->mines) - 1;

  if (column < pd_mine_list_schema.n_columns)
    return g_strdup ("");

  GString *text = g_string_new (pd_table_get_title (read->mines, column));

  for (gsize row = 0; row < pd_table_get_n_rows (read->mines); row++)
    g_string_append_printf (text, "|%s", pd_table_get (read->mines, row, column));
  return g_string_free (text, FALSE);
}

static void
test_groups (void)
{
  static const char *const cases[][2] = {
    { "Name,Gold,Workers\nIT\na,1,2\nb,5,9\n\nHR\nc,7,3\n", "Section|IT|IT|HR" },
    { "Name,Gold,Workers\nIT\na,1,2\nb,5,9\nHR\nc,7,3\n", "Section|IT|IT|HR" },
    { "Name,Gold,Workers\nIT\na,1,2\nSubtotal,1,2\nHR\nb,5,9\nSubtotal,5,9\nc,7,3\n",
      "Section|IT|HR|" },
    { "Name,Gold,Workers\nIT\na,1,2\nlate\nb,5,9\n\nHR\nc,7,3\n", "Section|IT|IT|HR" },
    { "IT,Gold,Workers\na,1,2\nb,5,9\n\nHR,Gold,Workers\nc,7,3\n", "Section|IT|IT|HR" },
    { "Section,Name,Gold,Workers\nIT\nx,a,1,2\nHR\ny,b,5,9\n", "Section 2|IT|HR" },
    { "Ref,Name,Gold,Workers\nIT,,,,Ann\nx,a,1,2\n\nHR,,,,Bo\ny,b,5,9\n", "Section|IT|HR" },
    { "Name,Gold,Workers\na,1,2\nb,5,9\n\nHR,Gold,Workers\nc,7,3\n", "" },
    { "Name,Gold,Workers\nIT\na,1,2\nb,5,9\n", "" },
    { "Name,Gold,Workers\na,1,2\nlate\nb,5,9\nlost\nc,7,3\n", "" },
    { "Name,Gold,Workers\n# one\na,1,2\n# two\nb,5,9\n", "" },
    { "Unit,Name,Gold,Workers\nIT,a,1,2\n,b,5,9\nSubtotal,,6,11\nHR,c,7,3\n,d,2,2\n",
      "Unit|IT|IT|HR|HR" },
    { "Unit,Name,Gold,Workers\nIT,a,1,2\n,b,5,9\nHR,c,7,3\n,d,2,2\n", "Unit|IT||HR|" },
    { "Unit,Name,Gold,Workers\nIT,a,1,2\n,b,5,9\nSubtotal,,6,11\n,c,7,3\nHR,d,2,2\n",
      "Unit|IT|||HR" },
    { "Name,Gold,Workers,Notes\na,1,2,x\nb,5,9\nSubtotal,6,11\nc,7,3,y\nd,2,2\n", "Notes|x||y|" },
    { "Only one of,Name,Gold,Workers\nx,a,1,2\n,b,5,9\n,Subtotal,6,11\nx,c,7,3\n,d,2,2\n",
      "Only one of|x||x|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PdImport) read =
        import (cases[i][0], &(PdImportOptions){ .mistakes = PD_MISTAKES_LEAVE_OUT });
    g_autofree char *column = dup_last_column (read);

    g_assert_cmpstr (column, ==, cases[i][1]);
  }
}

static void
test_a_limit_per_section_is_read_again (void)
{
  const char *text = "Name,Gold,Workers\nIT\na,1,2\nb,5,9\n\nHR\nc,7,3\n";
  g_auto (PdImportOptions) options = { .statements =
                                           g_strsplit ("Limit: count <= 1 per Section", "\n", -1) };
  g_autoptr (PdImport) first = import (text, &options);
  g_autoptr (PdDocument) document = pd_document_new ();

  g_strfreev (pd_import_apply (first, NULL, &document));
  pd_import_options_clear (&options);
  options.rules = pd_import_trace_rules (first, pd_document_get_problem (document, PD_TOPIC_MINES));

  g_autoptr (PdImport) second = import (text, &options);

  g_assert_cmpstr (
      pd_table_get_title (second->mines, pd_plan_rules_get_limit (second->rules, 0)->per), ==,
      "Section");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mapping/changing-a-column", test_changing_a_column);
  g_test_add_func ("/mapping/groups", test_groups);
  g_test_add_func ("/mapping/a-limit-per-section-is-read-again",
                   test_a_limit_per_section_is_read_again);
  g_test_add_func ("/mapping/titles", test_titles);
  g_test_add_func ("/mapping/swapping", test_swapping);
  g_test_add_func ("/mapping/doubts", test_doubts);
  g_test_add_func ("/mapping/across", test_across);
  g_test_add_func ("/mapping/another-encoding-may-work", test_another_encoding_may_work);
  g_test_add_func ("/mapping/parse-column", test_parse_column);
  g_test_add_func ("/mapping/the-old-crew-gets-a-note", test_the_old_crew_gets_a_note);
  g_test_add_func ("/mapping/musts-are-carried-over", test_musts_are_carried_over);
  return g_test_run ();
}
