#include "screens/story/scene_page.h"

#include "screens/story/ending.h"
#include "screens/story/journey.h"
#include "screens/story/portrait.h"
#include "ui/page.h"

typedef struct {
    Page page;
    const Story *story;
    const Chapter *chapter;
    int scenes;        /* the set that it plays */
    int place, length; /* counted in speeches, through all of those */
    Message waiting;   /* for the screen under it */
} ScenePage;

enum { TEXT_WIDTH = 58, MARGIN = 2 };

/* The scene that is playing. `index` is set to the speech within it. */
static SceneKind current_scene(const ScenePage *page, int *index)
{
    *index = page->place;
    for (SceneKind kind = 0;; kind++) {
        int count = has_bit(page->scenes, (int)kind)
                        ? page->chapter->scenes[kind].count
                        : 0;
        if (*index < count)
            return kind;
        *index -= count;
    }
}

static void draw_title(const void *self, Pen *pen)
{
    const ScenePage *page = self;
    pen_right(pen, INK_DIM, "%d of %d", page->place + 1, page->length);
}

/* The panel grows upward if a speech needs more rows. The portrait stands
 * on its floor, and is one row taller than it. */
static void draw_speech(Ui *ui, const Speech *speech)
{
    enum { WIDTH = FACE_WIDTH + MARGIN + TEXT_WIDTH, ABOVE_TEXT = 3 };
    Box above = journey_box(ui);
    int floor = ui->layout.keys.y - 1;
    int rows = ABOVE_TEXT + rows_wrapped(speech->says, TEXT_WIDTH);
    int top = MIN(above.y + above.height, floor - rows);
    Pen pen = blank_pen(ui, (Box){above.x, top, above.width, floor - top},
                        INK_PANEL);
    if (!look_has_pixels(ui->look))
        pen_rule(&pen);

    int left = above.x + (above.width - WIDTH) / 2;
    pen = ui_pen(ui, (Box){left, floor - FACE_ROWS, FACE_WIDTH, FACE_ROWS});
    if (!look_has_pixels(ui->look))
        pen_paper(&pen, pen.box, INK_PANEL);
    portrait_draw(&pen, &speech->speaker->face, FACE_ROWS);

    pen = ui_pen(ui, (Box){left + FACE_WIDTH + MARGIN, top + 1, TEXT_WIDTH,
                           floor - top - 1});
    ui_rest_cursor(ui, pen.x - 1, pen.y);
    pen_write(&pen,
              ui->look.palette == MONO
                  ? INK_STRONG
                  : (Ink)(INK_TINTED + speech->speaker->face.colour),
              "%s", speech->speaker->title);
    pen_next_row(&pen);
    pen_next_row(&pen);
    pen_wrap(&pen, INK_TEXT, "%s", speech->says);
}

static void draw(void *self, Pen *pen)
{
    (void)pen;
    const ScenePage *page = self;
    Ui *ui = page->page.ui;
    int index = 0;
    SceneKind kind = current_scene(page, &index);
    const Speeches *scene = &page->chapter->scenes[kind];
    int stop = (int)(page->chapter - page->story->chapters.items);
    Box box = journey_box(ui);
    if (kind == SCENE_ENDING) {
        ending_draw_sunrise(ui, box, 100 * (index + 1) / scene->count);
    } else if (story_has_journey(page->story)) {
        journey_draw(ui, page->story, stop);
        journey_draw_player(ui, page->story, stop, page->page.type.title);
    }
    draw_speech(ui, &scene->items[index]);
    box.height = ui->layout.keys.y - box.y;
    ui_clickable(ui, box, ACTION_SELECT, 0);
}

/* The keys that turn the speeches would clear a message before it is read. */
static int put_message_aside(void *self)
{
    ScenePage *page = self;
    Ui *ui = page->page.ui;
    if (*ui->message.text)
        page->waiting = ui->message;
    ui->message = (Message){0};
    return 0;
}

/* Scenes count as seen only now, so a dropped link doesn't lose them. */
static void finish(void *self)
{
    ScenePage *page = self;
    store_note_scenes(page->page.ui->store, page->chapter, page->scenes);
    page->page.ui->message = page->waiting;
    page_close(page);
}

static void go_on(void *self)
{
    ScenePage *page = self;
    if (page->place + 1 < page->length)
        page->place++;
    else
        finish(page);
}

static bool can_go_back(const void *self)
{
    return ((const ScenePage *)self)->place > 0;
}

static void go_back(void *self)
{
    ((ScenePage *)self)->place--;
}

static const PageType SCENE_PAGE = {
    .draw_title = draw_title,
    .draw_above = draw,
    .load = put_message_aside,
    .keys = {{ACTION_SELECT, "go on", .run = go_on},
             {ACTION_CANCEL, "skip", .run = finish},
             {ACTION_LEFT, "back", .run = go_back, .when = can_go_back},
             {ACTION_RIGHT, .run = go_on},
             {ACTION_PAUSE, .run = go_on}},
};

void scene_page_open(Ui *ui, const Story *story, const Map *map, int scenes)
{
    const Chapter *chapter = story_chapter(story, map);
    int length = 0;
    for (int kind = 0; chapter && kind < SCENES; kind++)
        length += has_bit(scenes, kind) ? chapter->scenes[kind].count : 0;
    if (length == 0)
        return;
    ScenePage *page = page_open(ui, &SCENE_PAGE, sizeof *page);
    page->page.type.title = map->name;
    page->page.type.screen.overlay = !story_has_journey(story);
    page->story = story;
    page->chapter = chapter;
    page->scenes = scenes;
    page->length = length;
}

void scene_page_open_unseen(Ui *ui, const Story *story, const Map *map,
                            int scenes)
{
    const Chapter *chapter = story_chapter(story, map);
    scene_page_open(ui, story, map,
                    store_unseen_scenes(ui->store, chapter, scenes));
}
