/* The part of the board command that needs players: their options, and what is printed about their
 * position and their games. */

#pragma once

#include "pd-request.h"

/* Adds a player to @problem for each --player, and asks for the games of --games. */
gboolean pd_game_read_arguments (PdRequest *request, PdProblem **problem, GError **error);

/* Fails if @answer has players, but no figures for their position. The message has a line for each
 * fault. */
gboolean pd_game_check_figures (const PdAnswer *answer, GError **error);

void pd_position_write_json (PdJsonWriter *json, const PdAnswer *answer);
void pd_position_write_text (GString *out, const PdAnswer *answer);

/* Each does nothing unless games were played. */
void pd_wins_write_json (PdJsonWriter *json, const PdAnswer *answer);
void pd_wins_write_text (GString *out, const PdAnswer *answer);
