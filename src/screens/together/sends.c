#include "screens/together/sends.h"

#include "base/plural.h"
#include "screens/play/facts.h"
#include "sim/defence/versus.h"
#include "ui/page.h"
#include "words/phrases.h"

typedef struct {
    Page page;
    Game *game;
} SendMenu;

static const Send *send_at(const SendMenu *menu, int row)
{
    return &menu->game->screen.map->versus.sends[row];
}

/* The price, or else when it can next be sent. */
static void write_price(const Stage *stage, Row *row, const Send *send)
{
    const World *world = stage_world(stage);
    int wait = world->sides[stage->seat].restocking[row->index];
    if (world->wave < send->opens)
        cell_right(row, INK_DIM, "w%d", send->opens);
    else if (wait)
        cell_right(row, INK_DIM, "%ds", seconds_in(wait));
    else if (stage_gold(stage) < send->cost)
        cell_right(row, INK_DIM, "(%s)", figure(send->cost).text);
    else
        cell_right(row, INK_GOLD, "%s", figure(send->cost).text);
}

static void write_row(const void *self, Row *row)
{
    enum { WIDE = 30 };
    const Stage *stage = &((const SendMenu *)self)->game->stage;
    const World *world = stage_world(stage);
    const Send *send = send_at(self, row->index);
    const EnemyDef *def = &world->map->enemies.items[send->group.enemy];
    Command command = {COMMAND_SEND, .seat = stage->seat,
                       .value = send->group.enemy};
    bool is_open = send_check(world, command) == ACCEPTED;
    bool is_wide = stage->ui->layout.side.width > WIDE;
    Pen *pen = cell_wide(row);
    pen_write(pen, is_open ? INK_STRONG : INK_DIM, "%s ",
              ui_key(stage->ui, (Action)(ACTION_PICK + row->index)).text);
    if (is_wide)
        pen_write(pen, INK_TEXT, "%2d ", send->group.count);
    facts_enemy_badge(pen, def);
    pen_write(pen, is_open ? INK_TEXT : INK_DIM, "%s",
              title_of(def->name).text);
    if (is_wide)
        cell_right(row, is_open ? INK_GOOD : INK_DIM, "+%d", send->income);
    write_price(stage, row, send);
}

static void draw_details(const void *self, Pen *pen)
{
    const SendMenu *menu = self;
    const Send *send = send_at(menu, menu->page.list.chosen);
    const World *world = stage_world(&menu->game->stage);
    const EnemyDef *def = &world->map->enemies.items[send->group.enemy];
    int64_t toughness =
        send_toughness(world, send, MAX(world->wave, send->opens));
    pen_rule(pen);
    pen_write(pen, INK_STRONG, "%s",
              counted(send->group.count, def->name).text);
    pen_end_row(pen, INK_LIVES, " %s hp",
                figure(MAX(amount_scale(def->health, toughness), 1)).text);
    facts_row(pen, "Costs", "%s", figure(send->cost).text);
    facts_row(pen, "Income", "+%s a wave", figure(send->income).text);
    facts_row(
        pen, "Quick key", "%s",
        ui_key(menu->game->stage.ui,
               (Action)(ACTION_SEND_ONE + (send - world->map->versus.sends)))
            .text);
    if (world->wave < send->opens)
        facts_row(pen, "Opens at", "wave %d", send->opens);
    Phrase traits = phrase_traits(world->map, def);
    pen_wrap(pen, INK_HINT, "%s",
             title_of(*def->about ? def->about : traits.text).text);
}

static void draw_above(void *self, Pen *pen)
{
    const Game *game = ((SendMenu *)self)->game;
    Ui *ui = game->stage.ui;
    section(pen, "Send");
    ui_clickable(ui, ui->layout.board, ACTION_CANCEL, 0);
    Phrase advice = game->controls->advice(game);
    Pen hint = hint_pen(ui);
    pen_write(&hint, INK_HINT, "%s",
              *advice.text ? advice.text
                           : "Enemies that you send attack the other half, "
                             "and raise your income.");
}

static void send_chosen(void *self)
{
    const SendMenu *menu = self;
    int enemy = send_at(menu, menu->page.list.chosen)->group.enemy;
    game_do(menu->game, (Command){COMMAND_SEND, .value = enemy});
}

/* The game goes on, so its keys for time, chat and commands still work. */
static void pass_to_game(void *self, Act act)
{
    Game *game = ((SendMenu *)self)->game;
    if (act.action == ACTION_WAVE || act.action == ACTION_SAY ||
        act.action == ACTION_PAUSE || act.action == ACTION_SLOWER ||
        act.action == ACTION_FASTER || act.action == ACTION_COMMAND ||
        sends_has_key(act.action))
        game->controls->act(&game->screen, game->stage.ui, act);
}

static int load(void *self)
{
    SendMenu *menu = self;
    menu->page.screen.closed = menu->game->match.ended;
    return menu->game->screen.map->versus.send_count;
}

static Topic topic(const Screen *screen)
{
    const SendMenu *menu = (const SendMenu *)screen;
    return (Topic){TOPIC_ENEMY,
                   send_at(menu, menu->page.list.chosen)->group.enemy};
}

static const PageType SENDS = {
    .in_sidebar = true,
    .draw_above = draw_above,
    .write_row = write_row,
    .draw_below = draw_details,
    .keys = {{ACTION_SELECT, "or its number: send", .run = send_chosen},
             {ACTION_SEND, "back to the towers", .run = page_close},
             {ACTION_CANCEL, .run = page_close}},
    .digits = DIGITS_SELECT,
    .load = load,
    .other_act = pass_to_game,
    .screen = {IN_GAME, .overlay = true, .topic = topic},
};

bool sends_has_key(Action action)
{
    return action >= ACTION_SEND_ONE && action < ACTION_SEND_ONE + SENDS_MAX;
}

void sends_send_one(Game *game, Action action)
{
    const Versus *versus = &game->screen.map->versus;
    int place = (int)action - ACTION_SEND_ONE;
    if (place < versus->send_count)
        game_do(game, (Command){COMMAND_SEND,
                                .value = versus->sends[place].group.enemy});
}

void sends_open(Game *game)
{
    Ui *ui = game->stage.ui;
    if (!command_is_in(game->screen.map, COMMAND_SEND)) {
        ui_say(ui, INK_BAD, "Enemies can be sent only in versus.");
        return;
    }
    SendMenu *menu = page_open(ui, &SENDS, sizeof *menu);
    menu->game = game;
}
