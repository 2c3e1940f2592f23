/* A map's text, changed in place. */
#include "content/catalog.h"
#include "content/embedded.h"
#include "content/keys.h"
#include "content/load.h"
#include "content/map_text.h"
#include "content/rewrite.h"
#include "content/write.h"
#include "edit/author.h"
#include "screens/edit/new_map.h"
#include "support/seat.h"

#define ROAD "routes = ( { points = ( [0, 0], [9, 0] ); } );"

static Map *parsed(const char *text)
{
    Problems problems = {0};
    Map *map = map_parse(text, &problems);
    ck_assert_msg(map, "%s in:\n%.2000s", problems.lines[0], text);
    return map;
}

static void assert_same_game(const Map *a, const Map *b)
{
    char *texts[] = {map_write(a), map_write(b)};
    ck_assert(strcmp(texts[0], texts[1]) == 0);
    free(texts[0]);
    free(texts[1]);
}

/* Once as the editor copies it, and once with every setting written anew. */
static void assert_survives(const char *name)
{
    Problems problems = {0};
    Map *map = catalog_open(name, &problems);
    char *start = new_map_text(name, map->name, &problems);
    Document document;
    ck_assert(document_open(&document, path_of(name), start, &problems));
    ck_assert(document_save(&document, &problems));
    Map *saved = parsed(file_text(name));
    assert_same_game(map, saved);

    Map *other = draft_copy(&document.draft);
    other->width = 1;
    other->entry.y++;
    other->exit.y++;
    other->air.points.count = 0;
    other->waves.items[0].groups.items[0].count++;
    EACH (Route, route, other->routes)
        route->weight++;
    char *spoilt = map_text_update(start, map, other);
    char *tidy = map_text_update(spoilt, other, map);
    Map *rewritten = parsed(tidy);
    assert_same_game(map, rewritten);
    ck_assert_ptr_null(strstr(tidy, " \n"));

    map_free(rewritten);
    free(tidy);
    free(spoilt);
    map_free(other);
    map_free(saved);
    document_close(&document);
    free(start);
    map_free(map);
}

TEST(every_built_in_map_is_the_same_game_once_saved)
{
    for (const Embedded *file = SKIRMISH_FILES; file->name; file++)
        assert_survives(file->name);
    assert_survives("daily:2026-12-25");
    for (int seed = 0; seed < 100; seed++)
        assert_survives(phrase("random:%d", seed).text);
}
END_TEST

static const struct {
    const char *before, *after;
} GOLD_CASES[] = {
    {"format = 1; name = \"a\"; # why\n" ROAD,
     "format = 1; name = \"a\"; # why\ngold = 7;\n" ROAD},
    {"format = 1;\r\nname = \"a\";\r\n" ROAD,
     "format = 1;\r\nname = \"a\";\r\ngold = 7;\r\n" ROAD},
    {"\ufeffGOLD : 5.0 format = 1 name = \"gold = 5; #\" " ROAD,
     "gold = 7; format = 1 name = \"gold = 5; #\" " ROAD},
    {ROAD "easy = { gold = 2; }; format = 1; name = \"a\" // end",
     ROAD "easy = { gold = 2; }; format = 1; name = \"a\" // end\ngold = 7;"},
    {"format = 1; name = \"a\"; /* gold = 1;\n */ " ROAD,
     "format = 1; name = \"a\";\ngold = 7; /* gold = 1;\n */ " ROAD},
};

TEST_EACH(only_the_changed_setting_is_touched, LENGTH(GOLD_CASES))
{
    const char *before = through_a_file(GOLD_CASES[_i].before);
    Map *old = parsed(before);
    Map *map = parsed(before);
    map->balance.gold = 7;
    char *text = map_text_update(before, old, map);
    ck_assert_str_eq(text, GOLD_CASES[_i].after);
    Map *again = parsed(text);
    assert_same_game(map, again);
    char *lost = comments_lost(before, text);
    ck_assert_str_eq(lost, "");
    free(lost);
    free(text);
    map_free(again);
    map_free(map);
    map_free(old);
}
END_TEST

TEST(comments_inside_a_changed_or_removed_setting_count_as_lost)
{
    char *lost = comments_lost(
        "a = (1, # x\n 2); b /* y */ = 1; c = ( // z\n 1); d = \"#\"; # w\n",
        "a = (1, 3); c = ( // z\n 1); d = \"\"; # w\n");
    ck_assert_str_eq(lost, "a, b");
    free(lost);
}
END_TEST

TEST(a_saved_map_is_laid_out_to_be_read)
{
    author_open(
        "format = 1;\nname = \"Tidy\";\n"
        "terrain = [\"....\", \"....\"]; entry = [0,0]; exit=[3,0]\n");
    type("6 1");
    mark(0, 0);
    for (int i = 0; i < 6; i++)
        mark(1 + i % 2, i / 2 % 2);
    type("x\tDl+s");
    assert_contains(
        file_text("map.cfg"),
        "routes = (\n"
        "  { points = ( [0, 0], [1, 0], [2, 0], [1, 1], [2, 1], [1, 0],\n"
        "               [2, 0] ); }\n"
        ");\n"
        "\n"
        "waves = (\n"
        "  { groups = (\n"
        "    { enemy = \"walker\"; count = ");
    assert_contains(file_text("map.cfg"),
                    "terrain = (\n  \"....\",\n  \"#...\"\n);");
}
END_TEST
