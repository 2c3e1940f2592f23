#include "check.h"

typedef void Function(Enemy *enemy, int percent, int ticks);
Function check_answer;

static const char *tip(Enemy start, Enemy got, Enemy right)
{
    if (check_near(got.speed, right.speed))
        return start.slow_ticks == 0
                   ? "Set enemy->slow_ticks too."
                   : "It keeps the longer of the two times. They don't add.";
    if (start.slow_ticks > 0)
        return "It was slowed already, so its speed stays as it is.";
    if (got.speed == 0)
        return "In C, a whole number divided by a whole number has no "
               "fraction: 25 / 100 is 0. But 25 / 100.0 is 0.25.";
    if (got.speed == start.speed)
        return "Its speed has not changed. Do you test slow_ticks after you "
               "have changed it?";
    return "25 percent of a speed is that speed times 25, divided by 100.";
}

static void try(double speed, int slow_ticks, int percent, int ticks)
{
    Enemy start = {.speed = speed, .slow_ticks = slow_ticks};
    Enemy got = start, right = start;
    check_answer(&right, percent, ticks);
    check_given("percent %d, ticks %d, and an enemy with speed %g and "
                "slow_ticks %d",
                percent, ticks, speed, slow_ticks);
    slow(&got, percent, ticks);
    if (!check_near(got.speed, right.speed) ||
        got.slow_ticks != right.slow_ticks)
        check_fail(tip(start, got, right),
                   "It has speed %.4g and slow_ticks %d. It should have "
                   "speed %.4g and slow_ticks %d.",
                   got.speed, got.slow_ticks, right.speed, right.slow_ticks);
}

void check_all(void)
{
    if (check_named("half speed"))
        try(4, 0, 50, 60);
    if (check_named("other percentages")) {
        try(2, 0, 25, 60);
        try(0.16, 0, 70, 5);
    }
    if (check_named("a second hit makes it last longer"))
        try(2, 10, 25, 60);
    if (check_named("a second hit never makes it shorter")) {
        try(2, 90, 25, 60);
        try(2, 59, 25, 60);
    }
    if (check_named("the last tick of a slow still counts")) {
        try(0.5, 1, 50, 30);
        try(0.5, 0, 50, 1);
    }
}

/* The upper enemy is hit once, and the lower one three times. */
void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : slow;
    Enemy enemies[2] = {{.at = {0, 2.5}}, {.at = {0, 6.5}}};
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        for (int i = 0; i < 2; i++) {
            Enemy *enemy = &enemies[i];
            double y = 2.5 + 4 * i;
            if (enemy->slow_ticks > 0)
                enemy->slow_ticks--;
            if (enemy->slow_ticks == 0)
                enemy->speed = 0.2;
            if (frame == 15 || (i == 1 && (frame == 30 || frame == 45)))
                function(enemy, 40, 25);
            enemy->at.x += enemy->speed;
            scene_road((Point[]){{0, y}, {SCENE_WIDTH, y}}, 2);
            scene_words(0, 4 * i + 1, "%s speed %.2f",
                        i ? "Three hits:" : "One hit:", enemy->speed);
            scene_put(enemy->at,
                      enemy->slow_ticks > 0 ? PIECE_SLOWED : PIECE_ENEMY,
                      'G');
        }
        scene_show();
    }
}
