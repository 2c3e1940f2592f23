#include "bot/sortie.h"

#include "sim/enemy.h"
#include "sim/sortie/monster.h"

enum {
    HORIZON = 24, /* ticks that it looks ahead */
    MARGIN = TILE * 2 / 5,
    HOME_ROW = BOARD_HEIGHT - 4, /* it leaves room to back away */
    DANGER = 100 * TILE,         /* as bad as being this far off its aim */
};

/* A heading, held for some ticks and then let go. */
typedef struct {
    Tile heading;
    int ticks;
} Dodge;

static Vec ship_after(const World *world, Dodge dodge, int ticks)
{
    const Map *map = world->map;
    Vec at = world->ship.at;
    int way = MIN(ticks, dodge.ticks) * map->arcade.speed;
    Vec corner = tile_centre((Tile){map->width - 1, map->height - 1});
    return (Vec){clamp(at.x + dodge.heading.x * way, TILE / 2, corner.x),
                 clamp(at.y + dodge.heading.y * way, TILE / 2, corner.y)};
}

/* At the edge it turns back, on the row below. */
static Vec monster_after(const Enemy *monster, int ticks)
{
    const Leg *leg = &monster->leg;
    int along = leg->along + monster->speed * ticks;
    if (along <= leg->length)
        return vec_advance(tile_centre(leg->from), leg->heading, along);
    Vec at = tile_centre(leg->to);
    int drop = leg->heading.y ? 0 : MIN(along - leg->length, TILE);
    int back = along - leg->length - drop;
    return (Vec){at.x + (leg->to.x == 0 ? back : -back), at.y + drop};
}

static bool is_near_monster(const Enemy *monster, Vec ship, int ticks)
{
    const EnemyDef *def = monster->def;
    Vec gap = vec_sub(monster_after(monster, ticks), ship);
    int half_width = (int)strlen(def->sprite[SPRITE_MIDDLE]) * TILE / 4;
    bool tall = *def->sprite[SPRITE_ABOVE] || *def->sprite[SPRITE_BELOW];
    return abs(gap.x) < half_width + RAM_DISTANCE + MARGIN &&
           abs(gap.y) < tall * TILE + RAM_DISTANCE + MARGIN / 2;
}

/* A threat that is sooner or nearer counts for more. */
static int64_t danger_at(const World *world, Vec ship, int ticks)
{
    int threats = 0;
    EACH (const Shot, shot, world->shots) {
        if (!shot->hostile)
            continue;
        Vec at =
            vec_advance(shot->at, shot->heading, shot->def->speed * ticks);
        threats += within(at, ship, shot->def->radius + MARGIN) +
                   4 * within(at, ship, shot->def->radius);
    }
    EACH (const Enemy, monster, world->enemies)
        threats += 2 * is_near_monster(monster, ship, ticks);
    return (int64_t)threats * DANGER / ticks;
}

/* Where to be so that a shot straight up hits the nearest monster. */
static Vec firing_spot(const World *world)
{
    Vec ship = world->ship.at;
    Vec spot = tile_centre((Tile){world->map->width / 2, HOME_ROW});
    int shot_speed = world->map->towers.items[0].stats[0][0].gun.shot.speed;
    int least = INT_MAX;
    EACH (const Enemy, monster, world->enemies) {
        int above = ship.y - enemy_position(monster).y;
        int x = monster_after(monster, MIN(above / shot_speed, HORIZON)).x;
        int way = monster->def->boss ? 0 : abs(x - ship.x);
        if (above > 0 && way < least) {
            least = way;
            spot.x = x;
        }
    }
    return spot;
}

static int64_t cost_of(const World *world, Dodge dodge, Vec spot)
{
    Vec off = vec_sub(ship_after(world, dodge, SORTIE_INTERVAL), spot);
    int64_t cost = abs(off.x) + abs(off.y);
    for (int ticks = MAX(world->ship.safe, 1); ticks <= HORIZON; ticks++)
        cost += danger_at(world, ship_after(world, dodge, ticks), ticks);
    return cost;
}

Tile sortie_bot_heading(const World *world)
{
    static const int HOLDS[] = {3, 6, 15};
    Vec spot = firing_spot(world);
    Dodge best = {{0, 0}, 0};
    int64_t least = cost_of(world, best, spot);
    for (int i = 0; i < 9 * LENGTH(HOLDS); i++) {
        Dodge dodge = {{i % 3 - 1, i / 3 % 3 - 1}, HOLDS[i / 9]};
        int64_t cost = cost_of(world, dodge, spot);
        if (cost < least) {
            best = dodge;
            least = cost;
        }
    }
    return best.heading;
}
