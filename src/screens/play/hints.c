#include "screens/play/hints.h"

#include "screens/play/advice.h"
#include "sim/defence/offer.h"
#include "sim/wave.h"
#include "words/land.h"

enum { WAVES_TAUGHT = 3 };

#define KEY(action) ui_key(stage->ui, ACTION_##action).text

static bool is_before_a_wave(const World *world)
{
    return !world_in_wave(world) && world->wave < world->map->waves.count;
}

static Phrase gap_in_the_defence(const World *world)
{
    const Map *map = world->map;
    if (!is_before_a_wave(world))
        return (Phrase){""};
    EACH (const Group, group, wave_def(map, world->wave + 1)->groups) {
        Phrase warning =
            advice_if_unhurt(world, &map->enemies.items[group->enemy]);
        if (*warning.text)
            return warning;
    }
    return (Phrase){""};
}

static Phrase counter_to_next_wave(const World *world)
{
    const Map *map = world->map;
    int next = world->wave + 1;
    if (world->wave == 0 || !is_before_a_wave(world))
        return (Phrase){""};
    EACH (const Group, group, wave_def(map, next)->groups) {
        const EnemyDef *def = &map->enemies.items[group->enemy];
        if (*def->counter && wave_first_with(map, group->enemy) == next)
            return phrase("%s: %s", title_of(def->name).text,
                          advice_against(map, def).text);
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
        return phrase(
            "Stop the enemies before they reach the keep. Press %s or "
            "click to pick a tower.",
            KEY(PICK));
    return phrase(map_is_open(world->map)
                      ? "Put it on their path to make them walk around it. "
                        "Press %s or click."
                      : "Put it where it can reach a lot of road, then press "
                        "%s or click.",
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
        !world_in_wave(world) && command_is_in(world->map, COMMAND_REWIND))
        return phrase("Press %s to try a wave again, or %s to see what beats "
                      "each enemy.",
                      KEY(REWIND), KEY(HELP));
    if (world->wave <= 6 && world_in_wave(world))
        return phrase("Press %s to call the next wave early, for bonus gold.",
                      KEY(WAVE));
    if (world->wave <= 6)
        return phrase(
            "Spend your gold or save it for interest, then press %s.",
            KEY(WAVE));
    return (Phrase){""};
}

static bool has_given(const Session *session, CommandType type, int value)
{
    EACH (const Entry, entry, session->log)
        if (entry->command.type == type && entry->command.value == value)
            return true;
    return false;
}

/* Each power is taught until it is used, for the first few waves. */
static Phrase about_powers(const Stage *stage)
{
    const World *world = stage_world(stage);
    if (stage->aimed != NO_POWER)
        return phrase("Aim it: %s jumps to a target, %s pauses, and %s or a "
                      "click uses it.",
                      KEY(NEXT), KEY(PAUSE), KEY(SELECT));
    if (!world_in_wave(world) || world->wave < 2 ||
        world->wave > WAVES_TAUGHT)
        return (Phrase){""};
    for (int kind = 0; kind < world->map->powers.count; kind++) {
        const PowerDef *def = &world->map->powers.items[kind];
        if (!has_given(stage->session, COMMAND_POWER, kind))
            return phrase(
                "Press %s to aim %s. %s",
                ui_key(stage->ui, (Action)(ACTION_POWER + kind)).text,
                def->name, def->about);
    }
    return (Phrase){""};
}

/* Each order is taught until it is given, for the first few waves. */
static Phrase about_units(const Stage *stage)
{
    const World *world = stage_world(stage);
    const Session *session = stage->session;
    const Unit *unit = world_commander(world, stage->seat);
    if (stage->sending)
        return phrase(
            "Move to a tile, and press %s or click to send them there.",
            KEY(SELECT));
    if (world->wave > WAVES_TAUGHT || stage->picked != NO_TOWER ||
        stage->aimed != NO_POWER || world->towers.count == 0)
        return (Phrase){""};
    if (unit && !has_given(session, COMMAND_MARCH, 0))
        return phrase("The @ is your %s. Press %s to send it to the cursor.",
                      unit->commander->name, KEY(MARCH));
    Command ability = {COMMAND_ABILITY, .seat = stage->seat};
    if (unit && command_check(world, ability) == ACCEPTED &&
        !has_given(session, COMMAND_ABILITY, 0))
        return phrase("Press %s for %s. %s", KEY(ABILITY),
                      unit->commander->ability.name,
                      unit->commander->ability.about);
    if (stage_tower(stage) && stage_tower(stage)->stats->soldiers.count &&
        !has_given(session, COMMAND_RALLY, 0))
        return phrase("Press %s to move its soldiers.", KEY(TARGET));
    return (Phrase){""};
}

static bool has_tower_on_hill(const World *world)
{
    EACH (const Tower, tower, world->towers)
        if (land_hill_range(&world->land, tower->tile))
            return true;
    return false;
}

/* These are shown while the player is placing a tower. Each stops once the
 * player has built on a hill, or has cleared some forest. */
static Phrase about_the_land(const Stage *stage, bool is_new_player)
{
    const World *world = stage_world(stage);
    if (stage->picked == NO_TOWER || world->wave > WAVES_TAUGHT ||
        (is_new_player && world->wave == 0))
        return (Phrase){""};
    if (land_has(&world->land, HILL) && !has_tower_on_hill(world))
        return phrase("Try building on a hill: it gives a tower +1 range.");
    if (land_terrain(&world->land, stage->cursor) == FOREST &&
        world->cleared.count == 0)
        return phrase(
            "Press %s to clear this forest for building. It costs %d gold.",
            KEY(SELECT), world->map->balance.clear_cost);
    return (Phrase){""};
}

/* A change of the board is announced at the start, and when it is near. */
static Phrase about_the_next_change(const World *world)
{
    int wave = land_next_change(world->map, world_land_wave(world));
    return wave - world->wave <= 3 || world->wave == 0
               ? phrase_next_change(world)
               : (Phrase){""};
}

/* Drops whole sentences from the end, so that none is cut in the middle. */
static Phrase fitted(Phrase hint, int width)
{
    for (char *at = strchr(hint.text, '\0');
         at > hint.text && text_width(hint.text) > width; at--)
        if (at[-1] == '.' && *at == ' ')
            *at = '\0';
    return hint;
}

static Phrase about_the_veteran(const World *world)
{
    const Veteran *veteran = &world->map->hand.siege.veteran;
    int kind = map_find_tower(world->map, veteran->tower);
    return kind >= 0 && world->wave == 0 && veteran_is_next(world, kind)
               ? phrase("The first %s that you build is your veteran, %s.",
                        veteran->tower, veteran->name)
               : (Phrase){""};
}

Phrase hints_advice(const Game *game)
{
    const Stage *stage = &game->stage;
    const World *world = stage_world(stage);
    if (offer_pending(world))
        return phrase("This battle is won. Press %s to choose.", KEY(SELECT));
    if (stage->paused)
        return phrase(
            world->map->powers.count
                ? "Paused. You can still build and use powers; %s resumes."
                : "Paused. You can still build; %s resumes.",
            KEY(PAUSE));
    if (!stage->ui->settings.hints || game->match.pilot_waits)
        return (Phrase){""};
    bool is_new_player = game->is_new_player && !stage->session->before;
    Phrase hint = gap_in_the_defence(world);
    if (!*hint.text)
        hint = about_the_veteran(world);
    if (!*hint.text)
        hint = about_units(stage);
    if (!*hint.text)
        hint = about_powers(stage);
    if (!*hint.text)
        hint = about_the_land(stage, is_new_player);
    if (!*hint.text)
        hint = counter_to_next_wave(world);
    if (!*hint.text && is_new_player)
        hint = about_the_keys(stage);
    if (!*hint.text)
        hint = about_the_next_change(world);
    if (!*hint.text && map_is_open(world->map) && world->wave == 0)
        hint = phrase(
            "Towers block enemies here. Build a maze, to make the marked "
            "path longer.");
    return fitted(hint, stage->ui->layout.message.width);
}
