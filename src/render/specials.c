#include "render/specials.h"

#include "render/pixels.h"
#include "sim/special/places.h"

/* A wire hurts on whole tiles, so it is drawn on them and not as a line. */
static void draw_wire(const Board *board, Tripwire wire, const TowerDef *def)
{
    for (Leg leg = leg_between(wire.from, wire.to); wire_follow(&leg);) {
        /* Half of the tile is left, so that the road still shows. */
        Box box = board_tile_box(board, leg.tile);
        box.x += box.width - board->scale;
        box.width = board->scale;
        tile_tint(board, leg.tile, HUES[def->hue].tones[TONE_DARK], 30);
        board_mark(board, box, '\\', (Ink)(INK_TINTED + def->hue));
    }
}

void specials_draw(const Board *board, const World *world)
{
    EACH (const Tripwire, wire, world->wires) {
        const Tower *tower = world_tower_at(world, wire->from);
        if (!tower->stunned)
            draw_wire(board, *wire, tower->def);
    }
    /* A mine is a shot that lies still. */
    EACH (const Mine, mine, world->mines)
        board_mark_point(
            board, tile_centre(mine->tile),
            look_glyph(board->look, GLYPH_SHOT),
            (Ink)(INK_TINTED + world_tower(world, mine->tower)->def->hue));
}

void specials_draw_ghost(const Board *board, const World *world,
                         const TowerDef *def, Tile tile)
{
    EACH (const Tower, other, world->towers)
        if (special_can_wire(world, &def->stats[0][0], tile, other))
            draw_wire(board, (Tripwire){tile, other->tile}, def);
}
