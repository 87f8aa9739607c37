#include "pd-rules-note.h"

#include "board/pd-board-setup.h"
#include "board/pd-board-words.h"

#include <glib/gi18n.h>

#define MOST_CHANGES 4

struct _PdRulesNote {
  GtkBox parent_instance;

  GtkLabel *text;
  GtkWidget *reset;

  PdStore *store;
  PdProblem *shown;
};

G_DEFINE_FINAL_TYPE (PdRulesNote, pd_rules_note, GTK_TYPE_BOX)

static PdProblem *
make_reset_problem (PdRulesNote *self)
{
  PdProblem *problem = pd_store_ref_problem (self->store, PD_TOPIC_BOARD);

  pd_setup_reset_rules (&problem, pd_setup_get_preset (problem));
  return problem;
}

static void
on_reset_clicked (PdRulesNote *self)
{
  g_autoptr (PdProblem) problem = make_reset_problem (self);

  pd_store_set_problem (self->store, problem, NULL);
}

static void
show_rules (PdRulesNote *self, const PdProblem *problem)
{
  g_autoptr (PdProblem) reset = make_reset_problem (self);
  gboolean can_reset = pd_problem_differs (problem, reset, PD_AFFECTS_ANSWER);
  g_autoptr (GError) error = NULL;
  PdBoard draft;

  if (!pd_setup_read_rules (problem, &draft, &error)) {
    gtk_label_set_text (self->text, error->message);
    gtk_widget_set_visible (self->reset, can_reset);
    return;
  }

  g_autofree char *changes =
      pd_board_dup_changes (&draft, pd_setup_get_preset (problem), MOST_CHANGES);
  g_autoptr (GString) text = g_string_new (NULL);
  PdPresetId match = pd_board_match_preset (&draft);

  if (changes != NULL)
    g_string_printf (text, _ ("Changed: %s."), changes);
  if (draft.rules.streak == PD_STREAK_KEPT && draft.rules.jail == PD_JAIL_LEAVE &&
      !draft.rules.no_three_doubles)
    g_string_append_printf (text, "\n%s",
                            _ ("A fourth double then jails again, which adds to Jail’s share."));
  if (match != PD_N_PRESETS)
    g_string_append_printf (text, "%s%s", changes != NULL ? "\n" : "",
                            pd_preset_get_credit (match));

  gtk_label_set_text (self->text, text->str);
  gtk_widget_set_visible (self->reset, can_reset && changes != NULL);
}

/* Most edits are of another pane. */
static void
sync_with_rules (PdRulesNote *self)
{
  PdProblem *problem = pd_store_get_problem (self->store, PD_TOPIC_BOARD);

  if (problem == self->shown)
    return;

  g_clear_pointer (&self->shown, pd_problem_unref);
  self->shown = pd_problem_ref (problem);
  show_rules (self, problem);
}

static void
pd_rules_note_finalize (GObject *object)
{
  g_clear_pointer (&PD_RULES_NOTE (object)->shown, pd_problem_unref);
  G_OBJECT_CLASS (pd_rules_note_parent_class)->finalize (object);
}

static void
pd_rules_note_class_init (PdRulesNoteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_rules_note_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/rules-note.ui");
  gtk_widget_class_bind_template_child (widget_class, PdRulesNote, text);
  gtk_widget_class_bind_template_child (widget_class, PdRulesNote, reset);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
}

static void
pd_rules_note_init (PdRulesNote *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pd_rules_note_bind (PdRulesNote *self, PdStore *store)
{
  self->store = store;
  pd_store_watch (store, G_CALLBACK (sync_with_rules), self);
}
