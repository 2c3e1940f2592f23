#include "screens/menus/settings.h"

#include "ui/preferences.h"
#include "ui/widgets.h"

static const char *const SWITCH[] = {"off", "on", NULL};

static const struct {
    const char *label;
    size_t offset;
    const char *const *words;
    const char *about;
} OPTIONS[] = {
    {"Look", offsetof(Settings, look), LOOK_CHOICES,
     "Auto suits the terminal, and sheds colour on a slow line."},
    {"Glyphs", offsetof(Settings, glyphs), GLYPH_CHOICES,
     "Auto goes by the locale. Unicode needs a terminal set to UTF-8."},
    {"Palette", offsetof(Settings, palette), SWITCH,
     "The rich look mixes its own colours, where the terminal allows."},
    {"Mouse", offsetof(Settings, mouse), SWITCH,
     "With it off, the terminal can select text."},
    {"Flashes", offsetof(Settings, flashes), SWITCH,
     "Marks for hits, kills and leaks."},
    {"Hints", offsetof(Settings, hints), SWITCH,
     "What to try next, and how to meet a new enemy."},
    {"Auto-start", offsetof(Settings, auto_start), SWITCH,
     "In a new game, each wave follows the last by itself."},
    {"Safety pause", offsetof(Settings, safety_pause), SWITCH,
     "If you seem to be away, the game pauses before you lose a life."},
    {"Watchers", offsetof(Settings, watchers), SWITCH,
     "Whether others may follow your game as you play it."},
};

/* The rows are the options and then the actions. */
enum { FIRST_ACTION = LENGTH(OPTIONS), VALUE_AT = 30 };

typedef struct {
    Screen screen;
    List list;
    bool listening; /* for the chosen action's new key */
} Chooser;

static int *option_in(Settings *settings, int option)
{
    return (int *)(void *)((char *)settings + OPTIONS[option].offset);
}

static void write_row(Ui *ui, Pen *pen, int row)
{
    if (row < FIRST_ACTION) {
        pen_write(pen, INK_TEXT, "%s", OPTIONS[row].label);
        pen_tab(pen, VALUE_AT);
        pen_write(pen, INK_STRONG, "%s",
                  OPTIONS[row].words[*option_in(&ui->settings, row)]);
        return;
    }
    Action action = (Action)(row - FIRST_ACTION);
    pen_write(pen, INK_TEXT, "%s", title_of(ACTION_INFO[action].about).text);
    pen_tab(pen, VALUE_AT);
    pen_write(pen, INK_TITLE, "%s", keymap_names(&ui->keymap, action).text);
    pen_tab(pen, VALUE_AT + 20);
    pen_write(pen, INK_DIM, "%s", scope_name(ACTION_INFO[action].scopes));
}

static void draw(Screen *screen, Ui *ui)
{
    Chooser *chooser = (Chooser *)screen;
    int row = chooser->list.chosen;
    title_bar(ui, "Settings");
    Pen pen = ui_pen(ui, ui->layout.page);
    pen_next_row(&pen);
    for (int i = -1; list_row(ui, &chooser->list, &pen, &i);)
        write_row(ui, &pen, i);
    pen = ui_pen(ui, ui->layout.message);
    if (row < FIRST_ACTION && !*ui->message.text)
        pen_write(&pen, INK_HINT, "%s", OPTIONS[row].about);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "change");
    button(ui, &pen, ACTION_DELETE, "reset");
    button(ui, &pen, ACTION_CANCEL, "back");
}

/* Taking an action's only key could leave no way to put things right. */
static bool may_take(Ui *ui, Action action, int key)
{
    for (int other = 0; other < ACTIONS && key; other++) {
        const int *keys = ui->keymap.keys[other];
        if (other == (int)action || keys[0] != key || keys[1] ||
            !(ACTION_INFO[other].scopes & ACTION_INFO[action].scopes))
            continue;
        ui_say(ui, INK_BAD,
               "%s is the only key for \"%s\". Change that first.",
               key_name(key).text, ACTION_INFO[other].about);
        return false;
    }
    return true;
}

static void rebind(Ui *ui, Action action, const int keys[KEYS_PER_ACTION])
{
    for (int i = 0; i < KEYS_PER_ACTION; i++)
        if (!may_take(ui, action, keys[i]))
            return;
    memset(ui->keymap.keys[action], 0, sizeof ui->keymap.keys[action]);
    for (int i = 0; i < KEYS_PER_ACTION && keys[i]; i++)
        keymap_bind(&ui->keymap, action, keys[i]);
    preferences_save(ui);
}

/* The new key becomes the one that the key bar shows. Of the old ones, those
 * that type nothing stay, so that the arrows, Enter and Esc always work. */
static bool intercept(Screen *screen, Ui *ui, Input input)
{
    Chooser *chooser = (Chooser *)screen;
    if (!chooser->listening)
        return false;
    if (input.type != INPUT_KEY && input.type != INPUT_CLICK)
        return true;
    chooser->listening = false;
    ui->message = (Message){0};
    if (input.type == INPUT_CLICK || input.key == PRESS_ESCAPE)
        return true;
    if (!key_is_bindable(input.key)) {
        ui_say(ui, INK_BAD, "That key can't be bound.");
        return true;
    }
    Action action = (Action)(chooser->list.chosen - FIRST_ACTION);
    int keys[KEYS_PER_ACTION] = {input.key};
    for (int i = 0, count = 1; i < KEYS_PER_ACTION - 1; i++) {
        int old = ACTION_INFO[action].keys[i];
        if (old && old != input.key && (old < ' ' || old > '~'))
            keys[count++] = old;
    }
    rebind(ui, action, keys);
    return true;
}

static void change_option(Ui *ui, int option, int step, bool reset)
{
    int count = 1;
    while (OPTIONS[option].words[count])
        count++;
    Settings usual = settings_default();
    int *value = option_in(&ui->settings, option);
    *value = reset ? *option_in(&usual, option) : wrap(*value + step, count);
    preferences_save(ui);
}

static void act(Screen *screen, Ui *ui, Act act)
{
    Chooser *chooser = (Chooser *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    bool chosen = list_act(&chooser->list, act);
    bool reset = act.action == ACTION_DELETE;
    int step = chosen + sign(action_step(act.action).x);
    int row = chooser->list.chosen;
    if (row < FIRST_ACTION) {
        if (step || reset)
            change_option(ui, row, step, reset);
        return;
    }
    const ActionInfo *info = &ACTION_INFO[row - FIRST_ACTION];
    chooser->listening = chosen;
    if (chosen)
        ui_say(ui, INK_STRONG, "Press the new key for \"%s\", or Esc.",
               info->about);
    else if (reset)
        rebind(ui, (Action)(row - FIRST_ACTION), info->keys);
}

void settings_open(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act,
                                  .intercept = intercept};
    Chooser *chooser = ui_push(ui, &OPS, sizeof *chooser);
    chooser->list.count = FIRST_ACTION + ACTIONS;
}
