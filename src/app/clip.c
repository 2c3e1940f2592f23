/* glacis clip: a record's replay, as a file that asciinema plays. */
#include "app/app.h"
#include "base/file.h"
#include "screens/play/replay.h"
#include "sim/defence/offer.h"
#include "store/record.h"
#include "term/cast.h"
#include "ui/widgets.h"

enum { FRAMES_A_SECOND = TICKS_PER_SECOND, LAST_FRAME_TIME = SECOND };

typedef struct {
    Ui *ui; /* whose only screen is the replay */
    bool one_wave;
    int pace;
} Clip;

static int current_wave(const Ui *ui)
{
    return wave_in_run(stage_world(replay_screen_stage(ui)));
}

static bool skip_to_wave(Ui *ui, int wave, const char *path,
                         Problems *problems)
{
    while (current_wave(ui) < wave && ui_pace(ui) > 0)
        ui_tick(ui);
    ui->message = (Message){0};
    return current_wave(ui) >= wave ||
           problem_in(problems, path, "it has no wave %d; its last is %d",
                      wave, current_wave(ui));
}

/* Nobody can press a key in a clip, so the key bar shows the map's name
 * instead. */
static const Canvas *draw(Ui *ui)
{
    const Canvas *canvas = ui_draw(ui);
    Pen pen = blank_pen(ui, ui->layout.keys, INK_BAR);
    pen_write(&pen, INK_TITLE, "glacis  ");
    pen_write(&pen, INK_TEXT, "%s",
              replay_screen_stage(ui)->session->map->name);
    return canvas;
}

/* The game's loop, with a clock that never waits. */
static bool write_clip(FILE *out, const void *context)
{
    const Clip *clip = context;
    Ui *ui = clip->ui;
    int first = current_wave(ui);
    Clock clock = {0};
    cast_begin(out, replay_screen_stage(ui)->session->map->name);
    cast_show(out, 0, draw(ui));
    for (int64_t frame = 1; ui_pace(ui) > 0 && !ferror(out); frame++) {
        ui->now = (frame * SECOND + FRAMES_A_SECOND - 1) / FRAMES_A_SECOND;
        for (int due = clock_ticks_due(&clock, ui->now, clip->pace); due > 0;
             due--)
            ui_tick(ui);
        if (clip->one_wave && current_wave(ui) > first)
            break;
        cast_show(out, ui->now, draw(ui));
    }
    cast_end(out, ui->now + LAST_FRAME_TIME);
    return !ferror(out);
}

/* Whether a name ends as the name of a picture or a video does. */
static bool names_a_picture(const char *path)
{
    static const char *const ENDINGS[] = {
        ".gif", ".png",  ".apng", ".jpg", ".jpeg", ".webp", ".svg",
        ".mp4", ".webm", ".mov",  ".mkv", ".avi",  ".html", NULL};
    const char *ending = strrchr(path, '.');
    return ending && text_index(ending, ENDINGS) >= 0;
}

/* It uses the default settings, so a clip looks the same whoever makes it. */
int run_clip(const Options *options)
{
    const char *record = options->operands[0], *path = options->operands[1];
    if (file_is_same(record, path))
        return usage_error("the clip would replace the record; give it "
                           "another name");
    if (names_a_picture(path))
        return usage_error(
            "a clip is an asciicast, so end its name in .cast; "
            "asciinema's agg can turn that into a GIF");
    Problems problems = {0};
    Session *session = record_load(record, &problems);
    if (!session)
        return app_fail(&problems);
    Ui ui;
    ui_start(&ui, options->store);
    ui.display = (Display){options->width, options->height,
                           (Palette)options->look, .unicode = true,
                           .ascii = option_given(options, OPTION_ASCII)};
    replay_screen_open(&ui, session);
    replay_screen_stage(&ui)->pace = options->pace;
    Clip clip = {&ui, options->wave > 0, options->pace};
    if (skip_to_wave(&ui, options->wave, record, &problems) &&
        cast_open(options->width, options->height, &problems)) {
        file_rewrite(path, write_clip, &clip, &problems);
        cast_close();
    }
    ui_free(&ui);
    return app_finish(&problems);
}
