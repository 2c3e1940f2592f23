/* The special rules that follow from a step, a hit, a burn or a kill: wires,
 * prisms, throws, spreading fire, overkill and freezing. */
#include "sim/combos.h"
#include "sim/damage.h"
#include "sim/grid.h"
#include "sim/shot.h"
#include "sim/special/places.h"
#include "sim/special/special.h"
#include "sim/strike.h"
#include "sim/target.h"
#include "sim/units/unit.h"

/* A throw counts as being held for this long. An enemy can be held only for
 * so long in all, so throws can't keep a wave from ending. */
enum { THROW_TICKS = 2 * TICKS_PER_SECOND };

/* These hit harder than a shot, since they have no splash or jumps. */
enum { WIRE_FACTOR = 3, OVERKILL_FACTOR = 3 };

/* A hit from a shot that doesn't fly, and has no splash or jumps. */
static void strike(World *world, SpecialRule rule, const Shot *shot,
                   Enemy *enemy)
{
    special_report(world, rule, shot->owner, shot->at, enemy);
    damage_splash(world, enemy, shot, 0);
}

static void touch_wire(World *world, Enemy *enemy, Tile tile)
{
    const Tower *tower = special_wire_at(world, tile);
    if (!tower || enemy->health == 0 || !enemy_is_on_board(world, enemy) ||
        (enemy->def->flies && !tower->stats->gun.shot.air))
        return;
    Shot shot = shot_of_tower(world, tower, tile_centre(tower->tile));
    shot.bonus = WIRE_FACTOR * (WHOLE + shot.bonus) - WHOLE;
    strike(world, SPECIAL_WIRE, &shot, enemy);
}

/* The damage stays the shot's own. Otherwise a cheap, fast tower would fire
 * the shots of a costly, slow one. */
static void hit_again(World *world, const Shot *shot, Enemy *enemy)
{
    const Tower *crossed = world_tower(world, shot->crossed);
    if (!crossed)
        return;
    ShotDef def = crossed->stats->gun.shot;
    int64_t damage =
        amount_scale(with_rest(shot->def->damage, shot->def->damage_rest),
                     shot_special(world->map, shot)->prism);
    def.damage = (int)MIN(damage / WHOLE, DAMAGE_MAX);
    def.damage_rest = (int)(damage % WHOLE);
    Shot second = {.id = ++world->last_shot,
                   .owner = shot->owner,
                   .kind = shot->kind,
                   .bonus = shot->bonus,
                   .def = &def,
                   .from = enemy_position(enemy)};
    hit_enemy(world, &second, enemy);
}

/* The waypoint before the start of an enemy's leg. On an open map that is a
 * tile one step farther from the exit, straight behind it if possible. */
static bool find_way_back(const World *world, const Enemy *enemy, Tile *back)
{
    const Route *route = map_route(world->map, enemy->route, false);
    Tile from = enemy->leg.from;
    if (route) {
        *back = route->points.items[MAX(enemy->waypoint - 2, 0)].tile;
        return enemy->waypoint >= 2;
    }
    for (int turns = 0; turns < 4; turns++) {
        *back =
            tile_add(from, maze_turn(tile_sub(from, enemy->leg.to), turns));
        if (maze_steps(&world->maze, *back) > maze_steps(&world->maze, from))
            return true;
    }
    return false;
}

static void move_back(World *world, Enemy *enemy, int distance)
{
    Leg *leg = &enemy->leg;
    int along = leg->along - distance;
    *leg = leg_between(leg->from, leg->to);
    for (Tile back; along < 0 && find_way_back(world, enemy, &back);) {
        *leg = leg_between(back, leg->from);
        along += leg->length;
        enemy->waypoint = MAX(enemy->waypoint - 1, 0);
    }
    leg->along = MAX(along, 0);
    while (leg->along >= leg->milestone && !leg_in_last_tile(leg))
        leg_enter_next_tile(leg);
}

/* In a maze, a tower may have been built on the tile that it has just left.
 */
static bool can_be_thrown(const World *world, const Enemy *enemy)
{
    return enemy->health > 0 && enemy_can_be_held(enemy) &&
           !world_trail(world, enemy->id) &&
           (!map_is_open(world->map) || is_walkway(world, enemy->leg.from));
}

static void throw_back(World *world, const Shot *shot, Enemy *enemy)
{
    int distance = shot_special(world->map, shot)->throws;
    if (!distance || !can_be_thrown(world, enemy))
        return;
    Vec from = enemy_position(enemy);
    move_back(world, enemy, distance);
    grid_move(world, enemy);
    enemy->held_ticks = MIN(enemy->held_ticks + THROW_TICKS, HELD_TICKS_MAX);
    special_report(world, SPECIAL_THROW, shot->owner, from, enemy);
}

static void follow_hit(World *world, const Event *hit)
{
    const Shot *shot = world_shot(world, hit->shot);
    Enemy *enemy = world_enemy(world, hit->enemy);
    if (!shot)
        return;
    if (hit->detail == HOW_DIRECT)
        hit_again(world, shot, enemy);
    throw_back(world, shot, enemy);
}

/* Only to those behind. Otherwise two enemies would keep lighting each other
 * all the way to the exit. Those that it finds on fire leave the grid for
 * `lit`, or each one in a burning crowd would look at all the others. */
static void spread_fire(World *world, const Enemy *burning, Indexes *lit)
{
    const Tower *tower = world_tower(world, burning->burner);
    if (!tower || !tower->stats->special.spreads)
        return;
    const ShotDef fire = {.type = FIRE,
                          .slow = WHOLE,
                          .burn = burning->burn,
                          .burn_rest = burning->burn_rest,
                          .burn_lasts = PASSED_LASTS};
    Shot shot = {.owner = tower->id, .kind = tower->kind, .def = &fire};
    Vec at = enemy_position(burning);
    int left = enemy_distance_left(world, burning);
    enemies_within(world, at, tower->stats->special.spreads, &world->nearby);
    EACH (const int, index, world->nearby) {
        Enemy *enemy = &world->enemies.items[*index];
        if (enemy->burn) {
            grid_remove(&world->grid, enemy);
            ARRAY_PUSH(*lit, *index);
        } else if (enemy_distance_left(world, enemy) > left) {
            damage_by_shot(world, enemy, &shot);
            special_report(world, SPECIAL_SPREAD, tower->id, at, enemy);
        }
    }
}

static void put_back(World *world, Indexes *lit)
{
    EACH (const int, index, *lit)
        grid_move(world, &world->enemies.items[*index]);
    lit->count = 0;
}

/* The enemies that tied for nearest in a tower's last search, in order of id.
 * When a crowd dies on one spot, that search serves until all are dead. */
typedef struct {
    const Tower *tower;
    Vec from;
    Indexes indexes;
    int next;
} Ties;

static Enemy *nearest_to(World *world, const Tower *tower, Vec from,
                         Ties *ties)
{
    Enemy *enemies = world->enemies.items;
    if (ties->tower == tower && within(ties->from, from, 0))
        for (; ties->next < ties->indexes.count; ties->next++)
            if (enemies[ties->indexes.items[ties->next]].health > 0)
                return &enemies[ties->indexes.items[ties->next]];
    Search search = tower_search(tower);
    search.from = from;
    search.range = tower->stats->special.overkill;
    search.targeting = NEAREST;
    Enemy *nearest = target_pick(world, &search);
    if (!nearest)
        return NULL;
    int64_t least = distance_squared(from, enemy_position(nearest));
    *ties = (Ties){tower, from, ties->indexes, 0};
    enemies_within(world, from, square_root(least) + 1, &ties->indexes);
    ARRAY_KEEP(int, i, ties->indexes,
               distance_squared(from, enemy_position(&enemies[*i])) ==
                       least &&
                   search_accepts(world, &search, &enemies[*i]));
    return nearest;
}

static void pass_on(World *world, Overkill overkill, int factor, Ties *ties)
{
    const Enemy *dead = world_enemy(world, overkill.enemy);
    const Tower *tower = world_tower(world, dead->killer);
    if (!tower || !tower->stats->special.overkill)
        return;
    Vec from = enemy_position(dead);
    Enemy *next = nearest_to(world, tower, from, ties);
    int64_t damage = MIN(overkill.damage, DAMAGE_MAX / factor) * factor;
    ShotDef def = damage_only(damage, tower->stats->gun.shot.type);
    Shot shot = {
        .owner = tower->id, .kind = tower->kind, .at = from, .def = &def};
    if (next)
        strike(world, SPECIAL_OVERKILL, &shot, next);
}

/* The dead leave the grid first, or each one in a crowd would look at all the
 * others. Only a chain's first link is multiplied, or it would never weaken.
 */
static void pass_all_on(World *world)
{
    EACH (const Overkill, overkill, world->overkills)
        grid_remove(&world->grid, world_enemy(world, overkill->enemy));
    Ties ties = {0};
    for (int i = 0, first = world->overkills.count;
         i < world->overkills.count; i++)
        pass_on(world, world->overkills.items[i],
                i < first ? OVERKILL_FACTOR : 1, &ties);
    ARRAY_FREE(ties.indexes);
}

/* The rules add events of their own, which no rule follows in turn. Only
 * overkill makes a chain, and that ends because each link is a death. */
void special_hit(World *world)
{
    Indexes lit = {0};
    for (int i = 0, count = world->events.count; i < count; i++) {
        Event event = world->events.items[i];
        if (event.type != EVENT_BURN)
            put_back(world, &lit);
        if (event.type == EVENT_STEP && world->wires.count > 0)
            touch_wire(world, world_enemy(world, event.enemy),
                       tile_of(event.at));
        else if (event.type == EVENT_HIT)
            follow_hit(world, &event);
        else if (event.type == EVENT_BURN)
            spread_fire(world, world_enemy(world, event.enemy), &lit);
    }
    put_back(world, &lit);
    ARRAY_FREE(lit);
    pass_all_on(world);
    special_end_flights(world);
}

bool special_freeze(World *world, const Tower *killer, const Enemy *dead)
{
    int ticks = killer->stats->special.freezes;
    if (!ticks || !dead->slow_count || !enemy_is_on_board(world, dead))
        return false;
    Vec centre = enemy_position(dead);
    enemies_within(world, centre, FREEZE_RADIUS, &world->nearby);
    EACH (const int, index, world->nearby) {
        Enemy *enemy = &world->enemies.items[*index];
        if (enemy->def->boss)
            continue;
        enemy_stop(world, enemy, ticks);
        special_report(world, SPECIAL_FREEZE, killer->id, centre, enemy);
    }
    return true;
}
