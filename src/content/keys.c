#include "content/keys.h"

#include "content/cards/keys.h"
#include "content/key_rows.h"
#include "sim/map.h"

const char *const DAMAGE_NAMES[] = {"sharp", "blast", "energy", "fire", NULL};
const char *const TERRAIN_NAMES[] = {"ground", "water", "road", NULL};
const char *const TILE_NAMES[] = {"ground", "water",  "road", "rock",
                                  "hill",   "forest", NULL};
const char *const COLOUR_NAMES[] = {
    "white", "grey",    "red",   "orange", "yellow", "lime",  "green",
    "cyan",  "sky",     "blue",  "purple", "pink",   "flame", "brown",
    "teal",  "magenta", "steel", "sand",   NULL};

static const char *const AIM_NAMES[] = {"crowd", "best", "ahead", NULL};

/* clang-format off */

/*   key                           least  most        default */
#define VICTIM(key, condition, words, mark) \
    {key, AS_FACTOR, offsetof(ByVictim, when[VICTIM_##condition]), 0, \
     10 * WHOLE, .label = words, .marks = mark}
#define VICTIM_KEYS(before, after, mark) { \
    VICTIM("any", ANY, before "all" after, mark), \
    VICTIM("slowed", SLOWED, before "slowed" after, mark), \
    VICTIM("burning", BURNING, before "burning" after, mark), \
    VICTIM("exposed", EXPOSED, before "weakened" after, mark), \
    VICTIM("whole", WHOLE, before "healthy" after, mark), \
    VICTIM("hurt", HURT, before "badly hurt" after, mark), \
    VICTIM("flying", FLYING, before "flyers" after, mark), \
    VICTIM("armoured", ARMOURED, before "armoured" after, mark), \
    VICTIM("mighty", MIGHTY, before "bosses and elites" after, mark), \
    VICTIM("held", HELD, before "held" after, mark), FIELDS_END}
static const Field BONUS_KEYS[] = VICTIM_KEYS("damage to ", "", BONUS);
static const Field CARRY_KEYS[] =
    VICTIM_KEYS("splash and jump range on ", "", BONUS);
static const Field BURST_KEYS[] =
    VICTIM_KEYS("", " kills explode for $ of their health", 0);

#define REST_KEY(member) KEY(member, AS_FACTOR), -10 * WHOLE, 10 * WHOLE, \
    .marks = FORMAT_2 | NOT_IN_TERMS | REST

#define OF ShotDef
const Field FLIGHT_KEYS[] = {
    {KEY(count, AS_COUNT),         1,     360,        1, .label = "shots"},
    {KEY(pierce, AS_COUNT),        1,     MILLION,    .initial = 1,
                                   .label = "enemies hit"},
    {KEY(speed, AS_SPEED),         1,     FAST,       .initial = UNSET,
                                   .label = "shot speed"},
    {KEY(reach, AS_DISTANCE),      0,     FAR,        .initial = UNSET,
                                   .label = "shots fly $"},
    {KEY(radius, AS_DISTANCE),     0,     FAR,        .initial = TILE / 2,
                                   .label = "shot size"},
    {KEY(spread, AS_ANGLE),   -FULL_TURN, FULL_TURN,  .initial = 0},
    {KEY(turn, AS_ANGLE),     -FULL_TURN, FULL_TURN,  .initial = UNSET},
    {KEY(homing, AS_ANGLE),        0,     FULL_TURN,  .initial = 0,
                                   .label = "shots follow the target"},
    FIELDS_END};

const Field SHOT_KEYS[] = {
    {KEY(damage, AS_COUNT),        0,     BILLION,    UNSET,
                                   .marks = HAS_REST},
    {REST_KEY(damage_rest)},
    {KEY(type, AS_WORD),           .words = DAMAGE_NAMES},
    {KEY(air, AS_FLAG),            .initial = true, .label = "hits flyers"},
    {KEY(slow, AS_FACTOR),         1,     WHOLE,      WHOLE,
                                   .label = "slows to"},
    {KEY(lasts, AS_TICKS),         0,     MILLION,    0,
                                   .label = "slow lasts"},
    {KEY(burn, AS_COUNT),          0,     BILLION,    0,
                                   .label = "burn a second",
                                   .marks = HAS_REST},
    {REST_KEY(burn_rest)},
    {KEY(burn_lasts, AS_TICKS),    30,    MILLION,    90,
                                   .label = "burn lasts"},
    {KEY(splash, AS_DISTANCE),     0,     FAR,        .initial = 0,
                                   .label = "splash radius"},
    {KEY(jumps, AS_COUNT),         0,     100,        .initial = 0,
                                   .label = "jumps to others"},
    {KEY(leap, AS_DISTANCE),       0,     FAR,        2 * TILE,
                                   .label = "jump range"},
    {KEY(breaks, AS_COUNT),        0,     BILLION,    0,
                                   .label = "removes armour"},
    {KEY(expose, AS_FACTOR),       WHOLE, 10 * WHOLE, WHOLE,
                                   .label = "later hits do $ damage",
                                   .marks = BONUS},
    {KEY(finish, AS_FACTOR),       0,     WHOLE,      0,
                                   .label = "kills enemies below $ health"},
    {KEY(bonus, AS_GROUP),         .table = BONUS_KEYS, .marks = FORMAT_2},
    {KEY(carries, AS_GROUP),       .table = CARRY_KEYS, .marks = FORMAT_2},
    {MORE(damage, FLIGHT_KEYS)},
    FIELDS_END};

static const Field ENEMY_SHOT_KEYS[] = {
    {KEY(stun, AS_TICKS),          0,     MILLION,    .initial = 30},
    {MORE(damage, FLIGHT_KEYS)},
    FIELDS_END};
#undef OF

#define OF Gun
static const Field GUN_KEYS[] = {
    {KEY(range, AS_DISTANCE),      0,     FAR,        .initial = UNSET},
    {KEY(cooldown, AS_TICKS),      1,     MILLION,    0,
                                   .label = "reload", .marks = HAS_REST},
    {KEY(facing, AS_ANGLE),   -FULL_TURN, FULL_TURN,  .initial = UNSET},
    FIELDS_END};

static const Field TOWER_GUN_KEYS[] = {
    {MORE(range, GUN_KEYS)},
    {REST_KEY(cooldown_rest)},
    {KEY(shot, AS_GROUP),          .table = SHOT_KEYS},
    FIELDS_END};

static const Field ENEMY_GUN_KEYS[] = {
    {MORE(range, GUN_KEYS)},
    {KEY(shot, AS_GROUP),          .table = ENEMY_SHOT_KEYS},
    FIELDS_END};
#undef OF

#define OF Kill
static const Field KILL_KEYS[] = {
    {KEY(bursts, AS_GROUP),        .table = BURST_KEYS},
    {KEY(passes, AS_FLAG),         .label = "kills spread burn and slow"},
    {KEY(radius, AS_DISTANCE),     0,     5 * TILE,   3 * TILE / 2,
                                   .label = "explosion size"},
    {KEY(reloads, AS_FLAG),        .label = "a kill reloads it"},
    {KEY(charges, AS_TICKS),       0,     MILLION,    0,
                                  .label = "each kill recharges powers by $"},
    {KEY(feeds, AS_FACTOR),        0,     WHOLE,      0,
                                   .label = "$ damage for each kill",
                                   .marks = BONUS},
    FIELDS_END};
#undef OF

#define OF Beside
static const Field BESIDE_KEYS[] = {
    {KEY(kin, AS_FACTOR),          0,     10 * WHOLE, 0,
                                .label = "$ damage for each same tower near",
                                   .marks = BONUS},
    {KEY(others, AS_FACTOR),       0,     10 * WHOLE, 0,
                                .label = "$ damage for each other kind near",
                                   .marks = BONUS},
    {KEY(alone, AS_FACTOR),        0,     10 * WHOLE, 0,
                                   .label = "damage if alone",
                                   .marks = BONUS},
    {KEY(hill, AS_FACTOR),         0,     10 * WHOLE, 0,
                                   .label = "damage on a hill",
                                   .marks = BONUS},
    FIELDS_END};
#undef OF

#define OF Special
static const Field SPECIAL_KEYS[] = {
    {KEY(bounces, AS_COUNT),       0,     5,          .initial = 0,
                                   .label = "shot bounces"},
    {KEY(returns, AS_FLAG),        .label = "shots return"},
    {KEY(mines, AS_DISTANCE),      0,     3 * TILE,   0,
                         .label = "misses within $ of the road become mines"},
    {KEY(prism, AS_FACTOR),        0,     10 * WHOLE, .initial = 0,
                         .label = "shots over another tower hit again for $"},
    {KEY(throws, AS_DISTANCE),     0,     5 * TILE,   0,
                                   .label = "throws back $"},
    {KEY(overkill, AS_DISTANCE),   0,     10 * TILE,  0,
                                   .label = "spare damage jumps $"},
    {KEY(spreads, AS_DISTANCE),    0,     5 * TILE,   0,
                                   .label = "fire spreads $"},
    {KEY(sparks, AS_COUNT),        0,     12,         .initial = 0,
                                   .label = "shots from a burning kill"},
    {KEY(freezes, AS_TICKS),       0,     300,        0,
                                 .label = "slowed kills freeze others for $"},
    {KEY(wire, AS_DISTANCE),       0,     6 * TILE,   0,
                                   .label = "wires reach $"},
    {KEY(duet, AS_FLAG),           .initial = false,
                            .label = "its one neighbour fires its shots too"},
    {KEY(stores, AS_COUNT),        0,     100,        0,
                                   .label = "shots saved up"},
    {KEY(lone, AS_DISTANCE),       0,     FAR,        0,
                       .label = "reaches everywhere if no tower is within $"},
    FIELDS_END};
#undef OF

#define OF Body
const Field BODY_KEYS[] = {
    {KEY(health, AS_COUNT),        1,     10 * MILLION, 100,
                                   .label = "their health"},
    {KEY(speed, AS_SPEED),         1,     FAST,       3 * WHOLE,
                                   .label = "their speed"},
    {KEY(blocks, AS_COUNT),        0,     BLOCKS_MAX, 1,
                                   .label = "each can hold"},
    {KEY(returns, AS_TICKS),       1,     MILLION,    450,
                                   .label = "they return in"},
    {KEY(range, AS_DISTANCE),      0,     FAR,        3 * TILE / 2,
                                   .label = "their range"},
    FIELDS_END};
#undef OF

#define OF Squad
const Field SQUAD_KEYS[] = {
    {KEY(count, AS_COUNT),         0,     SQUAD_MAX,  0, .label = "soldiers"},
    {MORE(body, BODY_KEYS)},
    FIELDS_END};
#undef OF

#define OF Stats
const Field STATS_KEYS[] = {
    {MORE(gun, TOWER_GUN_KEYS)},
    {KEY(sees, AS_FLAG),           .label = "sees hidden enemies"},
    {KEY(grows, AS_COUNT),         0,     1000,       0,
                                   .label = "times it fires to gain a shot"},
    {KEY(most, AS_COUNT),          1,     360,        1,
                                   .label = "shots grow to"},
    {KEY(uses, AS_COUNT),          0,     MILLION,    .initial = 0},
    {KEY(renews, AS_FLAG),         .label = "refills each wave"},
    {KEY(loot, AS_COUNT),          0,     MILLION,    0,
                                   .label = "gold for a kill",
                                   .marks = BONUS},
    {KEY(income, AS_COUNT),        0,     MILLION,    0,
                                   .label = "gold each wave", .marks = BONUS},
    {KEY(boost, AS_FACTOR),        WHOLE, 10 * WHOLE, WHOLE,
                                   .label = "towers near get $ fire rate",
                                   .marks = BONUS},
    {KEY(extend, AS_DISTANCE),     0,     FAR,        0,
                                   .label = "towers near get $ range",
                                   .marks = BONUS},
    {KEY(shields, AS_FLAG),        .label = "towers near can't be stunned"},
    {KEY(reveals, AS_FLAG),        .label = "shows hidden enemies"},
    {KEY(lends, AS_FACTOR),        0,     10 * WHOLE, 0,
                                   .label = "towers near do $ damage",
                                   .marks = FORMAT_2 | BONUS},
    {KEY(kill, AS_GROUP),          .table = KILL_KEYS, .marks = FORMAT_2},
    {KEY(beside, AS_GROUP),        .table = BESIDE_KEYS, .marks = FORMAT_2},
    {KEY(special, AS_GROUP),       .table = SPECIAL_KEYS, .marks = FORMAT_2},
    {KEY(soldiers, AS_GROUP),      .table = SQUAD_KEYS, .marks = FORMAT_2},
    FIELDS_END};
#undef OF

#define OF Upgrade
const Field UPGRADE_KEYS[] = {
    {KEY(name, AS_TEXT),           1,     .max = NAME_MAX_LENGTH,
                                   .marks = COSMETIC},
    {ABOUT_KEY(about)},
    {KEY(cost, AS_COUNT),          0,     BILLION,    .initial = UNSET},
    {OWN("adds")},
    FIELDS_END};
#undef OF

const Field BRANCH_KEYS[] = {{OWN("a")}, {OWN("b")}, FIELDS_END};

#define OF TowerDef
const Field TOWER_KEYS[] = {
    {KEY(name, AS_NAME),           1,     .max = NAME_MAX_LENGTH},
    {ABOUT_KEY(about)},
    {KEY(glyph, AS_GLYPH),         .initial = UNSET, .marks = COSMETIC},
    {KEY(colour, AS_WORD),         .words = COLOUR_NAMES, .marks = COSMETIC},
    {KEY(cost, AS_COUNT),          0,     BILLION,    .initial = UNSET},
    {KEY(on, AS_WORDS),            1, .initial = 1 << GROUND,
                                   .words = TERRAIN_NAMES},
    {KEY(clearance, AS_COUNT),     0,     30,         .initial = 0},
    {KEY(wall, AS_FLAG),           .marks = FORMAT_2},
    {KEY(slowest, AS_FACTOR),      0,     WHOLE,      0, .marks = FORMAT_2},
    {KEY(road_health, AS_FACTOR),  0,     100 * WHOLE, .marks = FORMAT_2},
    {KEY(explodes, AS_FACTOR),     0,     100 * WHOLE, .marks = FORMAT_2},
    {KEY(both_branches, AS_FLAG),  .marks = FORMAT_2},
    {MORE(stats, STATS_KEYS)},
    {OWN("upgrades")},
    {OWN("sprite"),                .marks = ART},
    {OWN("like"),                  .marks = FORMAT_2},
    FIELDS_END};
#undef OF

#define OF Impact
static const Field IMPACT_KEYS[] = {
    {KEY(warning, AS_TICKS),       1,     MILLION,    .initial = 90},
    {KEY(radius, AS_DISTANCE),     0,     FAR,        .initial = 0},
    {KEY(stun, AS_TICKS),          0,     MILLION,    .initial = 0},
    {KEY(razes, AS_FLAG),          .initial = false},
    FIELDS_END};
#undef OF

#define OF Attack
static const Field ATTACK_KEYS[] = {
    {KEY(cooldown, AS_TICKS),      1,     MILLION,    .initial = 0},
    {KEY(aim, AS_WORD),            .words = AIM_NAMES},
    {KEY(range, AS_DISTANCE),      0,     FAR,        .initial = 6 * TILE},
    {KEY(count, AS_COUNT),         1,     8,          .initial = 1},
    {KEY(falters, AS_FACTOR),      0,     WHOLE,      .initial = 0},
    {MORE(impact, IMPACT_KEYS)},
    FIELDS_END};
#undef OF

#define OF EnemyForm
static const Field FORM_KEYS[] = {
    {KEY(below, AS_FACTOR),        1,     WHOLE,      .initial = 0},
    {KEY(pace, AS_FACTOR),         1,     10 * WHOLE, .initial = WHOLE},
    {KEY(armour, AS_COUNT),        0,     BILLION,    .initial = 0},
    {KEY(calls, AS_COUNT),         0,     100,        .initial = 0},
    {KEY(attack, AS_GROUP),        .table = ATTACK_KEYS},
    FIELDS_END};
#undef OF

#define OF EnemyDef
static const Field TRICK_KEYS[] = {
    {KEY(dives, AS_COUNT),         0,     1000,       .initial = 0},
    {KEY(rests, AS_COUNT),         0,     1000,       .initial = 0},
    {KEY(carried, AS_FACTOR),      0,     WHOLE,      .initial = 0},
    {KEY(tunnels, AS_FACTOR),      0,     WHOLE,      .initial = 0},
    {KEY(charges, AS_FACTOR),      0,     WHOLE,      .initial = 0},
    {KEY(hardens, AS_FACTOR),      0,     WHOLE,      .initial = 0},
    {KEY(endures, AS_FACTOR),      0,     WHOLE,      .initial = 0},
    {KEY(covers, AS_FACTOR),       0,     WHOLE,      .initial = 0},
    {KEY(cover_range, AS_DISTANCE), 0,    5 * TILE,   .initial = 2 * TILE},
    {KEY(burst, AS_GROUP),         .table = IMPACT_KEYS},
    {KEY(attack, AS_GROUP),        .table = ATTACK_KEYS},
    {"phase2", AS_GROUP, offsetof(OF, forms[0]), .table = FORM_KEYS},
    {"phase3", AS_GROUP, offsetof(OF, forms[1]), .table = FORM_KEYS},
    {KEY(joins, AS_COUNT),         0,     1000,       .initial = 0},
    {KEY(melee, AS_COUNT),         0,     MILLION,    .initial = UNSET},
    {KEY(cleaves, AS_FLAG),        .initial = false},
    {KEY(leaps, AS_COUNT),         0,     1000,       .initial = 0},
    FIELDS_END};

const Field ENEMY_KEYS[] = {
    {KEY(name, AS_NAME),           1,     .max = NAME_MAX_LENGTH},
    {ABOUT_KEY(about)},
    {ABOUT_KEY(counter)},
    {KEY(glyph, AS_GLYPH),         .initial = UNSET, .marks = COSMETIC},
    {KEY(health, AS_COUNT),        1,     BILLION,    .initial = UNSET,
                                   .marks = HAS_REST},
    {REST_KEY(health_rest)},
    {KEY(speed, AS_SPEED),         1,     FAST,       .initial = UNSET},
    {KEY(bounty, AS_COUNT),        0,     BILLION,    .marks = HAS_REST},
    {REST_KEY(bounty_rest)},
    {KEY(lives, AS_COUNT),         0,     BILLION,    .initial = 1},
    {KEY(armour, AS_COUNT),        0,     BILLION,    .initial = 0},
    {KEY(resists, AS_WORDS),       .words = DAMAGE_NAMES},
    {KEY(resistance, AS_FACTOR),   0,     WHOLE,      .initial = WHOLE / 2,
                                   .marks = FORMAT_2},
    {KEY(flies, AS_FLAG),          .initial = false},
    {KEY(blinks, AS_FLAG),         .initial = false},
    {KEY(explores, AS_FLAG),       .initial = false},
    {KEY(boss, AS_FLAG),           .initial = false},
    {KEY(regen, AS_FACTOR),        0,     WHOLE,      .initial = 0},
    {KEY(heals, AS_FACTOR),        0,     WHOLE,      .initial = 0},
    {KEY(heal_range, AS_DISTANCE), 0,     FAR,        .initial = 2 * TILE},
    {KEY(rage, AS_FACTOR),         1,     10 * WHOLE, .initial = WHOLE},
    {OWN("like"),                  .marks = FORMAT_2},
    {OWN("colour"),                .marks = ART},
    {OWN("sprite"),                .marks = ART},
    {OWN("elite"),                 .marks = FORMAT_2},
    {OWN("elite_of"),              .marks = FORMAT_2},
    {OWN("brood")},
    {KEY(splits, AS_COUNT),        0,     100,        .initial = 0},
    {KEY(sheds, AS_COUNT),         0,     100,        .initial = 0},
    {KEY(gun, AS_GROUP),           .table = ENEMY_GUN_KEYS},
    {"", AS_MORE, .table = TRICK_KEYS, .marks = FORMAT_2},
    FIELDS_END};
#undef OF

#define OF PowerDef
const Field POWER_KEYS[] = {
    {KEY(name, AS_NAME),           1,     .max = NAME_MAX_LENGTH},
    {ABOUT_KEY(about)},
    {KEY(glyph, AS_GLYPH),         .initial = UNSET, .marks = COSMETIC},
    {KEY(colour, AS_WORD),         .words = COLOUR_NAMES, .marks = COSMETIC},
    {KEY(cooldown, AS_TICKS),      1,     MILLION,    .initial = UNSET},
    {KEY(delay, AS_TICKS),         1,     9000,       .initial = 1},
    {KEY(radius, AS_DISTANCE),     0,     FAR,        .initial = UNSET},
    {KEY(shot, AS_GROUP),          .table = SHOT_KEYS},
    {KEY(raise, AS_COUNT),         0,     MILLION,    0,
                                   .label = "damage a wave",
                                   .marks = HAS_REST},
    {REST_KEY(raise_rest)},
    {KEY(lasts, AS_TICKS),         0,     MILLION,    .initial = 0},
    {KEY(every, AS_TICKS),         0,     MILLION,    0,
                                   .label = "strikes every"},
    {KEY(holds, AS_COUNT),         0,     BILLION,    .initial = 0},
    {KEY(boost, AS_FACTOR),        WHOLE, 10 * WHOLE, WHOLE,
                                   .label = "fire rate"},
    {KEY(extend, AS_DISTANCE),     0,     FAR,        0,
                                   .label = "adds range"},
    {KEY(shields, AS_FLAG),        .label = "stops stuns"},
    {KEY(reveals, AS_FLAG),        .label = "shows hidden"},
    FIELDS_END};
#undef OF

#define OF BoardChange
const Field CHANGE_KEYS[] = {
    {KEY(wave, AS_COUNT),          2,     WAVES_MAX,  .initial = UNSET},
    {ABOUT_KEY(about)},
    {OWN("tiles")}, {OWN("area")},
    {KEY(becomes, AS_WORD),        .words = TILE_NAMES},
    {OWN("opens")}, {OWN("closes")},
    FIELDS_END};
#undef OF

#define OF Group
const Field GROUP_KEYS[] = {
    {OWN("enemy")},
    {OWN("elite"),                 .marks = FORMAT_2},
    {KEY(count, AS_COUNT),         1,     CROWD_MAX,  .initial = UNSET},
    {KEY(delay, AS_TICKS),         0,     MILLION,    .initial = 1},
    {KEY(gap, AS_TICKS),           0,     MILLION,    .initial = 25},
    {KEY(toughness, AS_FACTOR),    1,     BILLION,    .initial = WHOLE},
    {KEY(route, AS_COUNT),         1,     ROUTES_MAX, .initial = 0},
    FIELDS_END};
#undef OF

const Field WAVE_KEYS[] = {{OWN("groups")}, FIELDS_END};

#define OF Send
const Field SEND_KEYS[] = {
    {MORE(group, GROUP_KEYS)},
    {KEY(cost, AS_COUNT),          0,     BILLION,    .initial = UNSET},
    {KEY(income, AS_COUNT),        0,     MILLION,    .initial = 0},
    {KEY(opens, AS_COUNT),         1,     WAVES_MAX,  .initial = 1},
    {KEY(restock, AS_TICKS),       1,     MILLION,    .initial = 150},
    FIELDS_END};
#undef OF

#define OF Versus
const Field VERSUS_KEYS[] = {
    {KEY(interval, AS_TICKS),      150,   9000,       .initial = 600},
    {KEY(growth, AS_FACTOR),       WHOLE, 10 * WHOLE, .initial = WHOLE},
    {OWN("sends")},
    FIELDS_END};
#undef OF

#define OF Route
const Field ROUTE_KEYS[] = {
    {OWN("points")},
    {KEY(weight, AS_FACTOR),       0,     10000 * WHOLE, .initial = WHOLE},
    FIELDS_END};
#undef OF

#define OF Scale
static const Field SCALE_KEYS[] = {
    {KEY(health, AS_FACTOR),       1,     MILLION,    .initial = WHOLE},
    {KEY(gold, AS_FACTOR),         1,     MILLION,    .initial = WHOLE},
    {KEY(lives, AS_FACTOR),        1,     MILLION,    .initial = WHOLE},
    FIELDS_END};
#undef OF

#define OF Balance
const Field BALANCE_KEYS[] = {
    {KEY(gold, AS_COUNT),          0,     BILLION,    .initial = 200},
    {KEY(lives, AS_COUNT),         1,     BILLION,    .initial = 20},
    {KEY(toughness, AS_FACTOR),    1,     MILLION,    .initial = WHOLE},
    {KEY(card_toughness, AS_FACTOR), 0,   MILLION,
                                   .marks = FORMAT_2 | NOT_IN_TERMS},
    {KEY(reward, AS_COUNT),        0,     BILLION,    .initial = 0},
    {KEY(raise, AS_COUNT),         0,     MILLION,    .initial = 0},
    {KEY(interest, AS_FACTOR),     0,     WHOLE,      .initial = 0},
    {KEY(interest_cap, AS_COUNT),  0,     BILLION,    .initial = 0},
    {KEY(early, AS_FACTOR),        0,     10 * WHOLE, .initial = 0},
    {KEY(growth, AS_FACTOR),       WHOLE, 10 * WHOLE, .initial = WHOLE},
    {KEY(mixes, AS_FLAG),          .marks = FORMAT_2},
    {KEY_AS("rank_cost", level_cost, AS_COUNT),
                                   0,     MILLION,    .marks = FORMAT_2},
    {KEY_AS("rank_damage", level_damage, AS_FACTOR),
                                   0,     10 * WHOLE, .marks = FORMAT_2},
    {KEY_AS("felling", clear_cost, AS_COUNT),
                                   0,     BILLION,    0, .marks = FORMAT_2},
    {KEY(sells, AS_FLAG),          .initial = true, .marks = FORMAT_2},
    {KEY(resale, AS_FACTOR),       0,     WHOLE,      700, .marks = FORMAT_2},
    {KEY(respite, AS_COUNT),       0,     BILLION,    0, .marks = FORMAT_2},
    {KEY(strict_sales, AS_FLAG),   .initial = false},
    {KEY(exact_damage, AS_FLAG),   .marks = NOT_IN_TERMS},
    {KEY(holds_end, AS_FLAG),      .marks = FORMAT_2},
    {KEY(move_time, AS_TICKS),     0,     9000,       0, .marks = FORMAT_2},
    {KEY(tower_limit, AS_COUNT),   0,     600,        0, .marks = FORMAT_2},
    {KEY(power_price, AS_FACTOR),  0,     1000 * WHOLE, .marks = FORMAT_2},
    {KEY(hoard, AS_FACTOR),        0,     10 * WHOLE, 0, .marks = FORMAT_2},
    {KEY(laps, AS_COUNT),          0,     10,         0, .marks = FORMAT_2},
    {KEY(thrift, AS_COUNT),        0,     1000,       0, .marks = FORMAT_2},
    {KEY(score, AS_FACTOR),        1,     MILLION,    WHOLE,
                                   .marks = FORMAT_2},
    {"easy", AS_GROUP, offsetof(OF, scales[EASY]), .table = SCALE_KEYS},
    {"hard", AS_GROUP, offsetof(OF, scales[HARD]), .table = SCALE_KEYS},
    FIELDS_END};
#undef OF

#define OF Map
const Field MAP_KEYS[] = {
    {KEY(format, AS_COUNT),        1,     MAP_FORMAT, .initial = UNSET},
    {KEY(name, AS_TEXT),           1,     .max = NAME_MAX_LENGTH,
                                   .marks = COSMETIC},
    {ABOUT_KEY(about)},
    {MORE(balance, BALANCE_KEYS)},
    {OWN("terrain")}, {OWN("routes")}, {OWN("entry")}, {OWN("exit")},
    {OWN("air")}, {OWN("waves")}, {OWN("enemies")}, {OWN("towers")},
    {OWN("theme"),                 .marks = ART},
    {OWN("more_entries"),          .marks = FORMAT_2},
    {OWN("more_exits"),            .marks = FORMAT_2},
    {OWN("changes"),               .marks = FORMAT_2},
    {OWN("powers"),                .marks = FORMAT_2},
    {OWN("spare_powers"),          .marks = FORMAT_2},
    {OWN("commanders"),            .marks = FORMAT_2},
    {OWN("post"),                  .marks = FORMAT_2},
    {OWN("more_towers"),           .marks = FORMAT_2},
    {OWN("versus"),                .marks = FORMAT_2},
    {OWN("cards"),                 .marks = FORMAT_2},
    {OWN("challenges"),            .marks = FORMAT_2},
    {"played", AS_GROUP, offsetof(OF, hand), .table = HAND_KEYS,
                                   .marks = FORMAT_2},
    FIELDS_END};
#undef OF

/* clang-format on */

Upgrade blank_upgrade(void)
{
    Upgrade upgrade = {.cost = UNSET};
    Field flat[FIELDS_MAX];
    for (int i = fields_flatten(STATS_KEYS, flat) - 1; i >= 0; i--)
        *field_int(&flat[i], &upgrade.change) = UNSET;
    return upgrade;
}
