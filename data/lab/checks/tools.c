/* Comparing numbers, making up cases, and fencing arrays in. */
#include "check.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

long check_ticks;

void tick(void)
{
    check_ticks++;
}

bool check_near(double a, double b)
{
    return fabs(a - b) < 0.002;
}

bool check_same_place(Point a, Point b)
{
    return check_near(a.x, b.x) && check_near(a.y, b.y);
}

bool check_same_angle(double a, double b)
{
    return fabs(remainder(a - b, 2 * PI)) < 0.01;
}

/* Not rand(), which the student's code may call too. */
double check_random(double least, double most)
{
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    double part = (state >> 8) / (double)(1 << 24);
    return round((least + (most - least) * part) * 10) / 10;
}

Point check_random_place(void)
{
    double x = check_random(0, WIDTH);
    return (Point){x, check_random(0, HEIGHT)};
}

/* Five blocks: a fence, a slot, a fence, a slot and a fence. A block is a
 * whole number of pages on any machine. */
enum { BLOCK = 1 << 16, ALL_BLOCKS = 5 * BLOCK };
static char *blocks;

void check_build_fences(void)
{
    blocks = mmap(NULL, ALL_BLOCKS, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (blocks == MAP_FAILED)
        exit(EXIT_FAILURE);
    mprotect(blocks + BLOCK, BLOCK, PROT_READ | PROT_WRITE);
    mprotect(blocks + 3 * BLOCK, BLOCK, PROT_READ | PROT_WRITE);
}

void *check_fenced(int slot, const void *items, size_t size)
{
    static int calls[2];
    /* An array can touch only one fence, so it takes turns at each. */
    char *start = blocks + (2 * slot + 1) * BLOCK;
    bool at_end = size == 0 || calls[slot]++ % 2 == 0;
    return memcpy(at_end ? start + BLOCK - size : start, items, size);
}

bool check_is_fence(const void *address)
{
    return (uintptr_t)address - (uintptr_t)blocks < ALL_BLOCKS;
}
