#include "pd-tree-figure.h"

#include <glib/gi18n.h>

#define NAMES_WIDTH 104
#define COLLAPSED_HEIGHT 22
#define MIN_LEVEL_HEIGHT 28
#define TALL_LEVEL_HEIGHT 50
#define MAX_LEVEL_HEIGHT 120
#define MAX_NODE_WIDTH 84
#define MAX_FLAT_NODE_WIDTH 120
#define KEY_LINE_HEIGHT 20
#define TEXT_SIZE 12

/* Layout */

/* With any number of copies a call may stay in its row, so a level mixes rows. */
static gboolean
has_row_per_level (const PdTreeFigure *self)
{
  return !self->tree->recurrence->has_unbounded;
}

/* Whether nothing is drawn under @call. */
static gboolean
ends_branch (const PdTreeFigure *self, const PdCall *call)
{
  return call->level + 1 == self->n_levels || (call->level < self->n_levels && call->is_leaf);
}

/* Also sets `is_collapsed`. */
static int
count_branches (PdTreeFigure *self)
{
  int n = 0;

  self->is_collapsed = FALSE;
  for (guint i = 0; i < self->tree->calls->len; i++) {
    const PdCall *call = pd_call_tree_get (self->tree, i);

    n += ends_branch (self, call);
    self->is_collapsed |= ends_branch (self, call) && !call->is_leaf;
  }
  return n;
}

/* The ends of the branches are spread evenly, and each other call is centred above its
 * descendants. */
static void
place (PdTreeFigure *self, int number, PdRect *slot, double level_height, gint64 *step)
{
  const PdCall *call = pd_call_tree_get (self->tree, number);
  PdTreeNode *node = &self->nodes[number];
  double height = level_height >= TALL_LEVEL_HEIGHT ? 34 : 19;
  double left = slot->x;

  node->made = self->memo && call->is_pruned ? 0 : ++*step;
  if (ends_branch (self, call)) {
    slot->x += slot->width;
  } else {
    for (int child = call->first_child; child != PD_NO_CALL;
         child = pd_call_tree_get (self->tree, child)->next_sibling)
      place (self, child, slot, level_height, step);
  }

  double width = MIN (slot->x - left - 4,
                      level_height >= TALL_LEVEL_HEIGHT ? MAX_NODE_WIDTH : MAX_FLAT_NODE_WIDTH);

  node->returned = *step;
  node->box = (PdRect){ (left + slot->x - width) / 2,
                        slot->y + (call->level + 0.5) * level_height - height / 2, width, height };
}

/* Returns: the first call that is drawn with the same arguments as @number, which is drawn */
static int
find_first_drawn (const PdTreeFigure *self, int number)
{
  int first = pd_call_tree_get (self->tree, number)->first;
  int i = first;

  while (pd_call_tree_get (self->tree, i)->first != first || self->nodes[i].made == 0)
    i++;
  return i;
}

/* Where each level is one row, each level uses the colours afresh. */
static void
choose_colours (PdTreeFigure *self)
{
  int n_colours[PD_MAX_CALL_LEVELS] = { 0 };

  for (guint i = 0; i < self->tree->calls->len; i++)
    self->nodes[i].colour = -1;

  for (int i = 0; i < (int) self->tree->calls->len; i++) {
    int level = has_row_per_level (self) ? pd_call_tree_get (self->tree, i)->level : 0;
    int first = self->nodes[i].made > 0 ? find_first_drawn (self, i) : i;

    if (first == i)
      continue;
    if (self->nodes[first].colour < 0)
      self->nodes[first].colour = n_colours[level]++;
    self->nodes[i].colour = self->nodes[first].colour;
  }
}

/* Drawing */

/* Different calls never share a colour, so repeats are grey once the colours run out. */
static PdPaint
get_paint (const PdTreeNode *node)
{
  if (node->colour < 0)
    return PD_PAINT (SEQUENTIAL, 0.25);
  return node->colour < PD_N_SERIES_COLOURS ? PD_PAINT (TINT, node->colour) : PD_PAINT (GRID);
}

/* The arguments that a call's level does not give: "9", "9,2" or, with its row, "4,9". */
static const char *
write_arguments (const PdTreeFigure *self, PdCellIndex cell, PdTableWords *words)
{
  const char *text = pd_table_words_coordinate (words, cell, 0);

  if (words->recurrence->n_dimensions > 1)
    text = pd_wording_printf (&words->wording, "%s,%s", text,
                              pd_table_words_coordinate (words, cell, 1));
  return has_row_per_level (self)
             ? text
             : pd_wording_printf (&words->wording, "%u,%s", (guint) cell.row, text);
}

/* Uses the longest form that fits the narrowest box on the call's level. */
static const char *
name_call (const PdTreeFigure *self, const PdCall *call, PdTableWords *words)
{
  PdCellIndex longest = pd_recurrence_get_last_cell (words->recurrence);
  const char *arguments = write_arguments (self, call->cell, words);
  double max_width = G_MAXDOUBLE;

  for (guint i = 0; i < self->tree->calls->len; i++) {
    if (pd_call_tree_get (self->tree, i)->level == call->level)
      max_width = MIN (max_width, self->nodes[i].box.width - 2);
  }

  longest.row = has_row_per_level (self) ? call->cell.row : longest.row;
  if (pd_text_estimate_width (pd_table_words_cell (words, longest), TEXT_SIZE) <= max_width)
    return pd_table_words_cell (words, call->cell);

  const char *named =
      pd_wording_printf (&words->wording, "w=%s", write_arguments (self, longest, words));

  if (strchr (arguments, ',') == NULL && pd_text_estimate_width (named, TEXT_SIZE) <= max_width)
    return pd_wording_printf (&words->wording, "w=%s", arguments);
  return arguments;
}

static void
add_node (const PdFigure *figure, PdPanel *panel, int number, PdTableWords *words)
{
  const PdTreeFigure *self = figure->data;
  const PdCall *call = pd_call_tree_get (self->tree, number);
  const PdTreeNode *node = &self->nodes[number];
  PdRect box = node->box;
  gboolean is_made = node->made > 0 && node->made <= figure->step;
  gboolean is_tall = box.height > 2 * TEXT_SIZE;
  PdPaint paint = get_paint (node);
  PdTextStyle style = { TEXT_SIZE, .max_width = box.width - 2, .dy = is_tall ? -7.5 : 0 };

  if (call->parent != PD_NO_CALL) {
    PdRect above = self->nodes[call->parent].box;

    pd_shapes_add_segment (pd_shapes_new (panel, 1.2), above.x + above.width / 2,
                           above.y + above.height, box.x + box.width / 2, box.y,
                           is_made ? PD_PAINT (NEUTRAL) : PD_PAINT (GRID));
  }

  pd_cells_add (pd_cells_new (panel, 0, 5), box, is_made ? paint : PD_PAINT (FAINT_FILL), number);
  if (!is_made)
    return;

  const char *name = name_call (self, call, words);
  const char *value = pd_table_words_value (words, call->value);
  const char *both = pd_wording_printf (&words->wording, "%s = %s", name, value);
  gboolean is_known = node->returned <= figure->step;
  gboolean fits_both =
      !is_tall && *name == 'F' && pd_text_estimate_width (both, TEXT_SIZE) <= style.max_width;

  pd_panel_add_label (panel, box.x + box.width / 2, box.y + box.height / 2, style,
                      pd_paint_contrasting (paint), is_known && fits_both ? both : name);

  style.dy = -style.dy;
  style.bold = TRUE;
  if (is_tall && is_known)
    pd_panel_add_label (panel, box.x + box.width / 2, box.y + box.height / 2, style,
                        pd_paint_contrasting (paint), value);
}

static void
add_level_names (const PdTreeFigure *self, PdPanel *panel, double level_height, PdTableWords *words)
{
  gboolean is_tall = level_height >= TALL_LEVEL_HEIGHT;
  PdText *names = pd_text_new (
      panel, &(PdTextStyle){ 12.5, FALSE, PD_ALIGN_LEFT, NAMES_WIDTH - 6, .dy = is_tall ? 8 : 0 });
  PdText *numbers = pd_text_new (panel, &(PdTextStyle){ 12.5, FALSE, PD_ALIGN_LEFT, .dy = -8 });

  for (int level = 0; level < self->n_levels && words->recurrence->n_rows > 0; level++) {
    gsize i = words->recurrence->n_rows - level;
    double y = panel->frame.y + (level + 0.5) * level_height;
    const char *name = pd_table_words_row (words, i);

    pd_text_add (names, panel->frame.x, y, PD_PAINT (FOREGROUND),
                 is_tall ? name : pd_wording_printf (&words->wording, "%u  %s", (guint) i, name));
    if (is_tall)
      pd_text_take (numbers, panel->frame.x, y, PD_PAINT (DIM),
                    g_strdup_printf ("i = %u", (guint) i));
  }
}

/* Where the levels mix rows, the names are a key to the values of i that may be drawn. */
static void
add_key (const PdTreeFigure *self, PdPanel *panel, PdTableWords *words)
{
  gsize n = words->recurrence->n_rows;
  PdText *names =
      pd_text_new (panel, &(PdTextStyle){ 12.5, FALSE, PD_ALIGN_LEFT, NAMES_WIDTH - 6 });

  for (gsize k = 0; k < MIN (n, (gsize) self->n_levels); k++)
    pd_text_take (names, panel->frame.x, panel->frame.y + (k + 0.5) * KEY_LINE_HEIGHT,
                  PD_PAINT (FOREGROUND),
                  g_strdup_printf ("%u  %s", (guint) (n - k), pd_table_words_row (words, n - k)));
}

static void
add_collapsed_levels (const PdFigure *figure, PdPanel *panel, PdRect area, PdTableWords *words)
{
  const PdTreeFigure *self = figure->data;
  const PdCallCounts *counts = &self->tree->counts;
  const char *over = counts->is_complete ? "" : "> ";
  gsize n = words->recurrence->n_rows - self->n_levels;
  const char *calls = pd_wording_count (
      &words->wording, MAX ((self->memo ? counts->memo : counts->plain) - figure->n_steps, 0));

  pd_cells_add (pd_cells_new (panel, 2, 5), area, PD_PAINT (FAINT_FILL), PD_NO_ITEM);
  pd_panel_take_label (
      panel, area.x + area.width / 2, area.y + area.height / 2,
      (PdTextStyle){ 12.5, .max_width = area.width }, PD_PAINT (DIM),
      has_row_per_level (self)
          ? g_strdup_printf (ngettext ("%s more level is collapsed; its calls: %s%s",
                                       "%s more levels are collapsed; their calls: %s%s", n),
                             pd_wording_count (&words->wording, n), over, calls)
          : g_strdup_printf (_ ("The deeper levels are collapsed; their calls: %s%s"), over,
                             calls));
}

static double
measure_node (const PdTreeFigure *self, PdTableWords *words)
{
  const PdCall *root = pd_call_tree_get (self->tree, 0);
  double width = pd_text_estimate_width (write_arguments (self, root->cell, words), TEXT_SIZE);

  for (guint i = 0; i < self->tree->calls->len; i++) {
    const char *value = pd_table_words_value (words, pd_call_tree_get (self->tree, i)->value);

    width = MAX (width, pd_text_estimate_width (value, TEXT_SIZE));
  }
  return width + 9;
}

void
pd_tree_figure_add (PdFigure *figure, PdRect area, PdTableWords *words)
{
  PdTreeFigure *self = figure->data;
  PdPanel *panel = pd_figure_add_panel (figure, area);
  double min_width = measure_node (self, words);
  double width = area.width - NAMES_WIDTH;
  double height;
  int n_branches;

  for (self->n_levels = self->tree->n_levels;; self->n_levels--) {
    n_branches = count_branches (self);
    height = area.height - (self->is_collapsed ? COLLAPSED_HEIGHT : 0);
    if (self->n_levels == 1 ||
        (self->n_levels * MIN_LEVEL_HEIGHT <= height && n_branches * min_width <= width))
      break;
  }

  double level_height = MIN (height / self->n_levels, MAX_LEVEL_HEIGHT);
  PdRect slot = { area.x + NAMES_WIDTH, area.y, width / n_branches };
  gint64 step = self->scene->state.step;

  self->panel = panel;
  place (self, 0, &slot, level_height, &figure->n_steps);
  choose_colours (self);
  figure->step = step >= 0 ? MIN (step, figure->n_steps) : figure->n_steps;

  if (has_row_per_level (self))
    add_level_names (self, panel, level_height, words);
  else
    add_key (self, panel, words);

  for (int i = 0; i < figure->across.total; i++) {
    if (pd_tree_is_drawn (self, i))
      add_node (figure, panel, i, words);
    if (step > 0 && self->nodes[i].made == figure->step)
      figure->step_item = i;
  }

  if (self->is_collapsed)
    add_collapsed_levels (figure, panel,
                          (PdRect){ area.x + NAMES_WIDTH, area.y + level_height * self->n_levels,
                                    width, COLLAPSED_HEIGHT },
                          words);
}
