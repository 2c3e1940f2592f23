/* Rough estimates of what one tower does to one threat. */
#pragma once

#include "bot/threat.h"

/* The lanes and other towers that are near a tower. */
typedef struct {
    int steps[LANES];    /* of each lane, in range */
    int in_line[LANES];  /* of each lane, in the path of one shot */
    double helped;       /* the share of the defence that it can help */
    int same_kind;       /* older towers of its kind */
    double overlap;      /* older guns that cover the same ground */
    double same_damage;  /* those of them that do its type of damage */
    double income_worth; /* what 1 gold of income is worth */
} Surroundings;

Surroundings surroundings_of(const Outlook *outlook, Placement placement);

Strength strength_against(const Threat *threat, const Stats *stats,
                          const Surroundings *around);
