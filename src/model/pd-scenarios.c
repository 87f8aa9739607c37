#include "pd-scenarios.h"

#include "pd-error.h"

#include <glib/gi18n.h>

static char *
dup_default_name (guint index)
{
  return g_strdup_printf (_ ("Scenario %u"), index + 1);
}

char *
pd_scenarios_dup_name (const PdScenarios *self, guint index)
{
  const char *name = self->items[index].name;

  return *name != '\0' ? g_strdup (name) : dup_default_name (index);
}

char *
pd_scenarios_dup_short_name (const PdScenarios *self, guint index)
{
  g_autofree char *name = pd_scenarios_dup_name (self, index);

  return pd_error_excerpt (name);
}

static gboolean
find_name (const PdScenarios *self, const char *wanted, guint *index)
{
  for (*index = 0; *index < self->n; (*index)++) {
    g_autofree char *name = pd_scenarios_dup_name (self, *index);

    if (g_str_equal (name, wanted))
      return TRUE;
  }

  return FALSE;
}

gboolean
pd_scenarios_find (const PdScenarios *self, const char *text, guint *index, GError **error)
{
  guint64 number;

  if (find_name (self, text, index))
    return TRUE;

  if (g_ascii_string_to_unsigned (text, 10, 1, self->n, &number, NULL)) {
    *index = number - 1;
    return TRUE;
  }

  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *excerpt = pd_error_excerpt (text);

  for (guint i = 0; i < self->n; i++) {
    g_autofree char *name = pd_scenarios_dup_short_name (self, i);

    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
  }

  g_set_error (error, PD_ERROR, PD_ERROR_INVALID, _ ("“%s” is not one of the scenarios: %s"),
               excerpt, names->str);
  return FALSE;
}

void
pd_scenarios_duplicate (PdDocument **document, PdTopic topic)
{
  PdScenarios list = *pd_document_get_scenarios (*document, topic);
  g_autofree char *name = NULL;
  guint taken_by;

  if (list.n == PD_MAX_SCENARIOS)
    return;

  if (list.n == 1 && *list.items[0].name == '\0')
    list.items[0].name = _ ("Base case");

  for (guint i = list.n; name == NULL || find_name (&list, name, &taken_by); i++) {
    g_free (name);
    name = dup_default_name (i);
  }

  list.items[list.n] = (PdScenario){ name, list.items[list.shown].problem };
  list.shown = list.n++;
  pd_document_set_scenarios (document, topic, &list);
}

void
pd_scenarios_show (PdDocument **document, PdTopic topic, guint index)
{
  PdScenarios list = *pd_document_get_scenarios (*document, topic);

  if (list.baseline == index)
    list.baseline = list.shown;
  list.shown = index;
  pd_document_set_scenarios (document, topic, &list);
}

void
pd_scenarios_set_baseline (PdDocument **document, PdTopic topic, guint index)
{
  PdScenarios list = *pd_document_get_scenarios (*document, topic);

  list.baseline = index;
  pd_document_set_scenarios (document, topic, &list);
}

void
pd_scenarios_rename_shown (PdDocument **document, PdTopic topic, const char *name)
{
  PdScenarios list = *pd_document_get_scenarios (*document, topic);

  list.items[list.shown].name = name;
  pd_document_set_scenarios (document, topic, &list);
}

void
pd_scenarios_remove (PdDocument **document, PdTopic topic, guint index)
{
  PdScenarios list = *pd_document_get_scenarios (*document, topic);

  list.n--;
  for (guint i = index; i < list.n; i++)
    list.items[i] = list.items[i + 1];

  if (list.baseline == index)
    list.baseline = PD_NO_BASELINE;
  else if (list.baseline != PD_NO_BASELINE && list.baseline > index)
    list.baseline--;

  if (list.shown >= index && list.shown > 0)
    list.shown--;
  if (list.baseline == list.shown)
    list.baseline = PD_NO_BASELINE;
  pd_document_set_scenarios (document, topic, &list);
}
