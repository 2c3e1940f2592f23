#include "words/tricks.h"

#include "content/keys.h"
#include "words/units.h"

static void add(Phrase *list, Phrase item)
{
    phrase_append(list, ", ", item);
}

static Phrase impact_words(const Impact *impact)
{
    Phrase deed = impact->razes ? phrase("razes")
                                : phrase("stuns for %s",
                                         phrase_seconds(impact->stun).text);
    return impact->radius ? phrase("%s within %s", deed.text,
                                   phrase_tiles(impact->radius).text)
                          : deed;
}

static Phrase attack_words(const Attack *attack)
{
    static const char *const TARGETS[] = {[AIM_CROWD] = "crowded towers",
                                          [AIM_BEST] = "the best tower",
                                          [AIM_AHEAD] = "the way ahead"};
    Phrase words = phrase(
        "marks %s%s and %s later %s", TARGETS[attack->aim],
        attack->count > 1 ? phrase(" (%d marks)", attack->count).text : "",
        phrase_seconds(attack->impact.warning).text,
        impact_words(&attack->impact).text);
    if (attack->falters)
        phrase_append(
            &words, " ",
            phrase("unless it loses %s", phrase_share(attack->falters).text));
    return words;
}

static Phrase phase_words(const Map *map, const EnemyDef *def,
                          const Phase *phase)
{
    Phrase deeds = {""};
    if (phase->calls)
        phrase_append(&deeds, " and ",
                      phrase("calls %d %s", phase->calls,
                             map->enemies.items[def->brood].name));
    if (phase->armour)
        phrase_append(&deeds, " and ",
                      phrase("has armour %d", phase->armour));
    if (phase->pace != WHOLE)
        phrase_append(&deeds, " and ",
                      phrase(phase->pace > WHOLE ? "speeds up" : "slows"));
    if (phase->attack.cooldown)
        phrase_append(&deeds, " and ",
                      phrase("marks %d at once", phase->attack.count));
    return *deeds.text ? deeds : phrase("changes");
}

Phrase phrase_tricks(const Map *map, const EnemyDef *def)
{
    Phrase list = {""};
    if (def->dives)
        add(&list, phrase("dives for %d tiles when hurt and then stays up "
                          "for %d",
                          def->dives, def->rests));
    if (def->carried)
        add(&list, phrase("is carried over %s of its way",
                          phrase_share(def->carried).text));
    if (def->tunnels)
        add(&list, phrase("tunnels after %s of its way",
                          phrase_share(def->tunnels).text));
    if (def->charges)
        add(&list, phrase("gains %s speed on each tile unhurt",
                          phrase_share(def->charges).text));
    if (def->hardens)
        add(&list, phrase("takes %s less from the type that hurt it last",
                          phrase_share(def->hardens).text));
    if (def->endures)
        add(&list, phrase("loses at most %s a tile",
                          phrase_share(def->endures).text));
    if (def->covers)
        add(&list, phrase("others within %s take %s less",
                          phrase_tiles(def->cover_range).text,
                          phrase_share(def->covers).text));
    if (impact_harms(&def->burst))
        add(&list, phrase("its death %s", impact_words(&def->burst).text));
    if (def->attack.cooldown)
        add(&list, attack_words(&def->attack));
    for (int i = 0; i < LATER_PHASES && def->phases[i].below; i++)
        add(&list,
            phrase("below %s %s", phrase_share(def->phases[i].below).text,
                   phase_words(map, def, &def->phases[i]).text));
    return list;
}

Phrase phrase_doings(const Enemy *enemy)
{
    Phrase list = {""};
    if (enemy->away)
        add(&list,
            phrase("%s for %d tiles",
                   enemy->aloft ? "carried" : "underground", enemy->away));
    if (enemy->digs_in)
        add(&list, phrase("digs in after %d tiles", enemy->digs_in));
    if (enemy->def->charges && enemy->haste)
        add(&list, phrase("charging +%s", phrase_share(enemy->haste).text));
    for (int type = 0; type < DAMAGE_TYPES; type++)
        if (has_bit(enemy->hardened, type))
            add(&list, phrase("hardened to %s", DAMAGE_NAMES[type]));
    if (enemy->covered)
        add(&list, phrase("shielded"));
    if (enemy->phase)
        add(&list, phrase("in phase %d", enemy->phase + 1));
    return list;
}

Phrase phrase_blow(const Map *map, const Blow *blow)
{
    Impact impact = {
        .radius = blow->radius, .stun = blow->stun, .razes = blow->razes};
    return phrase("The %s marks %d %d: in %s it %s.",
                  map->enemies.items[blow->kind].name, blow->tile.x,
                  blow->tile.y, phrase_seconds(blow->ticks).text,
                  impact_words(&impact).text);
}

/* A burst comes too soon after its mark to be worth telling. */
static Phrase mark_words(const World *world, const Event *event)
{
    EACH (const Blow, blow, world->blows)
        if (blow->aimed && blow->enemy == event->enemy &&
            tile_equal(blow->tile, tile_of(event->at)))
            return phrase_blow(world->map, blow);
    return (Phrase){""};
}

Phrase phrase_trick_event(const World *world, const Event *event)
{
    const Map *map = world->map;
    const EnemyDef *enemies = map->enemies.items;
    Tile at = tile_of(event->at);
    switch (event->type) {
    case EVENT_MARK: return mark_words(world, event);
    case EVENT_FALTER:
        if (!world_enemy(world, event->enemy))
            return (Phrase){""};
        return phrase("The %s falters: %d %d is safe.",
                      enemies[event->kind].name, at.x, at.y);
    case EVENT_RAZE:
        return phrase("%s at %d %d is razed.",
                      title_of(map->towers.items[event->kind].name).text,
                      at.x, at.y);
    case EVENT_PHASE: {
        const EnemyDef *def = &enemies[event->kind];
        return phrase(
            "Phase %d: the %s %s.", event->detail, def->name,
            phase_words(map, def, &def->phases[event->detail - 2]).text);
    }
    default: return (Phrase){""};
    }
}
