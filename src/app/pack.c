/* glacis pack: installs, lists and removes the user's packs. */
#include "app/app.h"
#include "store/maps.h"
#include "store/packs.h"

static void print_pack(const Pack *pack)
{
    text_put(pack->id, stdout);
    printf("%*s version=%d maps=%d %s\n", MAX(12 - text_width(pack->id), 0),
           "", pack->version, pack->maps.count, pack->name);
}

static void add(const Options *options, const Store *store,
                Problems *problems)
{
    Pack *pack = store_check_pack(options->operands[1], problems);
    if (!pack)
        return;
    Problems warnings = {0};
    problems->warnings = &warnings;
    app_check_maps(options, pack, problems);
    problems->warnings = NULL;
    app_warn(&warnings);
    Names before = store_list_packs(store);
    if (problems->count == 0 && store_add_pack(store, pack, problems)) {
        print_pack(pack);
        for (int i = 0; i < before.count; i++)
            if (text_same(before.items[i], pack->id))
                puts("It replaces the one that was there. Scores and medals "
                     "stay.");
    }
    names_free(&before);
    pack_free(pack);
}

static void list(const Store *store, Problems *problems)
{
    Names names = store_list_packs(store);
    for (int i = 0; i < names.count; i++) {
        Pack *pack = store_open_pack(store, names.items[i], problems);
        if (pack)
            print_pack(pack);
        pack_free(pack);
    }
    names_free(&names);
}

int run_pack(const Options *options)
{
    enum { ADD, LIST, REMOVE };
    static const char *const TASKS[] = {"add", "list", "remove", NULL};
    int task = text_index(options->operands[0], TASKS);
    if (task < 0 || options->operand_count != (task == LIST ? 1 : 2))
        return usage_error("pack needs add DIR, list or remove NAME");
    Problems problems = {0};
    if (task == ADD)
        add(options, options->store, &problems);
    else if (task == LIST)
        list(options->store, &problems);
    else
        store_remove_pack(options->store, options->operands[1], &problems);
    return app_finish(&problems);
}
