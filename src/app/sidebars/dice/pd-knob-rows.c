#include "pd-knob-rows.h"

#include "dice/pd-dice-words.h"
#include "dice/pd-players.h"
#include "dice/pd-program-fields.h"
#include "pd-decimal.h"
#include "sidebars/pd-field-row.h"

#include <glib/gi18n.h>

struct _PdKnobRows {
  GtkBox parent_instance;

  PdStore *store;
  guint player;
  GArray *knobs;
  GPtrArray *rows;     /* These are made when first needed, and then kept. */
  PdFieldRow *editing; /* The row whose edit is being stored, or NULL. */
};

G_DEFINE_FINAL_TYPE (PdKnobRows, pd_knob_rows, GTK_TYPE_BOX)

/* Each row has a rule of its own, which stops a number of dice at 0. */
static PdRule *
get_rule (PdFieldRow *row)
{
  return g_object_get_data (G_OBJECT (row), "rule");
}

static void
on_edited (PdKnobRows *self, PdFieldRow *row)
{
  guint64 value;
  guint index;

  pd_field_row_check (row, FALSE);
  if (!g_ptr_array_find (self->rows, row, &index) || index >= self->knobs->len ||
      !pd_rule_read (get_rule (row), pd_field_row_get_text (row), &value, NULL))
    return;

  g_autoptr (PdDocument) document = pd_document_ref (pd_store_get_document (self->store));
  const char *name = g_array_index (self->knobs, PdKnob, index).name;

  if (self->player == PD_PROGRAM_KNOBS)
    pd_program_set_knob (&document, name, (gint64) value);
  else if (self->player == PD_ALL_ROLLS)
    pd_knob_set_in_all (&document, name, (gint64) value);
  else
    pd_knob_set (&document, self->player, name, (gint64) value);

  self->editing = row;
  pd_store_edit (self->store, document, row);
  self->editing = NULL;
}

static void
add_row (PdKnobRows *self)
{
  PdFieldRow *row = g_object_new (PD_TYPE_FIELD_ROW, NULL);

  g_object_set_data_full (G_OBJECT (row), "rule",
                          g_memdup2 (&(PdRule) PD_RULE_INTEGER (0), sizeof (PdRule)), g_free);
  pd_field_row_set_up (row, self->store, "", get_rule (row));
  g_signal_connect_object (row, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (row));
  g_ptr_array_add (self->rows, row);
}

static void
show_knob (PdFieldRow *row, const PdKnob *knob, const char *owner)
{
  g_autofree char *title = pd_dice_name_knob (knob->name);
  g_autofree char *name = g_strdup_printf (C_ ("part", "%s of %s"), title, owner);
  g_autofree char *number = pd_decimal_format (knob->value, 0);

  *get_rule (row) = knob->least >= 0 ? (PdRule) PD_RULE_WHOLE (knob->least, G_MAXINT64)
                                     : (PdRule) PD_RULE_INTEGER (G_MAXINT64);
  pd_field_row_set_title (row, title);
  pd_field_row_set_accessible_name (row, name);
  pd_field_row_show (row, number);
  pd_field_row_check (row, FALSE);
}

void
pd_knob_rows_show (PdKnobRows *self, GArray *knobs, const char *owner)
{
  g_clear_pointer (&self->knobs, g_array_unref);
  self->knobs = g_array_ref (knobs);
  while (self->rows->len < knobs->len)
    add_row (self);

  gtk_widget_set_visible (GTK_WIDGET (self), knobs->len > 0);
  for (guint i = 0; i < self->rows->len; i++) {
    gtk_widget_set_visible (self->rows->pdata[i], i < knobs->len);
    if (i < knobs->len && self->rows->pdata[i] != self->editing)
      show_knob (self->rows->pdata[i], &g_array_index (knobs, PdKnob, i), owner);
  }
}

void
pd_knob_rows_leave_out (PdKnobRows *self, const GArray *knobs)
{
  gboolean shows_any = FALSE;

  for (guint i = 0; i < self->knobs->len; i++) {
    gboolean shown = pd_knobs_find (knobs, g_array_index (self->knobs, PdKnob, i).name) == NULL;

    gtk_widget_set_visible (self->rows->pdata[i], shown);
    shows_any |= shown;
  }
  gtk_widget_set_visible (GTK_WIDGET (self), shows_any);
}

static void
pd_knob_rows_finalize (GObject *object)
{
  PdKnobRows *self = PD_KNOB_ROWS (object);

  g_clear_pointer (&self->knobs, g_array_unref);
  g_ptr_array_unref (self->rows);
  G_OBJECT_CLASS (pd_knob_rows_parent_class)->finalize (object);
}

static void
pd_knob_rows_class_init (PdKnobRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pd_knob_rows_finalize;
}

static void
pd_knob_rows_init (PdKnobRows *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_add_css_class (GTK_WIDGET (self), "fields");
}

PdKnobRows *
pd_knob_rows_new (PdStore *store, guint player)
{
  PdKnobRows *self =
      g_object_new (PD_TYPE_KNOB_ROWS, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->store = store;
  self->player = player;
  return self;
}
