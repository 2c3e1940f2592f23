#include "session/review.h"

#include "session/state.h"
#include "sim/tick.h"

/* Adds to the row of the same kind, and if `by_wave` of the same wave. */
static void add_loss(Losses *losses, int from, Loss loss, bool by_wave)
{
    for (int i = from; i < losses->count; i++) {
        Loss *row = &losses->items[i];
        if (row->kind != loss.kind || (by_wave && row->wave != loss.wave))
            continue;
        row->wave = MIN(row->wave, loss.wave);
        row->count += loss.count;
        row->lives += loss.lives;
        row->left = amount_add(row->left, loss.left);
        row->full = amount_add(row->full, loss.full);
        return;
    }
    ARRAY_PUSH(*losses, loss);
}

static void tick_and_note(World *world, Losses *losses, int from)
{
    int lives = world->lives;
    sim_tick(world);
    EACH (const Event, event, world->events) {
        if (event->type != EVENT_LEAK)
            continue;
        add_loss(losses, from,
                 (Loss){event->kind, event->detail, 1, lives - event->lives,
                        event->left, event->amount},
                 true);
        lives = event->lives;
    }
}

/* Plays from one keyframe until the lives are down to the next one's. */
static void review_stretch(const Session *session, const Keyframe *from,
                           const Keyframe *to, Losses *losses)
{
    World world;
    state_restore(&world, session->map, from->state);
    int kept = losses->count;
    int next = from->entries;
    while (world.lives > to->lives && world.tick < to->tick) {
        int64_t due =
            next < to->entries ? session->log.items[next].tick : to->tick;
        if (due <= world.tick)
            command_apply(&world, session->log.items[next++].command);
        else if (world.outcome != OPEN || world_is_quiet(&world))
            world.tick = due;
        else
            tick_and_note(&world, losses, kept);
    }
    if (world.lives != to->lives)
        losses->count = kept;
    world_free(&world);
}

Losses review_losses(const Session *session)
{
    const Keyframe now = {.tick = session->world.tick,
                          .entries = session->log.count,
                          .lives = session->world.lives};
    Losses losses = {0};
    EACH (const Keyframe, from, session->keyframes) {
        const Keyframe *to =
            from == ARRAY_LAST(session->keyframes) ? &now : from + 1;
        if (to->lives < from->lives)
            review_stretch(session, from, to, &losses);
    }
    return losses;
}

static int most_lives_first(const void *one, const void *other)
{
    const Loss *a = one, *b = other;
    return a->lives != b->lives ? b->lives - a->lives : a->kind - b->kind;
}

Losses losses_by_kind(const Losses *losses)
{
    Losses kinds = {0};
    EACH (const Loss, loss, *losses)
        add_loss(&kinds, 0, *loss, false);
    ARRAY_SORT(kinds, most_lives_first);
    return kinds;
}

void review_dealt_before(const Session *session, int64_t dealt[DEALERS])
{
    const Keyframe *call = NULL;
    EACH (const Keyframe, keyframe, session->keyframes)
        if (keyframe->wave > 0 && keyframe->wave <= session->world.wave)
            call = keyframe;
    World then = {0};
    if (call)
        state_restore(&then, session->map, call->state);
    memcpy(dealt, then.dealt, sizeof then.dealt);
    world_free(&then);
}
