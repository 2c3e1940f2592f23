/* One enemy: how it enters, where it goes next, and how fast. */
#pragma once

#include "sim/world.h"

/* Works out the fields that depend on an enemy's kind and its state. */
void enemy_refresh(Enemy *enemy, const Map *map);

/* Adds an enemy that has been given its kind and its place. */
Enemy *enemy_add(World *world, Enemy enemy, int64_t toughness);

/* Adds an enemy at the start of a route, counted from 0. */
Enemy *enemy_enter(World *world, int kind, int wave, int route,
                   int64_t toughness);

/* Adds `count` offspring where an enemy stands. This may move every enemy in
 * memory, so the parent is given by index. */
void enemy_breed(World *world, int parent, int count);

static inline Vec enemy_position(const Enemy *enemy)
{
    return leg_position(&enemy->leg);
}

int enemy_side(const World *world, const Enemy *enemy);

/* The road, or on an open map any tile that has a way to an exit. */
bool is_walkway(const World *world, Tile tile);

/* The distance that it still has to go. For a mouse, the shortest
 * distance. */
int enemy_distance_left(const World *world, const Enemy *enemy);

/* Finds the next waypoint, after a leg that ends at number `waypoint`. False
 * at the end of the path. */
bool enemy_next_waypoint(const World *world, const Enemy *enemy,
                         const Leg *leg, int waypoint, Tile *next);

/* The attack of its current form. Its cooldown is 0 if there is none. */
const Attack *enemy_attack(const Enemy *enemy);

/* Notes in `world->present` the work that this enemy makes for a tick. */
void enemy_note_traits(World *world, const Enemy *enemy);

/* False for a hidden blinker that no tower or power reveals. */
bool enemy_is_visible(const World *world, const Enemy *enemy);

/* If `ticks` is 0, the slow lasts forever. */
void enemy_slow(Enemy *enemy, int factor, int ticks);
void enemy_stop(World *world, Enemy *enemy, int ticks);

/* Adds this tick to its time held, once however many things hold it. A unit
 * keeps that count itself. */
void enemy_count_hold(const World *world, Enemy *enemy);
void enemy_age_slows(Enemy *enemy);
void enemy_update_speed(Enemy *enemy);
