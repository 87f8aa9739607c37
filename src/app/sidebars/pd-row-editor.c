#include "pd-row-editor.h"

#include "pd-entry.h"
#include "pd-error.h"
#include "pd-table-header.h"
#include "pd-value-entry.h"

#include <glib/gi18n.h>

/* In characters, where there is no header. */
#define FIRST_COLUMN_MIN_WIDTH 6
#define COLUMN_WIDTH 9

struct _PdRowEditor {
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *badge;
  GtkBox *cells;
  GtkWidget *remove;
  GtkLabel *reason;

  PdStore *store;
  const PdTableSchema *schema;
  GtkBox *header; /* Or NULL. */
  const char *noun;
  PdValueEntry **entries; /* By column. NULL for a choice. */
  guint row;
};

G_DEFINE_FINAL_TYPE (PdRowEditor, pd_row_editor, GTK_TYPE_BOX)

static guint removed_signal;

/* Returns: (nullable): the table, if it has this row */
static PdTable *
get_table (PdRowEditor *self)
{
  PdTable *table = pd_store_get_table (self->store, self->schema);

  return self->row < pd_table_get_n_rows (table) ? table : NULL;
}

static void
sync_with_document (PdRowEditor *self)
{
  const PdTable *table = get_table (self);
  g_autoptr (GError) first_reason = NULL;

  for (guint column = 0; table != NULL && column < self->schema->n_columns; column++) {
    g_autoptr (GError) reason = NULL;

    if (self->entries[column] == NULL)
      continue;

    pd_value_entry_set_value (self->entries[column], pd_table_get (table, self->row, column));
    pd_value_entry_check (self->entries[column], &reason);
    if (first_reason == NULL)
      first_reason = g_steal_pointer (&reason);
  }

  pd_label_show_error (self->reason, first_reason);
}

static void
on_edited (PdRowEditor *self, PdValueEntry *entry)
{
  guint column = 0;

  while (self->entries[column] != entry)
    column++;

  if (get_table (self) != NULL)
    pd_store_set_cell (self->store, self->schema, self->row, column,
                       pd_value_entry_get_value (entry), entry);
}

static const char *
get_title (PdRowEditor *self, guint column)
{
  if (self->header == NULL)
    return _ (self->schema->columns[column].title);
  return gtk_label_get_text (pd_table_header_get_label (self->header, column));
}

static void
sync_with_titles (PdRowEditor *self)
{
  if (self->row == GTK_INVALID_LIST_POSITION)
    return;

  for (guint column = 0; column < self->schema->n_columns; column++) {
    if (self->entries[column] == NULL)
      continue;

    g_autofree char *title = pd_error_excerpt (get_title (self, column));

    /* Translators: a column, what a row is, and its number: "Gold of mine 3". */
    pd_set_accessible_name (self->entries[column], _ ("%s of %s %u"), title, self->noun,
                            self->row + 1);
    pd_value_entry_set_currency_from (self->entries[column], get_title (self, column));
  }

  /* Translators: "Remove mine 3". */
  pd_set_accessible_name (self->remove, _ ("Remove %s %u"), self->noun, self->row + 1);
}

/* An entry cuts long text off with no sign that there is more. */
static gboolean
on_tooltip_queried (GtkWidget *entry, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));

  gtk_tooltip_set_text (tooltip, text);
  return pd_measure_text (entry, text) > gtk_widget_get_width (entry);
}

static void
on_remove_clicked (PdRowEditor *self)
{
  g_autoptr (PdRowEditor) kept = g_object_ref (self); /* The edit may take it out of its list. */

  if (get_table (self) == NULL)
    return;

  pd_store_take_table (self->store, pd_table_remove (get_table (self), self->row), NULL);
  g_signal_emit (kept, removed_signal, 0);
}

static void
pd_row_editor_finalize (GObject *object)
{
  g_free (PD_ROW_EDITOR (object)->entries);
  G_OBJECT_CLASS (pd_row_editor_parent_class)->finalize (object);
}

static void
pd_row_editor_class_init (PdRowEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_row_editor_finalize;
  removed_signal = g_signal_new ("removed", PD_TYPE_ROW_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/row-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PdRowEditor, icon);
  gtk_widget_class_bind_template_child (widget_class, PdRowEditor, badge);
  gtk_widget_class_bind_template_child (widget_class, PdRowEditor, cells);
  gtk_widget_class_bind_template_child (widget_class, PdRowEditor, remove);
  gtk_widget_class_bind_template_child (widget_class, PdRowEditor, reason);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
pd_row_editor_init (PdRowEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->row = GTK_INVALID_LIST_POSITION;
}

static PdValueEntry *
add_entry (PdRowEditor *self, guint column, GtkBox *header)
{
  const PdField *field = &self->schema->columns[column];
  gboolean is_text = field->rule.kind == PD_KIND_TEXT;
  int width = header != NULL ? 1 : COLUMN_WIDTH;
  PdValueEntry *entry = g_object_new (PD_TYPE_VALUE_ENTRY, "has-frame", FALSE, "has-tooltip", TRUE,
                                      "hexpand", column == 0, "xalign", is_text ? 0.0 : 1.0,
                                      "width-chars", width, "max-width-chars", width, NULL);

  if (header == NULL && column == 0)
    g_object_set (entry, "width-chars", FIRST_COLUMN_MIN_WIDTH, "max-width-chars", -1, NULL);
  if (header == NULL && is_text)
    gtk_entry_set_placeholder_text (GTK_ENTRY (entry), _ (field->title));
  if (header != NULL && column > 0) {
    GtkLabel *title = pd_table_header_get_label (header, column);

    g_object_bind_property (title, "width-request", entry, "width-request", G_BINDING_SYNC_CREATE);
    g_object_bind_property (title, "visible", entry, "visible", G_BINDING_SYNC_CREATE);
    g_signal_connect_object (title, "notify::label", G_CALLBACK (sync_with_titles), self,
                             G_CONNECT_SWAPPED);
  }

  pd_set_css_class (entry, "numeric", !is_text);
  pd_value_entry_set_up (entry, self->store, &field->rule);
  g_signal_connect_swapped (entry, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect (entry, "query-tooltip", G_CALLBACK (on_tooltip_queried), NULL);
  gtk_box_append (self->cells, GTK_WIDGET (entry));
  return entry;
}

PdRowEditor *
pd_row_editor_new (PdStore *store, const PdTableSchema *schema, GtkBox *header)
{
  PdRowEditor *self = g_object_new (PD_TYPE_ROW_EDITOR, NULL);

  self->store = store;
  self->schema = schema;
  self->header = header;
  self->noun = _ (schema->row_noun);
  gtk_label_set_max_width_chars (self->reason, header != NULL ? 40 : 30);
  self->entries = g_new0 (PdValueEntry *, schema->n_columns);
  for (guint column = 0; column < schema->n_columns; column++) {
    if (schema->columns[column].rule.kind != PD_KIND_CHOICE)
      self->entries[column] = add_entry (self, column, header);
  }

  g_signal_connect_object (store, "changed", G_CALLBACK (sync_with_document), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
pd_row_editor_set_row (PdRowEditor *self, guint row)
{
  self->row = row;
  sync_with_titles (self);
  sync_with_document (self);
}

void
pd_row_editor_set_noun (PdRowEditor *self, const char *noun)
{
  if (noun == self->noun)
    return;

  self->noun = noun;
  sync_with_titles (self);
}

guint
pd_row_editor_get_row (PdRowEditor *self)
{
  return self->row;
}

GtkEntry *
pd_row_editor_get_entry (PdRowEditor *self, guint column)
{
  return GTK_ENTRY (self->entries[column]);
}

GtkWidget *
pd_row_editor_get_remove_button (PdRowEditor *self)
{
  return self->remove;
}

void
pd_row_editor_set_icon (PdRowEditor *self, const char *name, gboolean is_dim, const char *text)
{
  g_object_set (self->icon, "icon-name", name, "visible", text == NULL, NULL);
  pd_set_css_class (self->icon, "dim-label", is_dim);
  pd_label_show (self->badge, text);
}

void
pd_row_editor_focus_entry (PdRowEditor *self)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->cells));
  GtkWidget *wrong = first;

  while (wrong != NULL && !gtk_widget_has_css_class (wrong, "error"))
    wrong = gtk_widget_get_next_sibling (wrong);
  gtk_widget_grab_focus (wrong != NULL ? wrong : first);
}
