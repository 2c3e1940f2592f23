#include "content/story.h"

#include "content/key_rows.h"
#include "content/keys.h"

const char *const SCENE_NAMES[] = {"before", "after", "ending", NULL};

enum {
    SPEAKERS_MAX = 40,
    PICTURES_MAX = 200,
    SPEECHES_MAX = 12,
    SPEECH_LENGTH = 200,
    BOSSES_MAX = 10,
    LAND_WIDTH = 40,
    LAND_ROWS = 14,
    /* Together, these two fit on the message row. */
    TITLE_LENGTH = 20,
    SHOUT_LENGTH = 54,
    LAST_WORDS_LENGTH = 76,
};

/* clang-format off */
#define OF Speaker
const Field SPEAKER_KEYS[] = {
    {KEY(name, AS_NAME),       1, .max = TITLE_LENGTH},
    {KEY(title, AS_TEXT),      1, .max = TITLE_LENGTH},
    {"", AS_MORE,              .table = PICTURE_KEYS},
    FIELDS_END};
#undef OF

const Field SPEECH_KEYS[] = {{OWN("who")}, {OWN("says")}, FIELDS_END};

#define OF Boss
#define SHOUT(key, which) \
    {KEY_AS(key, shouts[which], AS_TEXT), 0, .max = SHOUT_LENGTH}
const Field BOSS_KEYS[] = {
    {KEY(enemy, AS_NAME),      1, .max = NAME_MAX_LENGTH},
    {OWN("who")},
    SHOUT("enters", SHOUT_ENTERS),  SHOUT("phase2", SHOUT_PHASE_2),
    SHOUT("phase3", SHOUT_PHASE_3), SHOUT("dies", SHOUT_DIES),
    FIELDS_END};
#undef OF

const Field CHAPTER_KEYS[] = {
    {OWN("map")}, {OWN("at")}, {OWN("before")}, {OWN("after")},
    {OWN("bosses")},
    FIELDS_END};

#define OF Story
const Field STORY_KEYS[] = {
    {OWN("format")}, {OWN("speakers")}, {OWN("land")}, {OWN("chapters")},
    {OWN("ending")}, {OWN("pictures")},
    {KEY(last_words, AS_TEXT), 0, .max = LAST_WORDS_LENGTH},
    FIELDS_END};
#undef OF
/* clang-format on */

static const Speaker *find_speaker(const Story *story, const char *name)
{
    EACH (const Speaker, speaker, story->speakers)
        if (text_same(speaker->name, name))
            return speaker;
    return NULL;
}

static void read_speakers(Story *story, Setting *list)
{
    int count = read_list(list, 1, SPEAKERS_MAX);
    for (int i = 0; i < count; i++) {
        Setting *group = setting_item(list, i);
        Speaker speaker = {0};
        if (!read_over(SPEAKER_KEYS, group, &speaker))
            continue;
        read_required(group, "name", "\"guard\"");
        read_required(group, "title", "\"The guard\"");
        if (*speaker.name && find_speaker(story, speaker.name))
            COMPLAIN(group, "two speakers are called \"%s\"; rename one",
                     speaker.name);
        read_picture(&speaker.face, group, FACE_ROWS);
        ARRAY_PUSH(story->speakers, speaker);
    }
}

static void read_pictures(void *story, Setting *root)
{
    Setting *list = setting_member(root, "pictures");
    int count = read_list(list, 0, PICTURES_MAX);
    for (int i = 0; i < count; i++) {
        Setting *group = setting_item(list, i);
        Picture picture = {0};
        if (!read_over(PICTURE_KEYS, group, &picture))
            continue;
        read_required(group, "of", "\"swift\"");
        read_picture(&picture, group, CARD_PICTURE_ROWS);
        ARRAY_PUSH(((Story *)story)->pictures, picture);
    }
}

/* Reads a key that must be one of `count` names. Returns which, or -1. */
static int read_one_of(Setting *group, const char *key, char *const *names,
                       int count)
{
    const char *words[SPEAKERS_MAX + PACK_MAPS_MAX] = {0};
    for (int i = 0; i < count; i++)
        words[i] = names[i];
    Field field = {key, AS_WORD, .words = words};
    Setting *setting =
        read_required(group, key, phrase("\"%s\"", *words).text);
    int choice = -1;
    if (setting)
        read_field(&field, setting, &choice);
    return choice;
}

static const Speaker *read_who(const Story *story, Setting *group)
{
    char *names[SPEAKERS_MAX];
    int count = story->speakers.count;
    if (count == 0) {
        COMPLAIN(group, "nobody can say this; add 'speakers'");
        return NULL;
    }
    for (int i = 0; i < count; i++)
        names[i] = story->speakers.items[i].name;
    int choice = read_one_of(group, "who", names, count);
    return choice < 0 ? NULL : &story->speakers.items[choice];
}

static char *read_words(Setting *says)
{
    static const Field SAYS = {"says", AS_TEXT, 0, 1, .max = SPEECH_LENGTH};
    char words[4 * SPEECH_LENGTH + 1] = "";
    if (says)
        read_field(&SAYS, says, words);
    return must_have(strdup(words));
}

static void read_scene(const Story *story, Chapter *chapter, SceneKind kind,
                       Setting *parent)
{
    Setting *list = setting_member(parent, SCENE_NAMES[kind]);
    int count = read_list(list, 0, SPEECHES_MAX);
    for (int i = 0; i < count; i++) {
        Setting *group = setting_item(list, i);
        Speech speech = {0};
        if (!read_over(SPEECH_KEYS, group, &speech))
            continue;
        speech.says = read_words(read_required(group, "says", "\"Halt!\""));
        speech.speaker = read_who(story, group);
        ARRAY_PUSH(chapter->scenes[kind], speech);
    }
}

static void read_bosses(const Story *story, Chapter *chapter, Setting *list)
{
    int count = read_list(list, 0, BOSSES_MAX);
    for (int i = 0; i < count; i++) {
        Setting *group = setting_item(list, i);
        Boss boss = {.line = setting_line(group)};
        if (!read_over(BOSS_KEYS, group, &boss))
            continue;
        read_required(group, "enemy", "\"ogre\"");
        boss.speaker = read_who(story, group);
        ARRAY_PUSH(chapter->bosses, boss);
    }
}

static void read_place(const Story *story, Chapter *chapter, Setting *group)
{
    const Drawing *land = &story->land;
    Setting *at = land->width ? read_required(group, "at", "[2, 7]") : NULL;
    Field x = {"at", AS_COUNT, offsetof(Tile, x), .max = land->width - 1};
    Field y = {"at", AS_COUNT, offsetof(Tile, y),
               .max = land->rows.count - 1};
    if (read_list(at, 2, 2)) {
        read_field(&x, setting_item(at, 0), &chapter->at);
        read_field(&y, setting_item(at, 1), &chapter->at);
    }
}

static void read_chapter(Story *story, const Pack *pack, Setting *group)
{
    if (!read_over(CHAPTER_KEYS, group, story))
        return;
    int index = read_one_of(group, "map", pack->maps.items, pack->maps.count);
    if (index < 0)
        return;
    Chapter *chapter = &story->chapters.items[index];
    if (chapter->line)
        COMPLAIN(group, "\"%s\" already has a chapter, on line %d; keep one",
                 pack->maps.items[index], chapter->line);
    chapter->line = setting_line(group);
    read_place(story, chapter, group);
    read_scene(story, chapter, SCENE_BEFORE, group);
    read_scene(story, chapter, SCENE_AFTER, group);
    read_bosses(story, chapter, setting_member(group, "bosses"));
}

static void read_story(Story *story, const Pack *pack, Setting *root)
{
    if (!read_format(root, MAP_FORMAT))
        return;
    read_fields(STORY_KEYS, root, story);
    read_speakers(story, setting_member(root, "speakers"));
    read_pictures(story, root);
    Setting *land = setting_member(root, "land");
    int before = problem_count(root);
    story->land = read_drawing(land, LAND_WIDTH, LAND_ROWS, LAND_MARKS);
    if (problem_count(root) > before)
        story->land.width = 0; /* so that no place is blamed for this */
    Setting *list = setting_member(root, "chapters");
    int count = read_list(list, 0, PACK_MAPS_MAX);
    for (int i = 0; i < count; i++)
        read_chapter(story, pack, setting_item(list, i));
    read_scene(story, ARRAY_LAST(story->chapters), SCENE_ENDING, root);
    for (int i = 0; story->land.width && i < pack->maps.count; i++)
        if (!story->chapters.items[i].line)
            COMPLAIN(land,
                     "\"%s\" has no place in the land; give it a chapter "
                     "with 'at'",
                     pack->maps.items[i]);
}

Story *story_parse(const Pack *pack, const char *text, Problems *problems)
{
    int before = problems->count;
    Story *story = allocate(sizeof *story);
    for (int i = 0; i < pack->maps.count; i++) {
        Chapter chapter = {0};
        snprintf(chapter.id, sizeof chapter.id, "%s:%s", pack->id,
                 pack->maps.items[i]);
        ARRAY_PUSH(story->chapters, chapter);
    }
    config_t config;
    if (syntax_guess(text, &config, problems))
        read_story(story, pack, config_root_setting(&config));
    config_destroy(&config);
    if (problems->count == before)
        return story;
    story_free(story);
    return NULL;
}

static void check_boss(const Boss *boss, const Map *map, Problems *problems)
{
    int kind = map_find_enemy(map, boss->enemy);
    if (kind < 0 || !map->enemies.items[kind].boss)
        problem(problems, boss->line, "%s has no boss called \"%s\"",
                map->name, boss->enemy);
}

static void check_bosses(const Story *story, const Pack *pack,
                         Problems *problems)
{
    for (int i = 0; i < story->chapters.count; i++) {
        const Chapter *chapter = &story->chapters.items[i];
        /* The check of the map reports any problems. */
        Map *map = chapter->bosses.count
                       ? pack_open_map(pack, i, IGNORE_PROBLEMS)
                       : NULL;
        for (int j = 0; map && j < chapter->bosses.count; j++)
            check_boss(&chapter->bosses.items[j], map, problems);
        map_free(map);
    }
}

static Story *open_story(const Pack *pack, bool is_thorough,
                         Problems *problems)
{
    if (!*pack->story)
        return NULL;
    const char *outer = problems->file;
    Path path;
    char *text = pack_read_file(pack, pack->story, &path, problems);
    Story *story = text ? story_parse(pack, text, problems) : NULL;
    if (story && is_thorough)
        check_bosses(story, pack, problems);
    problems->file = outer;
    free(text);
    return story;
}

Story *story_open(const Pack *pack, Problems *problems)
{
    return open_story(pack, false, problems);
}

void story_check(const Pack *pack, Problems *problems)
{
    story_free(open_story(pack, true, problems));
}

void story_free(Story *story)
{
    if (!story)
        return;
    EACH (Speaker, speaker, story->speakers)
        picture_free(&speaker->face);
    EACH (Picture, picture, story->pictures)
        picture_free(picture);
    EACH (Chapter, chapter, story->chapters) {
        for (int kind = 0; kind < SCENES; kind++) {
            EACH (Speech, speech, chapter->scenes[kind])
                free(speech->says);
            ARRAY_FREE(chapter->scenes[kind]);
        }
        ARRAY_FREE(chapter->bosses);
    }
    ARRAY_FREE(story->speakers);
    ARRAY_FREE(story->pictures);
    ARRAY_FREE(story->chapters);
    names_free(&story->land.rows);
    free(story);
}

const Story *story_standard(void)
{
    static Story *story;
    if (!story) {
        Pack *pack = must_have(pack_open("campaign", IGNORE_PROBLEMS));
        story = must_have(story_open(pack, IGNORE_PROBLEMS));
        pack_free(pack);
        built_in_read(PICTURE_FILES, read_pictures, story);
    }
    return story;
}

const Picture *story_picture(const Story *story, const char *name)
{
    for (int i = 0; story && i < story->pictures.count; i++)
        if (picture_shows(&story->pictures.items[i], name))
            return &story->pictures.items[i];
    for (int i = 0; story && i < story->speakers.count; i++)
        if (picture_shows(&story->speakers.items[i].face, name))
            return &story->speakers.items[i].face;
    return NULL;
}

const Chapter *story_chapter(const Story *story, const Map *map)
{
    for (int i = 0; story && i < story->chapters.count; i++)
        if (text_same(story->chapters.items[i].id, map->id))
            return &story->chapters.items[i];
    return NULL;
}

const Boss *story_boss(const Story *story, const Map *map,
                       const EnemyDef *def)
{
    const Chapter *chapter = def->boss ? story_chapter(story, map) : NULL;
    if (chapter)
        EACH (const Boss, boss, chapter->bosses)
            if (text_same(boss->enemy, def->name))
                return boss;
    return NULL;
}

Phrase story_shout(const Story *story, const Map *map, const Event *event)
{
    int which = event->type == EVENT_SPAWN  ? SHOUT_ENTERS
                : event->type == EVENT_FORM ? event->detail - 1
                : event->type == EVENT_KILL ? SHOUT_DIES
                                            : -1;
    const Boss *boss =
        which < 0 ? NULL
                  : story_boss(story, map, &map->enemies.items[event->kind]);
    if (!boss || !*boss->shouts[which])
        return (Phrase){""};
    return phrase("%s: \"%s\"", boss->speaker->title, boss->shouts[which]);
}
