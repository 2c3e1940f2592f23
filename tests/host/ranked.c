/* A server's leaderboards: bounded, and never without their records. */
#include "host/ranked.h"

#include "host/limits.h"
#include "store/scratch.h"

#include <unistd.h>
#include <utime.h>

static HostConfig config;

static Store *open_server(void)
{
    Store *store = scratch_store();
    assert_done(host_config_load(store, &config, &trouble));
    limits_apply(store, &config);
    return store;
}

static Session *won_game(const char *map, int64_t score, int stars)
{
    Session *session = tiny_game(WINNING);
    snprintf(session->map->id, NAME_SIZE, "%s", map);
    session->world.score = score;
    session->world.stars = stars;
    return session;
}

static void finish(Store *store, const Session *session)
{
    Save save;
    save_begin(&save, store, session);
    assert_done(save_finish(&save, session, &trouble));
    assert_done(save_close(&save, session, &trouble));
}

/* As "map=score ...", after checking that just those have a record. */
static const char *entries(const Store *store)
{
    const Scores *scores = scored(store);
    const char *text = "";
    EACH (const Score, score, scores->all) {
        ck_assert_int_eq(
            access(kept(strdup(score_record_path(store, score).text)), R_OK),
            0);
        text = kept(text_format("%s%s=%d ", text, score->game.map,
                                (int)score->game.score));
    }
    ck_assert_int_eq(
        count_files(kept(strdup(store_path(store, STORE_RANKED).text))),
        scores->all.count);
    return text;
}

TEST(a_player_keeps_their_best_score_and_their_most_stars)
{
    Store *store = open_server();
    finish(store, won_game("a", 50, 3));
    finish(store, won_game("a", 40, 3));
    ck_assert_str_eq(entries(store), "a=50 ");
    finish(store, won_game("a", 60, 1));
    finish(store, won_game("b", 10, 1));
    ck_assert_str_eq(entries(store), "a=60 a=50 b=10 ");
    finish(store, won_game("a", 70, 3));
    ck_assert_str_eq(entries(store), "a=70 b=10 ");
}

TEST(the_oldest_generated_maps_make_way_first_and_the_player_is_told)
{
    Store *store = open_server();
    config.scores = 3;
    finish(store, won_game("a", 1, 0));
    finish(store, won_game("random:1", 2, 1));
    finish(store, won_game("daily:2026-01-01", 3, 1));
    ck_assert_str_eq(ranked_take_removals().text, "");
    finish(store, won_game("b", 4, 0));
    ck_assert_str_eq(entries(store), "a=1 b=4 daily:2026-01-01=3 ");
    assert_contains(ranked_take_removals().text, "removed 1 old score of");
    assert_contains(text_of("data/log"), "quota: map=random:1 ");
    finish(store, won_game("c", 5, 0));
    finish(store, won_game("d", 6, 0));
    ck_assert_str_eq(entries(store), "b=4 c=5 d=6 ");
    assert_contains(ranked_take_removals().text, "removed 2 old scores of");
}

TEST(the_quota_never_takes_the_game_that_has_just_ended)
{
    Store *store = open_server();
    config.scores = 2;
    finish(store, won_game("a", 1, 0));
    finish(store, won_game("b", 2, 0));
    finish(store, won_game("daily:2026-01-01", 3, 0));
    ck_assert_str_eq(entries(store), "b=2 daily:2026-01-01=3 ");
}

TEST(no_quota_takes_a_medal)
{
    static const char *const KINDS[] = {"campaign:%d", "castle:%d", "%d.cfg"};
    Store *store = open_server();
    int medals = config.scores + 26;
    for (int i = 0; i < medals; i++) {
        const char *map =
            replaced(KINDS[i % 3], "%d", kept(text_format("m%d", i)));
        Score score = score_of(won_game(map, 1, 1), store->player, map);
        assert_done(scores_add(store, &score, &trouble));
    }
    finish(store, won_game("campaign:last", 1, 0));
    finish(store, won_game("daily:2026-01-01", 1, 1));
    ck_assert_int_eq(scored(store)->all.count, medals + 2);
    ck_assert_str_eq(ranked_take_removals().text, "");
}

TEST(only_the_oldest_good_replays_make_way_and_the_player_is_told)
{
    Store *store = open_server();
    const char *folder = kept(strdup(store_path(store, STORE_REPLAYS).text));
    put_file(kept(text_format("%s/bad.rec", folder)), "rubble");
    Session *game = won_game("a", 1, 1);
    const char *record = kept(record_write(game));
    for (int i = 0; i < REPLAYS_KEPT; i++) {
        const char *path = kept(text_format("%s/%d.rec", folder, i));
        put_file(path, record);
        /* A clock that was once fast must not cost the new one its place. */
        time_t later = time(NULL) + 1000 + 10L * i;
        utime(path, &(struct utimbuf){later, later});
    }
    finish(store, game);
    ck_assert_int_eq(count_files(folder), REPLAYS_KEPT + 1);
    ck_assert_int_ne(access(kept(text_format("%s/0.rec", folder)), F_OK), 0);
    assert_contains(ranked_take_removals().text, "removed 1 old replay of");
}

TEST(an_entry_outlasts_the_cap_on_replays)
{
    Store *store = open_server();
    finish(store, won_game("a", 99, 3));
    Session *lesser = won_game("a", 1, 1);
    for (int i = 0; i < REPLAYS_KEPT; i++)
        finish(store, lesser);
    const Folder *replays = listed(store, STORE_REPLAYS);
    EACH (const Listing, replay, *replays)
        ck_assert_int_eq(replay->summary.score, 1);
    ck_assert_str_eq(entries(store), "a=99 ");
}

TEST(a_game_taken_over_from_a_replay_makes_no_entry)
{
    Store *store = open_server();
    finish(store, won_game("a", 1, 1));
    Session *borrowed = won_game("a", 99, 3);
    borrowed->marks = 1 << MARK_TAKEN_OVER;
    finish(store, borrowed);
    ck_assert_str_eq(entries(store), "a=1 ");
    ck_assert_int_eq(listed(store, STORE_REPLAYS)->count, 2);
}

TEST(players_who_were_handed_the_same_save_each_get_an_entry)
{
    Store *store = open_server();
    Store other = store_open("data", "other");
    limits_apply(&other, &config);
    Session *session = won_game("a", 1, 1);
    Save save;
    save_begin(&save, store, session);
    Save copy = save;
    copy.store = &other;
    assert_done(save_finish(&save, session, &trouble));
    assert_done(save_finish(&copy, session, &trouble));
    ck_assert_int_eq(scored(store)->all.count, 2);
    store_close(&other);
}

TEST(a_part_of_the_scores_is_one_player_in_any_case_or_one_map)
{
    static const char *const NAMES[] = {"Ann", "ann", "anna", "joann"};
    Store *store = open_server();
    Session *session = tiny_game(WINNING);
    for (int i = 0; i < LENGTH(NAMES); i++) {
        Score score =
            score_of(session, NAMES[i], kept(text_format("r%d", i)));
        score.terms += i == 0;
        assert_done(scores_add(store, &score, &trouble));
    }
    Store ann = store_of(store, "ANN");
    Scores own;
    assert_done(scores_load_own(&ann, &own, &trouble));
    ck_assert(own.all.count == 2 && scores_find(&own, "r0") &&
              scores_find(&own, "r1"));
    ck_assert_str_eq(leaders(store, session->map, NORMAL), "ann anna joann ");
    scores_free(&own);
}

TEST(every_finished_game_has_one_line_whatever_becomes_of_its_score)
{
    Store *store = open_server();
    finish(store, won_game("a", 50, 3));
    finish(store, won_game("a", 40, 3));
    Session *borrowed = won_game("a", 99, 3);
    borrowed->marks = 1 << MARK_TAKEN_OVER;
    Save save;
    save_begin(&save, store, borrowed);
    Save before_a_crash = save;
    assert_done(save_finish(&save, borrowed, &trouble));
    assert_done(save_finish(&before_a_crash, borrowed, &trouble));
    assert_done(
        ranked_remove(store, scored(store)->all.items->record, &trouble));
    ck_assert_str_eq(entries(store), "");
    static const int SCORES[] = {50, 40, 99};
    char *rest = text_of("data/games");
    for (int i = 0; i < LENGTH(SCORES); i++) {
        Score score;
        ck_assert(score_read(strsep(&rest, "\n"), &score));
        ck_assert_int_eq(score.game.score, SCORES[i]);
    }
    ck_assert_str_eq(rest, "");
}

enum { PLAYERS = 12, GAMES = 4 };

static void improve(int player)
{
    Store store = store_open("data", kept(text_format("p%d", player)));
    limits_apply(&store, &config);
    for (int game = 1; game <= GAMES; game++)
        finish(&store, won_game("a", game, 1));
    store_close(&store);
}

/* Each better game rewrites the file that the others are adding to. */
TEST(no_entry_is_lost_when_many_finish_at_once)
{
    Store *store = open_server();
    assert_done(file_make_folders("data/scores", &trouble));
    put_file("data/scores", "score2 from a later release\n");
    pid_t children[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        children[i] = spawn(improve, i);
    for (int i = 0; i < PLAYERS; i++)
        ck_assert_int_eq(status_of(children[i]), 0);
    const Scores *scores = scored(store);
    ck_assert_int_eq(scores->all.count, PLAYERS);
    EACH (const Score, score, scores->all)
        ck_assert_int_eq(score->game.score, GAMES);
    assert_contains(text_of("data/scores"), "score2 from a later release\n");
}

TEST(a_full_shelf_still_lets_a_game_finish_and_a_save_be_rewritten)
{
    Store *store = open_server();
    config.saves = 1;
    Session *session = tiny_game("build gun 1 0\n");
    Save first, second;
    save_begin(&first, store, session);
    save_begin(&second, store, session);
    assert_done(save_write(&first, session, &trouble));
    ck_assert(!save_write(&second, session, &trouble));
    assert_trouble("most saved games");
    assert_done(save_write(&first, session, &trouble));
    finish(store, won_game("a", 1, 1));
    ck_assert_int_eq(listed(store, STORE_SAVES)->count, 1);

    config.game_size = 1;
    for (int i = 0; i < 100; i++)
        play(session, "target 1 0 last\n");
    ck_assert(!save_write(&first, session, &trouble));
    assert_trouble("over 1 KiB");
    assert_done(save_finish(&first, session, &trouble));
    ck_assert_int_eq(listed(store, STORE_SAVES)->count, 0);
}
