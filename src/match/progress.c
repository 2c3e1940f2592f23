#include "match/progress.h"

#include "base/date.h"
#include "content/siege/battle.h"

static bool counts_for_career(const Session *session)
{
    return map_mode(session->map)->has_career &&
           marks_are_by_hand(session->marks);
}

bool progress_is_ranked_daily(const Session *session)
{
    Summary summary = {.marks = session->marks};
    memcpy(summary.map, session->map->id, NAME_SIZE);
    return summary_is_ranked_daily(&summary);
}

/* Whether this is today's siege at rank 0, and the player has not played its
 * ranked run. */
static bool has_ranked_run_left(const Store *store, const Map *map)
{
    const char *day = siege_which(map->id);
    if (strcmp(day, date_today().text) != 0 || map->hand.siege.rank != 0)
        return false;
    Career career = career_load(store);
    bool is_unused = !career_has(&career, FACT_TRIED, day);
    names_free(&career);
    return is_unused;
}

/* The game is saved first, so that a full disk never costs the ranked run. If
 * two processes get this far together, only one adds the fact. */
static bool claim_ranked_run(Save *save, const Session *session)
{
    Career news = {0};
    career_add(&news, FACT_TRIED, siege_which(session->map->id));
    /* If this save fails, the next will too, and will say why. */
    bool is_claimed =
        has_ranked_run_left(save->store, session->map) &&
        save_write(save, session, IGNORE_PROBLEMS) &&
        facts_merge(save->store, STORE_CAREER, &news, IGNORE_PROBLEMS) > 0;
    names_free(&news);
    return is_claimed;
}

void progress_begin(Save *save, Session *session)
{
    if (progress_is_ranked_daily(session) && !session->before &&
        session->log.count == 0 && !claim_ranked_run(save, session))
        session->marks |= 1 << MARK_PRACTICE;
}

const char *progress_why_practice(const Store *store, const Session *session)
{
    return has_ranked_run_left(store, session->map)
               ? "This is practice, since it can't be saved. You still have "
                 "your ranked try."
               : "This is practice. Only your first try, on its day and at "
                 "rank 0, is ranked.";
}

static void add_hand(Career *news, Fact fact, const World *world)
{
    Run run = run_now(world);
    EACH (const Card, card, run.hand)
        career_add(news, fact, card->name);
    run_free(&run);
}

/* A record of format 2 has its offer before the battle is won. */
static void add_offers(Career *news, const World *world)
{
    EACH (const RunOffer, offer, world->map->hand.siege.offers)
        EACH (const RunChoice, choice, offer->choices)
            if (world->stars && *choice->gains)
                career_add(news, FACT_MET, choice->gains);
}

bool progress_note(const Store *store, const Session *session,
                   Problems *problems)
{
    if (!counts_for_career(session))
        return true;
    const Map *map = session->map;
    Career news = {0};
    add_hand(&news, FACT_MET, &session->world);
    for (const Session *battle = session; battle; battle = battle->before)
        add_offers(&news, &battle->world);
    if (session->world.outcome == WON) {
        add_hand(&news, FACT_WON_WITH, &session->world);
        career_add(&news, FACT_WON_AT,
                   phrase("%d", map->hand.siege.rank).text);
    }
    if (progress_is_ranked_daily(session))
        career_add(&news, FACT_TRIED, siege_which(map->id));
    if (session->world.outcome != OPEN && progress_is_ranked_daily(session))
        career_add(&news, FACT_FINISHED, siege_which(map->id));
    bool noted = facts_merge(store, STORE_CAREER, &news, problems) >= 0;
    names_free(&news);
    return noted;
}

int progress_streak(const Store *store, const Session *session)
{
    if (!store || !progress_is_ranked_daily(session))
        return 0;
    Career career = career_load(store);
    int streak = career_streak(&career, siege_which(session->map->id));
    names_free(&career);
    return streak;
}

const Listing *progress_find_ranked_run(const Folder *saves, const char *id)
{
    EACH (const Listing, save, *saves)
        if (summary_is_ranked_daily(&save->summary) &&
            strcmp(save->summary.map, id) == 0)
            return save;
    return NULL;
}
