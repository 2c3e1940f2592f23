/* Draws the board of a stage, or of a world in a menu. */
#pragma once

#include "screens/play/stage.h"

/* The board, with the cursor and the tower in hand. */
void stage_draw(Stage *stage);

/* Whether what is in hand can go at the cursor: "Enter `does` here", or else
 * why not. */
void stage_write_verdict(const Stage *stage, Pen *pen, const char *does);

static inline bool shows_flashes(const Ui *ui)
{
    return ui->settings.flashes && !ui->look.sparse;
}

/* Draws everything that moves on a board. `flashes` may be NULL. */
void draw_pieces(const Ui *ui, const Board *board, const World *world,
                 const Flashes *flashes);

/* Draws a world with no cursor, for the menus. */
void draw_scene(Ui *ui, const World *world, const Flashes *flashes);

/* What a tower of this kind would be when built. A veteran has upgrades. */
const Stats *stage_new_stats(const Stage *stage, int kind);
