#include "pd-filter-bar.h"

#include "jobs/pd-runner.h"
#include "mines/pd-mine-filter.h"
#include "mines/pd-mines-answer.h"
#include "pd-error.h"
#include "pd-numbers.h"
#include "sidebars/mines/pd-mine-row.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

/* The items of the drop-down. */
enum {
  SHOW_ALL,
  SHOW_TAKEN,
  SHOW_LEFT_OUT,
};

struct _PdFilterBar {
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkDropDown *plan;
  GtkWidget *value_button;
  GtkLabel *value_label;
  GtkLabel *count;

  PdPipeline *pipeline;
  PdRunner *runner;
  int column;
  char *title; /* Of `column`, when it was chosen. */
  char *value;
  guint kept_row;
  GArray *rows; /* NULL if all pass. */
};

G_DEFINE_FINAL_TYPE (PdFilterBar, pd_filter_bar, GTK_TYPE_BOX)

static guint changed_signal;

typedef struct {
  PdProblem *problem;
  char *text;
  int column;
  char *value;
  PdAnswer *answer; /* NULL unless the plan matters. */
  gboolean wants_taken;
  guint kept_row;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  pd_problem_unref (request->problem);
  g_clear_pointer (&request->answer, pd_answer_unref);
  g_free (request->text);
  g_free (request->value);
  g_free (request);
}

static PdProblem *
get_problem (PdFilterBar *self)
{
  return pd_store_get_problem (pd_pipeline_get_store (self->pipeline), PD_TOPIC_MINES);
}

static const PdTable *
get_list (const PdProblem *problem)
{
  return pd_problem_get_table (problem, &pd_mine_list_schema);
}

static guint
count_rows_before (const GArray *rows, guint row)
{
  guint low = 0;

  for (guint high = rows->len; low < high;) {
    guint middle = low + (high - low) / 2;

    if (g_array_index (rows, guint, middle) < row)
      low = middle + 1;
    else
      high = middle;
  }

  return low;
}

static void
add_row (GArray *rows, guint row)
{
  guint index = count_rows_before (rows, row);

  if (index == rows->len || g_array_index (rows, guint, index) != row)
    g_array_insert_val (rows, index, row);
}

static gpointer
filter_worker (gpointer data, const PdWork *work, GError **error)
{
  const Request *request = data;
  GArray *rows =
      pd_mine_filter_apply (&(PdMineFilter){ request->text, request->column, request->value },
                            request->problem, work->cancellable, error);
  guint n = 0;

  if (rows == NULL)
    return NULL;

  for (guint i = 0; i < rows->len; i++) {
    guint row = g_array_index (rows, guint, i);

    if (request->answer == NULL ||
        (pd_mines_result_get_copies (request->answer->result, row) > 0) == request->wants_taken)
      g_array_index (rows, guint, n++) = row;
  }

  g_array_set_size (rows, n);
  if (request->kept_row < pd_table_get_n_rows (get_list (request->problem)))
    add_row (rows, request->kept_row);
  return rows;
}

static void
set_rows (PdFilterBar *self, GArray *rows)
{
  g_autofree char *some = pd_format_integer (rows != NULL ? rows->len : 0);
  g_autofree char *all = pd_format_integer (pd_table_get_n_rows (get_list (get_problem (self))));
  g_autofree char *count = g_strdup_printf (_ ("%s of %s"), some, all);

  g_clear_pointer (&self->rows, g_array_unref);
  self->rows = rows != NULL ? g_array_ref (rows) : NULL;
  pd_label_show (self->count, rows != NULL ? count : NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_filtered (gpointer owner, gpointer request, gpointer rows, const GError *error)
{
  if (rows != NULL)
    set_rows (owner, rows);
}

static void
update (PdFilterBar *self)
{
  PdProblem *problem = get_problem (self);
  PdAnswer *answer = pd_mine_row_get_answer (self->pipeline);
  guint plan = gtk_drop_down_get_selected (self->plan);
  const char *text = gtk_editable_get_text (self->entry);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* Once a column has come or gone, this number may be that of another. */
  if (g_strcmp0 (self->title, pd_mine_column_get_title (problem, self->column)) != 0)
    self->column = PD_NO_COLUMN;
  gtk_widget_set_visible (self->value_button, self->column != PD_NO_COLUMN);

  if (plan == SHOW_ALL)
    answer = NULL;

  if (*text == '\0' && self->column == PD_NO_COLUMN && answer == NULL) {
    pd_runner_abandon (self->runner);
    if (self->rows != NULL)
      set_rows (self, NULL);
    return;
  }

  Request request = {
    .problem = pd_problem_ref (problem),
    .text = g_strdup (text),
    .column = self->column,
    .value = g_strdup (self->value),
    .answer = answer != NULL ? pd_answer_ref (answer) : NULL,
    .wants_taken = plan == SHOW_TAKEN,
    .kept_row = self->kept_row,
  };

  pd_runner_submit (self->runner, g_memdup2 (&request, sizeof request));
}

static void
on_answer_changed (PdFilterBar *self)
{
  if (gtk_drop_down_get_selected (self->plan) != SHOW_ALL)
    update (self);
}

static void
on_filter_changed (PdFilterBar *self)
{
  self->kept_row = GTK_INVALID_LIST_POSITION;
  if (self->pipeline != NULL)
    update (self);
}

static void
on_value_clicked (PdFilterBar *self)
{
  pd_filter_bar_set_value (self, PD_NO_COLUMN, "");
}

static void
pd_filter_bar_unmap (GtkWidget *widget)
{
  pd_runner_abandon (PD_FILTER_BAR (widget)->runner);
  GTK_WIDGET_CLASS (pd_filter_bar_parent_class)->unmap (widget);
}

static void
pd_filter_bar_finalize (GObject *object)
{
  PdFilterBar *self = PD_FILTER_BAR (object);

  pd_runner_close (self->runner);
  g_clear_pointer (&self->rows, g_array_unref);
  g_free (self->title);
  g_free (self->value);
  G_OBJECT_CLASS (pd_filter_bar_parent_class)->finalize (object);
}

static void
pd_filter_bar_class_init (PdFilterBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_filter_bar_finalize;
  widget_class->unmap = pd_filter_bar_unmap;
  changed_signal = g_signal_new ("changed", PD_TYPE_FILTER_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/filter-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PdFilterBar, entry);
  gtk_widget_class_bind_template_child (widget_class, PdFilterBar, plan);
  gtk_widget_class_bind_template_child (widget_class, PdFilterBar, value_button);
  gtk_widget_class_bind_template_child (widget_class, PdFilterBar, value_label);
  gtk_widget_class_bind_template_child (widget_class, PdFilterBar, count);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_value_clicked);
}

static void
pd_filter_bar_init (PdFilterBar *self)
{
  static const PdRunnerClass runner_class = {
    .mode = PD_RUNNER_SUPERSEDE,
    .run = filter_worker,
    .free_request = request_free,
    .free_result = (GDestroyNotify) g_array_unref,
    .done = on_filtered,
  };

  self->runner = pd_runner_new (&runner_class, self);
  self->column = PD_NO_COLUMN;
  self->kept_row = GTK_INVALID_LIST_POSITION;
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_set_accessible_name (self->plan, _ ("Rows to Show"));
}

void
pd_filter_bar_bind (PdFilterBar *self, PdPipeline *pipeline)
{
  self->pipeline = pipeline;
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (pipeline, "answer-changed", G_CALLBACK (on_answer_changed), self,
                           G_CONNECT_SWAPPED);
  pd_store_watch (pd_pipeline_get_store (pipeline), G_CALLBACK (update), self);
}

void
pd_filter_bar_clear (PdFilterBar *self)
{
  gtk_editable_set_text (self->entry, "");
  gtk_drop_down_set_selected (self->plan, SHOW_ALL);
  on_value_clicked (self);
}

void
pd_filter_bar_set_value (PdFilterBar *self, int column, const char *value)
{
  g_autofree char *title = pd_error_excerpt (pd_mine_column_get_title (get_problem (self), column));
  g_autofree char *start = pd_error_excerpt (value);
  g_autofree char *prefix = g_strdup_printf (_ ("%s: "), title);
  g_autofree char *label = g_strconcat (prefix, start, NULL);

  g_free (self->value);
  self->value = g_strdup (value);
  self->column = column;
  g_free (self->title);
  self->title = g_strdup (pd_mine_column_get_title (get_problem (self), column));
  gtk_label_set_text (self->value_label, label);
  pd_set_accessible_name (self->value_button, _ ("Stop filtering by %s"), title);
  on_filter_changed (self);
}

void
pd_filter_bar_keep_row (PdFilterBar *self, guint row)
{
  self->kept_row = row;
  if (self->rows == NULL)
    return;

  add_row (self->rows, row);
  update (self);
}

void
pd_filter_bar_focus (PdFilterBar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

guint
pd_filter_bar_count (PdFilterBar *self)
{
  return self->rows != NULL ? self->rows->len : pd_table_get_n_rows (get_list (get_problem (self)));
}

guint
pd_filter_bar_get_row (PdFilterBar *self, guint index)
{
  if (self->rows == NULL)
    return index;
  return index < self->rows->len ? g_array_index (self->rows, guint, index)
                                 : GTK_INVALID_LIST_POSITION;
}

guint
pd_filter_bar_find_index (PdFilterBar *self, guint row)
{
  return self->rows != NULL ? count_rows_before (self->rows, row) : row;
}
