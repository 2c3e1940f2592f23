#include "check.h"

#include <string.h>

typedef bool Function(Shot *shot, int id);
Function check_answer;

static bool has_hurt(const Shot *shot, int id)
{
    for (int i = 0; i < shot->victim_count; i++)
        if (shot->victims[i] == id)
            return true;
    return false;
}

static const char *tip(const Shot *before, int id, bool got, bool right)
{
    if (got == right)
        return right ? "Put the id of a new victim after the others in "
                       "victims[], and add 1 to victim_count."
                     : "An enemy that is not hurt is not a new victim.";
    if (!got)
        return "Look only at the first victim_count ids. The shot stops "
               "hurting when "
               "victim_count gets to max_victims, and no sooner.";
    return has_hurt(before, id)
               ? "It has hurt that enemy before. Look at all its victims "
                 "before you decide."
               : "It has hurt max_victims enemies already. Do you have > "
                 "where you need >=?";
}

static void list_victims(const Shot *shot, char text[200])
{
    sprintf(text, shot->victim_count ? "the victims' ids" : "no victims");
    for (int i = 0; i < shot->victim_count && i < MAX_VICTIMS; i++)
        sprintf(text + strlen(text), " %d", shot->victims[i]);
}

/* One shot touches each of these in turn. An id is one digit. */
static void try(int max_victims, const char *ids)
{
    Shot right = {.max_victims = max_victims};
    for (const char *digit = ids; *digit; digit++) {
        int id = *digit - '0';
        Shot before = right, got = right;
        char had[200], has[200], should_have[200];
        list_victims(&before, had);
        bool should_hurt = check_answer(&right, id);
        check_given("id %d, and a shot with max_victims %d and %s", id,
                    max_victims, had);
        bool hurts = pierce(&got, id);
        bool is_right =
            hurts == should_hurt && got.victim_count == right.victim_count;
        for (int i = 0; is_right && i < right.victim_count; i++)
            is_right = has_hurt(&got, right.victims[i]);
        list_victims(&got, has);
        list_victims(&right, should_have);
        if (!is_right)
            check_fail(tip(&before, id, hurts, should_hurt),
                       "It returned %s, with %s. It should return %s, with "
                       "%s.",
                       hurts ? "true" : "false", has,
                       should_hurt ? "true" : "false", should_have);
    }
}

void check_all(void)
{
    if (check_named("each new enemy is hurt"))
        try(5, "749");
    if (check_named("the same enemy is not hurt twice"))
        try(5, "777");
    if (check_named("it remembers all its victims"))
        try(5, "7494794");
    if (check_named("it stops hurting at max_victims")) {
        try(2, "77479");
        try(1, "35");
    }
    if (check_named("an id of 0, and a full list"))
        try(MAX_VICTIMS, "30312456780");
}

void scene_play(bool is_answer)
{
    Function *function = is_answer ? check_answer : pierce;
    Shot shot = {.at = {0, 4.5}, .max_victims = 3};
    int hits[4] = {0};
    for (int frame = 0; frame < SCENE_FRAMES; frame++) {
        shot.at.x += (double)SCENE_WIDTH / SCENE_FRAMES;
        scene_road((Point[]){{0, 4.5}, {SCENE_WIDTH, 4.5}}, 2);
        scene_put(shot.at, PIECE_SHOT, '*');
        for (int i = 0; i < 4; i++) {
            Point enemy = {3.25 + 3 * i, 4.5};
            if (hit(shot.at, 0.2, enemy, 0.5) && function(&shot, i + 1))
                hits[i]++;
            scene_put(enemy, hits[i] ? PIECE_TARGET : PIECE_ENEMY, 'G');
            scene_words(6 + 6 * i, 6, "%d", hits[i]);
        }
        scene_words(0, 1, "max_victims 3");
        scene_words(0, 6, "hits");
        scene_show();
    }
}
