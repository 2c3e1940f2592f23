/* The referee of a game that programs play. It sits in a Pilot as a bot does,
 * asks each seat in turn, calls a wave when all are ready, and stops the game
 * when one forfeits. */
#pragma once

#include "bot/team.h"
#include "lines/programs/program.h"

/* Who is to play a seat. */
typedef struct {
    const char *command; /* which must last; or NULL, and then... */
    BotKind bot;
    const char *name; /* for an arena, in place of the command; or NULL */
} Entrant;

/* All zeroes is one with no game. It must stay where it is. */
typedef struct {
    const Session *session; /* NULL once the game is over */
    int seats;
    Program programs[SEATS_MAX]; /* each with no command if a bot plays */
    BotPlayer bots[SEATS_MAX];
    int turn;  /* the seat that is being heard */
    char *end; /* sim's last line, once the game is over */
} Referee;

/* Starts the programs, given an entrant for each of the map's seats, and
 * marks the session. Stopping the pilot ends their game, so do that before
 * the session is freed. */
void referee_attach(Referee *referee, Pilot *pilot, Session *session,
                    const Entrant *entrants, Manners manners);

/* The first program that has forfeited, or NULL. */
const Program *referee_culprit(const Referee *referee);

/* How the game stands for a seat. To forfeit versus is to lose it, unless
 * both do. */
Outcome referee_outcome(const Referee *referee, const World *world, int seat);

/* Tells the programs how it ended, and stops them. A second call does
 * nothing. */
void referee_close(Referee *referee);
void referee_free(Referee *referee);
