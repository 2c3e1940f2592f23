/* The sidebar's parts about units. */
#include "render/units.h"
#include "screens/play/facts.h"
#include "screens/play/sidebar.h"
#include "screens/play/stage_picture.h"
#include "sim/units/commander.h"
#include "sim/units/unit.h"
#include "words/commanders.h"

static void write_badge(Pen *pen, const Unit *unit)
{
    pen_put(pen, unit_ink(unit->seat),
            unit_is_commander(unit) ? COMMANDER_GLYPH : SOLDIER_GLYPH);
    pen->x++;
}

/* The bar is never empty while the unit lives, and full only if it is
 * unhurt. */
static void write_health(Pen *pen, const Unit *unit, int width)
{
    int64_t health = unit_health(unit);
    if (unit->absent)
        pen_write(pen, INK_BAD, "in %ds", seconds_in(unit->absent));
    else
        pen_meter(pen, 3 * health > unit->full_health ? INK_GOOD : INK_BAD,
                  GLYPH_BAR,
                  MAX((int)(health * width / unit->full_health), 1), width);
}

static void write_key(const Stage *stage, Pen *pen, Action action)
{
    if (!stage->playable)
        return;
    ui_clickable(stage->ui, pen_row(pen), action, 0);
    pen_write(pen, INK_DIM, "%s ", ui_key(stage->ui, action).text);
}

void unit_panel_draw_status(const Stage *stage, Pen pen)
{
    enum { ABILITY_WIDTH = 9, BAR_WIDTH = 5, NAMED_WIDTH = 32 };
    const World *world = stage_world(stage);
    const Unit *unit = world_commander(world, stage->seat);
    const PowerDef *ability = &unit->commander->ability;
    int split = pen.box.width - ABILITY_WIDTH;
    Pen left = pen_column(&pen, 0, split);
    Pen right = pen_column(&pen, split, ABILITY_WIDTH);
    write_key(stage, &left, ACTION_MARCH);
    write_badge(&left, unit);
    if (pen.box.width >= NAMED_WIDTH)
        pen_write(&left, INK_TEXT, "%.10s ", title_of(unit_name(unit)).text);
    write_health(&left, unit, MAX(pen_room(&left) - 1, BAR_WIDTH));
    if (!commander_has_ability(unit->commander))
        return;
    write_key(stage, &right, ACTION_ABILITY);
    if (unit->ability_wait)
        pen_write(&right, INK_DIM, "%ds", seconds_in(unit->ability_wait));
    else
        pen_write(&right,
                  world_in_wave(world) && !unit->absent ? INK_GOLD : INK_DIM,
                  "%s", title_of(ability->name).text);
}

void unit_panel_draw(const Stage *stage, Pen *pen, const Unit *unit)
{
    const Tower *barracks = world_tower(stage_world(stage), unit->barracks);
    const Gun *gun = barracks ? &barracks->stats->gun : &unit->commander->gun;
    write_badge(pen, unit);
    pen_write(pen, INK_STRONG, "%s", title_of(unit_name(unit)).text);
    if (unit_is_commander(unit)) {
        pen_tab(pen, pen->box.width - COMMANDER_LEVEL_MAX);
        pen_meter(pen, INK_GOLD, GLYPH_STAR, unit->level,
                  COMMANDER_LEVEL_MAX);
    }
    pen_next_row(pen);
    if (stage->sending)
        stage_write_verdict(stage, pen, "sends it");
    else
        pen_wrap(pen, INK_HINT, "%s",
                 title_of(phrase_unit_doing(unit).text).text);
    facts_row(pen, "Health", "%s/%s", figure(unit_health(unit)).text,
              figure(unit->full_health).text);
    Stats stats = {.gun = *gun};
    stats.gun.shot.damage = (int)MIN(
        amount_scale(gun->shot.damage, WHOLE + unit_bonus(unit)), INT_MAX);
    facts_gun(pen, &stats, unit->body->range, gun_reload(gun));
    if (!unit_is_commander(unit))
        return;
    if (commander_next_level(unit))
        facts_row(pen, "Next level", "%d/%d", unit->experience,
                  commander_next_level(unit));
    pen_wrap(pen, INK_TEXT, "%s", unit->commander->about);
}
