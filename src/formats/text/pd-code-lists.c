/* Lays out a program's lists as a grid, under a row for the crew and one for their names. */

#include "pd-code-lists.h"

#include "layout/pd-labels.h"
#include "pd-code-scanner.h"
#include "pd-decimal.h"
#include "pd-error.h"

#include <glib/gi18n.h>

static guint
count_items (const PdCode *self)
{
  return ((const PdCodeColumn *) self->columns->pdata[0])->length;
}

static gboolean
check_lengths (const PdCode *self, GError **error)
{
  const PdCodeColumn *first = self->columns->pdata[0];
  g_autofree char *first_name = pd_error_excerpt (first->name);
  g_autofree char *unclosed = self->unclosed != NULL ? pd_error_excerpt (self->unclosed) : NULL;

  if (self->disordered_line > 0)
    return pd_import_fail (error, _ ("Line %u: the names are in another order than before"),
                           self->disordered_line);
  if (unclosed != NULL)
    return pd_import_fail (error, _ ("Line %u: the list “%s” has no closing bracket"),
                           self->unclosed_line, unclosed);

  for (guint i = 1; i < self->columns->len; i++) {
    const PdCodeColumn *column = self->columns->pdata[i];
    g_autofree char *name = pd_error_excerpt (column->name);

    if (column->length != first->length)
      return pd_import_fail (error, _ ("Line %u: the length of “%s” is %u, but that of “%s” is %u"),
                             column->line, name, column->length, first_name, first->length);
  }

  return TRUE;
}

/* TRUE for the number of items, and for a variable such as `w = 0` beside others. */
static gboolean
is_counter (const PdCode *self, const PdCodeScalar *scalar)
{
  guint n = count_items (self);

  if (g_str_equal (scalar->number, "0") && self->scalars->len > 1 && strlen (scalar->name) == 1)
    return TRUE;
  return g_ascii_strcasecmp (scalar->name, "n") == 0 ||
         (g_ascii_strcasecmp (scalar->name, "size") == 0 &&
          g_ascii_string_to_unsigned (scalar->number, 10, n, n, NULL, NULL));
}

/* Adds a row with the name and the number of the crew, if there is one. */
static gboolean
add_crew (const PdCode *self, PdImportContext *context, PdGrid *grid, GError **error)
{
  const PdCodeScalar *named = NULL;
  const PdCodeScalar *other = NULL;
  guint n_named = 0;
  guint n_others = 0;
  gboolean has_zero = FALSE;

  for (guint i = 0; i < self->scalars->len; i++) {
    const PdCodeScalar *scalar = &g_array_index (self->scalars, PdCodeScalar, i);
    PdMeaning meaning = pd_label_read (scalar->name).meaning;

    has_zero |= g_str_equal (scalar->number, "0");
    if (is_counter (self, scalar))
      continue;

    if (meaning == PD_MEANS_CREW || meaning == PD_MEANS_NEED) {
      named = scalar;
      n_named++;
    } else if (meaning == PD_MEANS_NOTHING) {
      other = scalar;
      n_others++;
    }
  }

  const PdCodeScalar *crew = named != NULL ? named : other;
  g_autoptr (GError) cause = NULL;
  PdDecimal decimal;

  if (crew == NULL)
    return TRUE;
  if (!pd_decimal_parse_workers (crew->number, &decimal, &cause))
    return pd_import_fail (error, _ ("Line %u: %s"), crew->line, cause->message);

  g_autofree char *name = pd_error_excerpt (crew->name);

  if (n_named != 1 && n_named + n_others != 1) {
    pd_import_context_add_doubt (context,
                                 _ ("Several numbers could be the crew, so none was taken."));
    return TRUE;
  }

  if (named == NULL || has_zero)
    pd_import_context_add_doubt (context, _ ("“%s” was taken as the crew."), name);
  pd_grid_add (grid, 0, crew->name, strlen (crew->name), FALSE);
  pd_grid_add (grid, 1, crew->number, strlen (crew->number), TRUE);
  pd_grid_end_row (grid, 0, 0);
  return TRUE;
}

static PdCell
get_cell (const PdCodeColumn *column, guint index)
{
  const char *item = index < column->items->len ? column->items->pdata[index] : NULL;

  return item != NULL ? (PdCell){ item + 1, 0, *item == ' ' } : (PdCell){ "" };
}

/* Also drops what has neither numbers nor quoted text, such as the call in `n = len(values)`. */
static guint
count_numeric_columns (const PdCode *self)
{
  guint n = 0;

  for (guint i = 0; i < self->columns->len; i++) {
    const PdCodeColumn *column = self->columns->pdata[i];
    guint index = 0;

    while (index < column->items->len && !pd_cell_is_number (get_cell (column, index)))
      index++;
    n += index < column->items->len;
    if (index == column->items->len && column->position == 0 && column->list > 0 &&
        column->length != count_items (self) && get_cell (column, 0).is_machine_written)
      g_ptr_array_remove_index (self->columns, i--);
  }

  return n;
}

static void
add_rows (const PdCode *self, PdGrid *grid)
{
  grid->column_lines = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < self->columns->len; i++) {
    const PdCodeColumn *column = self->columns->pdata[i];

    g_array_append_val (grid->column_lines, column->line);
    grid->has_header |= *column->name != '\0';
    pd_grid_add (grid, i, column->name, strlen (column->name), FALSE);
  }

  pd_grid_end_row (grid, 0, 0);
  for (guint index = 0; index < count_items (self); index++) {
    for (guint i = 0; i < self->columns->len; i++) {
      PdCell cell = get_cell (self->columns->pdata[i], index);

      pd_grid_add (grid, i, cell.text, strlen (cell.text), cell.is_machine_written);
    }

    pd_grid_end_row (grid, index + 1, 0);
  }
}

static void
add_keys_as_names (PdCode *self)
{
  PdCodeColumn names = { g_strdup ("name"), .line = 1, .items = g_ptr_array_ref (self->keys) };

  g_ptr_array_add (self->columns, g_memdup2 (&names, sizeof names));
}

gboolean
pd_code_lists_read (PdImportContext *context, const char *text, PdGrid **grid, GError **error)
{
  if (strpbrk (text, "=:<[(") == NULL)
    return TRUE;

  g_autoptr (PdCode) code = pd_code_scan (context, text);
  g_autoptr (PdGrid) lists = pd_grid_new (PD_GRID_LISTS);

  if (code->is_full)
    return pd_import_fail_too_many_mines (error);
  if (code->is_table || count_numeric_columns (code) < 2)
    return TRUE;
  if (!check_lengths (code, error) || !add_crew (code, context, lists, error))
    return FALSE;

  if (code->keys->len > 0)
    add_keys_as_names (code);
  add_rows (code, lists);
  *grid = g_steal_pointer (&lists);
  return TRUE;
}
