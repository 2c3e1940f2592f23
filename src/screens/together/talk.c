#include "screens/together/talk.h"

#include "render/seats.h"
#include "ui/dialog.h"
#include "words/banter.h"

enum {
    LINE_LASTS = 10 * SECOND,
    LINE_LASTS_AT_LEAST = 4 * SECOND, /* before newer lines push it out */
    POINTER_LASTS = 3 * SECOND,
};

void talk_show_pointer(Chatter *chatter, int seat, Tile tile, int64_t now)
{
    chatter->pointers[seat].tile = tile;
    chatter->pointers[seat].until = now + POINTER_LASTS;
}

/* The next line of a bot that plays against the player, or NULL. Only this
 * screen shows it, so it is never in the game's log. */
static const ChatLine *next_banter(Chatter *chatter, const Stage *stage,
                                   ChatLine *line)
{
    const World *world = stage_world(stage);
    if (map_sides(world->map) == 1)
        return NULL;
    line->seat = 1 - stage->seat;
    const Seat *other = &stage->roster->seats[line->seat];
    Banter due = banter_due(world, line->seat, &chatter->banter_said);
    const char *text = other->state == SEAT_BOT && due < BANTERS
                           ? banter_line(other->name, due)
                           : NULL;
    snprintf(line->text, sizeof line->text, "%s", text ? text : "");
    return text ? line : NULL;
}

/* Returns how long until there is room for another line, or NEVER. */
static int64_t take_lines(Chatter *chatter, Game *game, int64_t now)
{
    for (;;) {
        int64_t wait = chatter->lines[CHAT_LINES_SHOWN - 1].until -
                       (LINE_LASTS - LINE_LASTS_AT_LEAST) - now;
        if (wait > 0)
            return wait;
        const ChatLine *line = shared_next_chat(&game->match);
        ChatLine banter;
        if (!line)
            line = next_banter(chatter, &game->stage, &banter);
        if (!line)
            return NEVER;
        memmove(chatter->lines + 1, chatter->lines,
                sizeof chatter->lines - sizeof *chatter->lines);
        chatter->lines->line = *line;
        chatter->lines->until = now + LINE_LASTS;
        game->stage.ui->changed = true;
    }
}

static int64_t age(int64_t *until, Ui *ui, int64_t now)
{
    if (*until && *until <= now) {
        *until = 0;
        ui->changed = true;
    }
    return *until ? *until - now : NEVER;
}

int64_t talk_update(Chatter *chatter, Game *game, int64_t now)
{
    Ui *ui = game->stage.ui;
    bool is_away = shared_status(&game->match).is_away;
    /* The table repeats the lines that a player who is away may have missed.
     */
    if (is_away)
        *chatter = (Chatter){.banter_said = chatter->banter_said};
    for (int i = 0; i < CHAT_LINES_SHOWN && chatter->is_hidden; i++)
        if (chatter->lines[i].until)
            chatter->lines[i].until = now + LINE_LASTS;
    chatter->is_hidden = !ui_shows(ui, &game->screen) || is_away;
    if (chatter->is_hidden)
        return NEVER;
    int64_t soonest = take_lines(chatter, game, now);
    for (int i = 0; i < CHAT_LINES_SHOWN; i++)
        soonest = sooner(soonest, age(&chatter->lines[i].until, ui, now));
    for (int i = 0; i < SEATS_MAX; i++)
        soonest = sooner(soonest, age(&chatter->pointers[i].until, ui, now));
    return soonest;
}

/* A line is one row that starts with its speaker's badge, where the game
 * itself never writes. So it can pass for nobody else's. It keeps to the half
 * of the board that the cursor is not in. */
void talk_draw(const Chatter *chatter, const Stage *stage)
{
    Ui *ui = stage->ui;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (chatter->pointers[seat].until)
            seat_draw_pointer(&stage->board, seat,
                              chatter->pointers[seat].tile);
    Box board = ui->layout.board;
    int count = 0;
    while (count < CHAT_LINES_SHOWN && chatter->lines[count].until)
        count++;
    bool is_low =
        2 * stage->cursor.y < stage->session->map->height + CHAT_LINES_SHOWN;
    int bottom = board.y + (is_low ? board.height : count) - 1;
    for (int i = 0; i < count; i++) {
        const ChatLine *line = &chatter->lines[i].line;
        const char *name = stage->names[line->seat];
        int width = text_width(name) + text_width(line->text) + 4;
        Pen pen = ui_pen(
            ui, (Box){board.x, bottom - i, MIN(width + 1, SCREEN_WIDTH), 1});
        pen_paper(&pen, pen.box, INK_PANEL);
        seat_badge(&pen, line->seat);
        pen_write(&pen, seat_ink(line->seat), "%s: ", name);
        pen_write(&pen, INK_STRONG, "%s", line->text);
    }
}

static void say(void *self, const char *text)
{
    Game *game = self;
    shared_request(&game->match, (SharedRequest){REQUEST_SAY, .text = text});
}

void talk_ask(Game *game)
{
    prompt_open(game->stage.ui, game,
                "Say: ", "The game goes on while you type.", say);
}
