#include "words/siege.h"

#include "base/plural.h"
#include "content/siege/plan.h"
#include "sim/defence/offer.h"
#include "words/choices.h"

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

Phrase phrase_stop_name(const Stop *stop)
{
    return title_of(stop->kind == STOP_BOSS
                        ? plan_army(stop->front.army)->title
                        : STOP_NAMES[stop->kind]);
}

Phrase phrase_stop_rule(const Stop *stop, const Map *fight)
{
    bool has_damage = false;
    for (int i = 0; fight && i < fight->powers.count; i++) {
        const ShotDef *shot = &fight->powers.items[i].shot;
        has_damage |= shot->damage > 0 || shot->burn > 0;
    }
    if (!has_damage)
        return (Phrase){""};
    return phrase(
        "In that battle, your powers do %d times their usual damage.",
        plan_battle(stop->front.strength)->might);
}

Phrase phrase_stop_gives(const Siege *siege, const Stop *stop)
{
    const SiegePlan *plan = siege_plan();
    if (stop == ARRAY_LAST(siege->stops))
        return phrase("Win it, and the siege is lifted.");
    if (stop_is_fight(stop))
        return phrase("Win it for %s and at least %d coins.",
                      stop->kind == STOP_BATTLE  ? "a card"
                      : stop->kind == STOP_ELITE ? "a rare card"
                                                 : "a rare card, some lives",
                      plan->rewards[stop->kind].coins);
    if (stop->kind == STOP_MARKET)
        return phrase("Buy cards for about %d to %d coins, or lift a curse.",
                      plan->prices[COMMON], plan->prices[RARE]);
    if (stop->kind == STOP_CAMP)
        return phrase("Rest for up to %s, or improve one of your cards.",
                      counted(plan->rest, "life").text);
    return phrase("Somebody has an offer for you. It may have a price.");
}

enum { FLYERS, HIDDEN, ARMOUR, HEALING, THREATS };

static int threats_of(const EnemyDef *def)
{
    return (def->flies != 0) << FLYERS | (def->blinks != 0) << HIDDEN |
           (def->armour > 0) << ARMOUR |
           (def->regen || def->heals) << HEALING;
}

/* Upgrades don't count, because the player may never buy them. */
static int answers_of(const Stats *stats)
{
    const ShotDef *shot = &stats->gun.shot;
    return (stats->gun.cooldown && shot->damage && shot->air) << FLYERS |
           (stats->sees || stats->reveals) << HIDDEN |
           (shot->breaks > 0) << ARMOUR | (shot->burn > 0) << HEALING;
}

/* Each threat weighs as much as the health of the enemies that have it. */
static void weigh_threats(const Map *battle, int64_t weights[THREATS])
{
    EACH (const Wave, wave, battle->waves)
        EACH (const Group, group, wave->groups) {
            const EnemyDef *def = &battle->enemies.items[group->enemy];
            for (int threat = 0; threat < THREATS; threat++)
                if (has_bit(threats_of(def), threat))
                    weights[threat] += (int64_t)group->count * def->health;
        }
}

/* It names the two that weigh most. */
Phrase phrase_readiness(const Map *battle)
{
    static const char *const DEEDS[THREATS] = {
        "hit a flyer", "see the hidden", "remove armour", "stop healing"};
    int64_t weights[THREATS] = {0};
    weigh_threats(battle, weights);
    Phrase all = {""};
    for (int told = 0; told < 2; told++) {
        int worst = 0, towers = 0, able = 0;
        for (int threat = 0; threat < THREATS; threat++)
            worst = weights[threat] > weights[worst] ? threat : worst;
        if (weights[worst] == 0)
            break;
        weights[worst] = 0;
        EACH (const TowerDef, def, battle->towers) {
            towers += !def->wall;
            able += has_bit(answers_of(&def->stats[0][0]), worst);
        }
        Phrase some = able ? phrase("%d", able) : phrase("none");
        all = told ? phrase("%s, and %s can %s", all.text, some.text,
                            DEEDS[worst])
                   : phrase("%s of your %d towers can %s", some.text, towers,
                            DEEDS[worst]);
    }
    return *all.text ? phrase("%s.", title_of(all.text).text) : all;
}

static const struct {
    const char *title, *text;
} OFFERS[] = {
    [OFFER_OF_CARDS] = {"Take a card", ""},
    [OFFER_OF_MAPS] = {"Choose the next stop", ""},
    [OFFER_OF_VETERANS] = {"Choose a veteran",
                           "One tower marches on with you. In each battle, "
                           "the first of its kind that you build is your "
                           "veteran. The upgrades that it keeps are free."},
    [OFFER_OF_MARKET] = {"Market",
                         "\"Everything here fell off a cart,\" says the "
                         "trader. \"I was pushing it at the time.\" You can "
                         "buy as much as you can pay for."},
    [OFFER_OF_CAMP] = {"Camp",
                       "The fire is lit, and for once nobody is attacking "
                       "it. There is time for one thing: rest, or improve "
                       "one of your cards."},
};

Phrase phrase_offer_title(const RunOffer *offer)
{
    return phrase("%s", offer->what == OFFER_OF_EVENT
                            ? offer->title
                            : OFFERS[offer->what].title);
}

Phrase phrase_offer_text(const RunOffer *offer)
{
    return phrase("%s", offer->what == OFFER_OF_EVENT
                            ? offer->text
                            : OFFERS[offer->what].text);
}
