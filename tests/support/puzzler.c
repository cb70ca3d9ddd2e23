#include "puzzler.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 20, EAST = 0, HEADINGS = 4, NOWHERE = -1 };

/* A place is an index into the text, and a state is a place and a heading. */
typedef struct visit {
    long rank; /* the least is taken first */
    int place, heading;
    const struct visit *source;
    long moves, distance; /* on ice */
} visit;

char text[MOST_BYTES];
int length, width;
long cost = -1, tiles = -1;

static visit heap[MOST_BYTES], settled[MOST_BYTES];
static int heap_size, settled_count;
static const visit *best[MOST_BYTES][HEADINGS];
static bool is_on_best_path[MOST_BYTES][HEADINGS], is_counted[MOST_BYTES];

void read_maze(FILE *source)
{
    if (!source)
        abort();
    length = (int)fread(text, 1, sizeof text - 1, source);
    width = (int)strcspn(text, "\n");
}

static int ahead(int place, int heading)
{
    const int steps[HEADINGS] = {1, width + 1, -1, -width - 1};
    const int next = place + steps[heading];
    return next >= 0 && next < length && text[next] != '#' && text[next] != '\n' ? next : NOWHERE;
}

static void push(visit added)
{
    int hole = heap_size++;
    for (; hole > 0 && heap[(hole - 1) / 2].rank > added.rank; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = added;
}

static visit pop(void)
{
    const visit least = heap[0], last = heap[--heap_size];
    int hole = 0;
    for (int child = 1; child < heap_size; hole = child, child = 2 * child + 1) {
        child += child + 1 < heap_size && heap[child + 1].rank < heap[child].rank;
        if (heap[child].rank >= last.rank)
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return least;
}

static void push_start(void)
{
    push((visit){0, (int)strcspn(text, "S"), EAST});
}

/* The next visit to a state not yet seen, or NULL. */
static const visit *settle(bool minds_heading)
{
    while (heap_size > 0) {
        const visit next = pop();
        const visit **seen = &best[next.place][minds_heading ? next.heading : 0];
        if (!*seen) {
            settled[settled_count] = next;
            return *seen = &settled[settled_count++];
        }
    }
    return NULL;
}

static long price(int from, int to, bug planted)
{
    static const long turns[HEADINGS] = {0, 1, 2, 1};
    return 1 + (planted == FREE_TURNS ? 0 : 1000 * turns[(to - from + HEADINGS) % HEADINGS]);
}

/* Visits are settled in the order of cost, so going backwards meets each before its sources. */
static long count_tiles(bug planted)
{
    long count = 0;
    for (int i = settled_count - 1; i >= 0; i--) {
        const visit *at = &settled[i];
        const bool is_end = text[at->place] == 'E' && (at->rank == cost || planted == ANY_ARRIVAL);
        if (!is_end && !is_on_best_path[at->place][at->heading])
            continue;
        count += !is_counted[at->place];
        is_counted[at->place] = true;
        for (int heading = 0; at->source && heading < HEADINGS; heading++) {
            const visit *before = best[at->source->place][heading];
            const bool ties =
                before && before->rank + price(before->heading, at->heading, planted) == at->rank;
            if (before == at->source || (ties && planted != PRUNE_TIES))
                is_on_best_path[at->source->place][before->heading] = true;
        }
    }
    return count;
}

void solve_reindeer(bug planted)
{
    push_start();
    for (const visit *at; (at = settle(planted != NO_HEADING));) {
        if (text[at->place] == 'E') {
            cost = cost < 0 ? at->rank : cost;
            continue;
        }
        for (int heading = 0; heading < HEADINGS; heading++) {
            const int next = ahead(at->place, heading);
            const bool is_uturn = heading == (at->heading + 2) % HEADINGS;
            if (next != NOWHERE && !(is_uturn && planted == NO_UTURN))
                push((visit){at->rank + price(at->heading, heading, planted), next, heading, at});
        }
    }
    tiles = cost < 0 ? -1 : count_tiles(planted);
}

static visit slide(const visit *from, int heading, bug planted)
{
    visit to = {0, from->place, heading, from, from->moves + 1, from->distance};
    while (ahead(to.place, heading) != NOWHERE) {
        to.place = ahead(to.place, heading);
        to.distance++;
        if (text[to.place] == 'x' || (text[to.place] == 'E' && planted != SLIDE_OVER_END))
            break;
    }
    to.rank = planted == DISTANCE_FIRST  ? to.distance * MOST_BYTES + to.moves
              : planted == FIRST_ARRIVAL ? to.moves * MOST_BYTES + settled_count
                                         : to.moves * MOST_BYTES + to.distance;
    return to;
}

static void print_moves(const visit *end)
{
    static char moves[MOST_BYTES];
    for (const visit *at = end; at->source; at = at->source)
        moves[at->moves - 1] = "rdlu"[at->heading];
    for (long i = 0; i < end->moves; i++)
        printf("%s'%c'", i == 0 ? "[" : ", ", moves[i]);
    puts("]");
}

void print_ice_moves(bug planted)
{
    push_start();
    const visit *at = NULL;
    while ((at = settle(false)) && text[at->place] != 'E')
        for (int heading = 0; heading < HEADINGS; heading++)
            push(slide(at, heading, planted));
    if (at)
        print_moves(at);
    else
        puts("None");
}
