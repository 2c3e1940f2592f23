#include "render/line_drawing.h"

#include "base/memory.h"

#include <stddef.h>

/* The commonest come first. Round and heavy lines become plain ones. */
/* clang-format off */
static const LineGlyph LINE_GLYPHS[] = {
    {L'▒', 'a', ':'}, {L'·', '~', '.'}, {L'─', 'q', '-'},  {L'│', 'x', '|'},
    {L'┌', 'l', '+'}, {L'┐', 'k', '+'}, {L'└', 'm', '+'},  {L'┘', 'j', '+'},
    {L'╭', 'l', '.'}, {L'╮', 'k', '.'}, {L'╰', 'm', '\''}, {L'╯', 'j', '\''},
    {L'┏', 'l', '+'}, {L'┓', 'k', '+'}, {L'┗', 'm', '+'},  {L'┛', 'j', '+'},
    {L'├', 't', '+'}, {L'┤', 'u', '+'}, {L'┬', 'w', '+'},  {L'┴', 'v', '+'},
    {L'┼', 'n', '+'}, {L'━', 'q', '-'}, {L'┃', 'x', '|'},  {L'◆', '`', '*'},
};
/* clang-format on */

const LineGlyph *line_glyph(wchar_t glyph)
{
    for (int i = 0; i < LENGTH(LINE_GLYPHS); i++)
        if (LINE_GLYPHS[i].glyph == glyph)
            return &LINE_GLYPHS[i];
    return NULL;
}
