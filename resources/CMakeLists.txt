# Examples, listings and lessons are compiled into the program, so it needs no files beside it.
list(TRANSFORM STEPBOARD_PROBLEMS APPEND "/*" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})

qt_add_resources(stepboard_ui_shared content PREFIX / FILES ${files})
