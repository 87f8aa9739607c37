/* The greatest common divisor, by Euclid's algorithm. */

#pragma once

#include <glib.h>

static inline gint64
pd_gcd (gint64 a, gint64 b)
{
  while (b != 0) {
    gint64 rest = a % b;

    a = b;
    b = rest;
  }
  return a;
}
