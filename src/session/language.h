/* Reads and writes the game's commands as text, such as "build dart 3 5".
 * Scripts, saved games and typed commands all use this language. */
#pragma once

#include "base/problems.h"
#include "sim/command.h"

enum { SCRIPT_MEBIBYTES = 16 };

typedef ARRAY(Command) Script;

/* Adds the commands in `text` to a script. `line` is the number of its first
 * line. False if any line is neither a command, a comment nor blank. */
bool script_parse(const Map *map, const char *text, int line, Script *script,
                  Problems *problems);

/* Writes a command and a newline. */
void command_write(const Map *map, Command command, FILE *out);

/* Whether a line's first word is a command, or a small misspelling of one. */
bool command_verb_is_near(const char *line);

/* The word that `sim` prints after why=. */
const char *refusal_name(Refusal refusal);
