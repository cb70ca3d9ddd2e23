#!/bin/sh
# Builds two git revisions of a plugin, and races them in one run of mazebench.
#
#   race.sh OLD NEW BUILD LIBRARY SUITE|MAZE... [BENCH FLAG]...
#   race.sh main HEAD 'make mine.so' mine.so mazes/*.txt --strict
#
# BUILD is a shell command that makes LIBRARY in a fresh copy of this folder at each revision.
# MAZEBENCH names the program, THRESHOLD the slowdown in percent that counts (default 5), and SOLVER
# the one to race if the plugin has several. The exit status is that of bench: 1 if NEW is slower
# or an answer is wrong. It is 2 if a revision cannot be built.
set -eu

fail() {
    echo "race.sh: $1" >&2
    exit 2
}

[ $# -ge 5 ] || fail "usage: race.sh OLD NEW BUILD LIBRARY SUITE|MAZE... [BENCH FLAG]..."
old=$1 new=$2 build=$3 library=$4
shift 4

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 3' HUP INT TERM

# build_revision NAME REVISION
build_revision() {
    mkdir "$scratch/$1"
    git archive --output "$scratch/$1.tar" "$2" || fail "cannot read the revision $2"
    (cd "$scratch/$1" && tar -xf "../$1.tar" && sh -c "$build" >&2) || fail "cannot build $2"
    [ -f "$scratch/$1/$library" ] || fail "building $2 did not make $library"
}

build_revision old "$old"
build_revision new "$new"

suffix=${SOLVER:+-$SOLVER}
"${MAZEBENCH:-mazebench}" bench \
    --plugin "old=$scratch/old/$library" --plugin "new=$scratch/new/$library" \
    --solvers "old$suffix,new$suffix" --baseline "old$suffix" --threshold "${THRESHOLD:-5}" "$@"
