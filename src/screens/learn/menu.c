#include "screens/learn/menu.h"

#include "content/embedded.h"
#include "screens/learn/load.h"
#include "screens/learn/page.h"
#include "ui/page.h"

typedef ARRAY(Lesson *) Lessons;

typedef struct {
    Page page;
    Lessons lessons;
} LessonMenu;

static Lessons read_all(void)
{
    Lessons lessons = {0};
    for (const Embedded *file = LESSON_FILES; file->name; file++)
        ARRAY_PUSH(lessons,
                   must_have(lesson_parse(file->text, IGNORE_PROBLEMS)));
    return lessons;
}

static void free_all(Lessons *lessons)
{
    for (int i = 0; i < lessons->count; i++)
        lesson_free(lessons->items[i]);
    ARRAY_FREE(*lessons);
}

static void write_row(const void *self, Row *row)
{
    const Lesson *lesson =
        ((const LessonMenu *)self)->lessons.items[row->index];
    cell(row, INK_STRONG, "%-2d %s", row->index + 1, lesson->name);
    cell(row, INK_TEXT, "%s", lesson->about);
}

static void draw_advice(const void *self, Pen *pen)
{
    const Ui *ui = ((const Page *)self)->ui;
    pen_next_row(pen);
    pen_wrap(pen, INK_HINT, "Press %s in any game to see all this at work.",
             ui_key(ui, ACTION_INSPECT).text);
    /* A browser has neither the lab nor the manual. */
    if (!ui->store->is_alone)
        pen_wrap(pen, INK_HINT,
                 "Lessons 2 to 7 show some answers to the exercises of "
                 "'glacis lab'. "
                 "The manual page glacis-learn(7) has a short course.");
}

static void open_lesson(void *self)
{
    const Page *page = self;
    lesson_page_open_built_in(page->ui, page->list.chosen);
}

static void close_menu(void *self)
{
    free_all(&((LessonMenu *)self)->lessons);
}

static const PageType LESSON_MENU = {
    .title = "Lessons",
    .subtitle = "how a game works",
    .intro = "Each lesson has a few short pages. A page has a live scene, "
             "something to change, and the C code that runs it.",
    .write_row = write_row,
    .draw_below = draw_advice,
    .keys = {{ACTION_SELECT, "open", .run = open_lesson},
             {ACTION_CANCEL, "back", .run = page_close}},
    .digits = DIGITS_SELECT,
    .close = close_menu,
};

void lesson_menu_open(Ui *ui)
{
    LessonMenu *menu = page_open(ui, &LESSON_MENU, sizeof *menu);
    menu->lessons = read_all();
    menu->page.list.count = menu->lessons.count;
}

void lesson_menu_print(FILE *out)
{
    Lessons lessons = read_all();
    for (int i = 0; i < lessons.count; i++)
        fprintf(out, "%-12s %s\n", LESSON_FILES[i].name,
                lessons.items[i]->about);
    free_all(&lessons);
}
