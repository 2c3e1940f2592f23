#include "words/refusals.h"

#include "sim/defence/place.h"
#include "sim/defence/ranks.h"
#include "sim/defence/versus.h"
#include "sim/tower.h"
#include "words/land.h"
#include "words/phrases.h"

typedef struct {
    const char *brief;
    const char *sentence; /* NULL if phrase_refusal works it out */
} Words;

static const Words WORDS[REFUSALS] = {
    [ACCEPTED] = {"", ""},
    [REFUSED_GOLD] = {"Not enough gold", NULL},
    [REFUSED_BOUNDS] = {"Off the board", "That tile is off the board."},
    [REFUSED_TERRAIN] = {"Wrong terrain", NULL},
    [REFUSED_OCCUPIED] = {"Tile is occupied",
                          "That tile is occupied by a tower."},
    [REFUSED_CLEARANCE] = {"Needs clearance",
                           "Too close to another tower: one of the two "
                           "needs clearance around it."},
    [REFUSED_ENEMY] = {"An enemy is here", "An enemy is on that tile."},
    [REFUSED_SEAL] = {"Would seal the way",
                      "That would seal off the exit. Enemies must always "
                      "have a way."},
    [REFUSED_EMPTY] = {"No tower here", "There is no tower on that tile."},
    [REFUSED_MAXED] = {"Complete", "That branch has no more upgrades."},
    [REFUSED_BRANCH] = {"Locked", "Only one of a tower's branches can reach "
                                  "the third tier."},
    [REFUSED_WAVES] = {"No more waves", "There are no more waves to call."},
    [REFUSED_CROWD] = {"Too crowded", "Too many enemies are on their way. "
                                      "Clear a wave first."},
    [REFUSED_OVER] = {"The game is over", "The game is over."},
    [REFUSED_RULES] = {"Other rules",
                       "That was played under other rules. You can rewind to "
                       "the call of a wave instead."},
    [REFUSED_HISTORY] = {"Nothing there", NULL},
    [REFUSED_COOLDOWN] = {"Not ready", NULL},
    [REFUSED_CALM] = {"No wave runs",
                      "A power can be used only while a wave runs."},
    [REFUSED_CHANGE] = {"The board changes",
                        "The board changes before the next wave, so it can't "
                        "be called early."},
    [REFUSED_STUNNED] = {"Under attack", "A tower can't be sold while it is "
                                         "stunned, or about to be."},
    [REFUSED_UNSOLD] = {"No selling", "Towers can't be sold in this game."},
    [REFUSED_OWNER] = {"Not yours",
                       "Only its owner can upgrade, aim or sell a tower."},
    [REFUSED_SEAT] = {"No such partner", "No other player has that seat."},
    [REFUSED_PAST] = {"Too late",
                      "A wave has run since, so that can't be undone."},
    [REFUSED_NEEDED] = {"Needed", "What a partner has done since rests on "
                                  "that, so it can't be undone."},
    [REFUSED_SIDE] = {"Not your half",
                      "That is not on your half of the board."},
    [REFUSED_LOCKED] = {"Not open", NULL},
    [REFUSED_OFFER] =
        {"Choose first",
         "The battle is won. Take one of the choices on offer."},
    [REFUSED_CHOICE] = {"Not on offer", "No such choice is on offer."},
    [REFUSED_LACKED] = {"Not in this run", "This run has not got that card."},
    [REFUSED_GAME] = {"Not in this game",
                      "This kind of game has no such command."},
};

const char *refusal_in_brief(Refusal why)
{
    return WORDS[why].brief;
}

static Phrase too_dear(const World *world, Command command)
{
    const Tower *tower = world_tower_at(world, command.tile);
    const char *name;
    int cost;
    if (command.type == COMMAND_BUILD) {
        const TowerDef *def = &world->map->towers.items[command.value];
        name = def->name;
        cost = def->cost;
    } else if (command.type == COMMAND_CLEAR) {
        name = "clearing forest";
        cost = world->map->balance.felling;
    } else if (command.type == COMMAND_GIVE) {
        name = "that gift";
        cost = command.value;
    } else if (rank_cost(world, tower)) {
        name = "the next rank";
        cost = rank_cost(world, tower);
    } else {
        const Upgrade *upgrade = tower_next_upgrade(tower, command.value);
        name = upgrade->name;
        cost = upgrade->cost;
    }
    return phrase("Not enough gold: %s costs %d, and you need %s more.",
                  title_of(name).text, cost,
                  figure(cost - world->purses[command.seat]).text);
}

static Phrase wrong_terrain(const World *world, Command command)
{
    Terrain here = land_terrain(&world->land, command.tile);
    if (command.type == COMMAND_CLEAR)
        return phrase("There is no forest on that tile.");
    const TowerDef *def = &world->map->towers.items[command.value];
    if (here == FOREST && has_bit(def->on, GROUND))
        return phrase("The forest must be cleared first, for %d gold.",
                      world->map->balance.felling);
    return phrase("%s can't stand on %s: it needs %s.",
                  title_of(def->name).text,
                  here == HILL ? "a hill" : terrain_name(world->map, here),
                  phrase_footing(def).text);
}

static Phrase not_ready(const World *world, int seat, int kind)
{
    return phrase("%s needs %s more of a wave to be ready.",
                  title_of(world->map->powers.items[kind].name).text,
                  phrase_seconds(world->powers[seat].cooldowns[kind]).text);
}

/* The wave whose board a refused build would seal, if today's is safe. */
static int sealed_later(const World *world, Command command)
{
    const TowerDef *def = &world->map->towers.items[command.value];
    return place_seals_now(world, command.tile)
               ? 0
               : place_seals_at(world, def, command.tile);
}

static Phrase unsent(const World *world, Command command, Refusal why)
{
    const char *name = world->map->enemies.items[command.value].name;
    int index = send_find(world->map, command.value);
    if (index < 0)
        return phrase("No %s can be sent on this map.", name);
    const Send *send = &world->map->versus.sends[index];
    switch (why) {
    case REFUSED_CALM: return phrase("Sends begin with the first wave.");
    case REFUSED_LOCKED:
        return phrase("The %s send opens at wave %d.", name, send->opens);
    case REFUSED_COOLDOWN:
        return phrase(
            "The %s send is ready again in %s.", name,
            phrase_seconds(world->sides[command.seat].restocking[index])
                .text);
    case REFUSED_GOLD:
        return phrase("Not enough gold: the %s send costs %d.", name,
                      send->cost);
    default: return phrase("The other half is too crowded for more.");
    }
}

Phrase phrase_refusal(const World *world, Command command, Refusal why)
{
    if (command.type == COMMAND_SEND && why != REFUSED_GAME &&
        why != REFUSED_OVER)
        return unsent(world, command, why);
    if (why == REFUSED_WAVES && map_is_versus(world->map))
        return phrase("The waves come by the clock.");
    if (why == REFUSED_GOLD)
        return too_dear(world, command);
    if (why == REFUSED_TERRAIN)
        return wrong_terrain(world, command);
    if (why == REFUSED_COOLDOWN)
        return not_ready(world, command.seat, command.value);
    if (why == REFUSED_SEAL && sealed_later(world, command))
        return phrase(
            "That would seal the way when the board changes, at wave %d.",
            sealed_later(world, command));
    if (why == REFUSED_HISTORY && command.type == COMMAND_UNDO)
        return phrase("There is no build, upgrade or sale to undo.");
    if (why == REFUSED_HISTORY)
        return phrase("Only a wave that has been called can be rewound to.");
    return phrase("%s", WORDS[why].sentence);
}
