#include "render/look.h"

const char *const PALETTE_NAMES[] = {"rich", "plain", "mono", NULL};

/* In a table, in place of a colour: whatever is under it. */
enum { UNDER = PAINT(2, 0), OWN = PAINT_OWN };

#define TEXT PAINT(0xd8dee6, 253)
#define AZURE PAINT(0x8cc8ff, 117)
#define CORAL PAINT(0xff7a70, 210)

typedef struct {
    Style rich, plain;
    unsigned char mono;
} Inks;

/* Rich paints its own paper. Plain writes on the terminal's, which may be
 * light or dark, and so never in yellow, blue, black or white. */
/* clang-format off */
static const Inks INKS[INK_ENEMY] = {
    [INK_PAPER]      = {{TEXT, PAINT(0x14171c, 233), 0}, {OWN, OWN, 0}, 0},
    [INK_PANEL]      = {{TEXT, PAINT(0x1b1f26, 234), 0}, {OWN, OWN, 0}, 0},
    [INK_BAR]        = {{TEXT, PAINT(0x232830, 236), 0},
                        {OWN, OWN, REVERSE}, REVERSE},
    [INK_CHOSEN]     = {{231, PAINT(0x2b4a6e, 24), 0},
                        {OWN, OWN, REVERSE}, REVERSE},

    [INK_TEXT]       = {{TEXT, UNDER, 0},   {OWN, UNDER, 0}, 0},
    [INK_DIM]        = {{PAINT(0x8b95a3, 246), UNDER, 0}, {OWN, UNDER, 0}, 0},
    [INK_STRONG]     = {{231, UNDER, BOLD}, {OWN, UNDER, BOLD}, BOLD},
    [INK_TITLE]      = {{AZURE, UNDER, BOLD}, {OWN, UNDER, BOLD}, BOLD},
    [INK_RULE]       = {{PAINT(0x414a57, 239), UNDER, 0}, {OWN, UNDER, 0}, 0},
    [INK_GOOD]       = {{PAINT_GOOD, UNDER, 0}, {GREEN_8, UNDER, 0}, 0},
    [INK_BAD]        = {{CORAL, UNDER, 0},  {RED_8, UNDER, 0}, BOLD},
    [INK_HINT]       = {{AZURE, UNDER, 0},  {OWN, UNDER, 0}, 0},
    [INK_GOLD]       = {{PAINT_GOLD, UNDER, 0}, {OWN, UNDER, 0}, 0},
    [INK_LIVES]      = {{CORAL, UNDER, 0},  {RED_8, UNDER, 0}, 0},

    [INK_GROUND]     = {{28, 22, 0},        {GREEN_8, OWN, 0}, 0},
    [INK_WATER]      = {{75, 25, 0},        {CYAN_8, OWN, 0}, 0},
    [INK_ROAD]       = {{241, 235, 0},      {OWN, OWN, 0}, 0},
    [INK_ROCK]       = {{244, 22, 0},       {OWN, OWN, 0}, 0},

    [INK_KERB]       = {{241, UNDER, 0},    {OWN, OWN, 0}, 0},
    [INK_AIRWAY]     = {{PAINT(0x86b0d4, 110), UNDER, 0},    {PURPLE_8, OWN, 0}, 0},
    [INK_ENTRY]      = {{CORAL, PAINT_NIGHT, BOLD}, {OWN, OWN, 0}, BOLD},
    [INK_EXIT]       = {{16, PAINT_STEEL, BOLD}, {OWN, OWN, REVERSE}, REVERSE},
    [INK_CURSOR]     = {{16, 231, BOLD},    {OWN, OWN, REVERSE}, REVERSE},
    [INK_BRACKETS]   = {{231, UNDER, BOLD}, {OWN, OWN, BOLD}, BOLD},
    [INK_GHOST]      = {{16, PAINT_GOOD, BOLD},
                        {OWN, OWN, REVERSE}, REVERSE},
    [INK_REFUSED]    = {{231, 160, BOLD},   {WHITE_8, RED_8, BOLD}, REVERSE},
    [INK_STUNNED]    = {{250, 240, 0},      {OWN, OWN, 0}, 0},
    [INK_BOSS]       = {{231, 125, BOLD},   {WHITE_8, RED_8, BOLD},
                        BOLD | REVERSE},
    [INK_HOSTILE]    = {{CORAL, UNDER, BOLD}, {RED_8, OWN, BOLD}, BOLD},
    [INK_BARRICADE]  = {{223, 94, BOLD},    {OWN, OWN, BOLD}, BOLD},
    [INK_COMING]     = {{16, PAINT_GOLD, 0}, {OWN, OWN, REVERSE}, REVERSE},
    [INK_KILL]       = {{PAINT_GOLD, UNDER, BOLD},   {OWN, OWN, 0}, 0},
    [INK_LEAK]       = {{231, PAINT_BLOOD, BOLD},
                        {WHITE_8, RED_8, BOLD}, REVERSE},
    [INK_SHIP]       = {{231, UNDER, 0},    {OWN, OWN, BOLD}, BOLD},
    [INK_HULL]       = {{24, 231, 0},       {OWN, OWN, BOLD}, BOLD},
    [INK_BULLET]     = {{210, UNDER, 0},    {RED_8, OWN, 0}, 0},
};

/* None of these has an emoji form, which would be two columns wide. */
static const wchar_t GLYPHS[][2] = {
    [GLYPH_TUFT] = {',', ','},        [GLYPH_RIPPLE] = {'~', '~'},
    [GLYPH_ROCK] = {'#', L'▒'},       [GLYPH_DOT] = {'.', L'·'},
    [GLYPH_WAY] = {':', L'∙'},        [GLYPH_COVERED] = {'=', '='},
    [GLYPH_AIRWAY] = {'"', L'°'},     [GLYPH_HILL] = {'^', '^'},
    [GLYPH_LATER] = {'`', L'∙'},
    [GLYPH_TREE] = {'&', '&'},        [GLYPH_RUBBLE] = {'%', L'░'},
    [GLYPH_STAR] = {'*', L'★'},       [GLYPH_NO_STAR] = {'.', L'·'},
    [GLYPH_PIP] = {'*', L'●'},        [GLYPH_NO_PIP] = {'.', L'·'},
    [GLYPH_BAR] = {'#', L'■'},        [GLYPH_NO_BAR] = {'-', L'·'},
    [GLYPH_BECOMES] = {'>', L'→'},    [GLYPH_TIMES] = {'x', L'×'},
    [GLYPH_MORE_ABOVE] = {'^', L'↑'}, [GLYPH_MORE_BELOW] = {'v', L'↓'},
    [GLYPH_BULLET] = {'O', L'●'},     [GLYPH_SEEKER] = {'@', L'◆'},
};
/* clang-format on */

static Inks inks_of(Ink ink)
{
    if (ink < INK_ENEMY)
        return INKS[ink];
    const Hue *hue = &HUES[(ink - INK_ENEMY) % COLOURS];
    Paint paint = hue->tones[TONE_MAIN];
    /* In plain, red is for what they shoot. Bold would cost many more
     * bytes, since turning it off resets the colours too. */
    if (ink >= INK_MONSTER) {
        bool cool = hue->block == GREEN_8 || hue->block == CYAN_8;
        return (Inks){
            {paint, UNDER, 0}, {cool ? GREEN_8 : PURPLE_8, UNDER, 0}, 0};
    }
    if (ink >= INK_SHOT)
        return (Inks){{paint, UNDER, 0}, {OWN, UNDER, 0}, 0};
    /* No bold on plain's black: many terminals would make it grey. */
    if (ink >= INK_TOWER) {
        bool dark = hue->block == RED_8 || hue->block == PURPLE_8;
        return (Inks){{PAINT_NIGHT, paint, BOLD},
                      {dark ? WHITE_8 : BLACK_8, hue->block, dark ? BOLD : 0},
                      BOLD};
    }
    return (Inks){{paint, UNDER, BOLD}, {hue->letter, UNDER, 0}, 0};
}

Style look_over(Look look, Ink ink, Style under)
{
    Inks inks = inks_of(ink);
    Style style = look.palette == RICH ? inks.rich : inks.plain;
    bool see_through = style.back == UNDER;
    if (look.palette == MONO && style.fore != UNDER)
        style = (Style){OWN, OWN, inks.mono};
    /* A colour in reverse video would come out as a block of it. */
    if (style.fore == UNDER || (see_through && under.effects & REVERSE)) {
        style.fore = under.fore;
        style.effects |= under.effects;
    }
    if (see_through)
        style.back = under.back;
    return style;
}

Style look_style(Look look, Ink ink)
{
    return look_over(look, ink, look_over(look, INK_PAPER, (Style){0}));
}

wchar_t look_glyph(Look look, Glyph glyph)
{
    return GLYPHS[glyph][look.unicode];
}

wchar_t look_rule(Look look, int sides)
{
    return (look.unicode || look.line_drawing ? L" ─│╰──╯┴│╭│├╮┬┤┼"
                                              : L" -|'--'+|.|+.+++")[sides];
}

wchar_t look_arrow(Look look, int angle)
{
    return (look.unicode ? L"→╱↑╲←╱↓╲"
                         : L">/^\\</v\\")[angle_sector(angle, 8)];
}

/* A turning gun is a lone cell, the dearest kind to send. So it shows only
 * four directions, and half as many turns; mono shows them in one byte. */
wchar_t look_gun(Look look, int angle)
{
    angle = angle_sector(angle, 4) * FULL_TURN / 4;
    look.unicode &= look.palette != MONO;
    return look_arrow(look, angle);
}

wchar_t look_triangle(Look look, int angle)
{
    return (look.unicode ? L"►▲◄▼" : L">^<v")[angle_sector(angle, 4)];
}

wchar_t look_streak(int angle)
{
    return L"-/|\\"[angle_sector(angle, 8) % 4];
}

wchar_t look_column(Look look, int eighths)
{
    return (look.unicode ? L" ▁▂▃▄▅▆▇█" : L" __..::##")[eighths];
}
