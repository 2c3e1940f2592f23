#include "lines/arena/bouts.h"

#include "lines/programs/faults.h"
#include "match/siege.h"
#include "match/siege_bot.h"
#include "sim/defence/versus.h"
#include "store/record.h"

#include <ctype.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

const char *entrant_name(const Entrant *entrant)
{
    return entrant->command ? entrant->command : BOT_NAMES[entrant->bot];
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

static void note_results(Bout *bout, const Referee *referee,
                         const World *world)
{
    const Program *culprit = referee_culprit(referee);
    for (int seat = 0; seat < bout->count; seat++)
        bout->results[seat] =
            (Result){referee_outcome(referee, world, seat),
                     world->map->hand.siege.waves_before + world->wave,
                     lives_for(world, seat),
                     world->score,
                     referee->programs[seat].forfeit,
                     referee->programs[seat].refused,
                     referee->programs[seat].first_refusal};
    if (!culprit)
        return;
    Phrase words = fault_last_words(&culprit->process);
    bout->fault = phrase("%s%s%s", culprit->fault.text,
                         *words.text ? " It ended: " : "", words.text);
    bout->was_mute = culprit->forfeit == FORFEIT_TIME && culprit->turns == 1;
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
        bots_board_any(&pilot, session, entrants->bot, (uint64_t)bout->seed);
    else
        referee_board(&referee, &pilot, session, entrants, arena->manners);
    siege_finish(&pilot, session);
    pilot_stop(&pilot);
    note_results(bout, &referee, &session->world);
    if (is_kept(arena, bout))
        keep_record(arena, bout, session);
    bout->is_played = true;
}

static bool has_been_mute(const Bout *bouts, int count, int entrant)
{
    enum { ENOUGH = 2 };
    int times = 0;
    for (const Bout *bout = bouts; bout < bouts + count; bout++)
        for (int seat = 0; seat < bout->count && bout->is_played; seat++)
            times += bout->was_mute && bout->entrants[seat] == entrant &&
                     bout->results[seat].forfeit;
    return times >= ENOUGH;
}

/* A program that never answers would hold the rest up for five seconds a
 * game. After two of those, it forfeits the others unplayed. */
static bool walks_over(Bout *bouts, int next)
{
    Bout *bout = &bouts[next];
    for (int seat = 0; seat < bout->count; seat++) {
        if (!has_been_mute(bouts, next, bout->entrants[seat]))
            continue;
        bout->results[seat] =
            (Result){bout->count > 1 ? LOST : OPEN, .forfeit = FORFEIT_TIME};
        bout->results[1 - seat].outcome = WON;
        return bout->is_played = true;
    }
    return false;
}

bool bouts_play(Arena *arena, void (*progress)(int done, int all))
{
    int all = arena->bouts.count, next = 0, running = 0;
    size_t size = (size_t)all * sizeof(Bout);
    Bout *shared = mmap(NULL, size, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return false;
    memcpy(shared, arena->bouts.items, size);
    long cores = MAX(sysconf(_SC_NPROCESSORS_ONLN), 1);
    fflush(NULL);
    for (pid_t child = 1; child > 0 && (next < all || running > 0);) {
        progress(next - running, all);
        if (next == all || running == cores) {
            child = wait(NULL);
            running--;
        } else if (walks_over(shared, next)) {
            next++;
        } else if ((child = fork()) == 0) {
            play(arena, &shared[next]);
            _exit(0);
        } else if (child > 0) {
            next++;
            running++;
        }
    }
    memcpy(arena->bouts.items, shared, size);
    munmap(shared, size);
    return next == all;
}
