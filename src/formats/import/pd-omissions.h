/* The notes that tell what was left out of a table, and what was guessed about it. */

#pragma once

#include "pd-layout.h"

#define PD_OMISSIONS_LISTED 5

typedef enum {
  PD_OMISSION_TOTAL,
  PD_OMISSION_REMARK,
  PD_OMISSION_ABOVE, /* A row like a mine's, above the header. */
  PD_OMISSION_CREW,  /* A line like the crew's, not taken as it. */
  PD_OMISSION_DOUBT, /* A row like a total, kept as a mine. */
  PD_OMISSION_MISTAKE,
  PD_OMISSION_MUST, /* A mine whose cell in the column of musts was not understood. */
  PD_N_OMISSIONS,
} PdOmission;

/* Starts as all zeros. */
typedef struct {
  struct {
    const PdGrid *grid;
    guint n;
    guint lines[PD_OMISSIONS_LISTED];
  } kinds[PD_N_OMISSIONS];
} PdOmissions;

void pd_omissions_add (PdOmissions *self, PdOmission kind, const PdGrid *grid, guint row);
void pd_omissions_note_rows (const PdOmissions *self, PdReading *reading);
void pd_omissions_note_columns (PdReading *reading, const PdLayout *layout);
