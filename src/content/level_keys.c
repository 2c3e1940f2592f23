#include "content/level_keys.h"

#include "content/key_rows.h"
#include "content/keys.h"
#include "sim/map.h"

static const char *const BACKDROP_NAMES[BACKDROPS + 1] = {
    "stars", "hills", "sea",   "forest", "desert",
    "city",  "peaks", "storm", "volcano"};

/* clang-format off */

/*   key                           least  most        default */
#define OF Gun
static const Field TIMING_KEYS[] = {
    {KEY(cooldown, AS_TICKS),      1,     MILLION / 10, .initial = 0},
    {KEY(facing, AS_ANGLE),   -FULL_TURN, FULL_TURN,  .initial = UNSET},
    FIELDS_END};

static const Field MONSTER_GUN_KEYS[] = {
    {MORE(range, TIMING_KEYS)},
    {KEY(shot, AS_GROUP),          .table = FLIGHT_KEYS},
    FIELDS_END};
#undef OF

#define OF TowerDef
#define STAT(key, type, member) key, type, offsetof(OF, stats[0][0].member)
const Field CANNON_KEYS[] = {
    {KEY(name, AS_NAME),           1,     .max = NAME_MAX_LENGTH},
    {KEY(colour, AS_WORD),         .words = COLOUR_NAMES},
    {KEY(level, AS_COUNT),         1,     START_MAX,  .initial = 1},
    {MORE(stats[0][0].gun, TIMING_KEYS)},
    {STAT("grows", AS_TICKS, grows), 0,   MILLION,    .initial = 0},
    {STAT("most", AS_COUNT, most), 1,     360,        .initial = 1},
    {STAT("shot", AS_GROUP, gun.shot), .table = SHOT_KEYS},
    FIELDS_END};
#undef OF

#define OF EnemyDef
#define SPRITE(key, row) key, AS_TEXT, offsetof(OF, sprite[row])
const Field MONSTER_KEYS[] = {
    {KEY(name, AS_NAME),           1,     .max = NAME_MAX_LENGTH},
    {KEY(about, AS_TEXT),          0,     .max = ABOUT_MAX_LENGTH},
    {SPRITE("above", SPRITE_ABOVE),   0,  .max = SPRITE_WIDTH},
    {SPRITE("sprite", SPRITE_MIDDLE), 1,  .max = SPRITE_WIDTH},
    {SPRITE("below", SPRITE_BELOW),   0,  .max = SPRITE_WIDTH},
    {KEY(colour, AS_WORD),         .words = COLOUR_NAMES},
    {KEY(count, AS_COUNT),         1,     50,         .initial = 1},
    {KEY(step, AS_FACTOR),         WHOLE, 300 * WHOLE, .initial = UNSET},
    {KEY(health, AS_COUNT),        1,     BILLION,    .initial = 1},
    {KEY(armour, AS_COUNT),        0,     BILLION,    .initial = 0},
    {KEY(bounty, AS_COUNT),        0,     BILLION,    .initial = 0},
    {KEY(blinks, AS_FLAG),         .initial = false},
    {KEY(boss, AS_FLAG),           .initial = false},
    {KEY(rage, AS_FACTOR),         1,     10 * WHOLE, .initial = WHOLE},
    {KEY(gun, AS_GROUP),           .table = MONSTER_GUN_KEYS},
    FIELDS_END};
#undef OF

#define OF Level
const Field LEVEL_KEYS[] = {
    {KEY(name, AS_TEXT),           1,     .max = NAME_MAX_LENGTH},
    {KEY(about, AS_TEXT),          0,     .max = ABOUT_MAX_LENGTH},
    {KEY(backdrop, AS_WORD),       .words = BACKDROP_NAMES},
    {KEY(kills, AS_COUNT),         1,     MILLION,    .initial = 10},
    {KEY(points, AS_COUNT),        0,     BILLION,    .initial = 5},
    {OWN("monsters")},
    FIELDS_END};
#undef OF

#define OF Arcade
const Field SHIP_KEYS[] = {
    {KEY(speed, AS_SPEED),         WHOLE, 15 * WHOLE, .initial = 10 * WHOLE},
    {KEY(safety, AS_TICKS),        1,     MILLION,    .initial = 60},
    {OWN("guns")},
    FIELDS_END};

static const Field ARCADE_KEYS[] = {
    {KEY(start, AS_COUNT),         1,     START_MAX,  .initial = 1},
    {KEY(faster, AS_FACTOR),       0,     WHOLE,      .initial = WHOLE / 4},
    {KEY(goal, AS_COUNT),          1,     BILLION,    .initial = 1200},
    FIELDS_END};
#undef OF

#define OF Map
const Field SORTIE_KEYS[] = {
    {KEY(format, AS_COUNT),        1,     LEVEL_FORMAT, .initial = UNSET},
    {KEY(name, AS_TEXT),           1,     .max = NAME_MAX_LENGTH},
    {KEY(about, AS_TEXT),          0,     .max = ABOUT_MAX_LENGTH},
    {"lives", AS_COUNT, offsetof(OF, balance.lives), 1, 1000, .initial = 3},
    {"exact_damage", AS_FLAG, offsetof(OF, balance.exact_damage),
                                   .marks = NOT_IN_TERMS},
    {MORE(arcade, ARCADE_KEYS)},
    {OWN("ship")}, {OWN("levels")},
    FIELDS_END};
#undef OF

/* clang-format on */
