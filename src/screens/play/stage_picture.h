/* Draws the board of a stage, or of a world in a menu. */
#pragma once

#include "screens/play/stage.h"

/* The board, with the cursor and the tower in hand. */
void stage_draw(Stage *stage);

static inline bool shows_flashes(const Ui *ui)
{
    return ui->settings.flashes && !ui->look.sparse;
}

/* Draws everything that moves on a board. `flashes` may be NULL. */
void draw_pieces(const Ui *ui, const Board *board, const World *world,
                 const Flashes *flashes);

/* Draws a world with no cursor, for the menus. */
void draw_scene(Ui *ui, const World *world, const Flashes *flashes);
