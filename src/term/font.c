#include "term/font.h"

#include "render/canvas.h"
#include "term/terminfo.h"

#include <iconv.h>

enum { FIRST_SYMBOL = 0x2190, LAST_SYMBOL = 0x2bff };

/* The usual fonts of the Linux console have many letters, but few symbols. */
static wchar_t console_glyph(wchar_t glyph)
{
    static const wchar_t KNOWN[] = L"←↑→↓─│┌┐└┘├┤┬┴┼█░▒■";
    static const wchar_t LACKING[] = L"►◄▲▼╱╲╭╮╰╯┏┓┗┛━┃∙□▁▂▃▄▅▆▇";
    static const wchar_t SIMILAR[] = L"><^v/\\┌┐└┘┌┐└┘─│··__░░▒▒█";
    if (glyph < FIRST_SYMBOL || glyph > LAST_SYMBOL || wcschr(KNOWN, glyph) ||
        wcwidth(glyph) != 1)
        return glyph;
    const wchar_t *lacking = wcschr(LACKING, glyph);
    if (lacking)
        return SIMILAR[lacking - LACKING];
    if (glyph >= L'⠀' && glyph <= L'⣿')
        return L'·';
    return glyph >= L'▀' && glyph <= L'▟' ? L'▒' : '*';
}

/* 0 if CP437 lacks the glyph. */
static unsigned char cp437_byte(wchar_t glyph)
{
    static iconv_t converter;
    if (!converter)
        converter = iconv_open("CP437", "WCHAR_T");
    char byte = 0, *in = (char *)&glyph, *out = &byte;
    size_t in_size = sizeof glyph, out_size = 1;
    bool is_exact = (intptr_t)converter != -1 &&
                    iconv(converter, &in, &in_size, &out, &out_size) == 0;
    return is_exact ? (unsigned char)byte : 0;
}

/* CP437's arrows have the codes of control characters, so they can't be
 * sent. */
static FontGlyph cp437_glyph(wchar_t glyph)
{
    static const wchar_t LACKING[] = L"←↑→↓×";
    static const wchar_t SIMILAR[] = L"<^>vx";
    const wchar_t *lacking = wcschr(LACKING, glyph);
    if (lacking)
        return (FontGlyph){SIMILAR[lacking - LACKING], false};
    unsigned char byte = cp437_byte(glyph);
    if (!byte)
        byte = cp437_byte(console_glyph(glyph));
    return (FontGlyph){byte ? byte : '?', byte > '~'};
}

static FontGlyph line_drawing_glyph(wchar_t glyph)
{
    const LineGlyph *line = line_glyph(glyph);
    if (line && terminfo_line_byte(line->letter))
        return (FontGlyph){(wchar_t)line->letter, true};
    return (FontGlyph){line ? (wchar_t)line->ascii : '?', false};
}

FontGlyph font_glyph(Font font, bool unicode, wchar_t glyph)
{
    if (!unicode)
        return line_drawing_glyph(glyph);
    if (font == FONT_CP437)
        return cp437_glyph(glyph);
    return (FontGlyph){font == FONT_CONSOLE ? console_glyph(glyph) : glyph,
                       false};
}
