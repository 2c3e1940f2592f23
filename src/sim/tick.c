#include "sim/tick.h"

#include "sim/rules.h"

void tick_begin(World *world)
{
    world->tick++;
    world->events.count = 0;
    world->overkills.count = 0;
    world->checks = 0;
}

void sim_tick(World *world)
{
    const Rules *rules = world_rules(world);
    tick_begin(world);
    rules->spawn(world);  /* enemies that are due enter */
    rules->walk(world);   /* each moves toward its next waypoint */
    rules->scan(world);   /* cooldowns fall; towers pick their targets */
    rules->fire(world);   /* those that are ready shoot */
    phase_fly(world);     /* shots move */
    phase_hit(world);     /* damage and effects are resolved */
    rules->settle(world); /* bounties, leaks, the wave's end */
}

void tick_run_phase(World *world, int phase)
{
    const Rules *rules = world_rules(world);
    void (*const phases[])(World *) = {rules->spawn, rules->walk, rules->scan,
                                       rules->fire,  phase_fly,   phase_hit,
                                       rules->settle};
    phases[phase](world);
}
