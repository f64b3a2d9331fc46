driftlab_precompile(core_headers HEADERS <QCoreApplication> <QStringList> LIBRARIES Qt6::Core glm::glm)

driftlab_layer(core/base PRECOMPILED core_headers
    PUBLIC Qt6::Core glm::glm PRIVATE tomlplusplus::tomlplusplus Eigen3::Eigen)
foreach(folder rule simd bodies systems scene methods reference schedule experiment compute compute/cpu compute/choice
               swarm timeline io analysis tables checking code lesson)
    driftlab_layer(core/${folder} PRECOMPILED core_headers)
endforeach()
# Last, so that the rest of the core knows a GPU only as a Device.
driftlab_layer(core/compute/rhi PRIVATE Qt6::GuiPrivate Qt6::ShaderToolsPrivate)

set_target_properties(core_timeline core_analysis PROPERTIES AUTOMOC ON)
target_link_libraries(core_tables PRIVATE FastFloat::fast_float)
target_link_libraries(core_simd PRIVATE hwy::hwy)
target_link_libraries(core_compute_rhi PRIVATE $<$<PLATFORM_ID:Darwin>:objc>)

# Eigen is slow to compile, Windows' headers are full of macros, and Highway has its file include itself once for
# each instruction set.
set_source_files_properties(base/eigenpairs.cpp base/least_squares.cpp base/heap.cpp simd/simd_loops.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

driftlab_embed(core_systems resources/systems/*.toml)
driftlab_embed(core_methods resources/methods/*.toml)
driftlab_embed(core_checking resources/mistakes/*.toml resources/motions/*.toml)
driftlab_embed(core_compute shaders/*)
driftlab_embed(core_io lessons/*.toml lessons/examples/*.toml)
