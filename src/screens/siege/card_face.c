#include "screens/siege/card_face.h"

#include "content/cards/keys.h"
#include "screens/story/portrait.h"

enum { BESIDE = FACE_WIDTH + 4 };

Ink face_ink(const Face *face)
{
    const Card *card = face->card;
    switch (card ? card->kind : CARD_MODIFIER) {
    case CARD_RELIC:
        return card->rarity == RARE ? INK_TINTED + PURPLE : INK_GOLD;
    case CARD_CURSE: return INK_BAD;
    case CARD_TOWER: return INK_GOOD;
    case CARD_POWER: return INK_HINT;
    default: return INK_STRONG;
    }
}

static const Picture *picture_of(const Face *face, const Story *story)
{
    const Picture *picture = story_picture(story, face->picture);
    if (!picture)
        picture = story_picture(story_standard(), face->picture);
    if (!picture && face->card)
        picture = story_picture(story_standard(),
                                CARD_KIND_NAMES[face->card->kind]);
    return picture;
}

/* With pixels, it has a dark backdrop with a little of its own colour. */
static void draw_picture(const Pen *pen, int width, int rows,
                         const Picture *picture)
{
    Box box = box_overlap(pen->box, (Box){pen->x, pen->y, width, rows});
    if (!picture)
        return;
    if (look_has_pixels(pen->look)) {
        int rgb = paint_rgb(HUES[picture->colour].plate);
        Paint back = paint_tint(PAINT(0x20242c, 235), rgb, 40);
        back = PAINT(paint_rgb(back), 236);
        canvas_fill(pen->canvas, box, ' ', (Style){back, back, 0});
    }
    portrait_draw_within(pen, box, picture);
}

void write_sentences(Pen pen, Ink ink, Phrase text)
{
    while (*text.text &&
           rows_wrapped(text.text, pen.box.width) > pen_rows_left(&pen)) {
        char *end = text.text;
        for (char *at = end; (at = strstr(at, ". ")); at++)
            end = at + 1;
        *end = '\0';
    }
    pen_wrap(&pen, ink, "%s", text.text);
}

void picture_draw_beside(Pen *pen, int rows, const char *name)
{
    draw_picture(pen, BESIDE - 2, rows,
                 story_picture(story_standard(), name));
    *pen = pen_column(pen, BESIDE, pen->box.width - BESIDE);
}

void face_draw_tall(Pen *pen, const Face *face)
{
    int width = pen->box.width;
    draw_picture(pen, width, CARD_PICTURE_ROWS, picture_of(face, NULL));
    pen->y += CARD_PICTURE_ROWS;
    int uses = rows_wrapped(face->use.text, width);
    int spare =
        pen_rows_left(pen) - 1 - uses - rows_wrapped(face->about.text, width);
    /* The longest rule that a card may have leaves no room for gaps. */
    pen->y += spare > 0;
    pen_write(pen, INK_STRONG, "%s", face->title.text);
    if (pen_room(pen) > text_width(face->kind.text))
        pen_right(pen, face_ink(face), "%s", face->kind.text);
    pen_next_row(pen);
    pen_wrap(pen, INK_TEXT, "%s", face->about.text);
    pen->y += MAX(pen_rows_left(pen) - uses, 0);
    pen_wrap(pen, INK_GOOD, "%s", face->use.text);
}

void face_draw_wide(Pen *pen, const Face *face, const Story *story)
{
    const Picture *picture = picture_of(face, story);
    draw_picture(pen, BESIDE - 2, CARD_PICTURE_ROWS, picture);
    if (picture)
        *pen = pen_column(pen, BESIDE, pen->box.width - BESIDE);
    pen_write(pen, INK_STRONG, "%s  ", face->title.text);
    pen_wrap(pen, face_ink(face), "%s", face->kind.text);
    pen_paragraphs(pen, INK_TEXT, face->about.text);
    pen_paragraphs(pen, INK_GOOD, face->use.text);
    pen_paragraphs(pen, INK_GOLD, title_of(face->terms.text).text);
    write_sentences(*pen, INK_DIM, face->numbers);
}

void face_write_cells(Row *row, const Face *face)
{
    cell(row, face_ink(face), "%s", face->title.text);
    cell(row, INK_TEXT, "%s", face->about.text);
}
