#include "pd-mines-schema.h"

#include "mines/portfolio/pd-portfolio.h"
#include "pd-mine-columns.h"
#include "pd-mine-list.h"

#include <glib/gi18n.h>

#define COLUMN_RULE PD_RULE_CHECKED (pd_mine_column_check_key)

static gboolean
check_copies (const char *text, GError **error)
{
  gint64 unused;

  return pd_copies_parse (text, &unused, error);
}

static const PdChoice musts[] = {
  [PD_MUST_NOTHING] = { "", N_ ("Optional") },
  [PD_MUST_DIG] = { "must", N_ ("Must") },
  [PD_MUST_LEAVE] = { "must-not", N_ ("Must Not") },
  { NULL },
};

static const PdChoice goals[] = {
  { "most", N_ ("The Most") },
  { "least", N_ ("The Least") },
  { "ways", N_ ("Count the Plans") },
  { NULL },
};

static const PdChoice relations[] = {
  { "<=", N_ ("at most") }, { ">=", N_ ("at least") }, { "=", N_ ("exactly") }, { NULL }
};

static const PdField fields[] = {
  [PD_MINES_CREW] = { "workers", N_ ("Workers"), PD_AFFECTS_ANSWER, PD_RULE_WORKERS },
  [PD_MINES_GOLD_TITLE] = { "gold-title", N_ ("Gold"), PD_AFFECTS_WORDS, PD_RULE_TEXT, "" },
  [PD_MINES_NEED_TITLE] = { "workers-title", N_ ("Workers"), PD_AFFECTS_WORDS, PD_RULE_TEXT, "" },
  [PD_MINES_GOAL] = { "goal", N_ ("Goal"), PD_AFFECTS_ANSWER, PD_RULE_CHOICE (goals), "most" },
  [PD_MINES_GOLD_COLUMN] = { "gold-column", N_ ("Gold"), PD_AFFECTS_ANSWER, COLUMN_RULE, "gold" },
  [PD_MINES_COPIES] = { "copies", N_ ("Copies"), PD_AFFECTS_ANSWER, PD_RULE_CHECKED (check_copies),
                        "1" },
  [PD_MINES_COPIES_COLUMN] = { "copies-column", N_ ("Copies"), PD_AFFECTS_ANSWER, COLUMN_RULE, "" },
  [PD_MINES_REQUIRES_COLUMN] = { "requires-column", N_ ("Requires"), PD_AFFECTS_ANSWER, COLUMN_RULE,
                                 "" },
  [PD_MINES_ID_COLUMN] = { "id-column", N_ ("ID"), PD_AFFECTS_ANSWER, COLUMN_RULE, "" },
  [PD_MINES_REPORT_TITLE] = { "report-title", N_ ("Title"), PD_AFFECTS_WORDS, PD_RULE_TEXT, "" },
  [PD_MINES_REPORT_DATE] = { "report-date", N_ ("Date"), PD_AFFECTS_WORDS, PD_RULE_TEXT, "" },
  [PD_MINES_IMPORT_NOTES] = { "import-notes", N_ ("Notes"), PD_AFFECTS_WORDS, PD_RULE_TEXT, "" },
};

static const PdField limit_columns[] = {
  [PD_LIMIT_SUM] = { "sum", N_ ("Sum"), PD_AFFECTS_ANSWER, COLUMN_RULE, "count" },
  [PD_LIMIT_RELATION] = { "is", N_ ("Comparison"), PD_AFFECTS_ANSWER, PD_RULE_CHOICE (relations),
                          "<=" },
  [PD_LIMIT_AMOUNT] = { "amount", N_ ("Amount"), PD_AFFECTS_ANSWER, PD_RULE_DECIMAL },
  [PD_LIMIT_PER] = { "per", N_ ("Per"), PD_AFFECTS_ANSWER, COLUMN_RULE, "" },
  [PD_LIMIT_WHERE] = { "where", N_ ("Where"), PD_AFFECTS_ANSWER, COLUMN_RULE, "" },
  [PD_LIMIT_VALUE] = { "value", N_ ("Value"), PD_AFFECTS_ANSWER, PD_RULE_TEXT, "" },
};

static const PdField columns[] = {
  [PD_MINE_NAME] = { "name", N_ ("Name"), PD_AFFECTS_WORDS, PD_RULE_TEXT, "" },
  [PD_MINE_GOLD] = { "gold", N_ ("Gold"), PD_AFFECTS_ANSWER, PD_RULE_DECIMAL },
  [PD_MINE_NEED] = { "workers", N_ ("Workers"), PD_AFFECTS_ANSWER, PD_RULE_WORKERS },
  [PD_MINE_MUST] = { "must", N_ ("Must"), PD_AFFECTS_ANSWER, PD_RULE_CHOICE (musts), "" },
};

const PdTableSchema pd_mine_list_schema = {
  .topic = PD_TOPIC_MINES,
  .key = "list",
  .title = N_ ("Mines"),
  .row_noun = N_ ("mine"),
  .columns = columns,
  .n_columns = G_N_ELEMENTS (columns),
  .max_rows = PD_MAX_MINES,
  .size_limit = N_ ("There are more than 1,000,000 mines, which is the limit"),
};

const PdTableSchema pd_limit_list_schema = {
  .topic = PD_TOPIC_MINES,
  .key = "limits",
  .title = N_ ("Limits"),
  .row_noun = N_ ("limit"),
  .columns = limit_columns,
  .n_columns = G_N_ELEMENTS (limit_columns),
  .max_rows = PD_MAX_LIMITS,
  .size_limit = N_ ("There can be at most 200 limits"),
};

static const PdTableSchema *const tables[] = { &pd_mine_list_schema, &pd_limit_list_schema };

const PdSchema pd_mines_schema = {
  PD_TOPIC_MINES,        "mines", N_ ("Mines"),          fields,
  G_N_ELEMENTS (fields), tables,  G_N_ELEMENTS (tables), pd_mine_columns_differ,
};
