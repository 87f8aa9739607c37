/* Writes the lines of a copied program that work out one cell, and those that walk back through the
 * table. pd-code.c writes the loops around them. */

#include "pd-code-program.h"

#include <glib/gi18n.h>

#define PRINT(...) PD_CODE_PRINT (self, __VA_ARGS__)

const char *
pd_code_name_cell (PdCodeProgram *self, const char *i, const char *w, const char *v)
{
  if (self->method == PD_METHOD_ROW)
    return self->has_v ? PRINT ("row[%s][%s]", w, v) : PRINT ("row[%s]", w);
  if (self->method == PD_METHOD_TABLE)
    return self->has_v ? PRINT ("F[%s][%s][%s]", i, w, v) : PRINT ("F[%s][%s]", i, w);
  return self->has_v ? PRINT ("F(%s, %s, %s)", i, w, v) : PRINT ("F(%s, %s)", i, w);
}

/* "need[i]", or "need[k]" with groups. */
static const char *
name_element (PdCodeProgram *self, const char *array)
{
  return PRINT ("%s[%s]", array, self->recurrence->has_groups ? "k" : "i");
}

/* The same for all the copies that a choice takes: "j * need[i]" */
static const char *
name_amount (PdCodeProgram *self, const char *array)
{
  return PRINT ("%s%s", self->has_copies ? "j * " : "", name_element (self, array));
}

static const char *
name_need (PdCodeProgram *self, guint d)
{
  return name_amount (self, d == 0 ? "need" : "need2");
}

static const char *
name_position (guint d)
{
  return d == 0 ? "w" : "v";
}

/* Either test may be NULL. */
static const char *
both (PdCodeProgram *self, const char *first, const char *second)
{
  if (first == NULL || second == NULL)
    return first != NULL ? first : second;
  return PRINT (self->is_c ? "%s && %s" : "%s and %s", first, second);
}

/* @value if @test holds, and otherwise the value of a cell that no plan reaches. */
static const char *
only_if (PdCodeProgram *self, const char *test, const char *value)
{
  const char *none = self->counts ? "0" : "NONE";

  return self->is_c ? PRINT ("%s ? %s : %s", test, value, none)
                    : PRINT ("%s if %s else %s", value, test, none);
}

const char *
pd_code_get_base (PdCodeProgram *self)
{
  const char *empty = self->counts ? "1" : "0";
  const char *test = NULL;

  for (guint d = 0; d < self->recurrence->n_dimensions; d++) {
    if (self->recurrence->dimensions[d].relation != PD_LIMIT_AT_MOST)
      test = both (self, test, PRINT ("%s == 0", name_position (d)));
  }
  return test != NULL ? only_if (self, test, empty) : empty;
}

const char *
pd_code_get_skip (PdCodeProgram *self)
{
  const char *above = pd_code_name_cell (self, "i - 1", "w", "v");

  if (!self->recurrence->has_required_groups)
    return above;
  if (self->has_optional_row)
    return only_if (self, "optional[i]", above);
  return self->counts ? "0" : "NONE";
}

/* Any choice fits a limit of "at least", but once that is met, a cell that repeats would read
 * itself.
 *
 * Returns: (nullable): the test that a choice fits */
static const char *
test_fit (PdCodeProgram *self)
{
  const char *test = NULL;

  for (guint d = 0; d < self->recurrence->n_dimensions; d++) {
    if (!pd_code_is_at_least (self, d))
      test = both (self, test, PRINT ("%s <= %s", name_need (self, d), name_position (d)));
    else if (self->repeats)
      test = both (self, test, PRINT ("%s > 0", name_position (d)));
  }
  return test;
}

/* What a choice leaves of limit @d: "w - need[i]" */
static const char *
get_rest (PdCodeProgram *self, guint d)
{
  const char *rest = PRINT ("%s - %s", name_position (d), name_need (self, d));

  if (!pd_code_is_at_least (self, d))
    return rest;
  return self->is_c ? PRINT ("%s > %s ? %s : 0", name_position (d), name_need (self, d), rest)
                    : PRINT ("max(%s, 0)", rest);
}

/* What a choice is worth: "F[i - 1][w - need[i]] + gold[i]" */
static const char *
get_candidate (PdCodeProgram *self)
{
  const char *source = pd_code_name_cell (self, self->repeats ? "i" : "i - 1", get_rest (self, 0),
                                          get_rest (self, 1));

  if (self->has_gold)
    return PRINT ("%s + %s", source, name_amount (self, "gold"));
  return self->counts ? source : PRINT ("%s + %s", source, self->has_copies ? "j" : "1");
}

void
pd_code_write_choice (PdCodeProgram *self, const char *target)
{
  if (self->counts)
    pd_code_statement (&self->code, "%s += %s", target, get_candidate (self));
  else
    pd_code_statement (&self->code, "%s = %s(%s, %s)", target,
                       self->recurrence->combine == PD_COMBINE_MAX ? "max" : "min", target,
                       get_candidate (self));
}

static void
open_choices (PdCodeProgram *self)
{
  if (self->recurrence->has_groups)
    pd_code_for (&self->code, "k", "first[i]", "last[i]", FALSE);
  if (self->has_copies)
    pd_code_for (&self->code, "j", "1", name_element (self, "copies"), FALSE);
}

void
pd_code_write_choices (PdCodeProgram *self, const char *target)
{
  int depth = self->code.depth;

  open_choices (self);
  if (test_fit (self) != NULL)
    pd_code_if (&self->code, "if", test_fit (self));
  pd_code_write_choice (self, target);
  pd_code_close (&self->code, depth);
}

/* Opens the block for the first choice of row i that gives the cell its value. */
static void
open_winning_choice (PdCodeProgram *self)
{
  const char *cell = pd_code_name_cell (self, "i", "w", "v");
  const char *is_skipped = PRINT ("%s == %s", cell, pd_code_name_cell (self, "i - 1", "w", "v"));
  const char *wins = both (self, test_fit (self), PRINT ("%s == %s", cell, get_candidate (self)));

  if (self->has_optional_row)
    is_skipped = both (self, "optional[i]", is_skipped);
  else if (self->recurrence->has_required_groups)
    is_skipped = self->is_c ? "0" : "False";

  pd_code_declare (&self->code, "int", "done", is_skipped);
  open_choices (self);
  pd_code_if (&self->code, "if", both (self, self->is_c ? "!done" : "not done", wins));
  pd_code_statement (&self->code, "done = %s", self->is_c ? "1" : "True");
}

void
pd_code_write_walk_back (PdCodeProgram *self)
{
  PdCodeWriter *code = &self->code;
  const char *name = name_element (self, "name");

  pd_code_blank_line (code);
  pd_code_comment (code, _ ("Walk back from the last cell to find the plan."));
  pd_code_declare (code, "int", "w", "W");
  if (self->has_v)
    pd_code_declare (code, "int", "v", "V");

  pd_code_for (code, "i", "1", "n", TRUE);
  if (self->has_copies || self->recurrence->has_groups)
    open_winning_choice (self);
  else
    pd_code_if (code, self->repeats ? "while" : "if",
                PRINT ("%s != %s", pd_code_name_cell (self, "i", "w", "v"),
                       pd_code_name_cell (self, "i - 1", "w", "v")));

  if (self->has_copies)
    pd_code_statement (code, self->is_c ? "printf(\"%%d x %%s\\n\", j, %s)" : "print(j, \"x\", %s)",
                       name);
  else
    pd_code_statement (code, self->is_c ? "puts(%s)" : "print(%s)", name);

  for (guint d = 0; d < self->recurrence->n_dimensions; d++)
    pd_code_statement (code, "%s = %s", name_position (d), get_rest (self, d));
}
