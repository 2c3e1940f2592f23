/* Level files: good, bad, and given to the wrong subcommand. */
#include "content/load.h"
#include "content/write.h"
#include "sortie/flight.h"
#include "support/games.h"
#include "support/seat.h"

#define HEAD "format = 1; name = \"x\";\n"
#define LEVEL(keys) HEAD "levels = ( { name = \"a\";\n" keys " } );"
#define MONSTER(keys) LEVEL("monsters = ( { name = \"m\";\n" keys " } );")
#define SHIP(keys) MONSTER(STILL) "\nship = { " keys " };"

static const struct {
    const char *text, *says;
} BAD[] = {
    {HEAD "levels = ();",
     "f:2: 'levels' has 0 items; it needs from 1 to 100"},
    {HEAD "levels = 3;", "f:2: 'levels' must be a list"},
    {HEAD "levels = (3);", "f:2: 'levels' needs a group here"},
    {HEAD "ship = {};\nlevles = ();", "f:3: unknown key 'levles'; did you "
                                      "mean 'levels'?"},
    {"format = 2; levels = ();", "f:1: format 2 is from a newer glacis"},
    {"name = \"x\"; levels = ();", "f:1: 'format' is missing"},
    {LEVEL("kills = 3;"), "f:2: 'monsters' is missing"},
    {LEVEL("kills = 0;"), "f:3: 'kills' is 0; it must be from 1 to"},
    {LEVEL("backdrop = \"vulcano\";"),
     "f:3: 'backdrop' can't be \"vulcano\"; "
     "did you mean \"volcano\"?"},
    {LEVEL("monsters = (\"imp\");"), "f:3: 'monsters' needs a group here"},
    {MONSTER("step = 2;"), "f:3: 'sprite' is missing"},
    {MONSTER("sprite = \"o\";"), "f:3: 'step' is missing"},
    {MONSTER("sprite = \"o\"; step = 0;"), "f:4: 'step' is 0; it must be"},
    {MONSTER("sprite = \"  \"; step = 2;"), "f:4: 'sprite' has only spaces"},
    {MONSTER(STILL "above = \"é\";"), "f:4: 'above' must be plain ASCII"},
    {MONSTER(STILL "below = \"12345678901234\";"),
     "f:4: 'below' has 14 characters"},
    {MONSTER(STILL "count = 51;"), "f:4: 'count' is 51"},
    {MONSTER(STILL "boss = true; count = 2;"), "f:3: a level ends when its "
                                               "boss dies"},
    {MONSTER(STILL "gun = { cooldown = 5; };"), "f:4: 'shot' is missing"},
    {MONSTER(STILL "gun = { shot = { speed = 1; reach = 1; }; };"),
     "f:4: 'cooldown' is missing"},
    {SHIP("speed = 5;"), "f:5: 'guns' is missing"},
    {SHIP("guns = ( {}, {}, {}, {}, {} );"), "f:5: 'guns' has 5 items"},
    {SHIP("guns = ( { name = \"g\"; cooldown = 1;"
          "shot = { speed = 1; reach = 1; }; } );"),
     "f:5: 'damage' is missing"},
};

TEST_EACH(a_bad_file_is_refused_with_its_line_and_cause, LENGTH(BAD))
{
    Problems problems = {.file = "f"};
    ck_assert_ptr_null(map_parse(BAD[_i].text, &problems));
    assert_contains(problems.lines[0], BAD[_i].says);
    problems_clear(&problems);
}
END_TEST

TEST(a_file_with_no_ship_gets_the_built_in_one)
{
    Map *map = game_map_from(MONSTER(STILL));
    Map *usual = game_map("sortie");
    ck_assert_int_eq(map->towers.count, usual->towers.count);
    ck_assert_mem_eq(map->towers.items, usual->towers.items,
                     sizeof(TowerDef) * (size_t)usual->towers.count);
    ck_assert_int_eq(map->arcade.safety, usual->arcade.safety);
    map_free(map);
    map_free(usual);
}

TEST(the_built_in_levels_are_written_out_with_nothing_lost)
{
    Map *map = game_map("sortie");
    char *text = map_write(map);
    Map *copy = whole_map(text);
    ck_assert_int_eq(copy->enemies.count, map->enemies.count);
    ck_assert_mem_eq(copy->enemies.items, map->enemies.items,
                     sizeof(EnemyDef) * (size_t)map->enemies.count);
    ck_assert_mem_eq(copy->towers.items, map->towers.items,
                     sizeof(TowerDef) * (size_t)map->towers.count);
    ck_assert_mem_eq(copy->arcade.levels.items, map->arcade.levels.items,
                     sizeof(Level) * (size_t)map->arcade.levels.count);
    free(text);
    map_free(copy);
    map_free(map);
}

#define GLACIS "\"$GLACIS\" --dir . "

static const struct {
    const char *command, *says;
    int status;
} RUNS[] = {
    {GLACIS "export out >log && " GLACIS "check out/sortie.cfg",
     "out/sortie.cfg: ok", 0},
    {GLACIS "check bad.cfg", "bad.cfg:4: 'step' is 0", 1},
    {GLACIS "sortie bad.cfg", "bad.cfg:4: 'step' is 0", 1},
    {"echo wait 1 | " GLACIS "sim sortie --level 3 --script - --trace",
     "tick=1 event=level level=3", 0},
    {GLACIS "sim good.cfg --bot random --record r >log; " GLACIS
            "replay --check r | cmp - log && echo same",
     "same", 0},
    {GLACIS "sim sortie --level 0", "from 1 to 1000", 2},
    {GLACIS "sim classic --level 2", "has no --level", 1},
    {GLACIS "sim sortie --difficulty hard", "has no --difficulty", 1},
    {GLACIS "sortie classic", "use 'glacis play'", 1},
    {GLACIS "play good.cfg", "use 'glacis sortie'", 1},
    {GLACIS "solve good.cfg", "use 'glacis sortie'", 1},
    {GLACIS "edit good.cfg", "use 'glacis sortie'", 1},
    {GLACIS "edit new.cfg --from sortie", "use 'glacis sortie'", 1},
    {"mkdir maps; cp good.cfg maps; " GLACIS "maps >log",
     "use 'glacis sortie'", 0},
};

TEST_EACH(each_subcommand_takes_a_level_file_or_says_why_not, LENGTH(RUNS))
{
    seat_write("bad.cfg", MONSTER("sprite = \"o\"; step = 0;"));
    seat_write("good.cfg",
               MONSTER("sprite = \"o\"; step = 1; health = 999;"));
    Console *run = seat_shell((Setup){.width = 200}, RUNS[_i].command);
    await_exit(run, RUNS[_i].status);
    assert_contains(console_text(run), RUNS[_i].says);
    console_free(run);
}
END_TEST
