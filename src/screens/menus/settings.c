#include "screens/menus/settings.h"

#include "ui/page.h"
#include "ui/preferences.h"

static const char *const SWITCH[] = {"off", "on", NULL};

static const struct {
    const char *label;
    size_t offset;
    const char *const *words;
    const char *about;
} OPTIONS[] = {
    {"Look", offsetof(Settings, look), LOOK_CHOICES,
     "Auto picks what suits your screen, and drops colour on a slow line."},
    {"Glyphs", offsetof(Settings, glyphs), GLYPH_CHOICES,
     "Auto uses Unicode if your screen is set to UTF-8, and ASCII if not."},
    {"Palette", offsetof(Settings, palette), SWITCH,
     "Lets the rich look set its own colours, if the screen allows it."},
    {"Mouse", offsetof(Settings, mouse), SWITCH,
     "Turn this off to select text with the mouse."},
    {"Bell", offsetof(Settings, bell), SWITCH,
     "Rings when a player joins, a boss comes, or the game pauses itself."},
    {"Flashes", offsetof(Settings, flashes), SWITCH,
     "Short flashes for hits, kills and lost lives."},
    {"Hints", offsetof(Settings, hints), SWITCH,
     "Tips on what to try next, and on how to beat a new enemy."},
    {"Auto-start", offsetof(Settings, auto_start), SWITCH,
     "In a new game, each wave starts by itself after the last."},
    {"Safety pause", offsetof(Settings, safety_pause), SWITCH,
     "If you seem to be away, the game pauses before you lose a life."},
    {"Watchers", offsetof(Settings, watchers), SWITCH,
     "Lets other players watch your game while you play."},
};

/* The rows are the options and then the actions. */
enum { FIRST_ACTION = LENGTH(OPTIONS) };

typedef struct {
    Page page;
    bool awaits_key; /* the next key is for the chosen action */
} SettingsPage;

static int *option_in(Settings *settings, int option)
{
    return (int *)(void *)((char *)settings + OPTIONS[option].offset);
}

static void write_row(const void *self, Row *row)
{
    Ui *ui = ((const Page *)self)->ui;
    int index = row->index;
    if (index < FIRST_ACTION) {
        cell(row, INK_TEXT, "%s", OPTIONS[index].label);
        cell(row, INK_STRONG, "%s",
             OPTIONS[index].words[*option_in(&ui->settings, index)]);
        return;
    }
    Action action = (Action)(index - FIRST_ACTION);
    cell(row, INK_TEXT, "%s", title_of(ACTION_INFO[action].about).text);
    cell(row, INK_TITLE, "%s", keymap_names(&ui->keymap, action).text);
    cell(row, INK_DIM, "%s", scope_name(ACTION_INFO[action].scopes));
}

static Phrase hint(const void *self, int row)
{
    (void)self;
    return phrase("%s", row < FIRST_ACTION ? OPTIONS[row].about : "");
}

/* If an action lost its only key, the player might be unable to undo that. */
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

/* The key bar will show the new key. Default keys that type no character are
 * kept too, so that the arrows, Enter and Esc always work. */
static bool take_new_key(Screen *screen, Ui *ui, Input input)
{
    SettingsPage *settings = (SettingsPage *)screen;
    if (!settings->awaits_key)
        return false;
    if (input.type != INPUT_KEY && input.type != INPUT_CLICK)
        return true;
    settings->awaits_key = false;
    ui->message = (Message){0};
    if (input.type == INPUT_CLICK || input.key == PRESS_ESCAPE)
        return true;
    if (!key_is_bindable(input.key)) {
        ui_say(ui, INK_BAD, "That key can't be used.");
        return true;
    }
    Action action = (Action)(settings->page.list.chosen - FIRST_ACTION);
    int keys[KEYS_PER_ACTION] = {input.key};
    for (int i = 0, count = 1; i < KEYS_PER_ACTION - 1; i++) {
        int old = ACTION_INFO[action].keys[i];
        if (old && old != input.key && (old < ' ' || old > '~'))
            keys[count++] = old;
    }
    rebind(ui, action, keys);
    return true;
}

static void turn_option(void *self, int step)
{
    const Page *page = self;
    int option = page->list.chosen, count = 1;
    if (option >= FIRST_ACTION)
        return;
    while (OPTIONS[option].words[count])
        count++;
    int *value = option_in(&page->ui->settings, option);
    *value = wrap(*value + step, count);
    preferences_save(page->ui);
}

static void change(void *self)
{
    SettingsPage *settings = self;
    int row = settings->page.list.chosen;
    settings->awaits_key = row >= FIRST_ACTION;
    if (settings->awaits_key)
        ui_say(settings->page.ui, INK_STRONG,
               "Press the new key for \"%s\", or Esc.",
               ACTION_INFO[row - FIRST_ACTION].about);
    else
        turn_option(settings, 1);
}

static void reset(void *self)
{
    const Page *page = self;
    int row = page->list.chosen;
    if (row >= FIRST_ACTION) {
        Action action = (Action)(row - FIRST_ACTION);
        rebind(page->ui, action, ACTION_INFO[action].keys);
        return;
    }
    Settings defaults = settings_default();
    *option_in(&page->ui->settings, row) = *option_in(&defaults, row);
    preferences_save(page->ui);
}

static const PageType SETTINGS = {
    .title = "Settings",
    .write_row = write_row,
    .row_hint = hint,
    .keys = {{ACTION_SELECT, "change", .run = change},
             {ACTION_RIGHT, .turn = turn_option},
             {ACTION_DELETE, "reset", .run = reset},
             {ACTION_CANCEL, "back", .run = page_close}},
    .screen.intercept = take_new_key,
};

void settings_open(Ui *ui)
{
    SettingsPage *settings = page_open(ui, &SETTINGS, sizeof *settings);
    settings->page.list.count = FIRST_ACTION + ACTIONS;
}
