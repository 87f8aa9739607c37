#include "pd-square-editor.h"

#include "board/pd-board-views.h"
#include "board/pd-board-words.h"
#include "board/pd-open-square.h"
#include "board/pd-squares-edit.h"
#include "board/rules/pd-board-text.h"
#include "pd-error.h"
#include "sidebars/pd-choice-row.h"
#include "sidebars/pd-entry.h"
#include "sidebars/pd-field-row.h"
#include "sidebars/pd-section.h"

#include <glib/gi18n.h>

struct _PdSquareEditor {
  GtkBox parent_instance;

  GtkLabel *title;
  PdFieldRow *name_row;
  PdChoiceRow *kind;
  PdChoiceRow *set;
  PdSection *costs;
  PdSection *rents;
  GtkWidget *add;
  GtkWidget *remove;

  PdPipeline *pipeline;
  PdStore *store;
  PdFieldRow *rows[PD_N_SQUARE_COLUMNS]; /* The code has none. */
  PdFieldRow *editing;                   /* While its edit goes into the document. */
  guint square;
  PdBoard kinds;
};

G_DEFINE_FINAL_TYPE (PdSquareEditor, pd_square_editor, GTK_TYPE_BOX)

int
pd_square_editor_find_square (PdPipeline *pipeline)
{
  const PdTable *table = pd_store_get_table (pd_pipeline_get_store (pipeline), &pd_squares_schema);
  int square = pd_open_square_get (&pd_pipeline_get_scene (pipeline)->state);

  return pd_pipeline_get_view (pipeline) == &pd_board_view &&
                 square < (int) pd_table_get_n_rows (table)
             ? square
             : -1;
}

void
pd_square_editor_open (PdPipeline *pipeline, int square)
{
  if (pd_pipeline_get_view (pipeline) != &pd_board_view)
    pd_pipeline_set_view (pipeline, pd_board_view.id);

  PdViewState state = pd_pipeline_get_scene (pipeline)->state;

  pd_open_square_set (&state, square);
  state.selection = PD_UNSET;
  pd_pipeline_set_state (pipeline, &state);
}

static void
on_row_edited (PdSquareEditor *self, PdFieldRow *row)
{
  guint column = PD_SQUARE_NAME;

  while (self->rows[column] != row)
    column++;

  self->editing = row;
  pd_store_set_cell (self->store, &pd_squares_schema, self->square, column,
                     pd_field_row_get_text (row), row);
  self->editing = NULL;
}

static void
set_kind (PdSquareEditor *self, PdSquareKind kind, guint colour)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);

  pd_squares_set_kind (&problem, self->square, &(PdSquare){ kind, colour });
  pd_store_set_problem (self->store, problem, NULL);
}

static void
on_kind_chosen (PdSquareEditor *self, guint kind)
{
  if (kind < PD_N_SQUARE_KINDS)
    set_kind (self, kind,
              kind == PD_SQUARE_STREET ? pd_squares_find_colour (&self->kinds, self->square) : 0);
}

static void
on_set_chosen (PdSquareEditor *self, guint colour)
{
  set_kind (self, PD_SQUARE_STREET, colour);
}

static void
on_previous_clicked (PdSquareEditor *self)
{
  guint n = self->kinds.n_squares;

  pd_square_editor_open (self->pipeline, (int) ((self->square + n - 1) % n));
}

static void
on_next_clicked (PdSquareEditor *self)
{
  pd_square_editor_open (self->pipeline, (int) ((self->square + 1) % self->kinds.n_squares));
}

/* Enter goes on to the next square, so that a whole board can be named without the pointer. */
static void
on_name_activated (PdSquareEditor *self, GtkWidget *entry)
{
  on_next_clicked (self);
  gtk_editable_select_region (GTK_EDITABLE (entry), 0, -1);
}

static void
on_add_clicked (PdSquareEditor *self)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);

  pd_squares_add_after (&problem, self->square);
  pd_store_set_problem (self->store, problem, NULL);
  on_next_clicked (self);
  gtk_widget_grab_focus (GTK_WIDGET (pd_field_row_get_entry (self->name_row)));
}

static void
on_remove_clicked (PdSquareEditor *self)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);

  pd_squares_remove (&problem, self->square);
  if (self->square == self->kinds.n_squares - 1)
    on_previous_clicked (self);
  pd_store_set_problem (self->store, problem, NULL);
}

/* A row that is emptied stays so while it is typed in, with the default as its placeholder. */
static void
show_cell (PdSquareEditor *self, const PdTable *table, PdNames names, guint column)
{
  PdFieldRow *row = self->rows[column];
  const PdSquare *square = &self->kinds.squares[self->square];
  gboolean applies = pd_squares_column_applies (&self->kinds, self->square, column);

  gtk_widget_set_visible (GTK_WIDGET (row), applies);
  if (!applies)
    return;

  g_autofree char *title = pd_squares_dup_column_title (square->kind, column);
  g_autofree char *value = pd_squares_dup_value (table, &self->kinds, names, self->square, column);
  g_autofree char *standard =
      pd_squares_dup_default (table, &self->kinds, names, self->square, column);

  pd_field_row_set_title (row, title);
  gtk_entry_set_placeholder_text (GTK_ENTRY (pd_field_row_get_entry (row)),
                                  *standard != '\0' ? standard : square->code);
  if (row != self->editing)
    pd_field_row_show (row, value);
  pd_field_row_check (row, FALSE);
}

/* A code of no known kind is listed after the kinds. */
static void
show_kind (PdSquareEditor *self, const char *code)
{
  g_autofree char *excerpt = pd_error_excerpt (code);
  PdSquare square;
  gboolean is_known = pd_square_parse_code (&square, code);

  if (!is_known)
    pd_choice_row_set_item (self->kind, PD_N_SQUARE_KINDS, excerpt);
  pd_choice_row_select (self->kind, is_known ? square.kind : PD_N_SQUARE_KINDS);
  if (is_known)
    pd_choice_row_truncate (self->kind, PD_N_SQUARE_KINDS);
  pd_set_css_class (pd_choice_row_get_list (self->kind), "error", !is_known);

  pd_choice_row_select (self->set, is_known ? square.group : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->set), is_known && square.kind == PD_SQUARE_STREET);
}

static void
show_sections (PdSquareEditor *self)
{
  const PdSquare *square = &self->kinds.squares[self->square];
  gboolean is_property = pd_square_get_group (square) != PD_GROUP_NONE;

  gtk_widget_set_visible (GTK_WIDGET (self->costs), is_property || square->kind == PD_SQUARE_TAX);
  gtk_widget_set_visible (GTK_WIDGET (self->rents), is_property);
  g_object_set (self->rents, "title",
                square->kind == PD_SQUARE_UTILITY   ? _ ("Rent, as a multiple of the roll")
                : square->kind == PD_SQUARE_RAILWAY ? _ ("Rent")
                                                    : NULL,
                NULL);
  gtk_widget_set_sensitive (self->add, self->kinds.n_squares < PD_BOARD_MAX_SQUARES);
  gtk_widget_set_sensitive (self->remove, self->kinds.n_squares > PD_BOARD_MIN_SQUARES);
}

static void
sync_with_square (PdSquareEditor *self)
{
  const PdProblem *problem = pd_store_get_problem (self->store, PD_TOPIC_BOARD);
  const PdTable *table = pd_problem_get_table (problem, &pd_squares_schema);
  int square = pd_square_editor_find_square (self->pipeline);

  /* Once closed, it takes a moment to slide away, and its square may be gone by then. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self))) {
    if (square < 0 && self->square < pd_table_get_n_rows (table))
      square = (int) self->square;
    gtk_widget_set_sensitive (GTK_WIDGET (self), square >= 0);
  }

  if (square < 0)
    return;

  g_autofree char *title = g_strdup_printf (_ ("Square %u"), square);

  if (self->square != (guint) square)
    pd_store_end_gesture (self->store);
  self->square = square;
  pd_squares_read_kinds (table, &self->kinds);

  gtk_label_set_text (self->title, title);
  show_kind (self, pd_table_get (table, square, PD_SQUARE_CODE));
  show_sections (self);
  for (guint column = PD_SQUARE_NAME; column < PD_N_SQUARE_COLUMNS; column++)
    show_cell (self, table, pd_problem_get_value (problem, PD_BOARD_NAMES), column);
}

/* It must be able to take the focus when it comes back. */
static void
pd_square_editor_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pd_square_editor_parent_class)->unmap (widget);
  gtk_widget_set_sensitive (widget, TRUE);
}

static void
pd_square_editor_class_init (PdSquareEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = pd_square_editor_unmap;
  g_type_ensure (PD_TYPE_CHOICE_ROW);
  g_type_ensure (PD_TYPE_FIELD_ROW);
  g_type_ensure (PD_TYPE_SECTION);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/square-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PdSquareEditor, title);
  gtk_widget_class_bind_template_child (widget_class, PdSquareEditor, name_row);
  gtk_widget_class_bind_template_child (widget_class, PdSquareEditor, kind);
  gtk_widget_class_bind_template_child (widget_class, PdSquareEditor, set);
  gtk_widget_class_bind_template_child (widget_class, PdSquareEditor, costs);
  gtk_widget_class_bind_template_child (widget_class, PdSquareEditor, rents);
  gtk_widget_class_bind_template_child (widget_class, PdSquareEditor, add);
  gtk_widget_class_bind_template_child (widget_class, PdSquareEditor, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_previous_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_set_chosen);
}

static void
pd_square_editor_init (PdSquareEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  pd_choice_row_set_title (self->kind, _ ("Kind"), NULL);
  for (PdSquareKind kind = 0; kind < PD_N_SQUARE_KINDS; kind++)
    pd_choice_row_set_item (self->kind, kind, pd_square_kind_get_title (kind));

  pd_choice_row_set_title (self->set, _ ("Colour set"), NULL);
  for (guint colour = 0; colour < PD_N_COLOURS; colour++)
    pd_choice_row_set_item (self->set, colour, pd_group_get_title (colour));
}

static void
add_row (PdSquareEditor *self, guint column)
{
  gboolean is_rent = column >= PD_SQUARE_RENT && column < PD_SQUARE_RENT + PD_N_RENTS;
  PdFieldRow *row =
      column == PD_SQUARE_NAME ? self->name_row : g_object_new (PD_TYPE_FIELD_ROW, NULL);

  self->rows[column] = row;
  pd_field_row_set_up (row, self->store, "", &pd_squares_schema.columns[column].rule);
  pd_value_entry_allow_empty (pd_field_row_get_entry (row), TRUE);
  g_signal_connect_swapped (row, "edited", G_CALLBACK (on_row_edited), self);
  if (column != PD_SQUARE_NAME)
    pd_section_append (is_rent ? self->rents : self->costs, GTK_WIDGET (row));
}

GtkWidget *
pd_square_editor_new (PdPipeline *pipeline)
{
  PdSquareEditor *self = g_object_new (PD_TYPE_SQUARE_EDITOR, NULL);

  self->pipeline = pipeline;
  self->store = pd_pipeline_get_store (pipeline);
  for (guint column = PD_SQUARE_NAME; column < PD_N_SQUARE_COLUMNS; column++)
    add_row (self, column);

  g_signal_connect_swapped (pd_field_row_get_entry (self->name_row), "activate",
                            G_CALLBACK (on_name_activated), self);
  g_signal_connect_object (pipeline, "view-changed", G_CALLBACK (sync_with_square), self,
                           G_CONNECT_SWAPPED);
  pd_store_watch (self->store, G_CALLBACK (sync_with_square), self);
  return GTK_WIDGET (self);
}
