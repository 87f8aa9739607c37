/* What the tests of the board's solver share. */

#pragma once

#include "board/rules/pd-board-text.h"
#include "board/rules/pd-presets.h"
#include "board/rules/pd-visits.h"
#include "pd-test.h"

#include <math.h>

static inline gboolean
parse_squares (PdBoard *draft, const char *text, GError **error)
{
  g_auto (GStrv) codes = pd_board_split_squares (text);

  return pd_board_parse_codes (draft, (const char *const *) codes, error);
}

/* Returns: (transfer full): "GO A1 CH1" */
static inline char *
pd_test_join_codes (const PdBoard *board)
{
  GString *text = g_string_new (NULL);

  for (guint square = 0; square < board->n_squares; square++)
    g_string_append_printf (text, square > 0 ? " %s" : "%s", board->squares[square].code);
  return g_string_free (text, FALSE);
}

static inline PdBoard
pd_test_draft (PdPresetId id)
{
  PdBoard draft;

  pd_board_init (&draft, pd_preset_get (id));
  return draft;
}

/* A game with one die, under the "euler" rules. */
static inline PdBoard
pd_test_draft_own (guint sides, const char *squares, const char *chest, const char *chance)
{
  PdBoard draft = { .dice = 1, .sides = sides };

  g_assert_true (parse_squares (&draft, squares, NULL));
  g_assert_true (pd_deck_parse (&draft.decks[PD_DECK_CHEST], chest, NULL));
  g_assert_true (pd_deck_parse (&draft.decks[PD_DECK_CHANCE], chance, NULL));
  return draft;
}

static inline PdVisits *
pd_test_solve (const PdBoard *draft)
{
  g_autoptr (PdBoard) board = pd_board_new_checked (draft, NULL);

  return pd_board_solve (board, NULL, NULL, NULL, NULL, NULL);
}

static inline PdOptions *
pd_test_new_options (guint64 seed, PdDraw draw)
{
  PdOptions *options = pd_options_new ();

  pd_options_set_seed (options, seed);
  pd_options_set_draw (options, draw);
  return options;
}

static inline guint
pd_test_top_three (const PdVisits *visits)
{
  return 10000 * visits->ranked[0] + 100 * visits->ranked[1] + visits->ranked[2];
}
