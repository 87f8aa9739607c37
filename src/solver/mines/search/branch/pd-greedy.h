/* A first plan, for when the search is slow to find one. */

#pragma once

#include "mines/search/pd-shortlist.h"
#include "pd-domain.h"

/* Offers a plan to @shortlist, unless it runs into a dead end. It leaves @domain as it was. */
void pd_offer_greedy_plan (PdDomain *domain, PdShortlist *shortlist);
