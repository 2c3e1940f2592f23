/* Commands are the only way to change a game from outside. Players, bots,
 * scripts and replays all give them, between ticks. */
#pragma once

#include "sim/world.h"

typedef enum {
    COMMAND_BUILD,   /* tile; value: the kind of tower */
    COMMAND_UPGRADE, /* tile; value: the branch */
    COMMAND_TARGET,  /* tile; value: a Targeting */
    COMMAND_SELL,    /* tile */
    COMMAND_WAVE,
    COMMAND_AUTO, /* value: on */
    COMMAND_ENDLESS,
    COMMAND_POWER, /* tile; value: the kind of power */
    COMMAND_CLEAR, /* tile */
    COMMAND_GIVE,  /* to; value: gold */
    COMMAND_SEND,  /* value: the kind of enemy */
    COMMAND_RESIGN,
    COMMAND_TAKE, /* value: the choice, from 1 */
    COMMAND_MOVE, /* tile: the heading of Sortie's ship */
    COMMAND_FIRE,
    COMMAND_MARCH, /* tile */
    COMMAND_ABILITY,
    COMMAND_RALLY,    /* tile; goal */
    COMMAND_RELOCATE, /* tile; goal */
    /* These are about time, so the session carries them out, and not the
     * rules. */
    COMMAND_WAIT, /* value: ticks */
    COMMAND_RUN,
    COMMAND_UNDO,
    COMMAND_REWIND, /* value: the wave; if negative, before its building */
    COMMAND_SAY,    /* talk, which is no part of the world or the log */
    COMMAND_TYPES
} CommandType;

typedef struct {
    CommandType type;
    Tile tile;
    int value;
    int seat; /* whose it is */
    int to;   /* another seat */
    Tile goal;
} Command;

typedef enum {
    ACCEPTED,
    REFUSED_GOLD,
    REFUSED_BOUNDS,
    REFUSED_TERRAIN,
    REFUSED_OCCUPIED,
    REFUSED_CLEARANCE,
    REFUSED_ENEMY,
    REFUSED_SEAL,
    REFUSED_EMPTY,
    REFUSED_MAXED,
    REFUSED_BRANCH,
    REFUSED_WAVES,
    REFUSED_CROWD,
    REFUSED_OVER,
    REFUSED_HISTORY,
    REFUSED_GAME,  /* it belongs to the other kind of game */
    REFUSED_RULES, /* that moment was played under other rules */
    REFUSED_COOLDOWN,
    REFUSED_NO_WAVE, /* no wave runs */
    REFUSED_CHANGE,  /* the board changes before that wave */
    REFUSED_STUNNED,
    REFUSED_NO_SELLING, /* this game has no selling */
    REFUSED_OWNER,      /* another seat's tower */
    REFUSED_SEAT,       /* there is no such other seat */
    REFUSED_PAST,       /* an undo past a wave, in co-op or Siege */
    REFUSED_NEEDED,     /* an undo of something that a partner needs */
    REFUSED_SIDE,       /* not on the player's own half */
    REFUSED_LOCKED,     /* that enemy can't be sent, or not yet */
    REFUSED_OFFER,      /* a choice has to be made first */
    REFUSED_CHOICE,     /* no such thing is on offer */
    REFUSED_NOT_OWNED,  /* a tower or power that this run has not got */
    REFUSED_WAY,        /* a unit can't walk there */
    REFUSED_NO_UNIT,    /* no such commander, ability or barracks */
    REFUSED_FALLEN,
    REFUSED_RANGE, /* a rally point is too far from its barracks */
    REFUSED_FIXED, /* this game's towers can't be moved */
    REFUSED_LIMIT, /* the player has all the towers that it may */
    REFUSALS
} Refusal;

/* All that is known about a command. Scripts, the prompt, the help, line
 * mode, undo and the rules all read it from here. */
typedef struct {
    const char *verb;
    /* A letter for each argument: t a tower, p a power, e an enemy, x and y a
     * tile, u and v a goal, X and Y a heading, w one of `words`, n a number,
     * s a seat, and g gold. */
    const char *arguments;
    const char *usage, *about; /* for the help */
    int modes;                 /* a bit for each ModeId that allows it */
    const char *const *words;
    /* NULL if it needs no more than the checks that every command gets. */
    Refusal (*check)(const World *world, Command command);
    /* NULL for a command that the session carries out. It is called only
     * after the checks have passed. */
    void (*obey)(World *world, Command command);
    bool can_undo, works_during_offer, works_after_win;
} CommandDef;

extern const CommandDef COMMANDS[COMMAND_TYPES];
extern const char *const TARGETING_NAMES[];

static inline bool command_has_tile(CommandType type)
{
    return strchr(COMMANDS[type].arguments, 'x') != NULL;
}

static inline Refusal check_price(const World *world, int seat, int cost)
{
    return world->purses[seat] < cost ? REFUSED_GOLD : ACCEPTED;
}

/* Whether a game on this map has such a command at all. */
bool command_is_in(const Map *map, CommandType type);

/* Whether the rules allow a command now. */
Refusal command_check(const World *world, Command command);

/* Carries a command out and leaves what happened in `world->events`. One
 * that is refused changes nothing. */
Refusal command_apply(World *world, Command command);
