/* Writes the manual page and the bash completion from the tables of commands and flags, so that
 * neither can fall behind them. It runs at build time: make-manual PAGE COMPLETION. */
#include <stdlib.h>

#include "harness/cli/command.h"
#include "harness/support/build.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"

static void put_section(text *out, const command *described)
{
    mb_arena *arena = out->arena;
    putf(out, ".SS \"%s %s\"\n%s\n", described->name, described->arguments,
         for_roff(arena, described->description));
    const option_list flags = flags_named(arena, described->flags);
    EACH (item, flags) {
        const option_entry *each = *item;
        putf(out, ".TP\n\\fB\\-\\-%s\\fR \\fI%s\\fR\n%s\n", for_roff(arena, each->name),
             each->value ? each->value : "", for_roff(arena, each->help));
    }
    putf(out, ".PP\n.nf\n%s\n.fi\n", for_roff(arena, described->examples));
}

static mb_span manual_page(mb_arena *arena)
{
    text out = {.arena = arena};
    putf(&out, ".TH MAZEBENCH 1 \"\" \"mazebench %s\"\n.ad l\n", this_build.version);
    put(&out, ".SH NAME\nmazebench \\- tell whether a maze solver is right, and how fast it is\n"
              ".SH SYNOPSIS\n.B mazebench\n.I command\n[\\fIarguments\\fR] [\\fIoptions\\fR]\n.SH "
              "COMMANDS\n");
    for (size_t i = 0; command_at(i); i++)
        put_section(&out, command_at(i));
    put(&out,
        ".SH EXIT STATUS\n"
        ".TP\n0\nDone. No path is an answer, and a solver that ran out of budget is no "
        "disagreement.\n"
        ".TP\n1\nA wrong answer, a crash of the solver under test, or a regression.\n"
        ".TP\n2\nBad usage or bad input.\n"
        ".TP\n3\nCould not finish: nothing was checked, a tool is missing, or the disk is full.\n"
        ".SH ENVIRONMENT\n"
        ".TP\nMAZEBENCH_CPU\nportable turns the vector code off.\n"
        ".TP\nNO_COLOR\nTurns colour off.\n"
        ".TP\nTMPDIR\nWhere scratch files go.\n"
        ".SH SEE ALSO\nThe full manual is in share/doc/mazebench, under the same prefix as the "
        "program.\n");
    return span_of(&out);
}

static mb_span completion(mb_arena *arena)
{
    text out = {.arena = arena};
    put(&out, "# bash completion for mazebench\n"
              "_mazebench_names() {\n"
              "    \"${COMP_WORDS[0]}\" list --json 2>/dev/null | sed -n "
              "\"s/.*$1\\\",\\\"name\\\":\\\"\\([^\\\"]*\\).*/\\1/p\"\n"
              "}\n\n"
              "_mazebench() {\n"
              "    local word=${COMP_WORDS[COMP_CWORD]} before='' choices=''\n"
              "    case $COMP_CWORD/${COMP_WORDS[1]}/${COMP_WORDS[COMP_CWORD - 1]}/$word in\n"
              "    1/*) choices='--help --version");
    for (size_t i = 0; command_at(i); i++)
        putf(&out, " %s", command_at(i)->name);
    put(&out, "' ;;\n");
    for (size_t i = 0; command_at(i); i++) {
        const option_list flags = flags_named(arena, command_at(i)->flags);
        putf(&out, "    */%s/*/-*) choices='", command_at(i)->name);
        EACH (item, flags)
            putf(&out, " --%s", (*item)->name);
        put(&out, "' ;;\n");
    }
    put(&out, "    */--solver/* | */--solvers/*)\n"
              "        choices=$(_mazebench_names solver) before=${word%\"${word##*,}\"} ;;\n"
              "    */--rules/*) choices=$(_mazebench_names 'rule set') ;;\n"
              "    */--facing/*) choices='east south west north' ;;\n"
              "    */--family/* | 2/gen/*) choices=$(_mazebench_names family) ;;\n"
              "    2/bench/*) choices=$(_mazebench_names suite) ;;\n"
              "    esac\n"
              "    COMPREPLY=()\n"
              "    while IFS= read -r choices; do COMPREPLY+=(\"$choices\"); done \\\n"
              "        < <(compgen -P \"$before\" -W \"$choices\" -- \"${word#\"$before\"}\")\n"
              "}\n\n"
              "complete -o default -F _mazebench mazebench\n");
    return span_of(&out);
}

int main(int argc, char **argv)
{
    SCRATCH_ARENA(arena);
    mb_error error = {.message = "usage: make-manual PAGE COMPLETION"};
    const bool ok = argc == 3 && write_file(argv[1], manual_page(&arena), &error) &&
                    write_file(argv[2], completion(&arena), &error);
    if (!ok)
        note("%s", error.message);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
