find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

stepboard_library(naive SOURCES support/naive.cpp USES engine)

# Each FOLDER/NAME_test.cpp is a Qt Test program, and the test FOLDER.NAME.
function(stepboard_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_custom_target(${folder}_tests)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "_test$" "" short ${name})
        add_executable(${folder}_${name} ${source})
        set_target_properties(${folder}_${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${folder}_${name} PRIVATE Qt6::Test ${ARGN})
        add_dependencies(${folder}_tests ${folder}_${name})
        add_test(NAME ${folder}.${short} COMMAND ${folder}_${name})
        set_tests_properties(${folder}.${short} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

stepboard_tests(engine stepboard_naive)

# With libFuzzer this is a program; otherwise it is only compiled, so that it cannot rot.
if(STEPBOARD_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(reader_fuzzer fuzz/reader_fuzzer.cpp)
    target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(reader_fuzzer OBJECT fuzz/reader_fuzzer.cpp)
endif()
target_link_libraries(reader_fuzzer PRIVATE stepboard_engine)
