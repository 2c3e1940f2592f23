/* What a picture must tell of the land. */
#include "base/phrase.h"
#include "content/catalog.h"
#include "render/picture.h"
#include "render/quiet.h"
#include "sim/region.h"

#define WAY "routes = ({ points = ([0, 0], [9, 0]); });"

static bool is_among(Paint paint, const Theme *theme, int first, int count)
{
    for (int i = first; i < first + count; i++)
        if (theme->shades[i] == paint)
            return true;
    return false;
}

static bool looks_like(Paint paint, const Theme *theme, Terrain terrain)
{
    if (terrain == WATER)
        return is_among(paint, theme, SHADE_WATER, 3);
    if (terrain == ROAD)
        return is_among(paint, theme, SHADE_ROAD, 2) ||
               is_among(paint, theme, SHADE_BRIDGE, 2);
    return is_among(paint, theme, SHADE_GROUND, 3) ||
           is_among(paint, theme, SHADE_SHADOW, 2);
}

/* Of the four pixels in its middle, which on the small board are all. */
static int pixels_like(const Board *board, Tile tile, Terrain terrain)
{
    Box box = board_tile_box(board, tile);
    Theme theme = board->scale > 1 ? theme_under_sprites(&world->map->theme)
                                   : theme_under_letters(&world->map->theme);
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int x = board->scale - 1 + i % 2, y = board->scale - 1 + i / 2;
        Cell cell = *board_cell(board, box.x + x, box.y + y / 2);
        count += looks_like(y % 2 ? cell.style.back : cell_upper(cell),
                            &theme, terrain);
    }
    return count;
}

static bool is_by_an_end(Tile tile)
{
    EACH (const Route, flight, world->map->flights)
        EACH (const Waypoint, end, flight->points)
            if (abs(end->tile.x - tile.x) <= 1 &&
                abs(end->tile.y - tile.y) <= 2)
                return true;
    return false;
}

TEST_EACH(the_middle_of_a_tile_shows_what_can_be_built_there, 14)
{
    static const char *const MAPS[] = {"classic", "meander", "islands",
                                       "eyrie",   "fork",    "causeway",
                                       "random:3"};
    Problems problems = {0};
    scene_begin(catalog_open(MAPS[_i / 2], &problems), NORMAL, 1);
    Board board = picture_take(_i % 2);
    Region way = region_of_path(&world->land, &world->maze);
    for (Tile tile = {0}; tile.y < world->map->height; tile.y++) {
        for (tile.x = 0; tile.x < world->map->width; tile.x++) {
            Terrain terrain = way.has[tile.y][tile.x]
                                  ? ROAD
                                  : land_terrain(&world->land, tile);
            bool is_right = terrain == ROCK
                                ? pixels_like(&board, tile, GROUND) <= 2
                                : pixels_like(&board, tile, terrain) >= 2;
            ck_assert_msg(is_right || is_by_an_end(tile), "%s at %d, %d",
                          MAPS[_i / 2], tile.x, tile.y);
        }
    }
}
END_TEST

static Board picture_of_terrain(char mark, int manner)
{
    char *keys = text_format(
        WAY "terrain = (\"..........\", \"..........\", \"..........\","
            "\"....%c%c....\", \"....%c%c....\", \"..........\");",
        mark, mark, mark, mark);
    picture_play(keys);
    free(keys);
    return picture_take(manner);
}

/* It also shows that the picture which is kept never goes stale. */
TEST_EACH(every_terrain_differs_from_every_other, MANNERS)
{
    static const char MARKS[] = ".~#^T";
    for (int i = 0; MARKS[i]; i++) {
        for (int j = 0; j < i; j++) {
            Board a = picture_of_terrain(MARKS[i], _i);
            Board b = picture_of_terrain(MARKS[j], _i);
            ck_assert_msg(picture_differences(&a, &b, (Tile){5, 3}, 0) > 0,
                          "%c and %c", MARKS[i], MARKS[j]);
        }
    }
}
END_TEST

TEST(another_theme_is_another_picture)
{
    picture_play(WAY);
    Board vale = picture_take(0);
    picture_play(WAY "theme = \"frost\";");
    Board frost = picture_take(0);
    ck_assert_int_eq(picture_differences(&vale, &frost, (Tile){9, 9}, 0), 2);
}
END_TEST

/* How many tiles of row 5 differ from a map where nothing changes. */
static int tiles_marked(int manner, int wave, const char *commands)
{
    picture_play(WAY);
    then("%s", commands);
    Board steady = picture_take(manner);
    char *keys =
        text_format(WAY "changes = ({ wave = %d; area = ([5, 5], [20, 5]);"
                        "             becomes = \"water\"; });",
                    wave);
    picture_play(keys);
    free(keys);
    then("%s", commands);
    Board changing = picture_take(manner);
    ck_assert(picture_says(&changing, phrase("wave %d", wave).text));
    int count = 0;
    for (int x = 0; x < BOARD_WIDTH; x++)
        count += picture_differences(&steady, &changing, (Tile){x, 5}, 0) > 0;
    return count;
}

TEST_EACH(only_the_next_change_has_more_than_a_small_sign, MANNERS)
{
    ck_assert_int_eq(tiles_marked(_i, 2, "wait 0"), 16);
    ck_assert_int_le(tiles_marked(_i, 2, "wave"), 4);
    ck_assert_int_le(tiles_marked(_i, 4, "wait 0"), 4);
}
END_TEST

TEST_EACH(the_road_of_the_next_wave_is_marked_until_it_is_called, MANNERS)
{
    picture_play("routes = ({ points = ([0, 2], [20, 2]); },"
                 "          { points = ([0, 9], [20, 9]); });"
                 "waves = ({ groups = ({ enemy = \"walker\"; count = 1;"
                 "                       route = 2; }); });");
    Board building = picture_take(_i);
    then("wave");
    Board called = picture_take(_i);
    ck_assert_int_eq(picture_differences(&building, &called, (Tile){9, 2}, 2),
                     0);
    ck_assert_int_gt(picture_differences(&building, &called, (Tile){9, 9}, 2),
                     0);
}
END_TEST
