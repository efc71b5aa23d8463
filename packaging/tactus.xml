<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tactus-project">
    <comment>Tactus project</comment>
    <comment xml:lang="de">Tactus-Projekt</comment>
    <comment xml:lang="es">Proyecto de Tactus</comment>
    <sub-class-of type="application/json"/>
    <icon name="tactus"/>
    <glob pattern="*.tactus"/>
  </mime-type>
</mime-info>
