#include "screens/edit/menu.h"

#include "base/file.h"
#include "content/catalog.h"
#include "content/embedded.h"
#include "content/load.h"
#include "screens/edit/new_map.h"
#include "screens/edit/screen.h"
#include "screens/play/stage.h"
#include "ui/dialog.h"

enum { RANDOM_MAPS = 100000 };

typedef enum { OFFER_NEW, OFFER_OWN, OFFER_COPY } OfferType;

typedef struct {
    OfferType type;
    char source[NAME_SIZE]; /* a file of the store's, or a built-in map */
    bool unsaved;           /* it has a spare */
} Offer;

typedef struct {
    Screen screen;
    ARRAY(Offer) offers;
    List list;
    Map *map; /* the chosen one, or NULL if it doesn't load */
} EditMenu;

bool edit_menu_begin(Document *document, const Store *store,
                     const char *source, Problems *problems)
{
    char *folder = store_path(store, PLACE_MAPS);
    if (!folder)
        return problem_in(problems, NULL,
                          "nowhere to keep maps: set HOME, or give --dir");
    Problems ignored = {0}; /* saving will say so */
    store_make_folders(store, folder, &ignored);
    problems_clear(&ignored);
    Phrase name = phrase("My %s", source ? source : "map");
    char *text = new_map_text(source, name.text, problems);
    char *path = document_free_path(folder, name.text);
    bool begun = text && document_open(document, path, text, problems);
    document->nameless = begun;
    free(path);
    free(text);
    free(folder);
    return begun;
}

static char *own_path(const Store *store, const Offer *offer, bool spare)
{
    char *folder = store_path(store, PLACE_MAPS);
    char *path = text_format("%s/%s%s", folder, offer->source,
                             spare ? SPARE_ENDING : "");
    free(folder);
    return path;
}

static void show_chosen(EditMenu *menu, const Store *store)
{
    const Offer *offer = &menu->offers.items[menu->list.chosen];
    Problems ignored = {0}; /* choosing it reports them */
    char *text = NULL;
    map_free(menu->map);
    if (offer->type == OFFER_COPY)
        menu->map = catalog_open(offer->source, &ignored);
    else if (offer->type == OFFER_OWN)
        menu->map =
            map_load(text = own_path(store, offer, offer->unsaved), &ignored);
    else
        menu->map =
            map_parse(text = new_map_text(NULL, "", &ignored), &ignored);
    menu->map = map_require(menu->map, DEFENCE, &ignored);
    menu->screen.map = menu->map;
    problems_clear(&ignored);
    free(text);
}

/* A map and its spare are one offer. */
static void add_offer(EditMenu *menu, OfferType type, const char *source,
                      bool unsaved)
{
    Offer offer = {.type = type, .unsaved = unsaved};
    snprintf(offer.source, sizeof offer.source, "%.*s",
             (int)(strlen(source) - (unsaved ? strlen(SPARE_ENDING) : 0)),
             source);
    EACH (const Offer, other, menu->offers)
        if (strcmp(other->source, offer.source) == 0)
            return;
    ARRAY_PUSH(menu->offers, offer);
}

static void add_own(EditMenu *menu, const Store *store, bool unsaved)
{
    char *folder = store_path(store, PLACE_MAPS);
    Names names = file_list(folder, unsaved ? ".cfg" SPARE_ENDING : ".cfg");
    for (int i = 0; i < names.count; i++)
        add_offer(menu, OFFER_OWN, names.items[i], unsaved);
    names_free(&names);
    free(folder);
}

static void on_top(Screen *screen, Ui *ui)
{
    EditMenu *menu = (EditMenu *)screen;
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
    if (menu->list.count != menu->offers.count)
        menu->list = (List){.count = menu->offers.count};
    show_chosen(menu, ui->store);
}

static const char *about(const EditMenu *menu)
{
    const Offer *offer = &menu->offers.items[menu->list.chosen];
    if (offer->type == OFFER_NEW)
        return "An empty field, with the standard waves.";
    if (offer->type == OFFER_COPY)
        return "Start from a built-in map, which stays as it is.";
    if (!menu->map)
        return "This file can't be edited. Choose it to see why.";
    return offer->unsaved ? "This has unsaved work, which opens with it."
                          : "One of your own maps.";
}

static void draw(Screen *screen, Ui *ui)
{
    EditMenu *menu = (EditMenu *)screen;
    title_bar(ui, "Map editor");
    if (menu->map) {
        World world;
        world_start(&world, menu->map, NORMAL, 1);
        draw_scene(ui, &world, NULL);
        world_free(&world);
    }
    Pen pen = side_pen(ui);
    for (int i = -1; list_row(ui, &menu->list, &pen, &i);) {
        const Offer *offer = &menu->offers.items[i];
        if (offer->type == OFFER_NEW)
            pen_write(&pen, INK_STRONG, "New map");
        else if (offer->type == OFFER_COPY)
            pen_write(&pen, INK_DIM, "Copy %s", offer->source);
        else
            pen_write(&pen, offer->unsaved ? INK_GOLD : INK_TEXT, "%s%s",
                      offer->unsaved ? "* " : "", offer->source);
    }
    pen = ui_pen(ui, ui->layout.preview);
    pen_write(&pen, INK_HINT, "%s", about(menu));
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "edit");
    button(ui, &pen, ACTION_CANCEL, "back");
}

static bool open_offer(Document *document, const Store *store,
                       const Offer *offer, Problems *problems)
{
    if (offer->type != OFFER_OWN)
        return edit_menu_begin(
            document, store, offer->type == OFFER_NEW ? NULL : offer->source,
            problems);
    /* A map that was never saved has only its spare. */
    char *path = own_path(store, offer, false);
    char *start = offer->unsaved ? new_map_text(NULL, "", problems) : NULL;
    bool opened = document_open(document, path, start, problems);
    free(start);
    free(path);
    return opened;
}

static void act(Screen *screen, Ui *ui, Act act)
{
    EditMenu *menu = (EditMenu *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    int before = menu->list.chosen;
    bool chosen = list_act(&menu->list, act);
    if (menu->list.chosen != before)
        show_chosen(menu, ui->store);
    if (!chosen)
        return;
    Document document;
    Problems problems = {0};
    if (open_offer(&document, ui->store,
                   &menu->offers.items[menu->list.chosen], &problems))
        editor_open(ui, &document);
    else
        dialog_report(ui, "Can't edit that map", "", &problems);
}

static void close_menu(Screen *screen, Ui *ui)
{
    (void)ui;
    EditMenu *menu = (EditMenu *)screen;
    map_free(menu->map);
    ARRAY_FREE(menu->offers);
}

void edit_menu_open(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act,
                                  .on_top = on_top, .close = close_menu};
    ui_push(ui, &OPS, sizeof(EditMenu));
}
