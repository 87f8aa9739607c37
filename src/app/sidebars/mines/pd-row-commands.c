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

const PdRowCommand pd_row_commands[] = {
  { "mine.next-must", GDK_KEY_m, GDK_CONTROL_MASK, set_next_must },
  { "mine.duplicate", GDK_KEY_d, GDK_CONTROL_MASK, duplicate },
  { "mine.up", GDK_KEY_Up, GDK_ALT_MASK, move_up },
  { "mine.down", GDK_KEY_Down, GDK_ALT_MASK, move_down },
  { "mine.remove", GDK_KEY_Delete, GDK_ALT_MASK, remove_row },
  { NULL },
};

const PdRowCommand *
pd_row_command_find (const char *action)
{
  for (const PdRowCommand *command = pd_row_commands; command->action != NULL; command++) {
    if (g_str_equal (command->action, action))
      return command;
  }

  return NULL;
}

const PdRowCommand *
pd_row_command_find_key (guint key, GdkModifierType state)
{
  for (const PdRowCommand *command = pd_row_commands; command->action != NULL; command++) {
    if (gdk_keyval_to_lower (key) == command->key &&
        (state & gtk_accelerator_get_default_mod_mask ()) == command->modifiers)
      return command;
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
