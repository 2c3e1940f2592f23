/* Where each part of a lesson goes, on a screen of any size. */
#include "screens/learn/page.h"

enum { COLUMN = SCREEN_WIDTH, PANEL_WIDTH = 37, CODE_ROWS_LEAST = 14 };
enum {
    PROJECTOR_WIDTH = 2 * SCENE_WIDTH + COLUMN,
    PROJECTOR_HEIGHT = 2 * SCENE_HEIGHT + 3,
};

/* For a projector, which has room for a board and one column of text:
 *
 *     picture  code
 *     panel    text
 */
static LessonLayout projector_layout(int width, int height)
{
    int x = (width - PROJECTOR_WIDTH) / 2, right = x + 2 * SCENE_WIDTH + 1;
    int text_y = height - 1 - (1 + TEXT_ROWS);
    return (LessonLayout){
        .picture = {x, 1, 2 * SCENE_WIDTH, SCENE_HEIGHT},
        .panel = {x + 1, 2 + SCENE_HEIGHT, PANEL_WIDTH, SCENE_HEIGHT},
        .text = {right, text_y, TEXT_WIDTH, 1 + TEXT_ROWS},
        .code = {right, 1, COLUMN - 1, text_y - 1},
        .scale = 1};
}

LessonLayout lesson_layout(int width, int height)
{
    enum { BOTH_ROWS = SCENE_HEIGHT + 1 + TEXT_ROWS };
    bool wide = width >= 2 * COLUMN;
    if (!wide && width >= PROJECTOR_WIDTH && height >= PROJECTOR_HEIGHT)
        return projector_layout(width, height);
    int x = (width - (wide ? 2 : 1) * COLUMN) / 2;
    int rows = height - 2;
    int spare = rows - BOTH_ROWS;
    int scale = wide && spare >= SCENE_HEIGHT + 1 ? 2 : 1;
    int gap = spare > (scale - 1) * SCENE_HEIGHT + 4;
    int y = 1 + gap;
    LessonLayout layout = {
        .picture = {x, y, 2 * SCENE_WIDTH * scale, SCENE_HEIGHT * scale},
        .panel = {x + 2 * SCENE_WIDTH + 2, y, PANEL_WIDTH, SCENE_HEIGHT},
        .text = {x + 1, y + SCENE_HEIGHT * scale + gap, TEXT_WIDTH,
                 1 + TEXT_ROWS + 3 * gap},
        .scale = scale};
    int code_y = wide ? y : layout.text.y + layout.text.height;
    if (scale > 1) {
        layout.panel =
            (Box){x + COLUMN + 1, y, PANEL_WIDTH + 8, SCENE_HEIGHT};
        code_y += SCENE_HEIGHT + 1;
    }
    if (1 + rows - code_y >= CODE_ROWS_LEAST)
        layout.code = (Box){x + wide * COLUMN + 1, code_y, COLUMN - 1,
                            1 + rows - code_y};
    return layout;
}
