/* What is legal in a map, but is most likely a mistake. */
#pragma once

#include "words/phrases.h"

/* A sentence about the gravest, or an empty one. */
Phrase advice_on(const Map *map);
