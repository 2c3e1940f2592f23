/* Games with units, under seeded random commands. */
#include "content/cards/hand.h"
#include "session/replay.h"
#include "session/state.h"
#include "sim/defence/view.h"
#include "sim/scene.h"
#include "sim/tick.h"
#include "sim/units/unit.h"
#include "sim/units/way.h"

enum { ON_ROAD, IN_MAZE, IN_COOP, IN_VERSUS, SETTINGS };

static void begin(int setting, uint64_t seed)
{
    char *file = source_file("tests/sim/maps/units.cfg");
    if (setting == IN_MAZE)
        *strstr(file, "routes =") = '\0';
    if (setting == IN_VERSUS) /* which has no changes of the board */
        *strstr(file, "changes =") = '#';
    char *text = text_format(
        "%s %s", file,
        setting == IN_MAZE     ? "entry = [0, 2]; exit = [14, 7];"
        : setting == IN_VERSUS ? "versus = { interval = 900; sends = ("
                                 "{ enemy = \"imp\"; count = 1; cost = 1; }"
                                 "); };"
                               : "");
    Map *map = whole_map(text);
    scene_begin(setting == IN_COOP ? hand_seat(map, 3, &(Problems){0}) : map,
                NORMAL, seed);
    game->listener = (Listener){0};
    free(text);
    free(file);
}

/* For the first half of a board. */
static Command any_command(Random *random)
{
    static const CommandType TYPES[] = {
        COMMAND_MARCH, COMMAND_MARCH, COMMAND_ABILITY, COMMAND_RALLY,
        COMMAND_RALLY, COMMAND_BUILD, COMMAND_UPGRADE, COMMAND_SELL,
        COMMAND_CLEAR, COMMAND_POWER, COMMAND_RELOCATE};
    Command command = {TYPES[random_below(random, LENGTH(TYPES))],
                       {random_below(random, 15), random_below(random, 8)},
                       .value = random_below(random, 2)};
    if (command.type == COMMAND_POWER)
        command.value = 0;
    if (command.type == COMMAND_MARCH && command.value)
        command.tile.y = 2;
    command.goal = command.tile;
    bool wants_tower = command.type == COMMAND_RALLY ||
                       command.type == COMMAND_RELOCATE ||
                       command.type == COMMAND_UPGRADE ||
                       (command.type == COMMAND_SELL && command.value);
    if (wants_tower && world->towers.count > 0) {
        command.tile =
            world->towers.items[random_below(random, world->towers.count)]
                .tile;
        command.tile.x %= SIDE_WIDTH;
    }
    return command;
}

static void check_units(void)
{
    int holds = 0;
    EACH (const Unit, unit, world->units) {
        ck_assert(way_is_walkable(world, unit->tile));
        ck_assert(unit->is_standing || unit->holding == 0);
        ck_assert(world_in_wave(world) ||
                  (unit->is_standing && unit->wounds == 0));
        holds += unit->holding;
    }
    EACH (const Enemy, enemy, world->enemies)
        holds -= enemy->is_held;
    ck_assert_int_eq(holds, 0);
}

/* A copy is loaded before each command, and must keep step until the next. */
static void step_with_a_loaded_copy(Command command, int ticks)
{
    char *text = state_write(world);
    World copy;
    const char *fault = state_read(&copy, game->map, text);
    ck_assert_msg(fault == NULL, "%s", fault);
    ck_assert_int_eq(command_apply(&copy, command),
                     session_do(game, command));
    for (int i = 0; i < ticks && world->outcome == OPEN; i++) {
        session_tick(game);
        sim_tick(&copy);
    }
    ck_assert_uint_eq(state_hash(&copy), state_hash(world));
    world_free(&copy);
    free(text);
}

TEST_EACH(every_wave_ends_and_any_tick_can_be_saved, 3 * SETTINGS)
{
    /* Two waves, each with time to walk and to be held in full. */
    enum { TICKS_MAX = 2 * (2000 + HELD_TICKS_MAX) };
    int setting = _i % SETTINGS;
    Random random = {(uint64_t)_i};
    begin(setting, (uint64_t)_i);
    while (world->outcome == OPEN && world->wave < 3) {
        ck_assert_int_lt(world->tick, TICKS_MAX);
        int seat = random_below(&random, map_seats(game->map));
        Command command = world_in_wave(world) || random_below(&random, 9)
                              ? any_command(&random)
                              : (Command){.type = COMMAND_WAVE};
        step_with_a_loaded_copy(view_command(world, seat, command),
                                1 + random_below(&random, 9));
        check_units();
    }
    ck_assert_int_gt(world->last_unit, map_seats(game->map));
    uint64_t hash = state_hash(world);
    Replay replay;
    replay_start(&replay, game);
    replay_run_to(&replay, INT64_MAX);
    ck_assert_int_eq(replay.mismatches, 0);
    ck_assert_uint_eq(state_hash(world), hash);
}

TEST(in_versus_a_commander_keeps_to_its_half)
{
    begin(IN_VERSUS, 1);
    Command over = {COMMAND_MARCH, .tile = {15, 0}};
    ck_assert_int_eq(session_do(game, over), REFUSED_SIDE);
    ck_assert_int_eq(
        session_do(
            game,
            view_command(world, 1, (Command){COMMAND_MARCH, .tile = {1, 3}})),
        ACCEPTED);
    ck_assert_int_eq(world_commander(world, 1)->tile.x, 16);
    ck_assert_int_eq(world_commander(world, 1)->kind, 0);
    World view = {0};
    view_take(&view, world, 1);
    ck_assert_int_eq(view.units.count, 1);
    ck_assert_int_eq(world_commander(&view, 0)->tile.x, 1);
    world_free(&view);
}

TEST(a_rewind_takes_the_units_back_too)
{
    begin(ON_ROAD, 1);
    then("build camp 5 1|march 9 2");
    uint64_t before = state_hash(world);
    then("wave|wait 200|ability|march 3 2|rally 5 1 4 2|wait 90|rewind 1");
    ck_assert_uint_eq(state_hash(world), before);
}

static const char *const DAMAGE[][2] = {
    {"held[0]=", "held[0]=99"},   {"held[0]=", "held[1]="},
    {"barracks=1", "barracks=2"}, {"unit id=1", "unit id=1 kind=1"},
    {"goal.x=3", "goal.x=29"},    {"last_unit=5", "last_unit=4"}};

TEST_EACH(a_damaged_unit_is_refused, LENGTH(DAMAGE))
{
    begin(ON_ROAD, 1);
    then("build camp 5 1|upgrade 5 1 a|rally 5 1 3 2|wave|wait 40");
    char *text = state_write(world);
    const char *at = strstr(text, DAMAGE[_i][0]);
    ck_assert_ptr_nonnull(at);
    char *damaged = text_format("%.*s%s%s", (int)(at - text), text,
                                DAMAGE[_i][1], at + strlen(DAMAGE[_i][0]));
    World loaded;
    ck_assert_ptr_nonnull(state_read(&loaded, game->map, damaged));
    free(damaged);
    free(text);
}
