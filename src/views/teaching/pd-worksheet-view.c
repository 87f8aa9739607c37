/* One side of paper: a heading, the problem, a table and lines for the answer. The key is the same
 * sheet filled in, so that it can be laid beside the student's. It needs no colour. */

#include "layers/pd-annotations.h"
#include "mines/learn/pd-lesson.h"
#include "pd-ruled-table.h"
#include "pd-teaching-views.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_SIZE 14
#define LIST_ROW 24
#define MAX_LIST_COLUMN 64
#define MAX_CELL_WIDTH 60
#define MAX_CELL_HEIGHT 46
#define ANSWER_ROW 34
#define GAP 14

typedef struct {
  PdWorksheet sheet;
  gboolean is_key;
} Prepared;

/* What is being drawn, from the top down. */
typedef struct {
  const PdWorksheet *sheet;
  gboolean is_key;
  PdTableWords words;
  PdPanel *panel;
  PdRect area;
  double y;
  GArray *walk; /* Of PdWalkStep; NULL if the plans are counted. */
} Page;

static char *
dup_task (const PdWorksheet *sheet)
{
  switch (sheet->kind) {
  case PD_MINES_UNBOUNDED:
    return g_strdup_printf (
        _ ("You have %d workers. Each mine can be dug any number of times, and each dig needs its own workers. Which digs give the most gold?"),
        sheet->crew);
  case PD_MINES_BOUNDED:
    return g_strdup_printf (
        _ ("You have %d workers. Each mine can be dug as often as it has copies, and each dig needs its own workers. Which digs give the most gold?"),
        sheet->crew);
  case PD_MINES_GROUPS:
    return g_strdup_printf (
        _ ("You have %d workers. At most one mine can be dug in each valley, and each needs its own workers. Which mines give the most gold?"),
        sheet->crew);
  case PD_MINES_TWO_LIMITS:
    return g_strdup_printf (
        _ ("You have %d workers and %d carts. Each mine can be dug once, and needs its own workers and carts. Which mines give the most gold?"),
        sheet->crew, sheet->carts);
  case PD_MINES_EXACT:
    return g_strdup_printf (
        _ ("You have %d workers, and none may stand idle. Each mine can be dug once, and needs its own workers. Which mines give the most gold?"),
        sheet->crew);
  case PD_MINES_WAYS:
    return g_strdup_printf (
        _ ("You have %d workers, and none may stand idle. Each mine can be dug once, and needs its own workers. How many plans are there?"),
        sheet->crew);
  case PD_MINES_COINS:
    return g_strdup_printf (
        _ ("You must pay exactly %d, and have as many of each coin as you like. What are the fewest coins that do it?"),
        sheet->crew);
  default:
    return g_strdup_printf (
        _ ("You have %d workers. Each mine can be dug once, and needs its own workers. Which mines give the most gold?"),
        sheet->crew);
  }
}

static const char *
define_cell (PdMinesKind kind)
{
  switch (kind) {
  case PD_MINES_GROUPS:
    return _ ("F(i, w) is the most gold from the first i valleys with at most w workers.");
  case PD_MINES_TWO_LIMITS:
    return _ ("F(i, w, v) is the most gold from mines 1 to i with at most w workers and v carts.");
  case PD_MINES_EXACT:
    return _ (
        "F(i, w) is the most gold from mines 1 to i with exactly w workers, or −∞ if there is no such plan.");
  case PD_MINES_WAYS:
    return _ ("F(i, w) is the number of ways to keep exactly w workers busy in mines 1 to i.");
  case PD_MINES_COINS:
    return _ (
        "F(i, w) is the fewest coins of the first i kinds that make exactly w, or ∞ if they cannot.");
  default:
    return _ ("F(i, w) is the most gold from mines 1 to i with at most w workers.");
  }
}

static void
add_text (Page *page, double x, double y, PdTextStyle style, const char *text)
{
  pd_panel_add_label (page->panel, x, y, style, PD_PAINT (FOREGROUND), text);
}

static void
add_rule (Page *page, double left, double right, double y, double width)
{
  pd_shapes_add_segment (pd_shapes_new (page->panel, width), left, y, right, y, PD_PAINT (NEUTRAL));
}

/* A label, and a line to write on. A key has @answer there. */
static void
add_blank (Page *page, double left, double right, const char *label, const char *answer)
{
  double start = left + 1.05 * pd_text_estimate_width (label, TEXT_SIZE) + 10;

  add_text (page, left, page->y + ANSWER_ROW - 14,
            (PdTextStyle){ TEXT_SIZE, .align = PD_ALIGN_LEFT }, label);
  add_rule (page, start, right, page->y + ANSWER_ROW - 4, 0.7);
  if (page->is_key)
    add_text (page, start + 8, page->y + ANSWER_ROW - 15,
              (PdTextStyle){ TEXT_SIZE + 1, TRUE, PD_ALIGN_LEFT, right - start - 8 }, answer);
}

static void
add_heading (Page *page, const char *title, const char *number)
{
  PdRect area = page->area;
  double room = area.width - 1.15 * pd_text_estimate_width (number, 17) - 2 * GAP;

  add_text (page, area.x, page->y + 14, (PdTextStyle){ 22, TRUE, PD_ALIGN_LEFT, room },
            title != NULL && *title != '\0' ? title : _ (pd_mines_kinds[page->sheet->kind].title));
  add_text (page, area.x + area.width, page->y + 15, (PdTextStyle){ 17, TRUE, PD_ALIGN_RIGHT },
            number);
  add_rule (page, area.x, area.x + area.width, page->y + 36, 1.5);
  page->y += 44;

  if (!page->is_key) {
    add_blank (page, area.x, area.x + 0.62 * area.width, C_ ("student", "Name"), NULL);
    add_blank (page, area.x + 0.66 * area.width, area.x + area.width, _ ("Date"), NULL);
  }
  page->y += ANSWER_ROW + GAP;
}

static void
add_paragraph (Page *page, const char *text)
{
  page->y += GAP + pd_panel_add_paragraph (page->panel,
                                           (PdRect){ page->area.x, page->y, page->area.width, 100 },
                                           (PdTextStyle){ TEXT_SIZE, .align = PD_ALIGN_LEFT },
                                           PD_PAINT (FOREGROUND), text);
}

/* The mines run across the page, to leave its height to the table. */
static void
add_list (Page *page)
{
  const PdProblem *problem = page->words.wording.problem;
  const PdTable *list = pd_problem_get_table (problem, &pd_mine_list_schema);
  guint n = pd_table_get_n_rows (list);
  double left = page->area.x + 84;
  double width = MIN (MAX_LIST_COLUMN, (page->area.x + page->area.width - left) / n);

  add_rule (page, page->area.x, left + n * width, page->y + LIST_ROW, 0.7);
  for (guint column = 0; column < pd_table_get_n_columns (list); column++) {
    gboolean is_header = column == PD_MINE_NAME;
    double y = page->y + LIST_ROW / 2.0;

    if (!is_header && *pd_table_get (list, 0, column) == '\0')
      continue;

    add_text (page, page->area.x, y, (PdTextStyle){ TEXT_SIZE, is_header, PD_ALIGN_LEFT, 84 },
              !is_header ? pd_mine_column_get_title (problem, (int) column)
              : page->sheet->kind == PD_MINES_COINS ? C_ ("worksheet", "Coin")
                                                    : C_ ("worksheet", "Mine"));
    for (guint i = 0; i < n; i++)
      add_text (page, left + (i + 0.5) * width, y, (PdTextStyle){ TEXT_SIZE, is_header },
                is_header ? pd_wording_printf (&page->words.wording, "%u", i + 1)
                          : pd_table_get (list, i, column));
    page->y += LIST_ROW + (is_header ? 2 : 0);
  }

  page->y += GAP;
}

static void
shade_cell (PdCells *cells, const PdRecurrence *recurrence, PdCellIndex cell)
{
  gint64 row = (gint64) cell.row * (recurrence->dimensions[1].last + 1) + cell.v;

  pd_cells_add (cells, (PdRect){ cell.w, row, 1, 1 }, PD_PAINT (GRID), PD_NO_ITEM);
}

static void
fill_in (Page *page, PdPanel *panel, PdVisibleRange across, PdVisibleRange down)
{
  const PdRecurrence *recurrence = page->words.recurrence;
  g_autofree gint64 *values = pd_recurrence_fill_table (recurrence);
  PdCells *shaded = pd_cells_new (panel, 0, 0);
  PdText *numbers =
      pd_text_new (panel, &(PdTextStyle){ MIN (15, 0.6 * panel->frame.height / down.total) });

  shade_cell (shaded, recurrence, pd_recurrence_get_last_cell (recurrence));
  for (guint i = 0; page->walk != NULL && i < page->walk->len; i++)
    shade_cell (shaded, recurrence, g_array_index (page->walk, PdWalkStep, i).candidate.source);

  for (gint64 y = 0; y < down.total; y++) {
    for (gint64 x = 0; x < across.total; x++)
      pd_text_add (numbers, x + 0.5, y + 0.5, PD_PAINT (FOREGROUND),
                   pd_table_words_value (&page->words, values[y * across.total + x]));
  }
}

static void
add_table (Page *page, PdFigure *figure)
{
  const PdRecurrence *recurrence = page->words.recurrence;
  PdVisibleRange across = pd_visible_range_whole (recurrence->dimensions[0].last + 1);
  PdVisibleRange down = pd_visible_range_whole ((gint64) (recurrence->n_rows + 1) *
                                                (recurrence->dimensions[1].last + 1));
  double left = page->area.x + pd_ruled_table_measure_labels (&page->words);
  double top = page->y + PD_RULED_TABLE_HEADER - 6;
  double room = page->area.y + page->area.height - top - ANSWER_ROW - GAP;
  PdPanel *panel = pd_figure_add_panel (
      figure, (PdRect){ left, top,
                        MIN (page->area.x + page->area.width - left, MAX_CELL_WIDTH * across.total),
                        CLAMP (room, down.total, MAX_CELL_HEIGHT * down.total) });

  pd_panel_set_visible_ranges (panel, across, down);
  if (page->is_key)
    fill_in (page, panel, across, down);
  pd_ruled_table_add_lines (panel, recurrence, across, down);
  pd_ruled_table_add_headings (panel, &page->words, across, down);
  page->y = top + panel->frame.height + GAP;
}

/* Returns: "1, 3, 3" for mines, and "5 + 5 + 2" for coins */
static char *
list_plan (const Page *page)
{
  gboolean is_of_coins = page->sheet->kind == PD_MINES_COINS;
  GString *plan = g_string_new (NULL);

  for (int mine = 0; mine < page->sheet->n_mines; mine++) {
    for (gint64 n = pd_mines_result_get_copies (page->words.result, mine); n > 0; n--)
      g_string_append_printf (plan, "%s%d",
                              plan->len == 0 ? ""
                              : is_of_coins  ? " + "
                                             : ", ",
                              is_of_coins ? page->sheet->mines[mine].need : mine + 1);
  }

  return g_string_free (plan, FALSE);
}

static void
add_answers (Page *page)
{
  PdMinesKind kind = page->sheet->kind;
  const PdMinesResult *result = page->words.result;
  PdRect area = page->area;

  if (kind == PD_MINES_WAYS) {
    add_blank (page, area.x, area.x + 0.4 * area.width, _ ("Number of plans"), result->ways);
    return;
  }

  g_autofree char *plan = list_plan (page);

  add_blank (page, area.x, area.x + 0.34 * area.width,
             kind == PD_MINES_COINS ? _ ("Fewest coins") : _ ("Most gold"), result->gold);
  add_blank (page, area.x + 0.38 * area.width, area.x + area.width,
             kind == PD_MINES_COINS ? _ ("Coins to pay with") : _ ("Mines to dig"), plan);
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const Prepared *prepared = scene->prepared->data;
  const PdWorksheet *sheet = &prepared->sheet;
  const PdMinesResult *result = scene->answer->result;
  g_autoptr (GArray) walk = pd_lesson_walk_back (result->recurrence, result);
  g_autofree char *task = dup_task (sheet);
  g_autofree char *meaning = g_strdup_printf (
      C_ ("sentences", "%s %s"), define_cell (sheet->kind),
      sheet->kind == PD_MINES_WAYS ? _ ("Fill in the table.")
      : prepared->is_key           ? _ ("The shaded cells are the walk back.")
                         : _ ("Fill in the table, and then walk back from its last cell."));
  Page page = { sheet,
                prepared->is_key,
                pd_table_words_make (scene->answer, result->recurrence),
                pd_figure_add_panel (figure, scene->area),
                scene->area,
                scene->area.y,
                walk };

  figure->title =
      g_strdup_printf (prepared->is_key ? _ ("Key to sheet %s") : _ ("Sheet %s"), sheet->number);
  figure->across = figure->down = pd_visible_range_whole (1);

  add_heading (&page, scene->title, figure->title);
  add_paragraph (&page, task);
  add_list (&page);
  add_paragraph (&page, meaning);
  add_table (&page, figure);
  add_answers (&page);
  pd_table_words_clear (&page.words);
}

static const PdView worksheet_view = {
  .id = "worksheet",
  .is_document = TRUE,
  .has_no_tab = TRUE,
  .free_prepared = g_free,
  .build = build,
};

PdPrepared *
pd_worksheet_view_prepare (const PdWorksheet *sheet, PdAnswer *answer, gboolean is_key)
{
  Prepared prepared = { *sheet, is_key };

  return pd_prepared_new (&worksheet_view, answer, g_memdup2 (&prepared, sizeof prepared));
}
