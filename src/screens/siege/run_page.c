#include "screens/siege/run_page.h"

#include "content/siege/battle.h"
#include "match/siege.h"
#include "screens/play/cards_page.h"
#include "screens/play/facts.h"
#include "sim/defence/offer.h"

void *run_page_open(Game *game, const PageType *type, size_t size)
{
    RunPage *page = page_open(game->stage.ui, type, size);
    page->game = game;
    page->world = stage_world(&game->stage);
    page->offer = offer_pending(page->world);
    page->run = run_now(page->world);
    page->battle = run_battle(&page->run, &page->run.siege.front);
    page->lives_ahead = siege_lives_ahead(page->world, page->battle);
    page->page.screen.map = page->battle;
    page->page.ui->message = (Message){0}; /* it was about the last page */
    return page;
}

void run_page_take(RunPage *page, int choice)
{
    page_close(page);
    game_do(page->game, (Command){COMMAND_TAKE, .value = choice + 1});
}

void run_page_draw_title(const void *self, Pen *pen)
{
    const RunPage *page = self;
    Phrase coins = phrase("   Coins %d", page->run.siege.coins);
    pen_right(pen, INK_GOLD, "%s", coins.text);
    pen->box.width -= text_width(coins.text);
    if (page->lives_ahead != page->world->lives)
        pen_right(pen, INK_LIVES, "Lives %d, next battle %d",
                  page->world->lives, page->lives_ahead);
    else
        pen_right(pen, INK_LIVES, "Lives %d of %d", page->world->lives,
                  world_starting_lives(page->world));
}

void run_page_show_cards(void *self)
{
    const RunPage *page = self;
    cards_page_open(page->page.ui, page->world);
}

void run_page_close(void *self)
{
    RunPage *page = self;
    map_free(page->battle);
    run_free(&page->run);
}

static void write_pieces(Pen *pen, const Map *battle, bool names_towers)
{
    const Veteran *veteran = &battle->hand.siege.veteran;
    EACH (const TowerDef, def, battle->towers) {
        bool is_veteran = text_same(veteran->tower, def->name);
        if (def->wall)
            continue;
        facts_badge(pen, def);
        if (names_towers)
            pen_write(pen, INK_TEXT, "%s ", def->name);
        if (is_veteran)
            pen_write(pen, INK_GOLD, "(%s) ", veteran->name);
        pen->x += names_towers;
    }
    EACH (const PowerDef, def, battle->powers)
        pen_write(pen, facts_power_ink(def), "%s%s", def->name,
                  def == ARRAY_LAST(battle->powers) ? "" : ", ");
}

void toolbox_write_row(Pen *pen, const Map *battle)
{
    Pen trial = *pen;
    trial.box.width = INT_MAX / 2;
    trial.box.height = 0;
    write_pieces(&trial, battle, true);
    write_pieces(pen, battle, trial.x <= pen->box.x + pen->box.width);
}

void run_page_write_toolbox(const RunPage *page)
{
    Pen pen = hint_pen(page->page.ui);
    pen_write(&pen, INK_DIM, "You have ");
    toolbox_write_row(&pen, page->battle);
}
