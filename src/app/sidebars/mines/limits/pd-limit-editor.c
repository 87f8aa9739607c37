#include "pd-limit-editor.h"

#include "mines/pd-limit-proposal.h"
#include "mines/pd-limit-words.h"
#include "mines/pd-mines-kind.h"
#include "mines/pd-wording.h"
#include "pd-goal-editor.h"
#include "pd-limit-sentence.h"
#include "sidebars/pd-field-row.h"
#include "widgets/pd-scrolled-layout.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

struct _PdLimitEditor {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *menu;
  GtkScrolledWindow *scroller;
  PdGoalEditor *goal;
  PdFieldRow *workers;
  PdFieldRow *first_amount;
  PdFieldRow *second_amount;
  GtkBox *list;

  PdPipeline *pipeline;
  GPtrArray *sentences; /* Those past `n_shown` are hidden. */
  guint n_shown;
  gboolean wants_sentence; /* Even for a lone crew. */
  gboolean is_brief;       /* The kind of problem says all about its limits but their amounts. */

  GtkWidget *at_fault; /* The first sentence that is, or NULL. */
  gint64 reveal_frame; /* By then, what is to be revealed has been laid out. */
};

G_DEFINE_FINAL_TYPE (PdLimitEditor, pd_limit_editor, GTK_TYPE_BOX)

static PdProblem *
get_problem (PdLimitEditor *self)
{
  return pd_store_get_problem (pd_pipeline_get_store (self->pipeline), PD_TOPIC_MINES);
}

/* A sentence must not turn into the crew's field while it is being edited. */
static void
on_editing (PdLimitEditor *self)
{
  self->wants_sentence = self->n_shown == 1;
}

static gboolean
scroll_to_widget (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PdLimitEditor *self = PD_LIMIT_EDITOR (widget);
  graphene_rect_t bounds;

  if (gdk_frame_clock_get_frame_counter (clock) < self->reveal_frame)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (data, gtk_widget_get_parent (GTK_WIDGET (self->list)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               (double) bounds.origin.y,
                               (double) (bounds.origin.y + bounds.size.height));
  return G_SOURCE_REMOVE;
}

/* The viewport scrolls to the focus only if that has been laid out already. */
static void
reveal (PdLimitEditor *self, gpointer widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (clock == NULL)
    return;

  self->reveal_frame = gdk_frame_clock_get_frame_counter (clock) + 2;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_widget, widget, NULL);
}

/* The pipeline hears of an edit first, so a limit on show may be gone. */
static void
show_uses (PdLimitEditor *self)
{
  gpointer at_fault = NULL;

  for (guint i = MIN (self->n_shown, pd_limit_list_count (get_problem (self))); i-- > 0;) {
    if (pd_limit_sentence_show_use (self->sentences->pdata[i]))
      at_fault = self->sentences->pdata[i];
  }

  /* A limit that is being edited must not scroll away. */
  if (at_fault != NULL && at_fault != self->at_fault &&
      gtk_widget_get_focus_child (GTK_WIDGET (self->scroller)) == NULL)
    reveal (self, at_fault);
  self->at_fault = at_fault;
}

static void
show_sentences (PdLimitEditor *self)
{
  while (self->sentences->len < self->n_shown) {
    PdLimitSentence *sentence = pd_limit_sentence_new (self->pipeline, self->sentences->len);

    g_signal_connect_swapped (sentence, "editing", G_CALLBACK (on_editing), self);
    g_ptr_array_add (self->sentences, sentence);
    gtk_box_append (self->list, GTK_WIDGET (sentence));
  }

  for (guint i = 0; i < self->sentences->len; i++) {
    gtk_widget_set_visible (self->sentences->pdata[i], i < self->n_shown);
    if (i < self->n_shown)
      pd_limit_sentence_show_limit (self->sentences->pdata[i]);
  }

  show_uses (self);
}

/* A limit per group has no amount to edit: it is what makes the kind. */
static void
show_amount (PdLimitEditor *self, PdFieldRow *row, guint index, guint n_limits)
{
  const PdProblem *problem = get_problem (self);
  gboolean is_shown = index < n_limits && pd_limit_list_get (problem, index).per == PD_NO_COLUMN;

  gtk_widget_set_visible (GTK_WIDGET (row), is_shown);
  if (!is_shown)
    return;

  PdLimitRow limit = pd_limit_list_get (problem, index);
  g_autofree char *label = pd_column_dup_label (problem, limit.sum);
  /* Translators: %s is the title of a column, and a number follows. */
  g_autofree char *exactly = g_strdup_printf (_ ("%s, exactly"), label);

  pd_field_row_set_title (row, limit.relation == PD_LIMIT_EXACTLY ? exactly : label);
  pd_field_row_set_currency_from (row, pd_mine_column_get_title (problem, limit.sum));
  pd_field_row_show (row, limit.amount);
  pd_field_row_check (row, FALSE);
}

static void
on_amount_edited (PdLimitEditor *self, PdFieldRow *row)
{
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));
  guint index = row == self->second_amount;
  PdLimitRow limit = pd_limit_list_get (problem, index);

  limit.amount = pd_field_row_get_text (row);
  pd_limit_list_set (&problem, index, limit);
  pd_store_set_problem (pd_pipeline_get_store (self->pipeline), problem, row);
}

static void
sync_with_document (PdLimitEditor *self)
{
  const PdProblem *problem = get_problem (self);
  g_auto (PdWording) wording = pd_wording_make (problem, NULL);
  guint n = pd_table_get_n_rows (pd_problem_get_table (problem, &pd_limit_list_schema));

  if (pd_mines_kind_find (problem) == PD_MINES_OTHER)
    self->is_brief = FALSE;

  guint n_brief = self->is_brief ? n : 0;

  self->n_shown = MAX (n - n_brief, (guint) self->wants_sentence);
  show_sentences (self);
  show_amount (self, self->first_amount, 0, n_brief);
  show_amount (self, self->second_amount, 1, n_brief);

  gtk_label_set_text (self->title, self->n_shown > 0                ? _ ("Limits")
                                   : pd_wording_has_crew (&wording) ? _ ("Crew")
                                                                    : _ ("Limit"));
  gtk_widget_set_visible (GTK_WIDGET (self->workers), self->n_shown == 0 && n == 0);
  pd_field_row_set_title (self->workers, pd_wording_need_title (&wording));
  pd_field_row_set_currency_from (self->workers, pd_mine_column_get_title (problem, PD_MINE_NEED));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "limits.add",
                                 n < pd_limit_list_schema.max_rows);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "limits.either-or",
                                 n < pd_limit_list_schema.max_rows);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "limits.change", self->n_shown == 0);
}

static void
focus_last (PdLimitEditor *self)
{
  gtk_widget_child_focus (self->sentences->pdata[self->n_shown - 1], GTK_DIR_TAB_FORWARD);
  reveal (self, self->sentences->pdata[self->n_shown - 1]);
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdLimitEditor *self = PD_LIMIT_EDITOR (widget);
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));

  self->is_brief = FALSE;
  pd_limit_add_total (&problem, pd_limit_propose_column (problem));
  pd_store_set_problem (pd_pipeline_get_store (self->pipeline), problem, NULL);
  focus_last (self);
}

static void
either_or_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdLimitEditor *self = PD_LIMIT_EDITOR (widget);
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));
  int column = pd_limit_ensure_either_or (&problem);

  self->is_brief = FALSE;
  pd_store_set_problem (pd_pipeline_get_store (self->pipeline), problem, NULL);
  sync_with_document (self);
  if (self->n_shown > 0)
    reveal (self, self->sentences->pdata[self->n_shown - 1]);
  gtk_widget_activate_action (widget, "mine.table", "i", column);
}

static void
change_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdLimitEditor *self = PD_LIMIT_EDITOR (widget);

  self->is_brief = FALSE;
  self->wants_sentence = TRUE;
  sync_with_document (self);
  focus_last (self);
}

static void
cut_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdLimitEditor *self = PD_LIMIT_EDITOR (widget);
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));

  pd_limit_cut_budgets (&problem);
  pd_store_set_problem (pd_pipeline_get_store (self->pipeline), problem, NULL);
}

static void
ask_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdLimitEditor *self = PD_LIMIT_EDITOR (widget);

  pd_goal_editor_ask (self->goal, g_variant_get_int32 (parameter));
  reveal (self, self->goal);
}

static void
pd_limit_editor_finalize (GObject *object)
{
  g_ptr_array_unref (PD_LIMIT_EDITOR (object)->sentences);
  G_OBJECT_CLASS (pd_limit_editor_parent_class)->finalize (object);
}

static void
pd_limit_editor_class_init (PdLimitEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_limit_editor_finalize;
  g_type_ensure (PD_TYPE_FIELD_ROW);
  g_type_ensure (PD_TYPE_GOAL_EDITOR);
  g_type_ensure (PD_TYPE_SCROLLED_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/limit-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PdLimitEditor, title);
  gtk_widget_class_bind_template_child (widget_class, PdLimitEditor, menu);
  gtk_widget_class_bind_template_child (widget_class, PdLimitEditor, scroller);
  gtk_widget_class_bind_template_child (widget_class, PdLimitEditor, goal);
  gtk_widget_class_bind_template_child (widget_class, PdLimitEditor, workers);
  gtk_widget_class_bind_template_child (widget_class, PdLimitEditor, first_amount);
  gtk_widget_class_bind_template_child (widget_class, PdLimitEditor, second_amount);
  gtk_widget_class_bind_template_child (widget_class, PdLimitEditor, list);
  gtk_widget_class_bind_template_callback (widget_class, on_amount_edited);

  gtk_widget_class_install_action (widget_class, "limits.add", NULL, add_action);
  gtk_widget_class_install_action (widget_class, "limits.either-or", NULL, either_or_action);
  gtk_widget_class_install_action (widget_class, "limits.change", NULL, change_action);
  gtk_widget_class_install_action (widget_class, "limits.cut", NULL, cut_action);
  gtk_widget_class_install_action (widget_class, "limits.ask", "i", ask_action);
}

static void
pd_limit_editor_init (PdLimitEditor *self)
{
  self->sentences = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_set_accessible_name (self->menu, _ ("Add a Limit or a Rule"));
}

/* A planner's own list, and a limit that is added later, get whole sentences with their bars. */
static gboolean
can_be_brief (const PdProblem *problem)
{
  return pd_table_get_n_rows (pd_problem_get_table (problem, &pd_limit_list_schema)) > 0 &&
         (!pd_mines_are_items (problem) || pd_mines_kind_find (problem) == PD_MINES_COINS);
}

void
pd_limit_editor_bind (PdLimitEditor *self, PdPipeline *pipeline)
{
  static const char *const signals[] = { "answer-changed", "status-changed", "view-changed" };
  const PdRule *rule = &pd_limit_list_schema.columns[PD_LIMIT_AMOUNT].rule;
  PdStore *store = pd_pipeline_get_store (pipeline);

  self->pipeline = pipeline;
  self->is_brief = can_be_brief (get_problem (self));
  pd_field_row_set_up (self->first_amount, store, "", rule);
  pd_field_row_set_up (self->second_amount, store, "", rule);
  pd_field_row_bind (self->workers, store, PD_TOPIC_MINES, PD_MINES_CREW);
  pd_goal_editor_bind (self->goal, store);
  pd_store_watch (store, G_CALLBACK (sync_with_document), self);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (pipeline, signals[i], G_CALLBACK (show_uses), self, G_CONNECT_SWAPPED);
}

void
pd_limit_editor_reset (PdLimitEditor *self)
{
  self->wants_sentence = FALSE;
  self->is_brief = can_be_brief (get_problem (self));
  pd_goal_editor_reset (self->goal);
  sync_with_document (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}
