#include "screens/learn/menu.h"

#include "content/embedded.h"
#include "screens/learn/load.h"
#include "screens/learn/page.h"
#include "ui/widgets.h"

typedef ARRAY(Lesson *) Lessons;

typedef struct {
    Screen screen;
    Lessons lessons;
    List list;
} LessonMenu;

static Lessons read_all(void)
{
    Lessons lessons = {0};
    Problems none = {0};
    for (const Embedded *file = LESSON_FILES; file->name; file++)
        ARRAY_PUSH(lessons, must_have(lesson_parse(file->text, &none)));
    return lessons;
}

static void free_all(Lessons *lessons)
{
    for (int i = 0; i < lessons->count; i++)
        lesson_free(lessons->items[i]);
    ARRAY_FREE(*lessons);
}

static void draw(Screen *screen, Ui *ui)
{
    enum { ABOUT_AT = 27 };
    LessonMenu *menu = (LessonMenu *)screen;
    Pen pen = title_bar(ui, "Lessons");
    pen_write(&pen, INK_DIM, "   how a game works");
    pen = ui_pen(ui, ui->layout.page);
    pen_next_row(&pen);
    pen_wrap(&pen, INK_TEXT,
             "Each lesson has a few short pages. A page has a live scene, "
             "something to change, and the C code that runs it.");
    pen_next_row(&pen);
    for (int i = -1; list_row(ui, &menu->list, &pen, &i);) {
        const Lesson *lesson = menu->lessons.items[i];
        pen_write(&pen, INK_STRONG, "%-2d %s", i + 1, lesson->name);
        pen_tab(&pen, ABOUT_AT);
        pen_write(&pen, INK_TEXT, "%s", lesson->about);
    }
    pen_next_row(&pen);
    pen_wrap(&pen, INK_HINT,
             "Afterwards, press %s in any game or replay to see all this at "
             "work. The manual page glacis-learn(7) has a plan for a class, "
             "exercises, and how to write a lesson of your own.",
             ui_key(ui, ACTION_INSPECT).text);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_UP, "");
    button(ui, &pen, ACTION_DOWN, "move");
    button(ui, &pen, ACTION_SELECT, "open");
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    List *list = &((LessonMenu *)screen)->list;
    screen->closed = act.action == ACTION_CANCEL;
    if (list_act(list, act))
        lesson_page_open_built_in(ui, list->chosen);
}

/* The lessons are numbered, so a digit opens one. */
static bool intercept(Screen *screen, Ui *ui, Input input)
{
    List *list = &((LessonMenu *)screen)->list;
    int place = input.key - '1';
    if (input.type != INPUT_KEY || place < 0 || place >= MIN(list->count, 9))
        return false;
    lesson_page_open_built_in(ui, list->chosen = place);
    return true;
}

static void close_menu(Screen *screen, Ui *ui)
{
    (void)ui;
    free_all(&((LessonMenu *)screen)->lessons);
}

void lesson_menu_open(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act,
                                  .intercept = intercept,
                                  .close = close_menu};
    LessonMenu *menu = ui_push(ui, &OPS, sizeof *menu);
    menu->lessons = read_all();
    menu->list.count = menu->lessons.count;
}

void lesson_menu_print(FILE *out)
{
    Lessons lessons = read_all();
    for (int i = 0; i < lessons.count; i++)
        fprintf(out, "%-12s %s\n", LESSON_FILES[i].name,
                lessons.items[i]->about);
    free_all(&lessons);
}
