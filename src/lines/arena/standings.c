#include "lines/arena/standings.h"

#include "lines/answers.h"
#include "lines/programs/faults.h"
#include "session/trace.h"

#include <inttypes.h>

typedef struct {
    const Entrant *entrant;
    int games, wins, draws, forfeits;
    int64_t waves, lives, score;
    double marks; /* of all its games together */
    const ArenaGame *first_forfeit;
    const Result *why; /* its result in that game */
    int refused;
    const char *first_refusal;
} Standing;

/* Each map and seed's games for one end with greedy's, and then ace's. */
static const ArenaGame *greedy_game_for(const Arena *arena,
                                        const ArenaGame *game)
{
    return game - game->entrants[0] + (arena->entrants.count - 2);
}

/* Out of 100. It rises evenly with the score to 80 at greedy's, and then to
 * 100 at ace's, so that every improvement counts. In versus, it is for the
 * outcome alone. */
static double mark_of(const Arena *arena, const ArenaGame *game,
                      const Result *result)
{
    if (game->count > 1)
        return result->outcome == WON                         ? 100
               : result->outcome == DRAWN && !result->forfeit ? 50
                                                              : 0;
    const ArenaGame *bots = greedy_game_for(arena, game);
    double score = (double)result->score;
    double greedy = (double)bots[0].results[0].score;
    double ace = (double)bots[1].results[0].score;
    if (score <= 0)
        return 0;
    if (score < greedy)
        return 80 * score / greedy;
    return score >= ace ? 100 : 80 + 20 * (score - greedy) / (ace - greedy);
}

static int total_of(const Standing *standing)
{
    return (int)(standing->marks / standing->games + 0.5);
}

static void add_result(Standing *standing, const ArenaGame *game,
                       const Result *result)
{
    standing->games++;
    standing->wins += result->outcome == WON;
    standing->draws += result->outcome == DRAWN && !result->forfeit;
    standing->waves += result->wave;
    standing->lives += result->forfeit ? 0 : result->lives;
    standing->score += result->score;
    if (standing->refused == 0)
        standing->first_refusal = result->first_refusal.text;
    standing->refused += result->refused;
    if (result->forfeit && standing->forfeits++ == 0) {
        standing->first_forfeit = game;
        standing->why = result;
    }
}

/* By wins, then draws, then score, then fewer forfeits. Below 0 if `a` is
 * ahead. */
static int compare_results(const Standing *a, const Standing *b)
{
    if (a->wins != b->wins)
        return b->wins - a->wins;
    if (a->draws != b->draws)
        return b->draws - a->draws;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return a->forfeits - b->forfeits;
}

static int by_results(const void *first, const void *second)
{
    const Standing *a = first, *b = second;
    int order = compare_results(a, b);
    return order ? order : (int)(a->entrant - b->entrant);
}

/* The bots are only there to compare with, and get no place. */
static int place_of(const Standing *all, const Standing *standing)
{
    int place = 1;
    for (const Standing *other = all; other < standing; other++)
        place +=
            other->entrant->command && compare_results(other, standing) < 0;
    return place;
}

static void print_row(const Standing *all, const Standing *row,
                      bool is_versus, FILE *out)
{
    fprintf(out, "%4s %5d/%-5d",
            row->entrant->command ? phrase("%d", place_of(all, row)).text
                                  : "bot",
            row->wins, row->games);
    fprintf(out, " %9" PRId64 " %6" PRId64 " %6" PRId64 " %8d %4d  ",
            is_versus ? row->draws : row->score, row->waves, row->lives,
            row->forfeits, total_of(row));
    text_put_line(entrant_name(row->entrant), out);
}

static void print_advice(const Arena *arena, const Standing *row, FILE *out)
{
    const ArenaGame *game = row->first_forfeit;
    const char *name = entrant_name(row->entrant);
    if (game || row->refused > 0 || row->entrant->is_example)
        fputc('\n', out);
    if (row->entrant->is_example)
        say(out, "'%.200s' handed in the example, unchanged.", name);
    if (game) {
        say(out, "'%.200s' forfeited (%s), first on %.200s with seed %d.",
            name, FORFEIT_NAMES[row->why->forfeit],
            arena->maps.items[game->map], game->seed);
        say(out, "  %s", row->why->fault.text);
    }
    if (game && row->why->forfeit == FORFEIT_EXIT && !row->entrant->name)
        say(out, "  To see all of its standard error, run it with 'glacis "
                 "sim' and --program.");
    if (row->refused > 0)
        say(out, "'%.200s' %s", name,
            describe_refusals(row->refused, row->first_refusal).text);
}

/* One for each entrant, in their order, for the caller to free. */
static Standing *add_up(const Arena *arena)
{
    Standing *all = allocate((size_t)arena->entrants.count * sizeof *all);
    for (int i = 0; i < arena->entrants.count; i++)
        all[i].entrant = &arena->entrants.items[i];
    EACH (const ArenaGame, game, arena->games) {
        for (int seat = 0; seat < game->count; seat++) {
            Standing *standing = &all[game->entrants[seat]];
            add_result(standing, game, &game->results[seat]);
            standing->marks += mark_of(arena, game, &game->results[seat]);
        }
    }
    return all;
}

void standings_print(const Arena *arena, FILE *out)
{
    int count = arena->entrants.count;
    Standing *all = add_up(arena);
    qsort(all, (size_t)count, sizeof *all, by_results);
    bool is_versus = arena->games.items[0].count > 1;
    fprintf(out,
            "Place  Won       %9s  Waves  Lives Forfeits Mark  Program\n",
            is_versus ? "Drawn" : "Score");
    for (int i = 0; i < count; i++)
        print_row(all, &all[i], is_versus, out);
    for (int i = 0; i < count; i++)
        print_advice(arena, &all[i], out);
    free(all);
}

static void write_game(const Arena *arena, const ArenaGame *game, int seat,
                       FILE *out)
{
    const Result *result = &game->results[seat];
    const Entrant *entrants = arena->entrants.items;
    text_put_cell(entrant_name(&entrants[game->entrants[seat]]), out);
    fputc(',', out);
    text_put_cell(arena->maps.items[game->map], out);
    fprintf(out, ",%d,%s,%d,%d,%" PRId64 ",%s,", game->seed,
            OUTCOME_NAMES[result->outcome], result->wave, result->lives,
            result->score, FORFEIT_NAMES[result->forfeit]);
    if (game->count > 1)
        text_put_cell(entrant_name(&entrants[game->entrants[1 - seat]]), out);
    fputc(',', out);
    if (game->count == 1)
        fprintf(out, "%" PRId64,
                greedy_game_for(arena, game)->results[0].score);
    fprintf(out, ",%d,", result->refused);
    text_put_cell(result->forfeit ? result->fault.text
                                  : result->first_refusal.text,
                  out);
    fputc('\n', out);
}

void standings_write_csv(const Arena *arena, FILE *out)
{
    fputs("program,map,seed,outcome,wave,lives,score,forfeit,opponent,"
          "greedy,refused,advice\n",
          out);
    for (int i = 0;
         i < arena->entrants.count && arena->entrants.items[i].command; i++)
        EACH (const ArenaGame, game, arena->games)
            for (int seat = 0; seat < game->count; seat++)
                if (game->entrants[seat] == i)
                    write_game(arena, game, seat, out);
}

void standings_write_totals(const Arena *arena, FILE *out)
{
    Standing *all = add_up(arena);
    fputs("student,total,won,games,score,forfeits,advice\n", out);
    for (const Standing *row = all; row->entrant->command; row++) {
        text_put_cell(entrant_name(row->entrant), out);
        fprintf(out, ",%d,%d,%d,%" PRId64 ",%d,", total_of(row), row->wins,
                row->games, row->score, row->forfeits);
        text_put_cell(row->why ? row->why->fault.text
                      : row->entrant->is_example
                          ? "It is the example, unchanged."
                          : "",
                      out);
        fputc('\n', out);
    }
    free(all);
}
