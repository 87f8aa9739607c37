#include "pd-goal-editor.h"

#include "mines/pd-limit-proposal.h"
#include "mines/pd-mine-list.h"
#include "mines/pd-mines-kind.h"
#include "pd-column-phrase.h"
#include "sidebars/pd-field-row.h"
#include "widgets/pd-wrap-layout.h"

#include <glib/gi18n.h>

/* The choices of copies that are not columns. */
enum {
  COPIES_ONE = -10,
  COPIES_NUMBER,
  COPIES_ANY,
};

/* A choice of prerequisites. */
#define NEW_COLUMN (-10)

struct _PdGoalEditor {
  GtkBox parent_instance;

  GtkWidget *sentences[PD_N_SENTENCES];
  PdPhraseButton *goal;
  PdPhraseButton *gold;
  PdPhraseButton *copies;
  PdFieldRow *times;
  PdPhraseButton *requires_column;
  PdPhraseButton *id;

  PdStore *store;
  gboolean is_asked[PD_N_SENTENCES];
  gboolean is_typing_times; /* The number stays on show, even if it passes through 1. */
};

G_DEFINE_FINAL_TYPE (PdGoalEditor, pd_goal_editor, GTK_TYPE_BOX)

static const char *const goals[] = {
  [PD_GOAL_MOST] = N_ ("Find the most"),
  [PD_GOAL_LEAST] = N_ ("Find the least"),
  [PD_GOAL_WAYS] = N_ ("Count the possible plans"),
};

static PdProblem *
get_problem (PdGoalEditor *self)
{
  return pd_store_get_problem (self->store, PD_TOPIC_MINES);
}

static const char *
describe_copies (int choice)
{
  switch (choice) {
  case COPIES_ONE:
    return _ ("Take each at most once");
  case COPIES_NUMBER:
    return _ ("Take several of each");
  case COPIES_ANY:
    return _ ("Take any number of each");
  default:
    return _ ("Take as many as %s says");
  }
}

static int
find_copies (PdGoalEditor *self)
{
  const char *copies = pd_problem_get (get_problem (self), PD_MINES_COPIES);
  int column = pd_mines_get_column (get_problem (self), PD_MINES_COPIES_COLUMN);

  if (column != PD_NO_COLUMN)
    return column;
  if (g_str_equal (copies, "any"))
    return COPIES_ANY;
  return g_str_equal (copies, "1") && !self->is_typing_times ? COPIES_ONE : COPIES_NUMBER;
}

static void
sync_with_document (PdGoalEditor *self)
{
  const PdProblem *problem = get_problem (self);
  int goal = (int) pd_problem_get_value (problem, PD_MINES_GOAL);
  int gold = pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN);
  int copies = find_copies (self);
  int required = pd_mines_get_column (problem, PD_MINES_REQUIRES_COLUMN);
  int id = pd_mines_get_column (problem, PD_MINES_ID_COLUMN);
  PdMinesKind kind = pd_mines_kind_find (problem);
  gboolean kind_says_goal = kind == PD_MINES_WAYS || kind == PD_MINES_COINS;
  gboolean kind_says_copies = kind == PD_MINES_UNBOUNDED || kind == PD_MINES_COINS;
  const gboolean is_unusual[] = { (goal != PD_GOAL_MOST || gold != PD_MINE_GOLD) && !kind_says_goal,
                                  copies != COPIES_ONE && !kind_says_copies,
                                  required != PD_NO_COLUMN };
  gboolean shows_any = FALSE;

  for (PdSentence i = 0; i < PD_N_SENTENCES; i++) {
    gtk_widget_set_visible (self->sentences[i], is_unusual[i] || self->is_asked[i]);
    shows_any |= is_unusual[i] || self->is_asked[i];
  }
  gtk_widget_set_visible (GTK_WIDGET (self), shows_any);

  pd_phrase_button_show (self->goal, _ (goals[goal]), goal);
  pd_column_phrase_show (self->gold, problem, "%s", gold);
  gtk_widget_set_visible (GTK_WIDGET (self->gold), goal != PD_GOAL_WAYS);

  pd_column_phrase_show (self->copies, problem, describe_copies (copies), copies);
  gtk_widget_set_visible (GTK_WIDGET (self->times), copies == COPIES_NUMBER);
  pd_field_row_show (self->times, pd_problem_get (problem, PD_MINES_COPIES));
  pd_field_row_check (self->times, FALSE);

  pd_column_phrase_show (
      self->requires_column, problem,
      required != PD_NO_COLUMN ? _ ("Prerequisites in %s") : _ ("No prerequisites"), required);
  pd_column_phrase_show (self->id, problem,
                         id != PD_NO_COLUMN ? _ ("by name or %s") : _ ("by name"), id);
  gtk_widget_set_visible (GTK_WIDGET (self->id), required != PD_NO_COLUMN);
}

/* A sentence that the user changes stays on show, even if it is no longer unusual. */
static void
edit (PdGoalEditor *self, PdSentence sentence, PdProblem *problem, gconstpointer gesture)
{
  self->is_asked[sentence] = TRUE;
  pd_store_set_problem (self->store, problem, gesture);
}

static void
set_column (PdGoalEditor *self, PdSentence sentence, guint field, int column)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_MINES);

  pd_mines_set_column (&problem, field, column);
  edit (self, sentence, problem, NULL);
}

static void
fill_goal (PdGoalEditor *self)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (goals); i++)
    pd_phrase_button_add (self->goal, _ (goals[i]), i);
}

static void
on_goal_chosen (PdGoalEditor *self, int goal)
{
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));

  pd_problem_set_choice (&problem, PD_MINES_GOAL, goal);
  edit (self, PD_SENTENCE_GOAL, problem, NULL);
}

static void
fill_gold (PdGoalEditor *self)
{
  pd_column_phrase_offer (self->gold, get_problem (self), "%s", PD_OFFER_NUMBERS);
  pd_column_phrase_add (self->gold, get_problem (self), "%s", PD_COUNT_COLUMN);
}

static void
on_gold_chosen (PdGoalEditor *self, int column)
{
  set_column (self, PD_SENTENCE_GOAL, PD_MINES_GOLD_COLUMN, column);
}

static void
fill_copies (PdGoalEditor *self)
{
  for (int choice = COPIES_ONE; choice <= COPIES_ANY; choice++)
    pd_phrase_button_add (self->copies, describe_copies (choice), choice);
  pd_column_phrase_offer (self->copies, get_problem (self), describe_copies (0), PD_OFFER_LABELS);
}

static void
on_copies_chosen (PdGoalEditor *self, int choice)
{
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));

  if (choice == find_copies (self))
    return;

  self->is_typing_times = FALSE;
  pd_problem_set (&problem, PD_MINES_COPIES,
                  choice == COPIES_ANY      ? "any"
                  : choice == COPIES_NUMBER ? "2"
                                            : "1");
  pd_mines_set_column (&problem, PD_MINES_COPIES_COLUMN, MAX (choice, PD_NO_COLUMN));
  edit (self, PD_SENTENCE_COPIES, problem, NULL);
  sync_with_document (self);
}

static void
on_times_edited (PdGoalEditor *self)
{
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));

  self->is_typing_times = TRUE;
  pd_problem_set (&problem, PD_MINES_COPIES, pd_field_row_get_text (self->times));
  edit (self, PD_SENTENCE_COPIES, problem, self->times);
}

static void
fill_requires (PdGoalEditor *self)
{
  pd_phrase_button_add (self->requires_column, _ ("No prerequisites"), PD_NO_COLUMN);
  pd_column_phrase_offer (self->requires_column, get_problem (self), _ ("Prerequisites in %s"),
                          PD_OFFER_LABELS);
  pd_phrase_button_add (self->requires_column, _ ("Prerequisites in a new column"), NEW_COLUMN);
}

static void
on_requires_chosen (PdGoalEditor *self, int choice)
{
  g_autoptr (PdProblem) problem = pd_store_ref_problem (self->store, PD_TOPIC_MINES);
  gboolean is_first = pd_mines_get_column (problem, PD_MINES_REQUIRES_COLUMN) == PD_NO_COLUMN;
  int column = choice;

  if (choice == NEW_COLUMN) {
    column = (int) pd_table_get_n_columns (pd_problem_get_table (problem, &pd_mine_list_schema));
    pd_mine_columns_add (&problem, _ (pd_mines_schema.fields[PD_MINES_REQUIRES_COLUMN].title));
  }

  pd_mines_set_column (&problem, PD_MINES_REQUIRES_COLUMN, column);
  if (is_first && column != PD_NO_COLUMN &&
      pd_mines_get_column (problem, PD_MINES_ID_COLUMN) == PD_NO_COLUMN)
    pd_mines_set_column (&problem, PD_MINES_ID_COLUMN, pd_limit_propose_id (problem));
  edit (self, PD_SENTENCE_PREREQUISITES, problem, NULL);

  if (choice == NEW_COLUMN)
    gtk_widget_activate_action (GTK_WIDGET (self), "mine.table", "i", column);
}

static void
fill_id (PdGoalEditor *self)
{
  pd_phrase_button_add (self->id, _ ("by name"), PD_NO_COLUMN);
  pd_column_phrase_offer (self->id, get_problem (self), _ ("by name or %s"), PD_OFFER_LABELS);
}

static void
on_id_chosen (PdGoalEditor *self, int column)
{
  set_column (self, PD_SENTENCE_PREREQUISITES, PD_MINES_ID_COLUMN, column);
}

static void
pd_goal_editor_class_init (PdGoalEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PD_TYPE_FIELD_ROW);
  g_type_ensure (PD_TYPE_PHRASE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/goal-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PdGoalEditor, goal);
  gtk_widget_class_bind_template_child (widget_class, PdGoalEditor, gold);
  gtk_widget_class_bind_template_child (widget_class, PdGoalEditor, copies);
  gtk_widget_class_bind_template_child (widget_class, PdGoalEditor, times);
  gtk_widget_class_bind_template_child (widget_class, PdGoalEditor, requires_column);
  gtk_widget_class_bind_template_child (widget_class, PdGoalEditor, id);
  gtk_widget_class_bind_template_callback (widget_class, fill_copies);
  gtk_widget_class_bind_template_callback (widget_class, fill_goal);
  gtk_widget_class_bind_template_callback (widget_class, fill_gold);
  gtk_widget_class_bind_template_callback (widget_class, fill_id);
  gtk_widget_class_bind_template_callback (widget_class, fill_requires);
  gtk_widget_class_bind_template_callback (widget_class, on_copies_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_goal_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_gold_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_id_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_requires_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_times_edited);
}

static void
pd_goal_editor_init (PdGoalEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sentences[PD_SENTENCE_GOAL] = gtk_widget_get_parent (GTK_WIDGET (self->goal));
  self->sentences[PD_SENTENCE_COPIES] = gtk_widget_get_parent (GTK_WIDGET (self->copies));
  self->sentences[PD_SENTENCE_PREREQUISITES] = gtk_widget_get_parent (GTK_WIDGET (self->id));
  for (PdSentence i = 0; i < PD_N_SENTENCES; i++)
    gtk_widget_set_layout_manager (self->sentences[i], pd_wrap_layout_new (0, 0));

  pd_phrase_button_set_name (self->goal, _ ("Goal"));
  pd_phrase_button_set_name (self->gold, _ ("Goal"));
  pd_phrase_button_set_name (self->copies, _ ("Copies"));
  pd_phrase_button_set_name (self->requires_column, _ ("Rule"));
  pd_phrase_button_set_name (self->id, _ ("Rule"));
}

void
pd_goal_editor_bind (PdGoalEditor *self, PdStore *store)
{
  static const PdRule times_rule = PD_RULE_WHOLE (0, G_MAXINT64);

  self->store = store;
  pd_field_row_set_up (self->times, store, _ ("Up to"), &times_rule);
  pd_field_row_set_accessible_name (self->times, _ ("Copies"));
  pd_store_watch (store, G_CALLBACK (sync_with_document), self);
}

void
pd_goal_editor_ask (PdGoalEditor *self, PdSentence sentence)
{
  self->is_asked[sentence] = TRUE;
  sync_with_document (self);
  gtk_widget_child_focus (self->sentences[sentence], GTK_DIR_TAB_FORWARD);
}

void
pd_goal_editor_reset (PdGoalEditor *self)
{
  memset (self->is_asked, 0, sizeof self->is_asked);
  self->is_typing_times = FALSE;
  sync_with_document (self);
}
