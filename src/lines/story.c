/* Tells a pack's story in line mode. Each line of it starts with "Story.", so
 * a script can't mistake a speech for the game's own words. The story may
 * always be NULL. */

#include "lines/answers.h"

bool tell_scenes(FILE *out, const Story *story, const Map *map, int scenes)
{
    const Chapter *chapter = story_chapter(story, map);
    bool has_told = false;
    for (int kind = 0; chapter && kind < SCENES; kind++) {
        if (!has_bit(scenes, kind) || chapter->scenes[kind].count == 0)
            continue;
        EACH (const Speech, speech, chapter->scenes[kind])
            say(out, "Story. %s: %s", speech->speaker->title, speech->says);
        if (kind == SCENE_ENDING)
            say(out, "Story. The end. %s", story->last_words);
        has_told = true;
    }
    return has_told;
}

void tell_shout(FILE *out, const Story *story, const Map *map,
                const Event *event)
{
    Phrase shout = story_shout(story, map, event);
    if (*shout.text)
        say(out, "Story. %s", shout.text);
}
