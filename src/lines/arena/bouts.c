#include "lines/arena/bouts.h"

#include "base/jobs.h"
#include "lines/programs/faults.h"
#include "match/siege.h"
#include "match/siege_bot.h"
#include "sim/defence/versus.h"
#include "store/record.h"

#include <ctype.h>
#include <unistd.h>

const char *entrant_name(const Entrant *entrant)
{
    return entrant->name      ? entrant->name
           : entrant->command ? entrant->command
                              : BOT_NAMES[entrant->bot];
}

static void list_pairs(Arena *arena, Bout bout)
{
    for (int first = 0; first < arena->entrants.count; first++) {
        bout.entrants[0] = first;
        if (bout.count == 1)
            ARRAY_PUSH(arena->bouts, bout);
        for (int second = 0; second < first && bout.count > 1; second++) {
            /* They change sides from seed to seed. */
            bout.entrants[bout.seed % 2] = first;
            bout.entrants[1 - bout.seed % 2] = second;
            ARRAY_PUSH(arena->bouts, bout);
        }
    }
}

void bouts_list(Arena *arena, bool is_versus, int first_seed, int last_seed)
{
    for (int map = 0; map < arena->maps.count; map++)
        for (int seed = first_seed; seed <= last_seed; seed++)
            list_pairs(arena,
                       (Bout){map, seed, .count = is_versus ? SIDES : 1});
}

/* As in "2-python3-bot-py_classic_1.rec". Two commands may differ only in
 * their signs, so each has its number too. */
static char *record_path(const Arena *arena, const Bout *bout)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    fprintf(out, "%s/", arena->folder);
    for (int i = 0; i <= bout->count; i++) {
        bool is_map = i == bout->count;
        int place = is_map ? bout->map : bout->entrants[i];
        const char *name = is_map
                               ? arena->maps.items[place]
                               : entrant_name(&arena->entrants.items[place]);
        fprintf(out, "%d-", place + 1);
        for (const char *at = name + MAX((int)strlen(name) - 40, 0); *at;
             at++)
            fputc(isalnum((unsigned char)*at) ? *at : '-', out);
        fputc('_', out);
    }
    fprintf(out, "%d.rec", bout->seed);
    return writer_close(&writer);
}

static bool is_kept(const Arena *arena, const Bout *bout)
{
    const Entrant *all = arena->entrants.items;
    return arena->folder && (all[bout->entrants[0]].command ||
                             all[bout->entrants[bout->count - 1]].command);
}

bool bouts_check_folder(const Arena *arena, Problems *problems)
{
    EACH (const Bout, bout, arena->bouts) {
        char *path = is_kept(arena, bout) ? record_path(arena, bout) : NULL;
        bool is_free = !path || access(path, F_OK) != 0 ||
                       problem_in(problems, path,
                                  "it exists, and is left as it is; give "
                                  "--keep another folder");
        free(path);
        if (!is_free)
            return false;
    }
    return true;
}

static void keep_record(const Arena *arena, Bout *bout,
                        const Session *session)
{
    char *path = record_path(arena, bout);
    Problems problems = {0};
    if (!record_save(session, path, &problems))
        bout->trouble = phrase("%s", problems.lines[0]);
    problems_clear(&problems);
    free(path);
}

static Result result_of(const Referee *referee, const World *world, int seat)
{
    const Program *program = &referee->programs[seat];
    Result result = {
        .outcome = referee_outcome(referee, world, seat),
        .wave = world->map->hand.siege.waves_before + world->wave,
        .lives = lives_for(world, seat),
        .score = world->score,
        .forfeit = program->forfeit,
        .was_mute = program->forfeit == FORFEIT_TIME && program->turns == 1,
        .refused = program->refused,
        .first_refusal = program->first_refusal};
    if (program->forfeit) {
        Phrase words = fault_last_words(&program->process);
        result.fault = phrase("%s%s%s", program->fault.text,
                              *words.text ? " It ended: " : "", words.text);
    }
    return result;
}

static void play(const Arena *arena, Bout *bout)
{
    Session *session =
        arena->open(arena->context, arena->maps.items[bout->map], bout->seed);
    Entrant entrants[SEATS_MAX];
    for (int seat = 0; seat < SEATS_MAX; seat++)
        entrants[seat] =
            arena->entrants.items[bout->entrants[seat % bout->count]];
    Referee referee = {0};
    Pilot pilot = {0};
    if (bout->count == 1 && !entrants->command)
        bots_attach(&pilot, session, entrants->bot, (uint64_t)bout->seed);
    else
        referee_attach(&referee, &pilot, session, entrants, arena->manners);
    siege_finish(&pilot, session);
    pilot_stop(&pilot);
    for (int seat = 0; seat < bout->count; seat++)
        bout->results[seat] = result_of(&referee, &session->world, seat);
    if (is_kept(arena, bout))
        keep_record(arena, bout, session);
    bout->is_played = true;
}

/* A program that never answers would hold the rest up for five seconds a
 * game. After this many such games, it forfeits the others unplayed. */
enum { MUTE_GAMES_MAX = 2 };

/* `mute` counts those games for each entrant. */
static void count_mute(int *mute, const Bout *bout)
{
    for (int seat = 0; seat < bout->count && bout->is_played; seat++)
        mute[bout->entrants[seat]] += bout->results[seat].was_mute;
}

static bool is_shut_out(const int *mute, const Bout *bout, int seat)
{
    return seat < bout->count && mute[bout->entrants[seat]] >= MUTE_GAMES_MAX;
}

static bool is_walkover(const int *mute, const Bout *bout)
{
    return is_shut_out(mute, bout, 0) || is_shut_out(mute, bout, 1);
}

static void walk_over(const Arena *arena, const int *mute, Bout *bout)
{
    for (int seat = 0; seat < bout->count; seat++) {
        Result *result = &bout->results[seat];
        *result = (Result){.outcome = WON};
        if (!is_shut_out(mute, bout, seat))
            continue;
        result->forfeit = FORFEIT_TIME;
        result->outcome = bout->count == 1                    ? OPEN
                          : is_shut_out(mute, bout, 1 - seat) ? DRAWN
                                                              : LOST;
    }
    if (bout->is_played && is_kept(arena, bout)) {
        char *path = record_path(arena, bout);
        unlink(path);
        free(path);
    }
    bout->is_played = true;
}

/* A job. It leaves a game alone that looks like a walkover so far. */
static void play_unless_walkover(const void *context, void *results, int job)
{
    const Arena *arena = context;
    Bout *bouts = results;
    int *mute = allocate((size_t)arena->entrants.count * sizeof *mute);
    for (int i = 0; i < job; i++)
        count_mute(mute, &bouts[i]);
    if (!is_walkover(mute, &bouts[job]))
        play(arena, &bouts[job]);
    free(mute);
}

static bool run(const Arena *arena, Bout *bouts, int count, int at_once,
                void (*progress)(int done, int all))
{
    return jobs_run(&(Jobs){bouts, sizeof *bouts, count, play_unless_walkover,
                            arena, progress},
                    at_once);
}

static bool ran_out_of_time(const Bout *bout)
{
    return bout->results[0].forfeit == FORFEIT_TIME ||
           bout->results[1].forfeit == FORFEIT_TIME;
}

/* Games that run together slow each other down, and end in any order. So a
 * second pass goes through them in the order of the list. It plays a game
 * again, alone, if a program ran out of time, and it decides the walkovers.
 */
bool bouts_play(Arena *arena, int at_once,
                void (*progress)(int done, int all))
{
    Bout *bouts = arena->bouts.items;
    int count = arena->bouts.count;
    bool had_room = run(arena, bouts, count, at_once, progress);
    int *mute = allocate((size_t)arena->entrants.count * sizeof *mute);
    for (int i = 0; i < count && had_room; i++) {
        Bout *bout = &bouts[i];
        if (is_walkover(mute, bout)) {
            walk_over(arena, mute, bout);
        } else if (at_once > 1 &&
                   (!bout->is_played || ran_out_of_time(bout))) {
            progress(i, count);
            had_room = run(arena, bout, 1, 1, NULL);
        }
        count_mute(mute, bout);
    }
    free(mute);
    return had_room;
}
