/* Runs jobs of one kind on a worker thread, one at a time. Use it from the main thread. */

#pragma once

#include "pd-answer.h"

typedef struct _PdRunner PdRunner;

/* What a new request does to the earlier ones. */
typedef enum {
  PD_RUNNER_SUPERSEDE, /* Cancels them, and their results are dropped. */
  PD_RUNNER_LATEST,    /* Lets the running one finish, and replaces a waiting one. */
  PD_RUNNER_QUEUE,     /* Waits for them all. */
} PdRunnerMode;

typedef struct {
  PdRunnerMode mode;

  /* On the worker thread. Returns a result; or NULL, with or without an error. */
  gpointer (*run) (gpointer request, const PdWork *work, GError **error);
  GDestroyNotify free_request;
  GDestroyNotify free_result;
  GBoxedCopyFunc ref_result; /* Needed for partial results to be passed on. */

  /* Called on the main thread. None takes ownership of its arguments. Only `done` is required. */
  void (*starting) (gpointer owner, gpointer request);
  void (*progress) (gpointer owner, double fraction, gpointer partial);
  void (*done) (gpointer owner, gpointer request, gpointer result, const GError *error);
} PdRunnerClass;

PdRunner *pd_runner_new (const PdRunnerClass *class, gpointer owner);

/* Releases the runner and ends all callbacks. In PD_RUNNER_SUPERSEDE mode its jobs are cancelled.
 * In the other modes they finish, and the application waits for them before it quits. */
void pd_runner_close (PdRunner *self);

/* Takes ownership of @request. */
void pd_runner_submit (PdRunner *self, gpointer request);

/* Cancels every request. `done` still gets whatever they return. */
void pd_runner_stop (PdRunner *self);

/* Cancels every request, and drops what they return. */
void pd_runner_abandon (PdRunner *self);

/* The same, but if there was any, calls `done` now with no request and the error of a stop. */
void pd_runner_stop_at_once (PdRunner *self);

/* Whether `done` is still to be called. */
gboolean pd_runner_is_busy (const PdRunner *self);
