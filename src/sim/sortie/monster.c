#include "sim/sortie/monster.h"

#include "sim/enemy.h"
#include "sim/shot.h"
#include "sim/sortie/ship.h"

/* Row y lies between waypoints 2y and 2y + 1. */
void monster_lay_routes(Map *map)
{
    for (int mirror = 0; mirror < 2; mirror++) {
        Route route = {.weight = WHOLE};
        for (int i = 0; i < 2 * map->height; i++) {
            bool east = ((i + 1) / 2 + mirror) % 2;
            Tile corner = {east * (map->width - 1), i / 2};
            ARRAY_PUSH(route.points, (Waypoint){.tile = corner});
        }
        ARRAY_PUSH(map->routes, route);
    }
}

/* A monster never enters in a corner, where it would have no room to run. */
static Tile draw_entry(World *world, const EnemyDef *def)
{
    int columns = world->map->width - 2;
    int top = *def->sprite[SPRITE_ABOVE] != '\0';
    Tile tile = {.x = 1 + random_below(&world->random, columns)};
    tile.y = top + random_below(&world->random, ENTRY_ROWS - top);
    if (within(tile_centre(tile), world->ship.at, FAIR_DISTANCE))
        tile.x = 1 + (tile.x - 1 + columns / 2) % columns;
    return tile;
}

static int reload_time(const Enemy *monster)
{
    return MAX(monster->def->gun.cooldown * WHOLE / (WHOLE + monster->haste),
               1);
}

void monster_enter(World *world, int kind, int haste)
{
    const Map *map = world->map;
    Tile tile = draw_entry(world, &map->enemies.items[kind]);
    Enemy model = {.kind = kind,
                   .wave = world->wave,
                   .route = random_below(&world->random, map->routes.count),
                   .waypoint = 2 * tile.y + 1,
                   .haste = haste};
    const Route *route = &map->routes.items[model.route];
    model.leg = leg_between(tile, route->points.items[model.waypoint].tile);
    Enemy *monster = enemy_add(world, model, WHOLE);
    /* Those that enter together don't all shoot together. */
    if (monster->def->gun.cooldown)
        monster->cooldown =
            1 + random_below(&world->random, reload_time(monster));
}

void monster_fire(World *world, Enemy *monster)
{
    const Gun *gun = &monster->def->gun;
    Vec at = enemy_position(monster);
    if (!gun->cooldown || monster->cooldown > 0 ||
        within(at, world->ship.at, FAIR_DISTANCE) ||
        world->shots.count >= SHOTS_MAX)
        return;
    Shot model = {.hostile = true,
                  .owner = monster->id,
                  .target = SHIP_ID,
                  .kind = monster->kind,
                  .at = at};
    shot_volley(world, model, gun_aim(gun, vec_sub(world->ship.at, at)),
                gun->shot.count, 0);
    monster->cooldown = reload_time(monster);
}

/* A character is half a tile wide, and each row is centred. */
Vec monster_part(const Enemy *monster, int row, int column)
{
    int middle = (int)strlen(monster->def->sprite[row]) / 2;
    Vec at = enemy_position(monster);
    return (Vec){at.x + (column - middle) * TILE / 2,
                 at.y + (row - SPRITE_MIDDLE) * TILE};
}

bool monster_meets(const Enemy *monster, const Shot *shot, Contact *contact)
{
    bool met = false;
    for (int row = 0; row < SPRITE_ROWS; row++) {
        const char *text = monster->def->sprite[row];
        for (int column = 0; text[column]; column++) {
            Contact part = *contact;
            if (text[column] != ' ' &&
                shot_meets(shot, monster_part(monster, row, column), &part) &&
                (!met || part.enters < contact->enters)) {
                *contact = part;
                met = true;
            }
        }
    }
    return met;
}

/* As the monster sees it, the point has flown past like a shot. Testing all
 * of that flight is why none is too fast to ram. */
bool monster_rams(const Enemy *monster, Vec point)
{
    static const ShotDef HULL = {.radius = RAM_DISTANCE};
    Shot passing = {.def = &HULL,
                    .from = point,
                    .heading = monster->leg.heading,
                    .step = MIN(monster->speed, monster->leg.along)};
    return monster_meets(monster, &passing, &(Contact){0});
}
