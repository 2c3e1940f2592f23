#include "store/folders.h"

#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

Path folder_path(const Store *store, Location location, const char *id,
                 const char *ending)
{
    return path_in(store_path(store, location).text,
                   path_format("%s%s", id, ending).text);
}

/* Each write replaces a save's file, so the lock can't be on that file. It is
 * on one byte of the player's lock file. */
static off_t byte_of(const char *id)
{
    return (off_t)(hash_bytes(id, strlen(id)) % INT32_MAX);
}

static pid_t holder_of(Store *store, const char *id)
{
    if (store->locks < 0)
        store->locks =
            open(store_path(store, STORE_LOCKS).text, O_RDWR | O_CLOEXEC);
    return lock_holder(store->locks, byte_of(id));
}

Lock save_lock(Store *store, const char *id, Problems *problems)
{
    Path path = store_make_path(store, STORE_LOCKS, problems);
    if (!*path.text)
        return LOCK_FAILED;
    if (store->locks < 0)
        store->locks = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (store->locks >= 0 && lock_take(store->locks, byte_of(id)))
        return LOCK_TAKEN;
    if (store->locks >= 0 && (errno == EAGAIN || errno == EACCES)) {
        problem_in(problems, NULL,
                   "that game is open in another glacis; quit it there");
        return LOCK_BUSY;
    }
    file_failed(problems, path.text, "write");
    return LOCK_FAILED;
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
        Path copy = folder_path(store, location, listing->id, COPY_ENDING);
        listing->has_copy =
            peek(copy.text, &listing->summary, &problems) == RECORD_GOOD;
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
    Names names = store_list(store, location, RECORD_ENDING);
    for (int i = 0; i < names.count; i++) {
        Listing listing = {0};
        int length = (int)(strlen(names.items[i]) - strlen(RECORD_ENDING));
        snprintf(listing.id, ID_SIZE, "%.*s", length, names.items[i]);
        Path path = folder_path(store, location, listing.id, RECORD_ENDING);
        struct stat status;
        if (stat(path.text, &status) != 0 || !S_ISREG(status.st_mode))
            continue;
        listing.path = must_have(strdup(path.text));
        listing.written = file_written_at(&status);
        ARRAY_PUSH(listed, listing);
    }
    ARRAY_SORT(listed, newest_first);
    names_free(&names);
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
bool folder_discard(Store *store, Location location, const char *id,
                    Problems *problems)
{
    if (save_lock(store, id, problems) != LOCK_TAKEN)
        return false;
    Path path = folder_path(store, location, id, RECORD_ENDING);
    file_remove_drafts(path.text);
    unlink(folder_path(store, location, id, COPY_ENDING).text);
    bool removed = file_remove(path.text, problems);
    save_unlock(store, id);
    return removed;
}
