#include "screens/play/sidebar.h"

#include "content/keys.h"
#include "render/pieces.h"
#include "screens/play/facts.h"
#include "screens/play/tower_panel.h"
#include "sim/enemy.h"
#include "sim/wave.h"
#include "ui/widgets.h"
#include "words/phrases.h"
#include "words/tricks.h"

static void draw_toolbox_row(const Stage *stage, Pen *pen, int kind)
{
    Ui *ui = stage->ui;
    const TowerDef *def = &stage->session->map->towers.items[kind];
    Action action = (Action)(ACTION_PICK + kind);
    bool afforded = stage_world(stage)->gold >= def->cost;
    int lit = stage->pointed != NO_TOWER ? stage->pointed : stage->picked;
    if (kind == lit)
        pen_paper(pen, pen_row(pen), INK_CHOSEN);
    if (kind == stage->pointed)
        ui_rest_cursor(ui, pen->x, pen->y);
    ui_spot(ui, pen_row(pen), action, 0);
    pen_write(pen, kind == stage->picked ? INK_STRONG : INK_DIM, "%s%s ",
              kind == stage->picked ? ">" : " ",
              ui->keymap.keys[action][0] ? ui_key(ui, action).text : " ");
    facts_badge(pen, def);
    pen_write(pen, afforded ? INK_TEXT : INK_DIM, "%s",
              title_of(def->name).text);
    pen_right(pen, afforded ? INK_GOLD : INK_DIM, afforded ? " %s " : " (%s)",
              figure(def->cost).text);
    pen_next_row(pen);
}

/* The panel's last two rows, for a tower that follows the cursor. */
static void draw_verdict(const Stage *stage, Pen *pen, const TowerDef *def)
{
    const World *world = stage_world(stage);
    Region way = stage_way(stage);
    Region lit = region_in_range(stage->cursor, def->stats[0][0].gun.range);
    pen_write(pen, INK_DIM, "Covers ");
    Region before = region_of_way(&world->land, &world->maze);
    int detour =
        region_overlap(&way, &way) - region_overlap(&before, &before);
    pen_write(pen, INK_TEXT, "%d%s", region_overlap(&way, &lit),
              detour ? "" : " road");
    if (detour)
        pen_right(pen, INK_GOOD, "Way %+d", detour);
    pen_next_row(pen);
    Refusal why = command_check(world, stage_ghost(stage));
    if (why == ACCEPTED)
        pen_write(pen, INK_GOOD, "%s builds here",
                  ui_key(stage->ui, ACTION_SELECT).text);
    else
        pen_write(pen, INK_BAD, "%s", refusal_in_brief(why));
}

static void draw_offer(const Stage *stage, Pen *pen, int kind)
{
    const TowerDef *def = &stage->session->map->towers.items[kind];
    const Stats *stats = &def->stats[0][0];
    bool in_hand = kind == stage->picked;
    Pen body = *pen;
    body.box.height -= in_hand ? 2 : 0;
    pen_write(&body, shot_ink(def), "%s", title_of(def->name).text);
    pen_right(&body, INK_GOLD, " %s gold", figure(def->cost).text);
    pen_next_row(&body);
    if (*def->about)
        pen_wrap(&body, INK_TEXT, "%s", def->about);
    facts_gun(&body, stats, stats->gun.range, stats->gun.cooldown);
    facts_effects(&body, stats, 0);
    pen->y = MIN(body.y, body.box.y + body.box.height);
    if (in_hand)
        draw_verdict(stage, pen, def);
}

static void draw_enemy(const Stage *stage, Pen *pen, const Enemy *enemy)
{
    const EnemyDef *def = enemy->def;
    facts_enemy_badge(pen, def);
    pen_wrap(pen, INK_STRONG, "%s", title_of(def->name).text);
    pen_write(pen, INK_DIM, "Health");
    pen_right(pen, INK_TEXT, "%s/%s", figure(enemy->health).text,
              figure(enemy->full_health).text);
    pen_next_row(pen);
    pen_write(pen, INK_DIM, "Speed ");
    pen_write(pen, INK_TEXT, "%s",
              phrase_tiles((int64_t)enemy->speed * TICKS_PER_SECOND).text);
    if (enemy->armour)
        pen_right(pen, INK_TEXT, "Armour %s", figure(enemy->armour).text);
    pen_next_row(pen);
    bool slowed = enemy->speed < def->speed;
    if (slowed || enemy->burn_ticks)
        pen_wrap(pen, INK_GOOD, "%s%s", slowed ? "Slowed " : "",
                 enemy->burn_ticks ? "Burning" : "");
    Phrase doings = phrase_doings(enemy);
    if (*doings.text)
        pen_wrap(pen, INK_BAD, "%s", title_of(doings.text).text);
    Phrase traits = phrase_traits(stage->session->map, def);
    pen_wrap(pen, INK_TEXT, "%s",
             title_of(*traits.text ? traits.text : def->about).text);
}

static void draw_tile(const Stage *stage, Pen *pen)
{
    const World *world = stage_world(stage);
    const Map *map = world->map;
    pen_write(
        pen, INK_STRONG, "%s",
        title_of(TILE_NAMES[land_terrain(&world->land, stage->cursor)]).text);
    pen_right(pen, INK_DIM, "at %d %d", stage->cursor.x, stage->cursor.y);
    pen->y++;
    pen_next_row(pen);
    const struct {
        const char *label;
        Phrase value;
    } rows[] = {
        {"Difficulty", phrase("%s", DIFFICULTY_NAMES[world->difficulty])},
        {"Enemies", phrase("%d", world->enemies.count)},
        {"Interest", phrase("+%s", figure(wave_interest(world, 0)).text)},
        {"Way out", phrase("%d steps", maze_steps(&world->maze, map->entry))},
    };
    for (int i = 0; i < LENGTH(rows) - !map_is_open(map); i++) {
        pen_write(pen, INK_DIM, "%s", rows[i].label);
        pen_right(pen, INK_TEXT, "%s", rows[i].value.text);
        pen_next_row(pen);
    }
}

void sidebar_draw(const Stage *stage)
{
    const Map *map = stage->session->map;
    int offered = stage->pointed != NO_TOWER ? stage->pointed : stage->picked;
    const Tower *tower = offered == NO_TOWER ? stage_tower(stage) : NULL;
    const Enemy *enemy = stage_enemy(stage);
    Pen pen = side_pen(stage->ui);
    if (!tower || pen.box.height > map->towers.count + TOWER_PANEL_ROWS) {
        for (int kind = 0; kind < map->towers.count; kind++)
            draw_toolbox_row(stage, &pen, kind);
        pen_rule(&pen);
    }
    if (offered != NO_TOWER)
        draw_offer(stage, &pen, offered);
    else if (tower)
        tower_panel_draw(stage, &pen, tower);
    else if (enemy)
        draw_enemy(stage, &pen, enemy);
    else
        draw_tile(stage, &pen);
}
