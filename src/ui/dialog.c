#include "ui/dialog.h"

#include "ui/page.h"

#include <stdarg.h>

typedef struct {
    int value;
    char label[120];
} Choice;

struct Dialog {
    Page page;
    void *asker;
    void (*answer)(void *asker, int value);
    char *title, *text;
    ARRAY(Choice) choices;
};

static void write_text(const Dialog *dialog, Pen *pen)
{
    pen_paragraphs(pen, INK_TEXT, dialog->text);
    pen->y += *dialog->text != '\0';
}

/* A long text is cut short, so that the first choices always show. */
static void draw_frame(void *self, Pen *pen)
{
    const Dialog *dialog = self;
    Ui *ui = dialog->page.ui;
    int width = clamp(text_width(dialog->text), 26, 52);
    EACH (const Choice, choice, dialog->choices)
        width = MAX(width, text_width(choice->label) + 3);
    /* A pen with no rows draws nothing, but still counts them. */
    Pen trial = ui_pen(ui, (Box){0, 0, width, 0});
    write_text(dialog, &trial);
    Box box = box_centred(ui->layout.board, width + 4,
                          trial.y + dialog->choices.count + 2);
    *pen = pen_frame(&ui->canvas, ui->look, box, dialog->title);
    Pen text = *pen;
    text.box.height -= MIN(dialog->choices.count, 3) + 1;
    write_text(dialog, &text);
    pen->y = MIN(text.y, text.box.y + text.box.height + 1);
}

static void write_row(const void *self, Row *row)
{
    const Dialog *dialog = self;
    cell(row, INK_TEXT, "%s", dialog->choices.items[row->index].label);
}

static void choose(void *self)
{
    Dialog *dialog = self;
    page_close(dialog);
    if (dialog->answer)
        dialog->answer(dialog->asker,
                       dialog->choices.items[dialog->page.list.chosen].value);
}

static void close_dialog(void *self)
{
    Dialog *dialog = self;
    free(dialog->title);
    free(dialog->text);
    ARRAY_FREE(dialog->choices);
}

static const PageType DIALOG = {
    .draw_above = draw_frame,
    .write_row = write_row,
    .keys = {{ACTION_SELECT, "choose", .run = choose},
             {ACTION_CANCEL, "back", .run = page_close}},
    .close = close_dialog,
    .screen.overlay = true,
};

Dialog *dialog_open(Ui *ui, void *asker, const char *title, const char *text,
                    void (*answer)(void *asker, int value))
{
    Dialog *dialog = page_open(ui, &DIALOG, sizeof *dialog);
    dialog->asker = asker;
    dialog->answer = answer;
    dialog->title = must_have(strdup(title));
    dialog->text = must_have(strdup(text));
    return dialog;
}

void dialog_add(Dialog *dialog, int value, const char *format, ...)
{
    Choice choice = {.value = value};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(choice.label, sizeof choice.label, format, arguments);
    va_end(arguments);
    ARRAY_PUSH(dialog->choices, choice);
    dialog->page.list.count++;
}

static void close_asker(Screen *screen, Ui *ui)
{
    (void)ui;
    screen->closed = true;
}

void *dialog_asker(Ui *ui, size_t size)
{
    static const ScreenOps OPS = {.overlay = true, .on_top = close_asker};
    return ui_push(ui, &OPS, size);
}

void dialog_tell(Ui *ui, const char *title, const char *text)
{
    dialog_add(dialog_open(ui, NULL, title, text, NULL), 0, "OK");
}

void dialog_report(Ui *ui, const char *title, const char *advice,
                   Problems *problems)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    fprintf(out, "%s%s", advice, *advice ? "\n\n" : "");
    problems_print(problems, out);
    char *text = writer_close(&writer);
    dialog_tell(ui, title, text);
    free(text);
    problems_clear(problems);
}
