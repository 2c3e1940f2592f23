#include "check.h"

#include <string.h>

typedef void Function(bool wall[HEIGHT][WIDTH], int goal_x, int goal_y,
                      int steps[HEIGHT][WIDTH]);
Function check_answer;

enum { OLD_NUMBER = 77 };

typedef struct {
    bool wall[HEIGHT][WIDTH];
    int goal_x, goal_y;
} Maze;

/* From rows that end with /. All the rest of the board is wall. */
static Maze maze_of(const char *picture)
{
    Maze maze = {0};
    memset(maze.wall, true, sizeof maze.wall);
    for (int x = 0, y = 0; *picture; picture++) {
        if (*picture == 'G') {
            maze.goal_x = x;
            maze.goal_y = y;
        }
        maze.wall[y][x] = *picture == '#' || *picture == '/';
        y += *picture == '/';
        x = *picture == '/' ? 0 : x + 1;
    }
    return maze;
}

static const char *tip(bool is_wall, int got, int right)
{
    if (got == OLD_NUMBER)
        return "That is an old number. Every tile needs a new one, even if "
               "it is -1.";
    if (is_wall)
        return "That tile is a wall, and a wall gets -1.";
    if (right == -1)
        return "There is no way from that tile to the goal.";
    if (right == 0)
        return "That is the goal. The row comes first: steps[y][x].";
    if (got == -1 && right > WIDTH + HEIGHT)
        return "A way can be very long. Go on until no tile gets a new "
               "number.";
    if (got == -1)
        return "The count must spread in all four directions, round any "
               "number of corners, and up to the edges of the board.";
    return got > right ? "That is not the shortest way. Give out all the 1s "
                         "first, then all the 2s, and so on."
                       : "A step is never diagonal, and never into a wall.";
}

static void try(Maze maze, const char *about)
{
    int right[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            right[y][x] = OLD_NUMBER;
    int(*got)[WIDTH] = check_fenced(0, right, sizeof right);
    bool(*wall)[WIDTH] = check_fenced(1, maze.wall, sizeof maze.wall);
    check_answer(maze.wall, maze.goal_x, maze.goal_y, right);
    check_given("goal_x %d, goal_y %d, and %s", maze.goal_x, maze.goal_y,
                about);
    count_steps(wall, maze.goal_x, maze.goal_y, got);

    /* The wrong tile that is nearest the goal is the one to explain. */
    int bad_x = -1, bad_y = -1;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (got[y][x] != right[y][x] &&
                (bad_x < 0 ||
                 (unsigned)right[y][x] < (unsigned)right[bad_y][bad_x])) {
                bad_x = x;
                bad_y = y;
            }
    if (bad_x >= 0)
        check_fail(tip(maze.wall[bad_y][bad_x], got[bad_y][bad_x],
                       right[bad_y][bad_x]),
                   "It set steps[%d][%d] to %d. It should be %d.", bad_y,
                   bad_x, got[bad_y][bad_x], right[bad_y][bad_x]);
    if (memcmp(wall, maze.wall, sizeof maze.wall) != 0)
        check_fail("The game still needs its walls.", "It changed wall[][].");
}

static void try_picture(const char *picture)
{
    char about[400] = "this in the top left corner, with walls all round it:";
    size_t length = strlen(about);
    for (const char *tile = picture; *tile; tile++) {
        if (tile == picture || tile[-1] == '/')
            length += (size_t)sprintf(about + length, "\n%c", NOTE_CODE);
        if (*tile != '/')
            length += (size_t)sprintf(about + length, "%c ", *tile);
    }
    try(maze_of(picture), about);
}

/* One corridor, which winds across the whole board and back. */
static Maze winding_maze(void)
{
    Maze maze = {0};
    for (int y = 1; y < HEIGHT; y += 2)
        for (int x = 0; x < WIDTH; x++)
            maze.wall[y][x] = x != (y % 4 == 1 ? WIDTH - 1 : 0);
    return maze;
}

void check_all(void)
{
    if (check_named("a corridor"))
        try_picture("..G.../");
    if (check_named("round a wall")) {
        try_picture("G#./.#./.../");
        try_picture("...#G/.#.#./.#.../");
    }
    if (check_named("the shorter of two ways, and no way")) {
        try_picture(".G..#./.##.#./....#./");
        try_picture("G.#./..#./##../");
    }
    if (check_named("up to the edges of the board")) {
        try((Maze){.goal_x = 28, .goal_y = 13}, "no walls");
        try((Maze){.goal_x = 0, .goal_y = HEIGHT - 1}, "no walls");
    }
    if (check_named("large mazes")) {
        try(winding_maze(), "one corridor that winds over the whole board");
        for (int i = 0; i < 4; i++) {
            Maze maze = {.goal_x = 5 + 6 * i, .goal_y = 9};
            for (int y = 0; y < HEIGHT; y++)
                for (int x = 0; x < WIDTH; x++)
                    maze.wall[y][x] = y != 9 && check_random(0, 10) < 3.5;
            try(maze, "walls all over the board");
        }
    }
}

/* The counts appear in order, and then a mouse runs down them. There is room
 * to write only every second one. */
void scene_play(bool is_answer)
{
    Maze maze = maze_of("....#........../.##.#.#####.##./.#..#.#...#.#../"
                        ".#.##.#.#G#.#.#/.#....#.###.#../.######.....##./"
                        "........#####../.######.#...#.#/......#.#...#../");
    int steps[HEIGHT][WIDTH] = {0}, mouse_x = 14, mouse_y = 8;
    (is_answer ? check_answer : count_steps)(maze.wall, maze.goal_x,
                                             maze.goal_y, steps);
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        int to_x = mouse_x, to_y = mouse_y;
        for (int y = 0; y < SCENE_ROWS; y++)
            for (int x = 0; x < SCENE_WIDTH; x++) {
                int count = steps[y][x];
                if (maze.wall[y][x])
                    scene_ground((Point){x, y}, GROUND_WALL);
                if (count >= 0 && count <= frame && (x + y) % 2 == 0)
                    scene_words(2 * x, y, "%2d", count);
                if (frame > 40 && count >= 0 && count < steps[to_y][to_x] &&
                    hypot(x - mouse_x, y - mouse_y) == 1) {
                    to_x = x;
                    to_y = y;
                }
            }
        mouse_x = to_x;
        mouse_y = to_y;
        scene_put((Point){maze.goal_x + 0.5, maze.goal_y}, PIECE_TOWER, '0');
        scene_put((Point){mouse_x, mouse_y}, PIECE_ENEMY, 'M');
        scene_show();
    }
}
