/* The keys of a commander in a map file. */
#include "content/key_rows.h"
#include "content/keys.h"

/* clang-format off */

/*   key                           least  most        default */
#define OF Gun
static const Field WEAPON_KEYS[] = {
    {KEY(cooldown, AS_TICKS),      1,     MILLION,    .initial = 30},
    {KEY(shot, AS_GROUP),          .table = SHOT_KEYS},
    FIELDS_END};
#undef OF

#define OF CommanderDef
const Field COMMANDER_KEYS[] = {
    {KEY(name, AS_NAME),           1,     .max = 30},
    {ABOUT_KEY(about)},
    {MORE(body, BODY_KEYS)},
    {MORE(gun, WEAPON_KEYS)},
    {KEY(sees, AS_FLAG),           .initial = false},
    {KEY(taunts, AS_FLAG),         .initial = false},
    {KEY(aura, AS_DISTANCE),       0,     FAR,        .initial = 2 * TILE},
    {KEY(boost, AS_FACTOR),        WHOLE, 10 * WHOLE, .initial = WHOLE},
    {KEY(extend, AS_DISTANCE),     0,     FAR,        .initial = 0},
    {KEY(shields, AS_FLAG),        .initial = false},
    {KEY(raises, AS_GROUP),        .table = SQUAD_KEYS},
    {KEY(level_cost, AS_COUNT),    1,     MILLION,    .initial = 50},
    {KEY(level_bonus, AS_FACTOR),  0,     10 * WHOLE, .initial = WHOLE / 4},
    {KEY(turns, AS_FACTOR),        0,     10 * WHOLE, .initial = 0},
    {KEY(trail, AS_FACTOR),        0,     1000 * WHOLE, .initial = 0},
    {KEY(coins, AS_FACTOR),        0,     10 * WHOLE, .initial = 0},
    {KEY(echoes, AS_FLAG),         .initial = false},
    {KEY(relays, AS_FACTOR),       0,     WHOLE,      .initial = 0},
    {OWN("ability")},
    {OWN("like")},
    {OWN("sprite"),                .marks = ART},
    FIELDS_END};
#undef OF

/* clang-format on */
