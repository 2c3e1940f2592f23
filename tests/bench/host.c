/* Runs hosted players on ptys, in the place of sshd, and says what they cost.
 * host.sh prepares their saves: each is p0, p1... in the current folder. */
#include "base/number.h"
#include "store/folders.h"
#include "support/console.h"
#include "term/terminal.h"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

static const char USAGE[] =
    "usage: host GLACIS COUNT run SECONDS   resume all, and play that long\n"
    "       host GLACIS COUNT finish        resume all, and wait for a win\n"
    "       host GLACIS COUNT pairs SECONDS as run, two to a game of co-op\n"
    "       host GLACIS 2 watch             one watches the other\n"
    "       host GLACIS 2 partner           one sees the other's cursor\n";

enum { PATIENCE = 120 * SECOND, TAIL = 16 };

typedef struct {
    Console *console;
    char tail[TAIL + 1]; /* a text may be split between two reads */
    bool has_seen;
    int64_t first_tick, began, ended;
} Player;

static const char *glacis;
static Player *players;
static int count, seats = 1;

static void require(bool condition, const char *complaint)
{
    if (!condition) {
        fprintf(stderr, "host: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static Console *connect_as(int number, const char *command)
{
    char name[16], asked[80];
    snprintf(name, sizeof name, "p%d", number);
    snprintf(asked, sizeof asked, "SSH_ORIGINAL_COMMAND=%s", command);
    return console_start(&(Setup){.dir = ".", .env = {asked}},
                         (const char *[]){glacis, "host", "--dir", ".",
                                          "--player", name, NULL});
}

static void type(const Player *player, const char *keys)
{
    (void)!write(player->console->pty, keys, strlen(keys));
}

/* Two hundred libvterms would take the processors that are being measured,
 * so this only answers queries, and looks for one word. */
static void skim(Player *player, const char *word)
{
    static const char QUERY[] = "\033[5n";
    char bytes[TAIL + 16384 + 1];
    size_t kept = strlen(player->tail);
    memcpy(bytes, player->tail, kept);
    ssize_t got = read(player->console->pty, bytes + kept, 16384);
    if (got <= 0)
        return;
    size_t size = kept + (size_t)got;
    bytes[size] = '\0';
    const char *at = bytes + kept - MIN(kept, strlen(QUERY) - 1);
    for (; (at = strstr(at, QUERY)); at++)
        type(player, "\033[0n");
    player->has_seen |= word && strstr(bytes, word);
    snprintf(player->tail, sizeof player->tail, "%s",
             bytes + size - MIN(size, TAIL));
}

/* For that long, or until every player has been shown `word`. */
static void serve(int64_t time, const char *word)
{
    struct pollfd *lines = allocate((size_t)count * sizeof *lines);
    for (int i = 0; i < count; i++) {
        lines[i] = (struct pollfd){players[i].console->pty, POLLIN, 0};
        players[i].has_seen = false;
    }
    int seen = 0;
    for (int64_t end = clock_now() + time;
         seen < count && clock_now() < end;) {
        poll(NULL, 0, 5); /* so that each round has many lines to read */
        poll(lines, (nfds_t)count, 0);
        seen = 0;
        for (int i = 0; i < count; i++) {
            if (lines[i].revents)
                skim(&players[i], word);
            seen += players[i].has_seen;
        }
    }
    require(!word || seen == count, "not every player got there");
    free(lines);
}

/* A figure from Linux's account of a process. */
static double figure_of(const Console *console, const char *file,
                        const char *label)
{
    char line[400];
    double figure = 0;
    snprintf(line, sizeof line, "/proc/%d/%s", console->pid, file);
    FILE *in = must_have(fopen(line, "r"));
    while (fgets(line, sizeof line, in))
        if (strncmp(line, label, strlen(label)) == 0)
            figure = strtod(line + strlen(label), NULL);
    fclose(in);
    return figure;
}

static double wake_ups(const Console *console)
{
    return figure_of(console, "status", "voluntary_ctxt_switches:");
}

static double processor_seconds(void)
{
    double nanoseconds = 0;
    for (int i = 0; i < count; i++)
        nanoseconds += figure_of(players[i].console, "schedstat", "");
    return nanoseconds / 1e9;
}

static int64_t saved_tick(int number)
{
    char *path =
        text_format("players/p%d/saves/game%d.rec", number, number / seats);
    Session *session = record_load(path, &(Problems){0});
    require(session && world_in_wave(&session->world),
            "a game is not in a wave");
    int64_t tick = session->world.tick;
    session_free(session);
    free(path);
    return tick;
}

static void start_all(void)
{
    for (int i = 0; i < count; i++) {
        players[i].first_tick = saved_tick(i);
        players[i].console = connect_as(i, "resume");
    }
    serve(PATIENCE, "quit");
    for (int i = 0; i < count; i++) {
        players[i].began = clock_now();
        type(&players[i], i % seats ? "" : " ");
    }
}

static void quit_all(void)
{
    for (int i = 0; i < count; i++)
        type(&players[i], "q");
    serve(PATIENCE, "\033[?1049l");
    for (int i = 0; i < count; i++) {
        int status = -1;
        waitpid(players[i].console->pid, &status, 0);
        require(status == 0, "a player's process failed");
    }
}

static void measure_play(int64_t time)
{
    start_all();
    double used = processor_seconds(), memory = 0, most = 0;
    serve(time, NULL);
    for (int i = 0; i < count; i++) {
        players[i].ended = clock_now();
        type(&players[i], i % seats ? "" : " ");
    }
    used = processor_seconds() - used;
    for (int i = 0; i < count; i++) {
        double share = figure_of(players[i].console, "smaps_rollup", "Pss:");
        memory += share;
        most = MAX(most, share);
    }
    quit_all();
    double rates = 0, slowest = SECOND;
    for (int i = 0; i < count; i++) {
        const Player *player = &players[i];
        double rate = (double)(saved_tick(i) - player->first_tick) * SECOND /
                      (double)(player->ended - player->began);
        rates += rate;
        slowest = MIN(slowest, rate);
    }
    printf("ticks/s=%.1f slowest=%.1f pss_MiB=%.2f largest=%.2f cores=%.2f\n",
           rates / count, slowest, memory / count / 1024, most / 1024,
           used * SECOND / (double)time);
}

static void measure_finish(void)
{
    start_all();
    serve(PATIENCE, "Victory");
    printf("seconds=%.1f ",
           (double)(clock_now() - players[0].began) / SECOND);
    quit_all();
}

/* Both lines keep moving for that long, or until the watcher sees a text. */
static int64_t relay(Console *player, Console *watcher, int64_t time,
                     const char *text)
{
    int64_t began = clock_now();
    while (clock_now() < began + time) {
        console_pump(player, 0);
        console_pump(watcher, 1000);
        if (text && strstr(console_text(watcher), text))
            return clock_now() - began;
    }
    require(!text, "the watcher never saw it");
    return time;
}

static void seat_pair(int first, const char *command, Console *pair[2])
{
    char join[32];
    snprintf(join, sizeof join, "join p%d", first);
    pair[0] = connect_as(first, command);
    relay(pair[0], pair[0], PATIENCE, "Waiting");
    pair[1] = connect_as(first + 1, join);
    relay(pair[0], pair[1], PATIENCE, "Gold");
}

/* The first of each has a save. They meet and leave, so that both have. */
static void introduce_pairs(void)
{
    seats = 2;
    for (int first = 0; first < count; first += seats) {
        Console *pair[2];
        seat_pair(first, "resume", pair);
        for (int i = 0; i < seats; i++) {
            console_type(pair[i], "q");
            while (!console_is_over(pair[i]))
                console_pump(pair[i], 1000);
            console_free(pair[i]);
        }
    }
}

/* The longest from a key until each of the two screens changes. */
static void measure_partner(void)
{
    enum { TRIES = 40 };
    Console *pair[2];
    seat_pair(0, "coop classic", pair);
    int64_t worst[2] = {0}, sum[2] = {0};
    for (int i = 0; i < TRIES; i++) {
        relay(pair[0], pair[1], i ? SECOND / 10 : SECOND, NULL);
        int64_t typed = clock_now(), took[2] = {0};
        console_type(pair[0], i % 2 ? "h" : "l");
        while (!took[0] || !took[1]) {
            require(clock_now() < typed + PATIENCE, "a key changed nothing");
            for (int side = 0; side < 2; side++)
                if (console_pump(pair[side], 100) && !took[side])
                    took[side] = clock_now() - typed;
        }
        for (int side = 0; side < 2; side++) {
            worst[side] = MAX(worst[side], took[side]);
            sum[side] += took[side];
        }
    }
    relay(pair[0], pair[1], (int64_t)3 * SECOND, NULL);
    double woke = wake_ups(pair[0]) + wake_ups(pair[1]);
    relay(pair[0], pair[1], (int64_t)3 * SECOND, NULL);
    printf("own_ms=%.1f partner_ms=%.1f worst_ms=%.1f wakeups/s=%.1f\n",
           (double)sum[0] / TRIES / 1000, (double)sum[1] / TRIES / 1000,
           (double)worst[1] / 1000,
           (wake_ups(pair[0]) + wake_ups(pair[1]) - woke) / 3);
    console_free(pair[0]);
    console_free(pair[1]);
}

/* The worst case for lag is a game that has been still for a while. */
static void measure_watching(void)
{
    enum { TRIES = 6 };
    Console *player = connect_as(0, "play classic");
    while (!strstr(console_text(player), "quit"))
        require(console_pump(player, PATIENCE) || !console_is_over(player),
                "no game");
    Console *watcher = connect_as(1, "watch p0");
    int64_t start = relay(player, watcher, PATIENCE, "Gold"), lag = 0;
    for (int i = 0; i < TRIES; i++) {
        relay(player, watcher, SECOND * 3 / 2 + i * SECOND / 30, NULL);
        console_type(player, i % 2 ? "z" : "1\rx");
        int64_t took =
            relay(player, watcher, PATIENCE, i % 2 ? "Ground" : "Kills");
        lag = MAX(lag, took);
    }
    relay(player, watcher, (int64_t)3 * SECOND, NULL);
    double woke = wake_ups(player);
    relay(player, watcher, (int64_t)3 * SECOND, NULL);
    printf("start_s=%.2f worst_lag_s=%.2f player_wakeups/s=%.1f\n",
           (double)start / SECOND, (double)lag / SECOND,
           (wake_ups(player) - woke) / 3);
    console_free(watcher);
    console_free(player);
}

int main(int argc, char **argv)
{
    text_setup();
    int64_t number = 0, seconds = 0;
    if (argc < 4 || !text_to_number(argv[2], &number) || number < 1 ||
        (argc > 4 && !text_to_number(argv[4], &seconds))) {
        fputs(USAGE, stderr);
        return 2;
    }
    glacis = argv[1];
    count = (int)number;
    players = allocate((size_t)count * sizeof *players);
    if (strcmp(argv[3], "pairs") == 0)
        introduce_pairs();
    if (seconds > 0)
        measure_play(seconds * SECOND);
    else if (strcmp(argv[3], "partner") == 0)
        measure_partner();
    else if (strcmp(argv[3], "finish") == 0)
        measure_finish();
    else
        measure_watching();
    return EXIT_SUCCESS;
}
