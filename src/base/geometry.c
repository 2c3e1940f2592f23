#include "base/geometry.h"

#include "base/number.h"

#include <stdlib.h>

enum { QUARTER = FULL_TURN / 4, HALF = FULL_TURN / 2, SLOPES = 64 };

/* UNIT x sin(d) for each whole degree d up to 90. */
static const int SINES[] = {
    0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252,
    11380, 12505, 13626, 14742, 15855, 16962, 18064, 19161, 20252, 21336,
    22415, 23486, 24550, 25607, 26656, 27697, 28729, 29753, 30767, 31772,
    32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348, 41243,
    42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461,
    50203, 50931, 51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175,
    56756, 57319, 57865, 58393, 58903, 59396, 59870, 60326, 60764, 61183,
    61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856, 64104, 64332,
    64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526,
    65536};

/* The angle whose tangent is i / SLOPES. */
static const int ARCTANGENTS[] = {
    0,     895,   1790,  2684,  3576,  4467,  5356,  6242,  7125,  8005,
    8881,  9752,  10620, 11482, 12339, 13191, 14036, 14876, 15709, 16535,
    17354, 18166, 18970, 19767, 20556, 21337, 22109, 22874, 23629, 24376,
    25115, 25844, 26565, 27277, 27979, 28673, 29358, 30033, 30700, 31357,
    32005, 32645, 33275, 33896, 34509, 35112, 35707, 36293, 36870, 37439,
    37999, 38550, 39094, 39629, 40156, 40675, 41186, 41689, 42184, 42672,
    43152, 43625, 44091, 44549, 45000};

/* Reads between a table's entries, which lie `step` apart. */
static int interpolate(const int *table, int at, int step)
{
    int index = at / step;
    int rest = at % step;
    if (rest == 0)
        return table[index];
    return table[index] + (table[index + 1] - table[index]) * rest / step;
}

static inline int sine(int angle)
{
    angle = wrap(angle, FULL_TURN);
    int in_half = angle % HALF;
    int size = interpolate(SINES, MIN(in_half, HALF - in_half), DEGREE);
    return angle < HALF ? size : -size;
}

Vec angle_direction(int angle)
{
    return (Vec){sine(angle + QUARTER), -sine(angle)}; /* y grows downward */
}

static int arctangent(int64_t shorter, int64_t longer)
{
    if (longer == 0)
        return 0;
    int slope = (int)(shorter * SLOPES * WHOLE / longer);
    return interpolate(ARCTANGENTS, slope, WHOLE);
}

int angle_of(Vec vector)
{
    int across = abs(vector.x);
    int up = abs(vector.y);
    int angle = up <= across ? arctangent(up, across)
                             : QUARTER - arctangent(across, up);
    if (vector.x < 0)
        angle = HALF - angle;
    return vector.y > 0 ? wrap(-angle, FULL_TURN) : angle;
}

int angle_turn(int angle, int goal, int limit)
{
    int difference = wrap(goal - angle + HALF, FULL_TURN) - HALF;
    return wrap(angle + clamp(difference, -limit, limit), FULL_TURN);
}

int angle_sector(int angle, int count)
{
    int width = FULL_TURN / count;
    return wrap(angle + width / 2, FULL_TURN) / width;
}
