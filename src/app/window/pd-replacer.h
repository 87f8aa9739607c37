/* Replaces a pane's whole problem with an example or with something that was opened. Each
 * replacement is one undo step, and unsaved work is first copied to Replaced Work. */

#pragma once

#include "files/pd-document-file.h"
#include "files/pd-opener.h"
#include "sidebars/board/pd-board-sidebar.h"
#include "sidebars/mines/pd-mines-sidebar.h"
#include "squares/pd-square-list.h"
#include "teaching/pd-worksheet.h"

/* It owns none of these. */
typedef struct {
  GtkWindow *window;
  PdWorkspace *workspace;
  PdDocumentFile *document_file;
  PdReadingHistory *readings;
  PdMinesSidebar *mines_sidebar;
  PdBoardSidebar *board_sidebar;
} PdReplacer;

/* Gives the window the actions "example", "kind", "kind-example", "gallery", "game" and "random".
 */
void pd_replacer_add_actions (PdReplacer *self);

/* Lists those of them that suit @topic. @random has the items for random mines. */
void pd_replacer_fill_examples_menu (GMenu *menu, PdTopic topic, GMenuModel *random);

void pd_replacer_open_mines (PdReplacer *self, PdReading *reading);
void pd_replacer_open_program (PdReplacer *self, const char *text);
void pd_replacer_open_squares (PdReplacer *self, const PdSquareList *list);
void pd_replacer_open_slide (PdReplacer *self, const PdSlide *slide);
void pd_replacer_open_sheet (PdReplacer *self, const PdWorksheet *sheet);
