#include "lines/programs/faults.h"

#include "base/number.h"
#include "base/plural.h"
#include "words/units.h"

#include <ctype.h>

Phrase fault_of_silence(const Process *process, int turn, int lines,
                        bool is_offer, int64_t allowed)
{
    const char *advice =
        process->unread.count ? "End each command with a newline."
        : is_offer            ? "Answer an offer with 'take N', and flush."
        : lines ? "End each turn with 'wait N' or 'run', and flush."
        : turn > 1
            ? "Answer every turn, if only with 'run', and flush."
            : "Did it flush? In Python: print(..., flush=True). In C: "
              "fflush(stdout). And read one line at a time, not all the "
              "input.";
    return phrase("It gave no whole answer in %s. %s If it is only slow, "
                  "give --patience SECONDS.",
                  phrase_decimal(allowed / 1000, 1, " s").text, advice);
}

Phrase fault_of_exit(int status, int turns)
{
    enum { CANT_EXECUTE = 126, NOT_FOUND = 127 };
    if (status == NOT_FOUND && turns <= 1)
        return phrase("The shell can't find it. Write it as you would run "
                      "it, in quotes: 'python3 bot.py', or './bot'.");
    if (status == CANT_EXECUTE && turns <= 1)
        return phrase("The shell can't run it. Name its interpreter, as in "
                      "'python3 bot.py', or compile it, or chmod +x it.");
    if (status > PROCESS_SIGNALLED)
        return phrase("It crashed, or closed its output (%s).",
                      strsignal(status - PROCESS_SIGNALLED));
    if (status)
        return phrase("It failed, with status %d.", status);
    return phrase("It exited before the game was over. It should loop: read "
                  "a line, answer each turn, and stop at 'end'.");
}

Phrase fault_of_nonsense(const char *line, const char *cause, bool has_verb)
{
    if (*line == '{' || *line == '[')
        return phrase("It wrote '%.60s', which is no command. Answer in "
                      "plain words, such as 'wave', not in JSON, and print "
                      "notes to standard error.",
                      line);
    if (has_verb)
        return phrase("It wrote '%.60s', which is not quite a command: %s%s",
                      line, cause, strchr(cause, '?') ? "" : ".");
    return phrase("It wrote '%.60s', which is no command. Print nothing but "
                  "commands, and notes to standard error.",
                  line);
}

Phrase describe_refusals(int count, const char *first)
{
    return phrase("had %s refused, first %s", counted(count, "command").text,
                  first);
}

Phrase last_error_line(const Process *process)
{
    const Bytes *errors = &process->last_errors;
    int end = errors->count;
    while (end > 0 && isspace((unsigned char)errors->items[end - 1]))
        end--;
    int start = end;
    while (start > 0 && errors->items[start - 1] != '\n')
        start--;
    return end ? phrase("%.*s", MIN(end - start, 200), errors->items + start)
               : (Phrase){""};
}
