#include "pd-payback-rows.h"

#include "board/pd-game-summary.h"

#include <glib/gi18n.h>

const PdReturn *
pd_payback_rows_get (const PdPaybackRows *self, guint item)
{
  const PdHolding *holding = self->holdings[item / PD_N_LEVELS];

  return item % PD_N_LEVELS < holding->n_levels ? &holding->levels[item % PD_N_LEVELS] : NULL;
}

const PdReturn *
pd_payback_rows_get_pinned (const PdPaybackRows *self, guint row, guint level)
{
  const PdHolding *pinned = self->pinned[row];

  return pinned != NULL && level < pinned->n_levels ? &pinned->levels[level] : NULL;
}

/* Returns: (nullable): the same group in @pinned, or the same square on a board of the same size */
static const PdHolding *
find_pinned (const PdPayback *pinned, const PdPayback *payback, gboolean is_group, guint index)
{
  if (pinned == NULL || is_group)
    return pinned != NULL && pinned->groups[index].n_levels > 0 ? &pinned->groups[index] : NULL;
  if (pinned->n_squares != payback->n_squares)
    return NULL;

  guint group = payback->squares[index].group, old_group = pinned->squares[index].group;

  return group == old_group || MAX (group, old_group) < PD_N_COLOURS ? &pinned->squares[index]
                                                                     : NULL;
}

PdPaybackRows
pd_payback_rows_list (const PdBoardDisplay *display, gboolean of_groups)
{
  const PdPayback *payback = display->result->payback;
  const PdPayback *pinned = display->baseline != NULL ? display->baseline->payback : NULL;
  PdPaybackRows self = { of_groups };

  for (guint group = 0; group < PD_N_GROUPS; group++) {
    for (guint i = 0; i < (self.of_groups ? PD_N_GROUPS : payback->n_squares); i++) {
      const PdHolding *holding = self.of_groups ? &payback->groups[i] : &payback->squares[i];

      if (holding->group == group && holding->n_levels > 0) {
        self.pinned[self.n_rows] = find_pinned (pinned, payback, self.of_groups, i);
        self.has_pinned |= self.pinned[self.n_rows] != NULL;
        self.indices[self.n_rows] = i;
        self.holdings[self.n_rows++] = holding;
      }
    }
  }

  for (guint item = 0; item < self.n_rows * PD_N_LEVELS; item++) {
    const PdReturn *gain = pd_payback_rows_get (&self, item);

    if (gain != NULL && gain->turns < pd_payback_rows_get (&self, self.fastest)->turns)
      self.fastest = item;
    self.most_rent = MAX (self.most_rent, gain != NULL ? gain->rent : 0);
  }

  return self;
}

const char *
pd_payback_rows_get_name (const PdPaybackRows *self, const PdBoardDisplay *display, guint row)
{
  return self->of_groups ? pd_group_get_title (self->indices[row])
                         : pd_board_display_get_name (display, self->indices[row]);
}

char *
pd_holding_dup_level (const PdHolding *holding, guint level)
{
  if (holding->group >= PD_N_COLOURS)
    /* Translators: a number of railways or of utilities. */
    return g_strdup_printf (ngettext ("%u owned", "%u owned", level + 1), level + 1);
  if (level < PD_LEVEL_ONE_HOUSE)
    return g_strdup (level == PD_LEVEL_ALONE ? _ ("One street") : _ ("Whole set"));
  return pd_game_dup_level (level - PD_LEVEL_WHOLE_GROUP);
}

guint
pd_payback_rows_find_leader (const PdPaybackRows *self, guint level)
{
  guint leader = 0;

  for (guint row = 1; row < self->n_rows && self->holdings[row]->group < PD_N_COLOURS; row++) {
    if (self->holdings[row]->levels[level].turns < self->holdings[leader]->levels[level].turns)
      leader = row;
  }

  return leader;
}
