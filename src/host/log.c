#include "host/log.h"

#include "store/folders.h"
#include "store/maps.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>

/* Disk space that is reserved, so that the log can report a full disk. */
enum { RESERVE = 64 * 1024 };

Timestamp log_timestamp(int64_t time)
{
    Timestamp stamp = {"unknown"};
    struct tm parts;
    if (gmtime_r(&(time_t){(time_t)time}, &parts))
        strftime(stamp.text, sizeof stamp.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return stamp;
}

void log_note(const Store *store, const char *format, ...)
{
    char event[800];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(event, sizeof event, format, arguments);
    va_end(arguments);

    Path path = store_path(store, STORE_LOG);
    /* The line is shorter than the buffer, so it is appended whole. */
    FILE *out = fopen(path.text, "ae");
    if (out) {
#ifdef FALLOC_FL_KEEP_SIZE
        fallocate(fileno(out), FALLOC_FL_KEEP_SIZE, ftello(out), RESERVE);
#endif
        fprintf(out, "%s ", log_timestamp(time(NULL)).text);
        text_put_line(event, out);
        if (ftell(out) > MEBIBYTE && file_is_at(fileno(out), path.text))
            rename(path.text, path_format("%s.old", path.text).text);
        fclose(out);
    }
}

const char *log_name(const Store *store)
{
    return *store->player ? store->player : "(new key)";
}

static const Store *logged_store;

/* A missing file is rarely a fault. A failed save is tried again and again,
 * so the same failure is not logged twice in a row. */
static void log_file_failure(const char *path, const char *verb, int error)
{
    static uint64_t last;
    char *event =
        text_format("%s had a failure: can't %s %s: %s",
                    log_name(logged_store), verb, path, strerror(error));
    uint64_t hash = hash_bytes(event, strlen(event));
    if (hash != last && (error != ENOENT || strcmp(verb, "open") != 0)) {
        log_note(logged_store, "%s", event);
        last = hash;
    }
    free(event);
}

void log_problems(const Problems *problems)
{
    if (logged_store && problems->count > 0)
        log_note(logged_store, "%s was told: %s", log_name(logged_store),
                 problems->lines[0]);
}

void log_failures(const Store *store)
{
    logged_store = store;
    file_failure_listener = store ? log_file_failure : NULL;
}

void log_broken_maps(const Store *store)
{
    Names names = store_list_maps(store);
    for (int i = 0; i < names.count; i++) {
        Problems problems = {0};
        map_free(store_open_own_map(store, names.items[i], &problems));
        if (problems.count > 0)
            log_note(store, "map skipped: %s", problems.lines[0]);
        problems_clear(&problems);
    }
    names_free(&names);
}

void log_broken_saves(Store *store)
{
    enum { LATEST = 20 };
    Folder folder = folder_list_newest(store, STORE_SAVES, LATEST);
    EACH (const Listing, save, folder)
        if (save->fault)
            log_note(store, "%s has a save that won't open: %s",
                     store->player, save->fault);
    folder_free(&folder);
}
