#include "lab.h"

/* Counts the fewest steps from each tile to the goal, or -1 for no way. */
void count_steps(bool wall[HEIGHT][WIDTH], int goal_x, int goal_y,
                 int steps[HEIGHT][WIDTH])
{
    const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            steps[y][x] = -1;
    steps[goal_y][goal_x] = 0;

    /* Tiles leave the queue in order of distance, so the first count that a
     * tile gets is its least. */
    int queue_x[WIDTH * HEIGHT] = {goal_x};
    int queue_y[WIDTH * HEIGHT] = {goal_y};
    int queued = 1;
    for (int i = 0; i < queued; i++) {
        for (int side = 0; side < 4; side++) {
            int x = queue_x[i] + dx[side];
            int y = queue_y[i] + dy[side];
            if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || wall[y][x] ||
                steps[y][x] != -1)
                continue;
            steps[y][x] = steps[queue_y[i]][queue_x[i]] + 1;
            queue_x[queued] = x;
            queue_y[queued] = y;
            queued++;
        }
    }
}
