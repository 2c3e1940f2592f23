/* Line mode's answers about coming waves and about powers, and its report of
 * the lives lost at the end of a game. */
#pragma once

#include "session/session.h"

#include <stdio.h>

void answer_waves(FILE *out, const World *world);
void answer_powers(FILE *out, const World *world);

/* The best tile for a power, as a command that the player can copy. */
void answer_suggest_power(FILE *out, const World *world, int kind);

/* Which enemies cost the lives. */
void tell_losses(FILE *out, const Session *session);
