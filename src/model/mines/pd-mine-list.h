/* Reads and writes the rows of a table whose schema is pd_mine_list_schema. */

#pragma once

#include "mines/analysis/pd-musts.h"
#include "pd-mines-schema.h"
#include "pd-problem.h"

/* The most cells that import keeps, and export writes, in a list's extra columns. Empty cells count
 * too: a sheet need not store them, but an exported list has to write them. */
#define PD_MAX_EXTRA_CELLS 1000000

typedef struct {
  const char *name;
  const char *gold;
  const char *need;
  PdMust must;
} PdMine;

/* The text lives as long as the list. */
PdMine pd_mine_list_get (const PdTable *list, guint row);

PdMust pd_mine_get_must (const PdProblem *problem, guint row);

/* Once gold has another name, the rows are "items" and not "mines". */
gboolean pd_mines_are_items (const PdProblem *problem);

/* Returns: (transfer full): "Mine 3" or "Item 3" */
char *pd_mine_dup_default_name (const PdProblem *problem, guint row);

/* Returns: (transfer full): the name to show, which is the default where none was typed */
char *pd_mine_dup_name (const PdProblem *problem, guint row);

/* Sets the first cells of the row being built. The caller may set more, and then ends the row. */
void pd_mine_list_start_row (PdTableBuilder *builder, const PdMine *mine);

/* Returns: the text of @must in the column PD_MINE_MUST */
const char *pd_must_to_cell (PdMust must);

/* Reads how many times a mine may be taken: a whole number, or "any" for PD_ANY_COPIES. */
gboolean pd_copies_parse (const char *text, gint64 *copies, GError **error);

/* FALSE if every mine may be taken just once. */
gboolean pd_mines_have_copies (const PdProblem *problem);

/* TRUE for the 0/1 knapsack problem: the most gold for a crew, and no other limit or rule. */
gboolean pd_mines_are_plain (const PdProblem *problem);
