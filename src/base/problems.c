#include "base/problems.h"

#include "base/number.h"

#include <stdarg.h>
#include <stdlib.h>

__attribute__((format(printf, 5, 0))) static void
note(Problems *problems, const char *file, int line, const char *label,
     const char *format, va_list arguments)
{
    if (problems->count++ >= PROBLEMS_KEPT || problems->is_ignored)
        return;
    char cause[400];
    vsnprintf(cause, sizeof cause, format, arguments);

    Writer writer;
    FILE *out = writer_open(&writer);
    text_put(file ? file : "glacis", out);
    if (line > 0)
        fprintf(out, ":%d", line);
    fprintf(out, ": %s", label);
    long cause_at = ftell(out);
    text_put(cause, out);
    problems->lines[problems->count - 1] = writer_close(&writer);
    if (problems->count == 1)
        problems->cause = problems->lines[0] + cause_at;
}

bool problem(Problems *problems, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note(problems, problems->file, line, "", format, arguments);
    va_end(arguments);
    return false;
}

bool problem_in(Problems *problems, const char *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note(problems, file, 0, "", format, arguments);
    va_end(arguments);
    return false;
}

void warning(Problems *problems, int line, const char *format, ...)
{
    Problems *list = problems->warnings;
    if (!list)
        return;
    va_list arguments;
    va_start(arguments, format);
    note(list, problems->file, line, "warning: ", format, arguments);
    va_end(arguments);
    int last = list->count - 1;
    for (int i = 0; i < last && last < PROBLEMS_KEPT; i++) {
        if (strcmp(list->lines[i], list->lines[last]) == 0) {
            free(list->lines[--list->count]);
            return;
        }
    }
}

void problems_print(const Problems *problems, FILE *out)
{
    for (int i = 0; i < MIN(problems->count, PROBLEMS_KEPT); i++)
        fprintf(out, "%s\n", problems->lines[i]);
    if (problems->count > PROBLEMS_KEPT)
        fprintf(out, "and %d more\n", problems->count - PROBLEMS_KEPT);
}

void problems_clear(Problems *problems)
{
    for (int i = 0; i < MIN(problems->count, PROBLEMS_KEPT); i++)
        free(problems->lines[i]);
    *problems = (Problems){0};
}
