#include "words/refusals.h"

#include "base/plural.h"
#include "sim/defence/levels.h"
#include "sim/defence/place.h"
#include "sim/defence/power.h"
#include "sim/defence/versus.h"
#include "sim/mode.h"
#include "sim/tower.h"
#include "words/land.h"
#include "words/phrases.h"

typedef struct {
    const char *brief;
    const char *sentence; /* unless phrase_refusal has a better one */
} Words;

static const Words WORDS[REFUSALS] = {
    [ACCEPTED] = {"", ""},
    [REFUSED_GOLD] = {"Not enough gold", "You don't have enough gold."},
    [REFUSED_BOUNDS] = {"Off the board", "That tile is off the board."},
    [REFUSED_TERRAIN] = {"Wrong terrain",
                         "You can't do that on this terrain."},
    [REFUSED_OCCUPIED] = {"Tile is occupied",
                          "That tile is occupied by a tower."},
    [REFUSED_CLEARANCE] =
        {"Too close", "That is too close to another tower. One of the two "
                      "needs free tiles around it."},
    [REFUSED_ENEMY] = {"An enemy is here", "An enemy is on that tile."},
    [REFUSED_SEAL] = {"Blocks the path",
                      "That would block the path. Enemies must always be "
                      "able to reach the exit."},
    [REFUSED_EMPTY] = {"No tower here", "There is no tower on that tile."},
    [REFUSED_MAXED] = {"Fully upgraded", "That branch has no more upgrades."},
    [REFUSED_BRANCH] = {"Locked",
                        "Only one of a tower's branches can reach tier 3."},
    [REFUSED_WAVES] = {"No more waves", "There are no more waves to call."},
    [REFUSED_CROWD] = {"Too crowded", "Too many enemies are coming already. "
                                      "Clear a wave first."},
    [REFUSED_OVER] = {"The game is over", "The game is over."},
    [REFUSED_RULES] = {"Older rules",
                       "That part was played with older rules. Rewind to "
                       "the start of a wave instead."},
    [REFUSED_HISTORY] = {"Can't go back",
                         "You can rewind only to a wave that has started."},
    [REFUSED_COOLDOWN] = {"Not ready", "That is not ready yet."},
    [REFUSED_NO_WAVE] = {"Only in a wave",
                         "You can use a power only during a wave."},
    [REFUSED_CHANGE] = {"The board changes",
                        "You can't call this wave early, because the board "
                        "changes before it."},
    [REFUSED_STUNNED] = {"Under attack",
                         "You can't sell a tower that is stunned, "
                         "or about to be stunned."},
    [REFUSED_NO_SELLING] = {"No selling",
                            "Towers can't be sold in this game."},
    [REFUSED_OWNER] =
        {"Not yours",
         "Only a tower's owner can upgrade, aim, move or sell it."},
    [REFUSED_SEAT] = {"No such player", "No other player has that number."},
    [REFUSED_PAST] =
        {"Too late",
         "You can't undo that, because a wave has run since then."},
    [REFUSED_NEEDED] = {"Needed", "You can't undo that, because a partner's "
                                  "later move depends on it."},
    [REFUSED_SIDE] = {"Not your half",
                      "That is not on your half of the board."},
    [REFUSED_LOCKED] = {"Not unlocked yet", "That is not unlocked yet."},
    [REFUSED_OFFER] = {"Choose first",
                       "You have won this battle. Now make your choice."},
    [REFUSED_CHOICE] = {"No such choice", "That is not one of the choices."},
    [REFUSED_NOT_OWNED] = {"Not in this run",
                           "You don't have that card in this run."},
    [REFUSED_WAY] = {"No path there",
                     "There is no path to that tile. Rock, forest and water "
                     "stop your units."},
    [REFUSED_NO_UNIT] = {"No soldiers", "That tower has no soldiers."},
    [REFUSED_FALLEN] = {"Fallen", "Your commander has fallen."},
    [REFUSED_RANGE] = {"Too far",
                       "That tile is outside the barracks' range."},
    [REFUSED_FIXED] = {"Can't be moved",
                       "Towers can't be moved in this game."},
    [REFUSED_LIMIT] =
        {"Too many towers",
         "You have all the towers that this game allows. Sell one first."},
    [REFUSED_GAME] = {"Not in this game",
                      "This kind of game has no such command."},
};

const char *refusal_in_brief(Refusal why)
{
    return WORDS[why].brief;
}

static Phrase too_expensive(const World *world, Command command)
{
    const Tower *tower = world_tower_at(world, command.tile);
    Phrase name;
    int cost;
    if (command.type == COMMAND_BUILD) {
        const TowerDef *def = &world->map->towers.items[command.value];
        name = title_of(def->name);
        cost = def->cost;
    } else if (command.type == COMMAND_CLEAR) {
        name = phrase("clearing forest");
        cost = world->map->balance.clear_cost;
    } else if (command.type == COMMAND_POWER) {
        name = title_of(world->map->powers.items[command.value].name);
        cost = power_price(world->map, command.value);
    } else if (command.type == COMMAND_GIVE) {
        name = phrase("that gift");
        cost = command.value;
    } else if (command.type != COMMAND_UPGRADE) {
        return phrase("%s", WORDS[REFUSED_GOLD].sentence);
    } else if (tower_level_cost(world, tower)) {
        name = phrase("the next level");
        cost = tower_level_cost(world, tower);
    } else {
        const Upgrade *upgrade = tower_next_upgrade(tower, command.value);
        name = title_of(upgrade->name);
        cost = upgrade->cost;
    }
    return phrase("Not enough gold: %s costs %d, and you need %s more.",
                  name.text, cost,
                  figure(cost - world->purses[command.seat]).text);
}

static Phrase wrong_terrain(const World *world, Command command)
{
    Terrain here = land_terrain(&world->land, command.tile);

    const TowerDef *def = &world->map->towers.items[command.value];
    if (here == FOREST && has_bit(def->on, GROUND))
        return phrase("Clear the forest first. That costs %d gold.",
                      world->map->balance.clear_cost);
    return phrase("%s can't stand on %s: it needs %s.",
                  title_of(def->name).text,
                  here == HILL ? "a hill" : terrain_name(world->map, here),
                  phrase_stands_on(def).text);
}

static Phrase not_ready(const World *world, int seat, int kind)
{
    return phrase("%s is ready in %s. It recharges only during waves.",
                  title_of(world->map->powers.items[kind].name).text,
                  phrase_seconds(world->powers[seat].cooldowns[kind]).text);
}

/* A build may leave a path now, but block it after the board changes. Returns
 * the wave at which that happens, or 0. */
static int blocks_later(const World *world, Command command)
{
    const TowerDef *def = &world->map->towers.items[command.value];
    return place_seals_now(world, command.tile)
               ? 0
               : place_seals_at(world, def, command.tile);
}

static Phrase send_refused(const World *world, Command command, Refusal why)
{
    Phrase enemies = plural_of(world->map->enemies.items[command.value].name);
    int index = send_find(world->map, command.value);
    if (index < 0)
        return phrase("You can't send %s on this map.", enemies.text);
    const Send *send = &world->map->versus.sends[index];
    switch (why) {
    case REFUSED_NO_WAVE:
        return phrase("You can't send enemies before the first wave.");
    case REFUSED_LOCKED:
        return phrase("You can't send %s until wave %d.", enemies.text,
                      send->opens);
    case REFUSED_COOLDOWN:
        return phrase(
            "You can send %s again in %s.", enemies.text,
            phrase_seconds(world->sides[command.seat].restocking[index])
                .text);
    case REFUSED_GOLD:
        return phrase("Not enough gold: sending %s costs %d.", enemies.text,
                      send->cost);
    default:
        return phrase("Your opponent's half has too many enemies already.");
    }
}

static Phrase order_refused(const World *world, Command command, Refusal why)
{
    const Unit *unit = world_commander(world, command.seat);
    if (!unit)
        return phrase("You have no commander on this map.");
    Phrase name = title_of(unit->commander->name);
    Phrase ability = title_of(unit->commander->ability.name);
    switch (why) {
    case REFUSED_FALLEN:
        return phrase("%s has fallen, and returns in %s.", name.text,
                      phrase_seconds(unit->absent).text);
    case REFUSED_NO_WAVE:
        return phrase("You can use %s only during a wave.", ability.text);
    case REFUSED_COOLDOWN:
        return phrase("%s is ready in %s. It recharges only during waves.",
                      ability.text, phrase_seconds(unit->ability_wait).text);
    default: return phrase("%s has no ability.", name.text);
    }
}

Phrase phrase_refusal(const World *world, Command command, Refusal why)
{
    if (command.type == COMMAND_SEND && why != REFUSED_GAME &&
        why != REFUSED_OVER)
        return send_refused(world, command, why);
    if ((command.type == COMMAND_MARCH || command.type == COMMAND_ABILITY) &&
        (why == REFUSED_NO_UNIT || why == REFUSED_FALLEN ||
         why == REFUSED_NO_WAVE || why == REFUSED_COOLDOWN))
        return order_refused(world, command, why);
    if (why == REFUSED_WAVES && map_mode(world->map)->has_timed_waves)
        return phrase("You can't call waves here: they come on a timer.");
    if (why == REFUSED_GOLD)
        return too_expensive(world, command);
    if (why == REFUSED_TERRAIN && command.type == COMMAND_CLEAR)
        return phrase("There is no forest on that tile.");
    if (why == REFUSED_TERRAIN && command.type == COMMAND_BUILD)
        return wrong_terrain(world, command);
    if (why == REFUSED_TERRAIN && command.type == COMMAND_RELOCATE)
        return wrong_terrain(
            world,
            (Command){.tile = command.goal,
                      .value = world_tower_at(world, command.tile)->kind});
    if (why == REFUSED_LIMIT)
        return phrase("You can have only %s. Sell one to build another.",
                      counted(world->map->balance.tower_limit, "tower").text);
    if (why == REFUSED_COOLDOWN && command.type == COMMAND_POWER)
        return not_ready(world, command.seat, command.value);
    if (why == REFUSED_SEAL && command.type == COMMAND_BUILD &&
        blocks_later(world, command))
        return phrase(
            "That would block the path when the board changes at wave %d.",
            blocks_later(world, command));
    if (why == REFUSED_HISTORY && command.type == COMMAND_UNDO)
        return phrase("There is no build, upgrade or sale to undo.");

    return phrase("%s", WORDS[why].sentence);
}
