/* For the checks of one exercise, which are linked with the student's file.
 *
 * Every name here starts with check_ or scene_, so that none can clash with
 * a name of the student's. Our answer to the exercise is linked in as
 * check_answer(), and our other answers under their usual names. */
#pragma once

#include "lab.h"
#include "lab/report.h"

#include <stddef.h>

/* Each exercise defines these two. */

/* Has CHECKS_EACH blocks, each under an `if (check_named(...))`. A file that
 * the student has not changed must fail all of them. */
void check_all(void);

/* Shows the student's function at work, or else our answer. */
void scene_play(bool is_answer);

/* From runner.c. */

/* True for the one check that this process is to run. */
bool check_named(const char *name);

/* Says what the student's function is about to be given, and starts its
 * clock. Call it just before each call. */
__attribute__((format(printf, 1, 2))) void check_given(const char *format,
                                                       ...);

/* Ends the check as failed. The tip names the usual cause, or is NULL. */
__attribute__((format(printf, 2, 3))) _Noreturn void
check_fail(const char *tip, const char *format, ...);

/* From tools.c. */

enum { RANDOM_CASES = 40 };

/* How often tick() has been called. */
extern long check_ticks;

/* Near enough, for an answer that uses float or a short PI. */
bool check_near(double a, double b);
bool check_same_place(Point a, Point b);
bool check_same_angle(double a, double b);

/* A multiple of 0.1. Every run gets the same ones. */
double check_random(double least, double most);
Point check_random_place(void);

/* A copy of an array, next to memory that may not be touched, so that a
 * wrong index crashes at its line. The two slots each hold one array. */
void *check_fenced(int slot, const void *items, size_t size);
void check_build_fences(void);
bool check_is_fence(const void *address);

/* From scene.c. Places are in tiles, as in the game. */

enum { SCENE_WIDTH = SCENE_COLUMNS / 2, SCENE_FRAMES = 90 };

void scene_start(FILE *out);
void scene_ground(Point place, SceneGround ground);
void scene_road(const Point road[], int count);
void scene_circle(Point middle, double radius);
void scene_put(Point place, ScenePiece piece, int glyph);

/* Dots, from a place along an angle. */
void scene_ray(Point from, double angle, double length);

__attribute__((format(printf, 3, 4))) void
scene_words(int column, int row, const char *format, ...);

/* Writes the frame, and begins an empty one. */
void scene_show(void);

/* For the frame of that number, a place on an oval round the middle. */
Point scene_orbit(int number);
