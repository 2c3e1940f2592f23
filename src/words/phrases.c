#include "words/phrases.h"

#include "base/names.h"
#include "base/plural.h"
#include "content/keys.h"
#include "sim/defence/power.h"
#include "words/tricks.h"
#include "words/units.h"

Phrase phrase_stands_on(const TowerDef *def)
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
        list = phrase("Stands on %s only.", phrase_stands_on(def).text);
    if (def->clearance)
        phrase_append(&list, " ",
                      phrase("No tower within %s.",
                             counted(def->clearance, "tile").text));
    if (stats->uses)
        phrase_append(&list, " ",
                      phrase(stats->renews ? "%s a wave." : "%s.",
                             counted(stats->uses, "use").text));
    if (stats->gun.cooldown && !stats->gun.shot.air)
        phrase_append(&list, " ", phrase("Can't hit flyers."));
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

Phrase phrase_hand(const Map *map)
{
    Phrase names = {""}, all = {""};
    Names cards = names_split(map->hand.cards, ",");
    for (int i = 0; i < cards.count; i++)
        phrase_add(&names, "%s", cards.items[i]);
    names_free(&cards);
    if (map->hand.challenge)
        all = phrase("Challenge: %s.", map->hand.title);
    if (*names.text)
        phrase_append(&all, " ", phrase("Cards: %s.", names.text));
    return all;
}

static Phrase phrase_bonus(const Field *field, int extra)
{
    return phrase("+%s", field->type == AS_FACTOR
                             ? phrase_percent(extra).text
                             : field_numeral(field, extra).text);
}

Phrase phrase_value(const Field *field, const void *object)
{
    int value = field_value(field, object);
    if (field->marks & BONUS)
        return phrase_bonus(field, value - field->initial);
    /* How far a shot turns in a tick means nothing to a player. */
    if (field->type == AS_FLAG || strcmp(field->key, "homing") == 0)
        return phrase(value ? "yes" : "no");
    if (value == UNSET)
        return phrase("free");
    if (value == 0 && strcmp(field->key, "uses") == 0)
        return phrase("no limit");
    switch (field->type) {
    case AS_WORD: return phrase("%s", field->words[value]);
    case AS_TICKS:
        return value
                   ? phrase_time(with_rest(value, field_rest(field, object)))
                   : phrase("forever");
    case AS_FACTOR: return phrase_decimal((int64_t)value * 100, WHOLE, "%");
    case AS_DISTANCE:
        return strchr(field_label(field), '$') ? phrase_distance(value)
                                               : phrase_tiles(value);
    case AS_COUNT: return phrase_points(value, field_rest(field, object));
    default: return phrase("%s", field_numeral(field, value).text);
    }
}

const char *field_label(const Field *field)
{
    return field->label ? field->label : field->key;
}

Phrase phrase_labelled(const char *label, const char *gap, const char *value)
{
    const char *place = strchr(label, '$');
    if (place)
        return phrase("%.*s%s%s", (int)(place - label), label, value,
                      place + 1);
    return strcmp(value, "yes") == 0 ? phrase("%s", label)
                                     : phrase("%s%s%s", label, gap, value);
}

Phrase phrase_traits(const Map *map, const EnemyDef *def)
{
    Phrase list = {""};
    const char *young =
        def->family > 1 ? map->enemies.items[def->brood].name : "";
    for (int i = 0; i < DAMAGE_TYPES; i++)
        if (has_bit(def->resists, i))
            phrase_add(&list,
                       def->resistance < WHOLE ? "resists %s" : "ignores %s",
                       DAMAGE_NAMES[i]);
    if (def->flies)
        phrase_add(&list, "flies");
    if (def->blinks)
        phrase_add(&list, "is hidden on half the tiles");
    if (def->explores)
        phrase_add(&list, "gets lost in mazes");
    if (def->gun.cooldown)
        phrase_add(&list, "stuns towers within %s",
                   phrase_distance(def->gun.range).text);
    if (def->regen)
        phrase_add(&list, "heals itself %s a second",
                   phrase_percent(def->regen).text);
    if (def->heals)
        phrase_add(&list, "heals others %s a second",
                   phrase_percent(def->heals).text);
    if (def->rage != WHOLE)
        phrase_add(&list, def->rage > WHOLE ? "faster below half health"
                                            : "slower below half health");
    if (def->sheds)
        phrase_add(&list, "releases %s as it is hurt",
                   counted(def->sheds, young).text);
    if (def->splits)
        phrase_add(&list, "splits into %s", counted(def->splits, young).text);
    phrase_add(&list, "%s", phrase_tricks(map, def).text);
    return list;
}

static void add_shot(Phrase *list, const PowerDef *def, int damage)
{
    const ShotDef *shot = &def->shot;
    Phrase hit =
        phrase("%s %s damage", figure(damage).text, DAMAGE_NAMES[shot->type]);
    Phrase speed = phrase_percent(shot->slow);
    if (damage > 0 && def->every)
        phrase_add(list, "%s every %s", hit.text,
                   phrase_seconds(def->every).text);
    else if (damage > 0)
        phrase_add(list, "%s", hit.text);
    if (shot->slow < WHOLE && shot->lasts)
        phrase_add(list, "slows to %s speed for %s", speed.text,
                   phrase_seconds(shot->lasts).text);
    else if (shot->slow < WHOLE)
        phrase_add(list, "slows to %s speed forever", speed.text);
    if (shot->burn > 0)
        phrase_add(list, "%d burn damage a second", shot->burn);
    if (shot->breaks > 0)
        phrase_add(list, "removes %d armour", shot->breaks);
    if (shot->expose > WHOLE)
        phrase_add(list, "enemies then take %s more damage",
                   phrase_percent(shot->expose - WHOLE).text);
    if (!shot->air)
        phrase_add(list, "can't hit flyers");
}

Phrase phrase_power(const PowerDef *def, int damage)
{
    Phrase list = {""};
    if (def->shot.damage != UNSET)
        add_shot(&list, def, damage);
    if (def->holds > 0)
        phrase_add(&list, "holds one enemy for %s",
                   phrase_seconds(def->holds).text);
    if (def->boost > WHOLE)
        phrase_add(&list, "towers fire %s faster",
                   phrase_percent(def->boost - WHOLE).text);
    if (def->extend > 0)
        phrase_add(&list, "tower range +%s", phrase_tiles(def->extend).text);
    if (def->shields)
        phrase_add(&list, "stops stuns");
    if (def->reveals)
        phrase_add(&list, "shows hidden enemies");
    phrase_add(&list, "radius %s", phrase_tiles(def->radius).text);
    if (def->delay > TICKS_PER_SECOND / 4)
        phrase_add(&list, "lands after %s", phrase_seconds(def->delay).text);
    if (power_lingers(def) && def->lasts)
        phrase_add(&list, "lasts %s", phrase_seconds(def->lasts).text);
    return list;
}

Phrase phrase_reached(const PowerDef *def, int count)
{
    return counted(count, power_is_for_towers(def) ? "tower" : "enemy");
}
