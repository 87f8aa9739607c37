/* The frame of a copied program, and the loops of each method. */

#include "pd-code.h"

#include "pd-code-program.h"

#include <glib/gi18n.h>

/* Python allows 1,000 frames unless told otherwise, and a cached call takes two. */
#define MAX_USUAL_DEPTH 400

const PdChoice pd_code_languages[] = { { "python", "Python" }, { "c", "C" }, { NULL } };

#define PRINT(...) PD_CODE_PRINT (self, __VA_ARGS__)

static void
open_columns (PdCodeProgram *self, const char *least_w, const char *least_v, gboolean downwards)
{
  pd_code_for (&self->code, "w", least_w, "W", downwards);
  if (self->has_v)
    pd_code_for (&self->code, "v", least_v, "V", downwards);
}

static void
declare_array (PdCodeProgram *self, const char *type, const char *name, gboolean has_rows)
{
  const char *row = self->has_v ? "[[0] * (V + 1) for w in range(W + 1)]" : "[0] * (W + 1)";

  if (self->is_c)
    pd_code_statement (&self->code, "%s %s%s[W + 1]%s", type, name, has_rows ? "[n + 1]" : "",
                       self->has_v ? "[V + 1]" : "");
  else if (has_rows)
    pd_code_statement (&self->code, "%s = [%s for i in range(n + 1)]", name, row);
  else
    pd_code_statement (&self->code, "%s = %s", name, row);
}

static void
open_main (PdCodeProgram *self)
{
  if (self->is_c) {
    pd_code_blank_line (&self->code);
    pd_code_open (&self->code, "int main(void)");
  }
}

/* The methods */

static void
write_row_0 (PdCodeProgram *self)
{
  int depth = self->code.depth;

  if (g_str_equal (pd_code_get_base (self), "0"))
    return;

  open_columns (self, "0", "0", FALSE);
  pd_code_statement (&self->code, "%s = %s", pd_code_name_cell (self, "0", "w", "v"),
                     pd_code_get_base (self));
  pd_code_close (&self->code, depth);
}

static void
write_table (PdCodeProgram *self)
{
  const char *cell = pd_code_name_cell (self, "i", "w", "v");

  declare_array (self, self->type, "F", TRUE);
  open_main (self);
  write_row_0 (self);
  pd_code_for (&self->code, "i", "1", "n", FALSE);
  open_columns (self, "0", "0", FALSE);
  pd_code_statement (&self->code, "%s = %s", cell, pd_code_get_skip (self));
  pd_code_write_choices (self, cell);
}

static void
write_one_row (PdCodeProgram *self)
{
  const char *cell = pd_code_name_cell (self, "i", "w", "v");
  gboolean downwards = !self->repeats;

  declare_array (self, self->type, "row", FALSE);
  open_main (self);
  write_row_0 (self);
  pd_code_for (&self->code, "i", "1", "n", FALSE);
  pd_code_comment (&self->code,
                   downwards
                       ? _ ("Right to left, so that the cells it reads are still without item i.")
                       : _ ("Left to right, so that the cells it reads may already have item i."));
  if (!self->has_copies && !self->recurrence->has_groups) {
    /* Any item fits a limit of "at least", but a cell must not read itself. */
    const char *least = self->repeats ? "1" : "0";

    open_columns (self, pd_code_is_at_least (self, 0) ? least : "need[i]",
                  pd_code_is_at_least (self, 1) ? least : "need2[i]", downwards);
    pd_code_write_choice (self, cell);
    return;
  }

  open_columns (self, "0", "0", TRUE);
  pd_code_declare (&self->code, self->type, self->best, pd_code_get_skip (self));
  pd_code_write_choices (self, self->best);
  pd_code_statement (&self->code, "%s = %s", cell, self->best);
}

static void
write_return_if (PdCodeProgram *self, const char *condition, const char *value)
{
  pd_code_if (&self->code, "if", condition);
  pd_code_statement (&self->code, "return %s", value);
  pd_code_close (&self->code, 1);
}

static void
write_recursion (PdCodeProgram *self)
{
  PdCodeWriter *code = &self->code;
  const char *index = self->has_v ? "[i][w][v]" : "[i][w]";
  gboolean has_memo = self->method == PD_METHOD_MEMO;

  if (has_memo && self->is_c) {
    declare_array (self, self->type, "memo", TRUE);
    declare_array (self, "bool", "known", TRUE);
    pd_code_blank_line (code);
  } else if (has_memo) {
    pd_code_line (code, "@cache");
  }

  if (self->is_c)
    pd_code_open (code, "%s F(int i, int w%s)", self->type, self->has_v ? ", int v" : "");
  else
    pd_code_open (code, "def %s", pd_code_name_cell (self, "i", "w", "v"));

  write_return_if (self, "i == 0", pd_code_get_base (self));
  if (has_memo && self->is_c)
    write_return_if (self, PRINT ("known%s", index), PRINT ("memo%s", index));
  pd_code_declare (&self->code, self->type, self->best, pd_code_get_skip (self));
  pd_code_write_choices (self, self->best);
  if (has_memo && self->is_c) {
    pd_code_statement (code, "known%s = true", index);
    pd_code_statement (code, "memo%s = %s", index, self->best);
  }

  pd_code_statement (code, "return %s", self->best);
  pd_code_close (code, 0);
  open_main (self);
}

/* In C, gold may have been added to NONE. */
static void
write_no_plan (PdCodeProgram *self)
{
  PdCodeWriter *code = &self->code;
  const char *test = !self->is_c                                   ? "== NONE"
                     : self->recurrence->combine == PD_COMBINE_MAX ? "< NONE / 2"
                                                                   : "> NONE / 2";

  pd_code_if (code, "if", PRINT ("%s %s", pd_code_name_cell (self, "n", "W", "V"), test));
  pd_code_statement (code, self->is_c ? "puts(\"no plan\")" : "print(\"no plan\")");
  pd_code_statement (code, self->is_c ? "return 0" : "raise SystemExit");
  pd_code_close (code, self->is_c);
}

static void
write_print (PdCodeProgram *self)
{
  const PdRecurrence *recurrence = self->recurrence;
  const char *value = pd_code_name_cell (self, "n", "W", "V");

  if (recurrence->musts_gold != 0)
    value = PRINT (recurrence->places > 0 ? "(%s + MUSTS)" : "%s + MUSTS", value);
  if (recurrence->places > 0)
    value = PRINT ("%s / 1e%d", value, recurrence->places);

  if (self->is_c)
    pd_code_statement (&self->code, "printf(\"%s\\n\", %s)",
                       recurrence->places > 0 ? "%.15g"
                       : self->counts         ? "%llu"
                                              : "%lld",
                       value);
  else
    pd_code_statement (&self->code, "print(%s)", value);
}

/* The top of the program */

static void
write_heading (PdCodeProgram *self)
{
  PdCodeWriter *code = &self->code;
  PdCombine combine = self->recurrence->combine;
  const char *cell = self->has_v ? "F(i, w, v)" : "F(i, w)";

  pd_code_comment (
      code, PRINT (combine == PD_COMBINE_MAX   ? _ ("%s is the most that rows 1 to i can give.")
                   : combine == PD_COMBINE_MIN ? _ ("%s is the least that rows 1 to i can give.")
                                               : _ ("%s is the number of plans for rows 1 to i."),
                   cell));
  pd_code_comment (code, pd_code_is_at_least (self, 0)
                             ? _ ("The needs must add up to at least the limit.")
                         : self->recurrence->dimensions[0].relation == PD_LIMIT_EXACTLY
                             ? _ ("The needs must add up to exactly the limit.")
                             : _ ("The needs may add up to at most the limit."));
  if (self->method == PD_METHOD_RECURSION)
    pd_code_comment (code, _ ("Without a memo, each further item can double the time."));
  pd_code_blank_line (code);

  gsize length = code->text->len;

  if (self->is_c && self->method == PD_METHOD_MEMO)
    pd_code_line (code, "#include <stdbool.h>");
  if (self->is_c)
    pd_code_line (code, "#include <stdio.h>");
  if (!self->is_c && self->method == PD_METHOD_MEMO)
    pd_code_line (code, "from functools import cache");
  if (!self->is_c && pd_code_measure_depth (self) > MAX_USUAL_DEPTH)
    pd_code_line (code, "import sys\n\nsys.setrecursionlimit(%d)", 3 * PD_MAX_CODE_DEPTH);
  if (code->text->len > length)
    pd_code_blank_line (code);
}

static void
write_helpers (PdCodeProgram *self)
{
  gboolean is_max = self->recurrence->combine == PD_COMBINE_MAX;

  if (self->counts)
    return;

  if (self->has_unreachable)
    pd_code_line (&self->code,
                  self->is_c ? "#define NONE (%s(1LL << 62))  // %s"
                             : "NONE = %sfloat(\"inf\")  # %s",
                  is_max ? "-" : "", _ ("a cell that no plan reaches"));
  if (self->is_c) {
    pd_code_blank_line (&self->code);
    pd_code_line (&self->code, "long long %s(long long a, long long b) { return a %c b ? a : b; }",
                  is_max ? "max" : "min", is_max ? '>' : '<');
  }
}

static void
write_program (PdCodeProgram *self)
{
  gboolean walks_back = self->method == PD_METHOD_TABLE && !self->counts;

  write_heading (self);
  pd_code_write_data (self, walks_back);
  write_helpers (self);
  pd_code_blank_line (&self->code);

  if (self->method == PD_METHOD_TABLE)
    write_table (self);
  else if (self->method == PD_METHOD_ROW)
    write_one_row (self);
  else
    write_recursion (self);

  pd_code_close (&self->code, self->is_c);
  if (!self->is_c)
    pd_code_blank_line (&self->code);
  if (self->has_unreachable)
    write_no_plan (self);
  write_print (self);
  if (walks_back)
    pd_code_write_walk_back (self);
  pd_code_close (&self->code, 0);
}

/* A cell must not read itself. Where that would take more than one test, or where the items differ,
 * the program counts their copies instead. */
static gboolean
can_repeat (const PdCodeProgram *self)
{
  for (gsize i = 0; i < self->recurrence->n_items; i++) {
    PdRowItem item = pd_recurrence_get_item (self->recurrence, i);

    if (item.copies != PD_ANY_COPIES || (item.need[0] == 0 && item.need[1] == 0))
      return FALSE;
  }

  return self->recurrence->has_unbounded &&
         !(self->has_v && (pd_code_is_at_least (self, 0) || pd_code_is_at_least (self, 1)));
}

static void
choose_form (PdCodeProgram *self)
{
  const PdRecurrence *recurrence = self->recurrence;

  self->has_v = recurrence->n_dimensions > 1;
  self->counts = recurrence->combine == PD_COMBINE_SUM;
  self->type = self->counts ? "unsigned long long" : "long long";
  self->best = self->counts ? "ways" : "best";
  self->repeats = can_repeat (self);
  self->has_copies = (recurrence->has_bounded || recurrence->has_unbounded) && !self->repeats;
  self->has_unreachable = pd_recurrence_may_be_unreachable (recurrence);

  for (gsize i = 0; !self->counts && i < recurrence->n_items; i++)
    self->has_gold |= pd_recurrence_get_item (recurrence, i).gold != 1;
  for (gsize i = 1; recurrence->has_required_groups && i <= recurrence->n_rows; i++)
    self->has_optional_row |= pd_recurrence_get_row (recurrence, i).may_skip;
}

char *
pd_code_write (const PdAnswer *answer, const PdRecurrence *recurrence, PdMethod method,
               PdCodeLanguage language, GError **error)
{
  PdCodeProgram program = { { language, g_string_new (NULL) },
                            pd_table_words_make (answer, recurrence),
                            recurrence,
                            method,
                            .is_c = language == PD_CODE_C };

  choose_form (&program);

  const char *obstacle = pd_code_find_obstacle (&program);

  if (obstacle == NULL)
    write_program (&program);
  else
    g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID, obstacle);

  pd_table_words_clear (&program.words);
  return g_string_free (program.code.text, obstacle != NULL);
}
