#include "store/journal.h"

#include "base/file.h"
#include "store/record.h"

#include <inttypes.h>
#include <unistd.h>

#define TICK "tick "

/* These limit the file's size, and how much a late watcher must replay. */
enum { TICKS_KEPT = 60 * TICKS_PER_SECOND, ENTRIES_KEPT = 1000 };

/* A game on a screen never passes more than JUMP ticks between two lines. A
 * longer jump is shown at STEP times normal speed, or faster if it would take
 * more than MOST_STEPS. */
enum { JUMP = 4 * TICKS_PER_SECOND, STEP = 4, MOST_STEPS = 300 };

static void close_file(FILE **file)
{
    if (*file)
        fclose(*file);
    *file = NULL;
}

/* The file is written under another name first, so that a reader never sees
 * half a record. */
static bool begin(Journal *journal, const char *path, const Session *session)
{
    Session present = *session;
    present.before = NULL;
    present.log.count = 0;
    present.keyframes.count = 1;
    char *text = record_write(&present);
    Path draft = path_format("%s.new", path);
    close_file(&journal->out);
    *journal = (Journal){.out = fopen(draft.text, "we"),
                         .session = session,
                         .cuts = session->cuts};
    journal->entries = journal->first_entry = session->log.count;
    journal->tick = journal->first_tick = session->world.tick;
    bool begun = journal->out && fputs(text, journal->out) >= 0 &&
                 fflush(journal->out) == 0 && rename(draft.text, path) == 0;
    free(text);
    return begun;
}

static bool add_changes(Journal *journal, const Session *session)
{
    int64_t tick = session->world.tick;
    if (tick == journal->tick && session->log.count == journal->entries)
        return true;
    while (journal->entries < session->log.count)
        record_write_entry(session, journal->entries++, journal->out);
    fprintf(journal->out, TICK "%" PRId64 "\n", tick);
    journal->tick = tick;
    return fflush(journal->out) == 0;
}

bool journal_write(Journal *journal, const char *path, const Session *session)
{
    if (!journal->out || journal->session != session ||
        journal->cuts != session->cuts)
        return begin(journal, path, session);
    bool added = add_changes(journal, session);
    if (journal->tick - journal->first_tick > TICKS_KEPT ||
        journal->entries - journal->first_entry > ENTRIES_KEPT)
        return begin(journal, path, session);
    return added;
}

void journal_end(Journal *journal, const char *path)
{
    close_file(&journal->out);
    unlink(path);
}

static bool is_behind(const Follower *follower)
{
    const Session *session = follower->replay.session;
    return session && session->world.tick < follower->goal;
}

static void take_step(Follower *follower)
{
    const World *world = &follower->replay.session->world;
    int64_t tick = MIN(world->tick + follower->step, follower->goal);
    replay_follow(&follower->replay, tick);
    if (world->tick < tick)
        follower->goal = 0; /* the game is over */
}

static void set_goal(Follower *follower, int64_t tick)
{
    int64_t gap = tick - follower->replay.session->world.tick;
    follower->goal = tick;
    follower->step = follower->smooths_jumps && gap > JUMP
                         ? MAX(gap / MOST_STEPS, STEP)
                         : gap;
    take_step(follower);
}

static bool read_changes(Follower *follower, Problems *problems)
{
    char *line = NULL;
    size_t room = 0;
    bool moved = is_behind(follower);
    if (moved)
        take_step(follower);
    while (!is_behind(follower) && tail_line(follower->in, &line, &room)) {
        if (text_starts(line, TICK)) {
            set_goal(follower, strtoll(line + strlen(TICK), NULL, 10));
            moved = true;
        } else {
            record_read_entry(follower->replay.session, line, problems);
        }
    }
    free(line);
    return moved;
}

Followed follower_catch_up(Follower *follower, const char *path,
                           Problems *problems)
{
    /* This is checked first, so that the last lines of a replaced file are
     * read. */
    bool current = follower->in && file_is_at(fileno(follower->in), path);
    Followed followed = follower->in && read_changes(follower, problems)
                            ? FOLLOWED_ON
                            : FOLLOWED_NOTHING;
    if (current || is_behind(follower))
        return followed;
    close_file(&follower->in);
    FILE *in = fopen(path, "re");
    Session *session = in ? record_read(in, problems) : NULL;
    if (!session) {
        close_file(&in);
        return followed;
    }
    session_free(follower->replay.session);
    *follower =
        (Follower){in,
                   {.session = session, .keyframe = session->keyframes.count},
                   .smooths_jumps = follower->smooths_jumps};
    read_changes(follower, problems);
    return FOLLOWED_NEW;
}

void follower_free(Follower *follower)
{
    close_file(&follower->in);
    session_free(follower->replay.session);
    *follower = (Follower){0};
}
