cmake_minimum_required(VERSION 3.18)
project(examples C)

find_package(mazebench 1.2 REQUIRED)
foreach(name door prove)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE mazebench::mazebench) # or mazebench::static
endforeach()
