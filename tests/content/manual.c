/* The manual must say what the tables of keys do, and its examples must
 * work. */
#include "content/cards/hand.h"
#include "content/cards/keys.h"
#include "content/keys.h"
#include "content/level_keys.h"
#include "content/load.h"
#include "content/pack.h"
#include "content/story.h"
#include "screens/learn/load.h"
#include "screens/learn/scene_keys.h"
#include "sim/scene.h"

static const Field *find_key(const Field *table, const char *key)
{
    for (; table->key; table++) {
        const Field *found = table->type == AS_MORE
                                 ? find_key(table->table, key)
                             : strcmp(table->key, key) == 0 ? table
                                                            : NULL;
        if (found)
            return found;
    }
    return NULL;
}

static int count_keys(const Field *table)
{
    int count = 0;
    for (; table->key; table++)
        count += table->type == AS_MORE ? count_keys(table->table) : 1;
    return count;
}

static const char *initial_word(const Field *field)
{
    if (field->type == AS_FLAG)
        return field->initial ? "true" : "false";
    if (field->type == AS_WORD)
        return field->words[field->initial];
    return field->initial
               ? field->words[__builtin_ctz((unsigned)field->initial)]
               : "none";
}

/* `says` is what follows the key, as in "count, 0 to 9; 1". */
static void check_entry(const Field *field, const char *says)
{
    static const char *const UNITS[] = {
        "count", "ticks", "factor",    "speed", "degrees", "tiles", "flag",
        "word",  "words", "character", "text",  "text",    "group"};
    if (field->type == AS_OWN)
        return;
    const char *unit = strncmp(says, "share", 5) == 0 &&
                               field->max == WHOLE && field->type == AS_FACTOR
                           ? "share"
                           : UNITS[field->type];
    const char *initial = strchr(says, ';') + 2;
    char wanted[100];
    if (field_is_number(field)) {
        Numeral usual = field_numeral(field, field->initial);
        bool is_unset = field->initial < field->min;
        if (strcmp(initial, "standard") != 0 &&
            !(is_unset && strstr("required none", initial)))
            initial = usual.text;
        snprintf(wanted, sizeof wanted, "%s, %s to %s; %s", unit,
                 field_numeral(field, field->min).text,
                 field_numeral(field, field->max).text, initial);
    } else if (field->type == AS_TEXT || field->type == AS_NAME) {
        snprintf(wanted, sizeof wanted, "text, %d to %d; %s", field->min,
                 field->max, field->min ? "required" : "none");
    } else {
        snprintf(wanted, sizeof wanted, "%s; %s", unit,
                 field->type <= AS_WORDS ? initial_word(field) : initial);
    }
    ck_assert_msg(strcmp(says, wanted) == 0, "'%s' is \"%s\", not \"%s\"",
                  field->key, wanted, says);
}

/* The page's sections that are named in `titles` must have, between them,
 * each key of the table and no other. */
static void check_sections(const char *page, const char *titles,
                           const Field *table)
{
    char title[40] = "?";
    int count = 0;
    for (const char *line = page; *line; line = strchr(line, '\n') + 1) {
        char key[40];
        char says[80];
        sscanf(line, ".Ss %39s", title);
        if (sscanf(line, ".It Ic %39s Pq %79[^\n]", key, says) != 2 ||
            !strstr(titles, title))
            continue;
        const Field *field = find_key(table, key);
        ck_assert_msg(field != NULL, "%s has no key '%s'", title, key);
        check_entry(field, says);
        count++;
    }
    ck_assert_msg(count == count_keys(table), "%s lacks a key", titles);
}

static const Field *group_in(const Field *table, const char *key)
{
    const Field *field = find_key(table, key);
    ck_assert_ptr_nonnull(field);
    return field->table;
}

TEST(the_page_has_every_key_with_its_unit_range_and_default)
{
    char *page = source_file("man/glacis-map.5");
    const Field *gun = group_in(ENEMY_KEYS, "gun");
    check_sections(page, "Map", MAP_KEYS);
    check_sections(page, "Difficulty", group_in(MAP_KEYS, "hard"));
    check_sections(page, "Power", POWER_KEYS);
    check_sections(page, "Change", CHANGE_KEYS);
    check_sections(page, "Route", ROUTE_KEYS);
    check_sections(page, "Wave", WAVE_KEYS);
    check_sections(page, "Group", GROUP_KEYS);
    check_sections(page, "Enemy Tricks", ENEMY_KEYS);
    check_sections(page, "Impact", group_in(ENEMY_KEYS, "burst"));
    check_sections(page, "Attack Impact", group_in(ENEMY_KEYS, "attack"));
    check_sections(page, "Phase", group_in(ENEMY_KEYS, "phase2"));
    check_sections(page, "Gun", gun);
    check_sections(page, "Flight Stun", group_in(gun, "shot"));
    check_sections(page, "Tower Gun Abilities", TOWER_KEYS);
    check_sections(page, "Gun Abilities", STATS_KEYS);
    check_sections(page, "Flight Effects", group_in(TOWER_KEYS, "shot"));
    check_sections(page, "Beside", group_in(STATS_KEYS, "beside"));
    check_sections(page, "Kill", group_in(STATS_KEYS, "kill"));
    check_sections(page, "Special", group_in(STATS_KEYS, "special"));
    check_sections(page, "Victim", group_in(SHOT_KEYS, "bonus"));
    check_sections(page, "Branches", BRANCH_KEYS);
    check_sections(page, "Upgrade", UPGRADE_KEYS);
    free(page);
}

TEST(the_units_page_has_every_key_of_a_unit)
{
    char *page = source_file("man/glacis-units.7");
    check_sections(page, "Body Commander", COMMANDER_KEYS);
    check_sections(page, "Body Squad", SQUAD_KEYS);
    free(page);
}

TEST(the_together_page_has_every_key_of_versus)
{
    char *page = source_file("man/glacis-together.6");
    check_sections(page, "Versus", VERSUS_KEYS);
    check_sections(page, "Send", SEND_KEYS + 1); /* past those of a group */
    free(page);
}

TEST(the_sortie_page_has_every_key_of_a_level_file)
{
    char *page = source_file("man/glacis-sortie.6");
    check_sections(page, "File", SORTIE_KEYS);
    check_sections(page, "Ship", SHIP_KEYS);
    check_sections(page, "Gun Armament", CANNON_KEYS);
    check_sections(page, "Level", LEVEL_KEYS);
    check_sections(page, "Monster", MONSTER_KEYS);
    check_sections(page, "Gun", group_in(MONSTER_KEYS, "gun"));
    free(page);
}

/* Moves `at` past the next example, and returns it for the caller to free. */
static char *next_example(const char **at)
{
    const char *start = strstr(*at, ".Bd -literal");
    ck_assert_ptr_nonnull(start);
    start = strchr(start, '\n');
    *at = strstr(start, "\n.Ed\n");
    return strndup(start, (size_t)(*at - start));
}

TEST(the_pack_page_has_every_key_and_its_example_loads)
{
    char *page = source_file("man/glacis-pack.5");
    check_sections(page, "Pack", PACK_KEYS);
    check_sections(page, "Act", ACT_KEYS);
    check_sections(page, "Card Effect", CARD_KEYS);
    check_sections(page, "Challenge Effect", CHALLENGE_KEYS);
    check_sections(page, "Patch", PATCH_KEYS);
    check_sections(page, "Patch Beat", WAVE_PATCH_KEYS);
    check_sections(page, "Played", HAND_KEYS);
    check_sections(page, "Story", STORY_KEYS);
    check_sections(page, "Speaker Picture", SPEAKER_KEYS);
    check_sections(page, "Picture", PICTURE_KEYS);
    check_sections(page, "Chapter", CHAPTER_KEYS);
    check_sections(page, "Speech", SPEECH_KEYS);
    check_sections(page, "Boss", BOSS_KEYS);
    const char *at = strstr(page, ".Sh EXAMPLES");
    char *shared = next_example(&at);
    char *moat = next_example(&at);
    Problems problems = {0};
    Pack *pack = pack_parse(shared, &problems);
    ck_assert_msg(pack != NULL, "%s", problems.lines[0]);
    Map *map = hand_deal(pack_parse_map(pack, moat, &problems),
                         (Deal){2, "damp", true, NULL}, &problems);
    ck_assert_msg(map != NULL, "%s", problems.lines[0]);
    ck_assert_str_eq(map->towers.items[1].name, "frost");
    char *told = next_example(&at);
    Story *story = story_parse(pack, told, &problems);
    ck_assert_msg(story != NULL, "%s", problems.lines[0]);
    story_free(story);
    free(told);
    map_free(map);
    pack_free(pack);
    free(moat);
    free(shared);
    free(page);
}

TEST(the_example_of_a_level_file_loads)
{
    char *page = source_file("man/glacis-sortie.6");
    const char *at = strstr(page, ".Sh EXAMPLES");
    char *example = next_example(&at);
    Problems problems = {0};
    Map *map = map_parse(example, &problems);
    ck_assert_msg(map != NULL, "%s", problems.lines[0]);
    ck_assert_int_eq(map->arcade.levels.count, 2);
    map_free(map);
    free(example);
    free(page);
}

TEST(the_lesson_page_has_every_key_of_a_scene_and_its_example_loads)
{
    char *page = source_file("man/glacis-learn.7");
    check_sections(page, "Scene", SCENE_KEYS);
    const char *at = strstr(page, ".Sh WRITING");
    char *example = next_example(&at);
    Problems problems = {0};
    Lesson *lesson = lesson_parse(example, &problems);
    ck_assert_msg(lesson != NULL, "%s", problems.lines[0]);
    ck_assert_int_eq(lesson->pages.items[0].knobs[0].count, 2);
    lesson_free(lesson);
    free(example);
    free(page);
}

/* Three examples add up to a map, and the last is a plan for it. */
TEST(each_step_of_the_walk_through_loads_and_its_plan_wins)
{
    char *page = source_file("man/glacis-map.5");
    const char *at = page;
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int step = 0; step < 3; step++) {
        char *example = next_example(&at);
        fputs(example, out);
        fflush(out);
        free(example);
        Problems problems = {0};
        Map *map = map_parse(writer.text, &problems);
        ck_assert_msg(map != NULL, "%s", problems.lines[0]);
        scene_begin(map, NORMAL, 1);
    }
    char *plan = next_example(&at);
    then("%s", plan);
    EXPECT("refused", "why", "");
    ck_assert_int_eq(world->outcome, WON);
    ck_assert_ptr_null(strstr(at, ".Bd -literal"));
    free(plan);
    free(writer_close(&writer));
    free(page);
}
