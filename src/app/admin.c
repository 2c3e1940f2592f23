/* glacis admin: the commands of a server's operator. */
#include "app/app.h"
#include "host/account_keys.h"
#include "host/accounts.h"
#include "host/backup.h"
#include "host/config.h"
#include "host/lobby.h"
#include "host/log.h"
#include "host/notice.h"
#include "host/operator.h"
#include "host/presence.h"
#include "host/ranked.h"
#include "host/site.h"
#include "host/usage.h"
#include "host/writable.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TEXT_MOST = 300 };

static void print_account(const Store *store, const Account *account)
{
    Store theirs = store_of(store, account->player);
    Usage usage = usage_of(&theirs);
    printf("%s keys=%d banned=%s here=%s seen=%s disk=%" PRId64 "\n",
           account->player, account->keys, account->banned ? "yes" : "no",
           presence_find(store, account->player, &(Status){0}) ? "yes" : "no",
           usage.seen ? log_timestamp(usage.seen).text : "never", usage.disk);
}

static bool list(const Store *store, const char *unused, Problems *problems)
{
    (void)unused;
    Accounts accounts;
    bool listed = accounts_read(&accounts, store, problems);
    AccountList all = accounts_list(&accounts);
    EACH (const Account, account, all)
        print_account(store, account);
    ARRAY_FREE(all);
    accounts_close(&accounts);
    return listed;
}

/* The record must play correctly, and its result must equal the score. */
static bool verify_score(const Store *store, const Score *score,
                         Problems *problems)
{
    int before = problems->count;
    Path path = score_record_path(store, score);
    Session *session =
        *path.text ? app_replay_record(path.text, problems) : NULL;
    Score earned = session ? score_of(session, "", "") : (Score){0};
    bool is_earned = session && problems->count == before &&
                     earned.terms == score->terms &&
                     summary_equal(&earned.game, &score->game);
    session_free(session);
    return is_earned;
}

static void verify_message(const Store *store, Problems *problems)
{
    enum { MOST = sizeof((Lobby){0}).message - 1 };
    char *text = store_read(store, STORE_MESSAGE, problems);
    if (text && strlen(text) > MOST)
        problem_in(problems, NULL,
                   "the lobby shows only the first %d bytes of 'message'",
                   MOST);
    free(text);
}

static void verify_saves(const Store *store, Problems *problems)
{
    Accounts accounts;
    accounts_read(&accounts, store, problems);
    AccountList all = accounts_list(&accounts);
    EACH (const Account, account, all) {
        Store theirs = store_open(store->data, account->player);
        Folder saves = folder_list(&theirs, STORE_SAVES);
        EACH (const Listing, save, saves)
            if (save->fault)
                problem_in(problems, NULL, "%s", save->fault);
        folder_free(&saves);
        store_close(&theirs);
    }
    ARRAY_FREE(all);
    accounts_close(&accounts);
}

static bool verify(const Store *store, const char *unused, Problems *problems)
{
    (void)unused;
    writable_check(store, problems);
    HostConfig config;
    host_config_load(store, &config, problems);
    verify_message(store, problems);
    app_open_own_maps(store, NULL, problems);
    verify_saves(store, problems);

    Scores scores;
    scores_load(store, &scores, problems);
    Path path = store_path(store, STORE_SCORES);
    int good = 0;
    EACH (const Score, score, scores.all) {
        bool verified = verify_score(store, score, problems);
        problems->file = path.text;
        good += verified || problem(problems, score->line,
                                    "%s's record doesn't match this score",
                                    score->player);
    }
    if (scores.unread > 0)
        problem_in(problems, path.text, "lines that can't be read: %d",
                   scores.unread);
    printf("%d of %d scores verified\n", good, scores.all.count);
    problems->file = NULL;
    scores_free(&scores);
    return problems->count == 0;
}

static bool backup(const Store *store, const char *unused, Problems *problems)
{
    (void)unused;
    if (isatty(STDOUT_FILENO))
        return problem_in(problems, NULL,
                          "backup prints a tar archive; add '>glacis.tar'");
    return backup_write(store, stdout, problems);
}

typedef struct {
    const char *name, *usage;
    int least, most; /* operands */
    int names;       /* how many of those are players */
    bool changes;    /* so it is logged */
    /* The store is the first player's, and `text` the other operands. */
    bool (*run)(const Store *store, const char *text, Problems *problems);
} Task;

static const Task TASKS[] = {
    {"list", "", 0, 0, 0, false, list},
    {"verify", "", 0, 0, 0, false, verify},
    {"backup", "", 0, 0, 0, false, backup},
    {"site", " OUT", 1, 1, 0, false, site_write},
    {"notice", " TEXT", 1, INT_MAX, 0, true, notice_give},
    {"close", " [REASON]", 0, INT_MAX, 0, true, server_close},
    {"open", "", 0, 0, 0, true, server_reopen},
    {"kick", " NAME [REASON]", 1, INT_MAX, 1, true, operator_kick},
    {"ban", " NAME [REASON]", 1, INT_MAX, 1, true, operator_ban},
    {"unban", " NAME", 1, 1, 1, true, operator_unban},
    {"rename", " NAME NEW", 2, 2, 2, true, operator_rename},
    {"remove", " NAME", 1, 1, 1, true, operator_remove},
    {"remove-score", " RECORD", 1, 1, 0, true, ranked_remove},
    {"add-key", " NAME FILE", 2, 2, 1, true, operator_add_key},
    {"remove-key", " NAME FILE", 2, 2, 1, true, operator_remove_key},
};

static const Task *find_task(const Options *options)
{
    int given = options->operand_count - 1;
    for (int i = 0; i < LENGTH(TASKS) && given >= 0; i++) {
        const Task *task = &TASKS[i];
        if (text_same(options->operands[0], task->name) &&
            task->least <= given && given <= task->most &&
            option_given(options, OPTION_DIR))
            return task;
    }
    fputs("glacis: admin takes one of these:\n", stderr);
    for (int i = 0; i < LENGTH(TASKS); i++)
        fprintf(stderr, "  glacis admin %s%s --dir DIR\n", TASKS[i].name,
                TASKS[i].usage);
    return NULL;
}

/* If another account made files here, the server could not change them. */
static bool may_run(const Task *task, const char *dir, Problems *problems)
{
    struct stat status;
    if (stat(dir, &status) != 0)
        return file_failed(problems, dir, "open");
    return task->run == list || status.st_uid == geteuid() ||
           problem_in(problems, dir,
                      "it belongs to another account; run this as root, or "
                      "as that one, as in 'sudo -u play glacis admin ...'");
}

static int run_task(const Task *task, const Options *options,
                    const char *text)
{
    const char *dir = options->texts[OPTION_DIR];
    Store store = store_open(dir, task->names ? options->operands[1] : NULL);
    Problems problems = {0};
    bool may =
        app_become_owner(options, &problems) && may_run(task, dir, &problems);
    bool done = may && task->run(&store, text, &problems);
    char *words = operands_joined(options, 0);
    if (may && !done && task->changes)
        log_note(&store, "admin failed to %s: %s", words, problems.lines[0]);
    else if (done && task->changes)
        log_note(&store, "admin %s", words);
    free(words);
    store_close(&store);
    return done ? STATUS_OK : app_fail(&problems);
}

static bool is_one_short_line(const char *text)
{
    for (const char *rest = text; *rest;)
        if (!text_is_shown(text_next(&rest)))
            return false;
    return strlen(text) <= TEXT_MOST;
}

int run_admin(const Options *options)
{
    const Task *task = find_task(options);
    if (!task)
        return STATUS_USAGE;
    for (int i = 1; i <= task->names; i++)
        if (!player_name_is_valid(options->operands[i]))
            return usage_error("a name is " PLAYER_RULE);
    char *text = operands_joined(options, task->names ? 2 : 1);
    int status =
        task->most < INT_MAX || is_one_short_line(text)
            ? run_task(task, options, text)
            : usage_error("a notice or a reason is one line of plain "
                          "text, of up to %d bytes",
                          TEXT_MOST);
    free(text);
    return status;
}
