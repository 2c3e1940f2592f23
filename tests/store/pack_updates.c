/* An update of a pack is all or nothing, and takes nothing from anyone. */
#include "faults.h"
#include "scratch.h"
#include "screens/menus/map_list.h"
#include "store/maps.h"
#include "store/packs.h"
#include "store/story.h"

#include <sys/wait.h>
#include <unistd.h>

#define INSTALLED "data/packs/castle"

static Store *store;

/* Each map has its version as its lives, and the pack has it as its gold. */
static void write_version(const char *folder, int version, const char *maps)
{
    Names names = names_split(maps, " ");
    char *list = kept(must_have(strdup("")));
    for (int i = 0; i < names.count; i++) {
        list = kept(
            text_format("%s%s\"%s\"", list, i ? ", " : "", names.items[i]));
        put_file(
            kept(text_format("%s/%s.cfg", folder, names.items[i])),
            kept(text_format("format = 2; name = \"m\"; lives = %d; routes = "
                             "({ points = ([-1, 0], [9, 0]); });",
                             version)));
    }
    put_file(kept(text_format("%s/pack.cfg", folder)),
             kept(text_format("format = 2; name = \"C\"; version = %d; gold "
                              "= %d; maps = (%s); #%300s\n",
                              version, version, list, "")));
    names_free(&names);
}

static bool add(const char *folder)
{
    Pack *pack = store_check_pack(folder, &trouble);
    bool added = pack && store_add_pack(store, pack, &trouble);
    pack_free(pack);
    return added;
}

static Pack *installed(void)
{
    Pack *pack = pack_open(
        kept(strdup(store_find_pack(store, "castle").text)), &trouble);
    assert_done(pack != NULL);
    return pack;
}

/* It fails the test unless every map is there, and of that version. */
static int whole_version(void)
{
    Pack *pack = installed();
    int version = pack->version;
    for (int i = 0; i < pack->maps.count; i++) {
        Map *map = pack_open_map(pack, i, &trouble);
        assert_done(map != NULL);
        ck_assert(map->balance.lives == version &&
                  map->balance.gold == version);
        map_free(map);
    }
    pack_free(pack);
    Names names = store_list_packs(store);
    ck_assert_int_eq(names.count, 1);
    names_free(&names);
    return version;
}

static void update_until(int step)
{
    steps_left = step;
    exit_after_steps(!add("new/castle"));
}

static void update_within(int bytes)
{
    leave_room_for(bytes);
    _exit(!add("new/castle"));
}

static void prepare_update(void)
{
    write_version("old/castle", 1, "moat keep");
    write_version("new/castle", 2, "gate moat");
    assert_done(add("old/castle"));
    put_file(INSTALLED "/.notes", "mine");
}

TEST_EACH(an_update_stopped_at_any_step_leaves_one_whole_version, FAULTS)
{
    store = scratch_store();
    fault = _i;
    int seen[3] = {0};
    for (int step = 1, status = 0; !ran_through(status); step++) {
        prepare_update();
        status = status_of(spawn(update_until, step));
        int version = whole_version();
        seen[version]++;
        if (WIFEXITED(status))
            ck_assert_int_eq(version, WEXITSTATUS(status) == 1 ? 1 : 2);
        assert_done(add("new/castle"));
        ck_assert_int_eq(whole_version(), 2);
        ck_assert_str_eq(text_of(INSTALLED "/.notes"), "mine");
        assert_done(store_remove_pack(store, "castle", &trouble));
        ck_assert_int_eq(unlink(INSTALLED "/.notes"), 0);
        ck_assert_int_eq(rmdir(INSTALLED), 0);
        ck_assert_int_eq(rmdir("data/packs"), 0);
    }
    ck_assert(seen[1] >= 3 && seen[2] >= 3);
}

TEST_EACH(an_update_on_a_full_disk_leaves_the_old_version, FAULTS)
{
    store = scratch_store();
    fault = _i;
    prepare_update();
    ck_assert_int_ne(status_of(spawn(update_within, 200)), 0);
    ck_assert_int_eq(whole_version(), 1);
}

/* A real pack, with a story. True if all of it is there, and false if none.
 */
static bool has_fable(void)
{
    Names names = store_list_packs(store);
    bool has = names.count > 0;
    names_free(&names);
    Map *map = store_open_map(store, "fable:gate", IGNORE_PROBLEMS);
    Story *story = map ? store_open_story(store, map) : NULL;
    ck_assert((map != NULL) == has && (story != NULL) == has);
    story_free(story);
    map_free(map);
    return has;
}

static bool add_fable(void)
{
    return add(source_path("tests/fixtures/story-1/packs/fable"));
}

static void add_fable_until(int step)
{
    steps_left = step;
    exit_after_steps(!add_fable());
}

static void add_fable_within(int bytes)
{
    leave_room_for(bytes);
    _exit(!add_fable());
}

static void assert_all_or_nothing(int status)
{
    bool has = has_fable();
    ck_assert(!WIFEXITED(status) || has == (WEXITSTATUS(status) != 1));
    assert_done(add_fable());
    ck_assert(has_fable());
    assert_done(store_remove_pack(store, "fable", &trouble));
    ck_assert_int_eq(rmdir("data/packs"), 0);
}

TEST_EACH(a_first_install_that_is_stopped_leaves_all_or_nothing, FAULTS)
{
    store = scratch_store();
    fault = _i;
    int step = 0;
    for (int status = 0; !ran_through(status);) {
        status = status_of(spawn(add_fable_until, ++step));
        assert_all_or_nothing(status);
    }
    ck_assert_int_gt(step, 8);
    for (int room = 0; room < 1000; room += 100)
        assert_all_or_nothing(status_of(spawn(add_fable_within, room)));
}

TEST(the_folder_behind_a_link_is_never_changed)
{
    store = scratch_store();
    write_version("work/castle", 1, "moat keep");
    write_version("new/castle", 2, "moat");
    put_file("data/packs/.keep", "");
    ck_assert_int_eq(symlink("../../work/castle", INSTALLED), 0);
    const char *moat = text_of("work/castle/moat.cfg");
    assert_done(add("work/castle"));
    ck_assert(file_is_same(INSTALLED, "work/castle"));
    assert_done(add("new/castle"));
    ck_assert_int_eq(whole_version(), 2);
    ck_assert_str_eq(text_of("work/castle/moat.cfg"), moat);
    ck_assert_int_eq(count_files("work/castle"), 3);
}

static void win(const char *map)
{
    Session *game = tiny_game(WINNING);
    snprintf(game->map->id, sizeof game->map->id, "castle:%s", map);
    Score score = score_of(game, store->player, map);
    assert_done(scores_add(store, &score, &trouble));
}

static const char *open_maps(Pack *pack)
{
    MapList list = map_list_pack(store, pack);
    char *names = kept(must_have(strdup("")));
    EACH (const MapItem, item, list.items)
        if (!item->locked)
            names = kept(text_format("%s%s ", names, item->source));
    map_list_free(&list);
    return names;
}

TEST(no_update_locks_a_map_that_was_open)
{
    store = scratch_store();
    write_version("castle", 1, "moat keep tower");
    assert_done(add("castle"));
    write_version("castle", 2, "gate moat keep tower");
    assert_done(add("castle"));
    ck_assert_str_eq(open_maps(installed()), "gate moat ");
    win("moat");
    write_version("castle", 3, "gate wall keep tower");
    assert_done(add("castle"));
    write_version("castle", 4, "gate wall tower keep");
    assert_done(add("castle"));
    ck_assert_str_eq(open_maps(installed()), "gate keep ");
}

TEST(a_stored_history_still_opens_its_maps)
{
    store = scratch_store();
    const char *folder =
        source_path("tests/fixtures/pack-history/packs/castle");
    ck_assert_str_eq(open_maps(pack_open(folder, &trouble)), "gate moat ");
    win("moat");
    ck_assert_str_eq(open_maps(pack_open(folder, &trouble)),
                     "gate moat wall keep ");
}
