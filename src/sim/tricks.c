#include "sim/tricks.h"

#include "sim/enemy.h"
#include "sim/grid.h"

static void report(World *world, EventType type, const Enemy *enemy)
{
    world_emit(world, (Event){type, .enemy = enemy->id, .kind = enemy->kind,
                              .detail = enemy->form + 1,
                              .at = enemy_position(enemy)});
}

static bool is_near_the_end(const World *world, const Enemy *enemy)
{
    return enemy_distance_left(world, enemy) < LAST_STRETCH;
}

/* A share of the path that it has left, in whole tiles. */
static int tiles_of_way(const World *world, const Enemy *enemy, int share)
{
    return (int)(amount_scale(enemy_distance_left(world, enemy), share) /
                 TILE);
}

void tricks_enter(World *world)
{
    Enemy *enemy = ARRAY_LAST(world->enemies);
    if (enemy->def->tunnels)
        enemy->digs_in = 1 + tiles_of_way(world, enemy, enemy->def->tunnels);
    int lift = tiles_of_way(world, enemy, enemy->def->carried);
    if (lift == 0)
        return;
    enemy->away = lift;
    enemy->is_carried = true;
    grid_move(world, enemy);
}

static void go_under(World *world, Enemy *enemy, int tiles)
{
    enemy->away = tiles;
    enemy->is_carried = false;
    report(world, EVENT_DIVE, enemy);
}

void tricks_leap(World *world, Enemy *enemy)
{
    if (is_near_the_end(world, enemy))
        return;
    enemy->away = enemy->def->leaps;
    enemy->is_carried = true;
    grid_move(world, enemy);
    report(world, EVENT_LEAP, enemy);
}

static void come_back(World *world, Enemy *enemy)
{
    report(world, enemy->is_carried ? EVENT_DROP : EVENT_SURFACE, enemy);
    enemy->dive_wait = enemy->is_carried ? 0 : enemy->def->rests;
    enemy->away = 0;
    enemy->is_carried = false;
}

static void charge(Enemy *enemy)
{
    int gain = enemy->lost_here ? -enemy->def->charges : enemy->def->charges;
    enemy->haste = clamp(enemy->haste + gain, 0, CHARGE_MAX);
    enemy_update_speed(enemy);
}

void tricks_step(World *world, Enemy *enemy)
{
    if (enemy->dive_wait)
        enemy->dive_wait--;
    if (enemy->away && (--enemy->away == 0 || is_near_the_end(world, enemy)))
        come_back(world, enemy);
    if (enemy->digs_in && --enemy->digs_in == 0 &&
        !is_near_the_end(world, enemy))
        go_under(world, enemy, tiles_of_way(world, enemy, WHOLE));
    if (enemy->def->charges)
        charge(enemy);
    enemy->lost_here = 0;
}

int64_t tricks_endure(const Enemy *enemy, int64_t damage)
{
    if (!enemy->def->endures)
        return damage;
    /* Rounded up, so that a tenth a tile takes ten tiles and not eleven. */
    int64_t most =
        (enemy->full_health * enemy->def->endures + WHOLE - 1) / WHOLE;
    return MIN(damage, MAX(most - enemy->lost_here, 0));
}

static bool dive_is_due(const World *world, const Enemy *enemy)
{
    return enemy->def->dives && enemy->lost_here && !enemy->away &&
           !enemy->dive_wait && !is_near_the_end(world, enemy);
}

static bool form_is_due(const Enemy *enemy)
{
    return enemy->form < LATER_FORMS &&
           enemy->health * WHOLE <
               enemy->full_health * enemy->def->forms[enemy->form].below;
}

void tricks_hurt(World *world, Enemy *enemy, int64_t lost, DamageType type)
{
    if (lost == 0)
        return;
    enemy->lost_here = amount_add(enemy->lost_here, lost);
    if (enemy->def->hardens)
        enemy->hardened = 1 << type;
    if (dive_is_due(world, enemy) || form_is_due(enemy))
        world->to_settle++;
}

int tricks_settle(World *world, Enemy *enemy)
{
    int called = 0;
    while (form_is_due(enemy)) {
        const EnemyForm *form = &enemy->def->forms[enemy->form++];
        enemy->armour = MAX(enemy->armour, form->armour);
        called += form->calls;
        enemy_update_speed(enemy);
        enemy_note_traits(world, enemy);
        report(world, EVENT_FORM, enemy);
    }
    if (dive_is_due(world, enemy))
        go_under(world, enemy, enemy->def->dives);
    return called;
}

/* The best cover on each tile. Working by tiles keeps the cost in proportion
 * to the number of enemies, however many of them give cover. */
typedef int Cover[BOARD_HEIGHT][BOARD_WIDTH];

static void add_cover(Cover cover, const Map *map, const Enemy *coverer)
{
    Tile here = coverer->leg.tile;
    int range = coverer->def->cover_range;
    int tiles = range / TILE;
    for (int y = MAX(here.y - tiles, 0);
         y <= MIN(here.y + tiles, BOARD_HEIGHT - 1); y++)
        for (int x = MAX(here.x - tiles, 0);
             x <= MIN(here.x + tiles, BOARD_WIDTH - 1); x++)
            if (map_reaches(map, tile_centre(here), tile_centre((Tile){x, y}),
                            range))
                cover[y][x] = MAX(cover[y][x], coverer->def->covers);
}

void tricks_cover(World *world)
{
    Cover cover = {{0}};
    world->present.coverers = false;
    EACH (const Enemy, enemy, world->enemies) {
        world->present.coverers |= enemy->def->covers > 0;
        if (enemy->def->covers && enemy_is_on_board(world, enemy))
            add_cover(cover, world->map, enemy);
    }
    EACH (Enemy, enemy, world->enemies) {
        Tile tile = enemy->leg.tile;
        bool fits = !enemy->def->covers && enemy_is_on_board(world, enemy);
        enemy->covered = fits ? cover[tile.y][tile.x] : 0;
    }
}
