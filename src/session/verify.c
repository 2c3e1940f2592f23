#include "session/verify.h"

#include "sim/defence/offer.h"
#include "sim/defence/versus.h"
#include "sim/mouse.h"
#include "sim/sortie/rules.h"
#include "sim/start.h"
#include "sim/units/unit.h"
#include "sim/wave.h"

static bool towers_fit(const World *world)
{
    const Map *map = world->map;
    bool taken[BOARD_HEIGHT][BOARD_WIDTH] = {{false}};
    Id last = 0;
    EACH (const Tower, tower, world->towers) {
        Tile tile = tower->tile;
        if (tower->id <= last || tower->kind >= map->towers.count ||
            !map_has_tile(map, tile) || taken[tile.y][tile.x] ||
            tower->refundable > tower->spent || tower->seat >= map_seats(map))
            return false;
        taken[tile.y][tile.x] = true;
        last = tower->id;
    }
    return last <= world->last_tower;
}

static bool purses_fit(const World *world)
{
    for (int seat = map_seats(world->map); seat < SEATS_MAX; seat++)
        if (world->purses[seat])
            return false;
    return true;
}

static int longest_cooldown(const Map *map, int seat, int kind)
{
    return seat < map_seats(map) && kind < map->powers.count
               ? map->powers.items[kind].cooldown
               : 0;
}

static bool is_power(const Map *map, int kind)
{
    return kind < map->powers.count ||
           (kind >= POWERS_MAX && kind - POWERS_MAX < map->commanders.count);
}

static bool powers_fit(const World *world)
{
    const Map *map = world->map;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        for (int kind = 0; kind < POWERS_MAX; kind++)
            if (world->powers[seat].cooldowns[kind] >
                longest_cooldown(map, seat, kind))
                return false;
    EACH (const PowerCast, cast, world->casts)
        if (!is_power(map, cast->kind) || !map_has_tile(map, cast->tile) ||
            cast->due > cast_def(world, cast)->delay ||
            cast->pushed > cast_def(world, cast)->holds)
            return false;
    return true;
}

static bool land_fits(const World *world)
{
    const Map *map = world->map;
    EACH (const Tile, tile, world->cleared)
        if (!map_has_tile(map, *tile) ||
            map->terrain[tile->y][tile->x] != FOREST)
            return false;
    EACH (const Tile, tile, world->rubble)
        if (!map_has_tile(map, *tile) || !world_in_wave(world))
            return false;
    return true;
}

static bool drops_fit(const World *world)
{
    const Map *map = world->map;
    EACH (const Drop, drop, world->drops)
        if (!map_has_tile(map, drop->tile) ||
            (drop->type == DROP_FIRE && drop->amount > INT_MAX) ||
            drop->seat >= (drop->type == DROP_BOMB ? map_seats(map)
                                                   : world_commanders(world)))
            return false;
    EACH (const Turncoat, turncoat, world->turncoats)
        if (turncoat->kind >= map->enemies.count ||
            !map_has_tile(map, turncoat->tile) ||
            !map_has_tile(map, turncoat->next))
            return false;
    return true;
}

static bool is_between(int value, int a, int b)
{
    return MIN(a, b) <= value && value <= MAX(a, b);
}

static bool enemy_fits(const Map *map, const Enemy *enemy)
{
    if (enemy->kind >= map->enemies.count || enemy->route >= map_ways(map))
        return false;
    const EnemyDef *def = &map->enemies.items[enemy->kind];
    const Route *route = map_route(map, enemy->route, def->flies);
    const Leg *leg = &enemy->leg;
    Tile step = tile_sub(leg->to, leg->from);
    return enemy->health <= enemy->full_health && enemy->shed <= def->sheds &&
           (!enemy->form || def->forms[enemy->form - 1].below) &&
           (enemy->burn > 0) == (enemy->burn_ticks > 0) &&
           leg->along <= leg_between(leg->from, leg->to).length &&
           is_between(leg->tile.x, leg->from.x, leg->to.x) &&
           is_between(leg->tile.y, leg->from.y, leg->to.y) &&
           (route ? enemy->waypoint < route->points.count
                  : abs(step.x) + abs(step.y) == 1);
}

static bool enemies_fit(const World *world)
{
    Id last = 0;
    EACH (const Enemy, enemy, world->enemies) {
        if (enemy->id <= last || !enemy_fits(world->map, enemy))
            return false;
        last = enemy->id;
    }
    return last <= world->last_enemy;
}

/* The commanders come first, in order of seat. */
static bool unit_has_owner(const World *world, const Unit *unit, int index)
{
    const Map *map = world->map;
    bool leads = index < world_commanders(world);
    if (unit_is_commander(unit) != leads || unit->seat >= map_seats(map))
        return false;
    if (!unit->barracks)
        return map->commanders.count > 0 && (!leads || unit->seat == index) &&
               unit->kind == map_commander_of(map, unit->seat);
    const Tower *tower = world_tower(world, unit->barracks);
    return tower &&
           map->towers.items[tower->kind]
               .stats[tower->tiers[0]][tower->tiers[1]]
               .soldiers.count &&
           !unit->is_raised;
}

/* Each enemy that it holds must be there, and held by no other unit. */
static bool holds_fit(const World *world, const Unit *unit)
{
    for (int i = 0; i < BLOCKS_MAX; i++) {
        Enemy *enemy = world_enemy(world, unit->held[i]);
        if (!unit->held[i])
            continue;
        if (!enemy || enemy->is_held || enemy->held_ticks >= HELD_TICKS_MAX ||
            (i > 0 && !unit->held[i - 1]))
            return false;
        enemy->is_held = true;
    }
    return true;
}

static bool units_fit(const World *world)
{
    const Map *map = world->map;
    Id last = 0;
    EACH (const Unit, unit, world->units) {
        Tile step = tile_sub(unit->next, unit->tile);
        if (unit->id <= last || !map_has_tile(map, unit->tile) ||
            !map_has_tile(map, unit->next) ||
            !map_has_tile(map, unit->goal) || abs(step.x) + abs(step.y) > 1 ||
            !holds_fit(world, unit) ||
            !unit_has_owner(world, unit, (int)(unit - world->units.items)))
            return false;
        last = unit->id;
    }
    return last <= world->last_unit &&
           world->units.count >= world_commanders(world);
}

static bool shot_has_gun(const Map *map, const Shot *shot)
{
    if (shot->hostile)
        return shot->kind < map->enemies.count &&
               map->enemies.items[shot->kind].gun.cooldown;
    return shot->kind < map->towers.count &&
           map->towers.items[shot->kind]
               .stats[shot->tiers[0]][shot->tiers[1]]
               .gun.cooldown;
}

static bool shots_fit(const World *world)
{
    Id last = 0;
    EACH (const Shot, shot, world->shots) {
        if (shot->id <= last || shot->flown > shot->reach ||
            (shot->target < 0 && !shot->hostile) ||
            !shot_has_gun(world->map, shot))
            return false;
        last = shot->id;
    }
    return last <= world->last_shot;
}

/* Each running wave's counts must match its enemies exactly, or it would
 * never end. This subtracts the enemies from a copy of the counts. */
static bool count_off_waves(const World *world, World *counts)
{
    EACH (const ComingGroup, coming, world->coming_groups) {
        RunningWave *running = wave_running(counts, coming->wave);
        Mix room;
        int left = coming->left * map_sides(world->map);
        if (!running || left > running->listed_left ||
            coming->group >=
                wave_at(world, coming->wave, &room)->groups.count)
            return false;
        running->listed_left -= left;
    }
    EACH (const ComingSend, sent, world->coming_sends) {
        RunningWave *running = wave_running(counts, sent->wave);
        if (!running || sent->left > running->listed_left ||
            sent->send >= world->map->versus.send_count)
            return false;
        running->listed_left -= sent->left;
    }
    EACH (const Enemy, enemy, world->enemies) {
        RunningWave *running = wave_running(counts, enemy->wave);
        if (!running)
            return false;
        *(enemy->listed ? &running->listed_left : &running->offspring) -= 1;
    }
    int last = 0;
    EACH (const RunningWave, running, counts->running_waves) {
        if (running->wave <= last || running->listed_left ||
            running->offspring)
            return false;
        last = running->wave;
    }
    return last <= world->wave;
}

static bool waves_fit(const World *world)
{
    World counts = {0};
    ARRAY_COPY(counts.running_waves, world->running_waves);
    bool fit = count_off_waves(world, &counts);
    ARRAY_FREE(counts.running_waves);
    return fit;
}

/* The recorded path must lead back to its start over free tiles. */
static bool trail_fits(const Maze *maze, const Trail *trail, Tile here)
{
    for (int steps = 0; steps < BOARD_WIDTH * BOARD_HEIGHT; steps++) {
        if (maze_steps(maze, here) < 0)
            return false;
        if (!mouse_step_back(trail, here, &here))
            return trail->marks[here.y][here.x] == MARK_START;
    }
    return false;
}

static bool paths_are_open(const World *world)
{
    const Maze *maze = &world->maze;
    bool open = map_is_open(world->map);
    EACH (const Enemy, enemy, world->enemies) {
        const Trail *trail = world_trail(world, enemy->id);
        if (mouse_explores(world, enemy) != (trail != NULL))
            return false;
        if (trail && !(trail_fits(maze, trail, enemy->leg.to) &&
                       trail_fits(maze, trail, enemy->leg.tile)))
            return false;
        if (open && !enemy->def->flies &&
            (maze_steps(maze, enemy->leg.to) < 0 ||
             maze_steps(maze, enemy->leg.tile) < 0))
            return false;
    }
    return !open || maze_joins_gates(maze, &world->land);
}

/* From the first call on, the latest wave runs, and sends join it. */
static bool clock_fits(const World *world)
{
    if (world->wave == 0)
        return world->clock == 0;
    return wave_running(world, world->wave) &&
           world->wave <= 1 + world->clock / world->map->versus.interval &&
           (world->clock < MATCH_TICKS_MAX || world->outcome != OPEN);
}

/* The choices come in order, and only after a battle that has them. */
static bool choices_fit(const World *world)
{
    const Siege *siege = &world->map->hand.siege;
    int answered = offers_answered(world);
    bool fit =
        answered <= siege->offers.count &&
        (answered < OFFERS_MAX || world->outcome == WON) &&
        (!answered || (world->stars && siege->battle < siege->battles));
    for (int i = 0; i < OFFERS_MAX && fit; i++)
        fit = i < answered
                  ? world->taken[i] <= offer_size(&siege->offers.items[i])
                  : !world->taken[i];
    return fit;
}

static const char *const WRONG_OUTCOME = "the lives don't match the outcome";

static bool outcome_fits(const World *world)
{
    return (world->lives == 0) == (world->outcome == LOST) &&
           world->outcome != DRAWN;
}

static const char *waves_fault(const World *world)
{
    if (!choices_fit(world))
        return "a choice was not on offer";

    EACH (const Blow, blow, world->blows)
        if (blow->kind >= world->map->enemies.count ||
            !map_has_tile(world->map, blow->tile))
            return "a marked tile doesn't fit the map";
    return waves_fit(world) ? NULL : "the waves don't match their enemies";
}

static const char *defence_fault(const World *world)
{
    return outcome_fits(world) ? waves_fault(world) : WRONG_OUTCOME;
}

static const char *versus_fault(const World *world)
{
    if (world->outcome != (int)versus_outcome(world))
        return WRONG_OUTCOME;
    return clock_fits(world) ? waves_fault(world)
                             : "the waves don't match the clock";
}

static const char *sortie_fault(const World *world)
{
    const Map *map = world->map;
    if (!outcome_fits(world))
        return WRONG_OUTCOME;
    Vec corner = tile_centre((Tile){map->width - 1, map->height - 1});
    if (!is_between(world->ship.at.x, TILE / 2, corner.x) ||
        !is_between(world->ship.at.y, TILE / 2, corner.y) ||
        !map_has_tile(map, world->ship.bound))
        return "the ship is off the board";
    const Level *level = sortie_level(world);
    bool fit = !world->towers.count && !world->running_waves.count &&
               !world->coming_groups.count && !world->coming_sends.count &&
               (world->outcome != OPEN || world->kills < level->kills ||
                level_boss(map, level));
    EACH (const Enemy, monster, world->enemies)
        fit &= is_between(monster->kind, level->first, level->end - 1);
    return fit ? NULL : "the level doesn't match what is on the board";
}

const char *verify_and_refresh(World *world)
{
    static const char *(*const FAULT_OF[])(const World *) = {
        [MODE_SOLO] = defence_fault,
        [MODE_COOP] = defence_fault,
        [MODE_VERSUS] = versus_fault,
        [MODE_SIEGE] = defence_fault,
        [MODE_SORTIE] = sortie_fault};
    ASSERT_EVERY_MODE(FAULT_OF);
    if (!purses_fit(world))
        return "a seat that isn't there has gold";
    if (!towers_fit(world))
        return "a tower doesn't fit the map";
    if (!powers_fit(world))
        return "a power doesn't fit the map";
    if (!land_fits(world))
        return "cleared forest or rubble doesn't fit the map";
    if (!drops_fit(world))
        return "coins, fire, a bomb or a turncoat doesn't fit the map";
    if (!enemies_fit(world))
        return "an enemy doesn't fit the map";
    if (!units_fit(world))
        return "a unit doesn't fit the map";
    if (!shots_fit(world))
        return "a shot doesn't fit the map";
    const char *fault = FAULT_OF[map_mode_id(world->map)](world);
    if (fault)
        return fault;
    world_refresh(world);
    return paths_are_open(world) ? NULL : "an enemy has no way to the exit";
}
