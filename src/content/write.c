#include "content/write.h"

#include "base/random.h"
#include "content/art.h"
#include "content/first_wording.h"
#include "content/keys.h"
#include "content/level_keys.h"

/* Records, and the hashes that scores are ranked by, hold the dense style, so
 * it must never change. The tidy one is for people. */
typedef enum { DENSE, TIDY } Style;

enum { POINTS_PER_LINE = 6 }; /* in the tidy style */

/* Each item of a list goes on a line of its own. */
static void begin_item(int index, FILE *out)
{
    fputs(index == 0 ? "\n  " : ",\n  ", out);
}

static void begin_group(int index, FILE *out)
{
    begin_item(index, out);
    fputs("{ ", out);
}

/* Writes the fields that differ from their defaults, in a struct of `size`.
 */
static void write_fields(int omit, const Field *table, const void *object,
                         size_t size, FILE *out)
{
    void *defaults = allocate(size);
    fields_reset(table, defaults);
    fields_write_but(omit, table, object, defaults, out);
    free(defaults);
}

#define WRITE_FIELDS(omit, table, object) \
    write_fields(omit, table, object, sizeof *(object), out)

static void end_list(Style style, FILE *out)
{
    fputs(style == TIDY ? "\n);" : ");\n", out);
}

/* `indent` is the column that the key stands in. */
static void write_points(const char *key, const Route *route, int indent,
                         Style style, FILE *out)
{
    const char *padding = style == TIDY ? " " : "";
    indent += fprintf(out, "%s = (%s", key, padding);
    for (int i = 0; i < route->points.count; i++) {
        if (i > 0 && style == TIDY && i % POINTS_PER_LINE == 0)
            fprintf(out, ",\n%*s", indent, "");
        else if (i > 0)
            fputs(", ", out);
        Tile tile = route->points.items[i].tile;
        fprintf(out, "[%d, %d]", tile.x, tile.y);
    }
    fprintf(out, "%s); ", padding);
}

static void write_terrain(const Map *map, Style style, FILE *out)
{
    fputs("terrain = (", out);
    for (int y = 0; y < map->height; y++) {
        begin_item(y, out);
        fputc('"', out);
        for (int x = 0; x < map->width; x++)
            fputc(TERRAIN_MARKS[map->terrain[y][x]], out);
        fputc('"', out);
    }
    end_list(style, out);
}

static void write_routes(const Map *map, Style style, FILE *out)
{
    fputs("routes = (", out);
    for (int i = 0; i < map->routes.count; i++) {
        begin_group(i, out);
        write_points("points", &map->routes.items[i], 4, style, out);
        WRITE_FIELDS(0, ROUTE_KEYS, &map->routes.items[i]);
        fputc('}', out);
    }
    end_list(style, out);
}

static void write_enemy_name(const Map *map, const char *key, int kind,
                             FILE *out)
{
    fprintf(out, "%s = ", key);
    field_write_text(map->enemies.items[kind].name, out);
    fputs("; ", out);
}

static void write_enemies(const Map *map, int omit, FILE *out)
{
    fputs("enemies = (", out);
    for (int i = 0; i < map->enemies.count; i++) {
        const EnemyDef *def = &map->enemies.items[i];
        begin_group(i, out);
        WRITE_FIELDS(omit, ENEMY_KEYS, def);
        if (!(omit & ART))
            write_enemy_art(def, out);
        if (def->brood >= 0)
            write_enemy_name(map, "brood", def->brood, out);
        if (def->elite)
            write_enemy_name(map, "elite_of", def->base, out);
        fputc('}', out);
    }
    fputs(");\n", out);
}

static void write_upgrades(const TowerDef *def, int omit, FILE *out)
{
    Upgrade blank = blank_upgrade();
    fputs("upgrades = { ", out);
    for (int branch = 0; branch < BRANCHES; branch++) {
        fprintf(out, "%s = (", BRANCH_KEYS[branch].key);
        for (int tier = 0; tier < def->tiers[branch]; tier++) {
            const Upgrade *upgrade = &def->upgrades[branch][tier];
            begin_item(tier, out);
            fputs("  { ", out);
            fields_write_but(omit, UPGRADE_KEYS, upgrade, &blank, out);
            fputs("adds = { ", out);
            fields_write_but(omit, STATS_KEYS, &upgrade->change,
                             &blank.change, out);
            fputs("}; }", out);
        }
        fputs("); ", out);
    }
    fputs("}; ", out);
}

static void write_towers(const Map *map, int omit, FILE *out)
{
    fputs("towers = (", out);
    for (int i = 0; i < map->towers.count; i++) {
        begin_group(i, out);
        WRITE_FIELDS(omit, TOWER_KEYS, &map->towers.items[i]);
        if (!(omit & ART))
            write_tower_art(&map->towers.items[i], out);
        write_upgrades(&map->towers.items[i], omit, out);
        fputc('}', out);
    }
    fputs(");\n", out);
}

static void write_tiles(const char *key, const Tiles *tiles, Style style,
                        FILE *out)
{
    if (tiles->count == 0)
        return;
    fprintf(out, "%s = (", key);
    for (int i = 0; i < tiles->count; i++) {
        bool breaks = style == TIDY && i % POINTS_PER_LINE == 0;
        fprintf(out, "%s[%d, %d]",
                i == 0   ? ""
                : breaks ? ",\n      "
                         : ", ",
                tiles->items[i].x, tiles->items[i].y);
    }
    fputs("); ", out);
}

static void write_ways(const char *key, const BoardChange *change,
                       WayChange how, FILE *out)
{
    int count = 0;
    for (int way = 0; way < WAYS_MAX; way++) {
        if (change->ways[way] != how)
            continue;
        if (count++ == 0)
            fprintf(out, "%s = [%d", key, way + 1);
        else
            fprintf(out, ", %d", way + 1);
    }
    fputs(count ? "]; " : "", out);
}

static void write_changes(const Map *map, int omit, Style style, FILE *out)
{
    if (map->changes.count == 0)
        return;
    fputs("changes = (", out);
    for (int i = 0; i < map->changes.count; i++) {
        const BoardChange *change = &map->changes.items[i];
        begin_group(i, out);
        WRITE_FIELDS(omit, CHANGE_KEYS, change);
        write_tiles("tiles", &change->tiles, style, out);
        write_ways("opens", change, WAY_OPENS, out);
        write_ways("closes", change, WAY_CLOSES, out);
        fputc('}', out);
    }
    end_list(style, out);
}

static void write_powers(const Map *map, int omit, FILE *out)
{
    if (omit & FORMAT_2)
        return;
    fputs("powers = (", out);
    for (int i = 0; i < map->powers.count; i++) {
        begin_group(i, out);
        WRITE_FIELDS(omit, POWER_KEYS, &map->powers.items[i]);
        fputc('}', out);
    }
    fputs(");\n", out);
}

static void write_commanders(const Map *map, int omit, FILE *out)
{
    if (map->commanders.count == 0)
        return;
    fputs("commanders = (", out);
    for (int i = 0; i < map->commanders.count; i++) {
        const CommanderDef *def = &map->commanders.items[i];
        begin_group(i, out);
        WRITE_FIELDS(omit, COMMANDER_KEYS, def);
        if (!(omit & ART))
            write_commander_art(def, out);
        if (commander_has_ability(def)) {
            fputs("ability = { ", out);
            WRITE_FIELDS(omit, POWER_KEYS, &def->ability);
            fputs("}; ", out);
        }
        fputc('}', out);
    }
    fputs(");\n", out);
}

/* A whole map defines each elite as a kind. A user's file names the plain
 * kind and the card instead. */
static void write_sent(const Map *map, int kind, Style style, FILE *out)
{
    const EnemyDef *def = &map->enemies.items[kind];
    bool asks = style == TIDY && def->is_derived;
    write_enemy_name(map, "enemy", asks ? def->base : kind, out);
    if (!asks)
        return;
    char card[NAME_SIZE];
    size_t tail = strlen(map->enemies.items[def->base].name);
    snprintf(card, strlen(def->name) - tail, "%s", def->name);
    fputs("elite = ", out);
    field_write_text(card, out);
    fputs("; ", out);
}

static void write_waves(const Map *map, Style style, FILE *out)
{
    fputs("waves = (", out);
    for (int i = 0; i < map->waves.count; i++) {
        const Wave *wave = &map->waves.items[i];
        begin_item(i, out);
        fputs("{ groups = (", out);
        for (int j = 0; j < wave->groups.count; j++) {
            fputs(j ? "," : "", out);
            fputs(style == TIDY ? "\n    { " : j ? " { " : "{ ", out);
            write_sent(map, wave->groups.items[j].enemy, style, out);
            WRITE_FIELDS(0, GROUP_KEYS, &wave->groups.items[j]);
            fputc('}', out);
        }
        fputs(style == TIDY ? " ); }" : "); }", out);
    }
    end_list(style, out);
}

static void write_versus(const Map *map, FILE *out)
{
    if (!map_is_versus(map))
        return;
    fputs("versus = { ", out);
    fields_write(VERSUS_KEYS, &map->versus, &(Versus){0}, out);
    fputs("sends = (", out);
    for (int i = 0; i < map->versus.send_count; i++) {
        const Send *send = &map->versus.sends[i];
        begin_group(i, out);
        write_enemy_name(map, "enemy", send->group.enemy, out);
        WRITE_FIELDS(0, SEND_KEYS, send);
        fputc('}', out);
    }
    fputs("); };\n", out);
}

/* Writes a key that says where things are, if the map has it. */
static void write_place(const Map *map, const char *key, Style style,
                        FILE *out)
{
    bool is_open = map_is_open(map);
    if (text_same(key, "terrain"))
        write_terrain(map, style, out);
    else if (text_same(key, "air") && map->air.points.count > 0)
        write_points(key, &map->air, 0, style, out);
    else if (text_same(key, "entry") && is_open)
        fprintf(out, "entry = [%d, %d]; ", map->entry.x, map->entry.y);
    else if (text_same(key, "exit") && is_open)
        fprintf(out, "exit = [%d, %d];\n", map->exit.x, map->exit.y);
    else if (text_same(key, "more_entries"))
        write_tiles(key, &map->more_entries, style, out);
    else if (text_same(key, "more_exits"))
        write_tiles(key, &map->more_exits, style, out);
    else if (text_same(key, "routes") && !is_open)
        write_routes(map, style, out);
    else if (text_same(key, "post") && map->has_post)
        fprintf(out, "post = [%d, %d];\n", map->post.x, map->post.y);
}

static void write_defence(const Map *map, int omit, FILE *out)
{
    static const char *const BOARD[] = {
        "terrain",      "air",        "entry", "exit",
        "more_entries", "more_exits", "routes"};
    WRITE_FIELDS(omit, MAP_KEYS, map);
    fputc('\n', out);
    if (!(omit & ART))
        write_theme(map, out);
    for (int i = 0; i < LENGTH(BOARD); i++)
        write_place(map_one_side(map), BOARD[i], DENSE, out);
    write_changes(map, omit, DENSE, out);
    write_powers(map, omit, out);
    write_commanders(map, omit, out);
    write_place(map, "post", DENSE, out);
    write_enemies(map, omit, out);
    write_towers(map, omit, out);
    write_waves(map, DENSE, out);
    write_versus(map, out);
}

static void write_level(const Map *map, const Level *level, FILE *out)
{
    fputs("{ ", out);
    WRITE_FIELDS(0, LEVEL_KEYS, level);
    fputs("monsters = (", out);
    for (int kind = level->first; kind < level->end; kind++) {
        begin_item(kind - level->first, out);
        fputs("  { ", out);
        WRITE_FIELDS(0, MONSTER_KEYS, &map->enemies.items[kind]);
        fputc('}', out);
    }
    fputs("); }", out);
}

static void write_sortie(const Map *map, int omit, FILE *out)
{
    WRITE_FIELDS(omit, SORTIE_KEYS, map);
    fputs("\nship = { ", out);
    WRITE_FIELDS(0, SHIP_KEYS, &map->arcade);
    fputs("guns = (", out);
    for (int i = 0; i < map->towers.count; i++) {
        begin_group(i, out);
        WRITE_FIELDS(0, CANNON_KEYS, &map->towers.items[i]);
        fputc('}', out);
    }
    fputs("); };\nlevels = (", out);
    for (int i = 0; i < map->arcade.levels.count; i++) {
        begin_item(i, out);
        write_level(map, &map->arcade.levels.items[i], out);
    }
    fputs(");\n", out);
}

/* Format 1 is written without the later keys, so its hash stays the same. */
static char *write_whole(const Map *map, int omit)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    if (map->kind == SORTIE)
        write_sortie(map, omit, out);
    else
        write_defence(map,
                      map->format >= 2 ? omit : FORMAT_2 | (omit & ~COSMETIC),
                      out);
    return writer_close(&writer);
}

char *map_write(const Map *map)
{
    return write_whole(map, 0);
}

/* A number is written even if it is the usual one. */
static void write_value(const Map *map, const char *key, FILE *out)
{
    Field table[] = {FIELDS_END, FIELDS_END};
    if (!fields_find(MAP_KEYS, key, table))
        return;
    Map unset = {0};
    if (field_is_number(table))
        *field_int(table, &unset) = UNSET;
    fields_write(table, map, &unset, out);
}

char *map_write_setting(const Map *map, const char *key)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    write_value(map, key, out);
    write_place(map, key, TIDY, out);
    if (text_same(key, "waves"))
        write_waves(map, TIDY, out);
    else if (text_same(key, "changes"))
        write_changes(map, 0, TIDY, out);
    else if (text_same(key, "theme") && theme_of(map) >= 0)
        fprintf(out, "theme = \"%s\";", theme_names()[theme_of(map)]);
    char *text = writer_close(&writer);
    if (*text)
        strrchr(text, ';')[1] = '\0';
    return text;
}

uint64_t map_terms(const Map *map, int rules)
{
    char *content = *map->hand.base_terms
                        ? text_format("modifiers on %s for %d",
                                      map->hand.base_terms, map_seats(map))
                        : write_whole(map, COSMETIC | ART | NOT_IN_TERMS);
    char *as_first = with_first_wording(content);
    char *terms = text_format("%d\n%s", rules, as_first);
    uint64_t hash = hash_bytes(terms, strlen(terms));
    free(terms);
    free(as_first);
    free(content);
    return hash;
}
