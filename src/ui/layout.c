#include "ui/layout.h"

#include "sim/map.h"

enum {
    BARS = 4, /* the rows that are not board */
    SIDE_LEAST = 20,
    SIDE_MOST = 40,
    SPARE_ROWS_MOST = 20, /* what the sidebar can use beyond the board's */
    PAGE_MOST = 96,
};

Box box_centred(Box room, int width, int height)
{
    width = MIN(width, room.width);
    height = MIN(height, room.height);
    return (Box){room.x + (room.width - width) / 2,
                 room.y + (room.height - height) / 2, width, height};
}

Layout layout_for(int width, int height)
{
    bool doubled = width >= 4 * BOARD_WIDTH + SIDE_LEAST &&
                   height >= 2 * BOARD_HEIGHT + BARS;
    int board_width = (doubled ? 4 : 2) * BOARD_WIDTH;
    int rows = doubled ? 2 * BOARD_HEIGHT : BOARD_HEIGHT + SPARE_ROWS_MOST;
    Box all = box_centred((Box){0, 0, width, height}, board_width + SIDE_MOST,
                          rows + BARS);
    rows = all.height - BARS;
    int below = all.y + 1 + rows;
    Box body = {all.x + 1, all.y + 1, all.width - 2, rows + 1};
    return (Layout){
        .status = {all.x, all.y, all.width, 1},
        .board = {all.x, all.y + 1, board_width, rows},
        .side = {all.x + board_width, all.y + 1, all.width - board_width,
                 rows},
        .preview = {all.x + 1, below, all.width - 2, 1},
        .message = {all.x + 1, below + 1, all.width - 1, 1},
        .keys = {all.x, below + 2, all.width, 1},
        .page = box_centred(body, PAGE_MOST, body.height),
    };
}
