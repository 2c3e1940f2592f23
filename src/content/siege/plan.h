/* The plan of every run of Siege, from data/siege.cfg, which says what each
 * number means. */
#pragma once

#include "content/sketch.h"

enum { ARMY_KINDS = 3, START_DECKS = 4 };

typedef struct {
    int waves, gold;
    int first, last; /* the toughness of its first and last wave */
    int boss;        /* whether it is for an army with a boss */
} BattlePlan;

typedef struct {
    char name[NAME_SIZE], title[NAME_SIZE], about[ABOUT_SIZE];
    char kinds[ARMY_KINDS][NAME_SIZE]; /* the most frequent first */
    char elite[NAME_SIZE];             /* the card that makes its elites */
    char boss[NAME_SIZE];              /* or "" */
    int from, to;                      /* the battles that it may fight */
    int toughness, boss_toughness;
} Army;

typedef struct {
    char about[ABOUT_SIZE];
    int layout, nodes;
    int from;
    int opens; /* the wave at which its second road opens, or 0 */
    int toughness;
} Ground;

typedef struct {
    ARRAY(BattlePlan) battles; /* one for each battle */
    ARRAY(Army) armies;
    ARRAY(Ground) grounds;
    Deck start_decks[START_DECKS]; /* a run starts with one from each */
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

/* One of the plan's or the standard cards, or NULL. */
const Card *plan_card(const char *name);

/* The card that this rank, from 1, adds to those below it. */
const Card *plan_rank(int rank);
