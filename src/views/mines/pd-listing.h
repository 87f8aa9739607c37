/* The mines as a table to hand on, with their numbers as typed and their details at the right. */

#pragma once

#include "pd-answer.h"
#include "pd-table.h"

/* Every mine, whether it is dug and any must, and last the crew. It opens as the same problem. */
PdTable *pd_listing_of_mines (const PdAnswer *answer);

/* The mines that are dug, and their total. */
PdTable *pd_listing_of_plan (const PdAnswer *answer);
