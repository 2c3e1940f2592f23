/* Weighing the coming waves against the towers that stand, or might. */
#pragma once

#include "bot/threat.h"

/* Looks at waves `first` to `last`. The nearer to `next`, the more one
 * matters. Its traffic has no diversions yet. */
void outlook_survey(Outlook *outlook, const World *world, int first, int next,
                    int last);

/* What a tower would do to each threat. */
void outlook_forces(const Outlook *outlook, Post post, Force *forces);

/* How badly a threat would end with this much more against it: about its
 * weight for an even fight, and falling toward 0. */
double threat_danger(const Threat *threat, Force more);
