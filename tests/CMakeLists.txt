find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Boost 1.74 CONFIG REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC app_commands Qt6::Test)
set_target_properties(test_support PROPERTIES UNITY_BUILD ${DRIFTLAB_UNITY})
set_source_files_properties(support/system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A test's own code is not worth optimising: that would take longer than running it.
set(test_options $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
# CMake gives a program -fPIE and a library -fPIC, but a precompiled header serves only its own setting.
list(APPEND test_options $<$<NOT:$<PLATFORM_ID:Windows>>:-fPIC>)
driftlab_precompile(test_headers HEADERS <QApplication> <QProcess> <QTest> <QThread> <QWidget> <random>
    LIBRARIES Qt6::Test Qt6::Widgets glm::glm)
target_compile_options(test_headers PRIVATE ${test_options})

# The tests that can tell one version of Qt from another, because they use QRhi, widgets or file formats.
set(depend_on_qt authoring baking chart checking command_line device editing explain export layout monkey presenting resilience
    scene_file window)
# Parallel runs start with these, so that no core is left idle at the end.
set(slowest analysis export laboratory lesson swarm)

# Each file is a program. On Linux it gets a home folder and a display of its own.
file(GLOB tests CONFIGURE_DEPENDS core/*_test.cpp app/*_test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    qt_generate_moc(${source} ${name}.moc)
    list(APPEND moc_files ${name}.moc)
    add_executable(${name} ${source})
    add_dependencies(${name} test_mocs)
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_compile_options(${name} PRIVATE ${test_options})
    target_precompile_headers(${name} REUSE_FROM test_headers)
    if(name STREQUAL "worker_test")
        target_link_libraries(${name} PRIVATE core_checking Qt6::Test Qt6::Widgets)
    else()
        target_link_libraries(${name} PRIVATE test_support Boost::headers)
    endif()
    if(LINUX)
        add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/isolate $<TARGET_FILE:${name}>)
    else()
        add_test(NAME ${name} COMMAND ${name})
        # There is one desktop, and only one window at a time can have its keyboard.
        set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
        # Without a console, Qt Test on Windows would report to a debugger.
        set_tests_properties(${name} PROPERTIES ENVIRONMENT_MODIFICATION QT_FORCE_STDERR_LOGGING=set:1)
    endif()
    set_tests_properties(${name} PROPERTIES
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        ENVIRONMENT "DRIFTLAB_PROGRAM=$<TARGET_FILE:driftlab>;MESA_SHADER_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/cache")
    string(REPLACE "_test" "" subject ${name})
    if(subject IN_LIST depend_on_qt)
        set_tests_properties(${name} PROPERTIES LABELS qt)
        list(APPEND qt_tests ${name})
    endif()
    if(subject IN_LIST slowest)
        set_tests_properties(${name} PROPERTIES COST 100)
    endif()
endforeach()
add_custom_target(test_mocs DEPENDS ${moc_files})
add_custom_target(qt_tests DEPENDS driftlab ${qt_tests})

# Benchmarks are built and linted with the tests, and run by ./run bench.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*_bench.cpp)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support Boost::headers)
endforeach()

add_executable(data_strings tools/data_strings.cpp)
target_link_libraries(data_strings PRIVATE core_lesson)
# It reads only the source, and needs a newer bash than a Mac's.
if(LINUX)
    add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations --check)
    set_tests_properties(translations PROPERTIES
        ENVIRONMENT "LUPDATE=$<TARGET_FILE:Qt6::lupdate>;DATA_STRINGS=$<TARGET_FILE:data_strings>")
endif()

# Without Clang it is still compiled, so that it keeps up with the code and is linted.
if(DRIFTLAB_FUZZ)
    add_executable(readers_fuzzer fuzz/readers_fuzzer.cpp)
    target_link_options(readers_fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(readers_fuzzer OBJECT fuzz/readers_fuzzer.cpp)
endif()
target_link_libraries(readers_fuzzer PRIVATE core_code)

foreach(user_of_rhi baking_test device_test resilience_test)
    target_link_libraries(${user_of_rhi} PRIVATE Qt6::GuiPrivate Qt6::ShaderToolsPrivate)
endforeach()
target_link_libraries(export_test PRIVATE Qt6::Svg)
# Odeint copies its steppers' scratch arrays before it fills them, and GCC reports that through inlining.
foreach(user_of_odeint odeint_test adaptive_bench swarm_bench)
    target_compile_options(${user_of_odeint} PRIVATE
        $<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized -Wno-maybe-uninitialized>)
endforeach()

# What ./run bench builds. The CUDA peers are among it only where there is a compiler for them.
add_custom_target(benchmarks DEPENDS adaptive_bench bodies_bench soak_bench swarm_bench table_bench window_bench)
configure_file(bench/rebound_peer.py . COPYONLY)
find_program(DRIFTLAB_NVCC nvcc PATHS /usr/local/cuda/bin)
if(DRIFTLAB_NVCC AND LINUX)
    foreach(peer cuda_peer gravity_peer)
        add_custom_command(OUTPUT ${peer} DEPENDS bench/${peer}.cu VERBATIM
            COMMAND ${DRIFTLAB_NVCC} -O3 -use_fast_math -arch=all-major -o ${peer} ${CMAKE_CURRENT_SOURCE_DIR}/bench/${peer}.cu)
    endforeach()
    add_custom_target(peers DEPENDS cuda_peer gravity_peer)
    add_dependencies(benchmarks peers)
endif()
