#include "lab/notes.h"

enum { LINE_WIDTH = 76 };

Names notes_lines(const CheckResult *result, int failures)
{
    const char *end = result->notes;
    while (*end && (*end != NOTE_HEADING || failures-- > 0)) {
        end += strcspn(end, "\n");
        end += *end == '\n';
    }
    char *kept =
        text_format("%.*s", (int)(end - result->notes), result->notes);
    Names lines = names_split(kept, "\n");
    free(kept);
    return lines;
}

void notes_print_wrapped(const char *indent, const char *text, FILE *out)
{
    Names words = names_split(text, " ");
    int column = 0;
    for (int i = 0; i < words.count; i++) {
        int width = text_width(words.items[i]);
        if (column > 0 && column + 1 + width > LINE_WIDTH) {
            fputc('\n', out);
            column = 0;
        }
        column += fprintf(out, "%s", column ? " " : indent) + width;
        text_put(words.items[i], out);
    }
    fputc('\n', out);
    names_free(&words);
}

void notes_print(const CheckResult *result, int failures, FILE *out)
{
    Names lines = notes_lines(result, failures);
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (*line == NOTE_CODE) {
            fputs("      ", out);
            text_put_line(line + 1, out);
        } else {
            notes_print_wrapped(*line == NOTE_HEADING ? "  " : "    ",
                                line + 1, out);
        }
    }
    names_free(&lines);
}
