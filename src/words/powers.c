#include "words/powers.h"

#include "base/plural.h"
#include "content/keys.h"
#include "sim/defence/power.h"
#include "words/units.h"

static void add(Phrase *list, bool applies, Phrase item)
{
    if (applies)
        phrase_append(list, ", ", item);
}

static void add_shot(Phrase *list, const PowerDef *def, int damage)
{
    const ShotDef *shot = &def->shot;
    Phrase hit =
        phrase("%s %s damage", figure(damage).text, DAMAGE_NAMES[shot->type]);
    Phrase speed = phrase_percent(shot->slow);
    add(list, damage > 0,
        def->every
            ? phrase("%s every %s", hit.text, phrase_seconds(def->every).text)
            : hit);
    add(list, shot->slow < WHOLE,
        shot->lasts ? phrase("slows to %s speed for %s", speed.text,
                             phrase_seconds(shot->lasts).text)
                    : phrase("slows to %s speed forever", speed.text));
    add(list, shot->burn > 0, phrase("%d burn damage a second", shot->burn));
    add(list, shot->breaks > 0, phrase("removes %d armour", shot->breaks));
    add(list, shot->expose > WHOLE,
        phrase("enemies then take %s more damage",
               phrase_percent(shot->expose - WHOLE).text));
    add(list, !shot->air, phrase("can't hit flyers"));
}

Phrase phrase_power(const PowerDef *def, int damage)
{
    Phrase list = {""};
    if (def->shot.damage != UNSET)
        add_shot(&list, def, damage);
    add(&list, def->holds > 0,
        phrase("holds one enemy for %s", phrase_seconds(def->holds).text));
    add(&list, def->boost > WHOLE,
        phrase("towers fire %s faster",
               phrase_percent(def->boost - WHOLE).text));
    add(&list, def->extend > 0,
        phrase("tower range +%s", phrase_tiles(def->extend).text));
    add(&list, def->shields, phrase("stops stuns"));
    add(&list, def->reveals, phrase("shows hidden enemies"));
    add(&list, true, phrase("radius %s", phrase_tiles(def->radius).text));
    add(&list, def->delay > 1,
        phrase("lands after %s", phrase_seconds(def->delay).text));
    add(&list, power_lingers(def) && def->lasts,
        phrase("lasts %s", phrase_seconds(def->lasts).text));
    return list;
}

int power_seconds_left(const Powers *powers, int kind)
{
    return seconds_in(powers->cooldowns[kind]);
}

Phrase phrase_reached(const PowerDef *def, int count)
{
    return counted(count, power_is_for_towers(def) ? "tower" : "enemy");
}
