/* Decides when to send a frame, and how big it may be, so that a slow
 * connection ("the line") never falls behind.
 *
 * A write never waits, because the system and SSH hold many seconds of
 * output. So a frame ends with a query, and the terminal's answer shows when
 * the frame arrived. While answers are late, frames wait. If they are often
 * late or early, the line's speed is measured again. If they stop, the
 * connection counts as dead.
 *
 * This is only the arithmetic: it has no clock and no I/O. Times are in
 * microseconds. */
#pragma once

#include "base/memory.h"
#include "term/speed_test.h"
#include "term/traits.h"

/* What is known of the line before anything is sent. */
typedef struct {
    int baud;        /* from --baud: a rate, BAUD_AUTO or BAUD_OFF */
    int stated_baud; /* from stty, or 0; answers overrule it */
    bool can_ask;    /* the terminal won't print a query */
    bool is_remote;  /* so its first answer may take long */
} LineFacts;

typedef enum {
    LINK_FIXED,     /* the terminal is never asked */
    LINK_WAITING,   /* for its first answer; no frame goes */
    LINK_MUTE,      /* that answer hasn't come, and frames go without it */
    LINK_TESTING,   /* the speed is being measured; no frame goes */
    LINK_ANSWERING, /* the answers set the pace */
    LINK_OVERDUE,   /* an answer is far too late, and it was asked again */
    LINK_SILENT,    /* that brought nothing either: the link seems dead */
} LinkState;

typedef enum {
    QUERY_FRAME,  /* after a frame, to see if it arrives on time */
    QUERY_LONE,   /* the first of a speed test */
    QUERY_FILLER, /* the others of that test */
    QUERY_OTHER,  /* only to know that all before it has arrived */
} QueryKind;

typedef struct {
    QueryKind kind;
    int bytes; /* sent since the query before */
    int64_t sent_at;
    int64_t through_at; /* when it should have got onto the line */
} Query;

typedef struct {
    LineFacts facts;
    LinkState state;
    Detail detail;
    int64_t byte_time; /* 0 if the line is too fast to measure */
    int64_t distance;  /* a lone query's round trip */
    int64_t free_at;   /* when all that was sent should be on the line */

    ARRAY(Query) owed; /* the queries that have no answer yet, oldest first */
    int unsent;        /* how many of the newest are still to be sent */
    int unasked;       /* bytes sent since the latest query */
    int64_t asked_at, answered_at;
    int64_t trip;            /* of the latest answer that was not overdue */
    int64_t worst_byte_time; /* that the latest answer allows */
    int64_t gives_up_at;     /* while waiting or overdue */
    int64_t alive_at;        /* a sign of life while overdue or silent */

    SpeedTest test;
    int doubt; /* grows with each answer that is far from its time */
    int64_t tested_at, test_gap;
} Pacer;

void pacer_start(Pacer *pacer, LineFacts facts, int64_t now);
void pacer_free(Pacer *pacer);

/* Any call may leave queries to be sent. This takes the next of them, and
 * says how many bytes of filler go before it. */
bool pacer_take_query(Pacer *pacer, int *filler);

/* When the next frame may go, unless an answer comes sooner. */
int64_t pacer_room_at(const Pacer *pacer, int64_t now);

/* How many bytes it may have. The rest of it must wait for room again. */
int pacer_budget(const Pacer *pacer);

void pacer_after_frame(Pacer *pacer, int bytes, int64_t now);

/* Asks the terminal, to learn when all that was sent has arrived. */
void pacer_ask(Pacer *pacer, int64_t now);

/* Call it at pacer_alarm_at, or sooner, having heard all answers that came.
 */
void pacer_watch(Pacer *pacer, int64_t now);
int64_t pacer_alarm_at(const Pacer *pacer);

void pacer_hear_answer(Pacer *pacer, int64_t now);

/* A key shows that a silent link is alive. If no answer follows it, the
 * terminal has only stopped answering, and frames go again. */
void pacer_hear_key(Pacer *pacer, int64_t now);

/* Whether the line is slow, or seconds behind though it answers. */
bool pacer_is_slow(const Pacer *pacer);

/* The time until which an answer may still come; 0 if none is expected. */
int64_t pacer_expects_until(const Pacer *pacer);
