#include "screens/play/stage.h"

#include "screens/play/cards_page.h"
#include "screens/play/mode_screen.h"
#include "screens/play/waves_page.h"
#include "screens/play/zoom.h"
#include "screens/story/shouts.h"
#include "session/review.h"
#include "sim/defence/place.h"
#include "sim/enemy.h"
#include "sim/tower.h"
#include "words/news.h"
#include "words/refusals.h"

/* The message row leaves out what other players buy and sell, and everything
 * on the opponent's half. */
typedef enum { UNTOLD, TO_ALL, TO_SEAT, TO_SIDE, TO_HALF } Audience;

static const struct {
    Audience audience;
    Ink ink;
} NEWS[EVENT_TYPES] = {
    [EVENT_WAVE] = {TO_ALL, INK_GOOD},
    [EVENT_WAVE_END] = {TO_ALL, INK_GOOD},
    [EVENT_WIN] = {TO_ALL, INK_GOOD},
    [EVENT_CHANGE] = {TO_ALL, INK_GOLD},
    [EVENT_GIVE] = {TO_ALL, INK_GOLD},
    [EVENT_MARCH] = {TO_ALL, INK_TEXT},
    [EVENT_ABILITY] = {TO_ALL, INK_TEXT},
    [EVENT_PAY] = {TO_SEAT, INK_GOOD},
    [EVENT_SEND] = {TO_SEAT, INK_GOOD},
    [EVENT_SELL] = {TO_SEAT, INK_GOOD},
    [EVENT_UPGRADE] = {TO_SEAT, INK_GOOD},
    [EVENT_TOWER_LEVEL] = {TO_SEAT, INK_GOOD},
    [EVENT_CLEAR_FOREST] = {TO_SEAT, INK_GOOD},
    [EVENT_RUBBLE] = {TO_SEAT, INK_GOLD},
    [EVENT_EVICT] = {TO_SEAT, INK_GOLD},
    [EVENT_RISE] = {TO_SEAT, INK_GOOD},
    [EVENT_UNIT_LEVEL] = {TO_SEAT, INK_GOOD},
    [EVENT_FALL] = {TO_SEAT, INK_BAD},
    [EVENT_BREAK] = {TO_SEAT, INK_BAD},
    [EVENT_LEAK] = {TO_SIDE, INK_BAD},
    [EVENT_LAP] = {TO_SIDE, INK_GOLD},
    [EVENT_RAZE] = {TO_HALF, INK_BAD},
    [EVENT_FORM] = {TO_HALF, INK_BAD},
    [EVENT_FALTER] = {TO_HALF, INK_GOOD},
};

static bool is_news_for_player(const Stage *stage, const Map *map,
                               const Event *event)
{
    if (event->type == EVENT_WAVE)
        return event->amount > 0;
    if (event->type == EVENT_WAVE_END)
        return map_seats(map) == 1; /* see EVENT_PAY */
    /* Nothing moves in a pause, so only words show that it was heard. */
    if (event->type == EVENT_MARCH || event->type == EVENT_ABILITY)
        return stage->paused;
    switch (NEWS[event->type].audience) {
    case TO_ALL: return true;
    case TO_SEAT: return event->seat == stage->seat;
    case TO_SIDE: return event->seat == stage_side(stage);
    case TO_HALF: return map_side_at(map, event->at) == stage_side(stage);
    default: return false;
    }
}

static void show_gift(const Stage *stage, const Event *event)
{
    bool gives = stage->playable && event->seat == stage->seat;
    bool gets = stage->playable && event->detail == stage->seat;
    ui_say_lasting(stage->ui, INK_GOLD, "%s gave %s %s gold.",
                   gives ? "You" : stage->names[event->seat],
                   gets ? "you" : stage->names[event->detail],
                   figure(event->amount).text);
}

static void show_event(Stage *stage, const World *world, const Event *event)
{
    Ui *ui = stage->ui;
    EventType type = event->type;
    Phrase news = phrase_news(world, event);
    if (type == EVENT_CHANGE || type == EVENT_EVICT || type == EVENT_RUBBLE) {
        /* These follow the news of a cleared wave or a sale, so show both. */
        Phrase both = phrase("%s", ui->message.text);
        phrase_append(&both, " ", news);
        bool fits = text_width(both.text) < ui->layout.message.width;
        ui_say_lasting(ui, NEWS[type].ink, "%s",
                       fits ? both.text : news.text);
    } else if ((type == EVENT_WAVE_END || type == EVENT_PAY) &&
               stage->leaks) {
        /* A leak is more important news than the wave's pay. */
        ui_say_lasting(ui, INK_BAD, "Wave %d: %d leaked. %s", event->detail,
                       stage->leaks, phrase_news(world, &stage->leak).text);
        stage->leaks = 0;
    } else if (type == EVENT_GIVE) {
        show_gift(stage, event);
    } else if (*news.text) {
        ui_say(ui, NEWS[type].ink, "%s", news.text);
        ui->message.lasting = type == EVENT_LEAK || type == EVENT_LAP;
    }
    if (type == EVENT_LEAK) {
        stage->leak = *event;
        stage->leaks++;
    }
}

/* The bell rings for only the first boss of a wave. */
static void notice_boss(Stage *stage, const World *world, const Event *event)
{
    if (event->type != EVENT_SPAWN || !stage->playable ||
        !world->map->enemies.items[event->kind].boss ||
        stage->boss_wave == world->wave)
        return;
    stage->boss_wave = world->wave;
    ui_call_player(stage->ui);
}

static void happened(void *context, const World *world)
{
    enum { NEWS_LASTS = 5 * SECOND };
    Stage *stage = context;
    /* In a wave, what was true a while ago may now be false. */
    if (world_in_wave(world) &&
        stage->ui->now - stage->ui->message.said_at > NEWS_LASTS)
        stage->ui->message = (Message){0};
    flashes_add(&stage->flashes, world);
    if (!world_unit(world, stage->sending))
        stage->sending = 0;
    if (!world_tower(world, stage->moving))
        stage->moving = 0;
    Message before = stage->ui->message;
    EACH (const Event, event, world->events) {
        if (is_news_for_player(stage, world->map, event))
            show_event(stage, world, event);
        notice_boss(stage, world, event);
        if (event->type == EVENT_WAVE)
            memcpy(stage->dealt_before, world->dealt, sizeof world->dealt);
        /* The first wave has enough to explain already. */
        if (event->type == EVENT_WAVE && world->wave > 1 && stage->playable)
            zoom_advertise(stage->ui, world->map);
    }
    if (stage->story)
        shouts_show(stage->ui, stage->story, world, &before);
}

static void refused(void *context, const World *world, Command command,
                    Refusal why)
{
    const Stage *stage = context;
    if (command.seat == stage->seat)
        ui_say(stage->ui, INK_BAD, "%s",
               phrase_refusal(world, command, why).text);
}

void stage_show(Stage *stage, Session *session)
{
    stage->session = session;
    next_wave_free(&stage->next_wave);
    session->listener = (Listener){happened, refused, stage};
    session_keep_snapshots(session);
}

void stage_start(Stage *stage, Ui *ui, Session *session)
{
    *stage = (Stage){.ui = ui,
                     .picked = NO_TOWER,
                     .pointed = NO_TOWER,
                     .aimed = NO_POWER,
                     .pause = ACTION_PAUSE,
                     .pace = PACE_NORMAL};
    stage->story = store_open_story(ui->store, session->map);
    stage_show(stage, session);
    review_dealt_before(session, stage->dealt_before);
    const Seating *seating = &session->seating;
    const Map *map = session->map;
    for (int seat = 0; seat < map_seats(map); seat++)
        snprintf(stage->names[seat], sizeof *stage->names, "%.16s",
                 *seating->names[seat] ? seating->names[seat]
                                       : mode_screen(map)->seat_names[seat]);
    /* Each player's cursor starts on a different tile. */
    stage->seat = seating->own;
    stage->cursor =
        (Tile){map->width * (2 * stage->seat + 1) / (2 * map_seats(map)),
               map->height / 2};
}

void stage_stop(Stage *stage)
{
    story_free(stage->story);
    ARRAY_FREE(stage->orders);
    inspector_free(&stage->inspector);
    next_wave_free(&stage->next_wave);
}

static bool is_choosing(const Stage *stage)
{
    return stage->picked != NO_TOWER || stage->pointed != NO_TOWER ||
           stage_is_aiming(stage);
}

void stage_put_back(Stage *stage)
{
    stage->picked = stage->pointed = NO_TOWER;
    stage->aimed = NO_POWER;
    stage->sending = stage->moving = 0;
    stage->copy = (Copy){0};
    stage->line = NO_LINE;
}

Act stage_inspect(Stage *stage, Act act)
{
    if (act.action == ACTION_CANCEL && is_choosing(stage))
        return act;
    if (act.action == ACTION_STEP_PHASE || act.action == ACTION_INSPECT ||
        act.action == ACTION_INSPECT_BACK)
        stage_put_back(stage);
    stage->paused |= act.action == ACTION_STEP ||
                     act.action == ACTION_STEP_BACK ||
                     act.action == ACTION_STEP_PHASE;
    act.action = inspector_act(&stage->inspector, stage->session, act.action);
    return act;
}

void stage_after_time_jump(Stage *stage)
{
    stage->flashes.count = 0;
    stage->leaks = 0;
    stage->orders.count = 0;
    stage->sending = stage->moving = 0;
    stage->pinned = false;
    review_dealt_before(stage->session, stage->dealt_before);
    inspector_forget(&stage->inspector);
}

const Tower *stage_tower(const Stage *stage)
{
    return world_tower_at(stage_world(stage), stage->cursor);
}

const Enemy *stage_enemy(const Stage *stage)
{
    const World *world = stage_world(stage);
    EACH (const Enemy, enemy, world->enemies)
        if (tile_equal(tile_of(enemy_position(enemy)), stage->cursor) &&
            enemy_is_visible(world, enemy))
            return enemy;
    return NULL;
}

const Unit *stage_unit(const Stage *stage)
{
    const World *world = stage_world(stage);
    const Unit *sent = world_unit(world, stage->sending);
    EACH (const Unit, unit, world->units)
        if (!sent && !unit->absent &&
            tile_equal(tile_of(unit->at), stage->cursor))
            return unit;
    return sent;
}

static void cycle_towers(Stage *stage, int step)
{
    const World *world = stage_world(stage);
    int count = world->towers.count;
    const Tower *tower = stage_tower(stage);
    int from = tower ? (int)(tower - world->towers.items) : -(step > 0);
    for (int i = 1; i <= count; i++) {
        tower = &world->towers.items[wrap(from + i * step, count)];
        if (tower->seat == stage->seat || !stage->playable) {
            stage->cursor = tower->tile;
            return;
        }
    }
    ui_say(stage->ui, INK_BAD,
           count ? "You have no towers yet." : "There are no towers yet.");
}

static void move_to(Stage *stage, Tile tile)
{
    stage->cursor = nearest_tile(stage->session->map, tile);
    stage->pointed = NO_TOWER;
    stage->pinned = false;
}

bool stage_act(Stage *stage, Act act)
{
    if (act.action <= ACTION_FAR_RIGHT) {
        move_to(stage, tile_add(stage->cursor, action_step(act.action)));
        return true;
    }
    switch (act.action) {
    case ACTION_TILE:
        stage->pointed = NO_TOWER;
        if (act.clicked || !stage->pinned)
            move_to(stage, board_tile_at(&stage->board, act.x, act.y));
        stage->pinned = stage_tower(stage) && (act.clicked || stage->pinned);
        return act.pointing;
    case ACTION_NEXT: cycle_towers(stage, 1); break;
    case ACTION_PREVIOUS: cycle_towers(stage, -1); break;
    case ACTION_WAVES: waves_page_open(stage->ui, stage_world(stage)); break;
    case ACTION_ZOOM: zoom_toggle(stage->ui); break;
    case ACTION_CARDS: cards_page_open(stage->ui, stage_world(stage)); break;
    case ACTION_SORTIE_PAUSE:
    case ACTION_PAUSE: stage->paused = !stage->paused; break;
    case ACTION_SLOWER: stage->pace = MAX(stage->pace / 2, 1); break;
    case ACTION_FASTER:
        if (stage->pace * 2 <= stage->ui->max_pace)
            stage->pace *= 2;
        break;
    default: return false;
    }
    return true;
}

Command stage_held_command(const Stage *stage)
{
    const World *world = stage_world(stage);
    const Unit *unit = world_unit(world, stage->sending);
    const Tower *barracks = unit ? world_tower(world, unit->barracks) : NULL;
    if (barracks)
        return (Command){COMMAND_RALLY, barracks->tile, .seat = stage->seat,
                         .goal = stage->cursor};
    const Tower *moved = world_tower(world, stage->moving);
    if (moved)
        return (Command){COMMAND_RELOCATE, moved->tile, .seat = stage->seat,
                         .goal = stage->cursor};
    if (stage->sending)
        return (Command){COMMAND_MARCH, stage->cursor, .seat = stage->seat};
    bool is_aiming = stage->aimed != NO_POWER;
    return (Command){is_aiming ? COMMAND_POWER : COMMAND_BUILD, stage->cursor,
                     .value = is_aiming ? stage->aimed : stage->picked,
                     .seat = stage->seat};
}

Tiles stage_tiles_to_build(const Stage *stage)
{
    Tile start =
        stage->line == LINE_STARTED ? stage->line_start : stage->cursor;
    Leg leg = leg_between(start, stage->cursor);
    Tiles tiles = {0};
    ARRAY_PUSH(tiles, start);
    while (!leg_in_last_tile(&leg)) {
        leg_enter_next_tile(&leg);
        ARRAY_PUSH(tiles, leg.tile);
    }
    return tiles;
}

Region stage_path(const Stage *stage)
{
    const World *world = stage_world(stage);
    const Map *map = world->map;
    Maze maze = world->maze;
    if (map_is_open(map) && stage->picked != NO_TOWER &&
        tower_blocks(&map->towers.items[stage->picked]) &&
        place_check(world, stage->picked, stage->cursor) == ACCEPTED)
        place_preview(world, stage->cursor, &maze);
    return region_of_path(&world->land, &maze);
}

bool stage_is_inspected(const Stage *stage)
{
    return stage->inspector.open && !is_choosing(stage);
}

void stage_draw_inspector(const Stage *stage)
{
    if (stage_is_inspected(stage))
        inspector_draw_bars(&stage->inspector, stage->pause, stage->paused);
}
