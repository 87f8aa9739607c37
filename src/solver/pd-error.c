#include "pd-error.h"

#define MAX_EXCERPT 40

typedef struct {
  gssize position;
  gsize length;
  int column;
  GHashTable *limits; /* These two sets are NULL while they are empty, and copies share them. */
  GHashTable *musts;
  char *fix;
  char *roll;
} PdErrorPrivate;

static void
pd_error_private_init (PdErrorPrivate *priv)
{
  priv->position = -1;
  priv->column = -1;
}

static void
pd_error_private_copy (const PdErrorPrivate *from, PdErrorPrivate *to)
{
  to->position = from->position;
  to->length = from->length;
  to->column = from->column;
  to->limits = from->limits != NULL ? g_hash_table_ref (from->limits) : NULL;
  to->musts = from->musts != NULL ? g_hash_table_ref (from->musts) : NULL;
  to->fix = g_strdup (from->fix);
  to->roll = g_strdup (from->roll);
}

static void
pd_error_private_clear (PdErrorPrivate *priv)
{
  g_clear_pointer (&priv->limits, g_hash_table_unref);
  g_clear_pointer (&priv->musts, g_hash_table_unref);
  g_free (priv->fix);
  g_free (priv->roll);
}

/* This defines pd_error_quark(). */
G_DEFINE_EXTENDED_ERROR (PdError, pd_error)

/**
 * pd_error_get_position:
 * @error: any error
 *
 * Returns: the index from 0 of the roll's character or of the mine that caused @error, or -1
 */
gssize
pd_error_get_position (const GError *error)
{
  g_return_val_if_fail (error != NULL, -1);

  return error->domain == PD_ERROR ? pd_error_get_private (error)->position : -1;
}

/**
 * pd_error_get_length:
 * @error: any error
 *
 * Returns: how many characters of a program are at fault, from pd_error_get_position() on, or 0
 */
gsize
pd_error_get_length (const GError *error)
{
  g_return_val_if_fail (error != NULL, 0);

  return error->domain == PD_ERROR ? pd_error_get_private (error)->length : 0;
}

void
pd_error_set_length (GError **error, gsize length)
{
  if (error != NULL)
    pd_error_get_private (*error)->length = length;
}

void
pd_error_set_position (GError **error, gsize position)
{
  if (error != NULL)
    pd_error_get_private (*error)->position = (gssize) position;
}

gboolean
pd_error_set_at (GError **error, PdError code, gsize position, const char *message)
{
  g_set_error_literal (error, PD_ERROR, code, message);
  pd_error_set_position (error, position);
  return FALSE;
}

gboolean
pd_error_set_cell (GError **error, gsize row, int column)
{
  pd_error_set_position (error, row);
  if (error != NULL)
    pd_error_get_private (*error)->column = column;
  return FALSE;
}

int
pd_error_get_column (const GError *error)
{
  return error->domain == PD_ERROR ? pd_error_get_private (error)->column : -1;
}

static void
add_index (GHashTable **set, guint index)
{
  if (*set == NULL)
    *set = g_hash_table_new (NULL, NULL);
  g_hash_table_add (*set, GUINT_TO_POINTER (index));
}

static gboolean
has_index (GHashTable *set, guint index)
{
  return set != NULL && g_hash_table_contains (set, GUINT_TO_POINTER (index));
}

void
pd_error_add_limit (GError **error, guint limit)
{
  if (error != NULL)
    add_index (&pd_error_get_private (*error)->limits, limit);
}

gboolean
pd_error_has_limit (const GError *error, guint limit)
{
  return error->domain == PD_ERROR && has_index (pd_error_get_private (error)->limits, limit);
}

void
pd_error_add_must (GError **error, guint mine)
{
  if (error != NULL)
    add_index (&pd_error_get_private (*error)->musts, mine);
}

gboolean
pd_error_has_must (const GError *error, guint mine)
{
  return error->domain == PD_ERROR && has_index (pd_error_get_private (error)->musts, mine);
}

const char *
pd_error_get_fix (const GError *error)
{
  return error->domain == PD_ERROR ? pd_error_get_private (error)->fix : NULL;
}

void
pd_error_take_fix (GError *error, char *fix)
{
  PdErrorPrivate *priv = pd_error_get_private (error);

  g_free (priv->fix);
  priv->fix = fix;
}

const char *
pd_error_get_roll (const GError *error)
{
  return error->domain == PD_ERROR ? pd_error_get_private (error)->roll : NULL;
}

void
pd_error_set_roll (GError **error, const char *text)
{
  if (error != NULL && (*error)->domain == PD_ERROR)
    pd_error_get_private (*error)->roll = g_strdup (text);
}

char *
pd_error_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (g_utf8_strlen (valid, -1) <= MAX_EXCERPT)
    return g_steal_pointer (&valid);

  *g_utf8_offset_to_pointer (valid, MAX_EXCERPT) = '\0';
  return g_strconcat (valid, "…", NULL);
}
