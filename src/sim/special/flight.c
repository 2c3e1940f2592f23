/* The special rules of a shot's flight: it bounces, returns, becomes a mine,
 * or gains the effects of a tower that it flies over. */
#include "sim/shot.h"
#include "sim/special/places.h"
#include "sim/special/special.h"
#include "sim/target.h"

/* A flight is checked at points this far apart. */
enum { STRIDE = TILE / 4 };

static bool may_bounce(const Shot *shot, const Special *special)
{
    return shot->bounces < special->bounces && !shot->is_last;
}

/* Rock, or anything beyond the shot's own side of the board. */
static bool is_solid(const World *world, const Shot *shot, Vec point)
{
    Tile tile = tile_of(point);
    return !map_has_tile(world->map, tile) ||
           land_terrain(&world->land, tile) == ROCK ||
           map_side_at(world->map, point) !=
               map_side_at(world->map, shot->at);
}

static void cross(World *world, Shot *shot, Vec point)
{
    const Tower *tower = world_tower_at(world, tile_of(point));
    if (!tower || tower->kind == shot->kind || !has_gun(tower->stats) ||
        shot->crossed)
        return;
    shot->crossed = (int)tower->id;
    world_emit(world, (Event){EVENT_SPECIAL, .detail = SPECIAL_PRISM,
                              .tower = tower->id, .shot = shot->id,
                              .from = point, .at = tile_centre(tower->tile)});
}

/* Goes over this tick's flight again, and cuts it short before any rock. */
static void retrace(World *world, Shot *shot, const Special *special)
{
    for (int along = 0; along < shot->step; along += STRIDE) {
        Vec next = vec_advance(shot->from, shot->heading,
                               MIN(along + STRIDE, shot->step));
        if (may_bounce(shot, special) && is_solid(world, shot, next)) {
            shot->flown -= shot->step - along;
            shot->step = along;
            shot->at = vec_advance(shot->from, shot->heading, along);
            shot->fate = SPENT_EDGE;
        } else if (special->prism) {
            cross(world, shot, next);
        }
    }
}

void special_fly(World *world)
{
    EACH (Shot, shot, world->shots) {
        if (shot->hostile)
            continue;
        const Special *special = shot_special(world->map, shot);
        if (may_bounce(shot, special) || special->prism)
            retrace(world, shot, special);
    }
}

/* The way that a mirror would send it. In a corner it goes straight back. */
static Vec reflected(const World *world, const Shot *shot)
{
    Vec at = shot->at, way = shot->heading;
    Vec ahead = vec_advance(at, way, 2 * STRIDE);
    bool stops_x = is_solid(world, shot, (Vec){ahead.x, at.y});
    bool stops_y = is_solid(world, shot, (Vec){at.x, ahead.y});
    return (Vec){stops_x || !stops_y ? -way.x : way.x,
                 stops_y || !stops_x ? -way.y : way.y};
}

/* A mirror's bounce would seldom hit anything, so the shot turns to the
 * nearest enemy, unless that would take it into the rock again. */
static void bounce(World *world, Shot shot)
{
    int angle = angle_of(reflected(world, &shot));
    Search search = {
        .from = shot.at, .range = shot.reach, .air = shot.def->air};
    const Enemy *enemy = target_pick(world, &search);
    shot.target = 0;
    if (enemy) {
        Vec goal = special_lead(world, enemy, shot.at, shot.def);
        int aim = angle_of(vec_sub(goal, shot.at));
        Vec ahead = vec_advance(shot.at, angle_direction(aim), 2 * STRIDE);
        if (!is_solid(world, &shot, ahead)) {
            angle = aim;
            shot.target = enemy->id;
        }
    }
    shot.bounces++;
    special_launch(world, SPECIAL_BOUNCE, shot, angle);
}

static void fly_back(World *world, Shot shot, const Tower *tower)
{
    Vec home = tile_centre(tower->tile);
    shot.reach = square_root(distance_squared(home, shot.at));
    shot.target = 0;
    shot.is_last = true;
    special_launch(world, SPECIAL_RETURN, shot,
                   angle_of(vec_sub(home, shot.at)));
}

static void lay_mine(World *world, const Shot *shot, int range)
{
    Tile here = tile_of(shot->at), best = here;
    int64_t least = INT64_MAX;
    int tiles = range / TILE + 1;
    for (int y = here.y - tiles; y <= here.y + tiles; y++) {
        for (int x = here.x - tiles; x <= here.x + tiles; x++) {
            Tile tile = {x, y};
            int64_t distance = distance_squared(shot->at, tile_centre(tile));
            if (distance < least && is_walkway(world, tile) &&
                map_reaches(world->map, shot->at, tile_centre(tile), range) &&
                !special_mine_at(world, tile)) {
                best = tile;
                least = distance;
            }
        }
    }
    if (least == INT64_MAX)
        return;
    ARRAY_PUSH(world->mines, (Mine){best, shot->owner});
    world_emit(world, (Event){EVENT_SPECIAL, .detail = SPECIAL_LAY,
                              .tower = shot->owner, .shot = shot->id,
                              .from = shot->at, .at = tile_centre(best)});
}

/* It takes a copy, because a new shot may move the others in memory. */
static void end_flight(World *world, Shot shot)
{
    const Special *special = shot_special(world->map, &shot);
    const Tower *tower = world_tower(world, shot.owner);
    if (shot.fate == SPENT_EDGE && may_bounce(&shot, special))
        bounce(world, shot);
    else if (tower && special->returns && !shot.is_last)
        fly_back(world, shot, tower);
    else if (tower && special->mines && shot.struck_count == 0)
        lay_mine(world, &shot, special->mines);
}

void special_end_flights(World *world)
{
    for (int i = 0, count = world->shots.count; i < count; i++) {
        const Shot *shot = &world->shots.items[i];
        if (!shot->hostile &&
            (shot->fate == SPENT_REACH || shot->fate == SPENT_EDGE))
            end_flight(world, *shot);
    }
}
