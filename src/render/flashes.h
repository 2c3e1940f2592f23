/* Flashes are effects that last a moment: beams, explosions, gold from kills,
 * and enemies getting through. They are made from the tick's events, and
 * never affect the game. */
#pragma once

#include "render/shots.h"

enum { FLASHES_MAX = 128, FIRINGS = 128 };

typedef enum {
    FLASH_HIT,
    FLASH_BEAM,
    FLASH_BOLT,
    FLASH_BLAST,
    FLASH_HEAL,
    FLASH_KILL,
    FLASH_BOUNTY,
    FLASH_LEAK,
    FLASH_BOSS_ARRIVES,
    FLASH_BOSS_DIES,
    FLASH_BURST, /* in Sortie, a monster dies */
    FLASH_WRECK, /* in Sortie, the ship is hit */
    FLASH_TYPES
} FlashType;

typedef struct {
    FlashType type;
    Vec from, at;
    int age, ticks; /* it ends when they are equal */
    int colour, radius;
    int64_t amount; /* gold, points or lives */
} Flash;

/* A hit's event names only the shot, which may be gone by then. So
 * this remembers each shot from when it was fired. */
typedef struct {
    Id shot;
    Vec from;
    ShotLook look;
    int colour, splash;
} Firing;

/* All zeroes is an empty list. */
typedef struct {
    Flash items[FLASHES_MAX];
    int count;
    Firing firings[FIRINGS]; /* the latest, by their shots' ids */
} Flashes;

void flashes_add(Flashes *flashes, const World *world);

/* Call it once a tick, before the tick. */
void flashes_age(Flashes *flashes);
