#include "term/colours.h"

#include <limits.h>

/* It looks among the held slots, or among the free. 0 if there is none. */
static int nearest_slot(const Colours *colours, int rgb, bool held)
{
    int nearest = 0, least = INT_MAX;
    for (int slot = FIRST_FIXED; slot < SLOTS && least > 0; slot++) {
        if (colours->is_held[slot] != held)
            continue;
        int distance = rgb_distance(rgb, held ? colours->held[slot]
                                              : paint_rgb((Paint)slot));
        if (distance < least) {
            nearest = slot;
            least = distance;
        }
    }
    return nearest;
}

/* The held slot that shows a colour, or comes nearest to it. */
static int find_slot(Colours *colours, int rgb)
{
    unsigned char *hint =
        &colours->hints[((unsigned)rgb * 2654435761U >> 16) % SLOT_HINTS];
    if (!colours->is_held[*hint] || colours->held[*hint] != rgb)
        *hint = (unsigned char)nearest_slot(colours, rgb, true);
    return *hint;
}

/* A dropped link can't put the palette back, so each colour takes the slot
 * that it changes least. */
static int hold_slot(Colours *colours, int rgb)
{
    int slot = find_slot(colours, rgb);
    if (slot && colours->held[slot] == rgb)
        return slot;
    int spare = nearest_slot(colours, rgb, false);
    if (!spare)
        return slot;
    colours->is_held[spare] = true;
    colours->held[spare] = rgb;
    colours->count++;
    colours->bytes += palette_set(spare, rgb);
    return spare;
}

int colours_number(Colours *colours, Paint paint)
{
    if (paint == PAINT_OWN)
        return -1;
    if (colours->mode == COLOURS_FIXED || paint < FIRST_FIXED)
        return paint_fixed(paint);
    int rgb = paint_rgb(paint);
    if (colours->mode == COLOURS_OWN)
        return hold_slot(colours, rgb);
    return rgb < FIRST_FIXED ? FIRST_FIXED : rgb; /* the lowest are not RGB */
}

static void note_use(Colours *colours, Paint paint, bool is_used[SLOTS])
{
    if (paint != PAINT_OWN && paint >= FIRST_FIXED)
        is_used[find_slot(colours, paint_rgb(paint))] = true;
}

void colours_free_unused(Colours *colours, const Canvas *shown)
{
    enum { CELL_COLOURS = 2, WAIT = 200 };
    colours->wait -= colours->wait > 0;
    if (colours->count + CELL_COLOURS <= SLOTS - FIRST_FIXED || colours->wait)
        return;
    colours->wait = WAIT;
    bool is_used[SLOTS] = {0};
    for (int i = 0; i < shown->width * shown->height; i++) {
        if (!cell_is_blank(shown->cells[i]))
            note_use(colours, shown->cells[i].style.fore, is_used);
        note_use(colours, shown->cells[i].style.back, is_used);
    }
    colours->count = 0;
    for (int slot = FIRST_FIXED; slot < SLOTS; slot++) {
        colours->is_held[slot] = is_used[slot];
        colours->count += is_used[slot];
    }
}
