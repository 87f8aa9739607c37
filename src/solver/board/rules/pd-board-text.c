/* The codes are those of Project Euler's problem 84, extended to any board. */

#include "pd-board-text.h"

#include "pd-error.h"
#include "pd-standard-board.h"

#include <glib/gi18n-lib.h>

#define SPACES " \t\r\n"
#define DIGITS "0123456789"

/* A phrase with a `sign` is followed by a number of at least `least`. The card's value is that
 * number times the sign. A card is written with the first phrase that fits it. */
static const struct {
  const char *words;
  PdCard card;
  int sign;
  guint least;
} phrases[] = {
  { "stay", { PD_CARD_STAY } },
  { "jail", { PD_CARD_JAIL } },
  { "go to jail", { PD_CARD_JAIL } },
  { "advance to jail", { PD_CARD_JAIL } },
  { "next railway", { PD_CARD_NEXT, PD_SQUARE_RAILWAY } },
  { "next utility", { PD_CARD_NEXT, PD_SQUARE_UTILITY } },
  { "go to", { PD_CARD_GO_TO }, 1, 0 },
  { "advance to", { PD_CARD_GO_TO }, 1, 0 },
  { "go back to", { PD_CARD_GO_TO }, 1, 0 },
  { "forward", { PD_CARD_MOVE }, 1, 1 },
  { "back", { PD_CARD_MOVE }, -1, 1 },
};

/* The cards with money, with "#" for an amount. Here too the first that fits is written. */
static const struct {
  const char *words;
  PdCardMoney money;
} money_phrases[] = {
  { "collect #", PD_MONEY_COLLECT },
  { "receive #", PD_MONEY_COLLECT },
  { "pay #", PD_MONEY_PAY },
  { "collect from each #", PD_MONEY_COLLECT_EACH },
  { "collect from each player #", PD_MONEY_COLLECT_EACH },
  { "collect # from each", PD_MONEY_COLLECT_EACH },
  { "collect # from each player", PD_MONEY_COLLECT_EACH },
  { "collect # from every player", PD_MONEY_COLLECT_EACH },
  { "pay each #", PD_MONEY_PAY_EACH },
  { "pay each player #", PD_MONEY_PAY_EACH },
  { "pay # to each", PD_MONEY_PAY_EACH },
  { "pay # to each player", PD_MONEY_PAY_EACH },
  { "repairs # #", PD_MONEY_REPAIRS },
  { "repairs # and #", PD_MONEY_REPAIRS },
};

/* Returns: (transfer full): the parts of @text between @separators, trimmed, less the empty ones */
static GStrv
split (const char *text, const char *separators)
{
  GStrv parts = g_strsplit_set (text, separators, -1);
  gsize n_kept = 0;

  for (gsize i = 0; parts[i] != NULL; i++) {
    if (*g_strstrip (parts[i]) != '\0')
      parts[n_kept++] = parts[i];
    else
      g_free (parts[i]);
  }

  parts[n_kept] = NULL;
  return parts;
}

/* Squares */

gboolean
pd_square_parse_code (PdSquare *square, const char *code)
{
  for (PdSquareKind kind = 0; kind < PD_N_SQUARE_KINDS; kind++) {
    for (guint group = 0; group < (kind == PD_SQUARE_STREET ? PD_N_COLOURS : 1); group++) {
      *square = (PdSquare){ kind, group };

      const char *prefix = pd_square_get_prefix (square);
      gsize length = strlen (prefix);

      if (g_ascii_strncasecmp (code, prefix, length) == 0 &&
          code[length + strspn (code + length, DIGITS)] == '\0')
        return TRUE;
    }
  }

  return FALSE;
}

gboolean
pd_square_read_code (PdSquare *square, guint number, const char *code, GError **error)
{
  if (pd_square_parse_code (square, code))
    return TRUE;

  g_autofree char *excerpt = pd_error_excerpt (code);

  g_set_error (
      error, PD_ERROR, PD_ERROR_INVALID,
      /* Translators: the codes stay as they are. */
      _ ("Square %u, “%s”, is of no known kind. Use GO, A to H, R, U, T, CC, CH, FP, JAIL or G2J."),
      number, excerpt);
  pd_error_set_position (error, number);
  return FALSE;
}

GStrv
pd_board_split_squares (const char *text)
{
  return split (text, "," SPACES);
}

gboolean
pd_board_parse_codes (PdBoard *draft, const char *const *codes, GError **error)
{
  PdBoard read = *draft;

  read.n_squares = g_strv_length ((GStrv) codes);
  for (guint square = 0; square < MIN (read.n_squares, PD_BOARD_MAX_SQUARES); square++) {
    if (!pd_square_read_code (&read.squares[square], square, codes[square], error))
      return FALSE;
  }

  if (!pd_board_check_size (read.n_squares, error))
    return FALSE;

  pd_board_assign_codes (&read);
  for (guint square = 0; square < read.n_squares; square++)
    pd_board_set_standard_money (&read, square);
  *draft = read;
  return TRUE;
}

/* Cards */

/* "50" or "$50" */
static gboolean
parse_amount (guint *amount, const char *word)
{
  guint64 number;

  if (g_unichar_type (g_utf8_get_char_validated (word, -1)) == G_UNICODE_CURRENCY_SYMBOL)
    word = g_utf8_next_char (word);
  if (!g_ascii_string_to_unsigned (word, 10, 0, PD_MAX_AMOUNT, &number, NULL))
    return FALSE;

  *amount = number;
  return TRUE;
}

static gboolean
parse_money_card (PdCard *card, GStrv words)
{
  for (gsize i = 0; i < G_N_ELEMENTS (money_phrases); i++) {
    g_auto (GStrv) wanted = g_strsplit (money_phrases[i].words, " ", -1);
    guint amounts[2] = { 0 };
    guint n_amounts = 0, n = 0;

    while (wanted[n] != NULL && words[n] != NULL &&
           (*wanted[n] == '#' ? parse_amount (&amounts[n_amounts++], words[n])
                              : g_str_equal (wanted[n], words[n])))
      n++;

    if (wanted[n] == NULL && words[n] == NULL) {
      *card = (PdCard){ PD_CARD_STAY, 0, money_phrases[i].money, amounts[0], amounts[1] };
      return TRUE;
    }
  }

  return FALSE;
}

/* If the card gives its square by a code or a name, @name is set to that. */
static gboolean
parse_card (PdCard *card, char **name, const char *typed)
{
  g_autofree char *lower = g_ascii_strdown (typed, -1);
  g_auto (GStrv) words = split (lower, SPACES);
  g_autofree char *text = g_strjoinv (" ", words);

  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++) {
    if (phrases[i].sign == 0 ? !g_str_equal (text, phrases[i].words)
                             : !g_str_has_prefix (text, phrases[i].words))
      continue;

    const char *rest = text + strlen (phrases[i].words);
    guint64 number;

    *card = phrases[i].card;
    if (phrases[i].sign == 0)
      return TRUE;

    if (card->kind == PD_CARD_GO_TO && *rest == ' ' &&
        g_unichar_isalpha (g_utf8_get_char_validated (rest + 1, -1))) {
      *name = g_strdup (rest + 1);
      return TRUE;
    }

    if (*rest == ' ' && g_ascii_string_to_unsigned (rest + 1, 10, phrases[i].least,
                                                    PD_BOARD_MAX_SQUARES - 1, &number, NULL)) {
      card->value = phrases[i].sign * (int) number;
      return TRUE;
    }
  }

  return parse_money_card (card, words);
}

/* Sends @card to the one square of @board that is called @name. @entry is for the message. */
static gboolean
find_destination (PdCard *card, const PdBoard *board, const char *name, const char *entry,
                  GError **error)
{
  guint n_found = 0;

  for (guint square = board->n_squares; square-- > 0;) {
    if (pd_board_square_is_called (board, square, name)) {
      card->value = (int) square;
      n_found++;
    }
  }

  if (n_found == 0)
    g_set_error (error, PD_ERROR, PD_ERROR_INVALID,
                 _ ("“%s” names no square of this board. Use a square’s number, code or name."),
                 entry);
  else if (n_found > 1)
    g_set_error (error, PD_ERROR, PD_ERROR_INVALID,
                 _ ("“%s” fits more than one square. Use a number or a code, such as %d or %s."),
                 entry, card->value, board->squares[card->value].code);
  return n_found == 1;
}

/* The comma of "collect 1,500" does not end the card. */
GStrv
pd_deck_split (const char *text)
{
  g_autoptr (GRegex) grouping =
      g_regex_new ("(?<=[0-9]),(?=[0-9]{3}(?![0-9]))", G_REGEX_RAW, 0, NULL);
  g_autofree char *ungrouped = g_regex_replace_literal (grouping, text, -1, 0, "", 0, NULL);

  return split (ungrouped, ",\n");
}

const char *
pd_deck_cut_copies (char *entry)
{
  for (char *p = entry; *p != '\0'; p++) {
    if (g_ascii_isspace (*p) && g_ascii_tolower (p[1]) == 'x' && !g_ascii_isalpha (p[2])) {
      *p = '\0';
      g_strchomp (entry);
      return g_strchug (p + 2);
    }
  }

  return "1";
}

gboolean
pd_deck_add (PdDeck *deck, const PdBoard *board, const char *card_text, const char *copies,
             GError **error)
{
  g_autofree char *entry = g_str_equal (copies, "1") ? g_strdup (card_text)
                                                     : g_strconcat (card_text, " x", copies, NULL);
  g_autofree char *excerpt = pd_error_excerpt (entry);
  g_autofree char *name = NULL;
  PdCard card;
  guint64 count;

  if (!parse_card (&card, &name, card_text) || (name != NULL && board == NULL) ||
      !g_ascii_string_to_unsigned (copies, 10, 1, G_MAXINT, &count, NULL)) {
    g_set_error (
        error, PD_ERROR, PD_ERROR_INVALID,
        /* Translators: the quoted words stay in English. */
        _ ("“%s” is not a card. Use “stay”, “jail”, “next railway”, “next utility”, “go to”, “forward” or “back” with a number below 64, “collect”, “pay”, “collect from each” or “pay each” with an amount up to 100,000,000, or “repairs” with two. Add “x2” for two of a card."),
        excerpt);
    return FALSE;
  }

  if (name != NULL && !find_destination (&card, board, name, excerpt, error))
    return FALSE;

  if (deck->n_cards + count > PD_BOARD_MAX_CARDS) {
    g_set_error (error, PD_ERROR, PD_ERROR_INVALID, _ ("“%s” takes the deck past 64 cards"),
                 excerpt);
    return FALSE;
  }

  for (; count > 0; count--)
    deck->cards[deck->n_cards++] = card;
  return TRUE;
}

gboolean
pd_deck_parse (PdDeck *deck, const char *text, GError **error)
{
  g_return_val_if_fail (deck != NULL && text != NULL, FALSE);

  g_auto (GStrv) entries = pd_deck_split (text);
  PdDeck read = { 0 };

  for (gsize i = 0; entries[i] != NULL; i++) {
    const char *copies = pd_deck_cut_copies (entries[i]);

    if (!pd_deck_add (&read, NULL, entries[i], copies, error)) {
      pd_error_set_position (error, i);
      return FALSE;
    }
  }

  if (!pd_deck_check_size (read.n_cards, error))
    return FALSE;

  *deck = read;
  return TRUE;
}

static char *
money_card_to_string (PdCard card)
{
  gsize i = 0;

  while (money_phrases[i].money != card.money)
    i++;

  int length = (int) strcspn (money_phrases[i].words, "#");

  if (card.money == PD_MONEY_REPAIRS)
    return g_strdup_printf ("%.*s%u %u", length, money_phrases[i].words, card.amount,
                            card.per_hotel);
  return g_strdup_printf ("%.*s%u", length, money_phrases[i].words, card.amount);
}

char *
pd_card_to_string (PdCard card)
{
  if (card.money != PD_MONEY_NONE)
    return money_card_to_string (card);

  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++) {
    int number = phrases[i].sign * card.value;

    if (phrases[i].sign == 0 && pd_card_equal (phrases[i].card, card))
      return g_strdup (phrases[i].words);
    if (phrases[i].sign != 0 && phrases[i].card.kind == card.kind && number >= 0)
      return g_strdup_printf ("%s %d", phrases[i].words, number);
  }

  g_return_val_if_reached (NULL);
}

/* Only adjacent cards are merged, because the order decides which shuffle a seed gives. */
char *
pd_deck_to_string (const PdDeck *deck)
{
  GString *text = g_string_new (NULL);

  for (guint first = 0, end = 0; first < deck->n_cards; first = end) {
    g_autofree char *card = pd_card_to_string (deck->cards[first]);

    while (end < deck->n_cards && pd_card_equal (deck->cards[end], deck->cards[first]))
      end++;

    g_string_append_printf (text, first > 0 ? ", %s" : "%s", card);
    if (end - first > 1)
      g_string_append_printf (text, " x%u", end - first);
  }

  return g_string_free (text, FALSE);
}
