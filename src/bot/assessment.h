/* Finds out how hard a map is, and what its towers are good for, by having
 * the bots play it. It works in small steps, so that a screen can show its
 * progress. The same map always gives the same figures. */
#pragma once

#include "bot/bot.h"

enum { MEASURED_WAVES = 100 }; /* later waves count as the last of these */

/* Sums over some games. All zeroes is none. */
typedef struct {
    int games, wins;
    int64_t ticks;
    int lives;                   /* left at the end */
    int leaks[MEASURED_WAVES];   /* lives lost in each wave, from the first */
    int64_t dealt[TOOLBOX_SIZE]; /* damage, by kind of tower */
    int64_t spent[TOOLBOX_SIZE]; /* gold, on building and upgrading */
    int built[TOOLBOX_SIZE];
    int clumped; /* for tests: thousandths of the towers in one block */
} Findings;

/* Measure a game a tick at a time. measure_tick is false once it is over. */
void measure_begin(Findings *findings, Session *session);
bool measure_tick(Findings *findings, Session *session, Pilot *pilot);
void measure_end(Findings *findings, const World *world);

/* The share of the towers' damage that one kind did, in thousandths. */
int findings_share(const Findings *findings, int kind);

enum { ASSESSED_BOTS = 3 };
extern const BotKind ASSESSED[ASSESSED_BOTS]; /* greedy, random, ace */

typedef struct {
    Map *map;
    bool is_brief; /* only greedy plays, and no tower gets a trial */
    Findings bots[ASSESSED_BOTS][DIFFICULTIES];
    /* For each kind of tower that greedy seldom chose on normal: games in
     * which it had to build that kind. */
    Findings trials[TOOLBOX_SIZE];
    int fair; /* the toughness at which greedy wins half on normal */
    bool found_easier, found_harder; /* if not, `fair` is a limit */

    int batch; /* the games under way: see assessment.c */
    int seeds;
    int64_t work;
    int toughness; /* the map's own */
    int easier, harder;
    Findings probe;
    Session *session; /* or NULL between games */
    Pilot pilot;
} Assessment;

/* The assessment takes the map, and frees it later. */
Assessment *assessment_new(Map *map);
void assessment_free(Assessment *assessment);

/* Plays a second of one game. False once there is nothing left to play. */
bool assessment_step(Assessment *assessment);

/* The number of batches in all. */
int assessment_batches(const Assessment *assessment);

/* The games that a tower's figures come from. */
const Findings *assessment_of_tower(const Assessment *assessment, int kind);
