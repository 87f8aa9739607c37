#include "pd-method-text.h"

#include "pd-reasons.h"

#include <glib/gi18n.h>

typedef enum {
  ONCE,
  BOUNDED,
  UNBOUNDED,
  GROUP,
} RowKind;

typedef struct {
  PdTableWords *words;
  const PdRecurrence *recurrence;
  RowKind kind;
  gboolean may_skip;
  gboolean one_row;
  gboolean is_formula; /* It has the user's titles, and no "[i]". */
} Writer;

#define PRINT(...) pd_wording_printf (&self->words->wording, __VA_ARGS__)

/* A row that is taken once is written as the kind around it, so that the text changes less. Row 0
 * stands for the whole table. */
static Writer
make_writer (PdTableWords *words, gsize i)
{
  const PdRecurrence *recurrence = words->recurrence;
  Writer self = { words, recurrence,
                  recurrence->has_groups      ? GROUP
                  : recurrence->has_bounded   ? BOUNDED
                  : recurrence->has_unbounded ? UNBOUNDED
                                              : ONCE,
                  !recurrence->has_required_groups };

  if (i == 0)
    return self;

  gint64 copies = pd_recurrence_get_row_item (recurrence, i).copies;

  self.may_skip = pd_recurrence_get_row (recurrence, i).may_skip;
  if (copies > 1)
    self.kind = copies == PD_ANY_COPIES ? UNBOUNDED : BOUNDED;
  else if (self.kind == UNBOUNDED)
    self.kind = ONCE;
  return self;
}

static const char *
get_variable (guint d)
{
  return d == 0 ? "w" : "v";
}

/* "need[i]", "need[m]" or "need" */
static const char *
write_property (Writer *self, const char *name)
{
  return PRINT ("%s%s", name, self->kind == GROUP ? "[m]" : self->is_formula ? "" : "[i]");
}

static const char *
write_need (Writer *self, guint d)
{
  gboolean has_title = d > 0 || (self->is_formula && self->words->wording.renamed);

  return write_property (self, has_title ? pd_table_words_need_title (self->words, d)
                                         : C_ ("variable", "need"));
}

/* "w − j·need[i]" */
static const char *
write_rest (Writer *self, guint d)
{
  const char *rest = PRINT ("%s − %s%s", get_variable (d), self->kind == BOUNDED ? "j·" : "",
                            write_need (self, d));

  return self->recurrence->dimensions[d].relation == PD_LIMIT_AT_LEAST ? PRINT ("max(%s, 0)", rest)
                                                                       : rest;
}

static const char *
write_cell (Writer *self, const char *row, const char *w, const char *v)
{
  const char *place = self->recurrence->n_dimensions > 1 ? PRINT ("%s, %s", w, v) : w;

  return self->one_row ? PRINT ("row[%s]", place) : PRINT ("F(%s, %s)", row, place);
}

static const char *
write_gain (Writer *self)
{
  PdTableWords *words = self->words;

  if (self->recurrence->combine == PD_COMBINE_SUM)
    return "";
  if (pd_mines_get_column (words->wording.problem, PD_MINES_GOLD_COLUMN) == PD_COUNT_COLUMN &&
      !self->recurrence->has_bundles)
    return self->kind == BOUNDED ? " + j" : " + 1";

  return PRINT (" + %s%s", self->kind == BOUNDED ? "j·" : "",
                write_property (self, self->is_formula && words->wording.renamed
                                          ? pd_table_words_value_title (words)
                                          : C_ ("variable", "gold")));
}

static const char *
write_take (Writer *self)
{
  const char *v = self->recurrence->n_dimensions > 1 ? write_rest (self, 1) : NULL;
  const char *take = PRINT (
      "%s%s", write_cell (self, self->kind == UNBOUNDED ? "i" : "i − 1", write_rest (self, 0), v),
      write_gain (self));

  /* Translators: in these two, %s is a formula that has j or m in it. */
  if (self->kind == BOUNDED)
    return PRINT (_ ("%s for j = 1 to %s"), take, write_property (self, "k"));
  return self->kind == GROUP ? PRINT (_ ("%s for m in group i"), take) : take;
}

/* All of a cell's candidates, combined. */
static const char *
write_choice (Writer *self)
{
  PdCombine combine = self->recurrence->combine;
  const char *skip = write_cell (self, "i − 1", "w", "v");
  const char *take = write_take (self);

  if (combine == PD_COMBINE_SUM) {
    take = self->kind == BOUNDED || self->kind == GROUP ? PRINT ("Σ %s", take) : take;
    return self->may_skip ? PRINT ("%s + %s", skip, take) : take;
  }

  if (self->is_formula) {
    skip = PRINT (_ ("%s: %s"), pd_reasons_get_verb (self->words, FALSE), skip);
    take = PRINT (_ ("%s: %s"), pd_reasons_get_verb (self->words, TRUE), take);
  }
  return PRINT ("%s( %s )", combine == PD_COMBINE_MAX ? "max" : "min",
                self->may_skip ? PRINT ("%s,  %s", skip, take) : take);
}

const char *
pd_method_text_write_formula (PdTableWords *words)
{
  Writer writer = make_writer (words, 0);

  writer.is_formula = TRUE;
  return pd_wording_printf (&words->wording, "%s = %s", write_cell (&writer, "i", "w", "v"),
                            write_choice (&writer));
}

/* Returns: (nullable): the test for a row that does not fit, or NULL if it always does */
static const char *
write_misfit (Writer *self)
{
  const char *test = NULL;

  for (guint d = 0; d < self->recurrence->n_dimensions; d++) {
    const char *part = PRINT ("%s > %s", write_need (self, d), get_variable (d));

    if (self->recurrence->dimensions[d].relation != PD_LIMIT_AT_LEAST)
      test = test != NULL ? PRINT (C_ ("code", "%s or %s"), test, part) : part;
  }

  return test != NULL && self->kind == GROUP ? C_ ("code", "nothing in group i fits") : test;
}

/* Returns: (nullable): the test for a cell of row 0 that can be reached, or NULL if all can */
static const char *
write_start (const PdRecurrence *recurrence)
{
  gboolean w = recurrence->dimensions[0].relation != PD_LIMIT_AT_MOST;
  gboolean v = recurrence->dimensions[1].relation != PD_LIMIT_AT_MOST;

  return w && v ? "w = v = 0" : w ? "w = 0" : v ? "v = 0" : NULL;
}

/* "0 if w = 0, or else −∞" */
static const char *
write_base (Writer *self)
{
  PdCombine combine = self->recurrence->combine;
  const char *start = write_start (self->recurrence);
  const char *value = combine == PD_COMBINE_SUM ? "1" : "0";

  if (start == NULL)
    return value;
  return PRINT (C_ ("code", "%s if %s, or else %s"), value, start,
                pd_table_words_value (self->words, pd_combine_start (combine)));
}

/* What a row that does not fit leaves in a cell. */
static const char *
write_unchanged (Writer *self)
{
  return self->may_skip
             ? write_cell (self, "i − 1", "w", "v")
             : pd_table_words_value (self->words, pd_combine_start (self->recurrence->combine));
}

static gboolean
has_choice (const PdRecurrence *recurrence, PdCellIndex cell)
{
  PdCandidateIter iter = pd_recurrence_iterate (recurrence, cell);
  PdCellCandidate candidate;

  while (pd_candidate_iter_next (&iter, &candidate)) {
    if (candidate.copies > 0)
      return TRUE;
  }
  return FALSE;
}

static void
add_line (PdPseudocode *code, const char *line, gboolean is_current)
{
  if (is_current)
    code->current = (int) code->n_lines;
  code->lines[code->n_lines++] = line;
}

/* A table that starts with zeros needs no line for that. */
static gboolean
has_base_line (const PdRecurrence *recurrence)
{
  return recurrence->combine == PD_COMBINE_SUM || write_start (recurrence) != NULL;
}

guint
pd_method_text_count_lines (const PdRecurrence *recurrence)
{
  return 3 + has_base_line (recurrence);
}

static PdPseudocode
write_loop (Writer *self, const char *loop, PdCellIndex cell)
{
  PdPseudocode code = { 0 };
  const char *here = write_cell (self, "i", "w", "v");
  const char *misfit = write_misfit (self);
  const char *choice = PRINT ("%s = %s", here, write_choice (self));
  const char *unchanged = self->one_row && self->may_skip
                              ? PRINT (C_ ("code", "keep %s"), here)
                              : PRINT ("%s = %s", here, write_unchanged (self));

  if (has_base_line (self->recurrence))
    add_line (&code, PRINT ("%s = %s", write_cell (self, "0", "w", "v"), write_base (self)), FALSE);
  add_line (&code, loop, FALSE);
  code.first_indented = code.n_lines;

  if (misfit != NULL)
    add_line (&code, PRINT (C_ ("code", "if %s:  %s"), misfit, unchanged), cell.row > 0);
  add_line (&code, misfit != NULL ? PRINT (C_ ("code", "else:  %s"), choice) : choice,
            cell.row > 0 && (misfit == NULL || has_choice (self->recurrence, cell)));
  return code;
}

PdPseudocode
pd_method_text_write_table (PdTableWords *words, PdCellIndex cell)
{
  Writer writer = make_writer (words, cell.row);

  return write_loop (&writer,
                     words->recurrence->n_dimensions == 1
                         ? _ ("for i from 1 to n, and w from 0 to W:")
                         : _ ("for i from 1 to n, v from 0 to V, and w from 0 to W:"),
                     cell);
}

PdPseudocode
pd_method_text_write_row (PdTableWords *words, PdCellIndex cell, gboolean is_forwards)
{
  const char *const loops[PD_MAX_DIMENSIONS][2] = {
    { _ ("for i from 1 to n, and w from W down to 0:"),
      _ ("for i from 1 to n, and w from 0 up to W:") },
    { _ ("for i from 1 to n, v from V down to 0, and w from W down to 0:"),
      _ ("for i from 1 to n, v from 0 up to V, and w from 0 up to W:") },
  };
  Writer writer = make_writer (words, cell.row);

  writer.one_row = TRUE;
  return write_loop (&writer, loops[words->recurrence->n_dimensions - 1][is_forwards], cell);
}

PdPseudocode
pd_method_text_write_recursion (PdTableWords *words, PdCellIndex cell, gboolean has_memo)
{
  Writer writer = make_writer (words, cell.row);
  Writer *self = &writer;
  PdPseudocode code = { .first_indented = 1 };
  const char *here = write_cell (self, "i", "w", "v");
  const char *misfit = write_misfit (self);

  /* The classic recursion stops at the first mine. */
  gboolean stops_at_1 = pd_mines_result_is_plain (words->result);
  gboolean recurses = cell.row > (stops_at_1 ? 1 : 0);

  add_line (&code, PRINT (has_memo ? _ ("%s, unless the memo has it:") : "%s:", here), FALSE);
  add_line (&code,
            stops_at_1 ? _ ("if i = 1:  gold[1] if it fits, or else 0")
                       : PRINT (C_ ("code", "if %s:  %s"), "i = 0", write_base (self)),
            cell.row > 0);
  if (misfit != NULL)
    add_line (&code, PRINT (C_ ("code", "else if %s:  %s"), misfit, write_unchanged (self)),
              recurses);
  add_line (&code, PRINT (C_ ("code", "else:  %s"), write_choice (self)),
            recurses && (misfit == NULL || has_choice (self->recurrence, cell)));
  return code;
}

/* What the walk back does at a cell that did not skip its row. */
static const char *
write_walk_step (Writer *self)
{
  const char *move = PRINT ("w = %s", write_rest (self, 0));

  if (self->recurrence->n_dimensions > 1)
    move = PRINT ("%s, v = %s", move, write_rest (self, 1));

  /* Translators: in these four, %s is such as "w = w − need[i]". */
  return PRINT (self->kind == ONCE        ? _ ("put i in the plan, and %s")
                : self->kind == BOUNDED   ? _ ("put the winning j copies in the plan, and %s")
                : self->kind == UNBOUNDED ? _ ("put one i in the plan, %s, and look again")
                                          : _ ("put the winning m in the plan, and %s"),
                move);
}

PdPseudocode
pd_method_text_write_walk (PdTableWords *words, const PdWalkStep *step)
{
  Writer writer = make_writer (words, step->cell.row);
  Writer *self = &writer;
  PdPseudocode code = { .first_indented = 1 };

  add_line (&code,
            PRINT (_ ("%s, and for i from n down to 1:"),
                   self->recurrence->n_dimensions > 1 ? "w = W, v = V" : "w = W"),
            FALSE);
  add_line (&code,
            PRINT (_ ("if %s came from %s:  leave i out"), write_cell (self, "i", "w", "v"),
                   write_cell (self, "i − 1", "w", "v")),
            TRUE);
  add_line (&code, PRINT (C_ ("code", "else:  %s"), write_walk_step (self)),
            step->candidate.copies > 0);
  return code;
}
