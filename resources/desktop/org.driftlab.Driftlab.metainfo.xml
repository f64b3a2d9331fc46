<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.driftlab.Driftlab</id>
  <name>Driftlab</name>
  <summary>See why simulations drift</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Driftlab runs one spring, orbit, pendulum or fountain under several integration methods side by side, and plots
      what each does to the energy. You can stop on any step and read its arithmetic, or edit the lines that run.
    </p>
    <p>
      Nineteen short lessons cover symplectic and implicit methods, chaos, stability, order, game loops and swarms of particles. They can be
      presented with a clicker, in English, Spanish or Japanese.
    </p>
  </description>
  <launchable type="desktop-id">org.driftlab.Driftlab.desktop</launchable>
  <provides>
    <binary>driftlab</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
