/* The bell calls a player who is looking at another window, and no other. */
#include "ui/desk.h"

/* An imp comes at once. Bosses follow after 4 and 8 seconds. */
static const char BOSSES[] =
    "format = 1; name = \"Lair\"; lives = 99;"
    "routes = ({ points = ([-1, 2], [29, 2]); });"
    "enemies = ({ name = \"imp\"; health = 8; speed = 1; },"
    "  { name = \"ogre\"; health = 8; speed = 1; boss = true; });"
    "waves = ({ groups = ({ enemy = \"imp\"; count = 1; },"
    "  { enemy = \"ogre\"; count = 2; delay = 120; gap = 120; }); });";

static bool has_rung(void)
{
    bool rang = desk.wants_bell;
    desk.wants_bell = false;
    return rang;
}

TEST_EACH(it_rings_for_a_waves_first_boss_and_for_the_safety_pause, 2)
{
    desk_open();
    desk.settings.bell = _i;
    desk_play(BOSSES);
    press('n');
    leave_alone(3);
    ck_assert(!has_rung());
    leave_alone(3);
    ck_assert(has_rung() == _i);
    leave_alone(10);
    ck_assert_int_eq(desk_world()->enemies.count, 3);
    ck_assert(!has_rung());
    leave_alone(30);
    ck_assert_ptr_nonnull(desk_game()->safety_pause);
    ck_assert(has_rung() == _i);
}
END_TEST

TEST(it_is_quiet_while_the_player_presses_keys)
{
    desk_open();
    desk_play(BOSSES);
    press('n');
    for (int second = 0; second < 10; second++) {
        leave_alone(1);
        press('h');
    }
    ck_assert_int_eq(desk_world()->enemies.count, 3);
    ck_assert(!has_rung());
}
END_TEST
