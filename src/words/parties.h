/* What a wave holds, as a player wants it told: by kind and by gate, with
 * the health that each will really have. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

/* A wave's enemies of one kind, whichever groups they come in. */
typedef struct {
    int wave, kind;
    int route; /* as in a Group; 0 too if they come by several */
    int64_t count;
    int64_t least, most; /* health */
} Party;

typedef ARRAY(Party) Parties;

/* Adds a wave's. With `by_gate`, those of each route are kept apart. */
void parties_add(Parties *parties, const World *world, int wave,
                 bool by_gate);

/* Those of every wave, by gate. Of endless waves, those near the present. */
Parties parties_of_game(const World *world);

/* All the waves as one: a party for each kind. */
Parties parties_of_army(const World *world);

static inline const EnemyDef *party_def(const Map *map, const Party *party)
{
    return &map->enemies.items[party->kind];
}

/* "46", or "46-90". */
Phrase party_health(const Party *party);

/* The side of the board where they enter: "west", "west top" where several
 * ways begin on one side, or "any" if they draw lots among several sides. */
Phrase party_gate(const Map *map, const Party *party);
