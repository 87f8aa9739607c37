/* A label and the headings are cut into words. The label means a column if each of its words is a
 * word for a limit, a filler, a word of that heading, or another word for what the column counts,
 * as "spend" is for "Cost". It may also name a text column after "per", or one of that column's
 * values.
 *
 * A word that is left over spoils the match, so "Marketing budget" never limits all the costs. */

#include "pd-limit-labels.h"

#include "mines/pd-column-cells.h"

#define MAX_LABEL_BYTES 160
#define MAX_VALUES 50
#define MAX_TEXT_COLUMNS 20

/* Each list has a space at both ends of every word. */
#define AT_MOST \
  " max maximum maximal most cap caps ceiling limit limits capacity available constraint constraints allowed obergrenze verfügbar ≤ "
#define AT_LEAST " min minimum least floor mindestens untergrenze ≥ "
#define EXACTLY " exactly exact genau "
#define BUDGET " budget budgets budgeted funds funding envelope "
#define PER " per each every pro je "
#define YEARLY " annual annually yearly jährlich "
#define FILLERS \
  " a an the of in on for at to is be total overall amount fy year years jahr der für gesamt "
#define MONEY " capital capex opex spend spending investment outlay expenditure expense expenses "
#define COUNTS \
  " count number no project item mine player pick slot squad team roster size selected chosen anzahl "

/* Chinese has no spaces, so its words are put into English first. */
static const char *const phrases[][2] = {
  { "预算", " budget " }, { "上限", " max " },    { "最多", " max " },   { "不超过", " max " },
  { "限额", " max " },    { "下限", " min " },    { "至少", " min " },   { "最少", " min " },
  { "最低", " min " },    { "每年", " yearly " }, { "每个", " per " },   { "每", " per " },
  { "年度", " " },        { "年", " " },          { "数量", " count " }, { "投资", " capital " },
  { "总", " " },          { "<=", " ≤ " },        { ">=", " ≥ " },
};

typedef enum {
  KIND_OTHER,
  KIND_MONEY,
  KIND_PEOPLE,
  KIND_WEIGHT,
  KIND_TIME,
} Kind;

/* A column of numbers, a column of text, or one value of such a column. */
typedef struct {
  guint column;
  GStrv words;
  Kind kind;
  gboolean is_gold;
  const char *value;
} Subject;

struct _PdLimitLabels {
  const PdLayout *layout;
  GArray *numbers; /* All three hold Subjects. */
  GArray *texts;
  GArray *values;
};

/* Words */

static gboolean
is_among (const char *word, const char *list)
{
  g_autofree char *entry = g_strconcat (" ", word, " ", NULL);

  return strstr (list, entry) != NULL;
}

/* Letters, digits and each Chinese character make words of their own: "FY27" is two. */
static GStrv
split_words (const char *text)
{
  g_autofree char *folded = pd_cell_fold (strlen (text) <= MAX_LABEL_BYTES ? text : "");
  g_autoptr (GString) plain = g_string_new (folded);
  g_autoptr (GString) spaced = g_string_new (NULL);
  gunichar previous = ' ';

  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    g_string_replace (plain, phrases[i][0], phrases[i][1], 0);

  for (const char *p = plain->str; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_isalnum (c) || c == u'≤' || c == u'≥') {
      if (!g_unichar_isalnum (previous) || g_unichar_iswide (c) || g_unichar_iswide (previous) ||
          g_unichar_isdigit (c) != g_unichar_isdigit (previous))
        g_string_append_c (spaced, ' ');
      g_string_append_unichar (spaced, c);
    }

    previous = c;
  }

  return g_strsplit (g_strchug (spaced->str), " ", -1);
}

static gboolean
has_any (char **words, const char *list)
{
  while (*words != NULL && !is_among (*words, list))
    words++;
  return *words != NULL;
}

/* Ignores a plural's s, and the century of a year. */
static gboolean
is_same_word (const char *a, const char *b)
{
  if (strlen (a) > strlen (b))
    return is_same_word (b, a);
  if (g_ascii_isdigit (*a))
    return g_str_equal (a, strlen (a) == 2 && strlen (b) == 4 && *b == '2' ? b + 2 : b);
  return g_str_has_prefix (b, a) && g_str_has_prefix ("s", b + strlen (a));
}

static gboolean
has_word (char **words, const char *word)
{
  while (*words != NULL && !is_same_word (*words, word))
    words++;
  return *words != NULL;
}

static gboolean
has_all (char **words, char **wanted)
{
  for (char **word = wanted; *word != NULL; word++) {
    if (!has_word (words, *word))
      return FALSE;
  }

  return *wanted != NULL;
}

static gboolean
is_year_or_number (const char *word)
{
  return g_ascii_isdigit (*word) && !g_str_has_prefix (word, "000");
}

static gboolean
is_filler (const char *word)
{
  return is_among (word, AT_MOST AT_LEAST EXACTLY BUDGET PER YEARLY FILLERS) ||
         pd_unit_is_word (word);
}

/* Returns: (transfer full): @words without those of @used */
static GStrv
remove_words (char **words, char **used)
{
  g_autoptr (GStrvBuilder) rest = g_strv_builder_new ();

  for (; *words != NULL; words++) {
    if (!has_word (used, *words))
      g_strv_builder_add (rest, *words);
  }

  return g_strv_builder_end (rest);
}

gboolean
pd_text_mentions_limit (const char *text)
{
  g_auto (GStrv) words = split_words (text);

  return has_any (words, AT_MOST AT_LEAST EXACTLY BUDGET);
}

gboolean
pd_text_is_only_limit (const char *text)
{
  g_auto (GStrv) words = split_words (text);

  for (char **word = words; *word != NULL; word++) {
    if (!is_filler (*word) && !is_among (*word, MONEY))
      return FALSE;
  }

  return pd_text_mentions_limit (text);
}

PdLimitRelation
pd_text_get_relation (const char *text)
{
  g_auto (GStrv) words = split_words (text);

  /* In "Time limit (min)" it is a unit. */
  if (has_any (words, AT_LEAST) && strstr (text, "(min)") == NULL)
    return PD_LIMIT_AT_LEAST;
  return has_any (words, EXACTLY) ? PD_LIMIT_EXACTLY : PD_LIMIT_AT_MOST;
}

static Kind
get_kind (PdLabel label)
{
  if (label.meaning != PD_MEANS_NEED && label.meaning != PD_MEANS_PRICE &&
      label.meaning != PD_MEANS_CREW)
    return KIND_OTHER;
  if (pd_label_is_money (label))
    return KIND_MONEY;
  if (label.rank == PD_RANK_PEOPLE || label.rank == PD_RANK_WEIGHT)
    return label.rank == PD_RANK_PEOPLE ? KIND_PEOPLE : KIND_WEIGHT;
  return label.rank == PD_RANK_WEAK ? KIND_TIME : KIND_OTHER;
}

/* The table */

static void
subject_clear (gpointer data)
{
  g_strfreev (((Subject *) data)->words);
}

static GArray *
new_subjects (void)
{
  GArray *subjects = g_array_new (FALSE, FALSE, sizeof (Subject));

  g_array_set_clear_func (subjects, subject_clear);
  return subjects;
}

static void
add_numbers (PdLimitLabels *self, guint column)
{
  const char *heading = self->layout->headings[column];
  PdLabel label = pd_label_read (heading);
  Subject subject = { column, split_words (heading), get_kind (label),
                      label.meaning == PD_MEANS_GOLD && label.rank > 0 };

  if (!subject.is_gold && has_any (subject.words, MONEY))
    subject.kind = KIND_MONEY;
  g_array_append_val (self->numbers, subject);
}

/* A column with many values holds names or remarks, and not groups. */
static void
add_text (PdLimitLabels *self, guint column)
{
  const PdLayout *layout = self->layout;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Subject text = { column, split_words (layout->headings[column]) };
  guint start = self->values->len;

  g_array_append_val (self->texts, text);
  for (guint row = layout->first; row < MIN (layout->end, layout->first + PD_LAYOUT_ROWS); row++) {
    const char *value = pd_grid_get (layout->grid, row, column).text;

    if (g_hash_table_size (seen) > MAX_VALUES) {
      g_array_set_size (self->values, start);
      return;
    }

    if (*value != '\0' && g_hash_table_add (seen, (gpointer) value))
      g_array_append_vals (self->values, &(Subject){ column, split_words (value), .value = value },
                           1);
  }
}

PdLimitLabels *
pd_limit_labels_new (const PdLayout *layout)
{
  PdLimitLabels *self = g_new (PdLimitLabels, 1);

  *self = (PdLimitLabels){ layout, new_subjects (), new_subjects (), new_subjects () };
  for (guint column = 0; column < layout->n_columns; column++) {
    if (layout->columns[column] >= PD_CONTENT_QUANTITIES)
      add_numbers (self, column);
    else if (layout->columns[column] == PD_CONTENT_TEXT && column != layout->name &&
             self->texts->len < MAX_TEXT_COLUMNS)
      add_text (self, column);
  }

  return self;
}

void
pd_limit_labels_free (PdLimitLabels *self)
{
  g_array_unref (self->numbers);
  g_array_unref (self->texts);
  g_array_unref (self->values);
  g_free (self);
}

/* Matching */

static gboolean
has_number (char **words)
{
  while (*words != NULL && !is_year_or_number (*words))
    words++;
  return *words != NULL;
}

/* Returns: how well @words fit the column, or 0 if they do not */
static guint
score (const Subject *subject, char **words)
{
  g_autoptr (GString) others = g_string_new (NULL);
  gboolean is_money = has_any (words, BUDGET MONEY);
  guint n_shared = 0, n_numbers = 0;

  for (char **word = words; *word != NULL; word++) {
    gboolean is_shared = has_word (subject->words, *word);

    if (is_year_or_number (*word) && !is_shared && has_number (subject->words))
      return 0;

    if (is_year_or_number (*word))
      n_numbers += is_shared;
    else if (is_shared)
      n_shared +=
          !is_among (*word, AT_MOST AT_LEAST EXACTLY PER FILLERS) && !pd_unit_is_word (*word);
    else if (is_among (*word, MONEY) && subject->kind != KIND_MONEY && subject->kind != KIND_OTHER)
      return 0;
    else if (!is_filler (*word) && !is_among (*word, MONEY))
      g_string_append_printf (others, "%s ", *word);
  }

  PdLabel label = pd_label_read (others->str);
  Kind kind = others->len > 0 ? get_kind (label) : is_money ? KIND_MONEY : KIND_OTHER;
  gboolean is_same_kind = kind != KIND_OTHER && kind == subject->kind;

  /* A year alone is no reason to take a budget for a limit on people. */
  if ((others->len > 0 && !(label.is_exact && is_same_kind)) ||
      (n_shared == 0 &&
       (subject->is_gold || (is_money && !is_same_kind && subject->kind != KIND_OTHER))) ||
      n_shared + n_numbers + is_same_kind == 0)
    return 0;

  return 4 * n_shared + 2 * n_numbers + 2 * is_same_kind + has_all (words, subject->words) +
         (!has_number (words) && !has_number (subject->words) && !has_any (words, YEARLY));
}

static gboolean
means_count (const PdLimitLabels *self, char **words, gboolean has_scope)
{
  g_auto (GStrv) name = split_words (pd_layout_get_heading (self->layout, self->layout->name));
  guint n = 0;

  for (char **word = words; *word != NULL; word++) {
    g_autofree char *singular = g_strndup (*word, strlen (*word) - g_str_has_suffix (*word, "s"));

    if (is_among (singular, COUNTS) || has_word (name, *word))
      n++;
    else if (!is_filler (*word))
      return FALSE;
  }

  return (n > 0 || has_scope) && !has_any (words, BUDGET);
}

/* Adds @limit to @limits, for the column that @words fit best. */
static void
add_best (const PdLimitLabels *self, char **words, PdLimitRow limit, GArray *limits)
{
  gboolean is_yearly =
      has_any (words, YEARLY) || (has_any (words, PER) && has_word (words, "year"));
  guint best = 1;

  for (guint i = 0; i < self->numbers->len; i++) {
    const Subject *subject = &g_array_index (self->numbers, Subject, i);
    guint fit = score (subject, words);

    if (fit > best)
      g_array_set_size (limits, 0);
    best = MAX (best, fit);
    limit.sum = (int) subject->column;
    if (fit == best)
      g_array_append_val (limits, limit);
  }

  limit.sum = PD_COUNT_COLUMN;
  if (limits->len > 1 && !is_yearly)
    g_array_set_size (limits, 0);
  else if (limits->len == 0 && means_count (self, words, limit.per >= 0 || limit.where >= 0))
    g_array_append_val (limits, limit);
}

/* Returns: (nullable): the subject with the most words, among those whose words are all in @words
 */
static const Subject *
find_mentioned (const GArray *subjects, char **words)
{
  const Subject *best = NULL;

  for (guint i = 0; i < subjects->len; i++) {
    const Subject *subject = &g_array_index (subjects, Subject, i);

    if (has_all (words, subject->words) &&
        (best == NULL || g_strv_length (subject->words) > g_strv_length (best->words)))
      best = subject;
  }

  return best;
}

GArray *
pd_limit_labels_read (const PdLimitLabels *self, const char *label)
{
  GArray *limits = g_array_new (FALSE, FALSE, sizeof (PdLimitRow));
  PdLimitRow limit = pd_limit_row_make (PD_NO_COLUMN, pd_text_get_relation (label), "");
  g_auto (GStrv) words = split_words (label);
  const Subject *per = has_any (words, PER) ? find_mentioned (self->texts, words) : NULL;
  const Subject *value = find_mentioned (self->values, words);

  if (per == NULL)
    add_best (self, words, limit, limits);
  if (limits->len > 0 || (per == NULL && value == NULL))
    return limits;

  const Subject *scope = per != NULL ? per : value;
  g_auto (GStrv) heading = split_words (self->layout->headings[scope->column]);
  g_auto (GStrv) without_scope = remove_words (words, scope->words);
  g_auto (GStrv) rest = remove_words (without_scope, heading);

  if (per != NULL) {
    limit.per = (int) per->column;
  } else {
    limit.where = (int) value->column;
    limit.value = value->value;
  }

  add_best (self, rest, limit, limits);
  return limits;
}

static gboolean
is_in_same_series (const Subject *a, const Subject *b)
{
  guint n = g_strv_length (a->words);

  for (guint i = 0; i < n && n == g_strv_length (b->words); i++) {
    if (!g_str_equal (a->words[i], b->words[i]) &&
        !(is_year_or_number (a->words[i]) && is_year_or_number (b->words[i])))
      return FALSE;
  }

  return a != b && a->kind != KIND_OTHER && n == g_strv_length (b->words) && has_number (a->words);
}

GArray *
pd_limit_labels_find_series (const PdLimitLabels *self)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (guint));
  const Subject *all = (const Subject *) (gpointer) self->numbers->data;

  for (guint i = 0; i < self->numbers->len; i++) {
    guint j = 0;

    while (j < self->numbers->len && !is_in_same_series (&all[i], &all[j]))
      j++;
    if (j < self->numbers->len)
      g_array_append_val (columns, all[i].column);
  }

  return columns;
}
