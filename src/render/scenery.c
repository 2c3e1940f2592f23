#include "render/scenery.h"

#include "render/pixels.h"

enum { FULL = 256 };

typedef struct {
    unsigned char terrain; /* as it is under the roads */
    unsigned char depth;   /* in pixels from the edge of that terrain */
} Spot;

typedef struct {
    const LandPlan *plan;
    int size; /* of a tile, in pixels */
    int width, height;
    bool has_forest; /* when the map began */
    bool flat;       /* no texture, which a slow line can't afford */
    Spot *spots;     /* one for each pixel */
} Landscape;

static Spot *spot_at(const Landscape *land, Pixel at)
{
    return &land->spots[at.y * land->width + at.x];
}

/* A random number from 0 to FULL, which is always the same for a place. */
static int random_at(int x, int y, int salt)
{
    uint32_t bits = (uint32_t)x * 374761393U + (uint32_t)y * 668265263U +
                    (uint32_t)salt * 2246822519U;
    bits = (bits ^ bits >> 13) * 1274126177U;
    return (int)((bits ^ bits >> 16) % FULL);
}

/* Smooth noise: a random number every `span` pixels, blended in between. */
static int noise(Pixel at, int span, int salt)
{
    int x = (at.x + span) / span, y = (at.y + span) / span;
    int east = (at.x + span) % span, south = (at.y + span) % span;
    int upper = random_at(x, y, salt) * (span - east) +
                random_at(x + 1, y, salt) * east;
    int lower = random_at(x, y + 1, salt) * (span - east) +
                random_at(x + 1, y + 1, salt) * east;
    return (upper * (span - south) + lower * south) / (span * span);
}

/* A pixel lies between the centres of four tiles: its own, the one beside
 * it, the one above or below, and the one across the corner. */
typedef struct {
    Tile tiles[4];
    int weights[4]; /* they add up to FULL */
} Corners;

static Corners corners_of(const Landscape *land, Pixel at)
{
    int size = land->size;
    Tile own = {at.x / size, at.y / size};
    int east = (2 * (at.x % size) + 1 - size) * 8 / size; /* sixteenths */
    int south = (2 * (at.y % size) + 1 - size) * 8 / size;
    Tile far = {own.x + (east > 0 ? 1 : -1), own.y + (south > 0 ? 1 : -1)};
    int x = abs(east), y = abs(south);
    return (Corners){
        {own, {far.x, own.y}, {own.x, far.y}, far},
        {(16 - x) * (16 - y), x * (16 - y), (16 - x) * y, x * y}};
}

/* How much of a terrain there is around a pixel, up to FULL. */
static int share_of(const Landscape *land, const Corners *near,
                    Terrain terrain)
{
    int share = 0;
    for (int i = 0; i < 4; i++)
        if (plan_under_road(land->plan, near->tiles[i]) == terrain)
            share += near->weights[i];
    return share;
}

/* Blending the tiles rounds their corners, and noise makes their edges rough.
 */
static Terrain terrain_for(const Landscape *land, Pixel at)
{
    static const Terrain SHAPED[] = {ROCK, WATER, HILL};
    Corners near = corners_of(land, at);
    Terrain own = plan_under_road(land->plan, near.tiles[0]);
    if (share_of(land, &near, own) == FULL)
        return own;
    /* On the small board, only the corner of a large area is rounded. */
    if (land->size == 2) {
        Tile behind =
            tile_sub(tile_add(near.tiles[0], near.tiles[0]), near.tiles[3]);
        bool is_corner = share_of(land, &near, own) == near.weights[0] &&
                         plan_under_road(land->plan, behind) == own;
        return is_corner ? plan_under_road(land->plan, near.tiles[3]) : own;
    }
    int roughness = (noise(at, 3, 1) - FULL / 2) * 2 / 5;
    for (int i = 0; i < LENGTH(SHAPED); i++)
        if (share_of(land, &near, SHAPED[i]) + roughness > FULL / 2)
            return SHAPED[i];
    return own == FOREST ? FOREST : GROUND;
}

/* Outside the board, the land is the same as at its edge. */
static Pixel inside(const Landscape *land, int x, int y)
{
    return (Pixel){clamp(x, 0, land->width - 1),
                   clamp(y, 0, land->height - 1)};
}

static Terrain terrain_at(const Landscape *land, int x, int y)
{
    Pixel at = inside(land, x, y);
    return (Terrain)spot_at(land, at)->terrain;
}

static int depth_in(const Landscape *land, Terrain terrain, int x, int y)
{
    Pixel at = inside(land, x, y);
    return spot_at(land, at)->terrain == terrain ? spot_at(land, at)->depth
                                                 : 0;
}

/* One pass from the top left and one pass back are enough. */
static void measure_depths(Landscape *land)
{
    enum { DEEPEST = 40 };
    int count = land->width * land->height;
    for (int i = 0; i < count; i++)
        land->spots[i].depth = DEEPEST;
    for (int step = 1; step >= -1; step -= 2) {
        for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count;
             i += step) {
            int x = i % land->width, y = i / land->width;
            Terrain terrain = (Terrain)land->spots[i].terrain;
            if (terrain == GROUND)
                continue;
            int least = MIN(depth_in(land, terrain, x - step, y),
                            depth_in(land, terrain, x, y - step));
            land->spots[i].depth =
                (unsigned char)MIN(land->spots[i].depth, least + 1);
        }
    }
}

static int water_shade(const Landscape *land, Pixel at)
{
    int depth = spot_at(land, at)->depth;
    if (land->flat)
        return SHADE_WATER + 1;
    if (depth == 1)
        return SHADE_WATER + 2;
    return SHADE_WATER +
           (depth * FULL + noise(at, land->size + 1, 2) * land->size <
            (land->size + 2) * FULL);
}

static int rock_height(const Landscape *land, int x, int y)
{
    int depth = depth_in(land, ROCK, x, y);
    /* Folding the noise makes ridges. */
    int ridge = FULL - 2 * abs(noise((Pixel){x, y}, 2 * land->size + 1, 3) -
                               FULL / 2);
    return MIN(depth, land->size) * 24 + ridge * (land->size + 1) / 5;
}

/* The foot of a large rock. A thin wall on the small board has no room for
 * a dark face or a shadow. */
static bool is_cliff(const Landscape *land, Pixel at)
{
    return terrain_at(land, at.x, at.y) == ROCK &&
           terrain_at(land, at.x, at.y - 2) == ROCK;
}

/* A face is light if it climbs away from the light, and dark if it falls. */
static int rock_shade(const Landscape *land, Pixel at)
{
    enum { STEEP = 48 };
    if (terrain_at(land, at.x, at.y + 1) != ROCK)
        return SHADE_ROCK + !is_cliff(land, at);
    if (terrain_at(land, at.x, at.y - 1) != ROCK)
        return SHADE_ROCK + 2;
    if (land->flat)
        return SHADE_ROCK + 1;
    int climb = rock_height(land, at.x + 1, at.y + 1) -
                rock_height(land, at.x - 1, at.y - 1);
    return SHADE_ROCK + 1 + (climb > STEEP) - (climb < -STEEP);
}

static int hill_shade(const Landscape *land, Pixel at)
{
    if (terrain_at(land, at.x, at.y - 1) != HILL)
        return SHADE_HILL + 2;
    if (land->size == 2)
        return SHADE_HILL + 1;
    if (terrain_at(land, at.x, at.y + 1) != HILL ||
        terrain_at(land, at.x + 1, at.y) != HILL)
        return SHADE_HILL;
    return SHADE_HILL + 1 + (terrain_at(land, at.x - 1, at.y) != HILL);
}

static int ground_shade(const Landscape *land, Pixel at)
{
    if (land->flat)
        return SHADE_GROUND + 1;
    Terrain toward_light = terrain_at(land, at.x - 1, at.y - 1);
    Terrain above = terrain_at(land, at.x, at.y - 1);
    if (is_cliff(land, (Pixel){at.x, at.y - 1}) || above == HILL ||
        (land->size > 2 && (toward_light == ROCK || toward_light == FOREST)))
        return SHADE_SHADOW;
    int wet = (above == WATER) + (terrain_at(land, at.x, at.y + 1) == WATER) +
              (terrain_at(land, at.x - 1, at.y) == WATER) +
              (terrain_at(land, at.x + 1, at.y) == WATER);
    if (wet > 1 || (wet && (land->size > 2 || noise(at, 3, 4) > FULL / 2)))
        return SHADE_SHORE;
    int patch =
        (2 * noise(at, 3 * land->size, 5) + noise(at, land->size, 6)) / 3 +
        random_at(at.x, at.y, 7) / 12;
    return SHADE_GROUND + (patch > 118) + (patch > 162);
}

typedef enum { OFF_ROAD, BESIDE_ROAD, ON_ROAD } Paving;

/* A diagonal road's tiles meet only at their corners. Paving the corners of
 * the tiles on either side makes it look like one road. */
static Paving paving_at(const Landscape *land, const Corners *near)
{
    bool is[4];
    int share = 0;
    for (int i = 0; i < 4; i++) {
        is[i] = plan_is_way(land->plan, near->tiles[i]);
        share += is[i] * near->weights[i];
    }
    if (is[0])
        return share < FULL * 2 / 5 ? BESIDE_ROAD : ON_ROAD;
    if (is[1] && is[2] && !is[3] && share > FULL / 3)
        return ON_ROAD;
    return land->size > 2 && share > FULL / 4 ? BESIDE_ROAD : OFF_ROAD;
}

/* Planks lie across the direction of travel. */
static int plank_shade(const Landscape *land, Tile tile, Pixel at)
{
    bool eastward = plan_is_way(land->plan, (Tile){tile.x + 1, tile.y}) ||
                    plan_is_way(land->plan, (Tile){tile.x - 1, tile.y});
    return SHADE_BRIDGE + (land->flat || (eastward ? at.x : at.y) % 2);
}

static bool is_by_bridge(const Landscape *land, const Corners *near)
{
    for (int i = 0; i < 4; i++)
        if (plan_is_way(land->plan, near->tiles[i]) &&
            plan_under_road(land->plan, near->tiles[i]) == WATER)
            return true;
    return false;
}

static int shade_for(const Landscape *land, Pixel at)
{
    Corners near = corners_of(land, at);
    Paving paving = paving_at(land, &near);
    Terrain terrain = (Terrain)spot_at(land, at)->terrain;
    if (paving == ON_ROAD && terrain == WATER)
        return plank_shade(land, near.tiles[0], at);
    if (paving == ON_ROAD)
        return SHADE_ROAD +
               (!land->flat && noise(at, 2 * land->size, 8) > FULL / 2);
    if (paving == BESIDE_ROAD && terrain == WATER &&
        is_by_bridge(land, &near))
        return SHADE_BRIDGE + 2;
    if (paving == BESIDE_ROAD && terrain == GROUND && !land->flat)
        return SHADE_VERGE;
    switch (terrain) {
    case WATER: return water_shade(land, at);
    case ROCK: return rock_shade(land, at);
    case HILL: return hill_shade(land, at);
    case FOREST: return SHADE_SHADOW;
    default: return ground_shade(land, at);
    }
}

/* Grass, flowers and ripples are glyphs, which are finer than pixels. */
static Cell textured_cell(const Board *board, const Theme *theme, int shade,
                          int x, int y)
{
    Cell cell = cell_of_pixels(theme->shades[shade], theme->shades[shade]);
    int chance = random_at(x, y, 9);
    if (shade == SHADE_WATER || shade == SHADE_WATER + 1) {
        if (chance < 20)
            cell.glyph = '~';
        cell.style.fore = theme->shades[SHADE_WATER + 2];
    } else if (shade == SHADE_HILL + 1 && (x + y) % 2 == 0) {
        cell =
            (Cell){'^', {theme->shades[SHADE_HILL + 2], cell.style.back, 0}};
    } else if (shade < SHADE_ROAD) {
        int growth = noise((Pixel){x, 2 * y}, 9, 10) - FULL / 3;
        /* Among letters, most of these would be taken for marks. */
        if (chance < growth / 2)
            cell.glyph =
                board_has_sprites(board) ? L"\",'`."[chance % 5] : '.';
        cell.style.fore =
            theme->shades[chance % 5 == 4 ? SHADE_FLOWER : SHADE_TUFT];
    }
    return cell;
}

/* Trees differ, or a wood would look like a chessboard. Some are in the
 * shade, and some stand one pixel to the side. */
static void paint_tree(const Board *board, const Theme *theme, Tile tile)
{
    static const Sprite SAPLINGS[] = {{2, 2, 1, {{{3, 2}, {2, 1}}}},
                                      {2, 2, 1, {{{2, 2}, {1, 1}}}},
                                      {2, 2, 1, {{{1, 3}, {2, 2}}}},
                                      {2, 2, 1, {{{2, 1}, {2, 1}}}}};
    int size = pixels_a_tile(board), chance = random_at(tile.x, tile.y, 15);
    const Sprite *tree =
        size == 2 ? &SAPLINGS[chance % LENGTH(SAPLINGS)] : &theme->tree;
    const Paint *leaves = &theme->shades[SHADE_LEAVES];
    Paint tones[] = {leaves[0], leaves[1], leaves[1 + (chance > FULL / 3)]};
    bool is_wide = enlarged(board, tree->width) > size;
    Pixel corner = {tile.x * size - (is_wide && tile.y % 2),
                    (tile.y + 1) * size - enlarged(board, tree->height)};
    sprite_draw(board, tree, corner, (Pose){.tones = tones});
}

/* Whether it is part of a square of four rocks, and not of a thin wall. */
static bool is_in_large_rock(const LandPlan *plan, Tile tile)
{
    for (int i = 0; i < 4; i++) {
        Tile far = {tile.x + i % 2 * 2 - 1, tile.y + i / 2 * 2 - 1};
        if (plan_terrain(plan, far) == ROCK &&
            plan_terrain(plan, (Tile){far.x, tile.y}) == ROCK &&
            plan_terrain(plan, (Tile){tile.x, far.y}) == ROCK)
            return true;
    }
    return false;
}

/* A map with no forest has trees on some of its rock, where nothing can be
 * built anyway. On a map with forest, every tree can be cleared. */
static bool has_tree(const Landscape *land, Tile tile)
{
    Terrain terrain = plan_terrain(land->plan, tile);
    if (terrain != ROCK || land->has_forest || land->flat)
        return terrain == FOREST;
    return is_in_large_rock(land->plan, tile) &&
           noise((Pixel){tile.x, tile.y}, 3, 11) +
                   random_at(tile.x, tile.y, 12) / 2 >
               FULL * 15 / 16;
}

/* Shrubs grow in groups, and only where four tiles of open ground meet. */
static void paint_shrub(const Board *board, const Landscape *land,
                        const Theme *theme, Tile tile)
{
    static const Sprite SHRUB = {2, 2, 1, {{{3, 2}, {2, 1}}}};
    for (int i = 0; i < 4; i++) {
        Tile near = {tile.x - i % 2, tile.y - i / 2};
        if (plan_terrain(land->plan, near) != GROUND ||
            plan_is_way(land->plan, near))
            return;
    }
    int density = noise((Pixel){tile.x, tile.y}, 4, 13) - FULL / 2;
    if (random_at(tile.x, tile.y, 14) > density)
        return;
    const Paint *shades = theme->shades;
    Paint tones[] = {shades[SHADE_SHADOW], shades[SHADE_LEAVES + 1],
                     shades[SHADE_TUFT]};
    Pixel at = {tile.x * land->size - 1, tile.y * land->size - 1};
    if (land->size > 2)
        sprite_draw(board, &SHRUB, at, (Pose){.tones = tones});
    else
        pixel_put(board, at, tones[TONE_DARK]);
}

void scenery_paint(const Board *board, const LandPlan *plan,
                   const Theme *theme)
{
    Landscape land = {plan,
                      pixels_a_tile(board),
                      board->box.width,
                      2 * board->box.height,
                      .has_forest =
                          memchr(plan->drawn, FOREST, sizeof plan->drawn),
                      .flat = board->look.flat};
    land.spots =
        allocate((size_t)land.width * (size_t)land.height * sizeof(Spot));
    for (int y = 0; y < land.height; y++)
        for (int x = 0; x < land.width; x++)
            spot_at(&land, (Pixel){x, y})->terrain =
                (unsigned char)terrain_for(&land, (Pixel){x, y});
    measure_depths(&land);
    for (int y = 0; y < board->box.height; y++) {
        for (int x = 0; x < board->box.width; x++) {
            int lower = shade_for(&land, (Pixel){x, 2 * y + 1});
            int upper = board->look.unicode
                            ? shade_for(&land, (Pixel){x, 2 * y})
                            : lower;
            *board_cell(board, board->box.x + x, board->box.y + y) =
                upper == lower && !land.flat
                    ? textured_cell(board, theme, lower, x, y)
                    : cell_of_pixels(theme->shades[upper],
                                     theme->shades[lower]);
        }
    }
    for (int y = 0; y < plan->height && board->look.unicode; y++) {
        for (int x = 0; x < plan->width; x++) {
            if (has_tree(&land, (Tile){x, y}))
                paint_tree(board, theme, (Tile){x, y});
            else if (!land.flat)
                paint_shrub(board, &land, theme, (Tile){x, y});
        }
    }
    free(land.spots);
}
