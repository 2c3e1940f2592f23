#include "content/cards/keys.h"

#include "content/key_rows.h"
#include "content/siege/keys.h"
#include "sim/card.h"

const char *const CARD_KIND_NAMES[] = {"modifier", "relic", "curse", "tower",
                                       "power",    "elite", NULL};

const char *const RARITY_NAMES[] = {"common", "uncommon", "rare", NULL};

static const char *const TRAIT_NAMES[] = {
    "sharp", "blast",  "energy", "fire",     "slow", "burn", "splash",
    "jumps", "expose", "power",  "recharge", "sale", NULL};

/* clang-format off */

/*   key                           least  most        default */
const Field MAP_PATCH_KEYS[] = {
    {OWN("sets")}, {OWN("times")}, {OWN("adds")},
    FIELDS_END};

const Field PATCH_KEYS[] = {
    {OWN("only")}, {OWN("where")},
    {"", AS_MORE,                  .table = MAP_PATCH_KEYS},
    FIELDS_END};

#define OF Beat
const Field WAVE_PATCH_KEYS[] = {
    {KEY(from, AS_COUNT),          1,     1000,       .initial = 1},
    {KEY(every, AS_COUNT),         1,     1000,       .initial = 1},
    {OWN("elite")},
    {"", AS_MORE,                  .table = PATCH_KEYS},
    FIELDS_END};
#undef OF

#define OF Card
static const Field EFFECT_KEYS[] = {
    {KEY(about, AS_TEXT),          0,     .max = ABOUT_MAX_LENGTH},
    {KEY(score, AS_FACTOR),        1,     10 * WHOLE, .initial = WHOLE},
    {OWN("toolbox")}, {OWN("more_towers")}, {OWN("without")}, {OWN("tiers")},
    {OWN("arsenal")}, {OWN("more_powers")}, {OWN("powers")},
    {OWN("map")}, {OWN("towers")}, {OWN("upgrades")}, {OWN("enemies")},
    {OWN("waves")}, {OWN("roster")}, {OWN("commanders")}, {OWN("abilities")},
    FIELDS_END};

const Field CARD_KEYS[] = {
    {KEY(name, AS_NAME),           1,     .max = 30},
    {KEY(kind, AS_WORD),           .words = CARD_KIND_NAMES},
    {KEY(rarity, AS_WORD),         .words = RARITY_NAMES},
    {KEY(offered, AS_FLAG),        .initial = true},
    {KEY(needs, AS_WORDS),         .words = TRAIT_NAMES},
    {"", AS_MORE,                  .table = EFFECT_KEYS},
    FIELDS_END};

const Field CHALLENGE_KEYS[] = {
    {KEY(name, AS_TEXT),           1,     .max = NAME_MAX_LENGTH},
    {"", AS_MORE,                  .table = EFFECT_KEYS},
    FIELDS_END};
#undef OF

#define OF CardHand
const Field HAND_KEYS[] = {
    {KEY(challenge, AS_COUNT),     0,     CHALLENGES, .initial = 0},
    {KEY(title, AS_TEXT),          0,     NAME_MAX_LENGTH,
                                   .marks = COSMETIC},
    {KEY(cards, AS_TEXT),          0,     .max = HAND_LENGTH},
    {ABOUT_KEY(about)},
    {KEY(abouts, AS_TEXT),         0,     .max = HAND_LENGTH,
                                   .marks = COSMETIC},
    {KEY_AS("under", base_terms, AS_TEXT),
                                   0,     .max = 16},
    {KEY(seats, AS_COUNT),         2,     SEATS_MAX,  .initial = 0},
    {KEY(commander, AS_COUNT),     0,     COMMANDERS_MAX - 1,
                                   .marks = NOT_IN_TERMS},
    {KEY(siege, AS_GROUP),         .table = SIEGE_KEYS},
    FIELDS_END};
#undef OF

/* clang-format on */
