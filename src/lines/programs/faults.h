/* What a program did wrong, in words that tell a beginner how to mend it. */
#pragma once

#include "base/phrase.h"
#include "base/process.h"

/* Its time ran out, in that turn, after so many lines of its answer. */
Phrase fault_of_silence(const Process *process, int turn, int lines,
                        bool is_choice, int64_t allowed);

/* It went, with this status. */
Phrase fault_of_exit(int status, int turns);

/* It wrote a line that the parser refused for that cause. With `has_verb`,
 * it began as a command does. */
Phrase fault_of_nonsense(const char *line, const char *cause, bool has_verb);

/* The rules refused so many of its commands. */
Phrase fault_of_refusals(int count, const char *first);

/* The last line of its standard error, if that was kept, or else "". */
Phrase fault_last_words(const Process *process);
