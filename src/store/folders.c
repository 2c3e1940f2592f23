#include "store/folders.h"

#include "base/file.h"
#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

char *folder_path(const Store *store, Location location, const char *id,
                  const char *ending)
{
    char *folder = store_path(store, location);
    char *path = folder ? text_format("%s/%s%s", folder, id, ending) : NULL;
    free(folder);
    return path;
}

/* Each write replaces a save's file, so the lock can't be on that file. It is
 * on one byte of the player's lock file. */
static off_t byte_of(const char *id)
{
    return (off_t)(hash_bytes(id, strlen(id)) % INT32_MAX);
}

static pid_t holder_of(Store *store, const char *id)
{
    char *path = store_path(store, STORE_LOCKS);
    if (store->locks < 0)
        store->locks = open(path, O_RDWR | O_CLOEXEC);
    free(path);
    return lock_holder(store->locks, byte_of(id));
}

Lock save_lock(Store *store, const char *id, Problems *problems)
{
    char *path = store_make_path(store, STORE_LOCKS, problems);
    if (!path)
        return LOCK_FAILED;
    if (store->locks < 0)
        store->locks = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    Lock result = LOCK_TAKEN;
    if (store->locks < 0 || !lock_take(store->locks, byte_of(id))) {
        bool busy = store->locks >= 0 && (errno == EAGAIN || errno == EACCES);
        result = busy ? LOCK_BUSY : LOCK_FAILED;
        if (busy)
            problem_in(problems, NULL,
                       "that game is open in another glacis; quit it there");
        else
            file_failed(problems, path, "write");
    }
    free(path);
    return result;
}

void save_unlock(Store *store, const char *id)
{
    lock_release(store->locks, byte_of(id));
}

void save_take_over(Store *store, const Listing *listing)
{
    lock_seize(store->locks, byte_of(listing->id), SIGTERM);
}

static Condition peek(const char *path, Summary *summary, Problems *problems)
{
    char *text = file_read(path, RECORD_MEBIBYTES, problems);
    Condition condition =
        text ? record_peek(text, summary, problems) : RECORD_DAMAGED;
    free(text);
    return condition;
}

static void examine(Store *store, Location location, Listing *listing)
{
    Problems problems = {0};
    listing->condition = peek(listing->path, &listing->summary, &problems);
    if (listing->condition != RECORD_GOOD)
        listing->fault = must_have(strdup(problems.lines[0]));
    if (listing->condition == RECORD_DAMAGED) {
        char *copy = folder_path(store, location, listing->id, COPY_ENDING);
        listing->has_copy =
            peek(copy, &listing->summary, &problems) == RECORD_GOOD;
        free(copy);
    }
    if (location == STORE_SAVES)
        listing->holder = holder_of(store, listing->id);
    problems_clear(&problems);
}

static int newest_first(const void *first, const void *second)
{
    const Listing *a = first;
    const Listing *b = second;
    if (a->written != b->written)
        return a->written < b->written ? 1 : -1;
    return strcmp(a->id, b->id);
}

/* Lists the records with only their ids, paths and times. */
static Folder list_unread(const Store *store, Location location)
{
    Folder listed = {0};
    char *folder = store_path(store, location);
    Names names = file_list(folder, RECORD_ENDING);
    for (int i = 0; i < names.count; i++) {
        Listing listing = {0};
        int length = (int)(strlen(names.items[i]) - strlen(RECORD_ENDING));
        snprintf(listing.id, ID_SIZE, "%.*s", length, names.items[i]);
        listing.path = text_format("%s/%s" RECORD_ENDING, folder, listing.id);
        struct stat status;
        if (stat(listing.path, &status) != 0 || !S_ISREG(status.st_mode)) {
            free(listing.path);
            continue;
        }
        listing.written = file_written_at(&status);
        ARRAY_PUSH(listed, listing);
    }
    ARRAY_SORT(listed, newest_first);
    names_free(&names);
    free(folder);
    return listed;
}

Folder folder_list_newest(Store *store, Location location, int count)
{
    Folder unread = list_unread(store, location), listed = {0}, blanks = {0};
    EACH (Listing, listing, unread) {
        if (listed.count == count)
            break;
        examine(store, location, listing);
        Folder *into = listing_is_blank(listing) ? &blanks : &listed;
        ARRAY_PUSH(*into, *listing);
        *listing = (Listing){0};
    }
    EACH (const Listing, blank, blanks)
        ARRAY_PUSH(listed, *blank);
    ARRAY_FREE(blanks);
    folder_free(&unread);
    return listed;
}

Folder folder_list(Store *store, Location location)
{
    return folder_list_newest(store, location, INT_MAX);
}

void folder_free(Folder *folder)
{
    EACH (Listing, listing, *folder) {
        free(listing->path);
        free(listing->fault);
    }
    ARRAY_FREE(*folder);
}

/* The record is removed last, so that a crash leaves no unlisted files. */
static bool remove_files(const Store *store, Location location,
                         const char *id, Problems *problems)
{
    char *path = folder_path(store, location, id, RECORD_ENDING);
    char *copy = folder_path(store, location, id, COPY_ENDING);
    file_remove_drafts(path);
    unlink(copy);
    bool removed = unlink(path) == 0 || errno == ENOENT ||
                   file_failed(problems, path, "remove");
    free(copy);
    free(path);
    return removed;
}

bool folder_discard(Store *store, Location location, const char *id,
                    Problems *problems)
{
    if (save_lock(store, id, problems) != LOCK_TAKEN)
        return false;
    bool removed = remove_files(store, location, id, problems);
    save_unlock(store, id);
    return removed;
}
