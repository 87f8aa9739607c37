#include "pd-mine-finder.h"

#include "jobs/pd-runner.h"
#include "mines/pd-mine-filter.h"
#include "pd-numbers.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

struct _PdMineFinder {
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkLabel *count;

  PdStore *store;
  PdRunner *runner;
  gssize position; /* Of the mine found last, or −1. */
};

G_DEFINE_FINAL_TYPE (PdMineFinder, pd_mine_finder, GTK_TYPE_BOX)

static guint found_signal;
static guint done_signal;

typedef struct {
  PdProblem *problem;
  char *query;
  int direction; /* From the mine found last: −1, 1, or 0 to stay on it if it still matches. */
  gboolean count_only;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  pd_problem_unref (search->problem);
  g_free (search->query);
  g_free (search);
}

/* Returns: (element-type guint): the positions of all that match. A million names take a while. */
static gpointer
search_worker (gpointer data, const PdWork *work, GError **error)
{
  const Search *search = data;

  return pd_mine_filter_apply (&(PdMineFilter){ search->query, PD_NO_COLUMN }, search->problem,
                               work->cancellable, error);
}

/* Returns: the index in @matches to go to. It wraps around at either end. */
static guint
choose_match (const GArray *matches, gssize position, int direction)
{
  guint before = 0;

  while (before < matches->len &&
         g_array_index (matches, guint, before) < position + (direction > 0))
    before++;
  return (before + matches->len - (direction < 0)) % matches->len;
}

static void
on_searched (gpointer owner, gpointer request, gpointer result, const GError *error)
{
  PdMineFinder *self = owner;
  const Search *search = request;
  const GArray *matches = result;

  if (matches == NULL || search->problem != pd_store_get_problem (self->store, PD_TOPIC_MINES))
    return;

  pd_set_css_class (self->entry, "error", matches->len == 0);
  if (matches->len == 0) {
    gtk_label_set_text (self->count, _ ("No match"));
    return;
  }

  guint index = choose_match (matches, self->position, search->direction);
  g_autofree char *which = pd_format_integer (index + 1);
  g_autofree char *all = pd_format_integer (matches->len);
  g_autofree char *count = g_strdup_printf (_ ("%s of %s"), which, all);

  gtk_label_set_text (self->count, count);
  if (search->count_only)
    return;

  self->position = g_array_index (matches, guint, index);
  g_signal_emit (self, found_signal, 0, (guint) self->position);
}

static const PdRunnerClass runner_class = {
  .mode = PD_RUNNER_SUPERSEDE,
  .run = search_worker,
  .free_request = search_free,
  .free_result = (GDestroyNotify) g_array_unref,
  .done = on_searched,
};

static void
search (PdMineFinder *self, int direction, gboolean count_only)
{
  const char *query = gtk_editable_get_text (self->entry);

  if (*query != '\0') {
    Search request = { pd_store_ref_problem (self->store, PD_TOPIC_MINES), g_strdup (query),
                       direction, count_only };

    pd_runner_submit (self->runner, g_memdup2 (&request, sizeof request));
    return;
  }

  self->position = -1;
  pd_runner_abandon (self->runner);
  pd_set_css_class (self->entry, "error", FALSE);
  gtk_label_set_text (self->count, "");
}

static void
on_typed (PdMineFinder *self)
{
  search (self, 0, FALSE);
}

static void
on_next (PdMineFinder *self)
{
  search (self, 1, FALSE);
}

static void
on_previous (PdMineFinder *self)
{
  search (self, -1, FALSE);
}

/* Updates only the count, so that the selection does not move while the user edits a mine. */
static void
recount (PdMineFinder *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    search (self, 0, TRUE);
}

static void
on_closed (PdMineFinder *self)
{
  g_signal_emit (self, done_signal, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
pd_mine_finder_dispose (GObject *object)
{
  PdMineFinder *self = PD_MINE_FINDER (object);

  if (self->store != NULL)
    g_signal_handlers_disconnect_by_data (self->store, self);
  G_OBJECT_CLASS (pd_mine_finder_parent_class)->dispose (object);
  g_clear_pointer (&self->runner, pd_runner_close);
  g_clear_object (&self->store);
}

static void
pd_mine_finder_class_init (PdMineFinderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pd_mine_finder_dispose;
  found_signal = g_signal_new ("found", PD_TYPE_MINE_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
  done_signal = g_signal_new ("done", PD_TYPE_MINE_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/mine-finder.ui");
  gtk_widget_class_bind_template_child (widget_class, PdMineFinder, entry);
  gtk_widget_class_bind_template_child (widget_class, PdMineFinder, count);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
pd_mine_finder_init (PdMineFinder *self)
{
  self->position = -1;
  self->runner = pd_runner_new (&runner_class, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pd_mine_finder_bind (PdMineFinder *self, PdStore *store)
{
  self->store = g_object_ref (store);
  g_signal_connect_object (store, "changed", G_CALLBACK (recount), self, G_CONNECT_SWAPPED);
}

void
pd_mine_finder_open (PdMineFinder *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
  recount (self);
}
