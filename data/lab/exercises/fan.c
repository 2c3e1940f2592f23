/* A tower fires `count` shots at once, spread out like a fan. Put their
 * angles in angles[], in any order.
 *
 * The fan is centred on the angle `middle`, and each shot is `gap_degrees`
 * from the next. Only the gap is in degrees: all the other angles are in
 * radians. 180 degrees is PI radians.
 *
 *   middle 0, gap 90, count 3   gives -PI / 2, 0 and PI / 2
 *   middle 0, gap 90, count 2   gives -PI / 4 and PI / 4
 *
 * A ring of eight is a fan too, with a gap of 45 degrees. When this works,
 * Frost fires rings, and an upgraded Dart fires a fan.
 */
#include "lab.h"

void fan(double middle, int gap_degrees, int count, double angles[])
{
    /* Write your code here. For now, all the shots go the same way. */
    for (int i = 0; i < count; i++)
        angles[i] = middle;
}
