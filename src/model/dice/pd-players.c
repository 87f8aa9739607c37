#include "pd-players.h"

#include "dice/syntax/pd-roll.h"
#include "pd-dice-schema.h"

void
pd_players_replace (PdDocument **document, PdTable *players)
{
  guint n = pd_table_get_n_rows (players);

  for (guint i = 0; n > 1 && i < n; i++) {
    g_autoptr (PdRoll) roll = pd_roll_parse (pd_table_get (players, i, PD_PLAYER_ROLL), NULL);

    if (roll != NULL && roll->outcomes->len > 0)
      pd_document_set_field (document, PD_TOPIC_DICE, PD_DICE_MODE, "compare");
  }

  pd_document_take_table (document, players);
}

gboolean
pd_knob_set (PdDocument **document, guint player, const char *name, gint64 value)
{
  const char *text =
      pd_table_get (pd_document_get_table (*document, &pd_players_schema), player, PD_PLAYER_ROLL);
  g_autoptr (GArray) knobs = pd_knobs_read (text);

  if (pd_knobs_find (knobs, name) == NULL)
    return FALSE;

  g_autofree char *changed = pd_knobs_write (text, name, value);

  pd_document_set_cell (document, &pd_players_schema, player, PD_PLAYER_ROLL, changed);
  return TRUE;
}

gboolean
pd_knob_set_in_all (PdDocument **document, const char *name, gint64 value)
{
  guint n = pd_table_get_n_rows (pd_document_get_table (*document, &pd_players_schema));
  gboolean is_found = FALSE;

  for (guint i = 0; i < n; i++)
    is_found |= pd_knob_set (document, i, name, value);
  return is_found;
}

GArray *
pd_knobs_list_shared (const PdTable *players)
{
  guint n = pd_table_get_n_rows (players);
  GArray *shared = pd_knobs_read (n > 1 ? pd_table_get (players, 0, PD_PLAYER_ROLL) : "");

  for (guint player = 1; player < n && shared->len > 0; player++) {
    g_autoptr (GArray) knobs = pd_knobs_read (pd_table_get (players, player, PD_PLAYER_ROLL));

    for (guint i = shared->len; i-- > 0;) {
      const PdKnob *knob = &g_array_index (shared, PdKnob, i);
      const PdKnob *other = pd_knobs_find (knobs, knob->name);

      if (other == NULL || other->value != knob->value)
        g_array_remove_index (shared, i);
    }
  }

  return shared;
}
