#include "render/scenery.h"

#include "render/pixels.h"

enum { WIDEST = 4 * BOARD_WIDTH, HIGHEST = 4 * BOARD_HEIGHT, FULL = 256 };

typedef struct {
    const Survey *survey;
    int size; /* of a tile, in pixels */
    int width, height;
    bool is_wooded;
    bool flat; /* no texture, which a slow line can't afford */
    unsigned char stuff[HIGHEST][WIDEST]; /* a Terrain, with no roads laid */
    unsigned char depth[HIGHEST][WIDEST]; /* pixels to other stuff */
} Relief;

/* From 0 to FULL, and always the same for a place. */
static int lot(int x, int y, int salt)
{
    uint32_t bits = (uint32_t)x * 374761393U + (uint32_t)y * 668265263U +
                    (uint32_t)salt * 2246822519U;
    bits = (bits ^ bits >> 13) * 1274126177U;
    return (int)((bits ^ bits >> 16) % FULL);
}

/* Lots drawn every `span` pixels, and blended between. */
static int noise(Pixel at, int span, int salt)
{
    int x = (at.x + span) / span, y = (at.y + span) / span;
    int east = (at.x + span) % span, south = (at.y + span) % span;
    int upper = lot(x, y, salt) * (span - east) + lot(x + 1, y, salt) * east;
    int lower =
        lot(x, y + 1, salt) * (span - east) + lot(x + 1, y + 1, salt) * east;
    return (upper * (span - south) + lower * south) / (span * span);
}

/* A pixel lies between the centres of four tiles: its own, the one beside
 * it, the one above or below, and the one across the corner. */
typedef struct {
    Tile tiles[4];
    int weights[4]; /* they come to FULL */
} Between;

static Between between(const Relief *relief, Pixel at)
{
    int size = relief->size;
    Tile own = {at.x / size, at.y / size};
    int east = (2 * (at.x % size) + 1 - size) * 8 / size; /* sixteenths */
    int south = (2 * (at.y % size) + 1 - size) * 8 / size;
    Tile far = {own.x + (east > 0 ? 1 : -1), own.y + (south > 0 ? 1 : -1)};
    int x = abs(east), y = abs(south);
    return (Between){
        {own, {far.x, own.y}, {own.x, far.y}, far},
        {(16 - x) * (16 - y), x * (16 - y), (16 - x) * y, x * y}};
}

/* How much of a terrain there is about a pixel, up to FULL. */
static int share_of(const Relief *relief, const Between *near, Terrain stuff)
{
    int share = 0;
    for (int i = 0; i < 4; i++)
        if (survey_bed(relief->survey, near->tiles[i]) == stuff)
            share += near->weights[i];
    return share;
}

/* Blending the tiles rounds their corners, and noise frays their edges. */
static Terrain stuff_for(const Relief *relief, Pixel at)
{
    static const Terrain SHAPED[] = {ROCK, WATER, HILL};
    Between near = between(relief, at);
    Terrain own = survey_bed(relief->survey, near.tiles[0]);
    if (share_of(relief, &near, own) == FULL)
        return own;
    /* A small tile has no pixel to spare, but for a corner of a mass. */
    if (relief->size == 2) {
        Tile behind =
            tile_sub(tile_add(near.tiles[0], near.tiles[0]), near.tiles[3]);
        bool is_corner = share_of(relief, &near, own) == near.weights[0] &&
                         survey_bed(relief->survey, behind) == own;
        return is_corner ? survey_bed(relief->survey, near.tiles[3]) : own;
    }
    int fray = (noise(at, 3, 1) - FULL / 2) * 2 / 5;
    for (int i = 0; i < LENGTH(SHAPED); i++)
        if (share_of(relief, &near, SHAPED[i]) + fray > FULL / 2)
            return SHAPED[i];
    return own == FOREST ? FOREST : GROUND;
}

/* The land goes on beyond the board as it is at the edge. */
static Pixel inside(const Relief *relief, int x, int y)
{
    return (Pixel){clamp(x, 0, relief->width - 1),
                   clamp(y, 0, relief->height - 1)};
}

static Terrain stuff_at(const Relief *relief, int x, int y)
{
    Pixel at = inside(relief, x, y);
    return (Terrain)relief->stuff[at.y][at.x];
}

static int depth_in(const Relief *relief, Terrain stuff, int x, int y)
{
    Pixel at = inside(relief, x, y);
    return relief->stuff[at.y][at.x] == stuff ? relief->depth[at.y][at.x] : 0;
}

/* One sweep from the top left, and one back. */
static void measure_depths(Relief *relief)
{
    enum { DEEPEST = 40 };
    memset(relief->depth, DEEPEST, sizeof relief->depth);
    int count = relief->width * relief->height;
    for (int step = 1; step >= -1; step -= 2) {
        for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count;
             i += step) {
            int x = i % relief->width, y = i / relief->width;
            Terrain stuff = (Terrain)relief->stuff[y][x];
            if (stuff == GROUND)
                continue;
            int least = MIN(depth_in(relief, stuff, x - step, y),
                            depth_in(relief, stuff, x, y - step));
            relief->depth[y][x] =
                (unsigned char)MIN(relief->depth[y][x], least + 1);
        }
    }
}

static int water_shade(const Relief *relief, Pixel at)
{
    int depth = relief->depth[at.y][at.x];
    if (relief->flat)
        return SHADE_WATER + 1;
    if (depth == 1)
        return SHADE_WATER + 2;
    return SHADE_WATER +
           (depth * FULL + noise(at, relief->size + 1, 2) * relief->size <
            (relief->size + 2) * FULL);
}

static int crag_height(const Relief *relief, int x, int y)
{
    int depth = depth_in(relief, ROCK, x, y);
    /* Folding the noise makes ridges. */
    int ridge = FULL - 2 * abs(noise((Pixel){x, y}, 2 * relief->size + 1, 3) -
                               FULL / 2);
    return MIN(depth, relief->size) * 24 + ridge * (relief->size + 1) / 5;
}

/* The foot of a mass of rock. A thin wall on the small board has no room for
 * a dark face or a shadow. */
static bool is_cliff(const Relief *relief, Pixel at)
{
    return stuff_at(relief, at.x, at.y) == ROCK &&
           stuff_at(relief, at.x, at.y - 2) == ROCK;
}

/* A face is light if it climbs away from the light, and dark if it falls. */
static int rock_shade(const Relief *relief, Pixel at)
{
    enum { STEEP = 48 };
    if (stuff_at(relief, at.x, at.y + 1) != ROCK)
        return SHADE_ROCK + !is_cliff(relief, at);
    if (stuff_at(relief, at.x, at.y - 1) != ROCK)
        return SHADE_ROCK + 2;
    if (relief->flat)
        return SHADE_ROCK + 1;
    int climb = crag_height(relief, at.x + 1, at.y + 1) -
                crag_height(relief, at.x - 1, at.y - 1);
    return SHADE_ROCK + 1 + (climb > STEEP) - (climb < -STEEP);
}

static int hill_shade(const Relief *relief, Pixel at)
{
    if (stuff_at(relief, at.x, at.y - 1) != HILL)
        return SHADE_HILL + 2;
    if (relief->size == 2)
        return SHADE_HILL + 1;
    if (stuff_at(relief, at.x, at.y + 1) != HILL ||
        stuff_at(relief, at.x + 1, at.y) != HILL)
        return SHADE_HILL;
    return SHADE_HILL + 1 + (stuff_at(relief, at.x - 1, at.y) != HILL);
}

static int ground_shade(const Relief *relief, Pixel at)
{
    if (relief->flat)
        return SHADE_GROUND + 1;
    Terrain sunward = stuff_at(relief, at.x - 1, at.y - 1);
    Terrain above = stuff_at(relief, at.x, at.y - 1);
    if (is_cliff(relief, (Pixel){at.x, at.y - 1}) || above == HILL ||
        (relief->size > 2 && (sunward == ROCK || sunward == FOREST)))
        return SHADE_SHADOW;
    int wet = (above == WATER) + (stuff_at(relief, at.x, at.y + 1) == WATER) +
              (stuff_at(relief, at.x - 1, at.y) == WATER) +
              (stuff_at(relief, at.x + 1, at.y) == WATER);
    if (wet > 1 || (wet && (relief->size > 2 || noise(at, 3, 4) > FULL / 2)))
        return SHADE_SHORE;
    int patch =
        (2 * noise(at, 3 * relief->size, 5) + noise(at, relief->size, 6)) /
            3 +
        lot(at.x, at.y, 7) / 12;
    return SHADE_GROUND + (patch > 118) + (patch > 162);
}

typedef enum { OFF_ROAD, BESIDE_ROAD, ON_ROAD } Paving;

/* A diagonal road's tiles meet only at their corners. Paving the corners of
 * the tiles on either side makes it one road to the eye. */
static Paving paving_of(const Relief *relief, const Between *near)
{
    bool is[4];
    int share = 0;
    for (int i = 0; i < 4; i++) {
        is[i] = survey_is_way(relief->survey, near->tiles[i]);
        share += is[i] * near->weights[i];
    }
    if (is[0])
        return share < FULL * 2 / 5 ? BESIDE_ROAD : ON_ROAD;
    if (is[1] && is[2] && !is[3] && share > FULL / 3)
        return ON_ROAD;
    return relief->size > 2 && share > FULL / 4 ? BESIDE_ROAD : OFF_ROAD;
}

/* Planks lie across the way. */
static int plank_shade(const Relief *relief, Tile tile, Pixel at)
{
    bool eastward =
        survey_is_way(relief->survey, (Tile){tile.x + 1, tile.y}) ||
        survey_is_way(relief->survey, (Tile){tile.x - 1, tile.y});
    return SHADE_BRIDGE + (relief->flat || (eastward ? at.x : at.y) % 2);
}

static bool is_by_bridge(const Relief *relief, const Between *near)
{
    for (int i = 0; i < 4; i++)
        if (survey_is_way(relief->survey, near->tiles[i]) &&
            survey_bed(relief->survey, near->tiles[i]) == WATER)
            return true;
    return false;
}

static int shade_for(const Relief *relief, Pixel at)
{
    Between near = between(relief, at);
    Paving paving = paving_of(relief, &near);
    Terrain stuff = (Terrain)relief->stuff[at.y][at.x];
    if (paving == ON_ROAD && stuff == WATER)
        return plank_shade(relief, near.tiles[0], at);
    if (paving == ON_ROAD)
        return SHADE_ROAD +
               (!relief->flat && noise(at, 2 * relief->size, 8) > FULL / 2);
    if (paving == BESIDE_ROAD && stuff == WATER &&
        is_by_bridge(relief, &near))
        return SHADE_BRIDGE + 2;
    if (paving == BESIDE_ROAD && stuff == GROUND && !relief->flat)
        return SHADE_VERGE;
    switch (stuff) {
    case WATER: return water_shade(relief, at);
    case ROCK: return rock_shade(relief, at);
    case HILL: return hill_shade(relief, at);
    case FOREST: return SHADE_SHADOW;
    default: return ground_shade(relief, at);
    }
}

/* Grass, flowers and ripples are glyphs, which are finer than pixels. */
static Cell adorned(const Theme *theme, int shade, int x, int y)
{
    Cell cell = cell_of_pixels(theme->shades[shade], theme->shades[shade]);
    int chance = lot(x, y, 9);
    if (shade == SHADE_WATER || shade == SHADE_WATER + 1) {
        if (chance < 20)
            cell.glyph = '~';
        cell.style.fore = theme->shades[SHADE_WATER + 2];
    } else if (shade == SHADE_HILL + 1 && (x + y) % 2 == 0) {
        cell =
            (Cell){'^', {theme->shades[SHADE_HILL + 2], cell.style.back, 0}};
    } else if (shade < SHADE_ROAD) {
        int lush = noise((Pixel){x, 2 * y}, 9, 10) - FULL / 3;
        if (chance < lush / 2)
            cell.glyph = L"\",'`."[chance % 5];
        cell.style.fore =
            theme->shades[chance % 5 == 4 ? SHADE_FLOWER : SHADE_TUFT];
    }
    return cell;
}

/* Trees differ, or a wood would be a chequered cloth: some are in the shade,
 * and some stand a pixel aside. */
static void paint_tree(const Board *board, const Theme *theme, Tile tile)
{
    static const Sprite SAPLINGS[] = {{2, 2, 1, {{{3, 2}, {2, 1}}}},
                                      {2, 2, 1, {{{2, 2}, {1, 1}}}},
                                      {2, 2, 1, {{{1, 3}, {2, 2}}}},
                                      {2, 2, 1, {{{2, 1}, {2, 1}}}}};
    int size = pixels_a_tile(board), chance = lot(tile.x, tile.y, 15);
    const Sprite *tree =
        size == 2 ? &SAPLINGS[chance % LENGTH(SAPLINGS)] : &theme->tree;
    const Paint *leaves = &theme->shades[SHADE_LEAVES];
    Paint tones[] = {leaves[0], leaves[1], leaves[1 + (chance > FULL / 3)]};
    Pixel corner = {tile.x * size - (tree->width > size && tile.y % 2),
                    (tile.y + 1) * size - tree->height};
    sprite_draw(board, tree, corner, (Pose){.tones = tones});
}

/* Whether it is one of a square of four rocks, and so no thin wall. */
static bool is_in_mass(const Survey *survey, Tile tile)
{
    for (int i = 0; i < 4; i++) {
        Tile far = {tile.x + i % 2 * 2 - 1, tile.y + i / 2 * 2 - 1};
        if (survey_terrain(survey, far) == ROCK &&
            survey_terrain(survey, (Tile){far.x, tile.y}) == ROCK &&
            survey_terrain(survey, (Tile){tile.x, far.y}) == ROCK)
            return true;
    }
    return false;
}

/* A map with no forest has trees on some of its rock, where nothing can be
 * built anyway. On one with forest, a tree is always one to clear. */
static bool has_tree(const Relief *relief, Tile tile)
{
    Terrain terrain = survey_terrain(relief->survey, tile);
    if (terrain != ROCK || relief->is_wooded || relief->flat)
        return terrain == FOREST;
    return is_in_mass(relief->survey, tile) &&
           noise((Pixel){tile.x, tile.y}, 3, 11) +
                   lot(tile.x, tile.y, 12) / 2 >
               FULL * 15 / 16;
}

/* Shrubs grow in thickets, and only where four tiles of open ground meet. */
static void paint_shrub(const Board *board, const Relief *relief,
                        const Theme *theme, Tile tile)
{
    static const Sprite SHRUB = {2, 2, 1, {{{3, 2}, {2, 1}}}};
    for (int i = 0; i < 4; i++) {
        Tile near = {tile.x - i % 2, tile.y - i / 2};
        if (survey_terrain(relief->survey, near) != GROUND ||
            survey_is_way(relief->survey, near))
            return;
    }
    int thicket = noise((Pixel){tile.x, tile.y}, 4, 13) - FULL / 2;
    if (lot(tile.x, tile.y, 14) > thicket)
        return;
    const Paint *shades = theme->shades;
    Paint tones[] = {shades[SHADE_SHADOW], shades[SHADE_LEAVES + 1],
                     shades[SHADE_TUFT]};
    Pixel at = {tile.x * relief->size - 1, tile.y * relief->size - 1};
    if (relief->size > 2)
        sprite_draw(board, &SHRUB, at, (Pose){.tones = tones});
    else
        pixel_put(board, at, tones[TONE_DARK]);
}

void scenery_paint(const Board *board, const Survey *survey,
                   const Theme *theme)
{
    Relief relief = {survey,
                     pixels_a_tile(board),
                     board->box.width,
                     2 * board->box.height,
                     .is_wooded = survey_is_wooded(survey),
                     .flat = board->look.flat};
    for (int y = 0; y < relief.height; y++)
        for (int x = 0; x < relief.width; x++)
            relief.stuff[y][x] =
                (unsigned char)stuff_for(&relief, (Pixel){x, y});
    measure_depths(&relief);
    for (int y = 0; y < board->box.height; y++) {
        for (int x = 0; x < board->box.width; x++) {
            int lower = shade_for(&relief, (Pixel){x, 2 * y + 1});
            int upper = board->look.unicode
                            ? shade_for(&relief, (Pixel){x, 2 * y})
                            : lower;
            *board_cell(board, board->box.x + x, board->box.y + y) =
                upper == lower && !relief.flat
                    ? adorned(theme, lower, x, y)
                    : cell_of_pixels(theme->shades[upper],
                                     theme->shades[lower]);
        }
    }
    for (int y = 0; y < survey->height && board->look.unicode; y++) {
        for (int x = 0; x < survey->width; x++) {
            if (has_tree(&relief, (Tile){x, y}))
                paint_tree(board, theme, (Tile){x, y});
            else if (!relief.flat)
                paint_shrub(board, &relief, theme, (Tile){x, y});
        }
    }
}
