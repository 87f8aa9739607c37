#include "play.h"

int
choose (Play *self, int n)
{
  g_assert_cmpint (self->n_made, <, MAX_CHOICES);
  if (self->n_made == self->n_planned)
    self->chosen[self->n_planned++] = 0;
  self->options[self->n_made] = n;
  return self->chosen[self->n_made++];
}

int
d (Play *self, int sides)
{
  self->chance /= sides;
  return 1 + choose (self, sides);
}

gboolean
happens (Play *self, double chance)
{
  gboolean happened = choose (self, 2);

  self->chance *= happened ? chance : 1 - chance;
  return happened;
}

int
named (const Play *self, const char *name)
{
  guint index;

  if (!g_ptr_array_find_with_equal_func (self->roll->outcomes, name, g_str_equal, &index))
    g_error ("“%s” has no outcome “%s”", self->roll->text, name);
  return (int) index;
}

Dice
throw_dice (Play *self, int n, int sides)
{
  Dice dice = { 0 };

  for (int i = 0; i < n; i++) {
    int face = d (self, sides), at = i;

    for (; at > 0 && dice.faces[at - 1] < face; at--)
      dice.faces[at] = dice.faces[at - 1];
    dice.faces[at] = face;
    dice.showing[face]++;
    dice.widest = MAX (dice.widest, dice.showing[face]);
    dice.sum += face;
  }

  return dice;
}

void
play_out (Play self, Game game, const int *knobs, double chances[MAX_TOTAL])
{
  do {
    self.n_made = 0;
    self.chance = 1;

    int result = game (&self, knobs);

    g_assert_cmpint (result, <, MAX_TOTAL);
    chances[result] += self.chance;
    while (self.n_planned > 0 &&
           ++self.chosen[self.n_planned - 1] == self.options[self.n_planned - 1])
      self.n_planned--;
  } while (self.n_planned > 0);
}
