#include "words/siege.h"

#include "sim/defence/offer.h"
#include "words/choices.h"
#include "words/stops.h"

static Phrase name_of(const Siege *siege, const RunOffer *offer,
                      const RunChoice *choice)
{
    if (offer->what == OFFER_OF_MAPS && !choice->stop)
        return card_title(choice->name); /* in a record of format 2 */
    if (offer->what == OFFER_OF_MAPS)
        return phrase_stop_name(&siege->stops.items[choice->stop]);
    if (offer->what == OFFER_OF_VETERANS)
        return phrase_veteran(&choice->veteran);
    return card_title(choice->name);
}

Phrase phrase_siege_event(const World *world, const Event *event)
{
    const Siege *siege = &world->map->hand.siege;
    if (event->type == EVENT_BATTLE)
        return phrase("Battle %d of %d: %s. %s", siege->battle,
                      siege->battles, world->map->name, world->map->about);
    const RunOffer *offer = &siege->offers.items[event->detail];
    if (event->type == EVENT_TAKE)
        return phrase(
            offer->what == OFFER_OF_MAPS ? "Next stop: %s." : "You take %s.",
            name_of(siege, offer, &offer->choices.items[event->kind]).text);
    Phrase list = {""};
    for (int i = 0; i < offer_size(offer); i++) {
        const RunChoice *choice = &offer->choices.items[i];
        phrase_add(&list, "%d %s", i + 1,
                   *choice->about ? choice->about
                                  : name_of(siege, offer, choice).text);
    }
    return phrase("%s: %s.", phrase_offer_title(offer).text, list.text);
}

Phrase phrase_choices_taken(const World *world)
{
    const Siege *siege = &world->map->hand.siege;
    Phrase list = {""};
    for (int i = 0; i < offers_answered(world); i++)
        phrase_append(
            &list, ", ",
            name_of(siege, &siege->offers.items[i], offer_answer(world, i)));
    return phrase("Chosen: %s.", list.text);
}
