#include "sim/sortie/rules.h"

#include "sim/enemy.h"
#include "sim/grid.h"
#include "sim/shot.h"
#include "sim/sortie/monster.h"
#include "sim/sortie/ship.h"
#include "sim/tick.h"
#include "sim/wave.h"

static void begin_level(World *world, int number)
{
    world->wave = number;
    world->kills = 0;
    world_emit(world, (Event){EVENT_LEVEL, .detail = number});
}

static int count_alive(const World *world, int kind)
{
    int alive = 0;
    EACH (const Enemy, monster, world->enemies)
        alive += monster->kind == kind;
    return alive;
}

/* Monsters that have gone are replaced. Those that come with a boss stop when
 * the level has had its kills, so keeping the boss alive earns nothing. */
static void spawn(World *world)
{
    if (world->wave == 0)
        begin_level(world, world->map->arcade.start);
    const Level *level = sortie_level(world);
    for (int kind = level->first; kind < level->end; kind++) {
        const EnemyDef *def = &world->map->enemies.items[kind];
        if (def->boss || world->kills < level->kills)
            for (int i = count_alive(world, kind); i < def->count; i++)
                monster_enter(world, kind, sortie_haste(world));
    }
}

static void walk(World *world)
{
    ship_move(world);
    phase_walk(world);
}

static void scan(World *world)
{
    ship_reload(&world->ship);
    EACH (Enemy, monster, world->enemies)
        monster->cooldown = MAX(monster->cooldown - 1, 0);
}

static void fire(World *world)
{
    ship_fire(world);
    EACH (Enemy, monster, world->enemies)
        monster_fire(world, monster);
}

/* Each row down is worth a point more. */
static void pay_for(World *world, const Enemy *monster)
{
    int64_t points = (int64_t)sortie_level(world)->points +
                     monster->def->bounty + monster->leg.tile.y;
    int64_t goal = world->map->arcade.goal;
    bool was_short = world->score < goal;
    world->score = amount_add(world->score, points);
    world->kills++;
    world_emit(world,
               (Event){EVENT_KILL, .enemy = monster->id,
                       .kind = monster->kind, .at = enemy_position(monster),
                       .detail = monster->leg.tile.y, .amount = points});
    if (was_short && world->score >= goal) {
        world->stars = 1;
        world_emit(world, (Event){EVENT_GOAL, .amount = goal});
    }
}

static void leave(World *world, const Enemy *monster, Departure why)
{
    world_emit(world, (Event){EVENT_LEAVE, .enemy = monster->id,
                              .kind = monster->kind, .detail = (int)why,
                              .at = enemy_position(monster)});
}

/* Returns whether it stays on the board. */
static bool settle_monster(World *world, const Enemy *monster)
{
    if (monster->health == 0)
        pay_for(world, monster);
    else if (monster_rams(monster, world->ship.at) && ship_strike(world, 0))
        leave(world, monster, LEFT_RAMMING);
    else if (monster->escaped)
        leave(world, monster, LEFT_ROWS);
    else
        return true;
    return false;
}

/* Returns whether the level is over. */
static bool settle_monsters(World *world)
{
    bool boss_died = false;
    EACH (const Enemy, monster, world->enemies)
        boss_died |= monster->def->boss && monster->health == 0;
    ARRAY_KEEP(Enemy, monster, world->enemies,
               settle_monster(world, monster));
    world->to_settle = 0;
    const Level *level = sortie_level(world);
    return level_boss(world->map, level) ? boss_died
                                         : world->kills >= level->kills;
}

/* Nothing of one level is left to do harm in the next. */
static void end_level(World *world)
{
    EACH (const Enemy, monster, world->enemies)
        leave(world, monster, LEFT_LEVEL);
    world->enemies.count = 0;
    EACH (Shot, shot, world->shots)
        if (shot->hostile)
            shot->fate = SPENT_LEVEL;
    shots_remove_spent(world);
    if (world->wave < ENDLESS_WAVES_MAX)
        begin_level(world, world->wave + 1);
    else
        world->outcome = WON;
}

static void settle(World *world)
{
    shots_remove_spent(world);
    bool is_over = settle_monsters(world);
    if (world->lives == 0)
        world->outcome = LOST;
    else if (is_over)
        end_level(world);
    grid_fill(world);
}

static void set_auto_fire(World *world, bool is_on)
{
    world->ship.auto_fire = is_on;
}

static bool keeps_running(const World *world, int wave)
{
    return world->wave <= MAX(wave, world->map->arcade.start);
}

static void find_contacts(World *world, const Shot *shot)
{
    if (shot->hostile) {
        shot_note_contact(world, shot, world->ship.at, 0);
        return;
    }
    grid_gather(world, shot->from, shot->at, shot->def->radius + SPRITE_REACH,
                &world->nearby);
    EACH (const int, index, world->nearby) {
        Contact contact = {.index = *index};
        if (monster_meets(&world->enemies.items[*index], shot, &contact))
            ARRAY_PUSH(world->contacts, contact);
    }
}

static bool find_ship(const World *world, Id id, Vec *at)
{
    *at = world->ship.at;
    return id == SHIP_ID;
}

static bool hit_ship(World *world, Shot *shot, int index)
{
    (void)index;
    if (!ship_strike(world, shot->id))
        return false;
    shot->pierce = 1; /* so it ends here, and can never cost two lives */
    return true;
}

const Rules SORTIE_RULES = {.start = ship_launch,
                            .spawn = spawn,
                            .walk = walk,
                            .scan = scan,
                            .fire = fire,
                            .settle = settle,
                            .set_auto = set_auto_fire,
                            .keeps_running = keeps_running,
                            .find_contacts = find_contacts,
                            .find_piece = find_ship,
                            .hit_piece = hit_ship};
