#include "pd-must-words.h"

#define MAX_WORD_BYTES 40

/* Each list is case-folded, with a bar at both ends of every entry. The words that head a column
 * say the same in a cell. */
#define MUST \
  "|must|musts|must dig|must do|must have|must-have|mandatory|required|compulsory|obligatory|pflicht|verpflichtend|muss|必选|必選|必须|必須|必做|限定|"
#define MUST_NOT "|must not|exclude|excluded|ausgeschlossen|排除|"
#define YES "|1|1.0|x|y|yes|true|✓|✔|√|j|ja|wahr|是|"
#define NO "||-|–|—|0|0.0|n|no|false|optional|either|nein|falsch|否|"

static gboolean
is_among (const char *text, const char *list)
{
  if (strnlen (text, MAX_WORD_BYTES) == MAX_WORD_BYTES || strchr (text, '|') != NULL)
    return FALSE;

  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *entry = g_strconcat ("|", folded, "|", NULL);

  return strstr (list, entry) != NULL;
}

PdMust
pd_must_words_read_heading (const char *heading)
{
  g_autofree char *word = g_utf8_normalize (heading, -1, G_NORMALIZE_ALL_COMPOSE);

  word[strcspn (word, "?:([")] = '\0';
  g_strstrip (word);
  if (is_among (word, MUST))
    return PD_MUST_DIG;
  return is_among (word, MUST_NOT) ? PD_MUST_LEAVE : PD_MUST_NOTHING;
}

gboolean
pd_must_words_read_cell (const char *text, PdMust meaning, PdMust *must)
{
  if (*text == '\0' || is_among (text, NO))
    return TRUE;

  if (is_among (text, YES))
    *must = meaning;
  else if (is_among (text, MUST "committed|"))
    *must = PD_MUST_DIG;
  else if (is_among (text, MUST_NOT))
    *must = PD_MUST_LEAVE;
  else
    return FALSE;
  return TRUE;
}
