/* Chat and pointing, on the screen. */
#pragma once

#include "match/shared.h"
#include "screens/play/game.h"

enum { CHAT_LINES_SHOWN = 3 };

/* What is shown of the players' chat and pointing. All zeroes is nothing. */
typedef struct {
    struct {
        ChatLine line;
        int64_t until;
    } lines[CHAT_LINES_SHOWN]; /* the newest first */
    struct {
        Tile tile;
        int64_t until;
    } pointers[SEATS_MAX];
    int banter_said; /* a bit for each Banter */
    bool is_hidden;  /* the board was, at the last update */
} Chatter;

void talk_show_pointer(Chatter *chatter, int seat, Tile tile, int64_t now);

/* Takes in new lines, and drops old ones. Every line is shown for long
 * enough to be read, so chat waits while the player can't see the board.
 * Returns the longest wait before the next call, or NEVER. */
int64_t talk_update(Chatter *chatter, Game *game, int64_t now);

void talk_draw(const Chatter *chatter, const Stage *stage);

void talk_ask(Game *game);
