# A zip that needs no administrator, and an installer. Each is one folder with all the libraries in it.
set(manual manual)
set(data .)
install(TARGETS driftlab driftlab_console DESTINATION .)

cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_BINS} OUTPUT_VARIABLE qt_libraries)
cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_PLUGINS} platforms/qwindows.dll OUTPUT_VARIABLE qt_plugin)
install(FILES ${qt_plugin} DESTINATION platforms)
# MSYS2 keeps the licences of its libraries together.
install(DIRECTORY ${QT6_INSTALL_PREFIX}/share/licenses/ DESTINATION licences OPTIONAL)
set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
include(InstallRequiredSystemLibraries)

# windeployqt would leave out the libraries that MSYS2's Qt needs, and does not run in a cross build.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
set(library_folders ${qt_libraries} ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
file(CONFIGURE OUTPUT take_libraries.cmake @ONLY CONTENT [[
set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
if("@MINGW@")
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND "@CMAKE_OBJDUMP@")
endif()
set(folders "@library_folders@")
if(NOT CMAKE_HOST_WIN32)
    # CMake looks for each name in lower case, and then opens it as it is spelled.
    list(APPEND folders "@PROJECT_BINARY_DIR@/both-cases")
    file(MAKE_DIRECTORY "@PROJECT_BINARY_DIR@/both-cases")
    file(GLOB names RELATIVE "@qt_libraries@" "@qt_libraries@/*.dll")
    foreach(name IN LISTS names)
        string(TOLOWER ${name} lower)
        file(COPY_FILE "@qt_libraries@/${name}" "@PROJECT_BINARY_DIR@/both-cases/${lower}")
        file(COPY_FILE "@qt_libraries@/${name}" "@PROJECT_BINARY_DIR@/both-cases/${name}")
    endforeach()
endif()
# What is not found is Windows' own.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "@PROJECT_BINARY_DIR@/driftlab.exe" MODULES "@qt_plugin@"
    DIRECTORIES ${folders} PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[/\\][Ss]ystem32[/\\]"
    RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR of_windows CONFLICTING_DEPENDENCIES_PREFIX twice)
foreach(name IN LISTS twice_FILENAMES)
    list(GET twice_${name} 0 first)
    list(APPEND libraries ${first})
endforeach()
if(NOT libraries MATCHES "[Qq]t6[Cc]ore")
    message(FATAL_ERROR "Qt's libraries were not found in @qt_libraries@")
endif()
file(INSTALL ${libraries} DESTINATION "${CMAKE_INSTALL_PREFIX}")
]])
install(SCRIPT ${PROJECT_BINARY_DIR}/take_libraries.cmake)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME driftlab-${PROJECT_VERSION}-windows-x86_64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Driftlab)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Driftlab)
set(CPACK_PACKAGE_EXECUTABLES driftlab Driftlab)
set(CPACK_RESOURCE_FILE_LICENSE ${desktop}/copyright)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_DISPLAY_NAME Driftlab)
set(CPACK_NSIS_PACKAGE_NAME Driftlab)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_MUI_ICON ${desktop}/driftlab.ico)
set(CPACK_NSIS_MUI_UNIICON ${desktop}/driftlab.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME driftlab.exe)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MODIFY_PATH ON)
# Other programs' files end in .toml too, so Driftlab only offers itself under Open With.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr HKLM "Software\Classes\Driftlab.File" "" "Driftlab scene or lesson"
    WriteRegStr HKLM "Software\Classes\Driftlab.File\shell\open\command" "" '"$INSTDIR\driftlab.exe" "%1"'
    WriteRegStr HKLM "Software\Classes\.toml\OpenWithProgids" "Driftlab.File" ""
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey HKLM "Software\Classes\Driftlab.File"
    DeleteRegValue HKLM "Software\Classes\.toml\OpenWithProgids" "Driftlab.File"
]])
