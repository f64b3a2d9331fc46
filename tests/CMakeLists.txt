find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Boost 1.74 CONFIG REQUIRED)

driftlab_precompile(test_headers HEADERS <QApplication> <QTest> <QThread> <QWidget>
    LIBRARIES Qt6::Test Qt6::Widgets glm::glm)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC app_commands Qt6::Test)
target_precompile_headers(test_support REUSE_FROM test_headers)

# Each file is a program. Benchmarks are built and linted with the tests, and run by ./run bench.
file(GLOB programs CONFIGURE_DEPENDS core/*_test.cpp app/*_test.cpp bench/*_bench.cpp)
foreach(source IN LISTS programs)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support Boost::headers)
    target_precompile_headers(${name} REUSE_FROM test_headers)
    if(name MATCHES "_test$")
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} ENVIRONMENT DRIFTLAB_PROGRAM=$<TARGET_FILE:driftlab>)
    endif()
endforeach()

# Without Clang it is still compiled, so that it keeps up with the code and is linted.
if(DRIFTLAB_FUZZ)
    add_executable(readers_fuzzer fuzz/readers_fuzzer.cpp)
    target_link_options(readers_fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(readers_fuzzer OBJECT fuzz/readers_fuzzer.cpp)
endif()
target_link_libraries(readers_fuzzer PRIVATE core_analysis)

target_link_libraries(device_test PRIVATE Qt6::GuiPrivate Qt6::ShaderToolsPrivate)
# Odeint copies its steppers' scratch arrays before it fills them, and GCC reports that through inlining.
target_compile_options(odeint_test PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized -Wno-maybe-uninitialized>)
