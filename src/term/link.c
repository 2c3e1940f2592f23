#include "term/link.h"

#include "base/clock.h"
#include "base/number.h"
#include "term/palette.h"
#include "term/queries.h"
#include "term/signals.h"

#include <errno.h>
#include <unistd.h>

enum {
    /* How long a lone ESC may be the start of an answer that is owed. Any
     * answer that does come settles the matter sooner. */
    SPLIT_ANSWER = 1000000,
    SPLIT_FIRST_ANSWER = 80000, /* there may never be one */
    /* How long the last answers are waited for, after a signal to quit. */
    LAST_ANSWERS = 300000,
};

void link_free(Link *link)
{
    pacer_free(&link->pacer);
    decoder_free(&link->decoder);
}

bool link_is_ending(Link *link)
{
    link->interrupted |= signals_take(NOTICE_INTERRUPT);
    link->hung_up |= signals_take(NOTICE_HANG_UP);
    return link->interrupted || link->hung_up;
}

bool link_is_writable(void)
{
    return signals_ready(CAN_WRITE, 0);
}

/* On a line stopped by XOFF they wait, or the write would stop the game. */
static void send_queries(Link *link)
{
    for (int filler; link->pacer.unsent > 0 && link_is_writable() &&
                     pacer_take_query(&link->pacer, &filler);)
        query_status(filler);
}

/* Keys pressed at a frozen screen would restart a game that nobody sees. */
static void drop_unseen_keys(Link *link, int64_t now)
{
    if (link->pacer.state != LINK_SILENT || link->decoder.inputs.count == 0)
        return;
    link->decoder.inputs.count = 0;
    if (link_is_writable())
        pacer_hear_key(&link->pacer, now);
}

static void decode(Link *link, unsigned char byte, int64_t now)
{
    Decoder *decoder = &link->decoder;
    decoder_feed(decoder, byte, now);
    drop_unseen_keys(link, now);
    EACH (const SlotColour, answer, decoder->colours)
        if (palette_hear(answer->slot, answer->colour))
            pacer_ask(&link->pacer, now);
    decoder->colours.count = 0;
    for (; decoder->answers > 0; decoder->answers--)
        pacer_hear_answer(&link->pacer, now);
    decoder->expects_colour &= link->pacer.owed.count > 0;
    decoder->byte_time = link->pacer.byte_time;
}

/* Decodes up to `most` bytes that have arrived. False if there were none. */
static bool receive(Link *link, size_t most)
{
    unsigned char bytes[256];
    if (!signals_ready(CAN_READ, 0))
        return false;
    ssize_t count = read(STDIN_FILENO, bytes, MIN(most, sizeof bytes));
    /* SIGHUP goes to the session's leader, who may not pass it on. */
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        link->hung_up = true;

    int64_t now = clock_now();
    for (ssize_t i = 0; i < count; i++)
        decode(link, bytes[i], now);
    return count > 0;
}

static int64_t input_deadline(const Link *link, int64_t now)
{
    int64_t patience = 0;
    if (now < pacer_expects_until(&link->pacer))
        patience =
            link->pacer.answered_at ? SPLIT_ANSWER : SPLIT_FIRST_ANSWER;
    return decoder_deadline(&link->decoder, patience);
}

int64_t link_alarm_at(const Link *link, int64_t now)
{
    return MIN(input_deadline(link, now), pacer_alarm_at(&link->pacer));
}

void link_update(Link *link)
{
    /* Time is up only for what has not come, so reading goes first. */
    if (!receive(link, SIZE_MAX)) {
        int64_t now = clock_now();
        if (now >= input_deadline(link, now))
            decoder_give_up(&link->decoder);
        drop_unseen_keys(link, now);
        pacer_watch(&link->pacer, now);
    }
    send_queries(link);
}

static void wait_and_update(Link *link, int64_t until)
{
    int64_t now = clock_now();
    until = MIN(until, link_alarm_at(link, now));
    signals_ready(CAN_READ | (link->pacer.unsent ? CAN_WRITE : 0),
                  MIN(MAX(until - now, 0), SECOND));
    link_update(link);
}

void link_start(Link *link, LineFacts facts)
{
    Pacer *pacer = &link->pacer;
    pacer_start(pacer, facts, clock_now());
    while (!link_is_ending(link) &&
           (pacer->state == LINK_WAITING || pacer->state == LINK_TESTING))
        wait_and_update(link, INT64_MAX);
}

void link_await_answers(Link *link, int64_t microseconds)
{
    int64_t until = clock_now() + microseconds;
    pacer_ask(&link->pacer, clock_now());
    while (!link_is_ending(link) && link->pacer.owed.count > 0 &&
           clock_now() < until)
        wait_and_update(link, until);
}

void link_after_frame(Link *link, int bytes)
{
    pacer_after_frame(&link->pacer, bytes, clock_now());
    send_queries(link);
}

/* With a query owed, a line that stays stopped is noticed as a dead link. */
void link_blocked(Link *link)
{
    if (link->pacer.state == LINK_ANSWERING && link->pacer.owed.count == 0)
        pacer_ask(&link->pacer, clock_now());
}

/* It reads a byte at a time, so that what the player types after the last
 * answer is left for the shell. */
void link_finish(Link *link)
{
    int64_t soon = clock_now() + LAST_ANSWERS;
    for (;;) {
        /* Answers about the palette end with a status report too. */
        if (link->decoder.expects_colour)
            send_queries(link);
        int64_t until = pacer_expects_until(&link->pacer);
        if (link_is_ending(link) && link->hung_up)
            until = MIN(until, soon);
        int64_t left = until - clock_now();
        if (left <= 0 || (signals_ready(CAN_READ, left) && !receive(link, 1)))
            return;
    }
}
