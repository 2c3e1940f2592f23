#include "content/revise.h"

#include "content/amend.h"
#include "content/keys.h"
#include "content/read.h"
#include "content/write.h"

static void become(char **text, char *next)
{
    free(*text);
    *text = next;
}

static void revise_settings(char **text, const Map *old, const Map *map)
{
    for (const char *const *key = AMEND_KEYS; *key; key++) {
        char *was = map_write_setting(old, *key);
        char *is = map_write_setting(map, *key);
        if (strcmp(was, is) != 0)
            become(text, amend_setting(*text, *key, is));
        free(was);
        free(is);
    }
}

static void revise_powers(char **text, const Map *old, const Map *map)
{
    const char *names[POWERS_MAX];
    bool same = old->powers.count == map->powers.count;
    for (int i = 0; i < map->powers.count; i++) {
        names[i] = map->powers.items[i].name;
        same = same && strcmp(names[i], old->powers.items[i].name) == 0;
    }
    if (!same)
        become(text, amend_list(*text, "powers", names, map->powers.count));
}

/* Writes `towers` with all of the toolbox that `more_towers` doesn't add. */
static void list_toolbox(char **text, const Map *map, int left_out)
{
    const char *names[TOOLBOX_SIZE];
    int count = 0;
    for (int kind = 0; kind < map->towers.count; kind++) {
        const char *name = map->towers.items[kind].name;
        if (kind != left_out && (amend_has_item(*text, "towers", name) ||
                                 !amend_has_item(*text, "more_towers", name)))
            names[count++] = name;
    }
    become(text, amend_list(*text, "towers", names, count));
}

/* NULL if nothing differs. The caller frees it. */
static char *difference(const Field *table, const void *old, const void *def)
{
    Writer writer;
    fields_write(table, def, old, writer_open(&writer));
    char *settings = writer_close(&writer);
    if (!*settings)
        become(&settings, NULL);
    return settings;
}

static void revise_kinds(char **text, const Map *old, const Map *map)
{
    for (int kind = 0; kind < map->towers.count; kind++) {
        const TowerDef *def = &map->towers.items[kind];
        char *settings =
            difference(TOWER_KEYS, &old->towers.items[kind], def);
        if (!settings)
            continue;
        if (map->format == 1)
            list_toolbox(text, map, -1);
        bool is_listed = amend_has_item(*text, "towers", def->name) &&
                         !amend_has_item(*text, "more_towers", def->name);
        become(text, amend_item(*text, is_listed ? "towers" : "more_towers",
                                def->name, settings));
        free(settings);
    }
    for (int kind = 0; kind < map->enemies.count; kind++) {
        const EnemyDef *def = &map->enemies.items[kind];
        char *settings =
            difference(ENEMY_KEYS, &old->enemies.items[kind], def);
        if (settings)
            become(text, amend_item(*text, "enemies", def->name, settings));
        free(settings);
    }
}

char *map_revise(const char *text, const Map *old, const Map *map)
{
    char *revised = must_have(strdup(text));
    revise_settings(&revised, old, map);
    revise_powers(&revised, old, map);
    revise_kinds(&revised, old, map);
    return revised;
}

char *revise_with_kind(const char *text, bool is_tower, const char *name,
                       const char *like)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    if (like) {
        fputs("like = ", out);
        field_write_text(like, out);
    }
    char *settings = writer_close(&writer);
    char *revised = amend_item(text, is_tower ? "more_towers" : "enemies",
                               name, settings);
    free(settings);
    return revised;
}

char *revise_without_tower(const char *text, const Map *map, int kind)
{
    char *revised = must_have(strdup(text));
    list_toolbox(&revised, map, kind);
    become(&revised, amend_without(revised, "more_towers",
                                   map->towers.items[kind].name));
    return revised;
}

bool field_parse(const Field *field, const char *typed, void *object,
                 Problems *problems)
{
    bool is_number = field_is_number(field);
    if (is_number && (!strpbrk(typed, "0123456789") ||
                      typed[strspn(typed, " \t+-.,0123456789")]))
        return problem(problems, 0, "'%s' must be a number", field->key);
    Writer writer;
    FILE *out = writer_open(&writer);
    fprintf(out, "%s = ", field->key);
    if (is_number)
        fputs(typed, out);
    else
        field_write_text(typed, out);
    char *text = writer_close(&writer);
    config_t config;
    config_init(&config);
    bool parsed =
        syntax_parse(text, &config, problems) &&
        read_field(field, setting_item(config_root_setting(&config), 0),
                   object, problems);
    config_destroy(&config);
    free(text);
    return parsed;
}
