/* A program that plays glacis. glacis-program(7) has the protocol.
 *     cc -o bot bot.c && glacis play classic --program ./bot
 * It builds the first tower of the toolbox, wherever that sees most road. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 30, HEIGHT = 20, REACH = 3 };

static char line[1 << 22], tiles[HEIGHT][WIDTH + 1], tower[64];
static long cost, left, right;

/* What follows the first `key` in the text. glacis writes no spaces. */
static char *after(char *text, const char *key)
{
    return strstr(text, key) + strlen(key);
}

static void start(void)
{
    char *at = after(line, "\"side\":[");
    left = strtol(at, &at, 10);
    right = strtol(at + 1, NULL, 10);
    memset(tiles, 0, sizeof tiles);
    at = after(line, "\"tiles\":");
    for (int y = 0; *at != ']'; y++) {
        sscanf(at + 2, "%30[^\"]", tiles[y]);
        at += strlen(tiles[y]) + 3;
    }
    at = after(line, "\"towers\":[");
    sscanf(after(at, "\"name\":\""), "%63[^\"]", tower);
    cost = strtol(after(at, "\"cost\":"), NULL, 10);
}

static int road_seen(int x, int y)
{
    int seen = 0;
    for (int j = 0; j < HEIGHT; j++)
        for (int i = 0; i < WIDTH; i++)
            seen += tiles[j][i] == '=' &&
                    (i - x) * (i - x) + (j - y) * (j - y) <= REACH * REACH;
    return seen;
}

static int build(void)
{
    int x = 0, y = 0, best = -1;
    for (int j = 0; j < HEIGHT; j++)
        for (int i = (int)left; i <= right; i++)
            if (tiles[j][i] == '.' && road_seen(i, j) > best)
                best = road_seen(x = i, y = j);
    tiles[y][x] = '#'; /* so that we don't try it again */
    return best >= 0 && printf("build %s %d %d\n", tower, x, y);
}

static void take_turn(void)
{
    long gold = strtol(after(line, "\"gold\":"), NULL, 10);
    while (gold >= cost && build())
        gold -= cost;
    if (strstr(line, "\"fighting\":false"))
        puts("wave");
    puts("run"); /* A turn ends with "run", or with "wait TICKS". */
}

int main(void)
{
    while (fgets(line, sizeof line, stdin)) {
        if (strstr(line, "\"type\":\"start\""))
            start();
        else if (strstr(line, "\"type\":\"turn\""))
            take_turn();
        else if (strstr(line, "\"type\":\"offer\""))
            puts("take 1");
        fflush(stdout); /* Without this, glacis would never hear us. */
    }
}
