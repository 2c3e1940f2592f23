#include "bot/bot.h"

#include "bot/ace.h"
#include "bot/sortie.h"

const char *const BOT_NAMES[] = {"idle", "random", "greedy", "ace", NULL};

typedef struct {
    BotKind kind;
    Random random;
    Defender defender; /* greedy */
    Ace ace;
    bool has_tactics; /* chosen when it first sees the map */
} Bot;

static Command think_idly(void *bot, const World *world)
{
    (void)bot;
    return (Command){.type =
                         world_in_wave(world) ? COMMAND_RUN : COMMAND_WAVE};
}

/* Draws from all possible builds without putting any back. So each legal
 * build is equally likely, and the loop ends when there is none. */
static Command think_randomly(void *memory, const World *world)
{
    enum { TILES = BOARD_WIDTH * BOARD_HEIGHT };
    Bot *bot = memory;
    int builds[TOOLBOX_SIZE * TILES];
    int left = 0;
    for (int i = 0; i < world->map->towers.count * TILES; i++)
        if (world->map->towers.items[i / TILES].cost <= world->gold)
            builds[left++] = i;
    while (left > 0) {
        int *drawn = &builds[random_below(&bot->random, left)];
        Tile tile = {*drawn % BOARD_WIDTH, *drawn % TILES / BOARD_WIDTH};
        Command build = {COMMAND_BUILD, tile, .value = *drawn / TILES};
        if (command_check(world, build) == ACCEPTED)
            return build;
        *drawn = builds[--left];
    }
    return think_idly(bot, world);
}

static Command think_greedily(void *memory, const World *world)
{
    Bot *bot = memory;
    return defender_think(&bot->defender, world);
}

static Command think_as_ace(void *memory, const World *world)
{
    Bot *bot = memory;
    return ace_think(&bot->ace, &bot->random, world);
}

static Command fly_idly(void *bot, const World *world)
{
    (void)bot, (void)world;
    return (Command){.type = COMMAND_RUN};
}

/* Keeps firing, turns to a heading, and then holds it for some ticks. */
static Command fly(const World *world, Tile heading, int ticks)
{
    if (!world->ship.auto_fire)
        return (Command){COMMAND_AUTO, .value = true};
    if (!tile_equal(heading, world->ship.heading))
        return (Command){COMMAND_MOVE, .tile = heading};
    return (Command){COMMAND_WAIT, .value = ticks};
}

static Command fly_randomly(void *memory, const World *world)
{
    Bot *bot = memory;
    int drawn = random_below(&bot->random, 2 * 9);
    Tile heading = {drawn % 3 - 1, drawn / 3 - 1};
    return fly(world, drawn < 9 ? heading : world->ship.heading,
               TICKS_PER_SECOND / 3);
}

static Command fly_greedily(void *bot, const World *world)
{
    (void)bot;
    return fly(world, sortie_bot_heading(world), SORTIE_INTERVAL);
}

static Command think(void *memory, const World *world)
{
    /* By BotKind. */
    static Command (*const THINKERS[][4])(void *, const World *) = {
        [DEFENCE] = {think_idly, think_randomly, think_greedily,
                     think_as_ace},
        [SORTIE] = {fly_idly, fly_randomly, fly_greedily, fly_greedily}};
    ASSERT_EVERY_KIND(THINKERS);
    Bot *bot = memory;
    if (!bot->has_tactics)
        bot->defender.shopper.tactics =
            tactics_of_beginner(world->map, &bot->random);
    bot->has_tactics = true;
    return THINKERS[world->map->kind][bot->kind](memory, world);
}

static void release(void *memory)
{
    Bot *bot = memory;
    ace_free(&bot->ace);
}

void bot_attach(Pilot *pilot, BotKind kind, uint64_t seed)
{
    Bot *bot = allocate(sizeof *bot);
    bot->random = (Random){~seed}; /* not the game's random numbers */
    pilot->bot = bot;
    bot->kind = kind;
    pilot->think = think;
    pilot->release = release;
}
