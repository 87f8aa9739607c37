#include "pd-method-timing.h"

#include "mines/recurrence/pd-bottom-up.h"
#include "mines/recurrence/pd-top-down.h"
#include "pd-timing.h"

#include <glib/gi18n.h>

#define MAX_SECONDS 0.1
#define MAX_BYTES ((guint64) 128 << 20)
#define LABEL_WIDTH 100
#define TEXT_SIZE 12.5

static const struct {
  PdMethod method;
  const char *title;
} methods[PD_METHOD_TIMING_METHODS] = {
  { PD_METHOD_RECURSION, N_ ("Recursion") },
  { PD_METHOD_MEMO, N_ ("Memo") },
  { PD_METHOD_TABLE, N_ ("Table") },
  { PD_METHOD_ROW, N_ ("One Row") },
};

typedef struct {
  const PdRecurrence *recurrence;
  PdMines *plain;
  const PdOptions *options;
  GCancellable *cancellable;
} Run;

static gboolean
solve_plain (gpointer data)
{
  const Run *run = data;
  g_autoptr (PdPlan) plan =
      pd_mines_solve (run->plain, run->options, run->cancellable, NULL, NULL, NULL);

  return plan != NULL && plan->stop == PD_STOP_NONE;
}

static gboolean
solve_recurrence (gpointer data)
{
  const Run *run = data;
  PdMethod method = run->options->method;
  PdSolveMonitor monitor = pd_solve_monitor_start (run->options, run->cancellable, NULL, NULL);
  gint64 value;

  if (method == PD_METHOD_TABLE || method == PD_METHOD_ROW)
    return pd_bottom_up_solve (run->recurrence, method == PD_METHOD_TABLE, &monitor, &value);

  g_autoptr (PdTopDown) recursion = pd_top_down_new (run->recurrence, method == PD_METHOD_MEMO);

  return pd_top_down_evaluate (recursion, pd_recurrence_get_last_cell (run->recurrence), &monitor,
                               &value);
}

static double
measure (Run run, PdMethod method)
{
  g_autoptr (PdOptions) options = pd_options_new ();

  pd_options_set_method (options, method);
  pd_options_set_time_limit (options, MAX_SECONDS);
  pd_options_set_memory_limit (options, MAX_BYTES);
  run.options = options;
  return pd_timing_measure (run.plain != NULL ? solve_plain : solve_recurrence, &run);
}

PdMethodTiming
pd_method_timing_run (const PdRecurrence *recurrence, PdMines *plain, const PdCallCounts *calls,
                      GCancellable *cancellable)
{
  gsize n = recurrence->n_rows;
  long double columns =
      (recurrence->dimensions[0].last + 1.0L) * (recurrence->dimensions[1].last + 1.0L);
  PdMethodTiming self = {
    { { calls->plain, (long double) pd_recurrence_measure_depth (recurrence) },
      { calls->memo, calls->distinct },
      { n * columns, (n + 1) * columns },
      { n * columns, columns } },
    calls->is_complete,
  };

  for (int i = 0; i < PD_METHOD_TIMING_METHODS; i++)
    self.entries[i].seconds =
        measure ((Run){ recurrence, plain, NULL, cancellable }, methods[i].method);
  return self;
}

void
pd_method_timing_add (const PdMethodTiming *self, PdFigure *figure, PdRect area, PdWording *wording)
{
  const char *labels[PD_METHOD_TIMING_LINES] = { "", _ ("Calls or cells"), _ ("Numbers kept"),
                                                 _ ("Time here") };
  PdPanel *panel = pd_figure_add_panel (figure, area);
  double width = (area.width - LABEL_WIDTH) / PD_METHOD_TIMING_METHODS;
  double height = area.height / PD_METHOD_TIMING_LINES;
  PdText *left =
      pd_text_new (panel, &(PdTextStyle){ TEXT_SIZE, FALSE, PD_ALIGN_LEFT, LABEL_WIDTH });
  PdText *titles =
      pd_text_new (panel, &(PdTextStyle){ TEXT_SIZE, TRUE, PD_ALIGN_RIGHT, width - 6 });
  PdText *values =
      pd_text_new (panel, &(PdTextStyle){ TEXT_SIZE, FALSE, PD_ALIGN_RIGHT, width - 6 });

  pd_shapes_add_segment (pd_shapes_new (panel, 1), area.x, area.y + height, area.x + area.width,
                         area.y + height, PD_PAINT (GRID));
  for (int line = 1; line < PD_METHOD_TIMING_LINES; line++)
    pd_text_add (left, area.x, area.y + (line + 0.6) * height, PD_PAINT (DIM), labels[line]);

  for (int i = 0; i < PD_METHOD_TIMING_METHODS; i++) {
    const PdMethodCost *entry = &self->entries[i];
    const char *over = !self->is_complete && methods[i].method <= PD_METHOD_MEMO ? "> " : "";
    const char *lines[PD_METHOD_TIMING_LINES] = {
      _ (methods[i].title),
      pd_wording_printf (wording, "%s%s", over, pd_wording_count (wording, entry->work)),
      pd_wording_printf (wording, "%s%s", methods[i].method == PD_METHOD_MEMO ? over : "",
                         pd_wording_count (wording, entry->kept)),
      entry->seconds < 0 ? _ ("too slow to time")
                         : pd_wording_keep (wording, pd_timing_format (entry->seconds)),
    };

    for (int line = 0; line < PD_METHOD_TIMING_LINES; line++)
      pd_text_add (line == 0 ? titles : values, area.x + LABEL_WIDTH + (i + 1) * width,
                   area.y + (line + (line > 0 ? 0.6 : 0.45)) * height, PD_PAINT (FOREGROUND),
                   lines[line]);
  }
}
