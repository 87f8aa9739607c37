/* The limits and rules that import proposes, and the corrections to them. */

#include "import-samples.h"
#include "mines/pd-limit-proposal.h"
#include "mines/pd-statements.h"
#include "pd-examples.h"
#include "pd-rule-roles.h"

#define YEARS "Project,Team,Value,Cost 2027,Cost 2028\nA,IT,9,4,1\nB,Sales,7,3,\nC,IT,5,2,2\n"
#define TWO_LIMITS "Limit: Cost 2027 <= 6; Limit: Cost 2028 <= 2"
#define RULES \
  "Budget,9\nID,Project,Value,Cost,Only one of,Depends on,Stock\nP1,A,9,4,x,,2\nP2,B,7,3,x,P3,1\nP3,C,5,2,,,any\n"
#define ROSTER \
  "Player,Position,Club,Points,Price\nNo. 1,GK,Red,9,4\nNo. 2,DF,Red,7,3\nNo. 3,DF,Blue,5,2\n"

typedef struct {
  const char *name;
  const char *text;
  const char *rules; /* As statements, with "; " between them. */
  const char *note;  /* A part of the notes, or NULL. */
} Case;

static const Case cases[] = {
  { "lines-above", "Budget 2027,6\nBudget 2028,2\n\n" YEARS, TWO_LIMITS },
  { "lines-below", YEARS "\nBudget 2027,6\nBudget 2028,2\n", TWO_LIMITS },
  { "one-cell-each", "FY27 budget: 6\nCost 2028 <= 2\n" YEARS, TWO_LIMITS },
  { "sign-in-a-cell", "Cost 2027,<=,6\nCost 2028,≤,2\n" YEARS, TWO_LIMITS },
  { "row-above", "Budget,,,6,2\n" YEARS, TWO_LIMITS },
  { "row-below", YEARS "Total,,21,9,3\nBudget,,,6,2\n", TWO_LIMITS },
  { "table-across", ",2027,2028\nBudget,6,2\n\n" YEARS, TWO_LIMITS },
  { "table-down", "Year,Available\n2027,6\n2028,2\n\n" YEARS, TWO_LIMITS },
  { "table-below", YEARS "\nYear,Budget\n2027,6\n2028,2\n", TWO_LIMITS },
  { "table-with-use", "Constraint,Used,Limit\nCost 2027,9,6\nCost 2028,3,2\n\n" YEARS, TWO_LIMITS },
  { "annual", "Annual budget,5\n" YEARS, "Limit: Cost 2027 <= 5; Limit: Cost 2028 <= 5" },
  { "no-amounts", YEARS, "Limit: Cost 2027 <= ; Limit: Cost 2028 <= " },
  { "unknown-headings", "Budget,,6,2\nProject,Benefit,Capex 2027,Capex 2028\nA,9,4,1\nB,7,3,2\n",
    "Limit: Capex 2027 <= 6; Limit: Capex 2028 <= 2" },
  { "scopes",
    "Budget 2027,6\nIT budget 2028,2\nMinimum spend 2027 per team,1\nMax projects,2\n" YEARS,
    "Limit: Cost 2027 <= 6; Limit: Cost 2028 <= 2 where Team = IT; Limit: Cost 2027 >= 1 per Team; "
    "Limit: count <= 2" },
  { "not-in-the-table", "Budget 2027,6\nMarketing budget 2028,2\n" YEARS, "Limit: Cost 2027 <= 6",
    "Line 2, column 1: This looks like a limit" },
  { "out-of-line", "Budget,6,2,1\n" YEARS,
    "Limit: Cost 2027 <= ; Limit: Cost 2028 <= ", "This looks like a limit" },
  { "a-year-of-something-else",
    "Budget 2027,6\nMax headcount 2027,3\nName,Value,Cost 2027,Staff 2027\nA,9,4,1\nB,7,3,2\n",
    "Limit: Cost 2027 <= 6; Limit: Staff 2027 <= 3" },
  { "units",
    "Budget 2027,$1.2M\nBudget 2028 ($M),2\nName,Value,Cost 2027 ($k),Cost 2028 ($k)\nA,9,400,1\nB,7,3,2\n",
    "Limit: Cost 2027 ($k) <= 1200; Limit: Cost 2028 ($k) <= 2000", "converted" },
  { "decimal-commas",
    "Budget 2027;1.200\nBudget 2028;2,5\nName;Wert;Kosten 2027;Kosten 2028\nA;9,5;400;1\nB;7;3;2\n",
    "Limit: Kosten 2027 <= 1200; Limit: Kosten 2028 <= 2.5" },
  { "chinese",
    "2027年预算,6万\n2028年预算,2万\n项目,收益,2027年成本,2028年成本\n甲,9,4,1\n乙,7,3,2\n",
    "Limit: 2027年成本 <= 60000; Limit: 2028年成本 <= 20000" },
  { "roster", "Salary cap,8\nMax per club,2\n\nPosition,Min,Max\nDF,1,2\n\n" ROSTER,
    "Limit: Price <= 8; Limit: count <= 2 per Club; Limit: count >= 1 where Position = DF; "
    "Limit: count <= 2 where Position = DF" },
  { "columns", RULES,
    "Limit: Cost <= 9; Limit: count <= 1 per Only one of; Copies: Stock; Requires: Depends on; ID: ID",
    "“Depends on” was taken as prerequisites" },
  { "skills", "Budget,9\nName,Value,Cost,Requires\nA,9,4,welding\nB,7,3,\n", "Limit: Cost <= 9",
    "“Requires” looks like a rule" },
  { "conflicts-that-overlap",
    "Budget,9\nName,Value,Cost,Excludes\nA,9,4,B\u00A0and C\nB,7,3,\nC,1,1,\n",
    "Limit: Cost <= 9; Limit: count <= 1 per Excludes; Limit: count <= 1 per Excludes 2" },
  { "a-conflict-with-nothing-known", "Budget,9\nName,Value,Cost,Excludes\nA,9,4,B\nB,7,3,Z\n",
    "Limit: Cost <= 9", "looks like a rule" },
  { "a-comma-in-a-group",
    "Budget,9\nName,Value,Cost,Only one of\nA,9,4,\"x, n\"\nB,7,3,\"x, n\"\nC,1,1,\"x, s\"\n",
    "Limit: Cost <= 9; Limit: count <= 1 per Only one of" },
  { "two-teams-in-a-cell", "Budget,9\nMax per team,2\nName,Value,Cost,Team\nA,9,4,x\nB,7,3,x; y\n",
    "Limit: Cost <= 9; Limit: count <= 2 per Team", "Line 5, column 4" },
  { "another-prerequisite-will-do",
    "Budget,9\nName,Value,Cost,Requires,Requires (alternative)\nA,9,4,B,C\nB,7,3\nC,1,1\n",
    "Limit: Cost <= 9; Requires: Requires", "“Requires (alternative)” looks like a rule" },
  { "a-limit-stated-twice", "Budget 2027,6\nBudget 2028,2\n" YEARS "\nBudget,,,6,2\n", TWO_LIMITS },
  { "one-amount-in-two-units",
    "Max cost ($M),5\nMin cost ($k),5\nName,Value,Cost ($k)\nA,9,4\nB,7,3\n",
    "Limit: Cost ($k) <= 5000; Limit: Cost ($k) >= 5" },
  { "a-dash-for-a-unit", "Budget,9\nName,Value,Cost\n,$,-\nA,9,4\nB,7,3\n", "Limit: Cost <= 9" },
  { "a-heading-of-two-lines", "Budget,9\nName,Value,\"Cost\nin 2027\"\nA,9,4\n",
    "Limit: Cost in 2027 <= 9" },
  { "an-order-in-a-remark", "Budget,9\nName,Value,Cost,Notes\nA,9,4,\nB,7,3,Needs phase 1\n",
    "Limit: Cost <= 9", "“Needs phase 1” may state a rule" },
  { "a-group-named-after-a-member", "Budget,9\nName,Value,Cost,Only one of\nA,9,4,A\nB,7,3,A\n",
    "Limit: Cost <= 9; Limit: count <= 1 per Only one of" },
  { "two-groups-in-a-cell",
    "Budget,9\nName,Value,Cost,Either/or group\nA,9,4,x\nB,7,3,x\nC,1,1,\"x; y\"\n",
    "Limit: Cost <= 9; Limit: count <= 1 per Either/or group; Limit: count <= 1 per Either/or group 2" },
  { "names-under-any-heading", "Budget,9\nName,Value,Cost,Follows\nA,9,4,B\nB,7,3,\n",
    "Limit: Cost <= 9", "“Follows” looks like a rule" },
  { "a-rule-in-a-remark", "Budget,9\nName,Value,Cost,Notes\nA,9,4,late\nB,7,3,not with A\n",
    "Limit: Cost <= 9", "Line 4, column 4: “not with A” may state a rule" },
  { "a-limit-in-a-sentence", "At most 2 may start\nBudget 2027,6\nBudget 2028,2\n" YEARS,
    TWO_LIMITS, "“At most 2 may start” may state a rule" },
  { "beside-the-table",
    "Name,Value,Cost 2027,Cost 2028,,Year,Budget\nA,9,4,1,,2027,6\nB,7,3,,,2028,2\nC,5,2,2\n",
    TWO_LIMITS, "to the right of the table" },
  { "more-columns-after-a-gap",
    "Max cost,9\nName,Value,Cost,,Budget\nA,9,4,,5\nB,7,3,,\nC,1,1,,2\n", "Limit: Cost <= 9" },
  { "a-mine-named-like-a-limit", "Budget,9\nName,Value,Cost\nA,9,4\n\nBudget,7,3\n",
    "Limit: Cost <= 9" },
  { "exported-and-rearranged",
    "Cost,Chosen,Note,Value,Name,Only one of\n4,yes,,9,A,x\n3,no,,7,B,x\n,,new,,Limit: Cost >= 2,\n,,,,Goal: least,\n",
    "Limit: Cost >= 2; Goal: least" },
  { "label-on-the-right", "Cost,Value,Name\n4,9,A\n3,7,B\n5,,Budget\n", "Limit: Cost <= 5" },
};

static PdMapping *
propose (GBytes *bytes, const PdImportOptions *options)
{
  g_autoptr (PdImportFile) file = pd_import_file_open (bytes, NULL, NULL, NULL);

  return pd_mapping_propose (file, options, NULL, NULL);
}

/* Applies @mapping to @document, and checks the rules that it then has. */
static void
check_applied (const PdMapping *mapping, PdDocument **document, const char *wanted,
               const char *note)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PdImport) import = pd_mapping_apply (mapping, NULL, &error);

  g_assert_no_error (error);

  g_auto (GStrv) notes = pd_import_apply (import, NULL, document);
  const PdProblem *problem = pd_document_get_problem (*document, PD_TOPIC_MINES);
  g_autoptr (PdPlanRules) rules = pd_plan_rules_new_from_problem (problem);
  g_auto (GStrv) titles = pd_mine_columns_dup_titles (problem);
  g_auto (GStrv) lines = pd_statements_write (rules, (const char *const *) titles);
  g_autofree char *found = g_strjoinv ("; ", lines);
  g_autofree char *all_notes = g_strjoinv ("\n", notes);

  g_assert_cmpstr (found, ==, wanted);
  if (note != NULL && strstr (all_notes, note) == NULL)
    g_assert_cmpstr (all_notes, ==, note);
}

static void
check (GBytes *bytes, const PdImportOptions *options, const char *wanted, const char *note)
{
  g_autoptr (PdMapping) mapping = propose (bytes, options);
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  check_applied (mapping, &document, wanted, note);
}

static void
test_case (gconstpointer data)
{
  const Case *sample = data;
  g_autoptr (GBytes) bytes = bytes_from_text (sample->text);

  check (bytes, &(PdImportOptions){ .proposes_rules = TRUE }, sample->rules, sample->note);
}

#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define NUMBER(number) "<c><v>" #number "</v></c>"
#define ROW(cells) "<row>" cells "</row>"

static void
test_another_sheet (void)
{
  const char *const sheets[] = {
    ROW (TEXT ("Year") TEXT ("Budget")) ROW (NUMBER (2027) NUMBER (6))
        ROW (NUMBER (2028) NUMBER (2)),
    "!" ROW (TEXT ("Budget 2027") NUMBER (1)),
    ROW (TEXT ("Name") TEXT ("Value") TEXT ("Cost 2027") TEXT ("Cost 2028"))
        ROW (TEXT ("A") NUMBER (9) NUMBER (4) NUMBER (1)),
    NULL,
  };
  g_autoptr (GBytes) bytes = zip_workbook (sheets, "");

  check (bytes, &(PdImportOptions){ .proposes_rules = TRUE }, TWO_LIMITS, "from the sheet “S1”");
}

static void
test_nothing_is_applied_unasked (void)
{
  g_autoptr (GBytes) bytes = bytes_from_text (RULES);

  check (bytes, NULL, "Limit: Cost <= 9",
         "Columns “Only one of”, “Depends on”, “Stock” look like rules");
}

static void
test_corrections (void)
{
  g_autoptr (GBytes) bytes = bytes_from_text (RULES);
  g_auto (PdImportOptions) options = { .proposes_rules = TRUE };
  g_autoptr (PdMapping) shown = propose (bytes, &options);

  g_assert_true (shown->is_doubtful);
  g_assert_cmpint (pd_mapping_get_rule_role (shown, 4), ==, PD_RULE_ROLE_ONE_OF);
  pd_import_options_set_rule_role (&options, shown, 4, PD_RULE_ROLE_NONE);
  pd_import_options_set_rule_role (&options, shown, 5, PD_RULE_ROLE_NONE);
  pd_import_options_set_rule_role (&options, shown, 0, PD_RULE_ROLE_ONE_OF);
  pd_plan_rules_get_limit (options.rules, 0)->amount = "1.5k";
  check (bytes, &options, "Limit: Cost <= 1500; Limit: count <= 1 per ID; Copies: Stock", NULL);
}

static void
test_two_columns_of_prerequisites (void)
{
  g_autoptr (GBytes) bytes = bytes_from_text ("Budget,9\nID,Name,Value,Cost,Requires 1,Requires 2\n"
                                              "1,A,9,4,B & C,4\n2,B,7,3,,3\n3,C,1,1\n4,D,1,1\n");
  g_auto (PdImportOptions) options = { .proposes_rules = TRUE };
  g_autoptr (PdMapping) shown = propose (bytes, &options);
  g_autoptr (PdImport) import = pd_mapping_apply (shown, NULL, NULL);

  g_assert_cmpstr (pd_table_get (import->mines, 0, import->rules->requires_column), ==, "B, C; 4");
  g_assert_cmpstr (pd_table_get (import->mines, 1, import->rules->requires_column), ==, "3");
  check (bytes, &options, "Limit: Cost <= 9; Requires: Requires 1; ID: ID",
         "“Requires 2” was taken as prerequisites");

  g_assert_cmpint (pd_mapping_get_rule_role (shown, 5), ==, PD_RULE_ROLE_REQUIRES);
  pd_import_options_set_rule_role (&options, shown, 5, PD_RULE_ROLE_NONE);

  g_autoptr (PdMapping) corrected = propose (bytes, &options);

  g_assert_cmpint (pd_mapping_get_rule_role (corrected, 4), ==, PD_RULE_ROLE_REQUIRES);
  g_assert_cmpint (pd_mapping_get_rule_role (corrected, 5), ==, PD_RULE_ROLE_NONE);
}

static void
test_a_ticked_row_keeps_its_prerequisite (void)
{
  g_autoptr (GBytes) bytes =
      bytes_from_text ("C,1,1,A\nName,Value,Cost,Requires\nA,9,4,B\nB,7,3\n");
  g_auto (PdImportOptions) options = { .proposes_rules = TRUE };

  pd_import_options_tick (&options, (PdRowRange){ 1, 1 }, TRUE);

  g_autoptr (PdImport) import = pd_import_read (bytes, &options, NULL, NULL);

  g_assert_cmpstr (pd_table_get (import->mines, 0, import->rules->requires_column), ==, "A");
}

static gboolean
share_group (const PdImport *import, guint a, guint b)
{
  for (guint i = 1; i < import->rules->limits->len; i++) {
    int column = pd_plan_rules_get_limit (import->rules, i)->per;
    const char *group = pd_table_get (import->mines, a, column);

    if (*group != '\0' && g_str_equal (group, pd_table_get (import->mines, b, column)))
      return TRUE;
  }

  return FALSE;
}

/* Each mine has a bit for each mine, or each group, that its cell names. */
static void
check_conflicts (const guint *named, guint n, gboolean names_groups)
{
  g_autoptr (GString) text = g_string_new ("Budget,9\nName,Value,Cost,Excludes\n");

  for (guint a = 0; a < n; a++) {
    g_string_append_printf (text, "M%u,%u,1,", a, 100 + a);
    for (guint b = 0; b < n; b++) {
      if (named[a] >> b & 1)
        g_string_append_printf (text, "%c%u;", names_groups ? 'g' : 'M', b);
    }
    g_string_append_c (text, '\n');
  }

  g_autoptr (GBytes) bytes = bytes_from_text (text->str);
  g_autoptr (PdImport) import =
      pd_import_read (bytes, &(PdImportOptions){ .proposes_rules = TRUE }, NULL, NULL);

  for (guint a = 0; a < n; a++) {
    for (guint b = 0; b < a; b++)
      g_assert_cmpint (share_group (import, a, b), ==,
                       names_groups ? (named[a] & named[b]) != 0
                                    : (named[a] >> b | named[b] >> a) & 1);
  }
}

static void
test_any_conflicts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint named[9];

  for (guint trial = 0; trial < 40; trial++) {
    for (guint a = 0; a < G_N_ELEMENTS (named); a++)
      named[a] =
          g_rand_int_range (rand, 0, 1 << G_N_ELEMENTS (named)) & g_rand_int (rand) & ~(1U << a);
    check_conflicts (named, G_N_ELEMENTS (named), trial % 2);
  }
}

static void
test_the_most_groups_of_one_mine (void)
{
  for (guint n = 20; n <= 21; n++) {
    g_autoptr (GString) text = g_string_new ("Budget,9\nName,Value,Cost,Excludes\nHub,9,1,\n");

    for (guint i = 0; i < n; i++)
      g_string_append_printf (text, "M%u,7,1,Hub\n", i);

    g_autoptr (GBytes) bytes = bytes_from_text (text->str);
    g_autoptr (PdMapping) mapping = propose (bytes, &(PdImportOptions){ .proposes_rules = TRUE });
    g_autoptr (PdImport) import = pd_mapping_apply (mapping, NULL, NULL);
    g_autoptr (PdDocument) document = pd_examples_new_default ();

    if (n == 21) {
      check_applied (mapping, &document, "Limit: Cost <= 9", "looks like a rule");
      continue;
    }

    /* Reading the file again must not multiply the limits. */
    g_strfreev (pd_import_apply (import, NULL, &document));

    g_autoptr (PdPlanRules) traced =
        pd_import_trace_rules (import, pd_document_get_problem (document, PD_TOPIC_MINES));

    g_assert_cmpuint (import->rules->limits->len, ==, 21);
    g_assert_cmpuint (traced->limits->len, ==, 2);
  }
}

static void
test_a_last_group_with_blank_needs (void)
{
  g_autoptr (GBytes) bytes =
      bytes_from_text ("Budget 2027,6\nBudget 2028,2\nName,Value,Cost 2027,Cost 2028,Staff\n"
                       "A,9,4,1,1\nB,7,3,2,1\n\nLater\nC,5,,2,1\n");
  g_autoptr (PdImport) import =
      pd_import_read (bytes, &(PdImportOptions){ .proposes_rules = TRUE }, NULL, NULL);

  g_assert_cmpuint (pd_table_get_n_rows (import->mines), ==, 3);
}

static void
test_shown_currencies (void)
{
  const char *const sheets[] = {
    ROW (TEXT ("Name") TEXT ("Value") TEXT ("Cost"))
        ROW (TEXT ("A") "<c s='3'><v>9</v></c><c s='7'><v>4</v></c>")
            ROW (TEXT ("Total") NUMBER (9) NUMBER (4)),
    NULL,
  };
  g_autoptr (GBytes) bytes = zip_workbook (sheets, "");
  g_autoptr (PdImport) import = pd_import_read (bytes, NULL, NULL, NULL);

  g_assert_cmpstr (import->gold_title, ==, "Value");
  g_assert_cmpstr (import->need_title, ==, "Cost (€)");
  g_assert_cmpstr (import->notes[0], ==, "The total in row 3 was left out.");
}

static void
test_a_limit_on_a_column_of_musts (void)
{
  g_autoptr (GBytes) bytes =
      bytes_from_text ("Name,Value,Cost,Chosen,Must\nA,9,4,no,1\nLimit,,6,,\n");
  g_auto (PdImportOptions) options = { .statements = g_strsplit ("Limit: Must <= 1", "|", -1) };

  check (bytes, &options, "Limit: Cost <= 6; Limit: 5 <= 1", NULL);
}

static void
test_a_newer_list_keeps_the_limits (void)
{
  const PdImportOptions options = { .proposes_rules = TRUE };
  g_autoptr (GBytes) first =
      bytes_from_text ("Budget,9\nMax staff,3\nName,Value,Cost,Staff\nA,9,4,1\n");
  g_autoptr (GBytes) second = bytes_from_text ("Name,Cost,Value,Staff\nA,4,9,1\nB,2,2,2\n");
  g_autoptr (PdMapping) before = propose (first, &options);
  g_autoptr (PdMapping) after = propose (second, &options);
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  check_applied (before, &document, "Limit: Cost <= 9; Limit: Staff <= 3", NULL);
  check_applied (after, &document, "Limit: Cost <= 9; Limit: Staff <= 3", "were kept");
}

static void
test_a_later_limit_reads_decimal_commas (void)
{
  g_autoptr (GBytes) bytes =
      bytes_from_text ("Name;Wert;Kosten;Fläche\nA;9,5;4;1.200\nB;7;3;950\n");
  g_autoptr (PdMapping) mapping = propose (bytes, &(PdImportOptions){ .proposes_rules = TRUE });
  g_autoptr (PdImport) import = pd_mapping_apply (mapping, NULL, NULL);

  g_assert_cmpstr (pd_table_get (import->mines, 0, PD_MINE_MUST + 1), ==, "1,200");
}

static PdDocument *
import_text (const char *text, const PdImportOptions *options)
{
  g_autoptr (GBytes) bytes = bytes_from_text (text);
  g_autoptr (PdImport) import = pd_import_read (bytes, options, NULL, NULL);
  PdDocument *document = pd_examples_new_default ();

  g_strfreev (pd_import_apply (import, NULL, &document));
  return document;
}

static const char *
get_notes (PdDocument *document)
{
  return pd_problem_get (pd_document_get_problem (document, PD_TOPIC_MINES), PD_MINES_IMPORT_NOTES);
}

static void
test_titles_are_no_rules (void)
{
  g_autoptr (PdDocument) document =
      import_text ("Capital budget 2027–29\nFY27 budget v2\nBudget,9\n"
                   "Name,Value,Cost,About\nA,9,4,\"A, the first\"\nB,7,3,\"B, the second\"\n",
                   &(PdImportOptions){ .proposes_rules = TRUE });

  g_assert_cmpstr (get_notes (document), ==, "");
}

static void
test_a_correction_keeps_the_warnings (void)
{
  g_autoptr (GBytes) bytes = bytes_from_text ("Budget 2027,6\nMarketing budget 2028,2\n" YEARS);
  g_auto (PdImportOptions) options = { .proposes_rules = TRUE };
  g_autoptr (PdMapping) shown = propose (bytes, &options);

  pd_import_options_set_rule_role (&options, shown, 1, PD_RULE_ROLE_ONE_OF);
  check (bytes, &options, "Limit: Cost 2027 <= 6; Limit: count <= 1 per Team",
         "This looks like a limit");
}

static void
test_cut_budgets (void)
{
  g_autoptr (PdDocument) document =
      import_text ("Budget 2027,6.05\nBudget 2028,2M\nMinimum spend 2027,1\nMax projects,2\n" YEARS,
                   &(PdImportOptions){ .proposes_rules = TRUE });
  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (document, PD_TOPIC_MINES));
  const char *const wanted[] = { "5.445", "1800000", "1", "2" };

  pd_limit_cut_budgets (&problem);
  for (guint i = 0; i < G_N_ELEMENTS (wanted); i++)
    g_assert_cmpstr (pd_limit_list_get (problem, i).amount, ==, wanted[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/rules/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }

  g_test_add_func ("/rules/another-sheet", test_another_sheet);
  g_test_add_func ("/rules/nothing-is-applied-unasked", test_nothing_is_applied_unasked);
  g_test_add_func ("/rules/titles-are-no-rules", test_titles_are_no_rules);
  g_test_add_func ("/rules/a-correction-keeps-the-warnings", test_a_correction_keeps_the_warnings);
  g_test_add_func ("/rules/two-columns-of-prerequisites", test_two_columns_of_prerequisites);
  g_test_add_func ("/rules/a-ticked-row-keeps-its-prerequisite",
                   test_a_ticked_row_keeps_its_prerequisite);
  g_test_add_func ("/rules/any-conflicts", test_any_conflicts);
  g_test_add_func ("/rules/the-most-groups-of-one-mine", test_the_most_groups_of_one_mine);
  g_test_add_func ("/rules/a-last-group-with-blank-needs", test_a_last_group_with_blank_needs);
  g_test_add_func ("/rules/shown-currencies", test_shown_currencies);
  g_test_add_func ("/rules/cut-budgets", test_cut_budgets);
  g_test_add_func ("/rules/corrections", test_corrections);
  g_test_add_func ("/rules/a-limit-on-a-column-of-musts", test_a_limit_on_a_column_of_musts);
  g_test_add_func ("/rules/a-newer-list-keeps-the-limits", test_a_newer_list_keeps_the_limits);
  g_test_add_func ("/rules/a-later-limit-reads-decimal-commas",
                   test_a_later_limit_reads_decimal_commas);
  return g_test_run ();
}
