/* Times saving, loading and seeking in a record: bench-store RECORD DIR.
 * It counts processor time, which leaves out the wait for the disk. */
#include "session/replay.h"
#include "store/saves.h"

enum { ROUNDS = 100, TARGET_MS = 50 };

static Problems problems;
static Store store;
static Save save;
static Session *session;
static Replay replay;
static const char *record;

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void measure(const char *title, void (*work)(int), int rounds)
{
    double total = 0;
    double worst = 0;
    for (int round = 0; round < rounds; round++) {
        double start = now_ms();
        work(round);
        double taken = now_ms() - start;
        total += taken;
        worst = MAX(worst, taken);
        if (problems.count > 0) {
            problems_print(&problems, stderr);
            exit(EXIT_FAILURE);
        }
    }
    printf("%-22s mean %5.1f ms, worst %5.1f ms%s\n", title, total / rounds,
           worst, worst < TARGET_MS ? "" : ", over the target");
}

static void load(int round)
{
    (void)round;
    session_free(session);
    session = record_load(record, &problems);
}

static void write_save(int round)
{
    (void)round;
    save_write(&save, session, &problems);
}

/* Each as a game of its own, so that the folder of replays fills up. */
static void finish(int round)
{
    (void)round;
    save_begin(&save, &store, session);
    save_finish(&save, session, &problems);
}

static void list(int round)
{
    (void)round;
    Folder folder = folder_list(&store, STORE_REPLAYS);
    folder_free(&folder);
}

/* The tick before a keyframe is the furthest from the one before that. */
static void seek(int round)
{
    replay_seek(&replay, session->keyframes.items[round].tick - 1);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    text_setup();
    record = argv[1];
    store = store_open(argv[2], NULL);
    measure("load", load, ROUNDS);
    save_begin(&save, &store, session);
    measure("save", write_save, ROUNDS);
    measure("finish", finish, REPLAYS_KEPT + 1);
    measure("list every replay", list, ROUNDS / 10);
    replay_start(&replay, session);
    measure("seek to a wave's end", seek, session->keyframes.count);
    return EXIT_SUCCESS;
}
