/* Makes tables: row by row, or as an edit of another. */

#include "pd-table-private.h"

#define ROWS_PER_CHUNK 1024

struct _PdTableBuilder {
  const PdTableSchema *schema;
  GPtrArray *extra_titles;
  GArray *parts;
  guint n_rows; /* In the parts. */

  /* The rows that are not in a chunk yet. */
  GString *text;
  gsize offsets[ROWS_PER_CHUNK + 1];
  guint n_pending;
  guint column; /* The next one of the row being built. */
};

/* Building */

static void
part_clear (gpointer data)
{
  g_atomic_rc_box_release (((Part *) data)->chunk);
}

PdTableBuilder *
pd_table_builder_new (const PdTableSchema *schema)
{
  PdTableBuilder *self = g_new0 (PdTableBuilder, 1);

  self->schema = schema;
  self->extra_titles = g_ptr_array_new_with_free_func (g_free);
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (self->parts, part_clear);
  self->text = g_string_new (NULL);
  return self;
}

static PdTableBuilder *
builder_new_like (const PdTable *table)
{
  PdTableBuilder *self = pd_table_builder_new (table->schema);

  g_ptr_array_unref (self->extra_titles);
  self->extra_titles = g_ptr_array_ref (table->extra_titles);
  return self;
}

void
pd_table_builder_free (PdTableBuilder *self)
{
  g_ptr_array_unref (self->extra_titles);
  g_array_unref (self->parts);
  g_string_free (self->text, TRUE);
  g_free (self);
}

void
pd_table_builder_add_extra_column (PdTableBuilder *self, const char *title)
{
  g_ptr_array_add (self->extra_titles, g_strdup (title));
}

static void
take_chunk (PdTableBuilder *self, Chunk *chunk)
{
  Part part = { chunk, self->n_rows };

  g_array_append_val (self->parts, part);
  self->n_rows += chunk->n_rows;
}

static void
flush (PdTableBuilder *self)
{
  if (self->n_pending == 0)
    return;

  gsize offset_bytes = (self->n_pending + 1) * sizeof (gsize);
  Chunk *chunk = g_atomic_rc_box_alloc (sizeof (Chunk) + offset_bytes + self->text->len);

  chunk->n_rows = self->n_pending;
  memcpy (chunk->offsets, self->offsets, offset_bytes);
  memcpy (chunk->offsets + chunk->n_rows + 1, self->text->str, self->text->len);
  take_chunk (self, chunk);

  self->n_pending = 0;
  g_string_truncate (self->text, 0);
}

static void
append_cell (PdTableBuilder *self, const char *text)
{
  g_string_append_len (self->text, text, (gssize) strlen (text) + 1);
  self->column++;
}

static void
skip_to (PdTableBuilder *self, guint column)
{
  while (self->column < column)
    append_cell (self, self->column < self->schema->n_columns
                           ? pd_field_get_initial (&self->schema->columns[self->column])
                           : "");
}

void
pd_table_builder_set (PdTableBuilder *self, guint column, const char *text)
{
  g_assert (column >= self->column && column < self->schema->n_columns + self->extra_titles->len);

  skip_to (self, column);
  append_cell (self, text);
}

void
pd_table_builder_end_row (PdTableBuilder *self)
{
  skip_to (self, self->schema->n_columns);

  gsize start = self->offsets[self->n_pending];
  gsize end = self->text->len;

  while (end > start && self->text->str[end - 1] == '\0')
    end--;
  g_string_truncate (self->text, end > start ? end + 1 : start);

  self->column = 0;
  self->offsets[++self->n_pending] = self->text->len;
  if (self->n_pending == ROWS_PER_CHUNK)
    flush (self);
}

static void
copy_row (PdTableBuilder *self, PdRowIter row)
{
  g_string_append_len (self->text, row.next, row.end - row.next);
  self->column = self->schema->n_columns;
  pd_table_builder_end_row (self);
}

static void
copy_row_with (PdTableBuilder *self, PdRowIter row, guint column, const char *text)
{
  while (self->column < MAX (column + 1, self->schema->n_columns) || !pd_row_iter_is_done (&row)) {
    const char *cell = pd_row_iter_next (&row);

    append_cell (self, self->column == column ? text : cell);
  }
  pd_table_builder_end_row (self);
}

PdTable *
pd_table_builder_end (PdTableBuilder *self)
{
  flush (self);

  PdTable *table = g_atomic_rc_box_alloc (sizeof (PdTable) + self->parts->len * sizeof (Part));

  *table = (PdTable){ self->schema, g_ptr_array_ref (self->extra_titles), self->n_rows,
                      self->parts->len };
  for (guint i = 0; i < table->n_parts; i++) {
    table->parts[i] = g_array_index (self->parts, Part, i);
    g_atomic_rc_box_acquire (table->parts[i].chunk);
  }

  return table;
}

/* Editing */

/* Adds the rows of @table from @first up to @end. Chunks that lie wholly among them are shared. */
static void
copy_rows (PdTableBuilder *self, const PdTable *table, guint first, guint end)
{
  for (guint row = first; row < end;) {
    const Part *part = find_part (table, row);

    if (row == part->first_row && row + part->chunk->n_rows <= end) {
      flush (self);
      take_chunk (self, g_atomic_rc_box_acquire (part->chunk));
      row += part->chunk->n_rows;
    } else {
      copy_row (self, chunk_iter_row (part->chunk, row++ - part->first_row));
    }
  }
}

/* An edit keeps the rows before one row, adds its own, and keeps the rows from another row on. */
static PdTableBuilder *
start_edit (const PdTable *self, guint row)
{
  g_assert (row <= self->n_rows);

  PdTableBuilder *builder = builder_new_like (self);

  copy_rows (builder, self, 0, row);
  return builder;
}

static PdTable *
end_edit (const PdTable *self, PdTableBuilder *builder, guint row)
{
  g_assert (row <= self->n_rows);

  copy_rows (builder, self, row, self->n_rows);
  return pd_table_builder_end (builder);
}

PdTable *
pd_table_set (const PdTable *self, guint row, guint column, const char *text)
{
  g_autoptr (PdTableBuilder) builder = start_edit (self, row);

  copy_row_with (builder, pd_table_iter_row (self, row, 0), column, text);
  return end_edit (self, builder, row + 1);
}

PdTable *
pd_table_set_column (const PdTable *self, guint column, const char *text)
{
  g_autoptr (PdTableBuilder) builder = builder_new_like (self);

  for (guint row = 0; row < self->n_rows; row++)
    copy_row_with (builder, pd_table_iter_row (self, row, 0), column, text);
  return pd_table_builder_end (builder);
}

PdTable *
pd_table_append (const PdTable *self)
{
  g_autoptr (PdTableBuilder) builder = start_edit (self, MAX (self->n_rows, 1) - 1);

  /* Copying the last row makes the new one join its chunk, rather than start another. */
  if (self->n_rows > 0)
    copy_row (builder, pd_table_iter_row (self, self->n_rows - 1, 0));
  pd_table_builder_end_row (builder);
  return pd_table_builder_end (builder);
}

PdTable *
pd_table_duplicate (const PdTable *self, guint row)
{
  g_autoptr (PdTableBuilder) builder = start_edit (self, row);

  copy_row (builder, pd_table_iter_row (self, row, 0));
  return end_edit (self, builder, row);
}

PdTable *
pd_table_remove (const PdTable *self, guint row)
{
  g_autoptr (PdTableBuilder) builder = start_edit (self, row);

  return end_edit (self, builder, row + 1);
}

PdTable *
pd_table_swap_with_next (const PdTable *self, guint row)
{
  g_autoptr (PdTableBuilder) builder = start_edit (self, row);

  copy_row (builder, pd_table_iter_row (self, row + 1, 0));
  copy_row (builder, pd_table_iter_row (self, row, 0));
  return end_edit (self, builder, row + 2);
}

PdTable *
pd_table_reorder (const PdTable *self, const guint *rows)
{
  g_autoptr (PdTableBuilder) builder = builder_new_like (self);

  for (guint i = 0; i < self->n_rows; i++)
    copy_row (builder, pd_table_iter_row (self, rows[i], 0));
  return pd_table_builder_end (builder);
}

/* Returns: a builder with the extra columns of @table. The one at @column, which may be a new one,
 * is called @title, or is left out if that is NULL. */
static PdTableBuilder *
builder_new_with_title (const PdTable *table, guint column, const char *title)
{
  PdTableBuilder *self = pd_table_builder_new (table->schema);

  g_assert (column >= table->schema->n_columns);

  for (guint i = table->schema->n_columns; i < MAX (pd_table_get_n_columns (table), column + 1);
       i++) {
    if (i != column || title != NULL)
      pd_table_builder_add_extra_column (self, i == column ? title : pd_table_get_title (table, i));
  }

  return self;
}

PdTable *
pd_table_add_column (const PdTable *self, const char *title)
{
  return pd_table_rename_column (self, pd_table_get_n_columns (self), title);
}

PdTable *
pd_table_rename_column (const PdTable *self, guint column, const char *title)
{
  g_autoptr (PdTableBuilder) builder = builder_new_with_title (self, column, title);

  return end_edit (self, builder, 0);
}

PdTable *
pd_table_remove_column (const PdTable *self, guint column)
{
  g_autoptr (PdTableBuilder) builder = builder_new_with_title (self, column, NULL);

  for (guint row = 0; row < self->n_rows; row++) {
    PdRowIter cells = pd_table_iter_row (self, row, 0);

    for (guint i = 0; i < self->schema->n_columns || !pd_row_iter_is_done (&cells); i++) {
      const char *cell = pd_row_iter_next (&cells);

      if (i != column)
        append_cell (builder, cell);
    }
    pd_table_builder_end_row (builder);
  }

  return pd_table_builder_end (builder);
}
