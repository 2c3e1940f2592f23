#include "screens/menus/help.h"

#include "content/catalog.h"
#include "content/embedded.h"
#include "render/pieces.h"
#include "screens/menus/codex.h"
#include "screens/play/legend.h"
#include "screens/play/mode_screen.h"
#include "session/language.h"
#include "sim/rules.h"
#include "sim/tower.h"
#include "ui/widgets.h"

/* The pages after these two are the codex's, in the order of TopicKind. */
enum { KEYS, RULES };

typedef struct {
    Screen screen;
    const Ui *ui;
    Map *own_map; /* if no screen below had one to describe */
    int scope;    /* of the screen that asked */
    int page;
    List list;  /* of the codex */
    int scroll; /* of the other pages */
} Help;

static void write_key(Pen *pen, const char *keys, const char *about)
{
    enum { ABOUT_AT = 12 };
    pen_write(pen, INK_TITLE, "%s", keys);
    pen_tab(pen, ABOUT_AT);
    pen_write(pen, INK_TEXT, "%s", about);
    pen_next_row(pen);
}

static void write_toolbox_keys(const Ui *ui, Pen *pen)
{
    for (int kind = 0; kind < TOOLBOX_KEYS; kind++)
        pen_write(pen, INK_TITLE, "%s ",
                  ui_key(ui, (Action)(ACTION_PICK + kind)).text);
    pen_wrap(pen, INK_TEXT, " pick a tower");
    pen_wrap(pen, INK_TEXT, "The mouse works too. Its right button cancels.");
    pen_next_row(pen);
}

/* Keys that other screens share are on the left, and the rest on the right.
 */
static void write_keys(const Help *help, const Ui *ui, Pen *pen)
{
    int elsewhere = help->scope & WITH_CURSOR ? IN_MENU : WITH_CURSOR;
    int half = pen->box.width / 2;
    Pen columns[] = {pen_column(pen, 0, half), pen_column(pen, half, half)};
    for (Action action = 0; action < ACTION_SEND_ONE; action++) {
        const ActionInfo *info = &ACTION_INFO[action];
        if (info->scopes & help->scope)
            write_key(&columns[!(info->scopes & elsewhere)],
                      keymap_names(&ui->keymap, action).text, info->about);
    }
    pen->y = MAX(columns[0].y, columns[1].y);
    pen_next_row(pen);
    if (!(help->scope & IN_PLAY))
        return;
    if (help->scope == IN_GAME)
        write_toolbox_keys(ui, pen);
    pen_wrap(pen, INK_STRONG, "Commands, after %s",
             ui_key(ui, ACTION_COMMAND).text);
    for (CommandType type = 0; type < COMMAND_TYPES; type++)
        if (command_is_in(help->screen.map, type))
            pen_wrap(pen, INK_TEXT, "  %s", COMMANDS[type].usage);
}

static void write_topic(Pen *pen, const char *topic, const char *text)
{
    enum { TEXT_AT = 9 };
    pen_write(pen, INK_TITLE, "%s", topic);
    Pen body = pen_column(pen, TEXT_AT, pen->box.width);
    pen_wrap(&body, INK_TEXT, "%s", text);
    pen->y = body.y;
    pen_next_row(pen);
}

static void write_signs(Pen *pen)
{
    enum { TEXT_AT = 9 };
    pen_write(pen, INK_TITLE, "Signs");
    Pen body = pen_column(pen, TEXT_AT, pen->box.width);
    legend_write_signs(&body, true);
    pen_wrap(&body, INK_DIM,
             "X is a barricade. A tower with $ is waiting for gold.");
    pen->y = body.y;
    pen->x = pen->box.x;
}

static void write_defence(const Map *map, Pen *pen)
{
    write_topic(pen, "Goal",
                "Enemies walk from a gate to your keep. Each one that gets "
                "there costs you lives. Survive the last wave to win.");
    write_topic(
        pen, "Build",
        "Put towers where they can reach a lot of road. If there "
        "is no road, use them as the walls of a maze. A tower has two "
        "branches of upgrades, and only one can reach tier 3.");
    write_topic(
        pen, "Gold",
        phrase(
            "You earn gold for kills, for each wave, and for calling a "
            "wave early. Saved gold earns %d%% interest, up to %d a wave. "
            "Selling returns %d%%, or 100%% before the tower's first wave.",
            map->balance.interest / 10, map->balance.interest_cap,
            map->balance.resale / 10)
            .text);
    if (map->powers.count > 0)
        write_topic(
            pen, "Powers",
            "During a wave, even when paused, pick a power and aim it at "
            "a tile. Powers are free, but take time to recharge.");
    if (map->commanders.count > 0)
        write_topic(pen, "Units",
                    "Your commander is the @, and () is where it is going. "
                    "Soldiers are &. They fight only while they stand, and "
                    "some hold walkers there. If one falls, it costs no "
                    "life, and soon returns.");
    write_topic(pen, "Warnings",
                "An enemy will attack the tiles marked x when the countdown "
                "ends. The label \"wave 7\" shows where the land will change "
                "before wave 7.");
    write_topic(
        pen, "Time",
        "Nothing moves until you call a wave, and you can build while "
        "paused. The game saves itself, even if your connection drops.");
    write_topic(
        pen, "Stars",
        "You get 1 for a win, 2 if you keep half of your lives, and 3 "
        "if you keep 90%.");
    write_signs(pen);
}

static void write_sortie(const Map *map, Pen *pen)
{
    write_topic(pen, "Goal",
                phrase("Shoot the monsters as they zig-zag down. Kills near "
                       "the bottom score more points. Kill enough to finish "
                       "a level. After the last one, the levels repeat, "
                       "faster. %d points is a good score.",
                       map->arcade.goal)
                    .text);
    write_topic(
        pen, "Fly",
        "Tap a direction, and the ship keeps moving until you turn or stop. "
        "You don't need to hold the key. Or click on the sky: the ship "
        "fires, and follows the mouse until you steer with a key.");
    write_topic(pen, "Fire",
                "Your gun fires more shots as time passes, and later levels "
                "add guns. With auto-fire on, you only need to steer.");
    write_topic(pen, "Lives",
                "A bullet or a crash costs a life, and then you are safe "
                "for a moment. Only the middle of the ship can be hit.");
}

static void write_lesson(const Ui *ui, Pen *pen)
{
    write_topic(pen, "Pages",
                phrase("Each has a live scene, and a task under its text. %s "
                       "and %s turn the page.",
                       ui_key(ui, ACTION_LEFT).text,
                       ui_key(ui, ACTION_RIGHT).text)
                    .text);
    write_topic(
        pen, "Knobs",
        phrase("%s and %s change the scene. Guess first what will happen.",
               ui_key(ui, ACTION_KNOB_A).text, ui_key(ui, ACTION_KNOB_B).text)
            .text);
    write_topic(
        pen, "Code",
        phrase("%s shows the page's C code. Where the lab has an exercise on "
               "the same subject, that is its answer. %s then shows the real "
               "code that runs the scene.",
               ui_key(ui, ACTION_CODE).text,
               ui_key(ui, ACTION_OTHER_CODE).text)
            .text);
}

static void write_lab(Pen *pen)
{
    write_topic(pen, "Write",
                "Each exercise is one function, in a file of its own. Open "
                "the file in your editor, in another window. The task is at "
                "its top.");
    write_topic(pen, "Save",
                "Each time you save, the lab compiles the file and runs 5 "
                "checks. It explains the first one that fails.");
    write_topic(pen, "Watch",
                "The left scene runs your code, and the right one shows what "
                "should happen. [Brackets] mark an enemy that is chosen or "
                "hit. What is wrong is red.");
    write_topic(pen, "More", "The README in the lab's folder has the rest.");
}

static void write_text_page(const void *self, Pen *pen)
{
    const Help *help = self;
    const Ui *ui = help->ui;
    if (help->page == KEYS) {
        write_keys(help, ui, pen);
        return;
    }
    if (help->scope == IN_LESSON) {
        write_lesson(ui, pen);
        return;
    }
    if (help->scope == IN_LAB) {
        write_lab(pen);
        return;
    }
    switch (help->screen.map->kind) {
    case DEFENCE: write_defence(help->screen.map, pen); break;
    case SORTIE: write_sortie(help->screen.map, pen); break;
    case GAME_KINDS: break;
    }
}

/* Only a game of waves has a codex. The lab's game is not one of ours. */
static const char *const *pages_of(const Help *help)
{
    static const char *const ALL[] = {"keys",    "how to play", "towers",
                                      "enemies", "powers",      "commanders",
                                      "land",    NULL};
    _Static_assert(LENGTH(ALL) == RULES + TOPIC_KINDS + 1,
                   "a page is missing");
    static const char *const FEW[] = {"keys", "how to play", NULL};
    return help->screen.map->waves.count > 0 && help->scope != IN_LAB ? ALL
                                                                      : FEW;
}

static void write_name(const void *self, Row *row)
{
    const Help *help = self;
    codex_write_name(cell_pen(row), help->screen.map,
                     (Topic){(TopicKind)(help->page - RULES), row->index});
}

static void draw_codex(Help *help, Ui *ui, Box box)
{
    enum { LIST_WIDTH = 14 };
    const Map *map = help->screen.map;
    TopicKind kind = (TopicKind)(help->page - RULES);
    Pen pen = ui_pen(ui, box);
    Pen names = pen_column(&pen, 0, LIST_WIDTH);
    if (help->list.count == 0) {
        pen_write(&pen, INK_DIM, "%s has none.", map->name);
        return;
    }
    pen = pen_column(&pen, LIST_WIDTH + 2, box.width);
    list_draw(ui, &help->list, &names, NULL, write_name, help);
    codex_write_page(&pen, map, (Topic){kind, help->list.chosen});
}

static void draw(Screen *screen, Ui *ui)
{
    Help *help = (Help *)screen;
    Pen pen = title_bar(ui, "Help");
    pen = ui_pen(ui, ui->layout.page);
    ui_rest_cursor(ui, pen.x, pen.y);
    tabs_draw(ui, &pen, pages_of(help), help->page);
    pen_rule(&pen);
    Box body = {pen.x, pen.y, pen.box.width, pen_rows_left(&pen) + 1};
    if (help->page <= RULES)
        scroll_text(ui, body, &help->scroll, write_text_page, help);
    else
        draw_codex(help, ui, body);
    pen = key_bar(ui);
    button_pair(ui, &pen, ACTION_LEFT, ACTION_RIGHT, "page");
    button_pair(ui, &pen, ACTION_UP, ACTION_DOWN, "move");
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void turn_to(Help *help, int page)
{
    help->page = page;
    help->scroll = 0;
    help->list =
        (List){.count = codex_count(help->screen.map,
                                    (TopicKind)MAX(page - RULES, 0))};
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    Help *help = (Help *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    int pages = 0;
    while (pages_of(help)[pages])
        pages++;
    int page = tabs_act(help->page, pages, act);
    if (page != help->page)
        turn_to(help, page);
    help->scroll = MAX(help->scroll + action_step(act.action).y, 0);
    list_act(&help->list, act);
}

static void close_help(Screen *screen, Ui *ui)
{
    (void)ui;
    map_free(((Help *)screen)->own_map);
}

void help_toggle(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU, .scrolls = true, .draw = draw,
                                  .act = act, .close = close_help};
    Screen *top = *ARRAY_LAST(ui->screens);
    if (top->ops == &OPS) {
        top->closed = true;
        return;
    }
    Help *help = ui_push(ui, &OPS, sizeof *help);
    help->ui = ui;
    help->page = top->ops->scope == IN_MENU ? RULES : KEYS;
    for (int i = ui->screens.count - 1; i >= 0 && !help->screen.map; i--)
        help->screen.map = ui->screens.items[i]->map;
    if (!help->screen.map)
        help->screen.map = help->own_map =
            must_have(catalog_open(SKIRMISH_FILES[0].name, IGNORE_PROBLEMS));
    help->scope = top->ops->scope == IN_MENU
                      ? mode_screen(help->screen.map)->scope
                      : top->ops->scope;
    Topic topic =
        top->ops->topic ? top->ops->topic(top) : (Topic){.kind = TOPIC_NONE};
    if (topic.kind != TOPIC_NONE && help->screen.map->waves.count > 0) {
        turn_to(help, RULES + (int)topic.kind);
        help->list.chosen = topic.index;
    }
}
