/* Shows which kind of knapsack problem the limits and rules amount to, and offers the others. It
 * activates "win.kind" and "win.kind-example". */

#pragma once

#include "jobs/pd-store.h"

#include <gtk/gtk.h>

#define PD_TYPE_KIND_CHOOSER (pd_kind_chooser_get_type ())
G_DECLARE_FINAL_TYPE (PdKindChooser, pd_kind_chooser, PD, KIND_CHOOSER, GtkBox)

void pd_kind_chooser_bind (PdKindChooser *self, PdStore *store);
