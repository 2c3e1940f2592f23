/* A pack's story: who speaks, what they say before, during and after each
 * map, and a picture of the journey. It has a file of its own, and no map
 * knows of it, so it can never change a game or a leaderboard.
 * glacis-pack(5) describes it. */
#pragma once

#include "content/pack.h"
#include "content/picture.h"
#include "sim/event.h"

/* What the journey's land can be drawn with. */
#define LAND_MARKS "~.T:^*,%"

typedef struct {
    Picture face; /* first, because PICTURE_KEYS are among a speaker's */
    char name[NAME_SIZE], title[NAME_SIZE];
} Speaker;

typedef struct {
    const Speaker *speaker;
    char *says;
} Speech;

typedef ARRAY(Speech) Speeches;

/* What a boss shouts: one line for each of these. */
enum { SHOUT_ENTERS, SHOUT_PHASE_2, SHOUT_PHASE_3, SHOUT_DIES, SHOUTS };

typedef struct {
    char enemy[NAME_SIZE];
    const Speaker *speaker;
    char shouts[SHOUTS][NAME_SIZE];
    int line; /* in the file */
} Boss;

typedef enum { SCENE_BEFORE, SCENE_AFTER, SCENE_ENDING, SCENES } SceneKind;
extern const char *const SCENE_NAMES[];

/* The part of a story that belongs to one map. */
typedef struct {
    char id[2 * NAME_SIZE];  /* the map's, as in "campaign:outpost" */
    Tile at;                 /* in the journey's land */
    Speeches scenes[SCENES]; /* only the last chapter has an ending */
    ARRAY(Boss) bosses;
    int line; /* in the file, or 0 if the file has no chapter for the map */
} Chapter;

typedef struct {
    ARRAY(Speaker) speakers;
    ARRAY(Picture) pictures; /* of cards */
    ARRAY(Chapter) chapters; /* one for each of the pack's maps, in order */
    Drawing land;            /* it has no rows if there is no journey */
    char last_words[ABOUT_SIZE];
} Story;

extern const Field STORY_KEYS[], SPEAKER_KEYS[], CHAPTER_KEYS[],
    SPEECH_KEYS[], BOSS_KEYS[];

/* NULL if there is a problem, or if the pack has no story. */
Story *story_open(const Pack *pack, Problems *problems);
Story *story_parse(const Pack *pack, const char *text, Problems *problems);
void story_free(Story *story);

/* Reports each mistake in a pack's story. It also opens the maps, to find
 * the bosses that speak. */
void story_check(const Pack *pack, Problems *problems);

/* The campaign's story, with the pictures of the standard cards added. It is
 * read when it is first needed, and then kept. */
const Story *story_standard(void);

/* The picture of a card, a commander or a boss. NULL if the story has none,
 * or is NULL. */
const Picture *story_picture(const Story *story, const char *name);

/* NULL if the story is NULL, or the map is not in its pack. */
const Chapter *story_chapter(const Story *story, const Map *map);

/* The part that an enemy has in its map's story, or NULL. The story may be
 * NULL. */
const Boss *story_boss(const Story *story, const Map *map,
                       const EnemyDef *def);

/* What a boss shouts at this event, after its name, as in "Mog: Shush!". It
 * is empty if no boss does. The story may be NULL. */
Phrase story_shout(const Story *story, const Map *map, const Event *event);
