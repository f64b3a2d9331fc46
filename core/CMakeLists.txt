driftlab_library(core_compiler LAYERS core/base core/language core/compiler core/simd core/coupling
    PUBLIC Qt6::Core glm::glm PRIVATE tomlplusplus::tomlplusplus Eigen3::Eigen hwy::hwy)
driftlab_library(core_experiment
    LAYERS core/systems core/scene core/numerics core/reference core/schedule core/experiment core/mechanics
           core/models/particle core/models/equations core/models/bodies core/models)
driftlab_library(core_run LAYERS core/devices core/devices/cpu core/devices/choice core/run
    core/swarm core/timeline core/io)
driftlab_library(core_analysis LIGHT LAYERS core/analysis core/diagnosis/tables core/diagnosis/homework
    PRIVATE FastFloat::fast_float)
driftlab_library(core_teaching LIGHT
    LAYERS core/diagnosis/code/syntax core/diagnosis/code/evaluator core/diagnosis/code core/lesson)
# Last, so that the rest of the core knows a GPU only as a Device.
driftlab_library(core_rhi LIGHT LAYERS core/devices/rhi
    PRIVATE Qt6::GuiPrivate Qt6::ShaderToolsPrivate $<$<PLATFORM_ID:Darwin>:objc>)

# Windows' headers are full of macros, and Highway has its file include itself once for each instruction set.
set_source_files_properties(base/heap.cpp simd/simd_loops.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Eigen is slow to optimise, and gets only small matrices.
set_source_files_properties(base/eigenpairs.cpp base/least_squares.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:${DRIFTLAB_LIGHT_OPTIMISATION}>)

driftlab_embed(core_experiment resources/systems/*.toml resources/methods/*.toml)
driftlab_embed(core_run shaders/* lessons/*.toml lessons/examples/*.toml)
driftlab_embed(core_analysis resources/mistakes/*.toml resources/motions/*.toml)
driftlab_embed(core_teaching resources/code/*.toml)
