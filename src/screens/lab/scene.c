#include "screens/lab/scene.h"

static Cell rich_ground(Look look, SceneGround ground)
{
    Style style = look_style(look, INK_TEXT);
    switch (ground) {
    case GROUND_RANGE: style.back = PAINT(0x3a5a40, 65); break;
    case GROUND_ROAD: style.back = PAINT(0x1c1712, 234); break;
    case GROUND_WALL: style.back = PAINT(0x565e6c, 240); break;
    default: style.back = PAINT(0x243a22, 22); break;
    }
    return (Cell){' ', style};
}

static Cell ground_cell(Look look, SceneGround ground)
{
    if (look.palette == RICH)
        return rich_ground(look, ground);
    switch (ground) {
    case GROUND_RANGE:
        return (Cell){look_glyph(look, GLYPH_DOT),
                      look_style(look, INK_GROUND)};
    case GROUND_ROAD:
    case GROUND_WALL: /* no scene has both */
        return (Cell){look_glyph(look, GLYPH_ROAD),
                      look_style(look, INK_ROAD)};
    default: return (Cell){' ', look_style(look, INK_TEXT)};
    }
}

static Ink ink_of(ScenePiece piece, bool is_wrong)
{
    switch (piece) {
    case PIECE_ENEMY: return is_wrong ? INK_REFUSED : INK_ENEMY + YELLOW;
    case PIECE_TARGET: return is_wrong ? INK_REFUSED : INK_ENEMY + GREEN;
    case PIECE_SLOWED: return is_wrong ? INK_REFUSED : INK_ENEMY + CYAN;
    case PIECE_TOWER: return INK_TOWER + SKY;
    case PIECE_SHOT: return is_wrong ? INK_BAD : INK_STRONG;
    default: return is_wrong ? INK_BAD : INK_TEXT;
    }
}

/* A target has brackets, so that it shows without colour too. */
static SceneCell with_brackets(const SceneCell row[], int column)
{
    SceneCell cell = row[column];
    if (cell.piece != PIECE_NONE && cell.piece != PIECE_SHOT)
        return cell;
    if (column + 1 < SCENE_COLUMNS && row[column + 1].piece == PIECE_TARGET)
        return (SceneCell){cell.ground, PIECE_WORDS, '['};
    if (column > 0 && row[column - 1].piece == PIECE_TARGET)
        return (SceneCell){cell.ground, PIECE_WORDS, ']'};
    return cell;
}

void lab_scene_draw(const Pen *pen, const SceneFrame *frame,
                    const SceneFrame *right)
{
    for (int row = 0; row < SCENE_ROWS; row++) {
        for (int column = 0; column < SCENE_COLUMNS; column++) {
            SceneCell here = with_brackets(frame->cells[row], column);
            SceneCell wanted =
                right ? with_brackets(right->cells[row], column) : here;
            Cell cell = ground_cell(pen->look, (SceneGround)here.ground);
            if (here.piece != PIECE_NONE) {
                Ink ink = ink_of((ScenePiece)here.piece,
                                 here.piece != wanted.piece ||
                                     here.glyph != wanted.glyph);
                cell.glyph = text_is_plain(here.glyph) ? here.glyph : '?';
                cell.style = look_over(pen->look, ink, cell.style);
            }
            canvas_put(pen->canvas, pen->x + column, pen->y + row, cell.glyph,
                       cell.style);
        }
    }
}
