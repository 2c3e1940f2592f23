/* The atlas is the map of a run: its stops, and the ways between them. */
#pragma once

#include "base/random.h"
#include "sim/siege.h"

/* Fills `stops` with those of every region. */
void atlas_draw(Siege *siege, Random *random);

/* The same for a battle from a record of format 2, which had no atlas. */
void atlas_adopt(Siege *siege, Random *random);

/* The most fights on any way from a stop to the end, itself included. */
int atlas_fights_from(const Siege *siege, int stop);

/* Whether `to` comes after `from` on some way. */
bool atlas_has_way(const Siege *siege, const Stop *from, const Stop *to);

/* Makes up a fight that is on no atlas, for a bot to try a card on. */
Front atlas_possible_front(int strength, Random *random);
