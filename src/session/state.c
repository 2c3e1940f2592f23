#include "session/state.h"

#include "base/columns.h"
#include "session/verify.h"
#include "sim/defence/levels.h"
#include "sim/defence/versus.h"
#include "sim/mouse.h"
#include "sim/sortie/monster.h"
#include "sim/start.h"
#include "sim/units/unit.h"
#include "sim/wave.h"

/* New state is a line in its struct's table: SLOT for a bool, an int or an
 * int64_t, and SLOTS for a C array of them. A new list of the world's is a
 * table, and a line in LISTS. */
#define SLOT(member, least, most) \
    COLUMN(OF, member, COLUMN_NUMBER, .min = (least), .max = (most))
/* The key of a slot never changes, because records and hashes contain it. */
#define RENAMED(key, member, least, most) \
    COLUMN_NAMED(key, OF, member, COLUMN_NUMBER, .min = (least), \
                 .max = (most))
#define SLOTS(member, least, most) \
    COLUMN_NAMED(#member, OF, member[0], COLUMN_NUMBER, .min = (least), \
                 .max = (most), .length = LENGTH(MEMBER(OF, member)))
#define TILE_SLOTS(tile) \
    SLOT(tile.x, -1, BOARD_WIDTH), SLOT(tile.y, -1, BOARD_HEIGHT)
#define VEC_SLOTS(vec) SLOT(vec.x, -FAR, FAR), SLOT(vec.y, -FAR, FAR)
#define BIG AMOUNT_MAX

/* A shot flies farthest with the most `reach` and `extend`, from a hill. */
enum { MANY = 1000000000, FAR = 210 * TILE };

/* The first seat has the keys of a game for one. */
#define SEAT_SLOTS(seat) \
    SLOT(purses[seat], 0, BIG), SLOTS(powers[seat].cooldowns, 0, MANY)
_Static_assert(SEATS_MAX == 4, "each further seat needs its SEAT_SLOTS");

#define SIDE_SLOTS(side) \
    SLOT(sides[side].income, 0, BIG), \
        SLOTS(sides[side].restocking, 0, MANY), \
        SLOT(sides[side].health_left_over, 0, WHOLE - 1), \
        SLOT(sides[side].bounty_left_over, 0, WHOLE - 1), \
        SLOT(sides[side].random.state, INT64_MIN, INT64_MAX)

#define OF World
static const Column WORLD_SLOTS[] = {
    SLOT(difficulty, EASY, HARD),
    SLOT(random.state, INT64_MIN, INT64_MAX),
    SLOT(tick, 0, INT64_MAX / 2),
    SLOT(outcome, OPEN, DRAWN),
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
    SLOTS(ship.cooldowns, 0, MANY),
    SLOT(kills, 0, MANY),
    COLUMN_NAMED("powers.cooldowns", OF, powers[0].cooldowns[0],
                 COLUMN_NUMBER, .max = MANY, .length = POWERS_MAX),
    SLOT(mix_seed, INT64_MIN, INT64_MAX),
    SEAT_SLOTS(1),
    SEAT_SLOTS(2),
    SEAT_SLOTS(3),
    SLOT(lives_of[1], 0, INT_MAX),
    SLOTS(taken, 0, OFFER_SIZE_MAX),
    SLOT(clock, 0, MATCH_TICKS_MAX),
    SIDE_SLOTS(0),
    SIDE_SLOTS(1),
    SLOT(last_unit, 0, BIG),
    SLOT(resold, 0, BIG),
    SLOT(veteran, 0, BIG),
    {0}};
#undef OF

typedef struct {
    int kind;
    int64_t damage;
} Dealt;

#define OF Dealt
static const Column DEALT_SLOTS[] = {
    SLOT(kind, 0, DEALERS - 1), SLOT(damage, 0, BIG), {0}};
#undef OF

#define OF PowerCast
static const Column CAST_SLOTS[] = {SLOT(kind, 0, MANY),   TILE_SLOTS(tile),
                                    SLOT(due, 0, MANY),    SLOT(age, 0, MANY),
                                    SLOT(pushed, 0, MANY), {0}};
#undef OF

#define OF Drop
static const Column DROP_SLOTS[] = {SLOT(type, DROP_COINS, DROP_BOMB),
                                    SLOT(seat, 0, SEATS_MAX - 1),
                                    TILE_SLOTS(tile),
                                    SLOT(ticks, 1, MANY),
                                    SLOT(amount, 1, BIG),
                                    {0}};
#undef OF

#define OF Turncoat
static const Column TURNCOAT_SLOTS[] = {SLOT(kind, 0, MANY),
                                        SLOT(seat, 0, SEATS_MAX - 1),
                                        TILE_SLOTS(tile),
                                        TILE_SLOTS(next),
                                        SLOT(along, 0, TILE - 1),
                                        SLOT(health, 1, BIG),
                                        {0}};
#undef OF

#define OF Tile
static const Column PLACE_SLOTS[] = {
    SLOT(x, 0, BOARD_WIDTH), SLOT(y, 0, BOARD_HEIGHT), {0}};
#undef OF

#define OF RunningWave
static const Column RUNNING_WAVE_SLOTS[] = {SLOT(wave, 1, ENDLESS_WAVES_MAX),
                                            SLOT(listed_left, 0, CROWD_MAX),
                                            SLOT(offspring, 0, CROWD_MAX),
                                            SLOTS(laps, 0, MANY),
                                            {0}};
#undef OF

#define OF ComingGroup
static const Column COMING_GROUP_SLOTS[] = {SLOT(wave, 1, ENDLESS_WAVES_MAX),
                                            SLOT(group, 0, MANY),
                                            SLOT(left, 1, CROWD_MAX),
                                            SLOT(due, 0, INT64_MAX / 2),
                                            {0}};
#undef OF

#define OF ComingSend
static const Column COMING_SEND_SLOTS[] = {
    SLOT(side, 0, SIDES - 1),     SLOT(wave, 1, ENDLESS_WAVES_MAX),
    SLOT(send, 0, SENDS_MAX - 1), SLOT(left, 1, CROWD_MAX),
    SLOT(due, 0, INT64_MAX / 2),  {0}};
#undef OF

#define OF Blow
static const Column BLOW_SLOTS[] = {
    SLOT(enemy, 1, BIG),  SLOT(kind, 0, MANY),
    SLOT(aimed, 0, 1),    SLOT(falters_at, 0, BIG),
    TILE_SLOTS(tile),     SLOT(ticks, 1, MANY),
    SLOT(radius, 0, FAR), SLOT(stun, 0, MANY),
    SLOT(razes, 0, 1),    {0}};
#undef OF

#define OF Mine
static const Column MINE_SLOTS[] = {
    TILE_SLOTS(tile), SLOT(tower, 1, BIG), {0}};
#undef OF

#define OF Enemy
static const Column ENEMY_SLOTS[] = {
    SLOT(id, 1, BIG),
    SLOT(kind, 0, MANY),
    SLOT(wave, 1, ENDLESS_WAVES_MAX),
    SLOT(listed, 0, 1),
    SLOT(sent, 0, 1),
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
    SLOT(burner_kind, BY_ABILITY, TOOLBOX_SIZE - 1),
    RENAMED("scorched", heal_wait, 0, TICKS_PER_SECOND),
    SLOT(heal_clock, 0, TICKS_PER_SECOND - 1),
    SLOT(cooldown, 0, MANY),
    SLOT(shed, 0, MANY),
    SLOT(haste, 0, HASTE_MAX),
    SLOT(away, 0, MANY),
    RENAMED("aloft", is_carried, 0, 1),
    SLOT(digs_in, 0, MANY),
    RENAMED("winded", dive_wait, 0, MANY),
    SLOT(lost_here, 0, BIG),
    SLOT(hardened, 0, 1 << (DAMAGE_TYPES - 1)),
    SLOT(covered, 0, WHOLE),
    RENAMED("phase", form, 0, LATER_FORMS),
    RENAMED("winding", attack_wait, 0, MANY),
    SLOT(scratched, 0, WHOLE - 1),
    SLOT(burn_rest, -WHOLE, WHOLE),
    SLOT(held_ticks, 0, HELD_TICKS_MAX),
    {0}};
#undef OF

#define OF Slow
static const Column SLOW_SLOTS[] = {
    SLOT(factor, 0, WHOLE), SLOT(ticks, 0, MANY), {0}};
#undef OF

#define OF Tower
static const Column TOWER_SLOTS[] = {
    SLOT(id, 1, BIG),
    SLOT(kind, 0, TOOLBOX_SIZE - 1),
    SLOT(seat, 0, SEATS_MAX - 1),
    TILE_SLOTS(tile),
    SLOTS(tiers, 0, TIERS),
    SLOT(targeting, NEAREST, WEAK),
    SLOT(target, 0, BIG),
    VEC_SLOTS(aim),
    SLOT(cooldown, 0, MANY),
    SLOT(stunned, 0, MANY),
    SLOT(streak, 0, MANY),
    SLOT(used, 0, MANY),
    RENAMED("rank", level, 0, TOWER_LEVEL_MAX),
    SLOT(spent, 0, BIG),
    RENAMED("fresh", refundable, 0, BIG),
    SLOT(wear, 0, WHOLE),
    SLOT(kills, 0, BIG),
    SLOT(dealt, 0, BIG),
    SLOT(overdue, 0, WHOLE - 1),
    SLOT(stored, 0, MANY),
    SLOT(wounds, 0, BIG),
    {0}};
#undef OF

#define OF Unit
static const Column UNIT_SLOTS[] = {SLOT(id, 1, BIG),
                                    SLOT(seat, 0, SEATS_MAX - 1),
                                    SLOT(barracks, 0, BIG),
                                    SLOT(kind, 0, MANY),
                                    SLOT(is_raised, 0, 1),
                                    TILE_SLOTS(tile),
                                    TILE_SLOTS(next),
                                    SLOT(along, 0, TILE - 1),
                                    TILE_SLOTS(goal),
                                    SLOT(wounds, 0, MANY),
                                    SLOT(absent, 0, MANY),
                                    SLOT(cooldown, 0, MANY),
                                    SLOT(ability_wait, 0, MANY),
                                    SLOT(experience, 0, 2 * MANY),
                                    SLOT(level, 0, COMMANDER_LEVEL_MAX),
                                    SLOTS(held, 0, BIG),
                                    {0}};
#undef OF

#define OF Shot
static const Column SHOT_SLOTS[] = {SLOT(id, 1, BIG),
                                    SLOT(hostile, 0, 1),
                                    SLOT(owner, 0, BIG),
                                    SLOT(target, -BIG, BIG),
                                    SLOT(kind, 0, MANY),
                                    SLOTS(tiers, 0, TIERS),
                                    VEC_SLOTS(at),
                                    SLOT(angle, 0, FULL_TURN - 1),
                                    SLOT(flown, 0, FAR),
                                    SLOT(reach, 0, FAR),
                                    SLOT(pierce, 1, MANY),
                                    RENAMED("might", bonus, 0, MANY),
                                    SLOT(is_last, 0, 1),
                                    SLOT(bounces, 0, MANY),
                                    SLOT(crossed, 0, INT_MAX),
                                    {0}};
#undef OF

static const Column STRUCK_SLOTS[] = {
    {"id", 0, sizeof(Id), COLUMN_NUMBER, .min = -BIG, .max = BIG}, {0}};

/* The world's lists whose items are a line each. Enemies and shots, which
 * have more lines under them, come after these. */
#define LISTS(LIST) \
    LIST("cast", PowerCast, casts, CAST_SLOTS) \
    LIST("drop", Drop, drops, DROP_SLOTS) \
    LIST("turncoat", Turncoat, turncoats, TURNCOAT_SLOTS) \
    LIST("felled", Tile, cleared, PLACE_SLOTS) \
    LIST("rubble", Tile, rubble, PLACE_SLOTS) \
    LIST("assault", RunningWave, running_waves, RUNNING_WAVE_SLOTS) \
    LIST("squad", ComingGroup, coming_groups, COMING_GROUP_SLOTS) \
    LIST("raid", ComingSend, coming_sends, COMING_SEND_SLOTS) \
    LIST("blow", Blow, blows, BLOW_SLOTS) \
    LIST("mine", Mine, mines, MINE_SLOTS) \
    LIST("tower", Tower, towers, TOWER_SLOTS) \
    LIST("unit", Unit, units, UNIT_SLOTS)

static void write_line(FILE *out, const char *thing, const Column *slots,
                       const void *object)
{
    fputs(thing, out);
    columns_write(slots, object, out);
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
    for (int kind = 0; kind < DEALERS; kind++)
        if (world->dealt[kind])
            write_line(out, "dealt", DEALT_SLOTS,
                       &(Dealt){kind, world->dealt[kind]});
#define WRITE(thing, Type, array, slots) \
    EACH (const Type, item, world->array) \
        write_line(out, thing, slots, item);
    LISTS(WRITE)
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

/* Takes the tallies out of a state's text. */
static char *drop_tallies(char *text)
{
    char *to = strstr(text, " +");
    if (!to)
        return text;
    for (const char *from = to; *from;) {
        if (from[0] == ' ' && from[1] == '+')
            from += 1 + strcspn(from + 1, " \n");
        else
            *to++ = *from++;
    }
    *to = '\0';
    return text;
}

uint64_t state_hash(const World *world)
{
    char *text = drop_tallies(state_write(world));
    uint64_t hash = hash_bytes(text, strlen(text));
    free(text);
    return hash;
}

bool state_matches(const World *world, const char *text)
{
    char *ours = drop_tallies(state_write(world));
    char *theirs = drop_tallies(must_have(strdup(text)));
    bool same = strcmp(ours, theirs) == 0;
    free(ours);
    free(theirs);
    return same;
}

static bool read_dealt(World *world, const char *text)
{
    Dealt dealt = {0};
    if (!columns_read_strictly(DEALT_SLOTS, text, &dealt))
        return false;
    world->dealt[dealt.kind] = dealt.damage;
    return true;
}

static bool read_slow(Enemy *enemy, const char *text)
{
    return enemy->slow_count < LENGTH(enemy->slows) &&
           columns_read_strictly(SLOW_SLOTS, text,
                                 &enemy->slows[enemy->slow_count++]);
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
     columns_read_strictly(slots, text, ARRAY_LAST(array)))

static bool read_line(World *world, const char *thing, const char *text)
{
    if (strcmp(thing, "world") == 0)
        return columns_read_strictly(WORLD_SLOTS, text, world);
    if (strcmp(thing, "dealt") == 0)
        return read_dealt(world, text);
#define READ(name, Type, array, slots) \
    if (strcmp(thing, name) == 0) \
        return READ_NEW(world->array, slots, (Type){0});
    LISTS(READ)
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
