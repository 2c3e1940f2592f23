/* What a large server costs: bench-large GLACIS, in a folder that large.sh
 * has given a save. Time is the processor's, so a busy machine adds little.
 */
#include "base/file.h"
#include "base/random.h"
#include "store/score_file.h"
#include "support/console.h"
#include "term/terminal.h"

#include <inttypes.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ACCOUNTS = 10000, SCORES = 100000, SAVES = 10000 };
enum { PATIENCE = 120 * 1000000 };

typedef struct {
    double seconds, mebibytes;
} Cost;

static const char *glacis;

static void require(bool condition, const char *complaint)
{
    if (!condition) {
        fprintf(stderr, "large: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

/* Frees the path. Syncing ten thousand files would take minutes. */
static void put(char *path, const char *text)
{
    file_make_folders(path, &(Problems){0});
    FILE *out = must_have(fopen(path, "w"));
    require(fputs(text, out) >= 0 && fclose(out) == 0, "can't write");
    free(path);
}

static void make_accounts(void)
{
    FILE *out = must_have(fopen("accounts", "w"));
    for (int i = 0; i < ACCOUNTS; i++) {
        fprintf(out, "p%d\np%d ssh-ed25519 AAAA%064d\n", i, i, i);
        put(text_format("players/p%d/seen", i),
            "seen time=1790000000 disk=900\n");
        put(text_format("live/p%d.here", i), "");
    }
    fclose(out);
}

static void make_scores(int boards)
{
    FILE *out = must_have(fopen("scores", "w"));
    Random random = {1};
    for (int i = 0; i < SCORES; i++) {
        char *line = text_format(
            "score1 map=random:%d name=Crowded difficulty=normal outcome=won "
            "wave=20 lives=20 stars=3 score=%d moves=80 marks=%s player=p%d "
            "time=1790000000 record=random-%012x terms=0123456789abcdef",
            i % boards, (int)(random_next(&random) % 100000),
            i % 3 ? "none" : "rewound", i % ACCOUNTS, (unsigned)i);
        fprintf(out, "%s check=%016" PRIx64 "\n", line,
                hash_bytes(line, strlen(line)));
        free(line);
    }
    fclose(out);
}

static void make_saves(void)
{
    char *record = must_have(file_read("game.rec", 1, &(Problems){0}));
    for (int i = 0; i < SAVES; i++)
        put(text_format("players/p0/saves/classic-%d.rec", i), record);
    free(record);
}

/* The site links to records, and so their size makes no difference. */
static void make_records(void)
{
    for (int i = 0; i < SCORES; i++)
        put(text_format("players/p%d/ranked/random-%012x.rec", i % ACCOUNTS,
                        (unsigned)i),
            "a record");
}

static Cost cost_so_far(pid_t pid)
{
    clockid_t clock;
    struct timespec used;
    require(clock_getcpuclockid(pid, &clock) == 0 &&
                clock_gettime(clock, &used) == 0,
            "the game has gone");
    char *path = text_format("/proc/%d/status", (int)pid);
    char *status = must_have(file_read(path, 1, &(Problems){0}));
    Cost cost = {(double)used.tv_sec + (double)used.tv_nsec / 1e9,
                 strtod(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL) /
                     1024};
    free(status);
    free(path);
    return cost;
}

static VTermPos await(Console *console, const char *text)
{
    VTermPos where;
    for (int64_t end = clock_now() + PATIENCE;
         !console_find(console, text, &where); console_pump(console, 10000))
        require(clock_now() < end && !console_is_over(console), text);
    return where;
}

/* From connecting until an item of the lobby, if any, shows a text. */
static Cost visit(const char *item, const char *text)
{
    Console *console =
        console_start(&(Setup){.dir = ".", .env = {"SSH_ORIGINAL_COMMAND"}},
                      (const char *[]){glacis, "host", "--dir", ".",
                                       "--player", "p0", NULL});
    for (int i = 0; item && i < 2; i++) {
        VTermPos where = await(console, i ? item : "More...");
        console_click(console, where.col, where.row);
    }
    await(console, text);
    Cost cost = cost_so_far(console->pid);
    console_free(console);
    return cost;
}

static double seconds_of(const char *command, const char *operand,
                         const char *second)
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout))
            execl(glacis, glacis, command, "--dir", ".", operand, second,
                  NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage used;
    require(wait4(child, &status, 0, &used) == child && status == 0, command);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

int main(int argc, char **argv)
{
    static const int BOARDS[] = {1, 1000, 10000, SCORES};
    require(argc == 2, "usage: bench-large GLACIS");
    text_setup();
    glacis = argv[1];
    Cost empty = visit("Leaderboards", "No game is finished");
    for (int i = 0; i < LENGTH(BOARDS); i++) {
        make_scores(BOARDS[i]);
        Cost cost = visit("Leaderboards", "Crowded");
        printf("leaderboard, %d scores on %6d boards  %.2f s  +%.1f MiB\n",
               SCORES, BOARDS[i], cost.seconds,
               cost.mebibytes - empty.mebibytes);
    }
    make_scores(1000);
    printf("scores MAP, of %d  %.2f s\n", SCORES,
           seconds_of("scores", "random:7", NULL));
    printf("scores, all %d  %.2f s\n", SCORES,
           seconds_of("scores", NULL, NULL));
    make_records();
    for (int i = 0; i < 2; i++) {
        int64_t start = clock_now();
        double seconds = seconds_of("admin", "site", "site");
        printf("admin site, %s  %.2f s, and %.2f s by the clock\n",
               i ? "again" : "new", seconds,
               (double)(clock_now() - start) / SECOND);
    }
    require(file_remove_tree("players"), "can't remove the records");
    unlink("scores");
    make_saves();
    printf("title, %d saves  %.2f s\n", SAVES,
           visit(NULL, "Continue").seconds);
    make_accounts();
    printf("admin list, %d accounts  %.2f s\n", ACCOUNTS,
           seconds_of("admin", "list", NULL));
    printf("lobby, with those  %.2f s\n", visit(NULL, "Continue").seconds);
    return EXIT_SUCCESS;
}
