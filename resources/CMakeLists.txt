# Examples, listings and lessons are compiled into the program, so it needs no files beside it.
list(TRANSFORM STEPBOARD_PROBLEMS APPEND "/*" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})

qt_add_resources(stepboard_ui_base content PREFIX / FILES ${files} icons/stepboard.png)

file(GLOB player CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} player/*.html player/*.css player/*.js)
qt_add_resources(stepboard_ui_base player PREFIX / FILES ${player})

file(GLOB run CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} run/* trace/*.py trace/*.java trace/*.h)
qt_add_resources(stepboard_ui_base run PREFIX / FILES ${run})

find_file(STEPBOARD_ICON_FONT MaterialIcons-Regular.ttf PATHS /usr/share/fonts/truetype/material-design-icons-iconfont
          NO_CMAKE_FIND_ROOT_PATH DOC "The Material Icons font, which is compiled into the program")
if(STEPBOARD_ICON_FONT)
    configure_file(${STEPBOARD_ICON_FONT} icons.ttf COPYONLY)
    qt_add_resources(stepboard_ui_base icons PREFIX /icons BASE ${CMAKE_CURRENT_BINARY_DIR}
                     FILES ${CMAKE_CURRENT_BINARY_DIR}/icons.ttf)
else()
    message(STATUS "Stepboard: leaving out the icons, which need Material Icons (fonts-material-design-icons-iconfont)")
endif()

# F1 shows the manual.
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/pictures/*.png)
qt_add_resources(stepboard_ui_base manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

find_package(Qt6LinguistTools QUIET)
if(TARGET Qt6::lrelease)
    set(lrelease Qt6::lrelease)
elseif(CMAKE_CROSSCOMPILING)
    find_program(lrelease lrelease PATHS ${QT_HOST_PATH} PATH_SUFFIXES lib/qt6/bin bin NO_DEFAULT_PATH)
endif()
if(lrelease)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/stepboard_ko.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS translations/stepboard_ko.ts VERBATIM
                       COMMAND ${lrelease} -silent ${CMAKE_CURRENT_SOURCE_DIR}/translations/stepboard_ko.ts -qm ${compiled})
    qt_add_resources(stepboard_ui_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
else()
    message(STATUS "Stepboard: leaving out Korean, which needs Qt LinguistTools (qt6-tools-dev, qt6-l10n-tools)")
endif()
