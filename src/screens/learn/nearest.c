/* Finding the nearest enemy in two ways, and counting the work of each. */
#include "render/overlays.h"
#include "render/pieces.h"
#include "screens/learn/scene.h"
#include "screens/play/facts.h"
#include "sim/target.h"
#include "ui/widgets.h"

typedef struct {
    int64_t pairs, grid; /* checks in the last tick */
    int64_t searches, agreed;
} Pairs;

/* SLOW: it measures the distance to every enemy, however far away. */
static const Enemy *nearest_of_all(World *world, const Search *search)
{
    const Enemy *nearest = NULL;
    int64_t least = INT64_MAX;
    EACH (const Enemy, enemy, world->enemies) {
        world->checks++;
        int64_t distance =
            distance_squared(search->from, enemy_position(enemy));
        if (distance < least && enemy_is_on_board(world, enemy) &&
            target_is_allowed(world, search, enemy)) {
            nearest = enemy;
            least = distance;
        }
    }
    return nearest;
}

/* Every tower searches in both ways, whether or not it is ready to fire. */
static void tick(Scene *scene)
{
    Pairs *pairs = scene->state;
    World *world = scene_world(scene);
    pairs->pairs = pairs->grid = 0;
    EACH (const Tower, tower, world->towers) {
        Search search = tower_search(tower);
        search.targeting = NEAREST;
        world->checks = 0;
        const Enemy *slow = nearest_of_all(world, &search);
        pairs->pairs += world->checks;
        world->checks = 0;
        const Enemy *quick = target_pick(world, &search);
        pairs->grid += world->checks;
        pairs->searches++;
        pairs->agreed += slow == quick;
    }
}

static void draw(Scene *scene, SceneArea *area)
{
    const Pairs *pairs = scene->state;
    const World *world = scene_world(scene);
    const Tower *first = world->towers.count ? world->towers.items : NULL;
    Board board = play_draw(&scene->play, area);
    if (scene->options.flaw != FLAW_ALL_PAIRS) {
        overlay_buckets(&board, world, first);
    } else if (first) {
        EACH (const Enemy, enemy, world->enemies)
            overlay_line(&board, tile_centre(first->tile),
                         enemy_position(enemy));
        pieces_draw(&board, world);
    }
    Pen *pen = &area->panel;
    int64_t most = MAX(pairs->pairs, pairs->grid);
    facts_row(pen, "Towers", "%d", world->towers.count);
    facts_row(pen, "Enemies", "%d", world->enemies.count);
    pen_next_row(pen);
    pen_wrap(pen, INK_TITLE, "Distance checks in this tick");
    facts_row(pen, "Every pair", "%s", figure(pairs->pairs).text);
    graph_share(pen, pairs->pairs, most);
    facts_row(pen, "With the grid", "%s", figure(pairs->grid).text);
    graph_share(pen, pairs->grid, most);
    pen_next_row(pen);
    facts_row(pen, "Same answer", "%s of %s times",
              figure(pairs->agreed).text, figure(pairs->searches).text);
}

const Demo PAIRS_DEMO = {sizeof(Pairs), .tick = tick, .draw = draw};
