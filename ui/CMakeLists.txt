# No widgets: what a problem needs in order to be drawn and described.
stepboard_library(ui_shared FOLDERS text figure scene USES engine_shared LINKS Qt6::Gui)

foreach(problem IN LISTS STEPBOARD_PROBLEMS)
    stepboard_library(ui_${problem} FOLDERS ${problem} USES ui_shared engine_${problem})
    list(APPEND problem_libraries ui_${problem})
endforeach()

# Still no widgets: all that the commands need.
stepboard_library(ui_core SOURCES problems.cpp platform/$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp
                  FOLDERS input export lesson check USES engine ${problem_libraries})

stepboard_library(ui FOLDERS document controls tools page dialogs window USES ui_core LINKS Qt6::Widgets)
set_target_properties(stepboard_ui PROPERTIES AUTOMOC ON)

# Nearly every file spends most of its time on these. The libraries without widgets share one set.
target_precompile_headers(stepboard_ui_shared PRIVATE <QBrush> <QFont> <QImage> <QJsonObject> <QPainterPath> <QPen>
                          <algorithm> <any> <chrono> <functional> <map> <memory> <random> <span> <variant>)
foreach(library IN LISTS problem_libraries ITEMS ui_core)
    target_precompile_headers(stepboard_${library} REUSE_FROM stepboard_ui_shared)
endforeach()
target_precompile_headers(stepboard_ui PRIVATE ${STEPBOARD_WIDGET_HEADERS})

# An optional format is one source file, or its stand-in.
function(stepboard_optional_format format library needs)
    if(TARGET ${library})
        target_sources(stepboard_ui_core PRIVATE export/optional/${format}.cpp)
        target_link_libraries(stepboard_ui_core PRIVATE ${library})
        set_source_files_properties(export/optional/${format}.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    else()
        target_sources(stepboard_ui_core PRIVATE export/optional/no_${format}.cpp)
        message(STATUS "Stepboard: leaving out ${format} export, which needs ${needs}")
    endif()
endfunction()

find_package(Qt6Svg QUIET)
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
    pkg_check_modules(cgif QUIET IMPORTED_TARGET GLOBAL cgif)
endif()
stepboard_optional_format(svg Qt6::Svg "Qt Svg (qt6-svg-dev)")
stepboard_optional_format(gif PkgConfig::cgif "cgif and pkg-config (libcgif-dev, pkgconf)")
