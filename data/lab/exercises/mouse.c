/* A mouse ignores the road, and finds the shortest way between your
 * towers. It needs to know how far each tile is from its goal.
 *
 * Set steps[y][x], for every tile, to the fewest steps from there to the
 * goal. A step goes left, right, up or down, never into a wall and never
 * off the board. Give -1 to walls, and to tiles with no way to the goal.
 * The goal is never a wall. steps[][] starts full of old numbers.
 *
 *   G is the goal     G # .      0 -1  6
 *   and # a wall:     . # .      1 -1  5
 *                     . . .      2  3  4
 *
 * This is the hardest one. When it works, the mice run, and your game is
 * complete.
 */
#include "lab.h"

void count_steps(bool wall[HEIGHT][WIDTH], int goal_x, int goal_y,
                 int steps[HEIGHT][WIDTH])
{
    /* Write your code here. For now, no tile has a way to the goal. */
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            steps[y][x] = -1;
}
