#include "lab.h"

/* Turns an angle toward the wanted one, by `max_turn` at most. */
double steer(double angle, double wanted, double max_turn)
{
    /* More than half a circle one way is less than half the other way. */
    double turn = wanted - angle;
    while (turn > PI)
        turn -= 2 * PI;
    while (turn < -PI)
        turn += 2 * PI;
    if (turn > max_turn)
        turn = max_turn;
    if (turn < -max_turn)
        turn = -max_turn;
    return angle + turn;
}
