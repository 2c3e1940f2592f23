#include "lab.h"

/* The cell that a place is in. A tile is 2 columns wide and 1 row high. */
Cell cell_at(Point place)
{
    /* (int) alone would turn -0.4 into 0. floor() always rounds down. */
    Cell cell;
    cell.column = (int)floor(place.x * 2);
    cell.row = (int)floor(place.y);
    return cell;
}
