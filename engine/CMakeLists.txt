# The engine: standard C++20, no Qt. A problem's library sees the shared one and never another problem.
# So that it can go into someone's shared library. Only here: a program would get -fPIE, and could then not share a
# precompiled header with a library, which gets -fPIC.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(STEPBOARD_SANITIZE)
    add_compile_options(-O1) # Unoptimised, its tests would take many minutes.
endif()
stepboard_library(engine_shared FOLDERS core input check trace)

foreach(problem IN LISTS STEPBOARD_PROBLEMS)
    stepboard_library(engine_${problem} FOLDERS ${problem} USES engine_shared)
    list(APPEND problem_libraries engine_${problem})
endforeach()

stepboard_library(engine FOLDERS . api api/include/stepboard USES ${problem_libraries})

stepboard_precompile(engine_shared ALSO ${problem_libraries} engine)

# The package: Stepboard::engine, with only the headers in api/include/.
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Stepboard)
set_target_properties(stepboard_engine PROPERTIES EXPORT_NAME engine)
target_compile_features(stepboard_engine INTERFACE cxx_std_20)
list(TRANSFORM problem_libraries PREPEND stepboard_)
install(TARGETS stepboard_engine stepboard_engine_shared ${problem_libraries} EXPORT Stepboard
        ARCHIVE COMPONENT engine INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY api/include/ TYPE INCLUDE COMPONENT engine)
install(EXPORT Stepboard NAMESPACE Stepboard:: FILE StepboardConfig.cmake DESTINATION ${package} COMPONENT engine)
write_basic_package_version_file(StepboardConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/StepboardConfigVersion.cmake DESTINATION ${package} COMPONENT engine)

# GCC vectorises this loop only at -O3, and a debug build should still open 20,000 cards.
set_source_files_properties(card/kernel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O3>")
