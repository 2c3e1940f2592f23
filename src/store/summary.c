#include "store/summary.h"

#include "content/siege/battle.h"
#include "session/trace.h"
#include "sim/defence/offer.h"
#include "sim/defence/versus.h"

const Column SUMMARY_COLUMNS[] = {
    COLUMN(Summary, map, COLUMN_TEXT),
    COLUMN(Summary, name, COLUMN_TEXT),
    COLUMN(Summary, difficulty, COLUMN_WORD, .words = DIFFICULTY_NAMES),
    COLUMN(Summary, outcome, COLUMN_WORD, .words = OUTCOME_NAMES),
    COLUMN(Summary, wave, COLUMN_COUNT, .max = INT_MAX),
    COLUMN(Summary, lives, COLUMN_COUNT, .max = INT_MAX),
    COLUMN(Summary, stars, COLUMN_COUNT, .max = 3),
    COLUMN(Summary, score, COLUMN_COUNT, .max = INT64_MAX),
    COLUMN(Summary, moves, COLUMN_COUNT, .max = INT_MAX),
    COLUMN(Summary, marks, COLUMN_WORDS, .words = MARK_NAMES),
    COLUMN(Summary, kind, COLUMN_OPTION, .words = GAME_NAMES),
    COLUMN(Summary, challenge, COLUMN_NUMBER, .max = CHALLENGES),
    COLUMN(Summary, modified, COLUMN_NUMBER, .max = 1),
    COLUMN(Summary, seats, COLUMN_NUMBER, .max = SEATS_MAX),
    COLUMN(Summary, battle, COLUMN_NUMBER, .max = BATTLES_MAX),
    COLUMN(Summary, rank, COLUMN_NUMBER, .max = RANK_TOP),
    {0}};

Summary summary_of(const Session *session)
{
    const World *world = &session->world;
    const Siege *siege = &session->map->hand.siege;
    Summary summary = {.kind = session->map->kind,
                       .difficulty = world->difficulty,
                       .outcome =
                           (int)outcome_for(world, session->seating.own),
                       .wave = wave_in_run(world),
                       .battle = siege->battle,
                       .rank = siege->rank,
                       .lives = lives_for(world, session->seating.own),
                       .stars = world->stars,
                       .challenge = session->map->hand.challenge,
                       .modified = summary_is_modified(session->map),
                       .marks = session->marks,
                       .score = world->score};
    memcpy(summary.map, session->map->id, NAME_SIZE);
    memcpy(summary.name, session->map->name, NAME_SIZE);
    if (siege->battle)
        snprintf(summary.name, NAME_SIZE, "%s",
                 siege_is_daily(summary.map) ? "Daily siege" : "Siege");
    if (map_seats(session->map) > 1)
        summary.seats = map_seats(session->map);
    /* A setting can switch auto-start on before the player touches a key. */
    for (const Session *each = session; each; each = each->before)
        EACH (const Entry, entry, each->log)
            summary.moves += entry->command.type != COMMAND_AUTO;
    return summary;
}

const Mode *summary_mode(const Summary *summary)
{
    if (summary->kind == SORTIE)
        return &MODES[MODE_SORTIE];
    return &MODES[summary->battle  ? MODE_SIEGE
                  : summary->seats ? MODE_COOP
                                   : MODE_SOLO];
}

static char *write_summary(const Summary *summary)
{
    Writer writer;
    columns_write(SUMMARY_COLUMNS, summary, writer_open(&writer));
    return writer_close(&writer);
}

bool summary_equal(const Summary *a, const Summary *b)
{
    char *first = write_summary(a), *second = write_summary(b);
    bool equal = strcmp(first, second) == 0;
    free(first);
    free(second);
    return equal;
}

const char *summary_board(const char *id)
{
    return siege_is_name(id) && !siege_is_daily(id) ? "siege" : id;
}

bool summary_is_ranked_daily(const Summary *summary)
{
    return siege_is_daily(summary->map) &&
           marks_are_by_hand(summary->marks) &&
           !has_bit(summary->marks, MARK_PRACTICE);
}

bool summary_is_blank(const Summary *summary)
{
    return summary->moves == 0 && summary->wave == 0 &&
           !has_bit(summary->marks, MARK_REWOUND) &&
           !summary_is_ranked_daily(summary);
}
