#include "words/powers.h"

#include "base/plural.h"
#include "content/keys.h"
#include "sim/defence/power.h"
#include "words/units.h"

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
    if (def->delay > 1)
        phrase_add(&list, "lands after %s", phrase_seconds(def->delay).text);
    if (power_lingers(def) && def->lasts)
        phrase_add(&list, "lasts %s", phrase_seconds(def->lasts).text);
    return list;
}

Phrase phrase_reached(const PowerDef *def, int count)
{
    return counted(count, power_is_for_towers(def) ? "tower" : "enemy");
}
