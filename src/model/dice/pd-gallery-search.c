#include "pd-gallery-search.h"

#include "board/pd-pin.h"
#include "dice/syntax/pd-roll.h"
#include "pd-dice-schema.h"
#include "pd-examples.h"
#include "pd-program-fields.h"
#include "pd-strings.h"

#include <glib/gi18n.h>

const PdGalleryEntry *
pd_gallery_find (const char *id)
{
  for (const PdGalleryEntry *game = pd_gallery; game->id != NULL; game++) {
    if (g_str_equal (game->id, id))
      return game;
  }

  return NULL;
}

/* Returns: the rest of @text, after the knobs that it starts with */
static const char *
skip_knobs (const char *text)
{
  g_autoptr (GRegex) knobs = g_regex_new ("^(\\w+ = -?\\d+; )*", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int end = 0;

  if (g_regex_match (knobs, text, 0, &match))
    g_match_info_fetch_pos (match, 0, NULL, &end);
  return text + end;
}

/* @roll is untranslated, or NULL. */
static gboolean
has_rules (const char *roll, const char *rules)
{
  return roll != NULL && g_str_has_suffix (_ (roll), rules) &&
         g_str_equal (skip_knobs (_ (roll)), rules);
}

const PdGalleryEntry *
pd_gallery_find_by_roll (const char *text)
{
  const char *rules = skip_knobs (text);

  for (const PdGalleryEntry *game = pd_gallery; game->id != NULL; game++) {
    if (game->rolls[1].text == NULL && has_rules (game->rolls[0].text, rules))
      return game;
  }

  return NULL;
}

gboolean
pd_gallery_has_roll (const char *text)
{
  const char *rules = skip_knobs (text);

  for (const PdGalleryEntry *game = pd_gallery; rules != text && game->id != NULL; game++) {
    for (guint i = 0; i < PD_GALLERY_MAX_ROLLS; i++) {
      if (has_rules (game->rolls[i].text, rules))
        return TRUE;
    }
  }

  return FALSE;
}

/* A word may match anywhere, since Chinese has no spaces to say where one starts. */
gboolean
pd_gallery_entry_matches (const PdGalleryEntry *self, const char *search)
{
  g_autofree char *all =
      g_strjoin (" ", self->id, self->title, self->description, self->keywords, _ (self->title),
                 _ (self->description), _ (self->keywords), NULL);
  g_autofree char *text = pd_string_fold (all);
  g_autofree char *wanted = pd_string_fold (search);
  g_auto (GStrv) words = g_strsplit (wanted, " ", -1);

  for (char **word = words; *word != NULL; word++) {
    if (strstr (text, *word) == NULL)
      return FALSE;
  }

  return TRUE;
}

void
pd_gallery_entry_apply (const PdGalleryEntry *self, PdDocument **document)
{
  if (self->program != NULL) {
    g_autoptr (PdTableBuilder) no_bands = pd_table_builder_new (&pd_bands_schema);

    pd_program_open (document, self->program);
    pd_document_take_table (document, pd_table_builder_end (no_bands));
    pd_unpin (document, PD_TOPIC_DICE);
    return;
  }

  PdExampleRow rows[PD_GALLERY_MAX_ROLLS + 1] = { 0 };

  for (guint i = 0; i < PD_GALLERY_MAX_ROLLS && self->rolls[i].text != NULL; i++) {
    rows[i][PD_PLAYER_NAME] = self->rolls[i].name;
    rows[i][PD_PLAYER_ROLL] = _ (self->rolls[i].text);
  }

  /* Named outcomes say what the roll is about, so it can go by the name of its game. */
  g_autoptr (PdRoll) first = pd_roll_parse (rows[0][PD_PLAYER_ROLL], NULL);

  if (first != NULL && first->outcomes->len > 0 && self->rolls[1].text == NULL)
    rows[0][PD_PLAYER_NAME] = self->title;

  pd_example_apply (&(PdExample){ &pd_dice_schema,
                                  self->title,
                                  { [PD_DICE_MODE] = "compare" },
                                  { { &pd_players_schema, (const PdExampleRow *) rows } } },
                    document);
}
