#include "pins.h"

Names read_lines(FILE *in)
{
    Names lines = {0};
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, in) >= 0)
        ARRAY_PUSH(lines, must_have(strndup(line, strcspn(line, "\n"))));
    free(line);
    return lines;
}

Names pinned_lines(const char *name)
{
    char *path = text_format("%s/" PINS "/%s", getenv("GLACIS_SOURCE"), name);
    FILE *in = fopen(path, "r");
    ck_assert_msg(in != NULL, "can't open %s", path);
    Names lines = read_lines(in);
    ck_assert_int_gt(lines.count, 0);
    fclose(in);
    free(path);
    return lines;
}
