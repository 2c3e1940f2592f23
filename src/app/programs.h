/* --program: seating what the command line names, and telling its author
 * what went wrong, on the screen and after it. */
#pragma once

#include "app/options.h"
#include "lines/programs/referee.h"
#include "ui/ui.h"

/* All zeroes is a game with no program. It must stay where it is. */
typedef struct {
    Observer observer;
    Referee referee;
    bool is_told; /* of the forfeit */
} Programs;

/* Puts the programs at the controls, if there are any, and --bot in the
 * seats that are left. False, with a problem, if they don't suit the game. */
bool programs_board(Programs *programs, const Options *options,
                    Session *session, Pilot *pilot, bool on_screen,
                    Problems *problems);

/* Starts the one program, for a seat at a table. */
Agent *programs_seat(Programs *programs, const Options *options, int seat);

/* Has a screen tell of a forfeit when it happens. */
void programs_observe(Programs *programs, Ui *ui);

/* Once the pilot has stopped and the terminal is put back: prints what was
 * kept of their standard error, and any forfeit, and frees them. */
void programs_finish(Programs *programs);
