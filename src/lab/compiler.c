#include "lab/compiler.h"

#include "base/clock.h"
#include "base/process.h"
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

/* The first row that fits is used. Many have one form for each compiler. */
static const struct {
    const char *says[3], *tip;
} TIPS[] = {
    {{"stray '\\", "non-ASCII", "unexpected character"},
     "That line has a character that C doesn't know, such as a curly quote "
     "from a web page. Type it again."},
    {{"at end of input", "expected '}'"},
     "A } is missing. Each { needs one: indent the code to see where."},
    {{"expected identifier or '('", "extraneous closing brace"},
     "This code is outside the function. Is there a } too many above it, or "
     "a ; after the function's first line?"},
    {{"';'"},
     "Is a ; missing? Look at the end of that line, and of the one before."},
    {{"expected ')'"}, "Count the brackets: each ( needs a )."},
    {{"did you mean to use '->'", "is a pointer"},
     "After a pointer, write -> in place of the dot."},
    {{"invalid type argument of '->'", "is not a pointer"},
     "That is not a pointer, so write a dot in place of the ->."},
    {{"no member named"}, "lab.h lists what each type has in it."},
    {{"conflicting types", "redeclared as different", "follows non-static"},
     "lab.h has that name already. If it is the exercise's function, put "
     "its first line back as lab.h has it. If it is your own, rename it."},
    {{"redefinition", "redeclaration"},
     "That name is declared twice. To change a variable, leave out its "
     "type."},
    {{"unknown type name"},
     "Check the spelling and the capitals, and that the file still has "
     "#include \"lab.h\"."},
    {{"absolute value function", "function 'abs'"},
     "abs() is for an int. For a double, use fabs()."},
    {{"implicit declaration", "undeclared function", "undefined reference"},
     "C doesn't know that function. Check its spelling. A function of your "
     "own must come above the place where you call it."},
    {{"undeclared"},
     "Check the spelling. A variable needs a type when it is first named, as "
     "in `double dx = 0;`, and lasts only until the next }."},
    {{"binary ^"}, "In C, ^ is not a power. For a square, write x * x."},
    {{"invalid operands to binary %"},
     "% is only for whole numbers. For a double, there is fmod()."},
    {{"invalid operands"},
     "A Point can't be added or compared as a whole. Use its x and its y."},
    {{"lvalue required", "not assignable"},
     "= stores a value in a variable. To compare, write ==."},
    {{"assignment used as truth", "assignment as a condition"},
     "= stores a value. To compare, write ==."},
    {{"reaches end of non-void", "does not return a value"},
     "One way through the function ends with no `return`."},
    {{"uninitialized"}, "Give that variable a value before you use it."},
    {{"from 'char *'", "pointer to integer conversion"},
     "One character goes in single quotes, as in 'v'."},
    {{"'double' to 'int'"},
     "An int can't hold a fraction. Should that be a double?"},
    {{"no effect", "result unused"},
     "That line works something out, and then throws it away. Is an = "
     "missing, or the () of a call? Or does it have == for =?"},
    {{"empty body", "does not guard"},
     "Is there a ; straight after the `if`, `while` or `for`? Or are its { } "
     "missing?"},
};

static const char *tip_for(const char *message)
{
    for (int i = 0; i < LENGTH(TIPS); i++)
        for (int j = 0; j < LENGTH(TIPS[i].says) && TIPS[i].says[j]; j++)
            if (strstr(message, TIPS[i].says[j]))
                return TIPS[i].tip;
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
