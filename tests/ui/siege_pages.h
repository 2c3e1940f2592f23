#pragma once

#include "sim/siege.h"

enum { OFFER_KINDS = OFFER_OF_EVENT + 1 };

/* Opens the desk on a run of Siege, at its first offer of this kind. */
void open_offer(OfferKind kind);
