# Compiler settings for every target of the project.
add_library(driftlab_options INTERFACE)
target_include_directories(driftlab_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(driftlab_options INTERFACE QT_NO_KEYWORDS)
# A broken precondition stops the program in every build, so that it cannot show wrong numbers.
target_compile_definitions(driftlab_options INTERFACE QT_FORCE_ASSERTS)
if(MSVC)
    # A layer compiled as one file has more sections than an ordinary object may.
    target_compile_options(driftlab_options INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:/W4;/utf-8;/fp:precise;/bigobj>"
        "$<$<COMPILE_LANGUAGE:CXX>:/permissive-;/Zc:preprocessor;$<$<BOOL:${DRIFTLAB_STRICT}>:/WX>>")
    target_compile_definitions(driftlab_options INTERFACE NOMINMAX _CRT_NONSTDC_NO_WARNINGS _CRT_SECURE_NO_WARNINGS)
else()
    # Without contraction the CPU rounds after every operation, as a `precise` kernel does.
    target_compile_options(driftlab_options INTERFACE
        -ffp-contract=off -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        -Wno-missing-field-initializers $<$<BOOL:${DRIFTLAB_STRICT}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It takes every lookup by a temporary name, such as systemById("spring"), to return a part of that name.
    target_compile_options(driftlab_options INTERFACE -Wno-dangling-reference)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC does not align the stack for AVX on Windows, yet stores vectors on it as if it did.
    target_compile_options(driftlab_options INTERFACE -Wa,-muse-unaligned-vector-move,-mbig-obj)
endif()
if(WIN32)
    # Parsers and shader compilers recurse, and Windows gives a thread 1 MiB unless the program asks for more.
    target_link_options(driftlab_options INTERFACE $<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

# Qt's headers take most of the compile time, so they are precompiled once for core and once for app.
function(driftlab_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PUBLIC driftlab_options ${arg_LIBRARIES})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS}
        <QDir> <QRegularExpression> <QTimer> <algorithm> <cmath> <functional> <map> <memory>
        <optional> <span> <vector> <glm/glm.hpp>)
endfunction()

# Makes the sources in `folder` a library, named after its path: core/rule gives core_rule.
# The build fails if they include a project header from any folder but those named before it, or a header that
# belongs to a library which only another layer may see (cmake/CheckIncludes.cmake).
function(driftlab_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PRECOMPILED" "PUBLIC;PRIVATE")
    string(REPLACE "/" "_" target ${folder})
    get_property(earlier GLOBAL PROPERTY DRIFTLAB_LAYERS)
    set_property(GLOBAL APPEND PROPERTY DRIFTLAB_LAYERS ${folder})
    string(REPLACE "/" "_" used_targets "${earlier}")
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC driftlab_options ${used_targets} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${DRIFTLAB_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    if(arg_PRECOMPILED)
        target_precompile_headers(${target} REUSE_FROM ${arg_PRECOMPILED})
    endif()
    string(REPLACE ";" "," uses "${earlier}")
    add_custom_command(TARGET ${target} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLAYER=${folder} -DUSES=${uses}
                -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
endfunction()

# Compiles the files that match the patterns into a target, as :/<path from the project's root>.
function(driftlab_embed target)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(${target} ${target}_files PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files})
endfunction()
