/* A place on the board has fractions, but the screen has only whole cells.
 * Return the cell that a place is in.
 *
 * A tile is 2 columns wide and 1 row high, because a character is about
 * twice as tall as it is wide. So x from 0 up to 0.5 is column 0, and x
 * from 0.5 up to 1 is column 1.
 *
 *   place (3.2, 4.9)    is column 6, row 4
 *   place (3.5, 4.0)    is column 7, row 4
 *   place (-0.2, 1.0)   is column -1, row 1: just off the board
 *
 * When this works, the board appears in your game.
 */
#include "lab.h"

Cell cell_at(Point place)
{
    Cell cell = {0, 0};
    /* Write your code here: set cell.column and cell.row. */
    return cell;
}
