/* Shots: firing a volley, and what a shot's flight meets. Towers and
 * enemies share all of it. */
#pragma once

#include "sim/world.h"

static inline int gun_aim(const Gun *gun, Vec toward)
{
    return gun->facing != UNSET ? gun->facing : angle_of(toward);
}

/* A new shot of a tower's, which starts at `at` and has no angle yet. */
Shot shot_of_tower(const World *world, const Tower *tower, Vec at);

/* Fires `count` shots, spread around the angle `aim`. `shot` gives their
 * side, owner, target, kind, tiers and starting point. `extra_reach` makes
 * them fly farther. */
void shot_volley(World *world, Shot shot, int aim, int count,
                 int extra_reach);

/* Works out the fields that depend on a shot's state. */
void shot_refresh(Shot *shot, const Map *map);

/* Whether `point` is within the shot's radius of any point of this tick's
 * flight, and if so where. Testing the whole line, and not only its end, is
 * why no shot is too fast to hit. */
static inline bool shot_meets(const Shot *shot, Vec point, Contact *contact)
{
    /* Measure across the flight, and then along it. */
    Vec to = vec_sub(point, shot->from);
    int64_t x = shot->heading.x;
    int64_t y = shot->heading.y;
    int64_t across = (to.x * y - to.y * x) / UNIT;
    int64_t spare = squared(shot->def->radius) - across * across;
    if (spare < 0)
        return false;
    int along = (int)((to.x * x + to.y * y) / UNIT);
    int beyond_ends = along - clamp(along, 0, shot->step);
    if (squared(beyond_ends) > spare)
        return false;
    int half_chord = square_root(spare);
    contact->enters = MAX(along - half_chord, 0);
    contact->passes = along;
    return true;
}

/* Adds a contact to `world->contacts` if the shot meets this point. */
static inline void shot_note_contact(World *world, const Shot *shot, Vec at,
                                     int index)
{
    Contact contact = {.index = index};
    if (shot_meets(shot, at, &contact))
        ARRAY_PUSH(world->contacts, contact);
}

/* Only for the shot whose hits are being resolved: see move_struck. */
static inline void shot_add_struck(World *world, Shot *shot, Id victim)
{
    ARRAY_PUSH(world->struck, victim);
    shot->struck_count++;
    if (shot->target == victim)
        shot->target = 0; /* a homing shot looks for another */
}

/* Sets `last_shot` in each enemy that this shot has hit, so that asking
 * whether it has hit one takes no search. */
void shot_mark_struck(World *world, const Shot *shot);

static inline bool shot_is_spent(const Shot *shot)
{
    return shot->fate != FLYING;
}

void shots_remove_spent(World *world);
