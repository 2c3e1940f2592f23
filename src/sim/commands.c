/* A row for each command, and the one way in which all are checked and
 * carried out. To add a command, name it in command.h and give it a row. */
#include "sim/defence/build.h"
#include "sim/defence/change.h"
#include "sim/defence/offer.h"
#include "sim/defence/power.h"
#include "sim/defence/relocate.h"
#include "sim/defence/versus.h"
#include "sim/rules.h"
#include "sim/units/commander.h"
#include "sim/units/march.h"
#include "sim/units/roster.h"
#include "sim/wave.h"

static Refusal check_wave(const World *world, Command command)
{
    (void)command;
    if (!wave_remains(world))
        return REFUSED_WAVES;
    if (world_in_wave(world) &&
        land_next_change(world->map, world->wave) == world->wave + 1)
        return REFUSED_CHANGE;
    int64_t more = wave_crowd_at(world, world->wave + 1);
    return world->crowd + more > CROWD_MAX ? REFUSED_CROWD : ACCEPTED;
}

static void call_wave(World *world, Command command)
{
    (void)command;
    wave_call(world);
}

static void set_auto(World *world, Command command)
{
    world_rules(world)->set_auto(world, command.value);
}

static void go_endless(World *world, Command command)
{
    (void)command;
    world->endless = true;
    world->outcome = OPEN;
}

static Refusal check_gift(const World *world, Command gift)
{
    if (gift.to == gift.seat || gift.to >= map_seats(world->map))
        return REFUSED_SEAT;
    return check_price(world, gift.seat, gift.value);
}

static void give(World *world, Command gift)
{
    world->purses[gift.seat] -= gift.value;
    world_pay(world, gift.to, gift.value);
    world_emit(world,
               (Event){EVENT_GIVE, .detail = gift.to, .amount = gift.value});
}

static void steer_ship(World *world, Command command)
{
    world->ship.heading = command.tile;
}

static void pull_trigger(World *world, Command command)
{
    (void)command;
    world->ship.trigger = true;
}

const char *const TARGETING_NAMES[] = {"nearest", "first", "last",
                                       "strong",  "weak",  NULL};
static const char *const BRANCH_NAMES[] = {"a", "b", NULL};
static const char *const SWITCH_NAMES[] = {"off", "on", NULL};

enum {
    IN_SOLO = 1 << MODE_SOLO,
    IN_COOP = 1 << MODE_COOP,
    IN_VERSUS = 1 << MODE_VERSUS,
    IN_SIEGE = 1 << MODE_SIEGE,
    IN_SORTIE = 1 << MODE_SORTIE,
    IN_DEFENCE = IN_SOLO | IN_COOP | IN_VERSUS | IN_SIEGE,
    IN_ALL = IN_DEFENCE | IN_SORTIE,
};

const CommandDef COMMANDS[COMMAND_TYPES] = {
    [COMMAND_BUILD] = {"build", "txy", "build TOWER X Y",
                       "X counts across and Y down, from 0", IN_DEFENCE,
                       .check = build_check, .obey = build_tower,
                       .can_undo = true},
    [COMMAND_UPGRADE] = {"upgrade", "xyw", "upgrade X Y a|b",
                         "the next tier of that branch", IN_DEFENCE,
                         .words = BRANCH_NAMES, .check = upgrade_check,
                         .obey = upgrade_tower, .can_undo = true},
    [COMMAND_TARGET] = {"target", "xyw",
                        "target X Y nearest|first|last|strong|weak",
                        "whom it shoots at", IN_DEFENCE,
                        .words = TARGETING_NAMES, .check = owner_check,
                        .obey = set_targeting},
    [COMMAND_SELL] = {"sell", "xy", "sell X Y", "get most of its price back",
                      IN_DEFENCE, .check = sell_check, .obey = sell_tower,
                      .can_undo = true},
    [COMMAND_WAVE] = {"wave", "", "wave", "call the next wave", IN_DEFENCE,
                      .check = check_wave, .obey = call_wave},
    [COMMAND_AUTO] = {"auto", "w", "auto on|off", "call waves automatically",
                      IN_ALL & ~IN_VERSUS, .words = SWITCH_NAMES,
                      .obey = set_auto, .works_during_offer = true},
    [COMMAND_ENDLESS] = {"endless", "", "endless", "go on past the last wave",
                         IN_SOLO | IN_COOP, .obey = go_endless,
                         .works_after_win = true},
    [COMMAND_POWER] = {"power", "pxy", "power NAME X Y",
                       "in a wave, if the map has powers", IN_DEFENCE,
                       .check = power_check, .obey = power_use},
    [COMMAND_CLEAR] = {"clear", "xy", "clear X Y",
                       "pay to clear forest, if the map has any", IN_DEFENCE,
                       .check = change_check_forest,
                       .obey = change_clear_forest, .can_undo = true},
    [COMMAND_GIVE] = {"give", "sg", "give SEAT GOLD", "help a partner",
                      IN_COOP, .check = check_gift, .obey = give,
                      .can_undo = true},
    [COMMAND_SEND] = {"send", "e", "send ENEMY", "attack the other half",
                      IN_VERSUS, .check = send_check, .obey = send_make},
    [COMMAND_RESIGN] = {"resign", "", "resign", "give up the match",
                        IN_VERSUS, .obey = versus_resign},
    [COMMAND_TAKE] = {"take", "n", "take N",
                      "in a siege: choose a card or a map", IN_SIEGE,
                      .check = offer_check, .obey = offer_take,
                      .works_during_offer = true},
    [COMMAND_MOVE] = {"move", "XY", "move DX DY", "steer the ship", IN_SORTIE,
                      .obey = steer_ship},
    [COMMAND_FIRE] = {"fire", "", "fire", "fire the ship's guns", IN_SORTIE,
                      .obey = pull_trigger},
    [COMMAND_MARCH] = {"march", "xy", "march X Y",
                       "send your commander, if the map has one", IN_DEFENCE,
                       .check = march_check, .obey = march_order},
    [COMMAND_ABILITY] = {"ability", "", "ability",
                         "use your commander's, where it stands", IN_DEFENCE,
                         .check = ability_check, .obey = ability_use},
    [COMMAND_RALLY] = {"rally", "xyuv", "rally X Y TOX TOY",
                       "move the soldiers of a barracks", IN_DEFENCE,
                       .check = rally_check, .obey = rally_order},
    [COMMAND_RELOCATE] = {"relocate", "xyuv", "relocate X Y TOX TOY",
                          "move a tower, if a card allows it", IN_DEFENCE,
                          .check = relocate_check, .obey = relocate_tower,
                          .can_undo = true},
    [COMMAND_WAIT] = {"wait", "n", "wait TICKS",
                      "let time pass; 30 ticks are a second",
                      .modes = IN_ALL},
    [COMMAND_RUN] = {"run", "", "run", "let time pass until the wave is over",
                     .modes = IN_ALL},
    [COMMAND_UNDO] = {"undo", "", "undo",
                      "take back a build, upgrade or sale",
                      .modes = IN_DEFENCE & ~IN_VERSUS},
    [COMMAND_REWIND] = {"rewind", "n", "rewind WAVE",
                        "go back to the start of that wave",
                        .modes = IN_SOLO | IN_COOP},
    [COMMAND_SAY] = {"say", "", "say TEXT", "talk to the other players",
                     .modes = IN_COOP | IN_VERSUS},
};

bool command_is_in(const Map *map, CommandType type)
{
    return has_bit(COMMANDS[type].modes, (int)map_mode_id(map));
}

Refusal command_check(const World *world, Command command)
{
    const CommandDef *def = &COMMANDS[command.type];
    const Rules *rules = world_rules(world);
    if (!command_is_in(world->map, command.type))
        return REFUSED_GAME;
    if (command.seat < 0 || command.seat >= map_seats(world->map))
        return REFUSED_SEAT;
    Refusal refusal = rules->check ? rules->check(world, command) : ACCEPTED;
    if (refusal != ACCEPTED)
        return refusal;
    if (world->outcome != OPEN &&
        !(world->outcome == WON && def->works_after_win))
        return REFUSED_OVER;
    if (offer_is_open(world) && !def->works_during_offer)
        return REFUSED_OFFER;
    return def->check ? def->check(world, command) : ACCEPTED;
}

Refusal command_apply(World *world, Command command)
{
    world->events.count = 0;
    Refusal refusal = command_check(world, command);
    if (refusal == ACCEPTED && COMMANDS[command.type].obey)
        COMMANDS[command.type].obey(world, command);
    if (world->must_muster)
        units_muster(world);
    EACH (Event, event, world->events)
        event->seat = command.seat;
    return refusal;
}
