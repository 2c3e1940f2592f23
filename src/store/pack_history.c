#include "store/pack_history.h"

#include "base/phrase.h"
#include "store/scores.h"

PackHistory pack_history_load(const Pack *pack)
{
    if (!pack->folder)
        return (PackHistory){0};
    /* Most packs have no such file. */
    char *text = file_read(path_in(pack->folder, PACK_HISTORY_FILE).text, 1,
                           IGNORE_PROBLEMS);
    PackHistory history = names_split(text, "\r\n");
    free(text);
    return history;
}

/* "moat keep" if a win on keep opens moat, and "moat" for the first map. */
static Phrase line_for(const Pack *pack, int map)
{
    char **names = pack->maps.items;
    return map > 0 ? phrase("%s %s", names[map], names[map - 1])
                   : phrase("%s", names[map]);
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
        names_add(&history, line_for(old, map).text);
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int i = 0; i < history.count; i++) {
        const char *line = history.items[i];
        int map = map_of(line, update);
        Names earlier = {.items = history.items, .count = i};
        if (map >= 0 && strcmp(line, line_for(update, map).text) != 0 &&
            !names_have(&earlier, line))
            fprintf(out, "%s\n", line);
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
