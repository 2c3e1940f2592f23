#include "store/career.h"

#include "base/date.h"
#include "base/phrase.h"
#include "sim/siege.h"

static Phrase line_of(Fact fact, const char *value)
{
    static const char *const WORDS[] = {[FACT_MET] = "met",
                                        [FACT_WON_WITH] = "won-with",
                                        [FACT_WON_AT] = "won-at",
                                        [FACT_TRIED] = "tried",
                                        [FACT_FINISHED] = "finished"};
    return phrase("%s %s", WORDS[fact], value);
}

Career career_load(const Store *store)
{
    return facts_load(store, STORE_CAREER);
}

bool career_has(const Career *career, Fact fact, const char *value)
{
    return names_have(career, line_of(fact, value).text);
}

void career_add(Career *career, Fact fact, const char *value)
{
    if (!career_has(career, fact, value))
        names_add(career, line_of(fact, value).text);
}

int career_rank(const Career *career)
{
    for (int won = RANK_TOP; won >= 0; won--)
        if (career_has(career, FACT_WON_AT, phrase("%d", won).text))
            return MIN(won + 1, RANK_TOP);
    return 0;
}

int career_streak(const Career *career, const char *today)
{
    int streak = career_has(career, FACT_FINISHED, today);
    for (Date day = date_before(today);
         *day.text && career_has(career, FACT_FINISHED, day.text);
         day = date_before(day.text))
        streak++;
    return streak;
}
