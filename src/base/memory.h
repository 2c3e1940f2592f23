/* Allocation that cannot return NULL, and arrays that grow. */
#pragma once

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* Zeroed memory. The process aborts if there is none. */
void *allocate(size_t size);

/* `pointer`, or an abort if the call that made it ran out of memory. */
void *must_have(void *pointer);

/* Returns freed memory to the system, which the C library does not do unless
 * it lies at the end of the heap. */
void memory_give_back(void);

/* `items` moved to a block of `wanted` items at least; updates `room`. */
void *array_grow(void *items, int *room, int wanted, size_t item_size);

/* How many items a C array has. */
#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A growing array. All zeroes is an empty one. */
#define ARRAY(Type) \
    struct { \
        Type *items; \
        int count, room; \
    }

/* An item may be a pointer. NOLINTNEXTLINE(bugprone-sizeof-expression) */
#define ITEM_SIZE(a) sizeof *(a).items

#define ARRAY_RESERVE(a, wanted) \
    ((wanted) <= (a).room \
         ? (void)0 \
         : (void)((a).items = array_grow((a).items, &(a).room, (wanted), \
                                         ITEM_SIZE(a))))

/* Appends an item, which may move all the others. */
#define ARRAY_PUSH(a, ...) \
    (ARRAY_RESERVE(a, (a).count + 1), \
     (void)((a).items[(a).count] = (__VA_ARGS__)), (void)(a).count++)

#define ARRAY_LAST(a) (&(a).items[(a).count - 1])

#define ARRAY_COPY(to, from) \
    (ARRAY_RESERVE(to, (from).count), (to).count = (from).count, \
     (to).count <= 0 ? (void)0 \
                     : (void)memcpy((to).items, (from).items, \
                                    (size_t)(to).count * ITEM_SIZE(to)))

/* Puts an item in at `index`, and keeps the others in order. */
#define ARRAY_INSERT(a, index, ...) \
    (ARRAY_RESERVE(a, (a).count + 1), \
     (void)memmove(&(a).items[(index) + 1], &(a).items[index], \
                   (size_t)((a).count - (index)) * ITEM_SIZE(a)), \
     (void)((a).items[index] = (__VA_ARGS__)), (void)(a).count++)

/* Takes one item out, and keeps the others in order. */
#define ARRAY_REMOVE(a, index) \
    ((a).count--, \
     (void)memmove(&(a).items[index], &(a).items[(index) + 1], \
                   (size_t)((a).count - (index)) * ITEM_SIZE(a)))

/* qsort may not be given the NULL of an empty array. */
#define ARRAY_SORT(a, compare) \
    ((a).count > 1 \
         ? qsort((a).items, (size_t)(a).count, ITEM_SIZE(a), compare) \
         : (void)0)

#define ARRAY_FREE(a) \
    (free((a).items), (a).items = NULL, (void)((a).count = (a).room = 0))

/* Points `it` at each item in turn. The array must not grow meanwhile. */
#define EACH(Type, it, a) \
    for (Type *it = (a).items, *it##_end = it ? it + (a).count : it; \
         it != it##_end; it++)

/* Keeps, in order, only the items for which a test of `it` is true. */
#define ARRAY_KEEP(Type, it, a, test) \
    do { \
        int kept_ = 0; \
        EACH (Type, it, a) \
            if (test) \
                (a).items[kept_++] = *it; \
        (a).count = kept_; \
    } while (0)
