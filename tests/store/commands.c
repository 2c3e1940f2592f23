/* The subcommands that stand on the store, run as a user runs them. */
#include "app/app.h"
#include "content/load.h"
#include "content/write.h"
#include "scratch.h"

#include <sys/wait.h>
#include <unistd.h>

static const char *out, *err;

static int captured(pid_t child)
{
    int status = status_of(child);
    out = text_of("out");
    err = text_of("err");
    ck_assert(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static const char *arguments;

static void capture(void)
{
    if (!freopen("out", "w", stdout) || !freopen("err", "w", stderr))
        abort();
}

static void run_glacis(int unused)
{
    (void)unused;
    capture();
    execl("/bin/sh", "sh", "-c",
          text_format("exec \"$GLACIS\" --dir data %s", arguments), NULL);
    abort();
}

static int glacis(const char *words)
{
    arguments = words;
    return captured(spawn(run_glacis, 0));
}

static void run_replay_check(int unused)
{
    (void)unused;
    capture();
    int status =
        run_replay(&(Options){.given = OPTION_BIT(OPTION_CHECK),
                              .operands = (char *[]){(char[]){"game.rec"}}});
    fflush(NULL);
    _exit(status);
}

static int replay_check(void)
{
    return captured(spawn(run_replay_check, 0));
}

#define FIRST_HALF "build gun 4 0\nwave\nwait 31\n"
#define SECOND_HALF "run\nwave\nrun\n"

TEST(a_resumed_sim_ends_like_a_whole_one_with_its_map_gone)
{
    scratch_store();
    put_file("tiny.cfg", TINY_MAP);
    put_file("whole", FIRST_HALF SECOND_HALF);
    put_file("first", FIRST_HALF);
    put_file("second", SECOND_HALF);
    ck_assert_int_eq(glacis("sim tiny.cfg --script whole"), 0);
    const char *end = out;
    assert_contains(end, "outcome=won");
    ck_assert_int_eq(glacis("sim tiny.cfg --script first --record game.rec"),
                     0);
    unlink("tiny.cfg");
    ck_assert_int_eq(
        glacis("sim --resume game.rec --script second --record game.rec"), 0);
    ck_assert_str_eq(out, end);
    ck_assert_int_eq(replay_check(), 0);
    ck_assert_str_eq(out, end);
    ck_assert_int_ne(access("data", F_OK), 0);
}

TEST_EACH(a_replay_that_drifts_says_why_and_still_ends, 2)
{
    scratch_store();
    Session *game = tiny_game(WINNING);
    game->rules -= _i;
    put_file("game.rec", kept(record_write(game)));
    ck_assert_int_eq(replay_check(), 0);
    const char *end = out;
    put_file("game.rec", resealed(replaced(text_of("game.rec"), "cost = 10",
                                           "cost = 11")));
    ck_assert_int_eq(replay_check(), 1);
    ck_assert_str_eq(out, end);
    assert_contains(err, "game.rec: the replay did not match 1 of");
    assert_contains(err, _i ? "it began under version" : "was edited");
}

TEST(a_start_that_the_seed_does_not_give_is_a_drift)
{
    scratch_store();
    const char *record = kept(record_write(tiny_game(WINNING)));
    put_file("game.rec", resealed(replaced(record, "seed=1", "seed=2")));
    ck_assert_int_eq(replay_check(), 1);
    assert_contains(err, "the last at tick 0");
}

static const struct {
    const char *words;
    int status;
    const char *message;
} REFUSED[] = {
    {"sim", 2, "needs MAP"},
    {"sim classic --resume x", 2, "its own map"},
    {"sim --resume x --seed 2", 2, "its own map"},
    {"scores --player ../x", 2, "--player can't be"},
    {"sim --resume missing", 1, "missing: can't open it"},
    {"sim --resume file", 1, "not a glacis record"},
    {"sim classic --record file/x", 1, "file/x: can't write it"},
    {"sim campaign", 1, "this is a pack; name one of its maps"},
    {"pack add file", 1, "unpack an archive first"},
    {"export file", 1, "file/maps: can't make it"},
};

TEST_EACH(mistakes_get_their_status_and_a_reason, LENGTH(REFUSED))
{
    scratch_store();
    put_file("file", TINY_MAP);
    ck_assert_int_eq(glacis(REFUSED[_i].words), REFUSED[_i].status);
    assert_contains(err, REFUSED[_i].message);
}

TEST(scores_prints_a_line_each_with_the_map_first)
{
    Store *store = scratch_store();
    ck_assert_int_eq(glacis("scores"), 0);
    ck_assert_str_eq(out, "");
    Score ann = score_of(tiny_game(WINNING), "Ann", "a");
    Score bob = score_of(tiny_game(LOSING), "bob", "b");
    bob.game.marks = 1 << MARK_REWOUND;
    assert_done(scores_add(store, &bob, &trouble) &&
                scores_add(store, &ann, &trouble));
    ck_assert_int_eq(glacis("scores"), 0);
    ck_assert(strstr(out, "tiny difficulty=normal rank=1 player=Ann") == out);
    assert_contains(out, "\ntiny difficulty=normal rank=2 player=bob");
    assert_contains(out, "outcome=lost wave=2 lives=0 marks=rewound");
    ck_assert_int_eq(glacis("scores --player ann"), 0);
    ck_assert(strstr(out, "player=Ann") && !strstr(out, "player=bob"));
}

TEST(maps_lists_the_users_own_last_and_names_a_broken_one)
{
    scratch_store();
    put_file("data/maps/moat.cfg", TINY_MAP);
    put_file("data/maps/bad.cfg", "format = 1;\nnme = 2;");
    put_file("data/maps/\x1b[2J.cfg", TINY_MAP);
    put_file("data/maps/notes.txt", "");
    ck_assert_int_eq(glacis("maps"), 0);
    ck_assert_str_eq(must_have(strstr(out, "\n?[2J")),
                     "\n?[2J.cfg     Tiny 100%\nmoat.cfg     Tiny 100%\n");
    assert_contains(err, "data/maps/bad.cfg:2:");
    ck_assert_int_eq(glacis("sim moat"), 0);
    ck_assert_int_eq(glacis("solve moat"), 0);
}

static const char *content_of(const char *text)
{
    Map *map = map_parse(text, &trouble);
    assert_done(map != NULL);
    char *content = kept(map_write(map));
    map_free(map);
    return content;
}

TEST(what_export_writes_plays_and_nothing_is_overwritten)
{
    scratch_store();
    ck_assert_int_eq(glacis("export my/data"), 0);
    ck_assert_int_eq(glacis("check my/data/maps/*.cfg my/data/starter.cfg"),
                     0);
    ck_assert_ptr_null(strstr(err, "warning"));
    ck_assert_int_eq(glacis("sim classic --bot idle"), 0);
    const char *built_in = out;
    ck_assert_int_eq(glacis("sim my/data/maps/classic.cfg --bot idle"), 0);
    ck_assert_str_eq(out, built_in);

    /* Spelling the standard numbers out changes none of them. */
    const char *starter = text_of("my/data/starter.cfg");
    const char *parts = strstr(starter, text_of("my/data/balance.cfg"));
    const char *bare = kept(strndup(starter, (size_t)(parts - starter)));
    ck_assert(strcmp(content_of(starter), content_of(bare)) == 0);

    put_file("my/data/towers.cfg", "mine");
    unlink("my/data/waves.cfg");
    ck_assert_int_eq(glacis("export my/data"), 1);
    assert_contains(err, "my/data/towers.cfg: it exists");
    ck_assert_str_eq(text_of("my/data/towers.cfg"), "mine");
    ck_assert_str_eq(out, "my/data/waves.cfg\n");
}

TEST(pack_add_tells_of_a_map_left_out_and_of_the_pack_it_replaces)
{
    scratch_store();
    put_file("mine/pack.cfg", "format = 2; name = \"M\"; maps = (\"a\");");
    put_file("mine/a.cfg", TINY_MAP);
    put_file("mine/b.cfg", TINY_MAP);
    ck_assert_int_eq(glacis("pack add mine"), 0);
    assert_contains(err, "b.cfg is left out");
    assert_lacks(err, "a.cfg is left out");
    assert_lacks(out, "replaces");
    ck_assert_int_eq(glacis("pack add mine"), 0);
    assert_contains(out, "replaces");
}
