/* Like any generated map, it is written as a file and read back. */
#include "content/siege/front.h"

#include "content/generate.h"
#include "content/load.h"
#include "content/siege/plan.h"

#include <ctype.h>

enum {
    /* A wave's total bounty: this much, and more for each wave. */
    WAVE_BOUNTY = 54,
    WAVE_BOUNTY_RAISE = 14,
    GROUP_SIZE_MAX = 45, /* beyond this, they get more health */
    PLAIN = ARMY_KINDS,  /* walkers, who are in no army */
};

void front_give_name(Front *front)
{
    generate_name(&(Random){(uint64_t)front->seed}, front->name);
    for (char *at = front->name; *at; at++)
        *at = (char)(*at == ' ' ? '-' : tolower((unsigned char)*at));
}

static const Ground *draw_ground(Random *random, int battle)
{
    const SiegePlan *plan = siege_plan();
    for (;;) {
        const Ground *ground =
            &plan->grounds.items[random_below(random, plan->grounds.count)];
        if (ground->from <= battle)
            return ground;
    }
}

/* Picks a good place for a tower: inside a bend, or beside a straight
 * road. */
static Tile draw_roadside(const Sketch *sketch, Random *random)
{
    const SketchPath *path =
        sketch->road_count ? &sketch->roads[0] : &sketch->air;
    Tile at = path->points[random_between(random, 1, path->count - 2)];
    at.x = clamp(at.x + 4 * random_below(random, 2) - 2, 2, BOARD_WIDTH - 3);
    at.y = clamp(at.y + 4 * random_below(random, 2) - 2, 1, BOARD_HEIGHT - 2);
    return at;
}

/* Forest covers some good places, and hills make others. The pond comes last,
 * so that there is always water for a boat. */
static void draw_features(Sketch *sketch, Random *random)
{
    for (int forests = random_between(random, 1, 3); forests > 0; forests--)
        sketch_blob(sketch, random, draw_roadside(sketch, random), 3, 'T');
    for (int hills = random_between(random, 1, 3); hills > 0; hills--)
        sketch_blob(sketch, random, draw_roadside(sketch, random), 1, '^');
    sketch_blob(sketch, random, draw_roadside(sketch, random), 2, '~');
}

static void write_board(const Ground *ground, Random *random, FILE *out)
{
    Sketch sketch;
    sketch_draw_as(&sketch, random, (SketchLayout)ground->layout,
                   ground->nodes);
    draw_features(&sketch, random);
    sketch_write(&sketch, out);
    if (ground->opens)
        fprintf(out,
                "changes = ({ wave = %d; opens = 2; "
                "about = \"A second road opens.\"; });\n",
                ground->opens);
}

typedef struct {
    const Army *army;
    const BattlePlan *battle;
    bool perilous;
    Random *random;
    FILE *out;
} WaveWriter;

/* The group may come close together, spread out, or anything between. */
static void write_group(const WaveWriter *waves, int which, bool is_elite,
                        int bounty, int64_t toughness)
{
    const Map *game = siege_plan()->game;
    const char *name = which == PLAIN ? "walker" : waves->army->kinds[which];
    int each = (int)map_family_bounty(game, map_find_enemy(game, name));
    if (is_elite)
        each += each / 2;
    int count = clamp((bounty + each / 2) / each, 1, GROUP_SIZE_MAX);
    int ticks = random_between(waves->random, 7, 14) * TICKS_PER_SECOND;
    int delay = random_between(waves->random, 1, 4 * TICKS_PER_SECOND);
    fprintf(waves->out,
            "{ enemy = \"%s\"; count = %d; delay = %d; gap = %d; "
            "toughness = %de-3; ",
            name, count, delay, MIN(ticks / count, 3 * TICKS_PER_SECOND),
            (int)(toughness * bounty / ((int64_t)count * each)));
    if (is_elite)
        fprintf(waves->out, "elite = \"%s\"; ", waves->army->elite);
    fputs("},", waves->out);
}

/* Chooses which of an army's kinds a wave has. The first two kinds come with
 * walkers the first time, and the last wave has all three. */
static int choose_kinds(const WaveWriter *waves, int wave, int *kinds)
{
    int count = 0;
    if (wave == waves->battle->waves) {
        for (; count < ARMY_KINDS; count++)
            kinds[count] = count;
    } else if (wave == 1 || wave == 3) {
        kinds[count++] = wave / 2;
        kinds[count++] = PLAIN;
    } else if (wave == 2) {
        kinds[count++] = 0;
    } else {
        kinds[count++] = random_below(waves->random, 2);
        kinds[count++] = wave % 2 ? 1 - kinds[0] : 2;
    }
    return count;
}

static void write_wave(const WaveWriter *waves, int wave)
{
    const BattlePlan *battle = waves->battle;
    const Army *army = waves->army;
    int64_t toughness =
        battle->first + (int64_t)(battle->last - battle->first) * (wave - 1) /
                            (battle->waves - 1);
    int bounty = WAVE_BOUNTY + wave * WAVE_BOUNTY_RAISE;
    fputs("{ groups = (", waves->out);
    if (*army->boss && wave == battle->waves) {
        fprintf(waves->out,
                "{ enemy = \"%s\"; count = 1; delay = 90; "
                "toughness = %de-3; },",
                army->boss,
                (int)amount_scale(toughness, army->boss_toughness));
        bounty /= 2;
    }
    int kinds[ARMY_KINDS];
    int count = choose_kinds(waves, wave, kinds);
    for (int i = 0; i < count; i++)
        write_group(waves, kinds[i], waves->perilous && wave > 2 && !i,
                    bounty / count, amount_scale(toughness, army->toughness));
    fputs("); },\n", waves->out);
}

static char *write_map(const Front *front, int battle, Random *random)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    WaveWriter waves = {plan_army(front->army), plan_battle(battle),
                        front->perilous, random, out};
    const Ground *ground = draw_ground(random, battle);
    char name[NAME_SIZE];
    generate_name(&(Random){(uint64_t)front->seed}, name);
    fprintf(out,
            "format = 2; name = \"%s\"; about = \"%s. %s: %s\";\n"
            "gold = %d; toughness = %de-3; holds_end = true; thrift = 1;\n",
            name, ground->about, waves.army->title, waves.army->about,
            waves.battle->gold, ground->toughness);
    write_board(ground, random, out);
    fputs("waves = (", out);
    for (int wave = 1; wave <= waves.battle->waves; wave++)
        write_wave(&waves, wave);
    fputs(");\n", out);
    return writer_close(&writer);
}

Map *front_map(const Front *front)
{
    enum { TRIES = 200 };
    Random random = {~(uint64_t)front->seed};
    /* Lakes and forest may block an open map's path. */
    for (int tries = 1;; tries++) {
        char *text = write_map(front, MAX(front->strength, 1), &random);
        Problems problems = {.file = "generated map"};
        Map *map = map_parse(text, &problems);
        free(text);
        if (!map && tries == TRIES) { /* a mistake in data/siege/ */
            problems_print(&problems, stderr);
            abort();
        }
        problems_clear(&problems);
        if (map)
            return map;
    }
}
