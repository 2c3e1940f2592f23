/* Where a map is in a run of Siege, and what has been offered since it was
 * won. content/siege/ makes all of this, but it is part of the map, so a
 * record holds it. A record then replays, and a save opens at the same offer,
 * even if the cards, the events or the generator change. */
#pragma once

#include "sim/defs.h"

enum { RANK_TOP = 10, BATTLES_MAX = 20, FRONT_SEED_MAX = 1000000000 };
enum {
    STOP_LANES = 3,
    STOPS_MAX = 100,
    OFFERS_MAX = 64,
    OFFER_SIZE_MAX = 40
};
enum { HAND_LENGTH = 1000, STORY_LENGTH = 400, COINS_MAX = 1000000 };

/* The three that are fights come first. */
typedef enum {
    STOP_BATTLE,
    STOP_ELITE,
    STOP_BOSS,
    STOP_MARKET,
    STOP_CAMP,
    STOP_EVENT,
    STOP_KINDS
} StopKind;
extern const char *const STOP_NAMES[];

/* This and the run's cards are enough to make the map of a fight. */
typedef struct {
    /* One word: "wolf-ford", or for another stop "market", "camp" or "event".
     * An event that has been passed has its own name. */
    char name[NAME_SIZE];
    char army[NAME_SIZE];
    char boss[NAME_SIZE];  /* the army at the end of its region */
    char prize[NAME_SIZE]; /* in a record of format 2: a card for winning */
    int perilous;          /* it is an elite's */
    int strength;          /* which of the plan's battles it is, from 1 */
    int seed;              /* for its board, its waves and its offers */
} Front;

/* A place on the run's map. Steps count from 0, through all the regions. */
typedef struct {
    int kind, region, step, lane;
    int links;  /* a bit for each lane of the next step that it leads to */
    int passed; /* the run has been here, or is here */
    Front front;
} Stop;

/* The first tower of its kind that is built has these tiers and kills. */
typedef struct {
    char name[NAME_SIZE];  /* as in "Old Faithful", or "" if there is none */
    char tower[NAME_SIZE]; /* its kind */
    int tiers[BRANCHES];
    int kills, battles; /* in all */
} Veteran;

/* One answer to an offer, with all that it costs and gives. */
typedef struct {
    char name[NAME_SIZE];   /* one word, for scripts and programs */
    char about[ABOUT_SIZE]; /* what it says, if it is not a card or a stop */
    int coins, lives;       /* a price is below 0 */
    char gains[NAME_SIZE], loses[NAME_SIZE], improves[NAME_SIZE]; /* cards */
    int sets_veteran; /* `veteran` replaces the run's, even if it is none */
    Veteran veteran;
    char then[NAME_SIZE]; /* what comes next at this stop, or "" to leave */
    int stop;             /* in an offer of maps: an index of `stops` */
    int marches;          /* it begins the next battle */
    int too_dear;         /* it is only for show: such choices come last */
} RunChoice;

typedef enum {
    OFFER_OF_CARDS,
    OFFER_OF_MAPS, /* the next stop */
    OFFER_OF_VETERANS,
    OFFER_OF_MARKET,
    OFFER_OF_CAMP,
    OFFER_OF_EVENT
} OfferKind;
extern const char *const OFFER_NAMES[];

typedef struct {
    int what;
    int coins; /* paid as it opens, for the battle */
    /* These three are an event's. */
    char name[NAME_SIZE], title[NAME_SIZE], text[4 * STORY_LENGTH + 1];
    ARRAY(RunChoice) choices;
} RunOffer;

/* All but `offers` is as the battle begins. content/siege/run.h adds the
 * choices that have been made since. */
typedef struct {
    int battle;  /* from 1; 0 on a map that is in no run */
    int battles; /* the most that the run can have from here */
    int rank;
    int waves_before; /* in the earlier battles */
    int coins;
    char commander[NAME_SIZE];
    char stronger[4 * HAND_LENGTH + 1]; /* the cards improved: "dart,drill" */
    Veteran veteran;
    Front front;
    ARRAY(Stop) stops; /* by step and lane; none in a record of format 2 */
    int at;            /* an index of `stops` */
    /* Each is added when it is due, and World.taken has the answers. So don't
     * keep a pointer into this across a `take`. */
    ARRAY(RunOffer) offers;
    /* Such a record gives its two offers here. Reading copies them. */
    struct {
        char cards[3][NAME_SIZE];
        Front fronts[2];
    } format_2;
} Siege;

static inline bool stop_is_fight(const Stop *stop)
{
    return stop->kind <= STOP_BOSS;
}

static inline bool stop_leads_to(const Stop *from, const Stop *to)
{
    return to->step == from->step + 1 && has_bit(from->links, to->lane);
}

/* How many of its choices can be taken. */
static inline int offer_size(const RunOffer *offer)
{
    int size = 0;
    EACH (const RunChoice, choice, offer->choices)
        size += !choice->too_dear;
    return size;
}

/* A copy, for the caller to free. */
static inline Siege siege_without_offers(const Siege *siege)
{
    Siege copy = *siege;
    memset(&copy.offers, 0, sizeof copy.offers);
    memset(&copy.stops, 0, sizeof copy.stops);
    ARRAY_COPY(copy.stops, siege->stops);
    return copy;
}

static inline void siege_free(Siege *siege)
{
    EACH (RunOffer, offer, siege->offers)
        ARRAY_FREE(offer->choices);
    ARRAY_FREE(siege->offers);
    ARRAY_FREE(siege->stops);
}
