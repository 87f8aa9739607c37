/* Each correction edits the options, which are then read again on a worker thread. */

#include "pd-preview-window.h"

#include "compat/pd-compat.h"
#include "jobs/pd-runner.h"
#include "pd-error.h"
#include "pd-import-bar.h"
#include "pd-import-limits.h"
#include "pd-numbers.h"
#include "pd-rule-roles.h"
#include "pd-sheet-view.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

#define MAX_WIDTH 1080
#define MAX_HEIGHT 800
#define MIN_WIDTH 720
#define MIN_HEIGHT 540
#define MARGIN 40

/* Over a window lower than this, the limits get two lines, the notes three, and the rows the rest.
 */
#define SHORT_HEIGHT 680
#define SHORT_MARGIN 10
#define SHORT_LIMITS_HEIGHT 66
#define SHORT_NOTES_HEIGHT 47

typedef struct {
  guint column;
  guint role; /* As the sheet view reports it. */
} RoleChoice;

struct _PdPreviewWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkButton *accept;
  PdImportBar *bar;
  GtkScrolledWindow *limits_area;
  PdImportLimits *limits;
  PdSheetView *sheet;
  GtkLabel *count;
  GtkSpinner *spinner;
  GtkLabel *problem;
  GtkButton *leave_out;
  GtkLabel *doubt;
  GtkWidget *swap;
  GtkLabel *no_limit;
  GtkScrolledWindow *notes_area;
  GtkLabel *notes;

  PdRunner *runner;
  PdReading *shown;
  PdImportOptions options;
  char *old_crew;

  /* What the user did while a reading was running, and that needs its result. */
  GArray *waiting_roles;
  gboolean is_accepted;
};

G_DEFINE_FINAL_TYPE (PdPreviewWindow, pd_preview_window, ADW_TYPE_WINDOW)

static guint accepted_signal;

static void
read_again (PdPreviewWindow *self)
{
  self->is_accepted = FALSE;
  gtk_spinner_start (self->spinner);
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), TRUE);
  pd_runner_submit (self->runner, pd_reading_new_corrected (self->shown, &self->options));
}

static void
show_count (PdPreviewWindow *self, const PdImport *import)
{
  gsize n = import != NULL ? pd_table_get_n_rows (import->mines) : 0;
  g_autofree char *count = pd_format_integer ((gint64) n);
  g_autofree char *text =
      g_strdup_printf (import != NULL && import->gold_title != NULL
                           ? ngettext ("%s item will be read", "%s items will be read", n)
                           : ngettext ("%s mine will be read", "%s mines will be read", n),
                       count);

  gtk_label_set_text (self->count, import != NULL ? text : _ ("Nothing can be read yet"));
}

/* The error, or else the first cell that is no number. */
static void
show_problem (PdPreviewWindow *self, const PdReading *reading)
{
  const GError *error = reading->import != NULL ? reading->import->mistake : reading->error;
  guint n = reading->import != NULL && reading->options.mistakes == PD_MISTAKES_KEEP
                ? reading->import->n_mistaken
                : 0;
  g_autofree char *count = pd_format_integer (n);
  g_autofree char *leave_out =
      g_strdup_printf (ngettext ("Leave _Out %s Row", "Leave _Out %s Rows", n), count);

  if (g_error_matches (error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_ENCODING) &&
      strstr (error->message, "--encoding") != NULL)
    pd_label_show (self->problem, _ ("The encoding was not recognised. Choose it above."));
  else
    pd_label_show (self->problem, error != NULL ? error->message : NULL);

  gtk_button_set_label (self->leave_out, leave_out);
  gtk_widget_set_visible (GTK_WIDGET (self->leave_out), n > 0);
  gtk_button_set_label (self->accept, reading->import != NULL && error != NULL ? _ ("_Read Anyway")
                                                                               : _ ("_Read"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), reading->import != NULL);
}

/* A note that tells how to get to this window, or names an option instead, is left out. */
static void
show_notes (PdPreviewWindow *self, char **notes)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (char **note = notes; note != NULL && *note != NULL; note++) {
    if (strstr (*note, "--columns") == NULL && strstr (*note, "--encoding") == NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", *note);
  }

  pd_label_show (self->notes, text->len > 0 ? text->str : NULL);
}

static void
show_doubt (PdPreviewWindow *self, const PdReading *reading)
{
  const char *doubt = NULL;
  gboolean has_rules = reading->mapping != NULL && reading->mapping->rules != NULL;

  if (reading->has_unclear_columns && has_rules)
    doubt = _ ("It is not clear which column holds the gold. Check the roles above.");
  else if (reading->has_unclear_columns)
    doubt =
        _ ("It is not clear which columns hold the gold and the workers. Check the roles above.");
  else if (reading->mapping != NULL && reading->mapping->is_order_guessed)
    doubt = _ ("The order of the gold and the workers is a guess.");
  pd_label_show (self->doubt, doubt);

  /* The button stays after a swap, so that it can swap back. */
  if (doubt != NULL || has_rules || reading->mapping == NULL ||
      reading->options.columns[PD_COLUMN_GOLD] == 0)
    gtk_widget_set_visible (self->swap, doubt != NULL && !has_rules);
}

static void
show_missing_limit (PdPreviewWindow *self, const PdImport *import)
{
  g_autofree char *text = NULL;

  for (guint i = 0; import != NULL && import->rules != NULL && i < import->rules->limits->len;
       i++) {
    if (text == NULL && *pd_plan_rules_get_limit (import->rules, i)->amount == '\0')
      text = g_strdup (_ ("A limit has no amount yet. Type one above, or remove the limit."));
  }

  if (import != NULL && !pd_import_has_limit (import) && *self->old_crew != '\0')
    text = g_strdup_printf (
        _ ("No limit was found. Type one above, or the earlier one, %s, is kept."), self->old_crew);
  pd_label_show (self->no_limit, text);
}

static void
show_reading (PdPreviewWindow *self)
{
  PdReading *reading = self->shown;
  PdMapping *mapping = reading->mapping;
  const PdImport *import = reading->import;

  pd_import_bar_show (self->bar, reading, &self->options);
  pd_import_limits_show (self->limits, mapping, &self->options);
  gtk_widget_set_sensitive (GTK_WIDGET (self->limits), TRUE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->sheet), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->sheet), mapping != NULL);
  if (mapping != NULL)
    pd_sheet_view_show (self->sheet, mapping);

  show_missing_limit (self, import);
  show_count (self, import);
  show_doubt (self, reading);
  show_problem (self, reading);
  show_notes (self, import != NULL ? import->notes : mapping != NULL ? mapping->notes : NULL);
}

static void
on_accept_clicked (PdPreviewWindow *self)
{
  self->is_accepted = pd_runner_is_busy (self->runner);
  if (self->is_accepted)
    return;

  g_signal_emit (self, accepted_signal, 0, self->shown);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Among rules, the workers are one of the columns that are limited. */
static void
set_role (PdImportOptions *options, const PdMapping *mapping, guint column, guint role)
{
  PdRuleRole rule = role > PD_COLUMN_EXTRA ? role - PD_COLUMN_EXTRA : PD_RULE_ROLE_NONE;
  gboolean is_need = mapping->roles[column] == PD_COLUMN_NEED && rule == PD_RULE_ROLE_LIMITED;

  if (role == PD_COLUMN_NEED && mapping->rules != NULL)
    rule = PD_RULE_ROLE_LIMITED;
  pd_import_options_set_role (options, mapping, column,
                              is_need ? PD_COLUMN_NEED : MIN (role, PD_COLUMN_EXTRA));
  pd_import_options_set_rule_role (options, mapping, column, rule);
}

/* A role is set relative to the roles of the last result. */
static void
on_role_chosen (PdPreviewWindow *self, guint column, guint role)
{
  if (pd_runner_is_busy (self->runner)) {
    g_array_append_vals (self->waiting_roles, &(RoleChoice){ column, role }, 1);
    return;
  }

  if (self->shown->mapping != NULL && column < self->shown->mapping->n_columns)
    set_role (&self->options, self->shown->mapping, column, role);
  read_again (self);
}

static void
on_swap_clicked (PdPreviewWindow *self)
{
  on_role_chosen (self, pd_mapping_find_role (self->shown->mapping, PD_COLUMN_GOLD),
                  PD_COLUMN_NEED);
}

static void
on_rows_ticked (PdPreviewWindow *self, guint first, guint last, gboolean is_mine)
{
  pd_import_options_tick (&self->options, (PdRowRange){ first, last }, is_mine);
  read_again (self);
}

static void
on_fill_toggled (PdPreviewWindow *self, guint column, gboolean fills)
{
  if (self->shown->mapping != NULL)
    pd_import_options_set_fill_down (&self->options, self->shown->mapping, column, fills);
  read_again (self);
}

static void
on_leave_out_clicked (PdPreviewWindow *self)
{
  self->options.mistakes = PD_MISTAKES_LEAVE_OUT;
  read_again (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->accept));
}

/* Corrections to the cells that are still on show would go to the wrong ones. */
static void
on_options_changed (PdPreviewWindow *self, gboolean other_cells)
{
  if (other_cells) {
    g_array_set_size (self->waiting_roles, 0);
    gtk_widget_set_sensitive (GTK_WIDGET (self->sheet), FALSE);
    gtk_widget_set_sensitive (GTK_WIDGET (self->limits), FALSE);
    gtk_widget_set_visible (self->swap, FALSE);
  }

  read_again (self);
}

static void
on_reset_clicked (PdPreviewWindow *self)
{
  pd_import_options_clear (&self->options);
  self->options = (PdImportOptions){ .mistakes = PD_MISTAKES_KEEP, .proposes_rules = TRUE };
  on_options_changed (self, TRUE);
}

static gpointer
read_worker (gpointer reading, const PdWork *work, GError **error)
{
  pd_reading_run (reading, work->cancellable);
  return NULL;
}

static void
on_read (gpointer owner, gpointer reading, gpointer result, const GError *error)
{
  PdPreviewWindow *self = owner;
  gboolean is_accepted = self->is_accepted;

  pd_reading_unref (self->shown);
  self->shown = pd_reading_ref (reading);
  if (self->waiting_roles->len > 0 && self->shown->mapping != NULL) {
    RoleChoice choice = g_array_index (self->waiting_roles, RoleChoice, 0);

    g_array_remove_index (self->waiting_roles, 0);
    on_role_chosen (self, choice.column, choice.role);
    self->is_accepted = is_accepted;
    return;
  }

  gtk_spinner_stop (self->spinner);
  show_reading (self);
  pd_announce (GTK_WIDGET (self), self->shown->error != NULL ? gtk_label_get_text (self->problem)
                                                             : gtk_label_get_text (self->count));
  if (is_accepted && self->shown->import != NULL)
    on_accept_clicked (self);
}

static const PdRunnerClass runner_class = {
  .mode = PD_RUNNER_SUPERSEDE,
  .run = read_worker,
  .free_request = (GDestroyNotify) pd_reading_unref,
  .done = on_read,
};

static void
pd_preview_window_unrealize (GtkWidget *widget)
{
  g_clear_pointer (&PD_PREVIEW_WINDOW (widget)->runner, pd_runner_close);
  GTK_WIDGET_CLASS (pd_preview_window_parent_class)->unrealize (widget);
}

static void
pd_preview_window_finalize (GObject *object)
{
  PdPreviewWindow *self = PD_PREVIEW_WINDOW (object);

  pd_reading_unref (self->shown);
  pd_import_options_clear (&self->options);
  g_array_unref (self->waiting_roles);
  g_free (self->old_crew);
  G_OBJECT_CLASS (pd_preview_window_parent_class)->finalize (object);
}

static void
pd_preview_window_class_init (PdPreviewWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_preview_window_finalize;
  widget_class->unrealize = pd_preview_window_unrealize;
  g_type_ensure (PD_TYPE_IMPORT_BAR);
  g_type_ensure (PD_TYPE_IMPORT_LIMITS);
  g_type_ensure (PD_TYPE_SHEET_VIEW);
  accepted_signal = g_signal_new ("accepted", PD_TYPE_PREVIEW_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/preview-window.ui");
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, accept);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, bar);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, limits);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, limits_area);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, sheet);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, count);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, problem);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, leave_out);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, doubt);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, swap);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, no_limit);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, notes);
  gtk_widget_class_bind_template_child (widget_class, PdPreviewWindow, notes_area);
  gtk_widget_class_bind_template_callback (widget_class, on_accept_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_fill_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_leave_out_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_options_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_role_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_rows_ticked);
  gtk_widget_class_bind_template_callback (widget_class, on_swap_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pd_preview_window_init (PdPreviewWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_sync_style_classes (GTK_WIDGET (self));
  self->runner = pd_runner_new (&runner_class, self);
  self->waiting_roles = g_array_new (FALSE, FALSE, sizeof (RoleChoice));
}

PdPreviewWindow *
pd_preview_window_new (GtkWindow *parent, const char *name, PdReading *reading,
                       const char *old_crew)
{
  PdPreviewWindow *self = g_object_new (PD_TYPE_PREVIEW_WINDOW, "transient-for", parent, NULL);
  int width, height;

  gtk_window_get_default_size (parent, &width, &height);

  gboolean is_short = height < SHORT_HEIGHT;

  if (is_short) {
    gtk_widget_add_css_class (GTK_WIDGET (self), "short");
    gtk_scrolled_window_set_max_content_height (self->limits_area, SHORT_LIMITS_HEIGHT);
    gtk_scrolled_window_set_max_content_height (self->notes_area, SHORT_NOTES_HEIGHT);
  }

  gtk_window_set_default_size (
      GTK_WINDOW (self), CLAMP (width - MARGIN, MIN_WIDTH, MAX_WIDTH),
      CLAMP (height - (is_short ? SHORT_MARGIN : MARGIN), MIN_HEIGHT, MAX_HEIGHT));
  adw_window_title_set_subtitle (self->heading, name);
  self->old_crew = pd_error_excerpt (old_crew);
  self->shown = pd_reading_ref (reading);
  pd_import_options_copy (&reading->options, &self->options);
  show_reading (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->accept));
  return self;
}
