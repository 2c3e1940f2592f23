/* The real program: line mode on pipes and terminals, sim --csv, and the
 * lessons and the inspector on a screen. */
#include "store/folders.h"
#include "support/seat.h"
#include "ui/desk.h"

#include <signal.h>

#define GLACIS "\"$GLACIS\" --dir . "

/* Runs a shell command to its end. The output lasts until the next. */
static const char *shell(const char *command, int status)
{
    static char *output;
    seat_write("road.cfg", ROAD_MAP);
    Console *console = seat_shell((Setup){0}, command);
    await_exit(console, status);
    free(output);
    output = strdup(console->raw.count ? console->raw.items : "");
    console_free(console);
    return output;
}

#define assert_prints(command, status, part) \
    do { \
        const char *printed = shell(command, status); \
        assert_contains(printed, part); \
    } while (0)

TEST(the_end_of_the_input_saves_whatever_ends_its_lines)
{
    assert_prints("printf 'build gun 2 3\\r\\nwave\\rwait 7' | " GLACIS
                  "play road.cfg --lines | grep -c '^>$'",
                  0, "4\r\n");
    assert_prints(GLACIS "resume --lines </dev/null", 0,
                  "Wave 1/3. Lives 3. Gold 60. Score 0. Tick 7.");
}
END_TEST

TEST(a_versus_map_says_that_it_has_no_line_mode)
{
    assert_prints(GLACIS "play versus:1 --lines", 2, "has no line mode");
}
END_TEST

TEST(an_endless_line_is_refused_and_the_game_goes_on)
{
    assert_prints("{ head -c 300000 /dev/zero; echo; echo wave; } | " GLACIS
                  "play road.cfg --lines",
                  0, "bytes at most.\r\n> Wave 1 is coming.");
}
END_TEST

/* It reads whole lines, and sends nothing until it has seen the prompt. */
TEST(a_program_can_play_through_a_pair_of_pipes)
{
    seat_write("bot.sh", "while read -r line; do case $line in\n"
                         "build*) site=${line% covers*} ;;\n"
                         "'The game is'*) echo \"$line\" >&2; exit ;;\n"
                         "'>') case $((n = n + 1)) in\n"
                         "  1|3) echo suggest gun ;; 2|4) echo \"$site\" ;;\n"
                         "  *[579]) echo wave ;; *) echo run ;; esac\n"
                         "esac; done\n");
    assert_prints("mkfifo back; sh bot.sh <back | " GLACIS
                  "play road.cfg --lines >back",
                  0, "The game is won");
    assert_prints(GLACIS "scores", 0, "road.cfg");
}
END_TEST

enum { QUIT, END_OF_INPUT, HANG_UP, TERMINATE, INTERRUPT, ENDINGS };

TEST_EACH(a_dumb_terminal_gets_lines_and_every_ending_saves, ENDINGS)
{
    seat_write("road.cfg", ROAD_MAP);
    Console *game = seat_play((Setup){.term = "dumb"}, "play", "road.cfg");
    await_text(game, "Gold 100");
    console_type(game, "build gun 2 3\r");
    await_text(game, "Gold 60");
    if (_i == HANG_UP)
        console_hang_up(game);
    else if (_i == TERMINATE)
        kill(game->pid, SIGTERM);
    else
        console_type(game, _i == QUIT        ? "quit\r"
                           : _i == INTERRUPT ? "\003"
                                             : "\004");
    await_exit(game, 0);
    ck_assert_ptr_null(strchr(game->raw.items, '\033'));
    console_free(game);
    game = seat_play((Setup){.term = "dumb"}, NULL);
    await_text(game, "Gold 60");
    seat_leave(game);
}
END_TEST

static int count_saves(void)
{
    Store store = store_open(seat_dir(), NULL);
    Folder folder = folder_list(&store, STORE_SAVES);
    int count = folder.count;
    folder_free(&folder);
    store_close(&store);
    return count;
}

static void kill_at_prompt(Console *game, const char *answer)
{
    await_text(game, answer);
    AWAIT(game, strstr(strstr(console_text(game), answer), "\n>"));
    kill(game->pid, SIGKILL);
    await_exit(game, CONSOLE_SIGNALLED + SIGKILL);
    console_free(game);
}

TEST(it_saves_each_command_and_the_screen_can_go_on_from_there)
{
    seat_write("road.cfg", ROAD_MAP);
    Console *game = seat_play((Setup){0}, "play", "road.cfg", "--lines");
    console_type(game, "build gun 2 3\r");
    kill_at_prompt(game, "Gold 60.");
    game = seat_play((Setup){0}, "resume");
    await_text(game, "Gold 60");
    seat_leave(game);
}

TEST(lost_lives_are_saved_before_the_prompt)
{
    seat_write("road.cfg", ROAD_MAP);
    Console *game = seat_play((Setup){0}, "play", "road.cfg", "--lines");
    console_type(game, "wave\r");
    await_text(game, "Type run");
    console_type(game, "run\r");
    kill_at_prompt(game, "2 got through");
    game = seat_play((Setup){0}, "resume", "--lines");
    await_text(game, "Lives 1.");
    seat_leave(game);
}

TEST(a_run_that_would_take_ages_can_be_interrupted)
{
    seat_write("slow.cfg",
               "format = 1; name = \"Slow\";\n"
               "routes = ( { points = ( [0, 0], [29, 0] ); } );\n"
               "enemies = ( { name = \"snail\"; health = 9; speed = 0.001; "
               "lives = 0; } );\n"
               "waves = ( { groups = ( { enemy = \"snail\"; count = 9000; "
               "gap = 100000; } ); } );\n");
    Console *game = seat_play((Setup){0}, "play", "slow.cfg", "--lines");
    console_type(game, "wave\rrun\r");
    await_text(game, "Type run");
    seat_leave(game);
    ck_assert_int_eq(count_saves(), 1);
}
END_TEST

#define SIM \
    "printf 'wait 3\\nbuild gun 2 3\\nauto on\\nwave\\nrun\\n' " \
    ">plan; " GLACIS "sim road.cfg --script plan "

TEST(the_table_has_a_row_for_every_tick_and_agrees_with_the_trace)
{
    /* The imp enters in tick 4, and the gun is in range 12 ticks later. */
    assert_prints(SIM "--csv - 2>/dev/null | sed -n '1,2p;4,5p;17p'", 0,
                  "tick,enemies,shots,checks,hits,gold,lives\r\n"
                  "1,0,0,0,0,100,3\r\n3,0,0,0,0,100,3\r\n"
                  "4,1,0,0,0,60,3\r\n16,1,1,");
    char *traced = strdup(shell(SIM "--trace | awk '/event=hit/ { hits++ } "
                                    "END { print $1, hits, $5, $6 }'",
                                0));
    ck_assert_str_eq(
        shell(SIM
              "--csv t.csv >/dev/null; awk -F, 'NR > 1 { hits += $5 } END "
              "{ print \"tick=\" NR - 1, hits, \"lives=\" $7, \"gold=\" "
              "$6 }' t.csv",
              0),
        traced);
    free(traced);
    shell(SIM ">a; " SIM "--csv t.csv >b; cmp a b", 0);
}
END_TEST

TEST(a_table_that_cannot_be_written_is_an_error)
{
    assert_prints(SIM "--csv no/such.csv", 1, "no/such.csv: can't write it");
    assert_prints(SIM "--csv /dev/full", 1, "/dev/full: can't write it");
}
END_TEST

TEST(lessons_are_listed_exported_and_checked)
{
    assert_prints(GLACIS "export out >/dev/null && for name in $(" GLACIS
                         "learn --list | cut -d' ' -f1); do " GLACIS
                         "learn --check out/lessons/$name.cfg && echo $name; "
                         "done | wc -l",
                  0, "14\r\n");
    assert_prints(GLACIS "learn shot", 1, "did you mean 'shots'");
    assert_prints(GLACIS "learn road.cfg", 1,
                  "road.cfg:1: 'pages' is missing");
    assert_prints(GLACIS "learn --list loop", 2, "--list takes no lesson");
}
END_TEST

TEST(checking_a_lesson_warns_of_a_function_that_does_not_exist)
{
    assert_prints(GLACIS "export out >/dev/null && sed s/sim_tick/sim_tock/ "
                         "out/lessons/loop.cfg >mine.cfg && " GLACIS
                         "learn --check mine.cfg",
                  0, "'sim_tock' to show; the nearest is 'sim_tick'");
}
END_TEST

TEST(the_menu_leads_to_a_lesson_that_runs_on_a_vt100)
{
    Console *game = seat_play((Setup){0}, NULL);
    click_under_more(game, "Lessons");
    await_text(game, "Determinism");
    seat_leave(game);
    game = seat_play((Setup){.term = "vt100"}, "learn", "8");
    await_text(game, "The same, at every tick");
    console_type(game, "1");
    await_text(game, "They first differed at tick 1.");
    console_type(game, "c");
    await_text(game, "uint64_t random_next(Random *random)");
    seat_leave(game);
}
END_TEST

TEST(the_inspector_steps_a_live_game_and_reads_the_real_loop)
{
    Console *game = seat_play((Setup){0}, "play", "classic");
    await_text(game, "Lives 20");
    console_type(game, " ni...,");
    await_text(game, "marked as rewound");
    AWAIT(game, number_after(game, "Tick") == 2);
    console_type(game, "xII ");
    await_text(game, "Accumulator");
    AWAIT(game, number_after(game, "Ticks a second") > 0);
    AWAIT(game, number_after(game, "Frames a second") > 0);
    seat_leave(game);
}
END_TEST

/* Prints the Nth example of glacis-learn(7), and has `glacis` run it. */
#define EXAMPLE(n) \
    "PATH=\"${GLACIS%/*}:$PATH\" XDG_DATA_HOME=$PWD; export XDG_DATA_HOME; " \
    "awk '/^.Ed/ { on = 0 } on; /^.Bd/ { on = ++seen == " #n " }' " \
    "\"$GLACIS_SOURCE/man/glacis-learn.7\""

TEST(the_manuals_exercises_have_the_answers_that_it_gives)
{
    shell(EXAMPLE(2) " >one.plan", 0);
    assert_prints(EXAMPLE(3) " | sh | awk -F '[= ]' "
                             "'NR == 2 { print \"gap\", $2 - t } { t = $2 }'",
                  0, "gap 18\r");
    assert_prints("echo wave >one.plan; echo run >>one.plan; " EXAMPLE(
                      4) " | sh | sed 1q",
                  0, "tick=1125 ");
    assert_prints(EXAMPLE(5) " | sh", 0, "\n0.");
    assert_prints(EXAMPLE(6) " | bash", 0, "The game is lost");
    assert_prints(EXAMPLE(6) " | sed s/dart/rail/ | bash", 0,
                  "The game is won");
}
END_TEST

TEST(a_game_from_a_pipe_is_a_scripts_and_a_typed_one_is_not)
{
    assert_prints("printf 'wave\\nrun\\nwave\\nrun\\n' | " GLACIS
                  "play road.cfg --lines >out; grep -c marks=script scores",
                  0, "1\r\n");
    Console *game = seat_play((Setup){0}, "siege", "daily", "--lines");
    await_text(game, "This is your ranked try.");
    console_type(game, "quit\r");
    await_exit(game, 0);
    console_free(game);
    assert_prints("echo status | " GLACIS "resume --lines", 0,
                  "your ranked try");
    assert_lacks(shell("echo wave | " GLACIS "siege daily --lines", 0),
                 "your ranked try");
    game = seat_play((Setup){0}, "siege", "daily", "--lines");
    await_text(game, "This is your ranked try.");
    console_free(game);
}
END_TEST
