/* Compares the coming waves with the towers that are built, or might be. */
#pragma once

#include "bot/threat.h"

/* Looks at waves `first` to `last`. The nearer a wave is to `next`, the more
 * it matters. It does not call traffic_try_walls. */
void outlook_survey(Outlook *outlook, const World *world, int first, int next,
                    int last);

/* What a tower would do to each threat. */
void outlook_strengths(const Outlook *outlook, Placement placement,
                       Strength *strengths);

/* How dangerous a threat would be with `more` added to the defence. That is
 * about its weight for an even fight, and falls toward 0. */
double threat_danger(const Threat *threat, Strength more);
