#include "balance/lists.h"

#include "balance/trials.h"
#include "bot/sites.h"

const List LISTS[LIST_COUNT] = {
    {"dart", 0, 0},
    {"tack", 0, 0},
    {"rail", 0, 0},
    {"fan", 0, 0},
    {"missile", 0, 0},
    {"zap", 0, 0},
    {"pyre", 0, 0},
    {"dart", 6, 0},
    {"tack", 4, 0},
    {"cannon", 3, 1},
    {"rail", 3, 0},
    {"fan", 4, 0},
    {"missile", 3, 1},
    {"zap", 4, 1},
    {"pyre", 4, 0},
    {"dart+tack+cannon+zap+pyre+missile+fan+rail", 0, 0},
    {"zap+missile", 0, 0},
    {"dart+dart+cannon+zap+glue+missile", 6, 0},
    {"dart+dart+cannon+zap+glue+missile", 6, 1},
    {"tack+zap+pyre+missile", 4, 0},
    {"fan+pyre+zap+rail+boat", 5, 0},
    {"fan+cannon+zap+missile+glue+watch", 6, 1},
    {"dart+pyre+rail+missile", 8, 0},
    {"dart+tack+cannon+zap+pyre+missile+fan+rail", 8, 0},
};

typedef struct {
    const List *list;
    int kinds[TOOLBOX_SIZE]; /* those of the list that the map has */
    int count, next;
    int built, upgraded;
} Buyer;

const char *list_name(const List *list, char name[static NAME_SIZE])
{
    if (list->plain)
        snprintf(name, NAME_SIZE, "%s/%d%c", list->towers, list->plain,
                 'a' + list->branch);
    else
        snprintf(name, NAME_SIZE, "%s", list->towers);
    return name;
}

/* The lowest tier that any tower lacks, on the list's branch if it can. */
static bool next_upgrade(const Buyer *buyer, const World *world,
                         Command *command)
{
    int lowest = INT_MAX;
    EACH (const Tower, tower, world->towers) {
        for (int other = 0; other < BRANCHES; other++) {
            int branch = buyer->list->branch ^ other;
            Command upgrade = {COMMAND_UPGRADE, tower->tile, .value = branch};
            Refusal refusal = command_check(world, upgrade);
            if ((refusal == ACCEPTED || refusal == REFUSED_GOLD) &&
                2 * tower->tiers[branch] + other < lowest) {
                lowest = 2 * tower->tiers[branch] + other;
                *command = upgrade;
            }
        }
    }
    return lowest < INT_MAX;
}

/* It passes over a tower that has no place. */
static bool next_build(Buyer *buyer, const World *world, Command *command)
{
    for (int tried = 0; tried < buyer->count; tried++, buyer->next++) {
        int kind = buyer->kinds[buyer->next % buyer->count];
        Site site;
        if (sites_suggest(world, kind, &site, 1)) {
            *command = (Command){COMMAND_BUILD, site.tile, .value = kind};
            return true;
        }
    }
    return false;
}

/* After its plain towers, it buys four upgrades to each new one. */
static Command think(void *memory, const World *world)
{
    Buyer *buyer = memory;
    if (world_in_wave(world))
        return (Command){.type = COMMAND_RUN};
    int plain = buyer->list->plain;
    bool upgrades = plain && buyer->upgraded < 4 * (buyer->built - plain + 1);
    Command command;
    bool wants = (upgrades && next_upgrade(buyer, world, &command)) ||
                 next_build(buyer, world, &command) ||
                 (plain && next_upgrade(buyer, world, &command));
    if (!wants || command_check(world, command) != ACCEPTED)
        return (Command){.type = COMMAND_WAVE};
    if (command.type == COMMAND_BUILD) {
        buyer->built++;
        buyer->next++;
    } else {
        buyer->upgraded++;
    }
    return command;
}

Findings list_play(const List *list, Map *map, uint64_t seed)
{
    Buyer *buyer = allocate(sizeof *buyer);
    buyer->list = list;
    char names[NAME_SIZE];
    snprintf(names, sizeof names, "%s", list->towers);
    char *rest = NULL;
    for (char *name = strtok_r(names, "+", &rest); name;
         name = strtok_r(NULL, "+", &rest))
        if (map_find_tower(map, name) >= 0)
            buyer->kinds[buyer->count++] = map_find_tower(map, name);
    Findings findings = {0};
    measure_pilot(&findings, map, NORMAL, seed,
                  &(Pilot){.think = think, .bot = buyer});
    return findings;
}
