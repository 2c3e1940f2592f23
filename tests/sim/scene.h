/* Small games for the tests of the rules, and what their traces say.
 *
 * A scene takes nothing from data/, so tuning the game can't break a test.
 * Each part is text in the syntax of a map, and has defaults for the keys
 * that it leaves out:
 *
 *   the map    1000 gold, 20 lives, a road from (0, 5) to (29, 5)
 *   imp, orc   enemies with health 100, who walk a tile in 10 ticks
 *   gun, aid   towers for 100 gold, with range 4 and cooldown 10
 *   a shot     damage 1, a tile a tick, reach 10
 *   the wave   one imp
 *
 * So the imp enters at tick 1, is at x = t / 10 after tick t, and leaks at
 * tick 290. */
#pragma once

#include "base/text.h"
#include "session/session.h"
#include "support/test.h"

typedef struct {
    const char *map;
    const char *imp, *orc;
    const char *gun, *shot;
    const char *aid, *aid_shot;
    const char *group; /* the keys of the wave's one group */
    /* In place of the road and the wave: enemies that all but stand still,
     * as in "imp 7 5, orc 9 5". Each has a road one tile long to its east. */
    const char *posts;
    int waves; /* how often the wave comes, if more than once */
    int seats; /* for co-op */
    bool hard, easy;
    uint64_t seed;
    const char *script; /* with | for a new line */
} Scene;

/* The game that was last started, and its world. */
extern Session *game;
extern World *world;

/* Starts a game and runs its script. */
#define PLAY(...) scene_play((Scene){__VA_ARGS__})
void scene_play(Scene scene);

/* The same with tests/sim/maps/NAME.cfg and NAME.plan. */
void scene_play_file(const char *name, Difficulty difficulty, uint64_t seed);

/* The same with no script. The game owns the map. */
void scene_begin(Map *map, Difficulty difficulty, uint64_t seed);

/* Runs more commands. */
void then(const char *format, ...) PRINTF_LIKE(1);

/* All that `sim --trace` would have printed so far. */
const char *trace(void);

/* Some keys of each such event so far: events("hit", "tick enemy") might
 * be "3:1 4:2". The text lasts until the next call. */
const char *events(const char *event, const char *keys);
int count_events(const char *event);

#define EXPECT(event, keys, values) \
    ck_assert_str_eq(events(event, keys), values)

/* Saves the game and loads it, which must work, and give a game that is
 * still the same as this one after so many more ticks. */
void scene_expect_resumable(int ticks);

/* A file of the source tree, for the caller to free. */
char *source_file(const char *path);

/* A map that must load, and takes nothing from data/. */
Map *whole_map(const char *text);
Map *test_map(const char *name);
