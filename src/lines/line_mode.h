/* Line mode: the whole game as commands in and sentences out, for screen
 * readers, printing terminals and pipes. Time passes only when it is told
 * to. Where the lines come from is up to the caller. */
#pragma once

#include "match/match.h"
#include "store/story.h"

/* Set the first three fields, and leave the rest zero. */
typedef struct {
    FILE *out;
    bool (*is_interrupted)(void); /* asked while time passes; may be NULL */
    bool is_live; /* a person types the lines, so can react to attacks */

    Match match;
    Story *story;   /* of the map's pack, or NULL */
    bool has_pilot; /* the game began with a script or a bot */
    bool quit;
    bool warned; /* a boss's attack was announced in this tick */
    int64_t kills,
        leaks; /* enemies killed, and let through, since the prompt */
} LineMode;

/* Greets the player. If there is a pilot (a script or a bot), it plays to its
 * end. The session keeps a pointer to `mode`, which must not move in
 * memory. */
void line_mode_start(LineMode *mode, Session *session, Save save,
                     const Pilot *pilot);

/* Answers a line of input, which has no line ending. */
void line_mode_hear(LineMode *mode, const char *line);

/* Saves now. If that fails, the player is told and play goes on. */
void line_mode_save(LineMode *mode);

/* Saves for the last time, and frees the session. False if the save
 * failed. */
bool line_mode_close(LineMode *mode, Problems *problems);
