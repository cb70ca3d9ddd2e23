/* A program's first few runs, on mazes whose answers are known. */
#include <sys/wait.h>

#include "harness/program/lanes.h"
#include "harness/support/escape.h"

/* The first two go ahead alone, so that a program that always hangs costs two timeouts. */
enum { PROBES = 14, SCOUTS = 2 };

typedef struct trial {
    program *outside;
    batch work;
    job jobs[PROBES]; /* with copies of their output */
    size_t steps[PROBES];
} trial;

/* Sizes differ, so that answers do. Every other maze has few loops, and so most likely one best
 * path, which even a faulty program tends to get right. */
static bool add_probes(trial *now, const setting *how, extent size, mb_error *error)
{
    const bool slides = how->rules->slides;
    mb_proof *proof = must(mb_proof_create());
    bool ok = true;
    for (int32_t i = 0; i < PROBES && ok; i++) {
        const int32_t side = slides ? 10 + i : 7 + 2 * (i * 3 / 4);
        const mb_recipe recipe = {
            mb_family_find(slides ? "ice" : "puzzle"), size.width ? size.width : side,
            size.height ? size.height : side,          .seed = 1000 + (uint64_t)i,
            .loops = slides ? 0 : i % 2 ? 300 : 40,    .anywhere = slides && i % 2};
        mb_path best = {0};
        ok = add_generated(&now->work, &recipe, how, error) &&
             prove_query(&now->work.queries.items[i], proof, error) &&
             (mb_proof_path(proof, best, &now->work.arena, &best) || mb_fail_memory(error));
        now->steps[i] = best.length;
    }
    mb_proof_free(proof);
    return ok;
}

static void keep(void *context, size_t index, const job *ended)
{
    trial *now = context;
    job *copy = &now->jobs[index];
    *copy = *ended;
    copy->output = copy->errors = (text){.arena = &now->work.arena};
    put_bytes(&copy->output, ended->output.bytes, ended->output.length);
    put_bytes(&copy->errors, ended->errors.bytes, ended->errors.length);
}

static bool run_probes(trial *now, mb_error *error)
{
    bool wanted[PROBES] = {true, true};
    if (!run_lanes(now->outside, &now->work, wanted, keep, now, error))
        return false;
    const program_terms *terms = &now->outside->terms;
    const job_ending first = now->jobs[0].ending;
    now->outside->impression = first == JOB_OUT_OF_TIME                              ? HUNG
                               : first == JOB_OUT_OF_MEMORY                          ? OUT_OF_MEMORY
                               : first == JOB_EXITED && now->jobs[0].end.status != 0 ? CRASHED
                                                                                     : UNREADABLE;
    if (first == JOB_OUT_OF_TIME && now->jobs[1].ending == first)
        return mb_fail(
            error, MB_CANNOT_FINISH,
            "the program hangs: it was stopped after the timeout of %g s on each of the first "
            "two mazes, so nothing was checked; if it is only slow to start, raise --timeout",
            terms->seconds);
    if (first == JOB_OUT_OF_MEMORY && now->jobs[1].ending == first)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "the program passed the memory limit of %s on each of the first two mazes, "
                       "so nothing was checked; --memory sets the limit",
                       as_bytes((double)terms->bytes).text);
    if (first == JOB_TOO_MUCH_OUTPUT && now->jobs[1].ending == first)
        return mb_fail(
            error, MB_CANNOT_FINISH,
            "unreadable output: the program printed over %d MiB on each of the first two mazes, "
            "so nothing was checked",
            JOB_OUTPUT_LIMIT >> 20);
    for (size_t i = 0; i < PROBES; i++)
        wanted[i] = i >= SCOUTS;
    return run_lanes(now->outside, &now->work, wanted, keep, now, error);
}

static size_t gather(trial *now, probe probes[PROBES])
{
    size_t count = 0;
    for (size_t i = 0; i < PROBES; i++) {
        const job *ended = &now->jobs[i];
        const mb_span printed =
            span_of(now->outside->answers_on_stderr ? &ended->errors : &ended->output);
        if (job_succeeded(ended))
            probes[count++] = (probe){&now->work.queries.items[i], now->steps[i],
                                      answers_in(&now->work.arena, now->outside, printed)};
    }
    return count;
}

static const char *advice_on_input(const program_terms *terms)
{
    return terms->input_file
               ? "check that --input-file is the path that it opens, from --dir, and that the "
                 "command names the program by a relative path"
               : "give the path that it opens with --input-file, or pass it the maze as {}";
}

/* A program that crashes everywhere is judged for that later, unless it has plainly not been set
 * up. */
static bool explain_crashes(trial *now, mb_error *error)
{
    static const char *const signs[] = {"No such file", "ENOENT", "NotFound", "NoSuchFile",
                                        "no such file"};
    const job *first = &now->jobs[0];
    const char *words = last_words(first, &now->work.arena);
    const int status = WIFEXITED(first->end.status) ? WEXITSTATUS(first->end.status) : 0;
    if (status == JOB_NOT_FOUND || status == JOB_NOT_FOUND - 1)
        return mb_fail(error, MB_CANNOT_FINISH, "the command cannot be run:%s", words);
    for (size_t i = 0; i < MB_COUNT(signs); i++)
        if (strstr(string_of(&first->errors), signs[i]))
            return mb_fail(
                error, MB_CANNOT_FINISH,
                "the program crashes for want of a file; if that is its maze, %s. It said:%s",
                advice_on_input(&now->outside->terms), words);
    now->outside->way.summary = "nothing, since it crashed on the trial mazes";
    return true;
}

static bool draw_lesson(trial *now, mb_error *error)
{
    program *outside = now->outside;
    probe probes[PROBES];
    const size_t count = gather(now, probes);
    if (count < 3)
        return explain_crashes(now, error);
    const lesson learnt =
        learn_habit(&outside->arena, probes, count, outside->terms.expects_tiles, &outside->way);
    if (learnt == LEARNT)
        return true;
    const mb_span sample = probes[0].output;
    if (learnt == NO_ANSWER_FOUND) {
        outside->answers_on_stderr = true;
        gather(now, probes);
        if (learn_habit(&outside->arena, probes, count, outside->terms.expects_tiles,
                        &outside->way) == LEARNT)
            return true;
        outside->answers_on_stderr = false;
    }
    const char *shown =
        printable(&now->work.arena, sample.bytes + sample.length - MB_MIN(sample.length, 200));
    if (learnt == NEVER_CHANGES)
        return mb_fail(
            error, MB_CANNOT_FINISH,
            "the program's answer does not change with the maze, so it seems to read another "
            "file: %s. It printed '%s'",
            advice_on_input(&outside->terms), shown);
    if (outside->filter)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "unreadable output: the pattern finds no answer in what the program prints");
    return mb_fail(error, MB_CANNOT_FINISH,
                   "unreadable output: no answer was found in what the program prints; "
                   "--pattern can say where it is. It printed '%s'",
                   shown);
}

static bool study_at(program *outside, const setting *how, extent size, mb_error *error)
{
    trial now = {outside};
    const bool ok =
        add_probes(&now, how, size, error) && run_probes(&now, error) && draw_lesson(&now, error);
    free_batch(&now.work);
    return ok;
}

const char *study_program(program *outside, const setting *how, extent like, mb_error *error)
{
    bool ok = study_at(outside, how, (extent){0}, error);
    if (ok && !is_learnt(&outside->way) && like.width >= 5 && like.height >= 5)
        ok = study_at(outside, how, like, error);
    const habit *way = &outside->way;
    if (ok && outside->terms.expects_tiles && is_learnt(way) && !way->has_figure[1])
        ok = mb_fail(error, MB_CANNOT_FINISH,
                     "unreadable output: the program prints no count of tiles; leave out --tiles, "
                     "or say where it is with --pattern");
    return ok ? way->summary : NULL;
}

ending first_impression(const program *outside)
{
    return outside->impression;
}
