#include "lab/compiler.h"

#include "base/clock.h"
#include "base/process.h"
#include "content/prose.h"
#include "lab/report.h"

#include <errno.h>

bool compiler_require(Problems *problems)
{
    Phrase error;
    if (compiler_run("echo '#include <stdio.h>' | ${CC:-cc} -E - >/dev/null",
                     &error))
        return true;
    problem_in(
        problems, NULL,
        "this needs a C compiler, and %s doesn't work. To install one:",
        getenv("CC") ? getenv("CC") : "cc");
    problem_in(problems, NULL,
               "on Debian or Ubuntu: sudo apt install "
               "build-essential libncurses-dev");
    problem_in(problems, NULL,
               "on Fedora: sudo dnf install gcc make "
               "ncurses-devel");
    return problem_in(problems, NULL, "on macOS: xcode-select --install");
}

/* From data/prose/tips.cfg, or NULL. */
static const char *tip_for(const char *message)
{
    const char *tip, *part;
    for (int i = 0; (tip = prose_text(phrase("tips.[%d].tip", i))); i++)
        for (int j = 0;
             (part = prose_text(phrase("tips.[%d].says.[%d]", i, j))); j++)
            if (strstr(message, part))
                return tip;
    return NULL;
}

static Phrase rest_of_line(const char *text)
{
    return phrase("%.*s", (int)strcspn(text, "\r\n"), text);
}

static const char *start_of_line(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

static void quote_line(const char *source, long number, FILE *notes)
{
    for (long line = 1; source && line < number; line++) {
        source = strchr(source, '\n');
        source = source ? source + 1 : NULL;
    }
    if (source)
        fprintf(notes, "%c%ld | %.100s\n", NOTE_CODE, number,
                rest_of_line(source + strspn(source, " \t")).text);
}

/* `message` is inside a line such as "aim.c:12:5: error: MESSAGE". */
static void explain(const Exercise *exercise, const char *source,
                    const char *messages, const char *message,
                    const char *verb, FILE *notes)
{
    const char *start = start_of_line(messages, message);
    Phrase file = phrase("%s.c:", exercise->name);
    const char *place = strstr(start, file.text);
    long line = place && place < message
                    ? strtol(place + strlen(file.text), NULL, 10)
                    : 0;
    Phrase said = rest_of_line(message);
    char *option = strstr(said.text, " [-W");
    if (option)
        *option = '\0';
    if (line > 0) {
        fprintf(notes, "%cAt line %ld, the compiler %s: %s\n", NOTE_TEXT,
                line, verb, said.text);
        quote_line(source, line, notes);
    } else {
        fprintf(notes, "%cThe compiler %s: %s\n", NOTE_TEXT, verb, said.text);
    }
    if (tip_for(said.text))
        fprintf(notes, "%c%s\n", NOTE_TIP, tip_for(said.text));
}

static const char *after(const char *text, const char *marker)
{
    const char *found = strstr(text, marker);
    return found ? found + strlen(marker) : NULL;
}

/* The linker's own messages come before the compiler's "error: ". */
static const char *find_error(const char *messages)
{
    const char *message = strstr(messages, "undefined reference");
    if (!message)
        message = strstr(messages, "multiple definition");
    if (!message)
        message = after(messages, "error: ");
    return message ? message : messages;
}

bool compiler_run(const char *command, Phrase *error)
{
    Process process;
    if (!process_start(&process, command, true)) {
        *error = phrase("%s", strerror(errno));
        return false;
    }
    process_stop(&process, 120 * (int64_t)SECOND);
    const char *said =
        process.last_errors.items ? process.last_errors.items : "";
    *error = rest_of_line(start_of_line(said, find_error(said)));
    process_free(&process);
    return process.status == 0;
}

void compiler_explain_error(const Exercise *exercise, const char *source,
                            const char *messages, FILE *notes)
{
    fprintf(notes, "%c%s.c does not compile\n", NOTE_HEADING, exercise->name);
    Phrase missing = phrase("reference to `%s'", exercise->function);
    if (strstr(messages, missing.text)) {
        fprintf(notes,
                "%cIt has no function called %s.\n%cPut the function's first "
                "line back as lab.h has it.\n",
                NOTE_TEXT, exercise->function, NOTE_TIP);
        return;
    }
    explain(exercise, source, messages, find_error(messages), "says", notes);
}

/* The first warning that has a tip, or NULL. */
static const char *find_warning(const char *messages)
{
    const char *message = messages;
    while ((message = after(message, ": warning: ")))
        if (tip_for(rest_of_line(message).text))
            break;
    return message;
}

bool compiler_has_warning(const char *messages)
{
    return find_warning(messages) != NULL;
}

void compiler_explain_warning(const Exercise *exercise, const char *source,
                              const char *messages, FILE *notes)
{
    const char *message = find_warning(messages);
    if (message)
        explain(exercise, source, messages, message, "warns", notes);
}
