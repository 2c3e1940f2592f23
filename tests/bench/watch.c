/* Runs a terminal program behind a line, and says what it costs. */
#include "base/number.h"
#include "support/console.h"
#include "term/painter.h"
#include "term/terminal.h"

#include <unistd.h>

static const char USAGE[] =
    "usage: watch [-t TERM] [-b BAUD] [-r ROUND_TRIP_MS] [-k KEYS]\n"
    "             [-w WARM_SECONDS] [-s SECONDS] [-e KEYS] [-a KEYS]\n"
    "             [-x COLUMNS] [-y ROWS] [-p] [-m] [-l] DIR COMMAND...\n"
    "       watch [-t TERM] -f TEXT DIR COMMAND...\n"
    "  -p  say that the palette can be set\n"
    "  -m  answer no query\n"
    "  -l  count the lag from the very start\n"
    "  -k  type these once there is a picture, before measuring\n"
    "  -a  type these after measuring, and wait for them to be obeyed\n"
    "  -e  time each of these keys in turn, until the screen changes\n"
    "  -f  time the start, until this text is on the screen\n";

enum { GLANCE = 2000, TRIES = 41, TOO_LONG = 5 * SECOND };

typedef struct {
    Setup setup;
    const char *const *command;
    const char *keys, *last_keys, *echo_keys, *first_text;
    int64_t warm, seconds;
    bool counts_start;
} Job;

static void run_for(Console *console, int64_t time)
{
    for (int64_t end = clock_now() + time; clock_now() < end;)
        console_pump(console, GLANCE);
}

static void require(bool condition, Console *console, const char *complaint)
{
    if (!condition) {
        fprintf(stderr, "%swatch: %s\n", console_text(console), complaint);
        console_free(console);
        exit(EXIT_FAILURE);
    }
}

/* A figure from Linux's account of the process. */
static double status_of(const Console *console, const char *label)
{
    char line[200];
    double figure = 0;
    snprintf(line, sizeof line, "/proc/%d/status", console->pid);
    FILE *status = must_have(fopen(line, "r"));
    while (fgets(line, sizeof line, status))
        if (strncmp(line, label, strlen(label)) == 0)
            figure = strtod(line + strlen(label), NULL);
    fclose(status);
    return figure;
}

/* Brings `seen` up to date, and counts the cells that look different. */
static int count_changes(const Console *console, Canvas *seen)
{
    int count = 0;
    for (int y = 0; y < seen->height; y++)
        for (int x = 0; x < seen->width; x++) {
            Cell cell = console_cell(console, x, y);
            count += cells_differ(cell, *canvas_cell(seen, x, y));
            *canvas_cell(seen, x, y) = cell;
        }
    return count;
}

static int compare_times(const void *a, const void *b)
{
    return sign((int)(*(const int64_t *)a - *(const int64_t *)b));
}

static void print_median(const char *name, int64_t *times)
{
    qsort(times, TRIES, sizeof *times, compare_times);
    int64_t median = times[TRIES / 2];
    printf("%s=%.2f\n", name, (double)median / 1000);
}

/* A frame is a delivery that changed the screen. */
static void measure_output(const Job *job, Console *console, Canvas *seen)
{
    static const char WAKE_UPS[] = "voluntary_ctxt_switches:";
    double seconds = (double)job->seconds / SECOND;
    double woke = status_of(console, WAKE_UPS);
    int cells = 0, frames = 0, start = console->raw.count;
    int64_t now = clock_now();
    if (!job->counts_start)
        console->down.lag = MAX(console->down.free_at - now, 0);
    while (clock_now() < now + job->seconds) {
        int changed =
            console_pump(console, GLANCE) ? count_changes(console, seen) : 0;
        cells += changed;
        frames += changed > 0;
    }
    require(!console_is_over(console), console, "the program ended");
    double bytes = console->raw.count - start;
    printf("bytes/s=%.0f bytes/cell=%.1f frames/s=%.1f lag_s=%.2f "
           "wakeups/s=%.1f peak_MiB=%.2f\n",
           bytes / seconds, bytes / MAX(cells, 1), frames / seconds,
           (double)console->down.lag / SECOND,
           (status_of(console, WAKE_UPS) - woke) / seconds,
           status_of(console, "VmHWM:") / 1024);
}

static void measure_echo(const Job *job, Console *console, Canvas *seen)
{
    int64_t times[TRIES];
    for (size_t i = 0; i < TRIES; i++) {
        char key[] = {job->echo_keys[i % strlen(job->echo_keys)], '\0'};
        int64_t typed_at = clock_now();
        console_type(console, key);
        bool received;
        do {
            received = console_pump(console, GLANCE);
            times[i] = clock_now() - typed_at;
            require(times[i] < TOO_LONG, console, "a key changed nothing");
        } while (!received || count_changes(console, seen) == 0);
        run_for(console, SECOND / 20);
        count_changes(console, seen);
    }
    print_median("key_ms", times);
}

static void measure_start(const Job *job)
{
    int64_t times[TRIES];
    for (int i = 0; i < TRIES; i++) {
        int64_t started_at = clock_now();
        Console *console = console_start(&job->setup, job->command);
        do {
            console_pump(console, GLANCE);
            times[i] = clock_now() - started_at;
            require(times[i] < TOO_LONG, console, "the text never appeared");
        } while (!strstr(console_text(console), job->first_text));
        console_free(console);
    }
    print_median("start_ms", times);
}

static bool is_blank(Console *console)
{
    const char *text = console_text(console);
    return text[strspn(text, " \n")] == '\0';
}

static bool read_job(int argc, char **argv, Job *job)
{
    for (int option;
         (option = getopt(argc, argv, "+t:b:r:k:a:e:f:w:s:x:y:pml")) > 0;) {
        int64_t number = 0;
        if (option == '?' ||
            (strchr("brwsxy", option) && !text_to_number(optarg, &number)))
            return false;
        if (option == 't')
            job->setup.term = optarg;
        else if (option == 'b')
            job->setup.baud = (int)number;
        else if (option == 'r')
            job->setup.round_trip_ms = (int)number;
        else if (option == 'k')
            job->keys = optarg;
        else if (option == 'a')
            job->last_keys = optarg;
        else if (option == 'p')
            job->setup.palette = PALETTE_WORKS;
        else if (option == 'm')
            job->setup.mute = true;
        else if (option == 'l')
            job->counts_start = true;
        else if (option == 'x')
            job->setup.width = (int)number;
        else if (option == 'y')
            job->setup.height = (int)number;
        else if (option == 'e')
            job->echo_keys = optarg;
        else if (option == 'f')
            job->first_text = optarg;
        else
            *(option == 'w' ? &job->warm : &job->seconds) = number * SECOND;
    }
    job->setup.dir = argv[optind];
    job->command = (const char *const *)argv + optind + 1;
    return optind + 2 <= argc;
}

int main(int argc, char **argv)
{
    text_setup();
    Job job = {.keys = "", .warm = 2 * SECOND, .seconds = 5 * SECOND};
    if (!read_job(argc, argv, &job)) {
        fputs(USAGE, stderr);
        return 2;
    }
    if (job.first_text) {
        measure_start(&job);
        return EXIT_SUCCESS;
    }
    Console *console = console_start(&job.setup, job.command);
    run_for(console, SECOND);
    while (is_blank(console) && !console_is_over(console))
        run_for(console, SECOND);
    console_type(console, job.keys);
    run_for(console, job.warm - SECOND);
    require(!console_is_over(console), console, "the program ended");

    Canvas seen = {0};
    canvas_start(&seen, console->width, console->height, (Style){0});
    count_changes(console, &seen);
    (job.echo_keys ? measure_echo : measure_output)(&job, console, &seen);
    if (job.last_keys) {
        console_type(console, job.last_keys);
        run_for(console, 2 * SECOND);
    }
    canvas_free(&seen);
    console_free(console);
    return EXIT_SUCCESS;
}
