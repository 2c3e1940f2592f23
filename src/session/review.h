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

/* Rounded up, since none of them was dead. */
static inline int loss_percent_left(const Loss *loss)
{
    return (int)((loss->left * 100 + loss->full - 1) / loss->full);
}

typedef ARRAY(Loss) Losses;

/* Plays again each stretch that cost lives, so don't ask in each frame. One
 * that the present rules play out differently is left out. */
Losses review_losses(const Session *session);

/* The same added up by kind, the dearest first, each with its first wave. */
Losses losses_by_kind(const Losses *losses);

/* `world.dealt` as it was when the latest wave was called. */
void review_dealt_before(const Session *session, int64_t dealt[TOOLBOX_SIZE]);
