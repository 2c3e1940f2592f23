#include "check.h"

#include <string.h>

typedef bool Function(Tower *tower);
Function check_answer;

enum { TICKS = 14 };

/* `fired` gets an F for each tick with a shot. With `has_company`, another
 * tower is run in between. */
static void run(Function *function, int cooldown, const char *targets,
                bool has_company, char fired[TICKS + 1])
{
    Tower tower = {.cooldown = cooldown};
    Tower other = {.cooldown = 2, .has_target = true};
    for (int i = 0; i < TICKS; i++) {
        if (has_company)
            function(&other);
        tower.has_target = targets[i] == 'T';
        fired[i] = function(&tower) ? 'F' : '.';
    }
    fired[TICKS] = '\0';
}

static const char *tip(const char *targets, const char *got,
                       const char *right)
{
    int i = 0;
    while (got[i] == right[i])
        i++;
    if (got[i] == 'F' && targets[i] != 'T')
        return "It fired with no target.";
    if (i == 0 || !memchr(right, 'F', (size_t)i))
        return "A new tower is ready: it fires as soon as it has a target. "
               "Keep the count in tower->wait, as each tower needs its own.";
    if (got[i] == 'F')
        return "It fired too soon. Does each shot set tower->wait?";
    if (targets[i - 1] != 'T')
        return "The wait goes on when there is no target, and then the tower "
               "stays ready.";
    return got[i + 1] == 'F'
               ? "It is one tick late. When the wait gets to 0, it may fire "
                 "in that same tick."
               : "Does tower->wait go down in every tick?";
}

static void try(int cooldown, const char *targets, bool has_company)
{
    char got[TICKS + 1], right[TICKS + 1];
    run(check_answer, cooldown, targets, has_company, right);
    check_given("a new tower with cooldown %d%s, for %d ticks", cooldown,
                has_company ? ", beside another tower" : "", TICKS);
    run(should_fire, cooldown, targets, has_company, got);
    if (strcmp(got, right) != 0)
        check_fail(tip(targets, got, right),
                   "Each column is one tick.\n"
                   "%cIt had a target   %s\n"
                   "%cIt fired          %s\n"
                   "%cIt should fire    %s",
                   NOTE_CODE, targets, NOTE_CODE, got, NOTE_CODE, right);
}

void check_all(void)
{
    if (check_named("it fires only at a target")) {
        try(20, "....TTTTTTTTTT", false);
        try(3, "..............", false);
    }
    if (check_named("a steady rate of fire")) {
        try(3, "TTTTTTTTTTTTTT", false);
        try(1, "TTTTTTTTTTTTTT", false);
    }
    if (check_named("the wait goes on with no target"))
        try(5, "T....T..TTTTTT", false);
    if (check_named("a long rest earns no extra shots"))
        try(3, "T.......TTTTTT", false);
    if (check_named("each tower has its own wait"))
        try(4, "TTTTTTTTTTTTTT", true);
}

void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : should_fire;
    Tower tower = {.at = {1.25, 4.5}, .cooldown = 8};
    bool fired[SCENE_FRAMES] = {0};
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        tower.has_target = frame >= 5 && (frame < 42 || frame >= 60);
        fired[frame] = function(&tower);
        for (int age = 0; age <= frame && age < 24; age++)
            if (fired[frame - age])
                scene_put((Point){1.75 + age / 2.0, 4.5}, PIECE_SHOT, '*');
        if (tower.has_target)
            scene_put((Point){13.75, 4.5}, PIECE_ENEMY, 'O');
        scene_put(tower.at, PIECE_TOWER, 'D');
        scene_words(1, 1, "cooldown 8");
        scene_words(1, 7, "wait %d", tower.wait);
        scene_show();
    }
}
