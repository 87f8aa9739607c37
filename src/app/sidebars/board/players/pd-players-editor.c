#include "pd-players-editor.h"

#include "board/pd-board-views.h"
#include "board/pd-game-edit.h"
#include "board/pd-game-summary.h"
#include "pd-player-card.h"
#include "pd-trade-window.h"
#include "sidebars/pd-choice-row.h"
#include "sidebars/pd-section.h"
#include "sidebars/pd-value-entry.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

struct _PdPlayersEditor {
  GtkBox parent_instance;

  PdSection *list;
  GtkWidget *add;
  GtkWidget *trade;
  PdChoiceRow *roller;
  PdValueEntry *budget;

  PdPipeline *pipeline;
  PdStore *store;
  PdPlayerCard *cards[PD_GAME_MAX_PLAYERS]; /* Each is made when it is first shown. */
};

G_DEFINE_FINAL_TYPE (PdPlayersEditor, pd_players_editor, GTK_TYPE_BOX)

static void
focus_card (PdPlayersEditor *self, guint player)
{
  pd_player_card_focus_name (self->cards[player]);
}

static void
on_add_clicked (PdPlayersEditor *self)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);

  pd_game_add_player (&problem);
  pd_store_set_problem (self->store, problem, NULL);
  focus_card (self, pd_game_count_players (problem) - 1);
}

static void
on_trade_clicked (PdPlayersEditor *self)
{
  if (pd_pipeline_get_status (self->pipeline).current)
    pd_trade_window_show (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->pipeline);
}

static void
on_end_clicked (PdPlayersEditor *self)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);

  while (pd_game_has_players (problem))
    pd_game_remove_player (&problem, 0);
  gtk_widget_child_focus (gtk_widget_get_next_sibling (GTK_WIDGET (self)), GTK_DIR_TAB_FORWARD);
  pd_store_set_problem (self->store, problem, NULL);
}

static void
on_roller_chosen (PdPlayersEditor *self, guint player)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);

  pd_game_set_turn (&problem, player);
  pd_store_set_problem (self->store, problem, NULL);
}

static void
on_budget_edited (PdPlayersEditor *self)
{
  pd_store_set_field (self->store, PD_TOPIC_BOARD, PD_BOARD_BUILD,
                      pd_value_entry_get_value (self->budget), self->budget);
}

static void
add_card (PdPlayersEditor *self, guint player)
{
  self->cards[player] = pd_player_card_new (self->pipeline, player);
  g_signal_connect_swapped (self->cards[player], "moved", G_CALLBACK (focus_card), self);
  pd_section_append (self->list, GTK_WIDGET (self->cards[player]));
}

static void
sync_with_document (PdPlayersEditor *self)
{
  const PdProblem *problem = pd_store_get_problem (self->store, PD_TOPIC_BOARD);
  guint n = pd_game_count_players (problem);

  gtk_widget_set_visible (GTK_WIDGET (self), n > 0);
  gtk_widget_set_sensitive (self->add, n < PD_GAME_MAX_PLAYERS);

  for (guint player = 0; player < n; player++) {
    g_autofree char *name = pd_shorten_for_list (pd_game_dup_name (problem, player));

    if (self->cards[player] == NULL)
      add_card (self, player);
    pd_set_css_class (self->cards[player], "last", player == n - 1);
    pd_choice_row_set_item (self->roller, player, name);
  }

  pd_choice_row_truncate (self->roller, n);
  pd_choice_row_select (self->roller, pd_game_get_turn (problem));
  pd_value_entry_set_value (self->budget, pd_problem_get (problem, PD_BOARD_BUILD));
  pd_value_entry_check (self->budget, NULL);
}

static void
sync_with_status (PdPlayersEditor *self)
{
  const PdAnswer *answer = pd_pipeline_get_scene (self->pipeline)->answer;

  gtk_widget_set_sensitive (self->trade, pd_pipeline_get_status (self->pipeline).error == NULL &&
                                             answer != NULL && pd_game_check (answer, NULL));

  const PdGameResult *game = answer != NULL ? pd_answer_get_game (answer) : NULL;
  g_autofree char *spare = game != NULL && game->keeps_reserve
                               ? pd_game_format_money (answer->problem, (double) game->budget, 0)
                               : NULL;

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->budget), spare);
}

static void
pd_players_editor_class_init (PdPlayersEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PD_TYPE_CHOICE_ROW);
  g_type_ensure (PD_TYPE_SECTION);
  g_type_ensure (PD_TYPE_VALUE_ENTRY);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/players-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PdPlayersEditor, list);
  gtk_widget_class_bind_template_child (widget_class, PdPlayersEditor, add);
  gtk_widget_class_bind_template_child (widget_class, PdPlayersEditor, trade);
  gtk_widget_class_bind_template_child (widget_class, PdPlayersEditor, roller);
  gtk_widget_class_bind_template_child (widget_class, PdPlayersEditor, budget);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_budget_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_end_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_roller_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_trade_clicked);
}

static void
pd_players_editor_init (PdPlayersEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_choice_row_set_title (self->roller, _ (pd_board_schema.fields[PD_BOARD_TURN].title), NULL);
}

void
pd_players_editor_bind (PdPlayersEditor *self, PdPipeline *pipeline)
{
  self->pipeline = pipeline;
  self->store = pd_pipeline_get_store (pipeline);
  pd_value_entry_set_up (self->budget, self->store,
                         &pd_game_players_schema.columns[PD_BOARD_PLAYER_CASH].rule);
  pd_value_entry_allow_empty (self->budget, TRUE);
  pd_store_watch (self->store, G_CALLBACK (sync_with_document), self);
  g_signal_connect_object (pipeline, "status-changed", G_CALLBACK (sync_with_status), self,
                           G_CONNECT_SWAPPED);
}

void
pd_players_editor_start (PdPlayersEditor *self)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);

  pd_game_start (&problem);
  pd_store_set_problem (self->store, problem, NULL);
  pd_pipeline_set_view (self->pipeline, pd_position_view.id);
  focus_card (self, 0);
}
