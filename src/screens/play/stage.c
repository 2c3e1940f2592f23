#include "screens/play/stage.h"

#include "screens/play/cards_page.h"
#include "screens/play/mode_screen.h"
#include "screens/play/waves_page.h"
#include "session/review.h"
#include "sim/defence/place.h"
#include "sim/enemy.h"
#include "sim/tower.h"

void stage_show(Stage *stage, Session *session)
{
    stage->session = session;
    stage->next_wave.map = NULL;
    session->listener = stage_listener(stage);
}

void stage_start(Stage *stage, Ui *ui, Session *session)
{
    *stage = (Stage){.ui = ui,
                     .picked = NO_TOWER,
                     .pointed = NO_TOWER,
                     .aimed = NO_POWER,
                     .pause = ACTION_PAUSE,
                     .pace = PACE_NORMAL};
    stage->story = store_open_story(ui->store, session->map);
    stage_show(stage, session);
    review_dealt_before(session, stage->dealt_before);
    const Seating *seating = &session->seating;
    const Map *map = session->map;
    for (int seat = 0; seat < map_seats(map); seat++)
        snprintf(stage->names[seat], sizeof *stage->names, "%.16s",
                 *seating->names[seat] ? seating->names[seat]
                                       : mode_screen(map)->seat_names[seat]);
    /* Each player's cursor starts on a different tile. */
    stage->seat = seating->own;
    stage->cursor =
        (Tile){map->width * (2 * stage->seat + 1) / (2 * map_seats(map)),
               map->height / 2};
}

void stage_stop(Stage *stage)
{
    story_free(stage->story);
    ARRAY_FREE(stage->orders);
    inspector_free(&stage->inspector);
    ARRAY_FREE(stage->next_wave.cells);
}

static bool is_choosing(const Stage *stage)
{
    return stage->picked != NO_TOWER || stage->pointed != NO_TOWER ||
           stage_is_aiming(stage);
}

void stage_put_back(Stage *stage)
{
    stage->picked = stage->pointed = NO_TOWER;
    stage->aimed = NO_POWER;
    stage->sending = stage->moving = 0;
    stage->copy = (Copy){0};
    stage->line = NO_LINE;
}

Act stage_inspect(Stage *stage, Act act)
{
    if (act.action == ACTION_CANCEL && is_choosing(stage))
        return act;
    if (act.action == ACTION_STEP_PHASE || act.action == ACTION_INSPECT ||
        act.action == ACTION_INSPECT_BACK)
        stage_put_back(stage);
    stage->paused |= act.action == ACTION_STEP ||
                     act.action == ACTION_STEP_BACK ||
                     act.action == ACTION_STEP_PHASE;
    act.action = inspector_act(&stage->inspector, stage->session, act.action);
    return act;
}

void stage_after_time_jump(Stage *stage)
{
    stage->flashes.count = 0;
    stage->leaks = 0;
    stage->orders.count = 0;
    stage->sending = stage->moving = 0;
    stage->pinned = false;
    review_dealt_before(stage->session, stage->dealt_before);
    inspector_forget(&stage->inspector);
}

const Tower *stage_tower(const Stage *stage)
{
    return world_tower_at(stage_world(stage), stage->cursor);
}

const Enemy *stage_enemy(const Stage *stage)
{
    const World *world = stage_world(stage);
    EACH (const Enemy, enemy, world->enemies)
        if (tile_equal(tile_of(enemy_position(enemy)), stage->cursor) &&
            enemy_is_visible(world, enemy))
            return enemy;
    return NULL;
}

const Unit *stage_unit(const Stage *stage)
{
    const World *world = stage_world(stage);
    const Unit *sent = world_unit(world, stage->sending);
    EACH (const Unit, unit, world->units)
        if (!sent && !unit->absent &&
            tile_equal(tile_of(unit->at), stage->cursor))
            return unit;
    return sent;
}

static void cycle_towers(Stage *stage, int step)
{
    const World *world = stage_world(stage);
    int count = world->towers.count;
    const Tower *tower = stage_tower(stage);
    int from = tower ? (int)(tower - world->towers.items) : -(step > 0);
    for (int i = 1; i <= count; i++) {
        tower = &world->towers.items[wrap(from + i * step, count)];
        if (tower->seat == stage->seat || !stage->playable) {
            stage->cursor = tower->tile;
            return;
        }
    }
    ui_say(stage->ui, INK_BAD,
           count ? "You have no towers yet." : "There are no towers yet.");
}

static void move_to(Stage *stage, Tile tile)
{
    stage->cursor = nearest_tile(stage->session->map, tile);
    stage->pointed = NO_TOWER;
    stage->pinned = false;
}

static void zoom_toggle(Ui *ui)
{
    /* The layout is that of the last frame, which may be out of date. */
    if (ui->changed)
        ui_draw(ui);
    if (ui->layout.can_zoom)
        ui->is_zoomed = !ui->is_zoomed;
    else
        ui_say(ui, INK_HINT, "The whole map already fits at a large size.");
}

bool stage_act(Stage *stage, Act act)
{
    if (act.action <= ACTION_FAR_RIGHT) {
        move_to(stage, tile_add(stage->cursor, action_step(act.action)));
        return true;
    }
    switch (act.action) {
    case ACTION_TILE:
        stage->pointed = NO_TOWER;
        if (act.clicked || !stage->pinned)
            move_to(stage, board_tile_at(&stage->board, act.x, act.y));
        stage->pinned = stage_tower(stage) && (act.clicked || stage->pinned);
        return act.pointing;
    case ACTION_NEXT: cycle_towers(stage, 1); break;
    case ACTION_PREVIOUS: cycle_towers(stage, -1); break;
    case ACTION_WAVES: waves_page_open(stage->ui, stage_world(stage)); break;
    case ACTION_ZOOM: zoom_toggle(stage->ui); break;
    case ACTION_CARDS: cards_page_open(stage->ui, stage_world(stage)); break;
    case ACTION_SORTIE_PAUSE:
    case ACTION_PAUSE: stage->paused = !stage->paused; break;
    case ACTION_SLOWER: stage->pace = MAX(stage->pace / 2, 1); break;
    case ACTION_FASTER:
        if (stage->pace * 2 <= stage->ui->max_pace)
            stage->pace *= 2;
        break;
    default: return false;
    }
    return true;
}

Command stage_held_command(const Stage *stage)
{
    const World *world = stage_world(stage);
    const Unit *unit = world_unit(world, stage->sending);
    const Tower *barracks = unit ? world_tower(world, unit->barracks) : NULL;
    if (barracks)
        return (Command){COMMAND_RALLY, barracks->tile, .seat = stage->seat,
                         .goal = stage->cursor};
    const Tower *moved = world_tower(world, stage->moving);
    if (moved)
        return (Command){COMMAND_RELOCATE, moved->tile, .seat = stage->seat,
                         .goal = stage->cursor};
    if (stage->sending)
        return (Command){COMMAND_MARCH, stage->cursor, .seat = stage->seat};
    bool is_aiming = stage->aimed != NO_POWER;
    return (Command){is_aiming ? COMMAND_POWER : COMMAND_BUILD, stage->cursor,
                     .value = is_aiming ? stage->aimed : stage->picked,
                     .seat = stage->seat};
}

Tiles stage_tiles_to_build(const Stage *stage)
{
    Tile start =
        stage->line == LINE_STARTED ? stage->line_start : stage->cursor;
    Leg leg = leg_between(start, stage->cursor);
    Tiles tiles = {0};
    ARRAY_PUSH(tiles, start);
    while (!leg_in_last_tile(&leg)) {
        leg_enter_next_tile(&leg);
        ARRAY_PUSH(tiles, leg.tile);
    }
    return tiles;
}

Region stage_path(const Stage *stage)
{
    const World *world = stage_world(stage);
    const Map *map = world->map;
    Maze maze = world->maze;
    if (map_is_open(map) && stage->picked != NO_TOWER &&
        tower_blocks(&map->towers.items[stage->picked]) &&
        place_check(world, stage->picked, stage->cursor) == ACCEPTED)
        place_preview(world, stage->cursor, &maze);
    return region_of_path(&world->land, &maze);
}

bool stage_is_inspected(const Stage *stage)
{
    return stage->inspector.open && !is_choosing(stage);
}

void stage_draw_inspector(const Stage *stage)
{
    if (stage_is_inspected(stage))
        inspector_draw_bars(&stage->inspector, stage->pause, stage->paused);
}
