/* What stored files take for granted, and no command shows. Each line of a
 * list is a name, a space and what the release has for it. */
#include "content/keys.h"
#include "content/level_keys.h"
#include "pins.h"
#include "screens/learn/source.h"
#include "store/scores.h"
#include "store/scratch.h"
#include "support/games.h"

#include <inttypes.h>

static void check_each(const char *release, const char *list,
                       void (*check)(char *name, const char *released))
{
    Names lines = pinned_lines(release, list);
    for (int i = 0; i < lines.count; i++) {
        char *rest = lines.items[i];
        char *name = strsep(&rest, " ");
        ck_assert_ptr_nonnull(rest);
        check(name, rest);
    }
    names_free(&lines);
}

static void check_terms(char *map, const char *released)
{
    Session *game =
        session_new(game_map(kept(text_format("maps/%s", map))), NORMAL, 1);
    uint64_t terms = score_of(game, "", "").terms;
    ck_assert_msg(terms == strtoull(released, NULL, 16),
                  "%s's terms were %s and are %016" PRIx64
                  ", which empties its leaderboards",
                  map, released, terms);
    session_free(game);
}

TEST_EACH(a_new_score_on_a_user_s_map_is_ranked_with_the_release_s, RELEASES)
{
    pinned_copy(RELEASE_NAMES[_i], "maps");
    check_each(RELEASE_NAMES[_i], "terms", check_terms);
}

static const Field *table_named(const char *name)
{
    static const struct {
        const char *name;
        const Field *table;
    } TABLES[] = {{"map", MAP_KEYS},         {"route", ROUTE_KEYS},
                  {"group", GROUP_KEYS},     {"enemy", ENEMY_KEYS},
                  {"tower", TOWER_KEYS},     {"upgrade", UPGRADE_KEYS},
                  {"sortie", SORTIE_KEYS},   {"ship", SHIP_KEYS},
                  {"cannon", CANNON_KEYS},   {"level", LEVEL_KEYS},
                  {"monster", MONSTER_KEYS}, {"power", POWER_KEYS},
                  {"change", CHANGE_KEYS},   {"versus", VERSUS_KEYS},
                  {"send", SEND_KEYS}};
    for (int i = 0; i < LENGTH(TABLES); i++)
        if (strcmp(TABLES[i].name, name) == 0)
            return TABLES[i].table;
    return NULL;
}

/* `path` is such as "tower.shot.pierce". */
static void check_default(char *path, const char *released)
{
    char *copy = text_format("%s", path);
    char *rest = copy;
    Field field = {.table = table_named(strsep(&rest, "."))};
    while (rest)
        ck_assert_msg(field.table && fields_find(field.table,
                                                 strsep(&rest, "."), &field),
                      "the key %s has gone", path);
    ck_assert_msg(field.initial == strtol(released, NULL, 10),
                  "the default of %s was %s and is %d", path, released,
                  field.initial);
    free(copy);
}

/* A record leaves out each value that equals its key's default. */
TEST_EACH(every_key_keeps_its_default, RELEASES)
{
    check_each(RELEASE_NAMES[_i], "defaults", check_default);
}

/* Teachers have copied the lessons, and with them the names in `code`. */
TEST(every_function_that_a_released_lesson_shows_keeps_its_name)
{
    Names functions = pinned_lines("1.0", "functions");
    for (int i = 0; i < functions.count; i++)
        ck_assert_msg(excerpt_find(functions.items[i]).file != NULL,
                      "a lesson can't show %s", functions.items[i]);
    names_free(&functions);
}
