/* Chat, and the limits on what one player can add to the log. */
#include "store/saves.h"
#include "together/players.h"

#include <unistd.h>

/* All the lines that a player has not yet seen, with | after each. */
static const char *unseen_chat(int player)
{
    static char all[2000];
    size_t length = 0;
    *all = 0;
    for (const ChatLine *line; (line = table_next_chat(tables[player]));)
        length += (size_t)snprintf(all + length, sizeof all - length, "%s|",
                                   line->text);
    return all;
}

TEST(chat_stays_text_and_is_limited_and_can_be_muted)
{
    begin("classic");
    table_say(tables[BOB], "a\033[2J\n1 do 0 0 wave\t%s");
    pass(0.1);
    ck_assert_str_eq(unseen_chat(ANN), "a?[2J?1 do 0 0 wave?%s|");
    for (int i = 0; i < 100; i++)
        table_say(tables[BOB], "spam");
    ck_assert(has_news(BOB, TABLE_TOO_FAST, &(TableNews){0}));
    pass(0.1);
    ck_assert_str_eq(unseen_chat(ANN), "spam|spam|spam|");
    pass(2);
    ck_assert_str_eq(unseen_chat(ANN), "spam|");
    tables[ANN]->muted = 1 << 1;
    pass(20);
    ck_assert_str_eq(unseen_chat(ANN), "");
    stores[ANN].policy = &(Policy){.chat = false};
    table_say(tables[ANN], "hello");
    ck_assert(has_news(ANN, TABLE_CHAT_OFF, &(TableNews){0}));
}

TEST(a_long_line_of_chat_is_wrapped_and_not_cut)
{
    begin("classic");
    table_say(tables[BOB],
              "Let us both save our gold now, and then build two cannons at "
              "the bend");
    pass(0.1);
    ck_assert_str_eq(unseen_chat(ANN),
                     "Let us both save our gold now, and then build two "
                     "cannons at|the bend|");
}

TEST_EACH(chat_waits_for_a_player_who_is_away, 2)
{
    begin("classic");
    table_say(tables[ANN], "old");
    pass(0.1);
    give(BOB, "build dart 9 6");
    table_say(tables[ANN], "into a dead link");
    pass(0.1);
    unseen_chat(BOB);
    if (_i == 0)
        leave(BOB);
    else
        tables[BOB]->is_away = true;
    table_say(tables[ANN], "later");
    pass(30);
    if (_i == 0)
        join(BOB);
    tables[BOB]->is_away = false;
    pass(0.1);
    ck_assert_str_eq(unseen_chat(BOB), "into a dead link|later|");
}

static off_t log_size(void)
{
    return lseek(tables[ANN]->log.out, 0, SEEK_END);
}

TEST(a_flood_of_commands_stops_only_its_own_seat)
{
    begin("versus:1");
    stores[ANN].policy = stores[BOB].policy = &(Policy){.game_size = 64};
    Command build = {.type = COMMAND_BUILD};
    while (!table_do(tables[BOB], build)) {
        build.tile = (Tile){20, build.tile.y + 1};
        ck_assert_int_lt(build.tile.y, 20);
    }
    Command aim = {COMMAND_TARGET, .tile = build.tile};
    int accepted = 0;
    for (int i = 0; i < 1000; i++)
        accepted += table_do(tables[BOB], aim);
    ck_assert(accepted > 50 && accepted < 100);
    ck_assert(has_news(BOB, TABLE_TOO_FAST, &(TableNews){0}));
    for (int i = 0; i < 400; i++) {
        pass(0.05);
        accepted += table_do(tables[BOB], aim);
    }
    /* Two seats share a quarter of 64 KiB, at 32 bytes a command. */
    ck_assert_int_eq(1 + accepted, 256);
    ck_assert(has_news(BOB, TABLE_TOO_MANY, &(TableNews){0}));
    build.tile.x -= 15;
    ck_assert(table_do(tables[ANN], build));
    ck_assert(give(BOB, "resign"));
}

/* Each kind of request, and last a window that is hidden and shown. */
static void pester(int kind, int turn)
{
    Table *table = tables[BOB];
    switch (kind) {
    case 0: table_move_cursor(table, (Tile){turn % 7, 1}); break;
    case 1: table_ask_pace(table, PACE_NORMAL << turn % 2); break;
    case 2: table_ask_pause(table, turn % 2); break;
    case 3:
        table_do(table, (Command){COMMAND_REWIND, .value = 1 + turn % 2});
        break;
    case 4: give(BOB, "wave"); break;
    case 5: give(BOB, "sell 0 0"); break;
    default: table->is_away = turn % 2;
    }
    heartbeat_run(table, now);
}

TEST_EACH(no_flood_of_keys_makes_the_log_grow_quickly, 7)
{
    begin("classic");
    off_t before = log_size();
    for (int turn = 0; turn < 2000; turn++, now += SECOND / 2000)
        pester(_i, turn);
    ck_assert_int_gt(log_size(), before);
    ck_assert_int_lt(log_size() - before, 6000);
}

TEST(the_cursor_has_a_quota_which_costs_no_command)
{
    begin("classic");
    stores[BOB].policy = &(Policy){.game_size = 4};
    for (int turn = 0; turn < 1000; turn++, now += SECOND)
        pester(0, turn);
    ck_assert_int_eq(table_own_seat(tables[BOB])->requests, 128);
    ck_assert(give(BOB, "build dart 9 6"));
}

TEST(the_last_move_of_a_quick_cursor_arrives)
{
    begin("classic");
    for (int turn = 0; turn < 5; turn++)
        pester(0, turn);
    pass(0.2);
    ck_assert_int_eq(table_roster(tables[ANN])->seats[1].cursor.x, 4);
}
