#include "host/backup.h"

#include "host/presence.h"
#include "store/lock.h"

#include <errno.h>
#include <fnmatch.h>
#include <unistd.h>

enum { BLOCK = 512 };

/* The header of a file in a tar archive. Its numbers are in octal. */
typedef struct {
    char name[100], mode[8], owner[8], group[8], size[12], time[12], sum[8];
    char type, link[100], magic[8], unused[247];
} Header;

/* When a game ends, its replay is written, then its score, and then its save
 * is removed. The backup reads them in the opposite order. So it has every
 * game as a save or as a score, and every score has its record. */
typedef enum { SAVES_AND_THE_REST, SCORES, RECORDS, PASSES } Pass;

typedef struct {
    FILE *out;
    size_t root; /* the length of the server's own path */
    Pass pass;
    Problems *problems;
} Backup;

static void write_header(FILE *out, const char *name, char type,
                         const struct stat *status)
{
    Header header = {.type = type, .magic = "ustar  "};
    snprintf(header.name, sizeof header.name, "%s", name);
    snprintf(header.mode, sizeof header.mode, "%07o",
             (unsigned)status->st_mode & 0777);
    snprintf(header.size, sizeof header.size, "%011llo",
             (unsigned long long)status->st_size);
    snprintf(header.time, sizeof header.time, "%011llo",
             (unsigned long long)status->st_mtime);
    *header.owner = *header.group = '0';
    memset(header.sum, ' ', sizeof header.sum);
    unsigned sum = 0;
    for (size_t i = 0; i < sizeof header; i++)
        sum += ((const unsigned char *)&header)[i];
    snprintf(header.sum, sizeof header.sum, "%06o", sum);
    fwrite(&header, sizeof header, 1, out);
}

/* This writes whole blocks. Anything added to the file meanwhile is left
 * out. */
static void write_body(FILE *out, FILE *in, off_t size)
{
    for (; size > 0; size -= BLOCK) {
        char block[BLOCK] = "";
        (void)!fread(block, 1, (size_t)MIN(size, BLOCK), in);
        fwrite(block, BLOCK, 1, out);
    }
}

/* tar stores a name that is too long for its header as an extra file. */
static void write_name(FILE *out, const char *name)
{
    char blocks[PATH_MAX + BLOCK] = "";
    int size = snprintf(blocks, PATH_MAX, "%s", name) + 1;
    if (size <= (int)sizeof((Header){0}).name)
        return;
    write_header(out, "././@LongLink", 'L', &(struct stat){.st_size = size});
    fwrite(blocks, BLOCK, (size_t)(size + BLOCK - 1) / BLOCK, out);
}

/* An open file keeps its contents even if a new file replaces it. */
static bool write_file(const Backup *backup, const char *path,
                       const char *name)
{
    FILE *in = fopen(path, "re");
    if (!in)
        return errno == ENOENT;
    struct stat status;
    bool good = fstat(fileno(in), &status) == 0;
    if (good) {
        write_name(backup->out, name);
        write_header(backup->out, name, '0', &status);
        write_body(backup->out, in, status.st_size);
    }
    good = good && !ferror(in);
    fclose(in);
    return good;
}

static bool matches(const char *name, const char *pattern)
{
    return fnmatch(pattern, name, 0) == 0;
}

/* Returns PASSES for a file that is not worth restoring. */
static Pass pass_of(const char *name)
{
    if (matches(name, "live/*") || matches(name, "*.tmp") ||
        matches(name, "closed"))
        return PASSES;
    if (matches(name, "players/*/replays/*") ||
        matches(name, "players/*/ranked/*"))
        return RECORDS;
    return matches(name, "scores") || matches(name, "games")
               ? SCORES
               : SAVES_AND_THE_REST;
}

static bool add_to_archive(const char *path, const struct stat *status,
                           void *context)
{
    const Backup *backup = context;
    if (!status)
        return errno == ENOENT || file_failed(backup->problems, path, "read");
    if (!S_ISREG(status->st_mode))
        return true;
    const char *name = path + backup->root + 1;
    return pass_of(name) != backup->pass || write_file(backup, path, name) ||
           file_failed(backup->problems, path, "read");
}

bool backup_write(const Store *store, FILE *out, Problems *problems)
{
    int lock = presence_open_lock(store, "backup", problems);
    if (lock < 0)
        return false;
    lock_await(lock, 0);
    Backup backup = {out, strlen(store->data), .problems = problems};
    for (; backup.pass < PASSES && problems->count == 0; backup.pass++)
        tree_walk(store->data, add_to_archive, &backup);
    fwrite((char[2 *BLOCK]){0}, BLOCK, 2, out);
    close(lock);
    return problems->count == 0;
}

int backup_lock_out(const Store *store)
{
    /* On a server, file_failed logs any failure. */
    int lock = presence_open_lock(store, "backup", IGNORE_PROBLEMS);
    if (lock < 0 || lock_mark(lock, 0))
        return lock;
    close(lock);
    return -1;
}
