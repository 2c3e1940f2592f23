#include "term/pacer.h"

#include "base/number.h"

#include <limits.h>

/* A byte is ten bits on a serial line. */
#define BYTE_TIME(baud) (10000000 / (baud))

enum {
    /* A slow line that is near answers the first query within this. */
    FIRST_ANSWER = 50000,
    /* An answer this late holds frames back; this late, it is asked for
     * again; and after this much more, the link is taken for dead. */
    LATE = 100000,
    LOST = 2000000,
    LAST_CALL = 1000000,
    /* The longest that a frame may take on a line of unknown speed. */
    UNMEASURED = 15000000,
    /* Until the line has been measured, it is taken to be this slow. */
    CAUTIOUS = BYTE_TIME(9600),
    SLOWEST = BYTE_TIME(300), /* a slower sample was a stall */
    /* A frame may fill the line for this long, and a key's echo waits for
     * no more than that. */
    FRAME_TIME = 350000,
    LEAST_BUDGET = 160,
    /* A frame smaller, or a delay shorter, says more of jitter than of the
     * line's speed. */
    LEAST_SAMPLE = 100,
    JITTER = 80000,
    SHARED_BYTES = 500,
    SHARED_TIME = 250000,
    QUERY_BYTES = 4,
    BACKLOG_MAX = 1 << 20, /* about what SSH buffers */
    DISTANCE_KEEPS = 4000000,
};

/* On a line slower than this, that much is shed. */
static const int64_t SHED_FROM[] = {
    [SHED_DECORATION] = BYTE_TIME(80000),
    [SHED_COLOUR] = BYTE_TIME(24000),
};

/* A change of look repaints the screen, so the line must be clearly faster
 * before one is taken back. */
static void choose_shed(Pacer *pacer)
{
    while (pacer->shed < SHED_COLOUR &&
           pacer->byte_time > SHED_FROM[pacer->shed + 1])
        pacer->shed++;
    while (pacer->shed > SHED_NOTHING &&
           pacer->byte_time < SHED_FROM[pacer->shed] / 2)
        pacer->shed--;
}

void pacer_start(Pacer *pacer, int baud, int64_t now)
{
    pacer_free(pacer);
    pacer->mute_at = now + FIRST_ANSWER;
    pacer->pace = baud == BAUD_AUTO ? PACE_UNHEARD : PACE_FIXED;
    /* Bytes are only estimated, and with no answers an error would add up
     * for ever, so a tenth of the line is left spare. */
    if (baud > 0)
        pacer->byte_time = BYTE_TIME(baud) * 10 / 9;
    choose_shed(pacer);
}

void pacer_allow(Pacer *pacer, int bytes)
{
    pacer->mute_at += bytes * BYTE_TIME(2400);
}

void pacer_free(Pacer *pacer)
{
    ARRAY_FREE(pacer->owed);
    *pacer = (Pacer){0};
}

static bool seems_mute(const Pacer *pacer, int64_t now)
{
    return pacer->pace == PACE_UNHEARD && now >= pacer->mute_at;
}

static int64_t assumed_byte_time(const Pacer *pacer, int64_t now)
{
    if (pacer->pace == PACE_FIXED || seems_mute(pacer, now))
        return pacer->byte_time;
    if (pacer->pace == PACE_BLIND || pacer->sample_count == 0)
        return MAX(pacer->byte_time, CAUTIOUS);
    return pacer->byte_time;
}

static int64_t due_at(const Pacer *pacer, const Query *query)
{
    return query->through_at + pacer->distance;
}

/* By the worst recent sign of speed, so that a line that has only slowed is
 * not given up. With none, all of the distance may really be slowness. */
static int64_t longest_for(const Pacer *pacer, int bytes)
{
    if (pacer->sample_count > 0 || pacer->worst_byte_time > 0)
        return bytes *
               MAX(pacer->byte_time, MIN(pacer->worst_byte_time, SLOWEST));
    return MIN(bytes * MIN(pacer->distance / QUERY_BYTES, SLOWEST),
               UNMEASURED);
}

static int64_t lost_at(const Pacer *pacer, const Query *query)
{
    int64_t turn = MAX(query->sent_at + pacer->distance, pacer->answered_at);
    return LOST +
           MAX(due_at(pacer, query), turn + longest_for(pacer, query->bytes));
}

/* What seems slowness may be a route that has grown longer. */
static bool needs_distance(const Pacer *pacer, int64_t now)
{
    return pacer->in_doubt && now >= pacer->bare_at + DISTANCE_KEEPS;
}

int64_t pacer_room_at(const Pacer *pacer, int64_t now)
{
    if (pacer->pace == PACE_UNHEARD)
        return MIN(pacer->free_at, pacer->mute_at);
    if (pacer->pace == PACE_LAPSED || pacer->pace == PACE_SILENT)
        return INT64_MAX;
    if (pacer->pace != PACE_ANSWERED)
        return pacer->free_at;
    if (pacer->owed.count == 0)
        return 0;
    /* A distant line holds many frames, so long as none of them is late. */
    const Query *oldest = &pacer->owed.items[0];
    bool is_late = MAX(pacer->free_at, now) > due_at(pacer, oldest) + LATE;
    bool is_measuring = oldest->kind == QUERY_BARE ||
                        pacer->sample_count == 0 ||
                        needs_distance(pacer, now);
    return is_late || is_measuring ? INT64_MAX : pacer->free_at;
}

int pacer_budget(const Pacer *pacer, int64_t now)
{
    int64_t byte_time = assumed_byte_time(pacer, now);
    return byte_time ? (int)MAX(FRAME_TIME / byte_time, LEAST_BUDGET)
                     : INT_MAX;
}

static bool ask(Pacer *pacer, QueryKind kind, int64_t now)
{
    if (kind == QUERY_BARE)
        pacer->bare_at = now;
    ARRAY_PUSH(pacer->owed,
               (Query){now, MAX(pacer->free_at, now), pacer->unasked, kind});
    pacer->asked_at = now;
    pacer->unasked = 0;
    pacer->has_backlog = false;
    return true;
}

/* The line has stalled, or an answer was lost. A stall ends with all the
 * answers, so queries are only written off when they lapse a second time. */
static void lapse(Pacer *pacer, int64_t now)
{
    while (pacer->owed.count > 0 &&
           pacer->owed.items[0].sent_at <= pacer->lapsed_at)
        ARRAY_REMOVE(pacer->owed, 0);
    pacer->lapsed_at = now;
    pacer->pace = PACE_LAPSED;
}

bool pacer_before_frame(Pacer *pacer, int64_t now)
{
    bool is_idle = pacer->owed.count == 0;
    if (pacer->pace == PACE_UNHEARD && is_idle)
        return ask(pacer, QUERY_BARE, now);
    if (pacer->pace != PACE_ANSWERED)
        return false;
    if (pacer->has_backlog)
        return ask(pacer, QUERY_BACKLOG, now);
    return is_idle && needs_distance(pacer, now) &&
           ask(pacer, pacer->unasked ? QUERY_BACKLOG : QUERY_BARE, now);
}

bool pacer_after_frame(Pacer *pacer, int bytes, int64_t now)
{
    pacer->free_at =
        MAX(pacer->free_at, now) + bytes * assumed_byte_time(pacer, now);
    if (pacer->pace == PACE_FIXED)
        return false;
    pacer->unasked = MIN(pacer->unasked + bytes, BACKLOG_MAX);
    pacer->has_backlog = pacer->pace == PACE_BLIND || seems_mute(pacer, now);
    /* On a fast line small frames share a query, which saves its bytes, a
     * packet back and a wake-up. Not for long: only a query finds a dead
     * link. */
    bool shares = pacer->sample_count > 0 && pacer->byte_time == 0 &&
                  pacer->unasked < SHARED_BYTES &&
                  now < pacer->asked_at + SHARED_TIME;
    return !pacer->has_backlog && !shares && ask(pacer, QUERY_FRAME, now);
}

bool pacer_blocked(Pacer *pacer, int64_t now)
{
    return pacer->pace == PACE_ANSWERED && pacer->owed.count == 0 &&
           ask(pacer, QUERY_BACKLOG, now);
}

/* Whether the terminal has been heard since it was last asked again. */
static bool is_answering(const Pacer *pacer)
{
    return pacer->pace == PACE_ANSWERED ||
           (pacer->pace == PACE_SILENT &&
            pacer->answered_at > pacer->lapsed_at);
}

int64_t pacer_alarm_at(const Pacer *pacer)
{
    if (pacer->pace == PACE_LAPSED)
        return pacer->lapsed_at + LAST_CALL;
    if (is_answering(pacer) && pacer->owed.count > 0)
        return lost_at(pacer, &pacer->owed.items[0]);
    return INT64_MAX;
}

bool pacer_watch(Pacer *pacer, int64_t now)
{
    if (now < pacer_alarm_at(pacer))
        return false;
    if (pacer->pace == PACE_LAPSED) {
        pacer->pace = PACE_SILENT;
        return false;
    }
    lapse(pacer, now);
    return ask(pacer, QUERY_BACKLOG, now);
}

void pacer_go_blind(Pacer *pacer, int64_t now)
{
    pacer->pace = PACE_BLIND;
    ask(pacer, QUERY_BACKLOG, now);
}

static int compare_times(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

/* The median, so that one stall or one burst of answers changes nothing. */
static void take_sample(Pacer *pacer, int64_t byte_time)
{
    int64_t sorted[PACER_SAMPLES];
    memmove(pacer->samples + 1, pacer->samples,
            sizeof pacer->samples - sizeof pacer->samples[0]);
    pacer->samples[0] = pacer->worst_byte_time = byte_time;
    pacer->sample_count = MIN(pacer->sample_count + 1, PACER_SAMPLES);
    memcpy(sorted, pacer->samples, sizeof sorted);
    qsort(sorted, (size_t)pacer->sample_count, sizeof *sorted, compare_times);
    pacer->byte_time = sorted[(pacer->sample_count - 1) / 2];
    choose_shed(pacer);
}

static void measure_speed(Pacer *pacer, const Query *query, int64_t now)
{
    /* Its bytes had the line to themselves once those before had gone. */
    int64_t trip = now - query->sent_at;
    int64_t taken = MIN(trip - pacer->distance, now - pacer->answered_at);
    int64_t sample = taken / query->bytes;
    bool followed_bare =
        pacer->sample_count == 0 && query->sent_at < pacer->answered_at;
    if (taken >= JITTER) {
        take_sample(pacer, sample);
    } else if (followed_bare && trip > LATE) {
        /* The line is far, or it is slow and the first frame shared a packet
         * with the bare query. Only another of those can tell which. */
        pacer->worst_byte_time = trip / query->bytes;
        pacer->in_doubt = true;
        pacer->bare_at = now - DISTANCE_KEEPS;
    } else {
        take_sample(pacer, MIN(sample, pacer->byte_time));
    }
}

void pacer_hear_answer(Pacer *pacer, int64_t now)
{
    if (pacer->owed.count == 0)
        return;
    Query query = pacer->owed.items[0];
    ARRAY_REMOVE(pacer->owed, 0);
    int64_t trip = now - query.sent_at;
    pacer->in_doubt =
        query.kind != QUERY_BARE &&
        (pacer->in_doubt || llabs(trip - pacer->distance) > LATE);
    bool was_stalled = pacer->pace == PACE_SILENT;
    if (!was_stalled)
        pacer->trip = trip;
    if ((query.kind == QUERY_BARE && !was_stalled) || trip < pacer->distance)
        pacer->distance = trip;
    if (query.kind == QUERY_FRAME && query.bytes >= LEAST_SAMPLE)
        measure_speed(pacer, &query, now);
    if (pacer->owed.count == 0)
        pacer->free_at = now;
    pacer->answered_at = now;
    /* What comes between a silence's answers was typed during it. */
    if (pacer->pace != PACE_SILENT || pacer->owed.count == 0)
        pacer->pace = PACE_ANSWERED;
}

bool pacer_is_slow(const Pacer *pacer)
{
    return pacer->shed == SHED_COLOUR || pacer->trip > LOST + LAST_CALL;
}

int64_t pacer_expects_until(const Pacer *pacer)
{
    if (pacer->owed.count == 0)
        return 0;
    if (pacer->pace == PACE_UNHEARD)
        return pacer->owed.items[0].sent_at + LOST / 2;
    return lost_at(pacer, ARRAY_LAST(pacer->owed));
}
