#include "screens/together/talk.h"

#include "render/seats.h"
#include "ui/prompt.h"

enum { LINE_LASTS = 10 * SECOND, POINTER_LASTS = 3 * SECOND };

void talk_hear(Chatter *chatter, const TableNews *news, int64_t now)
{
    if (news->type == TABLE_POINTED) {
        chatter->pointers[news->seat].news = *news;
        chatter->pointers[news->seat].until = now + POINTER_LASTS;
        return;
    }
    memmove(chatter->lines + 1, chatter->lines,
            sizeof chatter->lines - sizeof *chatter->lines);
    chatter->lines->news = *news;
    chatter->lines->until = now + LINE_LASTS;
}

static int64_t age(int64_t *until, Ui *ui, int64_t now)
{
    if (*until && *until <= now) {
        *until = 0;
        ui->changed = true;
    }
    return *until ? *until - now : NEVER;
}

int64_t talk_age(Chatter *chatter, Ui *ui, int64_t now)
{
    int64_t soonest = NEVER;
    for (int i = 0; i < REMARKS_SHOWN; i++)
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
                              chatter->pointers[seat].news.tile);
    Box board = ui->layout.board;
    int count = 0;
    while (count < REMARKS_SHOWN && chatter->lines[count].until)
        count++;
    bool is_low =
        2 * stage->cursor.y < stage->session->map->height + REMARKS_SHOWN;
    int bottom = board.y + (is_low ? board.height : count) - 1;
    for (int i = 0; i < count; i++) {
        const TableNews *line = &chatter->lines[i].news;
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

static void report(Ui *ui, Talk talk)
{
    if (talk != TALK_SENT)
        ui_say(ui, INK_BAD,
               talk == TALK_OFF ? "Chat is off on this server."
                                : "Too fast: wait a moment, and try again.");
}

void talk_say(Game *game, const char *text)
{
    Ui *ui = game->stage.ui;
    text += strspn(text, " ");
    if (*text)
        report(ui, table_say(game->match.table, text, ui->now));
}

static void say(Screen *screen, Ui *ui, const char *text)
{
    (void)ui;
    talk_say((Game *)screen, text);
}

void talk_ask(Game *game)
{
    prompt_open(game->stage.ui, &game->screen, "Say: ",
                "One line, of up to 60 letters. The game goes on meanwhile.",
                say);
}

void talk_point(Game *game)
{
    Ui *ui = game->stage.ui;
    report(ui, table_point(game->match.table, game->stage.cursor, ui->now));
}
