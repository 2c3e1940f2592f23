#include "render/units.h"

#include "render/enemies.h"
#include "render/pixels.h"
#include "render/seats.h"
#include "sim/units/unit.h"
#include "sim/units/way.h"

Ink unit_ink(int seat)
{
    return (Ink)(INK_TOWER + seat_colour(seat));
}

/* The plain look writes in white on every plate, but a unit must show its
 * seat. */
static Style style_of(Look look, int seat)
{
    Style style = look_style(look, unit_ink(seat));
    if (look.palette == PLAIN)
        style.fore = HUES[seat_colour(seat)].letter;
    return style;
}

static Health health_of(const Unit *unit)
{
    return health_level(unit_health(unit), unit->full_health);
}

void unit_draw_goal(const Board *board, const Unit *unit)
{
    Box box = board_tile_box(board, unit->goal);
    Ink ink = unit_ink(unit->seat);
    box.y += box.height / 2;
    board_mark_cell(board, box.x, box.y, '(', ink);
    board_mark_cell(board, box.x + box.width - 1, box.y, ')', ink);
}

/* A fallen commander is a countdown at its post. */
static void draw_return(const Board *board, const World *world,
                        const Unit *unit)
{
    Vec post = tile_centre(unit_home(world, unit));
    board_mark_label(
        board, board_point_box(board, post),
        phrase("%c%ds", COMMANDER_GLYPH, seconds_in(unit->absent)).text,
        INK_STUNNED);
}

/* How many soldiers before `end` in the list share a unit's tile. */
static int soldiers_with(const World *world, const Unit *unit,
                         const Unit *end)
{
    int count = 0;
    for (const Unit *other = world->units.items; other < end; other++)
        count += !unit_is_commander(other) && !other->absent &&
                 tile_equal(tile_of(other->at), tile_of(unit->at));
    return count;
}

/* After a commander comes a sign of its health, and after soldiers their
 * number. On a tower, the tower's letter stays. */
static void draw_letters(const Board *board, const World *world,
                         const Unit *unit)
{
    static const Glyph SIGNS[HEALTHS] = {GLYPH_BLANK, GLYPH_HURT,
                                         GLYPH_DYING};
    Look look = board->look;
    bool leads = unit_is_commander(unit);
    int soldiers = soldiers_with(world, unit, ARRAY_LAST(world->units) + 1);
    wchar_t glyph = leads ? COMMANDER_GLYPH : SOLDIER_GLYPH;
    wchar_t sign = leads || soldiers == 1
                       ? look_glyph(look, SIGNS[health_of(unit)])
                       : '0' + MIN(soldiers, 9);
    Style style = style_of(look, unit->seat);
    Box at = enemy_letters_box(board, unit->at);
    if (world_tower_at(world, tile_of(unit->at))) {
        board_put(board, at.x + 1, at.y, glyph, style);
        return;
    }
    board_put(board, at.x, at.y, glyph, style);
    board_put(board, at.x + 1, at.y, sign,
              health_of(unit) == HEALTH_DYING ? look_style(look, INK_DYING)
                                              : style);
}

/* Soldiers on one tile stand side by side. */
static void draw_sprite(const Board *board, const World *world,
                        const Unit *unit)
{
    static const Sprite SOLDIER = {
        2, 4, 2, {{{8}, {13, 4}, {2, 4}, {1}}, {{8}, {13}, {2, 4}, {1}}}};
    bool leads = unit_is_commander(unit);
    const Sprite *sprite = leads ? &unit->commander->picture : &SOLDIER;
    int width = enlarged(board, sprite->width);
    Pixel corner = pixel_of(board, unit->at);
    corner.x -= width / 2;
    corner.y += enlarged(board, 2) - enlarged(board, sprite->height);
    if (!leads)
        corner.x += ((soldiers_with(world, unit, unit) + 1) % 3 - 1) * width;
    const Enemy *foe = world_enemy(world, unit->held[0]);
    int facing = foe ? leg_position(&foe->leg).x - unit->at.x
                     : unit->next.x - unit->tile.x;
    Colour colour = unit->is_raised ? PURPLE : seat_colour(unit->seat);
    int frame = unit->is_standing ? unit->cooldown / 8 : corner.x + corner.y;
    Pose pose = {HUES[colour].tones, frame, .mirrored = facing < 0};
    if (leads)
        sprite_draw_outline(board, sprite, corner, pose);
    sprite_draw(board, sprite, corner, pose);
    Box bar = {board->box.x + corner.x,
               board->box.y + divide_down(corner.y, 2) - 1, width, 1};
    if (unit->wounds > 0)
        health_bar_draw(board, bar, unit_health(unit), unit->full_health,
                        false);
    if (leads)
        board_mark_cell(board, bar.x + (unit->wounds ? -1 : width / 2 - 1),
                        MAX(bar.y, board->box.y), COMMANDER_GLYPH,
                        unit_ink(unit->seat));
}

/* It keeps its own letter or sprite, in the colour of its new side. */
static void draw_turncoat(const Board *board, const World *world,
                          const Turncoat *turncoat)
{
    const EnemyDef *def = &world->map->enemies.items[turncoat->kind];
    Vec at = way_position(turncoat->tile, turncoat->next, turncoat->along);
    Box box = enemy_letters_box(board, at);
    Style style = style_of(board->look, turncoat->seat);
    if (board_has_sprites(board) && def->picture.height) {
        Pixel corner = pixel_of(board, at);
        corner.x -= enlarged(board, def->picture.width) / 2;
        corner.y += enlarged(board, 2) - enlarged(board, def->picture.height);
        sprite_draw(board, &def->picture, corner,
                    (Pose){HUES[seat_colour(turncoat->seat)].tones,
                           .mirrored = turncoat->next.x < turncoat->tile.x});
        box.y = board->box.y + divide_down(corner.y, 2) - 1;
    } else {
        board_put(board, box.x, box.y, def->glyph, style);
    }
    board_put(board, box.x + 1, box.y, SOLDIER_GLYPH, style);
}

void units_draw(const Board *board, const World *world)
{
    EACH (const Turncoat, turncoat, world->turncoats)
        draw_turncoat(board, world, turncoat);
    for (int i = world->units.count - 1; i >= 0; i--) {
        const Unit *unit = &world->units.items[i];
        if (unit_is_commander(unit) && unit->absent)
            draw_return(board, world, unit);
        if (unit->absent)
            continue;
        if (unit_is_commander(unit) && !unit->is_standing)
            unit_draw_goal(board, unit);
        if (board_has_sprites(board) &&
            (!unit_is_commander(unit) || unit->commander->picture.height))
            draw_sprite(board, world, unit);
        else
            draw_letters(board, world, unit);
    }
}
