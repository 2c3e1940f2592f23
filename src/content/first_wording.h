/* Keeps scores on their leaderboards when a description is reworded.
 *
 * A leaderboard is found by a hash of the map: see map_terms. In format 1
 * that hash covers descriptions too, even those that a map takes from the
 * standard game. So they are hashed as the first release worded them. */
#pragma once

/* A copy of a map's text, with each reworded standard description put back.
 * The caller frees it. */
char *with_first_wording(const char *content);
