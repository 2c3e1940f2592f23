#include "words/news.h"

#include "base/plural.h"
#include "sim/mode.h"
#include "words/commanders.h"
#include "words/land.h"
#include "words/siege.h"
#include "words/tricks.h"

static const EnemyDef *enemy_of(const World *world, const Event *event)
{
    return &world->map->enemies.items[event->kind];
}

static Phrase tower_title(const World *world, const Event *event)
{
    return title_of(world->map->towers.items[event->kind].name);
}

static Phrase power_title(const World *world, const Event *event)
{
    return title_of(map_power(world->map, event->kind)->name);
}

static Phrase leak_news(const World *world, const Event *event)
{
    Phrase enemy = with_article(enemy_of(world, event)->name);
    return phrase("%s got through with %s of %s health left.",
                  title_of(enemy.text).text, figure(event->left).text,
                  figure(event->amount).text);
}

static Phrase pay_news(const World *world, const Event *event)
{
    Figure reward = figure(event->amount), interest = figure(event->left);
    if (map_mode(world->map)->has_timed_waves)
        return phrase("Income: +%s gold.",
                      figure(event->amount + event->left).text);
    return event->left ? phrase("Wave %d cleared: +%s gold, +%s interest.",
                                event->detail, reward.text, interest.text)
                       : phrase("Wave %d cleared: +%s gold.", event->detail,
                                reward.text);
}

static Phrase tower_news(const World *world, const Event *event)
{
    const TowerDef *def = &world->map->towers.items[event->kind];
    Phrase name = tower_title(world, event);
    Figure amount = figure(event->amount);
    switch (event->type) {
    case EVENT_BUILD:
        return phrase("%s built at %d %d.", name.text, tile_of(event->at).x,
                      tile_of(event->at).y);
    case EVENT_UPGRADE:
        return phrase("%s upgraded: %s.", name.text,
                      def->upgrades[event->detail][event->amount - 1].name);
    case EVENT_TOWER_LEVEL:
        return phrase("%s reached level %s.", name.text, amount.text);
    case EVENT_SELL:
        return phrase("%s sold for %s gold.", name.text, amount.text);
    case EVENT_EVICT:
        return phrase("%s lost as its tile changed: %s gold refunded.",
                      name.text, amount.text);
    case EVENT_RELOCATE:
        return phrase("%s moved to %d %d.", name.text, tile_of(event->at).x,
                      tile_of(event->at).y);
    case EVENT_RAZE: return phrase("%s destroyed!", name.text);
    default: return phrase("%s wore out.", name.text);
    }
}

/* An attack is also cancelled when its enemy dies, but that is no news. */
static bool was_interrupted(const World *world, const Event *event)
{
    return world_enemy(world, event->enemy) != NULL;
}

/* No page of Siege shows stars. */
static Phrase phrase_win(const World *world, const char *stars)
{
    return map_mode(world->map)->drafts_cards
               ? phrase("The battle is won.")
               : phrase("The last wave is cleared: %s of 3 stars.", stars);
}

Phrase phrase_news(const World *world, const Event *event)
{
    Figure amount = figure(event->amount);
    Tile at = tile_of(event->at);
    switch (event->type) {
    case EVENT_LEAK: return leak_news(world, event);
    case EVENT_LAP:
        return phrase(
            "%s got through, and starts again at the gate with %s health.",
            title_of(with_article(enemy_of(world, event)->name).text).text,
            figure(event->left).text);
    case EVENT_EXPLODE:
        return phrase("The tower at %d %d explodes, for %s damage.", at.x,
                      at.y, amount.text);
    case EVENT_WAVE:
        return event->amount ? phrase("Wave %d called early: +%s gold.",
                                      event->detail, amount.text)
                             : phrase("Wave %d is coming.", event->detail);
    case EVENT_SEND:
        return phrase(
            "Sent %s. Your income is now %s gold a wave.",
            counted(event->detail, enemy_of(world, event)->name).text,
            amount.text);
    case EVENT_GIVE:
        return phrase("Player %d gave %s gold to player %d.", event->seat + 1,
                      amount.text, event->detail + 1);
    case EVENT_PAY:
    case EVENT_WAVE_END: return pay_news(world, event);
    case EVENT_BUILD:
    case EVENT_UPGRADE:
    case EVENT_TOWER_LEVEL:
    case EVENT_SELL:
    case EVENT_WORN:
    case EVENT_RELOCATE:
    case EVENT_RAZE:
    case EVENT_EVICT: return tower_news(world, event);
    case EVENT_POWER:
        return phrase("%s used at %d %d.", power_title(world, event).text,
                      at.x, at.y);
    case EVENT_FADE:
        return phrase(event->detail ? "%s was broken." : "%s has ended.",
                      power_title(world, event).text);
    case EVENT_CLEAR_FOREST:
        return phrase("Forest cleared at %d %d.", at.x, at.y);
    case EVENT_RUBBLE:
        return phrase("Its rubble blocks enemies until the wave ends.");
    case EVENT_CHANGE: return phrase_change(world->map, event->detail);
    case EVENT_WIN: return phrase_win(world, amount.text);
    case EVENT_FORM:
        return phrase_new_phase(world->map, enemy_of(world, event),
                                event->detail);
    case EVENT_FALTER:
        return was_interrupted(world, event)
                   ? phrase("You stopped the %s's attack!",
                            enemy_of(world, event)->name)
                   : (Phrase){""};
    case EVENT_OFFER:
    case EVENT_TAKE:
    case EVENT_BATTLE: return phrase_siege_event(world, event);
    default: return phrase_unit_news(world, event);
    }
}

/* Only an aimed attack is announced. A dying enemy's explosion comes too
 * soon for a player to do anything about it. */
static Phrase mark_news(const World *world, const Event *event)
{
    EACH (const Blow, blow, world->blows)
        if (blow->aimed && blow->enemy == event->enemy &&
            tile_equal(blow->tile, tile_of(event->at)))
            return phrase_blow_in_full(world->map, blow);
    return (Phrase){""};
}

Phrase phrase_event(const World *world, const Event *event)
{
    Phrase news = phrase_news(world, event);
    Tile at = tile_of(event->at);
    switch (event->type) {
    case EVENT_MARK: return mark_news(world, event);
    case EVENT_FALTER:
        return was_interrupted(world, event)
                   ? phrase("You stopped the %s's attack on tile %d %d.",
                            enemy_of(world, event)->name, at.x, at.y)
                   : news;
    case EVENT_RAZE:
        return phrase("%s at %d %d was destroyed.",
                      tower_title(world, event).text, at.x, at.y);
    case EVENT_EVICT:
        return phrase("%s at %d %d was lost as its tile changed. You get %s "
                      "gold back.",
                      tower_title(world, event).text, at.x, at.y,
                      figure(event->amount).text);
    case EVENT_FORM:
        return phrase("%s It is now in phase %d.", news.text, event->detail);
    default: return news;
    }
}
