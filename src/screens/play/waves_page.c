#include "screens/play/waves_page.h"

#include "screens/play/advice.h"
#include "screens/play/facts.h"
#include "ui/widgets.h"
#include "words/land.h"
#include "words/parties.h"
#include "words/phrases.h"

typedef struct {
    Screen screen;
    const World *world; /* which stands still while this is open */
    Parties parties;
    List list;
} WavesPage;

enum {
    COUNT_AT = 6,
    HEALTH_AT = 30,
    ARMOUR_AT = 41,
    RESISTS_AT = 49,
    GATE_AT = 64,
    NOTE_ROWS = 3,
};

static void draw_heads(Pen *pen)
{
    static const struct {
        int column;
        const char *name;
    } HEADS[] = {{1, "Wave"},
                 {COUNT_AT + 2, "Enemies"},
                 {HEALTH_AT, "Health"},
                 {ARMOUR_AT, "Armour"},
                 {RESISTS_AT, "Resists"},
                 {GATE_AT, "Gate"}};
    for (int i = 0; i < LENGTH(HEADS); i++) {
        pen_tab(pen, HEADS[i].column);
        pen_write(pen, INK_TITLE, "%s", HEADS[i].name);
    }
    pen_next_row(pen);
}

/* An arrow marks the next wave, and a ! one that has a new board. */
static void draw_number(Pen *pen, const World *world, int wave)
{
    bool changes = land_next_change(world->map, wave - 1) == wave;
    pen_put(pen, INK_GOLD, wave == world->wave + 1 ? '>' : ' ');
    pen_write(pen, wave > world->wave ? INK_STRONG : INK_DIM, "%2d", wave);
    pen_put(pen, INK_GOLD, changes ? '!' : ' ');
}

static void draw_party(Pen *pen, const World *world, const Party *party)
{
    const EnemyDef *def = party_def(world->map, party);
    Ink ink = party->wave < world->wave ? INK_DIM : INK_TEXT;
    pen_tab(pen, COUNT_AT);
    pen_write(pen, ink, "%4s ", figure(party->count).text);
    facts_enemy_badge(pen, def);
    pen_write(pen, def->boss ? INK_BAD : ink, "%s", def->name);
    pen_tab(pen, HEALTH_AT);
    pen_write(pen, ink, "%6s", party_health(party).text);
    pen_tab(pen, ARMOUR_AT);
    if (def->armour)
        pen_write(pen, ink, "%6s", figure(def->armour).text);
    pen_tab(pen, RESISTS_AT);
    pen_write(pen, ink, "%s", phrase_resistances(def, " ").text);
    pen_tab(pen, GATE_AT);
    pen_write(pen, ink, "%s%s", party_gate(world->map, party).text,
              def->flies ? ", air" : "");
}

static void draw_note(Pen *pen, const Map *map, const Party *party)
{
    const EnemyDef *def = party_def(map, party);
    Phrase traits = phrase_traits(map, def);
    pen_rule(pen);
    if (land_next_change(map, party->wave - 1) == party->wave)
        pen_wrap(pen, INK_GOLD, "! %s", phrase_change(map, party->wave).text);
    pen_write(pen, INK_STRONG, "%s ", title_of(def->name).text);
    pen_wrap(pen, INK_TEXT, "%s", *traits.text ? traits.text : def->about);
    pen_wrap(pen, INK_GOOD, "%s", advice_against(map, def).text);
}

static void draw(Screen *screen, Ui *ui)
{
    WavesPage *page = (WavesPage *)screen;
    const World *world = page->world;
    const Party *parties = page->parties.items;
    Pen pen = title_bar(ui, "Waves");
    pen_right(&pen, INK_DIM, "%s, on %s", world->map->name,
              DIFFICULTY_NAMES[world->difficulty]);
    pen = ui_pen(ui, ui->layout.page);
    draw_heads(&pen);
    pen.box.height -= NOTE_ROWS + 1;
    for (int i = -1; list_row(ui, &page->list, &pen, &i);) {
        if (i == page->list.top || parties[i - 1].wave != parties[i].wave)
            draw_number(&pen, world, parties[i].wave);
        draw_party(&pen, world, &parties[i]);
    }
    pen.box.height += NOTE_ROWS + 1;
    draw_note(&pen, world->map, &parties[page->list.chosen]);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_UP, "");
    button(ui, &pen, ACTION_DOWN, "move");
    button(ui, &pen, ACTION_SELECT, "codex");
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    screen->closed = act.action == ACTION_CANCEL;
    if (list_act(&((WavesPage *)screen)->list, act))
        ui->toggle_help(ui);
}

/* The key that opened it closes it, unless a list has a use for that key. */
static bool intercept(Screen *screen, Ui *ui, Input input)
{
    screen->closed = input.type == INPUT_KEY &&
                     keymap_action(&ui->keymap, IN_MENU | IN_GAME,
                                   input.key) == ACTION_WAVES;
    return screen->closed;
}

static Topic topic(const Screen *screen)
{
    const WavesPage *page = (const WavesPage *)screen;
    return (Topic){TOPIC_ENEMY, page->parties.items[page->list.chosen].kind};
}

static void close_page(Screen *screen, Ui *ui)
{
    (void)ui;
    ARRAY_FREE(((WavesPage *)screen)->parties);
}

void waves_page_open(Ui *ui, const World *world)
{
    static const ScreenOps OPS = {IN_MENU,        .draw = draw,
                                  .act = act,     .intercept = intercept,
                                  .topic = topic, .close = close_page};
    Parties parties = parties_of_game(world);
    if (parties.count == 0) {
        ui_say(ui, INK_BAD, "This game has no waves.");
        return;
    }
    WavesPage *page = ui_push(ui, &OPS, sizeof *page);
    page->world = world;
    page->parties = parties;
    page->list.count = parties.count;
    while (page->list.chosen < parties.count - 1 &&
           parties.items[page->list.chosen].wave <= world->wave)
        page->list.chosen++;
    page->list.top = MAX(page->list.chosen - 3, 0);
}
