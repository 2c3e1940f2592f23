/* Many plans win. A plan does not win every seed, so a change to Siege's
 * numbers may need new ones: `./run measure siege plans 40` finds them. */
#include "siege/plans.h"
#include "support/test.h"

TEST_EACH(a_combination_wins_a_run_that_is_lost_without_its_key, PLAN_COUNT)
{
    const Plan *plan = &PLANS[_i];
    ck_assert_msg(plan_wins(plan, plan->seed, true), "%s loses", plan->name);
    ck_assert_msg(!plan_wins(plan, plan->seed, false), "%s needs no %s",
                  plan->name, plan->key);
}
