/* Line mode: the whole game as commands in and sentences out, for screen
 * readers, printing terminals and pipes. Time passes only when it is told
 * to. Where the lines come from is up to the caller. */
#pragma once

#include "session/pilot.h"
#include "store/saves.h"

/* Set the first four, and leave the rest zero. */
typedef struct {
    FILE *out;
    Session *session;
    Save save;
    bool (*is_interrupted)(void); /* asked while time passes; may be NULL */

    bool unsaved; /* it has changed since line_mode_save */
    bool ended;   /* its result has been kept and told */
    bool quit;
    int64_t kills, leaks; /* since the last prompt */
} LineMode;

/* Greets the player. It listens to the session, and so must stay where it
 * is in memory. */
void line_mode_start(LineMode *mode);

/* Lets a script or a bot play to its end. */
void line_mode_follow(LineMode *mode, Pilot *pilot);

/* Answers a line of input, which has no line ending. */
void line_mode_hear(LineMode *mode, const char *line);

/* If it fails, the player is told and play goes on. */
void line_mode_save(LineMode *mode);

/* Saves for the last time, and frees the session. */
bool line_mode_close(LineMode *mode, Problems *problems);
