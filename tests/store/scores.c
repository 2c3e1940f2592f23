#include "store/scores.h"

#include "scratch.h"

#include <unistd.h>

static Score entry(const Session *game, const char *player, int64_t points)
{
    static int made;
    Score score =
        score_of(game, player, kept(text_format("%s-%d", player, made++)));
    score.game.score = points;
    return score;
}

static void add(const Store *store, Score score)
{
    assert_done(scores_add(store, &score, &trouble));
}

TEST(no_file_is_no_scores)
{
    const Store *store = scratch_store();
    const Scores *scores = scored(store);
    const Map *map = tiny_game("")->map;
    ck_assert_str_eq(leaders(store, map, NORMAL), "");
    ck_assert_int_eq(scores_best(scores, "ann", map, NORMAL), -1);
    ck_assert(!scores_know_player(scores, "ann"));
}

TEST(higher_then_earlier_ranks_first_and_bots_come_last)
{
    Store *store = scratch_store();
    Session *game = tiny_game(WINNING);
    Score bot = entry(game, "bot", 900);
    bot.game.marks = 1 << MARK_BOT;
    Score hard = entry(game, "hard", 800);
    hard.game.difficulty = HARD;
    add(store, bot);
    add(store, hard);
    add(store, entry(game, "zed", 50));
    add(store, entry(game, "ann", 50));
    add(store, entry(game, "max", 70));

    const Scores *scores = scored(store);
    ck_assert_str_eq(leaders(store, game->map, NORMAL), "max zed ann bot ");
    ck_assert_int_eq(scores_find(scores, hard.record)->place, 1);
}

TEST(a_stored_daily_at_a_higher_rank_comes_last_on_the_days_board)
{
    Store *store = scratch_store();
    Session *game = tiny_game(WINNING);
    strcpy(game->map->id, "siege:2026-12-30");
    Score boosted = entry(game, "bob", 900);
    boosted.game.rank = 1;
    boosted.terms++;
    add(store, boosted);
    add(store, entry(game, "ann", 50));
    ck_assert_str_eq(leaders(store, game->map, NORMAL), "ann bob ");
}

static void add_on(const Store *store, const char *map, int64_t points)
{
    Score score = entry(tiny_game(WINNING), "ann", points);
    snprintf(score.game.map, sizeof score.game.map, "%s", map);
    add(store, score);
}

static int boards_of(const Store *store, const char *map)
{
    Boards boards;
    assert_done(
        boards_load(store, (ScoreFilter){.map = map}, &boards, &trouble));
    int count = boards.all.count;
    boards_free(&boards);
    return count;
}

TEST(a_map_is_wanted_by_its_name_its_file_or_its_family)
{
    static const char *const MAPS[] = {
        "campaign:3", "campaign:30",      "camp",
        "my_map.cfg", "daily:2026-01-01", "100%.cfg"};
    Store *store = scratch_store();
    for (int i = 0; i < LENGTH(MAPS); i++)
        add_on(store, MAPS[i], i);
    ck_assert_int_eq(boards_of(store, NULL), LENGTH(MAPS));
    ck_assert_int_eq(boards_of(store, "campaign"), 2);
    ck_assert_int_eq(boards_of(store, "campaign:3"), 1);
    ck_assert_int_eq(boards_of(store, "CAMP"), 1);
    ck_assert_int_eq(boards_of(store, "My Map"), 1);
    ck_assert_int_eq(boards_of(store, "my_map.cfg"), 1);
    ck_assert_int_eq(boards_of(store, "100%"), 1);
    ck_assert_int_eq(boards_of(store, "dail"), 0);
}

TEST(skimming_a_line_agrees_with_reading_it)
{
    Store *store = scratch_store();
    Session *game = tiny_game(WINNING);
    for (int marks = 0; marks < 1 << SESSION_MARKS; marks++) {
        Score score = entry(game, "ann", INT64_MAX - marks), skimmed, read;
        score.game.marks = marks;
        score.game.difficulty = marks % DIFFICULTIES;
        strcpy(score.game.name, "a score=1 marks=bot");
        unlink("data/scores");
        add(store, score);
        ck_assert(score_read_quickly(text_of("data/scores"), &skimmed) &&
                  score_read(text_of("data/scores"), &read));
        ck_assert_str_eq(skimmed.game.map, read.game.map);
        ck_assert(skimmed.terms == read.terms &&
                  skimmed.game.marks == marks &&
                  skimmed.game.score == read.game.score &&
                  skimmed.game.difficulty == read.game.difficulty);
    }
}

TEST_EACH(a_mark_decides_whether_stars_are_earned, SESSION_MARKS)
{
    Store *store = scratch_store();
    Session *game = tiny_game(WINNING);
    game->marks = 1 << _i;
    add(store, entry(game, "Ann", 50));
    bool earned = _i != MARK_SCRIPT && _i != MARK_BOT;
    const Scores *scores = scored(store);
    const char *id = game->map->id;
    ck_assert_int_eq(medals_of(scores, "ann", id).stars[NORMAL],
                     earned ? 3 : 0);
    ck_assert_int_eq(scores_best(scores, "ann", game->map, NORMAL),
                     earned ? 50 : -1);
    ck_assert_int_eq(scores_know_player(scores, "ann"), earned);
    ck_assert_int_eq(medals_of(scores, "bob", id).stars[NORMAL], 0);
    ck_assert_int_eq(medals_of(scores, "ann", id).stars[HARD], 0);
}

TEST_EACH(other_rules_or_content_keep_their_stars_but_not_their_rank, 2)
{
    Store *store = scratch_store();
    Session *old = game_on(
        replaced(TINY_MAP, "cost = 10", _i ? "cost = 10" : "cost = 11"),
        WINNING);
    old->rules -= _i;
    add(store, entry(old, "ann", 900));
    Session *today = tiny_game(LOSING);
    add(store, entry(today, "ann", 5));

    const Scores *scores = scored(store);
    ck_assert_str_eq(leaders(store, today->map, NORMAL), "ann ");
    ck_assert_int_eq(scores_best(scores, "ann", today->map, NORMAL), 5);
    ck_assert_int_eq(medals_of(scores, "ann", today->map->id).stars[NORMAL],
                     3);
}

TEST(a_line_torn_anywhere_loses_no_other)
{
    Store *store = scratch_store();
    Session *game = tiny_game(WINNING);
    add(store, entry(game, "ann", 1));
    size_t first = strlen(text_of("data/scores"));
    add(store, entry(game, "bob", 2));
    char *text = text_of("data/scores");
    for (size_t size = strlen(text) - 2; size > first; size--) {
        text[size] = '\0';
        put_file("data/scores", text);
        add(store, entry(game, "cat", 3));
        ck_assert_int_eq(scored(store)->all.count, 2);
        ck_assert_int_eq(scored(store)->unread, 1);
    }
}

TEST(zeroes_from_a_power_cut_and_edited_lines_are_passed_over)
{
    Store *store = scratch_store();
    Session *game = tiny_game(WINNING);
    add(store, entry(game, "ann", 11));
    add(store, entry(game, "bob", 22));
    put_file("data/scores",
             replaced(text_of("data/scores"), "score=11", "score=99"));
    ck_assert_int_eq(truncate("data/scores", 4096), 0);
    add(store, entry(game, "cat", 33));
    ck_assert_int_eq(scored(store)->all.count, 2);
    ck_assert_int_eq(scored(store)->unread, 2);
}

enum { PLAYERS = 24, GAMES = 5 };

static int gate[2];

/* Each also adds an entry that all of them share. */
static void finish_together(int number)
{
    Store store = store_open("data", kept(text_format("p%d", number)));
    Session *game = tiny_game(WINNING);
    Score shared = score_of(game, "all", "shared");
    close(gate[1]);
    if (read(gate[0], &(char){0}, 1) != 0)
        abort();
    scores_add(&store, &shared, &trouble);
    for (int i = 0; i < GAMES; i++) {
        Save save;
        save_begin(&save, &store, game);
        save_finish(&save, game, &trouble);
    }
}

TEST(games_that_end_together_each_get_one_entry)
{
    Store *store = scratch_store();
    ck_assert_int_eq(pipe(gate), 0);
    pid_t players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        players[i] = spawn(finish_together, i);
    close(gate[1]);
    for (int i = 0; i < PLAYERS; i++)
        ck_assert_int_eq(status_of(players[i]), 0);
    ck_assert_int_eq(scored(store)->all.count, PLAYERS * GAMES + 1);
    ck_assert_int_eq(scored(store)->unread, 0);
}
