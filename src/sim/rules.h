/* The rules that differ between tower defence, versus and Sortie, the arcade
 * mode. All the rest is shared: the world, walking, shots, damage, events and
 * commands. */
#pragma once

#include "sim/command.h"
#include "sim/mode.h"

typedef struct Rules {
    void (*start)(World *world); /* or NULL */

    /* Its own phases of the tick. Shots fly and hit alike in every game. */
    void (*spawn)(World *world);
    void (*walk)(World *world);
    void (*scan)(World *world);
    void (*fire)(World *world);
    void (*settle)(World *world);

    /* Runs the powers in phase 6, on a map that has any. */
    void (*run_powers)(World *world);
    /* Runs the units' fights in phase 6, if there are any units. */
    void (*run_fights)(World *world);

    /* A check that it adds to every command's own; or NULL. */
    Refusal (*check)(const World *world, Command command);
    void (*set_auto)(World *world, bool is_on); /* the `auto` command */

    /* Whether a `run` command that was given during `wave` should keep
     * running. */
    bool (*keeps_running)(const World *world, int wave);
    /* Whether a tick would change nothing but the clock; NULL for never. */
    bool (*is_quiet)(const World *world);

    /* Adds what lies in a shot's way to `world->contacts`. */
    void (*find_contacts)(World *world, const Shot *shot);
    /* Enemies shoot at the player's pieces: towers, units or the ship. These
     * say where one is, if it still stands, and whether a hit used any
     * pierce. */
    bool (*find_piece)(const World *world, Id id, Vec *at);
    bool (*hit_piece)(World *world, Shot *shot, int index);
} Rules;

static inline const Rules *world_rules(const World *world)
{
    return map_mode(world->map)->rules;
}

/* True if a tick would change nothing but the clock. */
static inline bool world_is_quiet(const World *world)
{
    const Rules *rules = world_rules(world);
    return rules->is_quiet && rules->is_quiet(world);
}
