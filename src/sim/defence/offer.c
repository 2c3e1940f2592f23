#include "sim/defence/offer.h"

SiegeOffer offer_pending(const World *world)
{
    const Siege *siege = &world->map->hand.siege;
    if (siege->battle >= siege->battles || world->stars == 0)
        return OFFERS;
    SiegeOffer offer = 0;
    while (offer < OFFERS && world->taken[offer])
        offer++;
    return offer;
}

void offer_next(World *world)
{
    SiegeOffer offer = offer_pending(world);
    if (offer == OFFERS)
        world->outcome = WON;
    else
        world_emit(world, (Event){EVENT_OFFER, .detail = (int)offer});
}

Refusal offer_check(const World *world, Command command)
{
    int choice = command.value;
    SiegeOffer offer = offer_pending(world);
    return offer != OFFERS && choice >= 1 && choice <= offer_size(offer)
               ? ACCEPTED
               : REFUSED_CHOICE;
}

void offer_take(World *world, Command command)
{
    int choice = command.value;
    SiegeOffer offer = offer_pending(world);
    world->taken[offer] = choice;
    world_emit(world,
               (Event){EVENT_TAKE, .detail = (int)offer, .kind = choice - 1});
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
