/* Rules of thumb for what one tower does to one threat. */
#pragma once

#include "bot/threat.h"

/* What a tower has before it and around it. */
typedef struct {
    int steps[LANES];   /* of each lane, in range */
    int in_line[LANES]; /* of each lane, in the path of one shot */
    double company;     /* the share of the defence that it can help */
    int rivals;         /* older towers of its kind */
    double overlap;     /* older guns that cover the same ground */
    double alike;       /* those of them that do its type of damage */
    double thrift;      /* what a coin each wave adds to the defence */
} Vantage;

Vantage vantage_of(const Outlook *outlook, Post post);

Force force_against(const Threat *threat, const Stats *stats,
                    const Vantage *vantage);
