/* What a stage tells of the game's events: in flashes, in the message row and
 * with the bell. */
#include "words/news.h"

#include "base/file.h"
#include "content/story.h"
#include "screens/play/stage.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "words/refusals.h"

#include <unistd.h>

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

/* An empty file remembers it. If that cannot be saved, silence is better
 * than the same message in every wave. */
static bool is_first_time(const Store *store)
{
    Path path = store_make_path(store, STORE_TOLD_SIZE, IGNORE_PROBLEMS);
    return *path.text && !file_exists(path.text) &&
           file_create(path.text, "", IGNORE_PROBLEMS);
}

/* Says that a larger window would show sprites, if that is true and this
 * player has never been told. */
static void zoom_advertise(Ui *ui, const Map *map)
{
    if (!ui->layout.can_zoom || ui->is_zoomed || !ui->settings.hints ||
        !look_has_pixels(ui->look) || ui->look.flat || *ui->message.text ||
        !is_first_time(ui->store))
        return;
    Box window = window_for_sprites(map);
    ui_say_lasting(
        ui, INK_HINT,
        "A window of %dx%d shows sprites. Or press %s to zoom in now.",
        window.width, window.height, ui_key(ui, ACTION_ZOOM).text);
}

/* No other message of a game has this ink. */
static const Ink SHOUT_INK = INK_STRONG;

enum { SHOUT_LASTS = 4 * SECOND };

/* Shows what bosses shout, after the other news of the world's events.
 * `before` is the message that was there before that news. A shout stays for
 * long enough to be read, unless bad news comes. News of the same event, such
 * as a new phase, goes after it if both fit. */
static void shouts_show(Ui *ui, const Story *story, const World *world,
                        const Message *before)
{
    if (before->ink == SHOUT_INK && ui->now - before->said_at < SHOUT_LASTS &&
        ui->message.ink != INK_BAD)
        ui->message = *before;
    EACH (const Event, event, world->events) {
        Phrase shout = story_shout(story, world->map, event);
        if (!*shout.text)
            continue;
        Phrase both = shout;
        phrase_append(&both, "  ", phrase_news(world, event));
        ui_say_lasting(ui, SHOUT_INK, "%s",
                       text_width(both.text) <= ui->layout.message.width
                           ? both.text
                           : shout.text);
    }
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

Listener stage_listener(Stage *stage)
{
    return (Listener){happened, refused, stage};
}
