#include "harness/check/subject.h"

subject solver_subject(const mb_solver *solver, mb_request request)
{
    request.want_path = request.want_tiles = true;
    return (subject){solver->name, solver->rules, new_worker(solver), .terms = {request}};
}

subject program_subject(program *outside, const mb_rules *rules)
{
    return (subject){"the program", MB_UNDER(rules->id), .outside = outside};
}

void dismiss(subject *tested)
{
    free_worker(tested->hand);
    close_program(tested->outside);
}

bool put_to(subject *tested, batch *work, mb_error *error)
{
    bool *wanted = NEW(&work->arena, bool, work->queries.count);
    tested->wanted = NULL;
    for (size_t i = 0; i < work->queries.count; i++) {
        const mb_maze *maze = &work->queries.items[i].maze;
        wanted[i] = tested->rules & MB_UNDER(maze->rules->id) &&
                    (tested->too_large == 0 || area_of(maze) < tested->too_large);
        tested->wanted = wanted[i] ? wanted : tested->wanted;
    }
    return !tested->hand || !tested->wanted ||
           send_batch(tested->hand, work, wanted, tested->terms, error);
}

outcome *hear_from(subject *tested, batch *work, mb_error *error)
{
    outcome *outcomes = NEW(&work->arena, outcome, work->queries.count);
    if (!tested->wanted)
        return outcomes;
    const bool ok = tested->hand ? collect_outcomes(tested->hand, outcomes, &work->arena, error)
                                 : ask_program(tested->outside, work, tested->wanted, outcomes,
                                               &work->arena, error);
    return ok ? outcomes : NULL;
}
