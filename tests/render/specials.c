/* What the special rules leave on the board must show in every look. */
#include "render/picture.h"

#define LANE \
    "commanders = (); routes = ( { points = ([0, 5], [29, 5]); } );" \
    "waves = ( { groups = ( { enemy = \"walker\"; count = 6; gap = 15; " \
    "toughness = 3; } ); } );"

static void play(const char *special, const char *script)
{
    char *keys = text_format(
        LANE "towers = ( { name = \"gun\"; like = \"dart\"; cooldown = 9; "
             "shot = { pierce = 2; burn = 1; slow = 0.9; damage = 7; }; "
             "special = { %s }; }, \"glue\" );",
        special);
    picture_play(keys);
    free(keys);
    then("%s", script);
}

static const struct {
    const char *special, *script;
    int ticks;
} LASTING[] = {
    {"wire = 4;", "build gun 9 3|build gun 9 7", 0},
    {"stores = 3;", "build gun 9 6|wave", 20},
};

TEST_EACH(wires_and_stored_shots_show, MANNERS)
{
    for (int i = 0; i < LENGTH(LASTING); i++) {
        play("", LASTING[i].script);
        picture_wait(LASTING[i].ticks);
        Board without = picture_take(_i);
        play(LASTING[i].special, LASTING[i].script);
        picture_wait(LASTING[i].ticks);
        Board with = picture_take(_i);
        ck_assert_int_gt(
            picture_differences(&without, &with, (Tile){9, 5}, 1), 0);
    }
}
END_TEST

TEST_EACH(a_mine_shows, MANNERS)
{
    play("mines = 1;", "build gun 3 3");
    Board without = picture_take(_i);
    ARRAY_PUSH(world->mines, (Mine){{9, 5}, 1});
    Board with = picture_take(_i);
    ck_assert_int_gt(picture_differences(&without, &with, (Tile){9, 5}, 0),
                     0);
}
END_TEST
