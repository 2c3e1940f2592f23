/* Phase 6: shots hit what is in their way, and burns and healing continue. */
#include "sim/damage.h"
#include "sim/rules.h"
#include "sim/shot.h"
#include "sim/special/special.h"
#include "sim/strike.h"
#include "sim/tick.h"
#include "sim/tricks.h"

static int in_flight_order(const void *first, const void *second)
{
    const Contact *a = first;
    const Contact *b = second;
    if (a->enters != b->enters)
        return a->enters - b->enters;
    return a->passes != b->passes ? a->passes - b->passes
                                  : a->index - b->index;
}

/* Most shots meet only a few enemies. For so few, insertion sort is much
 * faster than qsort. */
static void sort_contacts(Contact *contacts, int count)
{
    enum { FEW = 16 };
    if (count > FEW) {
        qsort(contacts, (size_t)count, sizeof *contacts, in_flight_order);
        return;
    }
    for (int i = 1; i < count; i++) {
        Contact next = contacts[i];
        int at = i;
        for (; at > 0 && in_flight_order(&next, &contacts[at - 1]) < 0; at--)
            contacts[at] = contacts[at - 1];
        contacts[at] = next;
    }
}

static void shot_hit(World *world, const Rules *rules, Shot *shot)
{
    world->contacts.count = 0;
    rules->find_contacts(world, shot);
    if (world->contacts.count == 0)
        return;
    sort_contacts(world->contacts.items, world->contacts.count);
    shot_mark_struck(world, shot);
    EACH (const Contact, contact, world->contacts) {
        int i = contact->index;
        bool hit = shot->hostile
                       ? rules->hit_piece(world, shot, i)
                       : hit_enemy(world, shot, &world->enemies.items[i]);
        if (hit && --shot->pierce == 0) {
            shot->fate = SPENT_PIERCE;
            return;
        }
    }
}

/* Each shot has a list of what it has hit, and all the lists are in one
 * array. Each list in turn is moved to the end of a new array, where it has
 * room to grow. */
static void move_struck(World *world, Shot *shot)
{
    int old_first = shot->struck_first;
    shot->struck_first = world->struck.count;
    for (int i = 0; i < shot->struck_count; i++)
        ARRAY_PUSH(world->struck, world->struck_before.items[old_first + i]);
}

static void burn_enemies(World *world)
{
    world->present.burning = false;
    EACH (Enemy, enemy, world->enemies) {
        if (enemy->heal_wait) {
            world->present.burning = true;
            damage_burn(world, enemy);
        }
    }
}

static void heal_enemies(World *world)
{
    world->present.healers = false;
    EACH (Enemy, enemy, world->enemies) {
        if (enemy->def->regen || enemy->def->heals) {
            world->present.healers = true;
            damage_heal(world, enemy);
        }
    }
}

void phase_hit(World *world)
{
    if (world->present.coverers)
        tricks_cover(world);
    if (world->present.burning)
        burn_enemies(world);

    const Rules *rules = world_rules(world);
    ARRAY_COPY(world->struck_before, world->struck);
    world->struck.count = 0;
    EACH (Shot, shot, world->shots) {
        move_struck(world, shot);
        shot_hit(world, rules, shot);
    }
    if (world->has_specials)
        special_hit(world);

    if (world->units.count > 0)
        rules->run_fights(world);
    if (world->map->powers.count > 0 || world->casts.count > 0)
        rules->run_powers(world);
    if (world->present.healers)
        heal_enemies(world);
}
