/* A lesson file, read and checked: pages of text, each with a scene that
 * its knobs change. glacis-learn(7) describes the keys.
 *
 * A scene is made in layers: the lesson's, the page's, and then what each
 * knob is turned to. Later layers change only the keys that they give. */
#pragma once

#include "lab/exercises.h"
#include "session/language.h"

enum {
    LESSON_FORMAT = 2, /* whose maps are of format 2 */
    LESSON_MEBIBYTES = 1,
    PAGES_MAX = 30,
    KNOBS = 2,
    CHOICES_MAX = 6,
    FUNCTIONS_MAX = 4,
    /* What fits on a screen of 80 by 24. */
    SCENE_WIDTH = 20, /* tiles */
    SCENE_HEIGHT = 12,
    TWIN_HEIGHT = SCENE_HEIGHT / 2 - 1,
    TEXT_WIDTH = 78,
    TEXT_ROWS = 9,   /* for a page's text, its task and its knobs */
    KNOB_MARGIN = 3, /* its key, and a space on each side of its name */
};

typedef enum {
    SHOW_GAME,
    /* The inspector's views. */
    SHOW_TICK,
    SHOW_TOWER,
    SHOW_SHOT,
    SHOW_ENEMY,
    SHOW_GRID,
    SHOW_MAZE,
    SHOW_MOUSE,
    SHOW_UNIT,
    SHOW_LOOP,
    SHOW_FRAME,
    /* Demos, which only lessons have. */
    SHOW_TOY,
    SHOW_RACE,
    SHOW_SPIRAL,
    SHOW_PAIRS,
    SHOW_COOLDOWN,
    SHOW_TRAILS,
    SHOW_FLOOD,
    SHOW_TWINS,
    SHOW_WIRE,
    SHOW_REPAIR,
    SHOW_BETWEEN,
    SHOW_SEARCH,
    SHOW_COPIES,
    SHOWS
} Show;
extern const char *const SHOW_NAMES[SHOWS + 1];

/* Deliberate mistakes, to show why the game doesn't make them. */
typedef enum {
    FLAW_NONE,
    FLAW_NO_INPUT,
    FLAW_NO_UPDATE,
    FLAW_NO_DRAW,
    FLAW_ALL_PAIRS,
    FLAW_NO_LEAD,
    FLAW_NO_SWEEP,
    FLAW_REPAINT,
    FLAW_DISORDER,
    FLAW_NO_WIPE,
    FLAW_NO_LOG,
} Flaw;

typedef enum { BREADTH_FIRST, DIJKSTRA, A_STAR, GREEDY_SEARCH } Method;

/* The keys of a scene that can change while it runs. */
typedef struct {
    int show;                   /* a Show */
    int flaw;                   /* a Flaw */
    int speed;                  /* in thousandths, like the next three */
    int rate;                   /* passes of a model's loop a second */
    int draw_cost, update_cost; /* milliseconds, on the race's machine */
    int baud;
    int method; /* a Method */
    int lag;    /* ticks, between the copies */
    int seed, twin_seed;
} SceneOptions;

/* One game of a scene, ready to start. */
typedef struct {
    Map *map;
    Script script;
} ScriptedGame;

/* Each `group` and `scene` below is a part of the file, which setup_game
 * reads again. */
typedef struct {
    char label[NAME_SIZE];
    SceneOptions options; /* read only to check them */
    const void *group;
} Choice;

typedef struct {
    char name[NAME_SIZE];
    Choice choices[CHOICES_MAX];
    int count;
} Knob;

typedef struct {
    char title[NAME_SIZE];
    char *text, *task;
    char functions[FUNCTIONS_MAX][NAME_SIZE];
    int function_count;
    const Exercise *exercise; /* whose answer is shown first, or NULL */
    Knob knobs[KNOBS];
    int knob_count;
    const void *scene;
} LessonPage;

typedef struct {
    int format;
    char name[NAME_SIZE], about[ABOUT_SIZE];
    ARRAY(LessonPage) pages;
    const void *scene;
    void *config;
} Lesson;

/* A page, with each knob turned to one of its choices. */
typedef struct {
    const Lesson *lesson;
    const LessonPage *page;
    int turned[KNOBS];
} Setup;

SceneOptions setup_options(const Setup *setup);

/* The scene's game, or the second game of a scene that has twins. The caller
 * frees it. After a problem its map is NULL, and there is nothing to free. */
ScriptedGame setup_game(const Setup *setup, bool twin, Problems *problems);
