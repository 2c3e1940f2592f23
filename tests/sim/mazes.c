/* Open maps: shortest ways, sealing, and the mouse. */
#include "sim/defence/place.h"
#include "sim/mouse.h"
#include "sim/scene.h"

#define FIELD \
    "terrain = (\".....\", \".....\", \".....\");" \
    "entry = [0, 1]; exit = [4, 1];"
#define HARMLESS .gun = "range = 0;"
#define MOUSE .imp = "explores = true;"

TEST(a_walker_takes_a_shortest_way_round_water_rock_and_towers)
{
    PLAY(.map = "terrain = (\"..~..\", \"..#..\", \".....\", \".....\");"
                "entry = [0, 0]; exit = [4, 0];",
         HARMLESS, .script = "build gun 2 2|wave|run");
    EXPECT("step", "x y", "1:0 1:1 1:2 1:3 2:3 3:3 4:3 4:2 4:1 4:0");
    EXPECT("leak", "tick", "100");
}

TEST(a_build_may_not_seal_the_entry_from_the_exit)
{
    PLAY(.map = FIELD, .script = "build gun 2 0|build gun 3 1|build gun 2 2|"
                                 "build gun 0 1|build gun 4 1");
    EXPECT("refused", "why", "seal seal seal"); /* no way is diagonal */
}

TEST(a_build_may_not_shut_a_walker_in_or_stand_on_it)
{
    PLAY(.map = FIELD, HARMLESS,
         .script = "wave|wait 20|build gun 2 1|build gun 2 0|build gun 1 1|"
                   "build gun 3 1|build gun 3 0");
    EXPECT("refused", "why", "enemy");
    PLAY(.map = "terrain = (\"....\", \".##.\", \"....\");"
                "entry = [0, 0]; exit = [3, 0];",
         HARMLESS,
         .script = "build gun 1 0|wave|wait 30|sell 1 0|build gun 0 2|"
                   "build gun 2 2");
    EXPECT("build", "x y", "1:0 0:2");
    EXPECT("refused", "why", "seal");
}

TEST(a_flyer_crosses_walls_and_cannot_be_shut_in)
{
    PLAY(.map = "entry = [0, 1]; exit = [29, 1];", HARMLESS,
         .imp = "flies = true;",
         .script = "wave|wait 20|build gun 1 1|build gun 3 1|build gun 2 0|"
                   "build gun 2 2|wait 20");
    EXPECT("refused", "why", "");
    EXPECT("step", "x y", "1:1 2:1 3:1 4:1");
}

/* At tick 13 it is 0.3 tiles past (1, 1), so it has that far to go back. */
TEST(a_walker_turns_back_from_a_tower_built_just_ahead)
{
    PLAY(.map = FIELD, HARMLESS,
         .script = "wave|wait 13|build gun 2 1|build gun 2 0|run");
    EXPECT("step", "tick x y", "5:1:1 21:1:2 31:2:2 41:3:2 51:4:2 61:4:1");
}

TEST(selling_opens_a_shorter_way)
{
    PLAY(.map = FIELD, HARMLESS,
         .script = "build gun 3 1|wave|wait 9|sell 3 1|run");
    EXPECT("leak", "tick", "40");
}

TEST(spikes_stand_on_any_ground_without_blocking_it)
{
    PLAY(.map =
             "terrain = (\"...\", \"~#.\"); entry = [0, 0]; exit = [2, 0];",
         .gun = "on = [\"road\"]; range = 0.5;",
         .script = "build gun 1 0|build gun 0 1|wave|run");
    EXPECT("refused", "why", "terrain");
    EXPECT("hit", "tick", "5 15");
    EXPECT("leak", "tick", "20");
}

TEST(first_goes_by_the_steps_left)
{
    PLAY(.map = "terrain = (\".#..\", \".#.#\", \"...#\");"
                "entry = [0, 0]; exit = [2, 0];",
         .group = "count = 2; gap = 30;",
         .script = "wave|wait 31|build gun 3 0|target 3 0 first|wait 1");
    EXPECT("fire", "target", "1");
}

TEST(the_preview_shows_the_way_with_a_wall_and_builds_none)
{
    PLAY(.map = FIELD);
    Maze maze;
    place_preview(world, (Tile){2, 1}, &maze);
    ck_assert_int_eq(maze_steps(&maze, game->map->entry), 6);
    ck_assert_int_eq(maze_steps(&world->maze, game->map->entry), 4);
}

#define CROSSROADS \
    "terrain = (\"##.##\", \"##.##\", \"....#\", \"##.##\", \"##.##\");" \
    "entry = [0, 2]; exit = [2, 0];"

/* Back at the crossing it faces west, so the exit is on its right. */
TEST(the_mouse_goes_forward_and_a_step_back_turns_it_round)
{
    PLAY(.map = CROSSROADS, MOUSE, .script = "wave|run");
    EXPECT("step", "x y", "1:2 2:2 3:2 2:2 2:1 2:0");
}

TEST(the_mouse_tries_right_before_left_and_backs_out_of_dead_ends)
{
    PLAY(.map = CROSSROADS, MOUSE, HARMLESS,
         .script = "build gun 3 2|wave|run");
    EXPECT("step", "x y", "1:2 2:2 2:3 2:4 2:3 2:2 2:1 2:0");
}

TEST_EACH(the_mouse_starts_facing_into_the_board, 4)
{
    const char *gates[] = {"0, 1", "1, 0", "2, 1", "1, 2"};
    char map[200];
    snprintf(map, sizeof map,
             "terrain = (\"...\", \"...\", \"...\");"
             "entry = [%s]; exit = [0, 0];",
             gates[_i]);
    PLAY(.map = map, MOUSE, .script = "wave|wait 5");
    EXPECT("step", "x y", "1:1");
}

#define RING \
    "terrain = (\"....\", \".#.#\", \"...#\", \".###\");" \
    "entry = [0, 0]; exit = [0, 3];"

/* It has backed out of (3, 0) and is on its way down when (1, 0) is built
 * on. Having forgotten, it goes on: at (0, 2) it turns right, into what it
 * had visited before. */
TEST(a_build_on_its_path_makes_the_mouse_forget)
{
    PLAY(.map = RING, MOUSE, HARMLESS,
         .script = "wave|wait 48|build gun 1 0|run");
    EXPECT("step", "x y",
           "1:0 2:0 3:0 2:0 2:1 2:2 1:2 0:2 0:1 0:0 0:1 0:2 0:3");
}

TEST(a_build_off_its_path_leaves_its_memory_alone)
{
    PLAY(.map = RING, MOUSE, HARMLESS,
         .script = "wave|wait 48|build gun 3 0|run");
    EXPECT("step", "x y", "1:0 2:0 3:0 2:0 2:1 2:2 1:2 0:2 0:1 0:2 0:3");
}

/* Had it forgotten, it would go back to the entry. */
TEST(a_tile_that_it_has_not_entered_is_not_on_its_path)
{
    PLAY(.map = CROSSROADS, MOUSE, HARMLESS,
         .script = "wave|wait 22|build gun 3 2|run");
    EXPECT("step", "x y", "1:2 2:2 2:1 2:0");
    PLAY(.map = CROSSROADS, MOUSE, HARMLESS,
         .script = "wave|wait 22|build gun 3 2|sell 3 2");
    ck_assert_int_eq(world_trail(world, 1)->marks[2][3], MARK_UNVISITED);
}

/* It is made to forget at (3, 0), facing a wall, with the way on behind it.
 * Nothing is forward, right or left, and there is no path to go back on. */
TEST(with_no_move_and_no_path_it_starts_afresh_and_turns_round)
{
    PLAY(.map = "terrain = (\"....#\", \".#.##\", \"...##\", \".####\");"
                "entry = [0, 0]; exit = [0, 3];",
         MOUSE, HARMLESS, .script = "wave|wait 28|build gun 1 0|wait 20");
    EXPECT("step", "x y", "1:0 2:0 3:0 2:0 2:1");
}

/* While it backs out of a dead end, that becomes the only way. */
TEST(starting_afresh_it_visits_again_what_it_had_given_up)
{
    PLAY(.map = "terrain = (\"...\", \".#.\", \"...\");"
                "entry = [0, 0]; exit = [0, 2];",
         MOUSE, HARMLESS,
         .script =
             "build gun 2 2|wave|wait 48|sell 2 2|build gun 0 1|wait 72");
    EXPECT("step", "x y", "1:0 2:0 2:1 2:0 1:0 0:0 1:0 2:0 2:1 2:2 1:2 0:2");
}

TEST(on_a_road_the_mouse_follows_it)
{
    PLAY(MOUSE, .script = "wave|run");
    EXPECT("leak", "tick", "290");
}

static void assert_nobody_is_in_a_wall(void)
{
    EACH (const Enemy, enemy, world->enemies) {
        const Tower *tower = world_tower_at(world, enemy->leg.tile);
        if (tower && tower->kind == 0 && !enemy->def->flies)
            ck_abort_msg("a walker is in a tower at tick %d",
                         (int)world->tick);
    }
}

TEST_EACH(nobody_walks_through_a_later_tower_and_all_get_out, 20)
{
    scene_begin(test_map("maze"), NORMAL, 1);
    Random random = {(uint64_t)_i};
    then("wave|wave");
    while (world->outcome == OPEN && world->tick < 5000) {
        Command command = {
            random_below(&random, 3) ? COMMAND_BUILD : COMMAND_SELL,
            {random_below(&random, 12), random_below(&random, 6)},
            .value = 0};
        if (world->tick < 500)
            session_do(game, command);
        session_tick(game);
        assert_nobody_is_in_a_wall();
    }
    ck_assert_int_gt(count_events("build"), 20);
    ck_assert_int_eq(world->outcome, WON);
}
