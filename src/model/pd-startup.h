/* Where the programs find their own files: in the build folder if they run from one. */

#pragma once

#include <glib.h>

/* Sets up the locale and translations. Call it first in main(). */
void pd_init_locale (void);

/* Returns: (transfer full) (nullable): the path of @name there; NULL once installed */
char *pd_find_in_build_folder (const char *name);
