#include "words/powers.h"

#include "content/keys.h"
#include "sim/defence/power.h"
#include "words/units.h"

static void add(Phrase *list, bool holds, Phrase item)
{
    if (holds)
        phrase_append(list, ", ", item);
}

static void add_shot(Phrase *list, const PowerDef *def, int damage)
{
    const ShotDef *shot = &def->shot;
    add(list, damage > 0,
        phrase("%s %s damage%s", figure(damage).text,
               DAMAGE_NAMES[shot->type],
               def->every
                   ? phrase(" every %s", phrase_seconds(def->every).text).text
                   : ""));
    add(list, shot->slow < WHOLE,
        phrase("slows to %s for %s", phrase_share(shot->slow).text,
               shot->lasts ? phrase_seconds(shot->lasts).text : "good"));
    add(list, shot->burn > 0, phrase("burns for %d a second", shot->burn));
    add(list, shot->breaks > 0, phrase("breaks %d armour", shot->breaks));
    add(list, shot->expose > WHOLE,
        phrase("later hits +%s", phrase_share(shot->expose - WHOLE).text));
    add(list, !shot->air, phrase("misses flyers"));
}

Phrase phrase_power(const PowerDef *def, int damage)
{
    Phrase list = {""};
    if (def->shot.damage != UNSET)
        add_shot(&list, def, damage);
    add(&list, def->holds > 0,
        phrase("holds one enemy %s", phrase_seconds(def->holds).text));
    add(&list, def->boost > WHOLE,
        phrase("fire rate +%s", phrase_share(def->boost - WHOLE).text));
    add(&list, def->extend > 0,
        phrase("range +%s", phrase_tiles(def->extend).text));
    add(&list, def->shields, phrase("stops stuns"));
    add(&list, def->reveals, phrase("reveals"));
    add(&list, true, phrase("radius %s", phrase_tiles(def->radius).text));
    add(&list, def->delay > 1,
        phrase("lands after %s", phrase_seconds(def->delay).text));
    add(&list, power_lingers(def) && def->lasts,
        phrase("lasts %s", phrase_seconds(def->lasts).text));
    return list;
}

int power_seconds_left(const Powers *powers, int kind)
{
    return (powers->cooldowns[kind] + TICKS_PER_SECOND - 1) /
           TICKS_PER_SECOND;
}

Phrase phrase_catch(const PowerDef *def, int count)
{
    return power_is_for_towers(def)
               ? phrase("%d tower%s", count, count == 1 ? "" : "s")
               : phrase("%d %s", count, count == 1 ? "enemy" : "enemies");
}
