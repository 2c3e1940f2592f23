/* The sidebar's list of the enemies on the road. It also explains the letters
 * and signs on the board. */
#include "render/enemies.h"
#include "screens/play/sidebar.h"

typedef struct {
    const EnemyDef *def;
    int count;
} Kind;

typedef ARRAY(Kind) Kinds;

/* Bosses and healers come first, so that a short list never drops them. */
static bool goes_before(const EnemyDef *a, const EnemyDef *b)
{
    if (a->boss != b->boss)
        return a->boss;
    if (!a->heals != !b->heals)
        return a->heals;
    return a < b;
}

static Kinds count_kinds(const World *world)
{
    Kinds kinds = {0};
    EACH (const Enemy, enemy, world->enemies) {
        int at = 0;
        while (at < kinds.count &&
               goes_before(kinds.items[at].def, enemy->def))
            at++;
        if (at == kinds.count || kinds.items[at].def != enemy->def)
            ARRAY_INSERT(kinds, at, (Kind){enemy->def, 0});
        kinds.items[at].count++;
    }
    return kinds;
}

/* An elite's own name is too long here, and its sign says that it is one. */
static void write_kind(Pen pen, const Map *map, Kind kind, bool has_name)
{
    const EnemyDef *def = kind.def;
    enemy_letters_write(&pen, def);
    if (def->elite)
        def = &map->enemies.items[def->base];
    if (has_name)
        pen_write(&pen, INK_TEXT, " %s", def->name);
    pen_right(&pen, INK_TEXT, " %s ", figure(kind.count).text);
}

/* If the rows are too few, the list gets two columns and loses its names. */
static void write_kinds(Pen *pen, const Map *map, const Kinds *kinds)
{
    enum { NAMED_WIDTH = 16 };
    int rows = MIN(pen_rows_left(pen), kinds->count);
    int columns = rows < kinds->count ? 2 : 1;
    int width = pen->box.width / columns;
    for (int row = 0; row < rows; row++, pen_next_row(pen))
        for (int i = row, column = 0; i < kinds->count && column < columns;
             i += rows, column++)
            write_kind(pen_column(pen, column * width, width), map,
                       kinds->items[i], width >= NAMED_WIDTH);
}

/* The signs on enemies come first, and are short enough for the sidebar. */
static const struct {
    Glyph glyph;
    Ink ink;
    const char *meaning;
} SIGNS[] = {{GLYPH_HURT, INK_ENEMY + GREY, "hurt"},
             {GLYPH_DYING, INK_DYING, "dying"},
             {GLYPH_HEALER, INK_HEALER, "healer"},
             {GLYPH_ELITE, INK_ENEMY + GREY, "elite"},
             {GLYPH_SHOT, INK_ENEMY + FLAME, "burning"},
             {GLYPH_SLOWED, INK_ENEMY + CYAN, "slowed"},
             {GLYPH_AIRWAY, INK_ENEMY + GREY, "carried"},
             {GLYPH_SHIELDED, INK_ENEMY + GREY, "shield"},
             {GLYPH_IDLE, INK_ENEMY + GREY, "dug in"},
             {GLYPH_STUNNED, INK_STUNNED, "stunned"},
             {GLYPH_VETERAN, INK_GOLD, "veteran"},
             {GLYPH_IDLE, INK_TEXT, "worn out tower"},
             {GLYPH_SHOT, INK_TEXT, "your shot"},
             {GLYPH_DANGER, INK_HOSTILE, "enemy attack"},
             {GLYPH_SOON, INK_TEXT, "changes soon"},
             {GLYPH_AIRWAY, INK_AIRWAY, "flyers' path"},
             {GLYPH_ROAD, INK_ROAD, "road"},
             {GLYPH_COVERED, INK_TEXT, "road in range"},
             {GLYPH_GROUND, INK_TEXT, "ground"},
             {GLYPH_WATER, INK_WATER, "water"},
             {GLYPH_HILL, INK_TEXT, "hill"},
             {GLYPH_TREE, INK_TEXT, "forest"},
             {GLYPH_RUBBLE, INK_DIM, "rubble"}};

void legend_write_signs(Pen *pen, bool with_all_marks)
{
    enum { SHORT_SIGNS = 10 };
    int count = with_all_marks ? LENGTH(SIGNS) : SHORT_SIGNS;
    int width = with_all_marks ? 17 : 10;
    int columns = MAX((pen->box.width + 2) / width, 1);
    for (int i = 0; i < count; i++) {
        pen_tab(pen, i % columns * width);
        pen_glyph(pen, SIGNS[i].ink, SIGNS[i].glyph);
        pen_write(pen, INK_DIM, " %s", SIGNS[i].meaning);
        if (i % columns == columns - 1 || i == count - 1)
            pen_next_row(pen);
    }
}

void legend_draw(Pen *pen, const World *world)
{
    pen_write(pen, INK_STRONG, "On the road");
    pen_end_row(pen, INK_STRONG, "%s ", figure(world->enemies.count).text);
    Kinds kinds = count_kinds(world);
    write_kinds(pen, world->map, &kinds);
    ARRAY_FREE(kinds);
}
