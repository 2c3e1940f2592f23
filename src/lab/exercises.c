#include "lab/exercises.h"

#include "base/memory.h"
#include "base/phrase.h"
#include "content/embedded.h"

const Exercise EXERCISES[EXERCISE_COUNT] = {
    {"cells",
     "cell_at",
     "a place to a cell",
     {"Start with the row. Which values of y are in row 4? What do you do to "
      "each of them to get 4?",
      "There are twice as many columns as tiles. What is x = 3.5, if you "
      "measure it in columns?",
      "floor() rounds a double down, even when it is negative. (int) in "
      "front of a value then makes an int of it."}},
    {"loop",
     "run_ticks",
     "the game loop",
     {"Think of time as money, and of `step` as the price of one tick. How "
      "much do you have to spend?",
      "You don't know how many ticks you can pay for. Which kind of loop "
      "goes on for as long as something is true?",
      "Each time round, two things happen: a tick runs, and you pay for it. "
      "What do you have when you can't pay any more?"}},
    {"walk",
     "walk",
     "walking the waypoints",
     {"First forget the corners. How far is the waypoint across (dx), down "
      "(dy), and in a straight line? Pythagoras gives the last one.",
      "If the waypoint is 10 away and you may walk 2, you go one fifth of "
      "dx and one fifth of dy.",
      "If you can get to the waypoint, stand on it. Now you have the same "
      "problem again, with a new waypoint and less distance: that is a "
      "loop. It must also stop when the road ends."}},
    {"face",
     "face",
     "facing",
     {"Work out how far it moved across, and how far down. Either may be "
      "negative.",
      "Ask two questions. First: was the move mostly sideways, or mostly up "
      "or down? Then: which way?",
      "For the first question, the signs don't matter. fabs() gives a "
      "double without its sign."}},
    {"nearest",
     "nearest",
     "the nearest enemy",
     {"Start with one enemy. How far is it from the tower? Pythagoras tells "
      "you, from the differences in x and in y.",
      "Go through the enemies one at a time. What would you have to "
      "remember, to know whether this one is the nearest so far?",
      "Remember two things: an index and a distance. What should they be "
      "before you have found any enemy in range?"}},
    {"cooldown",
     "should_fire",
     "a cooldown",
     {"tower->wait is a kitchen timer. What sets it, and what makes it go "
      "down?",
      "On paper, write ticks 1 to 7 for a cooldown of 3. Under each, write "
      "what the wait is at the end of that tick.",
      "The order matters. Let time pass first, with or without a target. "
      "Only then ask whether it can fire."}},
    {"aim",
     "aim",
     "aiming",
     {"Draw the arrow from one place to the other. How far right does it "
      "go, and how far up?",
      "From y = 2 to y = 0 is 2 tiles UP the screen. Which subtraction "
      "gives you +2?",
      "atan2() takes two numbers, in the order that the task shows. Its "
      "answer is in radians already."}},
    {"fly",
     "fly",
     "a shot's flight",
     {"First decide how far it flies in this tick. Usually that is its "
      "speed. When is it less?",
      "A step of 1 tile at some angle goes cos(angle) to the right, and "
      "sin(angle) up. What about a longer step?",
      "Going up makes y smaller. After the move, two jobs are left: the "
      "reach, and what to return."}},
    {"hit",
     "hit",
     "a hit",
     {"Draw two circles that just touch, and a line from one middle to the "
      "other.",
      "How long is that line, if you know each radius?",
      "You measured the distance between two places in nearest.c. Is it "
      "more or less than that line, when the circles overlap?"}},
    {"pierce",
     "pierce",
     "piercing",
     {"There are two reasons to say no. Deal with each of them first.",
      "You know that an id is not in the list only when you have looked at "
      "the whole list. So that answer comes after the loop.",
      "If there are 2 victims, they are at indexes 0 and 1. Which index is "
      "free? Which variable holds that number?"}},
    {"slow",
     "slow",
     "slowing only once",
     {"How can you tell that an enemy is slowed already? The comments in "
      "lab.h say.",
      "The speed and the time are two separate questions. Each needs its "
      "own `if`.",
      "Ask about the speed before you change the time. And take care: in C, "
      "25 / 100 is 0."}},
    {"fan",
     "fan",
     "a fan and a ring",
     {"Turn the gap into radians first. If 180 degrees is PI, what is 1 "
      "degree?",
      "Draw a fan of 4 shots. How many gaps does it have? How many of them "
      "are on each side of the middle?",
      "Find the angle at one edge of the fan, and go on from there in "
      "equal steps. In C, 3 / 2 is 1, but 3 / 2.0 is 1.5."}},
    {"homing",
     "steer",
     "homing",
     {"Work out the whole turn that it would like to make. It may be "
      "positive or negative.",
      "A turn of 350 degrees left ends in the same place as 10 degrees "
      "right. How can you bring any turn to between -PI and PI?",
      "You may have to add or take away a whole circle more than once. "
      "After that, limit the turn on both sides."}},
    {"mouse",
     "count_steps",
     "the maze mouse",
     {"Do it on paper. Write 0 on the goal. Which tiles get a 1? Which get "
      "a 2?",
      "Begin with -1 everywhere, to mean \"no number yet\". A tile gets its "
      "number once, from a tile beside it.",
      "One way: look over the whole board for the 0s, and number the free "
      "tiles beside them. Then do that for the 1s, and so on. When can you "
      "stop?"}},
};

const Exercise *exercise_named(const char *name)
{
    for (int i = 0; i < EXERCISE_COUNT; i++)
        if (text_same(name, EXERCISES[i].name) ||
            text_same(name, phrase("%s.c", EXERCISES[i].name).text))
            return &EXERCISES[i];
    return NULL;
}

const char *lab_file(const char *name)
{
    for (const Embedded *file = LAB_FILES; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return file->text;
    abort();
}

const char *exercise_blank(const Exercise *exercise)
{
    return lab_file(phrase("exercises/%s.c", exercise->name).text);
}

const char *exercise_answer(const Exercise *exercise)
{
    return lab_file(phrase("answers/%s.c", exercise->name).text);
}

char *exercise_task(const Exercise *exercise)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    const char *line = exercise_blank(exercise);
    while (!text_starts(line, " */")) {
        int length = (int)strcspn(line, "\n"), margin = length > 2 ? 3 : 2;
        fprintf(out, "%.*s\n", length - margin, line + margin);
        line += length + 1;
    }
    return writer_close(&writer);
}
