#include "screens/siege/card_face.h"

#include "content/cards/keys.h"
#include "render/pieces.h"
#include "screens/play/cards_page.h"
#include "screens/play/facts.h"
#include "words/changes.h"
#include "words/powers.h"

static void draw_tower(Pen *pen, const TowerDef *def)
{
    enum { ROWS = 3 };
    const Stats *stats = &def->stats[0][0];
    if (look_has_pixels(pen->look) && !pen->look.flat) {
        portrait_tower(pen->canvas, pen->look,
                       (Box){pen->box.x, pen->y, pen->box.width, ROWS}, def,
                       (int[BRANCHES]){0});
        pen->y += ROWS;
    }
    facts_row(pen, "Cost", "%s gold", figure(def->cost).text);
    facts_gun(pen, stats, stats->gun.range, gun_reload(&stats->gun));
    facts_effects(pen, stats, 0);
}

static void draw_power(Pen *pen, const PowerDef *def)
{
    pen_wrap(pen, INK_DIM, "%s.",
             title_of(phrase_power(def, def->shot.damage).text).text);
}

static Phrase change_of(const Pen *pen, const Difference *difference)
{
    Phrase becomes =
        phrase("%lc", (wint_t)look_glyph(pen->look, GLYPH_BECOMES));
    return phrase_difference(difference, becomes.text);
}

static bool is_alike(const Difference *a, const Difference *b)
{
    return a->tower && b->tower && strcmp(a->label, b->label) == 0 &&
           strcmp(a->from, b->from) == 0 && strcmp(a->to, b->to) == 0;
}

/* Towers that change in the same way share a row. Returns how many of the
 * differences that row shows. */
static int draw_change(Pen *pen, const Difference *first, int count)
{
    int alike = 1;
    while (alike < count && is_alike(first, first + alike))
        alike++;
    for (int i = 0; i < alike && first->tower; i++)
        facts_badge(pen, first[i].tower);
    if (alike == 1)
        pen_write(pen, INK_TEXT, first->tower ? " %s" : "%s",
                  first->tower   ? first->tower->name
                  : first->power ? first->power->name
                                 : first->label);
    Phrase change = change_of(pen, first);
    if (pen_room(pen) <= text_width(change.text))
        pen_next_row(pen);
    pen_right(pen, first->is_gain ? INK_GOOD : INK_BAD, "%s", change.text);
    pen_next_row(pen);
    return alike;
}

static void draw_changes(Pen *pen, const CardPreview *preview)
{
    Differences all = changes_between(preview->without, preview->with);
    for (int at = 0; at < all.count;) {
        const Difference *each = &all.items[at];
        bool has_heading =
            (each->tower || each->power) &&
            (at == 0 || strcmp(each[-1].label, each->label) != 0);
        if (pen_rows_left(pen) <= has_heading + (at + 1 < all.count)) {
            pen_write(pen, INK_DIM, "and %d more", all.count - at);
            break;
        }
        if (has_heading)
            pen_wrap(pen, INK_DIM, "%s", each->label);
        at += draw_change(pen, each, all.count - at);
    }
    ARRAY_FREE(all);
}

void card_face_draw(Pen *pen, const CardPreview *preview)
{
    const Card *card = &preview->card;
    const Map *map = preview->with;
    pen_write(pen, INK_STRONG, "%s", title_of(card->name).text);
    pen_right(pen, card_ink(card), "%s", CARD_KIND_NAMES[card->kind]);
    pen_next_row(pen);
    pen_wrap(pen, INK_TEXT, "%s", card->about);
    pen_rule(pen);
    int tower = map_find_tower(map, card->name);
    int power = map_find_power(map, card->name);
    if (card->kind == CARD_TOWER && tower >= 0)
        draw_tower(pen, &map->towers.items[tower]);
    else if (card->kind == CARD_POWER && power >= 0)
        draw_power(pen, &map->powers.items[power]);
    else
        draw_changes(pen, preview);
}
