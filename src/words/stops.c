#include "words/stops.h"

#include "base/plural.h"
#include "content/siege/plan.h"
#include "words/units.h"

Phrase phrase_stop_name(const Stop *stop)
{
    const char *boss = plan_army(stop->front.army)->boss;
    return stop->kind == STOP_BOSS && *boss
               ? phrase("The %s", title_of(boss).text)
               : title_of(STOP_NAMES[stop->kind]);
}

Phrase phrase_stop_gives(const Siege *siege, const Stop *stop)
{
    const SiegePlan *plan = siege_plan();
    if (stop == ARRAY_LAST(siege->stops))
        return phrase("Win it, and the siege is lifted.");
    if (stop_is_fight(stop))
        return phrase("Win it for %s and at least %d coins.",
                      stop->kind == STOP_BATTLE ? "a card" : "a rare card",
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

Phrase phrase_readiness(const Map *battle)
{
    enum { SENTENCES_MAX = 2 };
    static const char *const DEEDS[THREATS] = {
        "hit a flyer", "see a hidden enemy", "remove armour",
        "stop healing, with a burn"};
    int threats = 0, sentences = 0;
    EACH (const Wave, wave, battle->waves)
        EACH (const Group, group, wave->groups)
            threats |= threats_of(&battle->enemies.items[group->enemy]);
    Phrase all = {""};
    for (int threat = 0; threat < THREATS; threat++) {
        int towers = 0, able = 0;
        EACH (const TowerDef, def, battle->towers) {
            towers += !def->wall;
            able += has_bit(answers_of(&def->stats[0][0]), threat);
        }
        if (has_bit(threats, threat) && sentences++ < SENTENCES_MAX)
            phrase_append(&all, " ",
                          phrase("%s of your %d towers can %s.",
                                 able ? figure(able).text : "None", towers,
                                 DEEDS[threat]));
    }
    return all;
}

static const struct {
    const char *title, *text;
} OFFERS[] = {
    [OFFER_OF_CARDS] = {"Take a card", ""},
    [OFFER_OF_MAPS] = {"Choose the next stop", ""},
    [OFFER_OF_VETERANS] = {"Choose a veteran",
                           "One tower marches on with you. In each battle, "
                           "the first of its kind that you build is your "
                           "veteran, and its upgrades are free."},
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
