/* glacis arena: programs on maps and seeds, or against each other. */
#include "app/app.h"
#include "content/siege/battle.h"
#include "lab/homework.h"
#include "lines/arena/standings.h"

enum { GAMES_MAX = 100000, TURNS_BUDGETED = 60 };

/* The name "siege" alone means the siege of that seed. */
static Session *open_game(const Options *options, const char *map, int seed,
                          Problems *problems)
{
    Path name = text_same(map, "siege") ? path_format(SIEGE_PREFIX "%d", seed)
                                        : path_format("%s", map);
    Session *session =
        app_open_game(options, name.text, (uint64_t)seed, problems);
    problems->file = NULL;
    return session;
}

static Session *open_checked_game(const void *options, const char *map,
                                  int seed)
{
    return must_have(open_game(options, map, seed, IGNORE_PROBLEMS));
}

/* Checks the maps of --maps, and returns how many are for versus. */
static int list_maps(Arena *arena, const Options *options, Problems *problems)
{
    const char *given = options->texts[OPTION_MAPS];
    arena->maps = names_split(given ? given : "classic", ",");
    int versus = 0;
    for (int i = 0; i < arena->maps.count; i++) {
        char *name = arena->maps.items[i];
        const char *start = name + strspn(name, " ");
        memmove(name, start, strlen(start) + 1);
        Session *session = open_game(options, name, 1, problems);
        if (session && !map_mode(session->map)->takes_programs)
            problem_in(problems, name,
                       "a program can play only tower defence");
        versus += session && map_is_versus(session->map);
        session_free(session);
    }
    if (arena->maps.count == 0)
        problem_in(problems, NULL, "--maps names no map");
    else if (versus > 0 && versus < arena->maps.count)
        problem_in(
            problems, NULL,
            "on versus maps programs play each other, so these can't be "
            "mixed with other maps; run the arena once for each kind");
    return versus;
}

/* An operand is a command, or a folder of students' programs. */
static void list_entrants(Arena *arena, Homework *homework,
                          const Options *options, Problems *problems)
{
    for (int i = 0; i < options->operand_count && !problems->count; i++) {
        const char *operand = options->operands[i];
        int next = homework->programs.count;
        if (file_is_folder(operand))
            homework_add(homework, operand, options_jobs(options),
                         progress_bar, problems);
        else
            ARRAY_PUSH(arena->entrants, (Entrant){.command = operand});
        for (; next < homework->programs.count; next++) {
            const StudentProgram *program = &homework->programs.items[next];
            ARRAY_PUSH(arena->entrants,
                       (Entrant){program->command, .name = program->student,
                                 .is_example = program->is_example});
        }
    }
    progress_bar(0, 0);
    for (BotKind bot = BOT_GREEDY; bot <= BOT_ACE; bot++)
        ARRAY_PUSH(arena->entrants, (Entrant){.bot = bot});
}

static bool list_games(Arena *arena, Homework *homework,
                       const Options *options, Problems *problems)
{
    bool is_versus = list_maps(arena, options, problems) > 0;
    list_entrants(arena, homework, options, problems);
    int64_t entrants = arena->entrants.count;
    int64_t count = (is_versus ? entrants * (entrants - 1) / 2 : entrants) *
                    arena->maps.count *
                    (options->last_seed - options->first_seed + 1);
    if (count > GAMES_MAX)
        problem_in(problems, NULL,
                   "that is %lld games, and an arena plays %d at most",
                   (long long)count, GAMES_MAX);
    if (arena->folder && problems->count == 0)
        file_make_folders(path_in(arena->folder, "").text, problems);
    if (problems->count == 0)
        arena_list_games(arena, is_versus, options->first_seed,
                         options->last_seed);
    return problems->count == 0 && arena_check_folder(arena, problems);
}

static void report(const Arena *arena, const Options *options,
                   Problems *problems)
{
    standings_print(arena, app_report_stream(options));
    Writer table;
    if (option_given(options, OPTION_CSV)) {
        standings_write_csv(arena, writer_open(&table));
        app_write_csv(options, &table, problems);
    }
    if (option_given(options, OPTION_TOTALS)) {
        standings_write_totals(arena, writer_open(&table));
        writer_save(&table, options->texts[OPTION_TOTALS], problems);
    }
    EACH (const ArenaGame, game, arena->games) {
        if (!game->is_played)
            problem_in(
                problems, arena->maps.items[game->map],
                "a game of '%.200s' with seed %d was killed, and counts as "
                "not won",
                entrant_name(&arena->entrants.items[game->entrants[0]]),
                game->seed);
        else if (*game->save_error.text)
            problem_in(problems, NULL, "%s", game->save_error.text);
    }
}

int run_arena(const Options *options)
{
    Arena arena = {.settings = {options->turn_time,
                                TURNS_BUDGETED * options->turn_time,
                                .keeps_errors = true},
                   .folder = options->texts[OPTION_KEEP],
                   .open = open_checked_game,
                   .context = options};
    Homework homework = {0};
    Problems problems = {0};
    if (list_games(&arena, &homework, options, &problems)) {
        bool played =
            arena_play(&arena, options_jobs(options), progress_bar) ||
            file_failed(&problems, "a game", "start");
        progress_bar(0, 0);
        if (played)
            report(&arena, options, &problems);
    }
    homework_free(&homework);
    ARRAY_FREE(arena.entrants);
    ARRAY_FREE(arena.games);
    names_free(&arena.maps);
    return app_finish(&problems);
}
