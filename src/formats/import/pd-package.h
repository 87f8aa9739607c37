/* A zip file of XML parts, read as a stream. */

#pragma once

#include "pd-reading.h"

#define PD_MAX_UNPACKED_BYTES ((gsize) 256 << 20)

/* Elements are named without their prefix. Any function may be NULL. */
typedef struct {
  void (*start) (gpointer data, const char *element, const char **names, const char **values,
                 GError **error);
  void (*end) (gpointer data, const char *element, GError **error);
  void (*text) (gpointer data, const char *text, gsize length);
} PdXmlReader;

typedef struct _PdPackage PdPackage;

/* Called for each part, with its path in lower case. It may call pd_package_parse() once. */
typedef gboolean (*PdPartFunc) (PdPackage *package, const char *path, gpointer data,
                                GError **error);

gboolean pd_package_foreach (PdReading *reading, GBytes *bytes, gsize *n_unpacked, PdPartFunc func,
                             gpointer data, GError **error);
gboolean pd_package_parse (PdPackage *self, const PdXmlReader *reader, gpointer data,
                           GError **error);

/* The value of the attribute @name, whatever its prefix, or "". */
const char *pd_xml_attribute (const char **names, const char **values, const char *name);

gboolean pd_xml_is_true (const char *value);

/* These set @error and return FALSE. */
gboolean pd_package_refuse_damaged (GError **error);
gboolean pd_package_refuse_too_large (GError **error);
