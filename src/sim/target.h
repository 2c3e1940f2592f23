/* Choosing an enemy to shoot at, and where to aim to meet it. */
#pragma once

#include "sim/enemy.h"

/* Who is looking, and for what. */
typedef struct {
    Vec from;
    int range;
    Targeting targeting;
    bool air;  /* can hit flyers */
    bool sees; /* hidden blinkers too */
    Id shot;   /* if not 0, skips the enemies that it has hit */
} Search;

static inline Search tower_search(const Tower *tower)
{
    return (Search){.from = tower->centre,
                    .range = tower->range,
                    .targeting = (Targeting)tower->targeting,
                    .air = tower->hits_air,
                    .sees = tower->sees};
}

/* The enemy that a tower last picked, or NULL. An enemy's index changes only
 * when an older one goes, so its last index usually saves the search. */
static inline const Enemy *tower_target(const World *world, Tower *tower)
{
    const Enemy *enemies = world->enemies.items;
    if (tower->target == 0)
        return NULL;
    if (tower->target_index < world->enemies.count &&
        enemies[tower->target_index].id == tower->target)
        return &enemies[tower->target_index];
    const Enemy *enemy = world_enemy(world, tower->target);
    tower->target_index = enemy ? enemy->index : 0;
    return enemy;
}

/* Whether the search may pick an enemy on the board, if it is in range. */
static inline bool search_accepts(const World *world, const Search *search,
                                  const Enemy *enemy)
{
    return enemy->health > 0 && (search->air || !enemy->def->flies) &&
           (search->shot == 0 || enemy->last_shot != search->shot) &&
           (!enemy->hidden || search->sees || enemy_is_visible(world, enemy));
}

/* The same, with the test of range. */
static inline bool target_is_allowed(const World *world, const Search *search,
                                     const Enemy *enemy)
{
    return search_accepts(world, search, enemy) &&
           within(search->from, enemy_position(enemy), search->range);
}

/* The best target that the search allows, or NULL. Ties go to the lower
 * id. */
Enemy *target_pick(World *world, const Search *search);

/* Where the enemy will be when a shot fired from `from` reaches it. */
Vec target_lead(const World *world, const Enemy *enemy, Vec from,
                const ShotDef *shot);

/* The living enemies on the board within `radius` of a point, in order of
 * id. */
void enemies_within(World *world, Vec centre, int radius, Indexes *found);
