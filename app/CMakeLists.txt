set(core core/base core/rule core/model core/compute core/swarm core/timeline core/analysis core/io core/lesson)
driftlab_precompile(app_headers
    HEADERS <QAction> <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QMouseEvent> <QPainter> <QPainterPath>
            <QThread> <QTimer> <QToolButton> <QWidget>
    LIBRARIES Qt6::Widgets glm::glm)

driftlab_layer(app/look PRECOMPILED app_headers
    USES core/base PUBLIC Qt6::Widgets)
driftlab_layer(app/editing PRECOMPILED app_headers
    USES ${core} app/look)
driftlab_layer(app/panes PRECOMPILED app_headers
    USES ${core} app/look app/editing)
driftlab_layer(app/charts PRECOMPILED app_headers
    USES ${core} app/look PRIVATE Qt6::Charts)
driftlab_layer(app/inspector PRECOMPILED app_headers
    USES ${core} app/look app/editing app/panes app/charts)
driftlab_layer(app/export PRECOMPILED app_headers
    USES ${core} app/look app/panes app/charts app/inspector PRIVATE Qt6::Svg)
driftlab_layer(app/lecture PRECOMPILED app_headers
    USES ${core} app/look app/editing app/inspector)
driftlab_layer(app/window PRECOMPILED app_headers
    USES ${core} app/look app/editing app/panes app/charts app/inspector app/export app/lecture)
driftlab_layer(app/commands PRECOMPILED app_headers
    USES ${core} core/compute/rhi app/look app/editing app/inspector app/export app/lecture app/window)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
if(translations)
    qt_add_translation(compiled_translations ${translations} OPTIONS -silent -nounfinished)
    qt_add_resources(app_look translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})
endif()

add_executable(driftlab main.cpp)
target_link_libraries(driftlab PRIVATE app_commands)
target_compile_definitions(driftlab PRIVATE DRIFTLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(driftlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
