#include "pd-import-footer.h"

struct _PdImportFooter {
  GtkBox parent_instance;
  GtkWidget *hint; /* The notes are visible while it is not. */
  GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE (PdImportFooter, pd_import_footer, GTK_TYPE_BOX)

void
pd_import_footer_show (PdImportFooter *self, GStrv notes)
{
  g_autofree char *text = notes != NULL ? g_strjoinv ("\n", notes) : g_strdup ("");

  gtk_label_set_text (self->notes, text);
  gtk_widget_set_visible (self->hint, *text == '\0');
}

static void
on_dismissed (PdImportFooter *self)
{
  pd_import_footer_show (self, NULL);
}

static void
pd_import_footer_class_init (PdImportFooterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/import-footer.ui");
  gtk_widget_class_bind_template_child (widget_class, PdImportFooter, hint);
  gtk_widget_class_bind_template_child (widget_class, PdImportFooter, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_dismissed);
}

static void
pd_import_footer_init (PdImportFooter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
