/* Ticks that are wrong on purpose. They are made of the game's own phases,
 * so that the game needs no switch for them. */
#include "screens/learn/scene.h"
#include "sim/enemy.h"
#include "sim/tick.h"

/* WRONG: it turns each new shot toward where its target is now. By the time
 * that the shot gets there, the target has moved on. */
static void aim_at_the_present(World *world)
{
    EACH (Shot, shot, world->shots) {
        if (shot->flown > 0 || shot->hostile)
            continue;
        const Tower *tower = world_tower(world, shot->owner);
        const Enemy *target = world_enemy(world, shot->target);
        int now = angle_of(vec_sub(enemy_position(target), shot->at));
        int turn = now - angle_of(tower->aim);
        shot->angle = wrap(shot->angle + turn, FULL_TURN);
        shot->heading = angle_direction(shot->angle);
    }
}

/* WRONG: it forgets the line that each shot flew along in this tick, so that
 * only the point where it ended is tested. */
static void forget_the_flight(World *world)
{
    EACH (Shot, shot, world->shots) {
        shot->from = shot->at;
        shot->step = 0;
    }
}

void flawed_tick(World *world, Flaw flaw)
{
    tick_begin(world);
    phase_spawn(world);
    phase_walk(world);
    phase_scan(world);
    phase_fire(world);
    if (flaw == FLAW_NO_LEAD)
        aim_at_the_present(world);
    phase_fly(world);
    if (flaw == FLAW_NO_SWEEP)
        forget_the_flight(world);
    phase_hit(world);
    phase_settle(world);
}
