# `common` is what every file is compiled with, and `warnings` what the product's source must pass.

add_library(common INTERFACE)
target_include_directories(common INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(common INTERFACE _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
target_link_libraries(common INTERFACE m Iconv::Iconv Threads::Threads)

include(CheckCCompilerFlag)
check_c_compiler_flag(-fno-semantic-interposition has_no_interposition)
if(has_no_interposition)
    # Without it, gcc never inlines an exported function into its own file.
    target_compile_options(common INTERFACE -fno-semantic-interposition)
endif()

include(CheckCSourceCompiles)
check_c_source_compiles([[int main(void) { return !__builtin_cpu_supports("lzcnt"); }]] detects_lzcnt)
if(detects_lzcnt)
    target_compile_definitions(common INTERFACE MB_CAN_DETECT_LZCNT)
endif()

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wno-missing-field-initializers
    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
    $<$<BOOL:${MAZEBENCH_STRICT}>:-Werror>)

if(CMAKE_C_COMPILER_ID MATCHES Clang AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 14)
    # `&` and `|` on truth values are meant: they keep branches out of hot loops.
    target_compile_options(warnings INTERFACE
        $<$<COMPILE_LANGUAGE:C>:-Wno-bitwise-instead-of-logical>)
endif()

if(MAZEBENCH_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
    if(CMAKE_C_COMPILER_ID STREQUAL Clang AND CMAKE_C_COMPILER_VERSION MATCHES "^1[34]\\.")
        # These versions build this check into every function, and then leave it switched off.
        add_compile_options(-fsanitize-address-use-after-return=never)
    endif()
endif()
if(MAZEBENCH_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
