#include "pd-table-private.h"

#include "paydirt.h"

#include <glib/gi18n.h>

gboolean
pd_row_iter_is_done (const PdRowIter *self)
{
  return self->next == self->end;
}

const char *
pd_row_iter_next (PdRowIter *self)
{
  const char *cell = self->next;

  if (pd_row_iter_is_done (self))
    return "";

  self->next += strlen (cell) + 1;
  return cell;
}

PdTable *
pd_table_ref (PdTable *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
table_clear (gpointer data)
{
  PdTable *self = data;

  g_ptr_array_unref (self->extra_titles);
  for (guint i = 0; i < self->n_parts; i++)
    g_atomic_rc_box_release (self->parts[i].chunk);
}

void
pd_table_unref (PdTable *self)
{
  g_atomic_rc_box_release_full (self, table_clear);
}

const PdTableSchema *
pd_table_get_schema (const PdTable *self)
{
  return self->schema;
}

guint
pd_table_get_n_rows (const PdTable *self)
{
  return self->n_rows;
}

guint
pd_table_get_n_columns (const PdTable *self)
{
  return self->schema->n_columns + self->extra_titles->len;
}

const char *
pd_table_get_title (const PdTable *self, guint column)
{
  return column < self->schema->n_columns
             ? _ (self->schema->columns[column].title)
             : self->extra_titles->pdata[column - self->schema->n_columns];
}

PdRowIter
pd_table_iter_row (const PdTable *self, guint row, guint column)
{
  g_assert (row < self->n_rows);

  const Part *part = find_part (self, row);
  PdRowIter iter = chunk_iter_row (part->chunk, row - part->first_row);

  for (; column > 0; column--)
    pd_row_iter_next (&iter);
  return iter;
}

const char *
pd_table_get (const PdTable *self, guint row, guint column)
{
  PdRowIter iter = pd_table_iter_row (self, row, column);

  return pd_row_iter_next (&iter);
}

gboolean
pd_table_check_size (const PdTable *self, GError **error)
{
  if (self->n_rows >= self->schema->min_rows && self->n_rows <= self->schema->max_rows)
    return TRUE;

  g_set_error_literal (error, PD_ERROR, PD_ERROR_TOO_LARGE, _ (self->schema->size_limit));
  return FALSE;
}

/* Comparing */

static PdAffects
get_affects (const PdTable *self, guint column)
{
  return column < self->schema->n_columns ? self->schema->columns[column].affects
                                          : PD_AFFECTS_WORDS;
}

static gboolean
columns_differ (const PdTable *a, const PdTable *b)
{
  gboolean differ = a->extra_titles->len != b->extra_titles->len;

  for (guint i = 0; !differ && i < a->extra_titles->len; i++)
    differ = !g_str_equal (a->extra_titles->pdata[i], b->extra_titles->pdata[i]);
  return differ;
}

/* The columns to compare: those that have one of the effects in `affects`, and `column`. */
typedef struct {
  PdAffects affects;
  guint column;
} Compared;

static gboolean
cells_differ (const PdTable *table, PdRowIter a, PdRowIter b, Compared compared)
{
  for (guint column = 0; !pd_row_iter_is_done (&a) || !pd_row_iter_is_done (&b); column++) {
    if (!g_str_equal (pd_row_iter_next (&a), pd_row_iter_next (&b)) &&
        (column == compared.column || (get_affects (table, column) & compared.affects)))
      return TRUE;
  }

  return FALSE;
}

static gboolean
rows_differ (const PdTable *a, const PdTable *b, Compared compared)
{
  if (a->n_rows != b->n_rows)
    return TRUE;

  for (const Part *part = a->parts; part < a->parts + a->n_parts; part++) {
    const Part *other = find_part (b, part->first_row);

    if (other->chunk == part->chunk && other->first_row == part->first_row)
      continue;

    for (guint i = 0; i < part->chunk->n_rows; i++) {
      if (cells_differ (a, chunk_iter_row (part->chunk, i),
                        pd_table_iter_row (b, part->first_row + i, 0), compared))
        return TRUE;
    }
  }

  return FALSE;
}

gboolean
pd_table_differs (const PdTable *a, const PdTable *b, PdAffects affects)
{
  PdAffects of_any_column = 0;

  for (guint column = 0; column <= a->schema->n_columns; column++)
    of_any_column |= get_affects (a, column);
  if (a == b || !(of_any_column & affects))
    return FALSE;

  return ((affects & PD_AFFECTS_WORDS) && columns_differ (a, b)) ||
         rows_differ (a, b, (Compared){ affects, G_MAXUINT });
}

gboolean
pd_table_column_differs (const PdTable *a, const PdTable *b, guint column)
{
  return rows_differ (a, b, (Compared){ .column = column });
}

gsize
pd_table_count_own_bytes (const PdTable *self, const PdTable *other)
{
  if (self == other)
    return 0;

  g_autoptr (GHashTable) shared = g_hash_table_new (NULL, NULL);
  gsize bytes = sizeof (PdTable) + self->n_parts * sizeof (Part);

  for (guint i = 0; self->extra_titles != other->extra_titles && i < self->extra_titles->len; i++)
    bytes += strlen (self->extra_titles->pdata[i]) + 1;

  for (guint i = 0; i < other->n_parts; i++)
    g_hash_table_add (shared, other->parts[i].chunk);

  for (guint i = 0; i < self->n_parts; i++) {
    if (!g_hash_table_contains (shared, self->parts[i].chunk))
      bytes += g_atomic_rc_box_get_size (self->parts[i].chunk);
  }

  return bytes;
}
