#include "screens/play/next_wave.h"

#include "base/plural.h"
#include "screens/play/facts.h"
#include "sim/wave.h"
#include "words/parties.h"

/* How much to say about each group. Each level is tried until the row fits.
 */
typedef enum {
    SAY_ALL,
    SAY_NEW,
    SAY_HEALTH,
    SAY_GATES,
    SAY_AIRWAY,
    SAY_NAMES,
    SAY_GLYPHS
} Detail;

static void write_parties(Pen *pen, const Map *map, const Parties *parties,
                          Detail detail)
{
    EACH (const Party, party, *parties) {
        const EnemyDef *def = party_def(map, party);
        bool is_described =
            *def->about &&
            (detail == SAY_ALL ||
             (detail == SAY_NEW &&
              wave_first_with(map, party->kind) == party->wave));
        pen->x += party > parties->items;
        pen_write(pen, INK_TEXT, " %s", figure(party->count).text);
        /* A description is of one enemy, so it can't follow a plural. */
        if (is_described)
            pen_glyph(pen, INK_TEXT, GLYPH_TIMES);
        pen_write(pen, INK_TEXT, " ");
        facts_enemy_badge(pen, def);
        if (detail < SAY_GLYPHS)
            pen_write(
                pen, INK_TEXT, "%s",
                noun_for(is_described ? 1 : party->count, def->name).text);
        pen->x -= detail == SAY_GLYPHS;
        /* This explains the flyers' line on the board. */
        if (def->flies && detail <= SAY_AIRWAY) {
            pen_write(pen, INK_DIM, " along ");
            pen_meter(pen, INK_AIRWAY, GLYPH_AIRWAY, 3, 3);
        }
        if (is_described)
            pen_write(pen, INK_DIM, " (%s)", def->about);
        if (detail <= SAY_HEALTH)
            pen_write(pen, INK_LIVES, " %s hp", party_health(party).text);
        if (detail <= SAY_GATES && map_ways(map) > 1 && party->route)
            pen_write(pen, INK_DIM, ", %s", party_gate(map, party).text);
    }
}

static void fit_parties(Pen *pen, const World *world)
{
    pen_write(pen, INK_DIM, "Next");
    Parties parties = {0};
    parties_add(&parties, world, world->wave + 1, false);
    Detail detail = SAY_ALL;
    for (; detail < SAY_GLYPHS; detail++) {
        Pen trial = *pen;
        trial.box.height = 0;
        write_parties(&trial, world->map, &parties, detail);
        if (pen_room(&trial) >= 0)
            break;
    }
    write_parties(pen, world->map, &parties, detail);
    ARRAY_FREE(parties);
}

void next_wave_write(NextWave *kept, Pen *pen, const World *world)
{
    int width = pen_room(pen);
    Cell *row = canvas_cell(pen->canvas, pen->x, pen->y);
    size_t size = (size_t)width * sizeof *row;
    if (kept->map == world->map && kept->wave == world->wave &&
        kept->cells.count == width &&
        kept->look.palette == pen->look.palette &&
        kept->look.unicode == pen->look.unicode) {
        memcpy(row, kept->cells.items, size);
        return;
    }
    fit_parties(pen, world);
    ARRAY_RESERVE(kept->cells, width);
    memcpy(kept->cells.items, row, size);
    kept->cells.count = width;
    kept->map = world->map;
    kept->wave = world->wave;
    kept->look = pen->look;
}

void next_wave_free(NextWave *kept)
{
    ARRAY_FREE(kept->cells);
    *kept = (NextWave){0};
}
