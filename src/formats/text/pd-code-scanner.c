/* This parses no particular language. An assignment is a name, then "=", ":" or "<-", then a number
 * or a list in brackets, which covers Python, C, Java, JavaScript, R, MATLAB and JSON. A list of
 * numbers or names becomes a column. A list of records has a column for each of their fields. */

#include "pd-code-scanner.h"

#include "layout/pd-labels.h"
#include "mines/problem/pd-mines.h"
#include "pd-grid.h"

#define DEFINE "#define "
#define MAX_ASSIGNMENTS 32
#define MAX_COLUMNS 100
#define MAX_CELLS (16 * PD_MAX_MINES)

/* Room for what may stand before a list, such as "new int[]" or "np.array(". */
#define MAX_CONSTRUCTOR 32

typedef struct {
  PdImportContext *context;
  PdCode *code;
  const char *p;
  guint line;
  guint n_lists;
  guint n_loose; /* The records that stand alone. */
  guint n_cells;
  gboolean is_at_end; /* A list ran into the end of the text. */
} Scanner;

static void
column_free (gpointer data)
{
  PdCodeColumn *column = data;

  g_free (column->name);
  g_ptr_array_unref (column->items);
  g_free (column);
}

static void
scalar_clear (gpointer data)
{
  PdCodeScalar *scalar = data;

  g_free (scalar->name);
  g_free (scalar->number);
}

/* Blanks are excluded, so that a name is never trimmed to nothing and its row dropped. */
static gboolean
is_word_char (const char *p)
{
  return g_ascii_isalnum (*p) || *p == '_' || ((guchar) *p >= 0x80 && !pd_is_blank (p));
}

/* Stops at the end of the line. */
static const char *
skip_blanks (const char *p)
{
  while (*p != '\n' && pd_is_blank (p))
    p = g_utf8_next_char (p);
  return p;
}

/* A Markdown code fence is skipped like a comment. */
static gboolean
starts_comment (const char *p)
{
  return (*p == '#' && !g_str_has_prefix (p, DEFINE)) || (p[0] == '/' && p[1] == '/') ||
         strncmp (p, "```", 3) == 0;
}

static void
skip_space (Scanner *self)
{
  while (pd_is_blank (self->p) || starts_comment (self->p)) {
    self->line += *self->p == '\n';
    self->p =
        starts_comment (self->p) ? self->p + strcspn (self->p, "\n") : g_utf8_next_char (self->p);
  }
}

/* Returns: the first item of the list that is assigned at @p, or NULL */
static const char *
find_items (const char *p)
{
  for (const char *start = p; p - start < MAX_CONSTRUCTOR; p = skip_blanks (p + 1)) {
    if (p[0] == '[' && p[1] == ']')
      p++;
    else if (*p == '[' || *p == '{' || (*p == '(' && p[1] != '['))
      return p + 1;
    else if (!g_ascii_isalpha (*p) && (*p == '\0' || strchr (".(!_", *p) == NULL))
      break;
  }

  return NULL;
}

/* Returns: (transfer none): the word or the quoted text at the cursor, marked as in a PdCodeColumn
 */
static const char *
read_item (Scanner *self)
{
  const char *start = self->p;

  if (*start == '"' || *start == '\'') {
    const char stops[] = { *start, '\\', '\n', '\0' };

    for (self->p += 1 + strcspn (start + 1, stops); *self->p == '\\' && self->p[1] > '\n';)
      self->p += 2 + strcspn (self->p + 2, stops);

    const char *item = g_string_chunk_insert_len (self->code->texts, start, self->p - start);

    self->p += *self->p == *start;
    return item;
  }

  self->p += MAX (strcspn (start, ",;:= \t\n]})"), 1);

  /* An item never starts the text, so there is a byte before it to overwrite with the mark. */
  char *item = g_string_chunk_insert_len (self->code->texts, start - 1, self->p - start + 1);

  *item = ' ';
  return item;
}

/* Reads the "name:" or "name=" before a value. Returns: (transfer none): the name, or "" */
static const char *
read_key (Scanner *self)
{
  const char *p = self->p;

  if (*p == '"' || *p == '\'')
    p += 1 + strcspn (p + 1, (char[]){ *p, '\n', '\0' });
  while (is_word_char (p) && (p > self->p || !g_ascii_isdigit (*p)))
    p = g_utf8_next_char (p);
  p = skip_blanks (p + (p > self->p && *p == *self->p));
  if (p == self->p || (*p != ':' && *p != '='))
    return "";

  const char *key = read_item (self) + 1;

  self->p = p + 1 + (p[1] == '>');
  skip_space (self);
  return key;
}

static void
add_item (Scanner *self, PdCodeColumn wanted, guint index, const char *item)
{
  PdCodeColumn *column = NULL;

  for (guint i = 0; i < self->code->columns->len && column == NULL; i++) {
    PdCodeColumn *other = self->code->columns->pdata[i];

    if (other->list == wanted.list && other->position == wanted.position &&
        g_str_equal (other->name, wanted.name))
      column = other;
  }

  self->code->is_full |= index > PD_MAX_MINES || self->n_cells > MAX_CELLS;
  self->code->is_table |= column == NULL && self->code->columns->len == MAX_COLUMNS;
  if (self->code->is_full || self->code->is_table)
    return;

  if (column == NULL) {
    column = g_memdup2 (&wanted, sizeof wanted);
    column->name = g_strdup (wanted.name);
    column->items = g_ptr_array_new ();
    g_ptr_array_add (self->code->columns, column);
  }

  self->n_cells += MAX (index + 1, column->items->len) - column->items->len;
  g_ptr_array_set_size (column->items, (int) MAX (index + 1, column->items->len));
  column->items->pdata[index] = (gpointer) item;
}

/* Dictionaries of numbers share one column for their keys, which must therefore agree. */
static void
add_key (Scanner *self, guint index, const char *key)
{
  if (index >= self->code->keys->len)
    g_ptr_array_add (self->code->keys, (gpointer) (key - 1));
  else if (!g_str_equal ((const char *) self->code->keys->pdata[index] + 1, key) &&
           self->code->disordered_line == 0)
    self->code->disordered_line = self->line;
}

/* Moves to the next item of a list, or else past its end: a bracket, or @end if there is one. */
static gboolean
has_next (Scanner *self, const char *end)
{
  skip_space (self);
  self->p += *self->p == ',' || (*self->p == ';' && end == NULL);
  if (end != NULL && skip_blanks (self->p) >= end)
    return FALSE;

  skip_space (self);
  self->is_at_end = *self->p == '\0';
  if (self->is_at_end || self->code->is_full || self->code->is_table ||
      !pd_import_context_can_continue (self->context, NULL))
    return FALSE;
  if (strchr ("]})", *self->p) == NULL)
    return TRUE;

  self->p++;
  return FALSE;
}

/* Skips what is left of a list, with all that is nested in it. */
static void
skip_list (Scanner *self)
{
  for (guint depth = 1; depth > 0 && *self->p != '\0';) {
    if (*self->p == '"' || *self->p == '\'') {
      read_item (self);
      continue;
    }

    depth += (strchr ("[{(", *self->p) != NULL) - (strchr ("]})", *self->p) != NULL);
    self->line += *self->p++ == '\n';
  }
}

static void
read_record (Scanner *self, guint list, guint index, const char *name)
{
  if (*name != '\0')
    add_item (self, (PdCodeColumn){ (char *) "name", 0, list, self->line }, index, name - 1);

  for (guint position = 1; has_next (self, NULL); position++) {
    const char *key = read_key (self);
    PdCodeColumn column = { (char *) key, *key == '\0' ? position : 0, list, self->line };

    if (*self->p == '[' || *self->p == '{' || *self->p == '(') {
      self->p++;
      skip_list (self);
    } else if (*self->p != '\0') {
      add_item (self, column, index, read_item (self));
    }
  }
}

static gboolean
names_quantity (const char *name)
{
  PdLabel label = pd_label_read (name);

  return label.is_exact && label.meaning >= PD_MEANS_GOLD && label.meaning <= PD_MEANS_CREW;
}

/* TRUE if @p starts a list with no brackets, as in "gold: 400, 500". The name must mean gold or
 * need, because "North: 400, 5" is a mine. */
static gboolean
is_bare_list (const char *name, const char *p)
{
  const char *comma = p + strspn (p, "0123456789.-");

  if (comma == p || *comma != ',' || !g_ascii_isdigit (*skip_blanks (comma + 1)))
    return FALSE;

  /* "1,000" is one number, unless a comma follows. */
  if (strspn (comma + 1, "0123456789") == 3 && comma[4] != ',')
    return FALSE;

  return (names_quantity (name) && pd_label_read (name).meaning != PD_MEANS_CREW) ||
         g_ascii_strcasecmp (name, "p") == 0;
}

/* The list ends at a bracket, or else at @end. Under a name such as "weights", a list within it is
 * another column of that name, and not a record. */
static void
read_list (Scanner *self, const char *name, guint line, const char *end, gboolean is_nested)
{
  PdCodeColumn column = { (char *) name, 0, ++self->n_lists, line };
  guint first_column = self->code->columns->len;
  gboolean holds_columns = !is_nested && names_quantity (name);
  guint n = 0;

  for (; has_next (self, end); n++) {
    const char *key = read_key (self);
    const char *fields = find_items (self->p);

    if (fields == NULL && *self->p != '\0') {
      add_item (self, column, n, read_item (self));
      if (*key != '\0')
        add_key (self, n, key);
    } else if (fields != NULL) {
      self->p = fields;
      if (holds_columns)
        read_list (self, name, line, NULL, TRUE);
      else
        read_record (self, column.list, n, key);
    }
  }

  for (guint i = first_column; i < self->code->columns->len; i++) {
    PdCodeColumn *added = self->code->columns->pdata[i];

    added->length = added->list == column.list ? n : added->length;
  }

  if (self->is_at_end && end == NULL) {
    self->code->unclosed = g_string_chunk_insert (self->code->texts, name);
    self->code->unclosed_line = line;
  }
}

/* TRUE if the brackets whose first item is at @p hold fields and no lists, like {"weight": 5}. */
static gboolean
is_object (const Scanner *self, const char *p)
{
  Scanner ahead = *self;

  ahead.p = p;
  skip_space (&ahead);
  return *read_key (&ahead) != '\0' && strchr ("[{(", p[strcspn (p, "[{(}])")]) == NULL;
}

static void
read_scalar (Scanner *self, const char *name)
{
  gsize length = strcspn (self->p, ";\n#})]");
  const char *comma = memchr (self->p, ',', length);

  /* A comma may start another assignment, but the 1 of "w = 1,000" is not the crew. */
  if (comma != NULL && !g_ascii_isdigit (comma[1]))
    length = comma - self->p;

  const char *comment = g_strstr_len (self->p, (gssize) length, "//");
  const char *end = pd_trim_end (self->p, comment != NULL ? comment : self->p + length);
  PdCodeScalar scalar = { g_strdup (name), g_strndup (self->p, end - self->p), self->line };

  g_array_append_val (self->code->scalars, scalar);
}

/* TRUE for the brackets of `data = {"values": […], …}`, whose members are assignments. */
static gboolean
holds_problem (const Scanner *self, const char *p)
{
  Scanner ahead = *self;

  ahead.p = p;
  skip_space (&ahead);

  const char *key = read_key (&ahead);

  return !is_object (self, p) &&
         (names_quantity (key) ||
          g_strv_contains ((const char *[]){ "items", "names", "n", NULL }, key));
}

/* Reads a name, and the value assigned to it if there is one. */
static void
read_assignment (Scanner *self)
{
  const char *start = self->p;

  while (is_word_char (self->p))
    self->p = g_utf8_next_char (self->p);

  gsize length = self->p - start;
  const char *p = self->p + (*self->p == '"' || *self->p == '\'');

  if (*p == '[')
    p += strspn (p, "[]0123456789nN");

  /* C++ needs no sign before a list. */
  gboolean has_brace = *p == '{' && g_ascii_isdigit (*skip_blanks (p + 1));

  self->p = p = skip_blanks (p);

  /* A loop's variables are not the crew. */
  if (length == 3 && g_str_has_prefix (start, "for") && *p == '(') {
    self->p++;
    skip_list (self);
    return;
  }

  if (*p != '=' && *p != ':' && (p[0] != '<' || p[1] != '-') && !has_brace)
    return;

  g_autofree char *name = g_strndup (start, length);
  guint line = self->line;

  self->p = p + (has_brace ? 0 : *p == '<' || p[1] == '=' ? 2 : 1);
  skip_space (self);

  const char *items = find_items (self->p);

  /* In `capacities = [30]`, the list is one number. */
  if (items != NULL && pd_label_read (name).meaning == PD_MEANS_CREW &&
      items[strspn (items, "0123456789. ")] == ']') {
    self->p = skip_blanks (items);
    read_scalar (self, name);
  } else if (items != NULL && holds_problem (self, items)) {
    self->p = items;
  } else if (items != NULL && is_object (self, items) && !names_quantity (name)) {
    g_autofree char *quoted = g_strconcat ("\"", name, NULL);

    self->p = items;
    read_record (self, 0, self->n_loose++, g_string_chunk_insert (self->code->texts, quoted) + 1);
  } else if (items != NULL) {
    self->p = items;
    read_list (self, name, line, NULL, FALSE);
  } else if (is_bare_list (name, self->p)) {
    read_list (self, name, line, self->p + strcspn (self->p, "\n"), TRUE);
  } else if (g_ascii_isdigit (*self->p) || *self->p == '-') {
    read_scalar (self, name);
  }
}

/* A constant such as MAXN is the size of an array. */
static void
read_definition (Scanner *self)
{
  const char *start = self->p = skip_blanks (self->p + strlen (DEFINE));

  while (is_word_char (self->p))
    self->p = g_utf8_next_char (self->p);

  g_autofree char *name = g_strndup (start, self->p - start);

  self->p = skip_blanks (self->p);
  if (g_ascii_isdigit (*self->p) && !g_str_has_prefix (name, "MAX") && names_quantity (name))
    read_scalar (self, name);
  self->p += strcspn (self->p, "\n");
}

/* Reads a text that starts with a list that has no name, or with one record after another. */
static void
read_nameless (Scanner *self)
{
  while (*self->p == '[' || *self->p == '(' || (*self->p == '{' && is_object (self, self->p + 1))) {
    self->p++;
    skip_space (self);
    if (find_items (self->p) != NULL)
      read_list (self, "", self->line, NULL, FALSE);
    else
      read_record (self, 0, self->n_loose++, "");

    skip_space (self);
    self->p += *self->p == ',' || *self->p == ';';
    skip_space (self);
  }

  /* As in the row "(300),5". */
  self->code->is_table |= self->n_loose > 0 && *self->p != '\0';
}

PdCode *
pd_code_scan (PdImportContext *context, const char *text)
{
  PdCode *code = g_new0 (PdCode, 1);
  Scanner self = { context, code, text, 1 };

  code->scalars = g_array_new (FALSE, FALSE, sizeof (PdCodeScalar));
  g_array_set_clear_func (code->scalars, scalar_clear);
  code->columns = g_ptr_array_new_with_free_func (column_free);
  code->keys = g_ptr_array_new ();
  code->texts = g_string_chunk_new (4096);

  skip_space (&self);
  read_nameless (&self);
  for (; *self.p != '\0' && !code->is_full && !code->is_table &&
         pd_import_context_can_continue (context, NULL);
       skip_space (&self)) {
    if (is_word_char (self.p))
      read_assignment (&self);
    else if (g_str_has_prefix (self.p, DEFINE))
      read_definition (&self);
    else
      self.p++;
    code->is_table |= self.n_lists + code->scalars->len > MAX_ASSIGNMENTS;
  }

  for (guint i = 0; i < code->columns->len; i++) {
    PdCodeColumn *column = code->columns->pdata[i];

    if (column->list == 0)
      column->length = self.n_loose;
  }

  return code;
}

void
pd_code_free (PdCode *self)
{
  g_array_unref (self->scalars);
  g_ptr_array_unref (self->columns);
  g_ptr_array_unref (self->keys);
  g_string_chunk_free (self->texts);
  g_free (self);
}
