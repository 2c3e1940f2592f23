#include "host/limits.h"

#include "base/alarm.h"
#include "host/log.h"
#include "host/ranked.h"
#include "match/match.h"
#include "match/table/table.h"
#include "ui/dialog.h"

#include <signal.h>

/* This much processor time lets a long rewind run at full speed. */
enum { BURST = 2 * SECOND };

bool saves_are_full(const Store *store)
{
    Names names = store_list(store, STORE_SAVES, RECORD_ENDING);
    bool full = names.count >= host_config(store)->saves;
    names_free(&names);
    return full;
}

static bool allows_save(const Store *store, size_t size, bool adds,
                        Problems *problems)
{
    int most = host_config(store)->game_size;
    if (size > (size_t)most * KIBIBYTE)
        return problem_in(problems, NULL,
                          "this server keeps no game of over %d KiB", most);
    return !adds || !saves_are_full(store) ||
           problem_in(problems, NULL,
                      "you have the most saved games that this server keeps");
}

static void log_lost_result(const Store *store, const Session *session,
                            const Problems *problems)
{
    log_note(store,
             "%s finished a game that could not be filed: map=%s "
             "difficulty=%s score=%lld: %s",
             store->player, session->map->id,
             DIFFICULTY_NAMES[session->world.difficulty],
             (long long)session->world.score, problems->lines[0]);
}

void limits_apply(Store *store, HostConfig *config)
{
    config->policy =
        (Policy){allows_save,     ranked_add,   ranked_limit_replays,
                 log_lost_result, config->chat, config->game_size};
    store->policy = &config->policy;
    store->forbids_paths = true;
}

static void end_session(void)
{
    raise(SIGTERM);
}

static void close_at(Limits *limits, int64_t time)
{
    limits->closing = time;
    alarm_set(ALARM_SESSION_END, time, end_session);
}

void limits_start_timer(Limits *limits, const HostConfig *config)
{
    close_at(limits, clock_now() + (int64_t)config->idle * SECOND);
}

bool limits_found_idle(const Limits *limits)
{
    return clock_now() >= limits->closing;
}

/* A session that uses too much processor time sleeps until it is back within
 * its share. Whatever the cause, the game only runs slower. */
static void throttle(Limits *limits, int percent)
{
    int64_t wall = clock_now();
    int64_t used = clock_read(CLOCK_PROCESS_CPUTIME_ID);
    int64_t earned = (wall - limits->wall) * percent / 100;
    limits->credit =
        MIN(limits->credit + earned - (used - limits->used), BURST);
    limits->wall = wall;
    limits->used = used;
    if (limits->credit < 0) {
        int64_t rest = -limits->credit * 100 / percent;
        nanosleep(&(struct timespec){rest / SECOND, rest % SECOND * 1000},
                  NULL);
    }
}

/* Half of a record is left for the map and the last state. In a shared game,
 * each seat has its own limit on commands, so that one player can't stop the
 * game for all. A duel is never stopped: it ends by itself in 15 minutes or
 * so, and stopping it would save the loser. */
static bool is_too_long(const HostConfig *config, const Match *match)
{
    enum { ENTRY_BYTES = 32, RECORDS_IN_A_LOG = 32 };
    const Session *session = match->session;
    const Table *table = match->table;
    int64_t largest = (int64_t)config->game_size * KIBIBYTE;
    if (table && lockstep_is_duel(&table->copy))
        return false;
    if (table && ftello(table->log.in) > largest * RECORDS_IN_A_LOG)
        return true;
    int64_t commands = table ? 0 : (int64_t)session->log.count * ENTRY_BYTES;
    int64_t keyframes = (int64_t)ARRAY_LAST(session->keyframes)->bytes_so_far;
    return keyframes + commands > largest / 2 ||
           (session->world.endless &&
            session->world.wave >
                session->map->waves.count + config->endless);
}

static void stop_long_game(Ui *ui)
{
    const Screen *game = ui_game_screen(ui);
    if (!game || game->played->ended ||
        !is_too_long(host_config(ui->store), game->played))
        return;
    Phrase text =
        phrase("That game reached this server's limit on length, so it "
               "ended with a score of %s.",
               figure(game->played->session->world.score).text);
    int failures = ui->exit_errors.count;
    game->played->stopped = true;
    ui_go_home(ui);
    ui_update_stack(ui);
    dialog_tell(
        ui, "Game stopped",
        phrase("%s %s", text.text,
               ui->exit_errors.count == failures
                   ? "The score counts, and the game is under Replays."
                   : "It could not be stored. The operator's log says why.")
            .text);
    ui_update_stack(ui);
}

/* This waits until the game is closed, so that its results don't hide it. */
static void tell_of_removals(Ui *ui)
{
    Phrase removals =
        ui_game_screen(ui) ? (Phrase){""} : ranked_take_removals();
    if (*removals.text) {
        ui_say_lasting(ui, INK_GOLD, "%s", removals.text);
        ui->changed = true;
    }
}

static int64_t observe(Observer *observer, Ui *ui, int64_t now)
{
    Limits *limits = (Limits *)observer;
    const HostConfig *config = host_config(ui->store);
    if (ui->screens.count == 0 || ui->screens.items[0]->closed ||
        limits_found_idle(limits))
        return NEVER;
    throttle(limits, config->processor);
    stop_long_game(ui);
    tell_of_removals(ui);
    if (ui_is_moving(ui))
        limits->moved = now;
    close_at(limits,
             MIN(MAX(ui->last_input, limits->moved) +
                     (int64_t)config->idle * SECOND,
                 ui->last_input + (int64_t)config->unattended * SECOND));
    return NEVER;
}

void limits_start(Limits *limits, Ui *ui)
{
    limits->observer.observe = observe;
    limits->credit = BURST;
    limits->wall = clock_now();
    ui->last_input = ui->now;
    ui->max_pace = host_config(ui->store)->speed * PACE_NORMAL;
    ui_add_observer(ui, &limits->observer);
}
