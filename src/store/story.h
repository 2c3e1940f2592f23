/* Finds the story that a map belongs to, and remembers which of its scenes a
 * player has seen. Those are kept in a file of facts: see facts.h. */
#pragma once

#include "content/story.h"
#include "store/store.h"

/* NULL if the map's pack has no story, or one with a mistake. The pack's
 * page reports such mistakes. */
Story *store_open_story(const Store *store, const Map *map);

/* A set of scenes has a bit for each SceneKind. */
enum {
    SCENES_AT_START = 1 << SCENE_BEFORE,
    SCENES_AT_WIN = 1 << SCENE_AFTER | 1 << SCENE_ENDING,
};

/* Those of `scenes` that the chapter has, and the player has not seen. The
 * chapter may be NULL. */
int store_unseen_scenes(const Store *store, const Chapter *chapter,
                        int scenes);

/* If this can't be saved, the scenes only play again, so it is no error. */
void store_note_scenes(const Store *store, const Chapter *chapter,
                       int scenes);
