#include "pd-row-commands.h"

#include "mines/pd-mine-columns.h"
#include "mines/pd-mine-list.h"

static PdTable *
set_next_must (const PdTable *list, guint *row)
{
  PdMust next = (pd_mine_list_get (list, *row).must + 1) % (PD_MUST_LEAVE + 1);

  return pd_table_set (list, *row, PD_MINE_MUST, pd_must_to_cell (next));
}

static PdTable *
duplicate (const PdTable *list, guint *row)
{
  return pd_table_duplicate (list, (*row)++);
}

static PdTable *
move_up (const PdTable *list, guint *row)
{
  return *row > 0 ? pd_table_swap_with_next (list, --*row) : NULL;
}

static PdTable *
move_down (const PdTable *list, guint *row)
{
  return *row + 1 < pd_table_get_n_rows (list) ? pd_table_swap_with_next (list, (*row)++) : NULL;
}

static PdTable *
remove_row (const PdTable *list, guint *row)
{
  PdTable *shorter = pd_table_remove (list, *row);

  *row = MIN (*row, pd_table_get_n_rows (shorter) - 1);
  return shorter;
}

static const struct {
  const char *action;
  guint key;
  GdkModifierType modifiers;
  PdTable *(*edit) (const PdTable *list, guint *row);
} commands[] = {
  { "mine.next-must", GDK_KEY_m, GDK_CONTROL_MASK, set_next_must },
  { "mine.duplicate", GDK_KEY_d, GDK_CONTROL_MASK, duplicate },
  { "mine.up", GDK_KEY_Up, GDK_ALT_MASK, move_up },
  { "mine.down", GDK_KEY_Down, GDK_ALT_MASK, move_down },
  { "mine.remove", GDK_KEY_Delete, GDK_ALT_MASK, remove_row },
};

void
pd_row_commands_install (GtkWidgetClass *widget_class, GtkWidgetActionActivateFunc activate)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    gtk_widget_class_install_action (widget_class, commands[i].action, NULL, activate);
    gtk_widget_class_add_binding_action (widget_class, commands[i].key, commands[i].modifiers,
                                         commands[i].action, NULL);
  }
}

static gboolean
on_key_pressed (GtkWidget *owner, guint key, guint code, GdkModifierType state)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (gdk_keyval_to_lower (key) == commands[i].key &&
        (state & gtk_accelerator_get_default_mod_mask ()) == commands[i].modifiers)
      return gtk_widget_activate_action (owner, commands[i].action, NULL);
  }

  return FALSE;
}

void
pd_row_commands_forward_keys (GtkWidget *widget, GtkWidget *owner)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  g_signal_connect_object (controller, "key-pressed", G_CALLBACK (on_key_pressed), owner,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, controller);
}

PdTable *
pd_row_command_apply (const char *action, const PdTable *list, guint *row)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (commands[i].action, action) && *row < pd_table_get_n_rows (list))
      return commands[i].edit (list, row);
  }

  return NULL;
}

PdTable *
pd_row_command_append (const PdProblem *problem)
{
  const PdTable *list = pd_problem_get_table (problem, &pd_mine_list_schema);
  guint row = pd_table_get_n_rows (list);
  g_autoptr (PdTable) longer = pd_table_append (list);
  g_autoptr (PdTable) with_gold = pd_table_set (
      longer, row, PD_MINE_GOLD, pd_mine_column_is_absent (problem, PD_MINE_GOLD) ? "" : "0");

  return pd_table_set (with_gold, row, PD_MINE_NEED,
                       pd_mine_column_is_absent (problem, PD_MINE_NEED) ? "" : "1");
}
