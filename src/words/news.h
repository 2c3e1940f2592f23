/* The news: a sentence for each event that a player should hear about. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

/* For the screen, where the board already shows the place. It is empty for
 * events that come too fast to read, such as a shot or a step. */
Phrase phrase_news(const World *world, const Event *event);

/* For line mode, whose player may not see the board. It keeps every
 * coordinate and number. */
Phrase phrase_event(const World *world, const Event *event);
