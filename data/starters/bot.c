/* A program that plays glacis. Read the top of glacis.h, and then improve it.
 *
 *     cc -o bot bot.c
 *     glacis play --program ./bot     watch it play
 *     glacis arena ./bot              get its mark
 *
 * It spends all its gold on the first kind of tower. Try these in turn:
 *   1. Once you have some towers, upgrade them before you build more.
 *   2. Build other kinds too, such as kind_named(&game, "cannon").
 *   3. Look at game.next_wave, and get ready for what it has. */
#include "glacis.h"

static Game game;

/* How many tiles of road a tower at (x, y) could shoot at. */
static int road_in_range(int x, int y, double range)
{
    int count = 0;
    for (int road_y = 0; road_y < HEIGHT; road_y++) {
        for (int road_x = 0; road_x < WIDTH; road_x++) {
            int dx = road_x - x, dy = road_y - y;
            if (game.is_road[road_y][road_x] &&
                dx * dx + dy * dy <= range * range)
                count++;
        }
    }
    return count;
}

/* Returns false if there is no room, or not enough gold. */
static bool build_on_best_tile(int kind)
{
    if (kind < 0)
        return false;
    int best_x = -1, best_y = -1, most = -1;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (!game.is_free[y][x])
                continue;
            int count = road_in_range(x, y, game.kinds[kind].range);
            if (count > most) {
                most = count;
                best_x = x;
                best_y = y;
            }
        }
    }
    return build(&game, kind, best_x, best_y);
}

int main(void)
{
    while (next_turn(&game)) {
        bool has_built = true;
        while (has_built)
            has_built = build_on_best_tile(0);
        end_turn(&game);
    }
    return 0;
}
