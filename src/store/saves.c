#include "store/saves.h"

#include "base/clock.h"
#include "base/phrase.h"
#include "session/state.h"

#include <ctype.h>
#include <inttypes.h>
#include <unistd.h>

static uint64_t hash_text(const char *text)
{
    return hash_bytes(text, strlen(text));
}

/* The hash of a save's file: 0 if there is none, and 1 if it can't be read.
 */
static uint64_t hash_file(const Store *store, const char *id)
{
    Path path = folder_path(store, STORE_SAVES, id, RECORD_ENDING);
    if (!file_exists(path.text))
        return 0;
    char *text = file_read(path.text, RECORD_MEBIBYTES, IGNORE_PROBLEMS);
    uint64_t hash = text ? hash_text(text) : 1;
    free(text);
    return hash;
}

/* Makes an id such as "classic-5c0f3a9e12b4". */
static void make_id(char id[ID_SIZE], const Session *session, Phrase unique)
{
    enum { MAP_LETTERS = 24, SPARE_BITS = 16 };
    const char *map = session->map->id;
    int length = 0;
    while (length < MAP_LETTERS && isalnum((unsigned char)map[length]))
        length++;
    Random mixer = {hash_text(unique.text)};
    snprintf(id, ID_SIZE, "%.*s-%012" PRIx64, length ? length : MAP_LETTERS,
             length ? map : "map", random_next(&mixer) >> SPARE_BITS);
}

void save_begin(Save *save, Store *store, const Session *session)
{
    static int begun;
    *save = (Save){.store = store};
    make_id(save->id, session,
            phrase("%" PRId64 " %ld %d", clock_read(CLOCK_REALTIME),
                   (long)getpid(), begun++));
}

void save_share(Save *save, Store *store, const char *table)
{
    *save =
        (Save){store, .on_disk = hash_file(store, table), .is_shared = true};
    snprintf(save->id, sizeof save->id, "%s", table);
}

/* The same ending of the same game always gets the same id, so an interrupted
 * finish can be repeated safely. Another player's copy of the save gets
 * another id. */
static void make_ending_id(char id[ID_SIZE], const Save *save,
                           const Session *session)
{
    make_id(id, session,
            phrase("%s %s %d %" PRIx64,
                   player_file_name(save->store->player).text, save->id,
                   session->marks, state_hash(&session->world)));
}

static Session *open_copy(Save *save, Store *store, const char *id,
                          Problems *problems)
{
    Path path = folder_path(store, STORE_SAVES, id, COPY_ENDING);
    Session *session = record_load(path.text, problems);
    if (session) {
        save_begin(save, store, session);
        session_resume(session);
    }
    problems->file = NULL;
    return session;
}

Session *save_open(Save *save, Store *store, const Listing *listing,
                   Problems *problems)
{
    if (listing->has_copy)
        return open_copy(save, store, listing->id, problems);
    /* A game on a read-only disk can't be locked, but can be played. */
    Lock lock = save_lock(store, listing->id, IGNORE_PROBLEMS);
    if (lock == LOCK_BUSY) {
        problem_in(problems, listing->path,
                   "this game is open in another glacis; quit it there");
        return NULL;
    }
    char *text = file_read(listing->path, RECORD_MEBIBYTES, problems);
    *save = (Save){.store = store, .on_disk = text ? hash_text(text) : 0};
    memcpy(save->id, listing->id, ID_SIZE);
    Session *session = text ? record_parse(text, problems) : NULL;
    if (session)
        session_resume(session);
    else
        save_unlock(store, listing->id);
    problems->file = NULL;
    free(text);
    return session;
}

/* Whether its file is gone, or is as this process last saw it. */
static bool is_unchanged(const Save *save)
{
    uint64_t hash = hash_file(save->store, save->id);
    return !hash || hash == save->on_disk;
}

/* Makes the save safe to replace or remove. If its file has been damaged or
 * changed meanwhile, that is left alone and the game moves to a new one. A
 * shared game's save belongs to whoever has its seat, but the tabs of a
 * browser can't take a seat from each other. */
static bool claim(Save *save, const Session *session, Problems *problems)
{
    if (save_lock(save->store, save->id, problems) != LOCK_TAKEN)
        return false;
    if ((save->is_shared && !save->store->is_alone) || is_unchanged(save))
        return true;
    save_unlock(save->store, save->id);
    save_begin(save, save->store, session);
    return save_lock(save->store, save->id, problems) == LOCK_TAKEN;
}

static bool write_file(Save *save, const Session *session, bool is_ending,
                       Problems *problems)
{
    if (!claim(save, session, problems))
        return false;
    Path path =
        folder_path(save->store, STORE_SAVES, save->id, RECORD_ENDING);
    Path copy = folder_path(save->store, STORE_SAVES, save->id, COPY_ENDING);
    char *text = record_write(session);
    /* The save of a game that is ending is removed at once. A limit must not
     * refuse it, or the game could never finish. */
    const Policy *policy = is_ending ? NULL : save->store->policy;
    bool adds = !save->on_disk && session->world.outcome == OPEN;
    /* A shared game is kept small by the limits on each seat. */
    size_t size = save->is_shared ? 0 : strlen(text);
    bool written =
        record_fits(text, path.text, problems) &&
        (!policy || policy->allows_save(save->store, size, adds, problems)) &&
        file_make_folders(path.text, problems) &&
        file_replace_keeping(path.text, text, copy.text, problems);
    if (written)
        save->on_disk = hash_text(text);
    free(text);
    return written;
}

static bool is_finished(const Save *save, const Session *session)
{
    if (!*save->finished || save->on_disk)
        return false;
    char id[ID_SIZE];
    make_ending_id(id, save, session);
    return strcmp(id, save->finished) == 0;
}

bool save_write(Save *save, const Session *session, Problems *problems)
{
    return is_finished(save, session) ||
           write_file(save, session, false, problems);
}

static bool remove_file(Save *save, const Session *session,
                        Problems *problems)
{
    if (save->on_disk &&
        !(claim(save, session, problems) &&
          folder_discard(save->store, STORE_SAVES, save->id, problems)))
        return false;
    save->on_disk = 0;
    return true;
}

static bool keep_replay(Store *store, const Session *session, const char *id,
                        Problems *problems)
{
    Path path = folder_path(store, STORE_REPLAYS, id, RECORD_ENDING);
    file_remove_drafts(path.text);
    bool kept = file_make_folders(path.text, problems) &&
                record_save(session, path.text, problems);
    if (kept && store->policy)
        store->policy->limit_replays(store, id);
    return kept;
}

/* The ended game is saved first, and that save is removed last. If anything
 * between fails, the game can be opened and finished again. */
static bool store_ending(Save *save, const Session *session,
                         Problems *problems)
{
    if (!write_file(save, session, true, problems))
        return false;
    char id[ID_SIZE];
    make_ending_id(id, save, session);
    Score score = score_of(session, save->store->player, id);
    const Policy *policy = save->store->policy;
    bool has_score = map_mode(session->map)->has_score;
    if (!keep_replay(save->store, session, id, problems) ||
        (has_score && !(policy ? policy->add_score
                               : scores_add)(save->store, &score, problems)))
        return false;
    memcpy(save->finished, id, ID_SIZE);
    return remove_file(save, session, problems);
}

bool save_finish(Save *save, const Session *session, Problems *problems)
{
    if (is_finished(save, session) || store_ending(save, session, problems))
        return true;
    if (save->store->policy)
        save->store->policy->finish_failed(save->store, session, problems);
    return false;
}

/* Of the games in which nothing was done, only the latest is kept. This runs
 * whenever a game closes, so it need only look at the last few. */
static void remove_blank_saves(const Save *save)
{
    enum { LAST_FEW = 20 };
    Folder listed = folder_list_newest(save->store, STORE_SAVES, LAST_FEW);
    EACH (const Listing, other, listed)
        if (listing_is_blank(other) && strcmp(other->id, save->id) != 0)
            folder_discard(save->store, STORE_SAVES, other->id,
                           IGNORE_PROBLEMS);
    folder_free(&listed);
}

bool save_close(Save *save, const Session *session, Problems *problems)
{
    bool closed = save_write(save, session, problems);
    if (closed)
        remove_blank_saves(save);
    save_unlock(save->store, save->id);
    return closed;
}
