<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutScreen</name>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>GameVerse Arena %1</source>
        <translation>GameVerse Arena %1</translation>
    </message>
    <message>
        <source>Profiles, history and settings stay on this computer, in %1</source>
        <translation>Los perfiles, el historial y los ajustes se quedan en este equipo, en %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It runs on Qt %1, and its text is set in Inter, by Rasmus Andersson, and in Noto. The words of Subwords are from SCOWL, by Kevin Atkinson and others. The quiz questions and the translations were made by language models.</source>
        <translation>Software libre con licencia MIT. Funciona con Qt %1 y usa las tipografías Inter, de Rasmus Andersson, y Noto. Las palabras de Subpalabras proceden de SCOWL, de Kevin Atkinson y otros. Las preguntas de Trivia y las traducciones son obra de modelos de lenguaje.</translation>
    </message>
    <message>
        <source>A collection of games to play against a friend or the computer. It works with a keyboard, a mouse, a gamepad or a touch screen, and every game can be played by ear. The help lists the keys of any screen.</source>
        <translation>Una colección de juegos para jugar contra un amigo o contra el ordenador. Funciona con teclado, ratón, mando o pantalla táctil, y todos los juegos se pueden jugar de oído. La ayuda enumera las teclas de cada pantalla.</translation>
    </message>
    <message>
        <source>Gamepads are read through SDL, by Sam Lantinga and others. Built-in speech uses Qt TextToSpeech and this computer&apos;s voices.</source>
        <translation>Los mandos se leen con SDL, de Sam Lantinga y otros. La voz integrada usa Qt TextToSpeech y las voces de este equipo.</translation>
    </message>
</context>
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>Achievements</name>
    <message>
        <source>First Victory</source>
        <translation>Primera victoria</translation>
    </message>
    <message>
        <source>Win a match of any game.</source>
        <translation>Gana una partida de cualquier juego.</translation>
    </message>
    <message>
        <source>Arena Regular</source>
        <translation>Habitual de la arena</translation>
    </message>
    <message>
        <source>Play 10 matches.</source>
        <translation>Juega 10 partidas.</translation>
    </message>
    <message>
        <source>Dedicated Player</source>
        <translation>Pura dedicación</translation>
    </message>
    <message>
        <source>Play 25 matches.</source>
        <translation>Juega 25 partidas.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>En racha</translation>
    </message>
    <message>
        <source>Win 3 matches in a row.</source>
        <translation>Gana 3 partidas seguidas.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Imparable</translation>
    </message>
    <message>
        <source>Win 5 matches in a row.</source>
        <translation>Gana 5 partidas seguidas.</translation>
    </message>
    <message>
        <source>Versatile Player</source>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Win at both Classic Tic-Tac-Toe and Ping Pong.</source>
        <translation>Gana tanto en Tres en raya clásico como en Ping-pong.</translation>
    </message>
    <message>
        <source>XO Winner</source>
        <translation>As del XO</translation>
    </message>
    <message>
        <source>Win a match of Classic Tic-Tac-Toe.</source>
        <translation>Gana una partida de Tres en raya clásico.</translation>
    </message>
    <message>
        <source>X Marks the Spot</source>
        <translation>La X marca el lugar</translation>
    </message>
    <message>
        <source>Win Classic Tic-Tac-Toe as X.</source>
        <translation>Gana en Tres en raya clásico con X.</translation>
    </message>
    <message>
        <source>O Takes the Win</source>
        <translation>Victoria redonda</translation>
    </message>
    <message>
        <source>Win Classic Tic-Tac-Toe as O.</source>
        <translation>Gana en Tres en raya clásico con O.</translation>
    </message>
    <message>
        <source>Pong Winner</source>
        <translation>As del ping-pong</translation>
    </message>
    <message>
        <source>Win a match of Ping Pong.</source>
        <translation>Gana una partida de Ping-pong.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Victoria perfecta</translation>
    </message>
    <message>
        <source>Win Ping Pong by 5 points to 0.</source>
        <translation>Gana en Ping-pong por 5 a 0.</translation>
    </message>
    <message>
        <source>Clutch Finish</source>
        <translation>Final de infarto</translation>
    </message>
    <message>
        <source>Win Ping Pong by 5 points to 4.</source>
        <translation>Gana en Ping-pong por 5 a 4.</translation>
    </message>
</context>
<context>
    <name>AchievementsScreen</name>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Change the category</source>
        <translation>Cambiar categoría</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>%1. %2 %3.</source>
        <translation>%1. %2 %3.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Press or choose</source>
        <translation>Pulsar o elegir</translation>
    </message>
    <message>
        <source>Back, or pause</source>
        <translation>Volver o pausar</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>Control anterior</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Siguiente control</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Reglas y teclas</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Read the board, the letters or the question</source>
        <translation>Leer el tablero, las letras o la pregunta</translation>
    </message>
    <message>
        <source>Read more</source>
        <translation>Leer más</translation>
    </message>
    <message>
        <source>Repeat the last announcement</source>
        <translation>Repetir el último anuncio</translation>
    </message>
    <message>
        <source>List the announcements</source>
        <translation>Lista de anuncios</translation>
    </message>
    <message>
        <source>Built-in Speech</source>
        <translation>Voz integrada</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>A screenful back</source>
        <translation>Retroceder una pantalla</translation>
    </message>
    <message>
        <source>A screenful on</source>
        <translation>Avanzar una pantalla</translation>
    </message>
    <message>
        <source>To the first</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>To the last</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Erase a letter</source>
        <translation>Borrar una letra</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Buscar por nombre</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Abrir archivo de partidas</translation>
    </message>
    <message>
        <source>Type a path</source>
        <translation>Escribir una ruta</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Escribir jugada</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Ofrecer tablas</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>Ir a la última jugada</translation>
    </message>
    <message>
        <source>Previous piece of mine</source>
        <translation>Mi pieza anterior</translation>
    </message>
    <message>
        <source>Next piece of mine</source>
        <translation>Mi pieza siguiente</translation>
    </message>
    <message>
        <source>Previous piece of the other side&apos;s</source>
        <translation>Pieza anterior del rival</translation>
    </message>
    <message>
        <source>Next piece of the other side&apos;s</source>
        <translation>Pieza siguiente del rival</translation>
    </message>
    <message>
        <source>To the left edge</source>
        <translation>Al borde izquierdo</translation>
    </message>
    <message>
        <source>To the right edge</source>
        <translation>Al borde derecho</translation>
    </message>
    <message>
        <source>To the top edge</source>
        <translation>Al borde superior</translation>
    </message>
    <message>
        <source>To the bottom edge</source>
        <translation>Al borde inferior</translation>
    </message>
    <message>
        <source>Say the clocks</source>
        <translation>Decir los relojes</translation>
    </message>
    <message>
        <source>Where are my pieces?</source>
        <translation>¿Dónde están mis piezas?</translation>
    </message>
    <message>
        <source>Where are the other side&apos;s?</source>
        <translation>¿Dónde están las del rival?</translation>
    </message>
    <message>
        <source>Where are the pieces of this kind?</source>
        <translation>¿Dónde están las piezas de este tipo?</translation>
    </message>
    <message>
        <source>Read this row</source>
        <translation>Leer esta fila</translation>
    </message>
    <message>
        <source>Read this column</source>
        <translation>Leer esta columna</translation>
    </message>
    <message>
        <source>Read these diagonals</source>
        <translation>Leer estas diagonales</translation>
    </message>
    <message>
        <source>What is next to this?</source>
        <translation>¿Qué hay alrededor?</translation>
    </message>
    <message>
        <source>What attacks this square?</source>
        <translation>¿Qué ataca esta casilla?</translation>
    </message>
    <message>
        <source>This chain&apos;s size and liberties</source>
        <translation>Tamaño y libertades de esta cadena</translation>
    </message>
    <message>
        <source>Which of my pieces are in danger?</source>
        <translation>¿Qué piezas mías están en peligro?</translation>
    </message>
    <message>
        <source>Read the captures</source>
        <translation>Leer las capturas</translation>
    </message>
    <message>
        <source>Estimate the score</source>
        <translation>Estimar la puntuación</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>Large Board</source>
        <translation>Tablero grande</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Guardar en un archivo</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copiar la posición</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation>Variante anterior</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation>Variante siguiente</translation>
    </message>
    <message>
        <source>Go to a cell by its name</source>
        <translation>Ir a una casilla por su nombre</translation>
    </message>
    <message>
        <source>Next piece of a kind</source>
        <translation>Siguiente pieza de un tipo</translation>
    </message>
    <message>
        <source>Choose from the tray</source>
        <translation>Elegir de la bandeja</translation>
    </message>
    <message>
        <source>Type a letter</source>
        <translation>Escribir una letra</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Skip the computer&apos;s turn</source>
        <translation>Saltar el turno de la máquina</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>Ir arriba</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>Ir abajo</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Ir a la izquierda</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Launch, brake or give up</source>
        <translation>Lanzar, frenar o ceder una vida</translation>
    </message>
    <message>
        <source>Dig or flip left, or hop</source>
        <translation>Cavar o golpear a la izquierda, o saltar</translation>
    </message>
    <message>
        <source>Dig or flip right, or hop</source>
        <translation>Cavar o golpear a la derecha, o saltar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Steer up, second key or left paddle</source>
        <translation>Ir arriba, segunda tecla o paleta izquierda</translation>
    </message>
    <message>
        <source>Steer down, second key or left paddle</source>
        <translation>Ir abajo, segunda tecla o paleta izquierda</translation>
    </message>
    <message>
        <source>Steer left, second key</source>
        <translation>Ir a la izquierda, segunda tecla</translation>
    </message>
    <message>
        <source>Steer right, second key</source>
        <translation>Ir a la derecha, segunda tecla</translation>
    </message>
    <message>
        <source>Launch, brake or give up, second key</source>
        <translation>Lanzar, frenar o ceder una vida, segunda tecla</translation>
    </message>
    <message>
        <source>Take the first boon</source>
        <translation>Elegir la primera mejora</translation>
    </message>
    <message>
        <source>Take the second boon</source>
        <translation>Elegir la segunda mejora</translation>
    </message>
    <message>
        <source>Take the third boon</source>
        <translation>Elegir la tercera mejora</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Change by 1%</source>
        <translation>Cambiar en un 1 %</translation>
    </message>
    <message>
        <source>Find the goal</source>
        <translation>Buscar la meta</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Error anterior</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Error siguiente</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Problema siguiente</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Read the best lines</source>
        <translation>Leer las mejores líneas</translation>
    </message>
    <message>
        <source>Play the best move</source>
        <translation>Hacer la mejor jugada</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Escribir un comentario</translation>
    </message>
    <message>
        <source>Mark at the cursor</source>
        <translation>Marcar en el cursor</translation>
    </message>
    <message>
        <source>Promote the variation</source>
        <translation>Promover la variante</translation>
    </message>
    <message>
        <source>Delete from this move</source>
        <translation>Borrar desde esta jugada</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Preparar una posición</translation>
    </message>
    <message>
        <source>Search on or off</source>
        <translation>Activar o desactivar la búsqueda</translation>
    </message>
    <message>
        <source>Play on here</source>
        <translation>Seguir jugando aquí</translation>
    </message>
    <message>
        <source>Installed engine</source>
        <translation>Motor instalado</translation>
    </message>
    <message>
        <source>Say a phrase</source>
        <translation>Decir una frase</translation>
    </message>
    <message>
        <source>Warn a slow player, or claim the game</source>
        <translation>Avisar a quien no mueve, o reclamar la partida</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorito</translation>
    </message>
</context>
<context>
    <name>AnalysesScreen</name>
    <message>
        <source>Saved analyses</source>
        <translation>Análisis guardados</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar %1?</translation>
    </message>
    <message>
        <source>Its variations, comments and marks are lost.</source>
        <translation>Se pierden sus variantes, comentarios y marcas.</translation>
    </message>
</context>
<context>
    <name>AnalysisRepository</name>
    <message>
        <source>This analysis is damaged, or has been deleted.</source>
        <translation>Este análisis está dañado o se ha eliminado.</translation>
    </message>
</context>
<context>
    <name>AnalysisScreen</name>
    <message>
        <source>Read the best lines</source>
        <translation>Leer las mejores líneas</translation>
    </message>
    <message>
        <source>Play the best move</source>
        <translation>Hacer la mejor jugada</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Escribir un comentario</translation>
    </message>
    <message>
        <source>Mark at the cursor</source>
        <translation>Marcar en el cursor</translation>
    </message>
    <message>
        <source>Promote the variation</source>
        <translation>Promover la variante</translation>
    </message>
    <message>
        <source>Delete from this move</source>
        <translation>Borrar desde esta jugada</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Preparar una posición</translation>
    </message>
    <message>
        <source>Turn the search off</source>
        <translation>Desactivar la búsqueda</translation>
    </message>
    <message>
        <source>Turn the search on</source>
        <translation>Activar la búsqueda</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Choose from the tray</source>
        <translation>Elegir de la bandeja</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Tablero de análisis</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Comentar esta jugada</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Stop playing on</source>
        <translation>Dejar de jugar</translation>
    </message>
    <message>
        <source>Play on here</source>
        <translation>Seguir jugando aquí</translation>
    </message>
    <message>
        <source>Built-in search</source>
        <translation>Búsqueda propia</translation>
    </message>
    <message>
        <source>Installed engine</source>
        <translation>Motor instalado</translation>
    </message>
</context>
<context>
    <name>AnnouncementsDialog</name>
    <message>
        <source>Announcements</source>
        <translation>Anuncios</translation>
    </message>
    <message>
        <source>Down reads them, the newest first.</source>
        <translation>La flecha abajo los lee, empezando por el más reciente.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Nothing has been announced yet.</source>
        <translation>Aún no se ha anunciado nada.</translation>
    </message>
</context>
<context>
    <name>ApprovalDialog</name>
    <message>
        <source>The data file asks to run this as the engine. You have not used it on this computer, and it can do all that you can.</source>
        <translation>El archivo de datos pide ejecutar esto como motor. No lo has usado en este equipo, y puede hacer todo lo que tú puedes.</translation>
    </message>
    <message>
        <source>Run this program?</source>
        <translation>¿Ejecutar este programa?</translation>
    </message>
    <message>
        <source>Keep for Later</source>
        <translation>Guardar y salir</translation>
    </message>
    <message>
        <source>Let Master Play</source>
        <translation>Que juegue Maestro</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>Ejecutarlo</translation>
    </message>
    <message>
        <source>The data file asks to run this as the engine, with options that you have not given it on this computer. It can do all that you can, and an option can name a file to overwrite.</source>
        <translation>El archivo de datos pide ejecutar esto como motor, con opciones que no le has dado en este equipo. Puede hacer todo lo que tú puedes, y una opción puede indicar un archivo que se sobrescribirá.</translation>
    </message>
</context>
<context>
    <name>ArcadeMenu</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Restart Match</source>
        <translation>Reiniciar partida</translation>
    </message>
    <message>
        <source>Practise Again</source>
        <translation>Practicar de nuevo</translation>
    </message>
</context>
<context>
    <name>ArcadePage</name>
    <message>
        <source>End this game?</source>
        <translation>¿Terminar esta partida?</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Terminar partida</translation>
    </message>
    <message>
        <source>End It and Quit</source>
        <translation>Terminarla y salir</translation>
    </message>
    <message>
        <source>It is rated, and will count as your loss.</source>
        <translation>Puntúa para el Elo y contará como derrota tuya.</translation>
    </message>
</context>
<context>
    <name>ArrowScope</name>
    <message>
        <source>Previous or next control</source>
        <translation>Control anterior o siguiente</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>%1 was not upgraded, because its backup could not be written. %2</source>
        <translation>No se actualizó %1 porque no se pudo escribir su copia de seguridad. %2</translation>
    </message>
</context>
<context>
    <name>Bearings</name>
    <message>
        <source>%1 left</source>
        <extracomment>A distance in cells, towards the left.</extracomment>
        <translation>%1 a la izquierda</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 a la derecha</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 arriba</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 abajo</translation>
    </message>
    <message>
        <source>here</source>
        <translation>aquí</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>BoardSpeech</name>
    <message>
        <source>hidden</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 won by %2</source>
        <translation>%1 ganado por %2</translation>
    </message>
    <message>
        <source>%1 tied</source>
        <translation>%1 empatado</translation>
    </message>
    <message>
        <source>%1 in play</source>
        <translation>%1 en juego</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>pieza elegida</translation>
    </message>
    <message>
        <source>possible destination</source>
        <translation>destino posible</translation>
    </message>
    <message>
        <source>can be taken</source>
        <translation>se puede capturar</translation>
    </message>
    <message>
        <source>in check</source>
        <translation>en jaque</translation>
    </message>
    <message>
        <source>marked dead</source>
        <translation>marcada como muerta</translation>
    </message>
    <message>
        <source>Black&apos;s area</source>
        <translation>área de las negras</translation>
    </message>
    <message>
        <source>White&apos;s area</source>
        <translation>área de las blancas</translation>
    </message>
    <message>
        <source>just captured</source>
        <translation>captura reciente</translation>
    </message>
    <message>
        <source>vanishes next</source>
        <translation>la próxima en desaparecer</translation>
    </message>
    <message>
        <source>decided the game</source>
        <translation>decidió la partida</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>última jugada</translation>
    </message>
    <message>
        <source>Row %1 is empty.</source>
        <translation>La fila %1 está vacía.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Fila %1: %2.</translation>
    </message>
    <message>
        <source>Row %1, from %2: %3.</source>
        <translation>Fila %1, desde %2: %3.</translation>
    </message>
    <message>
        <source>Squares %1 to %2: %3.</source>
        <translation>Casillas %1 a %2: %3.</translation>
    </message>
    <message>
        <source>The marks are for you to remember.</source>
        <translation>Las marcas las tienes que recordar tú.</translation>
    </message>
    <message>
        <source>%1 on %2.</source>
        <translation>%1 en %2.</translation>
    </message>
    <message>
        <source>Nothing attacks %1.</source>
        <translation>Ninguna pieza ataca %1.</translation>
    </message>
    <message>
        <source>%1 is attacked by %2.</source>
        <translation>%1 recibe el ataque de %2.</translation>
    </message>
    <message>
        <source>It is defended by %1.</source>
        <translation>Cuenta con la defensa de %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Every cell is hidden.</source>
        <translation>Todas las casillas están ocultas.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>El tablero está vacío.</translation>
    </message>
    <message>
        <source>You may choose: %1.</source>
        <translation>Puedes elegir: %1.</translation>
    </message>
    <message>
        <source>You may play on any empty point.</source>
        <translation>Puedes jugar en cualquier intersección vacía.</translation>
    </message>
    <message>
        <source>You may play on any empty point but %1.</source>
        <translation>Puedes jugar en cualquier intersección vacía salvo %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>The free cells are for you to remember.</source>
        <translation>Las casillas libres las tienes que recordar tú.</translation>
    </message>
    <message>
        <source>Free cells: %1. You may write: %2.</source>
        <translation>Casillas libres: %1. Puedes escribir: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n legal move(s): %1.</source>
        <translation>
            <numerusform>%Ln jugada legal: %1.</numerusform>
            <numerusform>%Ln jugadas legales: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>mark changed</source>
        <translation>marca cambiada</translation>
    </message>
</context>
<context>
    <name>BrickBreaker</name>
    <message>
        <source>Lightning ready</source>
        <translation>Rayo listo</translation>
    </message>
    <message>
        <source>Top combo</source>
        <translation>Combo máximo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Amanecer</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pirámide</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>Columnata</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Mecha corta</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>El torreón</translation>
    </message>
    <message>
        <source>Ringed Planet</source>
        <translation>Planeta anillado</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>The Crown</source>
        <translation>La corona</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Izquierda, Derecha</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Move and launch</source>
        <translation>Mover y lanzar</translation>
    </message>
    <message>
        <source>Brick Breaker</source>
        <translation>Rompeladrillos</translation>
    </message>
    <message>
        <source>Bring down the wall.</source>
        <translation>Derriba el muro.</translation>
    </message>
    <message>
        <source>12 levels</source>
        <translation>12 niveles</translation>
    </message>
    <message>
        <source>Keep the ball in play with the paddle, and break every brick that can be broken. The paddle&apos;s middle sends the ball up, and its ends send it off at an angle. You have three lives.</source>
        <translation>Mantén la bola en juego con la paleta y rompe todos los ladrillos que se puedan romper. El centro de la paleta envía la bola hacia arriba, y los extremos, en ángulo. Tienes tres vidas.</translation>
    </message>
    <message>
        <source>A framed brick takes a hit for each of its studs, and a striped one never breaks. A brick with a burst blows up its neighbours. Bricks broken in quick succession raise the combo, which multiplies their points by up to 8.</source>
        <translation>Un ladrillo con marco requiere un golpe por cada remache, y uno a rayas no se rompe nunca. El que lleva un estallido hace volar a sus vecinos. Romper ladrillos muy seguidos sube el combo, que multiplica sus puntos hasta por 8.</translation>
    </message>
    <message>
        <source>A brick with a star or a heart drops a power-up. The round ones help: wide paddle, slow ball, sticky paddle, multiball and extra life. The pointed ones, narrow paddle and fast ball, hinder but double the bricks&apos; points.</source>
        <translation>Un ladrillo con una estrella o un corazón suelta un potenciador. Los redondos ayudan: paleta ancha, bola lenta, paleta adhesiva, multibola y vida extra. Los puntiagudos, paleta estrecha y bola rápida, estorban, pero duplican los puntos de los ladrillos.</translation>
    </message>
    <message>
        <source>When only four bricks are left, or none has been hit for a while, returning the ball strikes the nearest one with lightning.</source>
        <translation>Cuando solo quedan cuatro ladrillos, o llevas un rato sin golpear ninguno, al devolver la bola cae un rayo sobre el más cercano.</translation>
    </message>
    <message>
        <source>The Audio Guide pulses faster as the ball comes nearer. A high pulse means move right, a low one move left, and the bright middle one stay. Hold the key for the highest and lowest pulses, and tap it for the others.</source>
        <translation>Los pitidos de la Guía sonora se aceleran al acercarse la bola. Un pitido agudo indica ir a la derecha; uno grave, a la izquierda, y el intermedio y brillante, no moverse. Mantén la tecla con los pitidos más agudos y más graves, y dale toques con los demás.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Flawless! Bonus %1</source>
        <translation>¡Impecable! Bonus: %1</translation>
    </message>
    <message>
        <source>Cleared! Bonus %1</source>
        <translation>¡Superado! Bonus: %1</translation>
    </message>
    <message>
        <source>Bricks left: %1</source>
        <translation>Ladrillos restantes: %1</translation>
    </message>
    <message>
        <source>Combo: ×%1</source>
        <translation>Combo: ×%1</translation>
    </message>
    <message>
        <source>Wide paddle</source>
        <translation>Paleta ancha</translation>
    </message>
    <message>
        <source>Narrow paddle</source>
        <translation>Paleta estrecha</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>Bola lenta</translation>
    </message>
    <message>
        <source>Fast ball</source>
        <translation>Bola rápida</translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation>Paleta adhesiva</translation>
    </message>
    <message>
        <source>Multiball</source>
        <translation>Multibola</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Vida extra</translation>
    </message>
    <message>
        <source>{A}, {D}</source>
        <translation>{A}, {D}</translation>
    </message>
    <message>
        <source>Press {Space} or click to launch</source>
        <translation>Pulsa {Space} o haz clic para lanzar</translation>
    </message>
    <message>
        <source>breakout, bricks, block breaker</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>rompeladrillos, ladrillos, bloques</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>%1, unavailable</source>
        <translation>%1, no disponible</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>Pulsar o elegir</translation>
    </message>
</context>
<context>
    <name>CallCard</name>
    <message>
        <source>Answer the challenge</source>
        <translation>Responder al desafío</translation>
    </message>
    <message>
        <source>Play your tournament game</source>
        <translation>Jugar tu partida del torneo</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>With best play the game is a draw.</source>
        <translation>Con juego perfecto, la partida acaba en empate.</translation>
    </message>
    <message>
        <source>With best play the first player wins.</source>
        <translation>Con juego perfecto, gana quien empieza.</translation>
    </message>
    <message>
        <source>1 or 2 players</source>
        <translation>1 o 2 jugadores</translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1 jugador</translation>
    </message>
    <message>
        <source>1 to 6 teams</source>
        <translation>1 a 6 equipos</translation>
    </message>
</context>
<context>
    <name>ChancesGraph</name>
    <message>
        <source>Graph of the chances</source>
        <translation>Gráfico de las opciones</translation>
    </message>
    <message>
        <source>Left and Right go through the moves.</source>
        <translation>Izquierda y Derecha recorren las jugadas.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Recorrer</translation>
    </message>
</context>
<context>
    <name>Chess</name>
    <message>
        <source>Checkmate.</source>
        <translation>Jaque mate.</translation>
    </message>
    <message>
        <source>Stalemate: no legal move, and no check.</source>
        <translation>Rey ahogado: no hay jugadas legales ni jaque.</translation>
    </message>
    <message>
        <source>Neither side has enough material to give checkmate.</source>
        <translation>Ningún bando tiene material suficiente para dar mate.</translation>
    </message>
    <message>
        <source>Fifty moves each passed with no capture or pawn move.</source>
        <translation>Pasaron cincuenta jugadas por bando sin capturas ni movimientos de peón.</translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>Capturas: %1</translation>
    </message>
    <message>
        <source>White starts. You win by checkmate: attacking the other king so that it cannot escape. No move may leave your own king attacked, or in check.</source>
        <translation>Empiezan las blancas. Se gana por jaque mate: atacando al rey rival sin que pueda escapar. Ninguna jugada puede dejar a tu propio rey atacado, es decir, en jaque.</translation>
    </message>
    <message>
        <source>A rook moves along ranks and files, a bishop along diagonals, and a queen along both; none of them jumps. A knight jumps two squares one way and one to the side. A king moves one square. Each takes a piece by landing on it.</source>
        <translation>La torre se mueve por filas y columnas; el alfil, por diagonales, y la dama, de ambas formas; ninguno salta. El caballo salta dos casillas en una dirección y una hacia un lado. El rey se mueve una casilla. Todos capturan una pieza ocupando su casilla.</translation>
    </message>
    <message>
        <source>A pawn moves one square forward, or two from its starting square, and takes one square diagonally forward. One that has just moved two can be taken en passant, as if it had moved one. On the last rank it becomes a queen, rook, bishop or knight.</source>
        <translation>El peón avanza una casilla, o dos desde su casilla inicial, y captura una casilla hacia delante en diagonal. El que acaba de avanzar dos puede ser capturado al paso, como si hubiera avanzado una. En la última fila se convierte en dama, torre, alfil o caballo.</translation>
    </message>
    <message>
        <source>To castle, move the king two squares towards a rook, which then jumps over it. Neither may have moved, the squares between them must be empty, and the king may not castle out of, through or into check.</source>
        <translation>Para enrocar, mueve el rey dos casillas hacia una torre, que salta entonces sobre él. Ninguno de los dos puede haberse movido, las casillas entre ambos deben estar vacías y el rey no puede estar en jaque, pasar por una casilla atacada ni quedar en jaque.</translation>
    </message>
    <message>
        <source>The game is drawn by stalemate (no legal move, and no check), when a position comes up for the third time, after fifty moves each with no capture or pawn move, or when neither side has enough material to give checkmate.</source>
        <translation>La partida acaba en tablas por rey ahogado (sin jugadas legales ni jaque), cuando una posición se da por tercera vez, tras cincuenta jugadas por bando sin capturas ni movimientos de peón, o cuando ningún bando tiene material suficiente para dar mate.</translation>
    </message>
    <message>
        <source>Type a move in algebraic notation, such as e4, Nf3, exd5, O-O or e8=Q, or by its squares, such as e2e4 or e7e8q.</source>
        <translation>Escribe una jugada en notación algebraica, como e4, Cf3, exd5, O-O o e8=D, o por sus casillas, como e2e4 o e7e8d. Valen también las iniciales inglesas de la lista de jugadas: K rey, Q dama, R torre, B alfil y N caballo.</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>Checkmate the king.</source>
        <translation>Da jaque mate al rey.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Rank %1 of the FEN, &quot;%2&quot;, may hold only the letters of pieces and the digits 1 to 8.</source>
        <translation>La fila %1 del FEN, «%2», solo puede contener letras de piezas y cifras del 1 al 8.</translation>
    </message>
    <message>
        <source>Rank %1 of the FEN does not have eight squares.</source>
        <translation>La fila %1 del FEN no tiene ocho casillas.</translation>
    </message>
    <message>
        <source>A FEN begins with eight ranks, separated by slashes.</source>
        <translation>Un FEN empieza con ocho filas separadas por barras.</translation>
    </message>
    <message>
        <source>Each side must have exactly one king.</source>
        <translation>Cada bando debe tener exactamente un rey.</translation>
    </message>
    <message>
        <source>A side has more than eight pawns and promoted pieces.</source>
        <translation>Un bando suma más de ocho entre peones y piezas coronadas.</translation>
    </message>
    <message>
        <source>A pawn cannot stand on the first or the last rank.</source>
        <translation>No puede haber un peón en la primera fila ni en la última.</translation>
    </message>
    <message>
        <source>The side that is not to move is in check.</source>
        <translation>El bando al que no le toca mover está en jaque.</translation>
    </message>
    <message>
        <source>A king cannot be in check from more than two pieces.</source>
        <translation>Un rey no puede recibir jaque de más de dos piezas.</translation>
    </message>
    <message>
        <source>After its ranks, a FEN needs w or b for the side to move.</source>
        <translation>Tras las filas, un FEN necesita w o b para indicar qué bando mueve.</translation>
    </message>
    <message>
        <source>A FEN&apos;s castling rights are some of KQkq, or a dash, not &quot;%1&quot;.</source>
        <translation>Los derechos de enroque de un FEN son letras de KQkq o un guion, no «%1».</translation>
    </message>
    <message>
        <source>A FEN&apos;s en passant field is a square or a dash, not &quot;%1&quot;.</source>
        <translation>El campo de captura al paso de un FEN es una casilla o un guion, no «%1».</translation>
    </message>
    <message>
        <source>A FEN&apos;s counters are numbers from 0 to a million, not &quot;%1&quot;.</source>
        <translation>Los contadores de un FEN son números de 0 a un millón, no «%1».</translation>
    </message>
    <message>
        <source>A FEN has at most six fields.</source>
        <translation>Un FEN tiene como máximo seis campos.</translation>
    </message>
    <message>
        <source>Pick one of your pieces.</source>
        <translation>Elige una de tus piezas.</translation>
    </message>
    <message>
        <source>Choose where the piece on %1 goes.</source>
        <translation>Elige adónde va la pieza de %1.</translation>
    </message>
    <message>
        <source>Choose what the pawn becomes.</source>
        <translation>Elige en qué se convierte el peón.</translation>
    </message>
    <message>
        <source>Type a move such as e4, Nf3, O-O, e2e4 or e7e8q.</source>
        <translation>Escribe una jugada como e4, Cf3, O-O, e2e4 o e7e8d.</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>Esa jugada no es legal.</translation>
    </message>
    <message>
        <source>Looks at its move and your reply, but now and then overlooks a threat.</source>
        <translation>Considera su jugada y tu respuesta, pero de vez en cuando pasa por alto una amenaza.</translation>
    </message>
    <message>
        <source>Looks about two moves ahead for each side, and follows exchanges to their end.</source>
        <translation>Calcula unas dos jugadas por bando y sigue los cambios de piezas hasta el final.</translation>
    </message>
    <message>
        <source>That move is ambiguous: say which piece, as in %1 or %2.</source>
        <translation>Esa jugada es ambigua: indica la pieza, como en %1 o %2.</translation>
    </message>
    <message>
        <source>A pawn moves one square forward, or two from its starting square, and takes one square diagonally forward.</source>
        <translation>El peón avanza una casilla, o dos desde su casilla inicial, y captura una casilla hacia delante en diagonal.</translation>
    </message>
    <message>
        <source>A knight moves two squares along a rank or file and one to the side.</source>
        <translation>El caballo se mueve dos casillas por una fila o columna y una hacia un lado.</translation>
    </message>
    <message>
        <source>A bishop moves along diagonals.</source>
        <translation>El alfil se mueve por las diagonales.</translation>
    </message>
    <message>
        <source>A rook moves along ranks and files.</source>
        <translation>La torre se mueve por filas y columnas.</translation>
    </message>
    <message>
        <source>A queen moves along ranks, files and diagonals.</source>
        <translation>La dama se mueve por filas, columnas y diagonales.</translation>
    </message>
    <message>
        <source>A king moves one square in any direction.</source>
        <translation>El rey se mueve una casilla en cualquier dirección.</translation>
    </message>
    <message>
        <source>To castle, move the king two squares towards the rook.</source>
        <translation>Para enrocar, mueve el rey dos casillas hacia la torre.</translation>
    </message>
    <message>
        <source>One of your own pieces is on %1.</source>
        <translation>En %1 hay una pieza tuya.</translation>
    </message>
    <message>
        <source>A pawn moves diagonally only to take, and it can take nothing on %1.</source>
        <translation>El peón solo se mueve en diagonal para capturar, y en %1 no puede capturar nada.</translation>
    </message>
    <message>
        <source>A pawn cannot take straight ahead.</source>
        <translation>El peón no puede capturar de frente.</translation>
    </message>
    <message>
        <source>The piece on %1 is in the way.</source>
        <translation>La pieza de %1 bloquea el paso.</translation>
    </message>
    <message>
        <source>Your king would be in check on %1, from %2.</source>
        <translation>En %1 tu rey recibiría jaque desde %2.</translation>
    </message>
    <message>
        <source>Your king is in check from %1, and that move leaves it in check.</source>
        <translation>Tu rey recibe jaque desde %1, y esa jugada lo deja en jaque.</translation>
    </message>
    <message>
        <source>The piece on %1 is pinned: your king would be in check from %2.</source>
        <translation>La pieza de %1 está clavada: tu rey recibiría jaque desde %2.</translation>
    </message>
    <message>
        <source>There is no piece on %1.</source>
        <translation>No hay ninguna pieza en %1.</translation>
    </message>
    <message>
        <source>The piece on %1 is not yours.</source>
        <translation>La pieza de %1 no es tuya.</translation>
    </message>
    <message>
        <source>The piece on %1 is blocked.</source>
        <translation>La pieza de %1 está bloqueada.</translation>
    </message>
    <message>
        <source>Your king has no safe square to go to.</source>
        <translation>Tu rey no tiene ninguna casilla segura a la que ir.</translation>
    </message>
    <message>
        <source>Your king is in check, and the piece on %1 cannot help it.</source>
        <translation>Tu rey está en jaque y la pieza de %1 no puede ayudarlo.</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the last rank is promoted.</source>
        <translation>Solo corona el peón que llega a la última fila.</translation>
    </message>
    <message>
        <source>Say whether the pawn is promoted to a queen, rook, bishop or knight, as in %1.</source>
        <translation>Indica si el peón corona dama, torre, alfil o caballo, como en %1.</translation>
    </message>
    <message>
        <source>You cannot castle on that side: the king or the rook has moved, or the rook has been taken.</source>
        <translation>No puedes enrocar por ese lado: el rey o la torre ya se movieron, o la torre fue capturada.</translation>
    </message>
    <message>
        <source>You cannot castle while the piece on %1 is in the way.</source>
        <translation>No puedes enrocar mientras la pieza de %1 bloquee el paso.</translation>
    </message>
    <message>
        <source>You cannot castle out of check.</source>
        <translation>No puedes enrocar estando en jaque.</translation>
    </message>
    <message>
        <source>You cannot castle through check: %1 is attacked.</source>
        <translation>No puedes enrocar pasando por una casilla atacada: %1.</translation>
    </message>
    <message>
        <source>You cannot castle into check: %1 is attacked.</source>
        <translation>No puedes enrocar y quedar en jaque: la casilla %1 está atacada.</translation>
    </message>
    <message>
        <source>You have no pawn that can make that move to %1.</source>
        <translation>No tienes ningún peón que pueda hacer esa jugada a %1.</translation>
    </message>
    <message>
        <source>You have no knight that can make that move to %1.</source>
        <translation>No tienes ningún caballo que pueda hacer esa jugada a %1.</translation>
    </message>
    <message>
        <source>You have no bishop that can make that move to %1.</source>
        <translation>No tienes ningún alfil que pueda hacer esa jugada a %1.</translation>
    </message>
    <message>
        <source>You have no rook that can make that move to %1.</source>
        <translation>No tienes ninguna torre que pueda hacer esa jugada a %1.</translation>
    </message>
    <message>
        <source>You have no queen that can make that move to %1.</source>
        <translation>No tienes ninguna dama que pueda hacer esa jugada a %1.</translation>
    </message>
    <message>
        <source>You have no king that can make that move to %1.</source>
        <translation>Tu rey no puede hacer esa jugada a %1.</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peón</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>caballo</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>alfil</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>torre</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Promotes to a knight.</source>
        <translation>Corona caballo.</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Alfil</translation>
    </message>
    <message>
        <source>Promotes to a bishop.</source>
        <translation>Corona alfil.</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Promotes to a rook.</source>
        <translation>Corona torre.</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dama</translation>
    </message>
    <message>
        <source>Promotes to a queen.</source>
        <translation>Corona dama.</translation>
    </message>
    <message>
        <source>Takes a pawn.</source>
        <translation>Captura un peón.</translation>
    </message>
    <message>
        <source>Takes a knight.</source>
        <translation>Captura un caballo.</translation>
    </message>
    <message>
        <source>Takes a bishop.</source>
        <translation>Captura un alfil.</translation>
    </message>
    <message>
        <source>Takes a rook.</source>
        <translation>Captura una torre.</translation>
    </message>
    <message>
        <source>Takes a queen.</source>
        <translation>Captura una dama.</translation>
    </message>
    <message>
        <source>castles kingside</source>
        <translation>enroque corto</translation>
    </message>
    <message>
        <source>castles queenside</source>
        <translation>enroque largo</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 on %2 takes %3</source>
        <translation>%1 de %2 por %3</translation>
    </message>
    <message>
        <source>%1 on %2 to %3</source>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>peón blanco</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>caballo blanco</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>alfil blanco</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>torre blanca</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dama blanca</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>rey blanco</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>peón negro</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>caballo negro</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>alfil negro</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>torre negra</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dama negra</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>rey negro</translation>
    </message>
    <message>
        <source>Takes the pawn on %1 en passant.</source>
        <translation>Captura al paso el peón de %1.</translation>
    </message>
    <message>
        <source>The rook goes to %1.</source>
        <translation>La torre va a %1.</translation>
    </message>
    <message>
        <source>Double check.</source>
        <translation>Jaque doble.</translation>
    </message>
    <message>
        <source>Check.</source>
        <translation>Jaque.</translation>
    </message>
    <message>
        <source>K Q R B N</source>
        <extracomment>The letters that a player may type for the king, queen, rook, bishop and knight.</extracomment>
        <translation>R D T A C</translation>
    </message>
    <message>
        <source>That can be read as %1 or as %2. Type its squares, as in %3.</source>
        <translation>Eso puede leerse como %1 o como %2. Escribe sus casillas, como en %3.</translation>
    </message>
    <message>
        <source>K king kings</source>
        <extracomment>A piece&apos;s letter, and then the words that a player may type to ask where such pieces are.</extracomment>
        <translation>R rey reyes</translation>
    </message>
    <message>
        <source>Q queen queens</source>
        <translation>D dama reina damas</translation>
    </message>
    <message>
        <source>R rook rooks</source>
        <translation>T torre torres</translation>
    </message>
    <message>
        <source>B bishop bishops</source>
        <translation>A alfil alfiles</translation>
    </message>
    <message>
        <source>N knight knights</source>
        <translation>C caballo caballos</translation>
    </message>
    <message>
        <source>P pawn pawns</source>
        <translation>P peón peones</translation>
    </message>
    <message>
        <source>Sees only some of the moves, and often forgets that you can take back.</source>
        <translation>Solo ve algunas de las jugadas y a menudo olvida que puedes recapturar.</translation>
    </message>
    <message>
        <source>Looks many moves ahead, and misses few tactics.</source>
        <translation>Calcula muchas jugadas por adelantado y se le escapan pocos golpes tácticos.</translation>
    </message>
    <message>
        <source>Examines up to five million positions a move, which takes about two seconds.</source>
        <translation>Examina hasta cinco millones de posiciones por jugada, en unos dos segundos.</translation>
    </message>
    <message>
        <source>It costs about %1 pawns.</source>
        <translation>Cuesta unos %1 peones.</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Left and Right change it.</source>
        <translation>Se cambia con las flechas izquierda y derecha.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>Pulsar o elegir</translation>
    </message>
</context>
<context>
    <name>Classic</name>
    <message>
        <source>Classic Tic-Tac-Toe</source>
        <translation>Tres en raya clásico</translation>
    </message>
    <message>
        <source>Get three in a line.</source>
        <translation>Alinea tres marcas.</translation>
    </message>
    <message>
        <source>X opens every round. Take turns marking an empty cell.</source>
        <translation>X abre todas las rondas. Por turnos, cada cual marca una casilla vacía.</translation>
    </message>
    <message>
        <source>Three of your marks in a row, column or diagonal win the round. A full board without that is a draw.</source>
        <translation>Tres marcas tuyas en una fila, columna o diagonal ganan la ronda. Si el tablero se llena sin que ocurra, hay empate.</translation>
    </message>
    <message>
        <source>Best of 3 takes two round wins and Best of 5 takes three. Drawn rounds are counted apart.</source>
        <translation>Al mejor de 3 hay que ganar dos rondas, y al mejor de 5, tres. Las rondas empatadas se cuentan aparte.</translation>
    </message>
    <message>
        <source>noughts and crosses, xo, three in a row</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>gato, ta-te-ti, triqui, tres en línea</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>%1+%2</source>
        <translation>%1+%2</translation>
    </message>
    <message>
        <source>%1, plus %2 a move</source>
        <translation>%1, más %2 por jugada</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%Ln minuto</numerusform>
            <numerusform>%Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClockRows</name>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Opponent&apos;s minutes</source>
        <translation>Minutos del rival</translation>
    </message>
    <message>
        <source>Byo-yomi periods</source>
        <translation>Periodos de byo-yomi</translation>
    </message>
    <message>
        <source>Seconds a period</source>
        <translation>Segundos por periodo</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Segundos por jugada</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>status</source>
        <extracomment>The words that a player may type for one command, with spaces between. The English ones work in every language.</extracomment>
        <translation>estado</translation>
    </message>
    <message>
        <source>clock clocks time</source>
        <translation>reloj relojes tiempo</translation>
    </message>
    <message>
        <source>last</source>
        <translation>última</translation>
    </message>
    <message>
        <source>board</source>
        <translation>tablero</translation>
    </message>
    <message>
        <source>mine pieces</source>
        <translation>mías piezas</translation>
    </message>
    <message>
        <source>theirs opponent</source>
        <translation>rival suyas</translation>
    </message>
    <message>
        <source>moves legal</source>
        <translation>jugadas</translation>
    </message>
    <message>
        <source>captures</source>
        <translation>capturas</translation>
    </message>
    <message>
        <source>danger threats atari dead</source>
        <translation>peligro amenazas muertas</translation>
    </message>
    <message>
        <source>score estimate</source>
        <translation>puntuación estimar</translation>
    </message>
    <message>
        <source>go square</source>
        <translation>ir casilla</translation>
    </message>
    <message>
        <source>row rank</source>
        <translation>fila</translation>
    </message>
    <message>
        <source>column file</source>
        <translation>columna</translation>
    </message>
    <message>
        <source>diagonals diagonal</source>
        <translation>diagonales diagonal</translation>
    </message>
    <message>
        <source>neighbours neighbors around</source>
        <translation>vecinas alrededor</translation>
    </message>
    <message>
        <source>attackers</source>
        <translation>atacantes</translation>
    </message>
    <message>
        <source>group chain liberties</source>
        <translation>grupo cadena libertades</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>pasar paso</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>aceptar</translation>
    </message>
    <message>
        <source>resume continue</source>
        <translation>seguir continuar</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>undo takeback</source>
        <translation>deshacer</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>rehacer</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>tablas</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>rendirse abandonar</translation>
    </message>
    <message>
        <source>review</source>
        <translation>analizar revisar</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>girar</translation>
    </message>
    <message>
        <source>large</source>
        <translation>ampliar grande</translation>
    </message>
    <message>
        <source>save</source>
        <translation>guardar</translation>
    </message>
    <message>
        <source>rules keys</source>
        <translation>reglas teclas</translation>
    </message>
    <message>
        <source>help commands ?</source>
        <translation>ayuda comandos</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>error</translation>
    </message>
    <message>
        <source>retry again</source>
        <translation>reintentar</translation>
    </message>
    <message>
        <source>next skip</source>
        <translation>siguiente saltar</translation>
    </message>
    <message>
        <source>analyse analyze</source>
        <translation>explorar</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>líneas</translation>
    </message>
    <message>
        <source>best</source>
        <translation>mejor</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>comentario</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>marcar</translation>
    </message>
    <message>
        <source>promote</source>
        <translation>promover</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>borrar</translation>
    </message>
    <message>
        <source>setup</source>
        <translation>preparar</translation>
    </message>
    <message>
        <source>search</source>
        <translation>búsqueda</translation>
    </message>
    <message>
        <source>play</source>
        <translation>jugar</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>say</source>
        <translation>decir frase</translation>
    </message>
    <message>
        <source>warn claim</source>
        <translation>avisar reclamar</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Looking back at the start.</source>
        <translation>Mirando atrás, al inicio.</translation>
    </message>
    <message>
        <source>Looking back.</source>
        <translation>Mirando atrás.</translation>
    </message>
</context>
<context>
    <name>ConfirmDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ControlsScreen</name>
    <message>
        <source>Keys and Buttons</source>
        <translation>Teclas y botones</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Change the category</source>
        <translation>Cambiar categoría</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <source>Change Key</source>
        <translation>Cambiar tecla</translation>
    </message>
    <message>
        <source>Change Button</source>
        <translation>Cambiar botón</translation>
    </message>
    <message>
        <source>Remove Button</source>
        <translation>Quitar botón</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Swap them?</source>
        <translation>¿Intercambiarlos?</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Reset every key and button?</source>
        <translation>¿Restablecer todas las teclas y los botones?</translation>
    </message>
    <message>
        <source>Your changes to them will be lost.</source>
        <translation>Se perderán tus cambios.</translation>
    </message>
</context>
<context>
    <name>Copying</name>
    <message>
        <source>Copy the game</source>
        <translation>Copiar la partida</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copiar la posición</translation>
    </message>
    <message>
        <source>Copy for another program</source>
        <translation>Copiar para otro programa</translation>
    </message>
    <message>
        <source>Whole Game</source>
        <translation>Toda la partida</translation>
    </message>
    <message>
        <source>This Position</source>
        <translation>Esta posición</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>CursorKeys</name>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>To the left or right edge</source>
        <translation>Al borde izquierdo o derecho</translation>
    </message>
    <message>
        <source>To the top or bottom edge</source>
        <translation>Al borde superior o inferior</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>Pulsar o elegir</translation>
    </message>
</context>
<context>
    <name>DataFile</name>
    <message>
        <source>%1 is from a newer GameVerse Arena: its format is version %2.</source>
        <translation>%1 es de un GameVerse Arena más reciente: su formato es de la versión %2.</translation>
    </message>
    <message>
        <source>%1 is damaged: some of its tables are missing.</source>
        <translation>El archivo %1 está dañado: le faltan tablas.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database.</source>
        <translation>%1 es una base de datos de otro programa.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>El archivo %1 está dañado: %2.</translation>
    </message>
</context>
<context>
    <name>DataNotices</name>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>The main menu offers Retry.</source>
        <translation>En el menú principal puedes elegir Reintentar.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>Your data cannot be used</source>
        <translation>No se pueden usar tus datos</translation>
    </message>
    <message>
        <source>Nothing has been removed from it. You can play, but nothing will be saved.</source>
        <translation>No se ha borrado nada. Puedes jugar, pero no se guardará nada.</translation>
    </message>
    <message>
        <source>Play Without Saving</source>
        <translation>Jugar sin guardar</translation>
    </message>
</context>
<context>
    <name>DataPlace</name>
    <message>
        <source>The folder of %1 is not yours alone. Set HOME, or choose another file with --database.</source>
        <translation>La carpeta de %1 no es solo tuya. Define HOME o elige otro archivo con --database.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>%1 is not a database.</source>
        <translation>%1 no es una base de datos.</translation>
    </message>
    <message>
        <source>The folder for %1 cannot be made.</source>
        <translation>No se puede crear la carpeta para %1.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>No se puede abrir %1: %2.</translation>
    </message>
    <message>
        <source>%1 has been changed to another version by another program.</source>
        <translation>Otro programa ha cambiado %1 a otra versión.</translation>
    </message>
    <message>
        <source>%1 is locked by another program.</source>
        <translation>Otro programa tiene bloqueado el archivo %1.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>El archivo %1 o su carpeta son de solo lectura.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>El disco que contiene %1 está lleno.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>El archivo %1 está dañado.</translation>
    </message>
    <message>
        <source>%1 is not a database.</source>
        <translation>%1 no es una base de datos.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>No se puede usar %1: %2.</translation>
    </message>
</context>
<context>
    <name>Diamond</name>
    <message>
        <source>A line of three and a line of four.</source>
        <translation>Una línea de tres y otra de cuatro.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamante</translation>
    </message>
    <message>
        <source>Make a three and a four.</source>
        <translation>Alinea tres y también cuatro.</translation>
    </message>
    <message>
        <source>25 cells</source>
        <translation>25 casillas</translation>
    </message>
    <message>
        <source>X starts. Take turns marking an empty cell of the diamond.</source>
        <translation>Empieza X. Por turnos, cada cual marca una casilla vacía del diamante.</translation>
    </message>
    <message>
        <source>To win you need two unbroken lines at once, running in different directions: one of exactly three marks and one of exactly four. They may share a cell.</source>
        <translation>Para ganar necesitas a la vez dos líneas continuas en direcciones distintas: una de exactamente tres marcas y otra de exactamente cuatro. Pueden compartir una casilla.</translation>
    </message>
    <message>
        <source>A line of five or more is neither. A full board with no winner is a draw.</source>
        <translation>Una línea de cinco o más no vale como ninguna de las dos. Si el tablero se llena sin ganador, hay empate.</translation>
    </message>
    <message>
        <source>Wins or blocks when it can. Otherwise it lengthens its own lines, near the centre first.</source>
        <translation>Gana o bloquea cuando puede. Si no, alarga sus propias líneas, primero cerca del centro.</translation>
    </message>
</context>
<context>
    <name>Draughts</name>
    <message>
        <source>white man</source>
        <translation>peón blanco</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>dama blanca</translation>
    </message>
    <message>
        <source>black man</source>
        <translation>peón negro</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>dama negra</translation>
    </message>
    <message>
        <source>White has no pieces left.</source>
        <translation>Las blancas se quedaron sin piezas.</translation>
    </message>
    <message>
        <source>Black has no pieces left.</source>
        <translation>Las negras se quedaron sin piezas.</translation>
    </message>
    <message>
        <source>White cannot move.</source>
        <translation>Las blancas no pueden mover.</translation>
    </message>
    <message>
        <source>Black cannot move.</source>
        <translation>Las negras no pueden mover.</translation>
    </message>
    <message numerus="yes">
        <source>The lone king held out for %n move(s).</source>
        <translation>
            <numerusform>La dama solitaria resistió %Ln jugada.</numerusform>
            <numerusform>La dama solitaria resistió %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each side made %n move(s) with kings only, and took nothing.</source>
        <translation>
            <numerusform>Cada bando hizo %Ln jugada solo con damas y sin capturar nada.</numerusform>
            <numerusform>Cada bando hizo %Ln jugadas solo con damas y sin capturar nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>Capturas: %1</translation>
    </message>
    <message>
        <source>A capture is compulsory.</source>
        <translation>Es obligatorio capturar.</translation>
    </message>
    <message>
        <source>Moves left before a draw: %1.</source>
        <translation>Jugadas que faltan para las tablas: %1.</translation>
    </message>
    <message>
        <source>Pieces taken: %1.</source>
        <translation>Piezas capturadas: %1.</translation>
    </message>
    <message>
        <source>Takes a king.</source>
        <translation>Captura una dama.</translation>
    </message>
    <message>
        <source>Takes a man.</source>
        <translation>Captura un peón.</translation>
    </message>
    <message>
        <source>Crowned.</source>
        <translation>Corona dama.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Play is on the dark squares. A man moves one square diagonally forward, and is crowned a king when it ends a move on the far row. Kings also move backward. You lose when you have no move.</source>
        <translation>Se juega en las casillas oscuras. El peón avanza una casilla en diagonal y se corona dama cuando termina una jugada en la última fila. Las damas también retroceden. Pierdes si no puedes mover.</translation>
    </message>
    <message>
        <source>Capture by jumping over an opposing piece to an empty square behind it. Capturing is compulsory, and goes on for as long as the same piece can jump again.</source>
        <translation>Se captura saltando sobre una pieza rival hasta una casilla vacía detrás de ella. Capturar es obligatorio, y la captura sigue mientras la misma pieza pueda volver a saltar.</translation>
    </message>
    <message>
        <source>In English draughts Black starts. Men capture forward only, kings move one square, you may choose any capture, and crowning ends the move.</source>
        <translation>En las damas inglesas empiezan las negras. Los peones solo capturan hacia delante, las damas se mueven una casilla, puedes elegir cualquier captura y coronar termina la jugada.</translation>
    </message>
    <message>
        <source>In international draughts White starts. Men also capture backward, and kings move and capture along a whole diagonal. You must take as many pieces as you can. Taken pieces stay in the way until the move ends and cannot be jumped twice, and a man that only passes the far row is not crowned.</source>
        <translation>En las damas internacionales empiezan las blancas. Los peones también capturan hacia atrás, y las damas se mueven y capturan a lo largo de toda la diagonal. Debes capturar tantas piezas como puedas. Las piezas capturadas siguen estorbando hasta que acaba la jugada y no se pueden saltar dos veces, y el peón que solo pasa por la última fila no corona.</translation>
    </message>
    <message>
        <source>It is a draw when a position comes up for the third time, or after 40 moves each (25 in international draughts) with kings only and no capture. In international draughts a lone king also draws after 16 moves each against three pieces that include a king, and after 5 against one or two that include a king.</source>
        <translation>Hay tablas cuando una posición se da por tercera vez, o tras 40 jugadas por bando (25 en las internacionales) solo con damas y sin capturas. En las internacionales, una dama solitaria también logra tablas tras 16 jugadas por bando contra tres piezas que incluyan una dama, y tras 5 contra una o dos que incluyan una dama.</translation>
    </message>
    <message>
        <source>To type a move, use the squares&apos; numbers: 11-15 for a step, and 22x15x8 for a capture. 22x8 will do where only one capture fits.</source>
        <translation>Para escribir una jugada, usa los números de las casillas: 11-15 para un paso y 22x15x8 para una captura. Basta con 22x8 si solo encaja una captura.</translation>
    </message>
    <message>
        <source>Draughts</source>
        <translation>Damas</translation>
    </message>
    <message>
        <source>Jump, capture and crown.</source>
        <translation>Salta, captura y corona.</translation>
    </message>
    <message>
        <source>8×8, 10×10</source>
        <translation>8×8, 10×10</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Inglesas</translation>
    </message>
    <message>
        <source>8×8. Men capture forward only, and any capture may be chosen.</source>
        <translation>8×8. Los peones solo capturan hacia delante y se puede elegir cualquier captura.</translation>
    </message>
    <message>
        <source>International</source>
        <translation>Internacionales</translation>
    </message>
    <message>
        <source>10×10. Men capture backward too, kings fly, and the most pieces must be taken.</source>
        <translation>10×10. Los peones también capturan hacia atrás, las damas vuelan y hay que capturar el máximo de piezas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square or a range of squares.</source>
        <translation>«%1» no es una casilla ni un intervalo de casillas.</translation>
    </message>
    <message>
        <source>Square %1 is listed twice.</source>
        <translation>La casilla %1 aparece dos veces.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a draughts position. Give the side to move and each side&apos;s squares, as in W:W21,K22:B1-5.</source>
        <translation>«%1» no es una posición de damas. Indica el bando que mueve y las casillas de cada bando, como en W:W21,K22:B1-5.</translation>
    </message>
    <message>
        <source>This board has no square %1. Its squares are 1 to %2.</source>
        <translation>Este tablero no tiene casilla %1. Sus casillas van de la 1 a la %2.</translation>
    </message>
    <message>
        <source>Type square numbers, such as 11-15, or 22x15x8 for a capture.</source>
        <translation>Escribe números de casilla, como 11-15, o 22x15x8 para una captura.</translation>
    </message>
    <message>
        <source>Pick one of your pieces.</source>
        <translation>Elige una de tus piezas.</translation>
    </message>
    <message>
        <source>Choose where it goes.</source>
        <translation>Elige adónde va.</translation>
    </message>
    <message>
        <source>The capture goes on. Choose where it lands next.</source>
        <translation>La captura continúa. Elige adónde salta ahora.</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>Esa jugada no es legal.</translation>
    </message>
    <message>
        <source>More than one capture fits %1. Give every landing square: %2.</source>
        <translation>Hay más de una captura que encaja con %1. Indica la casilla de cada salto: %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 takes to %2</source>
        <translation>%1 con captura a %2</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1, a %2</translation>
    </message>
    <message>
        <source>Looks at its move and your reply, but now and then gives a piece away.</source>
        <translation>Considera su jugada y tu respuesta, pero de vez en cuando regala una pieza.</translation>
    </message>
    <message>
        <source>Looks about two moves ahead for each side, and follows captures to their end.</source>
        <translation>Calcula unas dos jugadas por bando y sigue las capturas hasta el final.</translation>
    </message>
    <message>
        <source>Looks about six moves ahead for each side, and sees most combinations coming.</source>
        <translation>Calcula unas seis jugadas por bando y ve venir la mayoría de las combinaciones.</translation>
    </message>
    <message>
        <source>There is no piece on %1.</source>
        <translation>No hay ninguna pieza en la casilla %1.</translation>
    </message>
    <message>
        <source>The piece on %1 is not yours.</source>
        <translation>La pieza de la casilla %1 no es tuya.</translation>
    </message>
    <message>
        <source>The man is crowned on %1, which ends the move.</source>
        <translation>El peón corona en la casilla %1, y ahí termina la jugada.</translation>
    </message>
    <message>
        <source>The move ends on %1.</source>
        <translation>La jugada termina en la casilla %1.</translation>
    </message>
    <message>
        <source>The piece on %1 cannot move.</source>
        <translation>La pieza de la casilla %1 no se puede mover.</translation>
    </message>
    <message>
        <source>You must take as many pieces as you can, which is %1. Capture from %2.</source>
        <translation>Debes capturar tantas piezas como puedas, es decir, %1. Captura desde %2.</translation>
    </message>
    <message>
        <source>A capture is compulsory. Capture from %1.</source>
        <translation>Es obligatorio capturar. Captura desde %1.</translation>
    </message>
    <message>
        <source>A capture is compulsory. From %1, jump to %2.</source>
        <translation>Es obligatorio capturar. Desde %1, salta a %2.</translation>
    </message>
    <message>
        <source>The capture must go on. From %1, jump to %2.</source>
        <translation>Hay que seguir capturando. Desde %1, salta a %2.</translation>
    </message>
    <message>
        <source>Square %1 is not empty.</source>
        <translation>La casilla %1 no está vacía.</translation>
    </message>
    <message>
        <source>Pieces move along the diagonals.</source>
        <translation>Las piezas se mueven por las diagonales.</translation>
    </message>
    <message>
        <source>Another piece is in the way.</source>
        <translation>Otra pieza bloquea el paso.</translation>
    </message>
    <message>
        <source>A king moves one square at a time, unless it captures.</source>
        <translation>La dama solo se mueve una casilla, salvo al capturar.</translation>
    </message>
    <message>
        <source>A man moves one square at a time, unless it captures.</source>
        <translation>El peón solo se mueve una casilla, salvo al capturar.</translation>
    </message>
    <message>
        <source>Men do not capture backward in English draughts.</source>
        <translation>En las damas inglesas los peones no capturan hacia atrás.</translation>
    </message>
    <message>
        <source>Men do not move backward.</source>
        <translation>Los peones no retroceden.</translation>
    </message>
    <message>
        <source>Takes the pieces on %1.</source>
        <translation>Captura las piezas de %1.</translation>
    </message>
    <message>
        <source>Takes the king on %1.</source>
        <translation>Captura la dama de %1.</translation>
    </message>
    <message>
        <source>Takes the man on %1.</source>
        <translation>Captura el peón de %1.</translation>
    </message>
    <message>
        <source>K crowned king kings</source>
        <extracomment>A piece&apos;s letter, and then the words that a player may type to ask where such pieces are.</extracomment>
        <translation>D dama damas</translation>
    </message>
    <message>
        <source>M man men</source>
        <translation>P peón peones</translation>
    </message>
    <message>
        <source>Often forgets to check whether you can jump its men.</source>
        <translation>A menudo olvida comprobar si puedes capturar sus peones.</translation>
    </message>
    <message>
        <source>Examines up to ten million positions a move, which takes a second or two.</source>
        <translation>Examina hasta diez millones de posiciones por jugada, en uno o dos segundos.</translation>
    </message>
    <message>
        <source>It costs about %1 men.</source>
        <translation>Cuesta unos %1 peones.</translation>
    </message>
    <message>
        <source>checkers, chequers, dames</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>damas inglesas, damas internacionales</translation>
    </message>
</context>
<context>
    <name>DrawOffer</name>
    <message>
        <source>Play On</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>EditDialog</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>EndingDialog</name>
    <message>
        <source>Goes back to the lobby.</source>
        <translation>Vuelve a la sala.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Goes back to the tournament.</source>
        <translation>Vuelve al torneo.</translation>
    </message>
    <message>
        <source>View Final Board</source>
        <translation>Ver tablero final</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
</context>
<context>
    <name>EngineChoices</name>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>A program and its options</source>
        <translation>Un programa y sus opciones</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>This engine has no setting for its strength. Options can limit its nodes.</source>
        <translation>Este motor no permite ajustar su fuerza. En Opciones puedes limitar sus nodos.</translation>
    </message>
    <message>
        <source>The engine failed. Options says why.</source>
        <translation>El motor ha fallado. En Opciones verás por qué.</translation>
    </message>
    <message>
        <source>Asking the engine for its options…</source>
        <translation>Pidiendo al motor sus opciones…</translation>
    </message>
    <message>
        <source>Options runs the engine, to ask for its strengths.</source>
        <translation>Opciones ejecuta el motor para consultar sus niveles de fuerza.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Time a move</source>
        <translation>Tiempo por jugada</translation>
    </message>
    <message>
        <source>Time a move, if there is no clock</source>
        <translation>Tiempo por jugada, si no hay reloj</translation>
    </message>
    <message>
        <source>If there is no clock</source>
        <translation>Si no hay reloj</translation>
    </message>
</context>
<context>
    <name>EngineDialog</name>
    <message>
        <source>The engine failed</source>
        <translation>El motor ha fallado</translation>
    </message>
    <message>
        <source>The match is kept as it stands.</source>
        <translation>La partida se conserva tal como está.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Let Master Play</source>
        <translation>Que juegue Maestro</translation>
    </message>
    <message>
        <source>Keep for Later</source>
        <translation>Guardar y salir</translation>
    </message>
    <message>
        <source>Waiting for the engine</source>
        <translation>Esperando al motor</translation>
    </message>
    <message>
        <source>Keep Waiting</source>
        <translation>Seguir esperando</translation>
    </message>
    <message>
        <source>It has not answered yet.</source>
        <translation>Aún no ha respondido.</translation>
    </message>
</context>
<context>
    <name>EngineOptionsScreen</name>
    <message>
        <source>Engine Options</source>
        <translation>Opciones del motor</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Reset to Defaults</source>
        <translation>Restablecer ajustes</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Limit by</source>
        <translation>Limitar por</translation>
    </message>
    <message>
        <source>It takes less when its clock is short.</source>
        <translation>Tarda menos cuando le queda poco tiempo.</translation>
    </message>
    <message>
        <source>Time a move</source>
        <translation>Tiempo por jugada</translation>
    </message>
    <message>
        <source>Nodes a move</source>
        <translation>Nodos por jugada</translation>
    </message>
    <message>
        <source>Fewer make it weaker.</source>
        <translation>Con menos, juega peor.</translation>
    </message>
    <message>
        <source>The engine&apos;s own options</source>
        <translation>Opciones propias del motor</translation>
    </message>
    <message>
        <source>Asking the engine for its options…</source>
        <translation>Pidiendo al motor sus opciones…</translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation>No tiene ninguna.</translation>
    </message>
    <message>
        <source>The data file asks to run this as the engine. You have not used it on this computer, and it can do all that you can.</source>
        <translation>El archivo de datos pide ejecutar esto como motor. No lo has usado en este equipo, y puede hacer todo lo que tú puedes.</translation>
    </message>
    <message>
        <source>The engine failed.</source>
        <translation>El motor ha fallado.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>Ejecutarlo</translation>
    </message>
</context>
<context>
    <name>EngineOutput</name>
    <message>
        <source>Its last line was “%1”.</source>
        <translation>Su última línea fue «%1».</translation>
    </message>
    <message>
        <source>Up reads what it printed.</source>
        <translation>Arriba lee lo que escribió.</translation>
    </message>
    <message>
        <source>What it printed last</source>
        <translation>Lo último que escribió</translation>
    </message>
    <message>
        <source>It has printed nothing else.</source>
        <translation>No ha escrito nada más.</translation>
    </message>
</context>
<context>
    <name>EngineValue</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>ExportFile</name>
    <message>
        <source>%1 was not written: it is the data file itself.</source>
        <translation>No se escribió %1: es el propio archivo de datos.</translation>
    </message>
    <message>
        <source>%1 was not written: %2.</source>
        <translation>No se escribió %1: %2.</translation>
    </message>
</context>
<context>
    <name>FileChooserPage</name>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Subir una carpeta</translation>
    </message>
    <message>
        <source>Type a path</source>
        <translation>Escribir una ruta</translation>
    </message>
    <message>
        <source>Folder or file</source>
        <translation>Carpeta o archivo</translation>
    </message>
    <message>
        <source>Erase a letter</source>
        <translation>Borrar una letra</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be removed: %2.</source>
        <translation>No se pudo quitar %1: %2.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>El archivo ocupa más de %1 MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>No game was found in the file. Chess is read from .pgn files, draughts from .pdn and Go from .sgf.</source>
        <translation>No se encontró ninguna partida en el archivo. El ajedrez se lee de archivos .pgn; las damas, de .pdn, y el go, de .sgf.</translation>
    </message>
    <message>
        <source>Move %1 (%2): %3</source>
        <translation>Jugada %1 (%2): %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position.</source>
        <translation>«%1» no es una posición.</translation>
    </message>
    <message>
        <source>Move %1 (%2) can be played in more than one way, and the later moves do not tell which. It was read as %3.</source>
        <translation>La jugada %1 (%2) se puede hacer de varias maneras y las siguientes no aclaran de cuál. Se leyó como %3.</translation>
    </message>
    <message numerus="yes">
        <source>The game has more than %n move(s).</source>
        <translation>
            <numerusform>La partida tiene más de %Ln jugada.</numerusform>
            <numerusform>La partida tiene más de %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>«%1» no es una jugada.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n game(s) of a file are read.</source>
        <translation>
            <numerusform>Solo se lee la primera partida de cada archivo.</numerusform>
            <numerusform>Solo se leen las primeras %Ln partidas de cada archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The value [%1] has no property name.</source>
        <translation>El valor [%1] no tiene nombre de propiedad.</translation>
    </message>
    <message>
        <source>GM[%1] is another game than Go.</source>
        <translation>GM[%1] es un juego distinto del go.</translation>
    </message>
    <message>
        <source>The komi &quot;%1&quot; is not a number.</source>
        <translation>El komi «%1» no es un número.</translation>
    </message>
    <message>
        <source>%1[%2] is not a point of this board.</source>
        <translation>%1[%2] no es una intersección de este tablero.</translation>
    </message>
    <message>
        <source>The variant &quot;%1&quot; is not supported.</source>
        <translation>No se admite la variante «%1».</translation>
    </message>
    <message>
        <source>A variation is not closed.</source>
        <translation>Hay una variante sin cerrar.</translation>
    </message>
    <message>
        <source>A comment is not closed.</source>
        <translation>Hay un comentario sin cerrar.</translation>
    </message>
    <message>
        <source>The tag %1 is not closed.</source>
        <translation>La etiqueta %1 está sin cerrar.</translation>
    </message>
    <message>
        <source>A bracket closes a variation that was not opened.</source>
        <translation>Un paréntesis cierra una variante que no se abrió.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>El disco está lleno</translation>
    </message>
    <message>
        <source>The file is not in Unicode, and cannot hold all of this game&apos;s letters. Save the game in a new file.</source>
        <translation>El archivo no está en Unicode y no admite todas las letras de esta partida. Guárdala en un archivo nuevo.</translation>
    </message>
    <message>
        <source>The file holds games of another kind.</source>
        <translation>El archivo contiene partidas de otro juego.</translation>
    </message>
    <message>
        <source>The file is full, or ends in a broken game that would swallow this one. Save the game in a new file.</source>
        <translation>El archivo está lleno, o termina en una partida dañada que se tragaría esta. Guarda la partida en un archivo nuevo.</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europa occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>The file does not name its encoding, and was read as %1.</source>
        <translation>El archivo no indica su codificación y se ha leído como %1.</translation>
    </message>
    <message>
        <source>Some characters do not fit the encoding %1, and were replaced.</source>
        <translation>Algunos caracteres no encajan en la codificación %1 y se han sustituido.</translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;.</source>
        <translation>No hay ninguna codificación llamada «%1».</translation>
    </message>
    <message>
        <source>The file is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8.</source>
        <translation>El archivo no es de texto, o está en UTF-16 sin marca de orden de bytes. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>The game has more than a million moves, tags and marks.</source>
        <translation>La partida tiene más de un millón de jugadas, etiquetas y marcas.</translation>
    </message>
    <message>
        <source>The game&apos;s variations are nested more than %1 deep.</source>
        <translation>Las variantes de la partida están anidadas a más de %1 niveles.</translation>
    </message>
    <message>
        <source>The result &quot;%1&quot; was not understood.</source>
        <translation>No se ha entendido el resultado «%1».</translation>
    </message>
    <message>
        <source>A new position is set up after move %1, so the main line ends there.</source>
        <translation>Tras la jugada %1 se coloca una posición nueva, así que la línea principal termina ahí.</translation>
    </message>
    <message>
        <source>Italian draughts</source>
        <translation>damas italianas</translation>
    </message>
    <message>
        <source>Pool checkers</source>
        <translation>damas pool</translation>
    </message>
    <message>
        <source>Spanish draughts</source>
        <translation>damas españolas</translation>
    </message>
    <message>
        <source>Russian draughts</source>
        <translation>damas rusas</translation>
    </message>
    <message>
        <source>Brazilian draughts</source>
        <translation>damas brasileñas</translation>
    </message>
    <message>
        <source>Canadian draughts</source>
        <translation>damas canadienses</translation>
    </message>
    <message>
        <source>Portuguese draughts</source>
        <translation>damas portuguesas</translation>
    </message>
    <message>
        <source>Czech draughts</source>
        <translation>damas checas</translation>
    </message>
    <message>
        <source>Turkish draughts</source>
        <translation>damas turcas</translation>
    </message>
    <message>
        <source>Thai draughts</source>
        <translation>damas tailandesas</translation>
    </message>
    <message>
        <source>Frisian draughts</source>
        <translation>damas frisias</translation>
    </message>
    <message>
        <source>Spantsiretti draughts</source>
        <translation>damas Spantsiretti</translation>
    </message>
    <message>
        <source>%1 is not supported. Only international and English draughts are.</source>
        <translation>No se admite: %1. Solo se admiten las damas internacionales y las inglesas.</translation>
    </message>
    <message>
        <source>By its squares this is %1, which is not supported. If it is not, give the game a GameType tag.</source>
        <translation>Por sus casillas es una partida de %1, que no se admiten. Si no lo es, ponle una etiqueta GameType.</translation>
    </message>
    <message>
        <source>Russian or Brazilian draughts</source>
        <translation>damas rusas o brasileñas</translation>
    </message>
    <message>
        <source>Italian or Spanish draughts</source>
        <translation>damas italianas o españolas</translation>
    </message>
    <message>
        <source>The turn cannot be passed here.</source>
        <translation>Aquí no se puede ceder el turno.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>inglés</translation>
    </message>
    <message>
        <source>German</source>
        <translation>alemán</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>español</translation>
    </message>
    <message>
        <source>French</source>
        <translation>francés</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>neerlandés</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>portugués</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>húngaro</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>polaco</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>checo</translation>
    </message>
    <message>
        <source>Move %1 is a null move (%2), so the main line ends there.</source>
        <translation>La jugada %1 es una jugada nula (%2), así que la línea principal termina ahí.</translation>
    </message>
    <message>
        <source>The piece letters were read as %1. Read as %2, they make another legal game.</source>
        <translation>Las letras de las piezas se han leído en %1. Leídas en %2, dan otra partida legal.</translation>
    </message>
    <message>
        <source>The piece letters were read as %1.</source>
        <translation>Las letras de las piezas se han leído en %1.</translation>
    </message>
    <message>
        <source>This is Chess960, which is not supported.</source>
        <translation>Esto es Ajedrez 960, que no se admite.</translation>
    </message>
    <message>
        <source>The board size %1 is not supported. Boards are square, from 5 to 19.</source>
        <translation>No se admite el tamaño de tablero %1. Los tableros son cuadrados, de 5 a 19.</translation>
    </message>
    <message>
        <source>The komi %1 is too large.</source>
        <translation>El komi %1 es demasiado grande.</translation>
    </message>
    <message>
        <source>A node has more than a thousand properties.</source>
        <translation>Un nodo tiene más de mil propiedades.</translation>
    </message>
    <message>
        <source>The game sets up too many positions.</source>
        <translation>La partida coloca demasiadas posiciones.</translation>
    </message>
    <message>
        <source>%1 The game is played only up to there.</source>
        <translation>%1 La partida solo se juega hasta ahí.</translation>
    </message>
    <message>
        <source>A line cannot be played to its end. %1</source>
        <translation>Una línea no se puede jugar hasta el final. %1</translation>
    </message>
    <message>
        <source>The game&apos;s closing bracket is missing, so it may have been cut short.</source>
        <translation>Falta el paréntesis final de la partida, así que puede estar cortada.</translation>
    </message>
    <message>
        <source>The game has more than a thousand tags.</source>
        <translation>La partida tiene más de mil etiquetas.</translation>
    </message>
    <message>
        <source>A line that cannot be played is kept as a comment. %1</source>
        <translation>Una línea que no se puede jugar se conserva como comentario. %1</translation>
    </message>
    <message>
        <source>%1 The game names no variant. It was read as English draughts, but may be of a kind that is not supported, such as Spanish or Italian.</source>
        <translation>%1 La partida no indica su variante. Se ha leído como damas inglesas, pero puede ser de un tipo que no se admite, como las españolas o las italianas.</translation>
    </message>
    <message>
        <source>%1 The game names no variant. It was read as international draughts, but may be of a kind that is not supported, such as Frisian.</source>
        <translation>%1 La partida no indica su variante. Se ha leído como damas internacionales, pero puede ser de un tipo que no se admite, como las frisias.</translation>
    </message>
    <message>
        <source>The last 0-0 cannot be castling, and was read as the result.</source>
        <translation>El último 0-0 no puede ser un enroque y se ha leído como el resultado.</translation>
    </message>
    <message>
        <source>Some text is outside every property, and was left out. A bracket may be misplaced.</source>
        <translation>Hay texto fuera de toda propiedad y se ha omitido. Puede que un corchete o un paréntesis esté mal puesto.</translation>
    </message>
    <message>
        <source>The file fits both UTF-8 and the encoding that it names. It was read as UTF-8.</source>
        <translation>El archivo encaja tanto en UTF-8 como en la codificación que indica. Se ha leído como UTF-8.</translation>
    </message>
</context>
<context>
    <name>FiveByFive</name>
    <message>
        <source>5x5 Tic-Tac-Toe</source>
        <translation>Tres en raya 5x5</translation>
    </message>
    <message>
        <source>Collect the most threes.</source>
        <translation>Forma más tríos que tu rival.</translation>
    </message>
    <message>
        <source>X starts. Take turns marking an empty cell until each of you has twelve marks and one cell is left.</source>
        <translation>Empieza X. Por turnos, cada cual marca una casilla vacía hasta que ambos tengan doce marcas y quede una sola casilla.</translation>
    </message>
    <message>
        <source>Any three of your marks side by side in a row, column or diagonal are worth a point. Threes may overlap, so four in a line are worth two.</source>
        <translation>Cada trío de marcas tuyas seguidas en una fila, columna o diagonal vale un punto. Los tríos pueden solaparse, así que cuatro en raya valen dos.</translation>
    </message>
    <message>
        <source>The higher score wins.</source>
        <translation>Gana la puntuación más alta.</translation>
    </message>
    <message>
        <source>Makes a new three if it can, or else stops one of yours. Otherwise it takes the centre, a corner or the first free cell.</source>
        <translation>Forma un trío nuevo si puede, o bien impide uno tuyo. Si no, ocupa el centro, una esquina o la primera casilla libre.</translation>
    </message>
</context>
<context>
    <name>FocusNarrator</name>
    <message>
        <source>on</source>
        <translation>activado</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desactivado</translation>
    </message>
    <message>
        <source>button</source>
        <translation>botón</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>interruptor</translation>
    </message>
    <message>
        <source>dialog</source>
        <translation>diálogo</translation>
    </message>
    <message>
        <source>text field</source>
        <translation>campo de texto</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>deslizador</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 borrado</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 seleccionado</translation>
    </message>
    <message>
        <source>end of text</source>
        <translation>fin del texto</translation>
    </message>
</context>
<context>
    <name>FolderTable</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificado</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Single Game</source>
        <translation>Una sola</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <translation>Mejor de 3</translation>
    </message>
    <message>
        <source>Best of 5</source>
        <translation>Mejor de 5</translation>
    </message>
    <message>
        <source>First to 5</source>
        <translation>A 5 puntos</translation>
    </message>
    <message>
        <source>Two Rounds</source>
        <translation>Dos rondas</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, with the month as a word so that it cannot be mistaken for the day.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Separates the items of a list.</extracomment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>FourByFour</name>
    <message>
        <source>4x4 Tic-Tac-Toe</source>
        <translation>Tres en raya 4x4</translation>
    </message>
    <message>
        <source>Slide three into a line.</source>
        <translation>Desliza y alinea tres fichas.</translation>
    </message>
    <message>
        <source>Each side begins with four tokens on the top and bottom rows. X starts.</source>
        <translation>Cada bando comienza con cuatro fichas en las filas superior e inferior. Empieza X.</translation>
    </message>
    <message>
        <source>On your turn, slide one of your tokens a single step up, down, left or right into an empty cell.</source>
        <translation>En tu turno, desliza una de tus fichas un solo paso, en horizontal o en vertical, hasta una casilla vacía.</translation>
    </message>
    <message>
        <source>Three of your tokens side by side in a row, column or diagonal win.</source>
        <translation>Ganas con tres fichas tuyas seguidas en una fila, columna o diagonal.</translation>
    </message>
    <message>
        <source>It is a draw if the player to move cannot slide, or if the same position comes up for the third time.</source>
        <translation>Hay empate si quien tiene el turno no puede deslizar ninguna ficha o si la misma posición se da por tercera vez.</translation>
    </message>
    <message>
        <source>Looks three moves ahead, and likes pairs that have room to become three.</source>
        <translation>Calcula tres jugadas y prefiere las parejas con espacio para convertirse en tríos.</translation>
    </message>
    <message>
        <source>%1 has no token that can slide.</source>
        <translation>%1 no tiene ninguna ficha que pueda deslizar.</translation>
    </message>
    <message>
        <source>You have no token on %1.</source>
        <translation>No tienes ninguna ficha en %1.</translation>
    </message>
    <message>
        <source>The token on %1 has no empty cell beside it.</source>
        <translation>La ficha de %1 no tiene ninguna casilla vacía al lado.</translation>
    </message>
    <message>
        <source>A token slides one step up, down, left or right.</source>
        <translation>Las fichas se deslizan un paso en horizontal o en vertical.</translation>
    </message>
</context>
<context>
    <name>FourInARow</name>
    <message>
        <source>Four-in-a-Row</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Drop discs, line up four.</source>
        <translation>Suelta fichas y alinea cuatro.</translation>
    </message>
    <message>
        <source>Four or more of your discs side by side in a row, column or diagonal win. A full frame without that is a draw.</source>
        <translation>Ganas con cuatro o más fichas tuyas seguidas en una fila, columna o diagonal. Si el tablero se llena sin que ocurra, hay empate.</translation>
    </message>
    <message>
        <source>Opens in the centre, sees wins and double threats for both sides, and otherwise looks up to eight moves ahead. Strong, but not perfect.</source>
        <translation>Abre en el centro, ve las victorias y las amenazas dobles de ambos bandos y, si no las hay, calcula hasta ocho jugadas. Es fuerte, pero no infalible.</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>columna %1, fila %2</translation>
    </message>
    <message>
        <source>The disc landed in row %1.</source>
        <translation>La ficha cayó en la fila %1.</translation>
    </message>
    <message>
        <source>connect four, connect 4, 4 in a row, four in a line</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>conecta cuatro, conecta 4, 4 en raya, cuatro en línea</translation>
    </message>
    <message>
        <source>Yellow starts. Take turns choosing a column: your disc falls to its lowest empty place. Red discs have a hole. In text, yellow is X and red is O.</source>
        <translation>Empieza el amarillo. Por turnos, elige una columna: tu ficha cae al hueco libre más bajo. Las fichas rojas tienen un agujero. En texto, el amarillo es X y el rojo es O.</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarilla</translation>
    </message>
    <message>
        <source>red</source>
        <translation>roja</translation>
    </message>
</context>
<context>
    <name>FrameList</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Recorrer</translation>
    </message>
</context>
<context>
    <name>FrameRows</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Move %1:</source>
        <translation>Jugada %1:</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>%1: %2 against %3.</source>
        <translation>%1: %2 contra %3.</translation>
    </message>
    <message>
        <source>Variation %L1.</source>
        <translation>Variante %L1.</translation>
    </message>
    <message>
        <source>or %1</source>
        <translation>o %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Other lines: %1.</source>
        <translation>Otras líneas: %1.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Victoria de %1.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>Empate.</translation>
    </message>
    <message>
        <source>%1 conceded the match.</source>
        <translation>Rendición de %1.</translation>
    </message>
    <message>
        <source>The variation ends here.</source>
        <translation>La variante termina aquí.</translation>
    </message>
    <message>
        <source>The file gives the result: %1</source>
        <translation>Resultado según el archivo: %1</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message numerus="yes">
        <source>%n other line(s)</source>
        <translation>
            <numerusform>%Ln línea más</numerusform>
            <numerusform>%Ln líneas más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Needs sight</source>
        <translation>Requiere visión</translation>
    </message>
    <message>
        <source>Playable by ear</source>
        <translation>Jugable de oído</translation>
    </message>
    <message>
        <source>%1 %2, %3. %4. %5. %6.</source>
        <translation>%1 %2, %3. %4. %5. %6.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>Pulsar o elegir</translation>
    </message>
    <message>
        <source>Continue your match with %1.</source>
        <translation>Continúa tu partida con %1.</translation>
    </message>
    <message>
        <source>A favourite.</source>
        <translation>Es un favorito.</translation>
    </message>
</context>
<context>
    <name>GameFileScreen</name>
    <message>
        <source>Games in the file</source>
        <translation>Partidas del archivo</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Sets up a match from the game&apos;s last position.</source>
        <translation>Prepara una partida desde la última posición de la elegida.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Sets the games from this one on as problems, with their moves hidden.</source>
        <translation>Plantea como problemas las partidas a partir de esta, con sus jugadas ocultas.</translation>
    </message>
</context>
<context>
    <name>GameGrid</name>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>A screenful back or on</source>
        <translation>Retroceder o avanzar una pantalla</translation>
    </message>
    <message>
        <source>The first or last game</source>
        <translation>Primer o último juego</translation>
    </message>
</context>
<context>
    <name>GameListing</name>
    <message>
        <source>Draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sin resultado</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Victoria de %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message numerus="yes">
        <source>Game %1: %2. %3. %n move(s).</source>
        <translation>
            <numerusform>Partida %1: %2. %3. %Ln jugada.</numerusform>
            <numerusform>Partida %1: %2. %3. %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Game %1 cannot be read. %2</source>
        <translation>No se puede leer la partida %1. %2</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Restart Match</source>
        <translation>Reiniciar partida</translation>
    </message>
    <message>
        <source>New Setup</source>
        <translation>Cambiar opciones</translation>
    </message>
    <message>
        <source>Return to Library</source>
        <translation>Ir a la biblioteca</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Back to Tournament</source>
        <translation>Volver al torneo</translation>
    </message>
</context>
<context>
    <name>GameNames</name>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>komi %1</source>
        <translation>komi %1</translation>
    </message>
</context>
<context>
    <name>GameRecordScreen</name>
    <message>
        <source>Change the table</source>
        <translation>Cambiar de tabla</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
</context>
<context>
    <name>Go</name>
    <message>
        <source>Black and White take turns to put a stone on an empty point, or to pass. Black begins. The aim is to hold more of the board.</source>
        <translation>Por turnos, negras y blancas ponen una piedra en una intersección vacía o pasan. Empiezan las negras. El objetivo es dominar más tablero que el rival.</translation>
    </message>
    <message>
        <source>Stones of one colour that are joined along the lines form a chain, and the empty points beside it are its liberties. Fill the last liberty of your opponent&apos;s chain to capture it.</source>
        <translation>Las piedras de un color unidas por las líneas forman una cadena, y las intersecciones vacías contiguas son sus libertades. Ocupa la última libertad de una cadena rival para capturarla.</translation>
    </message>
    <message>
        <source>You may not leave your own stone without a liberty, unless it captures. Nor may you repeat an earlier position, so a ko cannot be taken back at once.</source>
        <translation>No puedes dejar tu propia piedra sin libertades, salvo que capture. Tampoco puedes repetir una posición anterior, así que un ko no se puede recapturar de inmediato.</translation>
    </message>
    <message>
        <source>After two passes in a row, the stones that could not escape capture are marked as dead. Pick a stone to change its mark, then agree, or play on. Once play has been resumed three times, two passes end the game and every stone counts as alive.</source>
        <translation>Tras dos pases seguidos, las piedras que no podrían evitar la captura se marcan como muertas. Elige una piedra para cambiar su marca y luego acepta o sigue jugando. Cuando el juego se ha reanudado tres veces, dos pases terminan la partida y todas las piedras cuentan como vivas.</translation>
    </message>
    <message>
        <source>You score a point for each living stone, and for each point that only your living stones surround. White adds komi, usually 6.5, for moving second.</source>
        <translation>Sumas un punto por cada piedra viva y por cada intersección rodeada solo por tus piedras vivas. Las blancas añaden el komi, normalmente 6.5, por jugar en segundo lugar.</translation>
    </message>
    <message>
        <source>To type a move, give its point, such as d4, or pass. There is no column i. After two passes, type a stone&apos;s point, agree or resume.</source>
        <translation>Para escribir una jugada, indica su intersección, como d4, o escribe «pass» para pasar. No hay columna i. Tras dos pases, escribe la intersección de una piedra, «agree» para aceptar o «resume» para seguir jugando.</translation>
    </message>
    <message>
        <source>A short game, and the best board to learn on. The computer is at its strongest here.</source>
        <translation>Una partida corta y el mejor tablero para aprender. Aquí es donde mejor juega la máquina.</translation>
    </message>
    <message>
        <source>A longer game. The computer is clearly weaker here than on the small board.</source>
        <translation>Una partida más larga. Aquí la máquina es claramente más débil que en el tablero pequeño.</translation>
    </message>
    <message>
        <source>The full board. The computer is much weaker here: even Master judges large territories poorly, and a club player should beat it.</source>
        <translation>El tablero completo. Aquí la máquina es mucho más débil: incluso el nivel Maestro evalúa mal los territorios grandes, y un jugador de club debería ganarle.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Go</translation>
    </message>
    <message>
        <source>Surround more of the board.</source>
        <translation>Rodea más territorio.</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Both players have passed. Type a stone&apos;s point to mark it dead or alive, agree to accept the marks, or resume to play on.</source>
        <translation>Ambos jugadores pasaron. Escribe la intersección de una piedra para marcarla como muerta o viva, «agree» para aceptar las marcas o «resume» para seguir jugando.</translation>
    </message>
    <message>
        <source>There is no stone at %1 to mark.</source>
        <translation>En %1 no hay ninguna piedra que marcar.</translation>
    </message>
    <message>
        <source>%1 dead</source>
        <translation>%1 muerta</translation>
    </message>
    <message>
        <source>%2 marked the chain at %1 as dead.</source>
        <translation>%2 marcó la cadena de %1 como muerta.</translation>
    </message>
    <message>
        <source>%1 alive</source>
        <translation>%1 viva</translation>
    </message>
    <message>
        <source>%2 marked the chain at %1 as alive.</source>
        <translation>%2 marcó la cadena de %1 como viva.</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>aceptar</translation>
    </message>
    <message>
        <source>%1 agreed to the count.</source>
        <translation>%1 aceptó el recuento.</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>play on</source>
        <translation>seguir jugando</translation>
    </message>
    <message>
        <source>%1 chose to play on.</source>
        <translation>%1 decidió seguir jugando.</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>pasar</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>Pase de %1.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>A stone at %1 would repeat an earlier position.</source>
        <translation>Una piedra en %1 repetiría una posición anterior.</translation>
    </message>
    <message>
        <source>There is already a stone at %1.</source>
        <translation>Ya hay una piedra en %1.</translation>
    </message>
    <message>
        <source>A stone at %1 would have no liberty, and captures nothing.</source>
        <translation>Una piedra en %1 no tendría libertades ni capturaría nada.</translation>
    </message>
    <message>
        <source>The ko at %1 cannot be taken back at once. Play elsewhere first.</source>
        <translation>El ko de %1 no se puede recapturar de inmediato. Juega antes en otro lugar.</translation>
    </message>
    <message>
        <source>Stones taken: %1.</source>
        <translation>Piedras capturadas: %1.</translation>
    </message>
    <message>
        <source>Stones in the chain: %1.</source>
        <translation>Piedras de la cadena: %1.</translation>
    </message>
    <message>
        <source>No stones are marked in this game. Capture the dead ones.</source>
        <translation>En esta partida no se marcan piedras. Captura las muertas.</translation>
    </message>
    <message>
        <source>Dead stones are settled only after both players have passed.</source>
        <translation>Las piedras muertas solo se deciden cuando ambos jugadores han pasado.</translation>
    </message>
    <message>
        <source>A chain is dead as a whole, so the list needs %1 too.</source>
        <translation>Una cadena muere entera, así que la lista debe incluir también %1.</translation>
    </message>
    <message>
        <source>This board has no point %1.</source>
        <translation>Este tablero no tiene intersección %1.</translation>
    </message>
    <message>
        <source>black stone</source>
        <translation>piedra negra</translation>
    </message>
    <message>
        <source>white stone</source>
        <translation>piedra blanca</translation>
    </message>
    <message>
        <source>Black has %1 and White has %2, with komi.</source>
        <translation>Las negras tienen %1 y las blancas %2, con el komi.</translation>
    </message>
    <message>
        <source>Black has %1 and White has %2, with komi and the points for the handicap.</source>
        <translation>Las negras tienen %1 y las blancas %2, con el komi y los puntos del hándicap.</translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>Capturas: %1</translation>
    </message>
    <message>
        <source>Your opponent agrees to Black %1, White %2. Agree to end the game, pick a stone to change its mark, or play on.</source>
        <translation>Tu rival acepta el recuento: negras %1, blancas %2. Acepta para terminar la partida, elige una piedra para cambiar su marca o sigue jugando.</translation>
    </message>
    <message>
        <source>The count would be Black %1, White %2. Pick a stone to mark it dead or alive, then agree, or play on.</source>
        <translation>El recuento sería: negras %1, blancas %2. Elige una piedra para marcarla como muerta o viva y luego acepta o sigue jugando.</translation>
    </message>
    <message>
        <source>Two passes now end the game, and every stone will count as alive.</source>
        <translation>Ahora dos pases terminan la partida, y todas las piedras contarán como vivas.</translation>
    </message>
    <message>
        <source>Type a point, such as d4, or pass. There is no column i.</source>
        <translation>Escribe una intersección, como d4, o «pass» para pasar. No hay columna i.</translation>
    </message>
    <message>
        <source>Choose a point.</source>
        <translation>Elige una intersección.</translation>
    </message>
    <message>
        <source>You cannot play at %1.</source>
        <translation>No puedes jugar en %1.</translation>
    </message>
    <message>
        <source>The position has two stones at %1.</source>
        <translation>La posición tiene dos piedras en %1.</translation>
    </message>
    <message>
        <source>This board has no point &quot;%1&quot;.</source>
        <translation>Este tablero no tiene intersección «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Go position. Give the side to move and then each side&apos;s stones, as in W:Bd4,e5:Wc3.</source>
        <translation>«%1» no es una posición de go. Indica el bando que juega y luego las piedras de cada bando, como en W:Bd4,e5:Wc3.</translation>
    </message>
    <message>
        <source>The stone at %1 has no liberty.</source>
        <translation>La piedra de %1 no tiene libertades.</translation>
    </message>
    <message>
        <source>Picks the best-looking of a few points, and often overlooks an atari.</source>
        <translation>Elige la más prometedora de unas pocas intersecciones y a menudo pasa por alto un atari.</translation>
    </message>
    <message>
        <source>Sees captures and ataris, and tries out a few dozen games before it moves.</source>
        <translation>Ve capturas y ataris, y simula unas decenas de partidas antes de jugar.</translation>
    </message>
    <message>
        <source>Tries out a few hundred games before it moves.</source>
        <translation>Simula unos cientos de partidas antes de jugar.</translation>
    </message>
    <message>
        <source>Tries out up to a few thousand games, and reads short fights.</source>
        <translation>Simula hasta unos miles de partidas y lee las luchas cortas.</translation>
    </message>
    <message>
        <source>Tries out many thousands of games, and takes up to about two seconds.</source>
        <translation>Simula muchos miles de partidas y tarda hasta unos dos segundos.</translation>
    </message>
    <message>
        <source>The handicap must be 0, or from 2 to 9, not &quot;%1&quot;.</source>
        <translation>El hándicap debe ser 0, o de 2 a 9, no «%1».</translation>
    </message>
    <message>
        <source>Komi must be a number from -%1 to %1, such as 6.5, not &quot;%2&quot;.</source>
        <translation>El komi debe ser un número de -%1 a %1, como 6.5, no «%2».</translation>
    </message>
    <message>
        <source>Counting must be agreed or left out, not &quot;%1&quot;.</source>
        <translation>La opción counting debe ser «agreed» u omitirse, no «%1».</translation>
    </message>
    <message>
        <source>new marks</source>
        <translation>otras marcas</translation>
    </message>
    <message>
        <source>%1 changed the marks.</source>
        <translation>%1 cambió las marcas.</translation>
    </message>
    <message>
        <source>proposal</source>
        <translation>propuesta</translation>
    </message>
    <message>
        <source>%1 proposed a count.</source>
        <translation>%1 propuso un recuento.</translation>
    </message>
    <message>
        <source>The marks have changed, from Black %1, White %2 to Black %3, White %4. Stones now dead: %5. Now alive: %6. Agree, change a mark, or play on.</source>
        <translation>Las marcas han cambiado: de negras %1, blancas %2 a negras %3, blancas %4. Piedras ahora muertas: %5. Ahora vivas: %6. Acepta, cambia una marca o sigue jugando.</translation>
    </message>
    <message>
        <source>With a handicap, Black starts with 2 to 9 stones and White moves first. Komi is then usually 0.5, and White also gets a point for each of those stones.</source>
        <translation>Con hándicap, las negras comienzan con entre 2 y 9 piedras y las blancas juegan primero. El komi suele ser entonces 0.5, y las blancas reciben además un punto por cada una de esas piedras.</translation>
    </message>
    <message>
        <source>A game of a few minutes, for a first lesson. Between good players a komi of 9 makes it even.</source>
        <translation>Una partida de pocos minutos, para una primera lección. Entre buenos jugadores, un komi de 9 la iguala.</translation>
    </message>
    <message>
        <source>The rules are the same on every size of board.</source>
        <translation>Las reglas son las mismas en tableros de cualquier tamaño.</translation>
    </message>
    <message>
        <source>7×7 to 19×19</source>
        <translation>7×7 a 19×19</translation>
    </message>
    <message>
        <source>A %1×%1 board is too small for a handicap.</source>
        <translation>Un tablero de %1×%1 es demasiado pequeño para un hándicap.</translation>
    </message>
    <message>
        <source>On a %1×%1 board the handicap is at most %2.</source>
        <translation>En un tablero de %1×%1, el hándicap máximo es %2.</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s): %1.</source>
        <translation>
            <numerusform>Captura %Ln piedra: %1.</numerusform>
            <numerusform>Captura %Ln piedras: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game looks even, with komi.</source>
        <translation>La partida parece igualada, con el komi.</translation>
    </message>
    <message>
        <source>Black leads by about %1, with komi.</source>
        <translation>Las negras van ganando por %1 aproximadamente, con el komi.</translation>
    </message>
    <message>
        <source>White leads by about %1, with komi.</source>
        <translation>Las blancas van ganando por %1 aproximadamente, con el komi.</translation>
    </message>
    <message>
        <source>It costs about %1 points.</source>
        <translation>Cuesta unos %1 puntos.</translation>
    </message>
    <message>
        <source>baduk, weiqi, igo</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>baduk, weiqi, igo, cerco</translation>
    </message>
</context>
<context>
    <name>GoldRunner</name>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Moderado</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>Frenético</translation>
    </message>
    <message>
        <source>The usual speed.</source>
        <translation>La velocidad habitual.</translation>
    </message>
    <message>
        <source>Everything moves at 60% of its speed.</source>
        <translation>Todo se mueve al 60% de su velocidad.</translation>
    </message>
    <message>
        <source>Everything moves at 80% of its speed.</source>
        <translation>Todo se mueve al 80% de su velocidad.</translation>
    </message>
    <message>
        <source>Everything moves a quarter faster.</source>
        <translation>Todo se mueve un 25% más rápido.</translation>
    </message>
    <message>
        <source>Everything moves half as fast again.</source>
        <translation>Todo se mueve un 50% más rápido.</translation>
    </message>
    <message>
        <source>Gold Runner</source>
        <translation>Buscador de oro</translation>
    </message>
    <message>
        <source>Dig, dodge, take the gold.</source>
        <translation>Cava, esquiva y llévate el oro.</translation>
    </message>
    <message>
        <source>10 levels</source>
        <translation>10 niveles</translation>
    </message>
    <message>
        <source>Take all the gold, then climb the ladder that appears to the exit. You can run, climb ladders, cross bars and fall any distance, but not jump.</source>
        <translation>Recoge todo el oro y sube hasta la salida por la escalera que aparece. Puedes correr, subir escaleras, cruzar barras y caer desde cualquier altura, pero no saltar.</translation>
    </message>
    <message>
        <source>{Z} and {X} dig the brick to the left or right of the one under you. Rock cannot be dug. A hole grows teeth and then closes, burying whoever is in it.</source>
        <translation>{Z} y {X} cavan el ladrillo a la izquierda o a la derecha del que pisas. La roca no se puede cavar. Al hoyo le salen dientes y luego se cierra, enterrando a quien esté dentro.</translation>
    </message>
    <message>
        <source>Guards chase at four fifths of your pace, and carry off gold. One who falls into a hole drops it, and you can run over his head until he climbs out. A buried guard comes back at his door.</source>
        <translation>Los guardias te persiguen a cuatro quintos de tu velocidad y se llevan oro. El que cae en un hoyo lo suelta, y puedes pasarle por encima hasta que salga. Un guardia enterrado reaparece en su puerta.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Breaking Ground</source>
        <translation>Primera palada</translation>
    </message>
    <message>
        <source>Hand over Hand</source>
        <translation>A pulso</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Ronda nocturna</translation>
    </message>
    <message>
        <source>Light Fingers</source>
        <translation>Manos largas</translation>
    </message>
    <message>
        <source>Soft Spots</source>
        <translation>Puntos débiles</translation>
    </message>
    <message>
        <source>The Quarry</source>
        <translation>La cantera</translation>
    </message>
    <message>
        <source>Closing Time</source>
        <translation>Hora de cierre</translation>
    </message>
    <message>
        <source>Twin Shafts</source>
        <translation>Pozos gemelos</translation>
    </message>
    <message>
        <source>High Wires</source>
        <translation>La cuerda floja</translation>
    </message>
    <message>
        <source>The Treasury</source>
        <translation>La sala del tesoro</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Run, climb</source>
        <translation>Correr, trepar</translation>
    </message>
    <message>
        <source>{Z}, {X}</source>
        <translation>{Z}, {X}</translation>
    </message>
    <message>
        <source>Dig left, right</source>
        <translation>Cavar izq., der.</translation>
    </message>
    <message>
        <source>That is all the gold. The exit is open.</source>
        <translation>Ya tienes todo el oro. La salida está abierta.</translation>
    </message>
    <message>
        <source>{Z} and {X} dig beside your feet. Move to start.</source>
        <translation>{Z} y {X} cavan junto a tus pies. Muévete para empezar.</translation>
    </message>
    <message>
        <source>Dig in the guard&apos;s way, then run over his head. Move to start.</source>
        <translation>Cava ante el guardia y pásale por encima. Muévete para empezar.</translation>
    </message>
    <message>
        <source>A guard drops his gold when he falls in. Move to start.</source>
        <translation>El guardia suelta su oro al caer. Muévete para empezar.</translation>
    </message>
    <message>
        <source>Only bricks can be dug, not rock. Move to start.</source>
        <translation>Se cava el ladrillo, no la roca. Muévete para empezar.</translation>
    </message>
    <message>
        <source>To dig two deep, first dig two wide. Move to start.</source>
        <translation>Para bajar dos, cava antes dos de ancho. Muévete para empezar.</translation>
    </message>
    <message>
        <source>Dig in from a ladder, and get out before it closes. Move to start.</source>
        <translation>Cava desde una escalera y sal antes del cierre. Muévete para empezar.</translation>
    </message>
    <message>
        <source>Dig down beside a ladder, rung by rung. Move to start.</source>
        <translation>Cava junto a una escalera, peldaño a peldaño. Muévete para empezar.</translation>
    </message>
    <message>
        <source>Draw the guards away, then drop. Move to start.</source>
        <translation>Aleja a los guardias y déjate caer. Muévete para empezar.</translation>
    </message>
    <message>
        <source>You will need all that you have learnt. Move to start.</source>
        <translation>Necesitarás todo lo aprendido. Muévete para empezar.</translation>
    </message>
    <message>
        <source>Escaped!</source>
        <translation>¡Escapaste!</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>¡Te atraparon!</translation>
    </message>
    <message>
        <source>Buried!</source>
        <translation>¡Bajo tierra!</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Vida sacrificada</translation>
    </message>
    <message>
        <source>Gold left: %1</source>
        <translation>Oro restante: %1</translation>
    </message>
    <message>
        <source>Climb to the exit</source>
        <translation>Sube a la salida</translation>
    </message>
    <message>
        <source>Time bonus: %1</source>
        <translation>Bonus de tiempo: %1</translation>
    </message>
    <message>
        <source>With guards: %1</source>
        <translation>Los guardias llevan: %1</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Lead, dig</source>
        <translation>Guiar, cavar</translation>
    </message>
    <message>
        <source>{W}, {A}, {S}, {D}</source>
        <translation>{W}, {A}, {S}, {D}</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Wait, or hold to give up</source>
        <translation>Esperar; mantener: rendirse</translation>
    </message>
    <message>
        <source>Say what is around you</source>
        <translation>Decir qué hay a tu alrededor</translation>
    </message>
    <message>
        <source>Read this floor</source>
        <translation>Leer este piso</translation>
    </message>
    <message>
        <source>Find the nearest gold</source>
        <translation>Buscar el oro más cercano</translation>
    </message>
    <message>
        <source>Find the guards</source>
        <translation>Buscar a los guardias</translation>
    </message>
    <message>
        <source>Find the exit</source>
        <translation>Buscar la salida</translation>
    </message>
    <message>
        <source>Read the map, row by row</source>
        <translation>Leer el mapa, fila a fila</translation>
    </message>
    <message>
        <source>Stepwise</source>
        <translation>Por pasos</translation>
    </message>
    <message>
        <source>Nothing moves until you do, so it can be played by ear. Each press is one step, and {Space} waits for one. It has a top ten of its own.</source>
        <translation>Nada se mueve hasta que tú lo haces, así que se puede jugar de oído. Cada pulsación es un paso, y {Space} espera uno. Tiene su propia lista de los diez mejores.</translation>
    </message>
    <message>
        <source>Being caught or buried costs a life and restarts the level. If you are trapped, hold {Space} for a second to give up the life. Finishing a level at the first attempt earns one.</source>
        <translation>Si te atrapan o quedas bajo tierra, pierdes una vida y el nivel se reinicia. Si no tienes salida, mantén {Space} un segundo para sacrificar la vida. Ganas una al superar un nivel al primer intento.</translation>
    </message>
    <message>
        <source>To play by ear, choose the Stepwise pace. {F6} then gives the way to the nearest gold, and {F7} reads the floor that you are on.</source>
        <translation>Para jugar de oído, elige el ritmo Por pasos. {F6} da entonces el camino al oro más cercano y {F7} lee el piso en el que estás.</translation>
    </message>
    <message>
        <source>Nothing here moves until you do. {F2} repeats an instruction. Press {F7} to hear what lies along this floor.</source>
        <translation>Aquí nada se mueve hasta que tú lo haces. {F2} repite la instrucción. Pulsa {F7} para oír qué hay en este piso.</translation>
    </message>
    <message>
        <source>Each press of an arrow is one step. Walk left to the ladder, and climb to its top.</source>
        <translation>Cada pulsación de una flecha es un paso. Ve a la izquierda hasta la escalera y sube hasta arriba.</translation>
    </message>
    <message>
        <source>Press {F6} for the nearest gold and the way to it. Then go and take it.</source>
        <translation>Pulsa {F6} para saber dónde está el oro más cercano y cómo llegar. Luego ve a recogerlo.</translation>
    </message>
    <message>
        <source>The next gold is under the floor. {Z} digs to your left, and {X} to your right. Dig right, step into the hole, and ask {F6} again.</source>
        <translation>El siguiente oro está bajo el suelo. {Z} cava a tu izquierda y {X} a tu derecha. Cava a la derecha, entra en el hoyo y vuelve a pulsar {F6}.</translation>
    </message>
    <message>
        <source>{F6} now gives the way to the exit. Hold an arrow to run until there is something to tell.</source>
        <translation>Ahora {F6} da el camino a la salida. Mantén una flecha para correr hasta que haya algo que contar.</translation>
    </message>
    <message>
        <source>A guard is coming from the right. {Shift+F6} says where he is. Dig right with {X}, and then press {Space} to wait, a step at a time, until he is trapped.</source>
        <translation>Viene un guardia por la derecha. {Shift+F6} dice dónde está. Cava a la derecha con {X} y pulsa {Space} para esperar, paso a paso, hasta que quede atrapado.</translation>
    </message>
    <message>
        <source>Walk over his head before he climbs out. Take the gold, and climb the ladder just beyond it.</source>
        <translation>Pásale por encima antes de que salga. Recoge el oro y sube por la escalera que hay justo después.</translation>
    </message>
    <message>
        <source>To play like this, choose the Stepwise pace in the setup. {F3} also says what is around you, and {Page Up} and {Page Down} read the map a row at a time.</source>
        <translation>Para jugar así, elige el ritmo Por pasos en la preparación. Además, {F3} dice qué hay a tu alrededor, y {Page Up} y {Page Down} leen el mapa fila a fila.</translation>
    </message>
    <message>
        <source>Cross the bars, and press {Down} to let go. Move to start.</source>
        <translation>Cruza las barras y suéltate con {Down}. Muévete para empezar.</translation>
    </message>
    <message>
        <source>guard</source>
        <translation>guardia</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>oro</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>borde</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>hoyo</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>ladrillo</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>roca</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>escalera</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>barra</translation>
    </message>
    <message>
        <source>air</source>
        <translation>aire</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>caída</translation>
    </message>
    <message>
        <source>rock floor</source>
        <translation>suelo de roca</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>You can dig on both sides.</source>
        <translation>Puedes cavar a ambos lados.</translation>
    </message>
    <message>
        <source>You cannot dig here.</source>
        <translation>Aquí no puedes cavar.</translation>
    </message>
    <message>
        <source>You can dig left.</source>
        <translation>Puedes cavar a la izquierda.</translation>
    </message>
    <message>
        <source>You can dig right.</source>
        <translation>Puedes cavar a la derecha.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>What there is, and how many cells away.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>The way begins: %1.</source>
        <translation>El camino empieza así: %1.</translation>
    </message>
    <message>
        <source>dig left</source>
        <translation>cava a la izquierda</translation>
    </message>
    <message>
        <source>dig right</source>
        <translation>cava a la derecha</translation>
    </message>
    <message>
        <source>The way: %1.</source>
        <translation>El camino: %1.</translation>
    </message>
    <message>
        <source>A hole is in the way.</source>
        <translation>Un hoyo corta el camino.</translation>
    </message>
    <message>
        <source>There is no simple way there and back.</source>
        <translation>No hay un camino sencillo de ida y vuelta.</translation>
    </message>
    <message>
        <source>Buried guard, to come back %1.</source>
        <translation>Guardia enterrado; volverá %1.</translation>
    </message>
    <message numerus="yes">
        <source>Guard %1, trapped for %n step(s).</source>
        <translation>
            <numerusform>Guardia %1, atrapado durante %Ln paso.</numerusform>
            <numerusform>Guardia %1, atrapado durante %Ln pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guard %1, with gold.</source>
        <translation>Guardia %1, con oro.</translation>
    </message>
    <message>
        <source>Guard %1.</source>
        <translation>Guardia %1.</translation>
    </message>
    <message>
        <source>ladder up and down</source>
        <translation>escalera de subida y bajada</translation>
    </message>
    <message>
        <source>ladder up</source>
        <translation>escalera de subida</translation>
    </message>
    <message>
        <source>ladder down</source>
        <translation>escalera de bajada</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3.</source>
        <translation>Columna %1, fila %2: %3.</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>Izquierda: %1.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Derecha: %1.</translation>
    </message>
    <message>
        <source>Above: %1.</source>
        <translation>Encima: %1.</translation>
    </message>
    <message>
        <source>Below: %1.</source>
        <translation>Debajo: %1.</translation>
    </message>
    <message>
        <source>Guards carry all the gold that is left.</source>
        <translation>Los guardias llevan todo el oro que queda.</translation>
    </message>
    <message>
        <source>Gold %1.</source>
        <translation>Oro %1.</translation>
    </message>
    <message>
        <source>Exit %1.</source>
        <translation>Salida %1.</translation>
    </message>
    <message>
        <source>It opens with the last gold.</source>
        <translation>Se abre con el último oro.</translation>
    </message>
    <message>
        <source>There are no guards.</source>
        <translation>No hay guardias.</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <extracomment>What there is, and its first and last columns.</extracomment>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Fila %1: %2.</translation>
    </message>
    <message>
        <source>Dug.</source>
        <translation>Cavado.</translation>
    </message>
    <message>
        <source>Gold! %1 to go.</source>
        <translation>¡Oro! Por recoger: %1.</translation>
    </message>
    <message>
        <source>A guard takes gold.</source>
        <translation>Un guardia se lleva oro.</translation>
    </message>
    <message>
        <source>Gold is dropped %1.</source>
        <translation>Cae oro %1.</translation>
    </message>
    <message>
        <source>A guard is buried.</source>
        <translation>Un guardia queda enterrado.</translation>
    </message>
    <message>
        <source>A guard is back.</source>
        <translation>Ha vuelto un guardia.</translation>
    </message>
    <message>
        <source>Hole closing, %1.</source>
        <translation>Se cierra un hoyo, %1.</translation>
    </message>
    <message numerus="yes">
        <source>Guard trapped for %n step(s).</source>
        <translation>
            <numerusform>Guardia atrapado durante %Ln paso.</numerusform>
            <numerusform>Guardia atrapado durante %Ln pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ways left and right.</source>
        <translation>Paso a ambos lados.</translation>
    </message>
    <message>
        <source>Way left.</source>
        <translation>Paso a la izquierda.</translation>
    </message>
    <message>
        <source>Way right.</source>
        <translation>Paso a la derecha.</translation>
    </message>
    <message>
        <source>Fell %1.</source>
        <translation>Caída de %1.</translation>
    </message>
    <message>
        <source>Bar.</source>
        <translation>Barra.</translation>
    </message>
    <message>
        <source>Top.</source>
        <translation>Arriba del todo.</translation>
    </message>
    <message>
        <source>At a %1.</source>
        <translation>En una %1.</translation>
    </message>
    <message>
        <source>Hole ahead.</source>
        <translation>Hoyo delante.</translation>
    </message>
    <message>
        <source>Drop ahead.</source>
        <translation>Caída delante.</translation>
    </message>
    <message>
        <source>You are stuck. Hold {Space} to give up a life.</source>
        <translation>No tienes salida. Mantén {Space} para sacrificar una vida.</translation>
    </message>
    <message>
        <source>Wall.</source>
        <translation>Pared.</translation>
    </message>
    <message>
        <source>Nothing to dig.</source>
        <translation>Nada que cavar.</translation>
    </message>
    <message>
        <source>No way up.</source>
        <translation>No se puede subir.</translation>
    </message>
    <message>
        <source>No way down.</source>
        <translation>No se puede bajar.</translation>
    </message>
    <message>
        <source>Hold to give up a life</source>
        <translation>Mantener: ceder vida</translation>
    </message>
    <message>
        <source>platformer, digger, ladders</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>plataformas, minero, escaleras</translation>
    </message>
</context>
<context>
    <name>HandOverDialog</name>
    <message>
        <source>Start Turn</source>
        <translation>Empezar turno</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>HandicapRows</name>
    <message>
        <source>Handicap</source>
        <translation>Hándicap</translation>
    </message>
    <message>
        <source>Komi %1.</source>
        <translation>Komi %1.</translation>
    </message>
    <message>
        <source>Komi</source>
        <translation>Komi</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Rules and keys</source>
        <translation>Reglas y teclas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, unavailable</source>
        <translation>%1, no disponible</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Up and Down read each line, and %1 does it.</source>
        <translation>Las flechas arriba y abajo leen cada línea, y %1 la ejecuta.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>The computer guesses that your chances are then %1 in 100.</source>
        <translation>La máquina estima que así tus posibilidades son de %1 sobre 100.</translation>
    </message>
    <message>
        <source>This is a guess: the result cannot be worked out from here.</source>
        <translation>Es una estimación: el resultado no se puede calcular desde aquí.</translation>
    </message>
    <message>
        <source>It keeps the draw.</source>
        <translation>Mantiene el empate.</translation>
    </message>
    <message>
        <source>Against best play every move loses. None holds out longer than this one.</source>
        <translation>Contra un juego perfecto, todas las jugadas pierden. Ninguna resiste más que esta.</translation>
    </message>
    <message>
        <source>Against best play every move loses.</source>
        <translation>Contra un juego perfecto, todas las jugadas pierden.</translation>
    </message>
    <message>
        <source>It wins in %1.</source>
        <translation>Gana en %1.</translation>
    </message>
    <message>
        <source>It wins with best play.</source>
        <translation>Gana con juego perfecto.</translation>
    </message>
    <message>
        <source>%1 has no hints, since they would give the marks away.</source>
        <translation>%1 no tiene pistas, porque revelarían las marcas.</translation>
    </message>
    <message>
        <source>Hint: choose %1.</source>
        <translation>Pista: elige «%1».</translation>
    </message>
    <message>
        <source>Hint: play %1.</source>
        <translation>Pista: juega %1.</translation>
    </message>
    <message>
        <source>It wins at once.</source>
        <translation>Gana de inmediato.</translation>
    </message>
    <message>
        <source>It blocks %1, where the other side would win.</source>
        <translation>Bloquea %1, donde ganaría el rival.</translation>
    </message>
    <message>
        <source>It wins a piece: %1.</source>
        <translation>Gana una pieza: %1.</translation>
    </message>
    <message>
        <source>It wins material.</source>
        <translation>Gana material.</translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from atari.</source>
        <translation>
            <numerusform>Salva %Ln piedra del atari.</numerusform>
            <numerusform>Salva %Ln piedras del atari.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <translation>
            <numerusform>Captura %Ln piedra.</numerusform>
            <numerusform>Captura %Ln piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>It stops the other side from winning at once.</source>
        <translation>Impide que el rival gane de inmediato.</translation>
    </message>
    <message>
        <source>It keeps a piece safe: %1.</source>
        <translation>Pone a salvo una pieza: %1.</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>Recent matches</source>
        <translation>Partidas recientes</translation>
    </message>
    <message>
        <source>Read, or change a filter</source>
        <translation>Leer o cambiar un filtro</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Turn the page</source>
        <translation>Pasar página</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>Set-Aside Matches</source>
        <translation>Partidas apartadas</translation>
    </message>
    <message>
        <source>Unfinished matches that are damaged, or wait behind another.</source>
        <translation>Partidas sin terminar que están dañadas o esperan detrás de otra.</translation>
    </message>
    <message>
        <source>Every match of this profile goes into one file for spreadsheets.</source>
        <translation>Todas las partidas de este perfil se guardan en un archivo para hojas de cálculo.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Up next</source>
        <translation>A continuación</translation>
    </message>
    <message>
        <source>Start with a classic</source>
        <translation>Empieza con un clásico</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Vuelve a jugar</translation>
    </message>
    <message>
        <source>Your ratings</source>
        <translation>Tu Elo</translation>
    </message>
    <message>
        <source>Your rating in %1: %2</source>
        <translation>Tu Elo en %1: %2</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Your matches and ratings are kept under it. Profiles has room for everyone else.</source>
        <translation>Tus partidas y tu Elo se guardan con ese nombre. En Perfiles hay sitio para los demás.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>ImportPackScreen</name>
    <message>
        <source>Import a question pack</source>
        <translation>Importar un paquete de preguntas</translation>
    </message>
    <message>
        <source>Folders and CSV files</source>
        <translation>Carpetas y archivos CSV</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>No se importó nada</translation>
    </message>
    <message>
        <source>%1 is refused.</source>
        <translation>Se ha rechazado %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>InboxView</name>
    <message>
        <source>Drop to open</source>
        <translation>Suelta para abrir</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Leave this match?</source>
        <translation>¿Salir de esta partida?</translation>
    </message>
    <message>
        <source>Ready to open: %1. Your match will be kept for later.</source>
        <translation>Listo para abrir: %1. Tu partida se guardará para después.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation>No se pudo abrir</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Infinity</name>
    <message>
        <source>Infinity XO</source>
        <translation>XO infinito</translation>
    </message>
    <message>
        <source>The oldest mark vanishes.</source>
        <translation>La marca más vieja desaparece.</translation>
    </message>
    <message>
        <source>X starts. Take turns marking an empty cell. Three of your marks in a row, column or diagonal win.</source>
        <translation>Empieza X. Por turnos, cada cual marca una casilla vacía. Ganas con tres marcas tuyas en una fila, columna o diagonal.</translation>
    </message>
    <message>
        <source>Some moves make the oldest mark vanish. It goes before lines are checked, so it cannot be part of your line, and you cannot play in its cell on that move.</source>
        <translation>Algunas jugadas hacen desaparecer la marca más vieja. Desaparece antes de comprobar las líneas, así que no puede formar parte de la tuya, y en esa jugada no puedes usar su casilla.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>From the seventh move on, every move removes the oldest mark. It is a draw when the same marks, in the same order of age, come up for the third time.</source>
        <translation>A partir de la séptima jugada, cada una quita la marca más vieja. Hay empate cuando las mismas marcas, en el mismo orden de antigüedad, se dan por tercera vez.</translation>
    </message>
    <message>
        <source>Nine moves</source>
        <translation>Nueve jugadas</translation>
    </message>
    <message>
        <source>Only the sixth and ninth moves remove the oldest mark. It is a draw if nobody has won after the ninth.</source>
        <translation>Solo la sexta jugada y la novena quitan la marca más vieja. Hay empate si nadie ha ganado tras la novena.</translation>
    </message>
    <message>
        <source>With best play the first player wins Endless, and Nine moves is a draw.</source>
        <translation>Con juego perfecto, en «Sin fin» gana quien empieza y en «Nueve jugadas» hay empate.</translation>
    </message>
    <message>
        <source>Nine moves have passed without a line.</source>
        <translation>Pasaron nueve jugadas sin ninguna línea.</translation>
    </message>
    <message>
        <source>The mark on %1 vanishes next.</source>
        <translation>La marca de %1 es la próxima en desaparecer.</translation>
    </message>
    <message>
        <source>%1 is taken until after this move.</source>
        <translation>La casilla %1 está ocupada hasta después de esta jugada.</translation>
    </message>
    <message>
        <source>The mark on %1 vanished.</source>
        <translation>La marca de %1 desapareció.</translation>
    </message>
</context>
<context>
    <name>InputNames</name>
    <message>
        <source>D-pad</source>
        <translation>Cruceta</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Re Pág</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Av Pág</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Left stick in</source>
        <translation>Clic palanca izq.</translation>
    </message>
    <message>
        <source>Right stick in</source>
        <translation>Clic palanca der.</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>%1 (in the help)</source>
        <translation>%1 (en la ayuda)</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>&quot;%1&quot; is not an address such as 192.168.1.5:8517.</source>
        <translation>«%1» no es una dirección del tipo 192.168.1.5:8517.</translation>
    </message>
    <message>
        <source>An address can begin only with ws:// or wss://.</source>
        <translation>El prefijo de una dirección solo puede ser ws:// o wss://.</translation>
    </message>
    <message>
        <source>Paste an invitation, or type a server&apos;s address.</source>
        <translation>Pega una invitación o escribe la dirección de un servidor.</translation>
    </message>
    <message>
        <source>That is a game ID. Put the address before it.</source>
        <translation>Eso es un ID de partida. Escribe delante la dirección.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a game ID. One has six letters and digits, and no vowel, L, Y, 0 or 1.</source>
        <translation>«%1» no es un ID de partida. Un ID tiene seis caracteres, entre letras y cifras, sin vocales, L, Y, 0 ni 1.</translation>
    </message>
</context>
<context>
    <name>KeepingNotice</name>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>KeptMatches</name>
    <message>
        <source>Teams: %1. Last played %2.</source>
        <translation>Equipos: %1. Jugada por última vez el %2.</translation>
    </message>
    <message>
        <source>%1 against %2, last played %3.</source>
        <translation>%1 contra %2, jugada por última vez el %3.</translation>
    </message>
</context>
<context>
    <name>KeyChoiceDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Up, Down</source>
        <translation>Arriba, Abajo</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Izquierda, Derecha</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Shift+Left, Right</source>
        <translation>Mayús+Izquierda, Derecha</translation>
    </message>
    <message>
        <source>Page Up, Down</source>
        <translation>Re Pág, Av Pág</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Inicio, Fin</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Shift+F4</source>
        <translation>Mayús+F4</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Mayús+Intro</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Ctrl+C</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Mayús+F3</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Mayús+F6</translation>
    </message>
    <message>
        <source>A–Z, 1–9</source>
        <translation>A–Z, 1–9</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Mayús+Z</translation>
    </message>
    <message>
        <source>A–Z</source>
        <translation>A–Z</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Intro</translation>
    </message>
    <message>
        <source>A–D</source>
        <translation>A–D</translation>
    </message>
    <message>
        <source>1–4</source>
        <translation>1–4</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Mayús+C</translation>
    </message>
    <message>
        <source>Alt+Up, Down</source>
        <translation>Alt+Arriba, Abajo</translation>
    </message>
    <message>
        <source>Pad %1</source>
        <translation>Mando %1</translation>
    </message>
    <message>
        <source>a b c d e f g h i j k l m n o p q r s t</source>
        <extracomment>What the keys of these letters type in the language&apos;s usual keyboard layout.</extracomment>
        <translation>a b c d e f g h i j k l m n o p q r s t</translation>
    </message>
    <message>
        <source>Shift+F2</source>
        <translation>Mayús+F2</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Mayús+F7</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Mayús+F8</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Mayús+F5</translation>
    </message>
    <message>
        <source>A–Z, 0–9</source>
        <translation>A–Z, 0–9</translation>
    </message>
    <message>
        <source>Shift+letter</source>
        <translation>Mayús+letra</translation>
    </message>
    <message>
        <source>Ctrl+Left, Right</source>
        <translation>Ctrl+Izquierda, Derecha</translation>
    </message>
    <message>
        <source>Ctrl+Up, Down</source>
        <translation>Ctrl+Arriba, Abajo</translation>
    </message>
    <message>
        <source>Comma, Period</source>
        <translation>Coma, Punto</translation>
    </message>
    <message>
        <source>Less, Greater</source>
        <translation>Menor, Mayor</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M, Ctrl+M</source>
        <translation>Ctrl+Mayús+M, Ctrl+M</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Ctrl+X</source>
        <translation>Ctrl+X</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation>Ctrl+Mayús+J</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Y</source>
        <translation>Ctrl+Mayús+Y</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this file&apos;s language, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>LargeBoardTool</name>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Gives the board the whole window.</source>
        <translation>El tablero ocupa toda la ventana.</translation>
    </message>
</context>
<context>
    <name>LeaveWords</name>
    <message>
        <source>The referee no longer has this game.</source>
        <translation>El árbitro ya no tiene esta partida.</translation>
    </message>
    <message>
        <source>The referee cannot be reached.</source>
        <translation>No se puede contactar con el árbitro.</translation>
    </message>
    <message>
        <source>Both players lost the connection.</source>
        <translation>Ambos jugadores perdieron la conexión.</translation>
    </message>
    <message>
        <source>The referee was away for too long, and a player did not come back.</source>
        <translation>El árbitro estuvo ausente demasiado tiempo y un jugador no volvió.</translation>
    </message>
    <message>
        <source>The match has reached the limit on its length.</source>
        <translation>La partida ha alcanzado su duración máxima.</translation>
    </message>
    <message>
        <source>Your seat has been taken up by another program.</source>
        <translation>Otro programa ha ocupado tu puesto.</translation>
    </message>
    <message>
        <source>The game is closed.</source>
        <translation>La partida se ha cerrado.</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>No se registra nada.</translation>
    </message>
    <message>
        <source>If it has a result, you get that when you next connect to it.</source>
        <translation>Si la partida tiene resultado, lo recibirás la próxima vez que te conectes a ese árbitro.</translation>
    </message>
    <message>
        <source>There is no connection to %1.</source>
        <translation>No hay conexión con %1.</translation>
    </message>
    <message>
        <source>Your challenge is declined.</source>
        <translation>Tu desafío ha sido rechazado.</translation>
    </message>
    <message>
        <source>The game is called off.</source>
        <translation>La partida queda anulada.</translation>
    </message>
    <message>
        <source>You win the game by forfeit.</source>
        <translation>Ganas la partida por incomparecencia.</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>You are White. A rook goes any distance in a straight line, and takes a piece by landing on it. Pick your rook on d1, and then the pawn on d6.</source>
        <translation>Llevas las blancas. La torre recorre cualquier distancia en línea recta y captura una pieza al ocupar su casilla. Elige tu torre de d1 y luego el peón de d6.</translation>
    </message>
    <message>
        <source>A bishop goes any distance along a diagonal. Take the pawn on h6 with your bishop on c1.</source>
        <translation>El alfil recorre cualquier distancia en diagonal. Captura el peón de h6 con tu alfil de c1.</translation>
    </message>
    <message>
        <source>The queen moves as a rook or as a bishop, and is your strongest piece. Take the rook on h5 with your queen on d1.</source>
        <translation>La dama se mueve como una torre o como un alfil, y es tu pieza más fuerte. Captura la torre de h5 con tu dama de d1.</translation>
    </message>
    <message>
        <source>A knight goes two squares one way and one to the side. It alone jumps over pieces. Take the pawn on f3 with your knight on g1.</source>
        <translation>El caballo avanza dos casillas en una dirección y una hacia un lado. Es el único que salta piezas. Captura el peón de f3 con tu caballo de g1.</translation>
    </message>
    <message>
        <source>A game begins like this, and White starts. A pawn goes one square forward, or two on its first move. Move the pawn on e2 to e4.</source>
        <translation>Así comienza la partida, y empiezan las blancas. El peón avanza una casilla, o dos en su primer movimiento. Lleva el peón de e2 a e4.</translation>
    </message>
    <message>
        <source>A pawn takes only diagonally, one square forward. Take the pawn on d5 with your pawn on e4.</source>
        <translation>El peón solo captura en diagonal, una casilla hacia delante. Captura el peón de d5 con tu peón de e4.</translation>
    </message>
    <message>
        <source>Black&apos;s pawn has just gone two squares, past yours. For one move you may take it en passant, as if it had gone one. Move your pawn on e5 to d6.</source>
        <translation>El peón negro acaba de avanzar dos casillas y ha pasado junto al tuyo. Solo en esta jugada puedes capturarlo al paso, como si hubiera avanzado una. Lleva tu peón de e5 a d6.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes another piece. Move your pawn on a7 to a8, and choose a queen.</source>
        <translation>El peón que llega al otro extremo se convierte en otra pieza. Lleva tu peón de a7 a a8 y elige una dama.</translation>
    </message>
    <message>
        <source>The king goes one square any way, and may never stay under attack. The rook on e8 attacks yours, which is called check. Move your king on e1 to safety.</source>
        <translation>El rey se mueve una casilla en cualquier dirección y nunca puede quedar atacado. La torre de e8 ataca al tuyo: eso es un jaque. Pon a salvo tu rey de e1.</translation>
    </message>
    <message>
        <source>If neither has moved, your king can castle with a rook: it goes two squares, and the rook jumps over it. Move your king on e1 to g1.</source>
        <translation>Si ninguno de los dos se ha movido, el rey puede enrocar con una torre: avanza dos casillas y la torre salta sobre él. Lleva tu rey de e1 a g1.</translation>
    </message>
    <message>
        <source>You win by checkmate, a check with no way out. Black&apos;s king on g8 is shut in by its own pawns. Give checkmate with your rook on a1.</source>
        <translation>Se gana con jaque mate, un jaque sin salida. El rey negro de g8 está encerrado por sus propios peones. Da mate con tu torre de a1.</translation>
    </message>
    <message>
        <source>If a player has no move and is not in check, it is stalemate, a draw. Your queen on f1 would stalemate from f7. Give checkmate instead.</source>
        <translation>Si un jugador no puede mover y no está en jaque, hay rey ahogado: son tablas. Tu dama de f1 lo ahogaría desde f7. Da mate en su lugar.</translation>
    </message>
    <message>
        <source>You are Black, and you start. A man goes one square diagonally forward, on the numbered squares. Pick your man on 11, and then square 15.</source>
        <translation>Llevas las negras y empiezas tú. El peón avanza una casilla en diagonal, por las casillas numeradas. Elige tu peón de la 11 y luego la casilla 15.</translation>
    </message>
    <message>
        <source>You take a piece by jumping over it to the empty square beyond, and you must take when you can. Jump from 15 to 22.</source>
        <translation>Una pieza se captura saltando sobre ella hasta la casilla vacía que tiene detrás, y capturar es obligatorio. Salta de la 15 a la 22.</translation>
    </message>
    <message>
        <source>A piece that can jump again goes on, in the same move. Take two men: jump from 9 to 18, and on to 27.</source>
        <translation>La pieza que puede volver a saltar sigue, en la misma jugada. Captura dos peones: salta de la 9 a la 18 y sigue hasta la 27.</translation>
    </message>
    <message>
        <source>A man that reaches the far row is crowned, and becomes a king. Crown your man on 27.</source>
        <translation>El peón que llega a la última fila se corona y se convierte en dama. Corona tu peón de la 27.</translation>
    </message>
    <message>
        <source>A king also moves and jumps backwards. Take the man on 27 with your king on 31.</source>
        <translation>La dama también se mueve y salta hacia atrás. Captura el peón de la 27 con tu dama de la 31.</translation>
    </message>
    <message>
        <source>You win when the other side has no move, most often because it has no pieces. Take White&apos;s last man, on 18.</source>
        <translation>Ganas cuando el rival no puede mover, casi siempre porque no le quedan piezas. Captura el último peón blanco, en la 18.</translation>
    </message>
    <message>
        <source>You are Black, and you start. Each move puts a stone where two lines cross, and it never moves again. Put one in the centre, on e5.</source>
        <translation>Llevas las negras y empiezas tú. Cada jugada pone una piedra en un cruce de líneas, y ya no se mueve. Pon una en el centro, en e5.</translation>
    </message>
    <message>
        <source>The empty points next to a stone, along the lines, are its liberties. A stone with none is captured. Fill the last liberty of White&apos;s stone on e5.</source>
        <translation>Los puntos vacíos junto a una piedra, siguiendo las líneas, son sus libertades. La piedra que se queda sin ninguna es capturada. Ocupa la última libertad de la piedra blanca de e5.</translation>
    </message>
    <message>
        <source>A stone on the edge has fewer liberties. Capture White&apos;s stone on e1.</source>
        <translation>Una piedra en el borde tiene menos libertades. Captura la piedra blanca de e1.</translation>
    </message>
    <message>
        <source>Stones that touch along the lines make a chain, and share their liberties. Capture White&apos;s chain on e5 and f5.</source>
        <translation>Las piedras unidas por las líneas forman una cadena y comparten sus libertades. Captura la cadena blanca de e5 y f5.</translation>
    </message>
    <message>
        <source>Your stone on e5 has one liberty left, which is called atari. Save it by adding a stone to it.</source>
        <translation>A tu piedra de e5 le queda una libertad: está en atari. Sálvala uniéndole otra piedra.</translation>
    </message>
    <message>
        <source>You may not play where your stone would have no liberty, unless it captures. Capture two stones by playing on a1.</source>
        <translation>No puedes jugar donde tu piedra quedaría sin libertades, salvo que capture. Captura dos piedras jugando en a1.</translation>
    </message>
    <message>
        <source>White has just captured on f5. To take back at once would repeat the board, and the rule of ko forbids that. Play elsewhere first, on c3.</source>
        <translation>Las blancas acaban de capturar en f5. Recapturar enseguida repetiría el tablero, y la regla del ko lo prohíbe. Juega antes en otro sitio, en c3.</translation>
    </message>
    <message>
        <source>A chain with two separate liberties inside it, called eyes, can never be captured. Yours encloses a1, b1 and c1. Divide that space into two eyes.</source>
        <translation>Una cadena con dos libertades separadas en su interior, llamadas ojos, nunca puede ser capturada. La tuya rodea a1, b1 y c1. Divide ese espacio en dos ojos.</translation>
    </message>
    <message>
        <source>You score your stones and the points that they enclose, and White gets a few more, the komi. Two passes end the game. You have 45 points to 36, so pass.</source>
        <translation>Cuentan tus piedras y los puntos que rodean, y las blancas reciben algunos más: el komi. Dos pases acaban la partida. Tienes 45 puntos contra 36, así que pasa.</translation>
    </message>
    <message>
        <source>You are X. Nine small boards make one big one, and you may start anywhere. Play d6, the top left cell of the middle board.</source>
        <translation>Eres X. Nueve tableros pequeños forman uno grande, y puedes empezar donde quieras. Juega d6, la casilla superior izquierda del tablero central.</translation>
    </message>
    <message>
        <source>A cell sends the other player to the board in the same place. Yours sent O to the top left, and O&apos;s middle cell there sends you to the middle. Play e6.</source>
        <translation>Cada casilla envía al rival al tablero que ocupa el mismo lugar. La tuya envió a O arriba a la izquierda, y su casilla central allí te envía al centro. Juega e6.</translation>
    </message>
    <message>
        <source>Three in a line win a small board, and close it. You have d6 and e6. Win the middle board.</source>
        <translation>Tres en raya ganan un tablero pequeño y lo cierran. Tienes d6 y e6. Gana el tablero central.</translation>
    </message>
    <message>
        <source>O has sent you to the middle board, which is closed. Then you may use any open board. Play a1.</source>
        <translation>O te ha enviado al tablero central, que está cerrado. Entonces puedes usar cualquier tablero abierto. Juega a1.</translation>
    </message>
    <message>
        <source>Three small boards in a line win the game. You have the bottom right board and the middle one. Win the top left board, where you have a8 and c8.</source>
        <translation>Tres tableros pequeños en raya ganan la partida. Tienes el tablero inferior derecho y el central. Gana el superior izquierdo, donde tienes a8 y c8.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>A program that you have installed: a UCI engine such as Stockfish for chess, or a GTP engine such as GNU Go for Go.</source>
        <translation>Un programa que tengas instalado: un motor UCI, como Stockfish, para el ajedrez, o un motor GTP, como GNU Go, para el go.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Plays any legal move at random, with no plan.</source>
        <translation>Hace cualquier jugada legal al azar, sin ningún plan.</translation>
    </message>
    <message>
        <source>Plays perfectly: it never lets a win or a draw slip.</source>
        <translation>Juega a la perfección: nunca deja escapar una victoria ni un empate.</translation>
    </message>
    <message>
        <source>Looks far ahead, and plays the ending perfectly.</source>
        <translation>Calcula muchas jugadas y juega el final a la perfección.</translation>
    </message>
    <message>
        <source>Weaker than %1: each step down overlooks more.</source>
        <translation>Más débil que %1: con cada paso hacia abajo pasa por alto más cosas.</translation>
    </message>
    <message>
        <source>Between %1 and %2: each step up sees more and errs less.</source>
        <translation>Entre %1 y %2: con cada paso hacia arriba ve más y se equivoca menos.</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <extracomment>A level, and how many steps stronger or weaker than it: Easy +1.</extracomment>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 más %2</translation>
    </message>
    <message>
        <source>%1 −%2</source>
        <translation>%1 −%2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 menos %2</translation>
    </message>
    <message>
        <source>Overlooks many of its own chances, and most of your threats.</source>
        <translation>Pasa por alto muchas de sus oportunidades y casi todas tus amenazas.</translation>
    </message>
    <message>
        <source>Looks a little ahead, but can overlook a threat or a trap.</source>
        <translation>Calcula un poco, pero puede pasar por alto una amenaza o una trampa.</translation>
    </message>
</context>
<context>
    <name>LevelSlider</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Left and Right change it by a step, and the Page keys by a name.</source>
        <translation>Las flechas izquierda y derecha lo cambian un paso, y Re Pág y Av Pág van de un nombre a otro.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>The name before or after</source>
        <translation>El nombre anterior o siguiente</translation>
    </message>
    <message>
        <source>The weakest or strongest</source>
        <translation>El más débil o el más fuerte</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>Pulsar o elegir</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Game library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Abrir archivo de partidas</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Buscar por nombre</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Erase a letter</source>
        <translation>Borrar una letra</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorito</translation>
    </message>
</context>
<context>
    <name>LineSpeech</name>
    <message>
        <source>Column from %1 to %2: %3.</source>
        <translation>Columna de %1 a %2: %3.</translation>
    </message>
    <message>
        <source>Column %1 is empty.</source>
        <translation>La columna %1 está vacía.</translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation>Columna %1: %2.</translation>
    </message>
    <message>
        <source>Column %1, from the bottom: %2.</source>
        <translation>Columna %1, desde abajo: %2.</translation>
    </message>
    <message>
        <source>Column %1, from %2: %3.</source>
        <translation>Columna %1, desde %2: %3.</translation>
    </message>
    <message>
        <source>From %1 to %2: %3.</source>
        <translation>De %1 a %2: %3.</translation>
    </message>
    <message>
        <source>Nothing is next to %1.</source>
        <translation>No hay nada junto a %1.</translation>
    </message>
    <message>
        <source>Next to %1: %2.</source>
        <translation>Junto a %1: %2.</translation>
    </message>
    <message>
        <source>Empty: %1.</source>
        <translation>Libres: %1.</translation>
    </message>
</context>
<context>
    <name>ListRow</name>
    <message>
        <source>Press or choose</source>
        <translation>Pulsar o elegir</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Cerrar la sala</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Join or watch</source>
        <translation>Unirse u observar</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Reconectar</translation>
    </message>
    <message>
        <source>Join by ID</source>
        <translation>Unirse por ID</translation>
    </message>
    <message>
        <source>Watch by ID</source>
        <translation>Observar por ID</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>Observar una partida</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Game ID</source>
        <translation>ID de partida</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafiar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Forget Me</source>
        <translation>Olvidarme</translation>
    </message>
    <message>
        <source>Quick Pairing</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>New Tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Have this server forget you?</source>
        <translation>¿Quieres que este servidor te olvide?</translation>
    </message>
    <message>
        <source>It deletes your ratings, and takes you and your name out of its tournaments. That cannot be undone. Your own history stays.</source>
        <translation>Borra tu Elo y os quita a ti y a tu nombre de sus torneos. No se puede deshacer. Tu historial se conserva.</translation>
    </message>
</context>
<context>
    <name>LobbyTables</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>rated</source>
        <translation>con Elo</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <extracomment>Join or Watch, the players, and sentences on the game.</extracomment>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Seeks a game.</source>
        <translation>Busca partida.</translation>
    </message>
    <message>
        <source>In the lobby.</source>
        <translation>En la sala.</translation>
    </message>
    <message>
        <source>Waits at a game.</source>
        <translation>Espera en una partida.</translation>
    </message>
    <message>
        <source>Is playing.</source>
        <translation>Está jugando.</translation>
    </message>
    <message>
        <source>Seeks %1 Rating %2.</source>
        <translation>Busca %1 Elo: %2.</translation>
    </message>
    <message>
        <source>Seeks %1, %2 (%3).</source>
        <translation>Busca %1, %2 (%3).</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>with you</source>
        <translation>contigo</translation>
    </message>
    <message>
        <source>%1 %2. Players: %3. %4.</source>
        <extracomment>Sentences on the game, the format, how many players, and when it starts.</extracomment>
        <translation>%1 %2. Jugadores: %3. %4.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>Place %1: %2. Rating: %3. Games: %4.</source>
        <translation>Puesto %1: %2. Elo: %3. Partidas: %4.</translation>
    </message>
</context>
<context>
    <name>MarbleMaze</name>
    <message>
        <source>Grip</source>
        <translation>Agarre</translation>
    </message>
    <message>
        <source>Ice, sand and belts are like plain floor.</source>
        <translation>El hielo, la arena y las cintas son como suelo normal.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>Nearby gems fly to you.</source>
        <translation>Las gemas cercanas vuelan hacia ti.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>Begin every room with a shield.</source>
        <translation>Empiezas cada sala con un escudo.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>{Z} or {X} hops over pits and dangers.</source>
        <translation>Con {Z} o {X} saltas fosos y peligros.</translation>
    </message>
    <message>
        <source>Slow Time</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Every danger is a fifth slower.</source>
        <translation>Los peligros van un 20% más despacio.</translation>
    </message>
    <message>
        <source>Spare Marbles</source>
        <translation>Canicas extra</translation>
    </message>
    <message>
        <source>Two more lives, now.</source>
        <translation>Dos vidas más, al instante.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Codicia</translation>
    </message>
    <message>
        <source>Gems are worth double, but every danger is a tenth faster.</source>
        <translation>Las gemas valen el doble, pero los peligros van un 10% más rápido.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Red de seguridad</translation>
    </message>
    <message>
        <source>The first fall in each room costs no life.</source>
        <translation>La primera caída en cada sala no cuesta una vida.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Ariete</translation>
    </message>
    <message>
        <source>Knock a chaser out by hitting it at speed. The guardian falls one hit sooner.</source>
        <translation>Noquea a un perseguidor con un choque veloz. El guardián cae con un golpe menos.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Mercurio</translation>
    </message>
    <message>
        <source>The floor tilts further, and time bonuses are doubled.</source>
        <translation>El suelo se inclina más y los bonus de tiempo se duplican.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Patio</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Aserradero</translation>
    </message>
    <message>
        <source>Kennel</source>
        <translation>Perrera</translation>
    </message>
    <message>
        <source>Windmills</source>
        <translation>Molinos</translation>
    </message>
    <message>
        <source>Ice House</source>
        <translation>Casa de hielo</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>Fundición</translation>
    </message>
    <message>
        <source>Broken Bridges</source>
        <translation>Puentes rotos</translation>
    </message>
    <message>
        <source>Throne Room</source>
        <translation>Salón del trono</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Six lives and slow dangers.</source>
        <translation>Seis vidas y peligros lentos.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Four lives, and double points.</source>
        <translation>Cuatro vidas y puntos dobles.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Three lives, fast dangers and triple points.</source>
        <translation>Tres vidas, peligros rápidos y puntos triples.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Frenar</translation>
    </message>
    <message>
        <source>Marble Maze</source>
        <translation>Laberinto de canicas</translation>
    </message>
    <message>
        <source>Tilt, roll and don&apos;t fall.</source>
        <translation>Inclina, rueda y no te caigas.</translation>
    </message>
    <message>
        <source>8 rooms</source>
        <translation>8 salas</translation>
    </message>
    <message>
        <source>Pits, saws, raised spikes and the chaser cost a life, and you go on from your last key. Cracked floor gives way. A shield takes one blow, an hourglass stops the dangers for a while, and a heart is a life.</source>
        <translation>Los fosos, las sierras, los pinchos levantados y el perseguidor cuestan una vida, y sigues desde tu última llave. El suelo agrietado se hunde. Un escudo absorbe un golpe, un reloj de arena detiene los peligros un rato y un corazón da una vida.</translation>
    </message>
    <message>
        <source>Gems taken in quick succession are worth more. Leave a room quickly, unharmed or with every gem for a bonus. Then take one of three boons, which lasts for the rest of the run.</source>
        <translation>Las gemas valen más si las recoges muy seguidas. Sal de una sala rápido, sin daños o con todas las gemas para ganar un bonus. Luego elige una de tres mejoras, que dura el resto de la partida.</translation>
    </message>
    <message>
        <source>The guardian of the last room throws sparks along the lines it shows, takes aim and charges. Roll into it while it lies dazed with its blades drawn in. Defeat it to win.</source>
        <translation>El guardián de la última sala lanza chispas por las líneas que muestra, apunta y embiste. Choca con él mientras esté aturdido y con las cuchillas recogidas. Derrótalo para ganar.</translation>
    </message>
    <message>
        <source>Hit the guardian while it is dazed. Press an arrow or click.</source>
        <translation>Golpea al guardián cuando esté aturdido. Pulsa una flecha o haz clic.</translation>
    </message>
    <message>
        <source>Press an arrow or click to roll.</source>
        <translation>Pulsa una flecha o haz clic para rodar.</translation>
    </message>
    <message>
        <source>Take a boon.</source>
        <translation>Elige una mejora.</translation>
    </message>
    <message>
        <source>Gems left: %1</source>
        <translation>Gemas restantes: %1</translation>
    </message>
    <message>
        <source>Time bonus: %1</source>
        <translation>Bonus de tiempo: %1</translation>
    </message>
    <message>
        <source>Gem chain: ×%1</source>
        <translation>Racha de gemas: ×%1</translation>
    </message>
    <message>
        <source>{Z} or {X} hops</source>
        <translation>Salta con {Z} o {X}</translation>
    </message>
    <message>
        <source>Boons: %1</source>
        <translation>Mejoras: %1</translation>
    </message>
    <message>
        <source>Perfect! +%1</source>
        <translation>¡Perfecto! +%1</translation>
    </message>
    <message>
        <source>Cleared! +%1</source>
        <translation>¡Superada! +%1</translation>
    </message>
    <message>
        <source>Caught by the net</source>
        <translation>Te salvó la red</translation>
    </message>
    <message>
        <source>Boon taken: %1.</source>
        <translation>Mejora elegida: %1.</translation>
    </message>
    <message>
        <source>Shield.</source>
        <translation>Escudo.</translation>
    </message>
    <message>
        <source>The dangers stand still.</source>
        <translation>Los peligros se detienen.</translation>
    </message>
    <message>
        <source>Shield lost.</source>
        <translation>Escudo perdido.</translation>
    </message>
    <message>
        <source>Hits to go: %1</source>
        <translation>Golpes restantes: %1</translation>
    </message>
    <message>
        <source>Keys left: %1</source>
        <translation>Llaves restantes: %1</translation>
    </message>
    <message>
        <source>The exit is open</source>
        <translation>La salida está abierta</translation>
    </message>
    <message>
        <source>{W}, {A}, {S}, {D}</source>
        <translation>{W}, {A}, {S}, {D}</translation>
    </message>
    <message>
        <source>{Z}, {X}</source>
        <translation>{Z}, {X}</translation>
    </message>
    <message>
        <source>Hop, with that boon</source>
        <translation>Saltar, con esa mejora</translation>
    </message>
    <message>
        <source>1–3</source>
        <translation>1–3</translation>
    </message>
    <message>
        <source>Take a boon</source>
        <translation>Elegir una mejora</translation>
    </message>
    <message>
        <source>Say what is around you</source>
        <translation>Decir qué hay a tu alrededor</translation>
    </message>
    <message>
        <source>Find the next key or the exit</source>
        <translation>Buscar la siguiente llave o la salida</translation>
    </message>
    <message>
        <source>Find the nearest dangers</source>
        <translation>Buscar los peligros más cercanos</translation>
    </message>
    <message>
        <source>Tilt the floor with the arrows or {W}, {A}, {S} and {D}, or point where the marble should roll. {Space} or the mouse button brakes, except on ice. Take every key to open the exit.</source>
        <translation>Inclina el suelo con las flechas o con {W}, {A}, {S} y {D}, o apunta adonde deba rodar la canica. {Space} o el botón del ratón frenan, salvo en el hielo. Recoge todas las llaves para abrir la salida.</translation>
    </message>
    <message>
        <source>The Audio Guide&apos;s beacon says which arrows to hold: {Left} or {Right} for its side, {Up} when it is high and {Down} when it is low. Its bright middle note means brake. Near walls tick, pits sound hollow, saws and spikes buzz, and the chaser growls.</source>
        <translation>La baliza de la Guía sonora dice qué flechas mantener: {Left} o {Right} según su lado, {Up} si es aguda y {Down} si es grave. Su nota intermedia y brillante indica que frenes. De cerca, las paredes hacen tic, los fosos suenan huecos, las sierras y los pinchos zumban y el perseguidor gruñe.</translation>
    </message>
    <message>
        <source>Press {Space} to begin.</source>
        <translation>Pulsa {Space} para empezar.</translation>
    </message>
    <message>
        <source>To play like this, turn the Audio Guide on and choose the Relaxed pace. A growl is the chaser, so keep moving. {F6} says where the goal is, and {F3} what is around you.</source>
        <translation>Para jugar así, activa la Guía sonora y elige el ritmo Tranquilo. Un gruñido es el perseguidor, así que no te pares. {F6} dice dónde está el objetivo y {F3} qué hay a tu alrededor.</translation>
    </message>
    <message>
        <source>A beacon leads to the key, and then to the exit. Hold the arrow for the side that you hear it on, and change when it does. A double tick is a wall ahead. {F2} repeats an instruction.</source>
        <translation>Una baliza lleva a la llave y luego a la salida. Mantén la flecha del lado por el que la oyes y cambia cuando ella cambie. Un doble tic es una pared delante. {F2} repite la instrucción.</translation>
    </message>
    <message>
        <source>A high beacon means {Up}, and a low one {Down}. If it is also to one side, hold both arrows. The bright note in the middle means let go, and brake with {Space}.</source>
        <translation>La baliza aguda indica {Up}, y la grave, {Down}. Si además suena a un lado, mantén las dos flechas. La nota brillante en el centro indica que sueltes y frenes con {Space}.</translation>
    </message>
    <message>
        <source>A hollow, falling sound is a pit, on the side that you hear it. The beacon leads round pits.</source>
        <translation>Un sonido hueco y descendente es un foso, en el lado por el que lo oyes. La baliza rodea los fosos.</translation>
    </message>
    <message>
        <source>A harsh buzz is a saw. Brake while the bright note sounds, and go when the beacon does.</source>
        <translation>Un zumbido áspero es una sierra. Frena mientras suene la nota brillante y avanza cuando lo indique la baliza.</translation>
    </message>
    <message>
        <source>Press {Space}, and follow the beacon.</source>
        <translation>Pulsa {Space} y sigue la baliza.</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>pit</source>
        <translation>foso</translation>
    </message>
    <message>
        <source>spikes</source>
        <translation>pinchos</translation>
    </message>
    <message>
        <source>bumper</source>
        <translation>rebotador</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>sierra</translation>
    </message>
    <message>
        <source>sails</source>
        <translation>aspas</translation>
    </message>
    <message>
        <source>chaser</source>
        <translation>perseguidor</translation>
    </message>
    <message>
        <source>guardian</source>
        <translation>guardián</translation>
    </message>
    <message>
        <source>spark</source>
        <translation>chispa</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>What there is, and where, as in &quot;pit 2 left&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>On a belt.</source>
        <translation>Sobre una cinta.</translation>
    </message>
    <message>
        <source>On cracked floor.</source>
        <translation>Sobre suelo agrietado.</translation>
    </message>
    <message>
        <source>On ice.</source>
        <translation>Sobre hielo.</translation>
    </message>
    <message>
        <source>On sand.</source>
        <translation>Sobre arena.</translation>
    </message>
    <message>
        <source>Around you: %1.</source>
        <translation>A tu alrededor: %1.</translation>
    </message>
    <message>
        <source>Guardian %1.</source>
        <translation>Guardián %1.</translation>
    </message>
    <message>
        <source>Key %1.</source>
        <translation>Llave %1.</translation>
    </message>
    <message>
        <source>Exit %1.</source>
        <translation>Salida %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>There are no dangers.</source>
        <translation>No hay peligros.</translation>
    </message>
    <message>
        <source>labyrinth, ball maze</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>laberinto, canica, bola</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>%1 takes no start position and no options.</source>
        <translation>%1 no admite posición inicial ni opciones.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of moves.</source>
        <translation>«%1» no es un número de jugadas.</translation>
    </message>
    <message>
        <source>%1 has no option called &quot;%2&quot;.</source>
        <translation>%1 no tiene ninguna opción llamada «%2».</translation>
    </message>
    <message>
        <source>Points: %1 has %2, %3 has %4.</source>
        <translation>Puntos: %2 para %1 y %4 para %3.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 jugó %2.</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 gana la partida</translation>
    </message>
    <message>
        <source>%1 wins round %2</source>
        <translation>%1 gana la ronda %2</translation>
    </message>
    <message>
        <source>Round %1 is drawn</source>
        <translation>Empate en la ronda %1</translation>
    </message>
    <message>
        <source>Rounds: %1 has %2, %3 has %4, drawn %5.</source>
        <translation>Rondas: %2 para %1 y %4 para %3; empates: %5.</translation>
    </message>
    <message>
        <source>%1 has no draw offers.</source>
        <translation>En %1 no se puede ofrecer el empate.</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 rechaza las tablas.</translation>
    </message>
    <message>
        <source>There is no board game called &quot;%1&quot;.</source>
        <translation>No hay ningún juego de tablero llamado «%1».</translation>
    </message>
    <message>
        <source>%1 has no variant called &quot;%2&quot;.</source>
        <translation>%1 no tiene ninguna variante llamada «%2».</translation>
    </message>
    <message>
        <source>%1 is not played as %2.</source>
        <translation>%1 no se juega en el formato «%2».</translation>
    </message>
    <message>
        <source>%1 has no clock called &quot;%2&quot;.</source>
        <translation>%1 no tiene ningún reloj llamado «%2».</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Los jugadores acordaron tablas.</translation>
    </message>
    <message>
        <source>%1 conceded.</source>
        <translation>Rendición de %1.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>Rendición de %1.</translation>
    </message>
    <message>
        <source>%1 lost the connection and did not come back in time.</source>
        <translation>Se perdió la conexión de %1 y no se recuperó a tiempo.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>Se agotó el tiempo de %1.</translation>
    </message>
    <message>
        <source>%1 ran out of time, but %2 has too little left to win.</source>
        <translation>Se agotó el tiempo de %1, pero el material de %2 no basta para ganar.</translation>
    </message>
    <message>
        <source>Round %1 cannot follow the one before it.</source>
        <translation>La ronda %1 no puede seguir a la anterior.</translation>
    </message>
    <message>
        <source>Round %1, step %2: %3</source>
        <translation>Ronda %1, paso %2: %3</translation>
    </message>
    <message>
        <source>A result cannot be undone.</source>
        <translation>Un resultado no se puede deshacer.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>No hay ninguna jugada que deshacer.</translation>
    </message>
    <message>
        <source>Took back a move.</source>
        <translation>Se deshizo una jugada.</translation>
    </message>
    <message>
        <source>Took back %1.</source>
        <translation>Jugada deshecha: %1.</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>No hay ninguna jugada que rehacer.</translation>
    </message>
    <message>
        <source>Played a move again.</source>
        <translation>Se rehízo una jugada.</translation>
    </message>
    <message>
        <source>A network game takes no unequal times and no byo-yomi.</source>
        <translation>Una partida en red no admite tiempos desiguales ni byo-yomi.</translation>
    </message>
    <message>
        <source>%1 was warned, and still did not move.</source>
        <translation>No hubo jugada de %1 a pesar del aviso.</translation>
    </message>
</context>
<context>
    <name>MatchPage</name>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Choose from the tray</source>
        <translation>Elegir de la bandeja</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Escribir jugada</translation>
    </message>
    <message>
        <source>Pass, or agree to the dead stones</source>
        <translation>Pasar o aceptar las piedras muertas</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Read board</source>
        <translation>Leer tablero</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Offer a draw, or go to the answers to one</source>
        <translation>Ofrecer tablas o ir a las respuestas a una oferta</translation>
    </message>
    <message>
        <source>Say the clocks</source>
        <translation>Decir los relojes</translation>
    </message>
    <message>
        <source>Estimate the score</source>
        <translation>Estimar la puntuación</translation>
    </message>
    <message>
        <source>Normal View</source>
        <translation>Vista normal</translation>
    </message>
    <message>
        <source>Look at earlier positions</source>
        <translation>Ver posiciones anteriores</translation>
    </message>
</context>
<context>
    <name>MatchScreen</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Guardar en un archivo</translation>
    </message>
    <message>
        <source>Show Result</source>
        <translation>Ver resultado</translation>
    </message>
    <message>
        <source>Restart Round</source>
        <translation>Reiniciar ronda</translation>
    </message>
    <message>
        <source>Restart Game</source>
        <translation>Reiniciar partida</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Back to Library</source>
        <translation>Volver a la biblioteca</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Con Elo</translation>
    </message>
    <message>
        <source>Back to Tournament</source>
        <translation>Volver al torneo</translation>
    </message>
    <message>
        <source>Make this match unrated?</source>
        <translation>¿Dejar esta partida sin Elo?</translation>
    </message>
    <message>
        <source>After a hint, an estimate or an undo it stays in history, but changes no rating.</source>
        <translation>Tras una pista, una estimación o deshacer, queda en el historial, pero no cambia ningún Elo.</translation>
    </message>
    <message>
        <source>Keep It Rated</source>
        <translation>Seguir con Elo</translation>
    </message>
    <message>
        <source>Take the Help</source>
        <translation>Aceptar la ayuda</translation>
    </message>
</context>
<context>
    <name>MatchTools</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Offers a draw.</source>
        <translation>Ofrece tablas.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message>
        <source>Memory XO</source>
        <translation>XO de memoria</translation>
    </message>
    <message>
        <source>Remember the hidden marks.</source>
        <translation>Recuerda las marcas ocultas.</translation>
    </message>
    <message>
        <source>X starts. Three of your marks in a row, column or diagonal win, and a full board without that is a draw.</source>
        <translation>Empieza X. Ganas con tres marcas tuyas en una fila, columna o diagonal; si el tablero se llena sin que ocurra, hay empate.</translation>
    </message>
    <message>
        <source>Each mark shows for a moment and is then hidden until the game ends. If you choose a cell that is taken, you simply choose again.</source>
        <translation>Cada marca se ve un momento y luego queda oculta hasta el final de la partida. Si eliges una casilla ocupada, simplemente vuelves a elegir.</translation>
    </message>
    <message>
        <source>Always takes the first free cell, reading from the top left.</source>
        <translation>Siempre ocupa la primera casilla libre, empezando por arriba a la izquierda.</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Main menu</source>
        <translation>Menú principal</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Play a friend or the computer, by sight or by ear.</source>
        <translation>Con un amigo o la máquina, viendo o de oído.</translation>
    </message>
    <message>
        <source>Nothing is being saved.</source>
        <translation>No se está guardando nada.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Perfiles</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Network Play</source>
        <translation>Juego en red</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Playing as %1</source>
        <translation>Juegas como %1</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneos</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>Misere</name>
    <message>
        <source>Misere Tic-Tac-Toe</source>
        <translation>Tres en raya inverso</translation>
    </message>
    <message>
        <source>Three in a line loses.</source>
        <translation>Quien alinea tres, pierde.</translation>
    </message>
    <message>
        <source>X starts. Take turns marking an empty cell.</source>
        <translation>Empieza X. Por turnos, cada cual marca una casilla vacía.</translation>
    </message>
    <message>
        <source>If three of your own marks fill a row, column or diagonal, you lose. A full board without that is a draw.</source>
        <translation>Si tres marcas tuyas llenan una fila, columna o diagonal, pierdes. Si el tablero se llena sin que ocurra, hay empate.</translation>
    </message>
    <message>
        <source>Looks ahead to the end of the game and never loses.</source>
        <translation>Calcula hasta el final de la partida y nunca pierde.</translation>
    </message>
    <message>
        <source>%1 made three in a line, which loses.</source>
        <translation>%1 hizo tres en raya, así que pierde.</translation>
    </message>
</context>
<context>
    <name>MissTournamentQuestion</name>
    <message>
        <source>Leave during your tournament?</source>
        <translation>¿Salir durante tu torneo?</translation>
    </message>
    <message>
        <source>You are called to your games only while you are connected. If you miss one, you are withdrawn.</source>
        <translation>Solo se te avisa de tus partidas mientras tengas conexión. Si faltas a una, quedas fuera.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Hidden until the game ends.</source>
        <translation>Ocultas hasta el final.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Aún ninguna.</translation>
    </message>
    <message>
        <source>Move %L1: %2</source>
        <translation>Jugada %L1: %2</translation>
    </message>
    <message>
        <source>%L1.</source>
        <translation>%L1.</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>%1 is already taken.</source>
        <translation>La casilla %1 ya está ocupada.</translation>
    </message>
    <message>
        <source>Type a cell, such as b2.</source>
        <translation>Escribe una casilla, como b2.</translation>
    </message>
    <message>
        <source>Choose a cell.</source>
        <translation>Elige una casilla.</translation>
    </message>
    <message>
        <source>Type a cell, = and what to write there, such as b2=5 or b2=C.</source>
        <translation>Escribe una casilla, = y lo que quieras poner en ella, como b2=5 o b2=C.</translation>
    </message>
    <message>
        <source>Choose a cell for %1.</source>
        <translation>Elige una casilla para %1.</translation>
    </message>
    <message>
        <source>Type or pick what to write, then choose a cell.</source>
        <translation>Escribe o elige qué poner y luego elige una casilla.</translation>
    </message>
    <message>
        <source>Type a column&apos;s number, such as 4.</source>
        <translation>Escribe el número de una columna, como 4.</translation>
    </message>
    <message>
        <source>Choose a column.</source>
        <translation>Elige una columna.</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>La columna %1 está llena.</translation>
    </message>
    <message>
        <source>Type two cells with a dash between, such as a1-a2.</source>
        <translation>Escribe dos casillas unidas por un guion, como a1-a2.</translation>
    </message>
    <message>
        <source>Pick one of your tokens.</source>
        <translation>Elige una de tus fichas.</translation>
    </message>
    <message>
        <source>Choose where %1 slides to.</source>
        <translation>Elige adónde deslizar la ficha de %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>A chance step comes next, such as %1.</source>
        <translation>Ahora toca un paso de azar, como %1.</translation>
    </message>
    <message>
        <source>A player moves next, not chance.</source>
        <translation>Ahora le toca a un jugador, no al azar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. %2</source>
        <translation>«%1» no es una jugada. %2</translation>
    </message>
    <message>
        <source>This board has no column %1.</source>
        <translation>Este tablero no tiene columna %1.</translation>
    </message>
    <message>
        <source>This board has no cell %1.</source>
        <translation>Este tablero no tiene casilla %1.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Type a new name, then press Enter.</source>
        <translation>Escribe un nombre nuevo y pulsa Intro.</translation>
    </message>
    <message>
        <source>Edit a name</source>
        <translation>Editar un nombre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>El nombre no puede estar vacío.</translation>
    </message>
    <message>
        <source>A name must be valid Unicode text.</source>
        <translation>El nombre debe ser texto Unicode válido.</translation>
    </message>
    <message>
        <source>A name cannot hold control characters, such as a tab or a line break.</source>
        <translation>El nombre no puede contener caracteres de control, como tabulaciones o saltos de línea.</translation>
    </message>
    <message numerus="yes">
        <source>A name can be at most %n character(s) long.</source>
        <translation>
            <numerusform>El nombre puede tener como máximo %Ln carácter.</numerusform>
            <numerusform>El nombre puede tener como máximo %Ln caracteres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NearbyAnnouncer</name>
    <message>
        <source>The game cannot be announced from %1, so pass its invitation on.</source>
        <translation>La partida no se puede anunciar desde %1, así que pasa su invitación.</translation>
    </message>
    <message>
        <source>The game cannot be announced, so pass its invitation on: %1.</source>
        <translation>La partida no se puede anunciar, así que pasa su invitación: %1.</translation>
    </message>
</context>
<context>
    <name>NearbyScreen</name>
    <message>
        <source>Nearby games</source>
        <translation>Partidas cercanas</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
</context>
<context>
    <name>NetworkMatchScreen</name>
    <message>
        <source>Watching</source>
        <translation>Observando</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Back to Lobby</source>
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>That is the only way to leave it. It records a loss for you, and a win for the other player.</source>
        <translation>Es la única forma de salir de la partida. Cuenta como derrota para ti y victoria para tu rival.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Resign this match?</source>
        <translation>¿Rendirse en esta partida?</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>Rendirse y salir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Call Off</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Back to Tournament</source>
        <translation>Volver al torneo</translation>
    </message>
    <message>
        <source>Say a phrase</source>
        <translation>Decir una frase</translation>
    </message>
    <message>
        <source>Ask to take a move back</source>
        <translation>Pedir deshacer una jugada</translation>
    </message>
    <message>
        <source>Warn a slow player, or claim the game</source>
        <translation>Avisar a quien no mueve, o reclamar la partida</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Guardar en un archivo</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Call this game off?</source>
        <translation>¿Anular esta partida?</translation>
    </message>
    <message>
        <source>Until both have moved, it can end without a result. Nothing is recorded.</source>
        <translation>Hasta que ambos hayan movido, puede terminar sin resultado. No se registra nada.</translation>
    </message>
    <message>
        <source>Call Off and Quit</source>
        <translation>Anular y salir</translation>
    </message>
</context>
<context>
    <name>NetworkMatchTools</name>
    <message>
        <source>Say</source>
        <translation>Decir</translation>
    </message>
    <message>
        <source>Says a phrase to the other player.</source>
        <translation>Dice una frase a tu rival.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Offers a draw.</source>
        <translation>Ofrece tablas.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Asks to take your last move back.</source>
        <translation>Pide deshacer tu última jugada.</translation>
    </message>
    <message>
        <source>For a player who does not move.</source>
        <translation>Para un rival que no mueve.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>NetworkScreen</name>
    <message>
        <source>Network play</source>
        <translation>Juego en red</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Paste an invitation</source>
        <translation>Pegar invitación</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Ser anfitrión</translation>
    </message>
    <message>
        <source>This computer referees the match. You get an invitation to pass on, and the other player needs nothing else.</source>
        <translation>Este equipo arbitra la partida. Recibes una invitación para compartir, y tu rival no necesita nada más.</translation>
    </message>
    <message>
        <source>Host a Game</source>
        <translation>Organizar partida</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Invitation or address</source>
        <translation>Invitación o dirección</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Paste an invitation to go straight to its game. An address alone opens that server&apos;s lobby.</source>
        <translation>Pega una invitación para ir directamente a su partida. Con solo una dirección, se abre la sala de ese servidor.</translation>
    </message>
    <message>
        <source>Find Nearby</source>
        <translation>Buscar cerca</translation>
    </message>
    <message>
        <source>Lists the games that are announced on your local network.</source>
        <translation>Muestra las partidas anunciadas en tu red local.</translation>
    </message>
    <message>
        <source>Nothing is sent or received until you host, join or look for a game.</source>
        <translation>No se envía ni se recibe nada hasta que organices una partida, te unas a una o la busques.</translation>
    </message>
</context>
<context>
    <name>NewGameScreen</name>
    <message>
        <source>Host a game</source>
        <translation>Organizar una partida</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Tu bando</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>Visibilidad</translation>
    </message>
    <message>
        <source>Anyone in the lobby can join or watch.</source>
        <translation>Cualquiera en la sala puede unirse u observar.</translation>
    </message>
    <message>
        <source>Only those who have its ID can join or watch.</source>
        <translation>Solo quien tenga su ID puede unirse u observar.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Any that is free</source>
        <translation>Cualquiera libre</translation>
    </message>
    <message>
        <source>Leave it empty for any that is free.</source>
        <translation>Déjalo vacío para usar cualquiera libre.</translation>
    </message>
    <message>
        <source>Create Game</source>
        <translation>Crear partida</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafiar</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Desafiar a %1</translation>
    </message>
    <message>
        <source>A player who takes three minutes can be warned, and can lose a minute later.</source>
        <translation>A quien tarde tres minutos se le puede avisar, y un minuto después puede perder.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>It is public, and announced with your name on your local network.</source>
        <translation>Es pública y se anuncia con tu nombre en tu red local.</translation>
    </message>
    <message>
        <source>Anyone in the lobby can watch.</source>
        <translation>Cualquiera en la sala puede observar.</translation>
    </message>
</context>
<context>
    <name>NewServerTournamentScreen</name>
    <message>
        <source>New tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Plazas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Comienzo</translation>
    </message>
    <message>
        <source>Create Tournament</source>
        <translation>Crear torneo</translation>
    </message>
</context>
<context>
    <name>NewTournamentScreen</name>
    <message>
        <source>New tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Start, or edit a name</source>
        <translation>Empezar o editar</translation>
    </message>
    <message>
        <source>Start Tournament</source>
        <translation>Empezar torneo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Juego %L1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Seat %L1</source>
        <translation>Plaza %L1</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>A good move.</source>
        <translation>Una buena jugada.</translation>
    </message>
    <message>
        <source>A mistake.</source>
        <translation>Un error.</translation>
    </message>
    <message>
        <source>A brilliant move.</source>
        <translation>Una jugada brillante.</translation>
    </message>
    <message>
        <source>A blunder.</source>
        <translation>Un error grave.</translation>
    </message>
    <message>
        <source>An interesting move.</source>
        <translation>Una jugada interesante.</translation>
    </message>
    <message>
        <source>A dubious move.</source>
        <translation>Una jugada dudosa.</translation>
    </message>
    <message>
        <source>A forced move.</source>
        <translation>Una jugada forzada.</translation>
    </message>
    <message>
        <source>The position is equal.</source>
        <translation>La posición está igualada.</translation>
    </message>
    <message>
        <source>The position is unclear.</source>
        <translation>La posición no está clara.</translation>
    </message>
    <message>
        <source>White is slightly better.</source>
        <translation>Las blancas están algo mejor.</translation>
    </message>
    <message>
        <source>Black is slightly better.</source>
        <translation>Las negras están algo mejor.</translation>
    </message>
    <message>
        <source>White is better.</source>
        <translation>Las blancas están mejor.</translation>
    </message>
    <message>
        <source>Black is better.</source>
        <translation>Las negras están mejor.</translation>
    </message>
    <message>
        <source>White is winning.</source>
        <translation>Las blancas tienen ventaja decisiva.</translation>
    </message>
    <message>
        <source>Black is winning.</source>
        <translation>Las negras tienen ventaja decisiva.</translation>
    </message>
    <message>
        <source>A new move in this opening.</source>
        <translation>Una novedad en esta apertura.</translation>
    </message>
    <message>
        <source>Null move</source>
        <translation>Jugada nula</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Not playable</source>
        <translation>No jugable</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>Posición nueva</translation>
    </message>
    <message>
        <source>Evaluation: %1.</source>
        <translation>Evaluación: %1.</translation>
    </message>
    <message>
        <source>Clock: %1.</source>
        <translation>Reloj: %1.</translation>
    </message>
    <message>
        <source>Seconds left: %1.</source>
        <translation>Segundos restantes: %1.</translation>
    </message>
    <message>
        <source>%1 at %2.</source>
        <translation>%1 en %2.</translation>
    </message>
    <message>
        <source>Triangle at %1.</source>
        <translation>Triángulo en %1.</translation>
    </message>
    <message>
        <source>Square at %1.</source>
        <translation>Cuadrado en %1.</translation>
    </message>
    <message>
        <source>Circle at %1.</source>
        <translation>Círculo en %1.</translation>
    </message>
    <message>
        <source>Cross at %1.</source>
        <translation>Aspa en %1.</translation>
    </message>
    <message>
        <source>Arrow from %1 to %2.</source>
        <translation>Flecha de %1 a %2.</translation>
    </message>
</context>
<context>
    <name>NotesPanel</name>
    <message>
        <source>No comment here.</source>
        <translation>Aquí no hay comentario.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>Otras líneas</translation>
    </message>
    <message>
        <source>Leave Variation</source>
        <translation>Salir de la variante</translation>
    </message>
</context>
<context>
    <name>Numerical</name>
    <message>
        <source>Numerical Tic-Tac-Toe</source>
        <translation>Tres en raya numérico</translation>
    </message>
    <message>
        <source>Finish a line that sums to 15.</source>
        <translation>Suma 15 en una línea.</translation>
    </message>
    <message>
        <source>Odd starts and has 1, 3, 5, 7 and 9. Even has 2, 4, 6 and 8. On your turn, put one of your unused numbers in an empty cell.</source>
        <translation>Impar empieza y tiene 1, 3, 5, 7 y 9. Par tiene 2, 4, 6 y 8. En tu turno, pon en una casilla vacía uno de tus números sin usar.</translation>
    </message>
    <message>
        <source>Fill a row, column or diagonal so that its three numbers add up to 15, and you win. It does not matter who placed the other two.</source>
        <translation>Ganas si completas una fila, columna o diagonal cuyos tres números sumen 15. No importa quién haya puesto los otros dos.</translation>
    </message>
    <message>
        <source>A full board with no such line is a draw.</source>
        <translation>Si el tablero se llena sin una línea así, hay empate.</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Impar</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>%1 + %2 + %3 = 15.</source>
        <translation>%1 + %2 + %3 = 15.</translation>
    </message>
    <message>
        <source>Odd plays only 1, 3, 5, 7 and 9.</source>
        <translation>Impar solo juega 1, 3, 5, 7 y 9.</translation>
    </message>
    <message>
        <source>Even plays only 2, 4, 6 and 8.</source>
        <translation>Par solo juega 2, 4, 6 y 8.</translation>
    </message>
    <message>
        <source>%1 has been used.</source>
        <translation>El %1 ya se usó.</translation>
    </message>
</context>
<context>
    <name>Obstacle</name>
    <message>
        <source>Obstacle Tic-Tac-Toe</source>
        <translation>XO con obstáculos</translation>
    </message>
    <message>
        <source>Line up four as cells close.</source>
        <translation>Alinea cuatro entre obstáculos.</translation>
    </message>
    <message>
        <source>X starts. Take turns marking an empty cell. Four or more of your marks side by side in a row, column or diagonal win.</source>
        <translation>Empieza X. Por turnos, cada cual marca una casilla vacía. Ganas con cuatro o más marcas tuyas seguidas en una fila, columna o diagonal.</translation>
    </message>
    <message>
        <source>After each of O&apos;s moves, obstacles fall on two empty cells chosen at random, and stay there.</source>
        <translation>Tras cada jugada de O caen obstáculos en dos casillas vacías elegidas al azar, y ahí se quedan.</translation>
    </message>
    <message>
        <source>It is a draw when no empty cell is left.</source>
        <translation>Hay empate cuando no queda ninguna casilla vacía.</translation>
    </message>
    <message>
        <source>%1 is blocked by an obstacle.</source>
        <translation>Un obstáculo bloquea la casilla %1.</translation>
    </message>
    <message>
        <source>An obstacle fell on %1.</source>
        <translation>Cayó un obstáculo en %1.</translation>
    </message>
    <message>
        <source>Tries out thousands of ways the obstacles could fall, and works out the ending exactly.</source>
        <translation>Simula miles de formas en que podrían caer los obstáculos y calcula el final con exactitud.</translation>
    </message>
</context>
<context>
    <name>OnlineMatchWords</name>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>You play %1 against %2.</source>
        <translation>Juegas como %1 contra %2.</translation>
    </message>
    <message>
        <source>You are watching %1 against %2.</source>
        <translation>Estás observando a %1 contra %2.</translation>
    </message>
    <message>
        <source>The game is rated, and their rating is %1.</source>
        <translation>La partida es con Elo, y el de tu rival es %1.</translation>
    </message>
    <message>
        <source>Wins so far: %1 %2, %3 %4.</source>
        <translation>Victorias hasta ahora: %1 %2, %3 %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn.</source>
        <translation>
            <numerusform>%Ln empate.</numerusform>
            <numerusform>%Ln empates.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2): %3.</source>
        <extracomment>A player&apos;s name, tag and rating.</extracomment>
        <translation>%1 (%2): %3.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Good Game!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Has ganado</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Has perdido</translation>
    </message>
    <message>
        <source>Well Played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
</context>
<context>
    <name>OnlineWords</name>
    <message>
        <source>handicap %1</source>
        <translation>hándicap %1</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <extracomment>A game, and then its time limit.</extracomment>
        <translation>%1. %2.</translation>
    </message>
    <message>
        <source>Rated.</source>
        <translation>Con Elo.</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, como %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A player&apos;s name, and the tag that tells them from others of that name.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>Starts within %Ln minute(s)</source>
        <translation>
            <numerusform>Empieza en menos de %Ln minuto</numerusform>
            <numerusform>Empieza en menos de %Ln minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>A game of a later version</source>
        <translation>Un juego de una versión posterior</translation>
    </message>
</context>
<context>
    <name>OpenFileScreen</name>
    <message>
        <source>Open a game file</source>
        <translation>Abrir archivo de partidas</translation>
    </message>
    <message>
        <source>PGN, PDN or SGF</source>
        <translation>PGN, PDN o SGF</translation>
    </message>
    <message>
        <source>Folders and game files</source>
        <translation>Carpetas y archivos de partidas</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Opens the game or the position that is on the clipboard.</source>
        <translation>Abre la partida o la posición que hay en el portapapeles.</translation>
    </message>
</context>
<context>
    <name>OptionList</name>
    <message>
        <source>Where to go</source>
        <translation>Adónde ir</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>The board is full.</source>
        <translation>El tablero está lleno.</translation>
    </message>
    <message>
        <source>The points are level.</source>
        <translation>Hay empate a puntos.</translation>
    </message>
    <message>
        <source>The higher score wins.</source>
        <translation>Gana la puntuación más alta.</translation>
    </message>
    <message>
        <source>Three in a line.</source>
        <translation>Tres en raya.</translation>
    </message>
    <message>
        <source>Four in a line.</source>
        <translation>Cuatro en raya.</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>La misma posición se repitió tres veces.</translation>
    </message>
    <message>
        <source>Points scored: %1.</source>
        <translation>Puntos anotados: %1.</translation>
    </message>
</context>
<context>
    <name>PackPreviewScreen</name>
    <message>
        <source>Check the questions</source>
        <translation>Revisa las preguntas</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>%1, such as %2</source>
        <translation>%1, por ejemplo %2</translation>
    </message>
    <message>
        <source>The first questions</source>
        <translation>Las primeras preguntas</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Respuestas incorrectas</translation>
    </message>
    <message>
        <source>No question can be read yet.</source>
        <translation>Todavía no se puede leer ninguna pregunta.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Import Without the Bad Rows</source>
        <translation>Importar sin las filas con errores</translation>
    </message>
    <message>
        <source>Replace the pack?</source>
        <translation>¿Reemplazar el paquete?</translation>
    </message>
    <message>
        <source>You already have a pack called %1.</source>
        <translation>Ya tienes un paquete llamado %1.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Row %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>The difficulty is &quot;%1&quot;. Use easy, medium or hard.</source>
        <translation>La dificultad es «%1». Usa easy, medium o hard.</translation>
    </message>
    <message>
        <source>It has the same question and answer as row %1.</source>
        <translation>Tiene la misma pregunta y respuesta que la fila %1.</translation>
    </message>
    <message>
        <source>A quotation mark is opened and not closed.</source>
        <translation>Hay unas comillas que se abren y no se cierran.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is beyond the last heading. Give its column a heading, or put quotation marks round any cell that holds the separator.</source>
        <translation>«%1» queda más allá del último encabezado. Ponle un encabezado a su columna o escribe entre comillas toda celda que contenga el separador.</translation>
    </message>
    <message>
        <source>The cell under &quot;%1&quot; is empty.</source>
        <translation>La celda de la columna «%1» está vacía.</translation>
    </message>
    <message numerus="yes">
        <source>The cell under &quot;%1&quot; is longer than %n character(s).</source>
        <translation>
            <numerusform>La celda de la columna «%1» tiene más de %Ln carácter.</numerusform>
            <numerusform>La celda de la columna «%1» tiene más de %Ln caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The question runs on into the next cell. Put quotation marks round it.</source>
        <translation>La pregunta continúa en la celda siguiente. Ponla entre comillas.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more bad row(s).</source>
        <translation>
            <numerusform>Y %Ln fila más con errores.</numerusform>
            <numerusform>Y %Ln filas más con errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no question under the header.</source>
        <translation>No hay ninguna pregunta bajo el encabezado.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names several right answers. A question can have only one.</source>
        <translation>«%1» indica varias respuestas correctas. Una pregunta solo puede tener una.</translation>
    </message>
    <message>
        <source>The answer &quot;%1&quot; is not one of the choices, nor the letter or number of one.</source>
        <translation>La respuesta «%1» no es ninguna de las opciones, ni su letra o su número.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken to name this choice: %2.</source>
        <translation>Se ha entendido que «%1» indica esta opción: %2.</translation>
    </message>
    <message>
        <source>The answer in row %1 is 0, so the choices may be counted from 0. Count them from 1, or use letters.</source>
        <translation>La respuesta de la fila %1 es 0, así que quizá las opciones se cuenten desde 0. Cuéntalas desde 1 o usa letras.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken as the text of a choice, as in the other rows.</source>
        <translation>«%1» se ha tomado como el texto de una opción, igual que en las demás filas.</translation>
    </message>
    <message>
        <source>The answer &quot;%1&quot; is one choice&apos;s text, and another&apos;s letter or number. Write &quot;Option %2&quot; or &quot;Option %3&quot;.</source>
        <translation>La respuesta «%1» es el texto de una opción y la letra o el número de otra. Escribe «Opción %2» u «Opción %3».</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Respuesta incorrecta</translation>
    </message>
    <message>
        <source>One of the choices</source>
        <translation>Una de las opciones</translation>
    </message>
    <message>
        <source>Right choice&apos;s letter or number</source>
        <translation>Letra o número de la correcta</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>No se usa</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>There is more than one column for &quot;%1&quot;.</source>
        <translation>Hay más de una columna para «%1».</translation>
    </message>
    <message>
        <source>There is no column for &quot;%1&quot;.</source>
        <translation>No hay ninguna columna para «%1».</translation>
    </message>
    <message>
        <source>Columns of wrong answers and of choices cannot be mixed.</source>
        <translation>No se pueden mezclar columnas de respuestas incorrectas y de opciones.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own file, such as xlsx, xls or ods. Save it as CSV, and use that.</source>
        <translation>Este archivo tiene el formato propio de una hoja de cálculo, como xlsx, xls u ods. Guárdalo como CSV y usa esa copia.</translation>
    </message>
    <message>
        <source>This is a JSON file. Convert it to CSV, and use that.</source>
        <translation>Este es un archivo JSON. Conviértelo a CSV y usa esa copia.</translation>
    </message>
    <message>
        <source>No header was found. One row must name the columns, as in: Question, Answer, Wrong 1, Wrong 2, Wrong 3.</source>
        <translation>No se encontró el encabezado. Una fila debe nombrar las columnas, por ejemplo: Pregunta, Respuesta, Incorrecta 1, Incorrecta 2, Incorrecta 3.</translation>
    </message>
    <message>
        <source>HTML codes such as %1 were read as the signs that they stand for.</source>
        <translation>Los códigos HTML como %1 se han leído como los signos que representan.</translation>
    </message>
    <message>
        <source>Several choices share a cell, and were split at its separators.</source>
        <translation>Varias opciones comparten una celda y se han dividido por sus separadores.</translation>
    </message>
    <message>
        <source>The letters before the choices were left out, as each game shuffles them.</source>
        <translation>Se han quitado las letras que preceden a las opciones, porque cada partida las mezcla.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is not used.</source>
        <translation>La columna «%1» no se usa.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more notice(s).</source>
        <translation>
            <numerusform>Y %Ln aviso más.</numerusform>
            <numerusform>Y %Ln avisos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack can have at most %1 categories.</source>
        <translation>Un paquete puede tener como máximo %1 categorías.</translation>
    </message>
    <message>
        <source>It has fewer cells than the header. Check that each is in its column.</source>
        <translation>Tiene menos celdas que el encabezado. Comprueba que cada una esté en su columna.</translation>
    </message>
    <message>
        <source>It has no wrong answer. A question needs two choices.</source>
        <translation>No tiene ninguna respuesta incorrecta. Una pregunta necesita dos opciones.</translation>
    </message>
    <message>
        <source>It has more than four choices. Only the first three wrong ones are kept.</source>
        <translation>Tiene más de cuatro opciones. Solo se conservan las tres primeras incorrectas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice among the choices.</source>
        <translation>«%1» aparece dos veces entre las opciones.</translation>
    </message>
    <message>
        <source>It is above the header, and is left out.</source>
        <translation>Está por encima del encabezado y se omite.</translation>
    </message>
</context>
<context>
    <name>PacksScreen</name>
    <message>
        <source>Question packs</source>
        <translation>Paquetes de preguntas</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Categorías</translation>
    </message>
    <message>
        <source>Save the template, fill it in with a spreadsheet, save it as CSV, and import it.</source>
        <translation>Guarda la plantilla, rellénala en una hoja de cálculo, guárdala como CSV e impórtala.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Save Template</source>
        <translation>Guardar plantilla</translation>
    </message>
    <message>
        <source>Save the template</source>
        <translation>Guardar la plantilla</translation>
    </message>
    <message>
        <source>It has the headings and three example questions.</source>
        <translation>Contiene los encabezados y tres preguntas de ejemplo.</translation>
    </message>
    <message>
        <source>Remove the pack?</source>
        <translation>¿Quitar el paquete?</translation>
    </message>
    <message>
        <source>%1 will be removed for every profile. The file that it came from is not touched.</source>
        <translation>%1 se quitará de todos los perfiles. El archivo del que procede no se modifica.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Reglas y teclas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Siguiente control</translation>
    </message>
    <message>
        <source>Repeat the last announcement</source>
        <translation>Repetir el último anuncio</translation>
    </message>
    <message>
        <source>List the announcements</source>
        <translation>Lista de anuncios</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Pegar una partida o una posición</translation>
    </message>
    <message>
        <source>Built-in speech on or off</source>
        <translation>Activar o desactivar la voz integrada</translation>
    </message>
</context>
<context>
    <name>PairingScreen</name>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>PhraseDialog</name>
    <message>
        <source>Say a phrase</source>
        <translation>Decir una frase</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Hides what other players say.</source>
        <translation>Oculta lo que dicen los demás jugadores.</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>¡Suerte!</translation>
    </message>
    <message>
        <source>Nice move!</source>
        <translation>¡Buena jugada!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>¡Uy!</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>Un momento, por favor.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>That was a good game.</source>
        <translation>Ha sido una buena partida.</translation>
    </message>
    <message>
        <source>I have to go. Goodbye!</source>
        <translation>Tengo que irme. ¡Adiós!</translation>
    </message>
</context>
<context>
    <name>Pinball</name>
    <message>
        <source>Pinball</source>
        <translation>Pinball</translation>
    </message>
    <message>
        <source>Flip, aim, win the jackpot.</source>
        <translation>Apunta, tira y gana el jackpot.</translation>
    </message>
    <message>
        <source>1 table</source>
        <translation>1 mesa</translation>
    </message>
    <message>
        <source>Drop all four targets and shoot the black hole for a meteor storm, which triples your points. Shoot four orbits, the outer lanes, and then the black hole for multiball, in which each orbit is a jackpot.</source>
        <translation>Derriba las cuatro dianas y tira al agujero negro para desatar una tormenta de meteoros, que triplica tus puntos. Haz cuatro órbitas, por los carriles exteriores, y tira luego al agujero negro para activar la multibola, en la que cada órbita es un jackpot.</translation>
    </message>
    <message>
        <source>Light all three top lanes to multiply the bonus at the end of the ball. The flippers move the lit lanes.</source>
        <translation>Enciende los tres carriles superiores para multiplicar el bonus al final de la bola. Las paletas desplazan los carriles encendidos.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bolas</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Izquierda, Derecha</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Paletas</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Plunger</source>
        <translation>Lanzador</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Empujar</translation>
    </message>
    <message>
        <source>Drop targets: %1 of %2</source>
        <translation>Derriba dianas: %1 de %2</translation>
    </message>
    <message>
        <source>Shoot the black hole: %1 of %2</source>
        <translation>Tira al agujero negro: %1 de %2</translation>
    </message>
    <message>
        <source>Shoot the orbits: %1 of %2</source>
        <translation>Haz órbitas: %1 de %2</translation>
    </message>
    <message>
        <source>Hit the planets: %1 of %2</source>
        <translation>Golpea planetas: %1 de %2</translation>
    </message>
    <message>
        <source>Roll down top lanes: %1 of %2</source>
        <translation>Carriles superiores: %1 de %2</translation>
    </message>
    <message>
        <source>Multiball jackpots: %1 of %2</source>
        <translation>Jackpots en multibola: %1 de %2</translation>
    </message>
    <message>
        <source>Tilt: no flippers, no bonus</source>
        <translation>Falta: sin paletas ni bonus</translation>
    </message>
    <message>
        <source>Storm, triple points: %1 s</source>
        <translation>Tormenta, puntos ×3: %1 s</translation>
    </message>
    <message>
        <source>Bonus: %1 × %2</source>
        <translation>Bonus: %1 × %2</translation>
    </message>
    <message>
        <source>Extra ball at %1</source>
        <translation>Bola extra a los %1</translation>
    </message>
    <message>
        <source>Tilt warning %1</source>
        <translation>Aviso de falta %1</translation>
    </message>
    <message>
        <source>Tilt!</source>
        <translation>¡Falta!</translation>
    </message>
    <message>
        <source>The storm is over</source>
        <translation>Fin de la tormenta</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rango %1</translation>
    </message>
    <message>
        <source>Extra ball!</source>
        <translation>¡Bola extra!</translation>
    </message>
    <message>
        <source>Ball saved</source>
        <translation>Bola salvada</translation>
    </message>
    <message>
        <source>Multiball is over</source>
        <translation>Fin de la multibola</translation>
    </message>
    <message>
        <source>Jackpot at either orbit</source>
        <translation>Jackpot en ambas órbitas</translation>
    </message>
    <message>
        <source>Black hole starts multiball</source>
        <translation>Agujero negro: multibola</translation>
    </message>
    <message>
        <source>Black hole starts the storm</source>
        <translation>Agujero negro: tormenta</translation>
    </message>
    <message>
        <source>Orbits to multiball: %1</source>
        <translation>Órbitas para multibola: %1</translation>
    </message>
    <message>
        <source>Bonus times %1</source>
        <translation>Bonus por %1</translation>
    </message>
    <message>
        <source>Skill shot!</source>
        <translation>¡Tiro de precisión!</translation>
    </message>
    <message>
        <source>Storm extended</source>
        <translation>Tormenta prolongada</translation>
    </message>
    <message>
        <source>Storm is lit</source>
        <translation>Tormenta lista</translation>
    </message>
    <message>
        <source>Jackpot!</source>
        <translation>¡Jackpot!</translation>
    </message>
    <message>
        <source>Multiball is lit</source>
        <translation>Multibola lista</translation>
    </message>
    <message>
        <source>Meteor storm!</source>
        <translation>¡Tormenta de meteoros!</translation>
    </message>
    <message>
        <source>Multiball storm!</source>
        <translation>¡Tormenta multibola!</translation>
    </message>
    <message>
        <source>Multiball!</source>
        <translation>¡Multibola!</translation>
    </message>
    <message>
        <source>Mouse buttons</source>
        <translation>Botones del ratón</translation>
    </message>
    <message>
        <source>{A}, {D}</source>
        <translation>{A}, {D}</translation>
    </message>
    <message>
        <source>{Z}, {X}</source>
        <translation>{Z}, {X}</translation>
    </message>
    <message>
        <source>Down, {S}</source>
        <translation>Abajo, {S}</translation>
    </message>
    <message>
        <source>{W}</source>
        <translation>{W}</translation>
    </message>
    <message>
        <source>You have three balls, and high scores win more. Hold {Space} to draw the plunger, and let go at the star on its gauge: the starred top lane is the skill shot. A ball that drains while the shield is lit comes back.</source>
        <translation>Tienes tres bolas, y las puntuaciones altas dan más. Mantén {Space} para tensar el lanzador y suelta en la estrella de su indicador: el carril superior con estrella es el tiro de precisión. Si pierdes una bola con el escudo encendido, la recuperas.</translation>
    </message>
    <message>
        <source>{Left} and {Right} work the flippers, as do {A} and {D}, or {Z} and {X}. Hold a flipper up to catch the ball, let it roll, and flip: the later you flip, the further across it goes. The lit arrows show your goal. Each goal raises your rank, and the table&apos;s speed.</source>
        <translation>{Left} y {Right} accionan las paletas, igual que {A} y {D}, o {Z} y {X}. Mantén una paleta levantada para retener la bola, déjala rodar y golpea: cuanto más tardes, más cruzada saldrá. Las flechas encendidas de la mesa señalan tu objetivo. Cada objetivo sube tu rango y la velocidad de la mesa.</translation>
    </message>
    <message>
        <source>{Up} nudges the ball towards the nearer flipper. A nudge too soon after another is a warning. After two warnings comes a tilt, which costs the ball and its bonus.</source>
        <translation>{Up} empuja la bola hacia la paleta más cercana. Dos empujones demasiado seguidos suponen un aviso. Tras dos avisos llega la falta, que cuesta la bola y su bonus.</translation>
    </message>
    <message>
        <source>With the Audio Guide, a soft pulse follows the ball from side to side, and drops in pitch as it comes down. Flip at once at a loud chord: the low one is for the left flipper, and the high one for the right. Nudge at the trill, and let the plunger go at the bright note.</source>
        <translation>Con la Guía sonora, un pitido suave sigue a la bola de lado a lado y se hace más grave a medida que baja. Golpea en cuanto oigas un acorde fuerte: el grave es para la paleta izquierda y el agudo para la derecha. Empuja con el trino y suelta el lanzador en la nota brillante.</translation>
    </message>
    <message>
        <source>Late.</source>
        <translation>Tarde.</translation>
    </message>
    <message>
        <source>To play like this, turn the Audio Guide on and choose the Relaxed pace.</source>
        <translation>Para jugar así, activa la Guía sonora y elige el ritmo Tranquilo.</translation>
    </message>
    <message>
        <source>Now flip a ball five times. A soft pulse follows it from side to side, and drops in pitch as it comes down. Hold {Space}, and let go at the bright note.</source>
        <translation>Ahora golpea una bola cinco veces. Un pitido suave la sigue de lado a lado y se hace más grave a medida que baja. Mantén {Space} y suelta en la nota brillante.</translation>
    </message>
    <message>
        <source>A low chord on your left calls for the left flipper. Press {Space} to hear it, and answer with {Left}. {F2} repeats an instruction.</source>
        <translation>Un acorde grave a tu izquierda pide la paleta izquierda. Pulsa {Space} para oírlo y responde con {Left}. {F2} repite la instrucción.</translation>
    </message>
    <message>
        <source>A high chord on your right calls for the right flipper. Press {Space} to hear it, and answer with {Right}.</source>
        <translation>Un acorde agudo a tu derecha pide la paleta derecha. Pulsa {Space} para oírlo y responde con {Right}.</translation>
    </message>
    <message>
        <source>A trill means that the ball is about to be lost. Press {Space} to hear it, and nudge with {Up}.</source>
        <translation>Un trino indica que la bola está a punto de perderse. Pulsa {Space} para oírlo y empuja con {Up}.</translation>
    </message>
    <message>
        <source>Now answer four calls, each as fast as you can. Press {Space} to begin.</source>
        <translation>Ahora responde a cuatro avisos, cada uno lo más rápido que puedas. Pulsa {Space} para empezar.</translation>
    </message>
    <message>
        <source>Hold {Space}, and let go at the bright note</source>
        <translation>Mantén {Space} y suelta en la nota brillante</translation>
    </message>
    <message>
        <source>Hold {Space}, and let go at the star</source>
        <translation>Mantén {Space} y suelta en la estrella</translation>
    </message>
    <message>
        <source>flipper</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>flipper, petaco, milloncete</translation>
    </message>
</context>
<context>
    <name>PingPong</name>
    <message>
        <source>Ping Pong</source>
        <translation>Ping-pong</translation>
    </message>
    <message>
        <source>First to five, by eye or by ear.</source>
        <translation>A cinco puntos, también de oído.</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Tiempo real</translation>
    </message>
    <message>
        <source>Get the ball past the other paddle to score. The first to 5 points wins. Each return is faster, and the paddle&apos;s ends send it back at an angle.</source>
        <translation>Para anotar, haz que la pelota supere la paleta rival. Gana quien llegue antes a 5 puntos. Cada devolución es más rápida, y los extremos de la paleta devuelven la pelota en ángulo.</translation>
    </message>
    <message>
        <source>The Audio Guide pulses as the ball comes towards you. A high pulse means move up, a low one move down, and the bright middle one stay.</source>
        <translation>La Guía sonora emite pitidos cuando la pelota viene hacia ti. Un pitido agudo indica subir; uno grave, bajar, y el intermedio y brillante, no moverse.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Full speed.</source>
        <translation>A toda velocidad.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>The ball and both paddles move at 60% of their speed.</source>
        <translation>La pelota y las dos paletas se mueven al 60% de su velocidad.</translation>
    </message>
    <message>
        <source>Slow and inexact. It chases the ball without foreseeing bounces.</source>
        <translation>Juega despacio y sin precisión. Persigue la pelota sin prever los rebotes.</translation>
    </message>
    <message>
        <source>Foresees where the ball will arrive, but misjudges fast and angled shots.</source>
        <translation>Prevé adónde llegará la pelota, pero calcula mal los tiros rápidos y angulados.</translation>
    </message>
    <message>
        <source>As quick as you, and exact. Only a fast ball off the walls fools it.</source>
        <translation>Iguala tu rapidez y juega con precisión. Solo falla ante una pelota rápida que rebote en las paredes.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Left paddle</source>
        <translation>Paleta izquierda</translation>
    </message>
    <message>
        <source>Right paddle</source>
        <translation>Paleta derecha</translation>
    </message>
    <message>
        <source>{W}, {S}</source>
        <translation>{W}, {S}</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>{W} and {S} move the left paddle, and {Up} and {Down} the right one. Against the computer you are on the left, with either pair.</source>
        <translation>{W} y {S} mueven la paleta izquierda, y {Up} y {Down}, la derecha. Contra la máquina juegas a la izquierda, con cualquiera de los dos pares de teclas.</translation>
    </message>
    <message>
        <source>pong, table tennis</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>pong, pimpón, tenis de mesa</translation>
    </message>
</context>
<context>
    <name>PingPongFactory</name>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
</context>
<context>
    <name>PingPongMatch</name>
    <message>
        <source>%1 scores. %2</source>
        <translation>Punto para %1. %2</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>Punto para %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Marcador final: %1</translation>
    </message>
    <message>
        <source>%1 to %2.</source>
        <extracomment>The points of whoever has just scored, then the other player&apos;s.</extracomment>
        <translation>%1 a %2.</translation>
    </message>
    <message>
        <source>Rally: %1</source>
        <translation>Peloteo: %1</translation>
    </message>
    <message>
        <source>Longest rally: %1.</source>
        <translation>Peloteo más largo: %1.</translation>
    </message>
</context>
<context>
    <name>PingPongPractice</name>
    <message>
        <source>Returned.</source>
        <translation>Devuelta.</translation>
    </message>
    <message>
        <source>It passed above.</source>
        <translation>Pasó por arriba.</translation>
    </message>
    <message>
        <source>It passed below.</source>
        <translation>Pasó por abajo.</translation>
    </message>
    <message>
        <source>Good. The higher or lower the pulse, the further you have to go. Find the ball once more.</source>
        <translation>Bien. Cuanto más agudo o más grave sea el pitido, más tienes que moverte. Busca la pelota una vez más.</translation>
    </message>
    <message>
        <source>Now return five slow balls. As each comes nearer, its pulse quickens and moves to your left.</source>
        <translation>Ahora devuelve cinco pelotas lentas. A medida que cada una se acerca, sus pitidos se aceleran y se desplazan a tu izquierda.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Devueltas</translation>
    </message>
    <message>
        <source>Practice is over</source>
        <translation>Fin de la práctica</translation>
    </message>
    <message>
        <source>You returned %1 of %2. For a match at this speed, turn the Audio Guide on in the setup and choose the Relaxed pace.</source>
        <translation>Has devuelto %1 de %2. Para jugar una partida a esta velocidad, activa la Guía sonora en la preparación y elige el ritmo Tranquilo.</translation>
    </message>
    <message>
        <source>The high pulse means that the ball is above your paddle. Tap {Up} until the pulse drops to a bright middle note, and stay there.</source>
        <translation>El pitido agudo indica que la pelota está por encima de tu paleta. Da toques a {Up} hasta que el pitido baje a una nota intermedia y brillante, y quédate ahí.</translation>
    </message>
    <message>
        <source>Good. The low pulse means that the ball is below. Tap {Down} until the bright note comes back.</source>
        <translation>Bien. El pitido grave indica que la pelota está por debajo. Da toques a {Down} hasta que vuelva la nota brillante.</translation>
    </message>
</context>
<context>
    <name>PingPongScreen</name>
    <message>
        <source>It cannot be continued later, and will not be recorded.</source>
        <translation>No se puede continuar después y no se registrará.</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Cancha</translation>
    </message>
    <message>
        <source>Slide a finger up and down on your side of the screen.</source>
        <translation>Desliza un dedo arriba y abajo en tu lado de la pantalla.</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>%1, the guest&apos;s name</source>
        <translation>%1, nombre del invitado</translation>
    </message>
</context>
<context>
    <name>PositionScreen</name>
    <message>
        <source>Set up a position</source>
        <translation>Preparar una posición</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Put or remove</source>
        <translation>Poner o quitar</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>Otra pieza</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Piece to put</source>
        <translation>Pieza que se pone</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>Vaciar el tablero</translation>
    </message>
    <message>
        <source>Type a FEN</source>
        <translation>Escribir un FEN</translation>
    </message>
    <message>
        <source>Change this position&apos;s FEN, or paste another. It opens on a new board.</source>
        <translation>Cambia el FEN de esta posición o pega otro. Se abre en un tablero nuevo.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>Premove</name>
    <message>
        <source>The premove is dropped.</source>
        <translation>Jugada anticipada cancelada.</translation>
    </message>
    <message>
        <source>Premove: %1 to %2.</source>
        <translation>Jugada anticipada: de %1 a %2.</translation>
    </message>
    <message>
        <source>%1 picked, for a premove.</source>
        <translation>%1 elegida, para una jugada anticipada.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>%1 is right.</source>
        <translation>Correcto: %1.</translation>
    </message>
    <message>
        <source>%1 is not the move.</source>
        <translation>%1 no es la jugada.</translation>
    </message>
    <message>
        <source>Checking %1.</source>
        <translation>Comprobando %1.</translation>
    </message>
    <message>
        <source>%1 is good. The computer&apos;s choice is %2.</source>
        <translation>%1 es buena. La máquina prefiere %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The move is %1.</source>
        <translation>La jugada es %1.</translation>
    </message>
    <message>
        <source>The answer is %1. Go on.</source>
        <translation>La respuesta es %1. Sigue.</translation>
    </message>
    <message>
        <source>Try another move.</source>
        <translation>Prueba otra jugada.</translation>
    </message>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>Error %1 de %2</translation>
    </message>
    <message>
        <source>Problem %1 of %2</source>
        <translation>Problema %1 de %2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Lesson, step %1 of %2</source>
        <translation>Lección, paso %1 de %2</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Turno de %1.</translation>
    </message>
    <message>
        <source>Find the only move that wins.</source>
        <translation>Encuentra la única jugada que gana.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s).</source>
        <translation>
            <numerusform>Gana en %Ln jugada.</numerusform>
            <numerusform>Gana en %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Capture in %n move(s).</source>
        <translation>
            <numerusform>Captura en %Ln jugada.</numerusform>
            <numerusform>Captura en %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win material.</source>
        <translation>Gana material.</translation>
    </message>
    <message>
        <source>That was a fork: one piece attacked two.</source>
        <translation>Era un ataque doble: una pieza atacaba a dos.</translation>
    </message>
    <message>
        <source>That was a sacrifice: you gave something up, to win more.</source>
        <translation>Era un sacrificio: entregaste algo para ganar más.</translation>
    </message>
    <message>
        <source>That was a promotion.</source>
        <translation>Era una coronación.</translation>
    </message>
    <message>
        <source>The last move was %1.</source>
        <translation>La última jugada fue %1.</translation>
    </message>
    <message>
        <source>Find a better move than %1.</source>
        <translation>Encuentra una jugada mejor que %1.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Encuentra la mejor jugada.</translation>
    </message>
</context>
<context>
    <name>ProblemScreen</name>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Choose from the tray</source>
        <translation>Elegir de la bandeja</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Escribir jugada</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Ver la jugada</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Read board</source>
        <translation>Leer tablero</translation>
    </message>
    <message>
        <source>Show Move</source>
        <translation>Ver jugada</translation>
    </message>
</context>
<context>
    <name>ProblemSeries</name>
    <message>
        <source>Your progress could not be saved. %1</source>
        <translation>No se pudo guardar tu progreso. %1</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>Este volverá a salir.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle, rated %1</source>
        <translation>Problema del día, de nivel %1</translation>
    </message>
    <message>
        <source>Puzzle rated %1</source>
        <translation>Problema de nivel %1</translation>
    </message>
    <message>
        <source>Your puzzle rating goes from %1 to %2.</source>
        <translation>Tu nivel en problemas pasa de %1 a %2.</translation>
    </message>
</context>
<context>
    <name>ProfileRepository</name>
    <message>
        <source>The profile “%1” has been deleted from %2.</source>
        <translation>El perfil «%1» se ha eliminado de %2.</translation>
    </message>
    <message>
        <source>There is already a profile called “%1”.</source>
        <translation>Ya hay un perfil llamado «%1».</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jugador 1</translation>
    </message>
</context>
<context>
    <name>ProfilesScreen</name>
    <message>
        <source>Profiles</source>
        <translation>Perfiles</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Set active</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete the chosen profile</source>
        <translation>Eliminar el perfil elegido</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Opening your data…</source>
        <translation>Abriendo tus datos…</translation>
    </message>
    <message>
        <source>active</source>
        <translation>activo</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Desde el %1</translation>
    </message>
    <message>
        <source>View Stats</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Set Active</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>Nuevo perfil</translation>
    </message>
    <message>
        <source>Rename the profile</source>
        <translation>Renombrar el perfil</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Nuevo perfil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar el perfil %1?</translation>
    </message>
    <message>
        <source>Its match history and achievements go with it. This cannot be undone.</source>
        <translation>También se borran su historial de partidas y sus logros. No se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>PromotionDialog</name>
    <message>
        <source>Promote to</source>
        <translation>Coronar como</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>PromptDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Pyramid</name>
    <message>
        <source>Pyramid Tic-Tac-Toe</source>
        <translation>Tres en raya piramidal</translation>
    </message>
    <message>
        <source>Three in a line, on a slope.</source>
        <translation>Tres en raya, en pendiente.</translation>
    </message>
    <message>
        <source>9 cells</source>
        <translation>9 casillas</translation>
    </message>
    <message>
        <source>The board has five cells on the bottom row, three in the middle and one on top. X starts. Take turns marking an empty cell.</source>
        <translation>El tablero tiene cinco casillas en la fila inferior, tres en la central y una arriba. Empieza X. Por turnos, cada cual marca una casilla vacía.</translation>
    </message>
    <message>
        <source>Three of your marks side by side win: along a row, up the middle column or up either slope. A full board without that is a draw.</source>
        <translation>Ganas con tres marcas tuyas seguidas: en una fila, en la columna central o en cualquiera de las dos pendientes. Si el tablero se llena sin que ocurra, hay empate.</translation>
    </message>
    <message>
        <source>Wins or blocks when it can. Otherwise it fills the board from the bottom left.</source>
        <translation>Gana o bloquea cuando puede. Si no, llena el tablero empezando por abajo a la izquierda.</translation>
    </message>
</context>
<context>
    <name>QuestionPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Rack</name>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>RatingWords</name>
    <message>
        <source>%1 (unsure)</source>
        <extracomment>A rating that rests on too few recent matches.</extracomment>
        <translation>%1 (provisional)</translation>
    </message>
    <message>
        <source>The rating of %1 stays at %2.</source>
        <translation>El Elo de %1 se queda en %2.</translation>
    </message>
    <message>
        <source>The rating of %1 rises by %2, to %3.</source>
        <translation>El Elo de %1 sube %2, hasta %3.</translation>
    </message>
    <message>
        <source>The rating of %1 falls by %2, to %3.</source>
        <translation>El Elo de %1 baja %2, hasta %3.</translation>
    </message>
</context>
<context>
    <name>ReaderActions</name>
    <message>
        <source>Where are my pieces?</source>
        <translation>¿Dónde están mis piezas?</translation>
    </message>
    <message>
        <source>Where are the other side&apos;s?</source>
        <translation>¿Dónde están las del rival?</translation>
    </message>
    <message>
        <source>Read this row</source>
        <translation>Leer esta fila</translation>
    </message>
    <message>
        <source>What attacks this square?</source>
        <translation>¿Qué ataca esta casilla?</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>Next piece of a kind: %1</source>
        <translation>Siguiente pieza de un tipo: %1</translation>
    </message>
    <message>
        <source>Previous or next piece of mine</source>
        <translation>Mi pieza anterior o siguiente</translation>
    </message>
    <message>
        <source>Previous or next piece of the other side&apos;s</source>
        <translation>Pieza anterior o siguiente del rival</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>Ir a la última jugada</translation>
    </message>
    <message>
        <source>Read the legal moves</source>
        <translation>Leer las jugadas legales</translation>
    </message>
    <message>
        <source>Where are the pieces of this kind?</source>
        <translation>¿Dónde están las piezas de este tipo?</translation>
    </message>
    <message>
        <source>Read this column</source>
        <translation>Leer esta columna</translation>
    </message>
    <message>
        <source>Read these diagonals</source>
        <translation>Leer estas diagonales</translation>
    </message>
    <message>
        <source>What is next to this?</source>
        <translation>¿Qué hay alrededor?</translation>
    </message>
    <message>
        <source>This chain&apos;s size and liberties</source>
        <translation>Tamaño y libertades de esta cadena</translation>
    </message>
    <message>
        <source>My stones in atari, or those marked dead</source>
        <translation>Mis piedras en atari, o las marcadas como muertas</translation>
    </message>
    <message>
        <source>Which of my pieces are in danger?</source>
        <translation>¿Qué piezas mías están en peligro?</translation>
    </message>
    <message>
        <source>Read the captures</source>
        <translation>Leer las capturas</translation>
    </message>
    <message>
        <source>Large board on or off</source>
        <translation>Activar o desactivar el tablero grande</translation>
    </message>
    <message>
        <source>Go to a column by its number</source>
        <translation>Ir a una columna por su número</translation>
    </message>
    <message>
        <source>Go to a cell by its name, such as %1</source>
        <translation>Ir a una casilla por su nombre, como %1</translation>
    </message>
    <message>
        <source>Large board.</source>
        <translation>Tablero grande.</translation>
    </message>
    <message>
        <source>Normal view.</source>
        <translation>Vista normal.</translation>
    </message>
</context>
<context>
    <name>ReadoutFocus</name>
    <message>
        <source>Down reads on, and Escape goes back.</source>
        <translation>Abajo sigue leyendo y Esc vuelve.</translation>
    </message>
    <message>
        <source>Previous or next line</source>
        <translation>Línea anterior o siguiente</translation>
    </message>
    <message>
        <source>The start or the end</source>
        <translation>El principio o el final</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>Its record is of another game.</source>
        <translation>Su registro es de otro juego.</translation>
    </message>
    <message>
        <source>Its record is of a match that is over.</source>
        <translation>Su registro es de una partida terminada.</translation>
    </message>
    <message>
        <source>Its players cannot be read.</source>
        <translation>No se pueden leer sus jugadores.</translation>
    </message>
    <message>
        <source>Its identity or its times are not valid.</source>
        <translation>Su identificador o sus tiempos no son válidos.</translation>
    </message>
    <message>
        <source>Its step &quot;%1&quot; is not legal.</source>
        <translation>Su paso «%1» no es legal.</translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; is missing or not valid.</source>
        <translation>Su campo «%1» falta o no es válido.</translation>
    </message>
    <message>
        <source>Its record is not a JSON object.</source>
        <translation>Su registro no es un objeto JSON.</translation>
    </message>
</context>
<context>
    <name>RecordTables</name>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% victorias</translation>
    </message>
    <message>
        <source>%1: played %2, won %3, lost %4, drawn %5, win rate %6.</source>
        <translation>%1: jugadas %2, ganadas %3, perdidas %4, empatadas %5, porcentaje de victorias %6.</translation>
    </message>
    <message>
        <source>Rated match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>No rated matches yet.</source>
        <translation>Aún no hay partidas con Elo.</translation>
    </message>
    <message>
        <source>After rated match %1: %2, on %3.</source>
        <translation>Tras la partida con Elo %1: %2, el %3.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>No matches against the computer yet.</source>
        <translation>Aún no hay partidas contra la máquina.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>No matches yet.</source>
        <translation>Aún no hay partidas.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>No matches against people yet.</source>
        <translation>Aún no hay partidas contra personas.</translation>
    </message>
    <message>
        <source>Rating %1.</source>
        <translation>Elo %1.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>Aún no hay puntuaciones.</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>The field &quot;v&quot; must be %1.</source>
        <translation>El campo «v» debe ser %1.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is missing or not valid.</source>
        <translation>El campo «%1» falta o no es válido.</translation>
    </message>
    <message>
        <source>The message is not a JSON object.</source>
        <translation>El mensaje no es un objeto JSON.</translation>
    </message>
    <message>
        <source>The two programs speak different versions of the protocol.</source>
        <translation>Los dos programas usan versiones distintas del protocolo.</translation>
    </message>
    <message>
        <source>The request is not understood.</source>
        <translation>No se entiende la solicitud.</translation>
    </message>
    <message>
        <source>That name cannot be used.</source>
        <translation>Ese nombre no se puede usar.</translation>
    </message>
    <message>
        <source>The referee cannot set that game up.</source>
        <translation>El árbitro no puede preparar esa partida.</translation>
    </message>
    <message>
        <source>There is no game with that ID.</source>
        <translation>No hay ninguna partida con ese ID.</translation>
    </message>
    <message>
        <source>No seat has that token.</source>
        <translation>Ningún puesto tiene esa clave.</translation>
    </message>
    <message>
        <source>That game has two players already.</source>
        <translation>Esa partida ya tiene dos jugadores.</translation>
    </message>
    <message>
        <source>That game&apos;s creator has lost the connection. Try again shortly.</source>
        <translation>Quien creó esa partida perdió la conexión. Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>Leave your game first.</source>
        <translation>Sal primero de tu partida.</translation>
    </message>
    <message>
        <source>You have no seat in a game.</source>
        <translation>No tienes puesto en ninguna partida.</translation>
    </message>
    <message>
        <source>The match has not begun.</source>
        <translation>La partida no ha empezado.</translation>
    </message>
    <message>
        <source>The match has begun. The only way out is to concede.</source>
        <translation>La partida ya empezó. La única forma de salir es rendirse.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>That move was meant for another position.</source>
        <translation>Esa jugada era para otra posición.</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>Esa jugada no es legal.</translation>
    </message>
    <message>
        <source>There can be no draw now.</source>
        <translation>Ahora no puede haber tablas.</translation>
    </message>
    <message>
        <source>There can be no rematch.</source>
        <translation>No puede haber revancha.</translation>
    </message>
    <message>
        <source>Only the host can create games here.</source>
        <translation>Aquí solo el anfitrión puede crear partidas.</translation>
    </message>
    <message>
        <source>Too many games are open. Try again later.</source>
        <translation>Hay demasiadas partidas abiertas. Vuelve a intentarlo más tarde.</translation>
    </message>
    <message>
        <source>That game has no room for another spectator.</source>
        <translation>En esa partida no caben más espectadores.</translation>
    </message>
    <message>
        <source>Too many wrong game IDs were tried. Wait a minute.</source>
        <translation>Se probaron demasiados ID de partida incorrectos. Espera un minuto.</translation>
    </message>
    <message>
        <source>The referee has too many connections.</source>
        <translation>El árbitro tiene demasiadas conexiones.</translation>
    </message>
    <message>
        <source>Messages were sent too fast.</source>
        <translation>Los mensajes se enviaron demasiado rápido.</translation>
    </message>
    <message>
        <source>The referee could not save the last change, and has taken it back.</source>
        <translation>El árbitro no pudo guardar el último cambio y lo deshizo.</translation>
    </message>
    <message>
        <source>The referee was stopped for a while.</source>
        <translation>El árbitro estuvo detenido un rato.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>One has been offered already.</source>
        <translation>Ya se ofrecieron.</translation>
    </message>
    <message>
        <source>None is on offer.</source>
        <translation>No hay ninguna oferta pendiente.</translation>
    </message>
    <message>
        <source>The match is not over.</source>
        <translation>La partida no ha terminado.</translation>
    </message>
    <message>
        <source>The other player has left.</source>
        <translation>El otro jugador se fue.</translation>
    </message>
    <message>
        <source>The marks have been changed too often. Agree to them, or play on.</source>
        <translation>Las marcas se han cambiado demasiadas veces. Acéptalas o sigue jugando.</translation>
    </message>
    <message>
        <source>A rated game has no handicap, and the usual komi.</source>
        <translation>Una partida con Elo no tiene hándicap y usa el komi habitual.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; must be from %2 to %3.</source>
        <translation>El campo «%1» debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>This match has no takebacks.</source>
        <translation>En esta partida no se deshacen jugadas.</translation>
    </message>
    <message>
        <source>An offer waits for its answer.</source>
        <translation>Hay una oferta que espera respuesta.</translation>
    </message>
    <message>
        <source>You have asked too often in this match.</source>
        <translation>Lo has pedido demasiadas veces en esta partida.</translation>
    </message>
    <message>
        <source>None has been asked for.</source>
        <translation>Nadie lo ha pedido.</translation>
    </message>
    <message>
        <source>The warning has been given.</source>
        <translation>El aviso ya está dado.</translation>
    </message>
    <message>
        <source>They are not connected, and would not hear it.</source>
        <translation>No tiene conexión y no lo recibiría.</translation>
    </message>
    <message>
        <source>They must be warned first.</source>
        <translation>Antes hay que avisarle.</translation>
    </message>
    <message>
        <source>This game is part of a tournament.</source>
        <translation>Esta partida es parte de un torneo.</translation>
    </message>
    <message>
        <source>That is for a game without a clock, in which both have moved.</source>
        <translation>Eso es para una partida sin reloj en la que ambos han movido.</translation>
    </message>
    <message>
        <source>It is your own turn.</source>
        <translation>Te toca a ti.</translation>
    </message>
    <message>
        <source>The wait is not over.</source>
        <translation>La espera no ha terminado.</translation>
    </message>
    <message>
        <source>The signature does not fit the key.</source>
        <translation>La firma no corresponde a la clave.</translation>
    </message>
    <message>
        <source>This connection has an identity already.</source>
        <translation>Esta conexión ya tiene una identidad.</translation>
    </message>
    <message>
        <source>That needs an identity.</source>
        <translation>Para eso hace falta una identidad.</translation>
    </message>
    <message>
        <source>Only a server does that, and this is a hosted game.</source>
        <translation>Eso solo lo hace un servidor, y esta partida es de un anfitrión.</translation>
    </message>
    <message>
        <source>That player is not here.</source>
        <translation>Ese jugador no está aquí.</translation>
    </message>
    <message>
        <source>There is no tournament with that ID.</source>
        <translation>No hay ningún torneo con ese ID.</translation>
    </message>
    <message>
        <source>A player can be in one tournament at a time, and must enter before it begins.</source>
        <translation>Solo se puede estar en un torneo a la vez, y hay que inscribirse antes de que empiece.</translation>
    </message>
    <message>
        <source>You are not in that tournament.</source>
        <translation>No estás en ese torneo.</translation>
    </message>
    <message>
        <source>You have no game to play in that tournament now.</source>
        <translation>Ahora no tienes partida en ese torneo.</translation>
    </message>
    <message>
        <source>This game cannot be called off any more.</source>
        <translation>Esta partida ya no se puede anular.</translation>
    </message>
    <message>
        <source>No move can be taken back now.</source>
        <translation>Ahora no se puede deshacer ninguna jugada.</translation>
    </message>
    <message>
        <source>The other player cannot be warned or claimed against now.</source>
        <translation>Ahora no se puede avisar al rival ni reclamar la partida.</translation>
    </message>
    <message>
        <source>That player has too many challenges to answer.</source>
        <translation>Ese jugador tiene demasiados desafíos por responder.</translation>
    </message>
    <message>
        <source>Too many tournaments are open. Try again later.</source>
        <translation>Hay demasiados torneos abiertos. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>That was done too often. Wait a little.</source>
        <translation>Eso se ha hecho demasiadas veces. Espera un poco.</translation>
    </message>
    <message>
        <source>You have no move to take back.</source>
        <translation>No tienes ninguna jugada que deshacer.</translation>
    </message>
    <message>
        <source>No move is taken back once the counting has begun.</source>
        <translation>No se deshacen jugadas una vez empezado el recuento.</translation>
    </message>
    <message>
        <source>A tournament needs a clock, of 60+60 at most.</source>
        <translation>Un torneo necesita reloj, de 60+60 como máximo.</translation>
    </message>
</context>
<context>
    <name>RefereeFile</name>
    <message>
        <source>%1 is in use by another referee.</source>
        <translation>Otro árbitro está usando %1.</translation>
    </message>
    <message>
        <source>The folder of %1 cannot be written to.</source>
        <translation>No se puede escribir en la carpeta de %1.</translation>
    </message>
    <message>
        <source>%1 is not a referee&apos;s database.</source>
        <translation>%1 no es la base de datos de un árbitro.</translation>
    </message>
    <message>
        <source>%1 is from a newer GameVerse Arena: its format is version %2.</source>
        <translation>%1 es de un GameVerse Arena más reciente: su formato es de la versión %2.</translation>
    </message>
    <message>
        <source>The game %1 cannot be continued. %2</source>
        <translation>No se puede continuar la partida %1. %2</translation>
    </message>
    <message>
        <source>A rating of the player %1 cannot be read.</source>
        <translation>No se puede leer un Elo del jugador %1.</translation>
    </message>
    <message>
        <source>The tournament %1 cannot be continued.</source>
        <translation>No se puede continuar el torneo %1.</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>You have a kept match</source>
        <translation>Tienes una partida guardada</translation>
    </message>
    <message>
        <source>Replacing it discards it.</source>
        <translation>Si la reemplazas, se descarta.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>It is rated, so finish it or resign it first.</source>
        <translation>Puntúa para el Elo, así que antes termínala o ríndete.</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Recorrer</translation>
    </message>
    <message>
        <source>The start or the end</source>
        <translation>Ir al principio o al final</translation>
    </message>
    <message>
        <source>Step, also from the board</source>
        <translation>Recorrer, también desde el tablero</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Read board</source>
        <translation>Leer tablero</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Guardar en un archivo</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Sets up a match from this position.</source>
        <translation>Prepara una partida desde esta posición.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>Otras líneas</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>Salir de la variante</translation>
    </message>
    <message>
        <source>Other Line</source>
        <translation>Otra línea</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Estimate the score</source>
        <translation>Estimar la puntuación</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Escribir un comando</translation>
    </message>
    <message>
        <source>Normal View</source>
        <translation>Vista normal</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Otro error</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Goes back before this move, for you to find a better one.</source>
        <translation>Vuelve a antes de esta jugada para que busques una mejor.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Escribir jugada</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
</context>
<context>
    <name>ResignDialog</name>
    <message>
        <source>Resign this match?</source>
        <translation>¿Rendirse en esta partida?</translation>
    </message>
    <message>
        <source>Whoever resigns loses it.</source>
        <translation>Quien se rinde la pierde.</translation>
    </message>
    <message>
        <source>That is a loss for %1.</source>
        <translation>Es una derrota para %1.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>%1 Resigns</source>
        <translation>Se rinde %1</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
</context>
<context>
    <name>RestartDialog</name>
    <message>
        <source>Restart this round?</source>
        <translation>¿Reiniciar esta ronda?</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>¿Empezar de nuevo?</translation>
    </message>
    <message>
        <source>Its moves will be discarded.</source>
        <translation>Se descartarán sus jugadas.</translation>
    </message>
    <message>
        <source>This match will be discarded, and not recorded.</source>
        <translation>Esta partida se descartará y no se registrará.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>Descartar y reiniciar</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>Next Round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>View Final Board</source>
        <translation>Ver tablero final</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>New Setup</source>
        <translation>Cambiar opciones</translation>
    </message>
    <message>
        <source>Return to Library</source>
        <translation>Ir a la biblioteca</translation>
    </message>
    <message>
        <source>A game from a file is not recorded in the history.</source>
        <translation>Las partidas de un archivo no se registran en el historial.</translation>
    </message>
    <message>
        <source>Back to Tournament</source>
        <translation>Volver al torneo</translation>
    </message>
</context>
<context>
    <name>ReturningScreen</name>
    <message>
        <source>Returning to your network game</source>
        <translation>Volviendo a tu partida en red</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Dejar de esperar</translation>
    </message>
    <message>
        <source>Waiting for the referee…</source>
        <translation>Esperando al árbitro…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Stop Waiting</source>
        <translation>Dejar de esperar</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Leads to a win</source>
        <translation>Lleva a la victoria</translation>
    </message>
    <message>
        <source>The computer&apos;s guess is the same move.</source>
        <translation>La máquina se inclina por la misma jugada.</translation>
    </message>
    <message>
        <source>The computer&apos;s guess is %1.</source>
        <translation>La máquina se inclina por %1.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>Leads to a draw</source>
        <translation>Lleva al empate</translation>
    </message>
    <message>
        <source>Leads to a loss</source>
        <translation>Lleva a la derrota</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>Posición ya perdida</translation>
    </message>
    <message>
        <source>Keeps the win</source>
        <translation>Mantiene la victoria</translation>
    </message>
    <message>
        <source>Keeps the draw</source>
        <translation>Mantiene el empate</translation>
    </message>
    <message>
        <source>Playing %1 keeps the draw.</source>
        <translation>Con %1 se mantiene el empate.</translation>
    </message>
    <message>
        <source>Playing %1 wins in %2.</source>
        <translation>Con %1 se gana en %2.</translation>
    </message>
    <message>
        <source>Playing %1 wins.</source>
        <translation>Con %1 se gana.</translation>
    </message>
    <message>
        <source>Throws away the win</source>
        <translation>Deja escapar la victoria</translation>
    </message>
    <message>
        <source>Throws away the draw</source>
        <translation>Deja escapar el empate</translation>
    </message>
    <message>
        <source>Chances for %1: %2 in 100.</source>
        <translation>Opciones de %1: %2 de 100.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>La mejor</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisión</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>The other side now wins in %1.</source>
        <translation>Ahora el rival gana en %1.</translation>
    </message>
    <message>
        <source>It misses a win in %1.</source>
        <translation>Deja pasar una victoria en %1.</translation>
    </message>
    <message>
        <source>It lowers the chances by %1 in 100.</source>
        <translation>Reduce las opciones en %1 de 100.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La respuesta es %1.</translation>
    </message>
    <message>
        <source>Better is %1.</source>
        <translation>Es mejor %1.</translation>
    </message>
    <message>
        <source>Better is %1, and then %2.</source>
        <translation>Es mejor %1, y luego %2.</translation>
    </message>
</context>
<context>
    <name>RowList</name>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>A screenful back or on</source>
        <translation>Retroceder o avanzar una pantalla</translation>
    </message>
    <message>
        <source>The first or last row</source>
        <translation>Primera o última fila</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>The computer: %1</source>
        <translation>La máquina: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>That file exists. Choose Replace, or type another name.</source>
        <translation>Ese archivo ya existe. Elige Reemplazar o escribe otro nombre.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>In the folder %1</source>
        <translation>En la carpeta %1</translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation>Carpetas y archivos</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Subir una carpeta</translation>
    </message>
</context>
<context>
    <name>SaveGameDialog</name>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>That file exists. Add keeps its games and puts this one after them. Replace loses them all.</source>
        <translation>Ese archivo ya existe. Añadir conserva sus partidas y pone esta al final. Reemplazar las borra todas.</translation>
    </message>
    <message>
        <source>The game, with any comments and variations, goes into a file that other programs can open.</source>
        <translation>La partida, con los comentarios y variantes que tenga, se guarda en un archivo que otros programas pueden abrir.</translation>
    </message>
</context>
<context>
    <name>ScoreBar</name>
    <message>
        <source>%2 · %1</source>
        <translation>%2 · %1</translation>
    </message>
</context>
<context>
    <name>SeatChoice</name>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>SeatFolder</name>
    <message>
        <source>Your seat cannot be kept in %1, so do not close the program: %2.</source>
        <translation>No se puede guardar tu puesto en %1, así que no cierres el programa: %2.</translation>
    </message>
    <message>
        <source>A seat at a network game cannot be read. It is set aside as %1.</source>
        <translation>No se puede leer un puesto de una partida en red. Se ha apartado como %1.</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>%1 · Winner</source>
        <translation>%1 · Victoria</translation>
    </message>
    <message>
        <source>%1 · Disconnected</source>
        <translation>%1 · Sin conexión</translation>
    </message>
    <message>
        <source>%1 · To move</source>
        <translation>%1 · En turno</translation>
    </message>
    <message>
        <source>%1 · Thinking…</source>
        <translation>%1 · Pensando…</translation>
    </message>
    <message>
        <source>%1 · Your turn</source>
        <translation>%1 · Tu turno</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Plays %1</source>
        <translation>Bando: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%Ln ronda ganada</numerusform>
            <numerusform>%Ln rondas ganadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Up %2</source>
        <extracomment>What a side has taken, and how many pawns or men it is ahead by.</extracomment>
        <translation>%1 · +%2</translation>
    </message>
</context>
<context>
    <name>SeekScreen</name>
    <message>
        <source>Quick pairing</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Juego %L1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Find an Opponent</source>
        <translation>Buscar rival</translation>
    </message>
    <message>
        <source>You get the player with the nearest rating who seeks one of these games with the same clock. The game is rated.</source>
        <translation>Te toca el jugador de Elo más cercano que busque uno de estos juegos con el mismo reloj. La partida es con Elo.</translation>
    </message>
</context>
<context>
    <name>ServerTournamentScreen</name>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirarse</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Withdraw from this tournament?</source>
        <translation>¿Retirarte de este torneo?</translation>
    </message>
    <message>
        <source>Your results stand, and you forfeit your other games. You cannot come back.</source>
        <translation>Tus resultados se mantienen y pierdes las demás partidas. No podrás volver.</translation>
    </message>
</context>
<context>
    <name>SessionPage</name>
    <message>
        <source>Leave this match?</source>
        <translation>¿Salir de esta partida?</translation>
    </message>
</context>
<context>
    <name>SetAsideScreen</name>
    <message>
        <source>Set-aside matches</source>
        <translation>Partidas apartadas</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Plays on from the last move that can be read.</source>
        <translation>Sigue desde la última jugada que se puede leer.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>A damaged match is recovered as far as it can be read, unrated, and also stays here as it is.</source>
        <translation>Una partida dañada se recupera hasta donde se puede leer, sin Elo, y además sigue aquí tal cual.</translation>
    </message>
    <message>
        <source>Export as JSON</source>
        <translation>Exportar como JSON</translation>
    </message>
    <message>
        <source>The file has all that is stored of this match.</source>
        <translation>El archivo contiene todo lo guardado de esta partida.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>¿Eliminar esta partida?</translation>
    </message>
    <message>
        <source>It cannot be recovered after that.</source>
        <translation>Después no se podrá recuperar.</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Alternar</translation>
    </message>
    <message>
        <source>Reset to Defaults</source>
        <translation>Restablecer ajustes</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Dictionary Address</source>
        <translation>Dirección del diccionario</translation>
    </message>
    <message>
        <source>Keys and Buttons</source>
        <translation>Teclas y botones</translation>
    </message>
    <message>
        <source>Sight and language</source>
        <translation>Vista e idioma</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Habla</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Hides what other players say.</source>
        <translation>Oculta lo que dicen los demás jugadores.</translation>
    </message>
    <message>
        <source>Subwords sends a word that its dictionary lacks to the address below.</source>
        <translation>Subpalabras envía a la dirección de abajo las palabras que no estén en su diccionario.</translation>
    </message>
</context>
<context>
    <name>SetupModel</name>
    <message>
        <source>%1 (starts)</source>
        <translation>%1 (empiezas)</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Máquina: %1</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Con Elo</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Sin Elo</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>Setup</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start, or edit a name</source>
        <translation>Empezar o editar</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Abrir archivo de partidas</translation>
    </message>
    <message>
        <source>Open Game File</source>
        <translation>Abrir archivo</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Tu bando</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>A one-minute lesson in playing by ear.</source>
        <translation>Una lección de un minuto para jugar de oído.</translation>
    </message>
    <message>
        <source>Start Game</source>
        <translation>Empezar partida</translation>
    </message>
    <message>
        <source>Start Match</source>
        <translation>Empezar partida</translation>
    </message>
    <message>
        <source>With endless lives, and no score or progress kept.</source>
        <translation>Con vidas infinitas y sin guardar puntos ni progreso.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Player&apos;s level</source>
        <translation>Nivel del jugador</translation>
    </message>
    <message>
        <source>Player&apos;s side</source>
        <translation>Bando del jugador</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Diez mejores</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>The rules on the board, one at a time.</source>
        <translation>Las reglas en el tablero, una a una.</translation>
    </message>
</context>
<context>
    <name>Sight</name>
    <message>
        <source>%1: tap again</source>
        <extracomment>A cell&apos;s name, such as d4. A second tap plays there.</extracomment>
        <translation>%1: toca otra vez</translation>
    </message>
</context>
<context>
    <name>SignNames</name>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>coma</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>guion</translation>
    </message>
    <message>
        <source>underscore</source>
        <translation>guion bajo</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>barra</translation>
    </message>
    <message>
        <source>backslash</source>
        <translation>barra inversa</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>dos puntos</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>punto y coma</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <translation>apóstrofo</translation>
    </message>
    <message>
        <source>quote</source>
        <translation>comillas</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>interrogación</translation>
    </message>
    <message>
        <source>exclamation mark</source>
        <translation>exclamación</translation>
    </message>
    <message>
        <source>left parenthesis</source>
        <translation>paréntesis izquierdo</translation>
    </message>
    <message>
        <source>right parenthesis</source>
        <translation>paréntesis derecho</translation>
    </message>
    <message>
        <source>left bracket</source>
        <translation>corchete izquierdo</translation>
    </message>
    <message>
        <source>right bracket</source>
        <translation>corchete derecho</translation>
    </message>
</context>
<context>
    <name>Slider</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Change by 1%</source>
        <translation>Cambiar en un 1 %</translation>
    </message>
    <message>
        <source>The lowest or highest value</source>
        <translation>El valor mínimo o máximo</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Full speed.</source>
        <translation>A toda velocidad.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Everything moves at 60% of its speed.</source>
        <translation>Todo se mueve al 60% de su velocidad.</translation>
    </message>
</context>
<context>
    <name>SoloChoices</name>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Empezar en</translation>
    </message>
    <message>
        <source>Practise from</source>
        <translation>Practicar desde</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>De oído</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>A short lesson in playing by ear.</source>
        <translation>Una breve lección para jugar de oído.</translation>
    </message>
</context>
<context>
    <name>SoloFacts</name>
    <message>
        <source>%1 %2</source>
        <extracomment>What the game calls a level, and its number.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: not played yet.</source>
        <translation>%1: aún sin jugar.</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>%1: played %2, best score %3, last played %4.</source>
        <translation>%1: partidas %2, récord %3, última partida %4.</translation>
    </message>
    <message>
        <source>%1: played %2, best score %3, furthest %4, last played %5.</source>
        <translation>%1: partidas %2, récord %3, mayor avance %4, última partida %5.</translation>
    </message>
    <message>
        <source>Games alone</source>
        <translation>Partidas en solitario</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>Mayor avance</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>Tiempo de juego</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última partida</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%Ln pregunta</numerusform>
            <numerusform>%Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>own pack</source>
        <translation>paquete propio</translation>
    </message>
    <message numerus="yes">
        <source>Number %1: %Ln point(s), %2, %3.</source>
        <translation>
            <numerusform>Puesto %1: %Ln punto, %2, %3.</numerusform>
            <numerusform>Puesto %1: %Ln puntos, %2, %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score in steps</source>
        <translation>Récord por pasos</translation>
    </message>
</context>
<context>
    <name>SoloGame</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>What the game calls its lives, and how many are left.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Lost.</source>
        <translation>Vida perdida.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>You have won</source>
        <translation>Has ganado</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Score: %1.</source>
        <translation>Puntos: %1.</translation>
    </message>
</context>
<context>
    <name>SoloLesson</name>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The lesson is over</source>
        <translation>La lección ha terminado</translation>
    </message>
</context>
<context>
    <name>SoloScreen</name>
    <message>
        <source>It cannot be continued later. Your score so far will count.</source>
        <translation>No se puede continuar después. Contará tu puntuación actual.</translation>
    </message>
    <message>
        <source>Restart Game</source>
        <translation>Reiniciar partida</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Terminar partida</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Zona de juego</translation>
    </message>
</context>
<context>
    <name>SpeechStyle</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>A piece moves from one cell to another.</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>A letter or number is written in a cell.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>chance on %1</source>
        <translation>azar en %1</translation>
    </message>
</context>
<context>
    <name>StatisticsCard</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>StatisticsFacts</name>
    <message>
        <source>%1: not played yet.</source>
        <translation>%1: aún sin jugar.</translation>
    </message>
    <message>
        <source>%1-%2-%3</source>
        <translation>%1-%2-%3</translation>
    </message>
    <message>
        <source>%1: played %2, won %3, lost %4, drawn %5, win rate %6, last played %7.</source>
        <translation>%1: partidas %2, victorias %3, derrotas %4, empates %5, porcentaje de victorias %6, última partida %7.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% victorias</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>Tiempo de juego</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Juegos probados</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última partida</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Como %1</translation>
    </message>
    <message>
        <source>Points for</source>
        <translation>Puntos a favor</translation>
    </message>
    <message>
        <source>Points against</source>
        <translation>Puntos en contra</translation>
    </message>
    <message>
        <source>Best margin</source>
        <translation>Mayor ventaja</translation>
    </message>
    <message>
        <source>No win yet</source>
        <translation>Sin victorias</translation>
    </message>
    <message>
        <source>No matches yet.</source>
        <translation>Aún no hay partidas.</translation>
    </message>
    <message numerus="yes">
        <source>Last %n: %1 won, %2 lost, %3 drawn.</source>
        <translation>
            <numerusform>Última partida: victorias %1, derrotas %2, empates %3.</numerusform>
            <numerusform>Últimas %Ln: victorias %1, derrotas %2, empates %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Rating %1.</source>
        <translation>Elo %1.</translation>
    </message>
</context>
<context>
    <name>StatisticsScreen</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>Its scores</source>
        <translation>Sus puntuaciones</translation>
    </message>
    <message>
        <source>Its matches</source>
        <translation>Sus partidas</translation>
    </message>
    <message>
        <source>Recent Matches</source>
        <translation>Partidas recientes</translation>
    </message>
    <message>
        <source>Achievements: %L1 / %L2</source>
        <translation>Logros: %L1 / %L2</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>W-L-D</source>
        <translation>V-D-E</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% vict.</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última partida</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>The chosen game&apos;s rating, its results and the household&apos;s table.</source>
        <translation>El Elo del juego elegido, sus resultados y la tabla de la casa.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Your move</source>
        <translation>Tu jugada</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Type a command, such as help.</source>
        <translation>Escribe un comando, como ayuda.</translation>
    </message>
    <message>
        <source>Or type help.</source>
        <translation>O escribe ayuda.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Left and Right change it.</source>
        <translation>Se cambia con las flechas izquierda y derecha.</translation>
    </message>
    <message>
        <source>Up and Down change it.</source>
        <translation>Se cambia con las flechas arriba y abajo.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>Pulsar o elegir</translation>
    </message>
</context>
<context>
    <name>StopWaitingDialog</name>
    <message>
        <source>Stop waiting?</source>
        <translation>¿Dejar de esperar?</translation>
    </message>
    <message>
        <source>The referee cannot be reached. If your match is going on there, you will lose it by staying away.</source>
        <translation>No se puede contactar con el árbitro. Si tu partida sigue allí, la perderás por ausencia.</translation>
    </message>
    <message>
        <source>Keep Waiting</source>
        <translation>Seguir esperando</translation>
    </message>
    <message>
        <source>Stop Waiting</source>
        <translation>Dejar de esperar</translation>
    </message>
</context>
<context>
    <name>StudyScreen</name>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Problema del día</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>The rules on the board, one at a time.</source>
        <translation>Las reglas en el tablero, una a una.</translation>
    </message>
    <message>
        <source>Open Game File</source>
        <translation>Abrir archivo</translation>
    </message>
    <message>
        <source>Games to review, or problems to solve.</source>
        <translation>Partidas para analizar o problemas para resolver.</translation>
    </message>
    <message>
        <source>Analysis Board</source>
        <translation>Tablero de análisis</translation>
    </message>
    <message>
        <source>Move either side, and see the best lines.</source>
        <translation>Mueve cualquier bando y mira las mejores líneas.</translation>
    </message>
    <message>
        <source>Its variant</source>
        <translation>Su modalidad</translation>
    </message>
    <message>
        <source>Saved Analyses</source>
        <translation>Análisis guardados</translation>
    </message>
    <message>
        <source>What you do on the analysis board is saved here.</source>
        <translation>Lo que hagas en el tablero de análisis se guarda aquí.</translation>
    </message>
</context>
<context>
    <name>Subwords</name>
    <message>
        <source>Too short: a word needs three letters or more.</source>
        <translation>Demasiado corta: una palabra necesita al menos tres letras.</translation>
    </message>
    <message>
        <source>The letters for &quot;%1&quot; are not available.</source>
        <translation>Faltan letras para formar «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the root, which does not count.</source>
        <translation>«%1» es la palabra base y no cuenta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already yours.</source>
        <translation>«%1» ya es tuya.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was claimed by %2.</source>
        <translation>«%1» ya es de %2.</translation>
    </message>
    <message>
        <source>That word is not in the dictionary.</source>
        <translation>Esa palabra no está en el diccionario.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the dictionary.</source>
        <translation>«%1» no está en el diccionario.</translation>
    </message>
    <message>
        <source>%1: score %2.</source>
        <translation>%1. Total: %2.</translation>
    </message>
    <message>
        <source>%1 has no words.</source>
        <translation>%1 no tiene palabras.</translation>
    </message>
    <message>
        <source>%1 found %2.</source>
        <translation>%1 encontró %2.</translation>
    </message>
    <message>
        <source>Every common word in &quot;%1&quot; was found.</source>
        <translation>Se encontraron todas las palabras comunes de «%1».</translation>
    </message>
    <message>
        <source>The best words in &quot;%1&quot; that nobody found: %2.</source>
        <translation>Las mejores palabras de «%1» que nadie encontró: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Subwords</source>
        <translation>Subpalabras</translation>
    </message>
    <message>
        <source>Find the words inside a word.</source>
        <translation>Halla palabras dentro de otra.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Its words are English in every language.</extracomment>
        <translation>En inglés</translation>
    </message>
    <message>
        <source>Each player has one turn to make words of three or more letters from the root word. A letter can be used as often as it occurs there. The root itself, names and abbreviations do not count.</source>
        <translation>Cada jugador tiene un turno para formar palabras de tres o más letras a partir de la palabra base. Cada letra se puede usar tantas veces como aparezca en ella. No cuentan la propia palabra base, los nombres propios ni las abreviaturas.</translation>
    </message>
    <message>
        <source>A word that the other player has claimed is locked out, so going first helps. Over two rounds, each player opens one, with a new root. The higher score wins.</source>
        <translation>Las palabras que ya tiene el otro jugador quedan bloqueadas, así que empezar da ventaja. A dos rondas, cada jugador abre una, con una palabra base nueva. Gana la puntuación más alta.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>A word scores a point for each letter.</source>
        <translation>Cada palabra vale un punto por letra.</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplicador</translation>
    </message>
    <message>
        <source>A turn scores all its letters times its number of words. Words of 6, 4 and 3 letters run 6, 20, 39.</source>
        <translation>Un turno vale el total de sus letras por su número de palabras. Con palabras de 6, 4 y 3 letras, el marcador pasa por 6, 20 y 39.</translation>
    </message>
    <message>
        <source>Untimed</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Finds 3 to 5 short, common words in two minutes.</source>
        <translation>Encuentra de 3 a 5 palabras cortas y comunes en dos minutos.</translation>
    </message>
    <message>
        <source>Finds 5 to 8 common words in two minutes.</source>
        <translation>Encuentra de 5 a 8 palabras comunes en dos minutos.</translation>
    </message>
    <message>
        <source>Finds 8 to 12 words in two minutes, and prefers long ones.</source>
        <translation>Encuentra de 8 a 12 palabras en dos minutos y prefiere las largas.</translation>
    </message>
    <message>
        <source>anagrams, word game, spelling</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>anagramas, juego de palabras, letras</translation>
    </message>
</context>
<context>
    <name>SubwordsMenu</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
</context>
<context>
    <name>SubwordsScreen</name>
    <message>
        <source>Clear</source>
        <translation>Borrar todo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Type a letter</source>
        <translation>Escribir una letra</translation>
    </message>
    <message>
        <source>Erase a letter</source>
        <translation>Borrar una letra</translation>
    </message>
    <message>
        <source>Enter the word</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Time and scores</source>
        <translation>Tiempo y puntos</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Deletrear</translation>
    </message>
    <message>
        <source>Read both word lists</source>
        <translation>Leer ambas listas de palabras</translation>
    </message>
    <message>
        <source>Enter Word</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>End Turn</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Skip to Results</source>
        <translation>Ir a los resultados</translation>
    </message>
</context>
<context>
    <name>Sus</name>
    <message>
        <source>SUS</source>
        <translation>SUS</translation>
    </message>
    <message>
        <source>Score for every S-U-S.</source>
        <translation>Suma un punto por cada S-U-S.</translation>
    </message>
    <message>
        <source>The first player always writes S and the second always writes U.</source>
        <translation>El primer jugador siempre escribe S, y el segundo, U.</translation>
    </message>
    <message>
        <source>You score a point for each row, column or diagonal that your letter turns into S-U-S.</source>
        <translation>Sumas un punto por cada fila, columna o diagonal que tu letra convierta en S-U-S.</translation>
    </message>
    <message>
        <source>When all nine cells are filled, the higher score wins.</source>
        <translation>Cuando las nueve casillas están llenas, gana la puntuación más alta.</translation>
    </message>
    <message>
        <source>Takes points or denies you yours, one move at a time. Otherwise it prefers the centre, then the corners.</source>
        <translation>Suma puntos o te los niega, jugada a jugada. Si no puede, prefiere el centro y luego las esquinas.</translation>
    </message>
</context>
<context>
    <name>TeamCard</name>
    <message>
        <source>The computer: %1</source>
        <translation>La máquina: %1</translation>
    </message>
    <message>
        <source>Questions: %1</source>
        <translation>Preguntas: %1</translation>
    </message>
</context>
<context>
    <name>TextField</name>
    <message>
        <source>Press or choose</source>
        <translation>Pulsar o elegir</translation>
    </message>
</context>
<context>
    <name>ThreatSpeech</name>
    <message>
        <source>%1: %2.</source>
        <extracomment>A move, and what it would take.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>There is nothing to capture.</source>
        <translation>No hay nada que capturar.</translation>
    </message>
    <message>
        <source>Nothing of yours is in danger.</source>
        <translation>No tienes nada en peligro.</translation>
    </message>
    <message>
        <source>%1: last liberty %2.</source>
        <translation>%1: última libertad en %2.</translation>
    </message>
    <message>
        <source>%1 can be taken.</source>
        <translation>Pueden capturar %1.</translation>
    </message>
    <message>
        <source>%1, undefended, is attacked by %2.</source>
        <translation>%1, sin defensa, recibe el ataque de %2.</translation>
    </message>
    <message>
        <source>%1 is under attack from %2.</source>
        <translation>%1 recibe el ataque de %2.</translation>
    </message>
    <message>
        <source>There is no stone on %1.</source>
        <translation>No hay ninguna piedra en %1.</translation>
    </message>
    <message>
        <source>%1. Liberties: %L2.</source>
        <translation>%1. Libertades: %L2.</translation>
    </message>
    <message>
        <source>%1. Liberties: %L2, at %3.</source>
        <translation>%1. Libertades: %L2, en %3.</translation>
    </message>
    <message>
        <source>No stone is marked dead.</source>
        <translation>No hay piedras marcadas como muertas.</translation>
    </message>
    <message>
        <source>Marked dead: %1</source>
        <translation>Marcadas como muertas: %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Atari: %1.</source>
        <translation>Atari: %1.</translation>
    </message>
    <message>
        <source>chain of %L1</source>
        <translation>cadena de %L1</translation>
    </message>
</context>
<context>
    <name>ThumbButtons</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>TimerRing</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>Queda %Ln segundo.</numerusform>
            <numerusform>Quedan %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No time limit.</source>
        <translation>Sin límite de tiempo.</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Achievement unlocked</source>
        <translation>Logro desbloqueado</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>Pulsar o elegir</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>Top ten. %1</source>
        <translation>Diez mejores. %1</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Diez mejores</translation>
    </message>
</context>
<context>
    <name>TournamentRepository</name>
    <message>
        <source>This tournament is damaged, or is from a later version.</source>
        <translation>Este torneo está dañado o es de una versión posterior.</translation>
    </message>
    <message>
        <source>This tournament has been deleted.</source>
        <translation>Este torneo se ha eliminado.</translation>
    </message>
</context>
<context>
    <name>TournamentScreen</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Play, watch or replay</source>
        <translation>Jugar, ver o repetir</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Computers&apos; games</source>
        <translation>Partidas entre máquinas</translation>
    </message>
    <message>
        <source>The standings and every game go into one file for spreadsheets.</source>
        <translation>La clasificación y todas las partidas van a un archivo para hojas de cálculo.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>%1: %2. %3. %4.</source>
        <translation>%1: %2. %3. %4.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rondas ganadas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>se retiró</translation>
    </message>
    <message>
        <source>Place %1: %2. Rounds won: %3.</source>
        <translation>Puesto %1: %2. Rondas ganadas: %3.</translation>
    </message>
    <message>
        <source>Place %1: %2. Points: %3.</source>
        <translation>Puesto %1: %2. Puntos: %3.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Had a bye.</source>
        <translation>Descansó una ronda.</translation>
    </message>
    <message>
        <source>Drew with %1.</source>
        <translation>Empató con %1.</translation>
    </message>
    <message>
        <source>Beat %1 by forfeit.</source>
        <translation>Ganó a %1 por incomparecencia.</translation>
    </message>
    <message>
        <source>Beat %1.</source>
        <translation>Ganó a %1.</translation>
    </message>
    <message>
        <source>Forfeited to %1.</source>
        <translation>Perdió con %1 por incomparecencia.</translation>
    </message>
    <message>
        <source>Lost to %1.</source>
        <translation>Perdió con %1.</translation>
    </message>
    <message>
        <source>a winner still to come</source>
        <translation>un ganador por decidir</translation>
    </message>
    <message>
        <source>%1: %2 has a bye.</source>
        <translation>%1: %2 pasa sin jugar.</translation>
    </message>
    <message>
        <source>%1: %2 against %3.</source>
        <translation>%1: %2 contra %3.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 wins as the higher seed.</source>
        <translation>%1 gana por ser mejor cabeza de serie.</translation>
    </message>
</context>
<context>
    <name>TournamentWords</name>
    <message>
        <source>Round robin</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Suizo</translation>
    </message>
    <message>
        <source>Each round&apos;s winners go on, and the top seeds have any byes. A drawn match is replayed with the sides exchanged. After two draws the higher seed goes on.</source>
        <translation>Pasan los ganadores de cada ronda, y si alguien pasa sin jugar son los mejores cabezas de serie. Un empate se repite con los bandos cambiados. Tras dos empates pasa el mejor cabeza de serie.</translation>
    </message>
    <message>
        <source>Players with like scores meet, and no two meet twice. A win or a bye is a point, and a draw a half. Ties go by Buchholz (the opponents&apos; points), then by Sonneborn-Berger (the points of those beaten, and half of those drawn with), then by wins.</source>
        <translation>Se enfrentan jugadores con puntos parecidos, y ningún cruce se repite. Ganar o descansar vale un punto, y empatar, medio. Desempatan el Buchholz (los puntos de los rivales), el Sonneborn-Berger (los puntos de los rivales vencidos y la mitad de aquellos con quienes se empató) y las victorias.</translation>
    </message>
    <message>
        <source>Everyone meets everyone once. A win is a point, and a draw a half. Ties go by the direct encounter, then by Sonneborn-Berger (the points of those beaten, and half of those drawn with), then by wins.</source>
        <translation>Todos se enfrentan a todos una vez. Ganar vale un punto, y empatar, medio. Desempatan el resultado particular, el Sonneborn-Berger (los puntos de los rivales vencidos y la mitad de aquellos con quienes se empató) y las victorias.</translation>
    </message>
    <message>
        <source>Direct encounter</source>
        <translation>Resultado particular</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>Buchholz</translation>
    </message>
    <message>
        <source>Sonneborn-Berger</source>
        <translation>Sonneborn-Berger</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Semi-final</source>
        <translation>Semifinal</translation>
    </message>
    <message>
        <source>Quarter-final</source>
        <translation>Cuartos de final</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>%1 as %2 against %3</source>
        <translation>%1, con %2, contra %3</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>To be played</source>
        <translation>Por jugar</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 won by forfeit</source>
        <translation>Victoria de %1 por incomparecencia</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Victoria de %1</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victoria de %1</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>El torneo ha terminado.</translation>
    </message>
    <message>
        <source>First: %1.</source>
        <translation>Primer puesto: %1.</translation>
    </message>
    <message>
        <source>Second: %1.</source>
        <translation>Segundo puesto: %1.</translation>
    </message>
    <message>
        <source>Third: %1.</source>
        <translation>Tercer puesto: %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The computers are playing.</source>
        <translation>Están jugando las máquinas.</translation>
    </message>
    <message>
        <source>Next, to settle a draw: %1.</source>
        <translation>A continuación, para desempatar: %1.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>A continuación: %1.</translation>
    </message>
    <message>
        <source>Both forfeited</source>
        <translation>Doble incomparecencia</translation>
    </message>
</context>
<context>
    <name>TournamentsScreen</name>
    <message>
        <source>Tournaments</source>
        <translation>Torneos</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>New Tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar el torneo %1?</translation>
    </message>
    <message>
        <source>Its table and any game in progress are lost. Finished matches stay in the players&apos; history.</source>
        <translation>Se pierden su tabla y las partidas en curso. Las terminadas siguen en el historial de los jugadores.</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Tray: %1</source>
        <translation>Bandeja: %1</translation>
    </message>
    <message>
        <source>nothing chosen</source>
        <translation>nada elegido</translation>
    </message>
    <message>
        <source>Left and Right change it. Enter returns to the board.</source>
        <translation>Se cambia con las flechas izquierda y derecha. Intro vuelve al tablero.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>Pulsar o elegir</translation>
    </message>
</context>
<context>
    <name>Trivia</name>
    <message>
        <source>Geography</source>
        <translation>Geografía</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Ciencia</translation>
    </message>
    <message>
        <source>Arts and Books</source>
        <translation>Arte y libros</translation>
    </message>
    <message>
        <source>Music and Film</source>
        <translation>Música y cine</translation>
    </message>
    <message>
        <source>Sport and Games</source>
        <translation>Deportes y juegos</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>It is right on %1% of easy questions, %2% of medium ones and %3% of hard ones. %4</source>
        <translation>Acierta el %1% de las preguntas fáciles, el %2% de las medias y el %3% de las difíciles. %4</translation>
    </message>
    <message>
        <source>Trivia</source>
        <translation>Trivia</translation>
    </message>
    <message>
        <source>A quiz race round a wheel.</source>
        <translation>Preguntas en torno a una rueda.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Its questions are English in every language.</extracomment>
        <translation>En inglés</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Roll, and move exactly that far in any direction, without turning back. The space gives the category; at the hub you choose it. A right answer earns another roll, and on a wedge space its wedge. With all six wedges, go to the hub, which then needs no exact roll, and answer a final question to win. If you miss, you have another on your next turn.</source>
        <translation>Tira el dado y avanza exactamente esa cantidad en cualquier dirección, sin volver atrás. La casilla decide la categoría; en el centro la eliges tú. Cada acierto da otra tirada y, en una casilla de cuña, su cuña. Con las seis cuñas, ve al centro, para lo que ya no hace falta tirada exacta, y acierta una pregunta final para ganar. Si fallas, tendrás otra en tu próximo turno.</translation>
    </message>
    <message>
        <source>Quick round</source>
        <translation>Ronda rápida</translation>
    </message>
    <message>
        <source>Untimed</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>On the wheel it often strays.</source>
        <translation>En la rueda se desvía a menudo.</translation>
    </message>
    <message>
        <source>On the wheel it heads for the nearest wedge.</source>
        <translation>En la rueda va hacia la cuña más cercana.</translation>
    </message>
    <message>
        <source>On the wheel it goes where most rolls will reach a wedge.</source>
        <translation>En la rueda va adonde más tiradas permitan alcanzar una cuña.</translation>
    </message>
    <message>
        <source>One to six teams answer questions that have up to four choices. A question does not come again until its category is used up. If the time runs out, the answer is wrong.</source>
        <translation>De uno a seis equipos responden preguntas de hasta cuatro opciones. Ninguna pregunta se repite hasta que se agota su categoría. Si se acaba el tiempo, cuenta como fallo.</translation>
    </message>
    <message>
        <source>quiz, questions</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>concurso, preguntas, trivial</translation>
    </message>
    <message>
        <source>There are ten questions and no board. Every team answers each one before the answer is shown, unless teams have chosen different difficulties: then each has ten of its own. Most right answers win.</source>
        <translation>Hay diez preguntas y no hay tablero. Todos los equipos responden a cada una antes de ver la respuesta, salvo que hayan elegido dificultades distintas: entonces cada uno tiene sus diez. Gana quien más acierte.</translation>
    </message>
</context>
<context>
    <name>TriviaChoices</name>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Team %L1</source>
        <translation>Equipo %L1</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Your Packs</source>
        <translation>Tus paquetes</translation>
    </message>
    <message>
        <source>Import questions of your own.</source>
        <translation>Importa tus propias preguntas.</translation>
    </message>
    <message>
        <source>Difficulty for team %L1</source>
        <translation>Dificultad del equipo %L1</translation>
    </message>
</context>
<context>
    <name>TriviaScreen</name>
    <message>
        <source>Trivia</source>
        <translation>Trivia</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Skip the computer&apos;s turn</source>
        <translation>Saltar el turno de la máquina</translation>
    </message>
    <message>
        <source>Time and scores</source>
        <translation>Tiempo y puntos</translation>
    </message>
    <message>
        <source>Read the question</source>
        <translation>Leer la pregunta</translation>
    </message>
    <message>
        <source>Read every team&apos;s standing</source>
        <translation>Leer cómo va cada equipo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Leave this match?</source>
        <translation>¿Salir de esta partida?</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
</context>
<context>
    <name>TriviaWords</name>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>círculo</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triángulo</translation>
    </message>
    <message>
        <source>square</source>
        <translation>cuadrado</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>rombo</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>cruz</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A category, and the shape of its symbol.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The hub</source>
        <translation>El centro</translation>
    </message>
    <message>
        <source>%1, wedge space</source>
        <translation>%1, casilla de cuña</translation>
    </message>
    <message>
        <source>%1, on the rim</source>
        <translation>%1, en el aro</translation>
    </message>
    <message>
        <source>%1, on a spoke</source>
        <translation>%1, en un radio</translation>
    </message>
    <message>
        <source>The final question is asked here.</source>
        <translation>Aquí se hace la pregunta final.</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) from the hub.</source>
        <translation>
            <numerusform>A %Ln paso del centro.</numerusform>
            <numerusform>A %Ln pasos del centro.</numerusform>
        </translation>
    </message>
    <message>
        <source>A right answer wins this wedge.</source>
        <translation>Si aciertas, ganas esta cuña.</translation>
    </message>
    <message>
        <source>You choose the category.</source>
        <translation>Tú eliges la categoría.</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) from the wedge for %1.</source>
        <translation>
            <numerusform>A %Ln paso de la cuña de %1.</numerusform>
            <numerusform>A %Ln pasos de la cuña de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Question %1 of %2: %3</source>
        <translation>Pregunta %1 de %2: %3</translation>
    </message>
    <message>
        <source>Final question: %1</source>
        <translation>Pregunta final: %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a question is.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 to play.</source>
        <translation>Turno de %1.</translation>
    </message>
    <message>
        <source>%1 to answer.</source>
        <translation>Le toca responder a %1.</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Show the Question</source>
        <translation>Ver la pregunta</translation>
    </message>
    <message>
        <source>Next Question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Roll the Die</source>
        <translation>Tirar el dado</translation>
    </message>
    <message>
        <source>At the hub, choose a category.</source>
        <translation>En el centro, elige una categoría.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %2. Choose from %n space(s).</source>
        <translation>
            <numerusform>%1 saca un %2. Hay %Ln casilla para elegir.</numerusform>
            <numerusform>%1 saca un %2. Elige entre %Ln casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tries again at the hub.</source>
        <translation>%1 vuelve a intentarlo en el centro.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and goes to the hub.</source>
        <translation>%1 saca un %2 y va al centro.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and goes to a wedge space.</source>
        <translation>%1 saca un %2 y va a una casilla de cuña.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and moves.</source>
        <translation>%1 saca un %2 y avanza.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>%1 has answered.</source>
        <translation>%1 ha respondido.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>Incorrecto.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>%1 says: %2.</source>
        <translation>%1 dice: %2.</translation>
    </message>
    <message>
        <source>The answer is: %1.</source>
        <translation>La respuesta es: %1.</translation>
    </message>
    <message>
        <source>%1 wins the wedge for %2.</source>
        <translation>%1 gana la cuña de %2.</translation>
    </message>
    <message>
        <source>That is all six. Now to the hub!</source>
        <translation>Ya están las seis. ¡Ahora, al centro!</translation>
    </message>
    <message numerus="yes">
        <source>%n more to win.</source>
        <translation>
            <numerusform>Falta %Ln.</numerusform>
            <numerusform>Faltan %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody was right.</source>
        <translation>Nadie acertó.</translation>
    </message>
    <message>
        <source>A point for: %1.</source>
        <translation>Un punto para: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n wedge(s)</source>
        <translation>
            <numerusform>%Ln cuña</numerusform>
            <numerusform>%Ln cuñas</numerusform>
        </translation>
    </message>
    <message>
        <source>Still to win: %1.</source>
        <translation>Por conseguir: %1.</translation>
    </message>
    <message>
        <source>Place: %1.</source>
        <translation>Casilla: %1.</translation>
    </message>
    <message>
        <source>Round over</source>
        <translation>Fin de la ronda</translation>
    </message>
    <message>
        <source>You have won the wheel</source>
        <translation>Has completado la rueda</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>Empate: %1</translation>
    </message>
</context>
<context>
    <name>Ultimate</name>
    <message>
        <source>Ultimate XO</source>
        <translation>XO definitivo</translation>
    </message>
    <message>
        <source>Win three boards in a line.</source>
        <translation>Gana tres tableros en raya.</translation>
    </message>
    <message>
        <source>Nine small boards make up one big board. X starts anywhere.</source>
        <translation>Nueve tableros pequeños forman uno grande. X empieza donde quiera.</translation>
    </message>
    <message>
        <source>Three in a line on a small board closes it and makes it yours. A small board that fills up without a line closes for nobody.</source>
        <translation>Tres en raya en un tablero pequeño lo cierran y lo hacen tuyo. Un tablero pequeño que se llena sin ninguna línea se cierra sin dueño.</translation>
    </message>
    <message>
        <source>Own three small boards in a line to win. If all of them close first, it is a draw.</source>
        <translation>Consigue tres tableros pequeños en raya para ganar. Si antes se cierran todos, hay empate.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Con envío</translation>
    </message>
    <message>
        <source>Where you play within a small board chooses your opponent&apos;s board: its top left cell sends them to the top left board. If that one is closed, they may use any open board.</source>
        <translation>La casilla que juegas en un tablero pequeño decide el tablero de tu rival: la superior izquierda lo envía al tablero superior izquierdo. Si ese está cerrado, puede usar cualquier tablero abierto.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Your opponent must answer in the small board that you used. Once it is closed, they may use any open board.</source>
        <translation>Tu rival debe responder en el tablero pequeño que usaste. Cuando se cierra, puede usar cualquier tablero abierto.</translation>
    </message>
    <message>
        <source>Looks four moves ahead, and values lines on the big board above lines on the small ones.</source>
        <translation>Calcula cuatro jugadas y valora más las líneas del tablero grande que las de los pequeños.</translation>
    </message>
    <message>
        <source>top left board</source>
        <translation>tablero superior izquierdo</translation>
    </message>
    <message>
        <source>top board</source>
        <translation>tablero superior</translation>
    </message>
    <message>
        <source>top right board</source>
        <translation>tablero superior derecho</translation>
    </message>
    <message>
        <source>left board</source>
        <translation>tablero izquierdo</translation>
    </message>
    <message>
        <source>centre board</source>
        <translation>tablero central</translation>
    </message>
    <message>
        <source>right board</source>
        <translation>tablero derecho</translation>
    </message>
    <message>
        <source>bottom left board</source>
        <translation>tablero inferior izquierdo</translation>
    </message>
    <message>
        <source>bottom board</source>
        <translation>tablero inferior</translation>
    </message>
    <message>
        <source>bottom right board</source>
        <translation>tablero inferior derecho</translation>
    </message>
    <message>
        <source>Every board is closed, with no three in a line.</source>
        <translation>Todos los tableros están cerrados, sin tres en raya.</translation>
    </message>
    <message>
        <source>Three boards in a line.</source>
        <translation>Tres tableros en raya.</translation>
    </message>
    <message>
        <source>The %1 is in play.</source>
        <translation>Se juega en el %1.</translation>
    </message>
    <message>
        <source>Every open board is in play.</source>
        <translation>Se puede jugar en cualquier tablero abierto.</translation>
    </message>
    <message>
        <source>You must play in the %1.</source>
        <translation>Debes jugar en el %1.</translation>
    </message>
    <message>
        <source>The %1 is closed.</source>
        <translation>El %1 está cerrado.</translation>
    </message>
    <message>
        <source>%1 took the %2.</source>
        <translation>%1 ganó el %2.</translation>
    </message>
    <message>
        <source>The %1 is tied.</source>
        <translation>El %1 queda empatado.</translation>
    </message>
    <message>
        <source>ultimate tic-tac-toe, super tic-tac-toe</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>tres en raya definitivo, supergato</translation>
    </message>
</context>
<context>
    <name>WaitingScreen</name>
    <message>
        <source>Waiting for a player</source>
        <translation>Esperando a un jugador</translation>
    </message>
    <message>
        <source>Cancel the game</source>
        <translation>Cancelar la partida</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copiar la invitación</translation>
    </message>
    <message>
        <source>Read the invitation</source>
        <translation>Leer la invitación</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Game ID</source>
        <translation>ID de partida</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Copiar invitación</translation>
    </message>
    <message>
        <source>Cancel Game</source>
        <translation>Cancelar partida</translation>
    </message>
</context>
<context>
    <name>WaysToLeave</name>
    <message>
        <source>A kept match can be continued later. A discarded one is not recorded.</source>
        <translation>Una partida guardada se puede continuar después. Una descartada no se registra.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Keep for Later</source>
        <translation>Guardar y salir</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>This match counts, so it cannot be discarded. A kept match can be continued later.</source>
        <translation>Esta partida cuenta, así que no se puede descartar. Una partida guardada se puede continuar más tarde.</translation>
    </message>
</context>
<context>
    <name>WithdrawDialog</name>
    <message>
        <source>Withdraw a player?</source>
        <translation>¿Retirar a un jugador?</translation>
    </message>
    <message>
        <source>Their results stand, and they forfeit the games that they have left. It cannot be undone.</source>
        <translation>Conserva sus resultados y pierde las partidas que le quedan. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>Word</name>
    <message>
        <source>Word Tic-Tac-Toe</source>
        <translation>Tres en raya de palabras</translation>
    </message>
    <message>
        <source>Be the one to finish a word.</source>
        <translation>Sé quien complete la palabra.</translation>
    </message>
    <message>
        <source>3×3, English</source>
        <extracomment>Its words are English in every language.</extracomment>
        <translation>3×3, en inglés</translation>
    </message>
    <message>
        <source>Take turns writing any letter from A to Z in an empty cell.</source>
        <translation>Por turnos, cada cual escribe una letra de la A a la Z en una casilla vacía.</translation>
    </message>
    <message>
        <source>Complete one of the listed words and you win, whoever wrote its other letters. Rows read from the left; columns and diagonals read from the top. A full board with no word is a draw.</source>
        <translation>Ganas si completas una de las palabras de la lista, sin importar quién escribió las otras letras. Las filas se leen desde la izquierda; las columnas y diagonales, desde arriba. Si el tablero se llena sin ninguna palabra, hay empate.</translation>
    </message>
    <message>
        <source>The words: %1.</source>
        <translation>Las palabras: %1.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Completes a word if it can. Otherwise it writes a random letter, in the centre or a corner first. It never blocks.</source>
        <translation>Completa una palabra si puede. Si no, escribe una letra al azar, primero en el centro o en una esquina. Nunca bloquea.</translation>
    </message>
    <message>
        <source>The word is %1.</source>
        <translation>La palabra es %1.</translation>
    </message>
    <message>
        <source>Only the letters A to Z can be written.</source>
        <translation>Solo se pueden escribir letras de la A a la Z, sin Ñ ni tildes.</translation>
    </message>
    <message>
        <source>Choose a letter first.</source>
        <translation>Elige primero una letra.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>, </source>
        <extracomment>Separates the items of a spoken list.</extracomment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>gameverse::AchievementsModel</name>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Generales</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>Ping Pong</source>
        <translation>Ping-pong</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Unlocked on %1 (UTC)</source>
        <translation>Logrado el %1 (UTC)</translation>
    </message>
    <message>
        <source>Locked: %1 of %2</source>
        <translation>Bloqueado: %1 de %2</translation>
    </message>
</context>
<context>
    <name>gameverse::AnalysesModel</name>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>What you do on the analysis board is saved here.</source>
        <translation>Lo que hagas en el tablero de análisis se guarda aquí.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Last changed</source>
        <translation>Último cambio</translation>
    </message>
    <message>
        <source>%1: %2. Last changed %3.</source>
        <translation>%1: %2. Último cambio: %3.</translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <translation>Se ha eliminado %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::AnalysisKeeper</name>
    <message>
        <source>The data file is not open.</source>
        <translation>El archivo de datos no está abierto.</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Una posición</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>This analysis is not saved. %1</source>
        <translation>Este análisis no está guardado. %1</translation>
    </message>
</context>
<context>
    <name>gameverse::AnalysisModel</name>
    <message>
        <source>No mark is drawn.</source>
        <translation>No se dibuja ninguna marca.</translation>
    </message>
    <message>
        <source>This line breaks the rules, so nothing can follow it.</source>
        <translation>Esta línea infringe las reglas, así que nada puede seguirla.</translation>
    </message>
    <message>
        <source>This is the main line.</source>
        <translation>Esta es la línea principal.</translation>
    </message>
    <message>
        <source>The variation is promoted.</source>
        <translation>Variante promovida.</translation>
    </message>
    <message>
        <source>This is now the main line.</source>
        <translation>Esta es ahora la línea principal.</translation>
    </message>
    <message>
        <source>Go to the move that is to be deleted.</source>
        <translation>Ve a la jugada que quieres borrar.</translation>
    </message>
    <message>
        <source>%1 is deleted, with all that followed it.</source>
        <translation>Se ha borrado %1, con todo lo que la seguía.</translation>
    </message>
    <message>
        <source>The comment is removed.</source>
        <translation>Comentario eliminado.</translation>
    </message>
    <message>
        <source>The comment is written.</source>
        <translation>Comentario escrito.</translation>
    </message>
    <message>
        <source>Marking from %1. Mark again here for a circle, or elsewhere for an arrow.</source>
        <translation>Marcando desde %1. Marca otra vez aquí para un círculo, o en otro sitio para una flecha.</translation>
    </message>
    <message>
        <source>The mark is drawn.</source>
        <translation>Marca dibujada.</translation>
    </message>
    <message>
        <source>The mark is removed.</source>
        <translation>Marca eliminada.</translation>
    </message>
    <message>
        <source>There is no change to undo.</source>
        <translation>No hay ningún cambio que deshacer.</translation>
    </message>
    <message>
        <source>The last change is undone.</source>
        <translation>Último cambio deshecho.</translation>
    </message>
    <message>
        <source>The computer answers your moves, at your level.</source>
        <translation>La máquina responde a tus jugadas, a tu nivel.</translation>
    </message>
    <message>
        <source>The computer no longer answers.</source>
        <translation>La máquina ya no responde.</translation>
    </message>
    <message>
        <source>No chess engine is installed. Install Stockfish, or name another in a match&apos;s setup.</source>
        <translation>No hay ningún motor de ajedrez instalado. Instala Stockfish o indica otro al preparar una partida.</translation>
    </message>
    <message>
        <source>The lines are the installed engine&apos;s.</source>
        <translation>Las líneas son las del motor instalado.</translation>
    </message>
    <message>
        <source>The lines are the built-in search&apos;s.</source>
        <translation>Las líneas son las de la búsqueda propia.</translation>
    </message>
    <message>
        <source>A line that breaks the rules cannot become the main line.</source>
        <translation>Una línea que infringe las reglas no puede ser la principal.</translation>
    </message>
</context>
<context>
    <name>gameverse::Announcer</name>
    <message>
        <source>Nothing has been announced yet.</source>
        <translation>Aún no se ha anunciado nada.</translation>
    </message>
</context>
<context>
    <name>gameverse::ArcadeSession</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>gameverse::BestLines</name>
    <message>
        <source>A draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>%1 wins in %2</source>
        <translation>%1: victoria en %2</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>%1: %2 in 100</source>
        <translation>%1: %2 de 100</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Igualdad</translation>
    </message>
    <message>
        <source>%1 leads by %2</source>
        <translation>%1: ventaja de %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The search is off.</source>
        <translation>La búsqueda está desactivada.</translation>
    </message>
    <message>
        <source>The game is over here.</source>
        <translation>Aquí la partida ha terminado.</translation>
    </message>
    <message>
        <source>Best lines, at depth %1.</source>
        <translation>Mejores líneas, a profundidad %1.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>The installed engine&apos;s lines, at depth %1.</source>
        <translation>Líneas del motor instalado, a profundidad %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::BoardInput</name>
    <message>
        <source>%1 chosen.</source>
        <translation>Has elegido %1.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <translation>Pieza devuelta a su sitio.</translation>
    </message>
    <message>
        <source>%1 picked. It can go to %2.</source>
        <translation>Has elegido %1. Puede ir a %2.</translation>
    </message>
</context>
<context>
    <name>gameverse::BoardJumps</name>
    <message>
        <source>The squares of this board go by numbers.</source>
        <translation>Las casillas de este tablero van por números.</translation>
    </message>
    <message>
        <source>This board has no column %1.</source>
        <translation>Este tablero no tiene columna %1.</translation>
    </message>
    <message>
        <source>This board has no cell %1.</source>
        <translation>Este tablero no tiene casilla %1.</translation>
    </message>
    <message>
        <source>This board has no row %1.</source>
        <translation>Este tablero no tiene fila %1.</translation>
    </message>
    <message>
        <source>No last move is marked on the board.</source>
        <translation>No hay ninguna última jugada marcada en el tablero.</translation>
    </message>
    <message>
        <source>None are on the board.</source>
        <translation>No hay ninguna en el tablero.</translation>
    </message>
</context>
<context>
    <name>gameverse::BoardReader</name>
    <message>
        <source>None are on the board.</source>
        <translation>No hay ninguna en el tablero.</translation>
    </message>
    <message>
        <source>Board flipped. %1 is at the bottom right.</source>
        <translation>Tablero girado. %1 queda abajo a la derecha.</translation>
    </message>
    <message>
        <source>There is no piece on %1.</source>
        <translation>No hay ninguna pieza en %1.</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Calculando…</translation>
    </message>
</context>
<context>
    <name>gameverse::BoardSession</name>
    <message>
        <source>Match continued.</source>
        <translation>Partida reanudada.</translation>
    </message>
    <message>
        <source>This match has no hints.</source>
        <translation>En esta partida no hay pistas.</translation>
    </message>
    <message>
        <source>This match has no undo.</source>
        <translation>En esta partida no se puede deshacer.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Buscando una pista…</translation>
    </message>
    <message>
        <source>The engine is starting.</source>
        <translation>El motor se está iniciando.</translation>
    </message>
    <message>
        <source>An engine can take minutes to start, and no clock runs.</source>
        <translation>Un motor puede tardar minutos en iniciarse, y no corre ningún reloj.</translation>
    </message>
    <message>
        <source>Press Enter on the board to see what the engine has printed, or to stop waiting.</source>
        <translation>Pulsa Intro en el tablero para ver lo que ha escrito el motor o dejar de esperar.</translation>
    </message>
    <message>
        <source>The engine has started.</source>
        <translation>El motor se ha iniciado.</translation>
    </message>
    <message>
        <source>This match counts, and so cannot be restarted. It can be resigned.</source>
        <translation>Esta partida cuenta, así que no se puede reiniciar. Puedes rendirte.</translation>
    </message>
</context>
<context>
    <name>gameverse::BoardSetup</name>
    <message numerus="yes">
        <source>You play on from a file&apos;s game, after %n move(s). The result is not recorded.</source>
        <translation>
            <numerusform>Sigues la partida de un archivo, tras %Ln jugada. El resultado no se registra.</numerusform>
            <numerusform>Sigues la partida de un archivo, tras %Ln jugadas. El resultado no se registra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the command that starts your engine.</source>
        <translation>Escribe el comando que inicia tu motor.</translation>
    </message>
    <message>
        <source>The engine&apos;s program was not found.</source>
        <translation>No se encontró el programa del motor.</translation>
    </message>
</context>
<context>
    <name>gameverse::BuiltInSpeech</name>
    <message>
        <source>Built-in speech is on.</source>
        <translation>La voz integrada está activada.</translation>
    </message>
    <message>
        <source>Built-in speech is off.</source>
        <translation>La voz integrada está desactivada.</translation>
    </message>
    <message>
        <source>Built-in speech cannot start: %1.</source>
        <translation>La voz integrada no puede iniciarse: %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::Calls</name>
    <message>
        <source>%1 goes to the answers.</source>
        <translation>%1 lleva a las respuestas.</translation>
    </message>
    <message>
        <source>%1 goes to it.</source>
        <translation>%1 te lleva a ella.</translation>
    </message>
    <message numerus="yes">
        <source>Your tournament game is ready. You have %Ln second(s) to come.</source>
        <translation>
            <numerusform>Tu partida del torneo está lista. Tienes %Ln segundo para acudir.</numerusform>
            <numerusform>Tu partida del torneo está lista. Tienes %Ln segundos para acudir.</numerusform>
        </translation>
    </message>
    <message>
        <source>A challenge from %1. %2</source>
        <extracomment>The challenger and their side, and sentences on the game.</extracomment>
        <translation>Un desafío de %1. %2</translation>
    </message>
    <message>
        <source>The connection is lost, so your tournament cannot call you. Trying again…</source>
        <translation>Se ha perdido la conexión y tu torneo no puede avisarte. Reintentando…</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>Conexión restablecida.</translation>
    </message>
    <message>
        <source>Connect again, or you will miss your tournament&apos;s games.</source>
        <translation>Vuelve a conectarte o te perderás las partidas de tu torneo.</translation>
    </message>
</context>
<context>
    <name>gameverse::Client</name>
    <message>
        <source>The referee says: %1</source>
        <translation>El árbitro dice: %1</translation>
    </message>
    <message>
        <source>The referee sent what cannot be right. %1</source>
        <translation>El árbitro envió algo que no puede ser correcto. %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>gameverse::ClockChoices</name>
    <message>
        <source>The same</source>
        <translation>Los mismos</translation>
    </message>
    <message>
        <source>No byo-yomi</source>
        <translation>Sin byo-yomi</translation>
    </message>
</context>
<context>
    <name>gameverse::ControlsModel</name>
    <message>
        <source>Menus and all games</source>
        <translation>Menús y todos los juegos</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Subwords and Trivia</source>
        <translation>Subpalabras y Trivia</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Your changes apply, but are not saved.</source>
        <translation>Tus cambios se aplican, pero no se guardan.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>sin asignar</translation>
    </message>
    <message>
        <source>Key: %1. Button: %2.</source>
        <translation>Tecla: %1. Botón: %2.</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, modificado</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Press the new button. To cancel, press any direction, or Esc.</source>
        <translation>Pulsa el nuevo botón. Para cancelar, pulsa cualquier dirección o Esc.</translation>
    </message>
    <message>
        <source>Press the new key. To cancel, press Esc, or any button on a pad.</source>
        <translation>Pulsa la nueva tecla. Para cancelar, pulsa Esc o cualquier botón de un mando.</translation>
    </message>
    <message>
        <source>That is a key. Press a button on a pad, or Esc.</source>
        <translation>Eso es una tecla. Pulsa un botón de un mando, o Esc.</translation>
    </message>
    <message>
        <source>A key that is held in a game must be a single key.</source>
        <translation>Una tecla que se mantiene pulsada en un juego debe ser una sola tecla.</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>Esa tecla no se puede usar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 is used for %2.</source>
        <translation>%1 se usa para %2.</translation>
    </message>
    <message>
        <source>The two cannot be swapped, so change that one first.</source>
        <translation>No se pueden intercambiar, así que cambia antes esa acción.</translation>
    </message>
    <message>
        <source>That cannot be changed.</source>
        <translation>Eso no se puede cambiar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would have no button.</source>
        <translation>«%1» se quedaría sin botón.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would get %2.</source>
        <translation>«%1» pasaría a %2.</translation>
    </message>
    <message>
        <source>Every key and button is back at its default.</source>
        <translation>Se han restablecido todas las teclas y los botones.</translation>
    </message>
</context>
<context>
    <name>gameverse::DataFileModel</name>
    <message>
        <source>Your data is being upgraded: step %1 of %2.</source>
        <translation>Se están actualizando tus datos: paso %1 de %2.</translation>
    </message>
</context>
<context>
    <name>gameverse::DataWatch</name>
    <message>
        <source>Your data is upgraded.</source>
        <translation>Tus datos están actualizados.</translation>
    </message>
</context>
<context>
    <name>gameverse::DrawOfferModel</name>
    <message>
        <source>%1 offers a draw. %2, do you accept?</source>
        <translation>%1 ofrece tablas. %2, ¿aceptas?</translation>
    </message>
    <message>
        <source>Accept the Draw</source>
        <translation>Aceptar tablas</translation>
    </message>
</context>
<context>
    <name>gameverse::EncodingChoice</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>gameverse::EngineOptionsModel</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>The engine failed.</source>
        <translation>El motor ha fallado.</translation>
    </message>
    <message numerus="yes">
        <source>The engine has %n option(s).</source>
        <translation>
            <numerusform>El motor tiene %Ln opción.</numerusform>
            <numerusform>El motor tiene %Ln opciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>A button. On presses it when the engine starts.</source>
        <translation>Es un botón. Con «Sí», se pulsa al iniciarse el motor.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Nodes a move</source>
        <translation>Nodos por jugada</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, and has not been changed.</source>
        <translation>%1 admite un número entero de %2 a %3, y no se ha cambiado.</translation>
    </message>
    <message>
        <source>The engine has its default options again.</source>
        <translation>El motor vuelve a tener sus opciones predeterminadas.</translation>
    </message>
</context>
<context>
    <name>gameverse::EngineProcess</name>
    <message>
        <source>The program “%1” was not found.</source>
        <translation>No se encontró el programa «%1».</translation>
    </message>
    <message>
        <source>It could not be started: %1.</source>
        <translation>No se pudo iniciar: %1.</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>Se cerró por un fallo.</translation>
    </message>
    <message>
        <source>It ended unasked, with status %1.</source>
        <translation>Se cerró por su cuenta, con el código %1.</translation>
    </message>
    <message>
        <source>It wrote a line without an end.</source>
        <translation>Escribió una línea interminable.</translation>
    </message>
</context>
<context>
    <name>gameverse::EngineSetup</name>
    <message>
        <source>Full strength</source>
        <translation>Fuerza máxima</translation>
    </message>
    <message>
        <source>Elo %1</source>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>Skill level %1</source>
        <translation>Nivel de habilidad %1</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 segundos</translation>
    </message>
</context>
<context>
    <name>gameverse::ExternalEngine</name>
    <message numerus="yes">
        <source>It gave no answer to “%1” in %n second(s).</source>
        <translation>
            <numerusform>No respondió a «%1» en %Ln segundo.</numerusform>
            <numerusform>No respondió a «%1» en %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It refused “%1”, saying “%2”.</source>
        <translation>Rechazó «%1» con el mensaje «%2».</translation>
    </message>
    <message>
        <source>It played “%1”, which is not legal. %2</source>
        <translation>Jugó «%1», que no es legal. %2</translation>
    </message>
</context>
<context>
    <name>gameverse::FileChooser</name>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
</context>
<context>
    <name>gameverse::FolderBrowser</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>There is no file or folder called %1.</source>
        <translation>No hay ningún archivo ni carpeta con el nombre %1.</translation>
    </message>
    <message>
        <source>You have no permission to read %1.</source>
        <translation>No tienes permiso para leer %1.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Subir una carpeta</translation>
    </message>
</context>
<context>
    <name>gameverse::GameCopier</name>
    <message>
        <source>The game is copied as %1.</source>
        <translation>La partida se ha copiado como %1.</translation>
    </message>
    <message>
        <source>The position is copied as %1.</source>
        <translation>La posición se ha copiado como %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::GameFileModel</name>
    <message numerus="yes">
        <source>%n game(s).</source>
        <translation>
            <numerusform>%Ln partida.</numerusform>
            <numerusform>%Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more cannot be read.</source>
        <translation>
            <numerusform>Hay %Ln más que no se puede leer.</numerusform>
            <numerusform>Hay %Ln más que no se pueden leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game is over. Replay it, and play on from an earlier move.</source>
        <translation>Esta partida ha terminado. Abre su repetición y sigue jugando desde una jugada anterior.</translation>
    </message>
    <message>
        <source>It reads: %1.</source>
        <translation>Se lee así: %1.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>No game from here on has moves, so there is nothing to solve.</source>
        <translation>Ninguna partida a partir de aquí tiene jugadas, así que no hay nada que resolver.</translation>
    </message>
</context>
<context>
    <name>gameverse::GameRecordModel</name>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Por nivel</translation>
    </message>
    <message>
        <source>By side</source>
        <translation>Por bando</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Household</source>
        <translation>La casa</translation>
    </message>
    <message numerus="yes">
        <source>Rating %1, after %n rated match(es).</source>
        <translation>
            <numerusform>Elo %1, tras %Ln partida con Elo.</numerusform>
            <numerusform>Elo %1, tras %Ln partidas con Elo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The chart runs from %1 to %2, between ratings of %3 and %4.</source>
        <translation>La gráfica va del %1 al %2, con un Elo entre %3 y %4.</translation>
    </message>
    <message>
        <source>A hollow point is an unsure one.</source>
        <translation>Un punto hueco es provisional.</translation>
    </message>
</context>
<context>
    <name>gameverse::GameSaveModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>The game is saved as %1.</source>
        <translation>La partida se ha guardado como %1.</translation>
    </message>
    <message>
        <source>The game was not added to %1. %2</source>
        <translation>La partida no se añadió a %1. %2</translation>
    </message>
    <message>
        <source>The game is in %1 already.</source>
        <translation>La partida ya está en %1.</translation>
    </message>
    <message>
        <source>The game is added to %1.</source>
        <translation>La partida se ha añadido a %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::HistoryModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Todos los resultados</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Only board games can be replayed.</source>
        <translation>Solo los juegos de tablero tienen repetición.</translation>
    </message>
    <message>
        <source>This match has no record of moves to replay.</source>
        <translation>Esta partida no tiene jugadas registradas para la repetición.</translation>
    </message>
    <message>
        <source>This match cannot be replayed. %1</source>
        <translation>No se puede ver la repetición de esta partida. %1</translation>
    </message>
    <message>
        <source>No matches.</source>
        <translation>No hay partidas.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>network</source>
        <translation>en red</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 a %3</translation>
    </message>
    <message>
        <source>%1 %2–%3</source>
        <translation>%1 %2–%3</translation>
    </message>
    <message>
        <source>opponent resigned</source>
        <translation>el rival se rindió</translation>
    </message>
    <message>
        <source>conceded</source>
        <translation>te rendiste</translation>
    </message>
    <message>
        <source>opponent dropped</source>
        <translation>rival desconectado</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>desconexión</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>por tiempo</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>pactado</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>pistas</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>deshacer</translation>
    </message>
    <message>
        <source>Result: %1. Game: %2. Player: %3. Opponent: %4. Length: %5. Finished: %6.</source>
        <translation>Resultado: %1. Juego: %2. Jugador: %3. Rival: %4. Duración: %5. Fecha: %6.</translation>
    </message>
    <message>
        <source>Matches of %1.csv</source>
        <translation>Partidas de %1.csv</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) written to %1.</source>
        <translation>
            <numerusform>Se ha exportado %Ln partida a %1.</numerusform>
            <numerusform>Se han exportado %Ln partidas a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>claimed</source>
        <translation>por reclamación</translation>
    </message>
</context>
<context>
    <name>gameverse::HomeModel</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Problema del día</translation>
    </message>
    <message>
        <source>Solved. There is another tomorrow.</source>
        <translation>Resuelto. Mañana habrá otro.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Encuentra la mejor jugada.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Te damos la bienvenida</translation>
    </message>
    <message>
        <source>Tell us your name</source>
        <translation>Dinos tu nombre</translation>
    </message>
    <message>
        <source>Until then you are %1.</source>
        <translation>Hasta entonces eres %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n rated match(es)</source>
        <translation>
            <numerusform>%Ln partida con Elo</numerusform>
            <numerusform>%Ln partidas con Elo</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::Inbox</name>
    <message>
        <source>There is no file called %1.</source>
        <translation>No hay ningún archivo llamado %1.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Solo se puede abrir un archivo a la vez.</translation>
    </message>
    <message>
        <source>That is a link. Download the file, and then open it.</source>
        <translation>Eso es un enlace. Descarga el archivo y ábrelo después.</translation>
    </message>
    <message>
        <source>There is no text. Copy a game, a FEN or a file first.</source>
        <translation>No hay texto. Copia antes una partida, un FEN o un archivo.</translation>
    </message>
    <message>
        <source>Dropped text</source>
        <translation>Texto arrastrado</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Finish or leave this game first.</source>
        <translation>Antes, termina esta partida o sal de ella.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
</context>
<context>
    <name>gameverse::KeptMatches</name>
    <message>
        <source>Your kept matches could not be read. %1</source>
        <translation>No se pudieron leer tus partidas guardadas. %1</translation>
    </message>
    <message>
        <source>Your kept match of %1 is damaged.</source>
        <translation>Tu partida guardada de %1 está dañada.</translation>
    </message>
    <message>
        <source>The match in progress is not saved. %1</source>
        <translation>La partida en curso no está guardada. %1</translation>
    </message>
    <message>
        <source>Another copy of the program has played %1 too. Both matches are kept, and once one is over you can continue the other.</source>
        <translation>Otra copia del programa también ha jugado a %1. Se guardan las dos partidas, y al terminar una podrás continuar la otra.</translation>
    </message>
    <message>
        <source>You have more than one kept match of %1. Once one is over you can continue the next.</source>
        <translation>Tienes más de una partida guardada de %1. Cuando termine una podrás continuar la siguiente.</translation>
    </message>
    <message>
        <source>It has been set aside. History has a list of those, from which it may be recovered.</source>
        <translation>Se ha apartado. En el historial hay una lista desde la que quizá se pueda recuperar.</translation>
    </message>
</context>
<context>
    <name>gameverse::LevelChoice</name>
    <message>
        <source>rated %1</source>
        <translation>Elo %1</translation>
    </message>
</context>
<context>
    <name>gameverse::LibraryModel</name>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>No game matches “%1”.</source>
        <translation>Ningún juego coincide con «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s), starting with %1.</source>
        <translation>
            <numerusform>%Ln juego: %1.</numerusform>
            <numerusform>%Ln juegos; el primero es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Clásicos</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>The games that you play will be here.</source>
        <translation>Aquí aparecerán los juegos a los que juegues.</translation>
    </message>
    <message>
        <source>No favourites yet. Choose a game&apos;s star, or press %1 on it.</source>
        <translation>Aún no hay favoritos. Elige la estrella de un juego o pulsa %1 sobre él.</translation>
    </message>
    <message>
        <source>%1 is a favourite.</source>
        <translation>%1 está en favoritos.</translation>
    </message>
    <message>
        <source>%1 is no longer a favourite.</source>
        <translation>%1 ya no está en favoritos.</translation>
    </message>
</context>
<context>
    <name>gameverse::Lineup</name>
    <message>
        <source>“%1” is a profile. Choose it from the list, so that the match counts, or give the guest another name.</source>
        <translation>«%1» es un perfil. Elígelo en la lista para que la partida cuente, o dale otro nombre al invitado.</translation>
    </message>
    <message>
        <source>The players need different names.</source>
        <translation>Los jugadores necesitan nombres distintos.</translation>
    </message>
</context>
<context>
    <name>gameverse::Link</name>
    <message>
        <source>There was no answer</source>
        <translation>No hubo respuesta</translation>
    </message>
    <message>
        <source>Messages came too fast</source>
        <translation>Los mensajes llegaron demasiado rápido</translation>
    </message>
    <message>
        <source>A message was too large</source>
        <translation>Un mensaje era demasiado grande</translation>
    </message>
    <message>
        <source>Nothing is listening there</source>
        <translation>Nada acepta conexiones en esa dirección</translation>
    </message>
    <message>
        <source>No computer has that name</source>
        <translation>Ningún equipo tiene ese nombre</translation>
    </message>
    <message>
        <source>The connection was closed</source>
        <translation>Se cerró la conexión</translation>
    </message>
    <message>
        <source>What answered is not a referee</source>
        <translation>Lo que respondió no es un árbitro</translation>
    </message>
</context>
<context>
    <name>gameverse::LobbyModel</name>
    <message>
        <source>%1 offers %2.</source>
        <translation>%1 propone jugar a %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s) can be joined.</source>
        <translation>
            <numerusform>Hay %Ln partida nueva a la que unirse.</numerusform>
            <numerusform>Hay %Ln partidas nuevas a las que unirse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to join.</source>
        <translation>
            <numerusform>%Ln partida a la que unirse.</numerusform>
            <numerusform>%Ln partidas a las que unirse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to watch.</source>
        <translation>
            <numerusform>%Ln partida para observar.</numerusform>
            <numerusform>%Ln partidas para observar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s) not shown.</source>
        <translation>
            <numerusform>Hay %Ln partida más que no se muestra.</numerusform>
            <numerusform>Hay %Ln partidas más que no se muestran.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneos</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Mejores</translation>
    </message>
    <message>
        <source>%1 seeks a game of %2.</source>
        <translation>%1 busca una partida de %2.</translation>
    </message>
    <message>
        <source>%1 has come in.</source>
        <translation>Ha entrado %1.</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>Sin conexión.</translation>
    </message>
    <message>
        <source>Nobody else is here.</source>
        <translation>No hay nadie más.</translation>
    </message>
    <message>
        <source>There is no tournament. Set one up, and others can enter it.</source>
        <translation>No hay ningún torneo. Crea uno y otros podrán inscribirse.</translation>
    </message>
    <message>
        <source>Nobody has played a rated game of this here.</source>
        <translation>Aquí nadie ha jugado a esto con Elo.</translation>
    </message>
    <message>
        <source>No games are open. Create one, and others can join it.</source>
        <translation>No hay partidas abiertas. Crea una y otros podrán unirse.</translation>
    </message>
    <message>
        <source>No games are open. The host&apos;s next public game will appear here.</source>
        <translation>No hay partidas abiertas. La próxima partida pública del anfitrión aparecerá aquí.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other player(s) here.</source>
        <translation>
            <numerusform>%Ln jugador más aquí.</numerusform>
            <numerusform>%Ln jugadores más aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>This version cannot play that game. %1</source>
        <translation>Esta versión no admite esa partida. %1</translation>
    </message>
</context>
<context>
    <name>gameverse::MatchClock</name>
    <message>
        <source>%1 +%2</source>
        <extracomment>A clock&apos;s face, and the periods of byo-yomi that are left besides.</extracomment>
        <translation>%1 +%2</translation>
    </message>
</context>
<context>
    <name>gameverse::MatchNarrator</name>
    <message>
        <source>Round %1.</source>
        <translation>Ronda %1.</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Nueva partida.</translation>
    </message>
    <message>
        <source>%1 is chosen.</source>
        <translation>Has elegido %1.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Buscando una pista…</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n second(s) left.</source>
        <translation>
            <numerusform>A %1 le queda %Ln segundo.</numerusform>
            <numerusform>A %1 le quedan %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine has failed. Press Enter on the board to choose what to do.</source>
        <translation>El motor ha fallado. Pulsa Intro en el tablero para elegir qué hacer.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 is thinking.</source>
        <translation>%1 está pensando.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Turno de %1.</translation>
    </message>
    <message>
        <source>%1 has %2 and %3.</source>
        <extracomment>A player&apos;s name, then so many minutes, then so many seconds.</extracomment>
        <translation>%1 tiene %2 y %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%Ln minuto</numerusform>
            <numerusform>%Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Your side: %1.</source>
        <translation>Tu bando: %1.</translation>
    </message>
    <message>
        <source>This match has no clocks.</source>
        <translation>Esta partida no tiene relojes.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n period(s) of byo-yomi.</source>
        <translation>
            <numerusform>Luego, %Ln periodo de byo-yomi.</numerusform>
            <numerusform>Luego, %Ln periodos de byo-yomi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::MatchPresenter</name>
    <message>
        <source>%1 · Round %2</source>
        <translation>%1 · Ronda %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n drawn</source>
        <translation>
            <numerusform>%1 · %Ln empate</numerusform>
            <numerusform>%1 · %Ln empates</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 goes to the answers.</source>
        <translation>%1 lleva a las respuestas.</translation>
    </message>
    <message>
        <source>This match has no hints, and so no estimate of the score.</source>
        <translation>Esta partida no tiene pistas, así que tampoco estimación de la puntuación.</translation>
    </message>
    <message>
        <source>Earlier positions would give the marks away.</source>
        <translation>Las posiciones anteriores revelarían las marcas.</translation>
    </message>
    <message>
        <source>This is the present position.</source>
        <translation>Esta es la posición actual.</translation>
    </message>
    <message>
        <source>The premove is not legal now.</source>
        <translation>La jugada anticipada no es legal ahora.</translation>
    </message>
</context>
<context>
    <name>gameverse::MatchRecorder</name>
    <message>
        <source>Saved to the scores of %1.</source>
        <translation>Se ha guardado en las puntuaciones de %1.</translation>
    </message>
    <message>
        <source>Saved to the history of %1.</source>
        <translation>Se ha guardado en el historial de %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) not saved. %1</source>
        <translation>
            <numerusform>%Ln partida sin guardar. %1</numerusform>
            <numerusform>%Ln partidas sin guardar. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Save to %1</source>
        <translation>Guardar en %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Saved to the tournament.</source>
        <translation>Se ha guardado en el torneo.</translation>
    </message>
    <message>
        <source>No profile played, so it is in nobody&apos;s history.</source>
        <translation>No ha jugado ningún perfil, así que no queda en ningún historial.</translation>
    </message>
</context>
<context>
    <name>gameverse::MenuModel</name>
    <message>
        <source>Your data is still being opened.</source>
        <translation>Tus datos aún se están abriendo.</translation>
    </message>
    <message>
        <source>Welcome, %1.</source>
        <translation>Hola, %1.</translation>
    </message>
    <message>
        <source>%1 continues your match of %2.</source>
        <translation>%1 continúa tu partida de %2.</translation>
    </message>
    <message>
        <source>Welcome. Beside the menu you can give your name, or pick a game.</source>
        <translation>Te damos la bienvenida. Junto al menú puedes dar tu nombre o elegir un juego.</translation>
    </message>
</context>
<context>
    <name>gameverse::MoveBox</name>
    <message>
        <source>“%1” is not a move or a command. Did you mean %2?</source>
        <translation>«%1» no es una jugada ni un comando. ¿Querías decir %2?</translation>
    </message>
    <message>
        <source>“%1” is not a command. Type help for a list.</source>
        <translation>«%1» no es un comando. Escribe ayuda para ver la lista.</translation>
    </message>
    <message>
        <source>“%1” is not a move or a command. Type help for a list.</source>
        <translation>«%1» no es una jugada ni un comando. Escribe ayuda para ver la lista.</translation>
    </message>
    <message>
        <source>“%1” does not apply here. Type help for a list.</source>
        <translation>«%1» no sirve aquí. Escribe ayuda para ver la lista.</translation>
    </message>
    <message>
        <source>Name a place after it, as in “%1 %2”.</source>
        <translation>Añade un lugar, como en «%1 %2».</translation>
    </message>
    <message>
        <source>Type “%1” with nothing after it.</source>
        <translation>Escribe «%1» sin nada detrás.</translation>
    </message>
    <message>
        <source>Go to the cell, row or column that you name after it</source>
        <translation>Ir a la casilla, fila o columna que escribas detrás</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: Where are they?</source>
        <translation>%1: ¿Dónde están?</translation>
    </message>
</context>
<context>
    <name>gameverse::NearbyFinder</name>
    <message>
        <source>This computer is on no local network.</source>
        <translation>Este equipo no está en ninguna red local.</translation>
    </message>
    <message>
        <source>Nearby games cannot be listened for: %1.</source>
        <translation>No se pueden buscar partidas cercanas: %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::NearbyModel</name>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>No game is announced yet. A host must choose Nearby under Listing.</source>
        <translation>Aún no se anuncia ninguna partida. El anfitrión debe elegir Cercana en Visibilidad.</translation>
    </message>
    <message>
        <source>Join: %1. %2 At %3.</source>
        <extracomment>The host, sentences on the game, and the host&apos;s address.</extracomment>
        <translation>Unirse: %1. %2 En %3.</translation>
    </message>
    <message>
        <source>%1 offers %2.</source>
        <translation>%1 propone jugar a %2.</translation>
    </message>
    <message>
        <source>Listening for games on your network…</source>
        <translation>Buscando partidas en tu red…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) nearby.</source>
        <translation>
            <numerusform>%Ln partida cerca.</numerusform>
            <numerusform>%Ln partidas cerca.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::NewGameModel</name>
    <message>
        <source>Public</source>
        <translation>Pública</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privada</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>Por sorteo</translation>
    </message>
    <message>
        <source>%1 (this computer only)</source>
        <translation>%1 (solo este equipo)</translation>
    </message>
    <message>
        <source>A port is a number up to 65535. Leave it empty for any that is free.</source>
        <translation>El puerto es un número hasta 65535. Déjalo vacío para usar cualquiera libre.</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>Cercana</translation>
    </message>
</context>
<context>
    <name>gameverse::NewServerTournamentModel</name>
    <message numerus="yes">
        <source>In %Ln minute(s)</source>
        <translation>
            <numerusform>Dentro de %Ln minuto</numerusform>
            <numerusform>Dentro de %Ln minutos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::NewTournamentModel</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message numerus="yes">
        <source>There will be %n round(s).</source>
        <translation>
            <numerusform>Habrá %Ln ronda.</numerusform>
            <numerusform>Habrá %Ln rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each round is of the next game in the list. Seeds go by the ratings in the first game, and equal ones by lot. There are no hints and no undo. In a game that has no Beginner or Master, Easy or Hard plays for it.</source>
        <translation>En cada ronda toca el siguiente juego de la lista. Los cabezas de serie siguen el Elo del primer juego y, si es igual, se sortean. No hay pistas ni se puede deshacer. Si un juego no tiene Novato o Maestro, juega Fácil o Difícil.</translation>
    </message>
    <message numerus="yes">
        <source>With %n round(s), there is no room for more games than that.</source>
        <translation>
            <numerusform>Con %Ln ronda no caben más juegos.</numerusform>
            <numerusform>Con %Ln rondas no caben más juegos que rondas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::OnlineDictionary</name>
    <message>
        <source>The dictionary&apos;s address is not valid.</source>
        <translation>La dirección del diccionario no es válida.</translation>
    </message>
    <message>
        <source>The dictionary did not answer in time.</source>
        <translation>El diccionario no respondió a tiempo.</translation>
    </message>
    <message>
        <source>The dictionary could not be reached.</source>
        <translation>No se pudo conectar con el diccionario.</translation>
    </message>
    <message>
        <source>The dictionary&apos;s answer could not be read.</source>
        <translation>No se pudo leer la respuesta del diccionario.</translation>
    </message>
    <message>
        <source>The dictionary answered with status %1.</source>
        <translation>El diccionario respondió con el estado %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::OnlinePlay</name>
    <message>
        <source>Connected.</source>
        <translation>Conexión establecida.</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>Conexión restablecida.</translation>
    </message>
    <message>
        <source>The game is cancelled.</source>
        <translation>Partida cancelada.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
    <message>
        <source>There is no connection to %1. Trying again…</source>
        <translation>No hay conexión con %1. Reintentando…</translation>
    </message>
    <message>
        <source>Waiting for the referee…</source>
        <translation>Esperando al árbitro…</translation>
    </message>
    <message>
        <source>The server has forgotten you.</source>
        <translation>El servidor te ha olvidado.</translation>
    </message>
</context>
<context>
    <name>gameverse::OnlineSession</name>
    <message>
        <source>The connection is back.</source>
        <translation>Conexión restablecida.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1 ha vuelto.</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Has ofrecido tablas.</translation>
    </message>
    <message>
        <source>%1 offers a draw. Do you accept?</source>
        <translation>%1 ofrece tablas. ¿Aceptas?</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 ofrece tablas.</translation>
    </message>
    <message>
        <source>There can be no rematch.</source>
        <translation>No puede haber revancha.</translation>
    </message>
    <message>
        <source>Game over.</source>
        <translation>Fin de la partida.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Solo estás observando.</translation>
    </message>
    <message>
        <source>Your move is on its way.</source>
        <translation>Tu jugada se está enviando.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 se ha ido.</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>No se puede contactar con %1.</translation>
    </message>
    <message>
        <source>Waiting for %1 to accept a rematch.</source>
        <translation>Esperando a que %1 acepte la revancha.</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 quiere la revancha.</translation>
    </message>
    <message numerus="yes">
        <source>The connection to the referee is lost. Trying again for %n more second(s).</source>
        <translation>
            <numerusform>Se perdió la conexión con el árbitro. Se reintentará durante %Ln segundo más.</numerusform>
            <numerusform>Se perdió la conexión con el árbitro. Se reintentará durante %Ln segundos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost the connection, and has %n second(s) to come back.</source>
        <translation>
            <numerusform>%1 ha perdido la conexión y tiene %Ln segundo para volver.</numerusform>
            <numerusform>%1 ha perdido la conexión y tiene %Ln segundos para volver.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have asked to take your move back.</source>
        <translation>Has pedido deshacer tu jugada.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you allow it?</source>
        <translation>%1 pide deshacer una jugada. ¿Lo permites?</translation>
    </message>
    <message>
        <source>Allow It</source>
        <translation>Permitirlo</translation>
    </message>
    <message>
        <source>The move stands.</source>
        <translation>La jugada se mantiene.</translation>
    </message>
    <message>
        <source>A network match has no hints.</source>
        <translation>En una partida en red no hay pistas.</translation>
    </message>
    <message>
        <source>A rated game has no takebacks.</source>
        <translation>En una partida con Elo no se deshacen jugadas.</translation>
    </message>
    <message>
        <source>The other player&apos;s program or the referee has no takebacks.</source>
        <translation>El programa de tu rival o el árbitro no permite deshacer jugadas.</translation>
    </message>
    <message>
        <source>That cannot be sent, as there is no connection.</source>
        <translation>No se puede enviar, porque no hay conexión.</translation>
    </message>
    <message>
        <source>A request for a takeback waits for its answer.</source>
        <translation>Hay una petición de deshacer que espera respuesta.</translation>
    </message>
</context>
<context>
    <name>gameverse::OpenFileModel</name>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>No se abrió %1. %2</translation>
    </message>
</context>
<context>
    <name>gameverse::PackLibrary</name>
    <message>
        <source>The pack %1 has been removed.</source>
        <translation>Se ha quitado el paquete %1.</translation>
    </message>
    <message>
        <source>The pack %1 cannot be used. %2</source>
        <translation>No se puede usar el paquete %1. %2</translation>
    </message>
</context>
<context>
    <name>gameverse::PackPreviewModel</name>
    <message>
        <source>%1 Right: %2. Wrong: %3.</source>
        <translation>%1 Correcta: %2. Incorrectas: %3.</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Encabezados</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Una pregunta</translation>
    </message>
    <message>
        <source>Read as signs</source>
        <translation>Leerlos como signos</translation>
    </message>
    <message>
        <source>Keep as written</source>
        <translation>Dejarlos como están</translation>
    </message>
    <message>
        <source>%1, such as %2</source>
        <translation>%1, por ejemplo %2</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>The first row holds</source>
        <translation>La primera fila contiene</translation>
    </message>
    <message>
        <source>HTML codes</source>
        <translation>Códigos HTML</translation>
    </message>
    <message>
        <source>If the text looks wrong, choose another encoding.</source>
        <translation>Si el texto no se ve bien, elige otra codificación.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) can be imported.</source>
        <translation>
            <numerusform>Se puede importar %Ln pregunta.</numerusform>
            <numerusform>Se pueden importar %Ln preguntas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be read.</source>
        <translation>
            <numerusform>No se puede leer %Ln fila.</numerusform>
            <numerusform>No se pueden leer %Ln filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say what each column holds, or change the file.</source>
        <translation>Indica qué contiene cada columna o modifica el archivo.</translation>
    </message>
    <message>
        <source>See the notes before you import.</source>
        <translation>Lee las notas antes de importar.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message numerus="yes">
        <source>%1 is imported, with %n question(s), and chosen for the next game.</source>
        <translation>
            <numerusform>Se ha importado %1, con %Ln pregunta, y se usará en la próxima partida.</numerusform>
            <numerusform>Se ha importado %1, con %Ln preguntas, y se usará en la próxima partida.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::PacksModel</name>
    <message>
        <source>The pack %1 has been removed.</source>
        <translation>Se ha quitado el paquete %1.</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañado</translation>
    </message>
    <message>
        <source>%1. Questions: %2. Categories: %3.</source>
        <translation>%1. Preguntas: %2. Categorías: %3.</translation>
    </message>
</context>
<context>
    <name>gameverse::PadInput</name>
    <message>
        <source>Gamepads cannot be used: %1</source>
        <translation>No se pueden usar los mandos: %1</translation>
    </message>
    <message>
        <source>%1 brings the keyboard.</source>
        <translation>%1 muestra el teclado.</translation>
    </message>
    <message>
        <source>Pad %1 is connected: %2.</source>
        <translation>Mando %1 conectado: %2.</translation>
    </message>
    <message>
        <source>Pad %1 is disconnected.</source>
        <translation>Mando %1 desconectado.</translation>
    </message>
</context>
<context>
    <name>gameverse::PairingModel</name>
    <message>
        <source>Looking for an opponent</source>
        <translation>Buscando rival</translation>
    </message>
    <message>
        <source>Waiting for your opponent</source>
        <translation>Esperando a tu rival</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando a %1</translation>
    </message>
    <message>
        <source>The match begins if they accept your challenge.</source>
        <translation>La partida empieza si acepta tu desafío.</translation>
    </message>
    <message numerus="yes">
        <source>You win by forfeit unless they come within %Ln second(s).</source>
        <translation>
            <numerusform>Ganas por incomparecencia si no acude en %Ln segundo.</numerusform>
            <numerusform>Ganas por incomparecencia si no acude en %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>An opponent of any rating will do now.</source>
        <translation>Ya vale un rival de cualquier Elo.</translation>
    </message>
    <message>
        <source>An opponent may be up to %1 points from your rating. That widens as you wait.</source>
        <translation>El rival puede estar hasta a %1 puntos de tu Elo. El margen crece mientras esperas.</translation>
    </message>
    <message>
        <source>Stop Looking</source>
        <translation>Dejar de buscar</translation>
    </message>
    <message>
        <source>Cancel Challenge</source>
        <translation>Cancelar desafío</translation>
    </message>
    <message>
        <source>Back to Tournament</source>
        <translation>Volver al torneo</translation>
    </message>
</context>
<context>
    <name>gameverse::PhraseModel</name>
    <message>
        <source>You say: %1</source>
        <translation>Dices: %1</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 dice: %2</translation>
    </message>
</context>
<context>
    <name>gameverse::PingPongSession</name>
    <message>
        <source>Audio Guide practice</source>
        <translation>Práctica de la Guía sonora</translation>
    </message>
</context>
<context>
    <name>gameverse::PositionEditor</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>El tablero está vacío.</translation>
    </message>
</context>
<context>
    <name>gameverse::ProblemModel</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Play a Match</source>
        <translation>Jugar partida</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>That is the move that was played. Look for another.</source>
        <translation>Esa es la jugada que se hizo. Busca otra.</translation>
    </message>
</context>
<context>
    <name>gameverse::Profiles</name>
    <message>
        <source>Player 1</source>
        <translation>Jugador 1</translation>
    </message>
    <message>
        <source>%1 is created, and active.</source>
        <translation>Se ha creado y activado el perfil %1.</translation>
    </message>
    <message>
        <source>Renamed to %1.</source>
        <translation>Ahora se llama %1.</translation>
    </message>
    <message>
        <source>%1 is active.</source>
        <translation>Perfil activo: %1.</translation>
    </message>
    <message>
        <source>%1 is deleted. %2 is active.</source>
        <translation>Se ha eliminado el perfil %1. Perfil activo: %2.</translation>
    </message>
</context>
<context>
    <name>gameverse::Readout</name>
    <message>
        <source>%3 %L1 of %L2</source>
        <extracomment>A line of a long answer, its number, and how many there are.</extracomment>
        <translation>%3 %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>gameverse::Referee</name>
    <message>
        <source>Port %1 of %2 cannot be opened: %3.</source>
        <translation>No se puede abrir el puerto %1 de %2: %3.</translation>
    </message>
</context>
<context>
    <name>gameverse::ReplayModel</name>
    <message>
        <source>No other line parts from this move.</source>
        <translation>De esta jugada no sale otra línea.</translation>
    </message>
    <message>
        <source>This is the main line.</source>
        <translation>Esta es la línea principal.</translation>
    </message>
    <message>
        <source>The review found no mistakes.</source>
        <translation>El análisis no encontró errores.</translation>
    </message>
    <message>
        <source>The review has no better move to look for here.</source>
        <translation>El análisis no tiene aquí una jugada mejor que buscar.</translation>
    </message>
</context>
<context>
    <name>gameverse::ReviewModel</name>
    <message>
        <source>The review could not be kept. %1</source>
        <translation>No se pudo guardar el análisis. %1</translation>
    </message>
    <message>
        <source>Reviewing: %1% done.</source>
        <translation>Analizando: %1% completado.</translation>
    </message>
    <message>
        <source>This line has moves that are not reviewed.</source>
        <translation>Esta línea tiene jugadas sin analizar.</translation>
    </message>
    <message>
        <source>Review done.</source>
        <translation>Análisis terminado.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged.</source>
        <translation>
            <numerusform>No se pudo evaluar %Ln jugada.</numerusform>
            <numerusform>No se pudieron evaluar %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%Ln error grave</numerusform>
            <numerusform>%Ln errores graves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccurate move(s)</source>
        <translation>
            <numerusform>%Ln imprecisión</numerusform>
            <numerusform>%Ln imprecisiones</numerusform>
        </translation>
    </message>
    <message>
        <source>no mistakes found</source>
        <translation>sin errores encontrados</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>precisión del %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>gameverse::SaveModel</name>
    <message>
        <source>Type a name for the file.</source>
        <translation>Escribe un nombre para el archivo.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
</context>
<context>
    <name>gameverse::ScreenKeyboard</name>
    <message>
        <source>capital %1</source>
        <translation>%1 mayúscula</translation>
    </message>
    <message>
        <source>Keyboard, on %1.</source>
        <translation>Teclado, en %1.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar todo</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>The next letter is a capital.</source>
        <translation>La próxima letra irá en mayúscula.</translation>
    </message>
    <message>
        <source>Small letters.</source>
        <translation>Minúsculas.</translation>
    </message>
    <message>
        <source>Latin letters.</source>
        <translation>Letras latinas.</translation>
    </message>
    <message>
        <source>Accents and signs.</source>
        <translation>Acentos y signos.</translation>
    </message>
    <message>
        <source>Arabic letters.</source>
        <translation>Letras árabes.</translation>
    </message>
    <message>
        <source>The keyboard is closed.</source>
        <translation>Teclado cerrado.</translation>
    </message>
</context>
<context>
    <name>gameverse::SeatChoice</name>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>gameverse::SeekModel</name>
    <message>
        <source>No other</source>
        <translation>Ningún otro</translation>
    </message>
</context>
<context>
    <name>gameverse::ServerTournamentModel</name>
    <message>
        <source>It starts at its time, or as soon as it is full, and needs three players. Every game is rated. You have two minutes to come to each of your games, and as long for your first move. Whoever does not come forfeits, and is withdrawn.</source>
        <translation>Empieza a su hora, o en cuanto se llena, y necesita tres jugadores. Todas las partidas son con Elo. Tienes dos minutos para acudir a cada partida, y otros dos para tu primera jugada. Quien no acude pierde y queda retirado.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>Esperando al servidor…</translation>
    </message>
    <message>
        <source>The tournament is cancelled, as too few have entered.</source>
        <translation>El torneo se cancela por falta de inscritos.</translation>
    </message>
    <message>
        <source>Places taken: %1 of %2.</source>
        <translation>Plazas ocupadas: %1 de %2.</translation>
    </message>
    <message>
        <source>You have entered.</source>
        <translation>Te has inscrito.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>You will be called for your next game.</source>
        <translation>Se te avisará para tu próxima partida.</translation>
    </message>
    <message>
        <source>You are out of the tournament.</source>
        <translation>Estás fuera del torneo.</translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln second(s) to come.</source>
        <translation>
            <numerusform>Tienes %Ln segundo para acudir.</numerusform>
            <numerusform>Tienes %Ln segundos para acudir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Inscribirse</translation>
    </message>
    <message>
        <source>Back to Lobby</source>
        <translation>Volver a la sala</translation>
    </message>
</context>
<context>
    <name>gameverse::Session</name>
    <message>
        <source>The match is kept for later.</source>
        <translation>Partida guardada para después.</translation>
    </message>
    <message>
        <source>The match is discarded.</source>
        <translation>Partida descartada.</translation>
    </message>
</context>
<context>
    <name>gameverse::SessionKeeper</name>
    <message>
        <source>This match has gone on in another copy of the program. If you play on here, both are kept.</source>
        <translation>Esta partida ha seguido en otra copia del programa. Si sigues jugando aquí, se guardan las dos.</translation>
    </message>
</context>
<context>
    <name>gameverse::SetAsideModel</name>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>No match has been set aside.</source>
        <translation>No se ha apartado ninguna partida.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última partida</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>It is sound, and waits behind another match of that game.</source>
        <translation>Está bien, y espera detrás de otra partida de ese juego.</translation>
    </message>
    <message>
        <source>%1, last played %2. %3</source>
        <translation>%1, jugada por última vez el %2. %3</translation>
    </message>
    <message>
        <source>Make %1 the active profile first.</source>
        <translation>Activa antes el perfil %1.</translation>
    </message>
    <message>
        <source>This version does not have that game.</source>
        <translation>Esta versión no tiene ese juego.</translation>
    </message>
    <message>
        <source>No move of that match can be read. It can still be exported.</source>
        <translation>No se puede leer ninguna jugada de esa partida. Aún se puede exportar.</translation>
    </message>
    <message numerus="yes">
        <source>Its last %n step(s) could not be recovered.</source>
        <translation>
            <numerusform>No se ha podido recuperar %Ln paso del final.</numerusform>
            <numerusform>No se han podido recuperar sus últimos %Ln pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set-aside match of %1.json</source>
        <translation>Partida apartada de %1.json</translation>
    </message>
    <message>
        <source>The match is written to %1.</source>
        <translation>La partida se ha escrito en %1.</translation>
    </message>
    <message>
        <source>The match is deleted.</source>
        <translation>La partida se ha eliminado.</translation>
    </message>
</context>
<context>
    <name>gameverse::Settings</name>
    <message>
        <source>Master Volume</source>
        <translation>Volumen general</translation>
    </message>
    <message>
        <source>UI Volume</source>
        <translation>Volumen de interfaz</translation>
    </message>
    <message>
        <source>Gameplay Volume</source>
        <translation>Volumen de juego</translation>
    </message>
    <message>
        <source>Achievement Volume</source>
        <translation>Volumen de logros</translation>
    </message>
    <message>
        <source>Mute All</source>
        <translation>Silenciar todo</translation>
    </message>
    <message>
        <source>Reduced Motion</source>
        <translation>Reducir movimiento</translation>
    </message>
    <message>
        <source>Audio Guide</source>
        <translation>Guía sonora</translation>
    </message>
    <message>
        <source>Online Dictionary</source>
        <translation>Diccionario en línea</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Announcements</source>
        <translation>Anuncios</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completos</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Breves</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>NATO words</source>
        <translation>Alfabeto OTAN</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The address is unchanged: it must be a web address that begins with http:// or https://.</source>
        <translation>La dirección no se ha cambiado: debe ser una dirección web que empiece por http:// o https://.</translation>
    </message>
    <message>
        <source>The stored %1 is not valid, so its default applies.</source>
        <translation>El valor guardado de «%1» no es válido, así que se usa el predeterminado.</translation>
    </message>
    <message>
        <source>Your changes apply, but are not saved.</source>
        <translation>Tus cambios se aplican, pero no se guardan.</translation>
    </message>
    <message>
        <source>Large Board</source>
        <translation>Tablero grande</translation>
    </message>
    <message>
        <source>Built-in Speech</source>
        <translation>Voz integrada</translation>
    </message>
    <message>
        <source>Speech Rate</source>
        <translation>Velocidad del habla</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <translation>Silenciar frases</translation>
    </message>
    <message>
        <source>Board Colours</source>
        <translation>Colores del tablero</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
</context>
<context>
    <name>gameverse::SettingsModel</name>
    <message>
        <source>The settings are back at their defaults.</source>
        <translation>Se han restablecido los ajustes predeterminados.</translation>
    </message>
    <message>
        <source>The address is saved.</source>
        <translation>Dirección guardada.</translation>
    </message>
</context>
<context>
    <name>gameverse::SetupModel</name>
    <message>
        <source>Player 2</source>
        <translation>Jugador 2</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Its rating is tied to Stockfish&apos;s Elo levels.</source>
        <translation>Su Elo está ajustado a los niveles de Elo de Stockfish.</translation>
    </message>
    <message>
        <source>Its rating is on our own scale, where random moves have 400.</source>
        <translation>Su Elo sigue nuestra propia escala, en la que jugar al azar vale 400.</translation>
    </message>
    <message>
        <source>Match My Level</source>
        <translation>A mi nivel</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>Por sorteo</translation>
    </message>
    <message>
        <source>Match My Level chose it, from your rated matches, as the nearest to an even game.</source>
        <translation>Según tus partidas con Elo, es el nivel que más se acerca a una partida igualada.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
</context>
<context>
    <name>gameverse::SoloSession</name>
    <message>
        <source>A practice is not ranked.</source>
        <translation>Las prácticas no entran en la clasificación.</translation>
    </message>
    <message>
        <source>That is your best.</source>
        <translation>Es tu mejor resultado.</translation>
    </message>
    <message>
        <source>That is number %1 in your top ten.</source>
        <translation>Ocupa el puesto %1 entre tus diez mejores.</translation>
    </message>
    <message>
        <source>Retry %1</source>
        <translation>Reintentar %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Lesson in playing by ear</source>
        <translation>Lección para jugar de oído</translation>
    </message>
</context>
<context>
    <name>gameverse::SoloSetup</name>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Las mías</translation>
    </message>
    <message>
        <source>Household</source>
        <translation>La casa</translation>
    </message>
</context>
<context>
    <name>gameverse::StallWatch</name>
    <message numerus="yes">
        <source>Make your first move within %Ln second(s), or you lose.</source>
        <translation>
            <numerusform>Haz tu primera jugada en %Ln segundo o perderás.</numerusform>
            <numerusform>Haz tu primera jugada en %Ln segundos o perderás.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move within %Ln second(s), or %1 may claim the game.</source>
        <translation>
            <numerusform>Mueve en %Ln segundo o %1 podrá reclamar la partida.</numerusform>
            <numerusform>Mueve en %Ln segundos o %1 podrá reclamar la partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move now: %1 may claim the game.</source>
        <translation>Mueve ya: %1 puede reclamar la partida.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is warned, and has %Ln second(s) to move.</source>
        <translation>
            <numerusform>%1 ha recibido el aviso y tiene %Ln segundo para mover.</numerusform>
            <numerusform>%1 ha recibido el aviso y tiene %Ln segundos para mover.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has still not moved. %2 claims the game.</source>
        <translation>%1 sigue sin mover. Con %2 reclamas la partida.</translation>
    </message>
    <message>
        <source>%1 has not moved for a while. %2 gives a warning.</source>
        <translation>%1 lleva un rato sin mover. Con %2 le avisas.</translation>
    </message>
    <message>
        <source>Once both have moved, a player who takes three minutes can be warned.</source>
        <translation>Cuando ambos han movido, se puede avisar a quien tarde tres minutos.</translation>
    </message>
    <message numerus="yes">
        <source>You can warn %1 in %Ln second(s).</source>
        <translation>
            <numerusform>Podrás avisar a %1 dentro de %Ln segundo.</numerusform>
            <numerusform>Podrás avisar a %1 dentro de %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Reclamar</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>Avisar</translation>
    </message>
</context>
<context>
    <name>gameverse::StatisticsModel</name>
    <message>
        <source>A game for one player counts towards no win rate or streak.</source>
        <translation>Los juegos de un jugador no cuentan para el porcentaje de victorias ni para las rachas.</translation>
    </message>
    <message>
        <source>Newest first: %1.</source>
        <translation>De más reciente a más antigua: %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::StoredKeymap</name>
    <message>
        <source>The stored keys and buttons are not valid, so the defaults apply.</source>
        <translation>Las teclas y los botones guardados no son válidos, así que se usan los predeterminados.</translation>
    </message>
</context>
<context>
    <name>gameverse::StudyModel</name>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Tu nivel en problemas es %1.</translation>
    </message>
    <message>
        <source>Solved: %1 of %2.</source>
        <translation>Resueltos: %1 de %2.</translation>
    </message>
    <message>
        <source>You have solved it. There is another tomorrow.</source>
        <translation>Ya lo has resuelto. Mañana habrá otro.</translation>
    </message>
    <message>
        <source>The same one for everyone.</source>
        <translation>El mismo para todos.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) from your reviews to put right.</source>
        <translation>
            <numerusform>%Ln error de tus análisis por corregir.</numerusform>
            <numerusform>%Ln errores de tus análisis por corregir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review a match of yours, and its mistakes come here.</source>
        <translation>Analiza una partida tuya y sus errores aparecerán aquí.</translation>
    </message>
</context>
<context>
    <name>gameverse::SubwordsNarrator</name>
    <message>
        <source>Score: %1.</source>
        <translation>Puntos: %1.</translation>
    </message>
    <message>
        <source>%1 is looking for words in &quot;%2&quot;.</source>
        <translation>%1 está buscando palabras en «%2».</translation>
    </message>
    <message>
        <source>The root is %1: %2.</source>
        <translation>La palabra base es %1: %2.</translation>
    </message>
    <message>
        <source>%1 · Round %2</source>
        <translation>%1 · Ronda %2</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>This round has a new root.</source>
        <translation>Esta ronda tiene una nueva palabra base.</translation>
    </message>
    <message>
        <source>The words that have been claimed are locked out.</source>
        <translation>Las palabras ya encontradas quedan bloqueadas.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) from when the letters appear.</source>
        <translation>
            <numerusform>Tienes %Ln segundo desde que aparezcan las letras.</numerusform>
            <numerusform>Tienes %Ln segundos desde que aparezcan las letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 to type a word.</source>
        <translation>Pulsa %1 para escribir una palabra.</translation>
    </message>
    <message>
        <source>Type or tap a word, and press Enter.</source>
        <translation>Escribe una palabra o toca sus letras y pulsa Intro.</translation>
    </message>
    <message>
        <source>Take as long as you like, then press End Turn or %1.</source>
        <translation>Tómate el tiempo que quieras y luego pulsa Terminar o %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::SubwordsSession</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>Queda %Ln segundo.</numerusform>
            <numerusform>Quedan %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>Cleared.</source>
        <translation>Palabra borrada.</translation>
    </message>
    <message>
        <source>Checking &quot;%1&quot;…</source>
        <translation>Comprobando «%1»…</translation>
    </message>
    <message>
        <source>Could not check &quot;%1&quot;. %2</source>
        <translation>No se pudo comprobar «%1». %2</translation>
    </message>
    <message>
        <source>Typed: %1.</source>
        <translation>Has escrito: %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>gameverse::Synthesizer</name>
    <message>
        <source>This copy was built without Qt TextToSpeech</source>
        <translation>Esta copia se compiló sin Qt TextToSpeech</translation>
    </message>
    <message>
        <source>No speech engine is installed</source>
        <translation>No hay ningún motor de voz instalado</translation>
    </message>
</context>
<context>
    <name>gameverse::TemplateSaveModel</name>
    <message>
        <source>My questions</source>
        <extracomment>The name of a file.</extracomment>
        <translation>Mis preguntas</translation>
    </message>
    <message>
        <source>The template is saved as %1. Fill it in with a spreadsheet, save it as CSV, and import it.</source>
        <translation>La plantilla se ha guardado como %1. Rellénala en una hoja de cálculo, guárdala como CSV e impórtala.</translation>
    </message>
</context>
<context>
    <name>gameverse::ToastQueue</name>
    <message>
        <source>Achievement unlocked: %1.</source>
        <translation>Logro desbloqueado: %1.</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <extracomment>An achievement, and the profile that has earned it.</extracomment>
        <translation>%1, para %2</translation>
    </message>
</context>
<context>
    <name>gameverse::TournamentModel</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Play themselves</source>
        <translation>Se juegan solas</translation>
    </message>
    <message>
        <source>Wait to be watched</source>
        <translation>Esperan a que las veas</translation>
    </message>
    <message>
        <source>The tournament is written to %1.</source>
        <translation>El torneo se ha escrito en %1.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>That game was not played.</source>
        <translation>Esa partida no se jugó.</translation>
    </message>
    <message>
        <source>This version does not have that game.</source>
        <translation>Esta versión no tiene ese juego.</translation>
    </message>
    <message>
        <source>That game waits until this round is over.</source>
        <translation>Esa partida espera a que termine esta ronda.</translation>
    </message>
    <message>
        <source>Only board games can be replayed.</source>
        <translation>Solo los juegos de tablero tienen repetición.</translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 se ha retirado.</translation>
    </message>
</context>
<context>
    <name>gameverse::TournamentsModel</name>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>No tournaments yet.</source>
        <translation>Aún no hay torneos.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última partida</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>%1: it cannot be read.</source>
        <translation>%1: no se puede leer.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2. %3, with %n player(s). Last played %4.</source>
        <translation>
            <numerusform>%1: %2. %3, con %Ln jugador. Última partida: %4.</numerusform>
            <numerusform>%1: %2. %3, con %Ln jugadores. Última partida: %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <translation>Se ha eliminado %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::TriviaSession</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>Queda %Ln segundo.</numerusform>
            <numerusform>Quedan %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The game goes on with the built-in questions.</source>
        <translation>%1 La partida sigue con las preguntas incluidas.</translation>
    </message>
    <message>
        <source>Win all six wedges, and come back to the hub.</source>
        <translation>Consigue las seis cuñas y vuelve al centro.</translation>
    </message>
    <message>
        <source>Score: %1 out of %2.</source>
        <translation>Puntos: %1 de %2.</translation>
    </message>
    <message>
        <source>That is number %1 in your top ten.</source>
        <translation>Ocupa el puesto %1 entre tus diez mejores.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>Ten questions. Answer each with a letter.</source>
        <translation>Diez preguntas. Responde a cada una con una letra.</translation>
    </message>
    <message>
        <source>This question has no choice %1.</source>
        <translation>Esta pregunta no tiene opción %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::TriviaSetup</name>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>Built-in (English)</source>
        <translation>Incluidas (en inglés)</translation>
    </message>
    <message>
        <source>At least one team must be a profile or a guest.</source>
        <translation>Al menos un equipo debe ser un perfil o un invitado.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <extracomment>Questions of every difficulty.</extracomment>
        <translation>Variada</translation>
    </message>
</context>
<context>
    <name>gameverse::TriviaView</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>gameverse::UciAnalyser</name>
    <message>
        <source>The engine does not answer.</source>
        <translation>El motor no responde.</translation>
    </message>
</context>
<context>
    <name>gameverse::WaitingModel</name>
    <message>
        <source>Address %2. Game ID %1.</source>
        <translation>Dirección %2. ID de partida %1.</translation>
    </message>
    <message>
        <source>The invitation is copied.</source>
        <translation>Invitación copiada.</translation>
    </message>
    <message>
        <source>Find Nearby shows it to those on your network.</source>
        <translation>Buscar cerca la muestra a quienes están en tu red.</translation>
    </message>
    <message>
        <source>The match begins as soon as someone joins.</source>
        <translation>La partida empieza en cuanto alguien se una.</translation>
    </message>
</context>
</TS>
