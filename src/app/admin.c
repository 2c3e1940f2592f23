/* glacis admin: the commands of a server's operator. */
#include "app/app.h"
#include "host/accounts.h"
#include "host/config.h"
#include "host/log.h"
#include "host/operator.h"
#include "host/presence.h"
#include "store/maps.h"

#include <sys/stat.h>
#include <unistd.h>

static bool list(const Store *store, Problems *problems)
{
    Accounts accounts;
    bool listed = accounts_read(&accounts, store, problems);
    EACH (const Fact, fact, accounts.facts) {
        const char *name = fact->player;
        if (accounts_find(&accounts, name, NULL) != fact)
            continue;
        int bans = accounts_count(&accounts, name, BANNED);
        int keys = accounts_count(&accounts, name, NULL) - bans -
                   accounts_count(&accounts, name, "");
        printf("%s keys=%d banned=%s here=%s\n", name, keys,
               bans ? "yes" : "no",
               presence_find(store, name, &(Status){0}) ? "yes" : "no");
    }
    accounts_close(&accounts);
    return listed;
}

/* The record must lead to its own end, and that end must be the entry's. */
static bool verify_score(const Store *store, const Score *score,
                         Problems *problems)
{
    int before = problems->count;
    char *path = score_record_path(store, score);
    Session *session = path ? app_replay_record(path, problems) : NULL;
    Score earned = session ? score_of(session, "", "") : (Score){0};
    bool borne_out = session && problems->count == before &&
                     earned.terms == score->terms &&
                     summary_equal(&earned.game, &score->game);
    session_free(session);
    free(path);
    return borne_out;
}

static bool verify(const Store *store, Problems *problems)
{
    HostConfig config;
    host_config_load(store, &config, problems);
    Accounts accounts;
    accounts_read(&accounts, store, problems);
    accounts_close(&accounts);
    Names names = store_list_maps(store);
    for (int i = 0; i < names.count; i++)
        map_free(store_open_own_map(store, names.items[i], problems));
    names_free(&names);

    Scores scores;
    scores_load(store, &scores, problems);
    char *path = store_path(store, PLACE_SCORES);
    int good = 0;
    EACH (const Score, score, scores.all) {
        bool verified = verify_score(store, score, problems);
        problems->file = path;
        good += verified || problem(problems, score->line,
                                    "%s's record doesn't bear this score out",
                                    score->player);
    }
    if (scores.unread > 0)
        problem_in(problems, path, "lines that can't be read: %d",
                   scores.unread);
    printf("%d of %d scores verified\n", good, scores.all.count);
    problems->file = NULL;
    free(path);
    scores_free(&scores);
    return problems->count == 0;
}

typedef struct {
    const char *name, *usage;
    int names; /* how many of its operands are players */
    /* It has one of these. The second takes the operand after the player. */
    bool (*run)(const Store *store, Problems *problems);
    bool (*run_with)(const Store *store, const char *text,
                     Problems *problems);
} Task;

static const Task TASKS[] = {
    {"list", "", 0, list, NULL},
    {"verify", "", 0, verify, NULL},
    {"ban", " NAME", 1, operator_ban, NULL},
    {"unban", " NAME", 1, operator_unban, NULL},
    {"rename", " NAME NEW", 2, NULL, operator_rename},
    {"remove", " NAME", 1, operator_remove, NULL},
    {"add-key", " NAME FILE", 1, NULL, operator_add_key},
    {"remove-key", " NAME FILE", 1, NULL, operator_remove_key},
};

static const Task *find_task(const Options *options)
{
    for (int i = 0; i < LENGTH(TASKS) && options->operand_count > 0; i++) {
        const Task *task = &TASKS[i];
        if (text_same(options->operands[0], task->name) &&
            options->operand_count ==
                1 + (task->run_with ? 2 : task->names) &&
            option_given(options, OPTION_DIR))
            return task;
    }
    fputs("glacis: admin takes one of these:\n", stderr);
    for (int i = 0; i < LENGTH(TASKS); i++)
        fprintf(stderr, "  glacis admin %s%s --dir DIR\n", TASKS[i].name,
                TASKS[i].usage);
    return NULL;
}

/* Files made by root would lock the server's own account out. */
static bool may_run(const Task *task, const char *dir, Problems *problems)
{
    struct stat status;
    if (stat(dir, &status) != 0)
        return file_failed(problems, dir, "open");
    return task->names == 0 || status.st_uid == geteuid() ||
           problem_in(problems, dir,
                      "it belongs to another account; run this as that one, "
                      "as in 'sudo -u play glacis admin ...'");
}

int run_admin(const Options *options)
{
    const Task *task = find_task(options);
    if (!task)
        return STATUS_USAGE;
    char *const *operands = options->operands + 1;
    for (int i = 0; i < task->names; i++)
        if (!player_name_is_valid(operands[i]))
            return usage_error("a name is " PLAYER_RULE);
    const char *dir = options->texts[OPTION_DIR];
    Store store = store_open(dir, task->names ? operands[0] : NULL);
    Problems problems = {0};
    bool done = may_run(task, dir, &problems) &&
                (task->run ? task->run(&store, &problems)
                           : task->run_with(&store, operands[1], &problems));
    if (done && task->names)
        log_note(&store, "admin %s %s%s%s", task->name, operands[0],
                 task->run ? "" : " ", task->run ? "" : operands[1]);
    store_close(&store);
    return done ? STATUS_OK : app_fail(&problems);
}
