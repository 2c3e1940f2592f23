#include "store/journal.h"

#include "base/file.h"
#include "store/record.h"
#include "store/tail.h"

#include <inttypes.h>
#include <unistd.h>

#define TICK "tick "

/* These bound the file, and what a late watcher has to play through. */
enum { TICKS_KEPT = 60 * TICKS_PER_SECOND, ENTRIES_KEPT = 1000 };

/* No game on a screen passes so many ticks between two lines. One that does
 * is played out at four times its speed, or faster if it is very long. */
enum { LEAP = 4 * TICKS_PER_SECOND, STRIDE = 4, STRIDES_MOST = 300 };

static void close_file(FILE **file)
{
    if (*file)
        fclose(*file);
    *file = NULL;
}

/* The rename means that a reader never sees half a record. */
static bool begin(Journal *journal, const char *path, const Session *session)
{
    Session present = *session;
    present.before = NULL;
    present.log.count = 0;
    present.keyframes.count = 1;
    char *text = record_write(&present);
    char *draft = text_format("%s.new", path);
    close_file(&journal->out);
    *journal = (Journal){
        .out = fopen(draft, "we"), .session = session, .cuts = session->cuts};
    journal->entries = journal->first_entry = session->log.count;
    journal->tick = journal->first_tick = session->world.tick;
    bool begun = journal->out && fputs(text, journal->out) >= 0 &&
                 fflush(journal->out) == 0 && rename(draft, path) == 0;
    free(draft);
    free(text);
    return begun;
}

static bool add_news(Journal *journal, const Session *session)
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
    bool added = add_news(journal, session);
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

static Session *read_record(FILE *in, Problems *problems)
{
    char *text = tail_record(in);
    Session *session = record_parse(text, problems);
    free(text);
    return session;
}

static bool is_trailing(const Follower *follower)
{
    const Session *session = follower->replay.session;
    return session && session->world.tick < follower->goal;
}

static void stride_on(Follower *follower)
{
    const World *world = &follower->replay.session->world;
    int64_t tick = MIN(world->tick + follower->stride, follower->goal);
    replay_follow(&follower->replay, tick);
    if (world->tick < tick)
        follower->goal = 0; /* the game is over */
}

static void head_for(Follower *follower, int64_t tick)
{
    int64_t gap = tick - follower->replay.session->world.tick;
    follower->goal = tick;
    follower->stride = follower->plays_out && gap > LEAP
                           ? MAX(gap / STRIDES_MOST, STRIDE)
                           : gap;
    stride_on(follower);
}

static bool read_news(Follower *follower, Problems *problems)
{
    char *line = NULL;
    size_t room = 0;
    bool moved = is_trailing(follower);
    if (moved)
        stride_on(follower);
    while (!is_trailing(follower) && tail_line(follower->in, &line, &room)) {
        if (strncmp(line, TICK, strlen(TICK)) == 0) {
            head_for(follower, strtoll(line + strlen(TICK), NULL, 10));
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
    /* Asked first, so that the last lines of a file that goes are read. */
    bool current = follower->in && file_is_at(fileno(follower->in), path);
    Followed followed = follower->in && read_news(follower, problems)
                            ? FOLLOWED_ON
                            : FOLLOWED_NOTHING;
    if (current || is_trailing(follower))
        return followed;
    close_file(&follower->in);
    FILE *in = fopen(path, "re");
    Session *session = in ? read_record(in, problems) : NULL;
    if (!session) {
        close_file(&in);
        return followed;
    }
    session_free(follower->replay.session);
    *follower =
        (Follower){in,
                   {.session = session, .keyframe = session->keyframes.count},
                   .plays_out = follower->plays_out};
    read_news(follower, problems);
    return FOLLOWED_NEW;
}

void follower_free(Follower *follower)
{
    close_file(&follower->in);
    session_free(follower->replay.session);
    *follower = (Follower){0};
}
