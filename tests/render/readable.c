/* The rules that keep the board readable, as far as they can be measured. */
#include "base/phrase.h"
#include "content/art.h"
#include "content/catalog.h"
#include "content/embedded.h"
#include "render/picture.h"
#include "render/pieces.h"
#include "render/quiet.h"
#include "render/sortie.h"
#include "render/terrain.h"
#include "sim/enemy.h"

#include <wctype.h>

#define ROAD_KEYS "routes = ({ points = ([0, 5], [29, 5]); });"

/* The relative luminance of WCAG 2, with a cubic for the sRGB curve. */
static double luminance(Paint paint)
{
    static const double WEIGHTS[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        double x = (paint_rgb(paint) >> 8 * i & 0xff) / 255.0;
        sum += WEIGHTS[i] * x * (x * (x * 0.3053 + 0.6822) + 0.0125);
    }
    return sum;
}

/* How many times brighter one paint is than another, in exact colour or in
 * the fixed 256, whichever is worse. */
static double contrast(Paint light, Paint dark)
{
    double exact = (luminance(light) + 0.05) / (luminance(dark) + 0.05);
    double fixed = (luminance((Paint)paint_fixed(light)) + 0.05) /
                   (luminance((Paint)paint_fixed(dark)) + 0.05);
    return MIN(exact, fixed);
}

static double contrast_with_enemies(Paint land)
{
    double least = 21;
    for (int colour = 0; colour < COLOURS; colour++)
        least = MIN(least, contrast(HUES[colour].solid, land));
    return least;
}

TEST_EACH(letters_can_be_read_on_their_blocks_and_plates, COLOURS)
{
    Look look = {RICH, .unicode = true};
    Style enemy = look_style(look, (Ink)(INK_ENEMY + _i));
    Style tower = look_style(look, (Ink)(INK_TOWER + _i));
    ck_assert_double_ge(contrast(enemy.back, enemy.fore), 7);
    ck_assert_double_ge(contrast(tower.fore, tower.back), 4.5);
}
END_TEST

static void assert_quiet(const Theme *theme, const char *name)
{
    Theme small = theme_under_letters(theme);
    Theme large = theme_under_sprites(theme);
    for (int i = 0; i < SHADES; i++) {
        ck_assert_msg(contrast_with_enemies(small.shades[i]) >= 2,
                      "%s, shade %d under letters", name, i);
        for (int colour = 0; colour < COLOURS; colour++)
            ck_assert_msg(
                contrast(HUES[colour].tones[TONE_LIGHT], large.shades[i]) > 1,
                "%s, shade %d under sprites", name, i);
    }
    for (int i = SHADE_GROUND; i < SHADE_GROUND + 3; i++)
        ck_assert_msg(contrast(small.shades[SHADE_ROAD], small.shades[i]) >=
                          1.4,
                      "%s, the road against shade %d", name, i);
}

TEST(every_standard_theme_is_darker_than_the_enemies)
{
    for (int i = 0; theme_names()[i]; i++) {
        picture_play(
            phrase(ROAD_KEYS "theme = \"%s\";", theme_names()[i]).text);
        assert_quiet(&world->map->theme, theme_names()[i]);
    }
}
END_TEST

TEST(no_colour_that_a_theme_can_ask_for_outshines_the_enemies)
{
    for (int fixed = FIRST_FIXED; fixed < FIXED_COLOURS; fixed++) {
        Theme theme = {0};
        for (int i = 0; i < SHADES; i++)
            theme.shades[i] =
                i < SHADE_ROAD ? 16 : PAINT(paint_rgb((Paint)fixed), fixed);
        assert_quiet(&theme, phrase("colour %d", fixed).text);
    }
}
END_TEST

static bool is_mark(wchar_t glyph)
{
    for (Glyph mark = 0; mark < BOARD_MARKS; mark++)
        if (glyph == look_glyph((Look){.unicode = false}, mark) ||
            glyph == look_glyph((Look){.unicode = true}, mark))
            return true;
    return false;
}

TEST_EACH(no_two_marks_share_a_glyph, 3)
{
    Look look = {MONO, .unicode = _i == 2, .line_drawing = _i > 0};
    for (Glyph mark = 0; mark < BOARD_MARKS; mark++) {
        ck_assert(!wcschr(L"@#$%&[]{}()<> ", look_glyph(look, mark)));
        for (Glyph other = 0; other < mark; other++)
            ck_assert_int_ne(look_glyph(look, mark), look_glyph(look, other));
    }
}
END_TEST

static bool is_solid(Look look, Cell cell)
{
    if (look.palette == RICH)
        return contrast_with_enemies(cell.style.back) < 2 ||
               (cell.glyph > L'─' && cell.glyph <= L'▟' &&
                contrast_with_enemies(cell.style.fore) < 2);
    return cell.style.effects & REVERSE ||
           (cell.style.back != PAINT_OWN && cell.style.back != BLUE_8);
}

static int count_solid(const Board *board)
{
    int count = 0;
    for (int y = 0; y < board->box.height; y++)
        for (int x = 0; x < board->box.width; x++)
            count +=
                is_solid(board->look, *board_cell(board, board->box.x + x,
                                                  board->box.y + y));
    return count;
}

/* Even in the fixed colours, of which few are dark. */
static void assert_terrains_differ(const Theme *theme, const char *name)
{
    static const Shade OTHERS[] = {SHADE_WATER, SHADE_ROCK, SHADE_HILL,
                                   SHADE_LEAVES};
    Theme small = theme_under_letters(theme);
    for (int i = 0; i < LENGTH(OTHERS); i++)
        ck_assert_msg(paint_fixed(small.shades[OTHERS[i] + 1]) !=
                          paint_fixed(small.shades[SHADE_GROUND + 1]),
                      "%s, shade %d", name, OTHERS[i] + 1);
}

static void check_map(const char *name)
{
    Problems problems = {0};
    Map *map = catalog_open(name, &problems);
    ck_assert_msg(map != NULL, "%s", name);
    scene_begin(map, NORMAL, 1);
    assert_quiet(&map->theme, name);
    assert_terrains_differ(&map->theme, name);
    EACH (const EnemyDef, def, map->enemies)
        ck_assert_msg(def->glyph == '>' || iswalpha((wint_t)def->glyph),
                      "%s: %s", name, def->name);
    EACH (const TowerDef, def, map->towers)
        ck_assert_msg(!is_mark(def->glyph), "%s: %s", name, def->name);
    for (Palette palette = 0; palette < PALETTES; palette++) {
        Board board = picture_take(6 * (int)palette);
        ck_assert_msg(count_solid(&board) == 0, "%s, %s", name,
                      PALETTE_NAMES[palette]);
    }
}

TEST(on_no_built_in_map_can_scenery_be_taken_for_an_enemy)
{
    static const char *const PACKS[] = {"campaign", "coop", "versus"};
    int count = 0;
    for (const Embedded *file = SKIRMISH_FILES; file->name; file++, count++)
        check_map(file->name);
    for (int i = 0; i < LENGTH(PACKS); i++) {
        Problems problems = {0};
        Pack *pack = pack_open(PACKS[i], &problems);
        for (int j = 0; j < pack->maps.count; j++, count++)
            check_map(phrase("%s:%s", PACKS[i], pack->maps.items[j]).text);
        pack_free(pack);
    }
    ck_assert_int_gt(count, 30);
}
END_TEST

TEST_EACH(no_backdrop_of_sortie_is_solid, BACKDROPS)
{
    picture_play(ROAD_KEYS);
    Board board = picture_take(0);
    sky_draw(&board, (Backdrop)_i, 0);
    ck_assert_int_eq(count_solid(&board), 0);
}
END_TEST

/* Enemies that stand still on the road, this far apart. */
static void line_up(const char *name, int count, int gap)
{
    picture_play(phrase(ROAD_KEYS "enemies = ({ name = \"%s\"; speed = 0.01;"
                                  "             health = 90; });"
                                  "waves = ({ groups = ({ enemy = \"%s\";"
                                  "           count = %d; gap = 1; }); });",
                        name, name, count)
                     .text);
    then("wave");
    picture_wait(60);
    ck_assert_int_eq(world->enemies.count, count);
    for (int i = 0; i < count; i++) {
        Leg *leg = &world->enemies.items[i].leg;
        leg->along = 5 * TILE + i * gap;
    }
}

TEST_EACH(an_enemy_is_solid_and_a_tower_of_any_tier_is_not, PALETTES)
{
    line_up("runner", 1, 0);
    then("build dart 9 15");
    for (int tier = 0; tier <= TIERS; tier++) {
        Board board = picture_take(6 * _i);
        ck_assert_int_eq(count_solid(&board), 2);
        then("upgrade 9 15 a");
    }
}
END_TEST

TEST_EACH(a_crowd_drops_its_signs_and_keeps_its_letters, PALETTES)
{
    line_up("runner", 5, TILE / 2);
    EACH (Enemy, enemy, world->enemies)
        enemy->health = 45;
    Board board = picture_take(6 * _i);
    ck_assert(picture_says(&board, "rrrrr-"));
    line_up("runner", 2, 0);
    board = picture_take(6 * _i);
    ck_assert(picture_says(&board, "rr"));
}
END_TEST

TEST_EACH(a_boss_shows_its_name, MANNERS)
{
    line_up("titan", 1, 0);
    Board board = picture_take(_i);
    ck_assert(picture_says(&board, "Titan"));
}
END_TEST

TEST(plain_ascii_with_no_reverse_video_still_shows_what_matters)
{
    line_up("runner", 1, 0);
    then("build dart 9 6 | upgrade 9 6 a");
    ARRAY_PUSH(world->blows, (Blow){.tile = {20, 9}, .ticks = 70});
    Board board = picture_in((Look){MONO, .no_reverse = true}, 1);
    ck_assert(picture_says(&board, "::(r)::"));
    ck_assert(picture_says(&board, "D1"));
    ck_assert(picture_says(&board, ".x"));
    ck_assert(picture_says(&board, "3s"));
}
END_TEST
