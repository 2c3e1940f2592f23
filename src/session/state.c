#include "session/state.h"

#include "base/text.h"
#include "session/verify.h"
#include "sim/mouse.h"
#include "sim/sortie/monster.h"
#include "sim/start.h"
#include "sim/wave.h"

#include <inttypes.h>

/* One number of a struct: a bool, an int or an int64_t. */
typedef struct {
    const char *key;
    size_t offset, size;
    int64_t min, max;
} Slot;

#define SLOT(member, min, max) \
    { \
#member, offsetof(OF, member), sizeof(((OF *)0)->member), min, max \
    }
#define TILE_SLOTS(tile) \
    SLOT(tile.x, -1, BOARD_WIDTH), SLOT(tile.y, -1, BOARD_HEIGHT)
#define VEC_SLOTS(vec) SLOT(vec.x, -FAR, FAR), SLOT(vec.y, -FAR, FAR)
#define BIG AMOUNT_MAX

enum { MANY = 1000000000, FAR = 200 * TILE };

/* The keys are the members' names, and records hold them: a member that is
 * renamed must keep its old key here. */
#define OF World
static const Slot WORLD_SLOTS[] = {SLOT(difficulty, EASY, HARD),
                                   SLOT(random.state, INT64_MIN, INT64_MAX),
                                   SLOT(tick, 0, INT64_MAX / 2),
                                   SLOT(outcome, OPEN, LOST),
                                   SLOT(wave, 0, ENDLESS_WAVES_MAX),
                                   SLOT(stars, 0, 3),
                                   SLOT(auto_start, 0, 1),
                                   SLOT(endless, 0, 1),
                                   SLOT(gold, 0, BIG),
                                   SLOT(score, 0, BIG),
                                   SLOT(lives, 0, INT_MAX),
                                   SLOT(last_enemy, 0, BIG),
                                   SLOT(last_tower, 0, BIG),
                                   SLOT(last_shot, 0, BIG),
                                   VEC_SLOTS(ship.at),
                                   SLOT(ship.heading.x, -1, 1),
                                   SLOT(ship.heading.y, -1, 1),
                                   TILE_SLOTS(ship.bound),
                                   SLOT(ship.trigger, 0, 1),
                                   SLOT(ship.auto_fire, 0, 1),
                                   SLOT(ship.safe, 0, MANY),
                                   SLOT(ship.cooldowns[0], 0, MANY),
                                   SLOT(ship.cooldowns[1], 0, MANY),
                                   SLOT(ship.cooldowns[2], 0, MANY),
                                   SLOT(ship.cooldowns[3], 0, MANY),
                                   SLOT(kills, 0, MANY),
                                   {0}};
#undef OF

_Static_assert(SHIP_GUNS == 4, "each gun needs a slot for its cooldown");

typedef struct {
    int kind;
    int64_t damage;
} Dealt;

#define OF Dealt
static const Slot DEALT_SLOTS[] = {
    SLOT(kind, 0, TOOLBOX_SIZE - 1), SLOT(damage, 0, BIG), {0}};
#undef OF

#define OF Assault
static const Slot ASSAULT_SLOTS[] = {SLOT(wave, 1, ENDLESS_WAVES_MAX),
                                     SLOT(listed_left, 0, CROWD_MAX),
                                     SLOT(offspring, 0, CROWD_MAX),
                                     {0}};
#undef OF

#define OF Squad
static const Slot SQUAD_SLOTS[] = {SLOT(wave, 1, ENDLESS_WAVES_MAX),
                                   SLOT(group, 0, MANY),
                                   SLOT(left, 1, CROWD_MAX),
                                   SLOT(due, 0, INT64_MAX / 2),
                                   {0}};
#undef OF

#define OF Enemy
static const Slot ENEMY_SLOTS[] = {SLOT(id, 1, BIG),
                                   SLOT(kind, 0, MANY),
                                   SLOT(wave, 1, ENDLESS_WAVES_MAX),
                                   SLOT(listed, 0, 1),
                                   SLOT(hidden, 0, 1),
                                   SLOT(route, 0, MANY),
                                   SLOT(waypoint, 0, MANY),
                                   TILE_SLOTS(leg.from),
                                   TILE_SLOTS(leg.to),
                                   TILE_SLOTS(leg.tile),
                                   SLOT(leg.along, 0, FAR),
                                   SLOT(health, 1, BIG),
                                   SLOT(full_health, 1, BIG),
                                   SLOT(armour, 0, MANY),
                                   SLOT(exposed, 0, MANY),
                                   SLOT(burn, 0, MANY),
                                   SLOT(burn_ticks, 0, MANY),
                                   SLOT(burn_clock, 0, TICKS_PER_SECOND - 1),
                                   SLOT(burner, 0, BIG),
                                   SLOT(burner_kind, 0, TOOLBOX_SIZE - 1),
                                   SLOT(scorched, 0, TICKS_PER_SECOND),
                                   SLOT(heal_clock, 0, TICKS_PER_SECOND - 1),
                                   SLOT(cooldown, 0, MANY),
                                   SLOT(shed, 0, MANY),
                                   SLOT(haste, 0, HASTE_MAX),
                                   {0}};
#undef OF

#define OF Slow
static const Slot SLOW_SLOTS[] = {
    SLOT(factor, 0, WHOLE), SLOT(ticks, 0, MANY), {0}};
#undef OF

#define OF Tower
static const Slot TOWER_SLOTS[] = {SLOT(id, 1, BIG),
                                   SLOT(kind, 0, TOOLBOX_SIZE - 1),
                                   TILE_SLOTS(tile),
                                   SLOT(tiers[0], 0, TIERS),
                                   SLOT(tiers[1], 0, TIERS),
                                   SLOT(targeting, NEAREST, WEAK),
                                   SLOT(target, 0, BIG),
                                   VEC_SLOTS(aim),
                                   SLOT(cooldown, 0, MANY),
                                   SLOT(stunned, 0, MANY),
                                   SLOT(streak, 0, MANY),
                                   SLOT(used, 0, MANY),
                                   SLOT(spent, 0, BIG),
                                   SLOT(fresh, 0, BIG),
                                   SLOT(kills, 0, BIG),
                                   SLOT(dealt, 0, BIG),
                                   {0}};
#undef OF

#define OF Shot
static const Slot SHOT_SLOTS[] = {SLOT(id, 1, BIG),
                                  SLOT(hostile, 0, 1),
                                  SLOT(owner, 0, BIG),
                                  SLOT(target, 0, BIG),
                                  SLOT(kind, 0, MANY),
                                  SLOT(tiers[0], 0, TIERS),
                                  SLOT(tiers[1], 0, TIERS),
                                  VEC_SLOTS(at),
                                  SLOT(angle, 0, FULL_TURN - 1),
                                  SLOT(flown, 0, FAR),
                                  SLOT(reach, 0, FAR),
                                  SLOT(pierce, 1, MANY),
                                  {0}};
#undef OF

static const Slot STRUCK_SLOTS[] = {{"id", 0, sizeof(Id), 1, BIG}, {0}};

static int64_t slot_get(const Slot *slot, const void *object)
{
    const void *at = (const char *)object + slot->offset;
    if (slot->size == sizeof(bool))
        return *(const bool *)at;
    return slot->size == sizeof(int) ? *(const int *)at
                                     : *(const int64_t *)at;
}

static void slot_set(const Slot *slot, void *object, int64_t value)
{
    void *at = (char *)object + slot->offset;
    if (slot->size == sizeof(bool))
        *(bool *)at = value;
    else if (slot->size == sizeof(int))
        *(int *)at = (int)value;
    else
        *(int64_t *)at = value;
}

static void write_line(FILE *out, const char *thing, const Slot *slots,
                       const void *object)
{
    fputs(thing, out);
    for (const Slot *slot = slots; slot->key; slot++)
        if (slot_get(slot, object) != 0)
            fprintf(out, " %s=%" PRId64, slot->key, slot_get(slot, object));
    fputc('\n', out);
}

static void write_enemy(FILE *out, const World *world, const Enemy *enemy)
{
    write_line(out, "enemy", ENEMY_SLOTS, enemy);
    for (int i = 0; i < enemy->slow_count; i++)
        write_line(out, "slow", SLOW_SLOTS, &enemy->slows[i]);
    const Trail *trail = world_trail(world, enemy->id);
    if (!trail)
        return;
    fputs("trail ", out);
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            fputc('0' + trail->marks[y][x], out);
    fputc('\n', out);
}

char *state_write(const World *world)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    write_line(out, "world", WORLD_SLOTS, world);
    for (int kind = 0; kind < TOOLBOX_SIZE; kind++)
        if (world->dealt[kind])
            write_line(out, "dealt", DEALT_SLOTS,
                       &(Dealt){kind, world->dealt[kind]});
    EACH (const Assault, assault, world->assaults)
        write_line(out, "assault", ASSAULT_SLOTS, assault);
    EACH (const Squad, squad, world->squads)
        write_line(out, "squad", SQUAD_SLOTS, squad);
    EACH (const Tower, tower, world->towers)
        write_line(out, "tower", TOWER_SLOTS, tower);
    EACH (const Enemy, enemy, world->enemies)
        write_enemy(out, world, enemy);
    EACH (const Shot, shot, world->shots) {
        write_line(out, "shot", SHOT_SLOTS, shot);
        for (int i = 0; i < shot->struck_count; i++)
            write_line(out, "struck", STRUCK_SLOTS,
                       &world->struck.items[shot->struck_first + i]);
    }
    return writer_close(&writer);
}

uint64_t state_hash(const World *world)
{
    char *text = state_write(world);
    uint64_t hash = hash_bytes(text, strlen(text));
    free(text);
    return hash;
}

/* The keys must come in the table's order, as they are written. */
static bool read_slots(const char *text, const Slot *slots, void *object)
{
    bool in_range = true;
    for (const Slot *slot = slots; slot->key; slot++) {
        size_t length = strlen(slot->key);
        int64_t value = 0;
        if (*text == ' ' && strncmp(text + 1, slot->key, length) == 0 &&
            text[length + 1] == '=') {
            char *end = NULL;
            value = strtoll(text + length + 2, &end, 10);
            text = end;
        }
        in_range &= slot->min <= value && value <= slot->max;
        slot_set(slot, object, value);
    }
    return in_range && *text == '\n';
}

static bool read_dealt(World *world, const char *text)
{
    Dealt dealt = {0};
    if (!read_slots(text, DEALT_SLOTS, &dealt))
        return false;
    world->dealt[dealt.kind] = dealt.damage;
    return true;
}

static bool read_slow(Enemy *enemy, const char *text)
{
    return enemy->slow_count < LENGTH(enemy->slows) &&
           read_slots(text, SLOW_SLOTS, &enemy->slows[enemy->slow_count++]);
}

static bool read_trail(World *world, const char *text)
{
    Trail trail = {.mouse = ARRAY_LAST(world->enemies)->id};
    if (*text++ != ' ' || world_trail(world, trail.mouse))
        return false;
    for (int y = 0; y < BOARD_HEIGHT; y++) {
        for (int x = 0; x < BOARD_WIDTH; x++, text++) {
            if (*text < '0' || *text >= '0' + MARKS)
                return false;
            trail.marks[y][x] = (unsigned char)(*text - '0');
        }
    }
    ARRAY_PUSH(world->trails, trail);
    return *text == '\n';
}

/* Adds an item to an array, and reads its slots. */
#define READ_NEW(array, slots, ...) \
    (ARRAY_PUSH(array, __VA_ARGS__), \
     read_slots(text, slots, ARRAY_LAST(array)))

static bool read_line(World *world, const char *thing, const char *text)
{
    if (strcmp(thing, "world") == 0)
        return read_slots(text, WORLD_SLOTS, world);
    if (strcmp(thing, "dealt") == 0)
        return read_dealt(world, text);
    if (strcmp(thing, "assault") == 0)
        return READ_NEW(world->assaults, ASSAULT_SLOTS, (Assault){0});
    if (strcmp(thing, "squad") == 0)
        return READ_NEW(world->squads, SQUAD_SLOTS, (Squad){0});
    if (strcmp(thing, "tower") == 0)
        return READ_NEW(world->towers, TOWER_SLOTS, (Tower){0});
    if (strcmp(thing, "enemy") == 0)
        return READ_NEW(world->enemies, ENEMY_SLOTS, (Enemy){0});
    if (strcmp(thing, "shot") == 0)
        return READ_NEW(world->shots, SHOT_SLOTS,
                        (Shot){.struck_first = world->struck.count});
    /* The rest belong to the enemy or shot above them. */
    if (strcmp(thing, "slow") == 0 && world->enemies.count > 0)
        return read_slow(ARRAY_LAST(world->enemies), text);
    if (strcmp(thing, "trail") == 0 && world->enemies.count > 0)
        return read_trail(world, text);
    if (strcmp(thing, "struck") != 0 || world->shots.count == 0)
        return false;
    ARRAY_LAST(world->shots)->struck_count++;
    return READ_NEW(world->struck, STRUCK_SLOTS, 0);
}

/* Reads a line and moves past it. */
static bool take_line(World *world, const char **text)
{
    char thing[16];
    int length = (int)strcspn(*text, " \n");
    snprintf(thing, sizeof thing, "%.*s", length, *text);
    bool good = read_line(world, thing, *text + length);
    *text += strcspn(*text, "\n");
    *text += **text == '\n';
    return good;
}

const char *state_read(World *world, const Map *map, const char *text)
{
    *world = (World){.map = map};
    const char *fault = NULL;
    while (*text && !fault)
        if (!take_line(world, &text))
            fault = "a line can't be read, or a number is out of range";
    if (!fault)
        fault = verify_and_refresh(world);
    if (fault)
        world_free(world);
    return fault;
}

void state_restore(World *world, const Map *map, const char *text)
{
    *world = (World){.map = map};
    while (*text)
        take_line(world, &text);
    world_refresh(world);
}
