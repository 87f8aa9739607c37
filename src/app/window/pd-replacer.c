#include "pd-replacer.h"

#include "dice/pd-dice-views.h"
#include "dice/pd-gallery-search.h"
#include "dice/pd-program-fields.h"
#include "mines/pd-mines-examples.h"
#include "mines/pd-mines-kind.h"
#include "mines/pd-mines-views.h"
#include "pd-examples.h"
#include "sidebars/dice/pd-gallery-window.h"
#include "widgets/pd-toasts.h"

#include <glib/gi18n.h>

static PdStore *
get_store (PdReplacer *self)
{
  return pd_workspace_get_store (self->workspace);
}

static PdDocument *
ref_document (PdReplacer *self)
{
  return pd_document_ref (pd_workspace_get_document (self->workspace));
}

/* Makes an edit that replaces a whole problem, and shows that problem's pane. @reading, where it
 * came from, @notes, for the sidebar, and @message, for a toast, may be NULL. */
static void
replace_problem (PdReplacer *self, PdDocument *document, PdTopic topic, PdReading *reading,
                 GStrv notes, const char *message)
{
  g_autoptr (PdDocument) before = ref_document (self);
  gboolean changes = !pd_document_equal (document, before);
  g_autofree char *text = NULL;

  if (pd_document_file_back_up (self->document_file, topic, document))
    text = g_strdup (_ ("What you had is kept under Open ▸ Replaced Work"));
  if (message != NULL)
    pd_summary_add (&text, g_strdup (message));

  pd_store_edit (get_store (self), document, NULL);
  pd_pipeline_clear_stale_answer (pd_workspace_get_pipeline (self->workspace, topic));
  pd_workspace_set_topic (self->workspace, topic);
  if (topic == PD_TOPIC_MINES) {
    pd_mines_sidebar_reset (self->mines_sidebar, notes);
    pd_reading_history_add (self->readings, before, reading);
  }

  if (text != NULL)
    pd_toasts_show (self->window, text, changes);
}

void
pd_replacer_open_mines (PdReplacer *self, PdReading *reading)
{
  g_autoptr (PdDocument) document = ref_document (self);
  const PdReading *current = pd_reading_history_get_current (self->readings);
  gboolean is_correction = current != NULL && current->bytes == reading->bytes;
  g_auto (GStrv) notes =
      pd_import_apply (reading->import, is_correction ? current->import : NULL, &document);
  g_autofree char *message =
      pd_reading_describe (reading, pd_document_get_problem (document, PD_TOPIC_MINES));

  replace_problem (self, document, PD_TOPIC_MINES, reading, notes, message);
  if (!reading->import->is_benchmark && !is_correction)
    pd_pipeline_set_view (pd_workspace_get_visible_pipeline (self->workspace), pd_plans_view.id);
}

void
pd_replacer_open_program (PdReplacer *self, const char *text)
{
  g_autoptr (PdDocument) document = ref_document (self);

  pd_program_open (&document, text);
  replace_problem (self, document, PD_TOPIC_DICE, NULL, NULL, _ ("Opened as an AnyDice program"));
}

void
pd_replacer_open_squares (PdReplacer *self, const PdSquareList *list)
{
  g_autoptr (PdDocument) document = ref_document (self);
  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (document, PD_TOPIC_BOARD));
  g_auto (GStrv) notes = pd_square_list_apply (list, &problem);
  guint n = pd_table_get_n_rows (list->squares);
  g_autofree char *message = g_strdup_printf (ngettext ("Read %u square", "Read %u squares", n), n);

  pd_document_set_problem (&document, problem);
  replace_problem (self, document, PD_TOPIC_BOARD, NULL, NULL, message);
  pd_board_sidebar_show_squares (self->board_sidebar, notes);
}

void
pd_replacer_open_slide (PdReplacer *self, const PdSlide *slide)
{
  g_autoptr (PdDocument) document = ref_document (self);

  pd_document_restore_slide (&document, slide);
  replace_problem (self, document, slide->topic, NULL, NULL,
                   _ ("To keep your changes in the slide, choose Replace with This View"));
  pd_pipeline_show_slide (pd_workspace_get_visible_pipeline (self->workspace), slide);
}

void
pd_replacer_open_sheet (PdReplacer *self, const PdWorksheet *sheet)
{
  g_autoptr (PdDocument) document = ref_document (self);
  g_autoptr (PdProblem) problem = pd_worksheet_to_problem (sheet);
  g_autofree char *message = g_strdup_printf (_ ("Sheet %s"), sheet->number);

  pd_document_set_problem (&document, problem);
  replace_problem (self, document, PD_TOPIC_MINES, NULL, NULL, message);
  pd_pipeline_set_view (pd_workspace_get_visible_pipeline (self->workspace), pd_table_view.id);
}

static void
example_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdReplacer *self = data;
  g_autoptr (PdDocument) document = ref_document (self);
  const PdExample *example = pd_examples_get (pd_workspace_get_topic (self->workspace));

  for (int i = 0; i < g_variant_get_int32 (parameter) && example[1].title != NULL; i++)
    example++;

  pd_example_apply (example, &document);
  replace_problem (self, document, example->schema->topic, NULL, NULL,
                   example->note != NULL ? _ (example->note) : NULL);
  if (example->view != NULL)
    pd_pipeline_set_view (pd_workspace_get_visible_pipeline (self->workspace), example->view);
}

/* The user's own list stays, and only an unedited example gives way to another. */
static void
kind_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdReplacer *self = data;
  g_autoptr (PdDocument) document = ref_document (self);
  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (document, PD_TOPIC_MINES));
  PdMinesKind kind = CLAMP (g_variant_get_int32 (parameter), 0, PD_N_MINES_KINDS - 1);
  gboolean drops_rules = pd_mines_kind_find (problem) == PD_MINES_OTHER;
  gboolean opens_example = g_str_has_suffix (g_action_get_name (G_ACTION (action)), "example") ||
                           pd_mines_kind_is_example (problem);

  if (opens_example) {
    pd_problem_unref (problem);
    problem = pd_example_to_problem (pd_mines_kind_get_example (kind));
  } else {
    pd_mines_kind_apply (&problem, kind);
  }

  pd_document_set_problem (&document, problem);
  if (opens_example || drops_rules) {
    replace_problem (self, document, PD_TOPIC_MINES, NULL, NULL, NULL);
  } else {
    pd_store_edit (get_store (self), document, NULL);
    pd_mines_sidebar_reset (self->mines_sidebar, NULL);
  }
}

static void
gallery_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const PdReplacer *self = data;

  pd_gallery_window_show (self->window);
}

static void
game_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdReplacer *self = data;
  g_autoptr (PdDocument) document = ref_document (self);
  const PdGalleryEntry *game = pd_gallery_find (g_variant_get_string (parameter, NULL));

  g_return_if_fail (game != NULL);

  PdViewState state = pd_outcomes_view_open (game);

  pd_gallery_entry_apply (game, &document);
  replace_problem (self, document, PD_TOPIC_DICE, NULL, NULL, NULL);
  pd_pipeline_set_state (pd_workspace_get_visible_pipeline (self->workspace), &state);
}

static void
random_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdReplacer *self = data;
  g_autoptr (PdDocument) document = ref_document (self);
  g_autoptr (PdProblem) problem =
      pd_mines_example_new_random (g_variant_get_int32 (parameter), g_random_int ());

  pd_document_set_problem (&document, problem);
  replace_problem (self, document, PD_TOPIC_MINES, NULL, NULL, NULL);
}

void
pd_replacer_add_actions (PdReplacer *self)
{
  static const GActionEntry entries[] = {
    { "example", example_action, "i" },   { "kind", kind_action, "i" },
    { "kind-example", kind_action, "i" }, { "gallery", gallery_action },
    { "game", game_action, "s" },         { "random", random_action, "i" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, G_N_ELEMENTS (entries),
                                   self);
}

void
pd_replacer_fill_examples_menu (GMenu *menu, PdTopic topic, GMenuModel *random)
{
  const PdExample *examples = pd_examples_get (topic);

  g_menu_remove_all (menu);
  for (int i = 0; examples[i].title != NULL; i++) {
    g_autofree char *action = g_strdup_printf ("win.example(%d)", i);

    g_menu_append (menu, _ (examples[i].title), action);
  }
  if (topic == PD_TOPIC_DICE)
    g_menu_append (menu, _ ("Gallery of Games…"), "win.gallery");
  if (topic == PD_TOPIC_MINES)
    g_menu_append_section (menu, _ ("At Random"), random);
}
