#include "content/art.h"

#include "base/random.h"
#include "content/key_rows.h"
#include "content/keys.h"
#include "content/sections/kinds.h"

enum { WORD_SIZE = 16, THEMES_MAX = 16, SUITS_SIZE = 200 };

typedef struct {
    char name[WORD_SIZE];
    int colour;
    Sprite sprite;
} KindArt;

typedef ARRAY(KindArt) KindArts;

typedef struct {
    KindArts enemies, towers, commanders;
    int theme_count;
    const char *theme_names[THEMES_MAX + 1];
    struct {
        char name[WORD_SIZE], suits[SUITS_SIZE];
        Theme theme;
    } themes[THEMES_MAX];
} StandardArt;

static const struct {
    const char *key;
    Shade first;
    int count;
} RAMPS[] = {{"ground", SHADE_GROUND, 3}, {"road", SHADE_ROAD, 2},
             {"water", SHADE_WATER, 3},   {"rock", SHADE_ROCK, 3},
             {"leaves", SHADE_LEAVES, 3}, {"hill", SHADE_HILL, 3},
             {"bridge", SHADE_BRIDGE, 3}, {"shadow", SHADE_SHADOW, 1},
             {"shore", SHADE_SHORE, 1},   {"verge", SHADE_VERGE, 1},
             {"tuft", SHADE_TUFT, 1},     {"flower", SHADE_FLOWER, 1}};

/* Reads a word that must be one of `words`. */
static bool read_choice(Setting *setting, const char *const *words,
                        int *choice)
{
    Field field = {config_setting_name(setting), AS_WORD, .words = words};
    return read_field(&field, setting, choice);
}

/* A row holds one frame, or two with a blank between them. */
static bool read_sprite_row(Sprite *sprite, int y, Setting *row)
{
    const char *text = config_setting_get_string(row);
    if (!text || text[strspn(text, SPRITE_MARKS " ")])
        return COMPLAIN(row,
                        "a sprite's row must be text, in quotes, made of %s",
                        SPRITE_MARKS);
    int width = (int)strcspn(text, " ");
    int frames = text[width] ? 2 : 1;
    if (width < 1 || width > SPRITE_SIZE)
        return COMPLAIN(row,
                        "a sprite's row needs from 1 to %d pixels, with . "
                        "for a clear one",
                        SPRITE_SIZE);
    if (y == 0) {
        sprite->width = (unsigned char)width;
        sprite->frames = (unsigned char)frames;
    }
    if (width != sprite->width || frames != sprite->frames ||
        (int)strlen(text) != frames * (width + 1) - 1 ||
        strchr(text, ' ') != strrchr(text, ' '))
        return COMPLAIN(row,
                        "a sprite's rows must match: one frame or two, "
                        "each %d wide, with . for a clear pixel",
                        sprite->width);
    for (int frame = 0; frame < frames; frame++)
        for (int x = 0; x < width; x++)
            sprite->pixels[frame][y][x] = (unsigned char)strcspn(
                SPRITE_MARKS, (char[]){text[frame * (width + 1) + x], 0});
    return true;
}

static void read_sprite(Sprite *sprite, Setting *list)
{
    if (!list)
        return;
    int height = read_list(list, 0, SPRITE_SIZE);
    *sprite = (Sprite){.height = (unsigned char)height};
    for (int y = 0; y < height; y++)
        if (!read_sprite_row(sprite, y, setting_item(list, y)))
            return;
}

static void read_art(int *colour, Sprite *sprite, Setting *group)
{
    Setting *word = setting_member(group, "colour");
    if (word)
        read_choice(word, COLOUR_NAMES, colour);
    read_sprite(sprite, setting_member(group, "sprite"));
}

/* "2f4d2c", or "2f4d2c 22" with its fixed colour. */
static void read_paint(Paint *paint, Setting *setting)
{
    enum { DIGITS = 6 };
    const char *text = config_setting_get_string(setting);
    text = !text ? "" : text + (*text == '#');
    int64_t fixed = 0;
    if (strspn(text, "0123456789abcdefABCDEF") != DIGITS ||
        (text[DIGITS] &&
         (text[DIGITS] != ' ' || !text_to_number(text + DIGITS + 1, &fixed) ||
          fixed < FIRST_FIXED || fixed >= FIXED_COLOURS))) {
        COMPLAIN(setting,
                 "a colour is six hex digits, and may have a fixed colour "
                 "from 16 to 255 after them, as in \"2f4d2c 22\"");
        return;
    }
    int rgb = (int)strtol(text, NULL, 16);
    *paint = fixed ? PAINT(rgb, fixed) : paint_from_rgb(rgb);
}

static const Field LIQUID[] = {
    {"liquid", AS_NAME, offsetof(Theme, liquid), 1, .max = LIQUID_LENGTH},
    FIELDS_END};

static void read_shades(Theme *theme, Setting *group)
{
    for (int i = 0; i < LENGTH(RAMPS); i++) {
        Setting *given = setting_member(group, RAMPS[i].key);
        Paint *paints = &theme->shades[RAMPS[i].first];
        int count = RAMPS[i].count;
        if (given && count == 1)
            read_paint(paints, given);
        else
            for (int j = read_list(given, count, count); j-- > 0;)
                read_paint(&paints[j], setting_item(given, j));
    }
    read_sprite(&theme->tree, setting_member(group, "tree"));
    Setting *liquid = setting_member(group, LIQUID->key);
    if (liquid)
        read_field(LIQUID, liquid, theme);
}

static void read_arts(KindArts *arts, Setting *list)
{
    for (int i = 0; i < read_list(list, 1, INT_MAX); i++) {
        Setting *group = setting_item(list, i);
        KindArt art = {0};
        snprintf(art.name, WORD_SIZE, "%s", read_name(group));
        read_art(&art.colour, &art.sprite, group);
        ARRAY_PUSH(*arts, art);
    }
}

static void read_standard_art(void *all, Setting *root)
{
    StandardArt *into = all;
    read_arts(&into->enemies, setting_member(root, "enemies"));
    read_arts(&into->towers, setting_member(root, "towers"));
    read_arts(&into->commanders, setting_member(root, "commanders"));
    Setting *list = setting_member(root, "themes");
    for (int i = 0; i < read_list(list, 1, THEMES_MAX); i++) {
        Setting *group = setting_item(list, i);
        const char *suits = "";
        config_setting_lookup_string(group, "suits", &suits);
        snprintf(into->themes[i].name, WORD_SIZE, "%s", read_name(group));
        snprintf(into->themes[i].suits, SUITS_SIZE, " %s ", suits);
        read_shades(&into->themes[i].theme, group);
        into->theme_names[into->theme_count++] = into->themes[i].name;
    }
}

static const StandardArt *standard(void)
{
    static StandardArt all;
    if (all.theme_count == 0)
        built_in_read(ART_FILES, read_standard_art, &all);
    return &all;
}

/* A name that has no standard art gets no sprite, and a bright colour that
 * depends on the name. */
static KindArt art_of(const KindArts *arts, const char *name)
{
    EACH (const KindArt, art, *arts)
        if (strcmp(art->name, name) == 0)
            return *art;
    uint64_t hash = hash_bytes(name, strlen(name));
    return (KindArt){.colour = RED + (int)(hash % (PINK - RED + 1))};
}

bool art_knows_tower(const char *name)
{
    EACH (const KindArt, art, standard()->towers)
        if (text_same(art->name, name))
            return true;
    return false;
}

void read_enemy_art(EnemyDef *def, bool is_new, Setting *group)
{
    KindArt usual = art_of(&standard()->enemies, def->name);
    if (is_new && (usual.name[0] || !def->picture.height)) {
        def->colour = usual.colour;
        def->picture = usual.sprite;
    }
    read_art(&def->colour, &def->picture, group);
}

void read_tower_art(TowerDef *def, bool is_new, Setting *group)
{
    KindArt usual = art_of(&standard()->towers, def->name);
    if (is_new && usual.name[0])
        def->picture = usual.sprite;
    read_sprite(&def->picture, setting_member(group, "sprite"));
}

/* A new name gets the first of the list. */
static Sprite usual_commander(const char *name)
{
    const KindArts *arts = &standard()->commanders;
    KindArt art = art_of(arts, name);
    return art.name[0] ? art.sprite : arts->items[0].sprite;
}

void read_commander_art(CommanderDef *def, bool is_new, Setting *group)
{
    if (is_new)
        def->picture = usual_commander(def->name);
    read_sprite(&def->picture, setting_member(group, "sprite"));
}

static void read_standard_theme(Theme *theme, Setting *name)
{
    int choice = 0;
    if (name)
        read_choice(name, standard()->theme_names, &choice);
    *theme = standard()->themes[choice].theme;
}

void read_theme(Map *map, Setting *root)
{
    Setting *theme = setting_member(root, "theme");
    if (!theme)
        return;
    if (!config_setting_is_group(theme)) {
        read_standard_theme(&map->theme, theme);
        return;
    }
    Field keys[LENGTH(RAMPS) + 4] = {
        {OWN("like")}, {OWN("tree")}, {OWN("liquid")}};
    for (int i = 0; i < LENGTH(RAMPS); i++)
        keys[i + 3] = (Field){OWN(RAMPS[i].key)};
    read_fields(keys, theme, map);
    read_standard_theme(&map->theme, setting_member(theme, "like"));
    read_shades(&map->theme, theme);
}

/* Chooses by the first word of the map's name, or else takes the first
 * theme. */
static const Theme *suitable_theme(const Map *map)
{
    const StandardArt *all = standard();
    char word[NAME_SIZE + 2];
    snprintf(word, sizeof word, " %.*s ", (int)strcspn(map->name, " "),
             map->name);
    int choice = all->theme_count - 1;
    while (choice > 0 && !strcasestr(all->themes[choice].suits, word))
        choice--;
    return &all->themes[choice].theme;
}

/* If an earlier tower has the same colour, a tower takes an unused one, so
 * that no two on a board look alike. */
static void choose_hues(Map *map)
{
    int wanted = 0, taken = 0;
    EACH (const TowerDef, def, map->towers)
        wanted |= 1 << def->colour;
    EACH (TowerDef, def, map->towers) {
        def->hue = def->colour;
        for (int i = 0; i < COLOURS && has_bit(taken, def->hue); i++)
            if (!has_bit(wanted | taken, (FLAME + i) % COLOURS))
                def->hue = (FLAME + i) % COLOURS;
        if (map->kind == DEFENCE)
            taken |= 1 << def->hue;
    }
}

void art_finish(Map *map)
{
    if (!map->theme.shades[SHADE_GROUND])
        map->theme = *suitable_theme(map);
    choose_hues(map);
}

static void write_sprite(const char *key, const Sprite *sprite,
                         const Sprite *usual, FILE *out)
{
    if (memcmp(sprite, usual, sizeof *sprite) == 0)
        return;
    fprintf(out, "%s = (", key);
    for (int y = 0; y < sprite->height; y++) {
        fputs(y ? ", \"" : "\"", out);
        for (int frame = 0; frame < sprite->frames; frame++) {
            for (int x = 0; x < sprite->width; x++)
                fputc(SPRITE_MARKS[sprite->pixels[frame][y][x]], out);
            fputc(frame + 1 < sprite->frames ? ' ' : '"', out);
        }
    }
    fputs("); ", out);
}

void write_enemy_art(const EnemyDef *def, FILE *out)
{
    KindArt usual = art_of(&standard()->enemies, def->name);
    if (def->colour != usual.colour)
        fprintf(out, "colour = \"%s\"; ", COLOUR_NAMES[def->colour]);
    write_sprite("sprite", &def->picture, &usual.sprite, out);
}

void write_tower_art(const TowerDef *def, FILE *out)
{
    KindArt usual = art_of(&standard()->towers, def->name);
    write_sprite("sprite", &def->picture, &usual.sprite, out);
}

void write_commander_art(const CommanderDef *def, FILE *out)
{
    Sprite usual = usual_commander(def->name);
    write_sprite("sprite", &def->picture, &usual, out);
}

static bool same_theme(const Theme *a, const Theme *b)
{
    return memcmp(a->shades, b->shades, sizeof a->shades) == 0 &&
           memcmp(&a->tree, &b->tree, sizeof a->tree) == 0 &&
           strcmp(a->liquid, b->liquid) == 0;
}

static void write_shades(const Theme *theme, FILE *out)
{
    for (int i = 0; i < LENGTH(RAMPS); i++) {
        int count = RAMPS[i].count;
        fprintf(out, "%s = %s", RAMPS[i].key, count > 1 ? "(" : "");
        for (int j = 0; j < count; j++) {
            Paint paint = theme->shades[(int)RAMPS[i].first + j];
            fprintf(out, "%s\"%06x %d\"", j ? ", " : "", paint >> 8,
                    paint_fixed(paint));
        }
        fputs(count > 1 ? "); " : "; ", out);
    }
}

const char *const *theme_names(void)
{
    return standard()->theme_names;
}

int theme_of(const Map *map)
{
    for (int i = 0; i < standard()->theme_count; i++)
        if (same_theme(&map->theme, &standard()->themes[i].theme))
            return i;
    return -1;
}

void theme_give(Map *map, int choice)
{
    map->theme = standard()->themes[choice].theme;
}

void write_theme(const Map *map, FILE *out)
{
    const StandardArt *all = standard();
    if (same_theme(&map->theme, suitable_theme(map)))
        return;
    if (theme_of(map) >= 0) {
        fprintf(out, "theme = \"%s\";\n", theme_names()[theme_of(map)]);
        return;
    }
    fputs("theme = { ", out);
    write_shades(&map->theme, out);
    fields_write(LIQUID, &map->theme, &all->themes[0].theme, out);
    write_sprite("tree", &map->theme.tree, &all->themes[0].theme.tree, out);
    fputs("};\n", out);
}
