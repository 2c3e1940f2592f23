#include "host/usage.h"

#include "base/columns.h"
#include "base/number.h"

#include <time.h>

/* A `disk` of 0 means unknown. */
static const Column COLUMNS[] = {
    COLUMN_NAMED("time", Usage, seen, COLUMN_COUNT, .max = INT64_MAX),
    COLUMN(Usage, disk, COLUMN_COUNT, .max = INT64_MAX),
    {0}};

typedef struct {
    int64_t newest, bytes;
    ARRAY(ino_t) counted; /* the files that have more than one name */
} Total;

/* A ranked record, its replay and its copy in the web site are usually one
 * file with three names. */
static bool add_file(const char *path, const struct stat *status,
                     void *context)
{
    enum { BLOCK = 512 };
    (void)path;
    Total *total = context;
    if (!status || !S_ISREG(status->st_mode))
        return true;
    EACH (const ino_t, file, total->counted)
        if (*file == status->st_ino)
            return true;
    if (status->st_nlink > 1)
        ARRAY_PUSH(total->counted, status->st_ino);
    total->newest = MAX(total->newest, (int64_t)status->st_mtime);
    total->bytes += (int64_t)status->st_blocks * BLOCK;
    return true;
}

static Usage measure(const Store *store)
{
    Total total = {0};
    tree_walk(store_path(store, STORE_HOME).text, add_file, &total);
    ARRAY_FREE(total.counted);
    return (Usage){total.newest, (total.bytes + 1023) / 1024};
}

Usage usage_of(const Store *store)
{
    char *line = store_read(store, STORE_SEEN, IGNORE_PROBLEMS);
    Usage stored = {0};
    if (line)
        columns_read(COLUMNS, line, &stored);
    free(line);
    Usage usage = stored.disk ? stored : measure(store);
    usage.seen = stored.seen ? stored.seen : usage.seen;
    return usage;
}

static void write_usage(const Store *store, Usage usage)
{
    /* On a server, file_failed logs any failure. */
    Path path = store_make_path(store, STORE_SEEN, IGNORE_PROBLEMS);
    if (!*path.text)
        return;
    Writer writer;
    FILE *out = writer_open(&writer);
    fputs("seen", out);
    columns_write(COLUMNS, &usage, out);
    fputc('\n', out);
    writer_save(&writer, path.text, IGNORE_PROBLEMS);
}

void usage_note_change(const Store *store, int64_t seen)
{
    write_usage(store, (Usage){.seen = seen});
}

void usage_note_leaving(const Store *store)
{
    write_usage(store, (Usage){time(NULL), measure(store).disk});
}
