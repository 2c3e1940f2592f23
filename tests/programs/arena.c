/* The arena: its table, its spreadsheet, and its bad entrants. */
#include "host/server.h"
#include "lines/arena/standings.h"

#define WINNER "sh win"

static const char *arena(int status, const char *words)
{
    server_open(NULL);
    seat_write("win",
               "echo build gun 15 10\nwhile read -r line; do case $line in\n"
               "*'\"turn\"'*) echo wave; echo run ;; esac; done\n");
    return shell(status, "\"$GLACIS\" arena --dir . %s 2>&1", words);
}

TEST(ties_share_a_place_and_the_bots_take_none)
{
    arena(0, "'" WINNER "' true '" WINNER
             " 2' --maps pond --seeds 1-2 --patience 20 >table");
    ck_assert_str_eq(
        shell(0, "awk '$2 ~ /.\\/2/ { print $1, $2, $8 }' table | sort"),
        "1 2/2 sh\n1 2/2 sh\n3 0/2 true\nbot 2/2 ace\nbot 2/2 greedy\n");
    assert_contains(shell(0, "cat table"), "'true' forfeited (exit)");
}

TEST(the_csv_has_only_the_programs_games_and_stays_text)
{
    arena(0, "'" WINNER "' '=1+1' '@a,\"b\"' --maps pond --seeds 3 "
             "--patience 20 --csv out.csv --keep kept");
    ck_assert_str_eq(
        shell(0,
              "sed -n '1p; 3,$p' out.csv | sed 's/exit,,[0-9]*,0,..*/exit/'"),
        "program,map,seed,outcome,wave,lives,score,forfeit,opponent,"
        "greedy,refused,advice\n"
        "'=1+1,pond,3,open,0,3,0,exit\n"
        "\"'@a,\"\"b\"\"\",pond,3,open,0,3,0,exit\n");
    assert_contains(shell(0, "sed -n 2p out.csv"), WINNER ",pond,3,won,2,3,");
    assert_contains(shell(0, "\"$GLACIS\" replay --check kept/1-*"),
                    "outcome=won");
}

TEST(a_round_robin_has_each_pair_once_and_a_forfeit_loses)
{
    arena(0,
          "true false --maps versus:1 --seeds 1 --patience 20 --csv out.csv");
    ck_assert_str_eq(shell(0, "grep -c '^true' out.csv"), "3\n");
    ck_assert_str_eq(
        shell(0,
              "grep -c '^true,.*,lost,.*,exit,\\(ace\\|greedy\\)' out.csv"),
        "2\n");
}

TEST(a_mistake_is_refused_before_any_game_is_played)
{
    assert_contains(arena(1, "'touch ran' --maps pond,nowhere"), "nowhere");
    assert_contains(arena(1, "'touch ran' --maps pond,versus:1"),
                    "play each other");
    assert_contains(arena(2, "'touch ran' --seeds 5-1"), "--seeds");
    shell(0, "[ ! -e ran ]");
}

TEST(refused_commands_are_explained_beside_the_mark_to_beat)
{
    server_open(NULL);
    seat_write("miss",
               "echo build gun 99 1\nwhile read -r line; do case $line in\n"
               "*'\"turn\"'*) echo wave; echo run ;; esac; done\n");
    const char *told = "had 1 command refused, first 'build gun 99 1': That "
                       "tile is off the board.";
    assert_contains(shell(0, "\"$GLACIS\" sim pond --dir . --patience 20 "
                             "--program 'sh miss' 2>&1"),
                    told);
    assert_contains(
        shell(0, "\"$GLACIS\" arena --dir . true 'sh miss' --maps pond "
                 "--seeds 1 --patience 20 --csv out.csv | tee table"),
        told);
    ck_assert_str_eq(shell(0, "awk '/ true$/ { print $1 }' table"), "2\n");
    shell(0, "grep -q \"^sh miss,.*,$(awk '/ greedy$/ { print $3 }' "
             "table),1,.*off the board\" out.csv");
}

TEST(a_kept_record_is_never_replaced)
{
    arena(0, "true --maps pond --seeds 1 --keep kept");
    assert_contains(shell(1, "\"$GLACIS\" arena --dir . true 'touch ran' "
                             "--maps pond --seeds 1 --keep kept 2>&1"),
                    "it exists");
    shell(0, "[ ! -e ran ]");
}

TEST(two_programs_that_fail_together_share_their_place)
{
    arena(0, "true false --maps versus:1 --seeds 1 --patience 20 --csv "
             "out.csv >table");
    ck_assert_str_eq(
        shell(0, "awk '/ (true|false)$/ { print $1, $2, $3, $6 }' table"),
        "1 0/3 0 3\n1 0/3 0 3\n");
    ck_assert_str_eq(
        shell(0, "grep -c ',drawn,.*,exit,\\(true\\|false\\),' out.csv"),
        "2\n");
    assert_contains(shell(0, "\"$GLACIS\" sim versus:1 --program true "
                             "--program false --patience 20 2>&1"),
                    " winner=0 ");
}

/* It stands for a program that is starved: it never answers in its first
 * game, and is sound after that. */
TEST(a_game_that_ran_out_of_time_among_others_is_played_again_alone)
{
    arena(0, "'mkdir once && sleep 60; " WINNER
             "' --maps pond --seeds 1 --patience 0.5 --jobs 3 --csv out.csv "
             "--keep kept");
    assert_contains(shell(0, "cat out.csv"), ",pond,1,won,");
    assert_contains(shell(0, "\"$GLACIS\" replay --check kept/1-*"),
                    "outcome=won");
}

TEST(walkovers_do_not_depend_on_how_many_games_run_at_once)
{
    server_open(NULL);
    shell(0, "for jobs in 1 12; do \"$GLACIS\" arena --dir . 'sleep 60' "
             "--maps pond --seeds 1-4 --patience 0.01 --jobs $jobs --csv "
             "$jobs.csv --keep $jobs; done; cmp 1.csv 12.csv");
    ck_assert_str_eq(shell(0, "ls 12 | sed 's/.*_//'"), "1.rec\n2.rec\n");
}

TEST(what_the_arena_inherits_changes_no_game)
{
    arena(0, "true --maps pond --seeds 1");
    seat_write("pipe", "kill -PIPE $$; " WINNER);
    shell(0, "trap '' PIPE; true & exec env --ignore-signal=CHLD \"$GLACIS\" "
             "arena --dir . '" WINNER "' 'sh pipe' --maps pond --seeds 1 "
             "--patience 20 --jobs 1 --csv out.csv");
    assert_contains(shell(0, "cat out.csv"), WINNER ",pond,1,won,");
    assert_contains(shell(0, "cat out.csv"),
                    "sh pipe,pond,1,open,0,3,0,exit");
}

TEST(a_folder_of_submissions_is_compiled_and_each_gets_a_total)
{
    server_open(NULL);
    shell(0,
          "\"$GLACIS\" export out && cd out/programs && "
          "mkdir -p \"../../class/Ann O'Neil/work\" ../../class/both "
          "../../class/broken ../../class/empty && "
          "cp bot.c \"../../class/Ann O'Neil/work\" && "
          "cp bot.py ../../class/lone.py && cp * ../../class/both && "
          "echo 'exit(3)' >../../class/both/bot.py && "
          "sed 's/game.is_free/game.free/' bot.c >../../class/broken/bot.c");
    shell(0, "\"$GLACIS\" arena class --dir . --maps pond --seeds 1 "
             "--patience 20 --totals totals.csv --csv games.csv");
    ck_assert_str_eq(shell(0, "cut -d, -f1-4,6 totals.csv"),
                     "student,total,won,games,forfeits\n"
                     "Ann O'Neil,100,1,1,0\nboth,0,0,1,1\nbroken,0,0,1,1\n"
                     "empty,0,0,1,1\nlone.py,100,1,1,0\n");
    ck_assert_str_eq(shell(0, "grep unchanged totals.csv | cut -d, -f1"),
                     "Ann O'Neil\nlone.py\n");
    const char *advice = shell(0, "cat totals.csv");
    assert_contains(advice, "with status 3");
    assert_contains(advice, "bot.c does not compile: ./bot.c:");
    assert_contains(advice, "no file of C or Python");
    assert_contains(shell(0, "cat games.csv"), "\nAnn O'Neil,pond,1,won");
}

TEST(a_helper_file_is_not_taken_for_the_program)
{
    server_open(NULL);
    shell(0,
          "\"$GLACIS\" export out && mkdir -p class/ann && cd class/ann && "
          "echo 'x = 1' >helper.py && echo 'import helper' >mine.py && "
          "cat ../../out/programs/bot.py >>mine.py");
    shell(0, "\"$GLACIS\" arena class --dir . --maps pond --seeds 1 "
             "--patience 20 --totals totals.csv");
    assert_contains(shell(0, "cat totals.csv"), "\nann,100,");
}

TEST(a_mark_rises_with_the_score_between_the_bots)
{
    static const int SCORES[] = {0, 250, 1000, 1500, 9000, 1000, 2000};
    Arena games = {0};
    for (int i = 0; i < LENGTH(SCORES); i++) {
        ARRAY_PUSH(games.entrants, (Entrant){.command = i < 5 ? "p" : NULL});
        ARRAY_PUSH(games.games,
                   (ArenaGame){.entrants = {i},
                               .count = 1,
                               .results = {{.score = SCORES[i]}}});
    }
    Writer writer;
    standings_write_totals(&games, writer_open(&writer));
    char *totals = writer_close(&writer);
    assert_contains(totals,
                    "\np,0,0,1,0,0,\np,20,0,1,250,0,\np,80,0,1,1000,0,\n"
                    "p,90,0,1,1500,0,\np,100,0,1,9000,0,\n");
    free(totals);
    ARRAY_FREE(games.entrants);
    ARRAY_FREE(games.games);
}
