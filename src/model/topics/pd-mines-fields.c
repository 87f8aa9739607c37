#include "pd-field.h"

#include <glib/gi18n.h>

const PdFieldInfo pd_mines_fields[] = {
  [PD_FIELD_CREW] = { "workers", N_ ("Workers"), PD_AFFECTS_ANSWER, { PD_KIND_WORKERS } },
  [PD_FIELD_GOLD_TITLE] = { "gold-title", N_ ("Gold"), PD_AFFECTS_WORDS, { PD_KIND_TEXT }, "" },
  [PD_FIELD_NEED_TITLE] = { "workers-title",
                            N_ ("Workers"),
                            PD_AFFECTS_WORDS,
                            { PD_KIND_TEXT },
                            "" },
  [PD_FIELD_DETAIL_TITLES] = { "detail-titles",
                               N_ ("Other columns"),
                               PD_AFFECTS_WORDS,
                               { PD_KIND_TEXT },
                               "" },
};
