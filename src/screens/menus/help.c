#include "screens/menus/help.h"

#include "content/catalog.h"
#include "content/embedded.h"
#include "content/prose.h"
#include "screens/menus/codex.h"
#include "screens/play/facts.h"
#include "screens/play/mode_screen.h"
#include "screens/play/sidebar.h"
#include "session/language.h"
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
static void write_keys(const Help *help, Pen *pen)
{
    const Ui *ui = help->ui;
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

/* One group of data/prose/help.cfg. Each setting's name is a heading. */
static void write_topics(const Help *help, Pen *pen, const char *name)
{
    for (int i = 0; prose_text(phrase("%s.[%d]", name, i)); i++) {
        Phrase path = phrase("%s.[%d]", name, i);
        char *text = with_key_names(prose_text(path), &help->ui->keymap);
        facts_entry(pen, INK_TITLE, prose_name(path), "%s", text);
        pen_next_row(pen);
        free(text);
    }
}

static void write_defence(const Help *help, Pen *pen)
{
    const Map *map = help->screen.map;
    write_topics(help, pen, "defence");
    facts_entry(
        pen, INK_TITLE, "Gold",
        "You earn gold for kills, for each wave, and for calling a "
        "wave early. Saved gold earns %d%% interest, up to %d a wave. "
        "Selling returns %d%%, or 100%% before the tower's first wave.",
        map->balance.interest / 10, map->balance.interest_cap,
        map->balance.resale / 10);
    pen_next_row(pen);
    if (map->powers.count > 0)
        write_topics(help, pen, "powers");
    if (map->commanders.count > 0)
        write_topics(help, pen, "units");
    write_topics(help, pen, "more");
    Pen signs = pen_column(pen, ENTRY_TEXT_AT, pen->box.width);
    pen_write(pen, INK_TITLE, "Signs");
    legend_write_signs(&signs, true);
    pen_wrap(&signs, INK_DIM,
             "X is a barricade. A tower with $ is waiting for gold.");
    pen->y = signs.y;
}

static void write_text_page(const void *self, Pen *pen)
{
    const Help *help = self;
    if (help->page == KEYS) {
        write_keys(help, pen);
    } else if (help->scope == IN_LESSON || help->scope == IN_LAB) {
        write_topics(help, pen, help->scope == IN_LAB ? "lab" : "lesson");
    } else if (help->screen.map->kind == SORTIE) {
        write_topics(help, pen, "sortie");
        facts_entry(pen, INK_TITLE, "Score", "%d points is a good score.",
                    help->screen.map->arcade.goal);
    } else {
        write_defence(help, pen);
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
