/* A parameter is a number in the players' rolls that Sweep and Outcomes can vary. If several rolls
 * give a number the same name, as in "armour = 15; …", it is one parameter and changes in all of
 * them. So does a knob of a program, in all of its outputs. */

#pragma once

#include "pd-dice-answer.h"

typedef struct {
  guint player;               /* The first player whose roll contains it. */
  const PdLiteral *number;    /* In that roll. */
  int literals[PD_MAX_ROLLS]; /* Its index in each roll's literals, or −1. */
} PdParameter;

/* Returns: (transfer full) (element-type PdParameter): the named ones, and then the others unless
 *   there are more rolls than a duel may have */
GArray *pd_parameters_list (const PdDiceResult *result);

/* Returns: (transfer full): the titles of the first @n of the result's parameters */
GStrv pd_parameters_list_titles (const PdAnswer *answer, guint n);

/* Finds the first number of dice in the roll of @player. For an attack, it looks in the damage. */
gboolean pd_parameter_find_count (const PdDiceResult *result, guint player, PdParameter *parameter);

/* Returns: (transfer full): "Armour", "Peter: Sides", or "Peter: max([9]d4, 7)", which has
 * "[n]" if it is @varying */
char *pd_parameter_dup_title (const PdParameter *self, const PdAnswer *answer, gboolean varying);

/* Returns: the first of @n values, @stride apart, that surround and include the current value. It
 *   is no lower than makes sense for what the number stands for, such as 1 for a number of dice. */
gint64 pd_parameter_find_first (const PdParameter *self, const PdDiceResult *result, guint n,
                                gint64 stride);

/* Returns: (transfer full) (nullable): @roll, which is that of @player or differs from it only in
 *   other numbers, with the parameter set to @value; NULL if that is not a valid roll */
PdRoll *pd_parameter_replace (const PdParameter *self, PdRoll *roll, guint player, gint64 value);

/* Not for a program. The memory of new odds is recorded in @options, a copy of the result's.
 *
 * Returns: (transfer full) (nullable): the odds of @player with the parameter set to @value */
PdOdds *pd_parameter_solve (const PdParameter *self, const PdDiceResult *result, guint player,
                            gint64 value, PdOptions *options, GCancellable *cancellable);

/* Returns: (transfer full) (nullable) (element-type PdOdds): the same for every player, or for
 * every output that a program shows; NULL if any cannot be counted */
GPtrArray *pd_parameter_solve_all (const PdParameter *self, const PdDiceResult *result,
                                   gint64 value, GCancellable *cancellable);

void pd_parameter_set_value (const PdParameter *self, const PdDiceResult *result, gint64 value,
                             PdDocument **document);
