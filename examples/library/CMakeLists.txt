cmake_minimum_required(VERSION 3.18)
project(prove C)

find_package(mazebench 1.0 REQUIRED)
add_executable(prove prove.c)
target_link_libraries(prove PRIVATE mazebench::mazebench) # or mazebench::static
