#include "screens/edit/draft.h"

#include "base/file.h"
#include "content/keys.h"
#include "content/load.h"
#include "content/map_text.h"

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

static bool make_current(Draft *draft, const char *text, Problems *problems)
{
    Problems warnings = {0};
    problems->warnings = &warnings;
    Map *map = load(draft, text, problems);
    problems->warnings = NULL;
    if (map) {
        map_free(draft->map);
        draft->map = map;
        draft->warning = phrase("%s", warnings.count ? warnings.cause : "");
    }
    problems_clear(&warnings);
    return map != NULL;
}

/* Puts a text at `index` in the history, and drops any after it. */
static bool put(Draft *draft, int index, const char *text, Problems *problems)
{
    if (!make_current(draft, text, problems))
        return false;
    forget_from(draft, index);
    ARRAY_PUSH(draft->texts, must_have(strdup(text)));
    forget_oldest(draft);
    draft->at = draft->texts.count - 1;
    return true;
}

bool draft_set_text(Draft *draft, const char *text, Problems *problems)
{
    draft->in_stroke = false;
    return put(draft, draft->at + (draft->map != NULL), text, problems);
}

Map *draft_copy(const Draft *draft)
{
    return must_have(load(draft, draft_text(draft), IGNORE_PROBLEMS));
}

static char *revised(const Draft *draft, Map *changed)
{
    char *text = map_text_update(draft_text(draft), draft->map, changed);
    map_free(changed);
    return text;
}

bool draft_change(Draft *draft, Map *changed, bool same_stroke,
                  Problems *problems)
{
    draft->in_stroke &= same_stroke;
    char *text = revised(draft, changed);
    bool same = strcmp(text, draft_text(draft)) == 0;
    bool made =
        !same && put(draft, draft->at + !draft->in_stroke, text, problems);
    draft->in_stroke |= made;
    free(text);
    return same || made;
}

Map *draft_preview(const Draft *draft, Map *changed, Problems *problems)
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
    draft->in_stroke = false;
    return make_current(draft, draft_text(draft), IGNORE_PROBLEMS);
}
