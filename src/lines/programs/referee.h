/* The referee of a game that programs play. It runs in a Pilot, as a bot
 * does. It asks each seat in turn, calls a wave when all are ready, and stops
 * the game when one forfeits. */
#pragma once

#include "bot/team.h"
#include "lines/programs/program.h"

/* Who is to play a seat. */
typedef struct {
    const char *command; /* must stay valid; NULL if `bot` plays */
    BotKind bot;
    const char *name; /* for an arena, in place of the command; or NULL */
    bool is_example;  /* a student handed in our example, unchanged */
} Entrant;

/* All zeroes means no game. It must not move in memory. */
typedef struct {
    const Session *session; /* NULL once the game is over */
    int seats;
    Program programs[SEATS_MAX]; /* no command where a bot plays */
    BotPlayer bots[SEATS_MAX];
    int turn;  /* the seat that is being asked */
    char *end; /* sim's last line, once the game is over */
} Referee;

/* Starts the programs, given an entrant for each of the map's seats, and
 * marks the session. Stopping the pilot ends their game, so do that before
 * the session is freed. */
void referee_attach(Referee *referee, Pilot *pilot, Session *session,
                    const Entrant *entrants, ProgramSettings settings);

/* The first program that has forfeited, or NULL. */
const Program *referee_first_forfeit(const Referee *referee);

/* The outcome for a seat. In versus, a program that forfeits loses, unless
 * both do. */
Outcome referee_outcome(const Referee *referee, const World *world, int seat);

void referee_free(Referee *referee);
