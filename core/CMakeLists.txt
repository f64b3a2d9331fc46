driftlab_precompile(core_headers HEADERS <QCoreApplication> <QStringList> LIBRARIES Qt6::Core glm::glm)

driftlab_layer(core/base PRECOMPILED core_headers
    PUBLIC Qt6::Core glm::glm PRIVATE Qt6::Concurrent tomlplusplus::tomlplusplus)
foreach(folder rule systems scene methods reference schedule experiment compute compute/cpu compute/choice
               swarm timeline io analysis checking lesson)
    driftlab_layer(core/${folder} PRECOMPILED core_headers)
endforeach()
# Last, so that the rest of the core knows a GPU only as a Device.
driftlab_layer(core/compute/rhi PRIVATE Qt6::GuiPrivate Qt6::ShaderToolsPrivate)

# Square roots and choices are vectorised only if they need not set errno or raise exceptions. No result changes.
if(NOT MSVC)
    set_source_files_properties(compute/cpu/simd_interpreter.cpp PROPERTIES
        SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-fno-math-errno;-fno-trapping-math;-funroll-loops")
endif()

driftlab_embed(core_systems resources/systems/*.toml)
driftlab_embed(core_methods resources/methods/*.toml)
driftlab_embed(core_compute shaders/*)
driftlab_embed(core_io lessons/*.toml lessons/examples/*.toml)
