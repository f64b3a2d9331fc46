driftlab_library(app_panes LIGHT
    LAYERS app/look app/editing app/scenery app/panes app/models/particle app/models/equations app/models/bodies app/models
    PUBLIC Qt6::Widgets)
driftlab_library(app_figures LIGHT LAYERS app/charts app/inspector app/export app/lecture PRIVATE Qt6::Charts Qt6::Svg)
driftlab_library(app_window LIGHT LAYERS app/workbench app/dialogs app/menus app/window app/commands)
driftlab_embed(app_window README.md CHANGELOG.md docs/*.md docs/images/*.png)
# Windows' headers are full of macros.
set_source_files_properties(commands/terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent -nounfinished)
# Qt's own words, such as those on a dialog's buttons, go in too, so that no package has to bring them.
cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_TRANSLATIONS} OUTPUT_VARIABLE qt_translations)
foreach(translation IN LISTS translations)
    string(REGEX REPLACE ".*/driftlab(_.+)\\.ts" "qtbase\\1.qm" name ${translation})
    if(EXISTS ${qt_translations}/${name})
        configure_file(${qt_translations}/${name} ${name} COPYONLY)
        list(APPEND compiled_translations ${CMAKE_CURRENT_BINARY_DIR}/${name})
    else()
        message(WARNING "${qt_translations}/${name} is missing, so Qt's dialogs stay in English.")
    endif()
endforeach()
qt_add_resources(app_panes translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

function(driftlab_program target)
    add_executable(${target} main.cpp ${ARGN})
    target_link_libraries(${target} PRIVATE app_window)
    target_compile_definitions(${target} PRIVATE DRIFTLAB_VERSION="${PROJECT_VERSION}")
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
if(WIN32)
    # A Windows program either opens a console or is not waited for by one, so there are two. Typing `driftlab`
    # finds driftlab.com first.
    configure_file(${desktop}/driftlab.rc.in driftlab.rc @ONLY)
    driftlab_program(driftlab driftlab.rc)
    driftlab_program(driftlab_console driftlab.rc)
    set_target_properties(driftlab PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
    set_target_properties(driftlab_console PROPERTIES OUTPUT_NAME driftlab SUFFIX .com
        PDB_NAME driftlab_console ARCHIVE_OUTPUT_NAME driftlab_console)
    add_dependencies(driftlab driftlab_console)
    if(MSVC)
        target_link_options(driftlab PRIVATE /MANIFEST:NO /ENTRY:mainCRTStartup)
        target_link_options(driftlab_console PRIVATE /MANIFEST:NO /INCREMENTAL:NO)
    endif()
elseif(APPLE)
    configure_file(${desktop}/Info.plist.in Info.plist @ONLY)
    driftlab_program(driftlab ${desktop}/driftlab.icns)
    set_source_files_properties(${desktop}/driftlab.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(driftlab PROPERTIES OUTPUT_NAME Driftlab MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
else()
    driftlab_program(driftlab)
endif()
