#include "words/tricks.h"

#include "base/plural.h"
#include "content/keys.h"
#include "sim/tricks.h"
#include "words/units.h"

static Phrase impact_words(const Impact *impact)
{
    Phrase radius = phrase_distance(impact->radius);
    Phrase stun = phrase_seconds(impact->stun);
    if (impact->razes)
        return impact->radius
                   ? phrase("destroys towers within %s", radius.text)
                   : phrase("destroys the tower there");
    return impact->radius ? phrase("stuns towers within %s for %s",
                                   radius.text, stun.text)
                          : phrase("stuns the tower there for %s", stun.text);
}

static Phrase target_words(const Attack *attack)
{
    if (attack->aim == AIM_AHEAD)
        return phrase("%s of its path", counted(attack->count, "tile").text);
    if (attack->aim == AIM_CROWD)
        return phrase("%s of towers", counted(attack->count, "group").text);
    return attack->count == 1 ? phrase("your best tower")
                              : phrase("your %d best towers", attack->count);
}

static Phrase attack_words(const Attack *attack)
{
    Phrase words =
        phrase("marks %s and after %s %s", target_words(attack).text,
               phrase_seconds(attack->impact.warning).text,
               impact_words(&attack->impact).text);
    return attack->falters
               ? phrase("%s (unless you take %s of its health first)",
                        words.text, phrase_percent(attack->falters).text)
               : words;
}

/* What an enemy does as a phase begins: "summons 3 ghosts and speeds up". */
static Phrase phase_words(const Map *map, const EnemyDef *def,
                          const EnemyForm *form)
{
    Phrase actions[4];
    int count = 0;
    if (form->calls)
        actions[count++] = phrase(
            "summons %s",
            counted(form->calls, map->enemies.items[def->brood].name).text);
    if (form->armour)
        actions[count++] = phrase("raises its armour to %d", form->armour);
    if (form->pace != WHOLE)
        actions[count++] =
            phrase(form->pace > WHOLE ? "speeds up" : "slows down");
    if (form->attack.cooldown)
        actions[count++] = phrase("attacks %s at a time",
                                  counted(form->attack.count, "tile").text);
    return count ? phrase_list(actions, count) : phrase("enters a new phase");
}

static Phrase dive_words(const EnemyDef *def)
{
    Phrase tiles = counted(def->dives, "tile");
    return def->rests
               ? phrase("goes underground for %s when hurt (then stays up "
                        "for %d)",
                        tiles.text, def->rests)
               : phrase("goes underground for %s when hurt", tiles.text);
}

Phrase phrase_tricks(const Map *map, const EnemyDef *def)
{
    Phrase list = {""};
    if (def->dives)
        phrase_add(&list, "%s", dive_words(def).text);
    if (def->carried)
        phrase_add(&list, "is carried over the first %s of its path",
                   phrase_percent(def->carried).text);
    if (def->tunnels)
        phrase_add(&list, "goes underground after %s of its path",
                   phrase_percent(def->tunnels).text);
    if (def->charges)
        phrase_add(&list, "gains %s speed on each tile where it isn't hurt",
                   phrase_percent(def->charges).text);
    if (def->hardens)
        phrase_add(&list,
                   "takes %s less from the damage type that last hit it",
                   phrase_percent(def->hardens).text);
    if (def->endures)
        phrase_add(&list, "loses at most %s of its health on each tile",
                   phrase_percent(def->endures).text);
    if (def->covers)
        phrase_add(&list, "blocks %s of the damage to others within %s",
                   phrase_percent(def->covers).text,
                   phrase_distance(def->cover_range).text);
    if (def->cleaves)
        phrase_add(&list, "strikes every unit near it");
    if (def->leaps)
        phrase_add(&list, "leaps %s over any unit that would hold it",
                   counted(def->leaps, "tile").text);
    if (impact_harms(&def->burst))
        phrase_add(&list, "explodes when it dies and %s",
                   impact_words(&def->burst).text);
    if (def->attack.cooldown)
        phrase_add(&list, "%s", attack_words(&def->attack).text);
    for (int i = 0; i < LATER_FORMS && def->forms[i].below; i++)
        phrase_add(&list, "below %s health %s",
                   phrase_percent(def->forms[i].below).text,
                   phase_words(map, def, &def->forms[i]).text);
    return list;
}

Phrase phrase_enemy_state(const Enemy *enemy)
{
    Phrase list = {""};
    if (enemy->away)
        phrase_add(&list,
                   enemy_is_leaping(enemy) ? "leaping for %s"
                   : enemy->is_carried     ? "carried for %s"
                                           : "underground for %s",
                   counted(enemy->away, "more tile").text);
    if (enemy->is_held)
        phrase_add(&list, "held");
    if (enemy->digs_in)
        phrase_add(&list, "goes underground in %s",
                   counted(enemy->digs_in, "tile").text);
    if (enemy->def->charges && enemy->haste)
        phrase_add(&list, "%s faster", phrase_percent(enemy->haste).text);
    for (int type = 0; type < DAMAGE_TYPES; type++)
        if (has_bit(enemy->hardened, type))
            phrase_add(&list, "resists %s for now", DAMAGE_NAMES[type]);
    if (enemy->covered)
        phrase_add(&list, "shielded");
    if (enemy->form)
        phrase_add(&list, "in phase %d", enemy->form + 1);
    return list;
}

Phrase phrase_blow(const Map *map, const Blow *blow)
{
    const char *name = map->enemies.items[blow->kind].name;
    if (!blow->razes)
        return phrase("The %s is about to stun the marked towers!", name);
    return phrase(blow->radius
                      ? "The %s is about to destroy the marked towers!"
                      : "The %s is about to destroy the marked tower!",
                  name);
}

Phrase phrase_blow_in_full(const Map *map, const Blow *blow)
{
    Impact impact = {
        .radius = blow->radius, .stun = blow->stun, .razes = blow->razes};
    return phrase(blow->aimed ? "The %s aims at tile %d %d. In %s it %s."
                              : "The %s explodes at tile %d %d. In %s it %s.",
                  map->enemies.items[blow->kind].name, blow->tile.x,
                  blow->tile.y, phrase_seconds(blow->ticks).text,
                  impact_words(&impact).text);
}

Phrase phrase_new_phase(const Map *map, const EnemyDef *def, int form)
{
    return phrase("The %s %s.", def->name,
                  phase_words(map, def, &def->forms[form - 2]).text);
}
