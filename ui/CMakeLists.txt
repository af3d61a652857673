# Each folder is a library. It may use only those above it, and names those that it includes.
stepboard_library(ui_base FOLDERS base USES engine_shared LINKS Qt6::Gui)
stepboard_library(ui_run FOLDERS run USES ui_base)
stepboard_library(ui_figure FOLDERS figure USES ui_base)
stepboard_library(ui_scene FOLDERS scene USES ui_figure)
foreach(problem IN LISTS STEPBOARD_PROBLEMS)
    stepboard_library(ui_${problem} FOLDERS problems/${problem} USES ui_scene engine_${problem})
    list(APPEND problem_libraries ui_${problem})
endforeach()
stepboard_library(ui_problems FOLDERS problems USES engine ${problem_libraries})
stepboard_library(ui_files FOLDERS files USES ui_problems)
stepboard_library(ui_export FOLDERS export export/office USES ui_files)
stepboard_library(ui_check FOLDERS check USES ui_export ui_run)
stepboard_library(ui_lesson FOLDERS lesson USES ui_export)
stepboard_library(ui_document FOLDERS document USES ui_check ui_lesson)
stepboard_library(ui_widgets FOLDERS widgets/controls widgets/editor widgets/tools widgets/lesson widgets/check
                  widgets/dialogs widgets/present USES ui_document LINKS Qt6::Widgets)
stepboard_library(ui_window FOLDERS window window/menus window/present USES ui_widgets)

target_sources(stepboard_ui_base PRIVATE base/platform/$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp)
# The system's macros stay out of the other files.
set_source_files_properties(base/platform/windows.cpp base/platform/posix.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT WIN32)
    # Every checked program is run by this one. A sanitizer's memory would be counted as that program's.
    add_executable(stepboard-supervisor base/platform/supervisor.cpp)
    target_include_directories(stepboard-supervisor PRIVATE ${PROJECT_SOURCE_DIR})
    if(STEPBOARD_SANITIZE)
        target_compile_options(stepboard-supervisor PRIVATE -fno-sanitize=all)
        target_link_options(stepboard-supervisor PRIVATE -fno-sanitize=all)
    endif()
    set_target_properties(stepboard-supervisor PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                          ${PROJECT_BINARY_DIR}/bin$<$<PLATFORM_ID:Darwin>:/stepboard.app/Contents/MacOS>)
    add_dependencies(stepboard_ui_run stepboard-supervisor)
    install(TARGETS stepboard-supervisor RUNTIME COMPONENT program)
endif()
set_target_properties(stepboard_ui_base stepboard_ui_document stepboard_ui_widgets stepboard_ui_window
                      PROPERTIES AUTOMOC ON)

set(common <QDir> <QImage> <QJsonArray> <QJsonObject> <QPainter> <QPainterPath> <QPointer> <QRegularExpression> <QTimer>
           <QUndoStack> <chrono> <mutex> <random> <variant>)
set(widgets ${common} <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QMainWindow> <QMenu> <QSpinBox> <QToolButton>)
set(STEPBOARD_WIDGET_HEADERS ${widgets} PARENT_SCOPE)
set(optimised ui_figure ui_scene ${problem_libraries} ui_problems ui_files ui_export ui_lesson)
stepboard_precompile(ui_base ALSO ${optimised} HEADERS ${common})
stepboard_precompile(ui_run ALSO ui_check ui_document HEADERS ${common})
stepboard_precompile(ui_widgets ALSO ui_window HEADERS ${widgets})
foreach(library ui_base ${optimised})
    target_compile_options(stepboard_${library} PRIVATE "${STEPBOARD_OPTIMISED}")
endforeach()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # These spend their time in Qt and in the drawing above. Only GCC shares a precompiled header between levels.
    foreach(library ui_export ui_lesson)
        target_compile_options(stepboard_${library} PRIVATE $<$<CONFIG:Release>:-O1>)
    endforeach()
endif()
foreach(library ui_run ui_check ui_document ui_widgets ui_window)
    target_compile_options(stepboard_${library} PRIVATE ${STEPBOARD_UNOPTIMISED})
endforeach()

# An optional format is one source file, or its stand-in.
function(stepboard_optional_format folder format library needs)
    if(TARGET ${library})
        target_sources(stepboard_ui_${folder} PRIVATE ${folder}/optional/${format}.cpp)
        target_link_libraries(stepboard_ui_${folder} PRIVATE ${library})
        set_source_files_properties(${folder}/optional/${format}.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    else()
        target_sources(stepboard_ui_${folder} PRIVATE ${folder}/optional/no_${format}.cpp)
        message(STATUS "Stepboard: leaving out ${format}, which needs ${needs}")
    endif()
endfunction()

find_package(Qt6Svg QUIET)
find_package(LibXml2 QUIET)
find_package(GIF 5.1 QUIET)
# Debian's CMake package for libzip fails unless its command-line tools are installed too.
find_path(ZIP_INCLUDE_DIR zip.h)
find_library(ZIP_LIBRARY zip)
if(ZIP_INCLUDE_DIR AND ZIP_LIBRARY)
    add_library(Zip::Zip UNKNOWN IMPORTED GLOBAL)
    set_target_properties(Zip::Zip PROPERTIES IMPORTED_LOCATION ${ZIP_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${ZIP_INCLUDE_DIR})
endif()
stepboard_optional_format(files html LibXml2::LibXml2 "libxml2 (libxml2-dev)")
stepboard_optional_format(export svg Qt6::Svg "Qt Svg (qt6-svg-dev)")
stepboard_optional_format(export gif GIF::GIF "giflib (libgif-dev)")
stepboard_optional_format(export pptx Zip::Zip "libzip (libzip-dev)")

# This goes over every byte of an input, which may have millions, while the window waits.
set_source_files_properties(widgets/editor/text_chunks.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS "${STEPBOARD_OPTIMISED}")
