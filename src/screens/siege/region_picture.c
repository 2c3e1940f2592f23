#include "screens/siege/region_picture.h"

#include "content/siege/atlas.h"
#include "screens/story/journey.h"
#include "ui/widgets.h"
#include "words/siege.h"

/* A way that changes lane crosses as many rows as there are columns between
 * two labels, so it is a true diagonal. */
enum { LABEL_WIDTH = 8, GAP = 3, PITCH = LABEL_WIDTH + GAP };

typedef struct {
    Ui *ui;
    Box box;
    const Siege *siege;
    const Stop *chosen;
    int first_step, left;
} Chart;

static const Stop *stop_here(const Siege *siege)
{
    return &siege->stops.items[siege->at];
}

int region_ahead(const Siege *siege)
{
    EACH (const Stop, stop, siege->stops)
        if (stop_leads_to(stop_here(siege), stop))
            return stop->region;
    return stop_here(siege)->region;
}

static bool has_way(const Siege *siege, const Stop *from, const Stop *to)
{
    return from == to || atlas_has_way(siege, from, to);
}

bool region_can_reach(const Siege *siege, const Stop *stop)
{
    return atlas_has_way(siege, stop_here(siege), stop);
}

Ink stop_ink(const Stop *stop)
{
    static const Ink INKS[STOP_KINDS] = {
        INK_STRONG, INK_BAD,  INK_TINTED + PURPLE,
        INK_GOLD,   INK_GOOD, INK_HINT};
    return INKS[stop->kind];
}

/* Each region crosses a part of the campaign's land, at dusk. Without pixels
 * there is no land, because it would hide the ways. */
static void draw_land(const Chart *chart, int region)
{
    const Drawing *whole = &story_standard()->land;
    int regions = ARRAY_LAST(chart->siege->stops)->region + 1;
    Drawing part = {.width = whole->width / regions};
    for (int y = 0; y < whole->rows.count; y++)
        ARRAY_PUSH(part.rows, whole->rows.items[y] + region * part.width);
    Box box = chart->box;
    journey_draw_land(chart->ui, &part, box);
    ARRAY_FREE(part.rows);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            Style *style = &canvas_cell(&chart->ui->canvas, x, y)->style;
            style->fore = paint_tint(style->fore, 0x101018, 62);
            style->back = paint_tint(style->back, 0x101018, 62);
        }
}

/* The first cell of a stop's label. */
static Tile cell_of(const Chart *chart, const Stop *stop)
{
    return (Tile){chart->left + (stop->step - chart->first_step) * PITCH,
                  chart->box.y + chart->box.height / 2 +
                      (stop->lane - STOP_LANES / 2) * (GAP + 1)};
}

/* The way so far is gold, and the ways to the chosen stop are bright. A way
 * that can no longer be taken is left out. */
static void draw_way(const Chart *chart, const Stop *from, const Stop *to)
{
    const Siege *siege = chart->siege;
    bool is_travelled = from->passed && to->passed;
    if (!is_travelled && !has_way(siege, stop_here(siege), from))
        return;
    bool is_lit =
        is_travelled || (chart->chosen && has_way(siege, to, chart->chosen));
    int slope = sign(to->lane - from->lane);
    Pen pen = ui_pen(chart->ui, chart->box);
    const wchar_t *lines = pen.look.unicode ? (is_lit ? L"╱━╲" : L"╱─╲")
                           : is_lit         ? L"/=\\"
                                            : L"/-\\";
    Tile start = cell_of(chart, from);
    for (int i = 0; i < GAP; i++) {
        pen.x = start.x + LABEL_WIDTH + i;
        pen.y = start.y + slope * (i + 1);
        pen_put(&pen,
                is_travelled ? INK_GOLD
                : is_lit     ? INK_STRONG
                             : INK_TEXT,
                lines[slope + 1]);
    }
}

/* A boss's name goes under its label, in the room that is left. */
static void draw_boss_name(const Chart *chart, const Stop *stop)
{
    Tile at = cell_of(chart, stop);
    Box box = {at.x + 1, at.y + 1, LABEL_WIDTH + 1, GAP - 1};
    Pen pen = ui_pen(chart->ui, box_overlap(chart->box, box));
    pen_wrap(&pen, stop_ink(stop), "%s", phrase_stop_name(stop).text);
}

/* A stop that the run has missed is in brackets. The next ones have the
 * `number` that chooses them. */
static void draw_stop(const Chart *chart, const Stop *stop, int number)
{
    Ui *ui = chart->ui;
    Tile at = cell_of(chart, stop);
    const char *name = STOP_NAMES[stop->kind];
    bool is_chosen = stop == chart->chosen;
    bool is_ahead = region_can_reach(chart->siege, stop);
    Phrase label = number ? phrase("%d %s", number, title_of(name).text)
                   : is_ahead || stop->passed ? title_of(name)
                                              : phrase("(%s)", name);
    Box box = box_overlap(chart->box, (Box){at.x, at.y, LABEL_WIDTH, 1});
    Pen pen = blank_pen(ui, box, is_chosen ? INK_CURSOR : INK_PAPER);
    pen.x += (LABEL_WIDTH - text_width(label.text)) / 2;
    Ink ink = is_ahead ? stop_ink(stop) : INK_DIM;
    pen_write(&pen, is_chosen ? INK_CURSOR : ink, "%s", label.text);
    if (is_ahead)
        ui_clickable(ui, box, ACTION_ROW,
                     (int)(stop - chart->siege->stops.items));
    if (stop->kind == STOP_BOSS)
        draw_boss_name(chart, stop);
    pen = ui_pen(ui, chart->box);
    pen.x = at.x + LABEL_WIDTH / 2 - 1;
    pen.y = at.y - 1;
    if (is_chosen) {
        ui_rest_cursor(ui, at.x, at.y);
        pen_glyph(&pen, INK_STRONG, GLYPH_MORE_BELOW);
    } else if (stop == stop_here(chart->siege)) {
        pen_put(&pen, INK_CURSOR, '@');
    }
}

void region_draw(Ui *ui, Box box, const Siege *siege, const Stop *chosen)
{
    int region = region_ahead(siege), steps = 0, number = 0;
    Chart chart = {ui, box, siege, chosen, .first_step = INT_MAX};
    EACH (const Stop, stop, siege->stops)
        if (stop->region == region) {
            chart.first_step = MIN(chart.first_step, stop->step);
            steps = stop->step - chart.first_step + 1;
        }
    chart.left = box.x + MAX((box.width - steps * PITCH + GAP) / 2, 0);
    if (look_has_pixels(ui->look))
        draw_land(&chart, region);
    EACH (const Stop, stop, siege->stops) {
        if (stop->region != region)
            continue;
        EACH (const Stop, from, siege->stops)
            if (stop_leads_to(from, stop) && from->region == region)
                draw_way(&chart, from, stop);
        draw_stop(&chart, stop,
                  stop_leads_to(stop_here(siege), stop) ? ++number : 0);
    }
}
