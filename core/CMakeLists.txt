driftlab_precompile(core_headers HEADERS <QCoreApplication> <QStringList> LIBRARIES Qt6::Core glm::glm)

driftlab_layer(core/base PRECOMPILED core_headers
    PUBLIC Qt6::Core glm::glm PRIVATE Qt6::Concurrent tomlplusplus::tomlplusplus)
driftlab_layer(core/rule PRECOMPILED core_headers
    USES core/base)
driftlab_layer(core/model PRECOMPILED core_headers
    USES core/base core/rule)
driftlab_layer(core/compute PRECOMPILED core_headers
    USES core/base core/rule core/model)
driftlab_layer(core/compute/rhi
    USES core/base core/rule core/model core/compute PRIVATE Qt6::GuiPrivate Qt6::ShaderToolsPrivate)
driftlab_layer(core/swarm PRECOMPILED core_headers
    USES core/base core/rule core/model core/compute)
driftlab_layer(core/timeline PRECOMPILED core_headers
    USES core/base core/rule core/model core/compute core/swarm)
driftlab_layer(core/io PRECOMPILED core_headers
    USES core/base core/rule core/model core/compute core/swarm)
driftlab_layer(core/analysis PRECOMPILED core_headers
    USES core/base core/rule core/model core/compute core/swarm core/timeline core/io)

driftlab_layer(core/lesson PRECOMPILED core_headers
    USES core/base core/rule core/model core/compute core/swarm core/timeline core/io core/analysis)

# Square roots and choices are vectorised only if they need not set errno or raise exceptions. No result changes.
if(NOT MSVC)
    set_source_files_properties(compute/simd_interpreter.cpp PROPERTIES
        SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-fno-math-errno;-fno-trapping-math;-funroll-loops")
endif()

driftlab_embed(core_model resources/methods/*.toml resources/systems/*.toml)
driftlab_embed(core_compute shaders/*)
driftlab_embed(core_io lessons/*.toml lessons/examples/*.toml)
