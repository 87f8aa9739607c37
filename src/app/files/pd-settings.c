#include "pd-settings.h"

#include "config.h"
#include "document/pd-files.h"
#include "pd-portal.h"
#include "pd-startup.h"

#define MAX_RECENT 8

/* GLib looks only under XDG_DATA_DIRS, which has neither a build folder nor an unusual prefix. */
GSettings *
pd_settings_new (void)
{
  g_autofree char *built = pd_find_in_build_folder ("data");
  g_autoptr (GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory (
      built != NULL ? built : PD_SCHEMA_DIR, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, PD_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (PD_APP_ID);
}

void
pd_settings_set_recent (GSettings *settings, GFile *file, gboolean recent)
{
  g_auto (GStrv) before = g_settings_get_strv (settings, "recent");
  g_autofree char *uri = g_file_get_uri (file);
  const char *after[MAX_RECENT + 1] = { NULL };
  guint n = 0;

  if (recent) {
    pd_portal_remember (settings, file);
    after[n++] = uri;
  }
  for (char **other = before; *other != NULL && n < MAX_RECENT; other++) {
    g_autoptr (GFile) other_file = g_file_new_for_uri (*other);

    if (!pd_portal_is_same_file (settings, file, other_file))
      after[n++] = *other;
  }

  if (!g_strv_equal (after, (const char *const *) before))
    g_settings_set_strv (settings, "recent", after);
}

static void
fill_recent (GSettings *settings, const char *key, GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, "recent");

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri != NULL; uri++) {
    g_autoptr (GFile) file = g_file_new_for_uri (*uri);
    g_autofree char *name = pd_file_dup_name (file);
    g_autoptr (GFile) reachable = pd_portal_dup_reachable (settings, file);
    g_autofree char *target = g_file_get_uri (reachable != NULL ? reachable : file);
    g_autoptr (GString) label = g_string_new (name);
    g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

    /* One underscore would mark a mnemonic. */
    g_string_replace (label, "_", "__", 0);
    if (reachable == NULL)
      g_string_append (label, "…");
    g_menu_item_set_label (item, label->str);
    g_menu_item_set_action_and_target (item, reachable != NULL ? "open.recent" : "app.choose-again",
                                       "s", target);
    g_menu_append_item (menu, item);
  }
}

void
pd_settings_bind_recent (GSettings *settings, GMenu *menu)
{
  g_signal_connect_object (settings, "changed::recent", G_CALLBACK (fill_recent), menu, 0);
  fill_recent (settings, NULL, menu);
}
