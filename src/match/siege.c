#include "match/siege.h"

#include "base/clock.h"
#include "content/cards/hand.h"
#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "sim/defence/offer.h"

Session *siege_begin(const char *which, int rank, Problems *problems)
{
    Map *map = siege_first_map(which, rank, problems);
    return map ? session_new(map, NORMAL, siege_seed(map->id)) : NULL;
}

/* The seed is short enough to tell a friend. */
Session *siege_begin_fresh(int rank)
{
    Random random = {(uint64_t)clock_read(CLOCK_REALTIME)};
    char *seed = text_format("%d", random_below(&random, 100000000));
    Session *session = siege_begin(seed, rank, IGNORE_PROBLEMS);
    free(seed);
    return session;
}

bool siege_advance(Session *session)
{
    const World *world = &session->world;
    if (!offer_is_done(world))
        return false;
    session_next_battle(session,
                        siege_next_map(session->map,
                                       world->taken[OFFER_OF_CARDS] - 1,
                                       world->taken[OFFER_OF_MAPS] - 1));
    return true;
}

void siege_finish(Pilot *pilot, Session *session)
{
    do
        pilot_finish(pilot, session);
    while (siege_advance(session));
}

/* A record may name a card that a later release has dropped. */
static Card card_named(const char *name)
{
    if (plan_card(name))
        return *plan_card(name);
    Card card = {.kind = CARD_RELIC, .about = "It is no longer in the game."};
    snprintf(card.name, sizeof card.name, "%s", name);
    return card;
}

CardPreview siege_preview_card(const World *world, const char *card)
{
    const Map *map = world->map;
    Map *without = siege_map_with(map, map->hand.siege.front.prize);
    return (CardPreview){card_named(card), without,
                         siege_map_with(without, card)};
}

void card_preview_free(CardPreview *preview)
{
    map_free(preview->without);
    map_free(preview->with);
}

Map *siege_preview_map(const World *world, int front, World *next)
{
    Map *map =
        siege_next_map(world->map, world->taken[OFFER_OF_CARDS] - 1, front);
    world_start(next, map, (Difficulty)world->difficulty, 0);
    offer_carry_over(next, world);
    return map;
}

Deck siege_cards_held(const World *world)
{
    const Map *map = world->map;
    if (!map_mode(map)->drafts_cards)
        return hand_cards(&map->hand);
    const Siege *siege = &map->hand.siege;
    Deck held = siege_hand(map);
    if (world->stars && *siege->front.prize)
        ARRAY_PUSH(held, card_named(siege->front.prize));
    if (world->taken[OFFER_OF_CARDS])
        ARRAY_PUSH(
            held, card_named(siege->cards[world->taken[OFFER_OF_CARDS] - 1]));
    return held;
}

int siege_rank_earned(const Session *session)
{
    int rank = session->map->hand.siege.rank;
    return session->world.outcome == WON && rank < RANK_TOP &&
                   marks_are_by_hand(session->marks)
               ? rank + 1
               : 0;
}
