/* Every key of a map file. glacis-map(5) is the same list, in words. */
#pragma once

#include "content/field.h"
#include "sim/defs.h"

enum {
    MAP_FORMAT = 2,      /* the newest */
    GUN_WORK_MAX = 2000, /* see sections/work.c */
    MAP_MEBIBYTES = 1,
    WAVES_MAX = 1000,
    GROUPS_MAX = 100, /* in a wave */
    ROUTES_MAX = WAYS_MAX,
    CHANGES_MAX = 40,
    WAYPOINTS_MAX = 1000,
    ENEMY_KINDS_MAX = 200, /* with the built-in ones */
    TOWER_KINDS_MAX = 100, /* in a list, to choose toolboxes from */
    POWER_KINDS_MAX = 100, /* in a list */
    FAMILY_MAX = 200,
    SQUAD_MAX = 10, /* soldiers of one barracks or commander */
};

/* In place of a commander's name. */
#define NO_COMMANDER "none"

/* By Terrain; a road is not drawn in the terrain. */
#define TERRAIN_MARKS ".~ #^T"

extern const Field MAP_KEYS[];                 /* of a Map */
extern const Field BALANCE_KEYS[];             /* of a Balance */
extern const Field ROUTE_KEYS[];               /* of a Route */
extern const Field SEND_KEYS[], VERSUS_KEYS[]; /* of a Send; a Versus */
extern const Field WAVE_KEYS[];                /* of a Wave */
extern const Field GROUP_KEYS[];               /* of a Group */
extern const Field ENEMY_KEYS[];               /* of an EnemyDef */
extern const Field TOWER_KEYS[];     /* of a TowerDef, with stats[0][0] */
extern const Field BRANCH_KEYS[];    /* of a tower's `upgrades` */
extern const Field UPGRADE_KEYS[];   /* of an Upgrade, with `adds` unread */
extern const Field STATS_KEYS[];     /* of a Stats */
extern const Field BODY_KEYS[];      /* of a Body */
extern const Field SQUAD_KEYS[];     /* of a Squad */
extern const Field COMMANDER_KEYS[]; /* of a CommanderDef */
extern const Field POWER_KEYS[];     /* of a PowerDef */
extern const Field CHANGE_KEYS[];    /* of a BoardChange */
extern const Field SHOT_KEYS[];      /* of a ShotDef */
extern const Field FLIGHT_KEYS[];    /* of a ShotDef, without its effects */

extern const char *const COLOUR_NAMES[];
extern const char *const DAMAGE_NAMES[];
extern const char *const TERRAIN_NAMES[]; /* that a tower can be `on` */
extern const char *const TILE_NAMES[];    /* every Terrain */

/* An upgrade that gives no key at all. */
Upgrade blank_upgrade(void);
