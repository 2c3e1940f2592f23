/* A map: the board, the paths across it, and all that it defines. */
#pragma once

#include "sim/card.h"
#include "sim/defs.h"

enum { BOARD_WIDTH = 30, BOARD_HEIGHT = 20, TOOLBOX_SIZE = 18 };

/* The towers that have keys, and all that a map of format 1 may have. */
enum { TOOLBOX_KEYS = 12 };

/* A versus board is two halves, one for each seat. */
enum { SIDES = 2, SIDE_WIDTH = BOARD_WIDTH / SIDES };

enum { GATES_MAX = 8 }; /* entries of an open map, and exits */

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
    int toughness;      /* multiplies every enemy's health */
    int card_toughness; /* the factor in that which cards gave, or 0 */
    int reward, raise;  /* wave n pays reward + n x raise */
    int interest, interest_cap;
    int early;  /* the share of its reward that calling a wave can add */
    int growth; /* multiplies health with each endless wave */
    int mixes;  /* endless waves are new ones: see endless.h */
    int level_cost, level_damage; /* see defence/levels.h */
    int clear_cost;               /* the price of clearing a tile of forest */
    int sells;                    /* whether a tower can be sold */
    int resale;       /* the share of its price that a sale returns */
    int strict_sales; /* see defence/sale.h */
    int exact_damage; /* see damage.h */
    int holds_end;    /* enemies break through powers as they do units */
    int thrift;       /* points at a win for each gold that was not spent */
    int respite;      /* lives won back before the next battle of a run */
    int score;        /* multiplies every point */
    int move_time;    /* until a moved tower fires; 0 if none can move */
    int tower_limit;  /* for each seat, not counting walls; 0 for none */
    int power_price;  /* gold a second of cooldown, in place of waiting */
    int hoard;        /* the damage bonus for each 100 gold in the purse */
    int laps;         /* leaks in each wave that start again instead */
    Scale scales[DIFFICULTIES];
} Balance;

typedef struct Map {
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
    Tiles more_entries, more_exits;
    ARRAY(BoardChange) changes; /* in order of wave */
    ARRAY(Wave) waves;
    ARRAY(EnemyDef) enemies;
    ARRAY(TowerDef) towers;
    ARRAY(TowerDef) spares; /* known, but left out of the toolbox */
    ARRAY(PowerDef) powers;
    ARRAY(PowerDef) spare_powers; /* all that are known */
    Commanders commanders;
    Tile post; /* where they start, if `has_post` */
    bool has_post;
    /* While it is read: the kinds that it gets only by naming them. It may
     * be NULL. */
    const struct Map *library;
    Deck cards, challenges; /* that could be put on it */
    CardHand hand;
    Arcade arcade;
    Versus versus;
    Theme theme;
    /* These are worked out from the above: see map_survey. */
    bool road[BOARD_HEIGHT][BOARD_WIDTH]; /* at the first wave */
    ARRAY(Route) flights; /* where there is no `air`: one for each way */
    /* For a versus map, one half as its file gave it, which one player can
     * play alone. It has its own routes, and shares all else. NULL for other
     * maps. */
    struct Map *half;
} Map;

/* Lays the roads, measures the routes and draws the flyers' lines. */
void map_survey(Map *map);
void map_free(Map *map);

/* Makes a surveyed half into the whole board of a versus map. The second
 * half's routes come after all of the first's. */
void map_double(Map *map);

/* Undoes map_double, which leaves a map for one player. Any other map, or
 * NULL, is returned as it is. */
Map *map_halve(Map *map);

static inline bool map_is_versus(const Map *map)
{
    return map->half != NULL;
}

static inline int map_sides(const Map *map)
{
    return map_is_versus(map) ? SIDES : 1;
}

/* The board as its file gives it. In versus, that is one half. */
static inline const Map *map_one_side(const Map *map)
{
    return map_is_versus(map) ? map->half : map;
}

/* The side that a point is on. Only versus has any but the first. */
static inline int map_side_at(const Map *map, Vec at)
{
    return map_is_versus(map) && at.x >= SIDE_WIDTH * TILE;
}

static inline int map_side_of(const Map *map, Tile tile)
{
    return map_side_at(map, tile_centre(tile));
}

/* What moves a tile of the first side to its place on another. */
static inline Tile side_offset(int side)
{
    return (Tile){side * SIDE_WIDTH, 0};
}

/* Whether `to` is within a radius of `from`. Nothing reaches across the
 * middle of a versus board. */
static inline bool map_reaches(const Map *map, Vec from, Vec to, int radius)
{
    return within(from, to, radius) &&
           map_side_at(map, from) == map_side_at(map, to);
}

/* How many play. The code counts seats from 0, and all text from 1. */
static inline int map_seats(const Map *map)
{
    return MAX(map->hand.seats, map_sides(map));
}

static inline bool map_is_siege(const Map *map)
{
    return map->hand.siege.battle > 0;
}

/* How many fight the same enemies, which multiplies their health. */
static inline int map_allies(const Map *map)
{
    return MAX(map->hand.seats, 1);
}

/* The side that a seat plays on. */
static inline int map_side_of_seat(const Map *map, int seat)
{
    return seat / map_allies(map);
}

/* Which commander a seat has. Partners get the next ones in the list, and
 * opponents the same one. The map must have some. */
static inline int map_commander_of(const Map *map, int seat)
{
    return (map->hand.commander + seat % map_allies(map)) %
           map->commanders.count;
}

/* Kinds of power from POWERS_MAX on are the commanders' abilities. */
static inline const PowerDef *map_power(const Map *map, int kind)
{
    return kind < POWERS_MAX
               ? &map->powers.items[kind]
               : &map->commanders.items[kind - POWERS_MAX].ability;
}

static inline bool map_is_open(const Map *map)
{
    return map->routes.count == 0;
}

static inline bool map_has_tile(const Map *map, Tile tile)
{
    return (unsigned)tile.x < (unsigned)map->width &&
           (unsigned)tile.y < (unsigned)map->height;
}

/* Whether a tile is on the board, and not on its border. */
static inline bool map_is_inner(const Map *map, Tile tile)
{
    return tile.x > 0 && tile.y > 0 && tile.x < map->width - 1 &&
           tile.y < map->height - 1;
}

/* A "way" is a route, or on an open map an entry. This counts them. */
static inline int map_ways(const Map *map)
{
    return map_is_open(map) ? 1 + map->more_entries.count : map->routes.count;
}

/* An open map's entry, counted from 0. */
static inline Tile map_entry(const Map *map, int way)
{
    return way == 0 ? map->entry : map->more_entries.items[way - 1];
}

/* A way whose first change opens it is closed until then. */
bool map_way_is_closed(const Map *map, int way, int wave);

/* What a tile of the board is as a game begins. For later, see land.h. */
Terrain map_terrain(const Map *map, Tile tile);

/* The waypoints of an enemy on this route, or NULL for a walker on an open
 * map. */
static inline const Route *map_route(const Map *map, int route, bool flies)
{
    if (flies)
        return map->air.points.count ? &map->air : &map->flights.items[route];
    return map_is_open(map) ? NULL : &map->routes.items[route];
}

/* The tiles of the board that a route crosses, in order, for the caller to
 * free. */
Tiles map_tiles_crossed(const Map *map, const Route *route);

/* The first and last tiles of a route that are on the board. False if it
 * never touches the board. */
bool map_route_ends(const Map *map, const Route *route, Tile *first,
                    Tile *last);

/* The step that leads into a board of this width from a gate on its border.
 */
Tile gate_inward(Tile gate, int width);

/* The step into the board from an open map's first entry. */
static inline Tile map_inward(const Map *map)
{
    return gate_inward(map->entry, map->width);
}

/* A kind's bounty and that of its offspring: a measure of how hard it is. */
int64_t map_family_bounty(const Map *map, int kind);

/* The kind with this name, in any case, or -1. */
int map_find_tower(const Map *map, const char *name);
int map_find_enemy(const Map *map, const char *name);
int map_find_power(const Map *map, const char *name);
int commanders_find(const Commanders *commanders, const char *name);
