#include "sim/defence/offer.h"

#include "base/text.h"

const char *const STOP_NAMES[] = {"battle", "elite", "boss", "market",
                                  "camp",   "event", NULL};
const char *const OFFER_NAMES[] = {"card", "map",   "veteran", "market",
                                   "camp", "event", NULL};

int offers_answered(const World *world)
{
    int count = 0;
    while (count < OFFERS_MAX && world->taken[count])
        count++;
    return count;
}

const RunChoice *offer_answer(const World *world, int index)
{
    const RunOffer *offer = &world->map->hand.siege.offers.items[index];
    return &offer->choices.items[world->taken[index] - 1];
}

const RunOffer *offer_pending(const World *world)
{
    const Siege *siege = &world->map->hand.siege;
    int index = offers_answered(world);
    return offer_is_open(world) && index < siege->offers.count
               ? &siege->offers.items[index]
               : NULL;
}

void offer_next(World *world)
{
    if (offer_pending(world))
        world_emit(world,
                   (Event){EVENT_OFFER, .detail = offers_answered(world)});
    else if (!offer_is_open(world))
        world->outcome = WON;
}

Refusal offer_check(const World *world, Command command)
{
    const RunOffer *offer = offer_pending(world);
    return offer && command.value >= 1 && command.value <= offer_size(offer)
               ? ACCEPTED
               : REFUSED_CHOICE;
}

void offer_take(World *world, Command command)
{
    int index = offers_answered(world);
    world->taken[index] = command.value;
    const RunChoice *choice = offer_answer(world, index);
    world->lives = (int)MIN(MAX((int64_t)world->lives + choice->lives, 1),
                            world_starting_lives(world));
    world_emit(world, (Event){EVENT_TAKE, .detail = index,
                              .kind = command.value - 1});
    /* Only an edited record can use up the room for answers. */
    if (choice->marches || index == OFFERS_MAX - 1)
        world->outcome = WON;
    else
        offer_next(world);
}

/* Every card goes on every later map. So a card that adds lives must count
 * only once: by how much it raises the most lives that the player can
 * have. */
void offer_carry_over(World *world, const World *before)
{
    int pool = world_starting_lives(world);
    int64_t lives = (int64_t)before->lives + before->map->balance.respite +
                    pool - world_starting_lives(before);
    world->lives = (int)MIN(MAX(lives, 1), pool);
    world->tick = before->tick;
    world->score = before->score;
    world->random = before->random;
    world->auto_start = before->auto_start;
}

/* Until the first wave, it can be sold and built somewhere else. */
bool veteran_is_next(const World *world, int kind)
{
    return text_same(world->map->towers.items[kind].name,
                     world->map->hand.siege.veteran.tower) &&
           (!world->veteran || (world->wave == 0 && !veteran_tower(world)));
}

void veteran_arrive(World *world, Tower *tower)
{
    if (!veteran_is_next(world, tower->kind))
        return;
    const Veteran *veteran = &world->map->hand.siege.veteran;
    const TowerDef *def = &world->map->towers.items[tower->kind];
    world->veteran = tower->id;
    tower->kills = veteran->kills;
    for (int branch = 0; branch < BRANCHES; branch++)
        tower->tiers[branch] =
            MIN(veteran->tiers[branch], def->tiers[branch]);
}
