#include "harness/results/agreement.h"

#include <math.h>

#include "harness/support/units.h"

agreement agreement_of(const run *whole)
{
    SCRATCH_ARENA(arena);
    name_index excluded = {0};
    agreement totals = {0};
    EACH (one, whole->records)
        EACH (entry, one->rows) {
            if (is_second_timing(entry) && !is_faulty(entry))
                continue;
            totals.answers += (size_t)(equal(one->kind, "check") ? entry->right
                                       : is_ok(entry)            ? one->mazes
                                                                 : 0);
            totals.has_unproved |= one->unproved;
            totals.faults += is_faulty(entry) && !entry->excluded;
            totals.excluded += entry->excluded && add_name(&arena, &excluded, entry->solver);
            totals.give_ups += gave_up(entry);
        }
    return totals;
}

const char *agreement_text(mb_arena *arena, agreement totals)
{
    text out = {.arena = arena};
    if (totals.faults > 0)
        putf(&out, "DISAGREEMENT: a solver was wrong or crashed in %s, for which no time is given.",
             counted(totals.faults, "attempt").text);
    else if (totals.answers == 0)
        put(&out, totals.excluded > 0 ? "Nothing was timed." : "Nothing was checked.");
    else
        putf(&out,
             totals.has_unproved
                 ? "All solvers %sagree on %s, but some are not proved: they rest on a script."
                 : "All solvers %sagree: the referee proved %s right.",
             totals.excluded > 0 ? "that were timed " : "", counted(totals.answers, "answer").text);
    if (totals.excluded > 0)
        putf(&out, " %s FAILED to build, to start or to pass the check before timing.",
             counted(totals.excluded, "program").text);
    if (totals.give_ups > 0)
        putf(&out, " A solver gave up for lack of time or memory in %s.",
             counted(totals.give_ups, "attempt").text);
    return out.bytes;
}

strings remembering_warnings(mb_arena *arena, const run *whole)
{
    const strings solvers = solvers_of(arena, whole);
    strings lines = {0};
    EACH (solver, solvers) {
        double most = 0;
        bool is_in_doubt = false, is_shown = false;
        EACH (one, whole->records) {
            const row *entry = find_row(one, *solver);
            if (entry && gains_on_repeats(entry)) {
                most = fmax(most, entry->repeat_speedup);
                is_in_doubt |= has_doubtful_time(entry);
                is_shown |= may_remember(entry);
            }
        }
        if (most > 0)
            addf(arena, &lines,
                 "%s is up to %s times as quick when asked again, so it may remember its "
                 "answers. %s",
                 *solver, as_ratio(most).text,
                 is_in_doubt ? "Times on text mazes are of repeats, so there it is not ranked."
                 : is_shown
                     ? "Only its first askings are compared."
                     : "Or it may set something up in its first call; a second maze would tell.");
    }
    return lines;
}

const char *crowding_text(mb_arena *arena, const run *whole)
{
    size_t crowded = 0;
    const char *aside = "";
    EACH (one, whole->records) {
        if (!was_crowded(one))
            continue;
        crowded++;
        EACH (entry, one->rows)
            if (entry->waits)
                aside = format(arena, "; but %s sleeps or waits, so its times may be high",
                               entry->solver);
    }
    if (crowded == 0)
        return NULL;
    return format(arena, "The machine was busy in %s, so CPU time stood in for the wall clock%s.",
                  counted(crowded, "case").text, aside);
}
