/* What a program is told: glacis-program(7) is the same list, in words. Each
 * message is a line of JSON, for the caller to free. */
#pragma once

#include "base/phrase.h"
#include "sim/command.h"

enum { PROTOCOL = 1 };

/* A command of the last turn that was not carried out. */
typedef struct {
    char *command; /* as the program wrote it */
    Refusal why;
    Phrase reason;
} Rebuff;

typedef ARRAY(Rebuff) Rebuffs;

char *message_start(const World *world, int seat);

/* `board` is for telling whether the tiles or routes have changed, and so
 * whether a turn should have them. */
char *message_board(const World *world);
char *message_turn(const World *world, int seat, const Rebuffs *rebuffs,
                   bool with_board);

char *message_offer(const World *world);

/* From the key=value words of sim's `end` line. */
char *message_end(const char *line);
