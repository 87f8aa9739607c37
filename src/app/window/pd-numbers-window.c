#include "pd-numbers-window.h"

#include "jobs/pd-runner.h"
#include "pages/pd-export.h"
#include "pd-views.h"
#include "widgets/pd-index-model.h"
#include "widgets/pd-toasts.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

/* GTK makes a widget for every cell of 200 rows. */
#define COLUMNS_PER_PAGE 16
#define MAX_CELL_CHARACTERS 32
#define MAX_CELL_BYTES 400

typedef struct {
  PdDataTable *table;
  GBytes *text;
} Numbers;

struct _PdNumbersWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkWidget *paging;
  GtkLabel *note;
  GtkColumnView *list;
  PdIndexModel *index_model;

  PdWorkspace *workspace; /* NULL once the window has closed. */
  PdRunner *runner;
  PdScene *requested; /* What the table is for, or is being made for. NULL while it has to wait. */
  Numbers numbers;
  guint first_column;
};

G_DEFINE_FINAL_TYPE (PdNumbersWindow, pd_numbers_window, ADW_TYPE_WINDOW)

static void
numbers_clear (Numbers *numbers)
{
  g_clear_pointer (&numbers->table, pd_data_table_free);
  g_clear_pointer (&numbers->text, g_bytes_unref);
}

static void
numbers_free (gpointer numbers)
{
  numbers_clear (numbers);
  g_free (numbers);
}

static const PdDataTableCell *
get_cell (PdNumbersWindow *self, guint row, guint column)
{
  const PdDataTable *table = self->numbers.table;

  return &g_array_index (table->cells, PdDataTableCell, row * table->n_columns + column);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                    "max-width-chars", MAX_CELL_CHARACTERS, NULL);

  pd_label_add_ellipsis_tooltip (GTK_LABEL (label));
  gtk_list_item_set_child (item, label);
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item, PdNumbersWindow *self)
{
  guint column = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (factory), "column"));
  const PdDataTableCell *cell = get_cell (self, gtk_list_item_get_position (item) + 1, column);
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));

  /* An exact count may have thousands of digits, which only a copy needs. */
  gsize length = strnlen (cell->text, MAX_CELL_BYTES);
  g_autofree char *start = g_utf8_make_valid (cell->text, (gssize) length);
  g_autofree char *text = g_strconcat (start, cell->text[length] != '\0' ? "…" : "", NULL);

  gtk_label_set_text (label, text);
  gtk_label_set_xalign (label, cell->is_number ? 1 : 0);
  gtk_label_set_width_chars (label, (int) MIN (g_utf8_strlen (text, -1), MAX_CELL_CHARACTERS));
}

static void
add_column (PdNumbersWindow *self, guint column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_object_set_data (G_OBJECT (factory), "column", GUINT_TO_POINTER (column));
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), self);

  g_autoptr (GtkColumnViewColumn) added =
      gtk_column_view_column_new (get_cell (self, 0, column)->text, factory);

  gtk_column_view_column_set_expand (added, TRUE);
  gtk_column_view_append_column (self->list, added);

  /* A column has no alignment, so its title is reached through the header's widgets. */
  GtkWidget *title =
      gtk_widget_get_last_child (gtk_widget_get_first_child (GTK_WIDGET (self->list)));

  if (title != NULL && self->numbers.table->cells->len > self->numbers.table->n_columns &&
      get_cell (self, 1, column)->is_number)
    gtk_widget_set_halign (gtk_widget_get_first_child (title), GTK_ALIGN_END);
}

static void
remove_columns (PdNumbersWindow *self)
{
  GListModel *columns = gtk_column_view_get_columns (self->list);

  while (g_list_model_get_n_items (columns) > 0) {
    g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, 0);

    gtk_column_view_remove_column (self->list, column);
  }
}

/* The first column names the rows, so it is on every page. */
static void
show_page (PdNumbersWindow *self, guint first)
{
  const PdDataTable *table = self->numbers.table;
  guint end = MIN (first + COLUMNS_PER_PAGE, table->n_columns);

  remove_columns (self);
  add_column (self, 0);
  for (guint column = first; column < end; column++)
    add_column (self, column);

  self->first_column = first;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "numbers.back", first > 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "numbers.forward", end < table->n_columns);
  gtk_widget_set_visible (self->paging, table->n_columns > COLUMNS_PER_PAGE + 1);
}

/* Numbers that are out of date are dimmed, and cannot be copied. */
static void
set_current (PdNumbersWindow *self, gboolean current)
{
  pd_set_css_class (self->list, "stale", !current);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "numbers.copy", current);
}

static void
show_error (PdNumbersWindow *self, const char *message)
{
  remove_columns (self);
  pd_index_model_set_length (self->index_model, 0);
  numbers_clear (&self->numbers);
  gtk_widget_set_visible (self->paging, FALSE);
  adw_window_title_set_subtitle (self->heading, "");
  pd_label_show (self->note, message);
}

/* Takes the contents of @numbers. The page and the scroll position stay if they can. */
static void
show_numbers (PdNumbersWindow *self, Numbers *numbers)
{
  const PdDataTable *table = numbers->table;

  remove_columns (self);
  numbers_clear (&self->numbers);
  self->numbers = (Numbers){ g_steal_pointer (&numbers->table), g_steal_pointer (&numbers->text) };
  pd_index_model_set_length (self->index_model, table->cells->len / table->n_columns - 1);
  show_page (self, self->first_column < table->n_columns ? self->first_column : 1);
}

static gpointer
tabulate_worker (gpointer scene, const PdWork *work, GError **error)
{
  PdPage page = pd_page_of_scene (scene);
  PdDataTable *table = pd_export_table (&page, work, error);

  return table != NULL ? g_memdup2 (&(Numbers){ table, pd_data_table_to_clipboard_text (table) },
                                    sizeof (Numbers))
                       : NULL;
}

static void
on_tabulated (gpointer owner, gpointer scene, gpointer result, const GError *error)
{
  PdNumbersWindow *self = owner;
  Numbers *numbers = result;

  if (numbers == NULL) {
    show_error (self, error->message);
    return;
  }

  g_auto (PdSummary) summary = pd_views_summarise_scene (self->requested);

  adw_window_title_set_subtitle (self->heading, summary.headline);
  pd_label_show (self->note, numbers->table->omitted);
  set_current (self, TRUE);
  if (self->numbers.text == NULL || !g_bytes_equal (self->numbers.text, numbers->text))
    show_numbers (self, numbers);
}

static const PdRunnerClass runner_class = {
  .mode = PD_RUNNER_SUPERSEDE,
  .run = tabulate_worker,
  .free_request = (GDestroyNotify) pd_scene_free,
  .free_result = numbers_free,
  .done = on_tabulated,
};

static void
update (PdNumbersWindow *self)
{
  if (self->workspace == NULL)
    return;

  PdPipeline *pipeline = pd_workspace_get_visible_pipeline (self->workspace);
  const PdScene *scene = pd_pipeline_get_scene (pipeline);
  PdStatus status = pd_pipeline_get_status (pipeline);
  gboolean is_busy = status.solving || status.simulating;

  if (status.current && !is_busy && self->requested != NULL &&
      self->requested->answer == scene->answer)
    return;

  set_current (self, FALSE);
  pd_runner_abandon (self->runner);
  g_clear_pointer (&self->requested, pd_scene_free);
  if (is_busy)
    return;

  if (!status.current) {
    show_error (self, status.error != NULL ? status.error->message : _ ("No answer yet"));
  } else if (status.view_error != NULL) {
    show_error (self, status.view_error);
  } else {
    self->requested = pd_scene_copy (scene);
    pd_runner_submit (self->runner, pd_scene_copy (scene));
  }
}

static void
on_view_changed (PdNumbersWindow *self)
{
  g_clear_pointer (&self->requested, pd_scene_free);
  update (self);
}

static void
copy_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdNumbersWindow *self = PD_NUMBERS_WINDOW (widget);
  gsize size;
  const char *data = g_bytes_get_data (self->numbers.text, &size);
  g_autofree char *text = g_strndup (data, size);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  pd_toasts_show (GTK_WINDOW (self), _ ("Copied the numbers"), FALSE);
}

static void
page_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdNumbersWindow *self = PD_NUMBERS_WINDOW (widget);

  show_page (self, g_str_equal (name, "numbers.back") ? self->first_column - COLUMNS_PER_PAGE
                                                      : self->first_column + COLUMNS_PER_PAGE);
}

static void
pd_numbers_window_unrealize (GtkWidget *widget)
{
  PdNumbersWindow *self = PD_NUMBERS_WINDOW (widget);

  g_clear_pointer (&self->runner, pd_runner_close);
  g_clear_pointer (&self->requested, pd_scene_free);
  g_clear_object (&self->workspace);
  GTK_WIDGET_CLASS (pd_numbers_window_parent_class)->unrealize (widget);
}

static void
pd_numbers_window_finalize (GObject *object)
{
  numbers_clear (&PD_NUMBERS_WINDOW (object)->numbers);
  G_OBJECT_CLASS (pd_numbers_window_parent_class)->finalize (object);
}

static void
pd_numbers_window_class_init (PdNumbersWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_numbers_window_finalize;
  widget_class->unrealize = pd_numbers_window_unrealize;
  g_type_ensure (PD_TYPE_INDEX_MODEL);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/numbers-window.ui");
  gtk_widget_class_bind_template_child_full (widget_class, "toasts", FALSE, 0);
  gtk_widget_class_bind_template_child (widget_class, PdNumbersWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, PdNumbersWindow, paging);
  gtk_widget_class_bind_template_child (widget_class, PdNumbersWindow, note);
  gtk_widget_class_bind_template_child (widget_class, PdNumbersWindow, list);
  gtk_widget_class_bind_template_child (widget_class, PdNumbersWindow, index_model);

  gtk_widget_class_install_action (widget_class, "numbers.copy", NULL, copy_action);
  gtk_widget_class_install_action (widget_class, "numbers.back", NULL, page_action);
  gtk_widget_class_install_action (widget_class, "numbers.forward", NULL, page_action);
}

static void
pd_numbers_window_init (PdNumbersWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->first_column = 1;
  self->runner = pd_runner_new (&runner_class, self);
}

void
pd_numbers_window_show (GtkWindow *parent, PdWorkspace *workspace)
{
  PdNumbersWindow *self = g_object_new (PD_TYPE_NUMBERS_WINDOW, "transient-for", parent, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "view-changed", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);

  /* The status changes with every edit and every answer. */
  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++)
    g_signal_connect_object (pd_workspace_get_pipeline (workspace, topic), "status-changed",
                             G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  update (self);
  gtk_window_present (GTK_WINDOW (self));
}
