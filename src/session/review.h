/* Looking back over a game. All of it is worked out from the keyframes and
 * the log, so it needs no saving, and is right after a resume or a rewind. */
#pragma once

#include "session/session.h"

/* What one kind of enemy of one wave cost. */
typedef struct {
    int kind, wave;
    int count, lives;
    int64_t left, full; /* the health of them all, as they got through */
} Loss;

/* The health that they had left, rounded up because none was dead. */
static inline int loss_percent_left(const Loss *loss)
{
    return (int)((loss->left * 100 + loss->full - 1) / loss->full);
}

typedef ARRAY(Loss) Losses;

/* Plays again each part of the game that cost lives, so don't call it in each
 * frame. A part that the current rules play differently is left out. */
Losses review_losses(const Session *session);

/* Adds losses up by kind, with the most lives first. Each has its first
 * wave. */
Losses losses_by_kind(const Losses *losses);

/* `world.dealt` as it was when the latest wave was called. */
void review_dealt_before(const Session *session, int64_t dealt[TOOLBOX_SIZE]);
