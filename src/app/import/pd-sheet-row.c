#include "pd-sheet-row.h"

#include "mapping/pd-mapping.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

#define FIRST_ROWS_MEASURED 80
#define LAST_ROWS_MEASURED 10
#define MAX_CELL_BYTES 400
#define MAX_CELL_WIDTH 260
#define MAX_SECTION_WIDTH 160
#define CELL_PADDING 24

struct _PdSheetRow {
  GtkBox parent_instance;

  GtkCheckButton *tick;
  GtkLabel *number;
  GtkLabel *kind;
  GtkLabel *cells[PD_COLUMNS_PER_PAGE]; /* Each is made when it is first needed. */
  guint row;
};

G_DEFINE_FINAL_TYPE (PdSheetRow, pd_sheet_row, GTK_TYPE_BOX)

static guint ticked_signal;

static PdCell
get_cell (const PdSheetPage *page, guint row, guint i)
{
  return pd_mapping_get_cell (page->mapping, row, page->first + i);
}

static char *
dup_text (PdCell cell)
{
  gsize length = strnlen (cell.text, MAX_CELL_BYTES);
  g_autofree char *start = g_utf8_make_valid (cell.text, (gssize) length);

  return g_strconcat (g_strdelimit (start, "\t\n", ' '), cell.text[length] != '\0' ? "…" : "",
                      NULL);
}

/* Returns: (transfer full): the section of a mine, or what else the row is */
static char *
dup_kind (const PdMapping *mapping, guint row)
{
  return mapping->rows[row] == PD_ROW_MINE && mapping->has_sections
             ? dup_text (pd_mapping_get_cell (mapping, row, mapping->n_columns - 1))
             : g_strdup (pd_row_kind_get_title (mapping->rows[row]));
}

static gboolean
needs_number (const PdSheetPage *page, guint row, guint i)
{
  PdRowKind kind = page->mapping->rows[row];

  return pd_mapping_reads_numbers (page->mapping, page->first + i) &&
         (pd_row_kind_is_mine (kind) || kind == PD_ROW_MISTAKE);
}

/* Returns: how many columns cell @i covers. Unless the row looks like a mine, text covers the
 * copies of it that a merged cell leaves, and a title or a remark runs on into empty cells. */
static guint
get_span (const PdSheetPage *page, guint row, guint i)
{
  PdRowKind kind = page->mapping->rows[row];
  PdCell cell = get_cell (page, row, i);
  gboolean is_like_mine = (pd_row_kind_is_mine (kind) || kind >= PD_ROW_MISTAKE) &&
                          pd_grid_count_cells (page->mapping->grid, row) > 1;
  guint end = i + 1;

  if (is_like_mine || *cell.text == '\0' || pd_cell_is_number (cell))
    return 1;

  while (end < page->n_columns && !needs_number (page, row, end) &&
         (g_str_equal (get_cell (page, row, end).text, cell.text) ||
          (kind != PD_ROW_HEADER && *get_cell (page, row, end).text == '\0')))
    end++;
  return end - i;
}

/* @votes rises for each column where a mine has a number, and falls where it has text. */
static void
measure_row (PdSheetPage *self, GtkWidget *widget, guint row, int *votes)
{
  PdRowKind kind = self->mapping->rows[row];
  g_autofree char *section = dup_kind (self->mapping, row);

  self->kind_width =
      MAX (self->kind_width,
           MIN (pd_measure_text (widget, section) + CELL_PADDING / 2, MAX_SECTION_WIDTH));

  for (guint i = 0, span; i < self->n_columns; i += span) {
    PdCell cell = get_cell (self, row, i);

    span = get_span (self, row, i);
    if (span > 1 || *cell.text == '\0')
      continue;

    /* The sheet's digits are all equally wide, which pd_measure_text() does not know. */
    g_autofree char *text = g_strdelimit (dup_text (cell), "123456789", '0');
    int width = pd_measure_text (widget, text);

    /* The header is bold. */
    width += kind == PD_ROW_HEADER ? width / 8 : 0;
    self->widths[i] = CLAMP (width + CELL_PADDING, self->widths[i], MAX_CELL_WIDTH);
    if (pd_row_kind_is_mine (kind) || kind >= PD_ROW_MISTAKE)
      votes[i] += pd_cell_is_number (cell) ? 1 : -1;
  }
}

void
pd_sheet_page_measure (PdSheetPage *self, GtkWidget *widget)
{
  const PdGrid *grid = self->mapping->grid;
  g_autofree char *last = grid->n_rows > 0 ? pd_grid_dup_row_name (grid, grid->n_rows - 1) : NULL;
  int votes[PD_COLUMNS_PER_PAGE] = { 0 };

  self->kind_width = 0;
  memset (self->widths, 0, sizeof self->widths);
  for (guint row = 0; row < grid->n_rows; row++) {
    if (row < FIRST_ROWS_MEASURED || row + LAST_ROWS_MEASURED >= grid->n_rows)
      measure_row (self, widget, row, votes);
  }

  for (guint i = 0; i < self->n_columns; i++)
    self->is_numeric[i] = votes[i] > 0;

  self->number_width = pd_measure_text (widget, "0") * (int) (last != NULL ? strlen (last) + 1 : 1);
  for (PdRowKind kind = 0; kind <= PD_ROW_UNTICKED; kind++)
    self->kind_width =
        MAX (self->kind_width, pd_measure_text (widget, pd_row_kind_get_title (kind)));
}

/* Its size request alone sets its width. */
static GtkLabel *
add_label (PdSheetRow *self, const char *style)
{
  GtkLabel *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                    "max-width-chars", 1, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (label), style);
  pd_label_add_ellipsis_tooltip (label);

  /* GTK 4.8 would call it "GtkLabel" until it has had some text. */
  pd_set_accessible_name (label, "%s", "");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (label));
  return label;
}

static void
on_toggled (PdSheetRow *self)
{
  g_signal_emit (self, ticked_signal, 0, self->row, gtk_check_button_get_active (self->tick));
}

static void
show_cell (GtkLabel *label, const PdSheetPage *page, guint row, guint i, guint span)
{
  const PdMapping *mapping = page->mapping;
  PdColumnRole role = mapping->roles[page->first + i];
  PdRowKind kind = mapping->rows[row];
  g_autofree char *text = dup_text (get_cell (page, row, i));
  char number[PD_MAX_NUMBER_BYTES];
  int width = 0;

  for (guint covered = i; covered < i + span; covered++)
    width += page->widths[covered];

  pd_label_show (label, text);
  gtk_label_set_xalign (label, span > 1 ? (kind == PD_ROW_HEADER ? 0.5F : 0)
                                        : (float) page->is_numeric[i]);
  gtk_widget_set_size_request (GTK_WIDGET (label), width, -1);
  gtk_widget_set_hexpand (GTK_WIDGET (label),
                          span > 1 && kind != PD_ROW_HEADER && i + span == page->n_columns);
  pd_set_css_class (label, "unused",
                    role >= PD_COLUMN_EXTRA && !pd_mapping_holds_rule (mapping, page->first + i));
  pd_set_css_class (label, "filled",
                    *text != '\0' &&
                        *pd_grid_get (mapping->grid, row, page->first + i).text == '\0');
  pd_set_css_class (label, "mistake",
                    needs_number (page, row, i) && mapping->error == NULL &&
                        !pd_mapping_read_number (mapping, row, page->first + i, number, NULL));
}

static void
show_tick (PdSheetRow *self, const PdMapping *mapping, const char *number)
{
  PdRowKind kind = mapping->rows[self->row];
  const char *name =
      pd_grid_get (mapping->grid, self->row, pd_mapping_find_role (mapping, PD_COLUMN_NAME)).text;
  g_autofree char *about =
      dup_text ((PdCell){ kind == PD_ROW_MINE ? name : pd_row_kind_get_title (kind) });

  g_signal_handlers_block_by_func (self->tick, on_toggled, self);
  gtk_check_button_set_active (self->tick, pd_row_kind_is_mine (kind));
  g_signal_handlers_unblock_by_func (self->tick, on_toggled, self);

  /* The limit and the header of lists have no number by which to tick them. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->tick), *number != '\0');
  pd_set_accessible_name (self->tick, mapping->is_across ? _ ("Read column %s") : _ ("Read row %s"),
                          number);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->tick), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  about, -1);
}

void
pd_sheet_row_show (PdSheetRow *self, const PdSheetPage *page, guint row)
{
  PdRowKind kind = page->mapping->rows[row];
  g_autofree char *number = pd_grid_dup_row_name (page->mapping->grid, row);
  g_autofree char *about = dup_kind (page->mapping, row);

  self->row = row;
  show_tick (self, page->mapping, number);
  gtk_label_set_text (self->number, number);
  gtk_label_set_text (self->kind, about);
  gtk_widget_set_size_request (GTK_WIDGET (self->number), page->number_width, -1);
  gtk_widget_set_size_request (GTK_WIDGET (self->kind), page->kind_width, -1);
  pd_set_css_class (self, "left-out", !pd_row_kind_is_mine (kind));
  pd_set_css_class (self, "header-row", kind == PD_ROW_HEADER);
  pd_set_css_class (self->kind, "doubt",
                    kind == PD_ROW_POSSIBLE_TOTAL || kind == PD_ROW_LIKELY_TOTAL);

  for (guint i = 0, next = 0; i < PD_COLUMNS_PER_PAGE; i++) {
    if (self->cells[i] == NULL && i < page->n_columns)
      self->cells[i] = add_label (self, "cell");

    if (i == next && i < page->n_columns) {
      next += get_span (page, row, i);
      show_cell (self->cells[i], page, row, i, next - i);
    } else if (self->cells[i] != NULL) {
      pd_label_show (self->cells[i], NULL);
    }
  }
}

static gboolean
pd_sheet_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PD_SHEET_ROW (widget)->tick));
}

static void
pd_sheet_row_class_init (PdSheetRowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = pd_sheet_row_grab_focus;
  ticked_signal = g_signal_new ("ticked", PD_TYPE_SHEET_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void
pd_sheet_row_init (PdSheetRow *self)
{
  self->tick = GTK_CHECK_BUTTON (gtk_check_button_new ());
  g_signal_connect_swapped (self->tick, "toggled", G_CALLBACK (on_toggled), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->tick));
  self->number = add_label (self, "number");
  self->kind = add_label (self, "kind");
  gtk_label_set_xalign (self->number, 1);
}
