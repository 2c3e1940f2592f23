/* The sidebar for a built tower: its numbers, its upgrades and its price. */
#include "render/pieces.h"
#include "render/seats.h"
#include "screens/play/facts.h"
#include "screens/play/sidebar.h"
#include "sim/defence/drops.h"
#include "sim/defence/levels.h"
#include "sim/defence/offer.h"
#include "sim/defence/sale.h"
#include "sim/tower.h"
#include "words/phrases.h"

enum {
    HEAD_ROWS = 6,
    BRANCH_ROWS = 7,
    BRANCH_WIDTH = 18, /* a sidebar with room for two has them side by side */
};

static bool is_wide(int width)
{
    return width > BRANCHES * BRANCH_WIDTH;
}

int tower_panel_rows(int width)
{
    return HEAD_ROWS + (is_wide(width) ? BRANCH_ROWS + 1 : 12);
}

/* Writes an action's key, and makes the next `rows` rows clickable. */
static void start_row(const Stage *stage, Pen *pen, Action action, int rows)
{
    if (!stage->playable || stage_tower(stage)->seat != stage->seat)
        return;
    ui_clickable(stage->ui, (Box){pen->x, pen->y, pen->box.width, rows},
                 action, 0);
    pen_write(pen, INK_TITLE, "%s ", ui_key(stage->ui, action).text);
}

/* With the range that a hill or a helper adds, as in the rows above. */
static Stats as_placed(const Tower *tower, Stats stats)
{
    int extra = tower->range - tower->stats->gun.range;
    stats.gun.range += extra;
    stats.gun.shot.reach += extra;
    return stats;
}

static void draw_branch(const Stage *stage, Pen pen, const Tower *tower,
                        int branch, int rows)
{
    const TowerDef *def = tower->def;
    const Upgrade *next = tower_next_upgrade(tower, branch);
    int tier = tower->tiers[branch];
    if (def->tiers[branch] == 0)
        return;
    pen.box.height = pen.y - pen.box.y + rows;
    pen_meter(&pen, shot_ink(def), GLYPH_PIP, tier, def->tiers[branch]);
    pen_rule(&pen);
    if (!next) {
        const Upgrade *last = &def->upgrades[branch][tier - 1];
        pen_wrap(&pen, INK_TEXT, "%s", last->name);
        pen_wrap(&pen, INK_DIM, "%s", last->about);
        return;
    }
    if (tower_branch_is_locked(tower, branch)) {
        pen_wrap(&pen, INK_DIM, "Locked: only one branch gets tier 3.");
        return;
    }
    bool afforded = stage_gold(stage) >= next->cost;
    start_row(stage, &pen, (Action)(ACTION_UPGRADE_A + branch), rows - 1);
    pen_write(&pen, afforded ? INK_STRONG : INK_DIM, "%s", next->name);
    facts_price(&pen, next->cost, stage_gold(stage));
    pen_next_row(&pen);
    pen_paragraphs(&pen, INK_TEXT, next->about);
    Stats before = as_placed(tower, *tower->stats);
    Stats after =
        as_placed(tower, def->stats[tower->tiers[0] + (branch == 0)]
                                   [tower->tiers[1] + (branch == 1)]);
    facts_changes(&pen, &before, &after);
    for (int later = tier + 1; later < def->tiers[branch]; later++)
        if (later < tower_top_tier(def, branch, tower->tiers[1 - branch]))
            pen_wrap(&pen, INK_DIM, "then %s",
                     def->upgrades[branch][later].name);
}

/* This replaces the branches when the tower is fully upgraded. */
static void draw_next_level(const Stage *stage, Pen *pen, const Tower *tower)
{
    const World *world = stage_world(stage);
    int cost = tower_level_cost(world, tower);
    bool afforded = stage_gold(stage) >= cost;
    pen_rule(pen);
    start_row(stage, pen, ACTION_UPGRADE_A, 1);
    pen_write(pen, afforded ? INK_STRONG : INK_DIM, "Level %d",
              tower->level + 1);
    facts_price(pen, cost, stage_gold(stage));
    pen_next_row(pen);
    pen_wrap(pen, INK_TEXT, "Damage bonus goes from %s to %s.",
             phrase_percent(tower_level_bonus(world, tower->level)).text,
             phrase_percent(tower_level_bonus(world, tower->level + 1)).text);
}

static void draw_heading(Pen *pen, const World *world, const Tower *tower)
{
    const Stats *stats = tower->stats;
    facts_badge(pen, tower->def);
    if (tower == veteran_tower(world))
        pen_write(pen, INK_GOLD, "%s", world->map->hand.siege.veteran.name);
    else
        pen_write(pen, INK_STRONG, "%s", title_of(tower->def->name).text);
    if (tower->level)
        pen_write(pen, INK_GOLD, " +%d", tower->level);
    if (tower->stunned)
        pen_right(pen, INK_BAD, " stunned");
    else if (stats->uses)
        pen_right(pen, INK_TEXT, " %s left",
                  figure(MAX(stats->uses - tower->used, 0)).text);
    else if (tower_reload(tower) < gun_reload(&stats->gun))
        pen_right(pen, INK_GOOD, " boosted");
    pen_next_row(pen);
    if (!stats->gun.cooldown) {
        pen_wrap(pen, INK_TEXT, "%s", tower->def->about);
        return;
    }
    if (tower_is_roadblock(world, tower)) {
        facts_row(pen, "Health", "%s/%s", figure(tower_health(tower)).text,
                  figure(tower_full_health(tower)).text);
        return;
    }
    pen_write(pen, INK_DIM, "Kills ");
    pen_write(pen, INK_TEXT, "%s", figure(tower->kills).text);
    /* The damage gives way, or it would cover the last digits of the kills.
     */
    Phrase dealt = phrase(" %s dmg", figure(tower->dealt).text);
    if (text_width(dealt.text) > pen_room(pen))
        dealt = phrase(" %sk dmg", figure(tower->dealt / 1000).text);
    pen_end_row(pen, INK_DIM, "%s",
                text_width(dealt.text) > pen_room(pen) ? "" : dealt.text);
}

static void draw_sale(const Stage *stage, Pen *pen, const Tower *tower)
{
    const World *world = stage_world(stage);
    if (sale_check(world, tower) != ACCEPTED) {
        pen_wrap(pen, INK_DIM,
                 world->map->balance.sells ? "Can't be sold now"
                                           : "Can't be sold");
        return;
    }
    start_row(stage, pen, ACTION_SELL, 1);
    pen_write(pen, INK_TEXT, "Sell");
    if (sale_leaves_rubble(world, tower))
        pen_write(pen, INK_BAD, ": rubble");
    pen_end_row(pen, INK_GOLD, "+%s",
                figure(tower_refund(world, tower)).text);
    int64_t blast =
        drops_bomb_damage(world, tower, tower_refund(world, tower));
    if (blast > 0)
        facts_row(pen, "  Explodes", "%s dmg", figure(blast).text);
}

static void draw_owner(const Stage *stage, Pen *pen, const Tower *tower)
{
    pen_write(pen, INK_DIM, "Owner ");
    seat_badge(pen, tower->seat);
    pen_write(pen, seat_ink(tower->seat), "%s", stage->names[tower->seat]);
    pen_next_row(pen);
}

static void draw_branches(const Stage *stage, Pen *pen, const Tower *tower)
{
    bool beside = is_wide(pen->box.width);
    int width = beside ? (pen->box.width - 1) / BRANCHES : pen->box.width;
    int rows = beside ? pen_rows_left(pen)
                      : MIN(pen_rows_left(pen) / BRANCHES, BRANCH_ROWS + 2);
    for (int branch = 0; branch < BRANCHES; branch++) {
        draw_branch(stage,
                    pen_column(pen, beside ? branch * (width + 1) : 0, width),
                    tower, branch, rows);
        pen->y += beside ? 0 : rows;
    }
}

void tower_panel_draw(const Stage *stage, Pen *pen, const Tower *tower)
{
    int below = (is_wide(pen->box.width) ? 1 : BRANCHES) * BRANCH_ROWS + 2;
    draw_heading(pen, stage_world(stage), tower);
    if (!tower->def->wall) {
        facts_gun(pen, tower->stats, tower->range, tower_reload(tower));
        const Gun *gun = &tower->stats->gun;
        if (gun->cooldown && !gun->shot.air && pen_rows_left(pen) > below)
            pen_wrap(pen, INK_TEXT, "Can't hit flyers");
        facts_effects(pen, tower->stats, below);
    }
    if (tower->stats->gun.cooldown) {
        start_row(stage, pen, ACTION_TARGET, 1);
        bool rallies = tower->stats->soldiers.count > 0;
        pen_write(pen, INK_TEXT, rallies ? "Move soldiers" : "Target");
        if (!rallies)
            pen_right(pen, INK_TEXT, "%s", TARGETING_NAMES[tower->targeting]);
        pen_next_row(pen);
    }
    if (map_seats(stage->session->map) > 1 &&
        (tower->seat != stage->seat || !stage->playable))
        draw_owner(stage, pen, tower);
    else
        draw_sale(stage, pen, tower);
    if (stage->session->map->balance.move_time && stage->playable &&
        tower->seat == stage->seat) {
        start_row(stage, pen, ACTION_SELECT, 1);
        pen_wrap(pen, INK_TEXT, "Move");
    }
    if (tower_level_cost(stage_world(stage), tower))
        draw_next_level(stage, pen, tower);
    else
        draw_branches(stage, pen, tower);
}
