/* The words round a chart: paragraphs and colour scales. Each takes a panel whose
 * values are pixels. */

#pragma once

#include "pd-layers.h"

#define PD_NOTES_SIZE 13
#define PD_NOTES_LINE 18
#define PD_NOTES_SCALE_HEIGHT 34

/* Returns: (transfer full): @text broken into lines of about @width at most */
GStrv pd_notes_wrap (const char *text, double size, double width);

/* Starts at the top of @area, and cuts its last line short rather than leave it.
 * Returns: the height used */
double pd_notes_add_paragraph (PdPanel *panel, PdRect area, PdTextStyle style, PdPaint paint,
                               const char *text);

/* A bar from one paint to another of the same role, above labels for its ends and its middle, which
 * it takes. */
void pd_notes_add_scale (PdPanel *panel, PdRect area, PdPaint low, PdPaint high, char *labels[3]);
