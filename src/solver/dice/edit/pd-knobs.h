/* The knobs of a roll: its definitions of the form "name = number;". Not installed.
 *
 * Reading and writing accept a well-formed roll that cannot be rolled, so that a user who has
 * stepped a knob too far can step it back. */

#pragma once

#include "paydirt.h"

typedef struct {
  char *name; /* In lower case. */
  gint64 value;
  gint64 least; /* 0 if it is used as a number of dice, 1 as a number of sides, and so on. */
} PdKnob;

/* Returns: (transfer full) (element-type PdKnob): an empty array that owns its knobs' names */
GArray *pd_knobs_new (void);

/* Returns: (nullable): the knob called @name */
PD_EXPORT const PdKnob *pd_knobs_find (const GArray *knobs, const char *name);

/* Returns: (transfer full) (element-type PdKnob): in the order in which they are written. A name
 *   that is defined more than once is listed once. */
PD_EXPORT GArray *pd_knobs_read (const char *text);

/* Returns: (transfer full): @text with the knob @name set to @value, if it has such a knob */
PD_EXPORT char *pd_knobs_write (const char *text, const char *name, gint64 value);
