#include "render/flashes.h"

#include "sim/special/places.h"

/* A frame at four times the speed is four ticks, so what must be seen lasts
 * for twice that. */
static const int TICKS[FLASH_TYPES] = {
    [FLASH_HIT] = 2,        [FLASH_BEAM] = 8,   [FLASH_BOLT] = 8,
    [FLASH_BLAST] = 8,      [FLASH_HEAL] = 8,   [FLASH_KILL] = 8,
    [FLASH_BOUNTY] = 20,    [FLASH_LEAK] = 20,  [FLASH_BOSS_ARRIVES] = 45,
    [FLASH_BOSS_DIES] = 36, [FLASH_BURST] = 18, [FLASH_WRECK] = 15};

/* The last few slots are reserved for leaks, bosses and Sortie. */
static void add(Flashes *flashes, Flash flash)
{
    enum { RESERVED = 8 };
    flash.ticks = TICKS[flash.type];
    if (flashes->count <
        FLASHES_MAX - (flash.type < FLASH_LEAK ? RESERVED : 0))
        flashes->items[flashes->count++] = flash;
}

/* Enemies come and go just off the board, where nothing shows. */
static Vec onto_board(const Map *map, Vec point)
{
    return tile_centre(nearest_tile(map, tile_of(point)));
}

static void note_firing(Flashes *flashes, const World *world,
                        const Event *event)
{
    const Tower *tower = world_tower(world, event->tower);
    if (!tower)
        return;
    const ShotDef *def = &tower->stats->gun.shot;
    flashes->firings[event->shot % FIRINGS] =
        (Firing){event->shot, event->from, shot_look(def), tower->def->hue,
                 def->splash};
}

/* A recent flash of this type near a point, or NULL. */
static Flash *recent_flash(Flashes *flashes, FlashType type, Vec at,
                           int distance)
{
    for (int i = 0; i < flashes->count; i++) {
        Flash *flash = &flashes->items[i];
        if (flash->type == type && flash->age < flash->ticks / 2 &&
            within(type == FLASH_BEAM ? flash->from : flash->at, at,
                   distance))
            return flash;
    }
    return NULL;
}

static void add_blast(Flashes *flashes, Vec at, int radius, int colour)
{
    add(flashes, (Flash){FLASH_BLAST, .at = at, .colour = colour,
                         .radius = MAX(radius, TILE * 2 / 3)});
}

static void add_hit(Flashes *flashes, const Event *event)
{
    Firing firing = flashes->firings[event->shot % FIRINGS];
    if (firing.shot != event->shot || !event->shot)
        firing = (Firing){0};
    Flash flash = {FLASH_HIT, event->from, event->at,
                   .colour = firing.colour};
    if (event->detail == HOW_SPLASH)
        return;
    /* A unit's shot doesn't fly, so a long one needs a line to be seen. */
    if (event->unit && !within(event->from, event->at, 2 * TILE))
        firing = (Firing){.from = event->from, .look = SHOT_BEAM};
    if (event->detail == HOW_JUMP) {
        flash.type = FLASH_BOLT;
    } else if (firing.look >= SHOT_BEAM) {
        flash.type = firing.look == SHOT_BEAM ? FLASH_BEAM : FLASH_BOLT;
        flash.from = firing.from;
    } else if (firing.splash || firing.look == SHOT_ROCKET) {
        add_blast(flashes, event->at, firing.splash, firing.colour);
        return;
    }
    /* A shot that hits several enemies makes only one beam. */
    Flash *beam = flash.type == FLASH_BEAM
                      ? recent_flash(flashes, FLASH_BEAM, flash.from, 0)
                      : NULL;
    if (beam)
        beam->at = flash.at;
    else
        add(flashes, flash);
}

/* Amounts that come together are added up, so that they can be read. */
static void add_amount(Flashes *flashes, FlashType type, Vec at,
                       int64_t amount)
{
    Flash *earlier = recent_flash(flashes, type, at, 2 * TILE);
    if (earlier)
        earlier->amount = amount_add(earlier->amount, amount);
    else
        add(flashes, (Flash){type, .at = at, .amount = amount});
}

/* An amount shows in the row above, where a tower would hide part of it. */
static Vec clear_of_towers(const World *world, Vec at)
{
    Tile tile = tile_of(at);
    for (int rows = 0; rows < 3; rows++) {
        bool is_clear = true;
        for (int x = -1; x <= 1; x++)
            is_clear &=
                !world_tower_at(world, tile_add(tile, (Tile){x, -1 - rows}));
        if (is_clear)
            return (Vec){at.x, at.y - rows * TILE};
    }
    return at;
}

static void add_kill(Flashes *flashes, const World *world, const Event *event)
{
    const Map *map = world->map;
    const EnemyDef *def = &map->enemies.items[event->kind];
    FlashType type = map->kind == SORTIE ? FLASH_BURST
                     : def->boss         ? FLASH_BOSS_DIES
                                         : FLASH_KILL;
    add(flashes, (Flash){type, .at = event->at, .colour = def->colour,
                         .amount = event->amount});
    if (type != FLASH_BURST && event->amount > 0)
        add_amount(flashes, FLASH_BOUNTY, clear_of_towers(world, event->at),
                   event->amount);
}

static void add_boss_arrival(Flashes *flashes, const Map *map,
                             const Event *event)
{
    const EnemyDef *def = &map->enemies.items[event->kind];
    if (def->boss && map->kind == DEFENCE)
        add(flashes,
            (Flash){FLASH_BOSS_ARRIVES, .at = onto_board(map, event->at),
                    .colour = def->colour});
}

static void add_special(Flashes *flashes, const World *world,
                        const Event *event)
{
    const Tower *tower = world_tower(world, event->tower);
    Flash flash = {FLASH_BOLT, event->from, event->at,
                   .colour = tower ? tower->def->hue : GREY};
    if (event->shot) { /* its hits will be drawn from this point */
        note_firing(flashes, world, event);
        flash.type = FLASH_KILL;
    }
    if (event->detail == SPECIAL_THROW)
        flash.type = FLASH_BEAM;
    if (event->detail == SPECIAL_SPREAD)
        flash.colour = FLAME;
    if (event->detail != SPECIAL_FREEZE)
        add(flashes, flash);
    else if (!recent_flash(flashes, FLASH_BLAST, event->from, 0))
        add_blast(flashes, event->from, FREEZE_RADIUS, CYAN);
}

void flashes_add(Flashes *flashes, const World *world)
{
    const Map *map = world->map;
    EACH (const Event, event, world->events) {
        switch (event->type) {
        case EVENT_FIRE: note_firing(flashes, world, event); break;
        case EVENT_SPECIAL: add_special(flashes, world, event); break;
        case EVENT_HIT: add_hit(flashes, event); break;
        case EVENT_KILL: add_kill(flashes, world, event); break;
        case EVENT_FORM:
        case EVENT_SPAWN: add_boss_arrival(flashes, map, event); break;
        case EVENT_LAND:
            add_blast(flashes, event->at, map_power(map, event->kind)->radius,
                      map_power(map, event->kind)->colour);
            break;
        case EVENT_COLLECT:
            add_amount(flashes, FLASH_BOUNTY, event->at, event->amount);
            break;
        case EVENT_EXPLODE:
        case EVENT_BLOW:
            add_blast(flashes, event->at, (int)event->left, RED);
            break;
        case EVENT_RAZE:
        case EVENT_EVICT:
        case EVENT_RELOCATE:
        case EVENT_DIVE:
        case EVENT_SURFACE:
        case EVENT_LEAP:
        case EVENT_FALL:
        case EVENT_DROP:
        case EVENT_FALTER:
            add(flashes,
                (Flash){FLASH_KILL, .at = event->at, .colour = BROWN});
            break;
        case EVENT_RISE:
        case EVENT_UNIT_LEVEL:
        case EVENT_HEAL:
            add(flashes, (Flash){FLASH_HEAL, .at = event->at});
            break;
        case EVENT_STRUCK:
            add(flashes, (Flash){FLASH_WRECK, .at = event->at});
            break;
        case EVENT_LEAK:
            add_amount(flashes, FLASH_LEAK, onto_board(map, event->at),
                       map->enemies.items[event->kind].lives);
            break;
        default: break;
        }
    }
}

void flashes_age(Flashes *flashes)
{
    int kept = 0;
    for (int i = 0; i < flashes->count; i++)
        if (++flashes->items[i].age < flashes->items[i].ticks)
            flashes->items[kept++] = flashes->items[i];
    flashes->count = kept;
}
