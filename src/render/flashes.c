#include "render/flashes.h"

#include "render/pen.h"

static const int TICKS[] = {
    [FLASH_HIT] = 2,    [FLASH_BLAST] = 4, [FLASH_JUMP] = 4,
    [FLASH_HEAL] = 4,   [FLASH_KILL] = 7,  [FLASH_LEAK] = 12,
    [FLASH_BURST] = 18, [FLASH_WRECK] = 15};

static void add(Flashes *flashes, FlashType type, const Event *event, Vec at)
{
    if (flashes->count < FLASHES_MAX)
        flashes->items[flashes->count++] =
            (Flash){type, event->from, at, TICKS[type], event->amount};
}

/* Enemies leak just off the board, where nothing shows. */
static Vec onto_board(const Map *map, Vec point)
{
    Tile tile = tile_of(point);
    return tile_centre((Tile){clamp(tile.x, 0, map->width - 1),
                              clamp(tile.y, 0, map->height - 1)});
}

void flashes_add(Flashes *flashes, const World *world)
{
    static const FlashType HITS[] = {[HOW_DIRECT] = FLASH_HIT,
                                     [HOW_SPLASH] = FLASH_BLAST,
                                     [HOW_JUMP] = FLASH_JUMP};
    static const FlashType KILLS[] = {
        [DEFENCE] = FLASH_KILL, [SORTIE] = FLASH_BURST};
    ASSERT_EVERY_KIND(KILLS);
    EACH (const Event, event, world->events) {
        if (event->type == EVENT_HIT)
            add(flashes, HITS[event->detail], event, event->at);
        else if (event->type == EVENT_HEAL)
            add(flashes, FLASH_HEAL, event, event->at);
        else if (event->type == EVENT_KILL)
            add(flashes, KILLS[world->map->kind], event, event->at);
        else if (event->type == EVENT_STRUCK)
            add(flashes, FLASH_WRECK, event, event->at);
        else if (event->type == EVENT_LEAK)
            add(flashes, FLASH_LEAK, event,
                onto_board(world->map, event->at));
    }
}

void flashes_age(Flashes *flashes)
{
    int kept = 0;
    for (int i = 0; i < flashes->count; i++)
        if (--flashes->items[i].ticks > 0)
            flashes->items[kept++] = flashes->items[i];
    flashes->count = kept;
}

/* Sparks fly out, half a tile every two ticks. */
static void draw_sparks(const Board *board, const Flash *flash, int count,
                        Ink ink)
{
    int age = TICKS[flash->type] - flash->ticks;
    wchar_t glyph = L"*+."[MIN(age / 3, 2)];
    for (int i = 0; i < count; i++) {
        Vec at =
            vec_advance(flash->at, angle_direction(i * FULL_TURN / count),
                        (age / 2 + 1) * TILE / 2);
        board_mark(board, board_point_box(board, at), glyph, ink);
    }
}

static void draw_burst(const Board *board, const Flash *flash)
{
    enum { SPARK_TICKS = 8 };
    if (TICKS[FLASH_BURST] - flash->ticks < SPARK_TICKS)
        draw_sparks(board, flash, 6, INK_KILL);
    char text[32];
    int width =
        snprintf(text, sizeof text, "+%s", figure(flash->points).text);
    Box cell = board_point_box(board, flash->at);
    cell.x -= width / 2;
    for (int i = 0; i < width; i++, cell.x++)
        board_mark(board, cell, text[i], INK_KILL);
}

void flashes_draw_under(const Flashes *flashes, const Board *board)
{
    for (int i = 0; i < flashes->count; i++) {
        const Flash *flash = &flashes->items[i];
        Box cell = board_point_box(board, flash->at);
        Box around = {cell.x - 1, cell.y, 3, 1};
        if (flash->type == FLASH_BLAST)
            board_mark(board, around, 0, INK_BLAST);
        else if (flash->type == FLASH_JUMP)
            board_mark_line(board, flash->from, flash->at, TILE / 2,
                            look_glyph(board->look, GLYPH_SPARK), INK_SPARK);
        else if (flash->type == FLASH_HEAL)
            board_mark(board, around, '+', INK_GOOD);
        else if (flash->type == FLASH_KILL)
            board_mark(board, cell, flash->ticks > 3 ? '*' : '$', INK_KILL);
        else if (flash->type == FLASH_BURST)
            draw_burst(board, flash);
        else if (flash->type == FLASH_WRECK)
            draw_sparks(board, flash, 12, INK_SHIP);
    }
}

void flashes_draw_over(const Flashes *flashes, const Board *board)
{
    for (int i = 0; i < flashes->count; i++) {
        const Flash *flash = &flashes->items[i];
        if (flash->type == FLASH_HIT)
            board_mark(board, board_point_box(board, flash->at), 0, INK_HIT);
        else if (flash->type == FLASH_LEAK)
            board_mark_tile(board, tile_of(flash->at), '!', '!', INK_LEAK);
    }
}
