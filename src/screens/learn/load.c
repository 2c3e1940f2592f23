#include "screens/learn/load.h"

#include "base/file.h"
#include "base/spelling.h"
#include "content/embedded.h"
#include "content/key_rows.h"
#include "render/pen.h"
#include "screens/learn/scene_keys.h"
#include "screens/learn/source.h"
#include "ui/action.h"

#include <unistd.h>

/* clang-format off */
#define OF Lesson
static const Field LESSON_KEYS[] = {
    {KEY(format, AS_COUNT), 1, .max = LESSON_FORMAT},
    {KEY(name, AS_TEXT),    1, .max = 40},
    {KEY(about, AS_TEXT),   0, .max = TEXT_WIDTH},
    {OWN("scene")}, {OWN("pages")},
    FIELDS_END};
#undef OF

#define OF LessonPage
static const Field PAGE_KEYS[] = {
    {KEY(title, AS_TEXT),   1, .max = 60},
    {OWN("text")}, {OWN("task")}, {OWN("code")}, {OWN("lab")},
    {OWN("scene")}, {OWN("knobs")},
    FIELDS_END};
#undef OF

#define OF Knob
static const Field KNOB_KEYS[] = {
    {KEY(name, AS_TEXT),    1, .max = 30},
    {OWN("choices")},
    FIELDS_END};
#undef OF

#define OF Choice
static const Field CHOICE_KEYS[] = {
    {KEY(label, AS_TEXT),   1, .max = 30},
    {MORE(options, SCENE_KEYS)},
    FIELDS_END};
#undef OF
/* clang-format on */

/* A file's strings can't span lines, so a list of them is one paragraph. */
static char *read_paragraph(Setting *page, const char *key)
{
    enum { MOST = TEXT_WIDTH * TEXT_ROWS };
    const Field field = {key, AS_TEXT, .max = MOST};
    Setting *lines = setting_member(page, key);
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int i = 0, count = lines_count(lines); i < count; i++) {
        char line[4 * MOST + 1];
        if (read_field(&field, several_item(lines, i), line))
            fprintf(out, "%s%s", i ? " " : "", line);
    }
    return writer_close(&writer);
}

static void read_functions(LessonPage *page, Setting *names)
{
    const Field field = {"code", AS_TEXT, .min = 1, .max = 60};
    int count = lines_count(names);
    if (count > FUNCTIONS_MAX)
        COMPLAIN(names, "'code' names %d functions; a page can show %d",
                 count, FUNCTIONS_MAX);
    page->function_count = MIN(count, FUNCTIONS_MAX);
    for (int i = 0; i < page->function_count; i++) {
        Setting *item = several_item(names, i);
        char *name = page->functions[i];
        if (read_field(&field, item, name) && problems_of(item)->warnings &&
            !excerpt_find(name).file)
            warning(problems_of(item), setting_line(item),
                    "there is no function '%s' to show; the nearest is '%s'",
                    name, excerpt_nearest(name).text);
    }
}

static const Exercise *read_exercise(Setting *name)
{
    const char *names[EXERCISE_COUNT + 1] = {NULL};
    for (int i = 0; i < EXERCISE_COUNT; i++)
        names[i] = EXERCISES[i].name;
    int index = 0;
    const Field field = {"lab", AS_WORD, .words = names};
    return name && read_field(&field, name, &index) ? &EXERCISES[index]
                                                    : NULL;
}

static void read_knob(Knob *knob, Setting *group)
{
    read_fields(KNOB_KEYS, group, knob);
    if (!config_setting_is_group(group))
        return;
    read_required(group, "name", "\"Speed\"");
    Setting *list = read_required(
        group, "choices", "( { label = \"slow\"; speed = 0.5; }, ... )");
    knob->count = read_list(list, 2, CHOICES_MAX);
    int width = KNOB_MARGIN + text_width(knob->name);
    for (int i = 0; i < knob->count; i++) {
        Setting *choice = setting_item(list, i);
        if (read_fields(CHOICE_KEYS, choice, &knob->choices[i]))
            read_required(choice, "label", "\"slow\"");
        knob->choices[i].group = choice;
        width += text_width(knob->choices[i].label) + 2;
    }
    if (width > TEXT_WIDTH)
        COMPLAIN(group,
                 "this knob is %d columns too wide for a screen of 80; "
                 "shorten its name or its labels",
                 width - TEXT_WIDTH);
}

static Setting *read_scene(Setting *holder)
{
    Setting *scene = setting_member(holder, "scene");
    SceneOptions options;
    if (scene)
        read_fields(SCENE_KEYS, scene, &options);
    return scene;
}

static int rows_of(const char *paragraph)
{
    Keymap usual;
    keymap_reset(&usual);
    char *text = with_key_names(paragraph, &usual);
    int rows = rows_wrapped(text, TEXT_WIDTH);
    free(text);
    return rows;
}

static void read_page(LessonPage *page, Setting *group)
{
    read_fields(PAGE_KEYS, group, page);
    if (!config_setting_is_group(group))
        return;
    read_required(group, "title", "\"Cooldowns\"");
    read_required(group, "text", "( \"A line,\", \"and more.\" )");
    page->text = read_paragraph(group, "text");
    page->task = read_paragraph(group, "task");
    read_functions(page, setting_member(group, "code"));
    page->exercise = read_exercise(setting_member(group, "lab"));
    page->scene = read_scene(group);
    Setting *knobs = setting_member(group, "knobs");
    page->knob_count = read_list(knobs, 0, KNOBS);
    for (int i = 0; i < page->knob_count; i++)
        read_knob(&page->knobs[i], setting_item(knobs, i));

    int rows = rows_of(page->text) + rows_of(page->task) + page->knob_count;
    if (rows > TEXT_ROWS)
        COMPLAIN(group,
                 "this page's text, task and knobs take %d rows, and a "
                 "screen of 80 by 24 has %d for them; split the page",
                 rows, TEXT_ROWS);
}

static bool check_setup(const Setup *setup, Problems *problems)
{
    bool has_twin = setup_options(setup).show == SHOW_TWINS;
    for (int twin = 0; twin <= has_twin && problems->count == 0; twin++) {
        ScriptedGame game = setup_game(setup, twin, problems);
        map_free(game.map);
        ARRAY_FREE(game.script);
    }
    return problems->count == 0;
}

/* Tries every page with every choice of its knobs, so that nothing fails in
 * class. It stops at the first fault, since the others may only repeat it. */
static void check_every_setup(const Lesson *lesson, Problems *problems)
{
    EACH (const LessonPage, page, lesson->pages) {
        int first = MAX(page->knobs[0].count, 1);
        int all = first * MAX(page->knobs[1].count, 1);
        for (int i = 0; i < all; i++)
            if (!check_setup(&(Setup){lesson, page, {i % first, i / first}},
                             problems))
                return;
    }
}

static void read_lesson(Lesson *lesson, Setting *root)
{
    if (!read_format(root, LESSON_FORMAT))
        return;
    Setting *pages = read_required(
        root, "pages", "( { title = \"One\"; text = \"...\"; } )");
    if (!pages && setting_member(root, "format"))
        return; /* perhaps a map, whose every key would be unknown */
    read_fields(LESSON_KEYS, root, lesson);
    read_required(root, "format", "1");
    read_required(root, "name", "\"My lesson\"");
    lesson->scene = read_scene(root);
    int count = read_list(pages, 1, PAGES_MAX);
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(lesson->pages, (LessonPage){0});
        read_page(ARRAY_LAST(lesson->pages), setting_item(pages, i));
    }
    if (problem_count(root) == 0)
        check_every_setup(lesson, problems_of(root));
}

Lesson *lesson_parse(const char *text, Problems *problems)
{
    Lesson *lesson = allocate(sizeof *lesson);
    config_t *config = lesson->config = allocate(sizeof *config);
    if (syntax_guess(text, config, problems))
        read_lesson(lesson, config_root_setting(config));
    report_to(NULL, config_root_setting(config)); /* it outlives the list */
    if (problems->count == 0)
        return lesson;
    lesson_free(lesson);
    return NULL;
}

int lesson_find(const char *name)
{
    int64_t number = 0;
    bool numbered = text_to_number(name, &number);
    for (int i = 0; LESSON_FILES[i].name; i++)
        if (numbered ? number == i + 1
                     : text_same(name, LESSON_FILES[i].name))
            return i;
    return -1;
}

Lesson *lesson_open(const char *name, Problems *problems)
{
    problems->file = name;
    if (lesson_find(name) >= 0)
        return lesson_parse(LESSON_FILES[lesson_find(name)].text, problems);
    if (strpbrk(name, "/.") || access(name, F_OK) == 0) {
        char *text = file_read(name, LESSON_MEBIBYTES, problems);
        Lesson *lesson = text ? lesson_parse(text, problems) : NULL;
        free(text);
        return lesson;
    }
    Spelling spelling = {.typed = name};
    for (const Embedded *file = LESSON_FILES; file->name; file++)
        spelling_offer(&spelling, file->name);
    problem(problems, 0,
            "no such lesson or file; %s'glacis learn --list' names them",
            spelling_guess(&spelling, '\'').text);
    return NULL;
}

void lesson_free(Lesson *lesson)
{
    if (!lesson)
        return;
    EACH (LessonPage, page, lesson->pages) {
        free(page->text);
        free(page->task);
    }
    ARRAY_FREE(lesson->pages);
    config_destroy(lesson->config);
    free(lesson->config);
    free(lesson);
}
