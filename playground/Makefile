# Builds the page. scripts/playground runs this in build-playground.

root := $(dir $(MAKEFILE_LIST))..
page := $(root)/playground/page
.DELETE_ON_ERROR:

playground.html: $(page)/index.html $(page)/style.css engine.base64 main.js ice.js matrix.js
	cp $(page)/style.css .
	awk '$$1 != "@include" { print; next } \
	     { while ((got = getline line <$$2) > 0) print line; if (got < 0) exit 1 }' $< >$@

# Without their types, which a visitor has no use for.
ice.js matrix.js: %: $(root)/examples/%
	sed -e '/^ *\/\*\* @[^*]*\*\/$$/d' -e 's|/\*\* @[^*]*\*/ ||' $< >$@

main.js: $(wildcard $(page)/*.mjs $(page)/workers/*.mjs $(root)/harness/clients/*.cjs)
	esbuild $(page)/main.mjs $(page)/workers/*.mjs --bundle --minify --log-level=warning --outdir=.

engine.base64: engine.js
	gzip -9 <engine.wasm | base64 >$@

# The engine has the library, and as much of the harness as a check of a function needs. Emscripten
# is slow to start, so it is given a folder at a time.
folders := maze solvers generators playground/engine $(addprefix harness/, aiming answer check cli \
           counterexample diagnosis explanation formats input likeness options output picture \
           puzzle runner shrink slowness support)
of_cli := $(addprefix $(root)/harness/cli/, drawing.c findings.c parts.c runners.c summary.c \
          supply.c verdicts.c)
# These need Lua, libpng or processes. engine/absent.c and engine/worker.c stand in for them.
left_out := %/image.c %/image_writer.c %/png.c %/catalogue.c $(root)/harness/puzzle/scripted% \
            %/runner/forms.c %/runner/profile.c %/function/client.c \
            $(addprefix $(root)/harness/runner/, gppc/% server/%)
sources = $(if $(filter harness/cli,$1),$(of_cli),$(filter-out $(left_out), \
          $(shell find $(root)/$1 -name "*.c")))

CFLAGS := -std=c11 -Os -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -I$(root) -isystem . -Wconversion \
          -Wno-bitwise-instead-of-logical $(if $(MAZEBENCH_STRICT),-Werror)
headers := jansson.h $(shell find $(addprefix $(root)/,$(folders)) -name '*.h')

# Asyncify lets a check wait for the worker that has the user's function.
engine.js: $(root)/playground/engine/imports.js $(folders:=.o)
	emcc -Os --no-entry --js-library $^ -o $@ -sMODULARIZE -sEXPORT_NAME=createEngine \
	    -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536 \
	    -sASYNCIFY_IMPORTS=page_start_worker,page_call_function \
	    -sEXPORTED_FUNCTIONS=_run_command,_malloc -sEXPORTED_RUNTIME_METHODS=ccall,FS

# Some of those files also write JSON. The page never reaches such functions, and the linker drops
# them, so of jansson it needs only the header.
jansson.h:
	cp "$$(pkg-config --variable=includedir jansson)"/jansson*.h .

.SECONDEXPANSION:
$(folders:=.o): %.o: $$(call sources,$$*) $(headers)
	mkdir -p $(@D)
	emcc $(CFLAGS) -r $(filter %.c,$^) -o $@
