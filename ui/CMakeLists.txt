# Each folder is a library, and may use only those above it.
stepboard_library(ui_base FOLDERS base USES engine_shared LINKS Qt6::Gui)
stepboard_library(ui_figure FOLDERS figure USES ui_base)
stepboard_library(ui_scene FOLDERS scene USES ui_figure)
foreach(problem IN LISTS STEPBOARD_PROBLEMS)
    stepboard_library(ui_${problem} FOLDERS problems/${problem} USES ui_scene engine_${problem})
    list(APPEND problem_libraries ui_${problem})
endforeach()
stepboard_library(ui_problems FOLDERS problems USES engine ${problem_libraries})
stepboard_library(ui_files FOLDERS files USES ui_problems)
stepboard_library(ui_export FOLDERS export export/office USES ui_files)
stepboard_library(ui_check FOLDERS check USES ui_export)
stepboard_library(ui_lesson FOLDERS lesson USES ui_check)
stepboard_library(ui_document FOLDERS document USES ui_lesson)
stepboard_library(ui_widgets FOLDERS widgets/controls widgets/editor widgets/tools widgets/lesson widgets/check
                  widgets/dialogs widgets/present USES ui_document LINKS Qt6::Widgets)
stepboard_library(ui_window FOLDERS window window/menus window/present USES ui_widgets)

target_sources(stepboard_ui_base PRIVATE base/platform/$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp)
set_target_properties(stepboard_ui_base stepboard_ui_document stepboard_ui_widgets stepboard_ui_window
                      PROPERTIES AUTOMOC ON)

set(common <QDir> <QJsonArray> <QJsonObject> <QPainter> <QPainterPath> <QPointer> <QRegularExpression> <QTimer>
           <QUndoStack> <chrono> <map> <mutex> <random> <ranges> <variant> engine/core/choices.h ui/base/text.h)
stepboard_precompile(ui_base ALSO ui_figure HEADERS ${common})
stepboard_precompile(ui_scene ALSO ${problem_libraries} ui_problems ui_files ui_export ui_check ui_lesson ui_document
                     HEADERS ${common} ui/figure/markdown.h ui/scene/classroom.h ui/scene/framed_scene.h)
set(widgets <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QMainWindow> <QMenu> <QSpinBox> <QToolButton>)
stepboard_precompile(ui_widgets ALSO ui_window HEADERS ${common} ${widgets} ui/document/workspace.h)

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
