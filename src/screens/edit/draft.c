#include "screens/edit/draft.h"

#include "base/file.h"
#include "content/keys.h"
#include "content/load.h"
#include "content/revise.h"

static void forget_from(Draft *draft, int first)
{
    while (draft->texts.count > first)
        free(draft->texts.items[--draft->texts.count]);
}

void draft_free(Draft *draft)
{
    forget_from(draft, 0);
    ARRAY_FREE(draft->texts);
    map_free(draft->map);
    pack_free(draft->pack);
    *draft = (Draft){0};
}

static Map *load(const Draft *draft, const char *text, Problems *problems)
{
    if (strlen(text) <= (size_t)MAP_MEBIBYTES * MEBIBYTE) {
        Map *map = draft->pack ? pack_parse_map(draft->pack, text, problems)
                               : map_parse(text, problems);
        return map_halve(map_require(map, DEFENCE, problems));
    }
    problem(problems, 0, "the file would pass its limit of %d MiB",
            MAP_MEBIBYTES);
    return NULL;
}

static void forget_oldest(Draft *draft)
{
    char **texts = draft->texts.items;
    int kept = 0;
    size_t size = 0;
    for (int i = draft->texts.count - 1; i >= 0; i--) {
        size += strlen(texts[i]);
        if (kept <= DRAFT_STEPS_MAX &&
            size <= (size_t)DRAFT_MEBIBYTES * MEBIBYTE)
            kept++;
        else
            free(texts[i]);
    }
    memmove(texts, texts + draft->texts.count - kept,
            (size_t)kept * sizeof *texts);
    draft->texts.count = kept;
}

static bool adopt(Draft *draft, const char *text, Problems *problems)
{
    Problems warnings = {0};
    problems->warnings = &warnings;
    Map *map = load(draft, text, problems);
    problems->warnings = NULL;
    if (map) {
        map_free(draft->map);
        draft->map = map;
        draft->doubt = phrase("%s", warnings.count ? warnings.cause : "");
    }
    problems_clear(&warnings);
    return map != NULL;
}

/* Puts a text at `place` in the history, as the last. */
static bool put(Draft *draft, int place, const char *text, Problems *problems)
{
    if (!adopt(draft, text, problems))
        return false;
    forget_from(draft, place);
    ARRAY_PUSH(draft->texts, must_have(strdup(text)));
    forget_oldest(draft);
    draft->at = draft->texts.count - 1;
    return true;
}

bool draft_take(Draft *draft, const char *text, Problems *problems)
{
    draft->stroking = false;
    return put(draft, draft->at + (draft->map != NULL), text, problems);
}

Map *draft_copy(const Draft *draft)
{
    Problems none = {0};
    return must_have(load(draft, draft_text(draft), &none));
}

static char *revised(const Draft *draft, Map *changed)
{
    char *text = map_revise(draft_text(draft), draft->map, changed);
    map_free(changed);
    return text;
}

bool draft_change(Draft *draft, Map *changed, bool goes_on,
                  Problems *problems)
{
    draft->stroking &= goes_on;
    char *text = revised(draft, changed);
    bool same = strcmp(text, draft_text(draft)) == 0;
    bool made =
        !same && put(draft, draft->at + !draft->stroking, text, problems);
    draft->stroking |= made;
    free(text);
    return same || made;
}

Map *draft_foresee(const Draft *draft, Map *changed, Problems *problems)
{
    char *text = revised(draft, changed);
    Map *map = load(draft, text, problems);
    free(text);
    return map;
}

bool draft_step(Draft *draft, int step)
{
    if (draft->at + step < 0 || draft->at + step >= draft->texts.count)
        return false;
    draft->at += step;
    draft->stroking = false;
    Problems none = {0};
    return adopt(draft, draft_text(draft), &none);
}
