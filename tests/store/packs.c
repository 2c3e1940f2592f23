/* Packs, by every name that they go by, and the games played on them. The
 * files of tests/fixtures/format-2 must open in every later release. */
#include "store/packs.h"

#include "content/cards/hand.h"
#include "scratch.h"
#include "session/replay.h"
#include "session/state.h"
#include "store/maps.h"
#include "store/scores.h"

#include <unistd.h>

#define FIXTURE "tests/fixtures/format-2"
#define ROAD "name = \"m\"; routes = ({ points = ([-1, 0], [9, 0]); });"

static Store fixture_store(void)
{
    return store_open(source_path(FIXTURE), "ann");
}

/* It lasts until the test ends. */
static const Map *opened(const Store *store, const char *name)
{
    Map *map = store_open_map(store, name, &trouble);
    assert_done(map != NULL);
    return kept_game(session_new(map, NORMAL, 1))->map;
}

TEST(a_pack_gives_its_order_its_acts_and_what_its_maps_share)
{
    Pack *pack = pack_open(source_path(FIXTURE "/packs/castle/"), &trouble);
    assert_done(pack != NULL);
    ck_assert_str_eq(pack->id, "castle");
    ck_assert(pack->version == 3 && pack->acts.count == 2);
    ck_assert(pack->acts.items[1].first == 1 &&
              pack->acts.items[1].count == 1);
    pack_free(pack);

    Store store = fixture_store();
    const Map *moat = opened(&store, "Castle:MOAT");
    ck_assert_str_eq(moat->id, "castle:moat");
    ck_assert_int_eq(moat->balance.gold, 500);
    ck_assert_str_eq(moat->towers.items[1].name, "long-gun");
    ck_assert_int_eq(opened(&store, "castle:2")->balance.gold, 300);
    const char *file = source_path(FIXTURE "/packs/castle/moat.cfg");
    ck_assert_int_eq(opened(&store, file)->balance.gold, 500);
    store_close(&store);
}

TEST(a_confined_store_opens_its_own_packs_and_no_folder)
{
    Store store = fixture_store();
    const char *folder = source_path(FIXTURE "/packs/castle:1");
    ck_assert_str_eq(opened(&store, folder)->id, "castle:moat");
    store.forbids_paths = true;
    ck_assert_str_eq(opened(&store, "castle:1")->id, "castle:moat");
    assert_contains(opened(&store, "campaign:1")->id, "campaign:");
    const char *outside[] = {folder, "../packs/castle:1", ".:1", ":1"};
    for (int i = 0; i < LENGTH(outside); i++) {
        ck_assert_ptr_null(store_open_map(&store, outside[i], &trouble));
        assert_trouble("this server has no such map");
    }
    store_close(&store);
}

TEST(no_pack_hides_a_users_map_or_changes_one_of_format_1)
{
    Store *store = scratch_store();
    put_file("data/maps/campaign:1.cfg", "format = 1; gold = 7; " ROAD);
    ck_assert_int_eq(opened(store, "campaign:1")->balance.gold, 7);
    put_file("old/pack.cfg", "this is not even settings");
    put_file("old/a.cfg", "format = 1; gold = 8; " ROAD);
    ck_assert_int_eq(opened(store, "old/a.cfg")->balance.gold, 8);
    put_file("mine/pack.cfg", "format = 2; gold = 9; " ROAD);
    put_file("mine/a.cfg", "format = 2; gold = 1; " ROAD);
    ck_assert_int_eq(opened(store, "mine/pack.cfg")->balance.gold, 9);
    ck_assert_int_eq(opened(store, "mine/a.cfg")->balance.gold, 1);
    put_file("data/packs/siege/pack.cfg", "format = 2; maps = (\"a\");");
    ck_assert_str_eq(kept(strdup(store_find_pack(store, "siege").text)), "");
}

static const struct {
    const char *keys, *says;
} WRONG[] = {
    {"", "p/pack.cfg:1: 'maps' is missing"},
    {"maps = (\"../a\");", "p/pack.cfg:2: write \"moat\" for moat.cfg"},
    {"maps = (\"3\");", "can't be a number"},
    {"maps = (\"a\", \"A\");", "in the pack twice"},
    {"maps = (\"a\"); acts = ();", "not both"},
    {"maps = (\"a\"); auther = \"x\";", "did you mean 'author'?"},
    {"maps = (\"a\"); entry = [0, 0];", "maps can't share 'entry'"},
    {"maps = (\"a\"); more_towers = ({ name = \"x\"; like = \"glu\"; });",
     "p/pack.cfg:2: unknown tower \"glu\"; did you mean \"glue\"?"},
    {"maps = (\"gone\");", "p/gone.cfg: "},
};

TEST_EACH(a_wrong_pack_gets_the_file_the_line_and_the_cause, LENGTH(WRONG))
{
    Store *store = scratch_store();
    put_file("p/pack.cfg", kept(text_format("format = 2; name = \"P\";\n%s",
                                            WRONG[_i].keys)));
    ck_assert_ptr_null(store_open_map(store, "p:1", &trouble));
    assert_trouble(WRONG[_i].says);
}

TEST(a_record_with_cards_opens_and_replays_without_its_pack)
{
    Session *game =
        kept_game(record_load(source_path(FIXTURE "/moat.rec"), &trouble));
    ck_assert_str_eq(game->map->id, "castle:moat");
    ck_assert_str_eq(game->map->hand.title, "Last stand");
    ck_assert_str_eq(game->map->hand.cards, "damp");
    ck_assert_int_eq(game->world.outcome, WON);
    uint64_t end = state_hash(&game->world);
    Replay replay;
    replay_start(&replay, game);
    replay_run_to(&replay, replay_last_tick(&replay));
    ck_assert(replay.mismatches == 0 && state_hash(&game->world) == end);
}

static const Map *win(Store *store, const char *player, Deal deal)
{
    Store fixture = fixture_store();
    Map *map = hand_deal(store_open_map(&fixture, "castle:moat", &trouble),
                         deal, &trouble);
    store_close(&fixture);
    assert_done(map != NULL);
    Session *game = kept_game(session_new(map, NORMAL, 1));
    play(game, "build gun 1 0\nbuild gun 5 0\nwave\nrun\nwave\nrun\n");
    Score score = score_of(game, player, player);
    assert_done(scores_add(store, &score, &trouble));

    /* This is what a server verifies. */
    Session *read =
        kept_game(record_parse(kept(record_write(game)), &trouble));
    Score earned = score_of(read, "", "");
    ck_assert(earned.terms == score.terms);
    ck_assert(summary_equal(&earned.game, &score.game));
    return map;
}

TEST(modifiers_rank_together_and_earn_no_stars_for_another_game)
{
    Store *store = scratch_store();
    const Map *plain = win(store, "ann", (Deal){0});
    const Map *modified = win(store, "bob", (Deal){.cards = "rooted"});
    win(store, "cy", (Deal){.cards = "damp,lean"});
    const Map *challenge = win(store, "di", (Deal){.challenge = 1});
    ck_assert_str_eq(leaders(store, plain, NORMAL), "ann ");
    ck_assert_str_eq(leaders(store, modified, NORMAL), "cy bob ");
    ck_assert_str_eq(leaders(store, challenge, NORMAL), "di ");
    const Scores *scores = scored(store);
    ck_assert_int_eq(medals_of(scores, "di", plain->id).challenges[0],
                     NORMAL + 1);
    ck_assert_int_eq(medals_of(scores, "di", plain->id).stars[NORMAL], 0);
    ck_assert_int_eq(medals_of(scores, "bob", plain->id).stars[NORMAL], 0);
}

static bool install(const Store *store, const char *keys)
{
    put_file("mine/pack.cfg",
             kept(text_format("format = 2; name = \"P\"; %s", keys)));
    Pack *pack = store_check_pack("mine", &trouble);
    bool added = pack && store_add_pack(store, pack, &trouble);
    pack_free(pack);
    return added;
}

TEST(a_pack_is_added_replaced_by_a_newer_one_and_removed)
{
    Store *store = scratch_store();
    put_file("mine/a.cfg", "format = 2; " ROAD);
    put_file("mine/b.cfg", "format = 2; " ROAD);
    assert_done(install(store, "maps = (\"a\"); gold = 1;"));
    assert_done(install(store, "version = 2; maps = (\"b\"); gold = 2;"));
    ck_assert(!install(store, "maps = (\"a\"); gold = 3;"));
    assert_trouble("version 2 is installed");
    ck_assert_int_eq(symlink("a.cfg", "mine/c.cfg"), 0);
    ck_assert(!install(store, "version = 3; maps = (\"c\");"));
    assert_trouble("this is a link");
    ck_assert_int_eq(opened(store, "mine:b")->balance.gold, 2);
    ck_assert_int_eq(count_files("data/packs/mine"), 2);

    assert_done(store_remove_pack(store, "MINE", &trouble));
    ck_assert_int_eq(count_files("data/packs"), 0);
    ck_assert(!store_remove_pack(store, "mine", &trouble));
    assert_trouble("no such pack is installed");
    ck_assert_int_eq(access("mine/pack.cfg", F_OK), 0);
    put_file("versus/pack.cfg", "format = 2; name = \"V\"; maps = (\"a\");");
    ck_assert_ptr_null(store_check_pack("versus", &trouble));
    assert_trouble("can't be called 'versus'");
}
