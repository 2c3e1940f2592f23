/* What all parts of the game share. Read this first.
 *
 * Places and distances are in tiles. (0, 0) is the top left corner of the
 * board. x grows to the right, and y grows DOWNWARD, as lines of text do.
 *
 * Angles are in radians, as in maths: 0 points right, PI / 2 points up,
 * PI points left, and -PI / 2 points down.
 *
 * Time is in ticks. A tick is one small step of the whole game. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdio.h>

static const double PI = 3.14159265358979323846;

enum { WIDTH = 30, HEIGHT = 20 }; /* of the board, in tiles */
enum { MAX_VICTIMS = 8 };

/* A place on the board. */
typedef struct {
    double x, y;
} Point;

/* The place of one character on the screen. */
typedef struct {
    int column, row;
} Cell;

typedef struct {
    Point at;
    int next;       /* the index of the waypoint that it is walking to */
    double speed;   /* in tiles a tick */
    int slow_ticks; /* how much longer it is slowed, or 0 if it is not */
    int id;         /* no two enemies have the same */
    int kind, health, full_health;
    char arrow; /* shows which way it faces */
} Enemy;

typedef struct {
    Point at;
    int cooldown; /* the ticks from one shot to the next */
    int wait;     /* the ticks until it can fire again */
    int kind, tier;
    bool has_target;
    double angle;
} Tower;

typedef struct {
    Point at;
    double angle;
    double speed;             /* in tiles a tick */
    double reach;             /* how much further it can fly */
    int max_victims;          /* how many enemies it may hurt in all */
    int victim_count;         /* how many it has hurt so far */
    int victims[MAX_VICTIMS]; /* their ids */
    int kind, damage;
} Shot;

/* Moves the whole game on by one tick. It is in game.c. */
void tick(void);

/* The exercises, in order. Each has a file of its own. */
Cell cell_at(Point place);
double run_ticks(double saved, double passed, double step);
void walk(Enemy *enemy, const Point road[], int count, double distance);
char face(Point from, Point to);
int nearest(Point tower, double range, const Point enemies[], int count);
bool should_fire(Tower *tower);
double aim(Point from, Point to);
bool fly(Shot *shot);
bool hit(Point shot, double shot_radius, Point enemy, double enemy_radius);
bool pierce(Shot *shot, int id);
void slow(Enemy *enemy, int percent, int ticks);
void fan(double middle, int gap_degrees, int count, double angles[]);
double steer(double angle, double wanted, double max_turn);
void count_steps(bool wall[HEIGHT][WIDTH], int goal_x, int goal_y,
                 int steps[HEIGHT][WIDTH]);
