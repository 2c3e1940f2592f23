/* Draws the screen of Sortie, the arcade mode: the status row, the sky with
 * all that is in it, and the sidebar. Players and watchers see the same.
 * After a game come its results, with the best scores. */
#include "screens/play/hud.h"

#include "render/enemies.h"
#include "render/pieces.h"
#include "render/sortie.h"
#include "screens/play/results.h"
#include "screens/play/stage_picture.h"
#include "screens/sortie/sortie.h"
#include "sim/sortie/rules.h"
#include "sim/sortie/ship.h"
#include "store/boards.h"
#include "ui/widgets.h"

static void draw_status(const Stage *stage)
{
    enum { NAME_WIDTH = 15, SHIPS_SHOWN = 5 };
    const World *world = stage_world(stage);
    Pen pen = title_bar(stage->ui, "");
    int spare = (pen.box.width - (SCREEN_WIDTH - 2)) / 6;
    Pen name = pen_column(&pen, 0, NAME_WIDTH + spare);
    pen_write(&name, INK_STRONG, "%s", world->map->name);
    pen_tab(&pen, NAME_WIDTH + 1 + 2 * spare);
    pen_write(&pen, INK_TEXT, "Level %d", sortie_level_number(world));
    pen_tab(&pen, 28 + 3 * spare);
    pen_write(&pen, INK_LIVES, "Lives %d ", world->lives);
    for (int i = 0; i < world->lives && world->lives <= SHIPS_SHOWN; i++)
        pen_put(&pen, INK_LIVES, look_triangle(pen.look, 90 * DEGREE));
    pen_tab(&pen, 44 + 4 * spare);
    pen_write(&pen, INK_GOLD, "Score %s ", figure(world->score).text);
    pen_meter(&pen, INK_GOLD, GLYPH_STAR, world->stars, world->stars);
    if (stage->paused || stage->pace != PACE_NORMAL)
        pen_right(&pen, INK_STRONG, "%s %s",
                  stage->paused ? "Paused" : "Speed", hud_speed(stage).text);
}

/* A label, a figure at the right, and under them a bar. */
static void write_gauge(Pen *pen, Ink ink, const char *label, int64_t part,
                        int64_t whole)
{
    int width = pen->box.width;
    part = MIN(part, whole);
    pen_write(pen, INK_TEXT, "%s", label);
    pen_end_row(pen, INK_DIM, " %s/%s", figure(part).text,
                figure(whole).text);
    pen_meter(pen, ink, GLYPH_BAR, (int)(part * width / whole), width);
    pen_next_row(pen);
}

static void write_progress(Pen *pen, const World *world)
{
    const Level *level = sortie_level(world);
    const EnemyDef *boss = level_boss(world->map, level);
    if (!boss) {
        write_gauge(pen, INK_GOOD, "Kills", world->kills, level->kills);
        return;
    }
    int64_t health = boss->health;
    EACH (const Enemy, monster, world->enemies)
        if (monster->def == boss)
            health = monster->health;
    write_gauge(pen, INK_BAD, title_of(boss->name).text, health,
                boss->health);
}

static void write_monsters(Pen *pen, const World *world, int rows)
{
    enum { NAME_AT = 8 };
    const Level *level = sortie_level(world);
    int bottom = pen->y + rows;
    for (int kind = level->first; kind < level->end; kind++) {
        const EnemyDef *def = &world->map->enemies.items[kind];
        if (def->boss || pen->y + 2 > bottom)
            continue;
        pen_write(pen, enemy_ink(def), "%s", def->sprite[SPRITE_MIDDLE]);
        pen_tab(pen, NAME_AT);
        pen_write(pen, INK_TEXT, "%s", title_of(def->name).text);
        pen_next_row(pen);
        pen_write(pen, INK_DIM, " %s", def->about);
        pen_next_row(pen);
    }
    pen->y = bottom;
}

static void write_guns(Pen *pen, const World *world)
{
    enum { PIPS_MOST = 9 };
    EACH (const TowerDef, gun, world->map->towers) {
        int burst = ship_volley_size(world, gun);
        int most = MAX(burst, gun->stats[0][0].most);
        pen_write(pen, burst ? shot_ink(gun) : INK_DIM, "%s",
                  title_of(gun->name).text);
        if (burst == 0) {
            pen_right(pen, INK_DIM, "level %d", gun->level);
        } else if (most > PIPS_MOST) {
            pen_right(pen, INK_TEXT, "%d", burst);
        } else {
            pen_tab(pen, pen->box.width - most);
            pen_meter(pen, shot_ink(gun), GLYPH_PIP, burst, most);
        }
        pen_next_row(pen);
        int wait = burst ? ship_ticks_to_grow(world, gun) : 0;
        if (wait) {
            pen_write(pen, INK_DIM, " one more in %ds",
                      1 + (wait - 1) / TICKS_PER_SECOND);
            pen_next_row(pen);
        }
    }
    pen_write(pen, INK_TEXT, "Auto-fire");
    pen_end_row(pen, world->ship.auto_fire ? INK_GOOD : INK_DIM, "%s",
                world->ship.auto_fire ? "on" : "off");
}

static void draw_sidebar(const Stage *stage)
{
    enum { FIXED_ROWS = 14, MONSTER_ROWS_MOST = 8 };
    const World *world = stage_world(stage);
    Pen pen = ui_pen(stage->ui, stage->ui->layout.side);
    pen_paper(&pen, pen.box, INK_PANEL); /* to show where the sky ends */
    pen = side_pen(stage->ui);
    pen_write(&pen, INK_TITLE, "%s", sortie_level(world)->name);
    if (sortie_haste(world))
        pen_right(&pen, INK_BAD, " +%d%%", sortie_haste(world) / 10);
    pen_next_row(&pen);
    write_progress(&pen, world);
    pen_rule(&pen);
    write_monsters(&pen, world,
                   MIN(pen.box.height - FIXED_ROWS, MONSTER_ROWS_MOST));
    pen_rule(&pen);
    write_guns(&pen, world);
    pen_rule(&pen);
    write_gauge(&pen, INK_GOLD, world->stars ? "Reached" : "Goal",
                world->score, world->map->arcade.goal);
    if (stage->best > 0) {
        pen_write(&pen, INK_TEXT, "Your best");
        pen_right(&pen, world->score > stage->best ? INK_GOOD : INK_DIM, "%s",
                  figure(MAX(stage->best, world->score)).text);
    }
}

void sortie_hud_draw(Stage *stage)
{
    Ui *ui = stage->ui;
    const World *world = inspector_world(&stage->inspector, stage->session);
    Board *board = &stage->board;
    draw_status(stage);
    *board = board_place(&ui->canvas, ui->look, ui->layout.board, world->map);
    sky_draw(board, (Backdrop)sortie_level(world)->backdrop, world->tick);
    draw_pieces(ui, board, world, &stage->flashes);
    /* The inspector describes what is nearest the cursor. */
    stage->cursor = tile_of(world->ship.at);
    if (stage_is_inspected(stage))
        inspector_draw_view(&stage->inspector, stage->session, ui, board,
                            stage->cursor);
    else
        draw_sidebar(stage);
    ui_clickable(ui, board->box, ACTION_TILE, 0);
    /* On the ship, the terminal's own cursor would cost bytes every frame. */
    ui_rest_cursor(ui, ui->layout.message.x, ui->layout.message.y);
}

void sortie_hud_draw_preview(Stage *stage)
{
    Pen pen = ui_pen(stage->ui, stage->ui->layout.preview);
    pen_write(&pen, INK_TEXT, "%s", sortie_level(stage_world(stage))->about);
}

enum { LEADERS_SHOWN = 5 };

/* The best few games, and this one wherever it came. */
static Phrase list_leaders(const Game *game)
{
    const World *world = stage_world(&game->stage);
    Boards boards;
    int own = boards_load_rivals(game->stage.ui->store, world->map,
                                 world->difficulty, game->match.save.finished,
                                 &boards);
    Phrase list = {""};
    Score score;
    for (int place = 0; place < boards.page.count; place++)
        if ((place < LEADERS_SHOWN || place == own) &&
            boards_read(&boards, place, &score))
            phrase_append(&list, "\n",
                          phrase("%3d  %-*s %6s  level %-3d%s", score.place,
                                 PLAYER_LENGTH, score.player,
                                 figure(score.game.score).text,
                                 score.game.wave,
                                 place == own ? " this game" : ""));
    boards_free(&boards);
    return list;
}

void sortie_results_open(Game *game)
{
    const World *world = stage_world(&game->stage);
    int goal = world->map->arcade.goal;
    Results *results = results_open(game, sizeof *results);
    results->title = "Game over";
    results->verdict =
        world->stars
            ? phrase("You reached level %d, and the goal of %d.", world->wave,
                     goal)
            : phrase("You reached level %d. The goal is a score of %d.",
                     world->wave, goal);
    results->details = list_leaders(game);
}
