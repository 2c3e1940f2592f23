#include "base/memory.h"

#include "base/number.h"

#include <stdio.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

void *must_have(void *pointer)
{
    if (!pointer) {
        fputs("glacis: out of memory\n", stderr);
        abort();
    }
    return pointer;
}

void *allocate(size_t size)
{
    return must_have(calloc(1, size ? size : 1));
}

void memory_give_back(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void *array_grow(void *items, int *room, int wanted, size_t item_size)
{
    *room = MAX(wanted, *room + *room / 2 + 1);
    return must_have(realloc(items, (size_t)*room * item_size));
}
