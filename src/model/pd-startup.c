#include "pd-startup.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
pd_find_in_build_folder (const char *name)
{
  g_autofree char *folder = g_file_read_link ("/proc/self/exe", NULL);

  /* The programs are built as src/FOLDER/NAME, and the tests as tests/NAME. */
  for (int depth = 0; folder != NULL && depth < 3; depth++) {
    g_autofree char *below = folder;

    folder = g_path_get_dirname (below);

    g_autofree char *sign = g_build_filename (folder, "meson-info", NULL);

    if (g_file_test (sign, G_FILE_TEST_IS_DIR))
      return g_build_filename (folder, name, NULL);
  }

  return NULL;
}

void
pd_init_locale (void)
{
  g_autofree char *built = pd_find_in_build_folder ("po");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : PD_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
