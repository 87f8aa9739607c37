#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *id;
  const char *label; /* With a mnemonic. */
  gboolean destructive;
} PdResponse;

typedef void (*PdResponseFunc) (const char *id, gpointer data);

/* @responses ends with a NULL id. Escape gives the first, and Enter the last. @callback is
 * optional and may close @parent. It runs at most once, and never once @parent is gone. */
void pd_ask (GtkWindow *parent, const char *heading, const char *body, const PdResponse *responses,
             PdResponseFunc callback, gpointer data);

/* A message with only a Close button. */
void pd_alert (GtkWindow *parent, const char *heading, const char *body);

/* Whether @parent, an application window, waits for a dialog of any kind but the portal's. */
gboolean pd_has_dialog (GtkWindow *parent);
