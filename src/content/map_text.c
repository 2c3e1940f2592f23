#include "content/map_text.h"

#include "content/keys.h"
#include "content/read.h"
#include "content/rewrite.h"
#include "content/write.h"

static void replace_text(char **text, char *next)
{
    free(*text);
    *text = next;
}

static void update_settings(char **text, const Map *old, const Map *map)
{
    for (const char *const *key = REWRITE_KEYS; *key; key++) {
        char *was = map_write_setting(old, *key);
        char *is = map_write_setting(map, *key);
        if (strcmp(was, is) != 0)
            replace_text(text, rewrite_setting(*text, *key, is));
        free(was);
        free(is);
    }
}

static void update_powers(char **text, const Map *old, const Map *map)
{
    const char *names[POWERS_MAX];
    bool same = old->powers.count == map->powers.count;
    for (int i = 0; i < map->powers.count; i++) {
        names[i] = map->powers.items[i].name;
        same = same && strcmp(names[i], old->powers.items[i].name) == 0;
    }
    if (!same)
        replace_text(text,
                     rewrite_list(*text, "powers", names, map->powers.count));
}

static void update_commanders(char **text, const Map *old, const Map *map)
{
    const char *names[COMMANDERS_MAX];
    for (int i = 0; i < map->commanders.count; i++)
        names[i] = map->commanders.items[i].name;
    if (old->commanders.count != map->commanders.count)
        replace_text(text, rewrite_list(*text, "commanders", names,
                                        map->commanders.count));
}

/* Writes the list `towers`: the whole toolbox, except what `more_towers`
 * adds. */
static void list_toolbox(char **text, const Map *map, int left_out)
{
    const char *names[TOOLBOX_SIZE];
    int count = 0;
    for (int kind = 0; kind < map->towers.count; kind++) {
        const char *name = map->towers.items[kind].name;
        if (kind != left_out &&
            (rewrite_has_item(*text, "towers", name) ||
             !rewrite_has_item(*text, "more_towers", name)))
            names[count++] = name;
    }
    replace_text(text, rewrite_list(*text, "towers", names, count));
}

/* NULL if nothing differs. The caller frees it. */
static char *difference(const Field *table, const void *old, const void *def)
{
    Writer writer;
    fields_write(table, def, old, writer_open(&writer));
    char *settings = writer_close(&writer);
    if (!*settings)
        replace_text(&settings, NULL);
    return settings;
}

static void update_kinds(char **text, const Map *old, const Map *map)
{
    for (int kind = 0; kind < map->towers.count; kind++) {
        const TowerDef *def = &map->towers.items[kind];
        char *settings =
            difference(TOWER_KEYS, &old->towers.items[kind], def);
        if (!settings)
            continue;
        if (map->format == 1)
            list_toolbox(text, map, -1);
        bool is_listed = rewrite_has_item(*text, "towers", def->name) &&
                         !rewrite_has_item(*text, "more_towers", def->name);
        replace_text(text,
                     rewrite_item(*text, is_listed ? "towers" : "more_towers",
                                  def->name, settings));
        free(settings);
    }
    for (int kind = 0; kind < map->enemies.count; kind++) {
        const EnemyDef *def = &map->enemies.items[kind];
        char *settings =
            difference(ENEMY_KEYS, &old->enemies.items[kind], def);
        if (settings)
            replace_text(text,
                         rewrite_item(*text, "enemies", def->name, settings));
        free(settings);
    }
}

char *map_text_update(const char *text, const Map *old, const Map *map)
{
    char *updated = must_have(strdup(text));
    update_settings(&updated, old, map);
    update_powers(&updated, old, map);
    update_commanders(&updated, old, map);
    update_kinds(&updated, old, map);
    return updated;
}

char *map_text_add_kind(const char *text, bool is_tower, const char *name,
                        const char *like)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    if (like) {
        fputs("like = ", out);
        field_write_text(like, out);
    }
    char *settings = writer_close(&writer);
    char *updated = rewrite_item(text, is_tower ? "more_towers" : "enemies",
                                 name, settings);
    free(settings);
    return updated;
}

char *map_text_remove_tower(const char *text, const Map *map, int kind)
{
    char *updated = must_have(strdup(text));
    list_toolbox(&updated, map, kind);
    replace_text(&updated, rewrite_without(updated, "more_towers",
                                           map->towers.items[kind].name));
    return updated;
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
    bool parsed =
        syntax_parse(text, &config, problems) &&
        read_field(field, setting_item(config_root_setting(&config), 0),
                   object);
    config_destroy(&config);
    free(text);
    return parsed;
}
