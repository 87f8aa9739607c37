#include "pd-board-sidebar.h"

#include "board/pd-board-setup.h"
#include "board/pd-board-views.h"
#include "board/pd-game-schema.h"
#include "pd-rules-editor.h"
#include "pd-rules-note.h"
#include "pd-square-editor.h"
#include "players/pd-players-editor.h"
#include "sidebars/pd-choice-row.h"
#include "sidebars/pd-field-row.h"
#include "sidebars/pd-section.h"

#include <glib/gi18n.h>

struct _PdBoardSidebar {
  AdwBin parent_instance;

  GtkStack *pages;
  GtkWidget *main;
  PdPlayersEditor *players;
  GtkWidget *house_rules;
  GtkWidget *pot;
  GtkWidget *games_bar;
  PdChoiceRow *n_games;
  PdChoiceRow *preset;
  GtkWidget *more;
  GtkWidget *start;
  PdRulesNote *note;
  PdChoiceRow *when;
  PdChoiceRow *count;
  PdFieldRow *after;
  PdFieldRow *from;
  GtkWidget *luck;
  PdChoiceRow *deck;
  GtkWidget *rolls_bar;
  PdChoiceRow *length;

  PdStore *store;
  PdPipeline *pipeline;

  /* Each of these pages is made when it is first asked for. */
  GtkWidget *editor;
  GtkWidget *square_editor;

  GtkWidget *page_under_square; /* While a square is open, the page to go back to. */
};

G_DEFINE_FINAL_TYPE (PdBoardSidebar, pd_board_sidebar, ADW_TYPE_BIN)

static const PdChoice lengths[] = {
  { "1000", N_ ("1,000") },
  { "10000", N_ ("10,000") },
  { "100000", N_ ("100,000") },
  { "1000000", N_ ("1 million") },
  { "10000000", N_ ("10 million") },
  { "100000000", N_ ("100 million") },
  { "1000000000", N_ ("1 billion") },
  { "1000000000000", N_ ("1 trillion") },
  { NULL },
};

static const PdChoice numbers_of_games[] = {
  { "1000", N_ ("1,000") },        { "10000", N_ ("10,000") },        { "100000", N_ ("100,000") },
  { "1000000", N_ ("1 million") }, { "10000000", N_ ("10 million") }, { NULL },
};

static void
on_preset_chosen (PdBoardSidebar *self, guint index)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);
  const char *name = pd_board_schema.fields[PD_BOARD_PRESET].rule.choices[index].id;

  pd_setup_choose_preset (&problem, pd_preset_find (name, NULL));
  pd_store_set_problem (self->store, problem, NULL);
}

static void
close_rules_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdBoardSidebar *self = PD_BOARD_SIDEBAR (widget);

  gtk_stack_set_visible_child (self->pages, self->main);
  gtk_widget_grab_focus (self->more);
}

static void
edit_rules_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdBoardSidebar *self = PD_BOARD_SIDEBAR (widget);

  if (self->editor == NULL) {
    self->editor = pd_rules_editor_new (self->store);
    gtk_stack_add_child (self->pages, self->editor);
  }

  gtk_stack_set_visible_child (self->pages, self->editor);
}

/* The square's page covers the others for as long as a square is open. */
static void
follow_open_square (PdBoardSidebar *self)
{
  gboolean is_open = pd_square_editor_find_square (self->pipeline) >= 0;

  if (is_open == (self->page_under_square != NULL))
    return;

  if (self->square_editor == NULL) {
    self->square_editor = pd_square_editor_new (self->pipeline);
    gtk_stack_add_child (self->pages, self->square_editor);
  }

  GtkWidget *page = is_open ? self->square_editor : self->page_under_square;

  self->page_under_square = is_open ? gtk_stack_get_visible_child (self->pages) : NULL;
  gtk_stack_set_visible_child (self->pages, page);
}

static void
edit_square_action (GtkWidget *widget, const char *name, GVariant *square)
{
  pd_square_editor_open (PD_BOARD_SIDEBAR (widget)->pipeline,
                         square != NULL ? (int) g_variant_get_uint32 (square) : -1);
}

static void
start_game_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pd_players_editor_start (PD_BOARD_SIDEBAR (widget)->players);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdPipeline *pipeline = PD_BOARD_SIDEBAR (widget)->pipeline;

  if (pd_pipeline_get_view (pipeline) != &pd_wins_view)
    pd_pipeline_set_view (pipeline, pd_wins_view.id);
  else if (pd_pipeline_get_status (pipeline).current)
    pd_pipeline_simulate (pipeline, FALSE);
}

/* With players, a row that only the puzzle uses stays only if it was changed. */
static void
show_puzzle_row (PdChoiceRow *row, const PdProblem *problem, guint field, gboolean applies)
{
  gtk_widget_set_visible (
      GTK_WIDGET (row),
      applies && (!pd_game_has_players (problem) || pd_problem_get_value (problem, field) != 0));
}

static gboolean
is_changed (const PdProblem *problem, guint field)
{
  return !g_str_equal (pd_problem_get (problem, field),
                       pd_field_get_initial (&pd_board_schema.fields[field]));
}

/* Luck appears when the seed first matters. It then stays, so that no row goes from under the
 * pointer. */
static void
reveal_luck (PdBoardSidebar *self)
{
  const PdProblem *problem = pd_store_get_problem (self->store, PD_TOPIC_BOARD);
  const PdAnswer *answer = pd_pipeline_get_scene (self->pipeline)->answer;
  const PdView *view = pd_pipeline_get_view (self->pipeline);

  if (view == &pd_walk_view || view == &pd_convergence_view || pd_game_has_players (problem) ||
      (answer != NULL && answer->simulation != NULL) || is_changed (problem, PD_BOARD_DRAW) ||
      is_changed (problem, PD_BOARD_SEED))
    gtk_widget_set_visible (self->luck, TRUE);
}

static void
sync_with_document (PdBoardSidebar *self)
{
  const PdProblem *problem = pd_store_get_problem (self->store, PD_TOPIC_BOARD);
  gboolean is_finite = pd_problem_get_value (problem, PD_BOARD_WHEN) == PD_WHEN_AFTER;

  pd_choice_row_select (self->preset, pd_problem_get_value (problem, PD_BOARD_PRESET));
  gtk_widget_set_visible (self->start, !pd_game_has_players (problem));
  gtk_widget_set_visible (self->rolls_bar, !pd_game_has_players (problem));
  gtk_widget_set_visible (self->games_bar, pd_game_has_players (problem));
  gtk_widget_set_visible (self->house_rules, pd_game_has_players (problem));
  gtk_widget_set_visible (self->pot, pd_problem_get_value (problem, PD_BOARD_PARKING_POT) != 0);
  show_puzzle_row (self->when, problem, PD_BOARD_WHEN, TRUE);
  show_puzzle_row (self->count, problem, PD_BOARD_COUNT, !is_finite);
  show_puzzle_row (self->deck, problem, PD_BOARD_DRAW, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->after), is_finite);
  gtk_widget_set_visible (GTK_WIDGET (self->from), is_finite);
  reveal_luck (self);
}

static void
pd_board_sidebar_class_init (PdBoardSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PD_TYPE_CHOICE_ROW);
  g_type_ensure (PD_TYPE_FIELD_ROW);
  g_type_ensure (PD_TYPE_PLAYERS_EDITOR);
  g_type_ensure (PD_TYPE_RULES_NOTE);
  g_type_ensure (PD_TYPE_SECTION);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/board-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, pages);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, main);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, players);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, house_rules);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, pot);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, games_bar);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, n_games);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, preset);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, more);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, start);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, note);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, when);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, count);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, after);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, from);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, luck);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, deck);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, rolls_bar);
  gtk_widget_class_bind_template_child (widget_class, PdBoardSidebar, length);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_chosen);
  gtk_widget_class_install_action (widget_class, "board.start-game", NULL, start_game_action);
  gtk_widget_class_install_action (widget_class, "board.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "board.edit-rules", NULL, edit_rules_action);
  gtk_widget_class_install_action (widget_class, "board.close-rules", NULL, close_rules_action);
  gtk_widget_class_install_action (widget_class, "board.edit-square", "u", edit_square_action);
  gtk_widget_class_install_action (widget_class, "board.close-square", NULL, edit_square_action);
}

static void
pd_board_sidebar_init (PdBoardSidebar *self)
{
  const PdField *preset = &pd_board_schema.fields[PD_BOARD_PRESET];

  gtk_widget_init_template (GTK_WIDGET (self));
  pd_choice_row_set_title (self->preset, _ (preset->title), NULL);
  for (guint i = 0; preset->rule.choices[i].id != NULL; i++)
    pd_choice_row_set_item (self->preset, i, _ (preset->rule.choices[i].title));
}

GtkWidget *
pd_board_sidebar_new (PdPipeline *pipeline)
{
  PdStore *store = pd_pipeline_get_store (pipeline);
  PdBoardSidebar *self = g_object_new (PD_TYPE_BOARD_SIDEBAR, NULL);

  self->store = store;
  self->pipeline = pipeline;
  pd_bind_field_rows (GTK_WIDGET (self), store, PD_TOPIC_BOARD);
  pd_players_editor_bind (self->players, pipeline);
  pd_rules_note_bind (self->note, store);
  pd_choice_row_bind (self->length, store, PD_TOPIC_BOARD, PD_BOARD_ROLLS, lengths);
  pd_choice_row_bind (self->n_games, store, PD_TOPIC_BOARD, PD_BOARD_GAMES, numbers_of_games);
  pd_store_watch (store, G_CALLBACK (sync_with_document), self);
  g_signal_connect_object (pipeline, "view-changed", G_CALLBACK (follow_open_square), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pipeline, "view-changed", G_CALLBACK (reveal_luck), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pipeline, "answer-changed", G_CALLBACK (reveal_luck), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
pd_board_sidebar_show_squares (PdBoardSidebar *self, GStrv notes)
{
  if (self->page_under_square != NULL)
    pd_square_editor_open (self->pipeline, -1);
  edit_rules_action (GTK_WIDGET (self), NULL, NULL);
  pd_rules_editor_show_squares (PD_RULES_EDITOR (self->editor), notes);
}
