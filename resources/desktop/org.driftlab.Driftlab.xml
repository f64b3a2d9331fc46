<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other programs' files end in .toml too, so the contents decide. -->
  <mime-type type="application/x-driftlab">
    <comment>Driftlab scene or lesson</comment>
    <comment xml:lang="es">Escena o lección de Driftlab</comment>
    <comment xml:lang="ja">Driftlab のシーンまたはレッスン</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.driftlab.Driftlab"/>
    <glob pattern="*.toml"/>
    <magic>
      <match type="string" offset="0:1024" value="[system]">
        <match type="string" offset="0:2048" value="kind"/>
      </match>
      <match type="string" offset="0:1024" value="[scenes."/>
      <match type="string" offset="0:2048" value="[[beat]]"/>
    </magic>
  </mime-type>
</mime-info>
