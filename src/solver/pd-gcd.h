#pragma once

#include <glib.h>

/* The greatest common divisor. That of 0 and n is n. */
static inline guint64
pd_gcd (guint64 a, guint64 b)
{
  while (b != 0) {
    guint64 rest = a % b;

    a = b;
    b = rest;
  }
  return a;
}
