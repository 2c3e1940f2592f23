#include "words/commanders.h"

#include "base/plural.h"
#include "sim/units/unit.h"
#include "words/units.h"

Phrase phrase_commander(const CommanderDef *def)
{
    Phrase list = {""}, near = {""};
    if (def->body.blocks > 0)
        phrase_add(&list, "holds %s",
                   counted(def->body.blocks, "walker").text);
    if (!def->gun.shot.air)
        phrase_add(&list, "can't hit flyers");
    if (def->sees)
        phrase_add(&list, "sees the hidden");
    if (def->taunts)
        phrase_add(&list, "draws marked attacks to itself");
    if (def->boost > WHOLE)
        phrase_add(&near, "towers fire %s faster",
                   phrase_percent(def->boost - WHOLE).text);
    if (def->extend > 0)
        phrase_add(&near, "tower range +%s", phrase_tiles(def->extend).text);
    if (def->shields)
        phrase_add(&near, "stuns end at once");
    if (def->raises.count > 0)
        phrase_add(&near, "the dead rise as up to %s",
                   counted(def->raises.count, "soldier").text);
    if (*near.text)
        phrase_add(&list, "within %s %s", phrase_distance(def->aura).text,
                   near.text);
    return list;
}

Phrase phrase_unit_doing(const Unit *unit)
{
    switch (unit_state(unit)) {
    case UNIT_MARCHING:
        return phrase("marching to %d %d", unit->goal.x, unit->goal.y);
    case UNIT_HOLDING:
        return phrase("holding %s", counted(unit->holding, "enemy").text);
    case UNIT_FALLEN:
        return phrase("fallen, back in %ds", seconds_in(unit->absent));
    default: return phrase("standing");
    }
}

Phrase phrase_unit_news(const World *world, const Event *event)
{
    const Unit *unit = world_unit(world, event->unit);
    Tile at = tile_of(event->at);
    if (event->type == EVENT_RALLY)
        return phrase("The soldiers go to %d %d.", at.x, at.y);
    if (!unit || !unit_is_commander(unit))
        return (Phrase){""};
    const char *name = unit->commander->name;
    switch (event->type) {
    case EVENT_MARCH:
        return phrase(unit->is_standing ? "The %s is at %d %d."
                                        : "The %s marches to %d %d.",
                      name, at.x, at.y);
    case EVENT_ABILITY:
        return phrase("The %s uses %s at %d %d.", name,
                      unit->commander->ability.name, at.x, at.y);
    case EVENT_FALL:
        return phrase("The %s has fallen, and returns in %s.", name,
                      phrase_seconds(unit->body->returns).text);
    case EVENT_RISE:
        return phrase("The %s is back, at %d %d.", name, at.x, at.y);
    case EVENT_UNIT_LEVEL:
        return phrase("The %s has reached level %d.", name,
                      (int)event->amount);
    case EVENT_BREAK:
        return phrase(
            "An enemy was held for too long, and broke past the %s.", name);
    default: return (Phrase){""};
    }
}
