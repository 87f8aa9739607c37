#include "pd-import-notes.h"

struct _PdImportNotes {
  GtkBox parent_instance;
  GtkWidget *hint; /* The notes are visible while it is not. */
  GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE (PdImportNotes, pd_import_notes, GTK_TYPE_BOX)

void
pd_import_notes_show (PdImportNotes *self, GStrv notes)
{
  g_autofree char *text = notes != NULL ? g_strjoinv ("\n", notes) : g_strdup ("");

  gtk_label_set_text (self->notes, text);
  gtk_widget_set_visible (self->hint, *text == '\0');
}

static void
on_dismissed (PdImportNotes *self)
{
  pd_import_notes_show (self, NULL);
}

static void
pd_import_notes_class_init (PdImportNotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/import-notes.ui");
  gtk_widget_class_bind_template_child (widget_class, PdImportNotes, hint);
  gtk_widget_class_bind_template_child (widget_class, PdImportNotes, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_dismissed);
}

static void
pd_import_notes_init (PdImportNotes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
