/* glacis maps: lists the skirmish maps, in the suggested order, and then the
 * user's own maps and those of the user's packs; or the maps of one pack. */
#include "store/maps.h"

#include "app/app.h"
#include "base/spelling.h"
#include "content/catalog.h"
#include "content/embedded.h"

/* Frees the map. One that didn't load is left out. */
static void list_map(const char *name, Map *map, FILE *out)
{
    if (map && out) {
        text_put(name, out);
        fprintf(out, "%*s %s\n", MAX(12 - text_width(name), 0), "",
                *map->about ? map->about : map->name);
    }
    map_free(map);
}

/* Frees the pack, which may be NULL. */
static void list_maps_of(Pack *pack, FILE *out, Problems *problems)
{
    for (int i = 0; pack && i < pack->maps.count; i++) {
        Phrase id = phrase("%s:%s", pack->id, pack->maps.items[i]);
        list_map(id.text, pack_open_map(pack, i, problems), out);
    }
    pack_free(pack);
}

void app_open_own_maps(const Store *store, FILE *out, Problems *problems)
{
    Names names = store_list_maps(store);
    for (int i = 0; i < names.count; i++)
        list_map(names.items[i],
                 store_open_own_map(store, names.items[i], problems), out);
    names_free(&names);
    names = store_list_packs(store);
    for (int i = 0; i < names.count; i++)
        list_maps_of(store_open_pack(store, names.items[i], problems), out,
                     problems);
    names_free(&names);
}

static int list_pack(const Options *options, const char *name)
{
    Problems problems = {0};
    Pack *pack = store_open_pack(options->store, name, &problems);
    if (!pack && problems.count == 0) {
        Names names = store_list_packs(options->store);
        Spelling spelling = {.typed = name};
        spelling_offer(&spelling, "campaign");
        for (int i = 0; i < names.count; i++)
            spelling_offer(&spelling, names.items[i]);
        problem_in(&problems, name, "no such pack; %s",
                   spelling_advice(&spelling, '\'').text);
        names_free(&names);
    }
    list_maps_of(pack, stdout, &problems);
    if (problems.count > 0 && options->visit) { /* they show our paths */
        problems_clear(&problems);
        problem_in(&problems, name,
                   "this server has no such pack, or it is broken");
    }
    return app_finish(&problems);
}

int run_maps(const Options *options)
{
    if (options->operand_count > 0)
        return list_pack(options, options->operands[0]);
    Problems problems = {0};
    for (const Embedded *file = SKIRMISH_FILES; file->name; file++)
        list_map(file->name, catalog_open(file->name, &problems), stdout);
    app_open_own_maps(options->store, stdout, &problems);
    /* A broken map gets a warning, and the command still succeeds. */
    if (!options->visit)
        problems_print(&problems, stderr);
    problems_clear(&problems);
    return STATUS_OK;
}
