#include "pd-parameters.h"

#include "dice/edit/pd-roll-edit.h"
#include "dice/pd-program-fields.h"
#include "dice/syntax/pd-syntax-tree.h"
#include "pd-decimal.h"
#include "pd-dice-words.h"
#include "pd-program-answer.h"

#include <glib/gi18n.h>

/* Characters of the roll to show on each side of a number. */
#define CONTEXT 9

static PdParameter
make_parameter (const PdDiceResult *result, guint player, guint index)
{
  PdParameter self = { player, &g_array_index (result->rolls[player]->literals, PdLiteral, index) };

  for (guint i = 0; i < PD_MAX_ROLLS; i++)
    self.literals[i] = i == player ? (int) index : -1;
  return self;
}

/* Merges @parameter into one from an earlier roll with the same name and value.
 *
 * Returns: FALSE if there is none */
static gboolean
merge (GArray *parameters, const PdParameter *parameter)
{
  for (guint i = 0; parameter->number->name != NULL && i < parameters->len; i++) {
    PdParameter *other = &g_array_index (parameters, PdParameter, i);

    if (g_strcmp0 (other->number->name, parameter->number->name) == 0 &&
        other->number->value == parameter->number->value &&
        other->literals[parameter->player] < 0) {
      other->literals[parameter->player] = parameter->literals[parameter->player];
      return TRUE;
    }
  }

  return FALSE;
}

/* Returns: the sidebar field that edits @self, or PD_N_PARTS for none */
static PdPart
find_part (const PdParameter *self, const PdRoll *roll)
{
  PdParts before = pd_parts_read (roll->text);

  /* Add or subtract 1, whichever gives a valid roll, and see which field changes. */
  for (int change = 1; change >= -1 && self->number->value < PD_ROLL_MAX_NUMBER; change -= 2) {
    gint64 value = self->number->value + change;
    g_autoptr (PdRoll) changed =
        value >= self->number->least
            ? pd_roll_replace_literal (roll, self->literals[self->player], value, NULL)
            : NULL;
    PdParts after = changed != NULL ? pd_parts_read (changed->text) : before;

    for (PdPart part = 0; part < PD_N_PARTS; part++) {
      if (after.values[part] != before.values[part] && after.values[part] != PD_NO_PART)
        return part;
    }
  }

  return PD_N_PARTS;
}

/* Whether @self is in an attack's ordinary damage, or is its bonus to hit or the armour. Critical
 * damage changes with ordinary damage, and the d20's numbers are rules of the game. */
static gboolean
is_attack_parameter (const PdParameter *self, const PdRoll *attack, PdSpan damage)
{
  if (self->number->start >= damage.start && self->number->end <= damage.end)
    return TRUE;
  return find_part (self, attack) == PD_PART_TO_HIT || find_part (self, attack) == PD_PART_ARMOUR;
}

GArray *
pd_parameters_list (const PdDiceResult *result)
{
  GArray *parameters = g_array_new (FALSE, FALSE, sizeof (PdParameter));
  guint n_named = 0;

  for (guint i = 0; result->program != NULL && i < result->program->knobs->len; i++)
    g_array_append_vals (parameters, &((PdParameter){ 0, &result->program->numbers[i] }), 1);

  for (guint player = 0; player < result->players.n; player++) {
    PdSpan damage;
    gboolean is_attack = pd_parts_find_damage (result->rolls[player]->text, &damage);

    for (guint i = 0; i < result->rolls[player]->literals->len; i++) {
      PdParameter parameter = make_parameter (result, player, i);

      if ((parameter.number->name == NULL && result->players.n > PD_MAX_PLAYERS) ||
          (is_attack && !is_attack_parameter (&parameter, result->rolls[player], damage)))
        continue;

      if (!merge (parameters, &parameter))
        g_array_insert_val (
            parameters, parameter.number->name != NULL ? n_named++ : parameters->len, parameter);
    }
  }

  return parameters;
}

gboolean
pd_parameter_find_count (const PdDiceResult *result, guint player, PdParameter *parameter)
{
  const PdRoll *roll = result->rolls[player];
  PdSpan damage;
  gboolean is_attack = pd_parts_find_damage (roll->text, &damage);

  for (guint i = 0; i < roll->literals->len; i++) {
    *parameter = make_parameter (result, player, i);
    if (parameter->number->kind == PD_LITERAL_COUNT &&
        (!is_attack || is_attack_parameter (parameter, roll, damage)))
      return TRUE;
  }

  return FALSE;
}

static char *
show_in_roll (const PdLiteral *number, const char *text, gboolean varying)
{
  guint length = g_utf8_strlen (text, -1);
  guint start = number->start > CONTEXT ? number->start - CONTEXT : 0;
  guint end = MIN (number->end + CONTEXT, length);
  g_autofree char *before = g_utf8_substring (text, start, number->start);
  g_autofree char *after = g_utf8_substring (text, number->end, end);
  g_autofree char *value = varying ? g_strdup ("n") : pd_decimal_format (number->value, 0);

  return g_strdup_printf ("%s%s[%s]%s%s", start > 0 ? "…" : "", before, value, after,
                          end < length ? "…" : "");
}

/* Uses the title of the number's sidebar field if it has one, and else quotes the roll. */
static char *
describe_number (const PdParameter *self, const PdRoll *roll, gboolean varying)
{
  PdPart part = find_part (self, roll);

  return part < PD_N_PARTS ? g_strdup (pd_dice_name_part (part))
                           : show_in_roll (self->number, roll->text, varying);
}

char *
pd_parameter_dup_title (const PdParameter *self, const PdAnswer *answer, gboolean varying)
{
  const PdDiceResult *result = answer->result;
  g_autofree char *name =
      (varying ? pd_dice_name_varied : pd_dice_name_player) (answer, self->player);
  g_autofree char *number = self->number->name != NULL
                                ? pd_dice_name_knob (self->number->name)
                                : describe_number (self, result->rolls[self->player], varying);
  guint n_rolls = 0;

  for (guint i = 0; i < result->players.n; i++)
    n_rolls += self->literals[i] >= 0;
  if (n_rolls > 1 || result->players.n == 1)
    return g_steal_pointer (&number);

  /* Translators: a player, and a number in their roll. */
  return g_strdup_printf (C_ ("number", "%s: %s"), name, number);
}

GStrv
pd_parameters_list_titles (const PdAnswer *answer, guint n)
{
  const GArray *parameters = ((const PdDiceResult *) answer->result)->parameters;
  GStrv titles = g_new0 (char *, n + 1);

  for (guint i = 0; i < n; i++)
    titles[i] = pd_parameter_dup_title (&g_array_index (parameters, PdParameter, i), answer, FALSE);
  return titles;
}

/* Whether @node, which may be NULL, is @number or its name. */
static gboolean
stands_for (const PdNode *node, const PdLiteral *number)
{
  if (node != NULL && node->kind == PD_NODE_NAME)
    return g_strcmp0 (node->name, number->name) == 0;
  return node != NULL && node->kind == PD_NODE_NUMBER && node->token.end == number->end &&
         node->token.start == number->start;
}

/* Whether the faces of @pool are compared with @number. */
static gboolean
is_threshold (const PdPool *pool, const PdLiteral *number)
{
  const PdCondition *conditions[] = { &pool->success, &pool->failure, &pool->explode_on };

  for (gsize i = 0; i < G_N_ELEMENTS (conditions); i++) {
    if (conditions[i]->relation != PD_NEVER && conditions[i]->digits.end == number->end)
      return TRUE;
  }

  return FALSE;
}

static gint64
find_lowest_face (const PdPool *pool)
{
  gint64 lowest = pool->faces->len > 0 ? G_MAXINT64 : 1;

  for (guint i = 0; i < pool->faces->len; i++)
    lowest = MIN (lowest, g_array_index (pool->faces, PdFaceRun, i).low);
  return lowest;
}

/* Returns: the least value of @number that makes sense in @node itself */
static gint64
find_least_in_node (const PdNode *node, const PdLiteral *number)
{
  gboolean is_dice = node->kind == PD_NODE_DICE;

  if ((is_dice || node->kind == PD_NODE_REPEAT) && stands_for (node->child[0], number))
    return 1;
  if (node->pool == NULL)
    return number->least;

  for (guint i = 0; i < node->pool->keeps->len; i++) {
    const PdKeep *keep = &g_array_index (node->pool->keeps, PdKeep, i);

    if (!keep->drop && (keep->digits.end == number->end || stands_for (keep->rolled, number)))
      return 1;
  }

  return is_dice && is_threshold (node->pool, number) ? find_lowest_face (node->pool)
                                                      : number->least;
}

static gint64
find_least (const PdParameter *self, const PdDiceResult *result)
{
  gint64 least = self->number->least;

  /* A program does not say what its knobs are for. One that is positive is usually a count. */
  if (result->program != NULL)
    return self->number->value > 0 ? 1 : least;

  if (find_part (self, result->rolls[self->player]) == PD_PART_ARMOUR)
    least = MAX (least, 0);

  for (guint player = 0; player < result->players.n; player++) {
    const PdRoll *roll = result->rolls[player];
    int index = self->literals[player];

    for (guint i = 0; index >= 0 && i < roll->nodes->len; i++) {
      gint64 here = find_least_in_node (roll->nodes->pdata[i],
                                        &g_array_index (roll->literals, PdLiteral, index));

      least = MAX (least, here);
    }
  }

  return least;
}

gint64
pd_parameter_find_first (const PdParameter *self, const PdDiceResult *result, guint n,
                         gint64 stride)
{
  __int128 value = self->number->value;
  gint64 sensible = find_least (self, result);

  /* The current value is included even if it is lower, as in "0d6". */
  gint64 least = MIN (self->number->value, sensible);
  __int128 below = MIN (n / 2, (value - least) / stride);

  return (gint64) (value - stride * MAX (below, n - 1 - (G_MAXINT64 - value) / stride));
}

PdRoll *
pd_parameter_replace (const PdParameter *self, PdRoll *roll, guint player, gint64 value)
{
  int index = self->literals[player];

  if (index < 0 || value == self->number->value)
    return pd_roll_ref (roll);
  if ((guint) index >= roll->literals->len ||
      value < g_array_index (roll->literals, PdLiteral, index).least)
    return NULL;
  return pd_roll_replace_literal (roll, index, value, NULL);
}

PdOdds *
pd_parameter_solve (const PdParameter *self, const PdDiceResult *result, guint player, gint64 value,
                    PdOptions *options, GCancellable *cancellable)
{
  if (self->literals[player] < 0 || value == self->number->value)
    return pd_odds_ref (result->players.odds[player]);

  g_autoptr (PdRoll) roll = pd_parameter_replace (self, result->rolls[player], player, value);
  PdOdds *odds = roll != NULL ? pd_roll_solve (roll, options, cancellable, NULL, NULL, NULL) : NULL;

  if (odds != NULL)
    pd_odds_record_usage (odds, options);
  return odds;
}

GPtrArray *
pd_parameter_solve_all (const PdParameter *self, const PdDiceResult *result, gint64 value,
                        GCancellable *cancellable)
{
  const PdProgramResult *program = result->program;
  PdOptions options = result->options;
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func ((GDestroyNotify) pd_odds_unref);
  g_autofree char *text =
      program != NULL ? pd_program_write_knob (program->text, self->number->name, value) : NULL;
  g_autoptr (PdOutputs) outputs =
      program != NULL ? pd_program_result_rerun (program, text, &options, cancellable) : NULL;

  for (guint i = 0; i < result->players.n; i++) {
    PdOdds *odds = program != NULL
                       ? pd_program_result_pick (program, outputs, i)
                       : pd_parameter_solve (self, result, i, value, &options, cancellable);

    if (odds == NULL)
      return NULL;
    g_ptr_array_add (all, odds);
  }

  return g_steal_pointer (&all);
}

/* It edits the rolls of @document, so that two parameters of one roll can be set in turn. */
void
pd_parameter_set_value (const PdParameter *self, const PdDiceResult *result, gint64 value,
                        PdDocument **document)
{
  if (result->program != NULL) {
    pd_program_set_knob (document, self->number->name, value);
    return;
  }

  for (guint i = 0; i < result->players.n; i++) {
    const PdTable *players = pd_document_get_table (*document, &pd_players_schema);
    g_autoptr (PdRoll) before = pd_roll_parse (pd_table_get (players, i, PD_PLAYER_ROLL), NULL);
    g_autoptr (PdRoll) roll = before != NULL ? pd_parameter_replace (self, before, i, value) : NULL;

    if (roll != NULL && roll != before)
      pd_document_set_cell (document, &pd_players_schema, i, PD_PLAYER_ROLL, roll->text);
  }
}
