#include "lines/arena/games.h"

#include "base/jobs.h"
#include "lines/programs/faults.h"
#include "match/siege.h"
#include "match/siege_bot.h"
#include "sim/defence/offer.h"
#include "sim/defence/versus.h"
#include "store/record.h"

#include <ctype.h>
#include <sys/mman.h>
#include <unistd.h>

const char *entrant_name(const Entrant *entrant)
{
    return entrant->name      ? entrant->name
           : entrant->command ? entrant->command
                              : BOT_NAMES[entrant->bot];
}

static void list_pairs(Arena *arena, ArenaGame game)
{
    for (int first = 0; first < arena->entrants.count; first++) {
        game.entrants[0] = first;
        if (game.count == 1)
            ARRAY_PUSH(arena->games, game);
        for (int second = 0; second < first && game.count > 1; second++) {
            /* They change sides from seed to seed. */
            game.entrants[game.seed % 2] = first;
            game.entrants[1 - game.seed % 2] = second;
            ARRAY_PUSH(arena->games, game);
        }
    }
}

void arena_list_games(Arena *arena, bool is_versus, int first_seed,
                      int last_seed)
{
    for (int map = 0; map < arena->maps.count; map++)
        for (int seed = first_seed; seed <= last_seed; seed++)
            list_pairs(arena, (ArenaGame){map, seed,
                                          .count = is_versus ? SIDES : 1});
}

/* As in "2-python3-bot-py_1-classic_1.rec". Two commands may differ only in
 * their punctuation, so each has its number too. */
static Path record_path(const Arena *arena, const ArenaGame *game)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int i = 0; i <= game->count; i++) {
        bool is_map = i == game->count;
        int place = is_map ? game->map : game->entrants[i];
        const char *name = is_map
                               ? arena->maps.items[place]
                               : entrant_name(&arena->entrants.items[place]);
        fprintf(out, "%d-", place + 1);
        for (const char *at = name + MAX((int)strlen(name) - 40, 0); *at;
             at++)
            fputc(isalnum((unsigned char)*at) ? *at : '-', out);
        fputc('_', out);
    }
    char *start = writer_close(&writer);
    Path path = path_format("%s/%s%d.rec", arena->folder, start, game->seed);
    free(start);
    return path;
}

static bool is_kept(const Arena *arena, const ArenaGame *game)
{
    const Entrant *all = arena->entrants.items;
    return arena->folder && (all[game->entrants[0]].command ||
                             all[game->entrants[game->count - 1]].command);
}

bool arena_check_folder(const Arena *arena, Problems *problems)
{
    EACH (const ArenaGame, game, arena->games)
        if (is_kept(arena, game) &&
            file_exists(record_path(arena, game).text))
            return problem_in(problems, record_path(arena, game).text,
                              "it exists, and is left as it is; give "
                              "--keep another folder");
    return true;
}

static void keep_record(const Arena *arena, ArenaGame *game,
                        const Session *session)
{
    Path path = record_path(arena, game);
    Problems problems = {0};
    if (!record_save(session, path.text, &problems))
        game->save_error = phrase("%s", problems.lines[0]);
    problems_clear(&problems);
}

static Result result_of(const Referee *referee, const World *world, int seat)
{
    const Program *program = &referee->programs[seat];
    Result result = {.outcome = referee_outcome(referee, world, seat),
                     .wave = wave_in_run(world),
                     .lives = lives_for(world, seat),
                     .score = world->score,
                     .forfeit = program->forfeit,
                     .was_silent = program->forfeit == FORFEIT_TIME &&
                                   program->turns == 1,
                     .refused = program->refused,
                     .first_refusal = program->first_refusal};
    if (program->forfeit) {
        Phrase words = last_error_line(&program->process);
        result.fault =
            phrase("%s%s%s", program->fault.text,
                   *words.text ? " Its last message: " : "", words.text);
    }
    return result;
}

static void play(const Arena *arena, ArenaGame *game)
{
    Session *session =
        arena->open(arena->context, arena->maps.items[game->map], game->seed);
    Entrant entrants[SEATS_MAX];
    for (int seat = 0; seat < SEATS_MAX; seat++)
        entrants[seat] =
            arena->entrants.items[game->entrants[seat % game->count]];
    Referee referee = {0};
    Pilot pilot = {0};
    if (game->count == 1 && !entrants->command)
        bots_attach(&pilot, session, entrants->bot, (uint64_t)game->seed);
    else
        referee_attach(&referee, &pilot, session, entrants, arena->settings);
    siege_finish(&pilot, session);
    pilot_stop(&pilot);
    for (int seat = 0; seat < game->count; seat++)
        game->results[seat] = result_of(&referee, &session->world, seat);
    if (is_kept(arena, game))
        keep_record(arena, game, session);
    game->is_played = true;
}

/* A program that never answers would cost five seconds in every game. After
 * this many such games, it forfeits the rest without playing. */
enum { SILENT_GAMES_MAX = 2 };

/* `silent` counts those games for each entrant. */
static void count_silent(_Atomic int *silent, const ArenaGame *game)
{
    for (int seat = 0; seat < game->count && game->is_played; seat++)
        silent[game->entrants[seat]] += game->results[seat].was_silent;
}

static bool is_disqualified(const _Atomic int *silent, const ArenaGame *game,
                            int seat)
{
    return seat < game->count &&
           silent[game->entrants[seat]] >= SILENT_GAMES_MAX;
}

static bool is_forfeited(const _Atomic int *silent, const ArenaGame *game)
{
    return is_disqualified(silent, game, 0) ||
           is_disqualified(silent, game, 1);
}

static void forfeit_unplayed(const Arena *arena, const _Atomic int *silent,
                             ArenaGame *game)
{
    for (int seat = 0; seat < game->count; seat++) {
        Result *result = &game->results[seat];
        *result = (Result){.outcome = WON};
        if (!is_disqualified(silent, game, seat))
            continue;
        result->forfeit = FORFEIT_TIME;
        result->outcome = game->count == 1                          ? OPEN
                          : is_disqualified(silent, game, 1 - seat) ? DRAWN
                                                                    : LOST;
    }
    if (game->is_played && is_kept(arena, game))
        unlink(record_path(arena, game).text);
    game->is_played = true;
}

typedef struct {
    const Arena *arena;
    _Atomic int *silent; /* in memory that all the jobs share */
} Contest;

/* A job for jobs_run. It skips a game that seems to be forfeited already. */
static void play_unless_forfeited(const void *context, void *results, int job)
{
    const Contest *contest = context;
    ArenaGame *game = (ArenaGame *)results + job;
    if (is_forfeited(contest->silent, game))
        return;
    play(contest->arena, game);
    count_silent(contest->silent, game);
}

static bool run(const Arena *arena, ArenaGame *games, int count, int at_once,
                void (*progress)(int done, int all))
{
    size_t size = (size_t)arena->entrants.count * sizeof(_Atomic int);
    Contest contest = {arena, mmap(NULL, size, PROT_READ | PROT_WRITE,
                                   MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
    if (contest.silent == MAP_FAILED)
        return false;
    bool started =
        jobs_run(&(Jobs){games, sizeof *games, count, play_unless_forfeited,
                         &contest, progress},
                 at_once);
    munmap(contest.silent, size);
    return started;
}

static bool ran_out_of_time(const ArenaGame *game)
{
    return game->results[0].forfeit == FORFEIT_TIME ||
           game->results[1].forfeit == FORFEIT_TIME;
}

/* Games that run together slow each other down, and end in any order. So a
 * second pass goes through them in order. If a program ran out of time, it
 * plays that game again, alone. It also decides which games are forfeited
 * without playing. */
bool arena_play(Arena *arena, int at_once,
                void (*progress)(int done, int all))
{
    ArenaGame *games = arena->games.items;
    int count = arena->games.count;
    bool started = run(arena, games, count, at_once, progress);
    _Atomic int *silent =
        allocate((size_t)arena->entrants.count * sizeof *silent);
    for (int i = 0; i < count && started; i++) {
        ArenaGame *game = &games[i];
        if (is_forfeited(silent, game)) {
            forfeit_unplayed(arena, silent, game);
        } else if (at_once > 1 &&
                   (!game->is_played || ran_out_of_time(game))) {
            progress(i, count);
            started = run(arena, game, 1, 1, NULL);
        }
        count_silent(silent, game);
    }
    free(silent);
    return started;
}
