#include "scratch.h"
#include "store/maps.h"
#include "store/settings.h"

#include <errno.h>

static void assert_path(const char *dir, Location location,
                        const char *wanted)
{
    Store store = store_open(dir, "Ann");
    Path path = store_path(&store, location);
    ck_assert_pstr_eq(*path.text ? path.text : NULL, wanted);
    store_close(&store);
}

TEST(files_go_under_dir_or_else_the_xdg_folders)
{
    setenv("HOME", "/h", 1);
    setenv("XDG_DATA_HOME", "/d", 1);
    setenv("XDG_CONFIG_HOME", "/c", 1);
    assert_path("x", STORE_SCORES, "x/scores");
    assert_path("x", STORE_SETTINGS, "x/players/ann/settings.cfg");
    assert_path(NULL, STORE_SAVES, "/d/glacis/players/ann/saves");
    assert_path(NULL, STORE_SETTINGS, "/c/glacis/players/ann/settings.cfg");
    setenv("XDG_DATA_HOME", "relative", 1);
    unsetenv("XDG_CONFIG_HOME");
    assert_path(NULL, STORE_MAPS, "/h/.local/share/glacis/maps");
    assert_path(NULL, STORE_SETTINGS,
                "/h/.config/glacis/players/ann/settings.cfg");
}

TEST(with_no_home_reads_find_nothing_and_writes_say_why)
{
    unsetenv("HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    Store store = store_open(NULL, NULL);
    static const char *const ACTIONS[] = {"pause", NULL};
    Settings settings;
    assert_done(settings_load(&store, ACTIONS, &settings, &trouble));
    ck_assert_int_eq(listed(&store, STORE_SAVES)->count, 0);
    ck_assert_int_eq(scored(&store)->all.count, 0);
    ck_assert_int_eq(store_list_maps(&store).count, 0);

    Session *game = tiny_game(WINNING);
    Save save;
    save_begin(&save, &store, game);
    const char *why = "set HOME, or give --dir";
    ck_assert(!save_write(&save, game, &trouble));
    assert_trouble(why);
    ck_assert(!save_finish(&save, game, &trouble));
    assert_trouble(why);
    ck_assert(!save_close(&save, game, &trouble));
    assert_trouble(why);
    ck_assert(!settings_save(&store, ACTIONS, &settings, &trouble));
    assert_trouble(why);
}

TEST(a_name_is_never_a_path_or_an_option)
{
    static const char *const GOOD[] = {"a", "Ann-Marie_2", "007",
                                       "sixteen-letters-"};
    static const char *const BAD[] = {
        "",    ".",   "..",  "a/b",      "-a",
        "a b", "a\n", "a=b", "\xc3\xa9", "seventeen-letters"};
    for (int i = 0; i < LENGTH(GOOD); i++)
        ck_assert_msg(player_name_is_valid(GOOD[i]), "%s", GOOD[i]);
    for (int i = 0; i < LENGTH(BAD); i++)
        ck_assert_msg(!player_name_is_valid(BAD[i]), "%s", BAD[i]);
}

static void assert_opens(const Store *store, const char *name, const char *id,
                         bool is_own)
{
    Map *map = store_open_map(store, name, &trouble);
    assert_done(map != NULL);
    ck_assert_str_eq(map->id, id);
    ck_assert_int_eq(strcmp(map->name, "Tiny 100%") == 0, is_own);
    map_free(map);
}

TEST(own_maps_open_by_name_but_hide_no_other)
{
    Store *store = scratch_store();
    put_file("data/maps/moat.cfg", TINY_MAP);
    put_file("data/maps/classic.cfg", TINY_MAP);
    assert_opens(store, "moat.cfg", "moat.cfg", true);
    assert_opens(store, "Moat", "moat.cfg", true);
    assert_opens(store, "classic", "classic", false);
    assert_opens(store, "classic.cfg", "classic.cfg", true);
    put_file("data/maps/KEEP.CFG", TINY_MAP);
    assert_opens(store, "keep", "KEEP.CFG", true);
    put_file("moat.cfg", replaced(TINY_MAP, "Tiny", "Near"));
    assert_opens(store, "moat.cfg", "moat.cfg", false);
    put_file("one.cfg", TINY_MAP);
    Problems problems = {0};
    ck_assert_ptr_null(store_open_map(store, "one", &problems));
    assert_contains(problems.cause, "did you mean 'one.cfg'?");
    problems_clear(&problems);
}

TEST(a_folder_named_in_a_turkish_locale_is_still_found)
{
    Store ivan = store_of(scratch_store(), "IVan");
    put_file("data/players/Ivan/settings.cfg", "");
    ck_assert_str_eq(kept(strdup(store_path(&ivan, STORE_SAVES).text)),
                     "data/players/Ivan/saves");
    put_file("data/players/ivan/settings.cfg", "");
    ck_assert_str_eq(kept(strdup(store_path(&ivan, STORE_SAVES).text)),
                     "data/players/ivan/saves");
    store_close(&ivan);
}
END_TEST

TEST(a_path_that_is_too_long_never_leads_to_another_file)
{
    scratch_store();
    /* Each "./" makes the path longer, and leads nowhere else. */
    Path folder = {"."};
    while (strlen(folder.text) < PATH_MAX - 8)
        folder = path_in(folder.text, ".");
    ck_assert(file_is_folder(folder.text));
    Path path = path_in(folder.text, "a-name-that-is-cut-short");
    ck_assert(!file_create(path.text, "", IGNORE_PROBLEMS));
    ck_assert(!file_replace(path.text, "", IGNORE_PROBLEMS));
    ck_assert_int_eq(errno, ENAMETOOLONG);
}
