/* What a map defines: kinds of shot, tower and enemy, and waves. A game
 * never changes these. glacis-map(5) describes each field as a key.
 *
 * Distances are in the units of TILE, speeds in those units a tick, times
 * in ticks, and factors and shares in thousandths. Every number is an int,
 * so that one table of keys can read and write them all.
 *
 * A card can make a whole number into one such as 4.05. The nearest whole
 * number then stays in its field, and the field after it, whose name ends in
 * _rest, has the difference in thousandths. */
#pragma once

#include "base/geometry.h"
#include "base/memory.h"
#include "base/number.h"
#include "sim/art.h"

#include <limits.h>

enum {
    UNSET = INT_MIN, /* a number that the map did not give */
    NAME_SIZE = 256,
    ABOUT_SIZE = 484,
    BRANCHES = 2,
    TIERS = 3,
    SLOW_FACTORS_MAX = 16, /* different ones, among all of a map's towers */
    CROWD_MAX = 100000,    /* enemies in the waves that run at one time */
    SHOTS_MAX = 100000,    /* in flight; guns hold their fire beyond it */
    SEATS_MAX = 4,         /* players in one game */
    SENDS_MAX = 12,        /* on the menu of a versus map */
    POWERS_MAX = 3,        /* that a map gives */
    COMMANDERS_MAX = 8,    /* that a map lists */
    COMMANDER_LEVEL_MAX = 5,
    BLOCKS_MAX = 8, /* walkers that one unit holds */
    WAYS_MAX = 100, /* routes, or entries */
    SHIP_GUNS = 4,
    SPRITE_WIDTH = 13,
};

typedef enum { SHARP, BLAST, ENERGY, FIRE, DAMAGE_TYPES } DamageType;

typedef enum { GROUND, WATER, ROAD, ROCK, HILL, FOREST, TERRAINS } Terrain;

/* Whether it is free to walk and build on, on an open map. */
static inline bool terrain_is_walked(Terrain terrain)
{
    return terrain == GROUND || terrain == HILL;
}

static inline bool terrain_takes_units(Terrain terrain)
{
    return terrain == ROAD || terrain_is_walked(terrain);
}

typedef ARRAY(Tile) Tiles;

enum { SPRITE_ABOVE, SPRITE_MIDDLE, SPRITE_BELOW, SPRITE_ROWS };

/* Conditions that an enemy may be in: see combos.h. */
typedef enum {
    VICTIM_ANY,
    VICTIM_SLOWED,
    VICTIM_BURNING,
    VICTIM_EXPOSED,
    VICTIM_WHOLE,
    VICTIM_HURT,
    VICTIM_FLYING,
    VICTIM_ARMOURED,
    VICTIM_MIGHTY,
    VICTIM_HELD,
    VICTIMS
} Victim;

/* A bonus for each condition. All that are true add up. */
typedef struct {
    int when[VICTIMS];
} ByVictim;

typedef struct {
    int damage, damage_rest, type;
    int speed, reach, radius, pierce;
    int count, spread;
    int turn;        /* UNSET centres the volley on the aim */
    int homing;      /* the angle that it may turn in a tick */
    int air;         /* can hit flyers */
    int slow, lasts; /* lasting 0 ticks means forever */
    int burn, burn_rest, burn_lasts;
    int splash;
    int jumps, leap;
    int breaks;       /* armour that it removes forever */
    int expose;       /* multiplies all later damage */
    int finish;       /* kills an enemy left below this share of health */
    int stun;         /* an enemy's shot: how long it stops a tower */
    ByVictim bonus;   /* more damage */
    ByVictim carries; /* a wider splash and longer jumps */
} ShotDef;

/* Towers and enemies shoot with the same guns. */
typedef struct {
    int range;
    int cooldown, cooldown_rest; /* 0 for something that doesn't shoot */
    int facing;                  /* a fixed aim, or UNSET */
    ShotDef shot;
} Gun;

/* What follows when a tower kills. */
typedef struct {
    ByVictim bursts; /* the share of its full health that hits those near */
    int passes;      /* those near get its burn and its slow */
    int radius;
    int reloads; /* the tower is ready at once */
    int charges; /* ticks by which its owner's powers recharge */
    int feeds;   /* the damage bonus that each kill gives the tower */
} Kill;

/* Damage bonuses for where a tower stands. */
typedef struct {
    int kin;    /* for each neighbour of its kind */
    int others; /* for each other kind among its neighbours */
    int alone, hill;
} Beside;

/* Rules that change what a tower's shots, hits and kills do: see special/. */
typedef struct {
    int bounces;  /* times that a shot comes off rock or the board's edge */
    int returns;  /* a shot flies back to the tower */
    int mines;    /* how far a shot that has missed rolls to reach a road */
    int prism;    /* its share of damage, with a crossed tower's effects */
    int throws;   /* how far back a hit throws a walker */
    int overkill; /* how far the damage that a kill leaves over can jump */
    int spreads;  /* how far its burn jumps to the enemies behind */
    int sparks;   /* shots that fly from a burning enemy that it kills */
    int freezes;  /* ticks for which a slowed one stops those near it */
    int wire;     /* the longest wire to another tower that has this */
    int duet;     /* its only neighbour fires its shots too */
    int stores;   /* volleys that it saves up while it has no target */
    int lone;     /* with no tower this near, it reaches the whole board */
} Special;

/* What every unit has, whether it is a commander or a soldier. */
typedef struct {
    int health, speed;
    int blocks;  /* how many walkers it can hold */
    int returns; /* ticks of a wave from its fall to its return */
    int range;   /* how far it strikes */
} Body;

/* Soldiers. They fight with the gun of the tower or commander that has them.
 */
typedef struct {
    int count;
    Body body;
} Squad;

/* Everything about a tower that an upgrade can change. */
typedef struct {
    Gun gun;
    int sees;        /* can target hidden blinkers */
    int grows, most; /* a shot more every `grows` volleys, up to `most` */
    int uses;        /* volleys before it wears out; 0 for no end */
    int renews; /* a worn-out tower stays, and is as new after each wave */
    int loot;   /* gold for each of its kills */
    int income; /* gold after each wave */
    Kill kill;
    Beside beside;
    Special special;
    /* What it does for the towers in its range. */
    int boost, extend, shields;
    int lends;      /* a damage bonus */
    int reveals;    /* blinkers in its range */
    Squad soldiers; /* with any, it is a barracks, and doesn't fire itself */
} Stats;

typedef struct {
    char name[NAME_SIZE], about[ABOUT_SIZE];
    int cost;
    Stats change; /* as the map gave it; UNSET where it gave nothing */
} Upgrade;

typedef struct {
    char name[NAME_SIZE], about[ABOUT_SIZE];
    int glyph, colour;
    int hue; /* the colour as shown, which no other tower of the map has */
    Sprite picture;
    int cost, clearance;
    int on;            /* a bit for each Terrain */
    int wall;          /* it does nothing but stand in the way */
    int level;         /* in Sortie: the level at which the ship gets it */
    int slowest;       /* the least that its `slow` can become */
    int road_health;   /* for each gold spent: see defence/roadblocks.h */
    int explodes;      /* damage for each gold that its going loses */
    int both_branches; /* both can reach the top tier */
    int tiers[BRANCHES];
    Upgrade upgrades[BRANCHES][TIERS];
    Stats stats[TIERS + 1][TIERS + 1]; /* by the tier of each branch */
} TowerDef;

typedef struct {
    char name[NAME_SIZE], about[ABOUT_SIZE];
    int glyph, colour;
    int cooldown, delay, radius;
    ShotDef shot; /* its effects only; damage is UNSET if it has no shot */
    int raise, raise_rest; /* more damage for each wave after the first */
    /* What it goes on doing once it has landed. */
    int lasts; /* 0 for as long as waves run */
    int every; /* its shot strikes again after this many ticks */
    int holds; /* how much pushing it stops walkers for */
    int boost, extend, shields, reveals; /* as in Stats */
} PowerDef;

static inline bool power_lingers(const PowerDef *def)
{
    return def->every || def->holds || def->boost > WHOLE || def->extend ||
           def->shields || def->reveals;
}

typedef struct {
    char name[NAME_SIZE], about[ABOUT_SIZE];
    Body body;
    Gun gun; /* only its cooldown, and the effects of its shot */
    int sees;
    int taunts; /* enemies mark its tile, and not the towers */
    /* What it does within its `aura`, while it stands. */
    int aura;
    int boost, extend, shields; /* as in Stats */
    Squad raises;               /* from walkers that die there */
    int level_cost;             /* the bounties that its first level takes */
    int level_bonus;            /* to its health and damage, for each level */
    PowerDef ability;           /* with no name if it has none */
    Sprite picture;
    int turns; /* the share of its health that an enemy it kills rises with */
    int trail; /* the damage a second of the fire that it leaves behind */
    int coins; /* the share of its bounty that an enemy also drops */
    int echoes; /* each power also lands on it */
    int relays; /* the rate at which idle towers fire from where it stands */
} CommanderDef;

typedef ARRAY(CommanderDef) Commanders;

static inline bool commander_helps(const CommanderDef *def)
{
    return def->boost > WHOLE || def->extend || def->shields;
}

static inline bool commander_has_ability(const CommanderDef *def)
{
    return def->ability.name[0] != '\0';
}

/* What an enemy's blow does to the towers near the marked tile. */
typedef struct {
    int warning; /* from the mark to the blow */
    int radius, stun, razes;
} Impact;

typedef enum { AIM_CROWD, AIM_BEST, AIM_AHEAD } Aim;

typedef struct {
    int cooldown; /* 0 for one that doesn't attack */
    int aim, range, count;
    int falters; /* losing this share of its health cancels the blow */
    Impact impact;
} Attack;

/* A form that an enemy takes when it is hurt enough. Map files call it a
 * phase. */
typedef struct {
    int below;     /* it begins below this share of health; 0 for never */
    int pace;      /* multiplies its speed */
    int armour;    /* its armour is raised to this */
    int calls;     /* offspring */
    Attack attack; /* if it has a cooldown, in place of the one before */
} EnemyForm;

enum { LATER_FORMS = 2 };

typedef struct {
    char name[NAME_SIZE], about[ABOUT_SIZE], counter[ABOUT_SIZE];
    int glyph, colour;
    Sprite picture;
    int health, health_rest, speed, bounty, bounty_rest, lives;
    int armour;
    int resists;    /* a bit for each DamageType */
    int resistance; /* the share of those that it blocks */
    int flies, blinks, explores, boss;
    int regen; /* the share of its health that it heals each second */
    int heals, heal_range; /* the same for its neighbours */
    int rage;              /* multiplies its speed below half health */
    int brood;             /* the kind of its offspring */
    int splits, sheds;     /* how many come when it dies; as it is hurt */
    int family;            /* itself and all its descendants */
    Gun gun;
    /* Against units: see units/fight.h. */
    int melee;   /* UNSET for the usual: see enemy_melee */
    int cleaves; /* its blows hit every unit near it */
    int leaps;   /* tiles that it jumps, instead of being held */
    /* Its tricks: see tricks.h. */
    int dives, rests; /* tiles underground; then tiles until it can dive */
    int carried;      /* the share of its way that it is out of reach */
    int tunnels;      /* the share after which it goes under for the rest */
    int charges;      /* speed gained on each tile where it isn't hurt */
    int hardens;      /* how much it resists the type that hurt it last */
    int endures;      /* the most of its health that one tile can cost */
    int covers, cover_range; /* how much less damage its neighbours take */
    Impact burst;            /* where it dies */
    Attack attack;
    EnemyForm forms[LATER_FORMS];
    int joins; /* the first mixed wave of endless play that may have it */
    int elite; /* whether it is one, made by a card */
    int base;  /* if it is an elite: the kind that it was made from */
    int is_derived; /* a group asked for it, and it is called CARD-KIND */
    /* As one of Sortie's monsters. */
    char sprite[SPRITE_ROWS][4 * SPRITE_WIDTH + 1];
    int count; /* on the board at once */
    int step;  /* the ticks that a tile takes, in thousandths */
} EnemyDef;

typedef struct {
    int enemy, count, delay, gap, toughness;
    int route; /* from 1; 0 picks one at random, by weight */
} Group;

typedef struct {
    ARRAY(Group) groups;
} Wave;

/* Enemies that a player can pay to send down the other's road. */
typedef struct {
    Group group; /* its delay is the warning that the other gets */
    int cost;
    int income;  /* added to the sender's pay for every later wave */
    int opens;   /* the first wave in which it can be sent */
    int restock; /* ticks until it can be sent again */
} Send;

/* What makes a map one for two sides. */
typedef struct {
    int interval; /* ticks from one wave to the next */
    int growth;   /* multiplies the health of sends with each wave */
    int send_count;
    Send sends[SENDS_MAX];
} Versus;

typedef enum { WAY_STAYS, WAY_OPENS, WAY_CLOSES } WayChange;

/* Something that happens to the board before a wave. */
typedef struct {
    int wave;
    char about[ABOUT_SIZE];
    Tiles tiles;
    int becomes;                  /* the Terrain of those */
    unsigned char ways[WAYS_MAX]; /* a WayChange for each route or entry */
} BoardChange;

typedef enum {
    BACKDROP_STARS,
    BACKDROP_HILLS,
    BACKDROP_SEA,
    BACKDROP_FOREST,
    BACKDROP_DESERT,
    BACKDROP_CITY,
    BACKDROP_PEAKS,
    BACKDROP_STORM,
    BACKDROP_VOLCANO,
    BACKDROPS
} Backdrop;

typedef struct {
    char name[NAME_SIZE], about[ABOUT_SIZE];
    int backdrop;
    int kills, points;
    int first, end; /* its kinds of monster: `first` up to `end` - 1 */
} Level;

/* What Sortie has in place of waves and gold. */
typedef struct {
    ARRAY(Level) levels;
    int start;         /* the first to be played */
    int faster;        /* the speed that monsters gain with each lap */
    int goal;          /* the score that earns the star */
    int speed, safety; /* the ship's */
} Arcade;

/* A whole number and its rest, as one number of thousandths. */
static inline int64_t with_rest(int whole, int rest)
{
    return (int64_t)whole * WHOLE + rest;
}

/* The whole number in so many thousandths and those that were left over
 * before. It leaves the new fraction in `left_over`. */
static inline int64_t take_whole(int64_t thousandths, int *left_over)
{
    thousandths += *left_over;
    *left_over = (int)(thousandths % WHOLE);
    return thousandths / WHOLE;
}

/* In thousandths of a tick. */
static inline int64_t gun_reload(const Gun *gun)
{
    return with_rest(gun->cooldown, gun->cooldown_rest);
}

static inline bool wave_has_kind(const Wave *wave, int kind)
{
    EACH (const Group, group, wave->groups)
        if (group->enemy == kind)
            return true;
    return false;
}

static inline bool impact_harms(const Impact *impact)
{
    return impact->stun || impact->razes;
}

/* How many offspring an enemy can have in its life. */
static inline int enemy_offspring(const EnemyDef *def)
{
    int count = def->splits + def->sheds;
    for (int i = 0; i < LATER_FORMS; i++)
        count += def->forms[i].calls;
    return count;
}

static inline bool has_bit(int set, int bit)
{
    return (set >> bit & 1) != 0;
}
