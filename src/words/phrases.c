#include "words/phrases.h"

#include "base/names.h"
#include "content/keys.h"
#include "sim/defence/versus.h"
#include "sim/tower.h"
#include "words/land.h"
#include "words/siege.h"
#include "words/tricks.h"

Phrase phrase_footing(const TowerDef *def)
{
    Phrase list = {""};
    for (int i = 0; TERRAIN_NAMES[i]; i++)
        if (has_bit(def->on, i))
            phrase_append(&list, " or ", phrase("%s", TERRAIN_NAMES[i]));
    return list;
}

Phrase phrase_limits(const TowerDef *def)
{
    const Stats *stats = &def->stats[0][0];
    Phrase list = {""};
    if (!has_bit(def->on, GROUND))
        list = phrase("On %s only.", phrase_footing(def).text);
    if (def->clearance)
        phrase_append(&list, " ",
                      phrase("Needs a gap of %d.", def->clearance));
    if (stats->uses)
        phrase_append(&list, " ",
                      phrase("%s uses%s.", figure(stats->uses).text,
                             stats->renews ? " a wave" : ""));
    if (stats->gun.cooldown && !stats->gun.shot.air)
        phrase_append(&list, " ", phrase("Misses flyers."));
    return list;
}

Phrase phrase_resistances(const EnemyDef *def, const char *separator)
{
    Phrase list = {""};
    for (int type = 0; type < DAMAGE_TYPES; type++)
        if (has_bit(def->resists, type))
            phrase_append(&list, separator, phrase("%s", DAMAGE_NAMES[type]));
    return list;
}

static Phrase leak(const Map *map, const Event *event)
{
    const char *name = map->enemies.items[event->kind].name;
    return phrase("%s %s got through with %s of %s health left.",
                  strchr("aeiou", *name) ? "An" : "A", name,
                  figure(event->left).text, figure(event->amount).text);
}

static Phrase power_title(const World *world, const Event *event)
{
    return phrase("%s",
                  title_of(world->map->powers.items[event->kind].name).text);
}

Phrase phrase_hand(const Map *map)
{
    Phrase names = {""}, all = {""};
    Names cards = names_split(map->hand.cards, ",");
    for (int i = 0; i < cards.count; i++)
        phrase_append(&names, ", ", phrase("%s", cards.items[i]));
    names_free(&cards);
    if (map->hand.challenge)
        all = phrase("Challenge: %s.", map->hand.title);
    if (*names.text)
        phrase_append(&all, " ", phrase("Cards: %s.", names.text));
    return all;
}

static Phrase tower_news(const Map *map, const Event *event)
{
    const TowerDef *def = &map->towers.items[event->kind];
    Phrase name = phrase("%s", title_of(def->name).text);
    Figure amount = figure(event->amount);
    switch (event->type) {
    case EVENT_BUILD:
        return phrase("%s built at %d %d.", name.text, tile_of(event->at).x,
                      tile_of(event->at).y);
    case EVENT_UPGRADE:
        return phrase("%s upgraded: %s.", name.text,
                      def->upgrades[event->detail][event->amount - 1].name);
    case EVENT_RANK:
        return phrase("%s is now of rank %s.", name.text, amount.text);
    case EVENT_SELL:
        return phrase("%s sold for %s gold.", name.text, amount.text);
    case EVENT_EVICT:
        return phrase("%s lost its ground: %s gold back.", name.text,
                      amount.text);
    default: return phrase("%s wore out.", name.text);
    }
}

Phrase phrase_event(const World *world, const Event *event)
{
    Figure amount = figure(event->amount);
    switch (event->type) {
    case EVENT_LEAK: return leak(world->map, event);
    case EVENT_WAVE:
        return event->amount ? phrase("Wave %d called early: +%s gold.",
                                      event->detail, amount.text)
                             : phrase("Wave %d is coming.", event->detail);
    case EVENT_SEND:
        return phrase("Sent %d %s. Income is now %s a wave.", event->detail,
                      world->map->enemies.items[event->kind].name,
                      amount.text);
    case EVENT_GIVE:
        return phrase("Seat %d gave seat %d %s gold.", event->seat + 1,
                      event->detail + 1, amount.text);
    case EVENT_PAY:
    case EVENT_CLEAR:
        if (map_is_versus(world->map))
            return phrase("Income: +%s gold.",
                          figure(event->amount + event->left).text);
        return event->left
                   ? phrase("Wave %d cleared: +%s gold, +%s interest.",
                            event->detail, amount.text,
                            figure(event->left).text)
                   : phrase("Wave %d cleared: +%s gold.", event->detail,
                            amount.text);
    case EVENT_BUILD:
    case EVENT_UPGRADE:
    case EVENT_RANK:
    case EVENT_SELL:
    case EVENT_WORN:
    case EVENT_EVICT: return tower_news(world->map, event);
    case EVENT_POWER:
        return phrase("%s used at %d %d.", power_title(world, event).text,
                      tile_of(event->at).x, tile_of(event->at).y);
    case EVENT_FADE:
        return phrase("%s %s.", power_title(world, event).text,
                      event->detail ? "broken" : "is over");
    case EVENT_FELL:
        return phrase("Forest cleared at %d %d.", tile_of(event->at).x,
                      tile_of(event->at).y);
    case EVENT_RUBBLE:
        return phrase("Its rubble is a wall until no wave runs.");
    case EVENT_CHANGE: return phrase_change(world->map, event->detail);
    case EVENT_WIN:
        return phrase("The last wave is cleared: %s of 3 stars.",
                      amount.text);
    case EVENT_OFFER:
    case EVENT_TAKE:
    case EVENT_BATTLE: return phrase_siege_event(world, event);
    default: return phrase_trick_event(world, event);
    }
}

Phrase phrase_value(const Field *field, int value)
{
    if (value == UNSET)
        return phrase("free");
    if (value == 0 && strcmp(field->key, "uses") == 0)
        return phrase("no end");
    switch (field->type) {
    case AS_FLAG: return phrase(value ? "yes" : "no");
    case AS_WORD: return phrase("%s", field->words[value]);
    case AS_TICKS: return value ? phrase_seconds(value) : phrase("ever");
    case AS_FACTOR: return phrase_decimal((int64_t)value * 100, WHOLE, "%");
    case AS_DISTANCE: return phrase_tiles(value);
    case AS_COUNT: return phrase("%s", figure(value).text);
    default: return phrase("%s", field_numeral(field, value).text);
    }
}

const char *field_label(const Field *field)
{
    return field->label ? field->label : field->key;
}

static Phrase percent(const char *what, int thousandths)
{
    return phrase("%s %s a second", what, phrase_share(thousandths).text);
}

Phrase phrase_traits(const Map *map, const EnemyDef *def)
{
    Phrase list = {""};
    const char *brood =
        def->family > 1 ? map->enemies.items[def->brood].name : "";
    for (int i = 0; i < DAMAGE_TYPES; i++)
        if (has_bit(def->resists, i))
            phrase_append(&list, ", ", phrase("resists %s", DAMAGE_NAMES[i]));
    if (def->flies)
        phrase_append(&list, ", ", phrase("flies"));
    if (def->blinks)
        phrase_append(&list, ", ", phrase("hides on every other tile"));
    if (def->explores)
        phrase_append(&list, ", ", phrase("searches mazes"));
    if (def->gun.cooldown)
        phrase_append(&list, ", ",
                      phrase("stuns towers within %s",
                             phrase_tiles(def->gun.range).text));
    if (def->regen)
        phrase_append(&list, ", ", percent("mends", def->regen));
    if (def->heals)
        phrase_append(&list, ", ", percent("heals others", def->heals));
    if (def->rage != WHOLE)
        phrase_append(&list, ", ",
                      phrase("%s when half dead",
                             def->rage > WHOLE ? "faster" : "slower"));
    if (def->sheds)
        phrase_append(&list, ", ", phrase("sheds %d %s", def->sheds, brood));
    if (def->splits)
        phrase_append(&list, ", ",
                      phrase("splits into %d %s", def->splits, brood));
    phrase_append(&list, ", ", phrase_tricks(map, def));
    return list;
}
