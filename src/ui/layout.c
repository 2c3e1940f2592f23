#include "ui/layout.h"

enum {
    BARS = 4, /* the rows that are not board */
    JOINED_BARS = 2,
    SIDE_LEAST = 20,
    SIDE_MOST = 40,
    ROWS_USEFUL = 2 * BOARD_HEIGHT, /* to the sidebar, beside any board */
    PAGE_MOST = 96,
};

Box box_centred(Box room, int width, int height)
{
    width = MIN(width, room.width);
    height = MIN(height, room.height);
    return (Box){room.x + (room.width - width) / 2,
                 room.y + (room.height - height) / 2, width, height};
}

Box window_for_sprites(const Map *map)
{
    return (Box){.width = MAX(4 * map->width + SIDE_LEAST, SCREEN_WIDTH),
                 .height = MAX(2 * map->height + BARS, SCREEN_HEIGHT)};
}

/* The sidebar narrows to make room for a larger scale, but not merely for
 * wider tiles. */
static Board largest_board(int width, int rows, Contents contents)
{
    Box room = {.width = width - SIDE_LEAST, .height = rows};
    Board board = board_fit(contents.look, room, contents.tiles_wide,
                            contents.tiles_high);
    room.width = width - SIDE_MOST;
    return board.scale > 1
               ? board
               : board_fit(contents.look, room, contents.tiles_wide,
                           contents.tiles_high);
}

/* The next wave goes beside the status, and messages beside the keys. */
static void join_bars(Layout *layout, Box all)
{
    int right = all.x + all.width;
    layout->status.width = all.width - SCREEN_WIDTH;
    layout->preview =
        (Box){right - SCREEN_WIDTH + 1, all.y, SCREEN_WIDTH - 2, 1};
    layout->keys.width = all.width / 2;
    layout->message = layout->keys;
    layout->message.x += layout->keys.width + 1;
    layout->message.width = right - layout->message.x;
    layout->page.height--;
}

Layout layout_for(int width, int height, Contents contents)
{
    Board board = largest_board(width, height - BARS, contents);
    Board taller = largest_board(width, height - JOINED_BARS, contents);
    bool joins = contents.may_join_bars && taller.scale > board.scale &&
                 taller.box.width >= 2 * SCREEN_WIDTH;
    int bars = joins ? JOINED_BARS : BARS;
    board = joins ? taller : board;

    /* The board gets the width of the largest map, if the sidebar can spare
     * it, so that the sidebar is in the same place for most maps. */
    bool can_zoom = board.scale == 1, zooms = can_zoom && contents.is_zoomed;
    int least = zooms ? MIN(4 * contents.tiles_wide, width - SIDE_LEAST)
                      : board.box.width;
    least = MAX(least, 2 * BOARD_WIDTH);
    int most = (zooms ? 4 : board_tile_width(&board)) * BOARD_WIDTH;
    int board_width = clamp(width - SIDE_MOST, least, most);

    Box all =
        box_centred((Box){0, 0, width, height}, board_width + SIDE_MOST,
                    MAX(board.scale * BOARD_HEIGHT, ROWS_USEFUL) + bars);
    int rows = all.height - bars, bottom = all.y + all.height - 1;
    Box body = {all.x + 1, all.y + 1, all.width - 2, rows + 1};
    Layout layout = {
        .status = {all.x, all.y, all.width, 1},
        .board = {all.x, all.y + 1, board_width, rows},
        .side = {all.x + board_width, all.y + 1, all.width - board_width,
                 rows},
        .preview = {all.x + 1, bottom - 2, all.width - 2, 1},
        .message = {all.x + 1, bottom - 1, all.width - 1, 1},
        .keys = {all.x, bottom, all.width, 1},
        .page = box_centred(body, PAGE_MOST, body.height),
        .can_zoom = can_zoom,
    };
    if (joins)
        join_bars(&layout, all);
    return layout;
}
