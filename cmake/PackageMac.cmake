# A disk image with the application, which brings its own Qt.
set(manual Manual)
set(data .)
install(TARGETS driftlab BUNDLE DESTINATION .)
set_target_properties(driftlab PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

find_program(DRIFTLAB_MACDEPLOYQT macdeployqt HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
# Copying the libraries breaks their signatures, and an Arm Mac runs nothing unsigned. "-" signs with no identity.
file(CONFIGURE OUTPUT take_libraries.cmake @ONLY CONTENT [[
set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Driftlab.app")
execute_process(COMMAND "@DRIFTLAB_MACDEPLOYQT@" "${bundle}" "-libpath=@QT6_INSTALL_PREFIX@/@QT6_INSTALL_LIBS@"
    COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
]])
install(SCRIPT ${PROJECT_BINARY_DIR}/take_libraries.cmake)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME driftlab-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME Driftlab)
set(CPACK_PACKAGE_ICON ${desktop}/driftlab.icns)
