#include "ui/page.h"

void page_close(void *self)
{
    ((Page *)self)->screen.closed = true;
}

void page_move(void *self, int step)
{
    List *list = &((Page *)self)->list;
    list->chosen = wrap(list->chosen + step, MAX(list->count, 1));
}

static bool is_empty(const Page *page)
{
    return page->type.write_row && page->list.count == 0;
}

static bool works(const Page *page, const PageKey *key)
{
    return (key->run || key->turn) && (!key->when || key->when(page)) &&
           (!is_empty(page) || key->run == page_close);
}

/* The other key of a pair. */
static Action opposite(const PageKey *key)
{
    if (!key->turn)
        return ACTION_NONE;
    return key->action == ACTION_NEXT ? ACTION_PREVIOUS : ACTION_LEFT;
}

/* Of the keys that share an action, the first that works is used. */
static const PageKey *key_for(const Page *page, Action action)
{
    for (int i = 0; i < PAGE_KEYS_MAX; i++) {
        const PageKey *key = &page->type.keys[i];
        if ((action == key->action || action == opposite(key)) &&
            works(page, key))
            return key;
    }
    return NULL;
}

/* Drawing. */

static bool has_hint(const Page *page)
{
    return page->type.hint || (page->type.row_hint && !is_empty(page));
}

static void draw_title(const Page *page)
{
    const PageType *type = &page->type;
    if (!type->title)
        return;
    Pen pen = title_bar(page->ui, type->title);
    pen.x += 3;
    if (type->subtitle)
        pen_write(&pen, INK_DIM, "%s", type->subtitle);
    if (*type->note.text)
        pen_right(&pen, INK_DIM, "%s", type->note.text);
    if (type->draw_title)
        type->draw_title(page, &pen);
}

static Pen body_pen(const Page *page)
{
    Ui *ui = page->ui;
    Pen pen =
        ui_pen(ui, page->type.in_sidebar ? ui->layout.side : ui->layout.page);
    if (page->type.in_sidebar) {
        pen_paper(&pen, pen.box, INK_PAPER);
        return side_pen(ui);
    }
    pen.box.height -= has_hint(page);
    pen_next_row(&pen);
    return pen;
}

static void draw_body(Page *page)
{
    const PageType *type = &page->type;
    Pen pen = body_pen(page);
    if (type->intro) {
        pen_paragraphs(&pen, INK_TEXT, type->intro);
        pen_next_row(&pen);
    }
    if (type->draw_above)
        type->draw_above(page, &pen);
    if (is_empty(page) && type->empty) {
        pen_paragraphs(&pen, INK_TEXT, type->empty);
        return;
    }
    Pen rows = pen;
    rows.box.height -= type->footer_rows ? type->footer_rows + 1 : 0;
    if (type->write_row)
        list_draw(page->ui, &page->list, &rows, type->headings,
                  type->write_row, page);
    pen.y = type->footer_rows ? rows.box.y + rows.box.height : rows.y;
    if (type->footer_rows)
        pen_rule(&pen);
    if (type->draw_below)
        type->draw_below(page, &pen);
}

/* The hint has the two rows above the key bar, and gives up the second to a
 * message. Under a whole page, one that fits leaves the first as a gap. */
static void draw_hint(const Page *page)
{
    Ui *ui = page->ui;
    const PageType *type = &page->type;
    Phrase hint = type->hint ? phrase("%s", type->hint)
                             : type->row_hint(page, page->list.chosen);
    Pen pen = blank_pen(ui, ui->layout.preview, INK_PAPER);
    pen.box.height = *ui->message.text ? 1 : 2;
    pen.y += !type->in_sidebar && text_width(hint.text) <= pen.box.width;
    pen_wrap(&pen, INK_HINT, "%s", hint.text);
}

static void write_keys(const Page *page, Pen *pen)
{
    for (int i = 0; i < PAGE_KEYS_MAX; i++) {
        const PageKey *key = &page->type.keys[i];
        if (!key->label || key_for(page, key->action) != key)
            continue;
        if (opposite(key) == ACTION_LEFT)
            button_pair(page->ui, pen, ACTION_LEFT, ACTION_RIGHT, key->label);
        else
            button(page->ui, pen, key->action, key->label);
    }
}

/* Up and Down are named only if the page's own keys leave room. */
static void draw_keys(const Page *page)
{
    Pen pen = key_bar(page->ui);
    Pen trial = pen;
    trial.box = (Box){pen.box.x, pen.box.y, INT_MAX / 2, 0};
    button_pair(page->ui, &trial, ACTION_UP, ACTION_DOWN, "move");
    write_keys(page, &trial);
    if (page->type.write_row && page->list.count > 1 &&
        trial.x - pen.x <= pen_room(&pen) + BUTTON_GAP)
        button_pair(page->ui, &pen, ACTION_UP, ACTION_DOWN, "move");
    write_keys(page, &pen);
}

static void draw(Screen *screen, Ui *ui)
{
    (void)ui;
    Page *page = (Page *)screen;
    draw_title(page);
    if (has_hint(page))
        draw_hint(page);
    draw_keys(page);
    draw_body(page);
}

/* Input. */

/* A page's own keys work even if they belong to another scope. */
static Action key_action(const Screen *screen, const Ui *ui, int pressed)
{
    const Page *page = (const Page *)screen;
    for (int i = 0; i < PAGE_KEYS_MAX; i++) {
        const PageKey *key = &page->type.keys[i];
        if (works(page, key) && keymap_has(&ui->keymap, key->action, pressed))
            return key->action;
    }
    Action action = keymap_action(&ui->keymap, screen->ops->scope, pressed);
    bool is_digit = page->type.digits && pressed >= '1' && pressed <= '9';
    return action == ACTION_NONE && is_digit
               ? (Action)(ACTION_PICK + pressed - '1')
               : action;
}

static void show_choice(Page *page)
{
    if (page->type.show_choice && page->list.count > 0)
        page->type.show_choice(page);
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    Page *page = (Page *)screen;
    int before = page->list.chosen, digit = (int)act.action - ACTION_PICK;
    if (page->type.digits && digit >= 0 &&
        digit < MIN(page->list.count, TOOLBOX_SIZE))
        act = (Act){ACTION_ROW, .value = digit,
                    .pointing = page->type.digits == DIGITS_MOVE};
    if (list_act(&page->list, act))
        act.action = ACTION_SELECT;
    if (page->list.chosen != before)
        show_choice(page);
    before = page->list.chosen;
    const PageKey *key = key_for(page, act.action);
    if (key && key->turn)
        key->turn(page, act.action == key->action ? 1 : -1);
    else if (key)
        key->run(page);
    else if (page->type.other_act)
        page->type.other_act(page, act);
    if (page->list.chosen != before)
        show_choice(page);
}

/* Loading. */

/* If the row has gone, the choice goes to the first. Left where it was, it
 * would be on a row that the player has not read. */
static int find_row(const Page *page, Phrase id)
{
    for (int row = 0; row < page->list.count; row++)
        if (strcmp(page->type.row_id(page, row).text, id.text) == 0)
            return row;
    return 0;
}

static void load(Screen *screen, Ui *ui)
{
    Page *page = (Page *)screen;
    const PageType *type = &page->type;
    if (ui->last_on_top != screen)
        return;
    bool follows = type->row_id && page->list.count > 0;
    Phrase id = follows ? type->row_id(page, page->list.chosen) : (Phrase){0};
    if (type->load)
        list_set_count(&page->list, type->load(page));
    if (follows)
        page->list.chosen = find_row(page, id);
    show_choice(page);
    screen->alarm = type->reload_time ? ui->now + type->reload_time : 0;
    ui->changed = true;
}

static void close_page(Screen *screen, Ui *ui)
{
    (void)ui;
    Page *page = (Page *)screen;
    if (page->type.close)
        page->type.close(page);
}

void *page_open(Ui *ui, const PageType *type, size_t size)
{
    Page *page = ui_push(ui, NULL, size);
    page->ui = ui;
    page->type = *type;
    ScreenOps *ops = &page->type.screen;
    ops->scope = ops->scope ? ops->scope : IN_MENU;
    ops->scrolls = true;
    ops->draw = draw;
    ops->key_action = key_action;
    ops->act = act;
    ops->on_top = ops->on_alarm = load;
    ops->close = close_page;
    page->screen.ops = ops;
    return page;
}
