#include "ui/dialog.h"

#include "ui/page.h"
#include "ui/widgets.h"

typedef struct {
    int value;
    Phrase label;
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
        width = MAX(width, text_width(choice->label.text) + 3);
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
    cell(row, INK_TEXT, "%s", dialog->choices.items[row->index].label.text);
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
    PHRASE_OF_FORMAT(label);
    ARRAY_PUSH(dialog->choices, (Choice){value, label});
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

enum { TYPED_MAX = 200 };

typedef struct {
    Screen screen;
    void *asker;
    void (*answer)(void *asker, const char *text);
    Phrase label, advice;
    wchar_t typed[TYPED_MAX + 1];
    int length;
} Prompt;

static void draw_prompt(Screen *screen, Ui *ui)
{
    const Prompt *prompt = (Prompt *)screen;
    Pen pen = blank_pen(ui, ui->layout.message, INK_PAPER);
    pen_write(&pen, INK_STRONG, "%s", prompt->label.text);
    const wchar_t *shown = prompt->typed;
    while (wcswidth(shown, TYPED_MAX) >= pen_room(&pen))
        shown++;
    pen_write(&pen, INK_TEXT, "%ls", shown);
    ui_rest_cursor(ui, pen.x, pen.y);
    ui->canvas.cursor_shown = true;

    pen = blank_pen(ui, ui->layout.keys, INK_BAR);
    pen_write(&pen, INK_STRONG, " Esc");
    pen_write(&pen, INK_TEXT, " cancel  %s", prompt->advice.text);
}

/* Here every key is text or edits it, whatever it is bound to. */
static bool intercept(Screen *screen, Ui *ui, Input input)
{
    Prompt *prompt = (Prompt *)screen;
    int key = input.type == INPUT_KEY ? input.key : 0;
    bool is_text = (key || input.type == INPUT_PASTE) &&
                   input.key < PRESS_UP && text_is_shown(input.key);
    if (is_text && prompt->length < TYPED_MAX)
        prompt->typed[prompt->length++] = input.key;
    else if ((key == PRESS_BACKSPACE || input.erases) && prompt->length > 0)
        prompt->length--;
    else if (key == PRESS_CONTROL('U'))
        prompt->length = 0;
    prompt->typed[prompt->length] = 0;
    screen->closed = key == PRESS_ENTER || key == PRESS_ESCAPE ||
                     input.type == INPUT_CLICK ||
                     input.type == INPUT_RIGHT_CLICK;
    if (key == PRESS_ENTER) {
        char *text = text_format("%ls", prompt->typed);
        prompt->answer(prompt->asker, text);
        free(text);
    }
    return is_text ||
           keymap_action(&ui->keymap, EVERYWHERE, key) != ACTION_REDRAW;
}

void prompt_open(Ui *ui, void *asker, const char *label, const char *advice,
                 void (*answer)(void *asker, const char *text))
{
    static const ScreenOps OPS = {IN_MENU, .overlay = true,
                                  .draw = draw_prompt,
                                  .intercept = intercept};
    Prompt *prompt = ui_push(ui, &OPS, sizeof *prompt);
    prompt->asker = asker;
    prompt->answer = answer;
    prompt->label = phrase("%s", label);
    prompt->advice = phrase("%s", advice);
}
