/* The shopper: the part of a bot that buys. It picks whatever helps most
 * against the coming waves for its price, as judged by its tactics. */
#pragma once

#include "bot/fence.h"
#include "bot/tactics.h"
#include "sim/command.h"

/* A purchase that may take several commands. */
typedef struct {
    Command steps[FENCE_MAX];
    int count, done;
    int price; /* the gold needed before the first step */
} Purchase;

/* To start one, set its tactics and leave the rest zero. */
typedef struct {
    Tactics tactics;
    Purchase wanted; /* no steps if nothing is worth buying */
    int wanted_for;  /* the wave it is for; 0 to choose again */
} Shopper;

/* The next command to give now. False if it is time to let the waves run. */
bool shopper_choose(Shopper *shopper, const World *world, Command *command);
