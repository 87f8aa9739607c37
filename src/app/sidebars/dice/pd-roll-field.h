/* The text of one player's roll, with what it means or what is wrong with it, and the Add menu. */

#pragma once

#include "jobs/pd-pipeline.h"

#include <gtk/gtk.h>

#define PD_TYPE_ROLL_FIELD (pd_roll_field_get_type ())
G_DECLARE_FINAL_TYPE (PdRollField, pd_roll_field, PD, ROLL_FIELD, GtkBox)

void pd_roll_field_bind (PdRollField *self, PdPipeline *pipeline, guint player);

/* The part of the field that is hidden while a game from the gallery is folded. */
GtkWidget *pd_roll_field_get_notation (PdRollField *self);
