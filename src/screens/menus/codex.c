#include "screens/menus/codex.h"

#include "render/pieces.h"
#include "screens/play/facts.h"
#include "sim/wave.h"

enum { FACTS_WIDTH = 20 };

static void write_branch(Pen pen, const TowerDef *def, int branch)
{
    for (int tier = 0; tier < def->tiers[branch]; tier++) {
        const Upgrade *upgrade = &def->upgrades[branch][tier];
        int a = branch == 0;
        int b = branch == 1;
        pen_meter(&pen, shot_ink(def), GLYPH_PIP, tier + 1,
                  def->tiers[branch]);
        pen_write(&pen, INK_STRONG, " %s", upgrade->name);
        pen_right(&pen, INK_GOLD, " %s", figure(upgrade->cost).text);
        pen_next_row(&pen);
        if (*upgrade->about)
            pen_wrap(&pen, INK_TEXT, "%s", upgrade->about);
        facts_changes_in_line(&pen, &def->stats[a * tier][b * tier],
                              &def->stats[a * (tier + 1)][b * (tier + 1)]);
    }
}

void codex_write_tower(Pen *pen, const TowerDef *def)
{
    const Stats *stats = &def->stats[0][0];
    int half = pen->box.width / 2;
    Pen words = pen_column(pen, 0, half - 1);
    Pen numbers = pen_column(pen, half + 1, FACTS_WIDTH);
    pen_write(&words, INK_STRONG, "%s", title_of(def->name).text);
    pen_right(&words, INK_GOLD, " %s gold", figure(def->cost).text);
    pen_next_row(&words);
    pen_wrap(&words, INK_TEXT, "%s", def->about);
    pen_wrap(&words, INK_DIM, "Stands on %s.", phrase_footing(def).text);
    if (def->clearance)
        pen_wrap(&words, INK_DIM, "No other tower within %d.",
                 def->clearance);
    facts_gun(&numbers, stats, stats->gun.range, stats->gun.cooldown);
    facts_effects(&numbers, stats, 0);
    pen->y = MAX(words.y, numbers.y);
    pen_rule(pen);
    for (int branch = 0; branch < BRANCHES; branch++)
        write_branch(pen_column(pen, branch * (half + 1), half - 1), def,
                     branch);
}

void codex_write_enemy(Pen *pen, const Map *map, int kind)
{
    const EnemyDef *def = &map->enemies.items[kind];
    int first = wave_first_with(map, kind);
    pen_wrap(pen, INK_STRONG, "%s", title_of(def->name).text);
    pen_wrap(pen, INK_TEXT, "%s", title_of(def->about).text);
    pen_next_row(pen);
    const struct {
        const char *label;
        Phrase value;
    } rows[] = {
        {"Health",
         phrase("%s, times the wave's toughness", figure(def->health).text)},
        {"Speed",
         phrase("%s tiles a second",
                phrase_tiles((int64_t)def->speed * TICKS_PER_SECOND).text)},
        {"Armour", def->armour ? phrase("%s off each sharp hit",
                                        figure(def->armour).text)
                               : (Phrase){""}},
        {"Traits", phrase_traits(map, def)},
        {"Pays", phrase("%s gold", figure(def->bounty).text)},
        {"Costs", phrase("%s %s if it gets through", figure(def->lives).text,
                         def->lives == 1 ? "life" : "lives")},
        {"Comes",
         first ? phrase("in wave %d of %s", first, map->name) : (Phrase){""}},
        {"Counter", phrase("%s", def->counter)},
    };
    for (int i = 0; i < LENGTH(rows); i++) {
        if (!*rows[i].value.text)
            continue;
        Pen value = pen_column(pen, 9, pen->box.width);
        pen_write(pen, INK_DIM, "%s", rows[i].label);
        pen_wrap(&value, i == LENGTH(rows) - 1 ? INK_GOOD : INK_TEXT, "%s",
                 rows[i].value.text);
        pen->x = pen->box.x;
        pen->y = value.y;
    }
}
