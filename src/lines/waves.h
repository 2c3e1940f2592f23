/* Line mode's answers that look ahead, and back at the end of a game. */
#pragma once

#include "session/session.h"

#include <stdio.h>

void answer_waves(FILE *out, const World *world);
void answer_powers(FILE *out, const World *world);

/* The line begins with the command that would act on it. */
void answer_suggest_power(FILE *out, const World *world, int kind);

/* Which enemies cost the lives. */
void tell_losses(FILE *out, const Session *session);
