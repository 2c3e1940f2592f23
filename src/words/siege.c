#include "words/siege.h"

Phrase phrase_siege_event(const World *world, const Event *event)
{
    const Siege *siege = &world->map->hand.siege;
    if (event->type == EVENT_BATTLE)
        return phrase("Battle %d of %d: %s. %s", siege->battle,
                      siege->battles, world->map->name, world->map->about);
    const RunOffer *offer = &siege->offers.items[event->detail];
    if (event->type == EVENT_TAKE)
        return phrase("You take %s.", offer->choices.items[event->kind].name);
    Phrase list = {""};
    for (int i = 0; i < offer_size(offer); i++)
        phrase_append(&list, ", ",
                      phrase("%d %s", i + 1, offer->choices.items[i].name));
    return phrase("Choose: %s.", list.text);
}
