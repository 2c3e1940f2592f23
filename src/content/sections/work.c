/* Limits how much work one gun can add to a tick. In each tick of its flight,
 * a shot checks the tiles around it. Each splash and jump checks more. So
 * work is counted in tiles checked. */
#include "content/sections.h"
#include "sim/tower.h"

enum { BOARD_TILES = BOARD_WIDTH * BOARD_HEIGHT };

static int64_t tiles_within(int radius)
{
    return MIN(squared(2 * radius / TILE + 1), BOARD_TILES);
}

/* A shot also keeps a list of its victims, and hits none twice. */
static int64_t shot_work(const ShotDef *shot)
{
    int64_t flight = shot->reach / shot->speed + 1;
    int64_t hits = MIN(shot->pierce, BOARD_TILES);
    int64_t splash = shot->splash ? tiles_within(shot->splash) : 0;
    int64_t victims = MIN(hits * (1 + splash + shot->jumps), BOARD_TILES);
    return flight * (tiles_within(shot->radius) + victims) +
           hits * (splash + shot->jumps * tiles_within(shot->leap));
}

static int64_t gun_work(const Gun *gun, int most_shots)
{
    return gun->cooldown
               ? shot_work(&gun->shot) * MAX(gun->shot.count, most_shots) /
                     gun->cooldown
               : 0;
}

static int64_t tower_work(const TowerDef *def)
{
    int64_t most = 0;
    for (int a = 0; a <= def->tiers[0]; a++) {
        for (int b = 0; b <= tower_top_tier(def, 1, a); b++) {
            const Stats *stats = &def->stats[a][b];
            if (!stats->soldiers.count) /* their shots don't fly */
                most = MAX(most, gun_work(&stats->gun,
                                          stats->grows ? stats->most : 1));
        }
    }
    return most;
}

static void check(int64_t work, const char *name, Setting *place)
{
    if (work > GUN_WORK_MAX)
        complain_after_format_1(
            place,
            phrase("the shots of \"%.40s\" would check %lld tiles a tick, "
                   "and the limit is %d; make them fewer, faster or smaller",
                   name, (long long)work, GUN_WORK_MAX));
}

void check_work(const Map *map, Setting *root)
{
    EACH (const TowerDef, def, map->towers) {
        Setting *item = listed_tower(root, def->name);
        check(tower_work(def), def->name, item ? item : root);
    }
    EACH (const EnemyDef, def, map->enemies) {
        Setting *item = listed_enemy(root, def->name);
        check(gun_work(&def->gun, 1), def->name, item ? item : root);
    }
}
