#include "pd-export-request.h"

#include "pd-views.h"
#include "teaching/pd-teaching-views.h"

PdExportRequest *
pd_export_request_copy (const PdExportRequest *self)
{
  PdExportRequest *copy = g_memdup2 (self, sizeof *self);

  copy->scene = self->scene != NULL ? pd_scene_copy (self->scene) : NULL;
  copy->document = pd_document_ref (self->document);
  copy->title = g_strdup (self->title);
  copy->note = g_strdup (self->note);
  return copy;
}

void
pd_export_request_free (PdExportRequest *self)
{
  g_clear_pointer (&self->scene, pd_scene_free);
  pd_document_unref (self->document);
  g_free ((char *) self->title);
  g_free ((char *) self->note);
  g_free (self);
}

PdPageSource *
pd_export_request_new_source (const PdExportRequest *self, const PdWork *work, GError **error)
{
  if (self->pages == PD_PAGES_SLIDES)
    return pd_page_source_new_for_slides (self->document, self->title, self->note, error);

  if (self->pages == PD_PAGES_WORKSHEETS) {
    g_autoptr (GArray) sheets = pd_worksheet_set_make (&self->worksheets, error);

    return sheets != NULL ? pd_page_source_new_for_worksheets (sheets, self->title, self->note)
                          : NULL;
  }

  PdPage page = pd_page_of_scene (self->scene);

  page.title = self->title;
  page.note = self->note;
  if (self->pages == PD_PAGES_VIEW)
    return pd_page_source_new (&page);
  return pd_page_source_new_for_steps (
      &page, self->pages == PD_PAGES_ROWS ? PD_STEPS_ROWS : PD_STEPS_ALL, work, error);
}

PdBook *
pd_export_request_new_book (const PdExportRequest *self, PdPaper paper, const PdWork *work,
                            GError **error)
{
  PdPageSource *source = pd_export_request_new_source (self, work, error);

  if (source == NULL)
    return NULL;
  return pd_book_new (source, paper, pd_export_get_overflow (&self->options), work, error);
}

char *
pd_export_request_dup_name (const PdExportRequest *self)
{
  if (self->pages == PD_PAGES_SLIDES)
    return g_strdup ("slides");
  if (self->pages == PD_PAGES_WORKSHEETS)
    return g_strdup ("worksheets");
  if (self->scene->prepared != NULL && self->scene->prepared->view->has_no_tab)
    return g_strdup (self->scene->prepared->view->id);

  const PdViewState *state = &self->scene->state;
  const char *topic = pd_topic_to_string (self->scene->answer->topic);
  const char *view = pd_views_choose (self->scene->answer, state)->id;
  GString *name = g_string_new (topic);

  if (self->options.tabulate != NULL)
    return g_string_free (name, FALSE);

  if (!g_str_equal (topic, view))
    g_string_append_printf (name, "-%s", view);
  if (self->pages != PD_PAGES_VIEW)
    g_string_append (name, self->pages == PD_PAGES_ROWS ? "-rows" : "-steps");
  else if (state->step != PD_UNSET)
    g_string_append_printf (name, "-%" G_GINT64_FORMAT, state->step);
  return g_string_free (name, FALSE);
}
