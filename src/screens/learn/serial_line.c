/* A game as it looks from the far end of an imaginary serial line. As on a
 * plain terminal, a cell costs one byte, and moving the cursor costs more. */
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum {
    CELLS_MAX = 2 * SCENE_WIDTH * SCENE_HEIGHT * 2 * 2, /* at scale 2 */
    MOVE_BYTES = 7, /* as in ESC [ 9 ; 2 0 H */
    BITS_A_BYTE = 10,
};

typedef struct {
    int width, height;
    Cell frame[CELLS_MAX];  /* the one on its way */
    Cell screen[CELLS_MAX]; /* what has arrived */
    int queue[CELLS_MAX], queued, sent;
    int credit; /* bits that the line can carry now, times the tick rate */
    int frames, bytes;
} Wire;

/* WASTEFUL: it sends every cell, whether or not the screen has it. */
static void queue_everything(Wire *wire)
{
    for (int i = 0; i < wire->width * wire->height; i++)
        wire->queue[wire->queued++] = i;
}

/* It keeps a copy of the screen, and sends only what differs from that. */
static void queue_changes(Wire *wire)
{
    for (int i = 0; i < wire->width * wire->height; i++)
        if (cells_differ(wire->frame[i], wire->screen[i]))
            wire->queue[wire->queued++] = i;
}

static int bytes_for(const Wire *wire, int index)
{
    int cell = wire->queue[index];
    bool follows = index > 0 && wire->queue[index - 1] == cell - 1 &&
                   cell % wire->width != 0;
    return follows ? 1 : 1 + MOVE_BYTES;
}

static void begin_frame(Scene *scene, Wire *wire)
{
    Look look = scene->ui->look;
    Canvas canvas = {.unicode = look.unicode};
    canvas_start(&canvas, wire->width, wire->height,
                 look_style(look, INK_PAPER));
    Box all = {0, 0, wire->width, wire->height};
    play_draw(&scene->play, &(SceneArea){all, wire->height / SCENE_HEIGHT,
                                         pen_start(&canvas, look, all)});
    memcpy(wire->frame, canvas.cells,
           (size_t)(all.width * all.height) * sizeof(Cell));
    canvas_free(&canvas);

    wire->queued = wire->sent = wire->bytes = 0;
    if (scene->options.flaw == FLAW_REPAINT)
        queue_everything(wire);
    else
        queue_changes(wire);
    for (int i = 0; i < wire->queued; i++)
        wire->bytes += bytes_for(wire, i);
    wire->frames++;
}

/* The game never waits for the line. While a frame is on its way, the
 * frames after it are dropped. */
static void tick(Scene *scene)
{
    Wire *wire = scene->state;
    if (wire->width == 0)
        return;
    if (wire->sent == wire->queued) {
        wire->credit = MIN(wire->credit, 0);
        begin_frame(scene, wire);
    }
    wire->credit += scene->options.baud;
    for (; wire->sent < wire->queued && wire->credit > 0; wire->sent++) {
        int cell = wire->queue[wire->sent];
        wire->screen[cell] = wire->frame[cell];
        wire->credit -=
            bytes_for(wire, wire->sent) * BITS_A_BYTE * TICKS_PER_SECOND;
    }
}

static void draw(Scene *scene, SceneArea *area)
{
    Wire *wire = scene->state;
    Box box = area->picture;
    if (wire->width != box.width) {
        memset(wire, 0, sizeof *wire);
        wire->width = box.width;
        wire->height = box.height;
        wire->frames = scene->ticks;
    }
    int pen_at = wire->sent < wire->queued ? wire->queue[wire->sent] : -1;
    for (int i = 0; i < box.width * box.height; i++) {
        Cell cell = wire->screen[i];
        if (i == pen_at)
            cell = (Cell){' ', look_style(area->panel.look, INK_CURSOR)};
        if (cell.glyph)
            canvas_put(area->panel.canvas, box.x + i % box.width,
                       box.y + i / box.width, cell.glyph, cell.style);
    }
    Pen *pen = &area->panel;
    facts_row(pen, "The line's bytes a second", "%d",
              scene->options.baud / BITS_A_BYTE);
    pen_next_row(pen);
    facts_row(pen, "Cells in the picture", "%d", box.width * box.height);
    facts_row(pen, "Cells in this frame", "%d", wire->queued);
    facts_row(pen, "Bytes in this frame", "%d", wire->bytes);
    pen_next_row(pen);
    facts_row(pen, "Frames sent", "%d", wire->frames);
    facts_row(pen, "Frames dropped", "%d", scene->ticks - wire->frames);
}

const Demo WIRE_DEMO = {sizeof(Wire), .tick = tick, .draw = draw};
