#include <mazebench.h>
#include <stdio.h>

int main(void)
{
    const int tiles[] = {1, 1, 1, 1, 9, 1, 1, 2, 1}; /* 3x3 weights, row by row; 0 is wall */
    mb_pathfinder *finder = mb_pathfinder_create();
    int count = mb_pathfinder_load(finder, "weighted", 3, 3, tiles);
    for (int door = 1; door >= 0 && count >= 0; door--) {
        mb_pathfinder_set_tile(finder, 1, 0, door); /* open at first, then shut */
        count = mb_pathfinder_find(finder, 0, 0, 2, 2);
        const int *xy = mb_pathfinder_points(finder);
        for (int i = 0; i < count; i++, xy += 2)
            printf("%d,%d ", xy[0], xy[1]);
        printf("costs %g\n", mb_pathfinder_cost(finder));
    }
    fputs(mb_pathfinder_error(finder), stderr);
    mb_pathfinder_free(finder);
    return count < 0;
}
