#include "term/font.h"

enum { FIRST_SYMBOL = 0x2190, LAST_SYMBOL = 0x2bff };

wchar_t font_stand_in(wchar_t glyph)
{
    static const wchar_t KNOWN[] = L"←↑→↓─│┌┐└┘├┤┬┴┼█░▒■";
    static const wchar_t LACKED[] = L"►◄▲▼╱╲╭╮╰╯┏┓┗┛━┃∙□▁▂▃▄▅▆▇";
    static const wchar_t LIKEST[] = L"><^v/\\┌┐└┘┌┐└┘─│··__░░▒▒█";
    if (glyph < FIRST_SYMBOL || glyph > LAST_SYMBOL || wcschr(KNOWN, glyph) ||
        wcwidth(glyph) != 1)
        return glyph;
    const wchar_t *lacked = wcschr(LACKED, glyph);
    if (lacked)
        return LIKEST[lacked - LACKED];
    if (glyph >= L'⠀' && glyph <= L'⣿')
        return L'·';
    return glyph >= L'▀' && glyph <= L'▟' ? L'▒' : '*';
}
