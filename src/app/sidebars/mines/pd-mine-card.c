#include "pd-mine-card.h"

#include "jobs/pd-runner.h"
#include "mines/pd-margin.h"
#include "mines/pd-mine-list.h"
#include "sidebars/pd-entry.h"
#include "widgets/pd-tabs.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

#define MAX_SECONDS 30

struct _PdMineCard {
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *details;
  PdTabs *must;
  GtkLabel *margin;

  PdPipeline *pipeline;
  PdRunner *runner;
  guint position;
  gboolean hides_details;
};

G_DEFINE_FINAL_TYPE (PdMineCard, pd_mine_card, GTK_TYPE_BOX)

typedef struct {
  PdAnswer *answer;
  guint position;
} Request;

static void
request_free (gpointer data)
{
  pd_answer_unref (((Request *) data)->answer);
  g_free (data);
}

static gpointer
margin_worker (gpointer data, const PdWork *work, GError **error)
{
  Request *request = data;
  g_autoptr (PdOptions) options = pd_options_new ();

  pd_options_set_time_limit (options, MAX_SECONDS);
  return pd_margin_find (request->answer, request->position,
                         &(PdWork){ options, work->cancellable }, error);
}

static void
on_margin_found (gpointer owner, gpointer request, gpointer result, const GError *error)
{
  PdMineCard *self = owner;
  const PdMargin *margin = result;
  g_autofree char *text = margin != NULL ? g_strjoin ("\n", margin->sentence, margin->reason, NULL)
                                         : g_strdup (error->message);

  gtk_label_set_text (self->margin, text);
  pd_set_css_class (self->margin, "stale", FALSE);
}

static const PdRunnerClass runner_class = {
  .mode = PD_RUNNER_SUPERSEDE,
  .run = margin_worker,
  .free_request = request_free,
  .free_result = (GDestroyNotify) pd_margin_free,
  .done = on_margin_found,
};

/* Returns: (transfer full): "ID: P-7 · Site: North", or "" */
static char *
describe_extra_cells (const PdTable *list, guint row)
{
  PdRowIter cells = pd_table_iter_row (list, row, pd_mine_list_schema.n_columns);
  GString *text = g_string_new (NULL);

  for (guint column = pd_mine_list_schema.n_columns; !pd_row_iter_is_done (&cells); column++) {
    const char *cell = pd_row_iter_next (&cells);

    if (*cell == '\0')
      continue;

    g_string_append (text, text->len > 0 ? " · " : "");
    g_string_append_printf (text, _ ("%s: "), pd_table_get_title (list, column));
    g_string_append (text, cell);
  }

  return g_string_free (text, FALSE);
}

/* Line breaks become spaces, because a label's limit of two lines applies to each paragraph. */
static void
show_details (PdMineCard *self, const PdTable *list)
{
  g_autofree char *details = describe_extra_cells (list, self->position);
  g_autofree char *start = pd_text_dup_truncated (details);
  g_autoptr (GString) shown = g_string_new (g_strdelimit (start, "\r\n", ' '));

  g_string_replace (shown, "\u2028", " ", 0);
  g_string_replace (shown, "\u2029", " ", 0);
  pd_label_show (self->details, shown->len > 0 && !self->hides_details ? shown->str : NULL);
}

/* The margin says whether the mine is in the plan. */
static void
update_margin_visibility (PdMineCard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->margin), !pd_pipeline_hides_answer (self->pipeline));
}

static void
update (PdMineCard *self)
{
  const PdTable *list =
      pd_store_get_table (pd_pipeline_get_store (self->pipeline), &pd_mine_list_schema);
  PdAnswer *answer = pd_pipeline_get_scene (self->pipeline)->answer;
  gboolean has_mine = self->position < pd_table_get_n_rows (list);

  pd_runner_abandon (self->runner);
  gtk_widget_set_visible (GTK_WIDGET (self), has_mine);
  if (!has_mine)
    return;

  g_autofree char *name = pd_mine_dup_name (
      pd_store_get_problem (pd_pipeline_get_store (self->pipeline), PD_TOPIC_MINES),
      self->position);
  g_autofree char *shown = pd_text_dup_truncated (name);

  /* An old margin stays, dimmed, until the new one is found; but not that of another mine. */
  if (!g_str_equal (gtk_label_get_text (self->name), shown))
    gtk_label_set_text (self->margin, "");
  gtk_label_set_text (self->name, shown);
  show_details (self, list);
  pd_tabs_select (self->must, pd_mine_list_get (list, self->position).must);
  pd_set_css_class (self->margin, "stale", TRUE);
  update_margin_visibility (self);

  /* The pipeline's "changed" handler runs before this one, so its status is up to date. */
  if (pd_pipeline_get_status (self->pipeline).current) {
    Request request = { pd_answer_ref (answer), self->position };

    pd_runner_submit (self->runner, g_memdup2 (&request, sizeof request));
  }
}

static void
on_must_chosen (PdMineCard *self, guint must)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "mine.must", "i", (int) must);
}

/* Cancels the job when the window closes. */
static void
pd_mine_card_unrealize (GtkWidget *widget)
{
  pd_runner_abandon (PD_MINE_CARD (widget)->runner);
  GTK_WIDGET_CLASS (pd_mine_card_parent_class)->unrealize (widget);
}

static void
pd_mine_card_finalize (GObject *object)
{
  pd_runner_close (PD_MINE_CARD (object)->runner);
  G_OBJECT_CLASS (pd_mine_card_parent_class)->finalize (object);
}

static void
pd_mine_card_class_init (PdMineCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_mine_card_finalize;
  widget_class->unrealize = pd_mine_card_unrealize;
  g_type_ensure (PD_TYPE_TABS);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/mine-card.ui");
  gtk_widget_class_bind_template_child (widget_class, PdMineCard, name);
  gtk_widget_class_bind_template_child (widget_class, PdMineCard, details);
  gtk_widget_class_bind_template_child (widget_class, PdMineCard, must);
  gtk_widget_class_bind_template_child (widget_class, PdMineCard, margin);
  gtk_widget_class_bind_template_callback (widget_class, on_must_chosen);
}

static void
pd_mine_card_init (PdMineCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_label_add_ellipsis_tooltip (self->details);
  self->runner = pd_runner_new (&runner_class, self);
  self->position = GTK_INVALID_LIST_POSITION;
  for (const PdChoice *must = pd_mine_list_schema.columns[PD_MINE_MUST].rule.choices;
       must->id != NULL; must++)
    pd_tabs_add (self->must, _ (must->title));
}

void
pd_mine_card_bind (PdMineCard *self, PdPipeline *pipeline)
{
  self->pipeline = pipeline;
  g_signal_connect_object (pipeline, "answer-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pipeline, "view-changed", G_CALLBACK (update_margin_visibility), self,
                           G_CONNECT_SWAPPED);
  pd_store_watch (pd_pipeline_get_store (pipeline), G_CALLBACK (update), self);
}

void
pd_mine_card_set_position (PdMineCard *self, guint position)
{
  self->position = position;
  update (self);
}

void
pd_mine_card_show_details (PdMineCard *self, gboolean shown)
{
  self->hides_details = !shown;
  update (self);
}
