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

/* Rich paints its own background. Plain writes on the terminal's, which may
 * be light or dark, so it never writes there in yellow, blue, black or white.
 */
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

    [INK_AIRWAY]     = {{PAINT(0x86b0d4, 110), UNDER, 0},
                        {PURPLE_8, OWN, 0}, 0},
    [INK_ENTRY]      = {{CORAL, PAINT(0x481418, 52), 0},
                        {RED_8, OWN, BOLD}, BOLD},
    [INK_EXIT]       = {{231, UNDER, BOLD}, {OWN, OWN, BOLD}, BOLD},
    [INK_CURSOR]     = {{16, 231, BOLD},    {OWN, OWN, REVERSE}, REVERSE},
    [INK_BRACKETS]   = {{231, UNDER, BOLD}, {OWN, OWN, BOLD}, BOLD},
    [INK_GHOST]      = {{16, PAINT_GOOD, BOLD},
                        {OWN, OWN, REVERSE}, REVERSE},
    [INK_ALLOWED]    = {{PAINT_GOOD, PAINT(0x0e3220, 22), BOLD},
                        {GREEN_8, OWN, BOLD}, BOLD},
    [INK_REFUSED]    = {{231, 160, BOLD},   {WHITE_8, RED_8, BOLD}, REVERSE},
    [INK_STUNNED]    = {{246, PAINT_NIGHT, 0}, {WHITE_8, BLUE_8, 0},
                        UNDERLINE},
    [INK_DYING]      = {{231, PAINT_BLOOD, 0}, {WHITE_8, RED_8, BOLD},
                        REVERSE},
    [INK_HEALER]     = {{PAINT(0xc81820, 160), 231, 0},
                        {OWN, RED_8, REVERSE}, REVERSE},
    [INK_HOSTILE]    = {{CORAL, UNDER, 0},  {RED_8, OWN, BOLD}, BOLD},
    [INK_BARRICADE]  = {{223, 94, BOLD},    {OWN, OWN, BOLD}, BOLD},
    [INK_KILL]       = {{PAINT_GOLD, UNDER, 0}, {OWN, OWN, 0}, 0},
    [INK_LEAK]       = {{231, PAINT_BLOOD, BOLD},
                        {WHITE_8, RED_8, BOLD}, REVERSE},
    [INK_SHIP]       = {{231, UNDER, 0},    {OWN, OWN, BOLD}, BOLD},
    [INK_BULLET]     = {{210, UNDER, 0},    {RED_8, OWN, 0}, 0},
};

/* Each is given in ASCII and in Unicode. None of them has an emoji form,
 * which would be two columns wide. */
static const wchar_t GLYPHS[][2] = {
    [GLYPH_GROUND] = {'.', L'·'},     [GLYPH_WATER] = {'~', '~'},
    [GLYPH_ROAD] = {':', L'▒'},       [GLYPH_HILL] = {'^', '^'},
    [GLYPH_TREE] = {'"', '"'},        [GLYPH_RUBBLE] = {';', ';'},
    [GLYPH_COVERED] = {'=', '='},     [GLYPH_AIRWAY] = {'\'', L'°'},
    [GLYPH_SOON] = {'`', '`'},        [GLYPH_SHOT] = {'*', '*'},
    [GLYPH_DANGER] = {'x', 'x'},      [GLYPH_STUNNED] = {'?', '?'},
    [GLYPH_IDLE] = {'_', '_'},        [GLYPH_HURT] = {'-', '-'},
    [GLYPH_DYING] = {'!', '!'},       [GLYPH_HEALER] = {'+', '+'},
    [GLYPH_SHIELDED] = {'|', '|'},    [GLYPH_SLOWED] = {',', ','},
    [GLYPH_ELITE] = {'/', L'◆'},      [GLYPH_VETERAN] = {'V', L'✪'},

    [GLYPH_BLANK] = {' ', ' '},       [GLYPH_ROCK] = {'#', '#'},
    [GLYPH_DOT] = {'.', L'·'},        [GLYPH_WAY] = {':', L'∙'},
    [GLYPH_STAR] = {'*', L'★'},       [GLYPH_NO_STAR] = {'.', L'·'},
    [GLYPH_PIP] = {'*', L'●'},        [GLYPH_NO_PIP] = {'.', L'·'},
    [GLYPH_BAR] = {'#', L'■'},        [GLYPH_NO_BAR] = {'-', L'·'},
    [GLYPH_BECOMES] = {'>', L'→'},    [GLYPH_TIMES] = {'x', L'×'},
    [GLYPH_MORE_ABOVE] = {'^', L'↑'}, [GLYPH_MORE_BELOW] = {'v', L'↓'},
    [GLYPH_BULLET] = {'O', L'●'},     [GLYPH_SEEKER] = {'Q', L'◆'},
};
/* clang-format on */

/* Pieces avoid bold where they can. Turning it off also resets the colours,
 * so each use costs many bytes. */
static Inks inks_of(Ink ink)
{
    if (ink < INK_ENEMY)
        return INKS[ink];
    const Hue *hue = &HUES[(ink - INK_ENEMY) % COLOURS];
    Paint paint = hue->tones[TONE_MAIN];
    if (ink >= INK_TINTED)
        return (Inks){{paint, UNDER, BOLD}, {hue->letter, UNDER, 0}, 0};
    if (ink >= INK_SHOT)
        return (Inks){{paint, UNDER, 0}, {OWN, UNDER, 0}, 0};
    /* Blue is the darkest background that shows on a black screen too. */
    if (ink >= INK_TOWER)
        return (Inks){{paint, PAINT_NIGHT, BOLD},
                      {WHITE_8, BLUE_8, BOLD},
                      BOLD | UNDERLINE};
    /* Of the basic colours, only green and cyan make a good block on both a
     * light and a dark screen. The rest use reverse video, in which the
     * background is the colour of the letter. */
    Style plain = {OWN, OWN, REVERSE};
    if (hue->block == GREEN_8 || hue->block == CYAN_8)
        plain = (Style){BLACK_8, hue->block, 0};
    else if (hue->block == RED_8 || hue->block == PURPLE_8)
        plain.back = hue->block;
    return (Inks){{PAINT_NIGHT, hue->solid, 0}, plain, REVERSE};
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
    const Inks *paper = &INKS[INK_PAPER];
    return look_over(look, ink,
                     look.palette == RICH ? paper->rich : paper->plain);
}

wchar_t look_glyph(Look look, Glyph glyph)
{
    /* A terminal's line drawing has these, even without Unicode. */
    if (look.line_drawing && !look.unicode && glyph == GLYPH_BAR)
        glyph = GLYPH_ROAD;
    bool is_drawn =
        look.line_drawing && (glyph == GLYPH_ROAD || glyph == GLYPH_ELITE);
    return GLYPHS[glyph][look.unicode || is_drawn];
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
