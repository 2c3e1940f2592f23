#include "screens/together/versus.h"

#include "base/plural.h"
#include "match/shared.h"
#include "render/seats.h"
#include "screens/play/facts.h"
#include "screens/play/results.h"
#include "sim/wave.h"
#include "store/ladder.h"
#include "ui/widgets.h"

static void draw_side(const Stage *stage, Pen pen, int seat)
{
    const World *world = stage_world(stage);
    bool is_own = stage->playable && seat == stage->seat;
    Figure income = figure(wave_income(world, seat, MAX(world->wave, 1)));
    Phrase lives =
        phrase("Lives %s", figure(MAX(world->lives_of[seat], 0)).text);
    Phrase money =
        stage->playable && !is_own
            ? phrase("Income +%s", income.text)
            : phrase("Gold %-3s +%s", figure(world->purses[seat]).text,
                     income.text);
    int width = text_width(lives.text) + text_width(money.text) + 2;
    seat_badge(&pen, seat);
    Pen name = pen_column(&pen, 2, pen.box.width - width - 2);
    pen_write(&name, seat_ink(seat), "%s",
              is_own ? "You" : stage->names[seat]);
    int gap = pen.box.width - width >= PLAYER_LENGTH + 8 ? 3 : 1;
    pen.x = MIN(name.x, name.box.x + name.box.width) + gap;
    pen_write(&pen, INK_LIVES, "%s", lives.text);
    pen.x += gap;
    pen_write(&pen, INK_GOLD, "%s", money.text);
}

Pen versus_draw_status(const Stage *stage)
{
    Pen pen = title_bar(stage->ui, "");
    int half = stage->ui->layout.board.width / SIDES;
    for (int seat = 0; seat < SIDES; seat++)
        draw_side(stage, pen_column(&pen, seat * half, half - 1), seat);
    pen_tab(&pen, SIDES * half);
    pen_write(&pen, INK_TEXT, "Wave %d", stage_world(stage)->wave);
    return pen;
}

static const Group *group_of(const World *world, const ComingSend *sent)
{
    return &world->map->versus.sends[sent->send].group;
}

/* The seconds until its first enemy enters, or 0 once one has. */
static int warning_of(const World *world, const ComingSend *sent)
{
    if (sent->left < group_of(world, sent)->count)
        return 0;
    return seconds_in((int)MAX(sent->due - world->tick, 1));
}

static Tile gate_of(const Map *map, int side)
{
    int way = side * map_ways(map->half);
    Tile first = {0}, last = {0};
    if (map_is_open(map))
        return map_entry(map, way);
    map_route_ends(map, &map->routes.items[way], &first, &last);
    return first;
}

void versus_draw_warnings(const Stage *stage)
{
    const World *world = stage_world(stage);
    const Board *board = &stage->board;
    int soonest[SIDES] = {0};
    EACH (const ComingSend, sent, world->coming_sends) {
        int seconds = warning_of(world, sent);
        if (seconds &&
            (!soonest[sent->side] || seconds < soonest[sent->side]))
            soonest[sent->side] = seconds;
    }
    for (int side = 0; side < SIDES; side++) {
        if (!soonest[side])
            continue;
        Vec gate = tile_centre(gate_of(world->map, side));
        board_mark_label(board, board_point_box(board, gate),
                         phrase("!%ds!", soonest[side]).text, INK_LEAK);
    }
}

bool versus_write_incoming(const Stage *stage, Pen *pen)
{
    const World *world = stage_world(stage);
    int told = 0;
    EACH (const ComingSend, sent, world->coming_sends) {
        int seconds = warning_of(world, sent);
        if (sent->side != stage->seat || !seconds)
            continue;
        const EnemyDef *def =
            &world->map->enemies.items[group_of(world, sent)->enemy];
        if (told++ == 0)
            pen_write(pen, INK_LEAK, " %s sends ",
                      stage->names[1 - stage->seat]);
        pen_write(pen, INK_STRONG, "%s %d ", told > 1 ? "," : "", sent->left);
        facts_enemy_badge(pen, def);
        pen_write(pen, INK_BAD, "%s in %ds",
                  noun_for(sent->left, def->name).text, seconds);
    }
    return told > 0;
}

static Phrase rating_of(const Ladder *ladder, const char *player)
{
    for (int i = 0; i < ladder->count; i++)
        if (text_same(ladder->items[i].player, player))
            return phrase(" Rated %.0f, place %d.", ladder->items[i].rating,
                          i + 1);
    return (Phrase){""};
}

/* A player who stays away for too long resigns too. */
static Phrase how_it_ended(const Stage *stage)
{
    const Session *session = stage->session;
    const Command *last =
        session->log.count ? &ARRAY_LAST(session->log)->command : NULL;
    return last && last->type == COMMAND_RESIGN
               ? phrase("%s gave up", stage->names[last->seat])
               : phrase("The match ended");
}

void versus_results_open(Game *game)
{
    const Stage *stage = &game->stage;
    const World *world = stage_world(stage);
    Results *results = results_open(game, sizeof *results);
    int seconds = world->clock / TICKS_PER_SECOND;
    results->verdict =
        phrase("%s in wave %d, after %d:%02d.", how_it_ended(stage).text,
               world->wave, seconds / 60, seconds % 60);
    results->again_label = "Rematch";
    Ladder ladder = shared_status(&game->match).is_duel
                        ? ladder_load(stage->ui->store)
                        : (Ladder){0};
    for (int seat = 0; seat < SIDES; seat++)
        phrase_append(
            &results->details, "\n",
            phrase("%s: %s, income %s.%s", stage->names[seat],
                   counted(MAX(world->lives_of[seat], 0), "life").text,
                   figure(wave_income(world, seat, world->wave)).text,
                   rating_of(&ladder, stage->names[seat]).text));
    ARRAY_FREE(ladder);
}
