#include "term/pacer.h"

#include "base/number.h"

#include <limits.h>

/* A byte is ten bits on a serial line. */
#define BYTE_TIME(baud) (10000000 / (baud))

enum {
    /* How long the first frame waits for the first answer. Without that
     * answer, a line that is slow and distant would be flooded. */
    FIRST_ANSWER = 750000,
    FIRST_REMOTE_ANSWER = 2500000,
    /* An answer this late holds frames back; this late, it is asked for
     * again; and after this much more, the link is taken for dead. */
    LATE = 100000,
    OVERDUE = 2000000,
    LAST_CHANCE = 1000000,
    SLOWEST = BYTE_TIME(300), /* anything slower was a stall */
    /* A frame may fill the line for this long, and a key's echo waits for
     * no more than that. */
    FRAME_TIME = 350000,
    LEAST_BUDGET = 160,
    /* On a fast line, small frames share a query up to these limits. */
    SHARED_BYTES = 500,
    SHARED_TIME = 250000,
    UNASKED_MAX = 1 << 20, /* about what SSH buffers */
    /* A frame this short, in bytes or time, says little about the line. */
    MEASURABLE_BYTES = 100,
    MEASURABLE_TIME = 20000,
    /* A speed test stops the frames, so it takes this much doubt, and the
     * gap between tests doubles while they find nothing new. */
    ENOUGH_DOUBT = 6,
    LEAST_TEST_GAP = 2000000,
    MOST_TEST_GAP = 64000000,
};

/* On a line slower than this, frames have only that much detail. */
static const int64_t SLOWER_THAN[] = {
    [DETAIL_NO_DECORATION] = BYTE_TIME(80000),
    [DETAIL_NO_COLOUR] = BYTE_TIME(24000),
};

/* A change of look repaints the screen, so the line must be clearly faster
 * before any detail comes back. */
static void set_byte_time(Pacer *pacer, int64_t byte_time)
{
    pacer->byte_time = byte_time;
    while (pacer->detail < DETAIL_NO_COLOUR &&
           byte_time > SLOWER_THAN[pacer->detail + 1])
        pacer->detail++;
    while (pacer->detail > DETAIL_FULL &&
           byte_time < SLOWER_THAN[pacer->detail] / 2)
        pacer->detail--;
}

/* A line may carry less than its speed says, as with two stop bits. With no
 * answers that would add up for ever, so a tenth of the line is left spare.
 */
static void believe(Pacer *pacer, int baud)
{
    if (baud > 0)
        set_byte_time(pacer, BYTE_TIME(baud) * 10 / 9);
}

static void ask(Pacer *pacer, QueryKind kind, int filler, int64_t now)
{
    pacer->free_at =
        MAX(pacer->free_at, now) + QUERY_BYTES * pacer->byte_time;
    ARRAY_PUSH(pacer->owed,
               (Query){kind, pacer->unasked + filler, now, pacer->free_at});
    pacer->unsent++;
    pacer->unasked = 0;
    pacer->asked_at = now;
}

void pacer_ask(Pacer *pacer, int64_t now)
{
    ask(pacer, QUERY_OTHER, 0, now);
}

bool pacer_take_query(Pacer *pacer, int *filler)
{
    if (pacer->unsent == 0)
        return false;
    const Query *query =
        &pacer->owed.items[pacer->owed.count - pacer->unsent];
    *filler = query->kind == QUERY_FILLER ? query->bytes : 0;
    pacer->unsent--;
    return true;
}

/* A test needs the line to itself, so first it waits until that is empty. */
static void begin_test(Pacer *pacer, int64_t now)
{
    pacer->state = LINK_TESTING;
    if (pacer->unasked > 0)
        pacer_ask(pacer, now);
    if (pacer->owed.count == 0)
        ask(pacer, QUERY_LONE, 0, now);
}

static void abandon_test(Pacer *pacer)
{
    EACH (Query, query, pacer->owed)
        query->kind = QUERY_OTHER;
}

static void finish_test(Pacer *pacer, int64_t now)
{
    int64_t before = pacer->byte_time, after = pacer->test.byte_time;
    bool is_new = llabs(after - before) > before / 4;
    pacer->test_gap =
        is_new && after > 0
            ? LEAST_TEST_GAP
            : MIN(MAX(2 * pacer->test_gap, LEAST_TEST_GAP), MOST_TEST_GAP);
    pacer->tested_at = now;
    pacer->doubt = 0;
    pacer->worst_byte_time = after;
    set_byte_time(pacer, after);
    pacer->state = LINK_ANSWERING;
}

/* Forgets the answers that are owed, as if the terminal were new. */
static void start_asking(Pacer *pacer, int64_t now)
{
    pacer->owed.count = pacer->unsent = pacer->unasked = 0;
    begin_test(pacer, now);
    pacer->state = LINK_WAITING;
    pacer->gives_up_at =
        now + (pacer->facts.is_remote ? FIRST_REMOTE_ANSWER : FIRST_ANSWER);
}

void pacer_start(Pacer *pacer, LineFacts facts, int64_t now)
{
    *pacer = (Pacer){.facts = facts, .owed = pacer->owed};
    pacer->owed.count = 0;
    if (facts.baud != BAUD_AUTO)
        believe(pacer, facts.baud);
    else if (!facts.can_ask)
        believe(pacer, facts.stated_baud);
    else
        start_asking(pacer, now);
}

void pacer_free(Pacer *pacer)
{
    ARRAY_FREE(pacer->owed);
    *pacer = (Pacer){0};
}

static int64_t due_at(const Pacer *pacer, const Query *query)
{
    return query->through_at + pacer->distance;
}

/* This goes by the worst sign of the speed, so that a line that has only
 * become slower is not taken for dead. */
static int64_t due_at_latest(const Pacer *pacer, const Query *query)
{
    int64_t turn = MAX(query->sent_at + pacer->distance, pacer->answered_at);
    int64_t byte_time =
        MAX(pacer->byte_time, MIN(pacer->worst_byte_time, SLOWEST));
    return MAX(due_at(pacer, query), turn + query->bytes * byte_time);
}

int64_t pacer_room_at(const Pacer *pacer, int64_t now)
{
    if (pacer->state == LINK_FIXED || pacer->state == LINK_MUTE)
        return pacer->free_at;
    if (pacer->state != LINK_ANSWERING)
        return INT64_MAX;
    if (pacer->owed.count == 0)
        return 0;
    /* A distant line holds many frames, so long as none of them is late. */
    bool is_late =
        MAX(pacer->free_at, now) > due_at(pacer, pacer->owed.items) + LATE;
    return is_late ? INT64_MAX : pacer->free_at;
}

int pacer_budget(const Pacer *pacer)
{
    if (pacer->byte_time == 0)
        return INT_MAX;
    return (int)MAX(FRAME_TIME / pacer->byte_time, LEAST_BUDGET);
}

void pacer_after_frame(Pacer *pacer, int bytes, int64_t now)
{
    pacer->free_at = MAX(pacer->free_at, now) + bytes * pacer->byte_time;
    pacer->unasked = MIN(pacer->unasked + bytes, UNASKED_MAX);
    /* Sharing a query saves its bytes, a packet back and a wake-up. */
    bool shares = pacer->byte_time == 0 && pacer->unasked < SHARED_BYTES &&
                  now < pacer->asked_at + SHARED_TIME;
    if (pacer->state == LINK_ANSWERING && !shares)
        ask(pacer, QUERY_FRAME, 0, now);
}

static bool is_stalled(const Pacer *pacer)
{
    return pacer->state == LINK_OVERDUE || pacer->state == LINK_SILENT;
}

int64_t pacer_alarm_at(const Pacer *pacer)
{
    const Query *oldest = pacer->owed.items;
    if (is_stalled(pacer) && pacer->alive_at)
        return LAST_CHANCE + MAX(pacer->alive_at + pacer->distance,
                                 due_at_latest(pacer, oldest));
    if (pacer->state == LINK_WAITING || pacer->state == LINK_OVERDUE)
        return pacer->gives_up_at;
    bool expects_answer =
        pacer->owed.count > 0 &&
        (pacer->state == LINK_ANSWERING || pacer->state == LINK_TESTING);
    return expects_answer ? due_at_latest(pacer, oldest) + OVERDUE
                          : INT64_MAX;
}

void pacer_watch(Pacer *pacer, int64_t now)
{
    if (now < pacer_alarm_at(pacer))
        return;
    abandon_test(pacer);
    if (pacer->state == LINK_WAITING) {
        pacer->state = LINK_MUTE;
        if (!pacer->answered_at)
            believe(pacer, pacer->facts.stated_baud);
    } else if (!is_stalled(pacer)) {
        pacer->state = LINK_OVERDUE;
        pacer->gives_up_at = now + LAST_CHANCE;
        pacer->alive_at = 0;
        pacer_ask(pacer, now);
    } else if (pacer->alive_at) {
        start_asking(pacer, now); /* the link lives, but answers were lost */
    } else {
        pacer->state = LINK_SILENT;
    }
}

void pacer_hear_key(Pacer *pacer, int64_t now)
{
    if (pacer->state == LINK_SILENT && !pacer->alive_at)
        pacer->alive_at = now;
}

static void check_timing(Pacer *pacer, const Query *query, int64_t now)
{
    int64_t expected = query->bytes * pacer->byte_time;
    bool is_late = now > due_at(pacer, query) + expected / 2 + LATE;
    bool is_early = expected >= MEASURABLE_TIME &&
                    now - query->sent_at - pacer->distance < expected / 2;
    pacer->doubt =
        clamp(pacer->doubt + (is_late || is_early ? 2 : -1), 0, ENOUGH_DOUBT);
    /* What still seems slowness may by now be distance. */
    int64_t age = now - pacer->tested_at;
    if ((pacer->doubt == ENOUGH_DOUBT && age >= pacer->test_gap) ||
        (pacer->byte_time > 0 && age >= 2L * MOST_TEST_GAP))
        begin_test(pacer, now);
}

static void go_on_testing(Pacer *pacer, const Query *query, int64_t now)
{
    int64_t trip = now - query->sent_at;
    if (query->kind == QUERY_LONE) {
        int stated = pacer->tested_at ? 0 : pacer->facts.stated_baud;
        pacer->test = speed_test_start(trip, stated ? BYTE_TIME(stated)
                                                    : pacer->byte_time);
        pacer->state = LINK_TESTING;
        pacer->distance = trip;
        pacer->worst_byte_time = trip / QUERY_BYTES;
        ask(pacer, QUERY_FILLER, FIRST_FILLER, now);
    } else if (query->kind == QUERY_FILLER) {
        int filler = speed_test_take(&pacer->test, query->bytes, trip);
        if (query->bytes > 0)
            pacer->worst_byte_time = trip / query->bytes;
        if (filler != SPEED_TEST_DONE)
            ask(pacer, QUERY_FILLER, filler, now);
        else
            finish_test(pacer, now);
    } else {
        begin_test(pacer, now);
    }
}

/* The line's speed is never known exactly. An answer shows how far the line
 * really is, so that the errors don't add up. */
static void correct_free_at(Pacer *pacer, int64_t now)
{
    int64_t bytes = pacer->unasked;
    EACH (const Query, query, pacer->owed)
        bytes += query->bytes + QUERY_BYTES;
    int64_t soonest = now - pacer->distance + bytes * pacer->byte_time;
    pacer->free_at = pacer->owed.count ? MAX(pacer->free_at, soonest) : now;
}

void pacer_hear_answer(Pacer *pacer, int64_t now)
{
    if (pacer->owed.count == pacer->unsent)
        return;
    Query query = pacer->owed.items[0];
    ARRAY_REMOVE(pacer->owed, 0);
    int64_t trip = now - query.sent_at;
    if (query.bytes >= MEASURABLE_BYTES)
        pacer->worst_byte_time =
            MIN(trip - pacer->distance, now - pacer->answered_at) /
            query.bytes;
    if (pacer->state != LINK_SILENT)
        pacer->trip = trip;
    pacer->distance = MIN(pacer->distance, trip);
    correct_free_at(pacer, now);
    pacer->answered_at = pacer->alive_at = now;

    /* Keys that come between a silence's answers were typed during it, so it
     * lasts until the last of them. */
    if (is_stalled(pacer) && pacer->owed.count > 0)
        return;
    if (pacer->state != LINK_ANSWERING)
        go_on_testing(pacer, &query, now);
    else if (query.kind == QUERY_FRAME)
        check_timing(pacer, &query, now);
}

bool pacer_is_slow(const Pacer *pacer)
{
    return pacer->detail == DETAIL_NO_COLOUR ||
           pacer->trip > OVERDUE + LAST_CHANCE;
}

int64_t pacer_expects_until(const Pacer *pacer)
{
    if (pacer->owed.count == pacer->unsent)
        return 0;
    if (pacer->state == LINK_WAITING || pacer->state == LINK_MUTE)
        return pacer->gives_up_at;
    return due_at_latest(pacer, ARRAY_LAST(pacer->owed)) + OVERDUE;
}
