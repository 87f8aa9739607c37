/* The actions with which a chart, a playback bar and the shortcuts change what a pipeline shows. */

#pragma once

#include "jobs/pd-pipeline.h"

#include <gtk/gtk.h>

/* Gives @widget "pane.select", "pane.select-range", "pane.step", "pane.scroll", "pane.apply",
 * "pane.drop", "pane.zoom", "pane.cycle-view" and "pane.simulate". @pipeline must outlive it. */
void pd_view_actions_install (GtkWidget *widget, PdPipeline *pipeline);
