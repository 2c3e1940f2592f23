#include "content/siege/run.h"

#include "base/names.h"
#include "content/cards/deck.h"
#include "content/siege/atlas.h"
#include "content/siege/plan.h"
#include "sim/defence/offer.h"

void run_gain(Run *run, const char *name)
{
    const Card *card = plan_card(name);
    if (card && !deck_find(&run->hand, name))
        ARRAY_PUSH(run->hand, *card);
}

bool run_has_improved(const Run *run, const char *card)
{
    return names_listed(card, run->siege.stronger, ",");
}

Run run_at_start(const Map *map)
{
    Run run = {.siege = siege_without_offers(&map->hand.siege)};
    memcpy(run.id, map->id, NAME_SIZE);
    Names names = names_split(map->hand.cards, ",");
    for (int i = 0; i < names.count; i++)
        run_gain(&run, names.items[i]);
    names_free(&names);
    return run;
}

void run_go_to(Run *run, int index)
{
    Siege *siege = &run->siege;
    siege->at = index;
    siege->stops.items[index].passed = true;
    siege->battles =
        MIN(siege->battle + atlas_fights_from(siege, index), BATTLES_MAX);
}

/* A card that is lost and won again has to be improved again. */
static void list_improved(Run *run, const char *newest)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    EACH (const Card, card, run->hand)
        if (run_has_improved(run, card->name) ||
            text_same(card->name, newest))
            fprintf(out, "%s%s", ftell(out) ? "," : "", card->name);
    char *names = writer_close(&writer);
    snprintf(run->siege.stronger, sizeof run->siege.stronger, "%s", names);
    free(names);
}

void run_take(Run *run, const RunOffer *offer, const RunChoice *choice)
{
    Siege *siege = &run->siege;
    siege->coins = clamp(siege->coins + choice->coins, 0, COINS_MAX);
    ARRAY_KEEP(Card, card, run->hand, !text_same(card->name, choice->loses));
    run_gain(run, choice->gains);
    list_improved(run, choice->improves);
    if (choice->sets_veteran)
        siege->veteran = choice->veteran;
    if (offer->what == OFFER_OF_MAPS && siege->stops.count > 0)
        run_go_to(run, choice->stop);
}

/* An event's stop takes the name of its first page, so that the run can tell
 * which events it has had. */
static void open_offer(Run *run, const RunOffer *offer)
{
    Siege *siege = &run->siege;
    siege->coins = MIN(siege->coins + offer->coins, COINS_MAX);
    if (offer->what == OFFER_OF_EVENT && siege->stops.count > 0 &&
        text_same(run_stop(run)->front.name, STOP_NAMES[STOP_EVENT]))
        memcpy(siege->stops.items[siege->at].front.name, offer->name,
               NAME_SIZE);
}

Run run_now(const World *world)
{
    const Siege *siege = &world->map->hand.siege;
    Run run = run_at_start(world->map);
    if (!world->stars)
        return run;
    run_gain(&run, siege->front.prize);
    if (world->veteran && !veteran_tower(world))
        run.siege.veteran = (Veteran){0};
    for (int i = 0; i < siege->offers.count; i++) {
        open_offer(&run, &siege->offers.items[i]);
        if (!world->taken[i])
            break;
        run_take(&run, &siege->offers.items[i], offer_answer(world, i));
    }
    return run;
}

void run_free(Run *run)
{
    siege_free(&run->siege);
    ARRAY_FREE(run->hand);
}

Phrase card_title(const char *name)
{
    Phrase title = title_of(name);
    for (char *dash; (dash = strchr(title.text, '-'));)
        *dash = ' ';
    return title;
}
