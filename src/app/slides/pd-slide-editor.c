#include "pd-slide-editor.h"

#include "compat/pd-question.h"
#include "pages/pd-steps.h"
#include "pd-caption-window.h"
#include "pd-numbers.h"
#include "widgets/pd-index-model.h"
#include "widgets/pd-toasts.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

struct _PdSlideEditor {
  GSimpleActionGroup parent_instance;

  GtkWindow *parent;
  PdWorkspace *workspace;
  PdIndexModel *indices;
  GtkSelectionModel *selection;
  guint added_end; /* The model grows in parts. New items below this index are selected. */
};

G_DEFINE_FINAL_TYPE (PdSlideEditor, pd_slide_editor, G_TYPE_SIMPLE_ACTION_GROUP)

static guint reopen_signal;
static guint show_signal;

static GPtrArray *
get_slides (PdSlideEditor *self)
{
  return pd_document_get_slides (pd_workspace_get_document (self->workspace));
}

static gboolean
is_selected (PdSlideEditor *self, guint index)
{
  return gtk_selection_model_is_selected (self->selection, index);
}

static PdSlide *
get_selected_slide (PdSlideEditor *self)
{
  return get_slides (self)->pdata[pd_slide_editor_get_first_selected (self)];
}

static void
select_slides (PdSlideEditor *self, guint first, guint n)
{
  gtk_selection_model_select_range (self->selection, first, n, TRUE);
  g_signal_emit (self, show_signal, 0, first);
}

/* Replaces @n slides from @first on, as one step of undo. */
static void
splice (PdSlideEditor *self, guint first, guint n, const GPtrArray *slides)
{
  g_autoptr (PdDocument) document = pd_document_ref (pd_workspace_get_document (self->workspace));

  pd_document_splice_slides (&document, first, n, (PdSlide **) slides->pdata, slides->len, NULL);
  pd_store_edit (pd_workspace_get_store (self->workspace), document, NULL);
}

/* Adds to @list those slides from @start up to @end that are selected, or those that are not. */
static void
collect (PdSlideEditor *self, GPtrArray *list, guint start, guint end, gboolean selected)
{
  for (guint i = start; i < end; i++) {
    if (is_selected (self, i) == selected)
      g_ptr_array_add (list, get_slides (self)->pdata[i]);
  }
}

/* Adding */

/* Returns: FALSE, having said why, if the visible pane has no answer to keep */
static gboolean
capture_view (PdSlideEditor *self, PdSlide *slide)
{
  PdPipeline *pipeline = pd_workspace_get_visible_pipeline (self->workspace);
  const PdScene *scene = pd_pipeline_get_scene (pipeline);

  if (!pd_pipeline_get_status (pipeline).current) {
    pd_toasts_show (self->parent, _ ("No answer yet"), FALSE);
    return FALSE;
  }

  *slide = pd_document_make_slide (pd_workspace_get_document (self->workspace),
                                   scene->answer->topic, &scene->state);
  slide->simulated = scene->answer->simulation != NULL;
  g_strlcpy (slide->state.view, pd_pipeline_get_view (pipeline)->id, sizeof slide->state.view);
  return TRUE;
}

static void
on_items_changed (PdSlideEditor *self, guint position, guint n_removed, guint n_added)
{
  if (position < self->added_end)
    gtk_selection_model_select_range (self->selection, position, n_added, FALSE);
  if (position + n_added >= self->added_end || n_removed > 0)
    self->added_end = 0;
}

/* Adds @model, at each of @steps if that is not NULL, and selects what it has added. */
static void
add_slides (PdSlideEditor *self, PdSlide model, const PdSteps *steps)
{
  g_autoptr (GPtrArray) slides = pd_slide_array_new ();
  guint first = get_slides (self)->len;
  guint n = steps != NULL ? steps->n : 1;
  g_autofree char *count = pd_format_integer (n);
  g_autofree char *message =
      g_strdup_printf (ngettext ("Added %s slide", "Added %s slides", n), count);

  if (first + n > PD_MAX_SLIDES) {
    g_autofree char *total = pd_format_integer (first + n);
    g_autofree char *reason = g_strdup_printf (
        _ ("That would make %s slides. A document may have at most 2,000."), total);

    pd_alert (self->parent, _ ("Too Many Slides"), reason);
    return;
  }

  for (guint i = 0; i < n; i++) {
    if (steps != NULL)
      model.state = pd_steps_get (steps, i);
    g_ptr_array_add (slides, pd_slide_new (&model));
  }

  self->added_end = first + n;
  gtk_selection_model_unselect_all (self->selection);
  splice (self, first, 0, slides);
  g_action_group_change_action_state (G_ACTION_GROUP (self), "show-strip",
                                      g_variant_new_boolean (TRUE));
  g_signal_emit (self, show_signal, 0, first);
  pd_toasts_show (self->parent, message, TRUE);
}

static void
add_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  PdSlide model;

  if (capture_view (self, &model))
    add_slides (self, model, NULL);
}

static const PdFigure *
get_figure (PdSlideEditor *self)
{
  return pd_pipeline_get_figure (pd_workspace_get_visible_pipeline (self->workspace));
}

static void
add_steps (PdSlideEditor *self, PdStepKind kind)
{
  g_autoptr (GError) error = NULL;
  PdSlide model;
  PdSteps steps;

  if (!capture_view (self, &model))
    return;

  if (pd_steps_init (&steps, get_figure (self), kind, &error))
    add_slides (self, model, &steps);
  else
    pd_alert (self->parent, _ ("Too Many Slides"), error->message);
}

static void
add_steps_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  add_steps (self, PD_STEPS_ALL);
}

static void
add_rows_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  add_steps (self, PD_STEPS_ROWS);
}

/* Editing the selected slides */

/* The dialog starts from the first selected slide. The others get only what was changed. */
static void
on_caption_accepted (PdSlideEditor *self, const char *title, const char *note)
{
  if (pd_slide_editor_get_first_selected (self) == GTK_INVALID_LIST_POSITION)
    return;

  const PdSlide *first = get_selected_slide (self);
  g_autoptr (GPtrArray) slides = pd_slide_array_new ();

  for (guint i = 0; i < get_slides (self)->len; i++) {
    PdSlide *slide = get_slides (self)->pdata[i];
    PdSlide model = *slide;

    if (!g_str_equal (title, first->title))
      model.title = title;
    if (!g_str_equal (note, first->note))
      model.note = note;
    g_ptr_array_add (slides, is_selected (self, i) ? pd_slide_new (&model) : pd_slide_ref (slide));
  }

  splice (self, 0, slides->len, slides);
}

static void
caption_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdSlideEditor *self = data;

  g_signal_connect_object (pd_caption_window_show (self->parent, get_selected_slide (self)),
                           "accepted", G_CALLBACK (on_caption_accepted), self, G_CONNECT_SWAPPED);
}

static void
reopen_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (PdSlide) slide = pd_slide_ref (get_selected_slide (self));

  g_signal_emit (self, reopen_signal, 0, slide);
}

static void
update_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GPtrArray) slides = pd_slide_array_new ();
  PdSlide model;

  if (!capture_view (self, &model))
    return;

  model.title = get_selected_slide (self)->title;
  model.note = get_selected_slide (self)->note;
  g_ptr_array_add (slides, pd_slide_new (&model));
  splice (self, pd_slide_editor_get_first_selected (self), 1, slides);
}

static void
remove_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdSlideEditor *self = data;
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  guint first = pd_slide_editor_get_first_selected (self);
  guint before = get_slides (self)->len;

  collect (self, kept, 0, before, FALSE);

  guint n = before - kept->len;
  g_autofree char *count = pd_format_integer (n);
  g_autofree char *message =
      g_strdup_printf (ngettext ("Removed %s slide", "Removed %s slides", n), count);

  splice (self, 0, before, kept);
  if (kept->len > 0)
    select_slides (self, MIN (first, kept->len - 1), 1);
  pd_toasts_show (self->parent, message, TRUE);
}

/* Puts the selected slides together, in the gap before the slide at @gap. */
static void
move_to (PdSlideEditor *self, guint gap)
{
  g_autoptr (GPtrArray) slides = g_ptr_array_new ();
  guint n = get_slides (self)->len;

  collect (self, slides, 0, MIN (gap, n), FALSE);

  guint first = slides->len;

  collect (self, slides, 0, n, TRUE);

  guint n_moved = slides->len - first;

  collect (self, slides, gap, n, FALSE);
  splice (self, 0, n, slides);
  select_slides (self, first, n_moved);
}

static void
move_action (GSimpleAction *action, GVariant *gap, gpointer self)
{
  move_to (self, g_variant_get_uint32 (gap));
}

static void
move_up_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move_to (self, MAX (pd_slide_editor_get_first_selected (self), 1) - 1);
}

static void
move_down_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBitset) selected =
      gtk_selection_model_get_selection (PD_SLIDE_EDITOR (self)->selection);

  move_to (self, gtk_bitset_get_maximum (selected) + 2);
}

static void
select_all_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_selection_model_select_all (PD_SLIDE_EDITOR (self)->selection);
}

static void
enable_actions (PdSlideEditor *self)
{
  static const char *const of_selection[] = { "caption", "reopen",  "update",   "remove",
                                              "move",    "move-up", "move-down" };
  const PdFigure *figure = get_figure (self);

  pd_enable_action (self, "add-steps", figure != NULL && figure->n_steps > 0);
  pd_enable_action (self, "add-rows", figure != NULL && figure->n_step_rows > 0);
  pd_enable_action (self, "show-strip", get_slides (self)->len > 0);
  for (gsize i = 0; i < G_N_ELEMENTS (of_selection); i++)
    pd_enable_action (self, of_selection[i],
                      pd_slide_editor_get_first_selected (self) != GTK_INVALID_LIST_POSITION);
}

static void
on_document_changed (PdSlideEditor *self)
{
  pd_index_model_set_length (self->indices, get_slides (self)->len);
  enable_actions (self);
}

static void
pd_slide_editor_finalize (GObject *object)
{
  PdSlideEditor *self = PD_SLIDE_EDITOR (object);

  g_clear_object (&self->selection);
  G_OBJECT_CLASS (pd_slide_editor_parent_class)->finalize (object);
}

static void
pd_slide_editor_class_init (PdSlideEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pd_slide_editor_finalize;
  reopen_signal = g_signal_new ("reopen", PD_TYPE_SLIDE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  show_signal = g_signal_new ("show", PD_TYPE_SLIDE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
pd_slide_editor_init (PdSlideEditor *self)
{
  static const GActionEntry entries[] = {
    { "add", add_action },
    { "add-steps", add_steps_action },
    { "add-rows", add_rows_action },
    { "caption", caption_action },
    { "reopen", reopen_action },
    { "update", update_action },
    { "remove", remove_action },
    { "move", move_action, "u" },
    { "move-up", move_up_action },
    { "move-down", move_down_action },
    { "select-all", select_all_action },
    { "show-strip", .state = "true" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  self->indices = g_object_new (PD_TYPE_INDEX_MODEL, NULL);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->indices)));
  g_signal_connect_object (self->selection, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (enable_actions), self,
                           G_CONNECT_SWAPPED);
}

PdSlideEditor *
pd_slide_editor_new (GtkWindow *parent, PdWorkspace *workspace)
{
  PdSlideEditor *self = g_object_new (PD_TYPE_SLIDE_EDITOR, NULL);

  self->parent = parent;
  self->workspace = workspace;
  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++)
    g_signal_connect_object (pd_workspace_get_pipeline (workspace, topic), "figure-changed",
                             G_CALLBACK (enable_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "topic-changed", G_CALLBACK (enable_actions), self,
                           G_CONNECT_SWAPPED);
  pd_store_watch (pd_workspace_get_store (workspace), G_CALLBACK (on_document_changed), self);
  return self;
}

GtkSelectionModel *
pd_slide_editor_get_selection (PdSlideEditor *self)
{
  return self->selection;
}

guint
pd_slide_editor_get_first_selected (PdSlideEditor *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  return gtk_bitset_get_minimum (selected);
}
