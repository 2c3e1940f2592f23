#include "lines/arena/standings.h"

#include "lines/answers.h"
#include "lines/programs/faults.h"
#include "session/trace.h"

#include <inttypes.h>

typedef struct {
    const Entrant *entrant;
    int games, wins, draws, forfeits;
    int64_t waves, lives, score;
    const Bout *first_forfeit;
    const Result *why; /* its result in that game */
    int refused;
    const char *first_refusal;
} Standing;

static void add_result(Standing *standing, const Bout *bout,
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
        standing->first_forfeit = bout;
        standing->why = result;
    }
}

/* By wins, then draws, then score, then fewer forfeits. Below 0 if `a` is
 * ahead. */
static int compare_merit(const Standing *a, const Standing *b)
{
    if (a->wins != b->wins)
        return b->wins - a->wins;
    if (a->draws != b->draws)
        return b->draws - a->draws;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return a->forfeits - b->forfeits;
}

static int by_merit(const void *first, const void *second)
{
    const Standing *a = first, *b = second;
    int order = compare_merit(a, b);
    return order ? order : (int)(a->entrant - b->entrant);
}

/* The bots are marks to beat, and take no rank. */
static int rank_of(const Standing *all, const Standing *standing)
{
    int rank = 1;
    for (const Standing *other = all; other < standing; other++)
        rank += other->entrant->command && compare_merit(other, standing) < 0;
    return rank;
}

static void print_row(const Standing *all, const Standing *row,
                      bool is_versus, FILE *out)
{
    fprintf(out, "%4s %5d/%-5d",
            row->entrant->command ? phrase("%d", rank_of(all, row)).text
                                  : "bot",
            row->wins, row->games);
    fprintf(out, " %9" PRId64 " %6" PRId64 " %6" PRId64 " %8d  ",
            is_versus ? row->draws : row->score, row->waves, row->lives,
            row->forfeits);
    text_put(entrant_name(row->entrant), out);
    fputc('\n', out);
}

static void print_advice(const Arena *arena, const Standing *row, FILE *out)
{
    const Bout *bout = row->first_forfeit;
    const char *command = row->entrant->command;
    if (bout || row->refused > 0)
        fputc('\n', out);
    if (bout) {
        say(out, "'%.200s' forfeited (%s), first on %.200s with seed %d.",
            command, FORFEIT_NAMES[row->why->forfeit],
            arena->maps.items[bout->map], bout->seed);
        say(out, "  %s", row->why->fault.text);
    }
    if (bout && row->why->forfeit == FORFEIT_EXIT)
        say(out, "  To see all of its standard error, run it with 'glacis "
                 "sim' and --program.");
    if (row->refused > 0)
        say(out, "'%.200s' %s", command,
            fault_of_refusals(row->refused, row->first_refusal).text);
}

void standings_print(const Arena *arena, FILE *out)
{
    int count = arena->entrants.count;
    Standing *all = allocate((size_t)count * sizeof *all);
    for (int i = 0; i < count; i++)
        all[i].entrant = &arena->entrants.items[i];
    EACH (const Bout, bout, arena->bouts)
        for (int seat = 0; seat < bout->count; seat++)
            add_result(&all[bout->entrants[seat]], bout,
                       &bout->results[seat]);
    qsort(all, (size_t)count, sizeof *all, by_merit);
    bool is_versus = arena->bouts.items[0].count > 1;
    fprintf(out, "Rank   Won       %9s  Waves  Lives Forfeits  Program\n",
            is_versus ? "Drawn" : "Score");
    for (int i = 0; i < count; i++)
        print_row(all, &all[i], is_versus, out);
    for (int i = 0; i < count; i++)
        print_advice(arena, &all[i], out);
    free(all);
}

/* The bots follow the programs in each map and seed's games for one. */
static const Bout *greedy_beside(const Arena *arena, const Bout *bout)
{
    while (arena->entrants.items[bout->entrants[0]].command)
        bout++;
    return bout;
}

static void write_game(const Arena *arena, const Bout *bout, int seat,
                       FILE *out)
{
    const Result *result = &bout->results[seat];
    const Entrant *entrants = arena->entrants.items;
    text_put_cell(entrants[bout->entrants[seat]].command, out);
    fputc(',', out);
    text_put_cell(arena->maps.items[bout->map], out);
    fprintf(out, ",%d,%s,%d,%d,%" PRId64 ",%s,", bout->seed,
            OUTCOME_NAMES[result->outcome], result->wave, result->lives,
            result->score, FORFEIT_NAMES[result->forfeit]);
    if (bout->count > 1)
        text_put_cell(entrant_name(&entrants[bout->entrants[1 - seat]]), out);
    fputc(',', out);
    if (bout->count == 1)
        fprintf(out, "%" PRId64,
                greedy_beside(arena, bout)->results[0].score);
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
        EACH (const Bout, bout, arena->bouts)
            for (int seat = 0; seat < bout->count; seat++)
                if (bout->entrants[seat] == i)
                    write_game(arena, bout, seat, out);
}
