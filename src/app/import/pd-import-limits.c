#include "pd-import-limits.h"

#include "mines/pd-limit-words.h"
#include "pd-error.h"
#include "pd-rule-roles.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

#define LIMITS_PER_LINE 2
#define SPACING 6
#define AMOUNT_CHARACTERS 11
#define COUNT_CHARACTERS 3

/* Its children are boxes, one for each limit, in order. */
struct _PdImportLimits {
  GtkWidget parent_instance;

  PdMapping *mapping;
  PdImportOptions *options;
  PdPlanRules *shown; /* What the children show. */
};

G_DEFINE_FINAL_TYPE (PdImportLimits, pd_import_limits, GTK_TYPE_WIDGET)

static guint changed_signal;

static guint
get_index (GtkWidget *control)
{
  guint index = 0;

  for (GtkWidget *box = gtk_widget_get_parent (control); (box = gtk_widget_get_prev_sibling (box));)
    index++;
  return index;
}

static void
place_children (PdImportLimits *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  GtkWidget *box = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (int i = 0; box != NULL; i++, box = gtk_widget_get_next_sibling (box))
    g_object_set (gtk_layout_manager_get_layout_child (layout, box), "column", i % LIMITS_PER_LINE,
                  "row", i / LIMITS_PER_LINE, NULL);
}

/* Gives the options the limits that are on show, and keeps their other rules. */
static void
store_limits (PdImportLimits *self)
{
  PdPlanRules *rules = pd_import_options_fix_rules (self->options, self->mapping);

  g_array_set_size (rules->limits, 0);
  for (guint i = 0; i < self->shown->limits->len; i++)
    pd_plan_rules_add_limit (rules, *pd_plan_rules_get_limit (self->shown, i));
  g_signal_emit (self, changed_signal, 0, FALSE);
}

static void
on_amount_changed (PdImportLimits *self, GtkWidget *entry)
{
  g_autofree char *typed = g_strstrip (pd_editable_dup_number (entry));

  pd_plan_rules_get_limit (self->shown, get_index (entry))->amount =
      pd_plan_rules_keep (self->shown, typed);
  store_limits (self);
}

static void
on_relation_selected (PdImportLimits *self, GParamSpec *pspec, GtkWidget *drop_down)
{
  pd_plan_rules_get_limit (self->shown, get_index (drop_down))->relation =
      gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down));
  store_limits (self);
}

static void
on_remove_clicked (PdImportLimits *self, GtkWidget *button)
{
  g_array_remove_index (self->shown->limits, get_index (button));
  gtk_widget_unparent (gtk_widget_get_parent (button));
  place_children (self);
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
  store_limits (self);
}

static char *
name_column (const PdMapping *mapping, int column)
{
  if (column == PD_COUNT_COLUMN)
    return g_strdup (C_ ("column", "Count"));
  if (*mapping->headings[column] != '\0')
    return g_strdelimit (pd_error_excerpt (mapping->headings[column]), "\t\r\n", ' ');

  g_autofree char *place = pd_grid_dup_column_name (mapping->grid, column);

  return g_strdup_printf (_ ("Column %s"), place);
}

/* Returns: (transfer full): such as "per Department", or "" for a limit on all the mines */
static char *
describe_scope (const PdMapping *mapping, const PdLimitRow *limit)
{
  GString *text = g_string_new (NULL);
  g_autofree char *per = limit->per >= 0 ? name_column (mapping, limit->per) : NULL;
  g_autofree char *where = limit->where >= 0 ? name_column (mapping, limit->where) : NULL;
  g_autofree char *value = pd_error_excerpt (limit->value);

  if (per != NULL)
    g_string_append_printf (text, C_ ("limit", "per %s"), per);
  if (per != NULL && where != NULL)
    g_string_append_c (text, ' ');
  if (where != NULL)
    g_string_append_printf (text, C_ ("limit", "where %s is %s"), where, value);
  return g_string_free (text, FALSE);
}

static GtkWidget *
new_relation (PdImportLimits *self, const PdLimitRow *limit)
{
  const char *const titles[] = { pd_limit_relation_get_title (PD_LIMIT_AT_MOST),
                                 pd_limit_relation_get_title (PD_LIMIT_AT_LEAST),
                                 pd_limit_relation_get_title (PD_LIMIT_EXACTLY), NULL };
  GtkWidget *drop_down = gtk_drop_down_new_from_strings (titles);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), limit->relation);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_relation_selected), self);
  return drop_down;
}

static GtkWidget *
new_amount (PdImportLimits *self, const PdLimitRow *limit)
{
  g_autofree char *text = pd_number_dup_shown (limit->amount, NULL);
  int width = limit->sum == PD_COUNT_COLUMN ? COUNT_CHARACTERS : AMOUNT_CHARACTERS;
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", text, "width-chars", width, "max-width-chars", width,
                    "xalign", 1.0, "activates-default", TRUE, NULL);

  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_amount_changed), self);
  return entry;
}

static GtkWidget *
new_label (const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  pd_label_add_ellipsis_tooltip (GTK_LABEL (label));
  return label;
}

static void
add_limit (PdImportLimits *self, const PdLimitRow *limit)
{
  g_autofree char *name = name_column (self->mapping, limit->sum);
  g_autofree char *scope = describe_scope (self->mapping, limit);
  g_autofree char *whole = g_strchomp (g_strjoin (" ", name, scope, NULL));
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));
  GtkWidget *relation = new_relation (self, limit);
  GtkWidget *amount = new_amount (self, limit);
  GtkWidget *remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                    "has-frame", FALSE, "hexpand", TRUE, "halign", GTK_ALIGN_END,
                                    "tooltip-text", _ ("Remove This Limit"), NULL);

  pd_set_accessible_name (relation, _ ("Comparison of %s"), whole);
  pd_set_accessible_name (amount, _ ("Limit on %s"), whole);
  pd_set_accessible_name (remove, _ ("Remove the limit on %s"), whole);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove_clicked), self);

  gtk_box_append (box, new_label (name));
  gtk_box_append (box, relation);
  gtk_box_append (box, amount);
  if (*scope != '\0')
    gtk_box_append (box, new_label (scope));
  gtk_box_append (box, remove);
  gtk_widget_set_parent (GTK_WIDGET (box), GTK_WIDGET (self));
}

static void
remove_children (PdImportLimits *self)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (self)));
}

/* After an edit here, the children stay, so that typing can go on. */
static gboolean
shows_options (const PdImportLimits *self, const PdMapping *mapping)
{
  const PdPlanRules *rules = self->options->rules;

  if (rules == NULL || self->shown == NULL || self->shown->limits->len != rules->limits->len ||
      !g_strv_equal ((const char *const *) self->mapping->headings,
                     (const char *const *) mapping->headings))
    return FALSE;

  for (guint i = 0; i < rules->limits->len; i++) {
    const PdLimitRow *a = pd_plan_rules_get_limit (rules, i);
    const PdLimitRow *b = pd_plan_rules_get_limit (self->shown, i);

    if (a->sum != b->sum || a->per != b->per || !g_str_equal (a->amount, b->amount))
      return FALSE;
  }

  return TRUE;
}

void
pd_import_limits_show (PdImportLimits *self, PdMapping *mapping, PdImportOptions *options)
{
  gboolean has_limits =
      mapping != NULL && mapping->rules != NULL && mapping->rules->limits->len > 0;

  self->options = options;

  gboolean is_current = has_limits && shows_options (self, mapping);

  g_clear_pointer (&self->mapping, pd_mapping_unref);
  self->mapping = has_limits ? pd_mapping_ref (mapping) : NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), has_limits);
  if (is_current)
    return;

  remove_children (self);
  g_clear_pointer (&self->shown, pd_plan_rules_free);
  self->shown = has_limits ? pd_plan_rules_copy (mapping->rules) : NULL;
  for (guint i = 0; has_limits && i < self->shown->limits->len; i++)
    add_limit (self, pd_plan_rules_get_limit (self->shown, i));
  place_children (self);
}

static void
pd_import_limits_dispose (GObject *object)
{
  PdImportLimits *self = PD_IMPORT_LIMITS (object);

  remove_children (self);
  g_clear_pointer (&self->mapping, pd_mapping_unref);
  g_clear_pointer (&self->shown, pd_plan_rules_free);
  G_OBJECT_CLASS (pd_import_limits_parent_class)->dispose (object);
}

static void
pd_import_limits_class_init (PdImportLimitsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pd_import_limits_dispose;
  changed_signal = g_signal_new ("changed", PD_TYPE_IMPORT_LIMITS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_GRID_LAYOUT);
}

static void
pd_import_limits_init (PdImportLimits *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "import-limits");
  g_object_set (gtk_widget_get_layout_manager (GTK_WIDGET (self)), "row-spacing", SPACING,
                "column-spacing", SPACING, "column-homogeneous", TRUE, NULL);
}
