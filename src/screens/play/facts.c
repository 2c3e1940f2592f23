#include "screens/play/facts.h"

#include "content/keys.h"
#include "render/pieces.h"
#include "render/units.h"
#include "words/phrases.h"

void facts_row(Pen *pen, const char *label, const char *format, ...)
{
    PHRASE_OF_FORMAT(value);
    pen_write(pen, INK_DIM, "%s", label);
    pen_end_row(pen, INK_TEXT, " %s", value.text);
}

void facts_entry(Pen *pen, Ink label_ink, const char *label,
                 const char *format, ...)
{
    PHRASE_OF_FORMAT(text);
    if (!*text.text)
        return;
    Pen beside = pen_column(pen, ENTRY_TEXT_AT, pen->box.width);
    pen_write(pen, label_ink, "%s", label);
    pen_wrap(&beside, INK_TEXT, "%s", text.text);
    pen->x = pen->box.x;
    pen->y = beside.y;
}

void facts_badge(Pen *pen, const TowerDef *def)
{
    pen_put(pen, tower_ink(def), def->glyph);
    pen->x++;
}

void facts_enemy_badge(Pen *pen, const EnemyDef *def)
{
    pen_put(pen, enemy_ink(def), enemy_glyph(pen->look, def, 0));
    pen->x++;
}

void facts_gun(Pen *pen, const Stats *stats, int range, int64_t reload)
{
    const ShotDef *shot = &stats->gun.shot;
    if (reload && shot->damage) {
        pen_write(pen, INK_DIM, "Damage ");
        pen_write(pen, INK_TEXT, "%s",
                  phrase_points(shot->damage, shot->damage_rest).text);
        if (shot->count > 1) {
            pen_glyph(pen, INK_TEXT, GLYPH_TIMES);
            pen_write(pen, INK_TEXT, "%d", shot->count);
        }
        pen_end_row(pen, INK_TEXT, "%s", DAMAGE_NAMES[shot->type]);
    }
    pen_write(pen, INK_DIM, "Range ");
    pen_write(pen, INK_TEXT, "%s", phrase_tiles(range).text);
    if (reload > 0) {
        int tenths =
            (int)((with_rest(10 * TICKS_PER_SECOND, 0) + reload / 2) /
                  reload);
        pen_right(pen, INK_TEXT, "%d.%d/sec", tenths / 10, tenths % 10);
    }
    pen_next_row(pen);
}

/* Minor fields describe how a shot flies. They say little about what a tower
 * is good for. */
static bool is_minor(const Field *field)
{
    static const char *const MINOR[] = {"speed", "reach",  "radius", "spread",
                                        "turn",  "facing", "leap",   NULL};
    return text_index(field->key, MINOR) >= 0;
}

/* Half a sentence would mislead, so it is written only if it leaves `spare`
 * rows. A value that follows its label goes at the end of the row. */
static void write_field(Pen *pen, int spare, const Field *field, Ink ink,
                        Phrase value)
{
    Phrase label = title_of(field_label(field));
    Phrase whole = phrase_labelled(label.text, " ", value.text);
    int rows = rows_wrapped(whole.text, pen->box.width);
    Pen left = *pen;
    if (pen_rows_left(pen) - rows < spare)
        return;
    if (strchr(label.text, '$') || strcmp(whole.text, label.text) == 0) {
        pen_wrap(pen, ink, "%s", whole.text);
        return;
    }
    pen_wrap(&left, INK_DIM, "%s", label.text);
    pen->y += rows - 1;
    pen_end_row(pen, ink, "%s", value.text);
}

/* Lists the fields that differ, with the minor ones last. */
static int differences(const Stats *before, const Stats *after,
                       Field changed[FIELDS_MAX])
{
    Field flat[FIELDS_MAX];
    int all = fields_flatten(STATS_KEYS, flat);
    int count = 0;
    for (int minor = 0; minor <= 1; minor++)
        for (int i = 0; i < all; i++)
            if (is_minor(&flat[i]) == minor &&
                field_change(&flat[i], before, after) &&
                strcmp(phrase_value(&flat[i], before).text,
                       phrase_value(&flat[i], after).text) != 0)
                changed[count++] = flat[i];
    return count;
}

void facts_effects(Pen *pen, const Stats *stats, int spare)
{
    Stats usual = {0};
    fields_reset(STATS_KEYS, &usual);
    /* facts_gun shows these, so they must not be listed again. */
    usual.gun.range = stats->gun.range;
    usual.gun.cooldown = stats->gun.cooldown;
    usual.gun.shot.damage = stats->gun.shot.damage;
    usual.gun.cooldown_rest = stats->gun.cooldown_rest;
    usual.gun.shot.damage_rest = stats->gun.shot.damage_rest;
    usual.gun.shot.type = stats->gun.shot.type;
    usual.gun.shot.count = stats->gun.shot.count;
    /* phrase_limits shows these. */
    usual.uses = stats->uses;
    usual.renews = stats->renews;
    usual.gun.shot.air = stats->gun.shot.air;
    if (!stats->gun.cooldown)
        usual.gun = stats->gun;
    Field changed[FIELDS_MAX];
    int count = differences(&usual, stats, changed);
    for (int i = 0; i < count && !is_minor(&changed[i]); i++)
        write_field(pen, spare, &changed[i], INK_TEXT,
                    phrase_value(&changed[i], stats));
}

/* "3>5", or only the new value if the old one was the default. */
static Phrase change(Look look, const Field *field, const Stats *before,
                     const Stats *after)
{
    int old = field_value(field, before);
    Phrase now = phrase_value(field, after);
    if (!field_is_number(field) || (old == field->initial && old != 1))
        return now;
    return phrase("%s%lc%s", phrase_value(field, before).text,
                  (wint_t)look_glyph(look, GLYPH_BECOMES), now.text);
}

void facts_changes(Pen *pen, const Stats *before, const Stats *after)
{
    Field changed[FIELDS_MAX];
    int count = differences(before, after, changed);
    for (int i = 0; i < count; i++)
        write_field(pen, 0, &changed[i], INK_GOOD,
                    change(pen->look, &changed[i], before, after));
}

void facts_changes_in_line(Pen *pen, const Stats *before, const Stats *after)
{
    Field changed[FIELDS_MAX];
    int count = differences(before, after, changed);
    Phrase list = {""};
    for (int i = 0; i < count && (i == 0 || !is_minor(&changed[i])); i++)
        phrase_append(
            &list, ", ",
            phrase_labelled(
                field_label(&changed[i]), " ",
                change(pen->look, &changed[i], before, after).text));
    pen_wrap(pen, INK_DIM, "%s", list.text);
}

void facts_price(const Pen *pen, int cost, int64_t gold)
{
    pen_right(pen, gold >= cost ? INK_GOLD : INK_DIM,
              gold >= cost ? " %s" : "(%s)", figure(cost).text);
}

/* The kind that dealt the most, of those not yet in `listed`, or -1. */
static int most_damaging(const int64_t *dealt, int listed)
{
    int best = -1;
    for (int kind = 0; kind < DEALERS; kind++)
        if (!has_bit(listed, kind) &&
            dealt[kind] > (best < 0 ? 0 : dealt[best]))
            best = kind;
    return best;
}

/* The commanders of a game with several seats share one row. */
static const char *commanders_name(const Map *map)
{
    return map_seats(map) > 1 || map->commanders.count == 0
               ? "all"
               : map->commanders.items[map_commander_of(map, 0)].name;
}

bool facts_have_damage(const int64_t dealt[DEALERS])
{
    return most_damaging(dealt, 0) >= 0;
}

void facts_damage(Pen *pen, const Map *map, const int64_t dealt[DEALERS])
{
    enum { BAR_AT = 11, FIGURE_WIDTH = 7 };
    int width = pen->box.width - BAR_AT - FIGURE_WIDTH;
    int top = most_damaging(dealt, 0);
    for (int listed = 0, kind = top; kind >= 0 && pen_rows_left(pen) > 0;
         kind = most_damaging(dealt, listed)) {
        const TowerDef *def =
            kind == DEALT_BY_COMMANDERS ? NULL : &map->towers.items[kind];
        int length = MAX((int)(dealt[kind] * width / dealt[top]), 1);
        pen_put(pen, def ? tower_ink(def) : unit_ink(0),
                def ? def->glyph : COMMANDER_GLYPH);
        Pen name = pen_column(pen, 2, BAR_AT - 3);
        pen_write(&name, INK_TEXT, "%s",
                  title_of(def ? def->name : commanders_name(map)).text);
        pen_tab(pen, BAR_AT);
        pen_meter(pen, def ? shot_ink(def) : INK_TEXT, GLYPH_BAR, length,
                  length);
        pen_end_row(pen, INK_TEXT, "%s", figure(dealt[kind]).text);
        listed |= 1 << kind;
    }
}
