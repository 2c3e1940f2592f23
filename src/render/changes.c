#include "render/changes.h"

static Box cell_box(const Board *board, int number)
{
    Box box = board_view(board);
    return (Box){box.x + number % box.width, box.y + number / box.width, 1,
                 1};
}

void changes_note(Changes *changes, const Board *board)
{
    Box view = board_view(board);
    int cells = view.width * view.height;
    bool is_first = changes->before.count != cells;
    ARRAY_RESERVE(changes->before, cells);
    changes->before.count = cells;
    ARRAY_RESERVE(changes->changed, cells);
    int count = 0;
    for (int i = 0; i < cells; i++) {
        Box at = cell_box(board, i);
        Cell now = *canvas_cell(board->canvas, at.x, at.y);
        Cell *before = &changes->before.items[i];
        if (!is_first && cells_differ(*before, now))
            changes->changed.items[count++] = i;
        *before = now;
    }
    if (count > 0 || is_first)
        changes->changed.count = count;
}

void changes_mark(const Changes *changes, const Board *board)
{
    EACH (const int, number, changes->changed)
        board_mark(board, cell_box(board, *number), 0, INK_LEAK);
}

void changes_free(Changes *changes)
{
    ARRAY_FREE(changes->before);
    ARRAY_FREE(changes->changed);
}
