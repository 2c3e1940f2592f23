#include "bot/discs.h"

Disc disc_of(int range)
{
    Disc disc = {.rows = MIN(range / TILE, BOARD_HEIGHT - 1)};
    for (int y = 0; y <= disc.rows; y++)
        disc.half[y] = square_root(squared(range) - squared(y * TILE)) / TILE;
    return disc;
}

void sums_add(Sums *sums, Tile centre, const Disc *disc, int64_t amount)
{
    int bottom = MIN(centre.y + disc->rows, BOARD_HEIGHT - 1);
    for (int y = MAX(centre.y - disc->rows, 0); y <= bottom; y++) {
        int half = disc->half[abs(y - centre.y)];
        sums->at[y][MAX(centre.x - half, 0)] += amount;
        sums->at[y][MIN(centre.x + half + 1, BOARD_WIDTH)] -= amount;
    }
}

void sums_finish(Sums *sums)
{
    EACH_TILE (x, y)
        sums->at[y][x + 1] += sums->at[y][x];
}
