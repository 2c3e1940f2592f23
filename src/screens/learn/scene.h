/* A lesson's live scene: a game, or a model of one part of a game, and a
 * way of showing it. */
#pragma once

#include "render/flashes.h"
#include "screens/inspect/pages.h"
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
    Dials dials;
    const Demo *demo;
    void *state; /* the demo's own */
    Play play, twin;
    Pages pages;
    int ticks;   /* since it started */
    int resting; /* ticks since it had anything to show */
} Scene;

/* Where a scene is drawn: a picture, and a panel for its numbers. */
typedef struct {
    Box picture;
    int scale; /* as a Board's */
    Pen panel;
} Easel;

/* A way of showing. Only `draw` is needed. */
struct Demo {
    size_t state_size; /* zeroed at the start, and holding no other memory */
    bool is_model;     /* it has no game */
    void (*tick)(Scene *scene); /* after the game's */
    void (*step)(Scene *scene); /* for a key, where a tick is too little */
    void (*poke)(Scene *scene);
    void (*draw)(Scene *scene, Easel *easel);
    void (*start)(Scene *scene);
    void (*move)(Scene *scene, int step); /* for the up and down keys */
    bool runs_on;                         /* as its knobs turn */
};

extern const Demo TOY_DEMO, RACE_DEMO, SPIRAL_DEMO, PAIRS_DEMO, COOLDOWN_DEMO,
    TRAILS_DEMO, FLOOD_DEMO, TWINS_DEMO, WIRE_DEMO, REPAIR_DEMO, BETWEEN_DEMO,
    SEARCH_DEMO, COPIES_DEMO;

/* The scene is all zeroes, or one to start afresh, and must then stay where
 * it is in memory. The setup is of a lesson that has been checked. */
void scene_start(Scene *scene, Ui *ui, const Setup *setup);
void scene_free(Scene *scene);

/* Lets a thirtieth of a second pass. */
void scene_tick(Scene *scene);

/* The least step that shows anything; one phase, in a game. */
void scene_step(Scene *scene);
void scene_step_phase(Scene *scene);

/* It has ended, and been left up long enough to read. */
bool scene_is_spent(const Scene *scene);

/* For the demos. */

static inline World *scene_world(const Scene *scene)
{
    return &scene->play.session->world;
}

/* Draws a game in the middle of the easel's picture. */
Board play_draw(const Play *play, const Easel *easel);
