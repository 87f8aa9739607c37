#include "pd-limit-sentence.h"

#include "mines/pd-column-cells.h"
#include "mines/pd-column-survey.h"
#include "mines/pd-limit-words.h"
#include "mines/pd-mines-answer.h"
#include "pd-column-phrase.h"
#include "pd-error.h"
#include "sidebars/pd-field-row.h"
#include "widgets/pd-widgets.h"
#include "widgets/pd-wrap-layout.h"

#include <glib/gi18n.h>

#define MAX_VALUES 200

/* A choice beside the columns of `per`, which adds the drop-downs for `where`. */
#define ONLY_WHERE (-100)

struct _PdLimitSentence {
  GtkBox parent_instance;

  GtkWidget *subject;
  PdPhraseButton *sum;
  PdPhraseButton *per;
  PdPhraseButton *where;
  PdPhraseButton *value;
  PdPhraseButton *relation;
  PdFieldRow *amount;
  GtkWidget *remove;

  GtkProgressBar *bar;
  GtkLabel *used;

  PdPipeline *pipeline;
  guint index;
  GPtrArray *values; /* The choices of `value`, as last offered. */
};

G_DEFINE_FINAL_TYPE (PdLimitSentence, pd_limit_sentence, GTK_TYPE_BOX)

static guint editing_signal;

static PdProblem *
get_problem (PdLimitSentence *self)
{
  return pd_store_get_problem (pd_pipeline_get_store (self->pipeline), PD_TOPIC_MINES);
}

static PdLimitRow
get_limit (PdLimitSentence *self)
{
  return pd_limit_list_get (get_problem (self), self->index);
}

static void
set_limit (PdLimitSentence *self, PdLimitRow limit, gconstpointer gesture)
{
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));

  g_signal_emit (self, editing_signal, 0);
  pd_limit_list_set (&problem, self->index, limit);
  pd_store_set_problem (pd_pipeline_get_store (self->pipeline), problem, gesture);
}

static void
fill_sum (PdLimitSentence *self)
{
  pd_column_phrase_add (self->sum, get_problem (self), "%s", PD_COUNT_COLUMN);
  pd_column_phrase_offer (self->sum, get_problem (self), "%s", PD_OFFER_NUMBERS);
}

static void
on_sum_chosen (PdLimitSentence *self, int column)
{
  PdLimitRow limit = get_limit (self);

  limit.sum = column;
  set_limit (self, limit, NULL);
}

static void
fill_where (PdLimitSentence *self)
{
  pd_phrase_button_add (self->where, _ ("everywhere"), PD_NO_COLUMN);
  pd_column_phrase_offer (self->where, get_problem (self), _ ("where %s"), PD_OFFER_LABELS);
}

static void
on_where_chosen (PdLimitSentence *self, int column)
{
  g_autoptr (GPtrArray) values =
      column != PD_NO_COLUMN ? pd_survey_values (get_problem (self), column, 1) : NULL;
  PdLimitRow limit = get_limit (self);

  if (column == limit.where)
    return;

  limit.where = column;
  limit.value = values != NULL && values->len > 0 ? values->pdata[0] : "";
  set_limit (self, limit, NULL);
}

/* Returns: the column that sorts the mines into the fewest groups, or PD_NO_COLUMN */
static int
propose_where (PdLimitSentence *self)
{
  g_autoptr (GArray) columns = pd_column_phrase_list (get_problem (self), PD_OFFER_LABELS);
  int best = PD_NO_COLUMN;
  guint fewest = MAX_VALUES + 1;

  for (guint i = 0; i < columns->len; i++) {
    int column = g_array_index (columns, int, i);
    g_autoptr (GPtrArray) values = pd_survey_values (get_problem (self), column, MAX_VALUES);

    if (values->len > 0 && values->len < fewest) {
      best = column;
      fewest = values->len;
    }
  }

  return best;
}

static void
fill_per (PdLimitSentence *self)
{
  pd_phrase_button_add (self->per, _ ("in all"), PD_NO_COLUMN);
  pd_column_phrase_offer (self->per, get_problem (self), _ ("per %s"), PD_OFFER_LABELS);
  if (get_limit (self).where == PD_NO_COLUMN && propose_where (self) != PD_NO_COLUMN)
    pd_phrase_button_add (self->per, _ ("only where…"), ONLY_WHERE);
}

static void
on_per_chosen (PdLimitSentence *self, int column)
{
  PdLimitRow limit = get_limit (self);

  if (column == ONLY_WHERE) {
    on_where_chosen (self, propose_where (self));
    return;
  }

  limit.per = column;
  set_limit (self, limit, NULL);
}

static void
fill_value (PdLimitSentence *self)
{
  g_autofree char *present = pd_cell_fold (get_limit (self).value);

  g_clear_pointer (&self->values, g_ptr_array_unref);
  self->values = pd_survey_values (get_problem (self), get_limit (self).where, MAX_VALUES);
  for (guint i = 0; i < self->values->len; i++) {
    g_autofree char *folded = pd_cell_fold (self->values->pdata[i]);

    pd_phrase_button_add (self->value, self->values->pdata[i],
                          g_str_equal (folded, present) ? -1 : (int) i);
  }
}

/* The present value is −1. */
static void
on_value_chosen (PdLimitSentence *self, int index)
{
  PdLimitRow limit = get_limit (self);

  if (index < 0)
    return;

  limit.value = self->values->pdata[index];
  set_limit (self, limit, NULL);
}

static void
fill_relation (PdLimitSentence *self)
{
  for (int i = PD_LIMIT_AT_MOST; i <= PD_LIMIT_EXACTLY; i++)
    pd_phrase_button_add (self->relation, pd_limit_relation_get_title (i), i);
}

static void
on_relation_chosen (PdLimitSentence *self, int relation)
{
  PdLimitRow limit = get_limit (self);

  limit.relation = relation;
  set_limit (self, limit, NULL);
}

static void
on_amount_edited (PdLimitSentence *self)
{
  PdLimitRow limit = get_limit (self);

  limit.amount = pd_field_row_get_text (self->amount);
  set_limit (self, limit, self->amount);
}

static void
on_remove_clicked (PdLimitSentence *self)
{
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));

  pd_limit_list_remove (&problem, self->index);
  pd_store_set_problem (pd_pipeline_get_store (self->pipeline), problem, NULL);
}

void
pd_limit_sentence_show_limit (PdLimitSentence *self)
{
  const PdProblem *problem = get_problem (self);
  PdLimitRow limit = get_limit (self);
  g_autofree char *start = pd_error_excerpt (limit.value);
  g_autofree char *value = g_strdup_printf (_ ("is %s"), start);

  pd_column_phrase_show (self->sum, problem, "%s", limit.sum);
  pd_column_phrase_show (self->per, problem,
                         limit.per != PD_NO_COLUMN ? _ ("per %s") : _ ("in all"), limit.per);
  pd_column_phrase_show (self->where, problem, _ ("where %s"), limit.where);
  pd_phrase_button_show (self->value, value, -1);
  pd_phrase_button_show (self->relation, pd_limit_relation_get_title (limit.relation),
                         limit.relation);
  gtk_widget_set_visible (GTK_WIDGET (self->where), limit.where != PD_NO_COLUMN);
  gtk_widget_set_visible (GTK_WIDGET (self->value), limit.where != PD_NO_COLUMN);
  gtk_widget_set_visible (self->remove, pd_limit_list_count (problem) > 1);

  pd_field_row_set_currency_from (self->amount, pd_mine_column_get_title (problem, limit.sum));
  pd_field_row_show (self->amount, limit.amount);
  pd_field_row_check (self->amount, FALSE);
}

static char *
describe_use (const PdAnswer *answer, guint index)
{
  const PdLimitUse *use = &((const PdMinesResult *) answer->result)->uses[index];
  PdLimitRow limit = pd_limit_list_get (answer->problem, index);
  g_autofree char *amount = pd_column_format_amount (answer->problem, limit.sum, use->used);

  if (limit.per == PD_NO_COLUMN || use->n_groups == 0)
    return g_strdup_printf (_ ("The plan has %s"), amount);

  g_autofree char *group = pd_error_excerpt (use->groups[use->tightest]);

  /* Translators: a group, and its sum in the plan: "Sales has $3,000". */
  return g_strdup_printf (_ ("%s has %s"), group, amount);
}

static double
find_fraction (const PdAnswer *answer, guint index)
{
  double used = g_ascii_strtod (((const PdMinesResult *) answer->result)->uses[index].used, NULL);
  double amount = g_ascii_strtod (pd_limit_list_get (answer->problem, index).amount, NULL);

  return amount != 0 ? CLAMP (used / amount, 0, 1) : used >= 0;
}

gboolean
pd_limit_sentence_show_use (PdLimitSentence *self)
{
  PdStatus status = pd_pipeline_get_status (self->pipeline);
  const PdAnswer *answer = pd_pipeline_get_scene (self->pipeline)->answer;
  const PdMinesResult *result = answer != NULL ? answer->result : NULL;
  gboolean is_at_fault = status.error != NULL && pd_error_has_limit (status.error, self->index);
  gboolean has_plan = result != NULL && result->gold != NULL &&
                      result->n_limits == pd_limit_list_count (get_problem (self)) &&
                      (status.current || status.error == NULL) &&
                      !pd_pipeline_hides_answer (self->pipeline);
  g_autofree char *text = has_plan ? describe_use (answer, self->index) : g_strdup ("");

  if (is_at_fault && g_error_matches (status.error, PD_ERROR, PD_ERROR_NO_PLAN))
    gtk_label_set_text (self->used, _ ("In conflict"));
  else if (!g_str_equal (gtk_label_get_text (self->used), text))
    gtk_label_set_text (self->used, text);

  pd_set_css_class (self, "at-fault", is_at_fault);
  gtk_progress_bar_set_fraction (self->bar, has_plan ? find_fraction (answer, self->index) : 0);
  return is_at_fault;
}

static void
pd_limit_sentence_finalize (GObject *object)
{
  g_clear_pointer (&PD_LIMIT_SENTENCE (object)->values, g_ptr_array_unref);
  G_OBJECT_CLASS (pd_limit_sentence_parent_class)->finalize (object);
}

static void
pd_limit_sentence_class_init (PdLimitSentenceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_limit_sentence_finalize;
  editing_signal = g_signal_new ("editing", PD_TYPE_LIMIT_SENTENCE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (PD_TYPE_FIELD_ROW);
  g_type_ensure (PD_TYPE_PHRASE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/limit-sentence.ui");
  gtk_widget_class_bind_template_child (widget_class, PdLimitSentence, subject);
  gtk_widget_class_bind_template_child (widget_class, PdLimitSentence, sum);
  gtk_widget_class_bind_template_child (widget_class, PdLimitSentence, per);
  gtk_widget_class_bind_template_child (widget_class, PdLimitSentence, where);
  gtk_widget_class_bind_template_child (widget_class, PdLimitSentence, value);
  gtk_widget_class_bind_template_child (widget_class, PdLimitSentence, relation);
  gtk_widget_class_bind_template_child (widget_class, PdLimitSentence, amount);
  gtk_widget_class_bind_template_child (widget_class, PdLimitSentence, remove);
  gtk_widget_class_bind_template_child (widget_class, PdLimitSentence, bar);
  gtk_widget_class_bind_template_child (widget_class, PdLimitSentence, used);
  gtk_widget_class_bind_template_callback (widget_class, fill_per);
  gtk_widget_class_bind_template_callback (widget_class, fill_relation);
  gtk_widget_class_bind_template_callback (widget_class, fill_sum);
  gtk_widget_class_bind_template_callback (widget_class, fill_value);
  gtk_widget_class_bind_template_callback (widget_class, fill_where);
  gtk_widget_class_bind_template_callback (widget_class, on_amount_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_per_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_relation_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_sum_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_value_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_where_chosen);
}

static void
pd_limit_sentence_init (PdLimitSentence *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->subject, pd_wrap_layout_new (0, 0));
}

PdLimitSentence *
pd_limit_sentence_new (PdPipeline *pipeline, guint index)
{
  PdLimitSentence *self = g_object_new (PD_TYPE_LIMIT_SENTENCE, NULL);
  PdPhraseButton *phrases[] = { self->sum, self->per, self->where, self->value, self->relation };
  g_autofree char *name = g_strdup_printf (_ ("Limit %u"), index + 1);
  g_autofree char *amount_name = g_strdup_printf (_ ("Amount of limit %u"), index + 1);

  self->pipeline = pipeline;
  self->index = index;
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    pd_phrase_button_set_name (phrases[i], name);

  pd_field_row_set_up (self->amount, pd_pipeline_get_store (pipeline), "",
                       &pd_limit_list_schema.columns[PD_LIMIT_AMOUNT].rule);
  pd_field_row_set_accessible_name (self->amount, amount_name);
  pd_set_accessible_name (self->bar, "%s", name);
  pd_set_accessible_name (self->remove, _ ("Remove %s %u"), _ (pd_limit_list_schema.row_noun),
                          index + 1);
  return self;
}
