/* What happened in a tick or a command. Traces, flashes and messages are
 * all made from these, so the rules never need to know about them. */
#pragma once

#include "base/geometry.h"

/* Enemies, towers, units and shots each count from 1. 0 is nobody. */
typedef int64_t Id;

typedef enum {
    EVENT_BUILD,       /* tower, kind, at */
    EVENT_UPGRADE,     /* tower, kind, at; detail: branch; amount: tier */
    EVENT_SELL,        /* tower, kind, at; amount: gold */
    EVENT_WAVE,        /* detail: its number; amount: early bonus */
    EVENT_SPAWN,       /* enemy, kind, at; detail: route */
    EVENT_STEP,        /* enemy, at */
    EVENT_FIRE,        /* tower, shot, enemy: the target; amount: angle */
    EVENT_SHOOT,       /* the same, by the enemy at the tower */
    EVENT_HIT,         /* shot, enemy, from, at; detail: How; amount; left */
    EVENT_BURN,        /* enemy, at; amount; left */
    EVENT_HEAL,        /* enemy, at; amount; left */
    EVENT_STUN,        /* shot, tower, at; amount: ticks */
    EVENT_EXPIRE,      /* shot; detail: Fate */
    EVENT_KILL,        /* enemy, kind, at; amount: bounty */
    EVENT_LEAK,        /* enemy, kind, at; amount: full health; left: health;
                          detail: its wave */
    EVENT_WORN,        /* tower, kind, at */
    EVENT_WAVE_END,    /* detail: the wave; amount: reward; left: interest */
    EVENT_WIN,         /* amount: stars */
    EVENT_TOWER_LEVEL, /* tower, kind, at; amount: its new level */
    EVENT_SPECIAL,     /* tower, shot, enemy, from, at; detail: SpecialRule */
    /* Enemies' tricks. Each has enemy, kind and at; detail: its form. */
    EVENT_DIVE,
    EVENT_SURFACE,
    EVENT_LEAP,
    EVENT_DROP, /* it has been carried this far */
    EVENT_FORM,
    /* Their attacks: enemy, kind, at; amount: ticks to go; left: radius. */
    EVENT_MARK,
    EVENT_FALTER, /* the blow is cancelled */
    EVENT_BLOW,   /* the stuns that follow have no shot */
    EVENT_RAZE,   /* tower, kind, at */
    EVENT_POWER,  /* kind, at: it has been used */
    EVENT_LAND,   /* kind, at: that power lands */
    EVENT_FADE,   /* kind, at: one that lasted ends; detail: it was broken */
    EVENT_CLEAR_FOREST, /* at: forest is cleared; amount: the price */
    EVENT_RUBBLE,       /* at */
    EVENT_CHANGE,       /* detail: the wave whose board has come */
    EVENT_EVICT, /* tower, kind, at: it lost its ground; amount: gold */
    /* From rules that only some maps have. */
    EVENT_RELOCATE, /* tower, kind, from, at */
    EVENT_DENT,     /* tower, enemy, at; amount; left: the tower's health */
    EVENT_EXPLODE,  /* at; amount: damage; left: radius */
    EVENT_LAP,      /* enemy: its new id; kind, at; left: health */
    EVENT_COINS,    /* at; amount: the gold that has dropped */
    EVENT_COLLECT,  /* unit, at; amount: gold */
    EVENT_TURN,     /* enemy, kind, at; left: health */
    /* Units. Each has unit and at, except the rally. */
    EVENT_MARCH,   /* at: its goal */
    EVENT_RALLY,   /* tower; at: its soldiers' goal */
    EVENT_ABILITY, /* kind: of power */
    EVENT_ARRIVE,  /* it has walked to its goal */
    EVENT_ENLIST,  /* a new soldier */
    EVENT_HOLD,    /* enemy */
    EVENT_BREAK,   /* enemy: it has been held for too long */
    EVENT_WOUND,   /* enemy; amount; left */
    EVENT_FALL,
    EVENT_RISE,
    EVENT_UNIT_LEVEL, /* amount: its new level */
    /* With several seats. */
    EVENT_GIVE, /* detail: the seat that gets it; amount: gold */
    EVENT_PAY,  /* each seat's own pay at the end of a wave */
    EVENT_SEND, /* kind; detail: how many; amount: income; left: warning */
    /* Siege's. detail: a SiegeOffer. */
    EVENT_OFFER,
    EVENT_TAKE,   /* kind: the choice, from 0 */
    EVENT_BATTLE, /* the next has begun, on the world's map; lives */
    /* Sortie's. Its kills have the row as detail, and points as amount. */
    EVENT_LEVEL,  /* detail: its number */
    EVENT_SHIP,   /* at: it has entered this tile */
    EVENT_STRUCK, /* shot, or 0 for a collision; at */
    EVENT_LEAVE,  /* enemy, kind, at; detail: Departure */
    EVENT_GOAL,   /* amount: the score that has been reached */
    EVENT_TYPES
} EventType;

typedef enum { HOW_DIRECT, HOW_SPLASH, HOW_JUMP } How;
typedef enum {
    SPECIAL_BOUNCE,
    SPECIAL_RETURN,
    SPECIAL_LAY,  /* a shot becomes a mine */
    SPECIAL_MINE, /* the mine goes off */
    SPECIAL_PRISM,
    SPECIAL_THROW,
    SPECIAL_OVERKILL,
    SPECIAL_SPREAD,
    SPECIAL_SPARK,
    SPECIAL_FREEZE,
    SPECIAL_WIRE,
    SPECIAL_DUET,
} SpecialRule;
typedef enum { LEFT_RAMMING, LEFT_ROWS, LEFT_LEVEL } Departure;

/* In place of a seat, for a wave that the clock has called. */
enum { NO_SEAT = -1 };

typedef struct {
    EventType type;
    int kind, detail;
    int seat; /* whose command, tower or pay; or an enemy's side */
    Id tower, shot, enemy;
    Id unit; /* also in a hit that a unit makes, and a shot at one */
    union {  /* No event needs both, and a smaller one is quicker to make. */
        Vec from;
        int lives; /* after a leak, or when struck */
    };
    Vec at;
    int64_t amount, left;
} Event;
