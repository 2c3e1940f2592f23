/* Summaries of the waves, for the lists that a player reads. A map lists a
 * wave as timed groups. Here the groups are added up by kind of enemy, with
 * the health that each enemy will really have. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

/* A party is all of one wave's enemies of one kind. */
typedef struct {
    int wave, kind;
    int route; /* from 1, or 0 if they take more than one */
    int64_t count;
    int64_t least, most; /* the lowest and highest health */
    bool is_first;       /* of its wave */
    bool has_new_board;  /* the board changes before its wave */
} Party;

typedef ARRAY(Party) Parties;

/* Adds the parties of one wave. With `by_gate`, each route gets its own. */
void parties_add(Parties *parties, const World *world, int wave,
                 bool by_gate);

/* The parties of every wave, by gate. In endless play it adds the waves just
 * before and after the current one. */
Parties parties_of_game(const World *world);

/* The index of the first party that is still to come, or else `count`. */
int parties_next(const Parties *parties, const World *world);

/* All the waves added together, with one party for each kind of enemy. */
Parties parties_of_army(const World *world);

static inline const EnemyDef *party_def(const Map *map, const Party *party)
{
    return &map->enemies.items[party->kind];
}

/* "46", or "46-90". */
Phrase party_health(const Party *party);

/* The side of the board where a party enters, such as "west". It is "west
 * top" if that side has several gates, and "any" if the side is random. */
Phrase party_gate(const Map *map, const Party *party);
