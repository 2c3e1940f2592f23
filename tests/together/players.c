#include "together/players.h"

#include "content/cards/hand.h"
#include "session/language.h"
#include "session/state.h"

#include <signal.h>
#include <unistd.h>

Store stores[PLAYERS];
Table *tables[PLAYERS];
bool is_frozen[PLAYERS];
Problems problems;
char id[ID_SIZE];
int64_t now = SECOND;
pid_t listener;

static void stop_listener(void)
{
    kill(listener, SIGKILL);
}

/* A process can't see its own locks, so another stands in for those. */
static void keep_a_listener(void)
{
    int told[2];
    ck_assert_int_eq(pipe(told), 0);
    if ((listener = fork()) == 0) {
        TableLog log;
        table_log_open_to_write(&log, stores, id, &problems);
        table_log_listen(&log);
        close(told[1]);
        alarm(60);
        pause();
    }
    close(told[1]);
    ck_assert_int_eq(read(told[0], &(char){0}, 1), 0);
    close(told[0]);
    atexit(stop_listener);
}

void pass(double seconds)
{
    for (int64_t end = now + (int64_t)(seconds * SECOND); now <= end;
         now += SECOND / 20)
        for (int i = 0; i < PLAYERS; i++)
            while (tables[i] && !is_frozen[i] &&
                   heartbeat_run(tables[i], now) == 0)
                continue;
}

void open_with_seats(const char *name, int seats, const char *friends)
{
    static const char *const NAMES[] = {"ann", "bob", "cy"};
    for (int i = 0; i < PLAYERS && !*stores[i].player; i++)
        stores[i] = store_open(seat_dir(), NAMES[i]);
    Map *map = hand_seat(game_map(name), seats, &problems);
    tables[ANN] =
        meeting_open(stores, session_new(map, EASY, 1), friends, &problems);
    ck_assert_msg(tables[ANN], "%s", problems.lines[0]);
    memcpy(id, tables[ANN]->id, ID_SIZE);
    keep_a_listener();
}

void open_for(const char *name, const char *friends)
{
    open_with_seats(name, 2, friends);
}

void join(int player)
{
    tables[player] = meeting_join(&stores[player], id, &problems);
    ck_assert_msg(tables[player], "%s", problems.lines[0]);
    pass(0);
}

void come_back(int player)
{
    join(player);
    tables[player]->is_away = false;
    pass(0);
}

void begin(const char *name)
{
    open_for(name, "");
    join(BOB);
}

void leave(int player)
{
    Session *session = tables[player]->copy.session;
    meeting_leave(tables[player]);
    session_free(session);
    tables[player] = NULL;
}

World *world_of(int player)
{
    return &tables[player]->copy.session->world;
}

bool give(int player, const char *text)
{
    Script script = {0};
    ck_assert(
        script_parse(world_of(player)->map, text, 1, &script, &problems));
    bool done = table_do(tables[player], script.items[0]);
    ARRAY_FREE(script);
    return done;
}

void start_wave(void)
{
    give(ANN, "wave");
    give(BOB, "wave");
    pass(1);
}

void set_paused(int player, bool is_paused)
{
    table_ask_pause(tables[player], is_paused);
    pass(0);
}

bool time_passes_for(int player)
{
    pass(0.1);
    int64_t tick = world_of(player)->tick;
    pass(0.2);
    return world_of(player)->tick > tick;
}

bool has_news(int player, TableNewsType type, TableNews *news)
{
    while (table_next_news(tables[player], news))
        if (news->type == type)
            return true;
    return false;
}

void assert_in_step(void)
{
    table_catch_up(tables[ANN]);
    table_catch_up(tables[BOB]);
    ck_assert_uint_eq(state_hash(world_of(ANN)), state_hash(world_of(BOB)));
}
