cmake_minimum_required(VERSION 3.22)
project(Consumer CXX)
find_package(Stepboard 1 REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Stepboard::engine)

# The engine can go into a shared library too, such as a module for Python.
add_library(module MODULE main.cpp)
target_link_libraries(module PRIVATE Stepboard::engine)
