cmake_minimum_required(VERSION 3.22)
project(Stepboard VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "A visualizer for three olympiad problems")

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(STEPBOARD_GUI "Build the program; without it only the engine is built, and Qt is not needed" ON)
option(STEPBOARD_WERROR "Treat compiler warnings as errors" OFF)
option(STEPBOARD_NO_SKIPS "Fail a test that skips for want of a tool or library" OFF)
set(STEPBOARD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

# Each has a folder of this name in engine/, ui/problems/ and resources/.
set(STEPBOARD_PROBLEMS snake coin card)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(GNUInstallDirs)
if(WIN32)
    enable_language(RC)
endif()

if(MSVC)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/utf-8;/bigobj;/W3;$<$<BOOL:${STEPBOARD_WERROR}>:/WX>>")
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        $<$<BOOL:${STEPBOARD_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 misjudges std::string concatenation (its bug 105329) and std::optional members.
    add_compile_options(-Wno-restrict -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread -Wno-maybe-uninitialized)
endif()
if(STEPBOARD_SANITIZE)
    add_compile_options(-fsanitize=${STEPBOARD_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${STEPBOARD_SANITIZE})
endif()

# A release build optimises where the time goes. The engine keeps CMake's -O3, and what reads or draws gets a
# little less. Code that only wires Qt's parts together builds in half the time with none.
if(NOT MSVC)
    set(STEPBOARD_OPTIMISED "$<$<CONFIG:Release>:-O2;-ftree-vectorize>")
    set(STEPBOARD_UNOPTIMISED $<$<CONFIG:Release>:-O0>)
endif()
if(MINGW)
    list(APPEND STEPBOARD_UNOPTIMISED -Wa,-mbig-obj) # Such code has more sections than a usual object file holds.
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 64)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>) # It takes each included source for a header.
endif()

# stepboard_library(NAME [FOLDERS ...] [SOURCES ...] [USES ...] [LINKS ...])
# The static library stepboard_NAME, of all the code in FOLDERS. USES names others like it, LINKS anything else.
# Its build fails if it includes a header of a folder that it does not use: the linker would miss inline code.
function(stepboard_library name)
    cmake_parse_arguments(arg "" "" "FOLDERS;SOURCES;USES;LINKS" ${ARGN})
    file(RELATIVE_PATH here ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    list(TRANSFORM arg_FOLDERS PREPEND ${here}/ OUTPUT_VARIABLE own)
    list(TRANSFORM own REPLACE "/\\.$" "")
    list(TRANSFORM arg_USES PREPEND stepboard_)
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND arg_SOURCES ${found})
    endforeach()
    set(allowed ${own})
    foreach(used IN LISTS arg_USES)
        get_target_property(theirs ${used} STEPBOARD_FOLDERS)
        list(APPEND allowed ${theirs})
    endforeach()
    list(REMOVE_DUPLICATES allowed)

    add_library(stepboard_${name} STATIC ${arg_SOURCES})
    set_target_properties(stepboard_${name} PROPERTIES STEPBOARD_FOLDERS "${allowed}")
    target_include_directories(stepboard_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(stepboard_${name} PUBLIC ${arg_USES} ${arg_LINKS})
    add_custom_command(TARGET stepboard_${name} PRE_LINK WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
                       COMMAND ${CMAKE_COMMAND} "-DFOLDERS=${own}" "-DALLOWED=${allowed}" -P tests/layers/includes.cmake)
endfunction()

# stepboard_precompile(LIBRARY [ALSO ...] HEADERS ...)
# Precompiles the headers that would otherwise take most of a file's time: those of Qt and the standard library, and
# the engine's reader. The interface's own stay out, so that an edit there rebuilds only what includes it.
# ALSO names libraries with the same flags, which share the result.
set(STEPBOARD_ENGINE_HEADERS <map> <ranges> ${PROJECT_SOURCE_DIR}/engine/input/edits.h ${PROJECT_SOURCE_DIR}/engine/input/parsed_text.h)
function(stepboard_precompile library)
    cmake_parse_arguments(arg "" "" "ALSO;HEADERS" ${ARGN})
    target_precompile_headers(stepboard_${library} PRIVATE ${arg_HEADERS} ${STEPBOARD_ENGINE_HEADERS})
    foreach(other IN LISTS arg_ALSO)
        target_precompile_headers(stepboard_${other} REUSE_FROM stepboard_${library})
    endforeach()
endfunction()
set(CMAKE_PCH_PROLOGUE "") # It would mark them as the system's, and so hide them from warnings and the linter.

add_subdirectory(engine)

if(STEPBOARD_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
    # What a later Qt deprecates has no replacement in 6.4, so it is no reason for a warning.
    add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS QT_WARN_DEPRECATED_UP_TO=0x060400)
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc needs no library, so nothing waits for one.
    add_subdirectory(ui)
    add_subdirectory(resources)
    add_subdirectory(app)
    if(UNIX AND NOT APPLE)
        add_subdirectory(resources/packaging)
    endif()
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
