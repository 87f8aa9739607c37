/* One whole game, with all that happened in each turn. */

#pragma once

#include "pd-game-statistics.h"

/* Where an event has an `amount` and does not say otherwise, `player` pays it to `other`. */
typedef enum {
  PD_EVENT_ROLL,     /* `faces`, whose total is `amount`. The roll starts on `square`. */
  PD_EVENT_MOVE,     /* To `square`, by the dice or a card. */
  PD_EVENT_JAIL,     /* Sent to prison, on `square`. `way` says why. */
  PD_EVENT_STAY,     /* A prisoner's roll fails. */
  PD_EVENT_CARD,     /* Draws `card` of `deck` on `square`. What it does follows. */
  PD_EVENT_SALARY,   /* Receives `amount`. */
  PD_EVENT_POT,      /* Receives `amount` on `square`. */
  PD_EVENT_COLLECT,  /* Receives `amount` from the bank, by a card. */
  PD_EVENT_PAY,      /* By a card, which may be one that `other` drew. */
  PD_EVENT_RENT,     /* For `square`. */
  PD_EVENT_TAX,      /* On `square`. */
  PD_EVENT_FINE,     /* To leave prison. */
  PD_EVENT_BUY,      /* `square`, from the bank. */
  PD_EVENT_AUCTION,  /* Wins `square`. */
  PD_EVENT_TRADE,    /* Gets the squares `got` for the squares `gave`. `amount` may be negative. */
  PD_EVENT_BUILD,    /* On `square`, which now has `level`. */
  PD_EVENT_SELL,     /* Receives `amount` for a building on `square`, which now has `level`. */
  PD_EVENT_MORTGAGE, /* Receives `amount` for `square`. */
  PD_EVENT_LIFT,     /* The mortgage on `square`. */
  PD_EVENT_OUT,      /* Cannot pay `other`, who gets their last `amount` and the squares `gave`. */
  PD_N_EVENT_KINDS,
} PdGameEventKind;

/* A debt is recorded in full when it arises, before the sales and mortgages that pay it. */
typedef struct {
  PdGameEventKind kind;
  guint player;
  guint other; /* A player, or PD_BANK. */
  guint square;
  gint64 amount;
  union {
    guint8 faces[PD_BOARD_MAX_DICE];
    PdWay way;
    guint level;
    struct {
      PdDeckId deck;
      guint card; /* An index into the board's deck. */
    };
    struct {
      PdSquareMask got;
      PdSquareMask gave;
    };
  };
} PdGameEvent;

typedef struct {
  guint round; /* From 1. */
  guint player;
  guint first_event;
  guint n_events;
  PdPosition after;
} PdGameTurn;

typedef struct {
  PdPosition start; /* The trace holds a reference to its board. */
  GArray *turns;    /* Of PdGameTurn. */
  GArray *events;   /* Of PdGameEvent. */
  guint winner;     /* Or PD_UNFINISHED. */
} PdGameTrace;

/* Plays the game that pd_position_play() plays as number @game, from 0, with @seed.
 *
 * Returns: (transfer full) (nullable): the game */
PD_EXPORT PdGameTrace *pd_position_trace (const PdPosition *self, guint max_rounds, guint64 seed,
                                          guint64 game, GError **error);
PD_EXPORT void pd_game_trace_free (PdGameTrace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdGameTrace, pd_game_trace_free)
