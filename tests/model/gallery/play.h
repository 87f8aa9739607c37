/* Plays a game out in plain C, for every way that its dice can fall. */

#pragma once

#include "dice/syntax/pd-roll.h"

#define MAX_CHOICES 64
#define MAX_KNOBS 6
#define MAX_DICE 8
#define MAX_TOTAL 200

/* One play of a game. Successive plays step through every sequence of choices. */
typedef struct {
  const PdRoll *roll;
  guint which; /* Of the entry's rolls. */
  int n_made;
  int n_planned;
  int chosen[MAX_CHOICES];
  int options[MAX_CHOICES];
  double chance;
} Play;

typedef struct {
  int faces[MAX_DICE]; /* From the highest. */
  int showing[16];     /* How many show each face. */
  int sum;
  int widest;
} Dice;

/* Returns: a number from 0 up to but not including @n. It leaves `chance` alone. */
int choose (Play *self, int n);

int d (Play *self, int sides);
gboolean happens (Play *self, double chance);
Dice throw_dice (Play *self, int n, int sides);

/* Returns: the total that stands for the outcome @name */
int named (const Play *self, const char *name);

typedef int (*Game) (Play *self, const int *knobs);

/* Adds the chance of each result of @game to @chances. */
void play_out (Play self, Game game, const int *knobs, double chances[MAX_TOTAL]);

typedef struct {
  const char *id;
  Game play;
  int settings[3][MAX_KNOBS];
  void (*count) (const int *knobs, double chances[MAX_TOTAL]); /* In place of `play`. */
} Case;

/* The gallery's rolls, in its order. It ends with a case that has no id. */
extern const Case cases[];
