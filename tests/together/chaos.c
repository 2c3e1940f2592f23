/* Real processes give random commands while they are killed, stopped and
 * started again. The seed decides what is tried, and the system the order. */
#include "content/cards/hand.h"
#include "match/table/heartbeat.h"
#include "match/table/meeting.h"
#include "match/table/requests.h"
#include "session/state.h"
#include "support/games.h"
#include "support/seat.h"

#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GIFTS_MAX = 100000, ROUNDS = 14 };

static const char RICH_MAP[] =
    "format = 2; name = \"Rich\"; gold = 100000000; lives = 1000000;"
    "entry = [0, 5]; exit = [29, 5];";

/* Each gift is of an amount that no other has, and so can be traced. */
typedef struct {
    _Atomic int gifts;
    _Atomic bool was_accepted[GIFTS_MAX];
    _Atomic enum { PLAY, STOP_WRITING, HASH } stage;
    _Atomic int stopped;
    _Atomic uint64_t hashes[SEATS_MAX];
} Ledger;

static Ledger *ledger;
static char id[ID_SIZE];

static Store store_for(int player)
{
    return store_open(seat_dir(), (char[]){(char)('a' + player), '\0'});
}

static void do_something(Table *table, Random *random)
{
    const Map *map = table->copy.session->map;
    static const CommandType TYPES[] = {
        COMMAND_BUILD, COMMAND_BUILD, COMMAND_UPGRADE, COMMAND_SELL,
        COMMAND_GIVE,  COMMAND_GIVE,  COMMAND_WAVE};
    Command command = {TYPES[random_below(random, LENGTH(TYPES))],
                       .tile = {3 + random_below(random, 4),
                                random_below(random, map->height)},
                       .to = (table->seat + 1) % map_seats(map)};
    if (command.type == COMMAND_GIVE)
        command.value = ++ledger->gifts;
    if (table_do(table, command) && command.type == COMMAND_GIVE)
        ledger->was_accepted[command.value] = true;
    table_ask_pace(table, PACE_NORMAL << random_below(random, 3));
}

_Noreturn static void play(int player, uint64_t seed)
{
    Store store = store_for(player);
    Random random = {seed};
    Problems problems = {0};
    alarm(120);
    Table *table = meeting_join(&store, id, &problems);
    if (!table)
        _exit(1);
    while (ledger->stage == PLAY) {
        heartbeat_run(table, clock_now());
        do_something(table, &random);
        poll(NULL, 0, 5 + random_below(&random, 20));
    }
    ledger->stopped++;
    while (ledger->stage != HASH)
        poll(NULL, 0, 5);
    table_catch_up(table);
    ledger->hashes[player] = table->heartbeat.reloaded_at
                                 ? 0
                                 : state_hash(&table->copy.session->world);
    _exit(0);
}

static pid_t start(int player, Random *random)
{
    uint64_t seed = random_next(random);
    pid_t child = fork();
    if (child == 0)
        play(player, seed);
    return child;
}

/* All its seats are kept, so it doesn't matter who gets there first. */
static void open_table(int seats)
{
    Problems problems = {0};
    Session *session = session_new(
        hand_seat(game_map_from(RICH_MAP), seats, &problems), NORMAL, 1);
    TableHead head = {summary_of(session), .is_resumed = true};
    snprintf(head.release, sizeof head.release, "%s", table_release());
    strcpy(head.players, "a,b,c,d");
    strcpy(id, "chaos");
    Store store = store_for(0);
    ck_assert(table_log_create(&store, id, &head, session, &problems));
    store_close(&store);
    session_free(session);
}

static void make_trouble(pid_t *children, int seats, Random *random)
{
    int victim = random_below(random, seats);
    int harm = random_below(random, 3);
    if (harm == 0) {
        kill(children[victim], SIGKILL);
        waitpid(children[victim], NULL, 0);
        children[victim] = start(victim, random);
    } else {
        kill(children[victim], harm == 1 ? SIGSTOP : SIGCONT);
    }
    poll(NULL, 0, 50 + random_below(random, 500));
}

static void assert_each_gift_stands_once(const Session *session)
{
    static int times[GIFTS_MAX];
    EACH (const Entry, entry, session->log)
        if (entry->command.type == COMMAND_GIVE)
            times[entry->command.value]++;
    int accepted = 0;
    for (int gift = 1; gift <= ledger->gifts; gift++) {
        ck_assert_msg(times[gift] <= 1, "gift %d was doubled", gift);
        ck_assert_msg(times[gift] || !ledger->was_accepted[gift],
                      "gift %d was lost", gift);
        accepted += ledger->was_accepted[gift];
    }
    ck_assert_int_gt(accepted, 0);
}

TEST_EACH(all_end_on_one_hash_with_no_command_lost_or_doubled, SEATS_MAX - 1)
{
    int seats = 2 + _i;
    ledger = mmap(NULL, sizeof *ledger, PROT_READ | PROT_WRITE,
                  MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    open_table(seats);
    Random random = {(uint64_t)_i};
    pid_t children[SEATS_MAX] = {0};
    for (int i = 0; i < seats; i++)
        children[i] = start(i, &random);
    for (int round = 0; round < ROUNDS; round++)
        make_trouble(children, seats, &random);
    for (int i = 0; i < seats; i++)
        kill(children[i], SIGCONT);
    poll(NULL, 0, 1000);
    ledger->stage = STOP_WRITING;
    for (int64_t deadline = seat_deadline(); ledger->stopped < seats;
         poll(NULL, 0, 5))
        ck_assert(clock_now() < deadline);
    ledger->stage = HASH;
    for (int i = 0; i < seats; i++)
        waitpid(children[i], NULL, 0);

    /* A copy made afresh is the truth, and none had to reload to reach it. */
    Store store = store_for(0);
    Problems problems = {0};
    TableLog log;
    ck_assert(table_log_open(&log, &store, id, &problems));
    Lockstep truth = lockstep_load(&log, INT64_MAX, &problems);
    for (int i = 0; i < seats; i++)
        ck_assert_uint_eq(ledger->hashes[i],
                          state_hash(&truth.session->world));
    assert_each_gift_stands_once(truth.session);
    ck_assert_int_gt(truth.session->world.tick, 0);
    session_free(truth.session);
    lockstep_free(&truth);
    table_log_close(&log);
    store_close(&store);
}
