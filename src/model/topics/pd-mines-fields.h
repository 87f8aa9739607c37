#pragma once

enum {
  PD_FIELD_CREW,
  PD_FIELD_GOLD_TITLE, /* What the two quantities are called; empty for gold and workers. */
  PD_FIELD_NEED_TITLE,
  PD_FIELD_DETAIL_TITLES, /* See pd-details.h. */
  PD_END_OF_MINES_FIELDS,
};
