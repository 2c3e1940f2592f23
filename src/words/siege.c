#include "words/siege.h"

Phrase phrase_siege_event(const World *world, const Event *event)
{
    const Siege *siege = &world->map->hand.siege;
    SiegeOffer offer = (SiegeOffer)event->detail;
    if (event->type == EVENT_BATTLE)
        return phrase("Battle %d of %d: %s. %s", siege->battle,
                      siege->battles, world->map->name, world->map->about);
    if (event->type == EVENT_TAKE)
        return phrase("You take %s.", offer_name(siege, offer, event->kind));
    if (offer == OFFER_OF_CARDS)
        return phrase("Choose a card: 1 %s, 2 %s or 3 %s.", siege->cards[0],
                      siege->cards[1], siege->cards[2]);
    return phrase("Choose the next map: 1 %s or 2 %s.", siege->fronts[0].name,
                  siege->fronts[1].name);
}
