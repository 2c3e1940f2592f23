/* A map: the board, the ways across it, and all that it defines. */
#pragma once

#include "sim/defs.h"

enum { BOARD_WIDTH = 30, BOARD_HEIGHT = 20, TOOLBOX_SIZE = 18 };

/* The towers that have keys, and all that a map of format 1 may have. */
enum { TOOLBOX_KEYS = 12 };

typedef enum { EASY, NORMAL, HARD, DIFFICULTIES } Difficulty;
extern const char *const DIFFICULTY_NAMES[];

/* Which game is played on it: see rules.h. */
typedef enum { DEFENCE, SORTIE, GAME_KINDS } GameKind;

/* For an array by GameKind that is as long as its items make it. */
#define ASSERT_EVERY_KIND(table) \
    _Static_assert(LENGTH(table) == GAME_KINDS, \
                   #table " lacks a kind of game")
extern const char *const GAME_NAMES[];

typedef struct {
    Tile tile;
    int left; /* the distance from here to the route's end */
} Waypoint;

typedef struct {
    ARRAY(Waypoint) points;
    int weight;
} Route;

/* What a difficulty multiplies. */
typedef struct {
    int health, gold, lives;
} Scale;

typedef struct {
    int gold, lives;
    int toughness;     /* multiplies every enemy's health */
    int reward, raise; /* clearing wave n pays reward + n x raise */
    int interest, interest_cap;
    int early;  /* the share of its reward that calling a wave can add */
    int growth; /* multiplies health with each endless wave */
    int mixes;  /* endless waves are new ones: see endless.h */
    int rank_cost, rank_damage; /* see defence/ranks.h */
    Scale scales[DIFFICULTIES];
} Balance;

typedef struct {
    char id[NAME_SIZE]; /* what it was opened as, such as "classic" */
    char name[NAME_SIZE], about[ABOUT_SIZE];
    int format;
    GameKind kind;
    Balance balance;
    int width, height;
    unsigned char terrain[BOARD_HEIGHT][BOARD_WIDTH]; /* under any road */
    ARRAY(Route) routes; /* none on an open map */
    Tile entry, exit;    /* of an open map */
    Route air;           /* no points unless the map gives them */
    ARRAY(Wave) waves;
    ARRAY(EnemyDef) enemies;
    ARRAY(TowerDef) towers;
    ARRAY(TowerDef) spares; /* known, but left out of the toolbox */
    Arcade arcade;
    Theme theme;
    /* These follow from the above: see map_survey. */
    bool road[BOARD_HEIGHT][BOARD_WIDTH];
    ARRAY(Route) flights; /* where there is no `air`: one for each route */
} Map;

/* Lays the roads, measures the routes and draws the flyers' lines. */
void map_survey(Map *map);
void map_free(Map *map);

static inline bool map_is_open(const Map *map)
{
    return map->routes.count == 0;
}

static inline bool map_has_tile(const Map *map, Tile tile)
{
    return (unsigned)tile.x < (unsigned)map->width &&
           (unsigned)tile.y < (unsigned)map->height;
}

/* What a tower built on this tile of the board would stand on. */
Terrain map_terrain(const Map *map, Tile tile);

/* The waypoints of an enemy that drew `route`, or NULL for a walker on an
 * open map. */
const Route *map_route(const Map *map, int route, bool flies);

/* The first and last tiles of a route that are on the board. False if it
 * never touches the board. */
bool map_route_ends(const Map *map, const Route *route, Tile *first,
                    Tile *last);

/* The step that leads from an open map's entry into the board. */
Tile map_inward(const Map *map);

/* A kind's bounty with its offspring's: about what it takes to stop. */
int64_t map_family_bounty(const Map *map, int kind);

/* The kind with this name, in any case, or -1. */
int map_find_tower(const Map *map, const char *name);
int map_find_enemy(const Map *map, const char *name);
