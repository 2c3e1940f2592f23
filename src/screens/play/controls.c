#include "screens/play/controls.h"

#include "bot/sites.h"
#include "content/catalog.h"
#include "screens/play/building.h"
#include "screens/play/hints.h"
#include "screens/play/hud.h"
#include "screens/play/menu.h"
#include "screens/play/mode_screen.h"
#include "screens/together/sends.h"
#include "sim/defence/power.h"
#include "sim/enemy.h"
#include "ui/widgets.h"
#include "words/refusals.h"

static void put_back(Game *game)
{
    stage_put_back(&game->stage);
    game->stage.pinned = game->browsing = game->just_ran_out = false;
}

/* Esc is on every keyboard layout, which the menu's own key is not. */
static void cancel(Game *game, bool clicked)
{
    if (game_is_empty_handed(game) && match_is_trial(&game->match))
        game_ask_leave(game);
    else if (game_is_empty_handed(game) && !game->just_ran_out && !clicked)
        game_menu_open(game);
    put_back(game);
}

static void pick(Game *game, int kind)
{
    Stage *stage = &game->stage;
    if (kind >= stage->session->map->towers.count) {
        ui_say(stage->ui, INK_BAD, "This map's toolbox has no such tower.");
        return;
    }
    put_back(game);
    stage->picked = kind;
    Command build = {
        .type = COMMAND_BUILD, .value = kind, .seat = stage->seat};
    if (!stage_can_afford(stage, kind))
        ui_say(stage->ui, INK_GOLD, "%s Place it to queue it.",
               phrase_refusal(stage_world(stage), build, REFUSED_GOLD).text);
}

static void toolbox_act(Game *game, Act act)
{
    int kind = (int)act.action - ACTION_PICK;
    if (act.pointing)
        game->stage.pointed = kind;
    else if (act.clicked && kind == game->stage.picked)
        put_back(game);
    else
        pick(game, kind);
    /* The toolbox must not move while the mouse is on it. */
    if (act.clicked)
        game->stage.pointed = kind;
}

/* A power can be aimed while it recharges, so that it can be used at once. */
static void power_act(Game *game, Act act)
{
    Stage *stage = &game->stage;
    int kind = (int)act.action - ACTION_POWER;
    int count = stage->session->map->powers.count;
    if (kind >= count) {
        ui_say(stage->ui, INK_BAD,
               count ? "This map has no such power."
                     : "This map has no powers.");
        return;
    }
    bool puts_back = act.clicked && kind == stage->aimed;
    put_back(game);
    if (!puts_back)
        stage->aimed = kind;
}

/* Arrow keys are too slow to follow enemies. So while a power or a unit is
 * aimed, the key for the next tower jumps to the next enemy, oldest first.
 * Returns false if the action is not such a jump. */
static bool aim_at_enemy(Stage *stage, Action action)
{
    const World *world = stage_world(stage);
    if ((action != ACTION_NEXT && action != ACTION_PREVIOUS) ||
        (stage->aimed == NO_POWER
             ? !stage->sending && !stage->moving
             : power_is_for_towers(&world->map->powers.items[stage->aimed])))
        return false;
    int step = action == ACTION_NEXT ? 1 : -1;
    int count = world->enemies.count;
    const Enemy *here = stage_enemy(stage);
    int from = here ? (int)(here - world->enemies.items) : -(step > 0);
    for (int i = 1; i <= count; i++) {
        const Enemy *enemy =
            &world->enemies.items[wrap(from + i * step, count)];
        Tile tile = tile_of(enemy_position(enemy));
        if (map_has_tile(world->map, tile) &&
            enemy_is_visible(world, enemy) &&
            map_side_of(world->map, tile) == stage_side(stage) &&
            !tile_equal(tile, stage->cursor)) {
            stage->cursor = tile;
            break;
        }
    }
    return true;
}

/* Returns false for an act that ends browsing and then has its usual effect.
 */
static bool browse(Game *game, Act act)
{
    Stage *stage = &game->stage;
    List list = {stage->session->map->towers.count, .chosen = stage->pointed};
    if (act.action <= ACTION_FAR_RIGHT) {
        list_act(&list, act);
        stage->pointed = list.chosen;
    } else if (act.action == ACTION_SELECT) {
        pick(game, stage->pointed);
    } else if (act.action == ACTION_BROWSE || act.action == ACTION_CANCEL) {
        put_back(game);
    } else {
        game->browsing = false;
        stage->pointed = NO_TOWER;
        return false;
    }
    return true;
}

static void start_browsing(Game *game)
{
    int from = MAX(game->stage.picked, 0);
    put_back(game);
    game->stage.pointed = from;
    game->browsing = true;
}

static void take_in_hand(Game *game, const Unit *unit)
{
    put_back(game);
    game->stage.sending = unit->id;
}

/* The player's own unit under the cursor, if it takes orders; or NULL. */
static const Unit *unit_to_take(const Stage *stage)
{
    const Unit *unit = stage_unit(stage);
    return unit && unit->seat == stage->seat && !unit->is_raised &&
                   !(unit->barracks && stage_tower(stage))
               ? unit
               : NULL;
}

/* The key sends the commander at once. A click on the sidebar is no tile, so
 * it takes the commander in hand instead. */
static void march(Game *game, bool clicked)
{
    Stage *stage = &game->stage;
    const Unit *unit = world_commander(stage_world(stage), stage->seat);
    if (clicked && unit)
        take_in_hand(game, unit);
    else if (game_do(game, (Command){COMMAND_MARCH, .tile = stage->cursor}))
        stage->sending = 0;
}

/* False if the tower under the cursor is no barracks of the player's. */
static bool take_soldiers(Game *game)
{
    const Stage *stage = &game->stage;
    const Tower *tower = stage_tower(stage);
    EACH (const Unit, unit, stage_world(stage)->units) {
        if (tower && unit->barracks == tower->id &&
            unit->seat == stage->seat) {
            take_in_hand(game, unit);
            return true;
        }
    }
    return false;
}

static bool can_pick_up(const Stage *stage)
{
    const Tower *tower = stage_tower(stage);
    return tower && tower->seat == stage->seat && stage->picked == NO_TOWER &&
           stage->session->map->balance.move_time;
}

/* A tower stays in hand for as long as another can be paid for. So nobody
 * queues one by mistake. */
static void select_tile(Game *game, bool clicked)
{
    Stage *stage = &game->stage;
    if (stage->moving && stage_tower(stage) &&
        stage_tower(stage)->id == stage->moving) {
        put_back(game);
    } else if (stage_is_aiming(stage)) {
        bool is_sent = stage->sending;
        if (game_do(game, stage_held_command(stage))) {
            put_back(game);
            /* So a tower under a commander is two clicks away. */
            stage->pinned = is_sent && clicked && stage_tower(stage);
        }
    } else if (stage_is_on_forest(stage) && !stage->line) {
        game_do(game, (Command){COMMAND_CLEAR, .tile = stage->cursor});
    } else if (stage->picked != NO_TOWER &&
               !(clicked && stage_tower(stage) && !stage->line)) {
        int towers = stage_world(stage)->towers.count;
        building_place(game);
        if (stage_world(stage)->towers.count > towers &&
            stage->picked != NO_TOWER &&
            !stage_can_afford(stage, stage->picked)) {
            put_back(game);
            game->just_ran_out = true;
        }
    } else if (!clicked && can_pick_up(stage)) {
        put_back(game);
        stage->moving = stage_tower(stage)->id;
    } else if (unit_to_take(stage) && stage->picked == NO_TOWER) {
        take_in_hand(game, unit_to_take(stage));
    } else if (stage_tower(stage)) {
        put_back(game);
        stage->pinned = true;
    } else if (!clicked) {
        start_browsing(game);
    }
}

/* A key for the tower under the cursor, built or only queued. */
static void command_tower(Game *game, Action action)
{
    Stage *stage = &game->stage;
    const Tower *tower = stage_tower(stage);
    int targeting = tower ? (tower->targeting + 1) % TARGETINGS : 0;
    if (tower || orders_are_for(&stage->orders, stage->cursor))
        stage_put_back(stage);
    if (action == ACTION_TARGET)
        game_do(game,
                (Command){COMMAND_TARGET, stage->cursor, .value = targeting});
    else if (action != ACTION_SELL)
        building_upgrade(game, action == ACTION_UPGRADE_B);
    else if (!building_cancel_here(stage))
        game_do(game, (Command){COMMAND_SELL, .tile = stage->cursor});
    stage->pinned = stage->pinned && stage_tower(stage);
}

static void play(Game *game, Act act)
{
    switch (act.action) {
    case ACTION_TILE:
    case ACTION_SELECT:
        if (game_is_decided(game))
            mode_screen(game->screen.map)->open_results(game);
        else
            select_tile(game, act.action == ACTION_TILE);
        break;
    case ACTION_CANCEL: cancel(game, act.clicked); break;
    case ACTION_BROWSE: start_browsing(game); break;
    case ACTION_UPGRADE_A:
    case ACTION_UPGRADE_B:
    case ACTION_SELL: command_tower(game, act.action); break;
    case ACTION_TARGET:
        if (game->stage.sending && !act.clicked)
            select_tile(game, false);
        else if (!take_soldiers(game))
            command_tower(game, act.action);
        break;
    case ACTION_MARCH: march(game, act.clicked); break;
    case ACTION_ABILITY:
        game_do(game, (Command){.type = COMMAND_ABILITY});
        break;
    case ACTION_COPY: building_copy(&game->stage); break;
    case ACTION_LINE: building_toggle_line(&game->stage, act.clicked); break;
    case ACTION_WAVE: game_do(game, (Command){.type = COMMAND_WAVE}); break;
    case ACTION_SEND: sends_open(game); break;
    case ACTION_AUTO: game_toggle_auto(game); break;
    case ACTION_UNDO:
        if (!building_cancel_last(&game->stage))
            game_ask_undo(game);
        break;
    case ACTION_REWIND: game_ask_rewind(game); break;
    case ACTION_COMMAND: game_ask_command(game); break;
    case ACTION_MENU: game_menu_open(game); break;
    case ACTION_STEP:
        if (!game->match.ended)
            game_step(game);
        break;
    case ACTION_STEP_BACK: game_step_back(game); break;
    default: break;
    }
}

static void answer_act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    Game *game = (Game *)screen;
    if (!act.pointing)
        game_stop_waiting(game);
    game->just_ran_out &= act.action == ACTION_CANCEL;
    if (game->browsing && browse(game, act))
        return;
    act = stage_inspect(&game->stage, act);
    if (act.action >= ACTION_PICK && act.action < ACTIONS)
        toolbox_act(game, act);
    else if (act.action >= ACTION_POWER &&
             act.action < ACTION_POWER + POWERS_MAX)
        power_act(game, act);
    else if (sends_has_key(act.action))
        sends_send_one(game, act.action);
    else if ((act.action == ACTION_NEXT || act.action == ACTION_PREVIOUS) &&
             game->stage.picked != NO_TOWER)
        building_next_site(&game->stage, act.action == ACTION_NEXT ? 1 : -1);
    else if (!aim_at_enemy(&game->stage, act.action) &&
             !stage_act(&game->stage, act))
        play(game, act);
}

/* In a pack or a siege, the cursor starts where a first tower would soon
 * fire. A game with a script never gets auto-start: the script calls the
 * waves. */
static void begin(Game *game)
{
    const Map *map = game->screen.map;
    Tile tile;
    if (strchr(map->id, ':') &&
        (!catalog_is_generated(map->id) || map_mode(map)->drafts_cards) &&
        map_seats(map) == 1 &&
        sites_suggest_first(stage_world(&game->stage), &tile))
        game->stage.cursor = tile;
    if (game->stage.ui->settings.auto_start && !game->stage.session->marks)
        game_do(game, (Command){.type = COMMAND_AUTO, .value = 1});
}

const Controls DEFENCE_CONTROLS = {.begin = begin,
                                   .on_top = building_restore_queue,
                                   .close = building_store_queue,
                                   .act = answer_act,
                                   .draw_keys = hud_draw_keys,
                                   .advice = hints_advice};
