#include "pd-player-card.h"

#include "board/map/pd-board-pieces.h"
#include "board/pd-game-edit.h"
#include "board/pd-game-summary.h"
#include "pane/pd-chart-drawing.h"
#include "pd-error.h"
#include "sidebars/pd-choice-row.h"
#include "sidebars/pd-field-row.h"
#include "sidebars/pd-value-entry.h"
#include "widgets/pd-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define MAX_LIST_EMS 9
#define MIN_CASH_CHARS 7
#define MAX_CASH_CHARS 13

struct _PdPlayerCard {
  GtkBox parent_instance;

  GtkDrawingArea *token;
  PdValueEntry *name;
  PdValueEntry *cash;
  GtkToggleButton *fold;
  GtkLabel *reason;
  PdChoiceRow *place;
  PdValueEntry *owns;
  PdFieldRow *reserve;
  PdChoiceRow *trades;
  GtkWidget *move_up;
  GtkWidget *remove;

  PdPipeline *pipeline;
  PdStore *store;
  guint player;
  guint n_squares;      /* In the list of places, where "In jail" follows them. */
  PdSquareMask jailing; /* Those of them on which nobody can stand. */
};

G_DEFINE_FINAL_TYPE (PdPlayerCard, pd_player_card, GTK_TYPE_BOX)

static guint moved_signal;

char *
pd_shorten_for_list (char *text)
{
  g_autoptr (GString) start = g_string_new (text);

  if (pd_text_estimate_width (text, 1) <= MAX_LIST_EMS + 1)
    return text;

  g_free (text);
  while (pd_text_estimate_width (start->str, 1) > MAX_LIST_EMS)
    g_string_truncate (start, g_utf8_prev_char (start->str + start->len) - start->str);
  return g_strconcat (g_strchomp (start->str), "…", NULL);
}

static PdProblem *
get_problem (PdPlayerCard *self)
{
  return pd_store_get_problem (self->store, PD_TOPIC_BOARD);
}

static gboolean
has_player (PdPlayerCard *self)
{
  return self->player < pd_game_count_players (get_problem (self));
}

static void
set_cell (PdPlayerCard *self, guint column, const char *text, gconstpointer gesture)
{
  if (has_player (self))
    pd_store_set_cell (self->store, &pd_game_players_schema, self->player, column, text, gesture);
}

static void
on_entry_edited (PdPlayerCard *self, PdValueEntry *entry)
{
  guint column = entry == self->name   ? PD_BOARD_PLAYER_NAME
                 : entry == self->cash ? PD_BOARD_PLAYER_CASH
                                       : PD_BOARD_PLAYER_OWNS;

  set_cell (self, column, pd_value_entry_get_value (entry), entry);
}

static void
on_reserve_edited (PdPlayerCard *self)
{
  set_cell (self, PD_BOARD_PLAYER_RESERVE, pd_field_row_get_text (self->reserve), self->reserve);
}

static void
on_trades_chosen (PdPlayerCard *self, guint index)
{
  set_cell (self, PD_BOARD_PLAYER_TRADES, pd_no_or_yes[index].id, NULL);
}

/* Choosing Go to Jail makes a prisoner, as dropping a token there does. */
static void
on_place_chosen (PdPlayerCard *self, guint index)
{
  gboolean in_jail = index >= self->n_squares || pd_square_mask_has (self->jailing, index);
  PdPlace place = in_jail ? (PdPlace){ .in_jail = TRUE } : (PdPlace){ index };
  g_autofree char *text = pd_place_to_string (&place);

  if (index <= self->n_squares)
    set_cell (self, PD_BOARD_PLAYER_AT, text, NULL);
  if (in_jail && index < self->n_squares)
    pd_choice_row_select (self->place, self->n_squares);
}

static void
on_order_clicked (PdPlayerCard *self, GtkWidget *button)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);

  if (button == self->remove)
    pd_game_remove_player (&problem, self->player);
  else
    pd_game_swap_with_next (&problem, self->player - 1);

  gtk_toggle_button_set_active (self->fold, FALSE);
  pd_store_set_problem (self->store, problem, NULL);
  g_signal_emit (self, moved_signal, 0, MAX (self->player, 1) - 1);
}

static void
draw_token (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PdTheme theme = pd_chart_get_theme (GTK_WIDGET (area));
  g_auto (PdCanvas) canvas = pd_canvas_begin (cr, &theme);
  g_autoptr (PdPanel) panel = pd_panel_new ((PdRect){ 0, 0, width, height });

  pd_panel_add_token (panel, (PdPoint){ width / 2.0, height / 2.0 }, width / 2.0 - 2,
                      PD_PLAYER_CARD (data)->player);
  pd_panel_draw (panel, &canvas);
}

/* A place that is not on the board is listed last, as it is written. */
static void
show_places (PdPlayerCard *self, const PdAnswer *answer)
{
  const char *text = pd_game_get (get_problem (self), self->player, PD_BOARD_PLAYER_AT);
  const PdBoard *board = ((const PdBoardResult *) answer->result)->board;
  guint n = self->n_squares = board->n_squares;
  PdPlace place;

  self->jailing = 0;
  for (guint square = 0; square < n; square++)
    self->jailing |= pd_board_can_stand_on (board, square) ? 0 : PD_SQUARE_BIT (square);

  for (guint i = 0; i <= n; i++) {
    g_autofree char *title = pd_shorten_for_list (pd_game_dup_place (answer, i, i == n));

    pd_choice_row_set_item (self->place, i, title);
  }

  pd_choice_row_truncate (self->place, n + 1);
  if (pd_place_parse (&place, text, NULL) && !place.is_removed && place.square < n) {
    pd_choice_row_select (self->place, place.in_jail ? n : place.square);
  } else {
    g_autofree char *title = pd_shorten_for_list (pd_error_excerpt (text));

    pd_choice_row_set_item (self->place, n + 1, title);
    pd_choice_row_select (self->place, n + 1);
  }
}

/* The board marks the faults that have a square. */
static void
show_fault (PdPlayerCard *self, const PdAnswer *answer)
{
  g_autoptr (GArray) faults = pd_game_applies (answer, NULL) ? pd_game_list_faults (answer) : NULL;
  const char *message = NULL;

  for (guint i = 0; faults != NULL && i < faults->len && message == NULL; i++) {
    const PdPositionFault *fault = &g_array_index (faults, PdPositionFault, i);

    if (fault->player == self->player && fault->squares == 0)
      message = fault->message;
  }

  pd_label_show (self->reason, message);
}

static void
sync_with_answer (PdPlayerCard *self)
{
  const PdAnswer *answer = pd_pipeline_get_scene (self->pipeline)->answer;

  if (answer == NULL || !has_player (self))
    return;

  show_fault (self, answer);
  if (gtk_toggle_button_get_active (self->fold))
    show_places (self, answer);
}

static void
on_fold_toggled (PdPlayerCard *self)
{
  gboolean is_open = gtk_toggle_button_get_active (self->fold);

  gtk_button_set_icon_name (GTK_BUTTON (self->fold),
                            is_open ? "pan-up-symbolic" : "pan-down-symbolic");
  sync_with_answer (self);
}

static void
show_cell (PdPlayerCard *self, PdValueEntry *entry, guint column)
{
  pd_value_entry_set_value (entry, pd_game_get (get_problem (self), self->player, column));
  pd_value_entry_check (entry, NULL);
}

/* Leaves room for the currency and the separators. */
static void
fit_cash (PdPlayerCard *self)
{
  int n_chars =
      (int) MIN (strlen (pd_value_entry_get_value (self->cash)) * 4 / 3 + 1, MAX_CASH_CHARS);

  gtk_editable_set_width_chars (GTK_EDITABLE (self->cash), MAX (n_chars, MIN_CASH_CHARS));
}

static void
sync_with_document (PdPlayerCard *self)
{
  const PdProblem *problem = get_problem (self);
  g_autofree char *zero = pd_game_format_money (problem, 0, 0);
  g_autofree char *currency = g_strdup_printf ("(%.*s)", (int) strlen (zero) - 1, zero);
  guint64 trades = 0;

  gtk_widget_set_visible (GTK_WIDGET (self), has_player (self));
  if (!has_player (self))
    return;

  show_cell (self, self->name, PD_BOARD_PLAYER_NAME);
  show_cell (self, self->cash, PD_BOARD_PLAYER_CASH);
  show_cell (self, self->owns, PD_BOARD_PLAYER_OWNS);
  pd_value_entry_set_currency_from (self->cash, currency);
  fit_cash (self);
  pd_field_row_show (self->reserve, pd_game_get (problem, self->player, PD_BOARD_PLAYER_RESERVE));
  pd_field_row_check (self->reserve, TRUE);
  pd_game_read (problem, self->player, PD_BOARD_PLAYER_TRADES, &trades, NULL);
  pd_choice_row_select (self->trades, trades);
  gtk_widget_set_sensitive (self->remove, pd_game_count_players (problem) > PD_GAME_MIN_PLAYERS);
}

static void
pd_player_card_class_init (PdPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  moved_signal = g_signal_new ("moved", PD_TYPE_PLAYER_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);

  g_type_ensure (PD_TYPE_CHOICE_ROW);
  g_type_ensure (PD_TYPE_FIELD_ROW);
  g_type_ensure (PD_TYPE_VALUE_ENTRY);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/player-card.ui");
  gtk_widget_class_bind_template_child (widget_class, PdPlayerCard, token);
  gtk_widget_class_bind_template_child (widget_class, PdPlayerCard, name);
  gtk_widget_class_bind_template_child (widget_class, PdPlayerCard, cash);
  gtk_widget_class_bind_template_child (widget_class, PdPlayerCard, fold);
  gtk_widget_class_bind_template_child (widget_class, PdPlayerCard, reason);
  gtk_widget_class_bind_template_child (widget_class, PdPlayerCard, place);
  gtk_widget_class_bind_template_child (widget_class, PdPlayerCard, owns);
  gtk_widget_class_bind_template_child (widget_class, PdPlayerCard, reserve);
  gtk_widget_class_bind_template_child (widget_class, PdPlayerCard, trades);
  gtk_widget_class_bind_template_child (widget_class, PdPlayerCard, move_up);
  gtk_widget_class_bind_template_child (widget_class, PdPlayerCard, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_fold_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_order_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_place_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_reserve_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_trades_chosen);
}

static void
pd_player_card_init (PdPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->token, draw_token, self, NULL);
  for (guint i = 0; pd_no_or_yes[i].id != NULL; i++)
    pd_choice_row_set_item (self->trades, i, _ (pd_no_or_yes[i].title));
}

/* Returns: (transfer full): what a screen reader calls the control of @column */
static char *
name_control (PdPlayerCard *self, guint column)
{
  return g_strdup_printf (_ ("%s of %s %u"), _ (pd_game_players_schema.columns[column].title),
                          _ (pd_game_players_schema.row_noun), self->player + 1);
}

static void
set_up_entry (PdPlayerCard *self, PdValueEntry *entry, guint column)
{
  g_autofree char *name = name_control (self, column);

  pd_value_entry_set_up (entry, self->store, &pd_game_players_schema.columns[column].rule);
  pd_set_accessible_name (entry, "%s", name);
}

static void
set_up_list (PdPlayerCard *self, PdChoiceRow *row, guint column)
{
  g_autofree char *name = name_control (self, column);

  pd_choice_row_set_title (row, _ (pd_game_players_schema.columns[column].title), name);
}

PdPlayerCard *
pd_player_card_new (PdPipeline *pipeline, guint player)
{
  const PdField *reserve = &pd_game_players_schema.columns[PD_BOARD_PLAYER_RESERVE];
  PdPlayerCard *self = g_object_new (PD_TYPE_PLAYER_CARD, NULL);

  self->pipeline = pipeline;
  self->store = pd_pipeline_get_store (pipeline);
  self->player = player;

  g_autofree char *default_name = g_strdup_printf (_ ("Player %u"), player + 1);
  g_autofree char *reserve_name = name_control (self, PD_BOARD_PLAYER_RESERVE);

  set_up_entry (self, self->name, PD_BOARD_PLAYER_NAME);
  set_up_entry (self, self->cash, PD_BOARD_PLAYER_CASH);
  set_up_entry (self, self->owns, PD_BOARD_PLAYER_OWNS);
  set_up_list (self, self->place, PD_BOARD_PLAYER_AT);
  set_up_list (self, self->trades, PD_BOARD_PLAYER_TRADES);
  pd_field_row_set_up (self->reserve, self->store, _ (reserve->title), &reserve->rule);
  pd_field_row_set_accessible_name (self->reserve, reserve_name);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), default_name);
  pd_set_accessible_name (self->fold, _ ("More about player %u"), player + 1);
  gtk_widget_set_sensitive (self->move_up, player > 0);

  pd_store_watch (self->store, G_CALLBACK (sync_with_document), self);
  g_signal_connect_object (pipeline, "answer-changed", G_CALLBACK (sync_with_answer), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self->token, G_CONNECT_SWAPPED);
  return self;
}

void
pd_player_card_focus_name (PdPlayerCard *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}
