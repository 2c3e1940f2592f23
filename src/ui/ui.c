#include "ui/ui.h"

void ui_start(Ui *ui, Store *store)
{
    *ui = (Ui){.store = store,
               .settings = settings_default(),
               .max_pace = PACE_MOST};
    keymap_reset(&ui->keymap);
}

static void close_from(Ui *ui, int first)
{
    for (int i = first; i < ui->screens.count; i++)
        ui->screens.items[i]->closed = true;
}

void ui_quit(Ui *ui)
{
    close_from(ui, 0);
}

void ui_go_home(Ui *ui)
{
    close_from(ui, 1);
}

void ui_free(Ui *ui)
{
    close_from(ui, 0);
    ui_update_stack(ui);
    ARRAY_FREE(ui->screens);
    ARRAY_FREE(ui->observers);
    ARRAY_FREE(ui->clickables);
    canvas_free(&ui->canvas);
    settings_free(&ui->settings);
}

static Screen *top(const Ui *ui)
{
    return *ARRAY_LAST(ui->screens);
}

void *ui_push(Ui *ui, const ScreenOps *ops, size_t size)
{
    Screen *screen = allocate(size);
    screen->ops = ops;
    screen->ignore_keys_until = ui->between_keys ? ui->now + SECOND : 0;
    ARRAY_PUSH(ui->screens, screen);
    ui->changed = true;
    return screen;
}

Screen *ui_game_screen(const Ui *ui)
{
    for (int i = ui->screens.count - 1; i >= 0; i--)
        if (ui->screens.items[i]->played && !ui->screens.items[i]->closed)
            return ui->screens.items[i];
    return NULL;
}

bool ui_update_stack(Ui *ui)
{
    for (int i = ui->screens.count - 1; i >= 0; i--) {
        Screen *screen = ui->screens.items[i];
        if (!screen->closed)
            continue;
        ARRAY_REMOVE(ui->screens, i);
        if (screen->ops->close)
            screen->ops->close(screen, ui);
        if (ui->last_on_top == screen)
            ui->last_on_top = NULL;
        free(screen);
        ui->changed = true;
    }
    if (ui->screens.count == 0 || ui->last_on_top == top(ui))
        return ui->screens.count > 0;
    ui->last_on_top = top(ui);
    if (top(ui)->ops->on_top)
        top(ui)->ops->on_top(top(ui), ui);
    return ui_update_stack(ui);
}

static bool fits(const Ui *ui)
{
    return ui->display.width >= SCREEN_WIDTH &&
           ui->display.height >= SCREEN_HEIGHT;
}

int ui_pace(const Ui *ui)
{
    bool runs = ui->screens.count > 0 && top(ui)->ops->pace && fits(ui);
    return runs ? top(ui)->ops->pace(top(ui)) : 0;
}

bool ui_is_moving(const Ui *ui)
{
    return ui->has_shared_clock || ui_pace(ui) > 0;
}

void ui_add_observer(Ui *ui, Observer *observer)
{
    ARRAY_PUSH(ui->observers, observer);
}

void ui_remove_observer(Ui *ui, const Observer *observer)
{
    for (int i = 0; i < ui->observers.count; i++)
        if (ui->observers.items[i] == observer)
            ARRAY_REMOVE(ui->observers, i);
}

void ui_tick(Ui *ui)
{
    if (ui_pace(ui) == 0)
        return;
    ui->between_keys = true;
    top(ui)->ops->tick(top(ui), ui);
    ui->between_keys = false;
    ui->changed = true;
    ui_update_stack(ui);
}

static int64_t run_observers(Ui *ui, int64_t now)
{
    int64_t soonest = NEVER;
    ui->between_keys = true;
    for (int i = 0; i < ui->observers.count; i++) {
        Observer *observer = ui->observers.items[i];
        soonest = sooner(soonest, observer->observe(observer, ui, now));
    }
    ui->between_keys = false;
    return soonest;
}

/* The loop sleeps until the accumulator is full. To show it filling, the loop
 * must wake more often. */
static int64_t watch_gauges(Ui *ui, int64_t now)
{
    if (!ui->gauges.watched || ui_pace(ui) == 0)
        return NEVER;
    ui->changed |= now - ui->gauges.drawn > SECOND / 20;
    return SECOND / 100;
}

int64_t ui_run_alarms(Ui *ui, int64_t now)
{
    int64_t soonest = sooner(run_observers(ui, now), watch_gauges(ui, now));
    for (int i = 0; i < ui->screens.count; i++) {
        Screen *screen = ui->screens.items[i];
        if (screen->alarm && screen->alarm <= now) {
            screen->alarm = 0;
            screen->ops->on_alarm(screen, ui);
        }
        if (screen->alarm)
            soonest = sooner(soonest, screen->alarm - now);
    }
    return soonest;
}

static void suspend_all(Ui *ui)
{
    for (int i = 0; i < ui->screens.count; i++)
        if (ui->screens.items[i]->ops->on_suspend)
            ui->screens.items[i]->ops->on_suspend(ui->screens.items[i], ui);
}

/* The screen may have changed since the last frame, so this draws it again.
 */
static Act mouse_act(Ui *ui, Input input)
{
    if (ui->changed)
        ui_draw(ui);
    bool clicked = input.type == INPUT_CLICK;
    Act act = {ACTION_NONE, 0, input.x, input.y, clicked, !clicked};
    EACH (const Clickable, area, ui->clickables) {
        if (box_has(area->box, input.x, input.y)) {
            act.action = area->action;
            act.value = area->value;
        }
    }
    /* A button needs a click. Towers, rows and tiles also answer to pointing.
     */
    if (act.pointing && act.action < ACTION_PICK)
        act.action = ACTION_NONE;
    return act;
}

static Act act_of(Ui *ui, Input input)
{
    const ScreenOps *ops = top(ui)->ops;
    switch (input.type) {
    case INPUT_KEY:
        return (Act){.action = ops->key_action
                                   ? ops->key_action(top(ui), ui, input.key)
                                   : keymap_action(&ui->keymap, ops->scope,
                                                   input.key)};
    case INPUT_POINT:
    case INPUT_DRAG:
    case INPUT_CLICK: return mouse_act(ui, input);
    case INPUT_RIGHT_CLICK: return (Act){ACTION_CANCEL, .clicked = true};
    case INPUT_WHEEL:
        if (ops->scrolls)
            return (Act){.action =
                             input.key == PRESS_UP ? ACTION_UP : ACTION_DOWN};
        return (Act){.action = ACTION_NONE};
    default: return (Act){.action = ACTION_NONE};
    }
}

static bool asks_before_quit(Ui *ui)
{
    for (int i = ui->screens.count - 1; i >= 0 && fits(ui); i--) {
        Screen *screen = ui->screens.items[i];
        if (screen->ops->confirm_quit &&
            screen->ops->confirm_quit(screen, ui))
            return true;
    }
    return false;
}

static void dispatch(Ui *ui, Act act)
{
    bool moves = act.pointing || act.action <= ACTION_FAR_RIGHT;
    if (act.action == ACTION_QUIT && !asks_before_quit(ui))
        ui_quit(ui);
    else if (act.action == ACTION_REDRAW)
        ui->wants_repaint = true;
    if (!fits(ui) || act.action == ACTION_NONE || act.action == ACTION_QUIT ||
        act.action == ACTION_REDRAW || ui->now < top(ui)->ignore_keys_until)
        return;
    if (!act.pointing && !(moves && ui->message.lasting))
        ui->message = (Message){0};
    if (act.action == ACTION_HELP)
        ui->toggle_help(ui);
    else if (top(ui)->ops->act)
        top(ui)->ops->act(top(ui), ui, act);
}

void ui_input(Ui *ui, Input input)
{
    if (!ui_update_stack(ui))
        return;
    const ScreenOps *ops = top(ui)->ops;
    if (input.type == INPUT_HANG_UP)
        close_from(ui, 0);
    else if (input.type == INPUT_SUSPEND ||
             (input.type == INPUT_RESIZE && !fits(ui)))
        suspend_all(ui);
    else if (input.type != INPUT_RESIZE &&
             !(fits(ui) && ops->intercept &&
               ops->intercept(top(ui), ui, input)))
        dispatch(ui, act_of(ui, input));
    if (input.type < INPUT_RESIZE)
        ui->last_input = ui->now;
    ui->changed = true;
    run_observers(ui, ui->now);
    ui_update_stack(ui);
}

static void draw_too_small(Ui *ui)
{
    Pen pen = ui_pen(ui, (Box){0, 0, ui->display.width, ui->display.height});
    pen_wrap(&pen, INK_STRONG, "Too small: glacis needs %dx%d.", SCREEN_WIDTH,
             SCREEN_HEIGHT);
    pen_wrap(&pen, INK_TEXT,
             "This window is %dx%d. The game is paused until it is larger; "
             "%s saves and quits.",
             ui->display.width, ui->display.height,
             ui_key(ui, ACTION_QUIT).text);
}

static int lowest_visible(const Ui *ui)
{
    int first = ui->screens.count - 1;
    while (first > 0 && ui->screens.items[first]->ops->overlay)
        first--;
    return first;
}

bool ui_shows(const Ui *ui, const Screen *screen)
{
    return ui->screens.items[lowest_visible(ui)] == screen;
}

/* A menu shows one map after another, and must not change its shape for
 * each. So only a game, a replay or the editor is laid out for its own map.
 */
static Contents contents_of(const Ui *ui)
{
    Contents contents = {ui->look, BOARD_WIDTH, BOARD_HEIGHT, false, false};
    if (ui->screens.count == 0)
        return contents;
    const Screen *screen = ui->screens.items[lowest_visible(ui)];
    int scope = screen->ops->scope;
    if (screen->map && scope & (ON_ANY_STAGE | IN_EDITOR)) {
        contents.tiles_wide = screen->map->width;
        contents.tiles_high = screen->map->height;
        contents.may_join_bars = scope & ON_ANY_STAGE;
        contents.is_zoomed = ui->is_zoomed && scope & ON_STAGE;
    }
    return contents;
}

static void draw_screens(Ui *ui)
{
    for (int i = lowest_visible(ui); i < ui->screens.count; i++) {
        ui->clickables.count = 0; /* only the top screen can be clicked */
        Pen pen = ui_pen(ui, ui->layout.message);
        pen_paper(&pen, pen.box, INK_PAPER);
        pen_write(&pen, ui->message.ink, "%s", ui->message.text);
        if (ui->screens.items[i]->ops->draw)
            ui->screens.items[i]->ops->draw(ui->screens.items[i], ui);
    }
}

/* A setting wins over the environment and the line's speed. But one settings
 * file may serve several terminals, so the look is never richer than this
 * terminal can show. */
Look preferred_look(const Settings *settings, const Display *display)
{
    Look look = {.palette = display->best, .no_reverse = display->no_reverse};
    if (display->forced)
        look.palette = *display->forced;
    else if (settings->look != PREFER_ANY_LOOK)
        look.palette = MAX(look.palette, (Palette)(settings->look - 1));
    else if (display->very_slow_line || display->no_colour)
        look.palette = MONO;
    if (display->ascii || settings->glyphs == PREFER_ASCII)
        return look;
    look.flat = display->slow_line;
    look.unicode = display->unicode || (display->may_unicode &&
                                        settings->glyphs == PREFER_UNICODE);
    look.line_drawing = look.unicode || display->line_drawing;
    return look;
}

const Canvas *ui_draw(Ui *ui)
{
    const Display *display = &ui->display;
    ui->look = preferred_look(&ui->settings, display);
    ui->look.sparse = display->slow_line && ui_is_moving(ui);
    ui->layout = layout_for(display->width, display->height, contents_of(ui));
    ui->canvas.unicode = ui->look.unicode;
    ui->canvas.line_drawing = ui->look.line_drawing;
    ui->clickables.count = 0;
    ui->gauges.watched = false;
    canvas_start(&ui->canvas, display->width, display->height,
                 look_style(ui->look, INK_PAPER));
    if (fits(ui))
        draw_screens(ui);
    else
        draw_too_small(ui);
    return &ui->canvas;
}

/* A player who has just pressed a key, or just been called, is looking. */
void ui_call_player(Ui *ui)
{
    enum { QUIET = 2 * SECOND };
    if (!ui->settings.bell ||
        ui->now < MAX(ui->last_input, ui->rang_at) + QUIET)
        return;
    ui->rang_at = ui->now;
    ui->wants_bell = ui->changed = true;
}

Pen ui_pen(Ui *ui, Box box)
{
    return pen_start(&ui->canvas, ui->look, box);
}

void ui_clickable(Ui *ui, Box box, Action action, int value)
{
    ARRAY_PUSH(ui->clickables, (Clickable){box, action, value});
}

void ui_rest_cursor(Ui *ui, int x, int y)
{
    ui->canvas.cursor_x = x;
    ui->canvas.cursor_y = y;
}

void ui_say(Ui *ui, Ink ink, const char *format, ...)
{
    PHRASE_OF_FORMAT(words);
    ui->message = (Message){.ink = ink, .said_at = ui->now};
    memcpy(ui->message.text, words.text, sizeof words.text);
    ui->changed = true;
}

void ui_say_lasting(Ui *ui, Ink ink, const char *format, ...)
{
    PHRASE_OF_FORMAT(words);
    ui_say(ui, ink, "%s", words.text);
    ui->message.lasting = true;
}

void ui_close_above(Ui *ui, const Screen *screen)
{
    for (int i = ui->screens.count - 1; ui->screens.items[i] != screen; i--)
        ui->screens.items[i]->closed = true;
}
