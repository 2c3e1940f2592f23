#include "host/usage.h"

#include "base/columns.h"
#include "base/file.h"
#include "base/number.h"
#include "host/tree.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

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
    char *home = store_path(store, STORE_HOME);
    tree_walk(home, add_file, &total);
    free(home);
    ARRAY_FREE(total.counted);
    return (Usage){total.newest, (total.bytes + 1023) / 1024};
}

Usage usage_of(const Store *store)
{
    char line[100] = "";
    char *path = store_path(store, STORE_SEEN);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    free(path);
    Usage stored = {0};
    if (fd >= 0 && read(fd, line, sizeof line - 1) > 0)
        columns_read(COLUMNS, line, &stored);
    file_close(&fd);
    Usage usage = stored.disk ? stored : measure(store);
    usage.seen = stored.seen ? stored.seen : usage.seen;
    return usage;
}

static void write_usage(const Store *store, Usage usage)
{
    /* On a server, file_failed logs any failure. */
    char *path = store_make_path(store, STORE_SEEN, IGNORE_PROBLEMS);
    Writer writer;
    FILE *out = writer_open(&writer);
    fputs("seen", out);
    columns_write(COLUMNS, &usage, out);
    fputc('\n', out);
    char *line = writer_close(&writer);
    if (path)
        file_replace(path, line, IGNORE_PROBLEMS);
    free(line);
    free(path);
}

void usage_note_change(const Store *store, int64_t seen)
{
    write_usage(store, (Usage){.seen = seen});
}

void usage_note_leaving(const Store *store)
{
    write_usage(store, (Usage){time(NULL), measure(store).disk});
}
