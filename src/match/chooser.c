#include "match/chooser.h"

#include "sim/defence/offer.h"

typedef struct {
    BotKind plays, chooses;
    Random random;
    Pilot mind;
    int battle; /* that `mind` is for */
} Chooser;

/* From 0. */
static int choose(Chooser *chooser, const World *world)
{
    if (chooser->chooses == BOT_IDLE)
        return 0;
    return random_below(&chooser->random, offer_size(offer_pending(world)));
}

static Command think(void *memory, const World *world)
{
    Chooser *chooser = memory;
    if (offer_is_open(world))
        return (Command){COMMAND_TAKE, .value = 1 + choose(chooser, world)};
    if (chooser->battle != world->map->hand.siege.battle) {
        chooser->battle = world->map->hand.siege.battle;
        pilot_stop(&chooser->mind);
        bot_board(&chooser->mind, chooser->plays,
                  random_next(&chooser->random));
    }
    return chooser->mind.think(chooser->mind.bot, world);
}

static void release(void *memory)
{
    pilot_stop(&((Chooser *)memory)->mind);
}

void chooser_board(Pilot *pilot, BotKind plays, BotKind chooses,
                   uint64_t seed)
{
    Chooser *chooser = allocate(sizeof *chooser);
    *chooser = (Chooser){plays, chooses, .random = {~seed}};
    pilot->bot = chooser;
    pilot->think = think;
    pilot->release = release;
}
