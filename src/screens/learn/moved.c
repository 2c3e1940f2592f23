#include "screens/learn/moved.h"

#include <stddef.h>

const Move MOVES[] = {
    {"learn/flaws.c", NULL, "screens/learn/flaws.c", NULL},
    {"learn/pairs.c", NULL, "screens/learn/nearest.c", NULL},
    {"learn/race.c", NULL, "screens/learn/timekeeping.c", NULL},
    {"learn/toy.c", NULL, "screens/learn/ball.c", NULL},
    {"learn/wire.c", NULL, "screens/learn/serial_line.c", NULL},
    {"session/clock.c", NULL, "base/clock.c", NULL},
    {"sim/command.c", NULL, "sim/defence/commands.c", NULL},
    {"sim/defence.c", NULL, "sim/defence/rules.c", NULL},
    {"sim/fire.c", NULL, "sim/defence/fire.c", NULL},
    {"sim/monster.c", NULL, "sim/sortie/monster.c", NULL},
    {"sim/place.c", NULL, "sim/defence/place.c", NULL},
    {"sim/scan.c", NULL, "sim/defence/scan.c", NULL},
    {"sim/settle.c", NULL, "sim/defence/settle.c", NULL},
    {"sim/ship.c", NULL, "sim/sortie/ship.c", NULL},
    {"sim/sortie.c", NULL, "sim/sortie/level.c", NULL},
    {"sim/sortie.c", NULL, "sim/sortie/rules.c", NULL},
    {"sim/spawn.c", NULL, "sim/defence/spawn.c", NULL},
    {"sim/world.c", NULL, "sim/rules.c", NULL},
    {"sim/world.c", NULL, "sim/start.c", NULL},
    {"sim/world.c", NULL, "sim/target.c", NULL},
    {0},
};
