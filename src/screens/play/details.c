/* The part of the sidebar that describes the chosen tower or power, or else
 * whatever is under the cursor. */
#include "base/plural.h"
#include "render/pieces.h"
#include "screens/play/facts.h"
#include "screens/play/sidebar.h"
#include "screens/play/stage_picture.h"
#include "sim/defence/change.h"
#include "sim/defence/offer.h"
#include "sim/defence/power.h"
#include "sim/wave.h"
#include "words/land.h"
#include "words/phrases.h"
#include "words/tricks.h"

enum { VERDICT_ROWS = 2 };

static int offered_tower(const Stage *stage)
{
    return stage->pointed != NO_TOWER ? stage->pointed : stage->picked;
}

/* A tower comes before a unit that stands on it, unless that is in hand. */
static const Unit *shown_unit(const Stage *stage)
{
    return stage->sending || !stage_tower(stage) ? stage_unit(stage) : NULL;
}

Topic details_topic(const Stage *stage)
{
    const World *world = stage_world(stage);
    if (offered_tower(stage) != NO_TOWER)
        return (Topic){TOPIC_TOWER, offered_tower(stage)};
    if (stage->aimed != NO_POWER)
        return (Topic){TOPIC_POWER, stage->aimed};
    if (shown_unit(stage) && shown_unit(stage)->commander)
        return (Topic){TOPIC_COMMANDER, shown_unit(stage)->kind};
    if (stage_tower(stage))
        return (Topic){TOPIC_TOWER, stage_tower(stage)->kind};
    if (stage_enemy(stage))
        return (Topic){TOPIC_ENEMY, stage_enemy(stage)->kind};
    if (world->land.rubble[stage->cursor.y][stage->cursor.x])
        return (Topic){TOPIC_LAND, TERRAINS};
    Terrain terrain = land_terrain(&world->land, stage->cursor);
    return terrain == HILL || terrain == FOREST
               ? (Topic){TOPIC_LAND, (int)terrain}
               : (Topic){.kind = TOPIC_NONE};
}

static void write_clearing_price(const Stage *stage, Pen *pen)
{
    const World *world = stage_world(stage);
    int cost = world->map->balance.clear_cost;
    pen_write(pen, stage_gold(stage) >= cost ? INK_GOOD : INK_DIM,
              "%s clears", ui_key(stage->ui, ACTION_SELECT).text);
    facts_price(pen, cost, stage_gold(stage));
}

static void draw_coverage(const Stage *stage, Pen *pen, int range)
{
    const World *world = stage_world(stage);
    Region way = stage_path(stage);
    Region lit = region_in_range(stage->cursor, range);
    Region before = region_of_path(&world->land, &world->maze);
    int detour =
        region_overlap(&way, &way) - region_overlap(&before, &before);
    bool is_on_hill = land_hill_range(&world->land, stage->cursor);
    pen_write(pen, INK_DIM, "Covers ");
    pen_write(pen, INK_TEXT, "%d%s", region_overlap(&way, &lit),
              detour || is_on_hill ? "" : " road");
    if (detour)
        pen_right(pen, INK_GOOD, "Path %+d", detour);
    else if (is_on_hill)
        pen_right(pen, INK_GOOD, "On a hill");
    pen_next_row(pen);
}

static void draw_build_verdict(const Stage *stage, Pen *pen,
                               const TowerDef *def)
{
    const World *world = stage_world(stage);
    int lost =
        world->map->changes.count > 0 &&
                command_check(world, stage_held_command(stage)) == ACCEPTED
            ? change_evicts_at(world, def, stage->cursor)
            : 0;
    if (stage_is_on_forest(stage))
        write_clearing_price(stage, pen);
    else if (lost)
        pen_write(pen, INK_GOLD, "Lost at wave %d", lost);
    else
        stage_write_verdict(stage, pen, "builds");
}

static void draw_offer(const Stage *stage, Pen *pen, int kind)
{
    const World *world = stage_world(stage);
    const TowerDef *def = &world->map->towers.items[kind];
    const Stats *stats = stage_new_stats(stage, kind);
    bool in_hand = kind == stage->picked;
    int range = stats->gun.range +
                (in_hand ? land_hill_range(&world->land, stage->cursor) : 0);
    Pen body = *pen;
    body.box.height -= in_hand ? VERDICT_ROWS : 0;
    pen_write(&body, shot_ink(def), "%s", title_of(def->name).text);
    pen_end_row(&body, INK_GOLD, " %s gold", figure(def->cost).text);
    if (veteran_is_next(world, kind))
        pen_wrap(&body, INK_GOLD, "%lc %s",
                 (wint_t)look_glyph(pen->look, GLYPH_VETERAN),
                 world->map->hand.siege.veteran.name);
    pen_paragraphs(&body, INK_HINT, phrase_limits(def).text);
    if (*def->about && !veteran_is_next(world, kind))
        pen_wrap(&body, INK_TEXT, "%s", def->about);
    if (!def->wall) {
        facts_gun(&body, stats, range, gun_reload(&stats->gun));
        facts_effects(&body, stats, 0);
    }
    pen->y = MIN(body.y, body.box.y + body.box.height);
    if (in_hand) {
        draw_coverage(stage, pen, def->wall ? 0 : range);
        draw_build_verdict(stage, pen, def);
    }
}

static void draw_move(const Stage *stage, Pen *pen, const Tower *tower)
{
    const World *world = stage_world(stage);
    facts_badge(pen, tower->def);
    pen_wrap(pen, INK_STRONG, "%s", title_of(tower->def->name).text);
    draw_coverage(stage, pen,
                  tower->stats->gun.range +
                      land_hill_range(&world->land, stage->cursor));
    stage_write_verdict(stage, pen, "puts it");
}

static void draw_aim(const Stage *stage, Pen *pen)
{
    const World *world = stage_world(stage);
    const PowerDef *def = &world->map->powers.items[stage->aimed];
    Pen body = *pen;
    body.box.height -= VERDICT_ROWS;
    pen_wrap(&body, facts_power_ink(def), "%s", title_of(def->name).text);
    pen_paragraphs(&body, INK_TEXT, def->about);
    Phrase numbers = phrase_power(def, power_damage(world, def));
    pen_wrap(&body, INK_DIM, "%s.", title_of(numbers.text).text);
    pen->y = MIN(body.y, body.box.y + body.box.height);
    int caught = power_count_reached(world, stage->aimed, stage->cursor);
    pen_write(pen, INK_DIM, "Covers ");
    pen_wrap(pen, INK_TEXT, "%s", phrase_reached(def, caught).text);
    stage_write_verdict(stage, pen, "uses it");
}

static void draw_enemy(const Stage *stage, Pen *pen, const Enemy *enemy)
{
    const EnemyDef *def = enemy->def;
    facts_enemy_badge(pen, def);
    pen_wrap(pen, INK_STRONG, "%s", title_of(def->name).text);
    facts_row(pen, "Health", "%s/%s", figure(enemy->health).text,
              figure(enemy->full_health).text);
    pen_write(pen, INK_DIM, "Speed ");
    pen_write(pen, INK_TEXT, "%s",
              phrase_tiles((int64_t)enemy->speed * TICKS_PER_SECOND).text);
    if (enemy->armour)
        pen_right(pen, INK_TEXT, "Armour %s", figure(enemy->armour).text);
    pen_next_row(pen);
    bool slowed = enemy_is_slowed(enemy);
    if (slowed || enemy->burn_ticks)
        pen_wrap(pen, INK_GOOD, "%s%s", slowed ? "Slowed " : "",
                 enemy->burn_ticks ? "Burning" : "");
    pen_paragraphs(pen, INK_BAD,
                   title_of(phrase_enemy_state(enemy).text).text);
    Phrase traits = phrase_traits(stage->session->map, def);
    pen_wrap(pen, INK_TEXT, "%s",
             title_of(*traits.text ? traits.text : def->about).text);
}

static void write_tile_name(const Stage *stage, Pen *pen)
{
    const World *world = stage_world(stage);
    Tile tile = stage->cursor;
    pen_write(pen, INK_STRONG, "%s", title_of(tile_label(world, tile)).text);
    pen_end_row(pen, INK_DIM, "at %d %d", tile.x, tile.y);
    if (stage->playable && stage_is_on_forest(stage)) {
        write_clearing_price(stage, pen);
        pen_next_row(pen);
    }
}

static void draw_tile(const Stage *stage, Pen *pen)
{
    const World *world = stage_world(stage);
    const Map *map = world->map;
    Tile tile = stage->cursor;
    write_tile_name(stage, pen);
    Phrase note = phrase_tile_change(world, tile);
    phrase_append(&note, " ", phrase_tile_rule(world, tile));
    if (map_mode(map)->takes_cards)
        phrase_append(&note, " ", phrase_hand(map));
    if (*note.text || pen_rows_left(pen) > 4)
        pen_wrap(pen, INK_HINT, "%s", note.text);
    if (map->balance.interest)
        facts_row(pen, "Interest", "+%s gold",
                  figure(wave_interest(world, stage->seat)).text);
    if (map_is_open(map))
        facts_row(pen, "Path", "%s",
                  counted(maze_steps(&world->maze, world->land.entries.at[0]),
                          "step")
                      .text);
    if (map_mode(map)->drafts_cards)
        facts_row(pen, "Coins", "%d", map->hand.siege.coins);
    if (map->hand.siege.rank)
        facts_row(pen, "Rank", "%d", map->hand.siege.rank);
    if (map_mode(map)->has_difficulty)
        facts_row(pen, "Difficulty", "%s",
                  DIFFICULTY_NAMES[world->difficulty]);
}

/* During a wave, the legend takes the place of a tile's details. */
static bool shows_legend(const Stage *stage)
{
    const World *world = stage_world(stage);
    return world_in_wave(world) || world->enemies.count > 0;
}

/* What is under the cursor comes first, and the legend gets the rest. */
static void draw_legend(const Stage *stage, Pen *pen)
{
    if (stage_enemy(stage))
        draw_enemy(stage, pen, stage_enemy(stage));
    else
        write_tile_name(stage, pen);
    legend_draw(pen, stage_world(stage));
    /* Signs are for reading in a pause, and sprites have none. */
    if (stage->paused && !board_has_sprites(&stage->board))
        legend_write_signs(pen, false);
}

/* An enemy gets only as many rows as an empty tile. With more, the sidebar
 * would jump each time an enemy passed under the cursor. */
int details_rows(const Stage *stage, int width)
{
    enum { TILE_ROWS = 2, POINTED_ROWS = 6, IN_HAND_ROWS = 11 };
    if (stage->pointed != NO_TOWER || stage->moving)
        return POINTED_ROWS;
    if (stage->picked != NO_TOWER || stage->aimed != NO_POWER)
        return IN_HAND_ROWS;
    if (shown_unit(stage))
        return UNIT_PANEL_ROWS;
    if (stage_tower(stage))
        return tower_panel_rows(width);
    if (shows_legend(stage))
        return LEGEND_ROWS;
    return details_topic(stage).kind == TOPIC_LAND ? POINTED_ROWS : TILE_ROWS;
}

void details_draw(const Stage *stage, Pen *pen)
{
    if (offered_tower(stage) != NO_TOWER)
        draw_offer(stage, pen, offered_tower(stage));
    else if (stage->aimed != NO_POWER)
        draw_aim(stage, pen);
    else if (world_tower(stage_world(stage), stage->moving))
        draw_move(stage, pen, world_tower(stage_world(stage), stage->moving));
    else if (shown_unit(stage))
        unit_panel_draw(stage, pen, shown_unit(stage));
    else if (stage_tower(stage))
        tower_panel_draw(stage, pen, stage_tower(stage));
    else if (shows_legend(stage))
        draw_legend(stage, pen);
    else
        draw_tile(stage, pen);
}
