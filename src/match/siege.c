#include "match/siege.h"

#include "content/siege/battle.h"
#include "sim/defence/offer.h"

#include <time.h>

Session *siege_begin(const char *which, int rank, Problems *problems)
{
    Map *map = siege_first_map(which, rank, problems);
    return map ? session_new(map, NORMAL, siege_seed(map->id)) : NULL;
}

/* Short enough to tell a friend. */
Session *siege_begin_fresh(int rank)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random random = {(uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec};
    char *seed = text_format("%d", random_below(&random, 100000000));
    Session *session = siege_begin(seed, rank, &(Problems){0});
    free(seed);
    return session;
}

bool siege_go_on(Session *session)
{
    const World *world = &session->world;
    if (!offer_is_settled(world))
        return false;
    session_go_on(session, siege_next_map(session->map,
                                          world->taken[OFFER_OF_CARDS] - 1,
                                          world->taken[OFFER_OF_MAPS] - 1));
    return true;
}

void siege_finish(Pilot *pilot, Session *session)
{
    do
        pilot_finish(pilot, session);
    while (siege_go_on(session));
}
