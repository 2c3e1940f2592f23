#include "screens/learn/page.h"

#include "content/embedded.h"
#include "screens/learn/load.h"
#include "screens/learn/scene.h"
#include "screens/learn/source.h"
#include "ui/widgets.h"

typedef struct {
    Screen screen;
    Lesson *lesson;
    int index;
    Setup setup;
    Scene scene;
    int pace;
    bool paused;
    bool reading;        /* the source has the whole screen */
    int scroll;          /* of the source */
    bool prefers_engine; /* its source, even where the lab has a function */
} LessonScreen;

/* Where each part of a lesson goes, on a screen of any size. */

typedef struct {
    Box picture, panel, text;
    Box code; /* its height is 0 if there is no room for it */
    int scale;
} LessonLayout;

enum { COLUMN = SCREEN_WIDTH, PANEL_WIDTH = 37, CODE_ROWS_LEAST = 14 };
enum {
    PROJECTOR_WIDTH = 2 * SCENE_WIDTH + COLUMN,
    PROJECTOR_HEIGHT = 2 * SCENE_HEIGHT + 3,
};

/* For a projector, which has room for a board and one column of text:
 *
 *     picture  code
 *     panel    text
 */
static LessonLayout projector_layout(int width, int height)
{
    int x = (width - PROJECTOR_WIDTH) / 2, right = x + 2 * SCENE_WIDTH + 1;
    int text_y = height - 1 - (1 + TEXT_ROWS);
    return (LessonLayout){
        .picture = {x, 1, 2 * SCENE_WIDTH, SCENE_HEIGHT},
        .panel = {x + 1, 2 + SCENE_HEIGHT, PANEL_WIDTH, SCENE_HEIGHT},
        .text = {right, text_y, TEXT_WIDTH, 1 + TEXT_ROWS},
        .code = {right, 1, COLUMN - 1, text_y - 1},
        .scale = 1};
}

static LessonLayout lesson_layout(int width, int height)
{
    enum { BOTH_ROWS = SCENE_HEIGHT + 1 + TEXT_ROWS };
    bool wide = width >= 2 * COLUMN;
    if (!wide && width >= PROJECTOR_WIDTH && height >= PROJECTOR_HEIGHT)
        return projector_layout(width, height);
    int x = (width - (wide ? 2 : 1) * COLUMN) / 2;
    int rows = height - 2;
    int spare = rows - BOTH_ROWS;
    int scale = wide && spare >= SCENE_HEIGHT + 1 ? 2 : 1;
    int gap = spare > (scale - 1) * SCENE_HEIGHT + 4;
    int y = 1 + gap;
    LessonLayout layout = {
        .picture = {x, y, 2 * SCENE_WIDTH * scale, SCENE_HEIGHT * scale},
        .panel = {x + 2 * SCENE_WIDTH + 2, y, PANEL_WIDTH, SCENE_HEIGHT},
        .text = {x + 1, y + SCENE_HEIGHT * scale + gap, TEXT_WIDTH,
                 1 + TEXT_ROWS + 3 * gap},
        .scale = scale};
    int code_y = wide ? y : layout.text.y + layout.text.height;
    if (scale > 1) {
        layout.panel =
            (Box){x + COLUMN + 1, y, PANEL_WIDTH + 8, SCENE_HEIGHT};
        code_y += SCENE_HEIGHT + 1;
    }
    if (1 + rows - code_y >= CODE_ROWS_LEAST)
        layout.code = (Box){x + wide * COLUMN + 1, code_y, COLUMN - 1,
                            1 + rows - code_y};
    return layout;
}

static int page_number(const LessonScreen *view)
{
    return (int)(view->setup.page - view->lesson->pages.items);
}

static int pace_of(const SceneOptions *options)
{
    return options->speed * PACE_NORMAL / WHOLE;
}

static void open_page(LessonScreen *view, Ui *ui, int number)
{
    view->setup = (Setup){view->lesson, &view->lesson->pages.items[number],
                          .turned = {0}};
    scene_start(&view->scene, ui, &view->setup);
    view->pace = pace_of(&view->scene.options);
    view->paused = false;
    view->scroll = 0;
}

static void turn_page(LessonScreen *view, Ui *ui, int step)
{
    int number = page_number(view) + step;
    view->reading = false;
    if (number >= 0 && number < view->lesson->pages.count) {
        open_page(view, ui, number);
    } else if (number < 0) {
        ui_say(ui, INK_HINT, "This is the lesson's first page.");
    } else if (view->index >= 0 && LESSON_FILES[view->index + 1].name) {
        view->screen.closed = true;
        lesson_page_open_built_in(ui, view->index + 1);
    } else {
        ui_say(ui, INK_HINT, "That was the last page. %s goes back.",
               ui_key(ui, ACTION_CANCEL).text);
    }
}

/* A key turns a knob to its next choice, and a click to the one clicked. */
static void turn_knob(LessonScreen *view, Ui *ui, int knob, Act act)
{
    if (knob >= view->setup.page->knob_count)
        return;
    int *turned = &view->setup.turned[knob];
    *turned = act.value > 0
                  ? act.value - 1
                  : (*turned + 1) % view->setup.page->knobs[knob].count;
    Scene *scene = &view->scene;
    SceneOptions options = setup_options(&view->setup);
    if (options.speed != scene->options.speed)
        view->pace = pace_of(&options);
    if (scene->demo->keeps_running && options.show == scene->options.show &&
        !scene->idle_ticks)
        scene->options = options;
    else
        scene_start(scene, ui, &view->setup);
    view->reading = false;
}

static bool shows_lab(const LessonScreen *view)
{
    const LessonPage *page = view->setup.page;
    return page->exercise && (!view->prefers_engine || !page->function_count);
}

static bool has_code(const LessonPage *page)
{
    return page->exercise || page->function_count > 0;
}

static bool has_both_codes(const LessonPage *page)
{
    return page->exercise && page->function_count > 0;
}

static void change_code(LessonScreen *view, Ui *ui)
{
    Box room = lesson_layout(ui->display.width, ui->display.height).code;
    bool is_hidden = !view->reading && room.height == 0;
    view->prefers_engine = is_hidden || !view->prefers_engine;
    view->reading |= is_hidden && has_code(view->setup.page);
    view->scroll = 0;
    if (!is_hidden && !has_both_codes(view->setup.page))
        ui_say(ui, INK_HINT, "This lesson will %s the lab's answers.",
               view->prefers_engine ? "hide" : "show");
}

static void restart_if_over(LessonScreen *view, Ui *ui)
{
    if (scene_is_over(&view->scene))
        scene_start(&view->scene, ui, &view->setup);
}

static void control_time(LessonScreen *view, Ui *ui, Action action)
{
    Scene *scene = &view->scene;
    switch (action) {
    case ACTION_PAUSE: view->paused = !view->paused; break;
    case ACTION_SLOWER: view->pace = MAX(view->pace / 2, 1); break;
    case ACTION_FASTER: view->pace = MIN(view->pace * 2, ui->max_pace); break;
    case ACTION_STEP: scene_step(scene); break;
    case ACTION_STEP_PHASE: scene_step_phase(scene); break;
    case ACTION_RESTART: scene_start(scene, ui, &view->setup); break;
    default: break;
    }
    view->paused |= action == ACTION_STEP || action == ACTION_STEP_PHASE;
    restart_if_over(view, ui);
}

static void act(Screen *screen, Ui *ui, Act act)
{
    LessonScreen *view = (LessonScreen *)screen;
    int step = action_step(act.action).y;
    if (step && view->scene.demo->move && !view->reading)
        view->scene.demo->move(&view->scene, sign(step));
    else
        view->scroll = MAX(view->scroll + step, 0);
    switch (act.action) {
    case ACTION_SELECT:
        if (view->scene.demo->select)
            view->scene.demo->select(&view->scene);
        else
            turn_page(view, ui, 1);
        break;
    case ACTION_RIGHT:
    case ACTION_NEXT: turn_page(view, ui, 1); break;
    case ACTION_LEFT:
    case ACTION_PREVIOUS: turn_page(view, ui, -1); break;
    case ACTION_KNOB_A: turn_knob(view, ui, 0, act); break;
    case ACTION_KNOB_B: turn_knob(view, ui, 1, act); break;
    case ACTION_CODE:
        view->reading = !view->reading && has_code(view->setup.page);
        break;
    case ACTION_OTHER_CODE: change_code(view, ui); break;
    case ACTION_CANCEL:
        screen->closed = !view->reading;
        view->reading = false;
        break;
    default: control_time(view, ui, act.action);
    }
}

static int pace(const Screen *screen)
{
    const LessonScreen *view = (const LessonScreen *)screen;
    return view->paused || view->reading ? 0 : view->pace;
}

static void tick(Screen *screen, Ui *ui)
{
    scene_tick(&((LessonScreen *)screen)->scene);
    restart_if_over((LessonScreen *)screen, ui);
}

static void write_functions(const void *self, Pen *pen)
{
    const LessonScreen *view = self;
    const LessonPage *page = view->setup.page;
    if (shows_lab(view)) {
        excerpt_write_answer(pen, page->exercise);
        return;
    }
    for (int i = 0; i < page->function_count; i++) {
        pen->y += i > 0;
        excerpt_write(pen, page->functions[i]);
    }
}

static void draw_knob(const LessonScreen *view, Ui *ui, Pen *pen, int number)
{
    const Knob *knob = &view->setup.page->knobs[number];
    Action action = number ? ACTION_KNOB_B : ACTION_KNOB_A;
    ui_clickable(ui, pen_row(pen), action, 0);
    pen_write(pen, INK_GOLD, "%s", ui_key(ui, action).text);
    pen_write(pen, INK_STRONG, " %s ", knob->name);
    for (int i = 0; i < knob->count; i++)
        tab_draw(ui, pen, knob->choices[i].label,
                 i == view->setup.turned[number], action, i + 1);
    pen_next_row(pen);
}

static void draw_text(const LessonScreen *view, Ui *ui, Box box)
{
    const LessonPage *page = view->setup.page;
    Pen pen = ui_pen(ui, box);
    ui_rest_cursor(ui, pen.x - 1, pen.y);
    if (*ui->message.text)
        pen_write(&pen, ui->message.ink, "%s ", ui->message.text);
    else
        pen_write(&pen, INK_TITLE, "%s ", page->title);
    pen_rule(&pen);
    char *text = with_key_names(page->text, &ui->keymap);
    char *task = with_key_names(page->task, &ui->keymap);
    int spare = pen_rows_left(&pen) - page->knob_count -
                rows_wrapped(text, TEXT_WIDTH) -
                rows_wrapped(task, TEXT_WIDTH);
    pen_wrap(&pen, INK_TEXT, "%s", text);
    if (*page->task) {
        pen.y += spare-- > 0;
        pen_wrap(&pen, INK_GOLD, "%s", task);
    }
    free(text);
    free(task);
    pen.y += spare > 0;
    for (int i = 0; i < page->knob_count; i++)
        draw_knob(view, ui, &pen, i);
}

static void draw_title(const LessonScreen *view, Ui *ui)
{
    Pen pen = title_bar(ui, "");
    if (view->index >= 0)
        pen_write(&pen, INK_TEXT, "Lesson %d: ", view->index + 1);
    pen_write(&pen, INK_STRONG, "%s", view->lesson->name);
    pen_write(&pen, INK_TEXT, "   Page %d/%d", page_number(view) + 1,
              view->lesson->pages.count);
    pen_right(&pen, view->paused ? INK_STRONG : INK_DIM, "%s %gx",
              view->paused ? "Paused" : "Speed",
              (double)view->pace / PACE_NORMAL);
}

/* A key says so before it gives an exercise away. */
static void draw_code_key(const LessonScreen *view, Ui *ui, Pen *pen,
                          bool code_shows)
{
    if (!code_shows && has_code(view->setup.page))
        button(ui, pen, ACTION_CODE, shows_lab(view) ? "lab answer" : "code");
    else if (has_both_codes(view->setup.page))
        button(ui, pen, ACTION_OTHER_CODE,
               shows_lab(view) ? "the real game's code" : "lab answer");
}

static void draw_keys(const LessonScreen *view, Ui *ui, bool code_shows)
{
    Pen pen = key_bar(ui);
    if (view->reading) {
        button(ui, &pen, ACTION_CODE, "back");
        draw_code_key(view, ui, &pen, true);
        button_pair(ui, &pen, ACTION_UP, ACTION_DOWN, "scroll");
        return;
    }
    button_pair(ui, &pen, ACTION_LEFT, ACTION_RIGHT, "page");
    draw_code_key(view, ui, &pen, code_shows);
    button(ui, &pen, ACTION_PAUSE, view->paused ? "resume" : "pause");
    button(ui, &pen, ACTION_STEP, "step");
    if (view->scene.options.show == SHOW_TICK)
        button(ui, &pen, ACTION_STEP_PHASE, "phase");
    button(ui, &pen, ACTION_CANCEL, "back");
    button(ui, &pen, ACTION_RESTART, "restart");
    button_pair(ui, &pen, ACTION_SLOWER, ACTION_FASTER, "speed");
}

/* A lesson has its own layout, with no sidebar and no message row. */
static void draw(Screen *screen, Ui *ui)
{
    LessonScreen *view = (LessonScreen *)screen;
    int width = ui->display.width;
    int height = ui->display.height;
    LessonLayout layout = lesson_layout(width, height);
    Layout usual = ui->layout;
    ui->layout.status = (Box){0, 0, width, 1};
    ui->layout.keys = (Box){0, height - 1, width, 1};
    Pen pen = ui_pen(ui, layout.panel);
    pen_paper(&pen, usual.message, INK_PAPER);
    draw_title(view, ui);
    draw_keys(view, ui, layout.code.height > 0);
    ui->layout = usual;
    if (view->reading) {
        ui_rest_cursor(ui, 0, 1);
        Box all = {(width - SCREEN_WIDTH) / 2 + 1, 1, SCREEN_WIDTH - 1,
                   height - 2};
        scroll_text(ui, all, &view->scroll, write_functions, view);
        return;
    }
    view->scene.demo->draw(&view->scene,
                           &(SceneArea){layout.picture, layout.scale, pen});
    draw_text(view, ui, layout.text);
    if (layout.code.height > 0)
        scroll_text(ui, layout.code, &view->scroll, write_functions, view);
}

static void close_lesson(Screen *screen, Ui *ui)
{
    (void)ui;
    scene_free(&((LessonScreen *)screen)->scene);
    lesson_free(((LessonScreen *)screen)->lesson);
}

void lesson_page_open(Ui *ui, Lesson *lesson, int index, int page)
{
    static const ScreenOps OPS = {IN_LESSON,    .draw = draw,
                                  .act = act,   .pace = pace,
                                  .tick = tick, .close = close_lesson};
    LessonScreen *view = ui_push(ui, &OPS, sizeof *view);
    view->lesson = lesson;
    view->index = index;
    open_page(view, ui, page);
}

void lesson_page_open_built_in(Ui *ui, int index)
{
    lesson_page_open(
        ui,
        must_have(lesson_parse(LESSON_FILES[index].text, IGNORE_PROBLEMS)),
        index, 0);
}
