find_package(Qt6 6.4 REQUIRED COMPONENTS Test OPTIONAL_COMPONENTS Network)

# `tests/run --quick` leaves these out.
set(slow_tests app.check app.confinement app.finding app.grade app.judge app.recording app.systems app.verdicts
               release.command_line ui.legibility ui.listings ui.marking ui.monkey ui.page ui.powerpoint ui.presenting
               ui.student_page ui.two_screens)

set(timeout 900)
if(CMAKE_CROSSCOMPILING)
    set(timeout 3600) # An emulator is slow to start a process, and a check starts hundreds.
endif()

add_compile_options("${STEPBOARD_OPTIMISED}")
stepboard_library(naive SOURCES support/naive.cpp USES engine LINKS Qt6::Test)
stepboard_precompile(naive HEADERS <QTest> <random>)

# stepboard_tests(PATH SUPPORT), where PATH ends in FOLDER
# The program FOLDER_tests holds every NAME_test.cpp in or below PATH, and each is the test FOLDER.NAME. It links the
# library SUPPORT, and shares its precompiled header.
function(stepboard_tests path support)
    get_filename_component(folder ${path} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*_test.cpp)
    if(path STREQUAL ui)
        list(FILTER sources EXCLUDE REGEX "/ui/document/") # They are a program of their own.
    endif()
    if(NOT TARGET Qt6::Network)
        list(FILTER sources EXCLUDE REGEX "/(page|student_page|rich_text|confinement)_test")
    endif()
    add_executable(${folder}_tests support/main.cpp ${sources})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}_tests PRIVATE ${support})
    target_precompile_headers(${folder}_tests REUSE_FROM ${support})
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "_test$" "" name ${name})
        set(test ${folder}.${name})
        add_test(NAME ${test} COMMAND ${folder}_tests ${name})
        # Qt 6.4's own limit is meant for each row of data, but can miss the start of the next, and so run on.
        set_tests_properties(${test} PROPERTIES TIMEOUT ${timeout}
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=${timeout}000")
        # Fontconfig and Qt's plug-ins keep memory to the end, so only the engine is held to leaking none.
        if(NOT folder STREQUAL engine)
            set_property(TEST ${test} APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
        endif()
        if(STEPBOARD_NO_SKIPS)
            set_tests_properties(${test} PROPERTIES FAIL_REGULAR_EXPRESSION "SKIP +:")
        endif()
        if(test IN_LIST slow_tests)
            # They start first, so that no core idles at the end.
            set_tests_properties(${test} PROPERTIES LABELS slow COST 1000)
        endif()
    endforeach()
endfunction()

stepboard_tests(engine stepboard_naive)
set_target_properties(engine_tests PROPERTIES UNITY_BUILD OFF) # Each file uses its own problem's namespace.

set(layers ${CMAKE_CURRENT_SOURCE_DIR}/layers)
add_test(NAME layers.names WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND ${CMAKE_COMMAND} "-DPROBLEMS=${STEPBOARD_PROBLEMS}" -P ${layers}/names.cmake)
# The check that every library's build runs can fail.
add_test(NAME layers.includes WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND ${CMAKE_COMMAND} -DFOLDERS=engine/input -DALLOWED=engine/input -P ${layers}/includes.cmake)
set_tests_properties(layers.includes PROPERTIES PASS_REGULAR_EXPRESSION "may not include[ \n]+engine/core/")

# A program of someone else's, built against the installed engine. It would lack the sanitizers' libraries.
if(NOT STEPBOARD_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
    add_test(NAME package.install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component engine --prefix ${prefix})
    add_test(NAME package.consumer
             COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/consumer ${prefix}-consumer
                     --build-generator ${CMAKE_GENERATOR}
                     --build-options -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                     --test-command consumer)
    set_tests_properties(package.install PROPERTIES FIXTURES_SETUP installed)
    set_tests_properties(package.consumer PROPERTIES FIXTURES_REQUIRED installed PASS_REGULAR_EXPRESSION "\n7 HTH 2 3\n")
endif()
# Only so that the linter knows how it is compiled.
add_library(consumer OBJECT EXCLUDE_FROM_ALL consumer/main.cpp)
target_include_directories(consumer PRIVATE ${PROJECT_SOURCE_DIR}/engine/api/include)

if(STEPBOARD_GUI)
    add_compile_options(${STEPBOARD_UNOPTIMISED})
    string(LENGTH "${STEPBOARD_SANITIZE}" sanitizers) # Its commas would split the expression.
    if(WIN32 AND CMAKE_CROSSCOMPILING)
        set(drive Z:) # Where Wine shows this system's files.
    endif()
    set(here ${drive}${CMAKE_CURRENT_SOURCE_DIR})
    add_compile_definitions(FIXTURES="${here}/fixtures" RELEASE_1="${here}/release/1" RELEASE_2="${here}/release/2"
                            RELEASE_3="${here}/release/3" STEPBOARD="${drive}$<TARGET_FILE:stepboard_console>" SANITIZED=$<BOOL:${sanitizers}>)
    # The documents' tests link no widgets.
    add_library(document_support STATIC support/workers.cpp)
    target_link_libraries(document_support PUBLIC stepboard_naive stepboard_ui_document)
    target_precompile_headers(document_support PRIVATE <QGuiApplication> <QPainter> <QTest> ${STEPBOARD_ENGINE_HEADERS})
    if(MINGW)
        target_sources(document_support PRIVATE support/mingw_main.cpp)
        set_target_properties(document_support PROPERTIES UNITY_BUILD OFF)
        target_link_options(document_support INTERFACE LINKER:--wrap=main,--undefined=__wrap_main)
    endif()
    stepboard_tests(ui/document document_support)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        # It is linked only under ThreadSanitizer. Otherwise it is here so that the linter knows how it is compiled.
        set(start _ZN11QThreadPool5startESt8functionIFvvEEi)
        set(wait _ZN11QThreadPool11waitForDoneEi)
        set(invoke _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
        add_library(thread_annotations OBJECT EXCLUDE_FROM_ALL support/thread_annotations.cpp)
        target_compile_definitions(thread_annotations PRIVATE POOL_START="${start}" POOL_WAIT="${wait}" INVOKE="${invoke}")
        target_compile_options(thread_annotations PRIVATE -fno-sanitize=thread)
        target_link_libraries(thread_annotations PRIVATE Qt6::Core)
        target_link_options(thread_annotations INTERFACE LINKER:--wrap=${start},--wrap=${wait},--wrap=${invoke})
        if(STEPBOARD_SANITIZE STREQUAL thread)
            target_link_libraries(document_tests PRIVATE thread_annotations)
        endif()
    endif()

    add_library(test_support STATIC support/scenes.cpp)
    target_link_libraries(test_support PUBLIC $<TARGET_NAME_IF_EXISTS:Qt6::Network> document_support stepboard_ui_window)
    target_precompile_headers(test_support PRIVATE ${STEPBOARD_WIDGET_HEADERS} <QFileDialog> <QMessageBox> <QTest>
                              ${STEPBOARD_ENGINE_HEADERS})
    add_executable(student support/student.cpp)
    target_link_libraries(student PRIVATE Qt6::Core)
    target_compile_definitions(test_support PUBLIC STUDENT="${drive}$<TARGET_FILE:student>")
    foreach(folder ui app release)
        stepboard_tests(${folder} test_support)
    endforeach()
    if(drive)
        set_property(TEST ui.type APPEND PROPERTY ENVIRONMENT WINEDEBUG=-all,warn+heap) # It overwrites what is freed.
    endif()
    add_dependencies(app_tests stepboard)
    add_dependencies(release_tests stepboard)
    add_dependencies(ui_tests student)

    add_executable(bare_qt bench/bare_qt.cpp)
    target_link_libraries(bare_qt PRIVATE Qt6::Gui)
    add_executable(benchmark bench/main.cpp bench/kernel.cpp bench/reading.cpp bench/exports.cpp bench/frames.cpp
                             bench/stalls.cpp bench/lessons.cpp bench/marking.cpp bench/replays.cpp)
    target_link_libraries(benchmark PRIVATE test_support)
    target_precompile_headers(benchmark REUSE_FROM test_support)
    # The baselines get the flags of the engine that they are compared with.
    set_source_files_properties(bench/kernel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                                COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O3>")
    target_compile_definitions(benchmark PRIVATE BARE_QT="$<TARGET_FILE:bare_qt>")
    add_dependencies(benchmark bare_qt stepboard)
endif()

# With libFuzzer this is a program; otherwise it is only compiled, so that it cannot rot.
if(STEPBOARD_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(reader_fuzzer fuzz/reader_fuzzer.cpp)
    target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(reader_fuzzer OBJECT fuzz/reader_fuzzer.cpp)
endif()
target_link_libraries(reader_fuzzer PRIVATE stepboard_engine)
