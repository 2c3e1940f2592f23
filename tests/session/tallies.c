/* Counters that have no effect on play, and the tables that hold them. */
#include "base/columns.h"
#include "session/replay.h"
#include "session/state.h"
#include "sim/scene.h"

/* The state as a glacis with one more counter would write it. */
static char *with_word(const char *state, const char *word)
{
    int first = (int)strcspn(state, "\n");
    return text_format("%.*s %s%s", first, state, word, state + first);
}

TEST(a_counter_on_one_side_only_makes_no_replay_miss_a_keyframe)
{
    scene_play_file("roads", NORMAL, 1);
    uint64_t hash = state_hash(world);
    ck_assert_int_gt(game->keyframes.count, 2);
    EACH (Keyframe, keyframe, game->keyframes) {
        char *counted = with_word(keyframe->state, "+steps=12");
        free(keyframe->state);
        keyframe->state = counted;
    }
    Replay replay;
    replay_start(&replay, game);
    replay_run_to(&replay, replay_last_tick(&replay));
    ck_assert_int_eq(replay.mismatches, 0);
    ck_assert_uint_eq(state_hash(world), hash);
}

TEST_EACH(only_a_tally_may_be_unknown_or_differ, 2)
{
    scene_play_file("roads", NORMAL, 1);
    char *state = state_write(world);
    char *text = with_word(state, _i ? "+steps=12" : "steps=12");
    World read;
    ck_assert_int_eq(state_matches(world, text), _i);
    ck_assert_int_eq(state_read(&read, game->map, text) == NULL, _i);
    world_free(&read);
    free(text);
    free(state);
}

typedef struct {
    int first, row[3];
    int64_t steps;
    bool last;
} Sample;

static const Column SAMPLE[] = {
    COLUMN(Sample, first, COLUMN_NUMBER, .min = -9, .max = 9),
    {"+steps", offsetof(Sample, steps), sizeof(int64_t), COLUMN_NUMBER,
     .max = 99},
    {"row", offsetof(Sample, row), sizeof(int), COLUMN_NUMBER, .length = 3,
     .max = 9},
    COLUMN(Sample, last, COLUMN_NUMBER, .max = 1),
    {0}};

TEST(a_table_leaves_out_zeroes_and_keeps_arrays_and_tallies)
{
    Writer writer;
    columns_write(SAMPLE, &(Sample){-2, {0, 0, 7}, 40, false},
                  writer_open(&writer));
    char *text = writer_close(&writer);
    ck_assert_str_eq(text, " first=-2 +steps=40 row[2]=7");
    free(text);
    Sample read = {1, {1, 1, 1}, 1, true};
    ck_assert(columns_read_strictly(
        SAMPLE, " first=-2 +other=1 +steps=40 row[2]=7\n", &read));
    ck_assert(read.first == -2 && read.steps == 40 && !read.last);
    ck_assert(read.row[0] == 0 && read.row[1] == 0 && read.row[2] == 7);
    ck_assert(!columns_read_strictly(SAMPLE, " row[3]=7\n", &read));
    ck_assert(!columns_read_strictly(SAMPLE, " row[2]=10\n", &read));
}
