/* The grid must find what a plain scan of all pairs finds. The scans here
 * are written from the rules, and share no search with the game. */
#include "sim/enemy.h"
#include "sim/shot.h"
#include "sim/tick.h"

/* Last, since its `world` would shadow parameters in the others. */
#include "sim/scene.h"

enum { TICKS = 250 };

static Random dice;

static int roll(int count)
{
    return random_below(&dice, count);
}

static void put_route(FILE *out)
{
    fprintf(out, "{ points = ([-1, %d]", roll(20));
    for (int i = 0; i < 5; i++)
        fprintf(out, ", [%d, %d]", roll(30), roll(20));
    fprintf(out, ", [%d, 20]); },", roll(30));
}

static void start_random_game(int seed)
{
    dice = (Random){(uint64_t)seed};
    Writer writer;
    FILE *out = writer_open(&writer);
    fputs("gold = 9000; lives = 999; routes = (", out);
    for (int i = 0; i < 3; i++)
        put_route(out);
    fputs("); waves = ( { groups = ("
          "{ enemy = \"imp\"; count = 70; gap = 2; },"
          "{ enemy = \"orc\"; count = 30; gap = 5; } ); } );",
          out);
    char *map = writer_close(&writer);
    char imp[80];
    char gun[80];
    char shot[120];
    snprintf(imp, sizeof imp, "speed = %d.%d; health = 25; blinks = %s;",
             1 + roll(20), roll(10), roll(2) ? "true" : "false");
    snprintf(gun, sizeof gun, "range = %d.%d; cooldown = %d;", 1 + roll(9),
             roll(10), 1 + roll(9));
    snprintf(shot, sizeof shot,
             "speed = %d; radius = %d.%d; pierce = %d; count = 2; spread = 9;"
             "homing = %d;",
             5 + roll(200), roll(2), 1 + roll(9), 1 + roll(5), roll(2) * 10);
    PLAY(.map = map, .imp = imp, .orc = "flies = true;", .gun = gun,
         .shot = shot, .aid_shot = "air = false; speed = 8; pierce = 3;",
         .seed = (uint64_t)seed, .script = "wave");
    free(map);
    for (int i = 0; i < 40; i++) {
        Tile tile = {roll(30), roll(20)};
        session_do(game, (Command){COMMAND_BUILD, tile, .value = i % 2});
        session_do(game,
                   (Command){COMMAND_TARGET, tile, .value = i % TARGETINGS});
    }
}

static bool can_be_hit(const Enemy *enemy, const ShotDef *shot)
{
    return enemy_is_on_board(world, enemy) &&
           (shot->air || !enemy->def->flies);
}

static Id scan_for_target(const Tower *tower)
{
    Id best = 0;
    int64_t least = INT64_MAX;
    EACH (const Enemy, enemy, world->enemies) {
        int64_t distance =
            distance_squared(tile_centre(tower->tile), enemy_position(enemy));
        int64_t way = enemy_distance_left(world, enemy);
        int64_t ranks[] = {distance, way, -way, -enemy->health,
                           enemy->health};
        if (can_be_hit(enemy, &tower->stats->gun.shot) && !enemy->hidden &&
            distance <= squared(tower->range) &&
            ranks[tower->targeting] < least) {
            least = ranks[tower->targeting];
            best = enemy->id;
        }
    }
    return best;
}

/* Returns how many towers had a target. */
static int check_targets(void)
{
    int aimed = 0;
    EACH (const Tower, tower, world->towers) {
        if (tower->cooldown == 0 && tower->target != scan_for_target(tower))
            ck_abort_msg("tower %d differs at tick %d", (int)tower->id,
                         (int)world->tick);
        aimed += tower->cooldown == 0 && tower->target;
    }
    return aimed;
}

typedef struct {
    Id shot, enemy;
} Hit;
typedef ARRAY(Hit) Hits;

static bool has_hit(const Shot *shot, Id enemy, const Hits *now)
{
    for (int i = 0; i < shot->struck_count; i++)
        if (world->struck.items[shot->struck_first + i] == enemy)
            return true;
    EACH (const Hit, hit, *now)
        if (hit->shot == shot->id && hit->enemy == enemy)
            return true;
    return false;
}

/* Every shot here does 1 damage. */
static bool is_dead(const Enemy *enemy, const Hits *now)
{
    int64_t health = enemy->health;
    EACH (const Hit, hit, *now)
        health -= hit->enemy == enemy->id;
    return health <= 0;
}

static Id scan_for_victim(const Shot *shot, const Hits *now)
{
    Id victim = 0;
    Contact first = {.enters = INT_MAX};
    EACH (const Enemy, enemy, world->enemies) {
        Contact it;
        if (can_be_hit(enemy, shot->def) &&
            shot_meets(shot, enemy_position(enemy), &it) &&
            (it.enters < first.enters ||
             (it.enters == first.enters && it.passes < first.passes)) &&
            !has_hit(shot, enemy->id, now) && !is_dead(enemy, now)) {
            first = it;
            victim = enemy->id;
        }
    }
    return victim;
}

/* Runs the phase, and returns how many hits there were. */
static int check_hits(void)
{
    Hits due = {0};
    EACH (const Shot, shot, world->shots) {
        Id victim = 0;
        for (int i = 0;
             i < shot->pierce && (victim = scan_for_victim(shot, &due)); i++)
            ARRAY_PUSH(due, (Hit){shot->id, victim});
    }
    world->events.count = 0;
    phase_hit(world);
    int count = due.count;
    ck_assert_int_eq(world->events.count, count);
    for (int i = 0; i < count; i++)
        if (world->events.items[i].shot != due.items[i].shot ||
            world->events.items[i].enemy != due.items[i].enemy)
            ck_abort_msg("hit %d differs at tick %d", i, (int)world->tick);
    ARRAY_FREE(due);
    return count;
}

TEST_EACH(the_grid_finds_the_targets_and_hits_of_a_plain_scan, 25)
{
    start_random_game(_i);
    int aimed = 0;
    int hits = 0;
    while (world->tick++ < TICKS) {
        phase_spawn(world);
        phase_walk(world);
        phase_scan(world);
        aimed += check_targets();
        phase_fire(world);
        phase_fly(world);
        hits += check_hits();
        phase_settle(world);
    }
    ck_assert_int_gt(aimed, 100);
    ck_assert_int_gt(hits, 100);
}

/* The scan above takes shot_meets on trust, so here it meets plain geometry
 * in floating point, wherever that is not too close to call. */
TEST(a_shot_meets_the_points_within_its_radius_of_its_flight)
{
    dice = (Random){1};
    int met = 0;
    for (int i = 0; i < 100000; i++) {
        ShotDef def = {.radius = roll(3 * TILE)};
        Shot shot = {.def = &def,
                     .heading = angle_direction(roll(FULL_TURN)),
                     .step = 1 + roll(5 * TILE)};
        Vec point = {roll(8 * TILE) - 4 * TILE, roll(8 * TILE) - 4 * TILE};
        double x = (double)shot.heading.x / UNIT;
        double y = (double)shot.heading.y / UNIT;
        double along = MIN(MAX(point.x * x + point.y * y, 0), shot.step);
        double across = point.x - along * x;
        double down = point.y - along * y;
        double gap = across * across + down * down;
        Contact contact;
        bool meets = shot_meets(&shot, point, &contact);
        if (meets ? gap > (double)squared(def.radius + 20)
                  : def.radius > 20 && gap < (double)squared(def.radius - 20))
            ck_abort_msg("case %d is wrong", i);
        met += meets;
    }
    ck_assert_int_gt(met, 10000);
}
