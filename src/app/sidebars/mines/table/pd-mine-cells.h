/* How the cells of the table of mines look. A column here is a column of the grid: 0 shows the
 * plan, and the list's own columns follow. */

#pragma once

#include "jobs/pd-pipeline.h"
#include "mines/pd-cell-checker.h"
#include "mines/pd-column-survey.h"

#include <gtk/gtk.h>

/* Start with zeros. */
typedef struct {
  PdPipeline *pipeline;
  PdCellChecker *checker;
  GArray *columns; /* Of PdColumnSurvey. */
} PdMineCells;

void pd_mine_cells_clear (PdMineCells *self);

/* Call it after each edit. */
void pd_mine_cells_update (PdMineCells *self, PdPipeline *pipeline);

/* Chooses the columns. Returns: (transfer full): their widths in the font of @widget */
GArray *pd_mine_cells_lay_out (PdMineCells *self, GtkWidget *widget);

const PdColumnSurvey *pd_mine_cells_get_survey (const PdMineCells *self, int column);

/* Returns: the column that shows @list_column, or else a neighbour */
int pd_mine_cells_find_column (const PdMineCells *self, int list_column);

void pd_mine_cells_show_head (const PdMineCells *self, GtkInscription *head, int column);

/* @row may be past the end of the list. */
void pd_mine_cells_show (const PdMineCells *self, GtkInscription *cell, guint row, int column);

/* Shows a cell in @entry, as pd_entry_show() does for @owner. Sets @mistake if it is wrong. */
void pd_mine_cells_set_up_entry (const PdMineCells *self, GtkEntry *entry, guint row, int column,
                                 gpointer owner, GError **mistake);

/* Returns: (transfer full): what to store in @list_column for the text of @entry */
char *pd_mine_cells_dup_typed (GtkEntry *entry, int list_column);
