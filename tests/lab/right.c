/* Any right answer passes, however it is written. Ours are in commands.c. */
#include "answers.h"

#define RIGHT(exercise, body) \
    { \
        exercise, NULL, body, VERDICT_PASS, NULL \
    }

static const Answer ANSWERS[] = {
    RIGHT("cells",
          "Cell c = {(int)(place.x * 2 + 100) - 100, (int)(place.y + 9) - 9};"
          " return c;"),
    RIGHT("cells",
          "return (Cell){.row = floorf(place.y), .column = floor(place.x / "
          "0.5)};"),
    RIGHT("loop",
          "int n = (saved + passed) / step; for (int i = 0; i < n; i++) "
          "tick(); return saved + passed - n * step;"),
    RIGHT("loop",
          "float t = saved + passed; if (t < step) return t; tick(); return "
          "run_ticks(0, t - step, step);"),
    RIGHT("walk",
          "if (enemy->next == count) return; Point p = road[enemy->next]; "
          "double g = hypot(p.x - enemy->at.x, p.y - enemy->at.y); if (g <= "
          "distance) { enemy->at = p; enemy->next++; walk(enemy, road, count,"
          " distance - g); } else { double a = aim(enemy->at, p); enemy->at.x"
          " += cos(a) * distance; enemy->at.y -= sin(a) * distance; }"),
    RIGHT("walk",
          "while (distance > 0 && enemy->next < count) { float x = "
          "road[enemy->next].x - enemy->at.x, y = road[enemy->next].y - "
          "enemy->at.y, g = sqrtf(x * x + y * y); double part = fmin(1, "
          "distance / g); enemy->at.x += x * part; enemy->at.y += y * part; "
          "enemy->next += part == 1; distance -= g; }"),
    RIGHT("face",
          "double a = fabs(aim(from, to)); return a <= PI / 4 ? '>' : a >= 3 "
          "* PI / 4 ? '<' : to.y < from.y ? '^' : 'v';"),
    RIGHT("face",
          "float x = to.x - from.x, y = to.y - from.y; if (y * y > x * x) "
          "return y < 0 ? '^' : 'v'; return x < 0 ? '<' : '>';"),
    RIGHT("nearest",
          "int best = -1; double least = range * range; while (count--) { "
          "double d = pow(enemies[count].x - tower.x, 2) + "
          "pow(enemies[count].y - tower.y, 2); if (d <= least) { least = d; "
          "best = count; } } return best;"),
    RIGHT("nearest",
          "int best = -1; float least = INFINITY; for (int i = 0; i < count; "
          "i++) { float d = hypot(enemies[i].x - tower.x, enemies[i].y - "
          "tower.y); if (d < least) { least = d; best = i; } } return least "
          "<= range ? best : -1;"),
    RIGHT("cooldown",
          "if (--tower->wait <= 0 && tower->has_target) { tower->wait = "
          "tower->cooldown; return 1; } return 0;"),
    RIGHT("cooldown",
          "if (tower->wait) { tower->wait--; return false; } if "
          "(tower->has_target) tower->wait = tower->cooldown - 1; return "
          "tower->has_target;"),
    RIGHT("aim",
          "double a = -atan2(to.y - from.y, to.x - from.x); return a < 0 ? a "
          "+ 2 * 3.1416 : a;"),
    RIGHT("aim",
          "double a = acos((to.x - from.x) / hypot(to.x - from.x, to.y - "
          "from.y)); return to.y > from.y ? -a : a;"),
    RIGHT("fly",
          "float d = shot->speed; shot->reach -= d; if (shot->reach < 0) { d "
          "+= shot->reach; shot->reach = 0; } shot->at = (Point){shot->at.x +"
          " d * cosf(shot->angle), shot->at.y + d * sinf(-shot->angle)}; "
          "return shot->reach != 0;"),
    RIGHT("fly",
          "bool more = shot->reach > shot->speed; double d = more ? "
          "shot->speed : shot->reach; shot->at.x += d * sin(M_PI / 2 - "
          "shot->angle); shot->at.y -= d * sin(shot->angle); shot->reach -= "
          "d; return more;"),
    RIGHT("hit",
          "return pow(shot.x - enemy.x, 2) + pow(shot.y - enemy.y, 2) <= "
          "pow(shot_radius + enemy_radius, 2);"),
    RIGHT(
        "hit",
        "return nearest(shot, shot_radius + enemy_radius, &enemy, 1) == 0;"),
    RIGHT("pierce",
          "int i = 0; while (i < shot->victim_count && shot->victims[i] != "
          "id) i++; if (i < shot->victim_count || i == shot->max_victims) "
          "return 0; shot->victims[shot->victim_count++] = id; return 1;"),
    RIGHT("pierce",
          "int n = shot->victim_count, seen = n == shot->max_victims; for "
          "(int i = 0; i < n; i++) seen |= shot->victims[i] == id; if (seen) "
          "return false; while (n--) shot->victims[n + 1] = shot->victims[n];"
          " shot->victims[0] = id; return ++shot->victim_count;"),
    RIGHT("slow", "enemy->speed *= enemy->slow_ticks ? 1 : percent / 100.0f; "
                  "enemy->slow_ticks = fmax(ticks, enemy->slow_ticks);"),
    RIGHT("slow",
          "if (enemy->slow_ticks >= ticks) return; if (enemy->slow_ticks <= "
          "0) enemy->speed -= enemy->speed * 0.01 * (100 - percent); "
          "enemy->slow_ticks = ticks;"),
    RIGHT("fan",
          "for (int i = 0; i < count; i++) angles[i] = middle - (2 * i + 1 - "
          "count) * gap_degrees * 3.14 / 360;"),
    RIGHT("fan",
          "for (int i = count; i > 0; i--) angles[i - 1] = fmod(middle + 2 * "
          "PI + (i - (count + 1) / 2.0) * gap_degrees / 57.2958, 2 * PI);"),
    RIGHT("homing",
          "double t = atan2(sin(wanted - angle), cos(wanted - angle)); return"
          " fabs(t) < max_turn ? wanted : angle + copysign(max_turn, t);"),
    RIGHT("homing", "return remainder(angle + fmax(-max_turn, fmin(max_turn, "
                    "remainder(wanted - angle, 2 * PI))), 2 * PI);"),
    RIGHT("mouse",
          "for (int y = 0; y < HEIGHT; y++) for (int x = 0; x < WIDTH; x++) "
          "steps[y][x] = x == goal_x && y == goal_y ? 0 : -1; for (int n = 0;"
          " n < WIDTH * HEIGHT; n++) for (int y = 0; y < HEIGHT; y++) for "
          "(int x = 0; x < WIDTH; x++) if (!wall[y][x] && steps[y][x] < 0 && "
          "((x && steps[y][x - 1] == n) || (y && steps[y - 1][x] == n) || (x "
          "< WIDTH - 1 && steps[y][x + 1] == n) || (y < HEIGHT - 1 && steps[y"
          " + 1][x] == n))) steps[y][x] = n + 1;"),
    RIGHT("mouse",
          "static int depth; int x = goal_x, y = goal_y; if (!depth) for (int"
          " i = 0; i < WIDTH * HEIGHT; i++) steps[i / WIDTH][i % WIDTH] = -1;"
          " if (x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT || wall[y][x] || "
          "(unsigned)steps[y][x] <= depth) return; steps[y][x] = depth++; for"
          " (int i = 0; i < 4; i++) count_steps(wall, x + (i == 0) - (i == "
          "1), y + (i == 2) - (i == 3), steps); depth--;"),
    {"mouse", "#include \"lab.h\"", "#include \"lab.h\"\nint open[600];",
     VERDICT_PASS, NULL},
};

TEST(other_ways_to_write_each_exercise_pass)
{
    assert_answers(ANSWERS, LENGTH(ANSWERS));
}
