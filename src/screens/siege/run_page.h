/* What the pages between the battles of Siege share: the run as it stands,
 * its lives, coins and toolbox, and the way that a choice is taken. */
#pragma once

#include "content/siege/run.h"
#include "screens/play/game.h"
#include "ui/page.h"

typedef struct {
    Page page;
    Game *game;
    const World *world;
    const RunOffer *offer; /* the one that is open, until it is answered */
    Run run;
    Map *battle;     /* one with the cards that the run holds now */
    int lives_ahead; /* as the next battle would start */
} RunPage;

/* As page_open, for a struct that begins with a RunPage. */
void *run_page_open(Game *game, const PageType *type, size_t size);

/* Closes the page and answers the offer. `choice` counts from 0. */
void run_page_take(RunPage *page, int choice);

/* These three are for a PageType. */
void run_page_draw_title(const void *self, Pen *pen);
void run_page_show_cards(void *self);
void run_page_close(void *self);

/* A battle's towers and powers, in one row. */
void toolbox_write_row(Pen *pen, const Map *battle);

/* The run's own, in the message row. */
void run_page_write_toolbox(const RunPage *page);
