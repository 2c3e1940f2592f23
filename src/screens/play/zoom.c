#include "screens/play/zoom.h"

#include "base/file.h"

#include <unistd.h>

void zoom_toggle(Ui *ui)
{
    /* The layout is that of the last frame, which may be out of date. */
    if (ui->changed)
        ui_draw(ui);
    if (ui->layout.can_zoom)
        ui->is_zoomed = !ui->is_zoomed;
    else
        ui_say(ui, INK_HINT, "The whole map already fits at a large size.");
}

/* An empty file remembers it. If that cannot be saved, silence is better
 * than the same message in every wave. */
static bool is_first_time(const Store *store)
{
    Path path = store_make_path(store, STORE_TOLD_SIZE, IGNORE_PROBLEMS);
    return *path.text && !file_exists(path.text) &&
           file_create(path.text, "", IGNORE_PROBLEMS);
}

void zoom_advertise(Ui *ui, const Map *map)
{
    if (!ui->layout.can_zoom || ui->is_zoomed || !ui->settings.hints ||
        !look_has_pixels(ui->look) || ui->look.flat || *ui->message.text ||
        !is_first_time(ui->store))
        return;
    Box window = window_for_sprites(map);
    ui_say_lasting(
        ui, INK_HINT,
        "A window of %dx%d shows sprites. Or press %s to zoom in now.",
        window.width, window.height, ui_key(ui, ACTION_ZOOM).text);
}
