/* Compares the coming waves with the towers that are built, or might be. It
 * is a rough estimate, made without playing them. It only guides a bot's
 * choices and is no part of the rules, so it may use floating point. */
#pragma once

#include "bot/traffic.h"

enum { THREATS_MAX = 64 };

/* What some towers do to one threat. */
typedef struct {
    double damage;
    double support; /* the share that they add to all the others' damage */
} Strength;

/* One group on one lane, estimated as if its whole wave were like it. */
typedef struct {
    const EnemyDef *enemy;
    int lane;
    double weight;    /* how much it matters */
    double health;    /* of each */
    double count;     /* how many would make up the wave's health */
    double seconds;   /* that the wave takes to enter */
    double density;   /* enemies to a tile */
    Strength defence; /* what the present towers do to it */
} Threat;

typedef struct {
    const World *world;
    Traffic traffic;
    Threat threats[THREATS_MAX];
    int count;
} Outlook;

/* A tower that has been built, or might be. */
typedef struct {
    int kind;
    const Stats *stats;
    Tile tile;
    int rank;
} Placement;

static inline Placement placement_of(const Tower *tower)
{
    return (Placement){tower->kind, tower->stats, tower->tile, tower->level};
}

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
