/* glacis host: what sshd runs for a player. */
#include "app/app.h"
#include "app/lines.h"
#include "app/subcommands.h"
#include "base/alarm.h"
#include "base/clock.h"
#include "host/account_keys.h"
#include "host/log.h"
#include "host/login.h"
#include "host/presence.h"
#include "host/ranked.h"
#include "host/usage.h"
#include "host/visit.h"
#include "host/watch.h"

#include <getopt.h>
#include <sys/resource.h>
#include <unistd.h>

enum { REQUEST_LENGTH = 200 };

typedef struct {
    const Subcommand *subcommand;
    Options options; /* the client's, for the host's folder and player */
    char text[REQUEST_LENGTH + 1];
    char *words[REQUEST_LENGTH / 2 + 2];
} Request;

/* Blanks separate the words. Nothing else is special, as there is no
 * shell. */
static bool parse(Request *request, const char *command, const Options *host)
{
    usage_hint = ""; /* a remote player can't run glacis --help */
    if (snprintf(request->text, sizeof request->text, "%s", command) >
        REQUEST_LENGTH) {
        usage_error("that command is too long");
        return false;
    }
    int count = 0;
    request->words[count++] = request->text; /* for the program's name */
    char *rest = NULL;
    for (char *word = strtok_r(request->text, " \t", &rest); word;
         word = strtok_r(NULL, " \t", &rest))
        request->words[count++] = word;
    optind = 0; /* makes getopt start again */
    Options *options = &request->options;
    if (!options_parse(count, request->words, options))
        return false;
    options->store = host->store;
    options->locale_is_utf8 = host->locale_is_utf8;
    options->visit = host->visit;
    return (request->subcommand = subcommand_take(options));
}

/* Line mode doesn't apply the server's limits, so it is not offered. */
static bool has_screen(const Options *options, Problems *problems)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return problem_in(problems, NULL,
                          "this needs a terminal; connect with ssh -t, or "
                          "give the command 'help'");
    return !lines_are_wanted(options) ||
           problem_in(problems, NULL,
                      "a terminal of type 'dumb' can't move its cursor; set "
                      "TERM to one that can, such as xterm or vt100");
}

/* Checked early, because logging in closes the player's other session. */
static bool can_succeed(const Request *request, const Store *store,
                        Problems *problems)
{
    const Options *options = &request->options;
    if (request->subcommand->for_guests == STARTS_GAME &&
        saves_are_full(store))
        return problem_in(problems, NULL, SAVES_FULL,
                          host_config(store)->saves);
    return request->subcommand->run != run_watch ||
           options->operand_count == 0 ||
           watch_is_allowed(store, options->operands[0], problems);
}

static bool only_prints(const Request *request)
{
    return request->subcommand->for_guests == PRINTS ||
           request->subcommand->for_guests == PRINTS_OWN;
}

static bool let_in(Caller *caller, const Request *request, Problems *problems)
{
    const Store *store = &caller->store;
    if (request->subcommand->for_guests == PRINTS_OWN && !*store->player)
        return problem_in(problems, NULL,
                          "this server doesn't know your key; connect with "
                          "one that it does, or with no command");
    if (only_prints(request))
        return presence_take_slot(store, true, problems);
    return has_screen(&request->options, problems) &&
           (*store->player || login_register(caller, problems)) &&
           can_succeed(request, store, problems) &&
           login_admit(caller, problems);
}

/* The client may have stopped reading. */
static void give_up(void)
{
    _exit(STATUS_FAILED);
}

static void end_visit(const Store *store, const Visit *visit)
{
    enum { GOODBYE_SECONDS = 5 };
    usage_note_leaving(store);
    char *why = presence_takeover_reason();
    presence_leave();
    alarm_set(ALARM_SESSION_END,
              clock_now() + GOODBYE_SECONDS * (int64_t)SECOND, give_up);
    Phrase removals = ranked_take_removals();
    if (*removals.text)
        fprintf(stderr, "%s\n", removals.text);
    if (limits_found_idle(&visit->limits)) {
        log_note(store, "%s left, being idle", store->player);
        fputs("glacis: this session was idle, so it was closed. Connect "
              "again to go on.\n",
              stderr);
    } else if (why) {
        log_note(store, "%s left, for a new connection or the operator: %s",
                 store->player, why);
        fputs("glacis: ", stderr);
        text_put_line(why, stderr);
    } else {
        log_note(store, "%s left", store->player);
    }
    free(why);
}

static int serve(Caller *caller, Request *request)
{
    const Store *store = &caller->store;
    Visit *visit = request->options.visit;
    visit->by_key = caller->by_key;
    /* Scripts ask for lists all day, and would fill the log. */
    if (request->subcommand->for_guests != PRINTS)
        login_log(caller);
    if (only_prints(request))
        return request->subcommand->run(&request->options);
    log_note(store, "%s came in", store->player);
    log_broken_maps(store);
    log_broken_saves(&caller->store);
    usage_note_change(store, time(NULL));
    int status = request->subcommand->run(&request->options);
    file_close(&caller->store.locks); /* the next session needs the saves */
    end_visit(store, visit);
    return status;
}

/* Returns the exit status, which is a failure if there are problems. */
static int handle_connection(Caller *caller, const Options *host,
                             Problems *problems)
{
    const Store *store = &caller->store;
    Visit *visit = host->visit;
    if (!login_identify(caller, host->texts[OPTION_PLAYER], problems) ||
        !server_is_open(store, problems) ||
        !host_config_load(store, &visit->config, problems))
        return STATUS_FAILED;
    limits_apply(&caller->store, &visit->config);
    limits_start_timer(&visit->limits, &visit->config);
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    Request request = {0};
    if (parse(&request, command ? command : "", host))
        return let_in(caller, &request, problems) ? serve(caller, &request)
                                                  : STATUS_FAILED;
    subcommands_list_for_guest(stderr);
    login_log(caller);
    log_note(store, "%s was refused: %.80s", log_name(store), command);
    return STATUS_USAGE;
}

int run_host(const Options *options)
{
    if (!option_given(options, OPTION_DIR))
        return usage_error("host needs --dir DIR");
    Problems problems = {0};
    if (!app_become_owner(options, &problems))
        return app_fail(&problems);
    /* Ctrl-\ would otherwise leave a core file each time. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    Visit visit = {0};
    Caller caller = {.store = store_open(options->texts[OPTION_DIR], NULL)};
    Options host = *options;
    host.visit = &visit;
    host.store = &caller.store;
    log_failures(&caller.store);
    int status = handle_connection(&caller, &host, &problems);
    presence_leave();
    if (problems.count > 0) {
        login_log(&caller);
        log_note(&caller.store, "%s was turned away: %s",
                 log_name(&caller.store), problems.lines[0]);
    }
    log_failures(NULL);
    if (problems.count > 0)
        app_fail(&problems);
    store_close(&caller.store);
    free(caller.key);
    return status;
}

static int change_keys(const Options *options, bool adds)
{
    if (!options->visit)
        return usage_error("this is for a server's players, as in 'ssh "
                           "play@host add-key <id_ed25519.pub'");
    Problems problems = {0};
    if (!options->visit->by_key)
        problem_in(&problems, NULL,
                   "on this server the operator lists the keys; ask them");
    else if (player_change_key(options->store, adds, &problems))
        printf(adds
                   ? "Now connect with that key, and agree that it is %s's.\n"
                   : "That key is no longer %s's.\n",
               options->store->player);
    return app_finish(&problems);
}

int run_add_key(const Options *options)
{
    return change_keys(options, true);
}

int run_remove_key(const Options *options)
{
    return change_keys(options, false);
}
