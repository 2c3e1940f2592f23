/* A lesson's live scene: a game, or a model of one part of a game, and a
 * way of showing it. */
#pragma once

#include "render/flashes.h"
#include "screens/inspect/views.h"
#include "screens/learn/lesson.h"
#include "session/pilot.h"

/* A game that plays itself. */
typedef struct {
    Session *session;
    Pilot pilot;
    Flashes flashes;
} Play;

typedef struct Demo Demo;

typedef struct {
    Ui *ui;
    SceneOptions options;
    const Demo *demo;
    void *state; /* the demo's own */
    Play play, twin;
    Views views;
    int ticks;      /* since it started */
    int idle_ticks; /* how long it has had nothing new to show */
    int owed;       /* the accumulator for scene_steps_due */
} Scene;

/* Where a scene is drawn: a picture, and a panel for its numbers. */
typedef struct {
    Box picture;
    int scale; /* as a Board's */
    Pen panel;
} SceneArea;

/* One way to show a scene. Only `draw` is needed. */
struct Demo {
    size_t state_size; /* it starts as zeroes, and owns no other memory */
    bool is_model;     /* it has no game */
    void (*tick)(Scene *scene); /* after the game's tick */
    void (*step)(
        Scene *scene); /* for the step key, if a tick is too little */
    void (*select)(Scene *scene); /* for Enter */
    void (*draw)(Scene *scene, SceneArea *area);
    void (*start)(Scene *scene);
    void (*move)(Scene *scene, int step); /* for the up and down keys */
    bool keeps_running; /* a turn of a knob doesn't restart it */
};

extern const Demo TOY_DEMO, RACE_DEMO, SPIRAL_DEMO, PAIRS_DEMO, COOLDOWN_DEMO,
    TRAILS_DEMO, FLOOD_DEMO, TWINS_DEMO, WIRE_DEMO, REPAIR_DEMO, BETWEEN_DEMO,
    SEARCH_DEMO, COPIES_DEMO;

/* Starts or restarts a scene. A new one must be all zeroes, and must not move
 * in memory afterwards. The setup's lesson must have been checked. */
void scene_start(Scene *scene, Ui *ui, const Setup *setup);
void scene_free(Scene *scene);

/* Lets a thirtieth of a second pass. */
void scene_tick(Scene *scene);

/* The first takes the smallest step that can be seen. The second runs one
 * phase of a tick. */
void scene_step(Scene *scene);
void scene_step_phase(Scene *scene);

/* Whether it has ended, and has been shown long enough to read. */
bool scene_is_over(const Scene *scene);

/* A tick with FLAW_NO_LEAD or FLAW_NO_SWEEP. */
void flawed_tick(World *world, Flaw flaw);

/* The functions below are for the lessons' demonstrations. */

static inline World *scene_world(const Scene *scene)
{
    return &scene->play.session->world;
}

/* For a model that runs at the scene's `rate`, with `per_pass` steps in each
 * pass of its loop. Returns how many steps are due in this tick. */
int scene_steps_due(Scene *scene, int per_pass);

/* A frame, three rows high, round a model's screen of one row. Each O in the
 * text is a ball. */
void scene_draw_screen(const Scene *scene, Box box, const char *screen);

/* Draws a game in the middle of the area's picture. */
Board play_draw(const Play *play, const SceneArea *area);
