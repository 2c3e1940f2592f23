/* Programs that play, well and badly, as a user would run them. */
#include "host/server.h"

static const char *sim(const char *words)
{
    return shell(0, "\"$GLACIS\" sim --dir . %s 2>&1", words);
}

static void export_starters(void)
{
    shell(0, "\"$GLACIS\" export out && cc -o bot out/programs/bot.c");
}

static const char *const STARTERS[] = {"./bot",
                                       "'python3 out/programs/bot.py'"};

TEST_EACH(a_starter_is_short_and_plays_every_kind_of_game, LENGTH(STARTERS))
{
    static const char *const GAMES[] = {"classic", "campaign:1", "siege:1",
                                        "versus:1 --bot idle",
                                        "classic --seats 2 --bot greedy"};
    export_starters();
    shell(0, "for f in out/programs/bot.*; do [ $(wc -l <$f) -lt 80 ] || "
             "exit; done");
    for (int i = 0; i < LENGTH(GAMES); i++) {
        char *words =
            text_format("%s --program %s --patience 20 --record game.rec",
                        GAMES[i], STARTERS[_i]);
        const char *output = sim(words);
        assert_lacks(output, "forfeit");
        assert_lacks(output, "outcome=open");
        ck_assert(!strstr(GAMES[i], "siege") || !strstr(output, "battle=1"));
        shell(0, "grep -q '^at .*build' game.rec && grep -q marks=bot "
                 "game.rec && \"$GLACIS\" replay --check game.rec");
        free(words);
    }
}

TEST(a_program_is_told_what_each_choice_of_a_siege_would_do)
{
    export_starters();
    sim("siege:1 --commander ranger --patience 20 --program 'tee seen | "
        "./bot'");
    const char *seen = shell(0, "grep '\"offer\"' seen | tr -d ' '");
    assert_contains(seen, "\"what\":\"card\",\"choices\":[\"");
    assert_contains(seen, "\"none\"],\"battle\":1,\"lives\":");
    assert_contains(seen, "\"perilous\":false,\"prize\":\"\",\"stop\":\"");
    assert_contains(seen, "\"effects\":[{\"coins\":0,\"lives\":0,\"gains\":");
    assert_contains(seen, "\"what\":\"veteran\"");
    assert_contains(seen, "\"what\":\"map\"");
}

TEST(a_program_sees_its_commander_and_sends_it)
{
    seat_write("bot",
               "read -r start; read -r turn; echo march 3 3; echo wait 1\n"
               "read -r turn; printf '%s\\n' \"$start\" \"$turn\" >seen\n");
    sim("classic --commander witch --patience 20 --program 'sh bot'");
    const char *seen = shell(
        0, "grep -o '\"commanders.\\{20\\}\\|\"units[^}]*' seen | tr -d ' '");
    assert_contains(seen, "\"commanders\":[{\"name\":\"witch\"");
    assert_contains(seen, "\"id\":1,\"kind\":\"witch\",\"x\":3,\"y\":3,");
    assert_contains(seen, "\"state\":\"guarding\"");
}

static const struct {
    const char *program, *forfeit, *advice;
} FAULTS[] = {
    {"sleep 100", "time", "Did it flush?"},
    {"printf wave; sleep 100", "time", "newline"},
    {"echo wave; sleep 100", "time", "End each turn"},
    {"true", "exit", "It should loop"},
    {"no-such-program", "exit", "can't find it"},
    {"kill -SEGV $$", "exit", "crashed"},
    {"yes auto off", "flood", "lines in one turn"},
    {"yes | tr -d \"\\n\"", "flood", "bytes"},
    {"echo gold is 200; sleep 100", "nonsense", "no command. Print nothing"},
    {"echo sell 9.5 5; sleep 100", "nonsense", "not quite a command: '9.5'"},
    {"while read -r l; do echo run; done", "stall", "Print 'wave'"},
    {"yes run", "stall", "Print 'wave'"},
};

TEST_EACH(each_way_of_failing_is_a_forfeit_with_advice, LENGTH(FAULTS))
{
    bool is_slow = strcmp(FAULTS[_i].forfeit, "time") == 0;
    char *words = text_format("classic --patience %s --program '%s'",
                              is_slow ? "0.2" : "20", FAULTS[_i].program);
    char *key = text_format(" forfeit=%s\n", FAULTS[_i].forfeit);
    const char *output = sim(words);
    assert_contains(output, key);
    assert_contains(output, FAULTS[_i].advice);
    free(key);
    free(words);
}

TEST(no_child_is_left_even_one_that_has_left_its_group)
{
    seat_write("bot", "sleep 100 & echo $! >one\n"
                      "setsid sh -c 'echo $$ >two; exec sleep 100' &\n"
                      "until [ -s two ]; do :; done; echo nonsense\n");
    assert_contains(sim("classic --patience 20 --program 'sh bot'"),
                    "forfeit=nonsense");
    shell(0, "! kill -0 $(cat one) && ! kill -0 $(cat two)");
}

TEST(cheating_is_refused_and_the_program_is_told_in_valid_json)
{
    seat_write("bot.py",
               "import json, sys\n"
               "for line in sys.stdin:\n"
               "    m = json.loads(line)\n"
               "    if m['type'] == 'start':\n"
               "        print(ascii(m['enemies'][0]['name']), m['protocol'], "
               "file=sys.stderr)\n"
               "    if m['type'] == 'end':\n"
               "        print('it was', m['outcome'], file=sys.stderr)\n"
               "    if m['type'] != 'turn': continue\n"
               "    for r in m['refused']: print('no', r['command'], "
               "file=sys.stderr)\n"
               "    print('undo\\nrewind 1\\nendless\\nas 1 "
               "wave\\nwave\\nrun', flush=True)\n");
    const char *output =
        sim("classic --patience 20 --program 'python3 bot.py'");
    assert_contains(output, "'walker' 1\n");
    assert_contains(output,
                    "no undo\nno rewind 1\nno endless\nno as 1 wave\n");
    assert_contains(output, "it was lost");
    assert_lacks(output, "forfeit");
}

TEST(the_start_gives_the_price_of_felling)
{
    seat_write("wood.cfg", "format = 2; name = \"Wood\"; felling = 35;"
                           "entry = [0, 0]; exit = [4, 0];"
                           "terrain = (\".....\", \"..T..\", \".....\");");
    sim("wood.cfg --patience 20 --program 'head -n 1 >start'");
    assert_contains(shell(0, "cat start"), "\"felling\":35,");
}

TEST(to_forfeit_versus_is_to_lose_it)
{
    const char *output =
        sim("versus:1 --program 'yes run' --program true --patience 20");
    assert_contains(output, "outcome=won");
    assert_contains(output, "winner=1 ");
    assert_contains(output, "forfeit=exit seat=2");
}

TEST(on_screen_it_plays_the_same_game_as_in_sim)
{
    server_open(NULL);
    export_starters();
    Console *game = seat_play((Setup){0}, "play", "pond", "--program",
                              "./bot", "--patience", "20");
    await_text(game, "Victory");
    seat_leave(game);
    char *played = must_have(
        strdup(shell(0, "\"$GLACIS\" replay --check players/*/replays/*")));
    ck_assert_str_eq(sim("pond --program ./bot --patience 20"), played);
    free(played);
}

TEST(a_forfeit_is_explained_on_screen)
{
    Console *game = seat_play((Setup){0}, "play", "--program",
                              "echo oops >&2; exit 3", "--patience", "20");
    await_text(game, "The program forfeits");
    await_text(game, "oops");
    seat_leave(game);
}

TEST(a_person_can_play_against_their_own_program)
{
    export_starters();
    Console *game = seat_play((Setup){0}, "versus", "--program", "./bot",
                              "--patience", "20");
    await_text(game, "program");
    console_type(game, "n");
    await_text(game, "Wave 1");
    seat_leave(game);
    shell(0, "grep -q '^at .* as 2 build' players/*/saves/*.rec");
}

TEST(each_side_of_versus_is_told_its_own_result)
{
    seat_write("bot.py",
               "import json, sys\n"
               "for line in sys.stdin:\n"
               "    m = json.loads(line)\n"
               "    if m['type'] == 'turn': print('wave\\nrun', flush=True)\n"
               "    if m['type'] == 'end':\n"
               "        open('end', 'w').write('%s %s %s' % (m['outcome'],\n"
               "            m['lives'] == m['sides'][1], m['winner']))\n");
    export_starters();
    sim("versus:1 --patience 20 --program ./bot --program 'python3 bot.py'");
    assert_contains(shell(0, "cat end"), "lost True 1");
    sim("versus:1 --patience 20 --program true --program 'python3 bot.py'");
    assert_contains(shell(0, "cat end"), "won True 2");
}
