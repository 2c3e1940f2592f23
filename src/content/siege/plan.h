/* The plan of every run of Siege, from data/siege.cfg, which says what each
 * number means. */
#pragma once

#include "content/sketch.h"

enum { ARMY_KINDS = 3, HATS = 4 };

typedef struct {
    int waves, gold;
    int first, last; /* the toughness of those two waves */
    int boss;        /* whether it is for an army with a boss */
} BattlePlan;

typedef struct {
    char name[NAME_SIZE], title[NAME_SIZE], about[ABOUT_SIZE];
    char kinds[ARMY_KINDS][NAME_SIZE]; /* the most frequent first */
    char elite[NAME_SIZE];             /* the card on a perilous front's */
    char boss[NAME_SIZE];              /* or "" */
    int from, to;                      /* the battles that it may fight */
    int toughness, boss_toughness;
} Army;

typedef struct {
    char about[ABOUT_SIZE];
    int layout, nodes;
    int from;
    int opens; /* the wave at which its second road does, or 0 */
    int toughness;
} Ground;

typedef struct {
    ARRAY(BattlePlan) battles; /* one for each battle */
    ARRAY(Army) armies;
    ARRAY(Ground) grounds;
    Deck hats[HATS];    /* a run starts with one from each */
    Map *game;          /* the standard one, whose deck has the plan's too */
    int first_own_card; /* in that deck */
    uint64_t terms;     /* see plan_terms */
} SiegePlan;

/* It is read once, and never freed. */
const SiegePlan *siege_plan(void);

/* A hash of all that decides how hard a run is, and of no wording. */
uint64_t plan_terms(const SiegePlan *plan);

/* A record may be of a longer run, or name what has gone since. So these
 * always give something. */
const BattlePlan *plan_battle(int battle);
const Army *plan_army(const char *name);

/* One of the plan's or the standard cards, or NULL. */
const Card *plan_card(const char *name);

/* The card that this rank, from 1, adds to those below it. */
const Card *plan_rank(int rank);
