# The engine: standard C++20, no Qt. A problem's library sees the shared one and never another problem.
stepboard_library(engine_shared FOLDERS core input check)

foreach(problem IN LISTS STEPBOARD_PROBLEMS)
    stepboard_library(engine_${problem} FOLDERS ${problem} USES engine_shared)
    list(APPEND problem_libraries engine_${problem})
endforeach()

stepboard_library(engine SOURCES problems.cpp USES ${problem_libraries})

# GCC vectorises this loop only at -O3, and a debug build should still open 20,000 cards.
set_source_files_properties(card/kernel.cpp PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O3>")
