<?xml version="1.0" encoding="UTF-8"?>
<!-- shared-mime-info knows PGN and SGF already. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts-pdn">
    <comment>PDN draughts game</comment>
    <comment xml:lang="es">partida de damas PDN</comment>
    <comment xml:lang="ar">مباراة داما بصيغة PDN</comment>
    <acronym>PDN</acronym>
    <expanded-acronym>Portable Draughts Notation</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <generic-icon name="text-x-generic"/>
    <glob pattern="*.pdn"/>
  </mime-type>
</mime-info>
