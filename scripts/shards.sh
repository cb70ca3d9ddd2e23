# shellcheck shell=sh
# Shared by shard-parallel and shard-slurm. Both take: N DIR bench|check [ARGUMENT]...
# Every machine must see DIR, this folder and the program (MAZEBENCH) at the same paths.

quoted() {
    printf "'%s' " "$(printf '%s' "$1" | sed "s/'/'\\\\''/g")"
}

# Sets count, out and mazebench, and writes $out/shard.sh, which runs the shard whose number it is given.
plan_shards() {
    case ${1:-}/${3:-} in
    *[!0-9]*/* | /* | 0*) usage ;;
    */bench | */check) ;;
    *) usage ;;
    esac
    count=$1
    mkdir -p -- "$2"
    out=$(CDPATH='' cd -- "$2" && pwd)
    shift 2
    built=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)/build/mazebench
    mazebench=${MAZEBENCH:-$(command -v "$built" || command -v mazebench)} ||
        { echo "mazebench is not built, and not in PATH" >&2 && exit 3; }
    {
        echo '#!/bin/sh'
        # shellcheck disable=SC2016 # these are for the script that is written
        echo 'index=${1:-$SLURM_ARRAY_TASK_ID}'
        echo "folder=$(quoted "$out/shard-" | sed 's/ $//')\$index"
        echo "cd $(quoted "$PWD")|| exit 3"
        [ "$1" = bench ] || echo "[ -s \"\$folder/results.jsonl\" ] && exit"
        printf 'exec '
        for word in "$mazebench" "$1"; do quoted "$word"; done
        [ "$1" = check ] || printf -- '--resume '
        printf '%s ' "--shard \"\$index/$count\" --out \"\$folder\""
        shift
        for word; do quoted "$word"; done
        echo ">\"\$folder.log\" 2>&1"
    } >"$out/shard.sh"
}

usage() {
    sed -n '2,/^set /s/^# \{0,1\}//p' "$0" >&2
    exit 2
}

# A shard that found a wrong answer has still finished, so the merge has the last word.
merge_shards() {
    set --
    for index in $(seq "$count"); do set -- "$@" "$out/shard-$index"; done
    "$mazebench" merge --out "$out" "$@" || {
        status=$?
        echo "What each shard printed is in $out/shard-N.log" >&2
        exit "$status"
    }
}
