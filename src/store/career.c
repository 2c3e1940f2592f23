#include "store/career.h"

#include "base/date.h"
#include "base/phrase.h"
#include "sim/siege.h"
#include "store/lock.h"

#include <unistd.h>

static Phrase line_of(Fact fact, const char *value)
{
    static const char *const WORDS[] = {[FACT_MET] = "met",
                                        [FACT_WON_WITH] = "won-with",
                                        [FACT_WON_AT] = "won-at",
                                        [FACT_TRIED] = "tried",
                                        [FACT_FINISHED] = "finished"};
    return phrase("%s %s", WORDS[fact], value);
}

static bool has_line(const Career *career, const char *line)
{
    for (int i = 0; i < career->count; i++)
        if (strcmp(career->items[i], line) == 0)
            return true;
    return false;
}

/* Returns whether the last line has its newline. */
static bool read_lines(FILE *file, Career *career)
{
    char *line = NULL;
    size_t room = 0;
    bool is_whole = true;
    for (ssize_t length; (length = getline(&line, &room, file)) > 0;) {
        is_whole = line[length - 1] == '\n';
        const char *text = text_skip_mark(line);
        ARRAY_PUSH(*career, must_have(strndup(text, strcspn(text, "\r\n"))));
    }
    free(line);
    return is_whole;
}

Career career_load(const Store *store)
{
    Career career = {0};
    char *path = store_path(store, PLACE_CAREER);
    FILE *file = path ? fopen(path, "re") : NULL;
    if (file) {
        read_lines(file, &career);
        fclose(file);
    }
    free(path);
    return career;
}

bool career_has(const Career *career, Fact fact, const char *value)
{
    return has_line(career, line_of(fact, value).text);
}

void career_add(Career *career, Fact fact, const char *value)
{
    if (!career_has(career, fact, value))
        ARRAY_PUSH(*career, must_have(strdup(line_of(fact, value).text)));
}

static int append(FILE *file, const Career *news)
{
    Career known = {0};
    rewind(file);
    bool is_torn = !read_lines(file, &known);
    int added = 0;
    for (int i = 0; i < news->count && !ferror(file); i++) {
        if (has_line(&known, news->items[i]))
            continue;
        fprintf(file, "%s%s\n", is_torn && !added ? "\n" : "",
                news->items[i]);
        added++;
    }
    names_free(&known);
    bool is_kept = fflush(file) == 0 && !ferror(file) &&
                   (!added || fsync(fileno(file)) == 0);
    return is_kept ? added : -1;
}

int career_merge(const Store *store, const Career *news, Problems *problems)
{
    char *path = store_make_path(store, PLACE_CAREER, problems);
    if (!path)
        return -1;
    FILE *file = fopen(path, "a+e");
    int added = file && lock_await(fileno(file), 0) ? append(file, news) : -1;
    if (added < 0)
        file_failed(problems, path, "write");
    if (file)
        fclose(file);
    free(path);
    return added;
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
    char day[DATE_SIZE];
    snprintf(day, sizeof day, "%s", today);
    int streak = career_has(career, FACT_FINISHED, day);
    while (date_go_back(day) && career_has(career, FACT_FINISHED, day))
        streak++;
    return streak;
}
