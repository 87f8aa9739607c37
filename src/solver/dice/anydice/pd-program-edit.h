/* What an editor needs to know about the text of an AnyDice program. Not installed. */

#pragma once

#include "dice/edit/pd-knobs.h"

#define PD_PROGRAM_MAX_LENGTH 100000 /* In characters. */
#define PD_PROGRAM_MAX_OUTPUTS 1000

/* Whether @text looks like a program rather than a roll. It may still have errors. */
PD_EXPORT gboolean pd_text_is_program (const char *text);

/* Takes out of the UTF-8 @text the lines of backticks and the ">" marks that quote every line.
 * Lines keep their numbers. With @keep_positions, spaces take the place of what is taken out.
 *
 * Returns: (transfer full) */
PD_EXPORT char *pd_program_strip_markdown (const char *text, gboolean keep_positions);

/* The knobs of a program: the variables that it sets to a plain number outside any block, as in
 * "BONUS: 3". Only the first such statement of each counts. Their `least` is -G_MAXINT64.
 *
 * Returns: (transfer full) (element-type PdKnob): in the order in which they are written. Empty if
 *   @text does not parse. */
PD_EXPORT GArray *pd_program_read_knobs (const char *text);

/* Returns: (transfer full): @text with the knob @name set to @value, if it has such a knob */
PD_EXPORT char *pd_program_write_knob (const char *text, const char *name, gint64 value);

/* Returns: (transfer full): a roll with @text and no tree, so that it cannot be solved or rolled.
 *   It stands for an output wherever a roll is expected. */
PD_EXPORT PdRoll *pd_roll_new_named (const char *text);
