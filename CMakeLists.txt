cmake_minimum_required(VERSION 3.25)
project(Driftlab VERSION 0.1.0 DESCRIPTION "A workbench that shows why simulations drift" LANGUAGES CXX)

option(DRIFTLAB_TESTS "Build the tests and benchmarks" OFF)
option(DRIFTLAB_STRICT "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOMOC ON)

# Metal reads buffers back wrongly before Qt 6.7.2.
if(APPLE)
    set(oldest_qt 6.7.2)
else()
    set(oldest_qt 6.4)
endif()
find_package(Qt6 ${oldest_qt} REQUIRED COMPONENTS Core Gui Widgets Charts ShaderTools)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate ShaderToolsPrivate)
endif()
find_package(glm REQUIRED)
find_package(tomlplusplus REQUIRED)

include(cmake/Layers.cmake)

add_subdirectory(core)
add_subdirectory(app)

if(DRIFTLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
