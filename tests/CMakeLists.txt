find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Boost 1.74 CONFIG REQUIRED)

# A test's own code is not worth optimising: that would take longer than running it.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC app_window Qt6::Test Boost::headers)
target_compile_options(test_support PRIVATE ${unoptimised})
set_target_properties(test_support PROPERTIES UNITY_BUILD ${DRIFTLAB_UNITY} UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(support/system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# All tests are one program, and the tests of a folder are compiled as one file.
file(GLOB tests CONFIGURE_DEPENDS core/*_test.cpp app/*_test.cpp)
add_executable(driftlab_tests main.cpp ${tests})
add_dependencies(driftlab_tests driftlab test_mocs)
target_link_libraries(driftlab_tests PRIVATE test_support Qt6::GuiPrivate Qt6::ShaderToolsPrivate Qt6::Svg)
target_include_directories(driftlab_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# GCC takes each file of tests for a header there, and so objects to its unnamed namespace.
target_compile_options(driftlab_tests PRIVATE ${unoptimised} $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
set_target_properties(driftlab_tests PROPERTIES UNITY_BUILD ${DRIFTLAB_UNITY} UNITY_BUILD_MODE GROUP)

# The tests that can tell one version of Qt from another, because they use QRhi, widgets or file formats.
set(depend_on_qt authoring baking chart checking command_line device editing explain export layout monkey presenting
    resilience scene_file window)
# The tests that are about a device. Only they run on OpenGL too, and under Vulkan's validation layers.
set(about_devices baking combination device reference resilience swarm)
# Parallel runs start with these, so that no core is left idle at the end.
set(slowest bodies celestial combination lesson pictures swarm)

# Each file runs in a process of its own. On Linux that gets a home folder and a display of its own.
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    qt_generate_moc(${source} ${name}.moc)
    list(APPEND moc_files ${name}.moc)
    if(LINUX)
        add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/isolate $<TARGET_FILE:driftlab_tests> ${name})
    else()
        add_test(NAME ${name} COMMAND driftlab_tests ${name})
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
    endif()
    if(subject IN_LIST about_devices)
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT DRIFTLAB_TEST_OF_DEVICES=ON)
    endif()
    if(subject IN_LIST slowest)
        set_tests_properties(${name} PROPERTIES COST 100)
    endif()
endforeach()
add_custom_target(test_mocs DEPENDS ${moc_files})

add_executable(data_strings tools/data_strings.cpp)
target_link_libraries(data_strings PRIVATE core_teaching)
target_compile_options(data_strings PRIVATE ${unoptimised})
# It reads only the source, and needs a newer bash than a Mac's.
if(LINUX)
    add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations --check)
    set_tests_properties(translations PROPERTIES
        ENVIRONMENT "LUPDATE=$<TARGET_FILE:Qt6::lupdate>;DATA_STRINGS=$<TARGET_FILE:data_strings>")
endif()

if(DRIFTLAB_FUZZ)
    add_executable(readers_fuzzer fuzz/readers_fuzzer.cpp)
    target_link_options(readers_fuzzer PRIVATE -fsanitize=fuzzer)
    target_link_libraries(readers_fuzzer PRIVATE core_teaching)
endif()

# ./run bench builds these. The linter reads them too, which keeps them up with the code.
add_custom_target(benchmarks)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*_bench.cpp)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_dependencies(benchmarks ${name})
endforeach()
# Odeint copies its steppers' scratch arrays before it fills them, and GCC reports that through inlining.
foreach(user_of_odeint adaptive_bench swarm_bench)
    target_compile_options(${user_of_odeint} PRIVATE
        $<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized -Wno-maybe-uninitialized>)
endforeach()
configure_file(bench/rebound_peer.py . COPYONLY)
# The CUDA peers are built only where there is a compiler for them.
find_program(DRIFTLAB_NVCC nvcc PATHS /usr/local/cuda/bin)
if(DRIFTLAB_NVCC AND LINUX)
    foreach(peer cuda_peer gravity_peer)
        add_custom_command(OUTPUT ${peer} DEPENDS bench/${peer}.cu VERBATIM
            COMMAND ${DRIFTLAB_NVCC} -O3 -use_fast_math -arch=all-major -o ${peer} ${CMAKE_CURRENT_SOURCE_DIR}/bench/${peer}.cu)
    endforeach()
    add_custom_target(peers DEPENDS cuda_peer gravity_peer)
    add_dependencies(benchmarks peers)
endif()
