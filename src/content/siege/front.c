/* Like any generated map, it is written as a file and read back. */
#include "content/siege/front.h"

#include "content/generate.h"
#include "content/layers.h"
#include "content/siege/waves.h"

#include <ctype.h>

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

static char *write_map(const Front *front, Random *random)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    const Army *army = plan_army(front->army);
    const Ground *ground = draw_ground(random, MAX(front->strength, 1));
    char name[NAME_SIZE];
    generate_name(&(Random){(uint64_t)front->seed}, name);
    fprintf(out,
            "format = 2; name = \"%s\"; about = \"%s. %s: %s\";\n"
            "gold = %d; toughness = %de-3;\n",
            name, ground->about, army->title, army->about,
            plan_battle(front->strength)->gold, ground->toughness);
    write_board(ground, random, out);
    waves_write(front, ground, random, out);
    return writer_close(&writer);
}

Map *front_map(const Front *front)
{
    enum { TRIES = 200 };
    Random random = {~(uint64_t)front->seed};
    /* Lakes and forest may block an open map's path. */
    for (int tries = 1;; tries++) {
        char *text = write_map(front, &random);
        Problems problems = {.file = "generated map"};
        Map *map = read_map_over(siege_plan()->shared, text, &problems);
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
