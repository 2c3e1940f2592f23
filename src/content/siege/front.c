/* Like any generated map, it is written as a file and read back. */
#include "content/siege/front.h"

#include "content/generate.h"
#include "content/load.h"
#include "content/siege/plan.h"

#include <ctype.h>

enum {
    /* What a wave's enemies are worth: this, and more for each wave. */
    WAVE_BOUNTY = 54,
    WAVE_BOUNTY_RAISE = 14,
    PARTY_MAX = 45,     /* in place of more, they come tougher */
    PLAIN = ARMY_KINDS, /* in place of one of an army's kinds: walkers */
};

void front_christen(Front *front)
{
    generate_name(&(Random){(uint64_t)front->lot}, front->name);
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

/* Inside a bend or beside a straight: where a tower would want to be. */
static Tile draw_roadside(const Sketch *sketch, Random *random)
{
    const Way *way = sketch->road_count ? &sketch->roads[0] : &sketch->air;
    Tile at = way->points[random_between(random, 1, way->count - 2)];
    at.x = clamp(at.x + 4 * random_below(random, 2) - 2, 2, BOARD_WIDTH - 3);
    at.y = clamp(at.y + 4 * random_below(random, 2) - 2, 1, BOARD_HEIGHT - 2);
    return at;
}

/* Woods take some of the best places, and hills make others. The pond is
 * last, so that there is always water for a boat. */
static void draw_features(Sketch *sketch, Random *random)
{
    for (int woods = random_between(random, 1, 3); woods > 0; woods--)
        sketch_blot(sketch, random, draw_roadside(sketch, random), 3, 'T');
    for (int hills = random_between(random, 1, 3); hills > 0; hills--)
        sketch_blot(sketch, random, draw_roadside(sketch, random), 1, '^');
    sketch_blot(sketch, random, draw_roadside(sketch, random), 2, '~');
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
} Muster;

/* It comes as a tight pack, a long column, or something between. */
static void write_party(const Muster *muster, int which, bool is_elite,
                        int bounty, int64_t toughness)
{
    const Map *game = siege_plan()->game;
    const char *name = which == PLAIN ? "walker" : muster->army->kinds[which];
    int each = (int)map_family_bounty(game, map_find_enemy(game, name));
    if (is_elite)
        each += each / 2;
    int count = clamp((bounty + each / 2) / each, 1, PARTY_MAX);
    int ticks = random_between(muster->random, 7, 14) * TICKS_PER_SECOND;
    int delay = random_between(muster->random, 1, 4 * TICKS_PER_SECOND);
    fprintf(muster->out,
            "{ enemy = \"%s\"; count = %d; delay = %d; gap = %d; "
            "toughness = %de-3; ",
            name, count, delay, MIN(ticks / count, 3 * TICKS_PER_SECOND),
            (int)(toughness * bounty / ((int64_t)count * each)));
    if (is_elite)
        fprintf(muster->out, "elite = \"%s\"; ", muster->army->elite);
    fputs("},", muster->out);
}

/* Which of an army's kinds a wave has. Each is met in plain company first,
 * and the last wave has them all. */
static int choose_parties(const Muster *muster, int wave, int *parties)
{
    int count = 0;
    if (wave == muster->battle->waves) {
        for (; count < ARMY_KINDS; count++)
            parties[count] = count;
    } else if (wave == 1 || wave == 3) {
        parties[count++] = wave / 2;
        parties[count++] = PLAIN;
    } else if (wave == 2) {
        parties[count++] = 0;
    } else {
        parties[count++] = random_below(muster->random, 2);
        parties[count++] = wave % 2 ? 1 - parties[0] : 2;
    }
    return count;
}

static void write_wave(const Muster *muster, int wave)
{
    const BattlePlan *battle = muster->battle;
    const Army *army = muster->army;
    int64_t toughness =
        battle->first + (int64_t)(battle->last - battle->first) * (wave - 1) /
                            (battle->waves - 1);
    int bounty = WAVE_BOUNTY + wave * WAVE_BOUNTY_RAISE;
    fputs("{ groups = (", muster->out);
    if (*army->boss && wave == battle->waves) {
        fprintf(muster->out,
                "{ enemy = \"%s\"; count = 1; delay = 90; "
                "toughness = %de-3; },",
                army->boss,
                (int)amount_scale(toughness, army->boss_toughness));
        bounty /= 2;
    }
    int parties[ARMY_KINDS];
    int count = choose_parties(muster, wave, parties);
    for (int i = 0; i < count; i++)
        write_party(muster, parties[i], muster->perilous && wave > 2 && !i,
                    bounty / count, amount_scale(toughness, army->toughness));
    fputs("); },\n", muster->out);
}

static char *write_map(const Front *front, int battle, Random *random)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    Muster muster = {plan_army(front->army), plan_battle(battle),
                     front->perilous, random, out};
    const Ground *ground = draw_ground(random, battle);
    char name[NAME_SIZE];
    generate_name(&(Random){(uint64_t)front->lot}, name);
    fprintf(out,
            "format = 2; name = \"%s\"; about = \"%s. %s: %s\";\n"
            "gold = %d; toughness = %de-3;\n",
            name, ground->about, muster.army->title, muster.army->about,
            muster.battle->gold, ground->toughness);
    write_board(ground, random, out);
    fputs("waves = (", out);
    for (int wave = 1; wave <= muster.battle->waves; wave++)
        write_wave(&muster, wave);
    fputs(");\n", out);
    return writer_close(&writer);
}

Map *front_map(const Front *front, int battle)
{
    enum { TRIES = 200 };
    Random random = {~(uint64_t)front->lot};
    /* Lakes and woods may have shut an open map's way. */
    for (int tries = 1;; tries++) {
        char *text = write_map(front, battle, &random);
        Problems problems = {.file = "generated map"};
        Map *map = map_parse(text, &problems);
        free(text);
        if (!map && tries == TRIES) { /* a fault in the plan */
            problems_print(&problems, stderr);
            abort();
        }
        problems_clear(&problems);
        if (map)
            return map;
    }
}
