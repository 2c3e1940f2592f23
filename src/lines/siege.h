/* Line mode's sentences for Siege: the choices after a battle, the player's
 * cards, and the summary at the end of a run. */
#pragma once

#include "match/match.h"

/* Which run and battle it is, and whether the try is ranked. */
void tell_run(FILE *out, const Match *match);

/* Each choice, with what it would do in numbers. */
void answer_offer(FILE *out, const World *world);

void answer_cards(FILE *out, const World *world);
void tell_story(FILE *out, const Match *match);
