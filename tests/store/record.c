#include "base/phrase.h"
#include "scratch.h"
#include "session/replay.h"
#include "session/state.h"

static Session *parsed(const char *record)
{
    char *text = must_have(strdup(record));
    Session *session = record_parse(text, &trouble);
    free(text);
    return session;
}

static Session *trait_game(int which)
{
    const char *path =
        which % 2 ? "tests/sim/maps/maze.cfg" : "tests/sim/maps/roads.cfg";
    return game_on(text_of(source_path(path)), "");
}

/* Most are accepted, and many are refused. */
static Command random_command(Random *random, const World *world)
{
    static const CommandType TYPES[] = {
        COMMAND_BUILD,   COMMAND_BUILD,  COMMAND_BUILD, COMMAND_BUILD,
        COMMAND_UPGRADE, COMMAND_TARGET, COMMAND_SELL,  COMMAND_WAVE,
        COMMAND_AUTO,    COMMAND_ENDLESS};
    const Map *map = world->map;
    Command command = {.type = TYPES[random_below(random, LENGTH(TYPES))]};
    command.tile.x = random_below(random, map->width + 1);
    command.tile.y = random_below(random, map->height);
    command.value = random_below(
        random, command.type == COMMAND_BUILD ? map->towers.count : 2);
    if (command.type != COMMAND_BUILD && world->towers.count > 0)
        command.tile =
            world->towers.items[random_below(random, world->towers.count)]
                .tile;
    if (random_below(random, 20) == 0)
        command.type = command.value ? COMMAND_UNDO : COMMAND_REWIND;
    if (command.type == COMMAND_REWIND)
        command.value = world->wave;
    return command;
}

static void assert_replays(Session *session)
{
    uint64_t end = state_hash(&session->world);
    Replay replay;
    replay_start(&replay, session);
    replay_run_to(&replay, replay_last_tick(&replay));
    ck_assert_int_eq(replay.mismatches, 0);
    ck_assert_uint_eq(state_hash(&session->world), end);
}

static Session *reloaded(Session *session)
{
    char *text = record_write(session);
    session_free(session);
    session = record_parse(text, &trouble);
    assert_done(session != NULL);
    free(text);
    return session;
}

TEST_EACH(saving_at_any_tick_changes_nothing_that_follows, 40)
{
    Random random = {(uint64_t)_i};
    Session *straight = trait_game(_i);
    Session *broken = parsed(kept(record_write(straight)));
    int refused = 0;
    for (int step = 0; step < 120; step++) {
        Command command = random_command(&random, &straight->world);
        Refusal refusal = session_do(straight, command);
        ck_assert_int_eq(session_do(broken, command), refusal);
        refused += refusal != ACCEPTED;
        int64_t tick = straight->world.tick +
                       random_below(&random, 2) * random_below(&random, 40);
        session_run_to(straight, tick);
        session_run_to(broken, tick);
        if (random_below(&random, 8) == 0)
            broken = reloaded(broken);
        ck_assert_uint_eq(state_hash(&broken->world),
                          state_hash(&straight->world));
    }
    ck_assert_int_gt(refused, 0);
    ck_assert_int_gt(straight->world.last_shot, 0);
    ck_assert(strcmp(kept(record_write(broken)),
                     kept(record_write(straight))) == 0);
    assert_replays(broken);
    session_free(broken);
}

TEST(thousands_of_commands_in_one_pause_are_all_kept)
{
    enum { ROUNDS = 3000 };
    Session *straight = tiny_game("wave\nwait 5");
    for (int i = 0; i < ROUNDS; i++)
        play(straight, "build gun 4 0\nbuild gun 4 0\ntarget 4 0 weak\n"
                       "target 4 0 last");
    Session *loaded = kept_game(parsed(kept(record_write(straight))));
    /* The wave, one build, and every target; the other builds are refused. */
    ck_assert_int_eq(loaded->log.count, 2 + 2 * ROUNDS);
    play(straight, "run");
    play(loaded, "run");
    ck_assert_uint_eq(state_hash(&loaded->world),
                      state_hash(&straight->world));
    assert_replays(loaded);
}

TEST(the_head_comes_back)
{
    Session *session = tiny_game(WINNING);
    session->seed = UINT64_MAX;
    session->marks = 1 << MARK_TAKEN_OVER | 1 << MARK_BOT;
    Session *loaded = kept_game(parsed(kept(record_write(session))));
    ck_assert_uint_eq(loaded->seed, UINT64_MAX);
    ck_assert_int_eq(loaded->marks, session->marks);
    ck_assert_str_eq(loaded->map->id, "tiny");

    Summary summary;
    ck_assert_int_eq(
        record_peek(kept(record_write(session)), &summary, &trouble),
        RECORD_GOOD);
    ck_assert_str_eq(summary.name, "Tiny 100%");
    ck_assert_int_eq(summary.outcome, WON);
    ck_assert_int_eq(summary.wave, 2);
    ck_assert_int_eq(summary.lives, 3);
    ck_assert_int_eq(summary.stars, 3);
    ck_assert_int_eq(summary.moves, 3);
}

TEST(a_resumed_game_takes_the_present_rules_and_a_keyframe)
{
    Session *old = tiny_game("build gun 1 0\nwave\nwait 30");
    old->rules = old->last_rules = RULES_VERSION - 1;
    Session *session = kept_game(parsed(kept(record_write(old))));
    session_resume(session);
    session_resume(session);
    const char *text = kept(record_write(session));
    assert_contains(text, kept(text_format(" rules=%d ", RULES_VERSION)));
    Session *again = kept_game(parsed(text));
    ck_assert_int_eq(again->rules, RULES_VERSION - 1);
    ck_assert_int_eq(again->keyframes.count, old->keyframes.count + 1);
    ck_assert_int_eq(ARRAY_LAST(again->keyframes)->tick, 30);
}

TEST(a_record_with_a_tally_replays)
{
    Session *game = tiny_game(WINNING);
    char **state = &game->keyframes.items[1].state;
    *state = strdup(replaced(kept(*state), " lives=", " +steps=1 lives="));
    assert_replays(kept_game(parsed(kept(record_write(game)))));
}

/* Each of these keyframes is over 35 KB, so all 600 would be over 20 MB. */
TEST(endless_play_never_outgrows_its_record)
{
    Session *game = game_on(
        "format = 1; name = \"m\"; gold = 9999;"
        "routes = ({ points = ([28, 0], [29, 0]); });"
        "enemies = ({ name = \"ant\"; health = 1; speed = 30; lives = 0; });"
        "towers = ({ name = \"farm\"; cost = 1; range = 0; income = 1; });"
        "waves = ({ groups = ({ enemy = \"ant\"; count = 1; }); });",
        "endless");
    for (int i = BOARD_WIDTH; i < BOARD_WIDTH * BOARD_HEIGHT; i++)
        play(game,
             phrase("build farm %d %d", i % BOARD_WIDTH, i / BOARD_WIDTH)
                 .text);
    enum { WAVES = 600, EARLY = 42 };
    uint64_t early = 0;
    for (int wave = 1; wave <= WAVES; wave++) {
        early = wave == EARLY ? state_hash(&game->world) : early;
        play(game, "wave\nrun");
    }
    char *text = kept(record_write(game));
    ck_assert_uint_lt(strlen(text), 17 * MEBIBYTE);
    ck_assert_int_lt(game->keyframes.count, WAVES);
    ck_assert_int_eq(ARRAY_LAST(game->keyframes)->wave, WAVES);
    assert_replays(game);
    play(game, "rewind 42");
    ck_assert_uint_eq(state_hash(&game->world), early);
}

TEST(a_name_is_only_text)
{
    const char *name = "a wave=9 %20 \xc3\xa9";
    Session *session = game_on(replaced(TINY_MAP, "Tiny 100%", name), "");
    Summary summary;
    record_peek(kept(record_write(session)), &summary, &trouble);
    ck_assert_str_eq(summary.name, name);
    ck_assert_int_eq(summary.wave, 0);
}

static const char *small_record(void)
{
    return kept(record_write(tiny_game("build gun 1 0\nwave\nwait 30")));
}

TEST(every_truncation_is_refused)
{
    char *text = kept(strdup(small_record()));
    /* Only the last newline can go unmissed. */
    for (int length = (int)strlen(text) - 2; length >= 0; length--) {
        text[length] = '\0';
        ck_assert_ptr_null(parsed(text));
        assert_trouble("damaged");
    }
}

TEST(every_altered_byte_is_refused)
{
    char *text = kept(strdup(small_record()));
    for (char *at = text; *at; at++) {
        *at ^= 1;
        ck_assert_ptr_null(parsed(text));
        assert_trouble("damaged");
        *at ^= 1;
    }
}

TEST(a_record_survives_the_mail)
{
    const char *record = small_record();
    Writer writer;
    fputs("\xef\xbb\xbf", writer_open(&writer));
    for (const char *at = record; *at; at++)
        fprintf(writer.out, "%s%c", *at == '\n' ? "\r" : "", *at);
    fputs("\r\n\r\n", writer.out);
    Session *session =
        kept_game(parsed(through_a_file(kept(writer_close(&writer)))));
    ck_assert_str_eq(kept(record_write(session)), record);
}

static const char *const FORGERIES[][3] = {
    {"glacis record 3", "glacis record 4", ":1: this record is from a newer"},
    {"kind=defence", "kind=chess", ":2: this record is from a newer"},
    {"rules=", "rules=99", ":2: this record is from a newer"},
    {"seed=1", "seed=-1", ":2: this record is damaged: 'seed'"},
    {"stars=0", "stars=4", ":3: this record is damaged: 'stars'"},
    {"name=Tiny", "name=\x1b[2J", ":3: this record is damaged: 'name'"},
    {"health = 1", "health = 0", ":4: this record is damaged: content:"},
    {"keyframe wave=0", "at 0 wave", "its first keyframe is missing"},
    {"at 0 build gun 1 0", "at 0 undo", "a command can't be read"},
    {"at 0 build gun", "at 0 build nun", "a command can't be read"},
    {"at 0 build", "at 7 build", "out of order"},
    {"at 0 build", "at -1 build", "out of order"},
    {"at 0 wave\n", "", "has no command after it"},
    {"tower id=1", "tower id=1 kind=5", "damaged"},
    {"\nstate\n", "\nstat\n", "a line can't be read"},
    {"\nchecksum", "\nmore\nchecksum", "more after its last state"},
};

TEST_EACH(a_right_checksum_excuses_nothing, LENGTH(FORGERIES))
{
    const char *const *forgery = FORGERIES[_i];
    ck_assert_ptr_null(
        parsed(resealed(replaced(small_record(), forgery[0], forgery[1]))));
    assert_trouble(forgery[2]);
}

TEST(a_later_release_can_add_a_word_to_the_head)
{
    kept_game(parsed(
        resealed(replaced(small_record(), " seed=", " weather=fog seed="))));
}

TEST(whatever_loads_after_a_changed_digit_can_be_played)
{
    Session *game = trait_game(0);
    play(game, "build bow 3 3\nbuild tar 3 1\nwave\nwave\nwait 90");
    char *text = kept(record_write(game));
    char *first = must_have(strstr(text, "\nkeyframe"));
    Random random = {1};
    int loaded = 0;
    for (int i = 0; i < 400; i++) {
        char *at = first + random_below(&random, (int)strlen(first) - 40);
        at += strcspn(at, "0123456789");
        char was = *at;
        *at = (char)('0' + random_below(&random, 10));
        Session *session = parsed(resealed(text));
        *at = was;
        ck_assert_int_eq(!session, trouble.count);
        problems_clear(&trouble);
        if (!session)
            continue;
        loaded++;
        session_run_to(session, session->world.tick + 50);
        session_do(session, (Command){.type = COMMAND_UNDO});
        session_free(reloaded(session));
    }
    ck_assert_int_gt(loaded, 100);
}
