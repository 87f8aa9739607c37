/* Reads mines from files and pasted text, in three steps:
 *
 *   pd_import_file_open()   bytes → a grid of cells for each sheet or instance
 *   pd_mapping_propose()    a file and the user's options → what each row and column is for
 *   pd_mapping_apply()      a mapping → the mines
 *
 * Files, mappings and imports are immutable, and any thread may use them. A window opens a file
 * once. For each correction it edits its options, and repeats the last two steps off the main
 * thread. Messages give the line and column at fault, but not the file's name. */

#pragma once

#include "mines/pd-mine-list.h"
#include "mines/pd-plan-rules.h"
#include "pd-document.h"
#include "pd-grid.h"
#include "pd-quantity.h"

typedef enum {
  PD_COLUMN_NAME,
  PD_COLUMN_GOLD,
  PD_COLUMN_NEED,
  PD_COLUMN_MUST,
  PD_COLUMN_MUST_NOT,
  PD_COLUMN_EXTRA,  /* Kept with its mine as text. Only one column has each role before this. */
  PD_COLUMN_UNUSED, /* Not worth keeping: empty, row numbers, or an earlier answer. */
} PdColumnRole;

typedef enum {
  PD_ROW_MINE,
  PD_ROW_POSSIBLE_TOTAL, /* Read as a mine. The kinds after this one are left out. */
  PD_ROW_LIKELY_TOTAL,
  PD_ROW_TOTAL,
  PD_ROW_TITLE,        /* Above the table, or part of a benchmark's format. */
  PD_ROW_ABOVE_HEADER, /* Looks like a mine. */
  PD_ROW_HEADER,
  PD_ROW_LIMIT,
  PD_ROW_UNUSED_LIMIT,
  PD_ROW_GROUP_TITLE, /* A name with no numbers, above a group of mines. */
  PD_ROW_REMARK,
  PD_ROW_OTHER_SECTION,
  PD_ROW_MISTAKE,
  PD_ROW_UNTICKED, /* By the user. */
} PdRowKind;

static inline gboolean
pd_row_kind_is_mine (PdRowKind kind)
{
  return kind <= PD_ROW_POSSIBLE_TOTAL;
}

/* Returns: a translated word or two to show beside such a row; "" for a mine */
const char *pd_row_kind_get_title (PdRowKind kind);

/* A file, read into grids. */
typedef struct {
  char *encoding; /* The one that was used; NULL for a workbook. */
  GStrv parts;    /* The name of each sheet or instance; empty for other files. */

  /*< private >*/
  PdImportContext *context; /* Holds the notes. */
  GPtrArray *grids;
  char *text; /* Instead of `grids`, if there are instances. Each is split when it is needed. */
  GArray *instances;
} PdImportFile;

/* @encoding is NULL for a guess. After PD_IMPORT_ERROR_ENCODING, another one may work. */
PdImportFile *pd_import_file_open (GBytes *bytes, const char *encoding, GCancellable *cancellable,
                                   GError **error);
PdImportFile *pd_import_file_ref (PdImportFile *self);
void pd_import_file_unref (PdImportFile *self);

/* TRUE for a Paydirt document, even a damaged one. Other JSON may hold mines. */
gboolean pd_import_is_document (GBytes *bytes);

/* What to do with a row whose gold or need is not a number. The last two add a note. */
typedef enum {
  PD_MISTAKES_REFUSE,
  PD_MISTAKES_KEEP,
  PD_MISTAKES_LEAVE_OUT, /* Such a row is still kept if the user ticks it. */
} PdMistakes;

typedef enum {
  PD_DIRECTION_GUESS,
  PD_DIRECTION_DOWN,
  PD_DIRECTION_ACROSS, /* A mine in each column. */
} PdDirection;

/* Rows by their numbers, as pd_grid_get_line() gives them. */
typedef struct {
  guint first;
  guint last;
} PdRowRange;

typedef struct {
  PdRowRange rows;
  gboolean is_mine;
} PdRowTick;

/* The user's choices. Numbers count from 1, and whatever is 0 or NULL is guessed. */
typedef struct {
  const char *encoding; /* Not owned. Only pd_import_read() uses it. */
  guint part;
  PdMistakes mistakes;
  PdDirection direction;
  PdRowRange header;              /* `first` is PD_NONE for no header. */
  guint columns[PD_COLUMN_EXTRA]; /* For each role; PD_NONE for none. */
  GArray *ticks;                  /* Of PdRowTick. A later one overrides an earlier one. */
  GArray *fill_down; /* Of guint: the columns whose empty cells repeat the one above. */
  char *limit;       /* As typed, with a decimal point: "10", "3.1M" or "5 kg". */

  /* Without these, there is one limit, the crew, unless the file is a list that Paydirt exported.
   */
  gboolean proposes_rules;          /* Take the limits and rules that the file seems to have. */
  GStrv statements;                 /* More of them, as in pd-statements.h. */
  PdPlanRules *rules;               /* Instead of both: all of them. Their columns count from 0. */
  gboolean has_one_requires_column; /* Do not add further columns of prerequisites to the first. */
} PdImportOptions;

/* How to read one grid. Its rows and columns count from 0. */
typedef struct {
  /* The cells to show, with pd_grid_get(), pd_grid_dup_row_name() and pd_grid_dup_column_name().
   * If the table runs across, it is turned so that each row is a mine, without its titles. */
  const PdGrid *grid;
  PdImportFile *file;
  guint part; /* From 1. */
  gboolean is_across;
  gboolean is_benchmark;

  guint8 *rows; /* A PdRowKind for each row of `grid`. */
  guint n_columns;
  PdColumnRole *roles;
  GStrv headings; /* For each column, its header rows joined; or "". */
  gboolean
      has_sections; /* The last column is not in `grid`, but holds the title above each mine. */

  char *limit; /* NULL if there is none. It is in `unit`, unless it names another. */
  char *unit;  /* That of the needs, such as "kg" or "k$"; or "". */
  PdNumberFormat gold_format;
  PdNumberFormat need_format;
  gboolean keeps_mistakes;

  /* NULL if there is only a crew. Otherwise it has every limit, with amounts like `limit` or empty.
   */
  PdPlanRules *rules;

  GStrv notes;               /* What was guessed or left out, a sentence each. */
  gboolean is_doubtful;      /* A guess could change the answer, so the user should see it. */
  gboolean is_order_guessed; /* The gold and the needs may be the other way round. */
  GError *error;             /* Why it cannot be applied until the user corrects it; or NULL. */

  /*< private >*/
  guint min_width; /* The cells of a row outside these widths have shifted sideways. */
  guint max_width;
  guint padded_width;
  PdNumberFormat *extra_formats; /* For each column. */
  GPtrArray **replacements;      /* For each column, as in pd-rule-columns.h, or NULL. */
  const char ***group_names; /* For each column, NULL or what stands for the cell of each row. */
  GStrv column_notes;        /* As in pd-import-context.h. */
  gboolean is_exported;
  PdGrid *instance;
  PdGrid *transposed;
} PdMapping;

/* Guesses whatever @options, which may be NULL, leaves open. It succeeds whenever there are cells
 * to show. The result keeps @file alive. */
PdMapping *pd_mapping_propose (PdImportFile *file, const PdImportOptions *options,
                               GCancellable *cancellable, GError **error);
PdMapping *pd_mapping_ref (PdMapping *self);
void pd_mapping_unref (PdMapping *self);

/* Returns: the first column that has @role, or PD_NONE */
guint pd_mapping_find_role (const PdMapping *self, PdColumnRole role);

/* How many columns come from the grid: all but that of the sections. */
guint pd_mapping_count_file_columns (const PdMapping *self);

/* The cell as it is read: that of the grid, one that was filled down, or the row's section. */
PdCell pd_mapping_get_cell (const PdMapping *self, guint row, guint column);

/* TRUE if @column is only text or groups, and some mine has an empty cell under one that is not. */
gboolean pd_mapping_can_fill_down (const PdMapping *self, guint column);
gboolean pd_mapping_fills_down (const PdMapping *self, guint column);

/* @to is overwritten, and must be cleared later. Clearing leaves only `encoding`, `mistakes` and
 * `proposes_rules`, and is also the way to start on another part or direction. */
void pd_import_options_copy (const PdImportOptions *self, PdImportOptions *to);
void pd_import_options_clear (PdImportOptions *self);

/* It first fixes the roles as @shown has them. Another column that had @role loses it, except that
 * the gold and the needs change places. A typed limit is forgotten if the needs change. */
void pd_import_options_set_role (PdImportOptions *self, const PdMapping *shown, guint column,
                                 PdColumnRole role);

/* The other columns stay as @shown has them. */
void pd_import_options_set_fill_down (PdImportOptions *self, const PdMapping *shown, guint column,
                                      gboolean fills);

void pd_import_options_tick (PdImportOptions *self, PdRowRange rows, gboolean is_mine);

/* Sets @column, from 1, to what @text names: a number, a heading in any letter case, or a
 * spreadsheet's letter. */
gboolean pd_mapping_parse_column (const PdMapping *self, const char *text, guint *column,
                                  GError **error);

typedef struct {
  PdTable *mines;     /* pd_decimal_parse() reads every number, except kept mistakes. */
  char *crew;         /* NULL if the mapping has no limit, or has rules. */
  PdPlanRules *rules; /* Those of the mapping, for the columns of `mines`; or NULL. */
  GStrv notes;        /* Those of the mapping, and more. Never NULL. */
  gboolean is_benchmark;
  guint n_mistaken; /* The mines that were kept with a mistake. */
  GError *mistake;  /* The error for the first of them. */

  /* The header's own names for the two quantities; or NULL. */
  char *gold_title;
  char *need_title;

  /*< private >*/
  guint part;
  gboolean is_across;
  GStrv column_notes;
  int *sources;  /* For each column of `mines`, that of the grid or PD_NO_COLUMN. */
  GArray *lines; /* The number of each mine's row. */
} PdImport;

PdImport *pd_mapping_apply (const PdMapping *self, GCancellable *cancellable, GError **error);

/* All three steps at once. */
PdImport *pd_import_read (GBytes *bytes, const PdImportOptions *options, GCancellable *cancellable,
                          GError **error);
void pd_import_free (PdImport *self);

/* FALSE if there is neither a crew nor another limit. A window should then ask for one. */
gboolean pd_import_has_limit (const PdImport *self);

/* For reading the file again without losing the limits and rules that were edited since.
 *
 * Returns: (transfer full) (nullable): those of @problem, whose list came from @self, for the
 * columns of the file. NULL if they use a column that the file does not have. */
PdPlanRules *pd_import_trace_rules (const PdImport *self, const PdProblem *problem);

/* Puts the mines into @document, with their titles, limits and rules. If they have no limit, the
 * document's limits stay if they can, and a note says so.
 *
 * @earlier is NULL, or the import of the same file from which the document's mines came. The musts
 * that were changed by hand since then are carried over.
 *
 * Returns: (transfer full): the notes to show */
GStrv pd_import_apply (const PdImport *self, const PdImport *earlier, PdDocument **document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdImportFile, pd_import_file_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdMapping, pd_mapping_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdImport, pd_import_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PdImportOptions, pd_import_options_clear)
