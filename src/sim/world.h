/* The whole state of a game. Only commands and the tick change it.
 *
 * Each struct has two parts: the state itself, which session/state.c saves
 * and hashes, and then what can be worked out from it again. */
#pragma once

#include "base/random.h"
#include "sim/event.h"
#include "sim/leg.h"
#include "sim/maze.h"

/* Goes up if a record's commands would give another game. To avoid that, a
 * new rule is a key of the map, which older records don't have. */
enum { RULES_VERSION = 1 };

typedef struct {
    int factor;
    int ticks; /* left to run; 0 for forever */
} Slow;

typedef struct {
    Id id;
    int kind, wave;
    bool listed;     /* by its wave, and not offspring */
    bool sent;       /* by the other player, so it pays no bounty */
    bool hidden;     /* a blinker, on every other tile */
    bool is_carried; /* `away` in the air, and not underground */
    Leg leg;
    int speed; /* not state, but here so that walking reads little memory */
    int route, waypoint;
    int scratched; /* thousandths of a point of health that it has lost */
    int64_t health, full_health;
    int armour, exposed;
    int burn, burn_rest, burn_ticks, burn_clock;
    Id burner; /* the tower that set it on fire */
    int burner_kind;
    int heal_wait; /* after fire: ticks until it can be healed */
    int heal_clock, cooldown, shed;
    int haste; /* how much faster it is than its kind */
    /* For tricks.h. */
    int away;          /* tiles until it is within reach again */
    int digs_in;       /* tiles until it tunnels */
    int dive_wait;     /* tiles until it can dive again */
    int hardened;      /* a bit for the DamageType that hurt it last */
    int64_t lost_here; /* health, on this tile */
    int covered;       /* how much less damage it takes, being covered */
    int form;          /* how many of its later forms have begun */
    int attack_wait;   /* ticks until it can attack */
    int held_ticks;    /* for how long it has been held, in all */
    int slow_count;
    Slow slows[SLOW_FACTORS_MAX + 1]; /* one more spreads out offspring */

    int index;       /* its place in the array: see grid_add */
    bool has_tricks; /* tricks.h must know when it moves or is hurt */
    bool escaped;    /* in this tick */
    bool is_held;    /* by a unit */
    const EnemyDef *def;
    Id killer;       /* the tower that hurt it last in this tick */
    Id last_shot;    /* one that is known to have hit it */
    int64_t held_at; /* the last tick in which enemy_count_hold counted */
} Enemy;

/* A mouse's memory: for each tile, how it first got there. */
typedef struct {
    Id mouse;
    unsigned char marks[BOARD_HEIGHT][BOARD_WIDTH];
} Trail;

/* A rectangle of tiles: some rows, and a bit for each of its columns. */
typedef struct {
    int top, bottom;
    uint32_t columns;
} GridBox;

typedef enum { NEAREST, FIRST, LAST, STRONG, WEAK, TARGETINGS } Targeting;

typedef struct {
    Id id;
    int kind;
    int seat; /* its owner's */
    Tile tile;
    int tiers[BRANCHES];
    int targeting;
    Id target;
    Vec aim; /* from the tower toward what it faces */
    int cooldown, stunned;
    int overdue; /* thousandths of a tick, to add to its next reload */
    int streak;  /* volleys since it last stood idle */
    int used;    /* volleys toward wearing out */
    int level;   /* see defence/levels.h */
    int64_t spent;
    int64_t refundable; /* the part of that spent since a wave last ran */
    int wear; /* the share of its uses gone, as of its last upgrade */
    int64_t kills, dealt;
    int stored;     /* ticks of waiting that it has saved up: see Special */
    int64_t wounds; /* on the road: the health that it has lost */

    const TowerDef *def;
    const Stats *stats;
    Vec centre;
    int bonus;                      /* from its tile and its neighbours */
    int boost;                      /* the best that its neighbours give */
    int range, reload, reload_rest; /* with its neighbours' help */
    GridBox box;                    /* round its range */
    bool has_gun;                   /* and not soldiers who fight for it */
    bool shielded;
    bool hits_air, sees; /* as its stats say */
    bool is_lone;        /* see special/places.h */
    int target_index;    /* where its target was last found in the array */
} Tower;

/* What the next change of the board will be. */
typedef struct {
    int wave;  /* the first on the new board, or 0 if no change is left */
    Land land; /* as it will be; or as it is, if `wave` is 0 */
} Forecast;

/* See units/unit.h. */
typedef struct {
    Id id;
    int seat;
    Id barracks;     /* for a soldier that has one; else 0 */
    int kind;        /* of commander: its own, or that of its raiser */
    bool is_raised;  /* from the dead, by a commander */
    Tile tile, next; /* it is on the step between these, or on `tile` */
    int along;
    Tile goal;
    int wounds; /* the health that it has lost */
    int absent; /* after a fall: ticks until it returns */
    int cooldown, ability_wait;
    int experience, level;
    Id held[BLOCKS_MAX]; /* enemies, and then zeroes */

    const CommanderDef *commander; /* NULL if it has a barracks */
    const Body *body;
    int full_health;
    Vec at;
    bool is_standing;             /* at its goal, and not fallen */
    int holding;                  /* how many are `held` */
    int held_indexes[BLOCKS_MAX]; /* where they were last found */
    bool has_way;
    Maze way; /* to its goal */
} Unit;

/* A unit that stands ready to hold so many more walkers. */
typedef struct {
    Vec at;
    int room;
} Guard;

/* In place of a kind of tower, for damage that no tower has done. */
enum { BY_POWER = -1, BY_COMMANDER = -2, BY_ABILITY = -3 };

/* Damage is counted for each kind of tower, and then for all commanders. */
enum { DEALT_BY_COMMANDERS = TOOLBOX_SIZE, DEALERS };

/* One player's powers. */
typedef struct {
    int cooldowns[POWERS_MAX]; /* ticks of a wave until each is ready */
} Powers;

/* A power that has been used, and is yet to land or still lasts. */
typedef struct {
    int kind;
    Tile tile;
    int due;    /* ticks until it lands */
    int age;    /* ticks since */
    int pushed; /* toward what it `holds` */
} PowerCast;

typedef enum { DROP_COINS, DROP_FIRE, DROP_BOMB } DropType;

/* Something that lies on a tile for a while: see defence/drops.h. */
typedef struct {
    int type, seat;
    Tile tile;
    int ticks;      /* until it goes */
    int64_t amount; /* of gold, or of damage */
} Drop;

/* A dead enemy that fights for a player: see units/turncoats.h. */
typedef struct {
    int kind, seat;
    Tile tile, next; /* it is on the step between these */
    int along;
    int64_t health;
} Turncoat;

/* What the player has in Sortie, in place of towers. */
typedef struct {
    Vec at;
    Tile heading; /* -1, 0 or 1 each way */
    Tile bound;   /* where it would stop */
    bool trigger; /* pulled, and no shot has been fired yet */
    bool auto_fire;
    int safe; /* ticks until it can be struck again */
    int cooldowns[SHIP_GUNS];
} Ship;

typedef enum {
    FLYING,
    SPENT_PIERCE,
    SPENT_REACH,
    SPENT_EDGE,
    SPENT_LEVEL
} Fate;

typedef struct {
    Id id;
    bool hostile;     /* fired by an enemy, at the player's pieces */
    bool is_last;     /* it won't bounce or return again */
    int bounces;      /* so far */
    Id owner, target; /* a unit as a target has its id made negative */
    int kind, tiers[BRANCHES]; /* its owner's, when it was fired */
    Vec at;
    int angle, flown, reach, pierce;
    int bonus;        /* from its owner, when it was fired */
    int struck_count; /* how many it has hit: see World.struck */
    int crossed;      /* the id of a tower whose effects it has gained */

    const ShotDef *def;
    int struck_first;
    Vec from, heading; /* this tick's flight */
    int step;
    Fate fate;
} Shot;

/* A shot that has missed, and waits on the road. */
typedef struct {
    Tile tile;
    Id tower;
} Mine;

/* A wire between two towers' tiles. The tower at `from` powers it. */
typedef struct {
    Tile from, to;
} Tripwire;

/* The damage that was left over when an enemy died. */
typedef struct {
    Id enemy;
    int64_t damage;
} Overkill;

/* A tile that an enemy has marked, and what will land there. */
typedef struct {
    Id enemy;
    int kind;
    bool aimed; /* not a burst: it is cancelled if the enemy goes... */
    int64_t falters_at; /* ...or its health is down to this */
    Tile tile;
    int ticks; /* until it lands */
    int radius, stun, razes;
} Blow;

/* A wave that has been called and is not yet over. */
typedef struct {
    int wave;
    int listed_left; /* still to enter, or alive */
    int offspring;   /* alive */
    int laps[SIDES]; /* leaks that have started again */
} RunningWave;

/* A group that still has enemies to send. */
typedef struct {
    int wave, group, left;
    int64_t due; /* the tick for the next */
} ComingGroup;

/* A send that has been announced, and has enemies still to enter. */
typedef struct {
    int side; /* that it is sent to */
    int wave; /* in which it was sent */
    int send, left;
    int64_t due; /* the tick for the next */
} ComingSend;

/* What a player has in versus, besides a purse and lives. */
typedef struct {
    int64_t income;            /* that its sends have earned */
    int restocking[SENDS_MAX]; /* ticks until each can be sent again */
    Random random; /* picks the routes of enemies sent against it */
    /* In every mode: thousandths that go to its next enemy, and next kill. */
    int health_left_over, bounty_left_over;
} Side;

/* In versus, it is the first seat's. */
typedef enum { OPEN, WON, LOST, DRAWN } Outcome;

/* Where on its way a shot meets something. */
typedef struct {
    int enters, passes;
    int index;
} Contact;

typedef ARRAY(Id) Ids;
typedef ARRAY(int) Indexes;

/* A place in a ring, and the numbers of the places on each side of it. */
typedef struct {
    unsigned before, next;
} Link;

/* See grid.h. */
typedef struct {
    uint32_t occupied[BOARD_HEIGHT]; /* a bit for each bucket in use */
    ARRAY(Link) links; /* one for each tile, and then one for each enemy */
} Grid;

/* Whether there may be any enemy of each sort. If not, the tick skips the
 * loop for that sort. A loop that finds none turns its flag off. */
typedef struct {
    bool gunners, healers, burning, slowed, attackers, coverers;
} Present;

typedef struct {
    int difficulty;
    Random random;
    uint64_t mix_seed; /* for endless.h, on a map that mixes */
    int64_t tick;
    int outcome;
    int wave;  /* how many have been called */
    int stars; /* 0 until the last wave has ended */
    bool auto_start, endless;
    union {
        int64_t purses[SEATS_MAX]; /* by seat */
        int64_t gold; /* the first seat's, and a single player's */
    };
    int64_t score;
    union {
        int lives_of[SIDES];
        int lives; /* the first side's, and outside versus the only ones */
    };
    Id last_enemy, last_tower, last_shot, last_unit;
    int64_t resold; /* gold from sales, which the map's `thrift` ignores */
    int64_t dealt[DEALERS];
    Ship ship;
    int kills;             /* in this level of Sortie */
    int taken[OFFERS_MAX]; /* in Siege: the answer to each offer, from 1 */
    Id veteran;            /* in Siege: that tower, once it has been built */
    Powers powers[SEATS_MAX];
    int clock; /* in versus: ticks since the first wave was called */
    Side sides[SIDES];
    ARRAY(ComingSend) coming_sends;
    ARRAY(PowerCast) casts;
    ARRAY(Drop) drops;
    ARRAY(Turncoat) turncoats;
    Tiles cleared, rubble;
    ARRAY(RunningWave) running_waves;
    ARRAY(ComingGroup) coming_groups;
    ARRAY(Blow) blows;
    ARRAY(Mine) mines;
    /* These five are in order of id. */
    ARRAY(Enemy) enemies;
    ARRAY(Trail) trails;
    ARRAY(Tower) towers;
    ARRAY(Unit) units;
    ARRAY(Shot) shots;
    Ids struck; /* whom each shot has hit, shot after shot */

    const Map *map;
    short tower_at[BOARD_HEIGHT][BOARD_WIDTH]; /* index + 1 */
    uint32_t built[BOARD_HEIGHT];              /* a bit for each of those */
    Indexes revealers;                         /* the towers that reveal */
    Land land;
    Forecast forecast;
    Maze maze;
    Grid grid;
    Present present;
    bool has_specials; /* some tower of the map has: see special/special.h */
    ARRAY(Tripwire) wires;
    ARRAY(Guard) guards; /* as of phase 3, for the towers' aim */
    bool has_roadblocks; /* see defence/roadblocks.h */
    bool towers_changed; /* or wore, so phase 7 must look at them */
    bool must_muster;    /* see units/roster.h */
    int64_t crowd;       /* enemies in the running waves, with offspring */
    ARRAY(Event) events; /* of the last tick or command */
    int to_settle;       /* not 0 if phase 7 has an enemy to deal with */
    int64_t checks;      /* distances measured in this tick */
    /* Room to work in, kept so that a tick needs no new memory. */
    Indexes nearby, dead, arrived;
    ARRAY(Contact) contacts;
    Ids struck_before;
    ARRAY(Overkill) overkills; /* of this tick */
} World;

/* Makes `to`, which is all zeroes or a world, the same game as `from`. */
void world_copy(World *to, const World *from);
void world_free(World *world);

/* These give NULL for something that is not there. */
Enemy *world_enemy(const World *world, Id id);
Trail *world_trail(const World *world, Id mouse);
Tower *world_tower(const World *world, Id id);
Tower *world_tower_at(const World *world, Tile tile);
Shot *world_shot(const World *world, Id id);
Unit *world_unit(const World *world, Id id);
Unit *world_commander(const World *world, int seat);

/* How many commanders are in the game: one for each seat, or none. */
static inline int world_commanders(const World *world)
{
    return world->map->commanders.count ? map_seats(world->map) : 0;
}

static inline bool unit_is_commander(const Unit *unit)
{
    return !unit->barracks && !unit->is_raised;
}

/* What its level adds to its health and its damage. */
static inline int unit_bonus(const Unit *unit)
{
    return unit->commander ? unit->level * unit->commander->level_bonus : 0;
}

int world_starting_lives(const World *world);

static inline void world_pay(World *world, int seat, int64_t gold)
{
    world->purses[seat] = amount_add(world->purses[seat], gold);
}

/* Each seat on that side gets all of it. */
void world_pay_side(World *world, int side, int64_t gold);

static inline bool world_in_wave(const World *world)
{
    return world->running_waves.count > 0;
}

/* False too for one that is under the board or above it, out of reach. */
static inline bool enemy_is_on_board(const World *world, const Enemy *enemy)
{
    return !enemy->escaped && !enemy->away &&
           map_has_tile(world->map, enemy->leg.tile);
}

/* The wave whose board is in use. Between waves, that is the next wave. */
static inline int world_land_wave(const World *world)
{
    return world->wave + !world_in_wave(world);
}

/* Works out the land and forecast again. The maze needs towers_refresh after
 * it. */
void world_refresh_land(World *world);

static inline const PowerDef *cast_def(const World *world,
                                       const PowerCast *cast)
{
    return map_power(world->map, cast->kind);
}

/* Whether it has landed, and has a point within its radius. */
static inline bool cast_covers(const World *world, const PowerCast *cast,
                               Vec at)
{
    return cast->due == 0 && map_reaches(world->map, tile_centre(cast->tile),
                                         at, cast_def(world, cast)->radius);
}

/* A macro makes the event in its place, where a function would copy it. */
#define world_emit(world, ...) ARRAY_PUSH((world)->events, __VA_ARGS__)
