/* A run of Siege in sentences: what is on offer, the cards that are held,
 * and the story at its end. */
#pragma once

#include "match/match.h"

/* Which run and battle it is, and whether the try is ranked. */
void tell_run(FILE *out, const Match *match);

/* Each choice, with what it would do in numbers. */
void answer_offer(FILE *out, const World *world);

void answer_cards(FILE *out, const World *world);
void tell_story(FILE *out, const Match *match);
