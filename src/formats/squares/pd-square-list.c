#include "pd-square-list.h"

#include "board/pd-squares-edit.h"
#include "board/rules/pd-board-text.h"
#include "mapping/pd-column-titles.h"
#include "pd-error.h"
#include "pd-number-parser.h"
#include "pd-square-sheet.h"

#include <glib/gi18n.h>

/* Any file that is opened is tried as a list of squares, but only a small one. */
#define MAX_BYTES_TO_RECOGNISE (64 << 10)
#define MAX_CELLS_TO_RECOGNISE 20

#define UNKNOWN PD_N_SQUARE_KINDS
#define NO_SET PD_N_COLOURS

typedef struct {
  PdSquareSheet sheet;
  PdImportContext *context;
  PdBoard present;                        /* Has no squares unless its kinds are to be used. */
  PdBoard board;                          /* The kinds that were read. */
  const char *sets[PD_BOARD_MAX_SQUARES]; /* Of the streets that name theirs. */
  const char
      *wrong[PD_BOARD_MAX_SQUARES]; /* What to keep as the code, where the kind is unknown. */
  guint n_standard;                 /* The amounts that were not given. */
  guint first_standard;             /* The square of the first of those. */
  gboolean has_unused_amount;
  gboolean has_grouping_point;
  GError *mistake;
} Reader;

static const char *
get_text (const Reader *self, guint square, guint heading)
{
  const char *text = pd_square_sheet_get (&self->sheet, square, heading).text;

  return heading != PD_SQUARE_NAME && pd_words_are_blank (text) ? "" : text;
}

/* A sheet may have 0 wherever nothing applies. */
static gboolean
has_amount (const Reader *self, guint square, guint heading)
{
  const char *text = get_text (self, square, heading);

  return *text != '\0' && (strchr (text, '0') == NULL || strpbrk (text, "123456789") != NULL);
}

static void
add_mistake (Reader *self, guint square, guint heading, const char *cause)
{
  if (self->mistake == NULL)
    pd_square_sheet_fail_at (&self->sheet, square, heading, cause, &self->mistake);
}

/* Kinds and sets */

/* Returns: what the row says of its kind, in the kind's cell, the set's, the code's or the name.
 * A street's colour is chosen later if it is in `sets`, and NO_SET if the row has none. */
static PdSquare
guess_kind (Reader *self, guint square)
{
  const char *kind = get_text (self, square, PD_HEADING_KIND);
  const char *set = get_text (self, square, PD_HEADING_SET);
  const char *name = get_text (self, square, PD_SQUARE_NAME);
  PdSquareKind said = pd_words_read_kind (kind);
  PdSquareKind in_set = pd_words_read_kind (set);
  PdSquare coded;

  if (said != UNKNOWN && said != PD_SQUARE_STREET)
    return (PdSquare){ said };
  if (pd_square_parse_code (&coded, kind) && (coded.kind != PD_SQUARE_STREET || *set == '\0'))
    return coded;
  if (said == UNKNOWN && in_set != UNKNOWN && in_set != PD_SQUARE_STREET)
    return (PdSquare){ in_set };

  if (!pd_words_are_vague (set) || (said == PD_SQUARE_STREET && *set != '\0'))
    self->sets[square] = set;
  else if (MIN (pd_words_read_colour (kind, FALSE), pd_words_read_colour (kind, TRUE)) <
           PD_N_COLOURS)
    self->sets[square] = kind;
  if (self->sets[square] != NULL)
    return (PdSquare){ PD_SQUARE_STREET };

  if (pd_square_parse_code (&coded, get_text (self, square, PD_SQUARE_CODE)) ||
      pd_square_parse_code (&coded, name))
    return coded;
  if (pd_words_are_vague (kind))
    said = has_amount (self, square, PD_SQUARE_HOUSE_COST) ? PD_SQUARE_STREET
                                                           : pd_words_read_kind (name);
  return (PdSquare){ said, said == PD_SQUARE_STREET ? NO_SET : 0 };
}

static void
read_kind (Reader *self, guint square)
{
  const char *kind = get_text (self, square, PD_HEADING_KIND);
  PdSquare *read = &self->board.squares[square];

  *read = guess_kind (self, square);

  gboolean lacks_set = read->group == NO_SET;

  if (square < self->present.n_squares) {
    *read = self->present.squares[square];
  } else if (read->kind == UNKNOWN || lacks_set) {
    g_autofree char *excerpt = pd_error_excerpt (kind);
    g_autofree char *cause =
        lacks_set || pd_words_are_vague (kind)
            ? g_strdup (_ ("A street needs a set, such as Brown, and any other square a kind"))
            : g_strdup_printf (
                  _ ("“%s” is no kind of square. Use Start, Street, Railway, Utility, Tax, Chance, Community Chest, Jail, Go to Jail or Free Parking"),
                  excerpt);

    add_mistake (self, square, lacks_set ? PD_HEADING_SET : PD_HEADING_KIND, cause);
    self->wrong[square] = *kind != '\0' ? kind : "?";
    *read = (PdSquare){ PD_SQUARE_PARKING };
  }
}

static gboolean
is_same_set (const char *a, const char *b)
{
  g_autofree char *first = pd_words_fold (a);
  g_autofree char *second = pd_words_fold (b);
  guint colour = pd_words_read_colour (a, FALSE);

  if (colour < PD_N_COLOURS)
    return colour == pd_words_read_colour (b, FALSE);
  return *first != '\0' ? g_str_equal (first, second) : g_str_equal (a, b);
}

/* Gives @colour to the set of @first, unless it is taken. @used has a bit for each that is. */
static void
paint_set (Reader *self, guint first, guint colour, guint *used)
{
  const char *set = self->sets[first];

  if (colour >= PD_N_COLOURS || (*used & 1U << colour))
    return;

  *used |= 1U << colour;
  for (guint square = first; square < self->board.n_squares; square++) {
    if (self->sets[square] != NULL && is_same_set (self->sets[square], set)) {
      self->board.squares[square].group = colour;
      self->sets[square] = NULL;
    }
  }
}

/* Sets that name a colour get it. Those with a like one come next, and the rest get what is left.
 */
static void
choose_colours (Reader *self)
{
  guint used = 0;

  for (gboolean loosely = FALSE; loosely <= TRUE; loosely++) {
    for (guint square = 0; square < self->board.n_squares; square++) {
      if (self->sets[square] != NULL)
        paint_set (self, square, pd_words_read_colour (self->sets[square], loosely), &used);
    }
  }

  for (guint square = 0; square < self->board.n_squares; square++) {
    if (self->sets[square] == NULL)
      continue;

    g_autofree char *set = pd_error_excerpt (self->sets[square]);
    guint colour = g_bit_nth_lsf (~(gulong) used, -1);

    paint_set (self, square, colour, &used);
    if (colour < PD_N_COLOURS) {
      pd_import_context_add_note (self->context, _ ("The set “%s” was given the colour %s."), set,
                                  pd_group_get_title (colour));
    } else {
      add_mistake (self, square, PD_HEADING_SET, _ ("A board has at most 8 sets of streets"));
      self->wrong[square] = "?";
    }
  }
}

/* Amounts */

/* A utility's rent may be written "4×" or "4 times the roll". */
static char *
remove_times (const char *text)
{
  g_autoptr (GRegex) multiplier =
      g_regex_new ("^(?:[x×] ?(\\d+)|(\\d+) ?(?:[x×*]|times)\\D*)$", G_REGEX_CASELESS, 0, NULL);

  return g_regex_replace (multiplier, text, -1, 0, "\\1\\2", 0, NULL);
}

/* An amount is whole, so "1.500" is fifteen hundred, but "1.500M" is one and a half million.
 *
 * Returns: (transfer full): the plain number, or the text of @cell if it is none */
static char *
read_amount (Reader *self, PdCell cell, PdSquareKind kind)
{
  g_autofree char *text =
      kind == PD_SQUARE_UTILITY ? remove_times (cell.text) : g_strdup (cell.text);
  char plain[PD_MAX_NUMBER_BYTES];
  PdParsedNumber number;
  guint64 amount;

  if (cell.is_shown_as_percent || strchr (text, '%') != NULL ||
      !pd_number_parse (&number, text, cell.is_machine_written))
    return g_strdup (cell.text);

  gboolean has_point = strchr (text, '.') != NULL;
  PdDecimalMark mark = number.marks & PD_MARK_POINT ? PD_MARK_POINT : PD_MARK_COMMA;

  if (number.is_ambiguous)
    mark = has_point == (number.exponent > 0) ? PD_MARK_POINT : PD_MARK_COMMA;
  self->has_grouping_point |= number.is_ambiguous && has_point && number.exponent == 0;

  pd_number_write (&number, mark, plain);
  if (pd_rule_read (&pd_squares_schema.columns[PD_SQUARE_PRICE].rule,
                    plain + (kind == PD_SQUARE_TAX && *plain == '-'), &amount, NULL))
    return g_strdup_printf ("%u", (guint) amount);
  return g_strdup (plain);
}

/* Returns: the heading under which this square has @column, or PD_HEADING_UNKNOWN */
static guint
find_heading (const Reader *self, guint square, guint column)
{
  PdSquareKind kind = self->board.squares[square].kind;
  static const guint tax_headings[] = { PD_SQUARE_TAX_DUE, PD_SQUARE_PRICE, PD_SQUARE_RENT };

  for (gsize i = 0; column == PD_SQUARE_TAX_DUE && i < G_N_ELEMENTS (tax_headings); i++) {
    if (kind == PD_SQUARE_TAX && has_amount (self, square, tax_headings[i]))
      return tax_headings[i];
  }

  /* With nothing under Rent, the rent for owning one is under "1", and so on. */
  if ((kind == PD_SQUARE_RAILWAY || kind == PD_SQUARE_UTILITY) && column >= PD_SQUARE_RENT &&
      column < PD_SQUARE_TAX_DUE && *get_text (self, square, PD_SQUARE_RENT) == '\0')
    return column + 1 < PD_SQUARE_TAX_DUE ? column + 1 : PD_HEADING_UNKNOWN;
  return column;
}

static char *
read_cell (Reader *self, guint square, guint column)
{
  guint heading = find_heading (self, square, column);
  g_autoptr (GError) reason = NULL;

  if (*get_text (self, square, heading) == '\0')
    return g_strdup ("");

  PdCell cell = pd_square_sheet_get (&self->sheet, square, heading);
  char *text = column == PD_SQUARE_NAME
                   ? g_strdup (pd_remove_apostrophe (cell.text))
                   : read_amount (self, cell, self->board.squares[square].kind);

  if (pd_squares_column_applies (&self->board, square, column) &&
      !pd_rule_read (&pd_squares_schema.columns[column].rule, text, NULL, &reason))
    add_mistake (self, square, heading, reason->message);
  return text;
}

static void
add_row (Reader *self, guint square, PdTableBuilder *builder)
{
  pd_table_builder_set (builder, PD_SQUARE_CODE,
                        self->wrong[square] != NULL ? self->wrong[square]
                                                    : self->board.squares[square].code);

  for (guint column = PD_SQUARE_NAME; column < PD_N_SQUARE_COLUMNS; column++) {
    gboolean applies = pd_squares_column_applies (&self->board, square, column);
    g_autofree char *text = read_cell (self, square, column);

    if (column == PD_SQUARE_NAME && g_str_equal (text, self->board.squares[square].code) &&
        self->board.squares[square].kind != PD_SQUARE_GO)
      continue;

    if (applies && column != PD_SQUARE_NAME && *text == '\0' && self->n_standard++ == 0)
      self->first_standard = square;
    if (!applies && self->wrong[square] == NULL &&
        self->board.squares[square].kind != PD_SQUARE_TAX)
      self->has_unused_amount |= has_amount (self, square, find_heading (self, square, column));
    if (applies || self->wrong[square] != NULL)
      pd_table_builder_set (builder, column, text);
  }

  pd_table_builder_end_row (builder);
}

static void
add_notes (const Reader *self)
{
  if (self->present.n_squares > 0)
    pd_import_context_add_note (self->context,
                                _ ("The list has no kinds, so the board’s were kept."));
  if (self->has_grouping_point)
    pd_import_context_add_note (self->context, _ ("A number such as 1.500 was read as 1500."));
  if (self->has_unused_amount)
    pd_import_context_add_note (self->context,
                                _ ("Amounts that do not apply to their squares were left out."));
  if (self->n_standard > 0)
    pd_import_context_add_note (
        self->context,
        ngettext ("%u amount, on square %u, was not given, and follows the standard board.",
                  "%u amounts, from square %u on, were not given, and follow the standard board.",
                  self->n_standard),
        self->n_standard, self->first_standard);
}

static PdTable *
read_squares (Reader *self, const PdProblem *problem)
{
  g_autoptr (PdTableBuilder) builder = pd_table_builder_new (&pd_squares_schema);
  const guint *columns = self->sheet.columns;
  guint n = self->board.n_squares = self->sheet.n_squares;
  gboolean needs_kinds = FALSE;

  for (guint square = 0; square < n; square++)
    needs_kinds |= guess_kind (self, square).kind == UNKNOWN;

  pd_squares_read_kinds (pd_problem_get_table (problem, &pd_squares_schema), &self->present);
  if (!needs_kinds || self->present.n_squares != n || columns[PD_HEADING_KIND] != PD_NONE ||
      columns[PD_HEADING_SET] != PD_NONE || columns[PD_SQUARE_CODE] != PD_NONE)
    self->present.n_squares = 0;

  for (guint square = 0; square < n; square++)
    read_kind (self, square);
  choose_colours (self);
  pd_board_assign_codes (&self->board);

  for (guint square = 0; square < n; square++)
    add_row (self, square, builder);
  add_notes (self);
  return pd_table_builder_end (builder);
}

PdSquareList *
pd_square_list_read (GBytes *bytes, const PdProblem *problem, GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (PdImportContext) context = pd_import_context_new (NULL, cancellable);
  g_auto (PdSquareSheet) sheet = { 0 };

  if (g_bytes_get_size (bytes) > PD_SQUARE_LIST_MAX_BYTES) {
    pd_import_fail (error, _ ("A list of squares may have at most 1 MiB"));
    return NULL;
  }

  if (!pd_square_sheet_open (&sheet, context, bytes, error) ||
      !pd_square_sheet_find_rows (&sheet, context, error))
    return NULL;

  Reader reader = { sheet, context };
  PdSquareList *self = g_new0 (PdSquareList, 1);

  self->squares = read_squares (&reader, problem);
  self->mistake = reader.mistake;
  self->notes = pd_import_context_dup_notes (context);
  return self;
}

/* Only a board has a start, a jail and cards. */
gboolean
pd_square_list_recognise (GBytes *bytes, gboolean is_expected, GCancellable *cancellable)
{
  g_autoptr (PdImportContext) context = pd_import_context_new (NULL, cancellable);
  g_auto (PdSquareSheet) sheet = { 0 };
  gboolean is_seen[UNKNOWN + 1] = { FALSE };

  if (g_bytes_get_size (bytes) > MAX_BYTES_TO_RECOGNISE ||
      !pd_square_sheet_open (&sheet, context, bytes, NULL) || sheet.grid->n_rows > PD_MAX_TOP_ROWS)
    return FALSE;

  for (guint row = 0; row < sheet.grid->n_rows; row++) {
    for (guint i = 0; i < MIN (pd_grid_count_cells (sheet.grid, row), MAX_CELLS_TO_RECOGNISE); i++)
      is_seen[pd_words_read_kind (pd_grid_get_nth (sheet.grid, row, i).text)] = TRUE;
  }

  int evidence = is_seen[PD_SQUARE_GO] + is_seen[PD_SQUARE_JAIL] + is_seen[PD_SQUARE_GO_TO_JAIL] +
                 is_seen[PD_SQUARE_CHANCE] + is_seen[PD_SQUARE_CHEST] +
                 (sheet.columns[PD_SQUARE_HOUSE_COST] != PD_NONE) +
                 (sheet.columns[PD_SQUARE_RENT] != PD_NONE) +
                 (sheet.columns[PD_SQUARE_RENT + 1] != PD_NONE) +
                 (sheet.columns[PD_SQUARE_RENT + 5] != PD_NONE);

  return evidence >= (is_expected ? 2 : 4);
}

void
pd_square_list_free (PdSquareList *self)
{
  pd_table_unref (self->squares);
  g_clear_error (&self->mistake);
  g_strfreev (self->notes);
  g_free (self);
}

GStrv
pd_square_list_apply (const PdSquareList *self, PdProblem **problem)
{
  g_autoptr (PdImportContext) context = pd_import_context_new (self->notes, NULL);
  guint n_lost = pd_squares_replace (problem, pd_table_ref (self->squares));

  if (self->mistake != NULL)
    g_ptr_array_insert (context->notes, 0, g_strdup (self->mistake->message));
  if (n_lost > 0)
    pd_import_context_add_note (
        context,
        ngettext ("%u card led to a square that this board lacks, and now does nothing.",
                  "%u cards led to squares that this board lacks, and now do nothing.", n_lost),
        n_lost);
  return pd_import_context_dup_notes (context);
}
