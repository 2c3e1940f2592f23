#include "store/story.h"

#include "store/facts.h"
#include "store/maps.h"

Story *store_open_story(const Store *store, const Map *map)
{
    Pack *pack = store_open_pack_of(store, map);
    Story *story = pack ? story_open(pack, IGNORE_PROBLEMS) : NULL;
    pack_free(pack);
    return story;
}

static Phrase line_of(const Chapter *chapter, int kind)
{
    return phrase("%s %s", SCENE_NAMES[kind], chapter->id);
}

static bool has_scene(const Chapter *chapter, int scenes, int kind)
{
    return has_bit(scenes, kind) && chapter->scenes[kind].count > 0;
}

int store_unseen_scenes(const Store *store, const Chapter *chapter,
                        int scenes)
{
    if (!chapter)
        return 0;
    Names seen = facts_load(store, STORE_SCENES);
    int unseen = 0;
    for (int kind = 0; kind < SCENES; kind++)
        if (has_scene(chapter, scenes, kind) &&
            !names_have(&seen, line_of(chapter, kind).text))
            unseen |= 1 << kind;
    names_free(&seen);
    return unseen;
}

void store_note_scenes(const Store *store, const Chapter *chapter, int scenes)
{
    Names lines = {0};
    for (int kind = 0; kind < SCENES; kind++)
        if (has_scene(chapter, scenes, kind))
            names_add(&lines, line_of(chapter, kind).text);
    facts_merge(store, STORE_SCENES, &lines, IGNORE_PROBLEMS);
    names_free(&lines);
}
