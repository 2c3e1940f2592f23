/* Every key of a level file. glacis-sortie(6) is the same list, in words. */
#pragma once

#include "content/field.h"

enum {
    LEVEL_FORMAT = 1,
    LEVELS_MAX = 100,
    LEVEL_KINDS_MAX = 8, /* of monster, in one level */
    START_MAX = 1000,
};

extern const Field SORTIE_KEYS[];  /* of a Map */
extern const Field SHIP_KEYS[];    /* of an Arcade */
extern const Field CANNON_KEYS[];  /* of a TowerDef, as the ship's gun */
extern const Field LEVEL_KEYS[];   /* of a Level */
extern const Field MONSTER_KEYS[]; /* of an EnemyDef */
