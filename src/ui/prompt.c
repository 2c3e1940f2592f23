#include "ui/prompt.h"

#include "ui/widgets.h"

enum { TYPED_MAX = 200 };

typedef struct {
    Screen screen;
    void *asker;
    void (*answer)(void *asker, const char *text);
    Phrase label, advice;
    wchar_t typed[TYPED_MAX + 1];
    int length;
} Prompt;

static void draw(Screen *screen, Ui *ui)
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
    static const ScreenOps OPS = {IN_MENU, .overlay = true, .draw = draw,
                                  .intercept = intercept};
    Prompt *prompt = ui_push(ui, &OPS, sizeof *prompt);
    prompt->asker = asker;
    prompt->answer = answer;
    prompt->label = phrase("%s", label);
    prompt->advice = phrase("%s", advice);
}
