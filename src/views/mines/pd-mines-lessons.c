#include "pd-mines-subject.h"

#include <glib/gi18n.h>

const PdLesson pd_mines_lessons[] = {
  { N_ ("The Problem"),
    N_ ("Each mine holds some gold and needs some workers. A mine is dug whole or not at all, and a worker digs one mine. Which mines give the crew the most gold? This is the 0/1 knapsack problem, and choosing projects under a budget is the same one.") },
  { N_ ("Dynamic Programming"),
    N_ ("Call F(i, w) the most gold from the first i mines and w workers. Either mine i is skipped, which gives F(i − 1, w), or it is dug, which gives its gold plus the best that the other workers can do. The larger wins. This state transition fills the Table row by row, and walking back from its last cell finds the plan.") },
  { N_ ("Other Methods"),
    N_ ("One Row keeps a single row and overwrites it from right to left. Recursion follows the formula from the top and meets the same subproblems again and again, unless a memo remembers them. The answer above the chart comes from a faster method, which keeps only the partial plans that could still win.") },
  { N_ ("Deciding"),
    N_ ("Plans sets the best plans side by side, and Gold by Workers shows what a larger crew would bring. Select a mine in the list to insist on it, to rule it out, or to see how close its case is.") },
  { NULL },
};
