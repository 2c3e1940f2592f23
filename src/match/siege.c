#include "match/siege.h"

#include "base/clock.h"
#include "content/cards/hand.h"
#include "content/siege/atlas.h"
#include "content/siege/battle.h"
#include "content/siege/offers.h"
#include "sim/defence/offer.h"

Session *siege_begin(const char *which, int rank, const char *commander,
                     Problems *problems)
{
    Map *map = siege_first_map(which, rank, commander, problems);
    return map ? session_new(map, NORMAL, siege_seed(map->id)) : NULL;
}

/* The seed is short enough to tell a friend. */
Session *siege_begin_fresh(int rank, const char *commander,
                           Problems *problems)
{
    Random random = {(uint64_t)clock_read(CLOCK_REALTIME)};
    char *seed = text_format("%d", random_below(&random, 100000000));
    Session *session = siege_begin(seed, rank, commander, problems);
    free(seed);
    return session;
}

/* Watchers have a copy of the map, and a cut makes them read it again. */
static void make_offer(Session *session)
{
    RunOffer offer = offer_make(&session->world);
    ARRAY_PUSH(session->map->hand.siege.offers, offer);
    session->cuts++;
    session->world.events.count = 0;
    offer_next(&session->world);
    session_announce(session);
}

bool siege_advance(Session *session)
{
    const World *world = &session->world;
    Map *map = session->map;
    if (map_is_siege(map) && map->hand.siege.stops.count == 0 &&
        (world->outcome == OPEN || offer_is_done(world)))
        atlas_adopt(&map->hand.siege, &(Random){siege_seed(map->id)});
    if (offer_is_due(world)) {
        make_offer(session);
        return true;
    }
    if (!offer_is_done(world))
        return false;
    int stop = offer_answer(world, offers_answered(world) - 1)->stop;
    session_next_battle(session, siege_next_map(world, stop));
    return true;
}

void siege_finish(Pilot *pilot, Session *session)
{
    siege_advance(session);
    do
        pilot_finish(pilot, session);
    while (siege_advance(session));
}

Map *siege_preview_map(const World *world, int stop, World *next)
{
    Map *map = siege_next_map(world, stop);
    world_start(next, map, (Difficulty)world->difficulty, 0);
    offer_carry_over(next, world);
    return map;
}

int siege_lives_ahead(const World *world, const Map *battle)
{
    World next;
    world_start(&next, battle, (Difficulty)world->difficulty, 0);
    offer_carry_over(&next, world);
    int lives = next.lives;
    world_free(&next);
    return lives;
}

Deck siege_cards_held(const World *world)
{
    const Map *map = world->map;
    if (!map_mode(map)->drafts_cards)
        return hand_cards(&map->hand);
    Run run = run_now(world);
    siege_free(&run.siege);
    return run.hand;
}

int siege_rank_earned(const Session *session)
{
    int rank = session->map->hand.siege.rank;
    return session->world.outcome == WON && rank < RANK_TOP &&
                   marks_are_by_hand(session->marks)
               ? rank + 1
               : 0;
}
