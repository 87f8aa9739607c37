/* The squares and the decks as one line of text each, the same in every language.
 *
 * Squares are codes between spaces or commas, from square 0: "GO A1 CH1 JAIL R1 B1 G2J B2".
 * A to H are streets by colour, R a railway, U a utility, T a tax, CC Community Chest, CH Chance,
 * FP Free Parking and G2J Go to Jail. The numbers may be left out, as they are worked out afresh.
 * Each square gets its money from pd_board_set_standard_money().
 *
 * Cards stand between commas, with a count where there are several:
 * "go to 24, jail, next railway x2, next utility, back 3, forward 2, stay x6". Where the board
 * is known, a card may give a square's code or name in place of its number: "Advance to GO".
 * A "stay" does nothing. The cards with money are "collect 50", "pay 15", "collect from each 10",
 * "pay each 50", and "repairs 25 100" for so much a house and a hotel.
 *
 * Case does not matter. A reader that fails changes nothing, and pd_error_get_position() gives the
 * square or the entry at fault, if there is one.
 */

#pragma once

#include "pd-board.h"

PD_EXPORT gboolean pd_deck_parse (PdDeck *deck, const char *text, GError **error);

/* Reading in steps, for a caller that keeps each square and each card apart. */
PD_EXPORT GStrv pd_board_split_squares (const char *text);
PD_EXPORT gboolean pd_board_parse_codes (PdBoard *draft, const char *const *codes, GError **error);

/* Each sets the kind and the colour of @square, and clears the rest. @number is for the message. */
PD_EXPORT gboolean pd_square_parse_code (PdSquare *square, const char *code);
PD_EXPORT gboolean pd_square_read_code (PdSquare *square, guint number, const char *code,
                                        GError **error);

PD_EXPORT GStrv pd_deck_split (const char *text);

/* @board has the squares that the card may name. If it is NULL, only a number will do. */
PD_EXPORT gboolean pd_deck_add (PdDeck *deck, const PdBoard *board, const char *card_text,
                                const char *copies, GError **error);

/* Cuts "stay x6" down to "stay". Returns: the "6", or "1" if there is no count */
PD_EXPORT const char *pd_deck_cut_copies (char *entry);

/* Returns: (transfer full): text that parses to the same value */
PD_EXPORT char *pd_deck_to_string (const PdDeck *deck);
PD_EXPORT char *pd_card_to_string (PdCard card);
