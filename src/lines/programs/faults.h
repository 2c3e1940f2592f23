/* Messages that tell a beginner what their program did wrong, and how to fix
 * it. */
#pragma once

#include "base/phrase.h"
#include "base/process.h"

/* Its time ran out in `turn`, after it had written `lines` lines. */
Phrase fault_of_silence(const Process *process, int turn, int lines,
                        bool is_offer, int64_t allowed);

/* It exited with this status. */
Phrase fault_of_exit(int status, int turns);

/* It wrote a line that is not a command. `cause` is from the parser, and
 * `has_verb` says that the first word was nearly right. */
Phrase fault_of_nonsense(const char *line, const char *cause, bool has_verb);

/* The rules refused `count` of its commands. */
Phrase describe_refusals(int count, const char *first);

/* The last line of its standard error, if that was kept, or else "". */
Phrase last_error_line(const Process *process);
