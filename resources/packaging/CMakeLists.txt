set(data ${CMAKE_INSTALL_DATADIR})
install(FILES stepboard.desktop DESTINATION ${data}/applications COMPONENT program)
install(FILES stepboard.xml DESTINATION ${data}/mime/packages COMPONENT program)
install(FILES local.stepboard.stepboard.metainfo.xml DESTINATION ${data}/metainfo COMPONENT program)
install(FILES ../icons/stepboard.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT program)
install(FILES ../icons/stepboard.png DESTINATION ${data}/icons/hicolor/256x256/apps COMPONENT program)
install(FILES stepboard.apparmor DESTINATION ${data}/stepboard COMPONENT program)
if(STEPBOARD_ICON_FONT)
    # The font is compiled into the program, so its licence goes with that.
    install(FILES /usr/share/doc/fonts-material-design-icons-iconfont/copyright OPTIONAL
            DESTINATION ${data}/doc/stepboard RENAME material-icons.txt COMPONENT program)
endif()

set(manual_page ${CMAKE_CURRENT_BINARY_DIR}/stepboard.1)
configure_file(stepboard.1 ${manual_page} COPYONLY)
file(ARCHIVE_CREATE OUTPUT ${manual_page}.gz PATHS ${manual_page} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES ${manual_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME stepboard)
set(CPACK_PACKAGE_CONTACT "The Stepboard maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "visualizer for teaching olympiad problems")
set(CPACK_PACKAGE_DESCRIPTION "Stepboard opens a problem's input, plays its solution on a timeline, and
exports pictures, slides and worksheets. It also finds a small input on which a
student's program is wrong. The engine's CMake package is included.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so cannot be found by looking at the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-noto-cjk | fonts-nanum")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, gdb, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3, pypy3, default-jdk-headless, nodejs, kotlin")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/postinst ${CMAKE_CURRENT_SOURCE_DIR}/prerm)
include(CPack)
