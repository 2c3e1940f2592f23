/* Decides when the line has room for a frame, and how big one may be.
 *
 * A write never blocks, because a pty and SSH buffer many seconds of output.
 * So a frame ends with a query, and the terminal's answer shows when the
 * frame arrived. A bare query measures distance; the rest of a frame's delay
 * is the line's slowness; and a delay that neither explains is a dead link.
 * This is only the arithmetic: it has no clock and no I/O. Times are in
 * microseconds. */
#pragma once

#include "base/memory.h"
#include "term/traits.h"

#include <stdint.h>

enum { PACER_SAMPLES = 5 };

typedef enum {
    QUERY_BARE,    /* alone on the line, to measure distance */
    QUERY_FRAME,   /* behind one frame, to measure speed */
    QUERY_BACKLOG, /* behind whatever went without one */
} QueryKind;

typedef struct {
    int64_t sent_at;
    int64_t through_at; /* when it should have got onto the line */
    int bytes;          /* sent since the query before */
    QueryKind kind;
} Query;

typedef enum {
    PACE_FIXED,    /* by --baud, and never asking */
    PACE_UNHEARD,  /* the terminal has not answered yet, and may never */
    PACE_ANSWERED, /* by the answers */
    PACE_LAPSED,   /* an answer is overdue, and it has been asked again */
    PACE_SILENT,   /* that brought nothing either: the link seems dead */
    PACE_BLIND,    /* the player is there, but the answers have stopped */
} Pace;

typedef struct {
    Pace pace;
    Shed shed;
    ARRAY(Query) owed; /* oldest first */
    int unasked;       /* bytes sent since the latest query */
    bool has_backlog;  /* they went while there were no answers */
    int64_t mute_at;   /* when to stop waiting for the first answer */
    int64_t asked_at, answered_at, lapsed_at, bare_at;
    int64_t free_at;   /* when all that was sent should be on the line */
    int64_t distance;  /* a bare query's round trip */
    int64_t trip;      /* of the latest answer that ended no silence */
    bool in_doubt;     /* other trips have been far from that since */
    int64_t byte_time; /* 0 if the line is too fast to tell */
    int64_t samples[PACER_SAMPLES]; /* of byte_time, newest first */
    int sample_count;
    int64_t worst_byte_time; /* that the latest frame's answer allows */
} Pacer;

void pacer_start(Pacer *pacer, int baud, int64_t now);

/* Allows for that many bytes, out and back, ahead of the first answer. */
void pacer_allow(Pacer *pacer, int bytes);
void pacer_free(Pacer *pacer);

/* When the next frame may go, unless an answer comes sooner. */
int64_t pacer_room_at(const Pacer *pacer, int64_t now);

/* How many bytes it may have. The rest of it must wait for room again. */
int pacer_budget(const Pacer *pacer, int64_t now);

/* Call these around each frame. If one says true, send a query then. One
 * before the frame goes alone: the frame must wait for room again. */
bool pacer_before_frame(Pacer *pacer, int64_t now);
bool pacer_after_frame(Pacer *pacer, int bytes, int64_t now);

/* Call it when a frame is waiting and the line takes no bytes, as after XOFF.
 * If it says true, send a query once the line takes them again. */
bool pacer_blocked(Pacer *pacer, int64_t now);

/* Call it at pacer_alarm_at, or sooner, having heard all answers that came.
 * If it says true, send a query. */
bool pacer_watch(Pacer *pacer, int64_t now);
int64_t pacer_alarm_at(const Pacer *pacer);

/* Ends a silence on the player's word. Send a query then. */
void pacer_go_blind(Pacer *pacer, int64_t now);

void pacer_hear_answer(Pacer *pacer, int64_t now);

/* Whether the line is narrow, or seconds behind though it answers. */
bool pacer_is_slow(const Pacer *pacer);

/* Until when an answer is worth waiting for; 0 if none is owed. */
int64_t pacer_expects_until(const Pacer *pacer);
