/* The views that describe the thing nearest the cursor, with its numbers as
 * the rules hold them. Each fits a panel of 19 columns and 11 rows, and uses
 * more if it is there. */
#include "base/plural.h"
#include "render/enemies.h"
#include "render/marks.h"
#include "render/pen.h"
#include "render/pieces.h"
#include "screens/inspect/views.h"
#include "screens/play/facts.h"
#include "session/language.h"
#include "sim/enemy.h"
#include "sim/grid.h"
#include "sim/mouse.h"
#include "sim/sortie/ship.h"
#include "sim/target.h"
#include "sim/units/unit.h"
#include "sim/world.h"
#include "ui/widgets.h"
#include "words/tricks.h"

#include <inttypes.h>

/* The nearest thing to the cursor that has been found so far. */
typedef struct {
    const void *thing;
    Id id;
    int64_t distance;
} Nearest;

static void consider(const Views *views, Nearest *nearest, const void *thing,
                     Id id, Vec at)
{
    bool kept =
        id == views->subject && tile_equal(views->cursor, views->chosen_at);
    int64_t distance =
        kept ? -1 : distance_squared(at, tile_centre(views->cursor));
    if (!nearest->thing || distance < nearest->distance)
        *nearest = (Nearest){thing, id, distance};
}

/* If nothing was found, the panel says so. */
static const void *keep(Views *views, Nearest nearest, Pen *panel,
                        const char *none)
{
    views->subject = nearest.id;
    views->chosen_at = views->cursor;
    if (!nearest.thing && panel)
        pen_wrap(panel, INK_DIM, "%s", none);
    return nearest.thing;
}

static const Tower *nearest_tower(Views *views, Pen *panel)
{
    Nearest nearest = {0};
    views->subject = 0; /* towers stand still, and a new one may be nearer */
    EACH (const Tower, tower, views->world->towers)
        consider(views, &nearest, tower, tower->id, tile_centre(tower->tile));
    return keep(views, nearest, panel, "There is no tower yet.");
}

/* Puts the pieces back over the marks, and brackets the one described. */
static void highlight(const Views *views, const Board *board, Box box)
{
    pieces_draw(board, views->world);
    marks_draw_around(board, box, INK_BRACKETS);
}

static Box enemy_box(const Board *board, const Enemy *enemy)
{
    return enemy_letters_box(board, enemy_position(enemy));
}

static double in_tiles(int distance)
{
    return (double)distance / TILE;
}

static void write_name(Pen *pen, const char *name, Id id)
{
    pen_write(pen, INK_STRONG, "%s #%" PRId64, title_of(name).text, id);
    pen_next_row(pen);
}

/* Counted so that the centre of tile 3 5 is at 3.00 5.00. */
static void write_position(Pen *pen, Vec at)
{
    facts_row(pen, "At", "%.2f %.2f", in_tiles(at.x - TILE / 2),
              in_tiles(at.y - TILE / 2));
}

static void write_angle(Pen *pen, const char *label, int angle)
{
    facts_row(pen, label, "%d%s %lc", (angle + DEGREE / 2) / DEGREE % 360,
              pen->look.unicode ? "°" : " deg",
              (wint_t)look_arrow(pen->look, angle));
}

typedef struct {
    const Enemy *enemy;
    int64_t distance; /* squared */
} Candidate;

static int nearer_first(const void *first, const void *second)
{
    const Candidate *a = first;
    const Candidate *b = second;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return a->enemy->id < b->enemy->id ? -1 : 1;
}

/* Every enemy that it could pick, and the nearest that is too far. */
static void write_candidates(Pen *pen, const World *world, const Tower *tower)
{
    Search search = tower_search(tower);
    search.range = 2 * BOARD_WIDTH * TILE;
    ARRAY(Candidate) all = {0};
    EACH (const Enemy, enemy, world->enemies)
        if (enemy_is_on_board(world, enemy) &&
            target_is_allowed(world, &search, enemy))
            ARRAY_PUSH(all, (Candidate){enemy, distance_squared(
                                                   search.from,
                                                   enemy_position(enemy))});
    ARRAY_SORT(all, nearer_first);
    facts_row(pen, "Enemy", "Distance");
    EACH (const Candidate, each, all) {
        bool too_far = each->distance > squared(tower->range);
        if (pen_rows_left(pen) <= 0)
            break;
        pen_write(pen, INK_TEXT, "#%" PRId64, each->enemy->id);
        if (too_far)
            pen_write(pen, INK_DIM, " too far");
        else if (each->enemy->id == tower->target)
            pen_write(pen, INK_STRONG, " target");
        pen_end_row(pen, too_far ? INK_DIM : INK_GOOD, "%.2f",
                    in_tiles(square_root(each->distance)));
        if (too_far)
            break;
    }
    ARRAY_FREE(all);
}

void inspect_tower(Views *views, const Board *board, Pen *pen)
{
    const World *world = views->world;
    const Tower *tower = nearest_tower(views, pen);
    if (!tower)
        return;
    overlay_aims(board, world, tower);
    pieces_draw(board, world);

    pen_right(pen, INK_DIM, "%d %d", tower->tile.x, tower->tile.y);
    write_name(pen, tower->def->name, tower->id);
    facts_row(pen, "Range", "%.2f", in_tiles(tower->range));
    if (land_hill_range(&world->land, tower->tile))
        facts_row(pen, " from its hill", "%.2f",
                  in_tiles(land_hill_range(&world->land, tower->tile)));
    if (!tower->reload) {
        pen_wrap(pen, INK_DIM, "It has no gun.");
        return;
    }
    facts_row(pen, "Cooldown", "%d of %d", tower->cooldown, tower->reload);
    graph_share(pen, tower->cooldown, tower->reload);
    if (tower->stunned)
        facts_row(pen, "Stunned", "%s", counted(tower->stunned, "tick").text);
    else
        facts_row(pen, "Aims at", "%s", TARGETING_NAMES[tower->targeting]);
    write_candidates(pen, world, tower);
}

void inspect_ship(Views *views, const Board *board, Pen *pen)
{
    const World *world = views->world;
    (void)board;
    const Ship *ship = &world->ship;
    write_position(pen, ship->at);
    facts_row(pen, "Heading", "%d %d", ship->heading.x, ship->heading.y);
    facts_row(pen, "Tiles a tick", "%.3f",
              in_tiles(world->map->arcade.speed));
    facts_row(pen, "Safe for", "%s", counted(ship->safe, "tick").text);
    for (int kind = 0; kind < world->map->towers.count; kind++) {
        const TowerDef *def = &world->map->towers.items[kind];
        facts_row(pen, title_of(def->name).text, "burst %d",
                  ship_volley_size(world, def));
        facts_row(pen, " cooldown", "%d of %d", ship->cooldowns[kind],
                  def->stats[0][0].gun.cooldown);
    }
}

void inspect_shot(Views *views, const Board *board, Pen *pen)
{
    const World *world = views->world;
    Nearest nearest = {0};
    EACH (const Shot, shot, world->shots)
        consider(views, &nearest, shot, shot->id, shot->at);
    const Shot *shot = keep(views, nearest, pen, "No shot is in flight.");
    if (!shot)
        return;
    int left = MIN(shot->reach - shot->flown, 2 * BOARD_WIDTH * TILE);
    overlay_line(board, shot->at, vec_advance(shot->at, shot->heading, left));
    highlight(views, board, board_point_box(board, shot->at));

    write_name(pen, "shot", shot->id);
    write_position(pen, shot->at);
    write_angle(pen, "Angle", shot->angle);
    facts_row(pen, "Tiles a tick", "%.2f", in_tiles(shot->def->speed));
    facts_row(pen, "Flown", "%.2f of %.1f", in_tiles(shot->flown),
              in_tiles(shot->reach));
    graph_share(pen, shot->flown, shot->reach);
    facts_row(pen, "Pierce left", "%d", shot->pierce);
    if (shot->def->homing && shot->target)
        facts_row(pen, "Follows", "#%" PRId64, shot->target);
    pen_write(pen, INK_DIM, "Has hit ");
    if (shot->struck_count == 0)
        pen_right(pen, INK_TEXT, "nobody");
    for (int i = 0; i < shot->struck_count && pen_rows_left(pen) > 0; i++) {
        Figure id = figure(world->struck.items[shot->struck_first + i]);
        if (pen_room(pen) <= text_width(id.text))
            pen_next_row(pen);
        pen_write(pen, INK_TEXT, "#%s ", id.text);
    }
    pen_next_row(pen);
}

void inspect_enemy(Views *views, const Board *board, Pen *pen)
{
    const World *world = views->world;
    const Map *map = world->map;
    Nearest nearest = {0};
    EACH (const Enemy, enemy, world->enemies)
        consider(views, &nearest, enemy, enemy->id, enemy_position(enemy));
    const Enemy *enemy =
        keep(views, nearest, pen, "No enemy is on the board.");
    if (enemy)
        overlay_line(board, enemy_position(enemy),
                     tile_centre(enemy->leg.to));
    EACH (const Route, route, map->routes)
        overlay_route(board, route);
    if (!enemy)
        return;
    /* Where routes share a tile, its own numbers are the ones to show. */
    if (!map_is_open(map))
        overlay_route(board, &map->routes.items[enemy->route]);
    highlight(views, board, enemy_box(board, enemy));

    const Leg *leg = &enemy->leg;
    write_name(pen, enemy->def->name, enemy->id);
    write_position(pen, enemy_position(enemy));
    write_angle(pen, "Facing", angle_of(leg->heading));
    facts_row(pen, "Tiles a tick", "%.3f", in_tiles(enemy->speed));
    facts_row(pen, "Next waypoint", "%d", enemy->waypoint);
    facts_row(pen, " which is at", "%d %d", leg->to.x, leg->to.y);
    facts_row(pen, "Leg", "%.2f of %.2f", in_tiles(leg->along),
              in_tiles(leg->length));
    graph_share(pen, leg->along, leg->length);
    facts_row(pen, "Tiles to go", "%.2f",
              in_tiles(enemy_distance_left(world, enemy)));
    facts_row(pen, "Health", "%s", figure(enemy->health).text);
    if (enemy->hidden)
        pen_wrap(pen, INK_HINT, "Hidden on this tile");
    if (enemy->has_tricks)
        facts_row(pen, " lost here", "%s", figure(enemy->lost_here).text);
    if (enemy->dive_wait)
        facts_row(pen, "Dives again in", "%d", enemy->dive_wait);
    if (enemy_attack(enemy)->cooldown)
        facts_row(pen, "Attacks in", "%d", enemy->attack_wait);
    pen_paragraphs(pen, INK_HINT,
                   title_of(phrase_enemy_state(enemy).text).text);
}

static const char *next_move(const World *world, const Enemy *mouse)
{
    static const char *const TURNS[] = {"forward", "right", "left"};
    const Trail *trail = world_trail(world, mouse->id);
    Tile here = mouse->leg.to;
    Tile facing = tile_sub(here, mouse->leg.from);
    MouseMove move = mouse_choose(&world->maze, trail, here, facing);
    if (maze_steps(&world->maze, here) == 0)
        return "out";
    for (int turn = 0; turn < LENGTH(TURNS) && !move.restarts; turn++)
        if (tile_equal(move.to, tile_add(here, maze_turn(facing, turn))) &&
            trail->marks[move.to.y][move.to.x] == MARK_UNVISITED)
            return TURNS[turn];
    return move.restarts ? "restart" : "back";
}

void inspect_mouse(Views *views, const Board *board, Pen *pen)
{
    const World *world = views->world;
    Nearest nearest = {0};
    EACH (const Enemy, enemy, world->enemies)
        if (mouse_explores(world, enemy))
            consider(views, &nearest, enemy, enemy->id,
                     enemy_position(enemy));
    const Enemy *mouse =
        keep(views, nearest, pen, "No mouse is on the board.");
    if (!mouse)
        return;
    overlay_trail(board, world, mouse);
    highlight(views, board, enemy_box(board, mouse));

    const Trail *trail = world_trail(world, mouse->id);
    int visited = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            visited += trail->marks[y][x] != MARK_UNVISITED;
    int path = 0;
    for (Tile here = mouse->leg.to; mouse_step_back(trail, here, &here);)
        path++;
    write_name(pen, mouse->def->name, mouse->id);
    facts_row(pen, "Next move", "%s", next_move(world, mouse));
    facts_row(pen, "Steps taken", "%d", mouse->waypoint);
    facts_row(pen, "Tiles visited", "%d", visited);
    facts_row(pen, "Path so far", "%d", path);
    pen_next_row(pen);
    facts_row(pen, "Shortest way", "%d",
              maze_steps(&world->maze, world->map->entry));
}

void inspect_unit(Views *views, const Board *board, Pen *pen)
{
    const World *world = views->world;
    Nearest nearest = {0};
    EACH (const Unit, unit, world->units)
        consider(views, &nearest, unit, unit->id, unit->at);
    const Unit *unit = keep(views, nearest, pen, "There is no unit yet.");
    if (!unit)
        return;
    if (!unit->absent)
        highlight(views, board, enemy_letters_box(board, unit->at));

    write_name(pen, unit_name(unit), unit->id);
    for (UnitState state = 0; UNIT_STATE_NAMES[state]; state++) {
        bool is_now = state == unit_state(unit);
        pen_wrap(pen, is_now ? INK_GOLD : INK_DIM, "%c %s",
                 is_now ? '>' : '.', UNIT_STATE_NAMES[state]);
    }
    if (unit->absent) {
        facts_row(pen, "Returns in", "%d", unit->absent);
        graph_share(pen, unit->absent, unit->body->returns);
        return;
    }
    write_position(pen, unit->at);
    facts_row(pen, "Goal", "%d %d", unit->goal.x, unit->goal.y);
    facts_row(pen, "Health", "%d of %d", unit_health(unit),
              unit->full_health);
    facts_row(pen, "Holds", "%d of %d", unit->holding, unit->body->blocks);
    const Enemy *first = world_enemy(world, unit->held[0]);
    if (first)
        facts_row(pen, "Held for", "%d of %d", first->held_ticks,
                  HELD_TICKS_MAX);
    facts_row(pen, "Strikes in", "%d", unit->cooldown);
}

void inspect_grid(Views *views, const Board *board, Pen *pen)
{
    const World *world = views->world;
    overlay_buckets(board, world, nearest_tower(views, NULL));

    int used = 0;
    int fullest = 0;
    int on_board = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++) {
        for (int x = 0; x < BOARD_WIDTH; x++) {
            int count = grid_count(&world->grid, (Tile){x, y});
            used += count > 0;
            on_board += count;
            fullest = MAX(fullest, count);
        }
    }
    facts_row(pen, "Buckets", "%d", world->map->width * world->map->height);
    facts_row(pen, " in use", "%d", used);
    facts_row(pen, " the fullest", "%d", fullest);
    facts_row(pen, "Enemies", "%d", world->enemies.count);
    facts_row(pen, " on the board", "%d", on_board);
    facts_row(pen, "Towers", "%d", world->towers.count);
    facts_row(pen, "Shots", "%d", world->shots.count);
    pen_next_row(pen);
    pen_wrap(pen, INK_TITLE, "Checks in this tick");
    facts_row(pen, "With the grid", "%s", figure(world->checks).text);
    facts_row(pen, "Every pair", "%s",
              figure((int64_t)(world->towers.count + world->shots.count) *
                     world->enemies.count)
                  .text);
}
