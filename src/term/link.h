/* The connection to the terminal. It reads the bytes that arrive, and sorts
 * them into the player's input and the answers to our queries. It also sends
 * the queries that pacer.h asks for. */
#pragma once

#include "term/decoder.h"
#include "term/pacer.h"

/* All zeroes is a link that has not started. */
typedef struct {
    Decoder decoder;
    Pacer pacer;
    bool interrupted; /* by Ctrl-C: the player is still there */
    bool hung_up;     /* or told to go by a signal */
} Link;

/* Measures the line, and returns when the first frame may go. */
void link_start(Link *link, LineFacts facts);
void link_free(Link *link);

/* Whether the game must save and go. */
bool link_is_ending(Link *link);
bool link_is_writable(void);

/* Deals with whatever has come, or has failed to come. Never waits. */
void link_update(Link *link);

/* When link_update is next needed, even if nothing comes. */
int64_t link_alarm_at(const Link *link, int64_t now);

/* Tells it of a frame that has been sent. */
void link_after_frame(Link *link, int bytes);

/* Tells it of a frame that is waiting because the line takes no bytes. */
void link_blocked(Link *link);

/* Waits that long at most for the answers to all that has been asked. */
void link_await_answers(Link *link, int64_t microseconds);

/* Reads the answers that are still on their way, so that they don't appear in
 * the shell after the game ends. */
void link_finish(Link *link);
