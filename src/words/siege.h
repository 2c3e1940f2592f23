/* A run of Siege in plain English: its stops, and what happens between its
 * battles. */
#pragma once

#include "base/phrase.h"
#include "sim/map.h"
#include "sim/world.h"
#include "words/units.h"

/* For EVENT_OFFER, EVENT_TAKE and EVENT_BATTLE. */
Phrase phrase_siege_event(const World *world, const Event *event);

/* All that has been chosen since the battle was won. */
Phrase phrase_choices_taken(const World *world);

/* "Battle", "Market", or for a boss "King Hush". */
Phrase phrase_stop_name(const Stop *stop);

/* The rule that a fight so late in the run has, or "" if it would change
 * nothing. `fight` is its map, or NULL for another kind of stop. */
Phrase phrase_stop_rule(const Stop *stop, const Map *fight);

/* What the player gets there. */
Phrase phrase_stop_gives(const Siege *siege, const Stop *stop);

/* How a battle's towers meet what is special about its enemies: "1 of your 3
 * towers can hit a flyer." It is empty if nothing is special. */
Phrase phrase_readiness(const Map *battle);

/* What is written at the top of an offer, and under that. */
Phrase phrase_offer_title(const RunOffer *offer);
Phrase phrase_offer_text(const RunOffer *offer);
