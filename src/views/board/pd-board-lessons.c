#include "pd-board-subject.h"

#include <glib/gi18n.h>

const PdLesson
    pd_board_lessons
        [] = {
          { N_ ("The Problem"),
            N_ ("A player rolls the dice and moves round a Monopoly board. Cards, doubles and the Go to Jail square make some squares likelier than others. Where do the rolls end most often? Click a square to see how players come to it and where they go next, or follow one game in Walk.") },
          { N_ ("The Exact Answer"),
            N_ ("What happens next depends only on the square and on the doubles rolled so far, so the game is a Markov chain. Matrix shows the chance of each move. The long run is the one set of shares that a further roll leaves unchanged. Set When to “After some rolls” and press Play to watch the chances spread towards it.") },
          { N_ ("Why Tables Disagree"),
            N_ ("Authors differ on whether prisoners stay, on when a streak of doubles ends, and on whether every roll counts or only the last of a turn. They rarely say so. Pin a result and change one rule to see what it is worth.") },
          { N_ ("Simulation"),
            N_ ("A simulation plays the game and counts. Its error shrinks with the square root of the rolls: one more correct digit takes a hundred times as many. Convergence plots the root mean square of the squares’ errors. The top three are settled once the interval of each lies clear above those of all the squares below it.") },
          { N_ ("Shuffled Decks"),
            N_ ("At a real table each deck is shuffled once, and a used card goes to the bottom. Each shuffle then has a long run of its own, which no number of rolls averages away. Paydirt solves it exactly by adding the top card of each deck to the state.") },
          { N_ ("What Is Worth Buying"), N_ ("In one turn of an opponent, a property earns its rent times the number of rolls expected to end on it. Its cost divided by that is the number of turns it takes to pay back. With three opponents it takes a third as many rounds.") },
          { NULL },
        };
