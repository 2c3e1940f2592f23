#include "store/pack_history.h"

#include "base/phrase.h"
#include "store/facts.h"
#include "store/medals.h"

PackHistory pack_history_load(const Pack *pack)
{
    if (!pack->folder)
        return (PackHistory){0};
    char *path = text_format("%s/" PACK_HISTORY_FILE, pack->folder);
    /* Most packs have no such file. */
    char *text = file_read(path, 1, IGNORE_PROBLEMS);
    PackHistory history = names_split(text, "\r\n");
    free(text);
    free(path);
    return history;
}

/* "moat keep" if a win on keep opens moat, and "moat" for the first map. */
static char *line_for(const Pack *pack, int map)
{
    char **names = pack->maps.items;
    return map > 0 ? text_format("%s %s", names[map], names[map - 1])
                   : must_have(strdup(names[map]));
}

static int map_of(const char *line, const Pack *pack)
{
    return pack_find_map(pack,
                         phrase("%.*s", (int)strcspn(line, " "), line).text);
}

char *pack_history_after(const Pack *old, const Pack *update)
{
    PackHistory history = pack_history_load(old);
    for (int map = 0; map < old->maps.count; map++)
        ARRAY_PUSH(history, line_for(old, map));
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int i = 0; i < history.count; i++) {
        const char *line = history.items[i];
        int map = map_of(line, update);
        char *present = map >= 0 ? line_for(update, map) : NULL;
        Names earlier = {.items = history.items, .count = i};
        if (present && strcmp(line, present) != 0 &&
            !facts_have(&earlier, line))
            fprintf(out, "%s\n", line);
        free(present);
    }
    names_free(&history);
    return writer_close(&writer);
}

bool pack_history_opens(const PackHistory *history, const Pack *pack, int map,
                        const Scores *scores, const char *player)
{
    for (int i = 0; i < history->count; i++) {
        const char *line = history->items[i];
        const char *space = strchr(line, ' ');
        if (map_of(line, pack) == map &&
            (!space || medals_of(scores, player,
                                 phrase("%s:%s", pack->id, space + 1).text)
                           .won))
            return true;
    }
    return false;
}
