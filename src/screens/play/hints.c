#include "screens/play/hints.h"

#include "sim/wave.h"

#define KEY(action) ui_key(stage->ui, ACTION_##action).text

static Phrase counter_to_next_wave(const World *world)
{
    const Map *map = world->map;
    int next = world->wave + 1;
    if (world->wave == 0 || world_in_wave(world) || next > map->waves.count)
        return (Phrase){""};
    EACH (const Group, group, wave_def(map, next)->groups) {
        const EnemyDef *def = &map->enemies.items[group->enemy];
        if (*def->counter && wave_first_with(map, group->enemy) == next)
            return phrase("New: %s. %s", def->name, def->counter);
    }
    return (Phrase){""};
}

static bool has_upgraded(const World *world)
{
    EACH (const Tower, tower, world->towers)
        if (tower->tiers[0] || tower->tiers[1] || !tower->def->tiers[0])
            return true;
    return false;
}

static Phrase before_first_wave(const Stage *stage)
{
    const World *world = stage_world(stage);
    if (world->towers.count > 0)
        return phrase("Build more if you like, then press %s to start the "
                      "first wave.",
                      KEY(WAVE));
    if (stage->picked == NO_TOWER)
        return phrase("Stop the enemies before they reach []. Press %s or "
                      "click to pick a tower.",
                      KEY(PICK));
    return phrase("Move it %s, then press %s or click.",
                  map_is_open(world->map)
                      ? "into their way to make them go round"
                      : "to where it covers plenty of road",
                  KEY(SELECT));
}

static int lives_before_last_wave(const Session *session)
{
    int lives = 0;
    EACH (const Keyframe, keyframe, session->keyframes)
        if (keyframe->wave > 0)
            lives = keyframe->lives;
    return lives;
}

static Phrase about_the_keys(const Stage *stage)
{
    const World *world = stage_world(stage);
    if (world->wave == 0)
        return before_first_wave(stage);
    if (world->wave == 1 && world_in_wave(world))
        return phrase(
            "%s pauses and %s speeds up. You can build at any time.",
            KEY(PAUSE), KEY(FASTER));
    if (world->wave <= 6 && !has_upgraded(world))
        return phrase("Point at a tower, or press %s, to see its upgrades. "
                      "%s and %s buy them.",
                      KEY(NEXT), KEY(UPGRADE_A), KEY(UPGRADE_B));
    if (world->lives < lives_before_last_wave(stage->session) &&
        !world_in_wave(world))
        return phrase("%s rewinds to try a wave again. %s tells what beats "
                      "each enemy.",
                      KEY(REWIND), KEY(HELP));
    if (world->wave <= 6 && world_in_wave(world))
        return phrase("Calling the next wave early, with %s, pays a bonus.",
                      KEY(WAVE));
    if (world->wave <= 6)
        return phrase(
            "Spend your gold or save it for interest, then press %s.",
            KEY(WAVE));
    return (Phrase){""};
}

Phrase hint_for(const Stage *stage, bool newcomer)
{
    const World *world = stage_world(stage);
    if (!newcomer && map_is_open(world->map) && world->wave == 0)
        return phrase("Towers are walls here. Bend the dotted way so that it "
                      "passes your guns.");
    Phrase counter = counter_to_next_wave(world);
    return *counter.text || !newcomer ? counter : about_the_keys(stage);
}
