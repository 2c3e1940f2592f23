#include "sim/defence/rules.h"

#include "sim/defence/power.h"
#include "sim/defence/versus.h"
#include "sim/enemy.h"
#include "sim/grid.h"
#include "sim/shot.h"
#include "sim/tick.h"
#include "sim/tower.h"
#include "sim/units/fight.h"
#include "sim/units/unit.h"

static void set_auto_start(World *world, bool is_on)
{
    world->auto_start = is_on;
}

static bool keeps_running(const World *world, int wave)
{
    (void)wave; /* one that is called meanwhile has to end too */
    return world_in_wave(world);
}

static bool is_quiet(const World *world)
{
    if (world_in_wave(world) || world->shots.count > 0 ||
        world->casts.count > 0)
        return false;
    EACH (const Tower, tower, world->towers)
        if (tower->cooldown || tower->stunned || tower->streak ||
            tower->target)
            return false;
    return true;
}

/* A contact with a unit has an index below 0. */
static void find_contacts(World *world, const Shot *shot)
{
    if (shot->hostile) {
        grid_gather_towers(world, shot->from, shot->at, shot->def->radius,
                           &world->nearby);
        EACH (const int, index, world->nearby) {
            const Tower *tower = &world->towers.items[*index];
            if (tower_blocks(tower->def))
                shot_note_contact(world, shot, tile_centre(tower->tile),
                                  *index);
        }
        for (int i = 0; i < world->units.count; i++)
            if (!world->units.items[i].absent)
                shot_note_contact(world, shot, world->units.items[i].at,
                                  -1 - i);
        return;
    }
    grid_gather(world, shot->from, shot->at, shot->def->radius,
                &world->nearby);
    EACH (const int, index, world->nearby)
        shot_note_contact(world, shot,
                          enemy_position(&world->enemies.items[*index]),
                          *index);
}

static bool find_piece(const World *world, Id id, Vec *at)
{
    const Tower *tower = world_tower(world, id);
    const Unit *unit = world_unit(world, -id);
    if (tower || unit)
        *at = tower ? tile_centre(tower->tile) : unit->at;
    return tower || (unit && !unit->absent);
}

static void stun_tower(World *world, const Shot *shot, Tower *tower)
{
    int ticks = tower->shielded ? 0 : shot->def->stun;
    tower->stunned = MAX(tower->stunned, ticks);
    world_emit(world,
               (Event){EVENT_STUN, .shot = shot->id, .tower = tower->id,
                       .at = tile_centre(tower->tile), .amount = ticks});
}

static bool hit_piece(World *world, Shot *shot, int index)
{
    Tower *tower = index >= 0 ? &world->towers.items[index] : NULL;
    Unit *unit = index < 0 ? &world->units.items[-1 - index] : NULL;
    Id piece = index >= 0 ? tower->id : -unit->id;
    for (int i = 0; i < shot->struck_count; i++)
        if (world->struck.items[shot->struck_first + i] == piece)
            return false;
    shot_add_struck(world, shot, piece);
    if (index >= 0)
        stun_tower(world, shot, tower);
    else
        unit_wound(world, unit, shot->owner,
                   enemy_melee(&world->map->enemies.items[shot->kind]));
    return true;
}

#define SHARED_RULES \
    .spawn = phase_spawn, .walk = phase_walk, .scan = phase_scan, \
    .fire = phase_fire, .run_powers = powers_run, .run_fights = units_fight, \
    .set_auto = set_auto_start, .keeps_running = keeps_running, \
    .is_quiet = is_quiet, .find_contacts = find_contacts, \
    .find_piece = find_piece, .hit_piece = hit_piece

const Rules DEFENCE_RULES = {SHARED_RULES, .settle = phase_settle};

const Rules VERSUS_RULES = {SHARED_RULES, .start = versus_start,
                            .check = versus_check, .settle = versus_settle};
