/* Phase 7: used shots and dead enemies go, and a wave or the game may end. */
#include "sim/defence/settle.h"

#include "sim/defence/attacks.h"
#include "sim/defence/change.h"
#include "sim/defence/drops.h"
#include "sim/defence/kills.h"
#include "sim/defence/offer.h"
#include "sim/defence/roadblocks.h"
#include "sim/enemy.h"
#include "sim/grid.h"
#include "sim/shot.h"
#include "sim/tick.h"
#include "sim/tower.h"
#include "sim/tricks.h"
#include "sim/units/commander.h"
#include "sim/units/fight.h"
#include "sim/units/roster.h"
#include "sim/units/turncoats.h"
#include "sim/wave.h"

static void pay_for(World *world, const Enemy *enemy)
{
    int side = enemy_side(world, enemy);
    const EnemyDef *def = enemy->def;
    int64_t exact =
        enemy->sent ? 0 : MAX(with_rest(def->bounty, def->bounty_rest), 0);
    int64_t bounty = take_whole(exact, &world->sides[side].bounty_left_over);
    if (enemy->listed)
        wave_award(world, amount_scale(MAX(exact, WHOLE), POINTS_PER_GOLD));
    drops_add_coins(world, enemy, bounty);
    Tower *killer = world_tower(world, enemy->killer);
    if (killer) {
        killer->kills++;
        bounty += killer->stats->loot;
    }
    world_pay_side(world, side, bounty);
    world_emit(world,
               (Event){EVENT_KILL, .enemy = enemy->id, .kind = enemy->kind,
                       .at = enemy_position(enemy), .amount = bounty,
                       .seat = side});
}

static void leak(World *world, const Enemy *enemy)
{
    int side = enemy_side(world, enemy);
    int lives = MAX(world->lives_of[side] - enemy->def->lives, 0);
    world->lives_of[side] = lives;
    world_emit(world,
               (Event){EVENT_LEAK, .enemy = enemy->id, .kind = enemy->kind,
                       .detail = enemy->wave, .lives = lives, .seat = side,
                       .at = enemy_position(enemy),
                       .amount = enemy->full_health, .left = enemy->health});
}

/* Sends an enemy that has leaked back to its gate, if the map's `laps` allow.
 * It enters as a new enemy, which moves all the others in memory. */
static bool start_again(World *world, int index)
{
    enum { GAIN = 5 * WHOLE / 4 };
    Enemy old = world->enemies.items[index];
    RunningWave *running = wave_running(world, old.wave);
    int side = enemy_side(world, &old);
    if (running->laps[side] >= world->map->balance.laps)
        return false;
    running->laps[side]++;
    *(old.listed ? &running->listed_left : &running->offspring) += 1;
    Enemy *enemy = enemy_enter(world, old.kind, old.wave, old.route, WHOLE);
    enemy->full_health = amount_scale(old.full_health, GAIN);
    enemy->health = amount_scale(old.health, GAIN);
    /* With these, it has no offspring and no bounty that it hadn't before. */
    enemy->listed = old.listed;
    enemy->sent = old.sent;
    enemy->shed = old.shed;
    enemy->form = old.form;
    enemy->armour = old.armour;
    enemy_update_speed(enemy);
    enemy_note_traits(world, enemy);
    world_emit(world, (Event){EVENT_LAP, .enemy = enemy->id, .kind = old.kind,
                              .seat = side, .at = enemy_position(&old),
                              .left = enemy->health});
    return true;
}

/* Offspring depend on health lost and not on time, so waiting earns
 * nothing. */
static int offspring_due(Enemy *enemy)
{
    int64_t lost = enemy->full_health - enemy->health;
    int owed = (int)(lost * enemy->def->sheds / enemy->full_health);
    int due = MAX(owed - enemy->shed, 0);
    enemy->shed += due;
    return due + (enemy->health == 0 ? enemy->def->splits : 0);
}

static bool has_gone(const Enemy *enemy)
{
    return enemy->escaped || enemy->health == 0;
}

static void settle_enemy(World *world, int index)
{
    Enemy *enemy = &world->enemies.items[index];
    int called = 0;
    if (enemy->escaped) {
        if (!start_again(world, index))
            leak(world, enemy);
        enemy = &world->enemies.items[index];
    } else if (enemy->health == 0) {
        pay_for(world, enemy);
        attacks_burst(world, enemy);
        commanders_see_death(world, enemy);
    } else if (enemy->has_tricks) {
        called = tricks_settle(world, enemy);
    }
    if (has_gone(enemy)) {
        RunningWave *running = wave_running(world, enemy->wave);
        *(enemy->listed ? &running->listed_left : &running->offspring) -= 1;
    }
    if (enemy->def->family > 1 && !enemy->escaped)
        enemy_breed(world, index, called + offspring_due(enemy));
}

static void settle_enemies(World *world)
{
    kills_follow(world);
    for (int seat = 0; seat < world_commanders(world); seat++)
        if (world_commander(world, seat)->commander->turns)
            turncoats_raise(world, world_commander(world, seat));
    for (int i = 0, count = world->enemies.count; i < count; i++)
        settle_enemy(world, i);
    units_drop_the_gone(world);

    ARRAY_KEEP(Trail, trail, world->trails,
               !has_gone(world_enemy(world, trail->mouse)));
    ARRAY_KEEP(Enemy, enemy, world->enemies, !has_gone(enemy));
    world->to_settle = 0;
    grid_fill(world);
}

static void settle_towers(World *world)
{
    world->towers_changed = false;
    for (int i = world->towers.count - 1; i >= 0; i--) {
        Tower *tower = &world->towers.items[i];
        tower->refundable = 0;
        if (tower_is_worn(tower) && !tower->stats->renews) {
            world_emit(world, tower_event(EVENT_WORN, tower));
            tower_remove(world, tower);
        }
    }
}

void settle_pieces(World *world)
{
    if (world->drops.count > 0)
        drops_run(world);
    if (world->turncoats.count > 0)
        turncoats_run(world);
    if (world->to_settle)
        settle_enemies(world);
    if (world->has_roadblocks)
        roadblocks_run(world);
    if (world->towers_changed)
        settle_towers(world);
}

void settle_units(World *world)
{
    commanders_run(world);
    if (!world_in_wave(world))
        units_rest(world);
    else if (world->must_muster)
        units_muster(world);
}

/* Ends a wave that has no enemy left. Returns whether it is still running. */
static bool settle_wave(World *world, const RunningWave *running)
{
    if (running->listed_left + running->offspring > 0)
        return true;
    int wave = running->wave;
    world->crowd -= wave_crowd_at(world, wave);
    world_emit(world, (Event){EVENT_WAVE_END, .detail = wave,
                              .amount = wave_income(world, 0, wave),
                              .left = wave_interest(world, 0)});
    wave_pay(world, wave);
    return false;
}

static bool last_wave_has_ended(const World *world)
{
    int last = world->map->waves.count;
    return world->wave >= last && (!world_in_wave(world) ||
                                   world->running_waves.items[0].wave > last);
}

/* What was earned, less what was bought, is the gold that is left without
 * what sales have brought back. */
static int64_t gold_not_spent(const World *world)
{
    int64_t gold = -world->resold;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        gold = amount_add(gold, world->purses[seat]);
    return MAX(gold, 0);
}

/* Three stars for nine lives in ten, and two for half. */
static void win(World *world)
{
    int64_t tenths = (int64_t)world->lives * 10 / world_starting_lives(world);
    world->stars = 1 + (tenths >= 5) + (tenths >= 9);
    wave_award(world, (int64_t)world->lives * POINTS_PER_LIFE);
    wave_award(world, gold_not_spent(world) * world->map->balance.thrift);
    world_emit(world, (Event){EVENT_WIN, .amount = world->stars});
    if (!world->endless)
        offer_next(world);
}

static void settle_waves(World *world)
{
    ARRAY_KEEP(RunningWave, running, world->running_waves,
               settle_wave(world, running));
    if (!world_in_wave(world)) {
        change_after_waves(world);
        drops_clear(world);
        world->turncoats.count = 0;
    }
    if (world->blows.count)
        attacks_land(world);
    if (world->stars == 0 && last_wave_has_ended(world))
        win(world);
}

void phase_settle(World *world)
{
    shots_remove_spent(world);
    if (!world_in_wave(world))
        return;
    settle_pieces(world);
    if (world->lives == 0)
        world->outcome = LOST;
    if (world->outcome == OPEN)
        settle_waves(world);
    settle_units(world);
}
