# shellcheck shell=sh
# Shared by the other scripts: finds what is missing, installs it if it may, and builds.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

# core_limits ROOT: the cores of the affinity mask, and then the quota of each control group that
# we are in or below, as in maze/base/cgroup.c. ROOT goes before /proc and /sys.
core_limits() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
    grep -sE '^[0-9]+:(|([^:]*,)?cpu(,[^:]*)?):' "$1/proc/self/cgroup" |
        while IFS=: read -r _ controllers group; do
            group=$group/
            while [ -n "$group" ]; do
                group=${group%/*}
                at=$1/sys/fs/cgroup/$controllers$group
                cat "$at/cpu.max" "$at/cpu.cfs_quota_us" "$at/cpu.cfs_period_us" 2>/dev/null |
                    xargs | awk '$1 + 0 > 0 && $2 > 0 { print int(($1 - 1) / $2) + 1 }'
            done
        done
}
cores=$(core_limits '' | sort -n | sed 1q)

# What each purpose needs: how to look for it, and its package under apt, dnf and brew ("-": none).
requirements() {
    cat <<'END'
build   program:cc                          gcc                 gcc                 -
build   header:stdio.h                      libc6-dev           glibc-devel         -
build   program:make                        make                make                -
build   program:cmake                       cmake               cmake               cmake
build   program:pkg-config                  pkg-config          pkgconf             pkgconf
build   library:jansson                     libjansson-dev      jansson-devel       jansson
build   library:libpng                      libpng-dev          libpng-devel        libpng
build   library:lua                         liblua5.4-dev       lua-devel           lua@5.4
timing  program:hyperfine                   hyperfine           hyperfine           hyperfine
build   program:gnuplot                     gnuplot-nox         gnuplot-minimal     gnuplot
test    program:hyperfine                   hyperfine           hyperfine           hyperfine
test    library:cmocka                      libcmocka-dev       libcmocka-devel     cmocka
test    program:ps                          procps              procps-ng           -
test    program:python3                     python3             python3             python
test    program:valgrind                    valgrind            valgrind            -
lint    program:clang                       clang               clang               llvm
lint    program:clang-format                clang-format        clang-tools-extra   llvm
lint    program:clang-tidy                  clang-tidy          clang-tools-extra   llvm
lint    program:shellcheck                  shellcheck          ShellCheck          shellcheck
lint    program:black                       black               black               black
lint    program:flake8                      flake8              python3-flake8      flake8
lint    program:luacheck                    lua-check           luacheck            luacheck
lint    program:mypy                        mypy                python3-mypy        mypy
lint    program:eslint                      eslint              -                   eslint
lint    program:tsc                         node-typescript     typescript          typescript
ci      program:node                        nodejs              nodejs              node
ci      program:cargo                       cargo               cargo               rust
ci      program:go                          golang-go           golang              go
ci      program:git                         git                 git                 git
ci      program:c++                         g++                 gcc-c++             -
ci      program:chromium                    chromium            chromium            -
ci      program:parallel                    parallel            parallel            parallel
ci      program:dot                         graphviz            graphviz            graphviz
ci      program:dpkg-shlibdeps              dpkg-dev            -                   -
ci      program:file                        file                file                -
ci      file:/usr/share/i18n/locales/de_DE  locales             glibc-locale-source -
ci      program:groff                       groff-base          groff-base          groff
playground program:emcc                     emscripten          -                   emscripten
playground program:esbuild                  esbuild             -                   esbuild
browsers program:chromium                   chromium            chromium            -
browsers program:chromedriver               chromium-driver     chromedriver        -
browsers program:firefox-esr                firefox-esr         -                   -
browsers file:/usr/lib/python3/dist-packages/websocket python3-websocket -          -
fuzz    program:clang                       clang               clang               llvm
fuzz    fuzzer:clang                        libclang-rt-dev     compiler-rt         llvm
aarch64 program:aarch64-linux-gnu-gcc       gcc-aarch64-linux-gnu -                 -
aarch64 file:/usr/aarch64-linux-gnu/lib/crt1.o libc6-dev-arm64-cross -              -
aarch64 program:qemu-aarch64                qemu-user           -                   -
peers   program:c++                         g++                 gcc-c++             -
peers   header:boost/graph/astar_search.hpp libboost-graph-dev  boost-devel         boost
peers   header:lemon/dijkstra.h             liblemon-dev        coin-or-lemon-devel -
peers   library:igraph                      libigraph-dev       igraph-devel        igraph
peers   header:libtcod/path.h               libtcod-dev         -                   libtcod
END
}

# Exactly 5.4, under any of the names and in the places that cmake/dependencies.cmake tries.
has_lua() {
    keg=$(brew --prefix lua@5.4) || keg=
    for name in lua5.4 lua-5.4 lua54 lua; do
        PKG_CONFIG_PATH=${PKG_CONFIG_PATH:-}${keg:+:$keg/lib/pkgconfig} \
            pkg-config --exists "$name >= 5.4" "$name < 5.5" && return
    done
    return 1
}

is_present() {
    case $1 in
    program:*) command -v "${1#*:}" ;;
    file:*) [ -e "${1#*:}" ] ;;
    library:lua) has_lua ;;
    library:*) pkg-config --exists "${1#*:}" ;;
    header:*) printf '#if !__has_include(<%s>)\n#error\n#endif\n' "${1#*:}" | cc -E - ;;
    fuzzer:*) ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer* ;;
    esac >/dev/null 2>&1
}

# missing MANAGER PURPOSE...: the packages to install, on one line.
missing() {
    manager=$1
    shift
    requirements | while read -r purpose probe apt dnf brew; do
        case " $* " in *" $purpose "*) ;; *) continue ;; esac
        is_present "$probe" && continue
        case $manager in
        apt) echo "$apt" ;;
        dnf) echo "$dnf" ;;
        brew) echo "$brew" ;;
        esac
    done | grep -vx -- - | sort -u | paste -s -d ' ' -
}

# need PURPOSE...: installs what they lack, or says how to and exits.
need() {
    packages=$(missing apt "$@")
    [ -z "$packages" ] && return
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    if command -v apt-get >/dev/null &&
        { [ -z "$as_root" ] || sudo -n true || { [ -t 0 ] && may_use_sudo; }; } 2>/dev/null; then
        echo "Installing with apt: $packages"
        $as_root apt-get update -qq || echo "The package lists could not be updated; trying anyway."
        # shellcheck disable=SC2086 # a list of words
        $as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $packages >/dev/null && return
    fi
    {
        echo "Some packages are missing. Install them with one of these, and run this again:"
        echo "  sudo apt-get install $packages"
        echo "  sudo dnf install $(missing dnf "$@")"
        echo "  brew install $(missing brew "$@")"
    } >&2
    exit 3
}

may_use_sudo() {
    command -v sudo >/dev/null && echo "Asking for the right to install: $packages" && sudo -v
}

# build FOLDER [CMAKE OPTION]...: configures and builds, and is quiet unless that fails.
build() {
    folder=$root/$1
    shift
    echo "Building in $folder"
    mkdir -p "$folder"
    { cmake -S "$root" -B "$folder" "$@" && cmake --build "$folder" -j "$cores"; } \
        >"$folder/build.log" 2>&1 || {
        tail -n 40 "$folder/build.log" >&2
        echo "The build failed; all of its output is in $folder/build.log" >&2
        exit 3
    }
}

# build_sanitized FOLDER [CMAKE OPTION]...: undefined behaviour traps, which is quicker than a call
# to report it. ASAN_OPTIONS=handle_sigill=1 shows the line. $sanitized_level may replace -O2.
build_sanitized() {
    build "$@" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_C_FLAGS_DEBUG="${sanitized_level:--O2} -g1 -fsanitize-trap=undefined" \
        -DMAZEBENCH_SANITIZE=ON -DMAZEBENCH_PEERS=OFF
}
