/* Chat and pointing, on the screen. */
#pragma once

#include "match/table/table.h"
#include "screens/play/game.h"

enum { REMARKS_SHOWN = 3 };

/* What the players have lately said and pointed at. All zeroes is nothing. */
typedef struct {
    struct {
        TableNews news;
        int64_t until;
    } lines[REMARKS_SHOWN], pointers[SEATS_MAX];
} Chatter;

/* Takes in a TABLE_SAID or a TABLE_POINTED. */
void talk_hear(Chatter *chatter, const TableNews *news, int64_t now);

/* Forgets what is old. Returns how soon more will be, or NEVER. */
int64_t talk_age(Chatter *chatter, Ui *ui, int64_t now);

void talk_draw(const Chatter *chatter, const Stage *stage);

void talk_ask(Game *game);
void talk_say(Game *game, const char *text);
void talk_point(Game *game);
