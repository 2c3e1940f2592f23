#include "screens/play/hud.h"

#include "screens/play/facts.h"
#include "sim/wave.h"
#include "ui/widgets.h"
#include "words/phrases.h"

enum { NAME_WIDTH = 15 };

static const Enemy *find_boss(const World *world)
{
    EACH (const Enemy, enemy, world->enemies)
        if (enemy->def->boss)
            return enemy;
    return NULL;
}

static void draw_name(Pen pen, const World *world)
{
    enum { BAR_WIDTH = 9 };
    const Enemy *boss = find_boss(world);
    if (!boss) {
        const Map *map = world->map;
        pen_write(&pen, INK_STRONG, "%s%s",
                  map->hand.challenge ? map->hand.title : map->name,
                  *map->hand.cards ? "+" : "");
        return;
    }
    Pen name = pen_column(&pen, 0, pen.box.width - BAR_WIDTH - 1);
    pen_write(&name, INK_STRONG, "%s", title_of(boss->def->name).text);
    pen.x += pen.box.width - BAR_WIDTH;
    int64_t full = 1 + (boss->health * BAR_WIDTH - 1) / boss->full_health;
    pen_meter(&pen, INK_BAD, GLYPH_BAR, (int)full, BAR_WIDTH);
}

Phrase hud_speed(const Stage *stage)
{
    return stage->pace < PACE_NORMAL
               ? phrase("1/%dx", PACE_NORMAL / stage->pace)
               : phrase("%dx", stage->pace / PACE_NORMAL);
}

void hud_draw_status(const Stage *stage)
{
    const World *world = stage_world(stage);
    Pen pen = title_bar(stage->ui, "");
    int spare = (pen.box.width - (SCREEN_WIDTH - 2)) / 6;
    draw_name(pen_column(&pen, 0, NAME_WIDTH + spare), world);

    pen_tab(&pen, NAME_WIDTH + 1 + 2 * spare);
    pen_write(&pen, INK_TEXT, "Wave %d", world->wave);
    if (world->wave <= world->map->waves.count)
        pen_write(&pen, INK_TEXT, "/%d", world->map->waves.count);
    pen_tab(&pen, 28 + 3 * spare);
    pen_write(&pen, INK_LIVES, "Lives %s", figure(world->lives).text);
    pen_tab(&pen, 38 + 4 * spare);
    pen_write(&pen, INK_GOLD, "Gold %s", figure(world->gold).text);
    pen_tab(&pen, 50 + 5 * spare);
    pen_write(&pen, INK_DIM, "Score %s", figure(world->score).text);
    if (stage->paused)
        pen_right(&pen, INK_STRONG, "Paused %s", hud_speed(stage).text);
    else
        pen_right(&pen, INK_DIM, "%s %s",
                  world->auto_start ? "Auto" : "Speed",
                  hud_speed(stage).text);
}

/* A wave's enemies of one kind, whichever groups they come in. */
typedef struct {
    const EnemyDef *def;
    int64_t count, toughness;
    bool is_new;
} Party;

typedef ARRAY(Party) Parties;

static Parties parties_of(const World *world, int wave)
{
    const Map *map = world->map;
    Parties parties = {0};
    Mix room;
    const Wave *coming = wave_at(world, wave, &room);
    EACH (const Group, group, coming->groups) {
        const EnemyDef *def = &map->enemies.items[group->enemy];
        int i = 0;
        while (i < parties.count && parties.items[i].def != def)
            i++;
        if (i == parties.count)
            ARRAY_PUSH(parties, (Party){.def = def});
        Party *party = &parties.items[i];
        party->count += group->count;
        party->toughness =
            MAX(party->toughness, wave_toughness(world, wave, group));
        party->is_new = wave_first_with(map, group->enemy) == wave;
    }
    return parties;
}

/* How much is said of each party: less, until the row holds them all. */
typedef enum { SAY_ALL, SAY_NEW, SAY_NAMES, SAY_GLYPHS } Detail;

static void write_parties(Pen *pen, const Parties *parties, Detail detail)
{
    EACH (const Party, party, *parties) {
        const EnemyDef *def = party->def;
        pen->x += party > parties->items;
        pen_write(pen, INK_TEXT, " %s ", figure(party->count).text);
        facts_enemy_badge(pen, def);
        pen_write(pen, INK_TEXT, "%s", detail < SAY_GLYPHS ? def->name : "");
        pen->x -= detail == SAY_GLYPHS;
        /* A key to the line that has appeared on the board. */
        if (def->flies && detail < SAY_GLYPHS) {
            pen_write(pen, INK_DIM, " along ");
            pen_meter(pen, INK_AIRWAY, GLYPH_AIRWAY, 3, 3);
        }
        if (*def->about &&
            (detail == SAY_ALL || (detail == SAY_NEW && party->is_new)))
            pen_write(pen, INK_DIM, " (%s)", def->about);
    }
}

void hud_draw_preview(const Stage *stage)
{
    Ui *ui = stage->ui;
    const World *world = stage_world(stage);
    Pen pen = ui_pen(ui, ui->layout.preview);
    if (world->outcome != OPEN)
        return;
    if (!wave_remains(world)) {
        pen_write(&pen, INK_DIM, "This is the last wave.");
        return;
    }
    int64_t bonus = stage->playable ? wave_early_bonus(world) : 0;
    if (bonus) {
        Phrase offer = phrase("%s now: +%s", ui_key(ui, ACTION_WAVE).text,
                              figure(bonus).text);
        pen_right(&pen, INK_GOLD, "%s", offer.text);
        pen.box.width -= text_width(offer.text) + 1;
    }
    pen_write(&pen, INK_DIM, "Next");
    Parties parties = parties_of(world, world->wave + 1);
    Detail detail = SAY_ALL;
    for (; detail < SAY_GLYPHS; detail++) {
        Pen trial = pen;
        trial.box.height = 0;
        write_parties(&trial, &parties, detail);
        if (pen_room(&trial) >= 0)
            break;
    }
    write_parties(&pen, &parties, detail);
    ARRAY_FREE(parties);
}

void hud_time_buttons(const Stage *stage, Pen *pen)
{
    button(stage->ui, pen, ACTION_PAUSE, stage->paused ? "resume" : "pause");
    if (pen_room(pen) < text_width("< > speed"))
        return;
    button(stage->ui, pen, ACTION_SLOWER, "");
    button(stage->ui, pen, ACTION_FASTER, "speed");
}
