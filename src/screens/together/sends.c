#include "screens/together/sends.h"

#include "screens/play/facts.h"
#include "sim/defence/versus.h"
#include "ui/widgets.h"
#include "words/phrases.h"

typedef struct {
    Screen screen;
    Game *game;
    List list;
} SendMenu;

static const Send *send_at(const SendMenu *menu, int row)
{
    return &menu->game->screen.map->versus.sends[row];
}

/* What stands in its way, or else its price. */
static void write_state(const Stage *stage, Pen *pen, const Send *send,
                        int restocking)
{
    if (stage_world(stage)->wave < send->opens)
        pen_right(pen, INK_DIM, " w%d ", send->opens);
    else if (restocking)
        pen_right(pen, INK_DIM, " %ds ",
                  (restocking + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    else
        pen_right(pen, stage_gold(stage) >= send->cost ? INK_GOLD : INK_DIM,
                  stage_gold(stage) >= send->cost ? " %s " : " (%s)",
                  figure(send->cost).text);
}

static void draw_row(const SendMenu *menu, Pen pen, int row)
{
    enum { WIDE = 30, INCOME_AT = 22 };
    const Stage *stage = &menu->game->stage;
    const World *world = stage_world(stage);
    const Send *send = send_at(menu, row);
    const EnemyDef *def = &world->map->enemies.items[send->group.enemy];
    Command command = {COMMAND_SEND, .seat = stage->seat,
                       .value = send->group.enemy};
    bool is_open = send_check(world, command) == ACCEPTED;
    pen_write(&pen, is_open ? INK_STRONG : INK_DIM, "%s ",
              ui_key(stage->ui, (Action)(ACTION_PICK + row)).text);
    if (pen.box.width >= WIDE)
        pen_write(&pen, INK_TEXT, "%2d ", send->group.count);
    facts_enemy_badge(&pen, def);
    pen_write(&pen, is_open ? INK_TEXT : INK_DIM, "%s",
              title_of(def->name).text);
    if (pen.box.width >= WIDE) {
        pen_tab(&pen, INCOME_AT);
        pen_write(&pen, is_open ? INK_GOOD : INK_DIM, "+%d", send->income);
    }
    write_state(stage, &pen, send, world->sides[stage->seat].restocking[row]);
}

static void draw_details(const Stage *stage, Pen *pen, const Send *send)
{
    const World *world = stage_world(stage);
    const EnemyDef *def = &world->map->enemies.items[send->group.enemy];
    int64_t toughness =
        send_toughness(world, send, MAX(world->wave, send->opens));
    pen_write(pen, INK_STRONG, "%d %s", send->group.count, def->name);
    pen_right(pen, INK_LIVES, " %s hp",
              figure(MAX(amount_scale(def->health, toughness), 1)).text);
    pen_next_row(pen);
    facts_row(pen, "Costs", "%s", figure(send->cost).text);
    facts_row(pen, "Income", "+%s a wave", figure(send->income).text);
    if (world->wave < send->opens)
        facts_row(pen, "Opens at", "wave %d", send->opens);
    Phrase traits = phrase_traits(world->map, def);
    pen_wrap(pen, INK_HINT, "%s",
             title_of(*def->about ? def->about : traits.text).text);
}

static void draw(Screen *screen, Ui *ui)
{
    SendMenu *menu = (SendMenu *)screen;
    Pen pen = ui_pen(ui, ui->layout.side);
    pen_paper(&pen, pen.box, INK_PAPER);
    pen = side_pen(ui);
    section(&pen, "Send");
    for (int i = -1; list_row(ui, &menu->list, &pen, &i);)
        draw_row(menu, pen, i);
    pen_rule(&pen);
    draw_details(&menu->game->stage, &pen, send_at(menu, menu->list.chosen));
    ui_clickable(ui, ui->layout.board, ACTION_CANCEL, 0);
    pen = ui_pen(ui, ui->layout.message);
    Phrase advice = menu->game->controls->advice(menu->game);
    if (!*ui->message.text)
        pen_write(&pen, INK_HINT, "%s",
                  *advice.text ? advice.text
                               : "A send attacks the other half, and raises "
                                 "your income for good.");
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "or its number: send");
    button(ui, &pen, ACTION_SEND, "back to the towers");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    SendMenu *menu = (SendMenu *)screen;
    if (act.action == ACTION_WAVE || act.action == ACTION_SAY ||
        act.action == ACTION_PAUSE || act.action == ACTION_SLOWER ||
        act.action == ACTION_FASTER)
        menu->game->controls->act(&menu->game->screen, ui, act);
    int place = (int)act.action - ACTION_PICK;
    if (place >= 0 && place < menu->list.count)
        act = (Act){ACTION_ROW, .value = place};
    screen->closed = act.action == ACTION_CANCEL || act.action == ACTION_SEND;
    if (list_act(&menu->list, act))
        game_do(menu->game,
                (Command){COMMAND_SEND,
                          .value =
                              send_at(menu, menu->list.chosen)->group.enemy});
}

static void on_top(Screen *screen, Ui *ui)
{
    (void)ui;
    screen->closed = ((SendMenu *)screen)->game->match.ended;
}

static Topic topic(const Screen *screen)
{
    const SendMenu *menu = (const SendMenu *)screen;
    return (Topic){TOPIC_ENEMY,
                   send_at(menu, menu->list.chosen)->group.enemy};
}

void sends_open(Game *game)
{
    static const ScreenOps OPS = {IN_GAME,          .overlay = true,
                                  .draw = draw,     .act = act,
                                  .on_top = on_top, .topic = topic};
    Ui *ui = game->stage.ui;
    if (!command_is_in(game->screen.map, COMMAND_SEND)) {
        ui_say(ui, INK_BAD, "Enemies can be sent only in versus.");
        return;
    }
    SendMenu *menu = ui_push(ui, &OPS, sizeof *menu);
    menu->game = game;
    menu->list.count = game->screen.map->versus.send_count;
}
