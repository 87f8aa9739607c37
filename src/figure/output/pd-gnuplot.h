/* A figure as a gnuplot script, and as the picture that gnuplot draws from it. */

#pragma once

#include "pd-picture.h"

/* One file with its data inside, which sets no terminal and writes nothing. */
GBytes *pd_gnuplot_write_script (const PdFigure *figure);

/* Blocks until gnuplot has finished, has been cancelled, or has taken a minute. If there is no
 * gnuplot, the error says what to install. */
GBytes *pd_gnuplot_draw (const PdFigure *figure, PdPictureKind kind, double scale,
                         GCancellable *cancellable, GError **error);
