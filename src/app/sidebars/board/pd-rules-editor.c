#include "pd-rules-editor.h"

#include "board/pd-board-setup.h"
#include "pd-deck-editor.h"
#include "pd-rules-note.h"
#include "pd-squares-tab.h"
#include "sidebars/pd-choice-row.h"
#include "sidebars/pd-field-row.h"
#include "sidebars/pd-section.h"
#include "widgets/pd-tabs.h"

#define SQUARES_TAB 2

struct _PdRulesEditor {
  GtkBox parent_instance;

  PdTabs *tabs;
  GtkStack *pages;
  PdChoiceRow *streak;
  PdChoiceRow *freeing_double;
  PdDeckEditor *chance;
  PdDeckEditor *chest;
  PdSquaresTab *squares;
  PdRulesNote *note;

  PdStore *store;
};

G_DEFINE_FINAL_TYPE (PdRulesEditor, pd_rules_editor, GTK_TYPE_BOX)

static void
on_tab_chosen (PdRulesEditor *self, guint index)
{
  g_autoptr (GtkSelectionModel) pages = gtk_stack_get_pages (self->pages);

  gtk_selection_model_select_item (pages, index, TRUE);
  pd_tabs_select (self->tabs, index);
}

static void
sync_with_rules (PdRulesEditor *self)
{
  const PdProblem *problem = pd_store_get_problem (self->store, PD_TOPIC_BOARD);
  gboolean stays = pd_problem_get_value (problem, PD_BOARD_JAIL) == PD_JAIL_STAY;
  gboolean has_streaks = pd_problem_get_value (problem, PD_BOARD_THREE_DOUBLES) == 0;

  gtk_widget_set_sensitive (GTK_WIDGET (self->streak), has_streaks && !stays);
  gtk_widget_set_sensitive (GTK_WIDGET (self->freeing_double), stays);
}

static void
pd_rules_editor_class_init (PdRulesEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PD_TYPE_CHOICE_ROW);
  g_type_ensure (PD_TYPE_DECK_EDITOR);
  g_type_ensure (PD_TYPE_FIELD_ROW);
  g_type_ensure (PD_TYPE_RULES_NOTE);
  g_type_ensure (PD_TYPE_SECTION);
  g_type_ensure (PD_TYPE_SQUARES_TAB);
  g_type_ensure (PD_TYPE_TABS);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/rules-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PdRulesEditor, tabs);
  gtk_widget_class_bind_template_child (widget_class, PdRulesEditor, pages);
  gtk_widget_class_bind_template_child (widget_class, PdRulesEditor, streak);
  gtk_widget_class_bind_template_child (widget_class, PdRulesEditor, freeing_double);
  gtk_widget_class_bind_template_child (widget_class, PdRulesEditor, chance);
  gtk_widget_class_bind_template_child (widget_class, PdRulesEditor, chest);
  gtk_widget_class_bind_template_child (widget_class, PdRulesEditor, squares);
  gtk_widget_class_bind_template_child (widget_class, PdRulesEditor, note);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_chosen);
}

static void
pd_rules_editor_init (PdRulesEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_autoptr (GListModel) pages = G_LIST_MODEL (gtk_stack_get_pages (self->pages));

  for (guint index = 0; index < g_list_model_get_n_items (pages); index++) {
    g_autoptr (GObject) page = g_list_model_get_item (pages, index);

    pd_tabs_add (self->tabs, gtk_stack_page_get_title (GTK_STACK_PAGE (page)));
  }
  pd_tabs_select (self->tabs, 0);
}

GtkWidget *
pd_rules_editor_new (PdStore *store)
{
  PdRulesEditor *self = g_object_new (PD_TYPE_RULES_EDITOR, NULL);

  self->store = store;
  pd_bind_field_rows (GTK_WIDGET (self), store, PD_TOPIC_BOARD);
  pd_deck_editor_bind (self->chance, store, PD_DECK_CHANCE);
  pd_deck_editor_bind (self->chest, store, PD_DECK_CHEST);
  pd_squares_tab_bind (self->squares, store);
  pd_rules_note_bind (self->note, store);
  pd_store_watch (store, G_CALLBACK (sync_with_rules), self);
  return GTK_WIDGET (self);
}

void
pd_rules_editor_show_squares (PdRulesEditor *self, GStrv notes)
{
  on_tab_chosen (self, SQUARES_TAB);
  pd_squares_tab_show_notes (self->squares, notes);
}
