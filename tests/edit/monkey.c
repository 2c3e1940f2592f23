/* Seeded random keys and clicks in the editor. GLACIS_MONKEY=N makes each run
 * N inputs long. */
#include "content/rewrite.h"
#include "edit/author.h"

/* None of these leaves the editor or names a file. */
static const char KEYS[] =
    "hjklhjklHJKL\n\n\n\n\n\t112233456789b dzzy+-an<>>D^fioOC";

static void poke(Random *random)
{
    int dice = random_below(random, 100);
    if (*ARRAY_LAST(desk.screens) != &author_editor()->screen) {
        type(phrase("%d\n", random_below(random, 25)).text);
    } else if (dice < 65) {
        press(KEYS[random_below(random, LENGTH(KEYS) - 1)]);
    } else {
        mouse_at((InputType)(INPUT_POINT + dice % 3),
                 random_below(random, author_map()->width),
                 random_below(random, author_map()->height));
    }
}

TEST_EACH(any_edits_can_all_be_undone_and_redone, 6)
{
    const char *length = getenv("GLACIS_MONKEY");
    Random random = {(uint64_t)_i};
    author_open(_i % 2 ? SMALL_MAP : NULL);
    resize(_i % 3 ? 80 : 160, _i % 3 ? 24 : 50);
    Draft *draft = &author_editor()->document.draft;
    char *first = must_have(strdup(draft_text(draft)));
    for (long left = length ? strtol(length, NULL, 10) : 700; left > 0;
         left--)
        poke(&random);
    char *last = must_have(strdup(draft_text(draft)));
    int steps = draft->at;
    ck_assert_int_gt(steps, 5);
    /* Only a long run changes the towers, and their comment is then named. */
    char *lost = comments_lost(first, last);
    ck_assert(_i % 2 == 0 || strstr(last, "towers = ( /* bang */") ||
              (length && strstr(lost, "towers")));
    free(lost);
    while (draft_step(draft, -1))
        ;
    ck_assert(draft->texts.count > DRAFT_STEPS_MAX ||
              strcmp(draft_text(draft), first) == 0);
    for (; steps > 0; steps--)
        draft_step(draft, 1);
    ck_assert(strcmp(draft_text(draft), last) == 0);
    author_editor()->screen.map = draft->map;
    free(first);
    free(last);
}
END_TEST
