# Builds the one class of Qt Svg that Stepboard uses, as a DLL of its own, from the source in QT_SVG_SOURCE. Unlike the
# whole module, that class also builds against an older Qt.
cmake_minimum_required(VERSION 3.22)
project(Svg LANGUAGES CXX)
find_package(Qt6 REQUIRED COMPONENTS Gui)

file(CONFIGURE OUTPUT QtSvg/qtsvgglobal.h CONTENT [[
#include <QtCore/qglobal.h>
#ifdef Svg_EXPORTS
#define Q_SVG_EXPORT Q_DECL_EXPORT
#else
#define Q_SVG_EXPORT Q_DECL_IMPORT
#endif
]])
configure_file(${QT_SVG_SOURCE}/src/svg/qsvggenerator.h QtSvg/QSvgGenerator COPYONLY)

add_library(Svg SHARED ${QT_SVG_SOURCE}/src/svg/qsvggenerator.cpp)
set_target_properties(Svg PROPERTIES PREFIX Qt6)
target_compile_definitions(Svg PRIVATE QT_USE_QSTRINGBUILDER)
target_include_directories(Svg PRIVATE ${PROJECT_BINARY_DIR} INTERFACE $<INSTALL_INTERFACE:include/QtSvg>)
target_link_libraries(Svg PUBLIC Qt6::Gui PRIVATE Qt6::GuiPrivate)

install(DIRECTORY ${PROJECT_BINARY_DIR}/QtSvg TYPE INCLUDE)
install(TARGETS Svg EXPORT Qt6SvgConfig)
install(EXPORT Qt6SvgConfig NAMESPACE Qt6:: DESTINATION lib/cmake/Qt6Svg)
