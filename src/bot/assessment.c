#include "bot/assessment.h"

#include "bot/sites.h"

/* The games come in batches. First each bot plays each difficulty, then each
 * tower gets a trial, and then a binary search finds the fair toughness. */
enum { BOT_BATCHES = ASSESSED_BOTS * DIFFICULTIES, PROBES = 7 };

enum {
    SEEDS_MAX = 10,
    WORK_PER_BATCH =
        20000000,     /* in things on the board, over all its ticks */
    SEARCH_SPAN = 16, /* the search covers this factor, up and down */
    SELDOM = 20,      /* less than 1/20 of the gold spent */
};

const BotKind ASSESSED[] = {BOT_GREEDY, BOT_RANDOM, BOT_ACE};

static void note_events(void *context, const World *world)
{
    Findings *findings = context;
    EACH (const Event, event, world->events) {
        if (event->type != EVENT_BUILD && event->type != EVENT_UPGRADE)
            continue;
        const TowerDef *def = &world->map->towers.items[event->kind];
        bool builds = event->type == EVENT_BUILD;
        findings->built[event->kind] += builds;
        findings->spent[event->kind] +=
            builds ? def->cost
                   : def->upgrades[event->detail][event->amount - 1].cost;
    }
}

void measure_begin(Findings *findings, Session *session)
{
    session->listener =
        (Listener){.happened = note_events, .context = findings};
}

bool measure_tick(Findings *findings, Session *session, Pilot *pilot)
{
    const World *world = &session->world;
    if (!pilot_steer(pilot, session))
        return false;
    int lives = world->lives;
    session_tick(session);
    findings->leaks[clamp(world->wave, 1, MEASURED_WAVES) - 1] +=
        lives - world->lives;
    return true;
}

void measure_end(Findings *findings, const World *world)
{
    findings->games++;
    findings->wins += world->outcome == WON;
    findings->ticks += world->tick;
    findings->lives += MAX(world->lives, 0);
    for (int kind = 0; kind < TOOLBOX_SIZE; kind++)
        findings->dealt[kind] =
            amount_add(findings->dealt[kind], world->dealt[kind]);
}

int findings_share(const Findings *findings, int kind)
{
    double all = 0;
    for (int each = 0; each < TOOLBOX_SIZE; each++)
        all += (double)findings->dealt[each];
    return (int)((double)findings->dealt[kind] * WHOLE / MAX(all, 1));
}

/* Plays as greedy does, but also saves for one tower of a given kind every
 * second wave, until it has three. So it can upgrade that kind too. */
typedef struct {
    Pilot greedy;
    int kind;
} Tester;

static Command think_of_kind(void *memory, const World *world)
{
    enum { WANTED = 3, FIRST_WAVE = 2 };
    Tester *tester = memory;
    /* A short map leaves no time to save up again, so it buys first. */
    int first = world->map->waves.count > 2 * FIRST_WAVE ? FIRST_WAVE : 0;
    int standing = 0;
    EACH (const Tower, tower, world->towers)
        standing += tower->kind == tester->kind;
    Site site;
    if (!world_in_wave(world) && standing < WANTED &&
        world->wave >= first + 2 * standing &&
        sites_suggest(world, tester->kind, &site, 1)) {
        Command build = {COMMAND_BUILD, site.tile, .value = tester->kind};
        if (command_check(world, build) == ACCEPTED)
            return build;
        if (standing == 0)
            return (Command){.type = COMMAND_WAVE};
    }
    if (world_in_wave(world) && standing == 0 && world->wave >= first &&
        world->gold < world->map->towers.items[tester->kind].cost)
        return (Command){COMMAND_WAIT, .value = TICKS_PER_SECOND};
    return tester->greedy.think(tester->greedy.bot, world);
}

static void release_tester(void *memory)
{
    pilot_stop(&((Tester *)memory)->greedy);
}

static void attach_tester(Pilot *pilot, int kind, uint64_t seed)
{
    Tester *tester = allocate(sizeof *tester);
    tester->kind = kind;
    bot_attach(&tester->greedy, BOT_GREEDY, seed);
    *pilot = (Pilot){
        .think = think_of_kind, .bot = tester, .release = release_tester};
}

Assessment *assessment_new(Map *map)
{
    Assessment *assessment = allocate(sizeof *assessment);
    assessment->map = map;
    assessment->seeds = SEEDS_MAX;
    assessment->toughness = assessment->fair = map->balance.toughness;
    assessment->easier = MAX(map->balance.toughness / SEARCH_SPAN, 1);
    assessment->harder =
        (int)MIN((int64_t)map->balance.toughness * SEARCH_SPAN, INT_MAX / 4);
    return assessment;
}

static void drop_game(Assessment *assessment)
{
    pilot_stop(&assessment->pilot);
    if (assessment->session)
        assessment->session->map = NULL;
    session_free(assessment->session);
    assessment->session = NULL;
    assessment->map->balance.toughness = assessment->toughness;
}

void assessment_free(Assessment *assessment)
{
    drop_game(assessment);
    map_free(assessment->map);
    free(assessment);
}

static int first_probe(const Assessment *assessment)
{
    return BOT_BATCHES + assessment->map->towers.count;
}

int assessment_batches(const Assessment *assessment)
{
    return first_probe(assessment) + PROBES;
}

static bool is_seldom_built(const Assessment *assessment, int kind)
{
    const Findings *greedy = &assessment->bots[0][NORMAL];
    int64_t all = 0;
    for (int each = 0; each < TOOLBOX_SIZE; each++)
        all += greedy->spent[each];
    return greedy->built[kind] == 0 || greedy->spent[kind] < all / SELDOM;
}

const Findings *assessment_of_tower(const Assessment *assessment, int kind)
{
    return assessment->trials[kind].games ? &assessment->trials[kind]
                                          : &assessment->bots[0][NORMAL];
}

static Findings *present_findings(Assessment *assessment)
{
    int batch = assessment->batch;
    return batch < BOT_BATCHES
               ? &assessment->bots[batch / DIFFICULTIES][batch % DIFFICULTIES]
           : batch < first_probe(assessment)
               ? &assessment->trials[batch - BOT_BATCHES]
               : &assessment->probe;
}

/* Ace thinks for far longer than the others. */
static int games_wanted(const Assessment *assessment)
{
    int batch = assessment->batch;
    if (assessment->is_brief && batch >= DIFFICULTIES &&
        batch < first_probe(assessment))
        return 0;
    if (batch < BOT_BATCHES && ASSESSED[batch / DIFFICULTIES] == BOT_ACE)
        return assessment->seeds / 4;
    if (batch < BOT_BATCHES || batch >= first_probe(assessment))
        return assessment->seeds;
    return is_seldom_built(assessment, batch - BOT_BATCHES)
               ? (assessment->seeds + 2) / 3
               : 0;
}

static void begin_game(Assessment *assessment)
{
    int batch = assessment->batch;
    Findings *findings = present_findings(assessment);
    uint64_t seed = (uint64_t)findings->games + 1;
    if (batch >= first_probe(assessment))
        assessment->map->balance.toughness = assessment->fair;
    assessment->session = session_new(
        assessment->map,
        batch < BOT_BATCHES ? (Difficulty)(batch % DIFFICULTIES) : NORMAL,
        seed);
    measure_begin(findings, assessment->session);
    if (batch < BOT_BATCHES)
        bot_attach(&assessment->pilot, ASSESSED[batch / DIFFICULTIES], seed);
    else if (batch < first_probe(assessment))
        attach_tester(&assessment->pilot, batch - BOT_BATCHES, seed);
    else
        bot_attach(&assessment->pilot, BOT_GREEDY, seed);
}

/* Toughness is a multiplier, so the middle of the range is its geometric
 * mean. */
static void narrow_search(Assessment *assessment)
{
    bool is_easy = 2 * assessment->probe.wins >= assessment->probe.games;
    *(is_easy ? &assessment->easier : &assessment->harder) = assessment->fair;
    *(is_easy ? &assessment->found_easier : &assessment->found_harder) = true;
    assessment->fair =
        square_root((int64_t)assessment->easier * assessment->harder);
    assessment->probe = (Findings){0};
}

static void play_a_second(Assessment *assessment)
{
    Findings *findings = present_findings(assessment);
    const World *world = &assessment->session->world;
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        assessment->work +=
            world->enemies.count + world->towers.count + world->shots.count;
        if (measure_tick(findings, assessment->session, &assessment->pilot))
            continue;
        measure_end(findings, world);
        drop_game(assessment);
        /* The longer the first game was, the fewer games are played. */
        if (assessment->batch == 0 && findings->games == 1)
            assessment->seeds = clamp(
                (int)(WORK_PER_BATCH / (assessment->work + 1)), 1, SEEDS_MAX);
        return;
    }
}

bool assessment_step(Assessment *assessment)
{
    if (assessment->batch == assessment_batches(assessment))
        return false;
    if (assessment->session) {
        play_a_second(assessment);
    } else if (present_findings(assessment)->games <
               games_wanted(assessment)) {
        begin_game(assessment);
    } else if (assessment->batch++ >= first_probe(assessment)) {
        narrow_search(assessment);
    }
    return true;
}
