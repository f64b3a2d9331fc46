set(core core/base core/rule core/model core/compute core/timeline core/analysis core/io)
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
    USES ${core} app/look app/editing app/panes)
driftlab_layer(app/window PRECOMPILED app_headers
    USES ${core} app/look app/editing app/panes app/charts app/inspector)
driftlab_layer(app/commands PRECOMPILED app_headers
    USES ${core} core/compute/rhi app/look app/editing app/panes app/charts app/inspector app/window)

add_executable(driftlab main.cpp)
target_link_libraries(driftlab PRIVATE app_commands)
target_compile_definitions(driftlab PRIVATE DRIFTLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(driftlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
