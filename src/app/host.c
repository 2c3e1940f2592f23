/* glacis host: what sshd runs for a player. */
#include "app/app.h"
#include "app/lines.h"
#include "app/subcommands.h"
#include "host/log.h"
#include "host/login.h"
#include "host/presence.h"
#include "host/visit.h"
#include "host/watch.h"
#include "store/saves.h"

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

/* Blanks part the words, and nothing else is special: there is no shell. */
static bool parse(Request *request, const char *command, const Options *host)
{
    usage_hint = ""; /* a guest has no glacis of their own to ask */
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
    optind = 0; /* has getopt start afresh */
    Options *options = &request->options;
    if (!options_parse(count, request->words, options))
        return false;
    options->texts[OPTION_DIR] = host->texts[OPTION_DIR];
    options->locale_is_utf8 = host->locale_is_utf8;
    options->visit = host->visit;
    return (request->subcommand = subcommand_take(options));
}

/* Line mode keeps no limits, so it is not offered. */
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

/* A request that is bound to fail must not close the player's other
 * session first. */
static bool can_be_met(const Request *request, const Store *store,
                       Problems *problems)
{
    const Options *options = &request->options;
    if (request->subcommand->manner == STARTS_GAME && saves_are_full(store))
        return problem_in(problems, NULL, SAVES_FULL,
                          host_config(store)->saves);
    return request->subcommand->run != run_watch ||
           options->operand_count == 0 ||
           watch_is_allowed(store, options->operands[0], problems);
}

static bool let_in(Caller *caller, const Request *request, Problems *problems)
{
    const Store *store = &caller->store;
    if (request->subcommand->manner == PRINTS)
        return presence_take_seat(store, host_config(store)->sessions,
                                  problems);
    return has_screen(&request->options, problems) &&
           (*store->player || login_enrol(caller, problems)) &&
           can_be_met(request, store, problems) &&
           login_admit(caller, problems);
}

static void see_out(const Store *store, const Visit *visit)
{
    enum { PARTING_SECONDS = 5 };
    bool replaced = presence_is_wanted();
    presence_leave();
    bool idle = limits_found_idle(&visit->limits);
    alarm(PARTING_SECONDS); /* the client may have stopped reading */
    log_note(store, "%s left%s", store->player,
             idle       ? ", being idle"
             : replaced ? ", for a new connection or the operator"
                        : "");
    if (idle)
        fputs("glacis: this session was idle, so it was closed. Connect "
              "again to go on.\n",
              stderr);
    else if (replaced)
        fputs("glacis: you connected again elsewhere, or the operator closed "
              "this session.\n",
              stderr);
}

static int serve(Caller *caller, Request *request)
{
    const Store *store = &caller->store;
    if (*store->player)
        request->options.texts[OPTION_PLAYER] = store->player;
    if (request->subcommand->manner == PRINTS)
        return request->subcommand->run(&request->options);
    log_note(store, "%s came in", store->player);
    log_broken_maps(store);
    int status = request->subcommand->run(&request->options);
    see_out(store, request->options.visit);
    return status;
}

int run_host(const Options *options)
{
    if (!option_given(options, OPTION_DIR))
        return usage_error("host needs --dir DIR");
    /* Ctrl-\ would otherwise leave a core file each time. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    Visit visit = {0};
    Options host = *options;
    host.visit = &visit;
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    Caller caller = {.store = app_store(&host)};
    Problems problems = {0};
    Request request = {0};
    int status = STATUS_FAILED;
    if (host_config_load(&caller.store, &visit.config, &problems) &&
        limits_arm(&visit.limits, &visit.config, &problems) &&
        login_identify(&caller, host.texts[OPTION_PLAYER], &problems)) {
        if (!parse(&request, command ? command : "", &host)) {
            subcommands_offer(stderr);
            status = STATUS_USAGE;
        } else if (let_in(&caller, &request, &problems)) {
            status = serve(&caller, &request);
        }
    }
    presence_leave();
    const char *who =
        *caller.store.player ? caller.store.player : "(new key)";
    if (status == STATUS_USAGE)
        log_note(&caller.store, "%s was refused: %.80s", who, command);
    if (problems.count > 0) {
        log_note(&caller.store, "%s was turned away: %s", who,
                 problems.lines[0]);
        app_fail(&problems);
    }
    store_close(&caller.store);
    free(caller.key);
    return status;
}
