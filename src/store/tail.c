#include "store/tail.h"

#include <stdlib.h>
#include <string.h>

bool tail_line(FILE *in, char **line, size_t *room)
{
    ssize_t length = getline(line, room, in);
    if (length > 0 && (*line)[length - 1] == '\n')
        return true;
    if (length > 0)
        fseek(in, -length, SEEK_CUR);
    clearerr(in);
    return false;
}

char *tail_record(FILE *in)
{
    static const char LAST[] = "checksum ";
    Writer writer;
    FILE *out = writer_open(&writer);
    char *line = NULL;
    size_t room = 0;
    while (tail_line(in, &line, &room) && fputs(line, out) >= 0 &&
           !text_starts(line, LAST))
        continue;
    free(line);
    return writer_close(&writer);
}
