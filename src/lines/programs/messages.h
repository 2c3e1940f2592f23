/* The messages that a program gets, which glacis-program(7) describes. Each
 * is a line of JSON, for the caller to free. */
#pragma once

#include "base/phrase.h"
#include "sim/command.h"

enum { PROTOCOL = 1 };

/* A command of the last turn that was not carried out. */
typedef struct {
    char *command; /* as the program wrote it */
    Refusal why;
    Phrase reason;
} RefusedCommand;

typedef ARRAY(RefusedCommand) RefusedCommands;

char *message_start(const World *world, int seat);

/* message_board is never sent. The caller compares it with the last one, to
 * see whether a turn must include the board. */
char *message_board(const World *world);
char *message_turn(const World *world, int seat,
                   const RefusedCommands *refusals, bool with_board);

char *message_offer(const World *world);

/* From the key=value words of sim's `end` line. */
char *message_end(const char *line);
