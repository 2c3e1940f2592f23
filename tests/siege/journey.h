/* Leads a run of Siege from stop to stop. */
#pragma once

#include "match/siege.h"
#include "sim/defence/offer.h"
#include "support/test.h"

Session *begin(const char *which, int rank);

/* Both stop at the first offer. `fight` plays the battle, with gold to spare,
 * and `win` only says that it is won. */
void fight(Session *run);
void win(Session *run);

const RunOffer *pending(const Session *run);

/* The number of the choice of this name, or 0 if it can't be taken. */
int find(const Session *run, const char *name);

/* `take` gives the command. The others also move the run on. */
Refusal take(Session *run, int choice);
void answer(Session *run, int choice);
void choose(Session *run, const char *name);

/* Takes the first of everything, until the next battle begins. */
void go_on(Session *run);

/* A copy of the run, as if the player had quit and resumed. */
Session *reopened(const Session *run);

int coins_of(const Session *session);
bool holds(const Session *session, const char *card);

void make_stop(Stop *stop, StopKind kind);

/* A run that has won its first battle, with these cards and coins as well as
 * its own, and whose next stops are all of one kind. `approach` leaves it at
 * the map, and `arrive` at the first of those stops. */
Session *approach_with(const char *which, StopKind kind, const char *cards,
                       int coins);
Session *arrive_with(const char *which, StopKind kind, const char *cards,
                     int coins);
#define approach(which, kind) approach_with(which, kind, "", 0)
#define arrive(which, kind) arrive_with(which, kind, "", 0)
