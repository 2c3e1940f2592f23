#include "ui/scroll.h"

void scroll_marks(Ui *ui, Box box, bool above, bool below)
{
    for (int down = 0; down <= 1; down++) {
        Box corner = {box.x + box.width - 1, box.y + down * (box.height - 1),
                      1, 1};
        if (!(down ? below : above) || box.height <= 0)
            continue;
        Pen pen = ui_pen(ui, corner);
        pen_glyph(&pen, INK_TITLE,
                  down ? GLYPH_MORE_BELOW : GLYPH_MORE_ABOVE);
        ui_clickable(ui, corner, down ? ACTION_FAR_DOWN : ACTION_FAR_UP, 0);
    }
}

void scroll_text(Ui *ui, Box box, int *scroll,
                 void (*write)(const void *owner, Pen *pen),
                 const void *owner)
{
    /* A pen with no rows draws nothing, but still counts them. */
    Pen pen = ui_pen(ui, (Box){box.x, 0, box.width - 1, 0});
    write(owner, &pen);
    int hidden = MAX(pen.y - box.height, 0);
    *scroll = MIN(*scroll, hidden);
    pen = ui_pen(ui, (Box){box.x, box.y, box.width - 1, box.height});
    pen.y -= *scroll;
    write(owner, &pen);
    scroll_marks(ui, box, *scroll > 0, *scroll < hidden);
}
