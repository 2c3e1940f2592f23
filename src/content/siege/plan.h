/* The plan of every run of Siege, from the files of data/siege/, which say
 * what each number means. */
#pragma once

#include "content/read.h"
#include "content/sketch.h"

typedef struct {
    int waves, gold;
    int first, last; /* the toughness of its first and last wave */
    int boss;        /* whether it is for an army with a boss */
    int might;       /* multiplies the damage of powers */
} BattlePlan;

/* A kind of enemy that armies can have. */
typedef struct {
    char name[NAME_SIZE];
    int toughness;
    int hired; /* whether any army may have it */
} Troop;

typedef struct {
    char name[NAME_SIZE], title[NAME_SIZE], about[ABOUT_SIZE];
    char leader[NAME_SIZE], others[NAME_SIZE]; /* troops */
    char elite[NAME_SIZE]; /* the card that makes its elites */
    char boss[NAME_SIZE];  /* or "" */
    int from, to;          /* the strengths at which it fights */
} Army;

typedef struct {
    char about[ABOUT_SIZE];
    int layout, nodes;
    int from;
    int opens; /* the wave at which its second road opens, or 0 */
    int toughness;
} Ground;

typedef struct {
    int strength;
    char stops[ABOUT_SIZE];
} StepPlan;

typedef struct {
    char title[NAME_SIZE];
    int least, most; /* fights, on any way through it */
    ARRAY(StepPlan) steps;
} RegionPlan;

typedef struct {
    int coins;
    int odds[RARITIES];
} Reward;

/* A commander, and the cards that it brings. */
typedef struct {
    char name[NAME_SIZE], cards[ABOUT_SIZE];
} RunStart;

typedef enum { VETERAN_STAYS, VETERAN_TRAINS, VETERAN_LEAVES } VeteranFate;

typedef struct {
    RunChoice choice; /* with kinds of card, and a list of pages to follow */
    int veteran;      /* a VeteranFate */
} EventOption;

/* One page of an event. */
typedef struct {
    char name[NAME_SIZE], title[NAME_SIZE], text[4 * STORY_LENGTH + 1];
    int follows; /* it comes only after another page */
    int odds, region;
    ARRAY(EventOption) choices;
} EventPlan;

typedef struct {
    ARRAY(BattlePlan) battles; /* one for each strength */
    ARRAY(Troop) troops;
    ARRAY(Army) armies;
    ARRAY(Ground) grounds;
    ARRAY(RegionPlan) regions;
    ARRAY(RunStart) starts;
    ARRAY(EventPlan) events;
    Reward rewards[STOP_MARKET + 1]; /* by StopKind */
    int coins, gold_per_coin, most_for_gold, last_gold, no_card, pension,
        rest;
    int prices[RARITIES], new_stock, lift;
    char veterans[4 * STORY_LENGTH + 1];   /* their names, with commas */
    char favourites[4 * STORY_LENGTH + 1]; /* cards, for the bots */
    Setting *shared;    /* the keys that every battle's map has */
    Map *game;          /* the standard game, with the plan's cards */
    int first_own_card; /* in that deck */
    uint64_t terms;     /* see plan_terms */
} SiegePlan;

/* It is read once, and never freed. */
const SiegePlan *siege_plan(void);

/* A hash of everything that decides how hard a run is. It has no wording. */
uint64_t plan_terms(const SiegePlan *plan);

/* An old record may have more battles, or name an army that has gone. These
 * return something even then. */
const BattlePlan *plan_battle(int battle);
const Army *plan_army(const char *name);
const Troop *plan_troop(const char *name);
const RegionPlan *plan_region(int region);

/* These give NULL if there is none of that name. */
const RunStart *plan_start(const char *commander);
const EventPlan *plan_event(const char *name);

/* One of the plan's or the standard cards, or NULL. */
const Card *plan_card(const char *name);

/* The card that this rank, from 1, adds to those below it. */
const Card *plan_rank(int rank);

/* The card that is played as well, once this one has been made stronger. For
 * a relic, that is itself. */
const Card *plan_improvement(const Card *card);
