#include "pd-squares-tab.h"

#include "board/pd-board-setup.h"
#include "board/pd-board-words.h"
#include "board/pd-squares-edit.h"
#include "sidebars/pd-choice-row.h"
#include "sidebars/pd-entry.h"
#include "sidebars/pd-section.h"

#include <glib/gi18n.h>

/* The sizes on offer have sides of equal length. Any other is listed after them. */
#define N_SIZES (PD_BOARD_MAX_SQUARES / 4)

typedef struct {
  GtkWidget *button;
  GtkLabel *name;
  GtkLabel *kind;
} Row;

struct _PdSquaresTab {
  AdwBin parent_instance;

  PdChoiceRow *size;
  GtkLabel *notes;
  PdSection *list;
  GtkWidget *standard;

  PdStore *store;
  PdTable *noted;                 /* The squares that the notes are about, or NULL. */
  Row rows[PD_BOARD_MAX_SQUARES]; /* Each is created when it is first shown. */
};

G_DEFINE_FINAL_TYPE (PdSquaresTab, pd_squares_tab, ADW_TYPE_BIN)

static void
on_size_chosen (PdSquaresTab *self, guint index)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);

  if (index >= N_SIZES)
    return;

  pd_squares_resize (&problem, 4 * (index + 1));
  pd_store_set_problem (self->store, problem, NULL);
}

static PdProblem *
make_standard_problem (PdSquaresTab *self)
{
  PdProblem *problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);

  pd_setup_reset_board (&problem, pd_setup_get_preset (problem));
  return problem;
}

static void
on_standard_clicked (PdSquaresTab *self)
{
  g_autoptr (PdProblem) problem = make_standard_problem (self);

  pd_store_set_problem (self->store, problem, NULL);
}

static Row
add_row (PdSquaresTab *self, guint square)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/paydirt/square-row.ui");
  Row row = { GTK_WIDGET (gtk_builder_get_object (builder, "button")),
              GTK_LABEL (gtk_builder_get_object (builder, "name")),
              GTK_LABEL (gtk_builder_get_object (builder, "kind")) };

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row.button), "u", square);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row.button), "board.edit-square");
  pd_section_append (self->list, row.button);
  return row;
}

static void
show_row (const Row *row, const PdTable *table, const PdBoard *kinds, PdNames names, guint square)
{
  const PdSquare *about = &kinds->squares[square];
  g_autofree char *own = pd_squares_dup_value (table, kinds, names, square, PD_SQUARE_NAME);
  g_autofree char *name = pd_text_dup_truncated (*own != '\0' ? own : about->code);
  g_autofree char *title = g_strdup_printf ("%02u  %s", square, g_strdelimit (name, "\n\t", ' '));
  gboolean is_right = pd_squares_check_row (table, kinds, square, NULL);
  const char *kind = !is_right                         ? _ ("Has a mistake")
                     : about->kind == PD_SQUARE_STREET ? pd_group_get_title (about->group)
                                                       : pd_square_kind_get_title (about->kind);

  gtk_label_set_text (row->name, title);
  gtk_label_set_text (row->kind, kind);
  pd_set_css_class (row->kind, "error", !is_right);
  pd_set_css_class (row->kind, "subtle", is_right);
  /* Translators: a square's number, its name, and its kind or colour. */
  pd_set_accessible_name (row->button, _ ("Edit square %u, %s, %s"), square, name, kind);
}

static void
show_size (PdSquaresTab *self, guint n)
{
  g_autofree char *text = g_strdup_printf ("%u", n);
  gboolean is_offered = n % 4 == 0 && n > 0 && n <= PD_BOARD_MAX_SQUARES;

  if (!is_offered)
    pd_choice_row_set_item (self->size, N_SIZES, text);
  pd_choice_row_select (self->size, is_offered ? n / 4 - 1 : N_SIZES);
  if (is_offered)
    pd_choice_row_truncate (self->size, N_SIZES);
}

static void
sync_with_squares (PdSquaresTab *self)
{
  const PdProblem *problem = pd_store_get_problem (self->store, PD_TOPIC_BOARD);
  const PdTable *table = pd_problem_get_table (problem, &pd_squares_schema);
  PdBoard kinds;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (PdProblem) standard = make_standard_problem (self);

  gtk_widget_set_visible (self->standard, pd_problem_differs (problem, standard, PD_AFFECTS_ANY));
  gtk_widget_set_visible (GTK_WIDGET (self->notes), table == self->noted);
  show_size (self, pd_table_get_n_rows (table));
  pd_squares_read_kinds (table, &kinds);

  for (guint square = 0; square < PD_BOARD_MAX_SQUARES; square++) {
    Row *row = &self->rows[square];

    if (square < kinds.n_squares && row->button == NULL)
      *row = add_row (self, square);
    if (square < kinds.n_squares)
      show_row (row, table, &kinds, pd_problem_get_value (problem, PD_BOARD_NAMES), square);
    if (row->button != NULL)
      gtk_widget_set_visible (row->button, square < kinds.n_squares);
  }
}

static void
pd_squares_tab_finalize (GObject *object)
{
  g_clear_pointer (&PD_SQUARES_TAB (object)->noted, pd_table_unref);
  G_OBJECT_CLASS (pd_squares_tab_parent_class)->finalize (object);
}

static void
pd_squares_tab_class_init (PdSquaresTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_squares_tab_finalize;
  g_type_ensure (PD_TYPE_CHOICE_ROW);
  g_type_ensure (PD_TYPE_SECTION);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/squares-tab.ui");
  gtk_widget_class_bind_template_child (widget_class, PdSquaresTab, size);
  gtk_widget_class_bind_template_child (widget_class, PdSquaresTab, notes);
  gtk_widget_class_bind_template_child (widget_class, PdSquaresTab, list);
  gtk_widget_class_bind_template_child (widget_class, PdSquaresTab, standard);
  gtk_widget_class_bind_template_callback (widget_class, on_size_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_standard_clicked);
}

static void
pd_squares_tab_init (PdSquaresTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (sync_with_squares), NULL);

  pd_choice_row_set_title (self->size, _ ("Squares"), NULL);
  for (guint i = 0; i < N_SIZES; i++) {
    g_autofree char *size = g_strdup_printf ("%u", 4 * (i + 1));

    pd_choice_row_set_item (self->size, i, size);
  }
}

void
pd_squares_tab_bind (PdSquaresTab *self, PdStore *store)
{
  self->store = store;
  pd_store_watch (store, G_CALLBACK (sync_with_squares), self);
}

void
pd_squares_tab_show_notes (PdSquaresTab *self, GStrv notes)
{
  g_autofree char *text = g_strjoinv ("\n", notes);

  g_clear_pointer (&self->noted, pd_table_unref);
  if (*text != '\0')
    self->noted = pd_table_ref (pd_store_get_table (self->store, &pd_squares_schema));
  gtk_label_set_text (self->notes, text);
  sync_with_squares (self);
}
