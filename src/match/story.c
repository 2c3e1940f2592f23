#include "match/story.h"

#include "content/siege/battle.h"
#include "content/siege/plan.h"

#include <inttypes.h>

static Chapter chapter_of(const Session *battle)
{
    const World *world = &battle->world;
    const Map *map = battle->map;
    const Siege *siege = &map->hand.siege;
    Chapter chapter = {.is_perilous = siege->front.perilous,
                       .is_held = world->stars > 0,
                       .wave = world->wave,
                       .waves = map->waves.count,
                       .lives = world->lives,
                       .lost =
                           battle->keyframes.items[0].lives - world->lives,
                       .pool = world_starting_lives(world)};
    memcpy(chapter.name, map->name, NAME_SIZE);
    memcpy(chapter.army, plan_army(siege->front.army)->title, NAME_SIZE);
    int64_t most = 0;
    for (int kind = 0; kind < map->towers.count; kind++) {
        if (world->dealt[kind] > most)
            memcpy(chapter.best, map->towers.items[kind].name, NAME_SIZE);
        most = MAX(most, world->dealt[kind]);
    }
    if (world->taken[OFFER_OF_CARDS])
        memcpy(chapter.card, siege->cards[world->taken[OFFER_OF_CARDS] - 1],
               NAME_SIZE);
    if (chapter.is_held)
        memcpy(chapter.prize, siege->front.prize, NAME_SIZE);
    return chapter;
}

Story story_of(const Session *session)
{
    const Map *last = session->map;
    Story story = {.rank = last->hand.siege.rank,
                   .battles = last->hand.siege.battles,
                   .marks = session->marks,
                   .outcome = (Outcome)session->world.outcome,
                   .score = session->world.score};
    memcpy(story.id, last->id, NAME_SIZE);
    for (const Session *battle = session; battle; battle = battle->before) {
        Chapter chapter = chapter_of(battle);
        ARRAY_INSERT(story.chapters, 0, chapter);
        for (int kind = 0; kind < last->towers.count; kind++) {
            int then =
                map_find_tower(battle->map, last->towers.items[kind].name);
            story.dealt[kind] += then < 0 ? 0 : battle->world.dealt[then];
        }
    }
    return story;
}

Phrase story_verdict(const Story *story)
{
    const Chapter *last = ARRAY_LAST(story->chapters);
    if (story->outcome == WON)
        return phrase("You won all %d battles, with %d of %d lives.",
                      story->battles, last->lives, last->pool);
    if (story->outcome == LOST)
        return phrase("You lost to %s at %s, in wave %d of battle %d.",
                      last->army, last->name, last->wave,
                      story->chapters.count);
    return phrase("The run is in battle %d of %d, at %s.",
                  story->chapters.count, story->battles, last->name);
}

/* A mark for each battle. */
static char mark_of(const Story *story, int battle)
{
    if (battle >= story->chapters.count)
        return '.';
    const Chapter *chapter = &story->chapters.items[battle];
    return (char)(!chapter->is_held ? 'X' : chapter->lost > 0 ? '+' : '#');
}

Phrase story_to_paste(const Story *story, int streak)
{
    Phrase marks = {""}, lives = {""};
    for (int i = 0; i < story->battles; i++)
        marks = phrase("%s[%c]", marks.text, mark_of(story, i));
    EACH (const Chapter, chapter, story->chapters)
        lives = phrase("%s %d", lives.text, chapter->lives);
    int count = story->chapters.count;
    return phrase(
        "glacis siege %s%s%s\n%s %s\nLives%s\nScore %" PRId64 "%s",
        siege_which(story->id),
        story->rank ? phrase(" --rank %d", story->rank).text : "",
        has_bit(story->marks, MARK_PRACTICE) ? " (practice)" : "", marks.text,
        story->outcome == WON
            ? "held!"
            : phrase("%s in battle %d",
                     story->outcome == LOST ? "fell" : "still", count)
                  .text,
        lives.text, story->score,
        streak > 1 ? phrase(", and %d days in a row", streak).text : "");
}
