/* A pilot gives a session the commands of a script, and then those of a bot.
 * It keeps track of `wait` and `run`. The caller decides when ticks pass. */
#pragma once

#include "session/language.h"
#include "session/session.h"

/* Special values for the ticks of a bot's `wait`. */
enum {
    PILOT_IS_THINKING = -1, /* ask it again, before any time passes */
    PILOT_GIVES_UP = -2,    /* it will play no more */
};

/* All zeroes is a pilot with nothing to do. */
typedef struct {
    Script script;
    int next;
    /* The map whose names the script uses, if that is not the game's own.
     * pilot_stop frees it. */
    Map *script_map;
    Command (*think)(void *bot, const World *world); /* or NULL */
    void *bot; /* a block of memory, which pilot_stop frees */
    void (*release)(void *bot); /* frees what that owns; or NULL */
    int64_t until;              /* a `wait` ends at this tick */
    bool is_thinking;
    bool running; /* a `run` is under way */
    int wave;     /* the one in which it was given */
} Pilot;

/* Gives commands until time has to pass, and then returns true. False when
 * the commands or the game have ended. */
bool pilot_steer(Pilot *pilot, Session *session);

/* Steers to the end, as fast as the machine goes. */
void pilot_finish(Pilot *pilot, Session *session);

/* Drops the script, the bot and whatever it was waiting for. */
void pilot_stop(Pilot *pilot);
