#include "screens/menus/codex.h"

#include "base/plural.h"
#include "content/keys.h"
#include "render/pieces.h"
#include "render/text_land.h"
#include "render/units.h"
#include "screens/play/advice.h"
#include "screens/play/facts.h"
#include "sim/units/unit.h"
#include "sim/wave.h"
#include "words/commanders.h"
#include "words/land.h"
#include "words/phrases.h"

enum {
    FACTS_WIDTH = 20,
    TOWER_WIDTH = 6,
    TOWER_HEIGHT = 4,
    RUBBLE = TERRAINS
};

/* Reserves room for a portrait at the left of a pen's box. A look with no
 * pixels can't draw portraits, so it gets an empty box. */
static Box take_portrait(Pen *pen, int width, int height)
{
    if (!look_has_pixels(pen->look))
        return (Box){0};
    Box box = {pen->x, pen->y, width, height};
    pen_paper(pen, box, INK_BAR);
    *pen = pen_column(pen, width + 1, pen->box.width);
    return box;
}

static void write_branch(Pen pen, const TowerDef *def, int branch)
{
    for (int tier = 0; tier < def->tiers[branch]; tier++) {
        const Upgrade *upgrade = &def->upgrades[branch][tier];
        int a = branch == 0;
        int b = branch == 1;
        pen_meter(&pen, shot_ink(def), GLYPH_PIP, tier + 1,
                  def->tiers[branch]);
        pen_write(&pen, INK_STRONG, " %s", upgrade->name);
        pen_end_row(&pen, INK_GOLD, " %s", figure(upgrade->cost).text);
        pen_paragraphs(&pen, INK_TEXT, upgrade->about);
        facts_changes_in_line(&pen, &def->stats[a * tier][b * tier],
                              &def->stats[a * (tier + 1)][b * (tier + 1)]);
    }
}

static void write_tower(Pen *pen, const TowerDef *def)
{
    const Stats *stats = &def->stats[0][0];
    int half = pen->box.width / 2;
    Pen words = pen_column(pen, 0, pen->box.width - FACTS_WIDTH - 2);
    Pen numbers = pen_column(pen, pen->box.width - FACTS_WIDTH, FACTS_WIDTH);
    Box portrait = take_portrait(&words, TOWER_WIDTH, TOWER_HEIGHT);
    if (portrait.width)
        portrait_tower(pen->canvas, pen->look, portrait, def,
                       (int[BRANCHES]){0});
    pen_write(&words, INK_STRONG, "%s", title_of(def->name).text);
    pen_end_row(&words, INK_GOLD, " %s gold", figure(def->cost).text);
    pen_wrap(&words, INK_TEXT, "%s", def->about);
    if (has_bit(def->on, GROUND) && def->on != 1 << GROUND)
        pen_wrap(&words, INK_DIM, "Stands on %s.",
                 phrase_stands_on(def).text);
    pen_paragraphs(&words, INK_HINT, phrase_limits(def).text);
    if (!def->wall) {
        facts_gun(&numbers, stats, stats->gun.range, gun_reload(&stats->gun));
        facts_effects(&numbers, stats, 0);
    }
    pen->y = MAX(MAX(words.y, numbers.y), pen->y + portrait.height);
    pen_rule(pen);
    for (int branch = 0; branch < BRANCHES; branch++)
        write_branch(pen_column(pen, branch * (half + 1), half - 1), def,
                     branch);
}

static void write_enemy(Pen *pen, const Map *map, int kind)
{
    const EnemyDef *def = &map->enemies.items[kind];
    int first = wave_first_with(map, kind);
    Pen words = *pen;
    Box portrait = take_portrait(&words, PORTRAIT_WIDTH + 2,
                                 def->boss ? PORTRAIT_HEIGHT : TOWER_HEIGHT);
    if (portrait.width)
        portrait_enemy(pen->canvas, pen->look, portrait, def);
    pen_wrap(&words, INK_STRONG, "%s", title_of(def->name).text);
    pen_wrap(&words, INK_TEXT, "%s", title_of(def->about).text);
    pen_paragraphs(&words, INK_GOOD, advice_against(map, def).text);
    pen->y = MAX(words.y, pen->y + portrait.height) + 1;
    facts_entry(pen, INK_DIM, "Health", "%s, and more in later waves",
                figure(def->health).text);
    facts_entry(pen, INK_DIM, "Speed", "%s a second",
                phrase_distance((int64_t)def->speed * TICKS_PER_SECOND).text);
    if (def->armour)
        facts_entry(pen, INK_DIM, "Armour",
                    "each sharp hit does %s less damage",
                    figure(def->armour).text);
    facts_entry(pen, INK_DIM, "Traits", "%s", phrase_traits(map, def).text);
    if (map->commanders.count > 0)
        facts_entry(pen, INK_DIM, "Strikes", "units for %d damage",
                    enemy_melee(def));
    facts_entry(pen, INK_DIM, "Pays", "%s gold", figure(def->bounty).text);
    facts_entry(pen, INK_DIM, "Costs", "%s if it gets through",
                counted(def->lives, "life").text);
    if (first)
        facts_entry(pen, INK_DIM, "Comes", "first in wave %d of %s", first,
                    map->name);
}

static void write_power(Pen *pen, const PowerDef *def)
{
    pen_wrap(pen, facts_power_ink(def), "%s", title_of(def->name).text);
    pen_wrap(pen, INK_TEXT, "%s", def->about);
    pen_next_row(pen);
    facts_entry(pen, INK_DIM, "Does", "%s",
                phrase_power(def, def->shot.damage).text);
    if (def->raise && def->shot.damage != UNSET)
        facts_entry(pen, INK_DIM, "Grows", "by %d damage with each wave",
                    def->raise);
    facts_entry(pen, INK_DIM, "Ready",
                "at the start; recharges in %s, only during waves",
                phrase_seconds(def->cooldown).text);
    pen_next_row(pen);
    pen_wrap(pen, INK_DIM,
             "Powers are free. Aim one at a tile during a wave, even while "
             "the game is paused.");
}

static void write_commander(Pen *pen, const CommanderDef *def)
{
    const Body *body = &def->body;
    const PowerDef *ability = &def->ability;
    pen_wrap(pen, INK_STRONG, "%s", title_of(def->name).text);
    pen_wrap(pen, INK_TEXT, "%s", def->about);
    pen_next_row(pen);
    facts_entry(pen, INK_DIM, "Health", "%s; returns %s after a fall",
                figure(body->health).text,
                phrase_seconds(body->returns).text);
    facts_entry(
        pen, INK_DIM, "Speed", "%s a second",
        phrase_distance((int64_t)body->speed * TICKS_PER_SECOND).text);
    facts_entry(pen, INK_DIM, "Strikes", "%s %s damage every %s, within %s",
                figure(def->gun.shot.damage).text,
                DAMAGE_NAMES[def->gun.shot.type],
                phrase_seconds(def->gun.cooldown).text,
                phrase_distance(body->range).text);
    facts_entry(pen, INK_DIM, "Traits", "%s", phrase_commander(def).text);
    facts_entry(pen, INK_DIM, "Levels",
                "up to %d, from deaths near it; each adds %s health "
                "and damage",
                COMMANDER_LEVEL_MAX, phrase_percent(def->level_bonus).text);
    if (!commander_has_ability(def))
        return;
    facts_entry(pen, facts_power_ink(ability), "Ability", "%s, every %s. %s",
                title_of(ability->name).text,
                phrase_seconds(ability->cooldown).text, ability->about);
    facts_entry(pen, INK_DIM, "", "%s",
                phrase_power(ability, ability->shot.damage).text);
}

static const char *land_name(const Map *map, int index)
{
    return index == RUBBLE ? "rubble" : terrain_label(map, (Terrain)index);
}

static void write_land(Pen *pen, const Map *map, int index)
{
    pen_wrap(pen, INK_STRONG, "%s", title_of(land_name(map, index)).text);
    if (index == RUBBLE)
        pen_wrap(pen, INK_TEXT,
                 "If you sell a tower in a maze during a wave, it leaves "
                 "rubble. %s",
                 RUBBLE_RULE);
    else
        pen_wrap(pen, INK_TEXT, "%s",
                 phrase_terrain(map, (Terrain)index).text);
    pen_next_row(pen);
    Phrase towers = {""};
    EACH (const TowerDef, def, map->towers)
        if (has_bit(def->on, index == HILL ? GROUND : index))
            phrase_add(&towers, "%s", def->name);
    facts_entry(pen, INK_DIM, "Towers", "%s", towers.text);
    EACH (const BoardChange, change, map->changes)
        if (change->tiles.count > 0 && change->becomes == index)
            facts_entry(pen, INK_GOLD, phrase("Wave %d", change->wave).text,
                        "%s", phrase_change(map, change->wave).text);
}

int codex_count(const Map *map, TopicKind kind)
{
    const int counts[TOPIC_KINDS] = {[TOPIC_TOWER] = map->towers.count,
                                     [TOPIC_ENEMY] = map->enemies.count,
                                     [TOPIC_POWER] = map->powers.count,
                                     [TOPIC_COMMANDER] =
                                         map->commanders.count,
                                     [TOPIC_LAND] = RUBBLE + 1};
    return counts[kind];
}

static void write_badge(Pen *pen, Ink ink, wchar_t glyph, const char *name)
{
    pen_put(pen, ink, glyph);
    pen_write(pen, INK_TEXT, " %s", title_of(name).text);
}

void codex_write_name(Pen *pen, const Map *map, Topic topic)
{
    int index = topic.index;
    if (topic.kind == TOPIC_TOWER) {
        const TowerDef *def = &map->towers.items[index];
        write_badge(pen, tower_ink(def), def->glyph, def->name);
    } else if (topic.kind == TOPIC_ENEMY) {
        const EnemyDef *def = &map->enemies.items[index];
        write_badge(pen, enemy_ink(def), enemy_glyph(pen->look, def, 0),
                    def->name);
    } else if (topic.kind == TOPIC_POWER) {
        const PowerDef *def = &map->powers.items[index];
        write_badge(pen, facts_power_ink(def),
                    look_glyph(pen->look, GLYPH_STAR), def->name);
    } else if (topic.kind == TOPIC_COMMANDER) {
        write_badge(pen, unit_ink(0), COMMANDER_GLYPH,
                    map->commanders.items[index].name);
    } else {
        write_badge(pen, INK_DIM,
                    index == RUBBLE
                        ? look_glyph(pen->look, GLYPH_RUBBLE)
                        : terrain_glyph(pen->look, (Terrain)index),
                    land_name(map, index));
    }
}

void codex_write_page(Pen *pen, const Map *map, Topic topic)
{
    switch (topic.kind) {
    case TOPIC_TOWER:
        write_tower(pen, &map->towers.items[topic.index]);
        break;
    case TOPIC_ENEMY: write_enemy(pen, map, topic.index); break;
    case TOPIC_POWER:
        write_power(pen, &map->powers.items[topic.index]);
        break;
    case TOPIC_COMMANDER:
        write_commander(pen, &map->commanders.items[topic.index]);
        break;
    case TOPIC_LAND: write_land(pen, map, topic.index); break;
    default: break;
    }
}
