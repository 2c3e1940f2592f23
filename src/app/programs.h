/* --program: starts the programs, and tells their authors what went wrong. */
#pragma once

#include "app/options.h"
#include "lines/programs/referee.h"
#include "ui/ui.h"

/* All zeroes is a game with no program. It must stay where it is. */
typedef struct {
    Observer observer;
    Referee referee;
    bool has_shown_forfeit;
} Programs;

/* Gives the pilot the programs, if there are any, and --bot for the other
 * seats. False, with a problem, if they don't fit the game. */
bool programs_attach(Programs *programs, const Options *options,
                     Session *session, Pilot *pilot, bool on_screen,
                     Problems *problems);

/* Starts the one program, for a seat in a shared game. */
Agent *programs_start_one(Programs *programs, const Options *options,
                          int seat);

/* Shows a forfeit on the screen when it happens. */
void programs_observe(Programs *programs, Ui *ui);

/* Call this after the pilot has stopped and the terminal is closed. It prints
 * the end of the programs' standard error and any forfeit, and frees them. */
void programs_finish(Programs *programs);
