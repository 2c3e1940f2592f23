/* Works out where a game's lives were lost, and which towers did the damage.
 * It replays the game's log to do so. So it needs no saving, and is right
 * after a resume or a rewind. */
#pragma once

#include "session/session.h"

/* The lives that were lost to one kind of enemy in one wave. */
typedef struct {
    int kind, wave;
    int count, lives;
    int64_t left, full; /* the health of them all, as they got through */
} Loss;

/* The percentage of health that those enemies had left. It is rounded up, so
 * that a living enemy never shows 0. */
static inline int loss_percent_left(const Loss *loss)
{
    return (int)((loss->left * 100 + loss->full - 1) / loss->full);
}

typedef ARRAY(Loss) Losses;

/* Plays again each part of the game that cost lives, so don't call it in each
 * frame. A part that the current rules play differently is left out. */
Losses review_losses(const Session *session);

/* Adds up the losses for each kind of enemy, with the most lives first.
 * `wave` is then the first wave in which that kind got through. */
Losses losses_by_kind(const Losses *losses);

/* The damage that each kind of tower had done when the latest wave
 * started. */
void review_dealt_before(const Session *session, int64_t dealt[DEALERS]);
