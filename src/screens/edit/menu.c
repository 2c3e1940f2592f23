#include "screens/edit/menu.h"

#include "base/file.h"
#include "content/catalog.h"
#include "content/embedded.h"
#include "content/load.h"
#include "screens/edit/new_map.h"
#include "screens/edit/screen.h"
#include "screens/play/stage_picture.h"
#include "store/folders.h"
#include "ui/dialog.h"
#include "ui/page.h"

enum { RANDOM_MAPS = 100000 };

typedef enum { OFFER_NEW, OFFER_OWN, OFFER_COPY } OfferType;

typedef struct {
    OfferType type;
    char source[NAME_SIZE]; /* a file of the store's, or a built-in map */
    bool unsaved;           /* it has a recovery file */
} Offer;

typedef struct {
    Page page;
    ARRAY(Offer) offers;
    Map *map; /* the chosen one, or NULL if it doesn't load */
} EditMenu;

bool edit_menu_begin(Document *document, const Store *store,
                     const char *source, Problems *problems)
{
    Path folder = store_path(store, STORE_MAPS);
    if (!*folder.text)
        return problem_in(problems, NULL,
                          "nowhere to keep maps: set HOME, or give --dir");
    /* If this fails, saving will say so. */
    store_make_folders(store, folder.text, IGNORE_PROBLEMS);
    Phrase name = phrase("My %s", source ? source : "map");
    char *text = new_map_text(source, name.text, problems);
    Path path = document_free_path(folder.text, name.text);
    bool begun = text && document_open(document, path.text, text, problems);
    document->is_unnamed = begun;
    free(text);
    return begun;
}

static Path own_path(const Store *store, const Offer *offer, bool recovery)
{
    return folder_path(store, STORE_MAPS, offer->source,
                       recovery ? RECOVERY_ENDING : "");
}

static void show_choice(void *self)
{
    EditMenu *menu = self;
    const Store *store = menu->page.ui->store;
    const Offer *offer = &menu->offers.items[menu->page.list.chosen];
    char *text = NULL;
    map_free(menu->map);
    /* A map's problems are reported when it is opened. */
    if (offer->type == OFFER_COPY)
        menu->map = catalog_open(offer->source, IGNORE_PROBLEMS);
    else if (offer->type == OFFER_OWN)
        menu->map = map_load(own_path(store, offer, offer->unsaved).text,
                             IGNORE_PROBLEMS);
    else
        menu->map = map_parse(text = new_map_text(NULL, "", IGNORE_PROBLEMS),
                              IGNORE_PROBLEMS);
    menu->map = map_require(menu->map, DEFENCE, IGNORE_PROBLEMS);
    menu->page.screen.map = menu->map;
    free(text);
}

/* A map and its recovery file share one row. */
static void add_offer(EditMenu *menu, OfferType type, const char *source,
                      bool unsaved)
{
    Offer offer = {.type = type, .unsaved = unsaved};
    snprintf(offer.source, sizeof offer.source, "%.*s",
             (int)(strlen(source) - (unsaved ? strlen(RECOVERY_ENDING) : 0)),
             source);
    EACH (const Offer, other, menu->offers)
        if (strcmp(other->source, offer.source) == 0)
            return;
    ARRAY_PUSH(menu->offers, offer);
}

static void add_own(EditMenu *menu, const Store *store, bool unsaved)
{
    Names names = store_list(store, STORE_MAPS,
                             unsaved ? ".cfg" RECOVERY_ENDING : ".cfg");
    for (int i = 0; i < names.count; i++)
        add_offer(menu, OFFER_OWN, names.items[i], unsaved);
    names_free(&names);
}

static int load(void *self)
{
    EditMenu *menu = self;
    const Ui *ui = menu->page.ui;
    menu->offers.count = 0;
    add_own(menu, ui->store, true);
    add_offer(menu, OFFER_NEW, "", false);
    add_own(menu, ui->store, false);
    for (const Embedded *file = SKIRMISH_FILES; file->name; file++)
        add_offer(menu, OFFER_COPY, file->name, false);
    add_offer(menu, OFFER_COPY,
              phrase("random:%d", (int)(ui->now % RANDOM_MAPS)).text, false);
    add_offer(menu, OFFER_COPY, "versus:serpent", false);
    add_offer(menu, OFFER_COPY, "versus:yard", false);
    if (menu->page.list.count != menu->offers.count)
        menu->page.list.chosen = 0;
    return menu->offers.count;
}

static Phrase hint(const void *self, int row)
{
    const EditMenu *menu = self;
    const Offer *offer = &menu->offers.items[row];
    if (offer->type == OFFER_NEW)
        return phrase("An empty field, with the standard waves.");
    if (offer->type == OFFER_COPY)
        return phrase("Start from a copy of a built-in map.");
    if (!menu->map)
        return phrase("This file can't be edited. Choose it to see why.");
    return phrase(offer->unsaved ? "This map opens with your unsaved work."
                                 : "One of your own maps.");
}

static void draw_map(const void *self, Pen *pen)
{
    (void)pen;
    const EditMenu *menu = self;
    if (!menu->map)
        return;
    World world;
    world_start(&world, menu->map, NORMAL, 1);
    draw_scene(menu->page.ui, &world, NULL);
    world_free(&world);
}

static void write_row(const void *self, Row *row)
{
    const Offer *offer = &((const EditMenu *)self)->offers.items[row->index];
    if (offer->type == OFFER_NEW)
        cell(row, INK_STRONG, "New map");
    else if (offer->type == OFFER_COPY)
        cell(row, INK_DIM, "Copy %s", offer->source);
    else if (offer->unsaved)
        cell(row, INK_GOLD, "* %s", offer->source);
    else
        cell(row, INK_TEXT, "%s", offer->source);
}

static bool open_offer(Document *document, const Store *store,
                       const Offer *offer, Problems *problems)
{
    if (offer->type != OFFER_OWN)
        return edit_menu_begin(
            document, store, offer->type == OFFER_NEW ? NULL : offer->source,
            problems);
    /* A map that was never saved has only its recovery file. */
    Path path = own_path(store, offer, false);
    char *start = offer->unsaved ? new_map_text(NULL, "", problems) : NULL;
    bool opened = document_open(document, path.text, start, problems);
    free(start);
    return opened;
}

static void edit(void *self)
{
    const EditMenu *menu = self;
    Ui *ui = menu->page.ui;
    Document document;
    Problems problems = {0};
    if (open_offer(&document, ui->store,
                   &menu->offers.items[menu->page.list.chosen], &problems))
        editor_open(ui, &document);
    else
        dialog_report(ui, "Can't edit that map", "", &problems);
}

static void close_menu(void *self)
{
    EditMenu *menu = self;
    map_free(menu->map);
    ARRAY_FREE(menu->offers);
}

static const PageType EDIT_MENU = {
    .title = "Map editor",
    .in_sidebar = true,
    .write_row = write_row,
    .draw_below = draw_map,
    .row_hint = hint,
    .keys = {{ACTION_SELECT, "edit", .run = edit},
             {ACTION_CANCEL, "back", .run = page_close}},
    .load = load,
    .show_choice = show_choice,
    .close = close_menu,
};

void edit_menu_open(Ui *ui)
{
    page_open(ui, &EDIT_MENU, sizeof(EditMenu));
}
