/* Line mode: the whole game as commands in and sentences out, for screen
 * readers, printing terminals and pipes. Time passes only when it is told
 * to. Where the lines come from is up to the caller. */
#pragma once

#include "match/match.h"

/* Set the first three, and leave the rest zero. */
typedef struct {
    FILE *out;
    bool (*is_interrupted)(void); /* asked while time passes; may be NULL */
    bool is_live; /* a person types the lines, and can answer a warning */

    Match match;
    bool quit;
    bool warned;          /* of a blow, in this tick */
    int64_t kills, leaks; /* since the last prompt */
} LineMode;

/* Greets the player, and lets the pilot, if there is one, play to its end.
 * It listens to the session, and so must stay where it is in memory. */
void line_mode_start(LineMode *mode, Session *session, Save save,
                     const Pilot *pilot);

/* Answers a line of input, which has no line ending. */
void line_mode_hear(LineMode *mode, const char *line);

/* If it fails, the player is told and play goes on. */
void line_mode_save(LineMode *mode);

/* Saves for the last time, and frees the session. */
bool line_mode_close(LineMode *mode, Problems *problems);
