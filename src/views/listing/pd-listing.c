#include "pd-listing.h"

#include "pd-numbers.h"
#include "pd-strings.h"

#include <glib/gi18n.h>

#define MAX_CHARACTERS 600

/* Text wraps to about three lines, but not in a column narrower or wider than these. */
#define MIN_WRAP_WIDTH 130
#define MAX_WRAP_WIDTH 230
#define TITLE_WRAP_WIDTH 76

#define BAR_WIDTH 44

/* A number must not shrink, even in bold. */
#define NUMBER_WIDENING 1.1

static void
clear_cell (gpointer data)
{
  PdListingCell *cell = data;

  g_free (cell->text);
  g_free (cell->value);
}

static void
clear_row (gpointer data)
{
  PdListingRow *row = data;

  g_array_unref (row->cells);
  g_clear_pointer (&row->columns, g_array_unref);
}

PdListing *
pd_listing_new (void)
{
  PdListing *self = g_new0 (PdListing, 1);

  self->rows = g_array_new (FALSE, FALSE, sizeof (PdListingRow));
  g_array_set_clear_func (self->rows, clear_row);
  return self;
}

void
pd_listing_free (PdListing *self)
{
  g_array_unref (self->rows);
  pd_summary_clear (&self->summary);
  g_free (self);
}

static PdListingRow *
get_last_row (const PdListing *self)
{
  return pd_listing_get_row (self, self->rows->len - 1);
}

/* The estimate is exact for wide characters, and generous for others. Text that turns out a little
 * too wide shrinks to fit. */
double
pd_listing_get_text_fit (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    if (g_unichar_iswide (g_utf8_get_char (text)))
      return 1;
  }

  return 0.93;
}

static PdListingCell *
add_cell (PdListing *self, const char *text)
{
  GArray *cells = get_last_row (self)->cells;
  PdListingCell cell = { .paint = PD_PAINT (FOREGROUND), .bar = -1 };

  cell.text = pd_string_shorten (text, MAX_CHARACTERS);
  if (!g_str_equal (cell.text, text))
    cell.value = g_strdup (text);

  g_strdelimit (cell.text, "\t\r\n", ' ');
  cell.width = pd_text_estimate_width (cell.text, PD_LISTING_TEXT_SIZE) *
               pd_listing_get_text_fit (cell.text);
  g_array_append_val (cells, cell);
  return &g_array_index (cells, PdListingCell, cells->len - 1);
}

/* Widens the column of the last cell. */
static void
make_room (PdListing *self, double least, double wanted)
{
  const PdListingRow *row = get_last_row (self);

  if (row->kind < PD_ROW_HEADER || row->kind == PD_ROW_GROUP)
    return;

  PdListingColumn *column = &g_array_index (self->columns, PdListingColumn, row->cells->len - 1);

  column->least = MAX (column->least, MIN (least, wanted));
  column->wanted = MAX (column->wanted, wanted);
  column->has_bars |= g_array_index (row->cells, PdListingCell, row->cells->len - 1).bar >= 0;
}

static PdListingRow *
start_row (PdListing *self, PdRowKind kind)
{
  PdListingRow row = { kind, g_array_new (FALSE, FALSE, sizeof (PdListingCell)), NULL, PD_NO_ITEM };

  g_array_set_clear_func (row.cells, clear_cell);
  g_array_append_val (self->rows, row);
  return get_last_row (self);
}

PdListingRow *
pd_listing_add_row (PdListing *self, PdRowKind kind, const char *text)
{
  start_row (self, kind);
  pd_listing_add_text (self, text);
  return get_last_row (self);
}

void
pd_listing_add_table (PdListing *self, const char *first_title)
{
  self->columns = g_array_new (FALSE, FALSE, sizeof (PdListingColumn));
  start_row (self, PD_ROW_HEADER)->columns = self->columns;
  pd_listing_add_column (self, first_title, PD_ALIGN_LEFT);
}

PdListingCell *
pd_listing_add_column (PdListing *self, const char *title, PdAlign align)
{
  PdListingCell *cell = add_cell (self, title);

  g_array_append_vals (self->columns, &(PdListingColumn){ align }, 1);
  make_room (self, CLAMP (0.6 * cell->width, TITLE_WRAP_WIDTH, MIN_WRAP_WIDTH), cell->width);
  cell->paint = PD_PAINT (DIM);
  return cell;
}

PdListingCell *
pd_listing_add_text (PdListing *self, const char *text)
{
  PdListingCell *cell = add_cell (self, text);

  make_room (self, CLAMP (cell->width / 3, MIN_WRAP_WIDTH, MAX_WRAP_WIDTH), cell->width);
  return cell;
}

PdListingCell *
pd_listing_add_short_text (PdListing *self, const char *shown, const char *whole)
{
  PdListingCell *cell = pd_listing_add_text (self, shown);

  g_free (cell->value);
  cell->value = g_strdup (whole);
  cell->is_short = TRUE;
  return cell;
}

PdListingCell *
pd_listing_add_number (PdListing *self, const char *shown, const char *exact)
{
  PdListingCell *cell = add_cell (self, shown);

  g_free (cell->value);
  cell->value = g_strdup (exact);
  cell->is_number = TRUE;
  make_room (self, MAX_WRAP_WIDTH, NUMBER_WIDENING * cell->width);
  return cell;
}

PdListingCell *
pd_listing_add_bar (PdListing *self, double share, PdPaint paint, gboolean has_label)
{
  /* Only a full bar says 100 %. */
  gboolean is_nearly_full = share > 0.99 && share < 1;
  g_autofree char *label =
      has_label ? pd_format_percent (is_nearly_full ? MIN (share, 0.999) : share, is_nearly_full)
                : g_strdup ("");
  PdListingCell *cell = add_cell (self, label);
  double label_width = has_label ? PD_LISTING_BAR_LABEL_WIDTH : 0;

  cell->bar = CLAMP (share, 0, 1);
  cell->paint = paint;
  make_room (self, BAR_WIDTH + label_width, BAR_WIDTH + label_width);
  return cell;
}

static void
tabulate_row (const PdListingRow *row, guint n_columns, PdDataTable *table)
{
  for (guint i = 0; i < n_columns; i++) {
    const PdListingCell *cell =
        i < row->cells->len ? &g_array_index (row->cells, PdListingCell, i) : NULL;

    if (cell == NULL)
      pd_data_table_add_text (table, "");
    else if (cell->is_number)
      pd_data_table_take_number (table, g_strdup (cell->value));
    else if (cell->bar >= 0 && *cell->text == '\0')
      pd_data_table_add_double (table, cell->bar);
    else
      pd_data_table_add_text (table, cell->value != NULL ? cell->value : cell->text);
  }

  if (table->n_columns == 0)
    pd_data_table_end_header (table);
}

void
pd_listing_tabulate (const PdListing *self, PdDataTable *table)
{
  guint n_tables = 0, n_columns = 1;
  gboolean has_groups = FALSE;
  const char *group = "";

  for (guint i = 0; i < self->rows->len; i++) {
    const PdListingRow *row = pd_listing_get_row (self, i);

    n_tables += row->kind == PD_ROW_HEADER;
    has_groups |= row->kind == PD_ROW_GROUP;
    n_columns = MAX (n_columns, row->cells->len);
  }

  for (guint i = 0; i < self->rows->len; i++) {
    const PdListingRow *row = pd_listing_get_row (self, i);

    if (n_tables != 1) {
      tabulate_row (row, n_columns, table);
    } else if (row->kind == PD_ROW_GROUP) {
      group = g_array_index (row->cells, PdListingCell, 0).text;
    } else if (row->kind >= PD_ROW_HEADER) {
      if (has_groups)
        pd_data_table_add_text (table, row->kind == PD_ROW_HEADER ? _ ("Section") : group);
      tabulate_row (row, n_columns, table);
    }
  }
}
