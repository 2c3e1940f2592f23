/* The solver's plan for the first map, played out as a person would. */
#include "base/file.h"
#include "content/catalog.h"
#include "ui/desk.h"

static void by_keys(Command command)
{
    if (command.type == COMMAND_WAVE) {
        press('n');
        return;
    }
    move_to(command.tile.x, command.tile.y);
    const Tower *tower = world_tower_at(desk_world(), command.tile);
    if (command.type == COMMAND_BUILD) {
        press("1234567890-="[command.value]);
        type("\nx");
    } else if (command.type == COMMAND_UPGRADE) {
        press("uU"[command.value]);
    } else if (command.type == COMMAND_SELL) {
        press('s');
    } else {
        for (int i = tower->targeting; i % TARGETINGS != command.value; i++)
            press('t');
    }
}

static void by_mouse(Command command)
{
    static const char *const BRANCH_KEYS[] = {" u ", " U "};
    const World *world = desk_world();
    const Tower *tower = world_tower_at(world, command.tile);
    if (command.type == COMMAND_WAVE) {
        click("n wave");
        return;
    }
    if (command.type == COMMAND_BUILD) {
        mouse_on_tile(INPUT_POINT, command.tile);
        click(title_of(world->map->towers.items[command.value].name).text);
    }
    mouse_on_tile(INPUT_CLICK, command.tile);
    for (int y = 1; command.type == COMMAND_UPGRADE; y++) {
        if (strstr(screen_row(y), BRANCH_KEYS[command.value])) {
            mouse(INPUT_CLICK, desk.layout.side.x + 5, y);
            break;
        }
    }
    if (command.type == COMMAND_SELL)
        click("Sell");
    for (int i = 0; i < TARGETINGS && command.type == COMMAND_TARGET &&
                    tower->targeting != command.value;
         i++)
        click("Target");
    mouse(INPUT_RIGHT_CLICK, 0, 0);
}

TEST_EACH(classic_is_won_by_keys_alone_and_by_the_mouse_alone, 2)
{
    Problems problems = {0};
    Map *map = catalog_open("classic", &problems);
    char *path = text_format("%s/tests/plans/classic-normal.plan",
                             getenv("GLACIS_SOURCE"));
    char *text = file_read(path, 1, &problems);
    Script plan = {0};
    ck_assert(text && script_parse(map, text, 1, &plan, &problems));
    desk_open();
    game_open(&desk, session_new(map, NORMAL, 1), NULL);
    EACH (const Command, command, plan) {
        if (command->type == COMMAND_RUN)
            run_wave();
        else if (command->type == COMMAND_WAIT)
            run_ticks(command->value);
        else
            (_i ? by_mouse : by_keys)(*command);
    }
    assert_shows("Victory");
    assert_shows("Wave 20/20");
    ARRAY_FREE(plan);
    free(text);
    free(path);
}
END_TEST
