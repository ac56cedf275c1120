// Comes before the learner's file, so that a leak shows with any compiler.

#include <stdlib.h>

void *counted_malloc(size_t size);
void *counted_calloc(size_t count, size_t size);
void *counted_realloc(void *block, size_t size);
void counted_free(void *block);

#define malloc(size) counted_malloc(size)
#define calloc(count, size) counted_calloc(count, size)
#define realloc(block, size) counted_realloc(block, size)
#define free(block) counted_free(block)
