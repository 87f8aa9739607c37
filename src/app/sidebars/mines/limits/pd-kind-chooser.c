#include "pd-kind-chooser.h"

#include "mines/pd-mine-list.h"
#include "mines/pd-mines-kind.h"
#include "widgets/pd-phrase-button.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

/* A choice that is not a kind. */
#define SHOW_EXAMPLE (PD_MINES_OTHER + 1)

struct _PdKindChooser {
  GtkBox parent_instance;

  PdPhraseButton *kinds;
  GtkLabel *note;

  PdStore *store;
};

G_DEFINE_FINAL_TYPE (PdKindChooser, pd_kind_chooser, GTK_TYPE_BOX)

static PdProblem *
get_problem (PdKindChooser *self)
{
  return pd_store_get_problem (self->store, PD_TOPIC_MINES);
}

static const char *
get_title (PdKindChooser *self, PdMinesKind kind)
{
  if (kind == PD_MINES_ONCE && pd_mines_are_items (get_problem (self)))
    return _ ("Each Item Once");
  if (kind == PD_MINES_GROUPS && pd_mines_are_items (get_problem (self)))
    return _ ("One from Each Group");
  return kind != PD_MINES_OTHER ? _ (pd_mines_kinds[kind].title) : _ ("Your Own Rules");
}

static void
sync_with_document (PdKindChooser *self)
{
  PdMinesKind kind = pd_mines_kind_find (get_problem (self));
  const char *note =
      pd_mines_kind_is_example (get_problem (self)) ? pd_mines_kind_get_example (kind)->note : NULL;

  pd_phrase_button_show (self->kinds, get_title (self, kind), kind);
  pd_label_show (self->note, note != NULL ? _ (note) : NULL);
}

static void
fill (PdKindChooser *self)
{
  for (PdMinesKind kind = 0; kind < PD_N_MINES_KINDS; kind++)
    pd_phrase_button_add (self->kinds, get_title (self, kind), kind);

  if (pd_mines_kind_find (get_problem (self)) == PD_MINES_OTHER)
    pd_phrase_button_add (self->kinds, get_title (self, PD_MINES_OTHER), PD_MINES_OTHER);
  else if (!pd_mines_kind_is_example (get_problem (self)))
    pd_phrase_button_add (self->kinds, _ ("Open This Kind’s Example"), SHOW_EXAMPLE);
}

static void
on_chosen (PdKindChooser *self, int choice)
{
  int kind = pd_mines_kind_find (get_problem (self));

  if (choice == SHOW_EXAMPLE)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.kind-example", "i", kind);
  else if (choice != kind)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.kind", "i", choice);
}

static void
pd_kind_chooser_class_init (PdKindChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PD_TYPE_PHRASE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/kind-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, PdKindChooser, kinds);
  gtk_widget_class_bind_template_child (widget_class, PdKindChooser, note);
  gtk_widget_class_bind_template_callback (widget_class, fill);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
pd_kind_chooser_init (PdKindChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_phrase_button_set_name (self->kinds, _ ("Problem"));
}

void
pd_kind_chooser_bind (PdKindChooser *self, PdStore *store)
{
  self->store = store;
  pd_store_watch (store, G_CALLBACK (sync_with_document), self);
}
