/* Draws the numbers of towers, upgrades and enemies, for the sidebar and the
 * help. They come from the map, so they can't go out of date. */
#pragma once

#include "render/pen.h"
#include "sim/world.h"

/* A label, and a value at the right end of its row. */
void facts_row(Pen *pen, const char *label, const char *format, ...)
    PRINTF_LIKE(3);

/* A label, and beside it a text that may take several rows. If the text is
 * empty, nothing is written. */
enum { ENTRY_TEXT_AT = 9 };
void facts_entry(Pen *pen, Ink label_ink, const char *label,
                 const char *format, ...) PRINTF_LIKE(4);

/* A tower's letter on its colour, as on the board. */
void facts_badge(Pen *pen, const TowerDef *def);

/* Damage on one row, and range and rate of fire on the next. `reload` is in
 * thousandths of a tick. */
void facts_gun(Pen *pen, const Stats *stats, int range, int64_t reload);

/* A row for each other number that is not the usual one, while there are
 * more than `spare` rows left. */
void facts_effects(Pen *pen, const Stats *stats, int spare);

/* What an upgrade changes, as far as the pen's box goes. The changes that
 * matter least come last. */
void facts_changes(Pen *pen, const Stats *before, const Stats *after);

/* What an upgrade changes, as one list that wraps over several rows. */
void facts_changes_in_line(Pen *pen, const Stats *before, const Stats *after);

/* An enemy's glyph, as it would look on the road. */
void facts_enemy_badge(Pen *pen, const EnemyDef *def);

/* A price at the right end of the row, in brackets if it can't be paid. */
void facts_price(const Pen *pen, int cost, int64_t gold);

static inline Ink facts_power_ink(const PowerDef *def)
{
    return (Ink)(INK_SHOT + def->colour);
}

/* A bar for each kind of tower that dealt any, and for the commander. The
 * longest is first. */
bool facts_have_damage(const int64_t dealt[DEALERS]);
void facts_damage(Pen *pen, const Map *map, const int64_t dealt[DEALERS]);
