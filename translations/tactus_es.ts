<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>tactus</name>
    <message>
        <source>More than %1 pairs of bodies can meet within one step. Move the bodies apart, or shorten the time step.</source>
        <translation>Más de %1 pares de cuerpos pueden encontrarse en un paso. Separe los cuerpos o acorte el paso de tiempo.</translation>
    </message>
    <message>
        <source>The clock goes back here.</source>
        <translation>El reloj retrocede aquí.</translation>
    </message>
    <message>
        <source>A delay of %1 s is too long for this many sensors. Raise --min-speed.</source>
        <translation>Un retardo de %1 s es demasiado largo para tantos sensores. Aumente --min-speed.</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>The file holds no sound or picture that can be read.</source>
        <translation>El archivo no contiene sonido ni imagen que se pueda leer.</translation>
    </message>
    <message>
        <source>This is not a sound or video file, or it is damaged or unfinished. Playlists are not followed.</source>
        <translation>No es un archivo de sonido o vídeo, o está dañado o incompleto. No se siguen las listas de reproducción.</translation>
    </message>
    <message>
        <source>The file is damaged: its tracks cannot be read.</source>
        <translation>El archivo está dañado: no se pueden leer sus pistas.</translation>
    </message>
    <message>
        <source>The correction &quot;%1&quot; should read like &quot;split leftFoot@floor at 3.2&quot;, and start with one of: %2.</source>
        <translation>La corrección «%1» debe tener la forma «split leftFoot@floor at 3.2» y empezar por una de estas palabras: %2.</translation>
    </message>
    <message>
        <source>Its track of the kind &quot;%1&quot; cannot be decoded.</source>
        <translation>No se puede decodificar su pista de tipo «%1».</translation>
    </message>
    <message>
        <source>Analysing %1…</source>
        <translation>Analizando %1…</translation>
    </message>
    <message>
        <source>%1 has changed since the project was saved. Check that your corrections still apply.</source>
        <translation>%1 ha cambiado desde que se guardó el proyecto. Compruebe que sus correcciones siguen siendo válidas.</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 ha cambiado en el disco.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Import preview…</source>
        <translation>Vista previa de importación…</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Open its settings</source>
        <translation>Abrir sus ajustes</translation>
    </message>
    <message>
        <source>Change the import</source>
        <translation>Cambiar la importación</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>¿Dónde está %1?</translation>
    </message>
    <message>
        <source>Locate files</source>
        <translation>Localizar archivos</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc cancela.</translation>
    </message>
    <message>
        <source>&amp;Report (PDF, HTML)…</source>
        <translation>&amp;Informe (PDF, HTML)…</translation>
    </message>
    <message>
        <source>Report of the whole &amp;project…</source>
        <translation>Informe de todo el &amp;proyecto…</translation>
    </message>
    <message>
        <source>Result (&amp;JSON)…</source>
        <translation>Resultado (&amp;JSON)…</translation>
    </message>
    <message>
        <source>Export the result</source>
        <translation>Exportar el resultado</translation>
    </message>
    <message>
        <source>Main table (&amp;CSV)…</source>
        <translation>Tabla principal (&amp;CSV)…</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Exportar la tabla</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Exportar un informe</translation>
    </message>
    <message>
        <source>Drawing the report…</source>
        <translation>Dibujando el informe…</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>Guardar la figura</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se ha escrito %1.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>Pages of figures</source>
        <translation>Páginas de figuras</translation>
    </message>
    <message>
        <source>Plus and minus zoom. Shift with an arrow key pans or turns.</source>
        <translation>Más y menos hacen zoom. Mayús con una flecha desplaza o gira.</translation>
    </message>
    <message>
        <source>Drag %1</source>
        <translation>Arrastrar %1</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Making the example…</source>
        <translation>Creando el ejemplo…</translation>
    </message>
    <message>
        <source>Files that had moved were found again by their content: %1.</source>
        <translation>Archivos movidos que se han encontrado por su contenido: %1.</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Guardar el proyecto</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Save the project with its settings and corrections?</source>
        <translation>¿Guardar el proyecto con sus ajustes y correcciones?</translation>
    </message>
    <message>
        <source>Tactus ended with unsaved work on %1.</source>
        <translation>Tactus se cerró con trabajo sin guardar el %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Import preview</source>
        <translation>Vista previa de importación</translation>
    </message>
    <message>
        <source>Only for a table without a clock</source>
        <translation>Solo para una tabla sin reloj</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Según el archivo</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Choose what each column holds. For several tracks, type names such as ball_x and ball_y. Any other name makes a channel.</source>
        <translation>Elija qué contiene cada columna. Para varias trayectorias, escriba nombres como ball_x y ball_y. Cualquier otro nombre crea un canal.</translation>
    </message>
    <message>
        <source>&amp;Frame rate (Hz)</source>
        <translation>&amp;Frecuencia de fotogramas (Hz)</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>Signo &amp;decimal</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Las primeras filas</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Contenido de la columna %1</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Número de fotograma</translation>
    </message>
    <message>
        <source>Track name</source>
        <translation>Nombre de trayectoria</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilidad</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Verosimilitud</translation>
    </message>
    <message>
        <source>The unit of %1</source>
        <translation>La unidad de %1</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>This folder holds no file that “%1” reads.</source>
        <translation>Esta carpeta no contiene ningún archivo que «%1» pueda leer.</translation>
    </message>
    <message>
        <source>%1: files of other kinds left out: %2</source>
        <translation>%1: archivos de otros tipos omitidos: %2</translation>
    </message>
    <message>
        <source>A stream may hold at most 4 GiB.</source>
        <translation>Un flujo puede contener como máximo 4 GiB.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>Proyecto &amp;nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open a synthetic e&amp;xample</source>
        <translation>Abrir un e&amp;jemplo sintético</translation>
    </message>
    <message>
        <source>&amp;Import preview…</source>
        <translation>Vista previa de &amp;importación…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Recar&amp;gar</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>G&amp;uardar el proyecto</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>Guardar el proyecto c&amp;omo…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Close this item</source>
        <translation>&amp;Cerrar este elemento</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Table on show (CSV)…</source>
        <translation>Tabla visible (CSV)…</translation>
    </message>
    <message>
        <source>Figure “%1”…</source>
        <translation>Figura «%1»…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Copy the table</source>
        <translation>&amp;Copiar la tabla</translation>
    </message>
    <message>
        <source>Copy as command &amp;line</source>
        <translation>Copiar como &amp;línea de órdenes</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>C&amp;orrections</source>
        <translation>C&amp;orrecciones</translation>
    </message>
    <message>
        <source>Cancel, or select &amp;nothing</source>
        <translation>Cancelar o &amp;quitar la selección</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Tiempo</translation>
    </message>
    <message>
        <source>&amp;Previous event</source>
        <translation>Evento &amp;anterior</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>&amp;Next event</source>
        <translation>Evento &amp;siguiente</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>P&amp;lay or pause</source>
        <translation>&amp;Reproducir o pausar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>One frame &amp;back</source>
        <translation>Un fotograma a&amp;trás</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Left</translation>
    </message>
    <message>
        <source>One frame &amp;forward</source>
        <translation>Un fotograma a&amp;delante</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Right</translation>
    </message>
    <message>
        <source>Leave the &amp;second cursor here</source>
        <translation>Dejar aquí el segundo &amp;cursor</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Analyse between the cursors</source>
        <translation>Analizar &amp;entre los cursores</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Analyse a range</source>
        <translation>Analizar un intervalo</translation>
    </message>
    <message>
        <source>Click a plot for one end of the range and Shift-click for the other, or zoom in on it.</source>
        <translation>Haga clic en una gráfica para un extremo del intervalo y Mayús+clic para el otro, o amplíelo.</translation>
    </message>
    <message>
        <source>Analyse the &amp;whole recording</source>
        <translation>Analizar toda la &amp;grabación</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom &amp;in on the cursor</source>
        <translation>&amp;Ampliar en el cursor</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>A&amp;justar</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Ratón y teclas</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Tactus</source>
        <translation>&amp;Acerca de Tactus</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>Copiar la figura</translation>
    </message>
    <message>
        <source>Save the figure…</source>
        <translation>Guardar la figura…</translation>
    </message>
    <message>
        <source>Save the table as CSV…</source>
        <translation>Guardar la tabla como CSV…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Time cursor</source>
        <translation>Cursor de tiempo</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Listen to</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>No sound output could be opened, so this plays in silence.</source>
        <translation>No se pudo abrir ninguna salida de sonido, así que se reproduce en silencio.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Correcciones</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Notas (%1)</translation>
    </message>
    <message>
        <source>It has more than %1 joints, which is the limit.</source>
        <translation>Tiene más de %1 articulaciones, que es el límite.</translation>
    </message>
    <message>
        <source>A joint&apos;s name has more than %1 letters.</source>
        <translation>El nombre de una articulación tiene más de %1 letras.</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Give --decimal point or --decimal comma.</source>
        <translation>«%1» se puede leer de dos maneras. Indique --decimal point o --decimal comma.</translation>
    </message>
    <message>
        <source>“%1” in column “%2” is not a time.</source>
        <translation>«%1» en la columna «%2» no es un tiempo.</translation>
    </message>
    <message>
        <source>“%1” in column “%2” is not a number.</source>
        <translation>«%1» en la columna «%2» no es un número.</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns.</source>
        <translation>Esta fila tiene %1 celdas, pero la tabla tiene %2 columnas.</translation>
    </message>
    <message>
        <source>This row has the time of line %1, but other values. With --columns, name a column that tells tracks apart, or leave out a clock that is too coarse and give --fps.</source>
        <translation>Esta fila tiene el tiempo de la línea %1, pero otros valores. Indique con --columns una columna que distinga las trayectorias, u omita un reloj demasiado basto e indique --fps.</translation>
    </message>
    <message>
        <source>%1 row without a time was dropped.</source>
        <translation>Se descartó %1 fila sin tiempo.</translation>
    </message>
    <message>
        <source>%1 rows without a time were dropped.</source>
        <translation>Se descartaron %1 filas sin tiempo.</translation>
    </message>
    <message>
        <source>%1 repeated row was dropped.</source>
        <translation>Se descartó %1 fila repetida.</translation>
    </message>
    <message>
        <source>%1 repeated rows were dropped.</source>
        <translation>Se descartaron %1 filas repetidas.</translation>
    </message>
    <message>
        <source>%1 row was dropped because its track has another for the same frame.</source>
        <translation>Se descartó %1 fila porque su trayectoria tiene otra para el mismo fotograma.</translation>
    </message>
    <message>
        <source>%1 rows were dropped because their tracks have others for the same frames.</source>
        <translation>Se descartaron %1 filas porque sus trayectorias tienen otras para los mismos fotogramas.</translation>
    </message>
    <message>
        <source>%1 row was out of time order and was sorted in.</source>
        <translation>%1 fila estaba fuera del orden temporal y se ha ordenado.</translation>
    </message>
    <message>
        <source>%1 rows were out of time order and were sorted in.</source>
        <translation>%1 filas estaban fuera del orden temporal y se han ordenado.</translation>
    </message>
    <message>
        <source>A track can have at most %1 samples.</source>
        <translation>Una trayectoria puede tener como máximo %1 muestras.</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 («%2»)</translation>
    </message>
    <message>
        <source>An object in curly brackets is expected here.</source>
        <translation>Aquí se espera un objeto entre llaves.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys here are %2.</source>
        <translation>La clave «%1» es desconocida. Las claves aquí son %2.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Falta la clave «%1».</translation>
    </message>
    <message>
        <source>A list in square brackets is expected here.</source>
        <translation>Aquí se espera una lista entre corchetes.</translation>
    </message>
    <message>
        <source>The list must have %1 to %2 entries, and it has %3.</source>
        <translation>La lista debe tener de %1 a %2 elementos, y tiene %3.</translation>
    </message>
    <message>
        <source>A text in quotation marks is expected here.</source>
        <translation>Aquí se espera un texto entre comillas.</translation>
    </message>
    <message>
        <source>A number is expected here.</source>
        <translation>Aquí se espera un número.</translation>
    </message>
    <message>
        <source>It must be positive, and it is %1.</source>
        <translation>Debe ser positivo, y es %1.</translation>
    </message>
    <message>
        <source>It must not be negative, and it is %1.</source>
        <translation>No debe ser negativo, y es %1.</translation>
    </message>
    <message>
        <source>It must lie between %1 and %2, and it is %3.</source>
        <translation>Debe estar entre %1 y %2, y es %3.</translation>
    </message>
    <message>
        <source>Two numbers in square brackets are expected here.</source>
        <translation>Aquí se esperan dos números entre corchetes.</translation>
    </message>
    <message>
        <source>Type an entry to add</source>
        <translation>Escriba una entrada nueva</translation>
    </message>
    <message>
        <source>Remove the selected entry</source>
        <translation>Quitar la entrada seleccionada</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, but got “%2”.</source>
        <translation>--%1 espera NOMBRE=VALOR, pero recibió «%2».</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>Save these settings by name, apply saved ones, or reset them</source>
        <translation>Guardar estos ajustes con un nombre, aplicar otros guardados o restablecerlos</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Opens the same file with another analysis that suits it</source>
        <translation>Abre el mismo archivo con otro análisis adecuado</translation>
    </message>
    <message>
        <source>&amp;Save as a preset…</source>
        <translation>&amp;Guardar como preajuste…</translation>
    </message>
    <message>
        <source>Save to a &amp;file…</source>
        <translation>Guardar en un &amp;archivo…</translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation>Guardar los ajustes</translation>
    </message>
    <message>
        <source>&amp;Load from a file…</source>
        <translation>&amp;Cargar de un archivo…</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>Cargar ajustes</translation>
    </message>
    <message>
        <source>&amp;Reset the method</source>
        <translation>&amp;Restablecer el método</translation>
    </message>
    <message>
        <source>Reset the method</source>
        <translation>Restablecer el método</translation>
    </message>
    <message>
        <source>Apply a preset</source>
        <translation>Aplicar un preajuste</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>Guardar como preajuste</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importación</translation>
    </message>
    <message>
        <source>Gaps in the sound are filled with silence (%1, the first at %2 s, %3 s in all).</source>
        <translation>Los huecos del sonido se rellenan con silencio (%1, el primero en %2 s, %3 s en total).</translation>
    </message>
    <message>
        <source>Sound whose timestamps overlap is left out (in %1 places, the first at %2 s, %3 s in all).</source>
        <translation>Se omite el sonido cuyas marcas de tiempo se solapan (en %1 puntos, el primero en %2 s, %3 s en total).</translation>
    </message>
    <message>
        <source>The timestamps start again, and the sound is simply joined there (in %1 places, the first at %2 s, by %3 s in all).</source>
        <translation>Las marcas de tiempo vuelven a empezar y el sonido se une sin más (en %1 puntos, el primero en %2 s, %3 s en total).</translation>
    </message>
    <message>
        <source>Cannot keep the decoded sound in %1: %2</source>
        <translation>No se puede guardar el sonido decodificado en %1: %2</translation>
    </message>
    <message>
        <source>Cannot read the decoded sound back from %1.</source>
        <translation>No se puede volver a leer el sonido decodificado de %1.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>When did things touch, and what does that tell us?</source>
        <translation>¿Cuándo se tocaron las cosas y qué nos dice eso?</translation>
    </message>
    <message>
        <source>Drop trajectories, motion capture, or recordings of one event on this window.</source>
        <translation>Suelte en esta ventana trayectorias, capturas de movimiento o grabaciones de un mismo evento.</translation>
    </message>
    <message>
        <source>Synthetic examples</source>
        <translation>Ejemplos sintéticos</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cursors %1 and %2, apart by %3</source>
        <translation>Cursores en %1 y %2, separados %3</translation>
    </message>
    <message>
        <source>Cursor %1</source>
        <translation>Cursor %1</translation>
    </message>
    <message>
        <source>This is not a table in UTF-8 or UTF-16 text, xlsx or JSON.</source>
        <translation>No es una tabla en texto UTF-8 o UTF-16, xlsx ni JSON.</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>El archivo cambió mientras se leía.</translation>
    </message>
    <message>
        <source>Not recording at this time</source>
        <translation>No grababa en este momento</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Cerrar %1</translation>
    </message>
    <message>
        <source>A part of the file unpacks to more than %1 MiB.</source>
        <translation>Una parte del archivo ocupa más de %1 MiB al descomprimirse.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an axis.</source>
        <translation>«%1» no es un eje.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of contact. The types are pole-grip, pole-hook, floor-plant, floor-drag and contact.</source>
        <translation>«%1» no es un tipo de contacto. Los tipos son pole-grip, pole-hook, floor-plant, floor-drag y contact.</translation>
    </message>
    <message>
        <source>It ends before it starts, and lacks &quot;wraps&quot;: true.</source>
        <translation>Termina antes de empezar y le falta &quot;wraps&quot;: true.</translation>
    </message>
    <message>
        <source>The ends of the bar must be apart and about level.</source>
        <translation>Los extremos de la barra deben estar separados y casi a nivel.</translation>
    </message>
    <message>
        <source>This is not a contact script: it has no list &quot;spans&quot;.</source>
        <translation>No es un guion de contactos: no tiene la lista «spans».</translation>
    </message>
    <message>
        <source>This corner repeats its neighbour.</source>
        <translation>Este vértice repite el contiguo.</translation>
    </message>
    <message>
        <source>The polygon has no area, or its edges cross.</source>
        <translation>El polígono no tiene área o sus lados se cruzan.</translation>
    </message>
    <message>
        <source>The polygon is concave or crosses itself at this corner. It must be convex.</source>
        <translation>El polígono es cóncavo o se cruza en este vértice. Debe ser convexo.</translation>
    </message>
    <message>
        <source>No body is named “%1”.</source>
        <translation>Ningún cuerpo se llama «%1».</translation>
    </message>
    <message>
        <source>“%1” is fixed, so a string cannot hold it.</source>
        <translation>«%1» es fijo, así que una cuerda no puede sujetarlo.</translation>
    </message>
    <message>
        <source>--normal must have a direction, but all its numbers are zero.</source>
        <translation>--normal debe tener una dirección, pero todos sus números son cero.</translation>
    </message>
    <message>
        <source>--surface is for plane tracks. In three dimensions, give --normal.</source>
        <translation>--surface es para trayectorias planas. En tres dimensiones, indique --normal.</translation>
    </message>
    <message>
        <source>--%1 takes two different points as X1,Y1,X2,Y2, but got “%2”.</source>
        <translation>--%1 espera dos puntos distintos como X1,Y1,X2,Y2, pero recibió «%2».</translation>
    </message>
    <message>
        <source>Give --y-down or --y-up, not both.</source>
        <translation>Indique --y-down o --y-up, no ambos.</translation>
    </message>
    <message>
        <source>Tactus report</source>
        <translation>Informe de Tactus</translation>
    </message>
    <message>
        <source>Made with Tactus %1.</source>
        <translation>Hecho con Tactus %1.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%1 sensors, %2 samples</source>
        <translation>%1 sensores, %2 muestras</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Impulse norm</source>
        <translation>Norma del impulso</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Trayectorias</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canales</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Último</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Leída como</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omitida</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Flujos</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Codec</source>
        <translation>Códec</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 canal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 canales</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>%1: a recording of %2 s.</source>
        <translation>%1: una grabación de %2 s.</translation>
    </message>
    <message>
        <source>%1: a recording of unknown length.</source>
        <translation>%1: una grabación de duración desconocida.</translation>
    </message>
    <message>
        <source>%1 track</source>
        <translation>%1 trayectoria</translation>
    </message>
    <message>
        <source>%1 tracks</source>
        <translation>%1 trayectorias</translation>
    </message>
    <message>
        <source>%1: %2, counted in frames.</source>
        <translation>%1: %2, con el tiempo en fotogramas.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: %2 at %3 Hz.</source>
        <translation>%1: %2 a %3 Hz.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertidumbre</translation>
    </message>
    <message>
        <source>Why not known</source>
        <translation>Por qué se desconoce</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitución</translation>
    </message>
    <message>
        <source>Restitution of surface %1</source>
        <translation>Restitución de la superficie %1</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastre</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuo</translation>
    </message>
    <message>
        <source>Tracker noise</source>
        <translation>Ruido del seguimiento</translation>
    </message>
    <message>
        <source>Simulated bounces</source>
        <translation>Rebotes simulados</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Aproximación</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>slid</source>
        <translation>deslizó</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>se adhirió</translation>
    </message>
    <message>
        <source>%1, %2 samples</source>
        <translation>%1, %2 muestras</translation>
    </message>
    <message>
        <source>Scene, with impulses and forces</source>
        <translation>Escena con impulsos y fuerzas</translation>
    </message>
    <message>
        <source>True contacts</source>
        <translation>Contactos verdaderos</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Normal impulse</source>
        <translation>Impulso normal</translation>
    </message>
    <message>
        <source>Friction impulse</source>
        <translation>Impulso de fricción</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Detectores</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detector</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontrados</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Omitidos</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Falsas alarmas</translation>
    </message>
    <message>
        <source>Time error</source>
        <translation>Error de tiempo</translation>
    </message>
    <message>
        <source>Restitution error</source>
        <translation>Error de restitución</translation>
    </message>
    <message>
        <source>%1, %2 frames, %3 Hz</source>
        <translation>%1, %2 fotogramas, %3 Hz</translation>
    </message>
    <message>
        <source>%1 body</source>
        <translation>%1 cuerpo</translation>
    </message>
    <message>
        <source>%1 bodies</source>
        <translation>%1 cuerpos</translation>
    </message>
    <message>
        <source>Recordings: %1, over %2</source>
        <translation>Grabaciones: %1, durante %2</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Articulaciones</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Articulación</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>no encontrada</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>%1 of %2 files were analysed.</source>
        <translation>Se analizaron %1 de %2 archivos.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>A substrate is a JSON object with “positions”.</source>
        <translation>Un sustrato es un objeto JSON con «positions».</translation>
    </message>
    <message>
        <source>“%1” is not understood. A substrate has “positions”, “response_tau”, “mode” (pulse or step) and “differentiate” (true or false).</source>
        <translation>No se entiende «%1». Un sustrato tiene «positions», «response_tau», «mode» (pulse o step) y «differentiate» (true o false).</translation>
    </message>
    <message>
        <source>Give a built-in substrate or a substrate file, but not both.</source>
        <translation>Indique un sustrato integrado o un archivo de sustrato, no ambos.</translation>
    </message>
    <message>
        <source>--make custom needs --substrate FILE.</source>
        <translation>--make custom necesita --substrate ARCHIVO.</translation>
    </message>
    <message>
        <source>--substrate takes a file. For this one, give --built-in %1.</source>
        <translation>--substrate espera un archivo. Para este, indique --built-in %1.</translation>
    </message>
    <message>
        <source>%1 must be [x, y, z] or [x, y], in metres.</source>
        <translation>%1 debe ser [x, y, z] o [x, y], en metros.</translation>
    </message>
    <message>
        <source>--band takes one to %1 frequencies between %2 and %3 Hz.</source>
        <translation>--band espera de una a %1 frecuencias entre %2 y %3 Hz.</translation>
    </message>
    <message>
        <source>--reference must be one of the files, but is “%1”.</source>
        <translation>--reference debe ser uno de los archivos, pero es «%1».</translation>
    </message>
    <message>
        <source>The correction “%1” names a file that is not open.</source>
        <translation>La corrección «%1» nombra un archivo que no está abierto.</translation>
    </message>
    <message>
        <source>The positions name “%1”, which is not one of the files.</source>
        <translation>Las posiciones nombran «%1», que no es uno de los archivos.</translation>
    </message>
    <message>
        <source>A drive needs a velocity other than 0.</source>
        <translation>Una excitación necesita una velocidad distinta de 0.</translation>
    </message>
    <message>
        <source>At a velocity of %1 the pulse would fall between steps of %2 s.</source>
        <translation>A una velocidad de %1 el pulso caería entre pasos de %2 s.</translation>
    </message>
    <message>
        <source>The drive would have more than %1 readings.</source>
        <translation>La excitación tendría más de %1 lecturas.</translation>
    </message>
    <message>
        <source>A velocity needs at least two sensors that are not rejected.</source>
        <translation>Una velocidad necesita al menos dos sensores no rechazados.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The file has %1 MiB, and the limit for its kind is %2 MiB.</source>
        <translation>El archivo tiene %1 MiB y el límite para su tipo es de %2 MiB.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends where %1 is due.</source>
        <translation>El archivo está truncado: termina donde se espera %1.</translation>
    </message>
    <message>
        <source>The file is cut short: it is smaller than its header says.</source>
        <translation>El archivo está truncado: es menor de lo que indica su cabecera.</translation>
    </message>
    <message>
        <source>A name must be one line of 1 to %1 bytes.</source>
        <translation>Un nombre debe ser una línea de 1 a %1 bytes.</translation>
    </message>
    <message>
        <source>The name “%1” is repeated: bodies[%2] has it too.</source>
        <translation>El nombre «%1» está repetido: bodies[%2] también lo tiene.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text.</source>
        <translation>«%1» debe ser un texto.</translation>
    </message>
    <message>
        <source>The clock starts again here, going from %1 to %2. Put each recording in a file of its own, or name a column that tells tracks apart with --columns.</source>
        <translation>El reloj vuelve a empezar aquí y pasa de %1 a %2. Ponga cada grabación en su propio archivo o indique con --columns una columna que distinga las trayectorias.</translation>
    </message>
    <message>
        <source>The times in “%1” end in a count of frames. Give the frame rate with --fps.</source>
        <translation>Los tiempos de «%1» terminan en un número de fotogramas. Indique la frecuencia con --fps.</translation>
    </message>
    <message>
        <source>The times in “%1” do not seem to be seconds. Give their unit with --time-unit.</source>
        <translation>Los tiempos de «%1» no parecen segundos. Indique su unidad con --time-unit.</translation>
    </message>
    <message>
        <source>Some positions are in %1 and others in %2. Leave out one kind with --columns.</source>
        <translation>Unas posiciones están en %1 y otras en %2. Omita una de las clases con --columns.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>A correction is “reject sensor NAME”, “reject pulse T” or “note pulse T TEXT”, but got “%1”.</source>
        <translation>Una corrección es «reject sensor NOMBRE», «reject pulse T» o «note pulse T TEXTO», pero se recibió «%1».</translation>
    </message>
    <message>
        <source>Adaptive reads its thresholds from the recording and uses speed, so it sees low steps and works on a treadmill. Schmitt is the published trigger on distance alone.</source>
        <translation>El adaptativo obtiene sus umbrales de la grabación y usa la rapidez, por lo que ve pasos bajos y funciona en cinta. Schmitt es el disparador publicado, que solo usa la distancia.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Schmitt trigger</source>
        <translation>Disparador de Schmitt</translation>
    </message>
    <message>
        <source>The take is a loop</source>
        <translation>La toma es un bucle</translation>
    </message>
    <message>
        <source>A contact that is held from the end into the start becomes one span.</source>
        <translation>Un contacto que se mantiene del final al principio forma un solo tramo.</translation>
    </message>
    <message>
        <source>Contact starts below</source>
        <translation>El contacto empieza bajo</translation>
    </message>
    <message>
        <source>One distance for every track, in place of the method&apos;s own. A larger one finds more contacts.</source>
        <translation>Una distancia para todas las trayectorias, en lugar de la del método. Una mayor encuentra más contactos.</translation>
    </message>
    <message>
        <source>Contact ends above</source>
        <translation>El contacto termina sobre</translation>
    </message>
    <message>
        <source>One distance for every track, in place of the method&apos;s own. A larger one joins contacts that chatter.</source>
        <translation>Una distancia para todas las trayectorias, en lugar de la del método. Una mayor une los contactos intermitentes.</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bandas</translation>
    </message>
    <message>
        <source>The two distances, in metres, at which one track&apos;s contacts start and end. Dragging the edge of a band sets them.</source>
        <translation>Las dos distancias, en metros, a las que empiezan y terminan los contactos de una trayectoria. Se fijan arrastrando el borde de una banda.</translation>
    </message>
    <message>
        <source>Drag speed</source>
        <translation>Rapidez de arrastre</translation>
    </message>
    <message>
        <source>How fast a foot must slide for a drag. A higher speed leaves more plants.</source>
        <translation>Con qué rapidez debe deslizar un pie para ser un arrastre. Un valor mayor deja más apoyos.</translation>
    </message>
    <message>
        <source>Drag share</source>
        <translation>Fracción de arrastre</translation>
    </message>
    <message>
        <source>A floor contact is a drag when more than this share of its frames is faster than the drag speed.</source>
        <translation>Un contacto con el suelo es un arrastre si más de esta fracción de sus fotogramas supera la rapidez de arrastre.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 tras %2</translation>
    </message>
    <message>
        <source>Matrix shows</source>
        <translation>La matriz muestra</translation>
    </message>
    <message>
        <source>The quantity in each cell: the arrival in the column&apos;s file minus that in the row&apos;s.</source>
        <translation>La magnitud de cada celda: la llegada en el archivo de la columna menos la del archivo de la fila.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>Longitud de camino</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>The file whose clock is the time axis of plots and aligned audio. By default it is the clearest.</source>
        <translation>El archivo cuyo reloj es el eje de tiempo de las gráficas y del audio alineado. Por omisión, el más nítido.</translation>
    </message>
    <message>
        <source>Impulse threshold</source>
        <translation>Umbral de impulso</translation>
    </message>
    <message>
        <source>How far a sound must rise above what went before. Higher values keep only the loudest impulses.</source>
        <translation>Cuánto debe superar un sonido a lo anterior. Los valores altos dejan solo los impulsos más fuertes.</translation>
    </message>
    <message>
        <source>The centres of the narrow bands that cross-check each impulse. The first gives cycles, phase and the ringing traces.</source>
        <translation>Los centros de las bandas estrechas que contrastan cada impulso. La primera da los ciclos, la fase y las trazas de oscilación.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Ancho de banda</translation>
    </message>
    <message>
        <source>The full width of each band. A narrower one rings for longer, and mixes in more echoes.</source>
        <translation>El ancho total de cada banda. Una más estrecha oscila más tiempo y mezcla más ecos.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Uses only this channel of each file, counted from 1. By default stereo is averaged.</source>
        <translation>Usa solo este canal de cada archivo, contado desde 1. Por omisión se promedia el estéreo.</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>editado</translation>
    </message>
    <message>
        <source>copy or its original</source>
        <translation>copia o su original</translation>
    </message>
    <message>
        <source>another event</source>
        <translation>otro evento</translation>
    </message>
    <message>
        <source>band displaced</source>
        <translation>banda desplazada</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: aviso: %2</translation>
    </message>
    <message>
        <source>--%1 must lie between %2 and %3, but is %4.</source>
        <translation>--%1 debe estar entre %2 y %3, pero es %4.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number.</source>
        <translation>--%1 debe ser un número entero.</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, but is “%3”.</source>
        <translation>--%1 debe ser uno de %2, pero es «%3».</translation>
    </message>
    <message>
        <source>--%1 needs a number, but got “%2”.</source>
        <translation>--%1 necesita un número, pero recibió «%2».</translation>
    </message>
    <message>
        <source>There is no setting named “%1”.</source>
        <translation>No hay ningún ajuste llamado «%1».</translation>
    </message>
    <message>
        <source>The setting “%1” has the wrong kind of value.</source>
        <translation>El ajuste «%1» tiene un valor de tipo incorrecto.</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 fotogramas</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The name “%1” must end in one of %2.</source>
        <translation>El nombre «%1» debe terminar en una de estas extensiones: %2.</translation>
    </message>
    <message>
        <source>Open a project by itself, without other files.</source>
        <translation>Abra un proyecto solo, sin otros archivos.</translation>
    </message>
    <message>
        <source>The window opens up to %1 files at a time. The command line takes any number.</source>
        <translation>La ventana abre hasta %1 archivos a la vez. La línea de órdenes admite cualquier cantidad.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>Array velocity</source>
        <translation>Velocidad en sensores</translation>
    </message>
    <message>
        <source>Measures the velocity of a pulse along a line of sensors.</source>
        <translation>Mide la velocidad de un pulso a lo largo de una línea de sensores.</translation>
    </message>
    <message>
        <source>The pulses, or the readings that were made</source>
        <translation>Los pulsos o las lecturas generadas</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Finds impacts in trajectories, with their normal, restitution and friction.</source>
        <translation>Encuentra impactos en trayectorias, con su normal, restitución y fricción.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Turns frame numbers into seconds. Without it, a file that has no clock is analysed in frames.</source>
        <translation>Convierte los números de fotograma en segundos. Sin ella, un archivo sin reloj se analiza en fotogramas.</translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation>Unidad de longitud</translation>
    </message>
    <message>
        <source>Says which unit the file&apos;s lengths are in. The numbers are not converted.</source>
        <translation>Indica la unidad de las longitudes del archivo. Los números no se convierten.</translation>
    </message>
    <message>
        <source>y points down</source>
        <translation>y apunta hacia abajo</translation>
    </message>
    <message>
        <source>The positions are image coordinates. This is the default for pixels.</source>
        <translation>Las posiciones son coordenadas de imagen. Es lo habitual con píxeles.</translation>
    </message>
    <message>
        <source>y points up, even in pixels</source>
        <translation>y apunta hacia arriba, incluso en píxeles</translation>
    </message>
    <message>
        <source>For pixel positions that count upwards from the bottom of the image.</source>
        <translation>Para posiciones en píxeles que cuentan hacia arriba desde el pie de la imagen.</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Unidad de tiempo</translation>
    </message>
    <message>
        <source>The unit of a table&apos;s time column. Seconds, unless its header says otherwise.</source>
        <translation>La unidad de la columna de tiempo. Segundos, salvo que el encabezado diga otra cosa.</translation>
    </message>
    <message>
        <source>Says what each column of a table holds, in order: t, frame, track, x, y, z, NAME_x, any other name for a channel, or - to leave it out.</source>
        <translation>Indica en orden qué contiene cada columna: t, frame, track, x, y, z, NOMBRE_x, otro nombre para un canal, o - para omitirla.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Signo decimal</translation>
    </message>
    <message>
        <source>Says whether 1,234 is a little over one or a little over a thousand.</source>
        <translation>Indica si 1,234 es algo más de uno o algo más de mil.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>The sheet of a workbook to read. By default, the one that holds numbers.</source>
        <translation>La hoja del libro que se lee. Por omisión, la que contiene números.</translation>
    </message>
    <message>
        <source>Least likelihood</source>
        <translation>Verosimilitud mínima</translation>
    </message>
    <message>
        <source>A point that its tracker scored lower than this becomes a gap. By default 0.6 for DeepLabCut, and no point is left out otherwise.</source>
        <translation>Un punto con menor puntuación del programa de seguimiento pasa a ser un hueco. Por omisión, 0,6 para DeepLabCut; en los demás casos no se omite ninguno.</translation>
    </message>
    <message>
        <source>File contents</source>
        <translation>Contenido del archivo</translation>
    </message>
    <message>
        <source>Shows what a file holds, and how it was understood.</source>
        <translation>Muestra qué contiene un archivo y cómo se ha interpretado.</translation>
    </message>
    <message>
        <source>The file names no unit of length. --unit gives one.</source>
        <translation>El archivo no indica unidad de longitud. --unit permite darla.</translation>
    </message>
    <message>
        <source>y is taken to point down, as in an image.</source>
        <translation>Se supone que y apunta hacia abajo, como en una imagen.</translation>
    </message>
    <message>
        <source>y is taken to point up. --y-down changes that.</source>
        <translation>Se supone que y apunta hacia arriba. --y-down lo cambia.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Twice the noise</source>
        <translation>El doble del ruido</translation>
    </message>
    <message>
        <source>Measured less replay</source>
        <translation>Medido menos reproducción</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>The track to replay. By default it is the file&apos;s first.</source>
        <translation>La trayectoria que se reproduce. Por omisión, la primera del archivo.</translation>
    </message>
    <message>
        <source>Surface normal</source>
        <translation>Normal de la superficie</translation>
    </message>
    <message>
        <source>Fixes the direction of the surface that the ball meets most squarely. A single bounce needs it to give friction.</source>
        <translation>Fija la dirección de la superficie que la pelota golpea más de frente. Un solo rebote la necesita para dar la fricción.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>How the mass is spread, which decides how much speed friction turns into spin.</source>
        <translation>Cómo se reparte la masa, lo que decide cuánta rapidez convierte la fricción en giro.</translation>
    </message>
    <message>
        <source>Solid ball</source>
        <translation>Esfera maciza</translation>
    </message>
    <message>
        <source>Hollow ball</source>
        <translation>Esfera hueca</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>No track is named “%1”. The tracks are %2.</source>
        <translation>Ninguna trayectoria se llama «%1». Las trayectorias son %2.</translation>
    </message>
    <message>
        <source>Find the gravity, restitution, friction and drag that reproduce a trajectory.</source>
        <translation>Encuentra la gravedad, la restitución, la fricción y el arrastre que reproducen una trayectoria.</translation>
    </message>
    <message>
        <source>Simulated path and residuals</source>
        <translation>Recorrido simulado y residuos</translation>
    </message>
    <message>
        <source>Poor fit: the replay misses the recording by %1. %2</source>
        <translation>Mal ajuste: la reproducción se aparta %1 de la grabación. %2</translation>
    </message>
    <message>
        <source>gravity %1</source>
        <translation>gravedad %1</translation>
    </message>
    <message>
        <source>restitution %1</source>
        <translation>restitución %1</translation>
    </message>
    <message>
        <source>friction %1</source>
        <translation>fricción %1</translation>
    </message>
    <message>
        <source>The replay follows the recording within %1: %2.</source>
        <translation>La reproducción sigue la grabación con un margen de %1: %2.</translation>
    </message>
    <message>
        <source>Of %1 tracks, this is “%2”, replayed as if it were alone.</source>
        <translation>De %1 trayectorias, esta es «%2», reproducida como si estuviera sola.</translation>
    </message>
    <message>
        <source>The replay starts at %1, with the first clear flight.</source>
        <translation>La reproducción empieza en %1, con el primer vuelo claro.</translation>
    </message>
    <message>
        <source>%1 glitch was left out.</source>
        <translation>Se omitió %1 valor anómalo.</translation>
    </message>
    <message>
        <source>%1 glitches were left out.</source>
        <translation>Se omitieron %1 valores anómalos.</translation>
    </message>
    <message>
        <source>The ball stops bouncing at %1.</source>
        <translation>La pelota deja de rebotar en %1.</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>A ball bounces with a restitution of 0.8 until it rests.</source>
        <translation>Una pelota rebota con una restitución de 0,8 hasta detenerse.</translation>
    </message>
    <message>
        <source>Angled wall</source>
        <translation>Pared inclinada</translation>
    </message>
    <message>
        <source>A falling ball hits a leaning wall and keeps falling.</source>
        <translation>Una pelota que cae golpea una pared inclinada y sigue cayendo.</translation>
    </message>
    <message>
        <source>Glancing blow</source>
        <translation>Golpe rasante</translation>
    </message>
    <message>
        <source>A ball grazes a ramp, and neither velocity component changes sign.</source>
        <translation>Una pelota roza una rampa y ninguna componente de la velocidad cambia de signo.</translation>
    </message>
    <message>
        <source>Galilean cannon</source>
        <translation>Cañón de Galileo</translation>
    </message>
    <message>
        <source>A light ball falls just above one ten times as heavy, and is shot upwards.</source>
        <translation>Una pelota ligera cae justo encima de otra diez veces más pesada y sale disparada hacia arriba.</translation>
    </message>
    <message>
        <source>String going taut</source>
        <translation>Cuerda que se tensa</translation>
    </message>
    <message>
        <source>A bob falls on a slack string, which snaps taut, and then swings.</source>
        <translation>Una masa cae con la cuerda floja, que se tensa de golpe, y luego oscila.</translation>
    </message>
    <message>
        <source>Skid into rolling</source>
        <translation>De deslizar a rodar</translation>
    </message>
    <message>
        <source>A bowling ball skids, then rolls on at 5/7 of its speed.</source>
        <translation>Una bola de bolos desliza y luego rueda a 5/7 de su rapidez.</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Péndulo de Newton</translation>
    </message>
    <message>
        <source>A blow passes through a row of touching balls.</source>
        <translation>Un golpe atraviesa una fila de bolas en contacto.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>A ball drops on six crates. Lower the iterations to see them sway and jitter.</source>
        <translation>Una pelota cae sobre seis cajas. Reduzca las iteraciones para verlas oscilar y temblar.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Micro-bounces and jitter</source>
        <translation>Microrrebotes y temblor</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Residual of the last iteration</source>
        <translation>Residuo de la última iteración</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteración</translation>
    </message>
    <message>
        <source>Worst step</source>
        <translation>Peor paso</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>Residual of each iteration</source>
        <translation>Residuo de cada iteración</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Verdadero</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Falsa alarma</translation>
    </message>
    <message>
        <source>Detectors against the truth</source>
        <translation>Detectores frente a la verdad</translation>
    </message>
    <message>
        <source>%1 N·s</source>
        <translation>%1 N·s</translation>
    </message>
    <message>
        <source>Gives every body this restitution in place of its own: the share of the approach speed that a bounce gives back.</source>
        <translation>Da a todos los cuerpos esta restitución en lugar de la suya: la fracción de la rapidez de aproximación que devuelve un rebote.</translation>
    </message>
    <message>
        <source>Gives every body this friction coefficient in place of its own.</source>
        <translation>Da a todos los cuerpos este coeficiente de fricción en lugar del suyo.</translation>
    </message>
    <message>
        <source>Resting speed</source>
        <translation>Rapidez de reposo</translation>
    </message>
    <message>
        <source>A slower approach does not bounce. Lower it to see micro-bounces; raise it and bodies settle sooner.</source>
        <translation>Una aproximación más lenta no rebota. Bájela para ver microrrebotes; súbala y los cuerpos se asientan antes.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>Passes of the velocity solver in each step. With too few, stacks sag, sway and jitter.</source>
        <translation>Pasadas del solucionador de velocidades en cada paso. Con muy pocas, las pilas se hunden, oscilan y tiemblan.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>The solver&apos;s step. A shorter one makes lasting contacts stiffer and takes longer; bounces do not depend on it.</source>
        <translation>El paso del solucionador. Uno más corto hace más rígidos los contactos duraderos y tarda más; los rebotes no dependen de él.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How long to simulate, in place of the scene&apos;s own duration.</source>
        <translation>Cuánto tiempo simular, en lugar de la duración de la escena.</translation>
    </message>
    <message>
        <source>Rows of the tracks for each second. It does not change the motion.</source>
        <translation>Filas de las trayectorias por segundo. No cambia el movimiento.</translation>
    </message>
    <message>
        <source>Adds Gaussian noise of this standard deviation to each coordinate of the tracks that are exported and analysed.</source>
        <translation>Añade ruido gaussiano con esta desviación típica a cada coordenada de las trayectorias que se exportan y analizan.</translation>
    </message>
    <message>
        <source>Lost frames</source>
        <translation>Fotogramas perdidos</translation>
    </message>
    <message>
        <source>The chance that the tracker loses a body in a frame, which leaves its cells empty.</source>
        <translation>La probabilidad de que el seguimiento pierda un cuerpo en un fotograma, lo que deja vacías sus celdas.</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Semilla aleatoria</translation>
    </message>
    <message>
        <source>Another seed gives other noise and loses other frames.</source>
        <translation>Otra semilla da otro ruido y pierde otros fotogramas.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Sends the tracks to every impact detector, and scores each against the true contacts.</source>
        <translation>Envía las trayectorias a cada detector de impactos y lo puntúa frente a los contactos verdaderos.</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Run a rigid-body scene, and list its true contacts.</source>
        <translation>Ejecuta una escena de cuerpos rígidos y enumera sus contactos verdaderos.</translation>
    </message>
    <message>
        <source>Tracks of the moving bodies</source>
        <translation>Trayectorias de los cuerpos móviles</translation>
    </message>
    <message>
        <source>bounced</source>
        <translation>rebotó</translation>
    </message>
    <message>
        <source>rested</source>
        <translation>reposó</translation>
    </message>
    <message>
        <source>stuck (swinging)</source>
        <translation>se adhirió (oscilando)</translation>
    </message>
    <message>
        <source>stuck (went taut)</source>
        <translation>se adhirió (se tensó)</translation>
    </message>
    <message>
        <source>stuck (rolling)</source>
        <translation>se adhirió (rodando)</translation>
    </message>
    <message>
        <source>%1 and %2 in %3 s; %4 % of the energy is left at the end.</source>
        <translation>%1 y %2 en %3 s; al final queda el %4 % de la energía.</translation>
    </message>
    <message>
        <source>%1 and %2 in %3 s.</source>
        <translation>%1 y %2 en %3 s.</translation>
    </message>
    <message>
        <source>%1 impact</source>
        <translation>%1 impacto</translation>
    </message>
    <message>
        <source>%1 impacts</source>
        <translation>%1 impactos</translation>
    </message>
    <message>
        <source>%1 lasting contact</source>
        <translation>%1 contacto duradero</translation>
    </message>
    <message>
        <source>%1 lasting contacts</source>
        <translation>%1 contactos duraderos</translation>
    </message>
    <message>
        <source>The scene has no clear impact, so only false alarms are counted.</source>
        <translation>La escena no tiene ningún impacto claro, así que solo se cuentan las falsas alarmas.</translation>
    </message>
    <message>
        <source>The detector “%1” does best: it finds %2 of %3, with %4.</source>
        <translation>El detector «%1» es el mejor: encuentra %2 de %3, con %4.</translation>
    </message>
    <message>
        <source>%1 clear impact</source>
        <translation>%1 impacto claro</translation>
    </message>
    <message>
        <source>%1 clear impacts</source>
        <translation>%1 impactos claros</translation>
    </message>
    <message>
        <source>%1 false alarm</source>
        <translation>%1 falsa alarma</translation>
    </message>
    <message>
        <source>%1 false alarms</source>
        <translation>%1 falsas alarmas</translation>
    </message>
    <message>
        <source>Resting speed %1 m/s, %2 in each step of %3 ms.</source>
        <translation>Rapidez de reposo %1 m/s, %2 en cada paso de %3 ms.</translation>
    </message>
    <message>
        <source>%1 iteration</source>
        <translation>%1 iteración</translation>
    </message>
    <message>
        <source>%1 iterations</source>
        <translation>%1 iteraciones</translation>
    </message>
    <message>
        <source>Too much happened at once for every bounce to get its own time: %1 came up to one step early.</source>
        <translation>Ocurrieron demasiadas cosas a la vez para dar a cada rebote su propio instante: %1 se adelantaron hasta un paso.</translation>
    </message>
    <message>
        <source>The first %1 of %2 contacts are shown. JSON output has them all.</source>
        <translation>Se muestran los primeros %1 de %2 contactos. La salida JSON los tiene todos.</translation>
    </message>
    <message>
        <source>An impact is clear when its bodies have no other within %1 frames. Errors are medians.</source>
        <translation>Un impacto es claro si sus cuerpos no tienen otro en %1 fotogramas. Los errores son medianas.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>A note on this span</source>
        <translation>Una nota sobre este tramo</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Poste</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>%1 frames, %2 Hz, stature %3 m</source>
        <translation>%1 fotogramas, %2 Hz, estatura %3 m</translation>
    </message>
    <message>
        <source>%1 samples, %2 Hz</source>
        <translation>%1 muestras, %2 Hz</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Invertido</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>on</source>
        <translation>entra</translation>
    </message>
    <message>
        <source>off</source>
        <translation>sale</translation>
    </message>
    <message>
        <source>%1, manual</source>
        <translation>%1, manual</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Observed path</source>
        <translation>Recorrido observado</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Acimut</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Along the bar</source>
        <translation>A lo largo de la barra</translation>
    </message>
    <message>
        <source>The unrolled pole</source>
        <translation>El poste desenrollado</translation>
    </message>
    <message>
        <source>The unrolled bar</source>
        <translation>La barra desenrollada</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Envolvente</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Actuación</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>The table counts frames. Give their rate with --fps.</source>
        <translation>La tabla cuenta fotogramas. Indique su frecuencia con --fps.</translation>
    </message>
    <message>
        <source>%1 is in %2, which is not a length. Its numbers are taken as they stand.</source>
        <translation>%1 está en %2, que no es una longitud. Sus números se toman tal cual.</translation>
    </message>
    <message>
        <source>Where the pole meets the floor: the two level coordinates, in metres and in the file&apos;s own axes, or none. By default it is found from the take.</source>
        <translation>Dónde toca el poste el suelo: las dos coordenadas horizontales, en metros y en los ejes del archivo, o none. Por omisión se deduce de la toma.</translation>
    </message>
    <message>
        <source>Pole radius</source>
        <translation>Radio del poste</translation>
    </message>
    <message>
        <source>Of the pole and the bar; 0.0225 m unless a script says otherwise. Distances are to the axis, so it changes no span.</source>
        <translation>Del poste y de la barra; 0,0225 m salvo que un guion diga otra cosa. Las distancias son al eje, así que no cambia ningún tramo.</translation>
    </message>
    <message>
        <source>Horizontal bar</source>
        <translation>Barra horizontal</translation>
    </message>
    <message>
        <source>The two ends of a bar to grip or hook, in metres and in the file&apos;s own axes.</source>
        <translation>Los dos extremos de una barra que agarrar o enganchar, en metros y en los ejes del archivo.</translation>
    </message>
    <message>
        <source>--%1 takes %2 numbers with commas between them, but got “%3”.</source>
        <translation>--%1 espera %2 números separados por comas, pero recibió «%3».</translation>
    </message>
    <message>
        <source>Changes the span at a time, such as &quot;split leftFoot@floor at 3.2&quot;. The verbs are add, move-start, move-end, split, merge, retype, reject and annotate.</source>
        <translation>Cambia el tramo de un instante, como en «split leftFoot@floor at 3.2». Los verbos son add, move-start, move-end, split, merge, retype, reject y annotate.</translation>
    </message>
    <message>
        <source>The correction “%1” finds no span to change.</source>
        <translation>La corrección «%1» no encuentra ningún tramo que cambiar.</translation>
    </message>
    <message>
        <source>Script to audit</source>
        <translation>Guion que auditar</translation>
    </message>
    <message>
        <source>Holds this script&apos;s spans against the recording, in place of finding spans.</source>
        <translation>Contrasta los tramos de este guion con la grabación, en lugar de buscar tramos.</translation>
    </message>
    <message>
        <source>Findings fail</source>
        <translation>Los hallazgos son fallos</translation>
    </message>
    <message>
        <source>Any finding of the audit makes the exit status 1.</source>
        <translation>Cualquier hallazgo de la auditoría hace que el estado de salida sea 1.</translation>
    </message>
    <message>
        <source>Contact spans</source>
        <translation>Tramos de contacto</translation>
    </message>
    <message>
        <source>What touched what, when, and who carried the weight, from motion capture or distance tracks.</source>
        <translation>Qué tocó qué, cuándo y quién soportó el peso, a partir de captura de movimiento o de distancias.</translation>
    </message>
    <message>
        <source>The script as choreography</source>
        <translation>El guion como coreografía</translation>
    </message>
    <message>
        <source>Style file</source>
        <translation>Archivo de estilo</translation>
    </message>
    <message>
        <source>Proximity weights</source>
        <translation>Pesos de proximidad</translation>
    </message>
    <message>
        <source>A pole routine&apos;s distance tracks</source>
        <translation>Distancias de una rutina de poste</translation>
    </message>
    <message>
        <source>Synthetic distances of hands, legs and feet from a pole and the floor.</source>
        <translation>Distancias sintéticas de manos, piernas y pies a un poste y al suelo.</translation>
    </message>
    <message>
        <source>A pole routine</source>
        <translation>Una rutina de poste</translation>
    </message>
    <message>
        <source>A synthetic dancer circles a pole, drags a foot, takes off, inverts and hooks a knee.</source>
        <translation>Una bailarina sintética rodea un poste, arrastra un pie, despega, se invierte y engancha una rodilla.</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Tramos</translation>
    </message>
    <message>
        <source>Effector</source>
        <translation>Efector</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>On the body</source>
        <translation>En el cuerpo</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Gait</source>
        <translation>Marcha</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Pie</translation>
    </message>
    <message>
        <source>Stances</source>
        <translation>Apoyos</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>DT</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Oscilación</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Zancada</translation>
    </message>
    <message>
        <source>Cadence</source>
        <translation>Cadencia</translation>
    </message>
    <message>
        <source>Strides</source>
        <translation>Zancadas</translation>
    </message>
    <message>
        <source>Touch-down</source>
        <translation>Contacto inicial</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Despegue</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Umbrales</translation>
    </message>
    <message>
        <source>Starts below</source>
        <translation>Empieza bajo</translation>
    </message>
    <message>
        <source>Ends above</source>
        <translation>Termina sobre</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Tracks %1</source>
        <translation>Trayectorias %1</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Piernas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>lands below</source>
        <translation>apoya bajo</translation>
    </message>
    <message>
        <source>leaves above</source>
        <translation>despega sobre</translation>
    </message>
    <message>
        <source>seated</source>
        <translation>asentado</translation>
    </message>
    <message>
        <source>Proximity to the pole</source>
        <translation>Proximidad al poste</translation>
    </message>
    <message>
        <source>Proximity to the bar</source>
        <translation>Proximidad a la barra</translation>
    </message>
    <message>
        <source>Proximity to the floor</source>
        <translation>Proximidad al suelo</translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation>Proximidad</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>%1 grip</source>
        <translation>%1 agarre</translation>
    </message>
    <message>
        <source>%1 grips</source>
        <translation>%1 agarres</translation>
    </message>
    <message>
        <source>%1 hook</source>
        <translation>%1 enganche</translation>
    </message>
    <message>
        <source>%1 hooks</source>
        <translation>%1 enganches</translation>
    </message>
    <message>
        <source>%1 plant</source>
        <translation>%1 apoyo</translation>
    </message>
    <message>
        <source>%1 plants</source>
        <translation>%1 apoyos</translation>
    </message>
    <message>
        <source>%1 drag</source>
        <translation>%1 arrastre</translation>
    </message>
    <message>
        <source>%1 drags</source>
        <translation>%1 arrastres</translation>
    </message>
    <message>
        <source>%1 contact</source>
        <translation>%1 contacto</translation>
    </message>
    <message>
        <source>%1 other contact</source>
        <translation>%1 contacto de otro tipo</translation>
    </message>
    <message>
        <source>%1 contacts</source>
        <translation>%1 contactos</translation>
    </message>
    <message>
        <source>%1 other contacts</source>
        <translation>%1 contactos de otro tipo</translation>
    </message>
    <message>
        <source>The pole was found at (%1, %2, %3) m, to within %4 mm (--pole).</source>
        <translation>El poste se encontró en (%1; %2; %3) m, con un margen de %4 mm (--pole).</translation>
    </message>
    <message>
        <source>No contact in %1 s.</source>
        <translation>Ningún contacto en %1 s.</translation>
    </message>
    <message>
        <source>%1 in %2 s.</source>
        <translation>%1 en %2 s.</translation>
    </message>
    <message>
        <source>The audit finds nothing wrong.</source>
        <translation>La auditoría no encuentra ningún problema.</translation>
    </message>
    <message>
        <source>The audit has %1 finding.</source>
        <translation>La auditoría tiene %1 hallazgo.</translation>
    </message>
    <message>
        <source>The audit has %1 findings.</source>
        <translation>La auditoría tiene %1 hallazgos.</translation>
    </message>
    <message>
        <source>Distances alone cannot tell a drag from a plant.</source>
        <translation>Las distancias por sí solas no distinguen un arrastre de un apoyo.</translation>
    </message>
    <message>
        <source>The ground moves under the feet at %1 m/s, like a treadmill.</source>
        <translation>El suelo se mueve bajo los pies a %1 m/s, como una cinta.</translation>
    </message>
    <message>
        <source>Holds are hands and feet that stay put on something that the take does not show, such as a rung. A bar can be placed (--bar).</source>
        <translation>Las sujeciones son manos y pies quietos sobre algo que la toma no muestra, como un peldaño. Se puede colocar una barra (--bar).</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Agarre</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Enganche</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Apoyo</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>sobre la cabeza</translation>
    </message>
    <message>
        <source>head or shoulder</source>
        <translation>cabeza u hombro</translation>
    </message>
    <message>
        <source>hip</source>
        <translation>cadera</translation>
    </message>
    <message>
        <source>low</source>
        <translation>bajo</translation>
    </message>
    <message>
        <source>A plant walks</source>
        <translation>Un apoyo camina</translation>
    </message>
    <message>
        <source>A drag lifts</source>
        <translation>Un arrastre se levanta</translation>
    </message>
    <message>
        <source>Chatter</source>
        <translation>Intermitencia</translation>
    </message>
    <message>
        <source>A stale end</source>
        <translation>Un final tardío</translation>
    </message>
    <message>
        <source>No support</source>
        <translation>Sin soporte</translation>
    </message>
    <message>
        <source>No contact</source>
        <translation>Sin contacto</translation>
    </message>
    <message>
        <source>published</source>
        <translation>publicado</translation>
    </message>
    <message>
        <source>scaled by stature</source>
        <translation>escalado por la estatura</translation>
    </message>
    <message>
        <source>from the histogram</source>
        <translation>del histograma</translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation>fijado a mano</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>En el aire</translation>
    </message>
    <message>
        <source>Change of delay</source>
        <translation>Cambio del retardo</translation>
    </message>
    <message>
        <source>%1 lacks %2</source>
        <translation>a %1 le faltan %2</translation>
    </message>
    <message>
        <source>%1 has %2 more</source>
        <translation>%1 tiene %2 de más</translation>
    </message>
    <message>
        <source>Delay against time</source>
        <translation>Retardo frente al tiempo</translation>
    </message>
    <message>
        <source>Drift and cuts</source>
        <translation>Deriva y cortes</translation>
    </message>
    <message>
        <source>Off the fitted line</source>
        <translation>Desvío de la recta ajustada</translation>
    </message>
    <message>
        <source>One play on six phones</source>
        <translation>Una jugada en seis teléfonos</translation>
    </message>
    <message>
        <source>A bat&apos;s crack and a glove&apos;s thud, heard from six seats by phones with clocks of their own.</source>
        <translation>El chasquido de un bate y el golpe en un guante, oídos desde seis asientos por teléfonos con relojes propios.</translation>
    </message>
    <message>
        <source>One of six is cut</source>
        <translation>Una de seis tiene un corte</translation>
    </message>
    <message>
        <source>The same play, with a quarter of a second cut out of one recording.</source>
        <translation>La misma jugada, con un cuarto de segundo cortado de una grabación.</translation>
    </message>
    <message>
        <source>Microphones from claps</source>
        <translation>Micrófonos a partir de palmadas</translation>
    </message>
    <message>
        <source>Twenty claps from all over a hall are enough to map the eight phones that heard them.</source>
        <translation>Veinte palmadas por toda una sala bastan para situar los ocho teléfonos que las oyeron.</translation>
    </message>
    <message>
        <source>There is nothing to export, because no recording shares sound with the reference.</source>
        <translation>No hay nada que exportar, porque ninguna grabación comparte sonido con la referencia.</translation>
    </message>
    <message>
        <source>Positions need “devices”, an object keyed by file name, or “sources”, a list.</source>
        <translation>Las posiciones necesitan «devices», un objeto con nombres de archivo como claves, o «sources», una lista.</translation>
    </message>
    <message>
        <source>This file is given twice.</source>
        <translation>Este archivo se ha indicado dos veces.</translation>
    </message>
    <message>
        <source>%1 of %2 recordings aligned, and consistent. %3</source>
        <translation>%1 de %2 grabaciones alineadas y coherentes. %3</translation>
    </message>
    <message>
        <source>%1 of %2 recordings aligned; the verdict is inconclusive. %3</source>
        <translation>%1 de %2 grabaciones alineadas; el veredicto no es concluyente. %3</translation>
    </message>
    <message>
        <source>%1 of %2 recordings aligned, but inconsistent. %3</source>
        <translation>%1 de %2 grabaciones alineadas, pero incoherentes. %3</translation>
    </message>
    <message>
        <source>From the first sound to the second took %1 to %2 s: over %3 m, a mean speed of %4 to %5 m/s.</source>
        <translation>Del primer sonido al segundo pasaron de %1 a %2 s: en %3 m, una rapidez media de %4 a %5 m/s.</translation>
    </message>
    <message>
        <source>Sound gives only distances, so the map may be turned or mirrored.</source>
        <translation>El sonido solo da distancias, así que el mapa puede estar girado o reflejado.</translation>
    </message>
    <message>
        <source>Add sound</source>
        <translation>Añadir sonido</translation>
    </message>
    <message>
        <source>Make reference</source>
        <translation>Usar de referencia</translation>
    </message>
    <message>
        <source>Arrival here</source>
        <translation>Llegada aquí</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Nota…</translation>
    </message>
    <message>
        <source>Aligned mix</source>
        <translation>Mezcla alineada</translation>
    </message>
    <message>
        <source>Delay from the peak</source>
        <translation>Retardo desde el pico</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Correlación</translation>
    </message>
    <message>
        <source>%1 to %2: %3 ms</source>
        <translation>%1 a %2: %3 ms</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Interval less travel time</source>
        <translation>Intervalo menos propagación</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>True interval</source>
        <translation>Intervalo verdadero</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>From sound %1 to sound %2</source>
        <translation>Del sonido %1 al sonido %2</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Cycles at %1 Hz</source>
        <translation>Ciclos a %1 Hz</translation>
    </message>
    <message>
        <source>Phase at %1 Hz</source>
        <translation>Fase a %1 Hz</translation>
    </message>
    <message>
        <source>%1, sound %2</source>
        <translation>%1, sonido %2</translation>
    </message>
    <message>
        <source>%1, lasting sound</source>
        <translation>%1, sonido continuo</translation>
    </message>
    <message>
        <source>From above, with 95 % ellipses</source>
        <translation>Desde arriba, con elipses del 95 %</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Desde arriba</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Distance between sounds</source>
        <translation>Distancia entre sonidos</translation>
    </message>
    <message>
        <source>How far apart the first two sounds were made. It lets a cut between them show, and gives the time and speed of a ball&apos;s flight.</source>
        <translation>A qué distancia se produjeron los dos primeros sonidos. Permite ver un corte entre ellos y da el tiempo y la rapidez del vuelo de una pelota.</translation>
    </message>
    <message>
        <source>Air temperature</source>
        <translation>Temperatura del aire</translation>
    </message>
    <message>
        <source>Sets the speed of sound, in place of the one given.</source>
        <translation>Fija la velocidad del sonido, en lugar de la indicada.</translation>
    </message>
    <message>
        <source>Speed of sound</source>
        <translation>Velocidad del sonido</translation>
    </message>
    <message>
        <source>Turns delays into path lengths, and distances into limits.</source>
        <translation>Convierte los retardos en longitudes de camino y las distancias en límites.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>A JSON file with the positions of devices and sounds. With both, a cut of a few milliseconds shows.</source>
        <translation>Un archivo JSON con las posiciones de los dispositivos y los sonidos. Con ambas se ve un corte de pocos milisegundos.</translation>
    </message>
    <message>
        <source>Locate</source>
        <translation>Localizar</translation>
    </message>
    <message>
        <source>Places the devices and sounds whose positions are not given. It needs five devices or more, and many sounds.</source>
        <translation>Sitúa los dispositivos y sonidos cuya posición no se indica. Necesita cinco dispositivos o más y muchos sonidos.</translation>
    </message>
    <message>
        <source>Shared clock</source>
        <translation>Reloj común</translation>
    </message>
    <message>
        <source>All files begin at the same instant, as on recorders with GPS. Known devices can then locate a single sound.</source>
        <translation>Todos los archivos empiezan en el mismo instante, como en grabadoras con GPS. Los dispositivos conocidos pueden así localizar un solo sonido.</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>Error de posición</translation>
    </message>
    <message>
        <source>How far off the positions may be. Too small a value accuses honest files, and a large one hides short cuts.</source>
        <translation>Cuánto pueden desviarse las posiciones. Un valor muy pequeño acusa a archivos intactos y uno grande oculta cortes breves.</translation>
    </message>
    <message>
        <source>--correct takes “add FILE@TIME”, “drop FILE@TIME”, “move FILE@TIME -&gt; FILE@TIME” or “note FILE@TIME -&gt; TEXT”, but got “%1”.</source>
        <translation>--correct espera «add ARCHIVO@TIEMPO», «drop ARCHIVO@TIEMPO», «move ARCHIVO@TIEMPO -&gt; ARCHIVO@TIEMPO» o «note ARCHIVO@TIEMPO -&gt; TEXTO», pero recibió «%1».</translation>
    </message>
    <message>
        <source>Sounds that you have added, moved, dropped or annotated, by file and by the time in that file.</source>
        <translation>Los sonidos que ha añadido, movido, descartado o anotado, por archivo y por el tiempo en ese archivo.</translation>
    </message>
    <message>
        <source>Recordings of one event</source>
        <translation>Grabaciones de un evento</translation>
    </message>
    <message>
        <source>Delays, drift, cuts and a verdict for sound and video recordings of one event.</source>
        <translation>Retardos, deriva, cortes y un veredicto para grabaciones de sonido y vídeo de un evento.</translation>
    </message>
    <message>
        <source>Aligned and band-passed audio</source>
        <translation>Audio alineado y filtrado en banda</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>superada</translation>
    </message>
    <message>
        <source>not made</source>
        <translation>no realizada</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>dudosa</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>FALLIDA</translation>
    </message>
    <message>
        <source>shares no sound</source>
        <translation>no comparte sonido</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>referencia</translation>
    </message>
    <message>
        <source>at %1 s from %2</source>
        <translation>a %1 s de %2</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Ediciones</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>corte</translation>
    </message>
    <message>
        <source>insertion</source>
        <translation>inserción</translation>
    </message>
    <message>
        <source>or the opposite in %1</source>
        <translation>o lo contrario en %1</translation>
    </message>
    <message>
        <source>or something has moved</source>
        <translation>o algo se ha movido</translation>
    </message>
    <message>
        <source>Least likeness</source>
        <translation>Menor parecido</translation>
    </message>
    <message>
        <source>Fit residual</source>
        <translation>Residuo del ajuste</translation>
    </message>
    <message>
        <source>Bands differ by</source>
        <translation>Las bandas difieren en</translation>
    </message>
    <message>
        <source>lasting</source>
        <translation>continuo</translation>
    </message>
    <message>
        <source>manual</source>
        <translation>manual</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>AB + BC − AC</source>
        <translation>AB + BC − AC</translation>
    </message>
    <message>
        <source>The worst %1 of %2 triangles</source>
        <translation>Los peores %1 de %2 triángulos</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>Lasting sound</source>
        <translation>Sonido continuo</translation>
    </message>
    <message>
        <source>Sound %1</source>
        <translation>Sonido %1</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>Fijado a mano</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Llegada</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edición</translation>
    </message>
    <message>
        <source>Edited in here</source>
        <translation>Editado por aquí</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Espectrograma</translation>
    </message>
    <message>
        <source>Band at %1 ± %2 Hz</source>
        <translation>Banda en %1 ± %2 Hz</translation>
    </message>
    <message>
        <source>Band at %1 ± %2 Hz: zoom in to see it</source>
        <translation>Banda en %1 ± %2 Hz: amplíe para verla</translation>
    </message>
    <message>
        <source>Aligned on %1</source>
        <translation>Alineadas con %1</translation>
    </message>
    <message>
        <source>Waveforms</source>
        <translation>Formas de onda</translation>
    </message>
    <message>
        <source>From the take</source>
        <translation>De la toma</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up. Change it if the figure lies on its side.</source>
        <translation>El eje del archivo que apunta hacia arriba. Cámbielo si la figura está tumbada.</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>Altura del suelo</translation>
    </message>
    <message>
        <source>Where the floor is along the up axis. By default, under the resting feet.</source>
        <translation>Dónde está el suelo en el eje vertical. Por omisión, bajo los pies en reposo.</translation>
    </message>
    <message>
        <source>Stature</source>
        <translation>Estatura</translation>
    </message>
    <message>
        <source>The performer&apos;s height. Thresholds scale with it, and so does a take that has no unit. By default it comes from the body&apos;s proportions.</source>
        <translation>La altura del intérprete. Los umbrales se escalan con ella, igual que una toma sin unidad. Por omisión se obtiene de las proporciones del cuerpo.</translation>
    </message>
    <message>
        <source>Says which of the file&apos;s points a joint is, where its name is not known. A+B is the middle of two points, and none leaves the joint out.</source>
        <translation>Indica qué punto del archivo es una articulación cuando no se conoce su nombre. A+B es el punto medio de dos, y none omite la articulación.</translation>
    </message>
    <message>
        <source>Performer</source>
        <translation>Intérprete</translation>
    </message>
    <message>
        <source>In a file with several bodies, the prefix of the one to use. By default, the first.</source>
        <translation>En un archivo con varios cuerpos, el prefijo del que se usa. Por omisión, el primero.</translation>
    </message>
    <message>
        <source>Analyse from</source>
        <translation>Analizar desde</translation>
    </message>
    <message>
        <source>Leaves out everything before this time.</source>
        <translation>Omite todo lo anterior a este tiempo.</translation>
    </message>
    <message>
        <source>Analyse to</source>
        <translation>Analizar hasta</translation>
    </message>
    <message>
        <source>Leaves out everything after this time.</source>
        <translation>Omite todo lo posterior a este tiempo.</translation>
    </message>
    <message>
        <source>--from must be earlier than --to.</source>
        <translation>--from debe ser anterior a --to.</translation>
    </message>
    <message>
        <source>--%1 takes one input at a time.</source>
        <translation>--%1 admite una sola entrada cada vez.</translation>
    </message>
    <message>
        <source>--skip-done needs the -o FILE of the run that it resumes.</source>
        <translation>--skip-done necesita el -o ARCHIVO de la ejecución que reanuda.</translation>
    </message>
    <message>
        <source>With many files, -o writes csv, json, jsonl, html or pdf.</source>
        <translation>Con muchos archivos, -o escribe csv, json, jsonl, html o pdf.</translation>
    </message>
    <message>
        <source>No input file is given.</source>
        <translation>No se ha indicado ningún archivo de entrada.</translation>
    </message>
    <message>
        <source>An input has changed since the project was saved.</source>
        <translation>Una entrada ha cambiado desde que se guardó el proyecto.</translation>
    </message>
    <message>
        <source>Give one project file.</source>
        <translation>Indique un archivo de proyecto.</translation>
    </message>
    <message>
        <source>A report is written as html, pdf, json or jsonl.</source>
        <translation>Un informe se escribe como html, pdf, json o jsonl.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>--help lists the options.</source>
        <translation>--help enumera las opciones.</translation>
    </message>
    <message>
        <source>A figure is saved as svg, pdf or png.</source>
        <translation>Una figura se guarda como svg, pdf o png.</translation>
    </message>
    <message>
        <source>%1: the first %2 of %3 rows. HTML and CSV hold them all.</source>
        <translation>%1: las primeras %2 de %3 filas. HTML y CSV las contienen todas.</translation>
    </message>
    <message>
        <source>There is no analysis named “%1”.</source>
        <translation>No hay ningún análisis llamado «%1».</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation>Fallo inesperado: %1</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Select, and place the time cursor</source>
        <translation>Seleccionar y colocar el cursor de tiempo</translation>
    </message>
    <message>
        <source>Shift-click</source>
        <translation>Mayús+clic</translation>
    </message>
    <message>
        <source>Place the second cursor</source>
        <translation>Colocar el segundo cursor</translation>
    </message>
    <message>
        <source>Pan, or turn a 3D scene (with Shift, pan it)</source>
        <translation>Desplazar, o girar una escena 3D (con Mayús, desplazarla)</translation>
    </message>
    <message>
        <source>Drag a dashed line with a grip</source>
        <translation>Arrastrar una línea discontinua con asa</translation>
    </message>
    <message>
        <source>Change that threshold or time</source>
        <translation>Cambiar ese umbral o tiempo</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom (with Ctrl, the vertical axis)</source>
        <translation>Zoom (con Ctrl, el eje vertical)</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>Fit that plot</source>
        <translation>Ajustar esa gráfica</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Correct, copy or save</source>
        <translation>Corregir, copiar o guardar</translation>
    </message>
    <message>
        <source>Tab, then + and −</source>
        <translation>Tab, luego + y −</translation>
    </message>
    <message>
        <source>Go to a plot and zoom it</source>
        <translation>Ir a una gráfica y hacer zoom</translation>
    </message>
    <message>
        <source>Shift with an arrow key</source>
        <translation>Mayús con una flecha</translation>
    </message>
    <message>
        <source>Pan or turn that plot</source>
        <translation>Desplazar o girar esa gráfica</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Ratón y teclas</translation>
    </message>
    <message>
        <source>The menus show all other keys.</source>
        <translation>Los menús muestran las demás teclas.</translation>
    </message>
    <message>
        <source>About Tactus</source>
        <translation>Acerca de Tactus</translation>
    </message>
    <message>
        <source>Tactus %1, a workbench for contact events.</source>
        <translation>Tactus %1, un banco de trabajo para eventos de contacto.</translation>
    </message>
    <message>
        <source>It is built with Qt Charts and FFTW, which put this program under the GNU General Public License, version 3.</source>
        <translation>Está construido con Qt Charts y FFTW, que sitúan este programa bajo la Licencia Pública General de GNU, versión 3.</translation>
    </message>
    <message>
        <source>The German and Spanish texts are model-translated.</source>
        <translation>Los textos en alemán y español están traducidos por un modelo.</translation>
    </message>
    <message>
        <source>There is no display for the window. Give a subcommand, such as “tactus impacts FILE”.</source>
        <translation>No hay pantalla para la ventana. Indique una suborden, como «tactus impacts ARCHIVO».</translation>
    </message>
    <message>
        <source>Bodies that overlapped at the start, or lay beyond their strings, were moved: %1 in all, first “%2”.</source>
        <translation>Se movieron los cuerpos que se solapaban al inicio o quedaban más allá de sus cuerdas: %1 en total, el primero «%2».</translation>
    </message>
    <message>
        <source>The list of contacts is full at %1 entries, and ends at %2 s.</source>
        <translation>La lista de contactos se llena con %1 entradas y termina en %2 s.</translation>
    </message>
    <message>
        <source>A style file needs a take. Distance tracks have no joints.</source>
        <translation>Un archivo de estilo necesita una toma. Las distancias no tienen articulaciones.</translation>
    </message>
    <message>
        <source>--band names %1, which is no track here.</source>
        <translation>--band nombra %1, que no es ninguna trayectoria de aquí.</translation>
    </message>
    <message>
        <source>The correction “%1” finds no sound there.</source>
        <translation>La corrección «%1» no encuentra allí ningún sonido.</translation>
    </message>
    <message>
        <source>The positions list %1 sounds, but %2 were found. They are paired in order.</source>
        <translation>Las posiciones enumeran %1 sonidos, pero se encontraron %2. Se emparejan en orden.</translation>
    </message>
    <message>
        <source>The pulse reaches all sensors at once, as far as can be told: its speed is at least %1 %2.</source>
        <translation>El pulso llega a todos los sensores a la vez, hasta donde se puede saber: su rapidez es de al menos %1 %2.</translation>
    </message>
    <message>
        <source>The velocity is ambiguous, because the drive repeats: %1 %2 fit equally well.</source>
        <translation>La velocidad es ambigua porque la excitación se repite: %1 %2 encajan igual de bien.</translation>
    </message>
    <message>
        <source>The velocity is ambiguous: %1 %2 fit equally well.</source>
        <translation>La velocidad es ambigua: %1 %2 encajan igual de bien.</translation>
    </message>
    <message>
        <source>These sensors do not show the pulse, and are left out: %1.</source>
        <translation>Estos sensores no muestran el pulso y se omiten: %1.</translation>
    </message>
    <message>
        <source>These sensors lie far off the line, and are left out. Check their positions: %1.</source>
        <translation>Estos sensores quedan lejos de la recta y se omiten. Compruebe sus posiciones: %1.</translation>
    </message>
    <message>
        <source>These sensors are reversed, which is allowed for: %1.</source>
        <translation>Estos sensores están invertidos, y se tiene en cuenta: %1.</translation>
    </message>
    <message>
        <source>The sensors see the pulse differently, through noise or because it changes shape. A wave that spreads as it goes has no single velocity.</source>
        <translation>Los sensores ven el pulso de forma distinta, por el ruido o porque cambia de forma. Una onda que se dispersa no tiene una única velocidad.</translation>
    </message>
    <message>
        <source>The ladder of delays is made for speeds from %1 to %2 %3.</source>
        <translation>La escala de retardos está hecha para rapideces de %1 a %2 %3.</translation>
    </message>
    <message>
        <source>No pulse: the sensors read steps, and a plateau fits every delay alike. Switch differentiation on.</source>
        <translation>Sin pulso: los sensores leen escalones y una meseta encaja con cualquier retardo. Active la derivación.</translation>
    </message>
    <message>
        <source>No pulse that stands out from the noise crosses the sensors.</source>
        <translation>Ningún pulso que destaque del ruido cruza los sensores.</translation>
    </message>
    <message>
        <source>Every pulse is rejected.</source>
        <translation>Todos los pulsos están rechazados.</translation>
    </message>
    <message>
        <source>The pulse travels at %1 %2, towards %3.</source>
        <translation>El pulso viaja a %1 %2, hacia %3.</translation>
    </message>
    <message>
        <source>The strongest of %4 pulses travels at %1 %2, towards %3.</source>
        <translation>El más fuerte de %4 pulsos viaja a %1 %2, hacia %3.</translation>
    </message>
    <message>
        <source>higher positions</source>
        <translation>posiciones mayores</translation>
    </message>
    <message>
        <source>lower positions</source>
        <translation>posiciones menores</translation>
    </message>
    <message>
        <source>The sensors read steps, so their readings are differentiated.</source>
        <translation>Los sensores leen escalones, así que sus lecturas se derivan.</translation>
    </message>
    <message>
        <source>These sensors never change, and are left out: %1.</source>
        <translation>Estos sensores nunca cambian y se omiten: %1.</translation>
    </message>
    <message>
        <source>Send a single pulse, space the sensors unevenly, or rule out the rivals with a lowest and a highest speed.</source>
        <translation>Envíe un solo pulso, separe los sensores de forma desigual o descarte las alternativas con una rapidez mínima y una máxima.</translation>
    </message>
    <message>
        <source>The pulses repeat every %1 %2, and the fastest velocity that fits is taken.</source>
        <translation>Los pulsos se repiten cada %1 %2 y se toma la velocidad más alta que encaja.</translation>
    </message>
    <message>
        <source>At most %1 pulses are measured in a stretch in which the array never rests. Choose a time range to measure others.</source>
        <translation>Se miden como máximo %1 pulsos en un tramo en que los sensores nunca reposan. Elija un intervalo de tiempo para medir otros.</translation>
    </message>
    <message>
        <source>The file has no clock, so times count its rows. Give --fps for seconds.</source>
        <translation>El archivo no tiene reloj, así que los tiempos cuentan sus filas. Indique --fps para obtener segundos.</translation>
    </message>
    <message>
        <source>A correction names a pulse at %1, and there is none.</source>
        <translation>Una corrección nombra un pulso en %1, y no hay ninguno.</translation>
    </message>
    <message>
        <source>There is no sensor “%1” to reject.</source>
        <translation>No hay ningún sensor «%1» que rechazar.</translation>
    </message>
    <message>
        <source>The speed of sound</source>
        <translation>La velocidad del sonido</translation>
    </message>
    <message>
        <source>A clap and its echo pass eight microphones, one of them wired the wrong way round.</source>
        <translation>Una palmada y su eco pasan por ocho micrófonos, uno de ellos conectado al revés.</translation>
    </message>
    <message>
        <source>Step sensors</source>
        <translation>Sensores de escalón</translation>
    </message>
    <message>
        <source>A pulse at 2 units a second crosses eight slow sensors whose readings rise and stay.</source>
        <translation>Un pulso a 2 unidades por segundo cruza ocho sensores lentos cuyas lecturas suben y se mantienen.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Arrival line</source>
        <translation>Recta de llegadas</translation>
    </message>
    <message>
        <source>Rival velocity</source>
        <translation>Velocidad alternativa</translation>
    </message>
    <message>
        <source>What the sensors read</source>
        <translation>Lo que leen los sensores</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Trazas</translation>
    </message>
    <message>
        <source>Differentiated: the steps become pulses</source>
        <translation>Derivadas: los escalones pasan a ser pulsos</translation>
    </message>
    <message>
        <source>With each sensor&apos;s response undone</source>
        <translation>Sin la respuesta de cada sensor</translation>
    </message>
    <message>
        <source>The velocity of each pulse</source>
        <translation>La velocidad de cada pulso</translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation>Pulsos</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Celda</translation>
    </message>
    <message>
        <source>Voting cell</source>
        <translation>Celda que vota</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>The cells&apos; votes</source>
        <translation>Los votos de las celdas</translation>
    </message>
    <message>
        <source>How well the sensors agree</source>
        <translation>Cuánto concuerdan los sensores</translation>
    </message>
    <message>
        <source>--follow reads standard input, so it cannot be combined with --make.</source>
        <translation>--follow lee la entrada estándar, así que no se puede combinar con --make.</translation>
    </message>
    <message>
        <source>Restore sensor</source>
        <translation>Restaurar sensor</translation>
    </message>
    <message>
        <source>Reject sensor</source>
        <translation>Rechazar sensor</translation>
    </message>
    <message>
        <source>Restore pulses</source>
        <translation>Restaurar pulsos</translation>
    </message>
    <message>
        <source>“%1” must be a list of numbers.</source>
        <translation>«%1» debe ser una lista de números.</translation>
    </message>
    <message>
        <source>The header “%1” is not a position. Head each sensor&apos;s column with its position, or give --spacing, --positions or --substrate.</source>
        <translation>El encabezado «%1» no es una posición. Encabece la columna de cada sensor con su posición, o indique --spacing, --positions o --substrate.</translation>
    </message>
    <message>
        <source>The fit gives any velocity, with its uncertainty. The coincidence detector lets cells with fixed delays vote, and is good to a few percent.</source>
        <translation>El ajuste da cualquier velocidad, con su incertidumbre. El detector de coincidencias hace votar a celdas con retardos fijos y acierta con un pequeño porcentaje de error.</translation>
    </message>
    <message>
        <source>Fit one pulse</source>
        <translation>Ajustar un pulso</translation>
    </message>
    <message>
        <source>Coincidence detector</source>
        <translation>Detector de coincidencias</translation>
    </message>
    <message>
        <source>Differentiate</source>
        <translation>Derivar</translation>
    </message>
    <message>
        <source>Turns the plateau of a step sensor into a pulse that can be timed. Switch it off to see every cell fire alike.</source>
        <translation>Convierte la meseta de un sensor de escalón en un pulso que se puede cronometrar. Desactívelo para ver todas las celdas activarse por igual.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Weakest pulse</source>
        <translation>Pulso más débil</translation>
    </message>
    <message>
        <source>As a share of the strongest. Lower it to measure faint pulses and echoes too.</source>
        <translation>Como fracción del más fuerte. Bájelo para medir también pulsos tenues y ecos.</translation>
    </message>
    <message>
        <source>Lowest speed</source>
        <translation>Rapidez mínima</translation>
    </message>
    <message>
        <source>Rules out slower pulses, and so the slow rivals of a periodic drive. It sets the detector&apos;s longest delay.</source>
        <translation>Descarta los pulsos más lentos, y con ello las alternativas lentas de una excitación periódica. Fija el retardo más largo del detector.</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>Rapidez máxima</translation>
    </message>
    <message>
        <source>Rules out faster pulses, such as crosstalk that reaches all sensors at once. It sets the detector&apos;s shortest delay.</source>
        <translation>Descarta los pulsos más rápidos, como la diafonía que llega a todos los sensores a la vez. Fija el retardo más corto del detector.</translation>
    </message>
    <message>
        <source>Delays</source>
        <translation>Retardos</translation>
    </message>
    <message>
        <source>The rungs of the detector&apos;s ladder. More give a finer velocity.</source>
        <translation>Los peldaños de la escala del detector. Con más, la velocidad es más fina.</translation>
    </message>
    <message>
        <source>Voting cells</source>
        <translation>Celdas que votan</translation>
    </message>
    <message>
        <source>The velocity is the mean over this many of the best cells.</source>
        <translation>La velocidad es la media de este número de las mejores celdas.</translation>
    </message>
    <message>
        <source>Where each column&apos;s sensor lies, in place of the numbers in the header.</source>
        <translation>Dónde está el sensor de cada columna, en lugar de los números del encabezado.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Places the sensors evenly, this far apart, in the order of the columns.</source>
        <translation>Coloca los sensores uniformemente, con esta separación, en el orden de las columnas.</translation>
    </message>
    <message>
        <source>Substrate file</source>
        <translation>Archivo de sustrato</translation>
    </message>
    <message>
        <source>JSON with positions, response_tau, mode and differentiate. A known response is undone, which sharpens the pulses.</source>
        <translation>JSON con positions, response_tau, mode y differentiate. Una respuesta conocida se deshace, lo que afila los pulsos.</translation>
    </message>
    <message>
        <source>Built-in substrate</source>
        <translation>Sustrato integrado</translation>
    </message>
    <message>
        <source>Takes the positions and responses from one of the four standard substrates.</source>
        <translation>Toma las posiciones y respuestas de uno de los cuatro sustratos estándar.</translation>
    </message>
    <message>
        <source>The substrate file</source>
        <translation>El archivo de sustrato</translation>
    </message>
    <message>
        <source>Make a drive</source>
        <translation>Generar una excitación</translation>
    </message>
    <message>
        <source>Analyses synthetic readings of this substrate, in place of a file.</source>
        <translation>Analiza lecturas sintéticas de este sustrato, en lugar de un archivo.</translation>
    </message>
    <message>
        <source>Of the pulse that is made. Several give one pulse each.</source>
        <translation>Del pulso que se genera. Varias dan un pulso cada una.</translation>
    </message>
    <message>
        <source>Drive noise</source>
        <translation>Ruido de excitación</translation>
    </message>
    <message>
        <source>White noise added to the drive, as a share of the pulse&apos;s height.</source>
        <translation>Ruido blanco añadido a la excitación, como fracción de la altura del pulso.</translation>
    </message>
    <message>
        <source>Readout noise</source>
        <translation>Ruido de lectura</translation>
    </message>
    <message>
        <source>White noise added to the readings, as a share of the largest.</source>
        <translation>Ruido blanco añadido a las lecturas, como fracción de la mayor.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Repeats the pulse without end, which makes its velocity ambiguous.</source>
        <translation>Repite el pulso sin fin, lo que hace ambigua su velocidad.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>How many rows are made. By default, as many as the pulses need.</source>
        <translation>Cuántas filas se generan. Por omisión, las que necesiten los pulsos.</translation>
    </message>
    <message>
        <source>From one row that is made to the next.</source>
        <translation>De una fila generada a la siguiente.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Another seed gives other noise.</source>
        <translation>Otra semilla da otro ruido.</translation>
    </message>
    <message>
        <source>Changes the result by hand: “reject sensor NAME”, “reject pulse T” or “note pulse T TEXT”.</source>
        <translation>Cambia el resultado a mano: «reject sensor NOMBRE», «reject pulse T» o «note pulse T TEXTO».</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensores</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Sensors at pulse %1</source>
        <translation>Sensores en el pulso %1</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Relaxation</source>
        <translation>Relajación</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Best cells</source>
        <translation>Mejores celdas</translation>
    </message>
    <message>
        <source>From sensor</source>
        <translation>Del sensor</translation>
    </message>
    <message>
        <source>To sensor</source>
        <translation>Al sensor</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>medido</translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation>ambiguo</translation>
    </message>
    <message>
        <source>no pulse</source>
        <translation>sin pulso</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>invertido</translation>
    </message>
    <message>
        <source>used</source>
        <translation>usado</translation>
    </message>
    <message>
        <source>off the line</source>
        <translation>fuera de la recta</translation>
    </message>
    <message>
        <source>not timed</source>
        <translation>sin cronometrar</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>inactivo</translation>
    </message>
    <message>
        <source>rejected by hand</source>
        <translation>rechazado a mano</translation>
    </message>
    <message>
        <source>Give either a table of sensors or --make.</source>
        <translation>Indique una tabla de sensores o bien --make.</translation>
    </message>
    <message>
        <source>A note on this event:</source>
        <translation>Una nota sobre este evento:</translation>
    </message>
    <message>
        <source>Drag along the surface that is hit. Its normal gives the friction.</source>
        <translation>Arrastre a lo largo de la superficie golpeada. Su normal da la fricción.</translation>
    </message>
    <message>
        <source>Drag along something of known length, then enter that length under “Ruler&apos;s length”.</source>
        <translation>Arrastre a lo largo de algo de longitud conocida y escríbala luego en «Longitud de la regla».</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>Contacts found by both: %1. Only by %2: %3. Only by %4: %5.</source>
        <translation>Contactos encontrados por ambos: %1. Solo por %2: %3. Solo por %4: %5.</translation>
    </message>
    <message>
        <source>No contacts were found.</source>
        <translation>No se encontraron contactos.</translation>
    </message>
    <message>
        <source>Nothing moves by more than its noise, so there are no contacts.</source>
        <translation>Nada se mueve más que su ruido, así que no hay contactos.</translation>
    </message>
    <message>
        <source>%1 hits %2 with restitution %3 and mass ratio %4</source>
        <translation>%1 golpea a %2 con restitución %3 y relación de masas %4</translation>
    </message>
    <message>
        <source>a string of length %1 goes taut</source>
        <translation>una cuerda de longitud %1 se tensa</translation>
    </message>
    <message>
        <source>the mean restitution of %1 is %2</source>
        <translation>la restitución media de %1 es %2</translation>
    </message>
    <message>
        <source>the restitution is %1 and the friction at least %2</source>
        <translation>la restitución es %1 y la fricción al menos %2</translation>
    </message>
    <message>
        <source>the restitution is %1</source>
        <translation>la restitución es %1</translation>
    </message>
    <message>
        <source>the mean restitution is %1</source>
        <translation>la restitución media es %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1; %2.</translation>
    </message>
    <message>
        <source>Left out of the mean, as no fixed surface explains them: %1 of %2 contacts.</source>
        <translation>Fuera de la media, porque ninguna superficie fija los explica: %1 de %2 contactos.</translation>
    </message>
    <message>
        <source>With the given masses, momentum is not conserved in every collision.</source>
        <translation>Con las masas indicadas, el momento no se conserva en todas las colisiones.</translation>
    </message>
    <message>
        <source>This detector&apos;s velocities include gravity, which biases the restitution. Those of fit do not.</source>
        <translation>Las velocidades de este detector incluyen la gravedad, lo que sesga la restitución. Las de fit no.</translation>
    </message>
    <message>
        <source>One metre is %1 in the file.</source>
        <translation>Un metro equivale a %1 en el archivo.</translation>
    </message>
    <message>
        <source>Tracks with fewer than %1 positions were not searched: %2.</source>
        <translation>No se examinaron las trayectorias con menos de %1 posiciones: %2.</translation>
    </message>
    <message>
        <source>The correction “%1” has no effect: that track has no event or too few samples there.</source>
        <translation>La corrección «%1» no tiene efecto: esa trayectoria no tiene allí ningún evento o tiene muy pocas muestras.</translation>
    </message>
    <message>
        <source>How contacts are found. fit is the most accurate, v1 and v2 are the published rules, and wavelet also tells how sharp each contact is.</source>
        <translation>Cómo se encuentran los contactos. fit es el más preciso, v1 y v2 son las reglas publicadas, y wavelet indica además lo brusco que es cada contacto.</translation>
    </message>
    <message>
        <source>Threshold k</source>
        <translation>Umbral k</translation>
    </message>
    <message>
        <source>How far a contact must stand out, in standard deviations. Higher finds fewer. Unless given: %1 for fit, %2 for v2, %3 for wavelet.</source>
        <translation>Cuánto debe destacar un contacto, en desviaciones típicas. Un valor mayor encuentra menos. Si no se indica: %1 para fit, %2 para v2, %3 para wavelet.</translation>
    </message>
    <message>
        <source>Second threshold</source>
        <translation>Segundo umbral</translation>
    </message>
    <message>
        <source>The second detector&apos;s k, when both compared detectors have one.</source>
        <translation>La k del segundo detector, cuando los dos comparados tienen una.</translation>
    </message>
    <message>
        <source>Suppression window</source>
        <translation>Ventana de supresión</translation>
    </message>
    <message>
        <source>v2: a peak hides lower ones within this many samples.</source>
        <translation>v2: un pico oculta a los más bajos dentro de este número de muestras.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>v2: the velocities are taken this many samples from the peak. More keeps a long contact out of them, but lets more gravity in.</source>
        <translation>v2: las velocidades se toman a este número de muestras del pico. Con más se excluye un contacto largo, pero entra más gravedad.</translation>
    </message>
    <message>
        <source>Reversal</source>
        <translation>Inversión</translation>
    </message>
    <message>
        <source>v1: count falling that turns into rising, or every reversal along one axis.</source>
        <translation>v1: contar las caídas que pasan a subidas, o cada inversión a lo largo de un eje.</translation>
    </message>
    <message>
        <source>Falling to rising</source>
        <translation>De caer a subir</translation>
    </message>
    <message>
        <source>Any along x</source>
        <translation>Cualquiera en x</translation>
    </message>
    <message>
        <source>Any along y</source>
        <translation>Cualquiera en y</translation>
    </message>
    <message>
        <source>Any along z</source>
        <translation>Cualquiera en z</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Runs two detectors side by side, and lists what both found and what only one did.</source>
        <translation>Ejecuta dos detectores en paralelo y enumera lo que encontraron ambos y lo que encontró solo uno.</translation>
    </message>
    <message>
        <source>Leave out friction</source>
        <translation>Omitir la fricción</translation>
    </message>
    <message>
        <source>Gives no friction and no tangential change of velocity.</source>
        <translation>No da la fricción ni el cambio tangencial de velocidad.</translation>
    </message>
    <message>
        <source>Fit no surfaces</source>
        <translation>No ajustar superficies</translation>
    </message>
    <message>
        <source>Takes no normal from contacts that lie in a line, as those on stairs do.</source>
        <translation>No toma la normal de contactos alineados, como los de una escalera.</translation>
    </message>
    <message>
        <source>The direction at right angles to the surface, in the file&apos;s axes. It makes friction measurable for the impacts within 60° of it.</source>
        <translation>La dirección perpendicular a la superficie, en los ejes del archivo. Permite medir la fricción de los impactos a menos de 60° de ella.</translation>
    </message>
    <message>
        <source>Drawn surfaces</source>
        <translation>Superficies dibujadas</translation>
    </message>
    <message>
        <source>A line along a surface. Each impact takes its normal from the nearest one.</source>
        <translation>Una línea a lo largo de una superficie. Cada impacto toma su normal de la más cercana.</translation>
    </message>
    <message>
        <source>Wall velocity</source>
        <translation>Velocidad de la pared</translation>
    </message>
    <message>
        <source>The velocity of what is hit, in the file&apos;s units. Restitution is measured against it.</source>
        <translation>La velocidad de lo que se golpea, en las unidades del archivo. La restitución se mide respecto a ella.</translation>
    </message>
    <message>
        <source>Sets how much speed a body loses when it grips, and so tells more contacts that slid from those that stuck.</source>
        <translation>Fija cuánta rapidez pierde un cuerpo al adherirse, y así distingue más contactos que deslizaron de los que se adhirieron.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocida</translation>
    </message>
    <message>
        <source>Radii</source>
        <translation>Radios</translation>
    </message>
    <message>
        <source>In the file&apos;s unit. Two tracks then collide only where they touch, and the line of centres gives the normal.</source>
        <translation>En la unidad del archivo. Dos trayectorias chocan entonces solo donde se tocan, y la línea de centros da la normal.</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Masas</translation>
    </message>
    <message>
        <source>In any one unit. Collisions are then checked for momentum.</source>
        <translation>En una misma unidad cualquiera. Se comprueba entonces el momento en las colisiones.</translation>
    </message>
    <message>
        <source>Units in a metre</source>
        <translation>Unidades en un metro</translation>
    </message>
    <message>
        <source>How many pixels, or other units of the file, make a metre. Results are then in metres.</source>
        <translation>Cuántos píxeles, u otras unidades del archivo, forman un metro. Los resultados se dan entonces en metros.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>The ends of something whose length is known. Results are then in metres.</source>
        <translation>Los extremos de algo de longitud conocida. Los resultados se dan entonces en metros.</translation>
    </message>
    <message>
        <source>Ruler&apos;s length</source>
        <translation>Longitud de la regla</translation>
    </message>
    <message>
        <source>The true length of the ruler, which sets the scale.</source>
        <translation>La longitud real de la regla, que fija la escala.</translation>
    </message>
    <message>
        <source>Scale from gravity</source>
        <translation>Escala según la gravedad</translation>
    </message>
    <message>
        <source>Takes the acceleration in flight for gravity. Results are then in metres.</source>
        <translation>Toma la aceleración en vuelo como la gravedad. Los resultados se dan entonces en metros.</translation>
    </message>
    <message>
        <source>The acceleration of free fall, which sets the scale.</source>
        <translation>La aceleración de caída libre, que fija la escala.</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Shows this video at the cursor&apos;s time, with the tracks and normals over it.</source>
        <translation>Muestra este vídeo en el tiempo del cursor, con las trayectorias y normales encima.</translation>
    </message>
    <message>
        <source>Video offset</source>
        <translation>Desfase del vídeo</translation>
    </message>
    <message>
        <source>The video&apos;s time when the tracks&apos; clock reads zero.</source>
        <translation>El tiempo del vídeo cuando el reloj de las trayectorias marca cero.</translation>
    </message>
    <message>
        <source>Origin in the video</source>
        <translation>Origen en el vídeo</translation>
    </message>
    <message>
        <source>The pixel at which calibrated tracks have their origin. Without it, positions are taken for pixels.</source>
        <translation>El píxel en que tienen su origen las trayectorias calibradas. Sin él, las posiciones se toman como píxeles.</translation>
    </message>
    <message>
        <source>Pixels in a unit</source>
        <translation>Píxeles en una unidad</translation>
    </message>
    <message>
        <source>How many of the video&apos;s pixels make one unit of the tracks.</source>
        <translation>Cuántos píxeles del vídeo forman una unidad de las trayectorias.</translation>
    </message>
    <message>
        <source>Only these tracks</source>
        <translation>Solo estas trayectorias</translation>
    </message>
    <message>
        <source>Leaves out all other tracks.</source>
        <translation>Omite todas las demás trayectorias.</translation>
    </message>
    <message>
        <source>Files form one scene</source>
        <translation>Los archivos forman una escena</translation>
    </message>
    <message>
        <source>Takes the tracks of all files together, so that they can collide.</source>
        <translation>Reúne las trayectorias de todos los archivos, para que puedan chocar.</translation>
    </message>
    <message>
        <source>Changes an event by hand: “add TRACK T”, “move TRACK T NEW_T”, “reject TRACK T” or “note TRACK T TEXT”.</source>
        <translation>Cambia un evento a mano: «add TRAYECTORIA T», «move TRAYECTORIA T NUEVO_T», «reject TRAYECTORIA T» o «note TRAYECTORIA T TEXTO».</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 muestras</translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>sin reloj</translation>
    </message>
    <message>
        <source>y down</source>
        <translation>y hacia abajo</translation>
    </message>
    <message>
        <source>y up</source>
        <translation>y hacia arriba</translation>
    </message>
    <message>
        <source>Its unit is %1, but that of an earlier file of the scene is %2.</source>
        <translation>Su unidad es %1, pero la de un archivo anterior de la escena es %2.</translation>
    </message>
    <message>
        <source>Some files of the scene count frames and others seconds. Give --fps.</source>
        <translation>Unos archivos de la escena cuentan fotogramas y otros segundos. Indique --fps.</translation>
    </message>
    <message>
        <source>In some files of the scene y points down, and in others up.</source>
        <translation>En unos archivos de la escena y apunta hacia abajo, y en otros hacia arriba.</translation>
    </message>
    <message>
        <source>Scale in samples</source>
        <translation>Escala en muestras</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Impacto</translation>
    </message>
    <message>
        <source>No impact</source>
        <translation>Sin impacto</translation>
    </message>
    <message>
        <source>Modulus and exponents of %1</source>
        <translation>Módulo y exponentes de %1</translation>
    </message>
    <message>
        <source>Scalogram</source>
        <translation>Escalograma</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivote</translation>
    </message>
    <message>
        <source>Fitted surface</source>
        <translation>Superficie ajustada</translation>
    </message>
    <message>
        <source>Normals by %1</source>
        <translation>Normales según %1</translation>
    </message>
    <message>
        <source>Path and contact normals</source>
        <translation>Recorrido y normales de contacto</translation>
    </message>
    <message>
        <source>--%1 needs %2 numbers, one for each axis of the tracks.</source>
        <translation>--%1 necesita %2 números, uno por cada eje de las trayectorias.</translation>
    </message>
    <message>
        <source>--%1 must be above zero for “%2”.</source>
        <translation>--%1 debe ser mayor que cero para «%2».</translation>
    </message>
    <message>
        <source>--compare takes two of fit, v1, v2 and wavelet, such as v1,v2, but got “%1”.</source>
        <translation>--compare espera dos de fit, v1, v2 y wavelet, como v1,v2, pero recibió «%1».</translation>
    </message>
    <message>
        <source>--%1 names “%2”, but the tracks are: %3.</source>
        <translation>--%1 nombra «%2», pero las trayectorias son: %3.</translation>
    </message>
    <message>
        <source>Give only one of --scale, --ruler and --scale-from-gravity.</source>
        <translation>Indique solo uno de --scale, --ruler y --scale-from-gravity.</translation>
    </message>
    <message>
        <source>A scale from gravity needs times in seconds. Give --fps.</source>
        <translation>Una escala según la gravedad necesita tiempos en segundos. Indique --fps.</translation>
    </message>
    <message>
        <source>No track is in free flight, so gravity cannot give the scale.</source>
        <translation>Ninguna trayectoria está en vuelo libre, así que la gravedad no puede dar la escala.</translation>
    </message>
    <message>
        <source>Count against threshold</source>
        <translation>Recuento frente al umbral</translation>
    </message>
    <message>
        <source>k of %1</source>
        <translation>k de %1</translation>
    </message>
    <message>
        <source>Approach speed</source>
        <translation>Rapidez de aproximación</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Señalado</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Restitution against speed</source>
        <translation>Restitución frente a rapidez</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>cumple</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>falla</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Friction ≥</source>
        <translation>Fricción ≥</translation>
    </message>
    <message>
        <source>Speed in</source>
        <translation>Rapidez antes</translation>
    </message>
    <message>
        <source>Speed out</source>
        <translation>Rapidez después</translation>
    </message>
    <message>
        <source>Normal %1</source>
        <translation>Normal %1</translation>
    </message>
    <message>
        <source>Normal from</source>
        <translation>Normal según</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponente</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Events of %1</source>
        <translation>Eventos de %1</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisión</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation>Relación de masas</translation>
    </message>
    <message>
        <source>Energy kept</source>
        <translation>Energía conservada</translation>
    </message>
    <message>
        <source>Momentum error</source>
        <translation>Error de momento</translation>
    </message>
    <message>
        <source>Same time</source>
        <translation>Simultáneos</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Opuestos</translation>
    </message>
    <message>
        <source>Approaching</source>
        <translation>Se acercan</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>Se tocan</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>A través de</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Pivot %1</source>
        <translation>Pivote %1</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Cuerdas</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Régimen</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Regimes</source>
        <translation>Regímenes</translation>
    </message>
    <message>
        <source>Mean restitution</source>
        <translation>Restitución media</translation>
    </message>
    <message>
        <source>Acceleration in flight</source>
        <translation>Aceleración en vuelo</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>Encontrado por</translation>
    </message>
    <message>
        <source>both</source>
        <translation>ambos</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>solo %1</translation>
    </message>
    <message>
        <source>Time by %1</source>
        <translation>Tiempo según %1</translation>
    </message>
    <message>
        <source>Restitution by %1</source>
        <translation>Restitución según %1</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>From contact</source>
        <translation>Desde el contacto</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Ajustado</translation>
    </message>
    <message>
        <source>Noise, 2σ</source>
        <translation>Ruido, 2σ</translation>
    </message>
    <message>
        <source>k = %1</source>
        <translation>k = %1</translation>
    </message>
    <message>
        <source>Reversals</source>
        <translation>Inversiones</translation>
    </message>
    <message>
        <source>Samples and fitted arcs</source>
        <translation>Muestras y arcos ajustados</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Detección</translation>
    </message>
    <message>
        <source>--video-origin takes a pixel as X,Y.</source>
        <translation>--video-origin espera un píxel como X,Y.</translation>
    </message>
    <message>
        <source>The tracks count frames, so showing a video needs --fps.</source>
        <translation>Las trayectorias cuentan fotogramas, así que mostrar un vídeo necesita --fps.</translation>
    </message>
    <message>
        <source>fit: fitted arcs</source>
        <translation>fit: arcos ajustados</translation>
    </message>
    <message>
        <source>v1: reversal</source>
        <translation>v1: inversión</translation>
    </message>
    <message>
        <source>v2: impulse norm</source>
        <translation>v2: norma del impulso</translation>
    </message>
    <message>
        <source>wavelet</source>
        <translation>wavelet</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>impacto</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>par</translation>
    </message>
    <message>
        <source>taut</source>
        <translation>tensado</translation>
    </message>
    <message>
        <source>velocity jump</source>
        <translation>salto de velocidad</translation>
    </message>
    <message>
        <source>given</source>
        <translation>indicada</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>superficie</translation>
    </message>
    <message>
        <source>centres</source>
        <translation>centros</translation>
    </message>
    <message>
        <source>string</source>
        <translation>cuerda</translation>
    </message>
    <message>
        <source>was struck</source>
        <translation>fue golpeado</translation>
    </message>
    <message>
        <source>gained energy</source>
        <translation>ganó energía</translation>
    </message>
    <message>
        <source>went through</source>
        <translation>atravesó</translation>
    </message>
    <message>
        <source>flight</source>
        <translation>vuelo</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>deslizamiento</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>rodadura</translation>
    </message>
    <message>
        <source>swing</source>
        <translation>oscilación</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>reposo</translation>
    </message>
    <message>
        <source>other</source>
        <translation>otro</translation>
    </message>
    <message>
        <source>%1 travels %2 m while planted, at %3 m/s at %4 s. A plant may pivot, but not travel more than %5 m.</source>
        <translation>%1 se desplaza %2 m estando apoyado, a %3 m/s en %4 s. Un apoyo puede pivotar, pero no desplazarse más de %5 m.</translation>
    </message>
    <message>
        <source>%1 lifts to %2 m at %3 s. A drag may travel, but not rise above %4 m.</source>
        <translation>%1 sube a %2 m en %3 s. Un arrastre puede desplazarse, pero no subir más de %4 m.</translation>
    </message>
    <message>
        <source>%1 is %2 m away at %3 s. A contact ends at %4 m.</source>
        <translation>%1 está a %2 m en %3 s. Un contacto termina a %4 m.</translation>
    </message>
    <message>
        <source>%1 has been leaving for %2 s when its span ends: it is %3 m away, after moving off at %4 m/s.</source>
        <translation>%1 lleva %2 s separándose cuando termina su tramo: está a %3 m, tras alejarse a %4 m/s.</translation>
    </message>
    <message>
        <source>%1 is still arriving for %2 s after its span starts: it is %3 m away, and closes in at %4 m/s.</source>
        <translation>%1 sigue llegando durante %2 s tras empezar su tramo: está a %3 m y se acerca a %4 m/s.</translation>
    </message>
    <message>
        <source>This span of %1 lies outside the recording.</source>
        <translation>Este tramo de %1 queda fuera de la grabación.</translation>
    </message>
    <message>
        <source>The recording shows no contact %1: the effector or the surface is lacking, or they never meet.</source>
        <translation>La grabación no muestra el contacto %1: falta el efector o la superficie, o nunca se encuentran.</translation>
    </message>
    <message>
        <source>%1 makes %2 contacts in a row, with releases as short as %3 s. They are probably one.</source>
        <translation>%1 hace %2 contactos seguidos, con separaciones de solo %3 s. Probablemente son uno.</translation>
    </message>
    <message>
        <source>%1 touches for only %2 s, which is too brief to bear anything.</source>
        <translation>%1 toca solo durante %2 s, demasiado poco para soportar nada.</translation>
    </message>
    <message>
        <source>Nothing bears the weight for %1 s, longer than any jump. A contact or a prop is missing, or the floor is misplaced.</source>
        <translation>Nada soporta el peso durante %1 s, más que cualquier salto. Falta un contacto o un aparato, o el suelo está mal situado.</translation>
    </message>
    <message>
        <source>A contact %1 cannot have the type &quot;%2&quot;.</source>
        <translation>Un contacto %1 no puede tener el tipo «%2».</translation>
    </message>
    <message>
        <source>An added span must end after it starts, at %1 s.</source>
        <translation>Un tramo añadido debe terminar después de empezar, en %1 s.</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Mano izquierda</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Mano derecha</translation>
    </message>
    <message>
        <source>Left leg</source>
        <translation>Pierna izquierda</translation>
    </message>
    <message>
        <source>Right leg</source>
        <translation>Pierna derecha</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Pie izquierdo</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Pie derecho</translation>
    </message>
    <message>
        <source>Left knee</source>
        <translation>Rodilla izquierda</translation>
    </message>
    <message>
        <source>Right knee</source>
        <translation>Rodilla derecha</translation>
    </message>
    <message>
        <source>Pelvis</source>
        <translation>Pelvis</translation>
    </message>
    <message>
        <source>%1, pole</source>
        <translation>%1, poste</translation>
    </message>
    <message>
        <source>%1, bar</source>
        <translation>%1, barra</translation>
    </message>
    <message>
        <source>%1, floor</source>
        <translation>%1, suelo</translation>
    </message>
    <message>
        <source>%1, hold</source>
        <translation>%1, sujeción</translation>
    </message>
    <message>
        <source>Overhead, %1 m up.</source>
        <translation>Sobre la cabeza, a %1 m de altura.</translation>
    </message>
    <message>
        <source>By the head and shoulders, %1 m up.</source>
        <translation>Junto a la cabeza y los hombros, a %1 m de altura.</translation>
    </message>
    <message>
        <source>By the hips, %1 m up.</source>
        <translation>Junto a las caderas, a %1 m de altura.</translation>
    </message>
    <message>
        <source>Towards the feet, %1 m up.</source>
        <translation>Hacia los pies, a %1 m de altura.</translation>
    </message>
    <message>
        <source>It turns %1°.</source>
        <translation>Gira %1°.</translation>
    </message>
    <message>
        <source>It slides %1 m.</source>
        <translation>Desliza %1 m.</translation>
    </message>
    <message>
        <source>%1 regrips.</source>
        <translation>%1 vuelve a agarrar.</translation>
    </message>
    <message>
        <source>%1 grips the bar.</source>
        <translation>%1 agarra la barra.</translation>
    </message>
    <message>
        <source>%1 grips the pole.</source>
        <translation>%1 agarra el poste.</translation>
    </message>
    <message>
        <source>%1 hooks the bar.</source>
        <translation>%1 engancha la barra.</translation>
    </message>
    <message>
        <source>%1 hooks the pole.</source>
        <translation>%1 engancha el poste.</translation>
    </message>
    <message>
        <source>%1 drags over the floor.</source>
        <translation>%1 se arrastra por el suelo.</translation>
    </message>
    <message>
        <source>%1 drags %2 m over the floor.</source>
        <translation>%1 se arrastra %2 m por el suelo.</translation>
    </message>
    <message>
        <source>%1 goes to the floor.</source>
        <translation>%1 va al suelo.</translation>
    </message>
    <message>
        <source>%1 takes a hold.</source>
        <translation>%1 se sujeta.</translation>
    </message>
    <message>
        <source>%1 makes contact.</source>
        <translation>%1 hace contacto.</translation>
    </message>
    <message>
        <source>Held across the loop&apos;s seam.</source>
        <translation>Se mantiene a través de la unión del bucle.</translation>
    </message>
    <message>
        <source>%1 steps.</source>
        <translation>%1 da un paso.</translation>
    </message>
    <message>
        <source>Runs %1 steps.</source>
        <translation>Corre %1 pasos.</translation>
    </message>
    <message>
        <source>Walks %1 steps, %2° round the pole.</source>
        <translation>Camina %1 pasos, %2° alrededor del poste.</translation>
    </message>
    <message>
        <source>Walks %1 steps.</source>
        <translation>Camina %1 pasos.</translation>
    </message>
    <message>
        <source>Jumps.</source>
        <translation>Salta.</translation>
    </message>
    <message>
        <source>Leaves the floor.</source>
        <translation>Deja el suelo.</translation>
    </message>
    <message>
        <source>Takes off. The pole holds all the weight: %1.</source>
        <translation>Despega. El poste soporta todo el peso: %1.</translation>
    </message>
    <message>
        <source>Hangs. The bar holds all the weight: %1.</source>
        <translation>Cuelga. La barra soporta todo el peso: %1.</translation>
    </message>
    <message>
        <source>Lands.</source>
        <translation>Aterriza.</translation>
    </message>
    <message>
        <source>A floor section, with nothing on the pole.</source>
        <translation>Una parte de suelo, sin nada en el poste.</translation>
    </message>
    <message>
        <source>Inverts.</source>
        <translation>Se invierte.</translation>
    </message>
    <message>
        <source>Comes upright again.</source>
        <translation>Vuelve a erguirse.</translation>
    </message>
    <message>
        <source>Contacts need at least two frames, and there are %1.</source>
        <translation>Los contactos necesitan al menos dos fotogramas, y hay %1.</translation>
    </message>
    <message>
        <source>Two columns are named %1.</source>
        <translation>Dos columnas se llaman %1.</translation>
    </message>
    <message>
        <source>--joint: the file has no joint or marker &quot;%1&quot;.</source>
        <translation>--joint: el archivo no tiene la articulación o el marcador «%1».</translation>
    </message>
    <message>
        <source>--joint: &quot;%1&quot; is not one of %2.</source>
        <translation>--joint: «%1» no es una de %2.</translation>
    </message>
    <message>
        <source>--subject: the file has no body called &quot;%1&quot;.</source>
        <translation>--subject: el archivo no tiene ningún cuerpo llamado «%1».</translation>
    </message>
    <message>
        <source>The file holds %1 bodies, and &quot;%2&quot; is used (--subject).</source>
        <translation>El archivo contiene %1 cuerpos y se usa «%2» (--subject).</translation>
    </message>
    <message>
        <source>No foot, ankle, heel or toe was found among its names (%1). Say which they are, as in --joint leftFoot=NAME --joint rightFoot=NAME.</source>
        <translation>No se encontró pie, tobillo, talón ni dedo entre sus nombres (%1). Indique cuáles son, como en --joint leftFoot=NOMBRE --joint rightFoot=NOMBRE.</translation>
    </message>
    <message>
        <source>Lengths are in %1 (--unit).</source>
        <translation>Las longitudes están en %1 (--unit).</translation>
    </message>
    <message>
        <source>It states no unit, and shows too little of the body to tell one. Give it with --unit.</source>
        <translation>No indica unidad y muestra muy poco del cuerpo para deducirla. Indíquela con --unit.</translation>
    </message>
    <message>
        <source>The file states no unit. It is read in %1, which gives a human size (--unit).</source>
        <translation>El archivo no indica unidad. Se lee en %1, lo que da un tamaño humano (--unit).</translation>
    </message>
    <message>
        <source>The file has no unit that gives a human size, so the body is scaled to a stature of %1 m (--stature, --unit).</source>
        <translation>Ninguna unidad da un tamaño humano, así que el cuerpo se escala a una estatura de %1 m (--stature, --unit).</translation>
    </message>
    <message>
        <source>The take does not show the stature, so %1 m is assumed (--stature).</source>
        <translation>La toma no muestra la estatura, así que se supone %1 m (--stature).</translation>
    </message>
    <message>
        <source>The stature is %1 m, from the body&apos;s proportions (--stature).</source>
        <translation>La estatura es de %1 m, según las proporciones del cuerpo (--stature).</translation>
    </message>
    <message>
        <source>In %1 the body is %2 m tall. If that is wrong, give the unit with --unit.</source>
        <translation>En %1 el cuerpo mide %2 m. Si no es así, indique la unidad con --unit.</translation>
    </message>
    <message>
        <source>Up is %1, as the format says (--up).</source>
        <translation>Arriba es %1, según el formato (--up).</translation>
    </message>
    <message>
        <source>Up is %1, from the way the body stands (--up).</source>
        <translation>Arriba es %1, según la postura del cuerpo (--up).</translation>
    </message>
    <message>
        <source>The floor is at 0, where the feet rest (--floor).</source>
        <translation>El suelo está en 0, donde reposan los pies (--floor).</translation>
    </message>
    <message>
        <source>The floor is at %1 m, just under where the feet rest (--floor).</source>
        <translation>El suelo está en %1 m, justo debajo de donde reposan los pies (--floor).</translation>
    </message>
    <message>
        <source>It has no clock, and contacts are judged by speed. Give the frame rate with --fps.</source>
        <translation>No tiene reloj, y los contactos se juzgan por la rapidez. Indique la frecuencia con --fps.</translation>
    </message>
    <message>
        <source>The feet are not seen in any frame.</source>
        <translation>Los pies no se ven en ningún fotograma.</translation>
    </message>
    <message>
        <source>The first frame is a rest pose, and is left out.</source>
        <translation>El primer fotograma es una pose de reposo y se omite.</translation>
    </message>
    <message>
        <source>A contact of %1 cannot start at %2 m and end nearer, at %3 m.</source>
        <translation>Un contacto de %1 no puede empezar en %2 m y terminar más cerca, en %3 m.</translation>
    </message>
    <message>
        <source>“%1” does not move, so there is nothing to replay.</source>
        <translation>«%1» no se mueve, así que no hay nada que reproducir.</translation>
    </message>
    <message>
        <source>“%1” has only %2 usable samples of motion, and a replay needs %3.</source>
        <translation>«%1» solo tiene %2 muestras útiles de movimiento, y una reproducción necesita %3.</translation>
    </message>
    <message>
        <source>The given normal does not lie in the plane of the motion.</source>
        <translation>La normal indicada no está en el plano del movimiento.</translation>
    </message>
    <message>
        <source>The ball does not leave the surface by more than the noise.</source>
        <translation>La pelota no se separa de la superficie más que el ruido.</translation>
    </message>
    <message>
        <source>Too little is seen of the motion around the bounce.</source>
        <translation>Se ve muy poco del movimiento alrededor del rebote.</translation>
    </message>
    <message>
        <source>No bounce was found.</source>
        <translation>No se encontró ningún rebote.</translation>
    </message>
    <message>
        <source>The ball is taken to start without spin.</source>
        <translation>Se supone que la pelota parte sin giro.</translation>
    </message>
    <message>
        <source>The ball grips at its first bounce, as it would with any friction above %1.</source>
        <translation>La pelota se adhiere en su primer rebote, como haría con cualquier fricción mayor que %1.</translation>
    </message>
    <message>
        <source>One bounce cannot tell friction from a tilt of the surface. Give its normal.</source>
        <translation>Un solo rebote no distingue la fricción de una inclinación de la superficie. Indique su normal.</translation>
    </message>
    <message>
        <source>The surface is taken to be smooth, so its normal lies along the change of velocity. With friction, the true restitution differs.</source>
        <translation>La superficie se supone lisa, así que su normal sigue el cambio de velocidad. Con fricción, la restitución real es otra.</translation>
    </message>
    <message>
        <source>No bounce changes the speed along the surface: it is smooth, or the ball does not slip on it.</source>
        <translation>Ningún rebote cambia la rapidez a lo largo de la superficie: es lisa o la pelota no desliza sobre ella.</translation>
    </message>
    <message>
        <source>The motion leaves its best plane by %1 % of its size, and the model is flat.</source>
        <translation>El movimiento se sale de su mejor plano en un %1 % de su tamaño, y el modelo es plano.</translation>
    </message>
    <message>
        <source>A ball under gravity follows the recording only until time %1. Analyse up to there.</source>
        <translation>Una pelota bajo la gravedad sigue la grabación solo hasta el tiempo %1. Analice hasta ahí.</translation>
    </message>
    <message>
        <source>A ball under gravity, among fixed straight surfaces, does not move like this.</source>
        <translation>Una pelota bajo la gravedad, entre superficies rectas y fijas, no se mueve así.</translation>
    </message>
    <message>
        <source>The model does not follow the recording.</source>
        <translation>El modelo no sigue la grabación.</translation>
    </message>
    <message>
        <source>The flights are too short or too noisy to show drag.</source>
        <translation>Los vuelos son demasiado cortos o ruidosos para mostrar el arrastre.</translation>
    </message>
    <message>
        <source>Drag is taken to be 0.</source>
        <translation>El arrastre se supone 0.</translation>
    </message>
    <message>
        <source>The ball slows along a straight line, as in a skid. Gravity and friction cannot be told apart without a flight.</source>
        <translation>La pelota frena en línea recta, como al deslizar. Sin un vuelo no se pueden separar la gravedad y la fricción.</translation>
    </message>
    <message>
        <source>With no bounce, the motion is taken as one free flight.</source>
        <translation>Sin rebotes, el movimiento se toma como un solo vuelo libre.</translation>
    </message>
    <message>
        <source>The scene asks for %1 positions, and the limit is %2. Lower its duration or its frame rate.</source>
        <translation>La escena pide %1 posiciones y el límite es %2. Reduzca su duración o su frecuencia de fotogramas.</translation>
    </message>
    <message>
        <source>The scene asks for %1 steps of a body, and the limit is %2. Lower its duration or its iterations, or lengthen its time step.</source>
        <translation>La escena pide %1 pasos de cuerpo y el límite es %2. Reduzca su duración o sus iteraciones, o alargue su paso de tiempo.</translation>
    </message>
    <message>
        <source>The drag on “%1” acts within less than a step. Set the time step to %2 s or less.</source>
        <translation>El arrastre sobre «%1» actúa en menos de un paso. Fije el paso de tiempo en %2 s o menos.</translation>
    </message>
    <message>
        <source>--correct takes “add TRACK T”, “move TRACK T NEW_T”, “reject TRACK T” or “note TRACK T TEXT”, but got “%1”.</source>
        <translation>--correct espera «add TRAYECTORIA T», «move TRAYECTORIA T NUEVO_T», «reject TRAYECTORIA T» o «note TRAYECTORIA T TEXTO», pero recibió «%1».</translation>
    </message>
    <message>
        <source>The detector finds %1 events, and the limit is %2. Raise --k, choose another detector or analyse a shorter time.</source>
        <translation>El detector encuentra %1 eventos y el límite es %2. Aumente --k, elija otro detector o analice menos tiempo.</translation>
    </message>
    <message>
        <source>The track “%1” has no z axis.</source>
        <translation>La trayectoria «%1» no tiene eje z.</translation>
    </message>
    <message>
        <source>Too few samples: finding a contact takes at least %1 positions of one track, and the longest has %2.</source>
        <translation>Muy pocas muestras: encontrar un contacto requiere al menos %1 posiciones de una trayectoria, y la más larga tiene %2.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>No existe ese archivo.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Use - to read standard input.</source>
        <translation>Es una tubería o un dispositivo. Use - para leer la entrada estándar.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation>El JSON tiene más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>A JSON object has more than %1 keys.</source>
        <translation>Un objeto JSON tiene más de %1 claves.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>No es JSON válido (%1).</translation>
    </message>
    <message>
        <source>Compressed sound may last %1 hours at most.</source>
        <translation>El sonido comprimido puede durar %1 horas como máximo.</translation>
    </message>
    <message>
        <source>The sample rate changes between %1 and %2 Hz within the file.</source>
        <translation>La frecuencia de muestreo cambia entre %1 y %2 Hz dentro del archivo.</translation>
    </message>
    <message>
        <source>One damaged piece of sound is left out.</source>
        <translation>Se omite un fragmento de sonido dañado.</translation>
    </message>
    <message>
        <source>%1 damaged pieces of sound are left out.</source>
        <translation>Se omiten %1 fragmentos de sonido dañados.</translation>
    </message>
    <message>
        <source>This video has no sound track.</source>
        <translation>Este vídeo no tiene pista de sonido.</translation>
    </message>
    <message>
        <source>This is not a sound file, or its sound is damaged.</source>
        <translation>No es un archivo de sonido, o su sonido está dañado.</translation>
    </message>
    <message>
        <source>The sound has %1 channels at %2 Hz. The limits are %3 channels, and %4 to %5 Hz.</source>
        <translation>El sonido tiene %1 canales a %2 Hz. Los límites son %3 canales y de %4 a %5 Hz.</translation>
    </message>
    <message>
        <source>There is no channel %1: the file has %2.</source>
        <translation>No existe el canal %1: el archivo tiene %2.</translation>
    </message>
    <message>
        <source>The file is unfinished. Its sound ends at %1 s.</source>
        <translation>El archivo está incompleto. Su sonido termina en %1 s.</translation>
    </message>
    <message>
        <source>The sound track is empty, or too damaged to decode.</source>
        <translation>La pista de sonido está vacía o demasiado dañada para decodificarla.</translation>
    </message>
    <message>
        <source>Its two channels cancel each other, so channel %1 is used.</source>
        <translation>Sus dos canales se anulan, así que se usa el canal %1.</translation>
    </message>
    <message>
        <source>Channel %1 of its %2 is used.</source>
        <translation>Se usa el canal %1 de %2.</translation>
    </message>
    <message>
        <source>This file has sound but no picture.</source>
        <translation>Este archivo tiene sonido pero no imagen.</translation>
    </message>
    <message>
        <source>The video is damaged: it cannot be decoded.</source>
        <translation>El vídeo está dañado: no se puede decodificar.</translation>
    </message>
    <message>
        <source>It has %1 joints or markers, and the limit is %2.</source>
        <translation>Tiene %1 articulaciones o marcadores, y el límite es %2.</translation>
    </message>
    <message>
        <source>It has %1 frames of %2 points, and the limit is %3 positions.</source>
        <translation>Tiene %1 fotogramas de %2 puntos, y el límite es de %3 posiciones.</translation>
    </message>
    <message>
        <source>The header declares %1 frames, but the file holds %2.</source>
        <translation>La cabecera declara %1 fotogramas, pero el archivo contiene %2.</translation>
    </message>
    <message>
        <source>A joint has %1 channels, and only 0 to 6 can be read.</source>
        <translation>Una articulación tiene %1 canales, y solo se pueden leer de 0 a 6.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position or rotation channel.</source>
        <translation>«%1» no es un canal de posición ni de rotación.</translation>
    </message>
    <message>
        <source>Expected %1, but found &quot;%2&quot;.</source>
        <translation>Se esperaba %1, pero se encontró «%2».</translation>
    </message>
    <message>
        <source>Frame %1 does not have the %2 values that the skeleton declares.</source>
        <translation>El fotograma %1 no tiene los %2 valores que declara el esqueleto.</translation>
    </message>
    <message>
        <source>The file is cut short: it declares %1 frames and holds %2.</source>
        <translation>El archivo está truncado: declara %1 fotogramas y contiene %2.</translation>
    </message>
    <message>
        <source>The frame time, %1 s, cannot be right.</source>
        <translation>La duración del fotograma, %1 s, no puede ser correcta.</translation>
    </message>
    <message>
        <source>The unfinished last frame was dropped.</source>
        <translation>Se descartó el último fotograma, incompleto.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends before its first frame.</source>
        <translation>El archivo está truncado: termina antes de su primer fotograma.</translation>
    </message>
    <message>
        <source>It holds no markers.</source>
        <translation>No contiene marcadores.</translation>
    </message>
    <message>
        <source>Its header is damaged: the frame rate is %1 and the scale %2.</source>
        <translation>Su cabecera está dañada: la frecuencia es %1 y la escala %2.</translation>
    </message>
    <message>
        <source>This is not a C3D file: its signature is missing.</source>
        <translation>No es un archivo C3D: le falta la firma.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends before its parameters.</source>
        <translation>El archivo está truncado: termina antes de sus parámetros.</translation>
    </message>
    <message>
        <source>Its processor type is not Intel, DEC or MIPS.</source>
        <translation>Su tipo de procesador no es Intel, DEC ni MIPS.</translation>
    </message>
    <message>
        <source>It holds no frames.</source>
        <translation>No contiene fotogramas.</translation>
    </message>
    <message>
        <source>The file is damaged or of a version that cannot be read: %1</source>
        <translation>El archivo está dañado o es de una versión que no se puede leer: %1</translation>
    </message>
    <message>
        <source>It declares more data than its buffers hold.</source>
        <translation>Declara más datos de los que contienen sus búferes.</translation>
    </message>
    <message>
        <source>It refers to &quot;%1&quot;. Only a .bin file in the same folder is opened.</source>
        <translation>Hace referencia a «%1». Solo se abre un archivo .bin de la misma carpeta.</translation>
    </message>
    <message>
        <source>This is not an FBX file: its signature is missing.</source>
        <translation>No es un archivo FBX: le falta la firma.</translation>
    </message>
    <message>
        <source>Only version 2 of glTF can be read.</source>
        <translation>Solo se puede leer la versión 2 de glTF.</translation>
    </message>
    <message>
        <source>This is not a glTF file: its asset or buffers are malformed.</source>
        <translation>No es un archivo glTF: asset o buffers están mal formados.</translation>
    </message>
    <message>
        <source>This is not a TRC file: it does not start with PathFileType.</source>
        <translation>No es un archivo TRC: no empieza por PathFileType.</translation>
    </message>
    <message>
        <source>The line with Frame#, Time and the markers&apos; names is missing.</source>
        <translation>Falta la línea con Frame#, Time y los nombres de los marcadores.</translation>
    </message>
    <message>
        <source>The row has no time.</source>
        <translation>La fila no tiene tiempo.</translation>
    </message>
    <message>
        <source>The time does not rise: %1 s follows %2 s.</source>
        <translation>El tiempo no aumenta: %1 s sigue a %2 s.</translation>
    </message>
    <message>
        <source>The row has %1 cells, where %2 are due.</source>
        <translation>La fila tiene %1 celdas, y se esperan %2.</translation>
    </message>
    <message>
        <source>It holds no skeleton.</source>
        <translation>No contiene ningún esqueleto.</translation>
    </message>
    <message>
        <source>Its animation holds values that are not numbers.</source>
        <translation>Su animación contiene valores que no son números.</translation>
    </message>
    <message>
        <source>The file holds %1 animations. The fullest, &quot;%2&quot;, was read.</source>
        <translation>El archivo contiene %1 animaciones. Se leyó la más completa, «%2».</translation>
    </message>
    <message>
        <source>This is one of the inputs. Choose another name.</source>
        <translation>Es una de las entradas. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Cannot write the file: %1</source>
        <translation>No se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>This is not a Tactus project.</source>
        <translation>No es un proyecto de Tactus.</translation>
    </message>
    <message>
        <source>A newer version of Tactus saved this project (format %1; this version reads up to %2). Update Tactus to open it.</source>
        <translation>Una versión más reciente de Tactus guardó este proyecto (formato %1; esta versión lee hasta el %2). Actualice Tactus para abrirlo.</translation>
    </message>
    <message>
        <source>The project is damaged: %1</source>
        <translation>El proyecto está dañado: %1</translation>
    </message>
    <message>
        <source>These settings are for “%1”.</source>
        <translation>Estos ajustes son para «%1».</translation>
    </message>
    <message>
        <source>This is neither a preset nor a result of Tactus.</source>
        <translation>No es un preajuste ni un resultado de Tactus.</translation>
    </message>
    <message>
        <source>A body needs exactly one of the keys circle, box and polygon.</source>
        <translation>Un cuerpo necesita exactamente una de las claves circle, box y polygon.</translation>
    </message>
    <message>
        <source>A body without a mass is fixed, so it has no velocity, spin or inertia.</source>
        <translation>Un cuerpo sin masa es fijo, así que no tiene velocidad, giro ni inercia.</translation>
    </message>
    <message>
        <source>A whole number is expected here.</source>
        <translation>Aquí se espera un número entero.</translation>
    </message>
    <message>
        <source>No body has a mass, so nothing can move.</source>
        <translation>Ningún cuerpo tiene masa, así que nada puede moverse.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>«%1» debe ser un número.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be three numbers.</source>
        <translation>«%1» deben ser tres números.</translation>
    </message>
    <message>
        <source>A span of the type %1 cannot be on &quot;%2&quot;.</source>
        <translation>Un tramo de tipo %1 no puede estar en «%2».</translation>
    </message>
    <message>
        <source>A radius cannot be negative.</source>
        <translation>Un radio no puede ser negativo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of %2 frames.</source>
        <translation>«%1» debe ser una lista de %2 fotogramas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold numbers.</source>
        <translation>«%1» debe contener números.</translation>
    </message>
    <message>
        <source>A style needs a positive rate and the track of a foot.</source>
        <translation>Un estilo necesita una frecuencia positiva y la trayectoria de un pie.</translation>
    </message>
    <message>
        <source>This is not a style file: its schema is not %1.</source>
        <translation>No es un archivo de estilo: su esquema no es %1.</translation>
    </message>
    <message>
        <source>The stature must be positive.</source>
        <translation>La estatura debe ser positiva.</translation>
    </message>
    <message>
        <source>The line is longer than %1 MiB.</source>
        <translation>La línea ocupa más de %1 MiB.</translation>
    </message>
    <message>
        <source>%1 point with a likelihood below %2 became a gap (--min-likelihood).</source>
        <translation>%1 punto con verosimilitud menor que %2 pasó a ser un hueco (--min-likelihood).</translation>
    </message>
    <message>
        <source>%1 points with a likelihood below %2 became gaps (--min-likelihood).</source>
        <translation>%1 puntos con verosimilitud menor que %2 pasaron a ser huecos (--min-likelihood).</translation>
    </message>
    <message>
        <source>The JSON holds no list of samples with a time, or with x and y.</source>
        <translation>El JSON no contiene ninguna lista de muestras con un tiempo, o con x e y.</translation>
    </message>
    <message>
        <source>The tracks share too few times to be put on one clock.</source>
        <translation>Las trayectorias comparten muy pocos tiempos para ponerlas en un solo reloj.</translation>
    </message>
    <message>
        <source>There are more than %1 tracks.</source>
        <translation>Hay más de %1 trayectorias.</translation>
    </message>
    <message>
        <source>This is an old or a protected workbook. Save it as xlsx or CSV.</source>
        <translation>Es un libro antiguo o protegido. Guárdelo como xlsx o CSV.</translation>
    </message>
    <message>
        <source>This is XML, not a table.</source>
        <translation>Es XML, no una tabla.</translation>
    </message>
    <message>
        <source>No track has any position.</source>
        <translation>Ninguna trayectoria tiene posiciones.</translation>
    </message>
    <message>
        <source>%1 track without any position was dropped.</source>
        <translation>Se descartó %1 trayectoria sin posiciones.</translation>
    </message>
    <message>
        <source>%1 tracks without any position were dropped.</source>
        <translation>Se descartaron %1 trayectorias sin posiciones.</translation>
    </message>
    <message>
        <source>The tracks differ in their units or clocks. Give them the same with --unit and --fps.</source>
        <translation>Las trayectorias difieren en sus unidades o relojes. Iguálelos con --unit y --fps.</translation>
    </message>
    <message>
        <source>No row has a time.</source>
        <translation>Ninguna fila tiene tiempo.</translation>
    </message>
    <message>
        <source>The table has more than %1 cells, the limit for a file of its size.</source>
        <translation>La tabla tiene más de %1 celdas, el límite para un archivo de su tamaño.</translation>
    </message>
    <message>
        <source>%1 row ends early, on line %2. Its last cells are gaps.</source>
        <translation>%1 fila termina antes de tiempo, en la línea %2. Sus últimas celdas son huecos.</translation>
    </message>
    <message>
        <source>%1 rows end early, the first on line %2. Their last cells are gaps.</source>
        <translation>%1 filas terminan antes de tiempo, la primera en la línea %2. Sus últimas celdas son huecos.</translation>
    </message>
    <message>
        <source>1 unfinished line was dropped: line %1, the last.</source>
        <translation>Se descartó 1 línea incompleta: la %1, la última.</translation>
    </message>
    <message>
        <source>There are more than %1 columns.</source>
        <translation>Hay más de %1 columnas.</translation>
    </message>
    <message>
        <source>No rows of numbers were found at the start of the file.</source>
        <translation>No se encontraron filas de números al principio del archivo.</translation>
    </message>
    <message>
        <source>--columns names %1 columns, but the table has %2.</source>
        <translation>--columns nombra %1 columnas, pero la tabla tiene %2.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>The header has %1 cells, but the rows have %2. If commas are both decimal marks and delimiters, save the table with semicolons. Otherwise say what the columns hold with --columns.</source>
        <translation>El encabezado tiene %1 celdas, pero las filas tienen %2. Si las comas son a la vez signo decimal y separador, guarde la tabla con punto y coma. Si no, indique con --columns qué contienen las columnas.</translation>
    </message>
    <message>
        <source>It is not clear which columns hold x and y. Say what each holds with --columns, for example --columns t,x,y.</source>
        <translation>No está claro qué columnas contienen x e y. Indique qué contiene cada una con --columns, por ejemplo --columns t,x,y.</translation>
    </message>
    <message>
        <source>No column of numbers was found beside the clock. Say what each column holds with --columns, for example --columns t,left,right.</source>
        <translation>No se encontró ninguna columna de números junto al reloj. Indique qué contiene cada una con --columns, por ejemplo --columns t,left,right.</translation>
    </message>
    <message>
        <source>No column is named as the time, but “%1” may be it. Say what each column holds with --columns.</source>
        <translation>Ninguna columna se llama como el tiempo, pero «%1» podría serlo. Indique qué contiene cada una con --columns.</translation>
    </message>
    <message>
        <source>Some columns have a clock and others count frames. Give the frame rate with --fps.</source>
        <translation>Unas columnas tienen reloj y otras cuentan fotogramas. Indique la frecuencia con --fps.</translation>
    </message>
    <message>
        <source>The file has no clock, so times count frames. Give the frame rate with --fps to get seconds.</source>
        <translation>El archivo no tiene reloj, así que los tiempos cuentan fotogramas. Indique la frecuencia con --fps para obtener segundos.</translation>
    </message>
    <message>
        <source>The file has a clock and no frame numbers, so --fps is not used.</source>
        <translation>El archivo tiene reloj y no números de fotograma, así que --fps no se usa.</translation>
    </message>
    <message>
        <source>The file does not say what all of its columns hold. These were assumed: %1. --columns changes that.</source>
        <translation>El archivo no dice qué contienen todas sus columnas. Se ha supuesto: %1. --columns lo cambia.</translation>
    </message>
    <message>
        <source>There is no x column, so the motion is taken as vertical.</source>
        <translation>No hay columna x, así que el movimiento se toma como vertical.</translation>
    </message>
    <message>
        <source>There is no y column, so the motion is taken as horizontal.</source>
        <translation>No hay columna y, así que el movimiento se toma como horizontal.</translation>
    </message>
    <message>
        <source>This XML is not a Tracker project.</source>
        <translation>Este XML no es un proyecto de Tracker.</translation>
    </message>
    <message>
        <source>This is not an xlsx workbook. Save it as xlsx or CSV.</source>
        <translation>No es un libro xlsx. Guárdelo como xlsx o CSV.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. “%2” holds numbers too; choose with --sheet.</source>
        <translation>Se leyó la hoja «%1». «%2» también contiene números; elija con --sheet.</translation>
    </message>
    <message>
        <source>None of the sheets holds a table of numbers.</source>
        <translation>Ninguna de las hojas contiene una tabla de números.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>No existe la hoja «%1». Las hojas son: %2.</translation>
    </message>
    <message>
        <source>The sheet is too large.</source>
        <translation>La hoja es demasiado grande.</translation>
    </message>
    <message>
        <source>This is not valid XML (%1)</source>
        <translation>No es XML válido (%1)</translation>
    </message>
    <message>
        <source>XML with a document type is not read.</source>
        <translation>No se lee XML con un tipo de documento.</translation>
    </message>
    <message>
        <source>The XML is nested more than %1 deep.</source>
        <translation>El XML tiene más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>El archivo está dañado o truncado.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends where a number is due.</source>
        <translation>El archivo está truncado: termina donde se espera un número.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>The JSON records have too few keys in common for a table.</source>
        <translation>Los registros JSON tienen muy pocas claves en común para formar una tabla.</translation>
    </message>
    <message>
        <source>The file has changed, or can no longer be read.</source>
        <translation>El archivo ha cambiado o ya no se puede leer.</translation>
    </message>
    <message>
        <source>%1 row that belongs to no track was dropped.</source>
        <translation>Se descartó %1 fila que no pertenece a ninguna trayectoria.</translation>
    </message>
    <message>
        <source>%1 rows that belong to no track were dropped.</source>
        <translation>Se descartaron %1 filas que no pertenecen a ninguna trayectoria.</translation>
    </message>
    <message>
        <source>Record %1: %2</source>
        <translation>Registro %1: %2</translation>
    </message>
    <message>
        <source>The file is cut short: it ends inside its header.</source>
        <translation>El archivo está truncado: termina dentro de su cabecera.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>There are %1 rows to analyse, and a velocity needs at least %2.</source>
        <translation>Hay %1 filas que analizar, y una velocidad necesita al menos %2.</translation>
    </message>
    <message>
        <source>The clock is mostly gaps. Choose one stretch with --from and --to.</source>
        <translation>El reloj es casi todo huecos. Elija un tramo con --from y --to.</translation>
    </message>
    <message>
        <source>The clock is uneven, so the readings are interpolated at steps of %1.</source>
        <translation>El reloj es irregular, así que las lecturas se interpolan en pasos de %1.</translation>
    </message>
    <message>
        <source>One empty cell is interpolated.</source>
        <translation>Se interpola una celda vacía.</translation>
    </message>
    <message>
        <source>%1 empty cells are interpolated.</source>
        <translation>Se interpolan %1 celdas vacías.</translation>
    </message>
    <message>
        <source>A velocity needs at least two sensors, and there are %1.</source>
        <translation>Una velocidad necesita al menos dos sensores, y hay %1.</translation>
    </message>
    <message>
        <source>There are %1 sensors. The limit is %2.</source>
        <translation>Hay %1 sensores. El límite es %2.</translation>
    </message>
    <message>
        <source>There are %1 positions for %2 columns of sensors.</source>
        <translation>Hay %1 posiciones para %2 columnas de sensores.</translation>
    </message>
    <message>
        <source>The sensors must lie at different, finite positions.</source>
        <translation>Los sensores deben estar en posiciones distintas y finitas.</translation>
    </message>
    <message>
        <source>There are %1 response times for %2 sensors.</source>
        <translation>Hay %1 tiempos de respuesta para %2 sensores.</translation>
    </message>
    <message>
        <source>A response time cannot be negative.</source>
        <translation>Un tiempo de respuesta no puede ser negativo.</translation>
    </message>
    <message>
        <source>--min-speed must be below --max-speed.</source>
        <translation>--min-speed debe ser menor que --max-speed.</translation>
    </message>
    <message>
        <source>Up to %1 recordings can be compared at once, but %2 are given.</source>
        <translation>Se pueden comparar hasta %1 grabaciones a la vez, pero se han indicado %2.</translation>
    </message>
    <message>
        <source>A recording needs at least %1 samples a second, and must hold some sound but no more than %2 hours.</source>
        <translation>Una grabación necesita al menos %1 muestras por segundo y debe contener algo de sonido, pero no más de %2 horas.</translation>
    </message>
    <message>
        <source>The delay of %1 jumps by %2 at %3 s. That is an edit, or the sound or a device has moved.</source>
        <translation>El retardo de %1 salta %2 en %3 s. Es una edición, o el sonido o un dispositivo se ha movido.</translation>
    </message>
    <message>
        <source>%1 has a cut of %2 at %3 s.</source>
        <translation>%1 tiene un corte de %2 en %3 s.</translation>
    </message>
    <message>
        <source>%1 has an insertion of %2 at %3 s.</source>
        <translation>%1 tiene una inserción de %2 en %3 s.</translation>
    </message>
    <message>
        <source>The time from sound %1 to sound %2 differs too much between the recordings, but they may not be the same sounds.</source>
        <translation>El tiempo del sonido %1 al sonido %2 difiere demasiado entre las grabaciones, pero quizá no sean los mismos sonidos.</translation>
    </message>
    <message>
        <source>The time from sound %1 to sound %2 differs by %3 between recordings, and the positions allow %4. Which one is wrong cannot be told.</source>
        <translation>El tiempo del sonido %1 al sonido %2 difiere en %3 entre grabaciones, y las posiciones permiten %4. No se puede saber cuál está mal.</translation>
    </message>
    <message>
        <source>%3 lacks about %4 between sound %1 and sound %2; the positions explain at most %5.</source>
        <translation>A %3 le faltan unos %4 entre el sonido %1 y el sonido %2; las posiciones explican como mucho %5.</translation>
    </message>
    <message>
        <source>%3 has about %4 too much between sound %1 and sound %2; the positions explain at most %5.</source>
        <translation>A %3 le sobran unos %4 entre el sonido %1 y el sonido %2; las posiciones explican como mucho %5.</translation>
    </message>
    <message>
        <source>No jump in delay</source>
        <translation>Sin saltos de retardo</translation>
    </message>
    <message>
        <source>The delay follows one line wherever the sound is shared.</source>
        <translation>El retardo sigue una sola recta allí donde se comparte el sonido.</translation>
    </message>
    <message>
        <source>At %1 s in %2 the delays change as if the sound had moved, which could hide a cut.</source>
        <translation>En %1 s de %2 los retardos cambian como si el sonido se hubiera movido, lo que podría ocultar un corte.</translation>
    </message>
    <message>
        <source>Time between sounds</source>
        <translation>Tiempo entre sonidos</translation>
    </message>
    <message>
        <source>This needs two impulses that the recordings share.</source>
        <translation>Esto necesita dos impulsos que compartan las grabaciones.</translation>
    </message>
    <message>
        <source>This needs the distance between the first two sounds, or positions.</source>
        <translation>Esto necesita la distancia entre los dos primeros sonidos, o posiciones.</translation>
    </message>
    <message>
        <source>The time from each sound to the next differs no more than the positions allow.</source>
        <translation>El tiempo de cada sonido al siguiente no difiere más de lo que permiten las posiciones.</translation>
    </message>
    <message>
        <source>Shared sound</source>
        <translation>Sonido compartido</translation>
    </message>
    <message>
        <source>One recording alone cannot be compared; open two or more together.</source>
        <translation>Una sola grabación no se puede comparar; abra dos o más juntas.</translation>
    </message>
    <message>
        <source>All %1 recordings are linked by sound that they share.</source>
        <translation>Las %1 grabaciones están enlazadas por el sonido que comparten.</translation>
    </message>
    <message>
        <source>The recordings share no sound.</source>
        <translation>Las grabaciones no comparten sonido.</translation>
    </message>
    <message>
        <source>No sound links %1 to the other recordings.</source>
        <translation>Ningún sonido enlaza %1 con las demás grabaciones.</translation>
    </message>
    <message>
        <source>One alignment</source>
        <translation>Alineación única</translation>
    </message>
    <message>
        <source>No other offset matches nearly as well.</source>
        <translation>Ningún otro desfase coincide ni de lejos tan bien.</translation>
    </message>
    <message>
        <source>Own microphone</source>
        <translation>Micrófono propio</translation>
    </message>
    <message>
        <source>No two recordings have the same background noise.</source>
        <translation>No hay dos grabaciones con el mismo ruido de fondo.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same background noise, so one is a copy of the other.</source>
        <translation>%1 y %2 tienen el mismo ruido de fondo, así que una es copia de la otra.</translation>
    </message>
    <message>
        <source>There is too little background noise to compare.</source>
        <translation>Hay muy poco ruido de fondo para comparar.</translation>
    </message>
    <message>
        <source>Same impulses</source>
        <translation>Mismos impulsos</translation>
    </message>
    <message>
        <source>No recording is placed by its impulses alone.</source>
        <translation>Ninguna grabación se sitúa solo por sus impulsos.</translation>
    </message>
    <message>
        <source>The impulses have the same waveform in every recording.</source>
        <translation>Los impulsos tienen la misma forma de onda en todas las grabaciones.</translation>
    </message>
    <message>
        <source>Bands agree</source>
        <translation>Las bandas concuerdan</translation>
    </message>
    <message>
        <source>This needs an impulse that is clear in the bands of three recordings.</source>
        <translation>Esto necesita un impulso que sea claro en las bandas de tres grabaciones.</translation>
    </message>
    <message>
        <source>Each band arrives with the rest of the sound.</source>
        <translation>Cada banda llega con el resto del sonido.</translation>
    </message>
    <message>
        <source>Triangles close</source>
        <translation>Los triángulos cierran</translation>
    </message>
    <message>
        <source>This needs a sound that three recordings share.</source>
        <translation>Esto necesita un sonido que compartan tres grabaciones.</translation>
    </message>
    <message>
        <source>The pairs agree with each other. This says nothing about edits.</source>
        <translation>Los pares concuerdan entre sí. Esto no dice nada sobre ediciones.</translation>
    </message>
    <message>
        <source>Some pairs were measured on an echo or on noise. This says nothing about edits.</source>
        <translation>Algunos pares se midieron sobre un eco o sobre ruido. Esto no dice nada sobre ediciones.</translation>
    </message>
    <message>
        <source>A cut in %1 could not have been seen.</source>
        <translation>Un corte en %1 no se habría podido ver.</translation>
    </message>
    <message>
        <source>They share too little steady sound for a cut to show.</source>
        <translation>Comparten muy poco sonido estable para que se vea un corte.</translation>
    </message>
    <message>
        <source>To check for cuts, give the distance between the first two sounds.</source>
        <translation>Para buscar cortes, indique la distancia entre los dos primeros sonidos.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>No arrangement fits the arrivals: the best leaves %1 ms, and %2 ms is allowed. A device may have moved, or a position or the speed of sound may be wrong.</source>
        <translation>Ninguna disposición encaja con las llegadas: la mejor deja %1 ms y se permiten %2 ms. Puede que un dispositivo se haya movido, o que una posición o la velocidad del sonido sean incorrectas.</translation>
    </message>
    <message>
        <source>Placing needs sounds that at least %1 devices share, and only %2 share any.</source>
        <translation>Para situar hacen falta sonidos que compartan al menos %1 dispositivos, y solo %2 comparten alguno.</translation>
    </message>
    <message>
        <source>Too few sounds to place anything: there are %1, and %2 more are needed, each from another place.</source>
        <translation>Muy pocos sonidos para situar nada: hay %1 y hacen falta %2 más, cada uno de otro lugar.</translation>
    </message>
    <message>
        <source>The sounds come from too few different places to fix the devices.</source>
        <translation>Los sonidos proceden de muy pocos lugares distintos para fijar los dispositivos.</translation>
    </message>
    <message>
        <source>The legs have no length.</source>
        <translation>Las piernas no tienen longitud.</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Resistencia del aire</translation>
    </message>
    <message>
        <source>%1 frames, %2 Hz</source>
        <translation>%1 fotogramas, %2 Hz</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>If copied</source>
        <translation>Si se copia</translation>
    </message>
    <message>
        <source>Grip moved</source>
        <translation>Agarre movido</translation>
    </message>
    <message>
        <source>Shortfall</source>
        <translation>Déficit</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Copied rotations</source>
        <translation>Rotaciones copiadas</translation>
    </message>
    <message>
        <source>Worst contact, mm</source>
        <translation>Peor contacto, mm</translation>
    </message>
    <message>
        <source>Deepest penetration, mm</source>
        <translation>Mayor penetración, mm</translation>
    </message>
    <message>
        <source>Distance from the copied pose, rms, mm</source>
        <translation>Distancia a la pose copiada, RMS, mm</translation>
    </message>
    <message>
        <source>Error of reachFrac, rms</source>
        <translation>Error de reachFrac, RMS</translation>
    </message>
    <message>
        <source>Acceleration over the source&apos;s, 99.5th percentile</source>
        <translation>Aceleración respecto al original, percentil 99,5</translation>
    </message>
    <message>
        <source>The skeleton of %1 is taken to be %2 m tall (--body-stature).</source>
        <translation>Se supone que el esqueleto de %1 mide %2 m (--body-stature).</translation>
    </message>
    <message>
        <source>--scale takes arms, legs and trunk, each from %1 to %2, as in arms=0.9,legs=0.95.</source>
        <translation>--scale espera arms, legs y trunk, cada uno de %1 a %2, como en arms=0.9,legs=0.95.</translation>
    </message>
    <message>
        <source>Give --%1 or --scale %1=…, not both.</source>
        <translation>Indique --%1 o --scale %1=…, no ambos.</translation>
    </message>
    <message>
        <source>What became of each contact</source>
        <translation>Qué pasó con cada contacto</translation>
    </message>
    <message>
        <source>Source and result</source>
        <translation>Original y resultado</translation>
    </message>
    <message>
        <source>Copied and solved</source>
        <translation>Copiado y resuelto</translation>
    </message>
    <message>
        <source>New body</source>
        <translation>Cuerpo nuevo</translation>
    </message>
    <message>
        <source>Contact error</source>
        <translation>Error de contacto</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Penetración</translation>
    </message>
    <message>
        <source>Style error: distance from the copied pose</source>
        <translation>Error de estilo: distancia a la pose copiada</translation>
    </message>
    <message>
        <source>Error of the limbs&apos; extension (reachFrac)</source>
        <translation>Error de extensión de las extremidades (reachFrac)</translation>
    </message>
    <message>
        <source>%1, from %2 s to %3 s, is %4 cm out of reach. The nearest grip that works is used: %5 m along, at %6°.</source>
        <translation>%1, de %2 s a %3 s, queda %4 cm fuera de alcance. Se usa el agarre posible más cercano: a %5 m y %6°.</translation>
    </message>
    <message>
        <source>%1, from %2 s to %3 s, is missed by %4 cm. No place was found that works with the other contacts.</source>
        <translation>%1, de %2 s a %3 s, falla por %4 cm. No se encontró ningún lugar compatible con los demás contactos.</translation>
    </message>
    <message>
        <source>The take has no contacts, so the new body only follows its style.</source>
        <translation>La toma no tiene contactos, así que el cuerpo nuevo solo sigue su estilo.</translation>
    </message>
    <message>
        <source>The new body cannot reach %1 of the %2 contacts.</source>
        <translation>El cuerpo nuevo no alcanza %1 de los %2 contactos.</translation>
    </message>
    <message>
        <source>All %1 contacts hold within %2 mm, with %3 of the grips moved into reach.</source>
        <translation>Los %1 contactos se mantienen con un margen de %2 mm, con %3 de los agarres movidos para alcanzarlos.</translation>
    </message>
    <message>
        <source>All %1 contacts hold within %2 mm, where copied rotations miss by up to %3 mm.</source>
        <translation>Los %1 contactos se mantienen con un margen de %2 mm, donde las rotaciones copiadas fallan hasta por %3 mm.</translation>
    </message>
    <message>
        <source>A pole routine on a shorter dancer</source>
        <translation>Una rutina de poste con una bailarina más baja</translation>
    </message>
    <message>
        <source>Shorter arms and legs keep every grip, hook and step.</source>
        <translation>Brazos y piernas más cortos conservan cada agarre, enganche y paso.</translation>
    </message>
    <message>
        <source>Retarget</source>
        <translation>Transferencia</translation>
    </message>
    <message>
        <source>The same contacts on a body of other proportions.</source>
        <translation>Los mismos contactos en un cuerpo de otras proporciones.</translation>
    </message>
    <message>
        <source>Animated skeleton (BVH)</source>
        <translation>Esqueleto animado (BVH)</translation>
    </message>
    <message>
        <source>Joints as markers (TRC)</source>
        <translation>Articulaciones como marcadores (TRC)</translation>
    </message>
    <message>
        <source>Joint positions (CSV)</source>
        <translation>Posiciones de las articulaciones (CSV)</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Brazos</translation>
    </message>
    <message>
        <source>Multiplies the length of the upper arms and forearms.</source>
        <translation>Multiplica la longitud de brazos y antebrazos.</translation>
    </message>
    <message>
        <source>Multiplies the length of the thighs and shins, and with it the stride.</source>
        <translation>Multiplica la longitud de muslos y pantorrillas, y con ella la zancada.</translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation>Tronco</translation>
    </message>
    <message>
        <source>Multiplies the length of the spine and the width of shoulders and hips.</source>
        <translation>Multiplica la longitud de la columna y la anchura de hombros y caderas.</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Escalas</translation>
    </message>
    <message>
        <source>The arms, legs and trunk in one option.</source>
        <translation>Brazos, piernas y tronco en una sola opción.</translation>
    </message>
    <message>
        <source>Other skeleton</source>
        <translation>Otro esqueleto</translation>
    </message>
    <message>
        <source>A BVH, FBX or glTF file whose skeleton performs the take. By default it is the take&apos;s own.</source>
        <translation>Un archivo BVH, FBX o glTF cuyo esqueleto interpreta la toma. Por omisión, el de la propia toma.</translation>
    </message>
    <message>
        <source>Its stature</source>
        <translation>Su estatura</translation>
    </message>
    <message>
        <source>The height to give a skeleton whose file has no usable unit.</source>
        <translation>La altura que se da a un esqueleto cuyo archivo no tiene una unidad utilizable.</translation>
    </message>
    <message>
        <source>Its joints</source>
        <translation>Sus articulaciones</translation>
    </message>
    <message>
        <source>Says which bone of the other skeleton a joint is, where its name is not known.</source>
        <translation>Indica qué hueso del otro esqueleto es una articulación cuando no se conoce su nombre.</translation>
    </message>
    <message>
        <source>Contact script</source>
        <translation>Guion de contactos</translation>
    </message>
    <message>
        <source>The contacts to keep. By default they are found in the take.</source>
        <translation>Los contactos que se conservan. Por omisión se buscan en la toma.</translation>
    </message>
    <message>
        <source>Easing time</source>
        <translation>Tiempo de transición</translation>
    </message>
    <message>
        <source>How gradually the body adapts before and after a contact. A longer time is smoother, and keeps it away from the source&apos;s pose for longer.</source>
        <translation>Lo gradualmente que se adapta el cuerpo antes y después de un contacto. Un tiempo mayor es más suave y lo aparta más rato de la pose original.</translation>
    </message>
    <message>
        <source>Fail on any fault</source>
        <translation>Fallar ante cualquier defecto</translation>
    </message>
    <message>
        <source>The exit status is 1 if the script has audit findings, or a contact cannot be reached.</source>
        <translation>El estado de salida es 1 si el guion tiene hallazgos de auditoría o no se puede alcanzar un contacto.</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>movido</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>fuera de alcance</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>fallado</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>conservado</translation>
    </message>
    <message>
        <source>Drag a plot</source>
        <translation>Arrastrar una gráfica</translation>
    </message>
    <message>
        <source>The script has audit findings (%1), and a bad span is a bad constraint. The first, at %2 s: %3</source>
        <translation>El guion tiene hallazgos de auditoría (%1), y un mal tramo es una mala restricción. El primero, en %2 s: %3</translation>
    </message>
    <message>
        <source>A limb goes %1 cm into the pole, the bar or the floor.</source>
        <translation>Una extremidad penetra %1 cm en el poste, la barra o el suelo.</translation>
    </message>
    <message>
        <source>Audit findings: %1. Contacts out of reach: %2.</source>
        <translation>Hallazgos de auditoría: %1. Contactos fuera de alcance: %2.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Añadir a %1</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Añadir evento</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Annotate…</source>
        <translation>Anotar…</translation>
    </message>
    <message>
        <source>Draw surface</source>
        <translation>Dibujar superficie</translation>
    </message>
    <message>
        <source>Draw ruler</source>
        <translation>Dibujar regla</translation>
    </message>
    <message>
        <source>For friction, draw the surface, or give its normal or the radii of a pair.</source>
        <translation>Para la fricción, dibuje la superficie, o indique su normal o los radios de un par.</translation>
    </message>
    <message>
        <source>Things fall towards rising y. If these are image coordinates, set --y-down.</source>
        <translation>Las cosas caen hacia y creciente. Si son coordenadas de imagen, active --y-down.</translation>
    </message>
    <message>
        <source>The body lacks %1. Say which they are with --body-joint.</source>
        <translation>Al cuerpo le faltan %1. Indique cuáles son con --body-joint.</translation>
    </message>
    <message>
        <source>Its joints do not hang from each other as a body&apos;s do. Say which they are with --body-joint.</source>
        <translation>Sus articulaciones no cuelgan unas de otras como las de un cuerpo. Indique cuáles son con --body-joint.</translation>
    </message>
    <message>
        <source>Retargeting needs the hips and both legs, and the take lacks %1. Say which they are with --joint.</source>
        <translation>La transferencia necesita las caderas y ambas piernas, y a la toma le faltan %1. Indique cuáles son con --joint.</translation>
    </message>
    <message>
        <source>Retargeting needs at least three frames.</source>
        <translation>La transferencia necesita al menos tres fotogramas.</translation>
    </message>
    <message>
        <source>Joints are hidden in %1 of %2 frames. Straight lines bridge the gaps.</source>
        <translation>Hay articulaciones ocultas en %1 de %2 fotogramas. Los huecos se salvan con rectas.</translation>
    </message>
    <message>
        <source>Change the files</source>
        <translation>Cambiar los archivos</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Añadir archivos</translation>
    </message>
    <message>
        <source>&amp;Add files…</source>
        <translation>&amp;Añadir archivos…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>&amp;Files of this item</source>
        <translation>Archivos de es&amp;te elemento</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>No se exportó nada. %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Merge next</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Como %1</translation>
    </message>
    <message>
        <source>Bar at hands</source>
        <translation>Barra en las manos</translation>
    </message>
    <message>
        <source>Leaves the floor. The weight is on: %1.</source>
        <translation>Deja el suelo. El peso recae en: %1.</translation>
    </message>
    <message>
        <source>Stays on the floor.</source>
        <translation>Permanece en el suelo.</translation>
    </message>
    <message>
        <source>The ball leaves a contact faster than it came. Something struck it, or it spins and the normal of the surface has to be given.</source>
        <translation>La pelota sale de un contacto más rápido de lo que llegó. Algo la golpeó, o gira y hay que indicar la normal de la superficie.</translation>
    </message>
    <message>
        <source>Further columns</source>
        <translation>Más columnas</translation>
    </message>
    <message>
        <source>No fixed surface explains this contact.</source>
        <translation>Ninguna superficie fija explica este contacto.</translation>
    </message>
    <message>
        <source>Signal and threshold</source>
        <translation>Señal y umbral</translation>
    </message>
    <message>
        <source>Sound and video need FFmpeg&apos;s libraries, and those that Tactus was built with cannot be loaded (%1).</source>
        <translation>El sonido y el vídeo necesitan las bibliotecas de FFmpeg, y no se pueden cargar aquellas con las que se compiló Tactus (%1).</translation>
    </message>
    <message>
        <source>next hop too small</source>
        <translation>siguiente bote demasiado pequeño</translation>
    </message>
    <message>
        <source>The file is nested more than %1 deep.</source>
        <translation>El archivo tiene más de %1 niveles de anidación.</translation>
    </message>
    <message>
        <source>Node %1 has more than one parent.</source>
        <translation>El nodo %1 tiene más de un padre.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short near byte %1.</source>
        <translation>El archivo está dañado o truncado cerca del byte %1.</translation>
    </message>
    <message>
        <source>The body floats: nothing bears its weight for %1 s, yet the hips arch by only %2 m. A jump of that length needs at least %3 m.</source>
        <translation>El cuerpo flota: nada sostiene su peso durante %1 s, pero el arco de la cadera solo mide %2 m. Un salto de esa duración necesita al menos %3 m.</translation>
    </message>
    <message>
        <source>Floats above the floor.</source>
        <translation>Flota sobre el suelo.</translation>
    </message>
    <message>
        <source>another speed</source>
        <translation>otra velocidad</translation>
    </message>
    <message>
        <source>partly replaced</source>
        <translation>sustituido en parte</translation>
    </message>
    <message>
        <source>finding: %1</source>
        <translation>hallazgo: %1</translation>
    </message>
    <message>
        <source>doubt: %1</source>
        <translation>duda: %1</translation>
    </message>
    <message>
        <source>also matches at %1 s, by %2 %</source>
        <translation>también coincide en %1 s, al %2 %</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Sustituido</translation>
    </message>
    <message>
        <source>Does not match</source>
        <translation>No coincide</translation>
    </message>
    <message>
        <source>Same speed</source>
        <translation>Misma velocidad</translation>
    </message>
    <message>
        <source>This needs many sounds, shared over most of the overlap.</source>
        <translation>Hacen falta muchos sonidos compartidos en la mayor parte del solapamiento.</translation>
    </message>
    <message>
        <source>All recordings run as fast as each other.</source>
        <translation>Todas las grabaciones van a la misma velocidad.</translation>
    </message>
    <message>
        <source>%1 runs %2 % slower than %3.</source>
        <translation>%1 va un %2 % más lenta que %3.</translation>
    </message>
    <message>
        <source>%1 runs %2 % faster than %3.</source>
        <translation>%1 va un %2 % más rápida que %3.</translation>
    </message>
    <message>
        <source>%1 A source or device that moves can do that too.</source>
        <translation>%1 Una fuente o un dispositivo en movimiento también puede causarlo.</translation>
    </message>
    <message>
        <source>%1 One of them was changed.</source>
        <translation>%1 Una de las dos fue alterada.</translation>
    </message>
    <message>
        <source>No other sound</source>
        <translation>Ningún sonido ajeno</translation>
    </message>
    <message>
        <source>No recording stops matching the others.</source>
        <translation>Ninguna grabación deja de coincidir con las demás.</translation>
    </message>
    <message>
        <source>From %2 to %3 s, %1 lacks what the others hear and holds other sound.</source>
        <translation>De %2 a %3 s, a %1 le falta lo que oyen las demás y contiene otro sonido.</translation>
    </message>
    <message>
        <source>From %2 to %3 s, %1 does not match %4. Sound was replaced in one, or drowned by a noise.</source>
        <translation>De %2 a %3 s, %1 no coincide con %4. En una se sustituyó el sonido, o lo tapó un ruido.</translation>
    </message>
    <message>
        <source>From %2 to %3 s, %1 does not match the others. Sound was replaced, or drowned by a noise.</source>
        <translation>De %2 a %3 s, %1 no coincide con las demás. Se sustituyó el sonido, o lo tapó un ruido.</translation>
    </message>
    <message>
        <source>Either %1 lacks %2 at %3 s, or as much was put into %4.</source>
        <translation>O a %1 le faltan %2 en %3 s, o se insertó otro tanto en %4.</translation>
    </message>
    <message>
        <source>Either %1 has %2 put in at %3 s, or as much was cut from %4.</source>
        <translation>O en %1 se insertaron %2 en %3 s, o se cortó otro tanto de %4.</translation>
    </message>
    <message>
        <source>%1 A recorder that drops samples does the same.</source>
        <translation>%1 Una grabadora que pierde muestras causa lo mismo.</translation>
    </message>
    <message>
        <source>No recording is placed against another.</source>
        <translation>Ninguna grabación está situada respecto a otra.</translation>
    </message>
    <message>
        <source>%1 matches about as well when it is shifted by %2.</source>
        <translation>%1 coincide casi igual de bien si se desplaza %2.</translation>
    </message>
    <message>
        <source>The impulses in %1 have another waveform than the rest share. It holds another event, or heard this one from another side.</source>
        <translation>Los impulsos de %1 tienen otra forma de onda que los de las demás. Contiene otro suceso, u oyó este desde otro lado.</translation>
    </message>
    <message>
        <source>A few sounds begin together, but their waveforms differ, as is usual far apart. Another event with the same rhythm would fit too.</source>
        <translation>Unos pocos sonidos empiezan a la vez, pero sus formas de onda difieren, como es habitual a gran distancia. Otro suceso con el mismo ritmo también encajaría.</translation>
    </message>
    <message>
        <source>In %1 the band at %2 Hz arrives %3 after the rest of the sound. An echo can do that too.</source>
        <translation>En %1 la banda de %2 Hz llega %3 después del resto del sonido. Un eco también puede causarlo.</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>la imagen</translation>
    </message>
    <message>
        <source>sound that only one file holds</source>
        <translation>el sonido que solo tiene un archivo</translation>
    </message>
    <message>
        <source>edits made alike in all files</source>
        <translation>las ediciones iguales en todos los archivos</translation>
    </message>
    <message>
        <source>cuts</source>
        <translation>los cortes</translation>
    </message>
    <message>
        <source>cuts shorter than %1</source>
        <translation>los cortes de menos de %1</translation>
    </message>
    <message>
        <source>%1 A third recording would tell which.</source>
        <translation>%1 Una tercera grabación lo aclararía.</translation>
    </message>
    <message>
        <source>%1 No other recording shows which.</source>
        <translation>%1 Ninguna otra grabación lo aclara.</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Sin comprobar: %1.</translation>
    </message>
    <message>
        <source>No check found an edit. %1</source>
        <translation>Ninguna comprobación halló una edición. %1</translation>
    </message>
    <message>
        <source>restitution %1 at the fastest bounce</source>
        <translation>restitución %1 en el rebote más rápido</translation>
    </message>
    <message>
        <source>The replay ends at %1.</source>
        <translation>La reproducción termina en %1.</translation>
    </message>
    <message>
        <source>Restitution varies with speed. It is stated for an approach at %1, and differs by %2 at a very slow one.</source>
        <translation>La restitución varía con la velocidad. Se indica para una aproximación a %1 y difiere en %2 para una muy lenta.</translation>
    </message>
    <message>
        <source>Positions that only repeat the frame before were left out: %1.</source>
        <translation>Posiciones omitidas porque solo repiten el fotograma anterior: %1.</translation>
    </message>
    <message>
        <source>The video was converted from another rate. Its frames were put back on an even clock, %1 %2 apart.</source>
        <translation>El vídeo se convirtió desde otra frecuencia. Sus fotogramas se han vuelto a colocar a intervalos iguales de %1 %2.</translation>
    </message>
    <message>
        <source>Frames seem to be dropped while the clock goes on, first at %1 %2. No arc is fitted across such a place.</source>
        <translation>Parece que faltan fotogramas sin que el reloj lo refleje, por primera vez en %1 %2. No se ajusta ningún arco a través de esos puntos.</translation>
    </message>
    <message>
        <source>Positions that were filled in along straight lines were left out: %1.</source>
        <translation>Posiciones omitidas porque se rellenaron con líneas rectas: %1.</translation>
    </message>
    <message>
        <source>A median filter has cut off the turning points. Positions left out there: %1.</source>
        <translation>Un filtro de mediana ha recortado los puntos de retorno. Posiciones omitidas allí: %1.</translation>
    </message>
    <message>
        <source>The positions are smoothed over about %1 samples, as by a low-pass filter. The uncertainties allow for that; unfiltered data gives smaller ones.</source>
        <translation>Las posiciones están suavizadas a lo largo de unas %1 muestras, como por un filtro de paso bajo. Las incertidumbres lo tienen en cuenta; con datos sin filtrar serían menores.</translation>
    </message>
    <message>
        <source>Two tracks swap their labels, first at %1 %2. They were swapped back.</source>
        <translation>Dos trayectorias intercambian sus nombres, por primera vez en %1 %2. Se ha deshecho el intercambio.</translation>
    </message>
    <message>
        <source>At these sensors the pulse has another shape or overlaps another, so they are left out: %1.</source>
        <translation>En estos sensores el pulso tiene otra forma o se solapa con otro, así que se omiten: %1.</translation>
    </message>
    <message>
        <source>obscured</source>
        <translation>enmascarado</translation>
    </message>
    <message>
        <source>the acceleration in flight is %1</source>
        <translation>la aceleración en vuelo es %1</translation>
    </message>
    <message>
        <source>%1 hits %2 and stays with it, with mass ratio %3</source>
        <translation>%1 golpea a %2 y queda unido a él, con relación de masas %3</translation>
    </message>
    <message>
        <source>%1 hits %2 with mass ratio %3</source>
        <translation>%1 golpea a %2 con relación de masas %3</translation>
    </message>
    <message>
        <source>No contacts were found; %1.</source>
        <translation>No se encontraron contactos; %1.</translation>
    </message>
    <message>
        <source>the mean restitution over %1 of them is %2</source>
        <translation>la restitución media de %1 de ellos es %2</translation>
    </message>
    <message>
        <source>A body that is first seen as it is struck is taken to have been at rest.</source>
        <translation>Se supone que un cuerpo que solo se ve a partir del golpe estaba en reposo.</translation>
    </message>
    <message>
        <source>%1 may hold changes that the recovered work lacks.</source>
        <translation>%1 puede contener cambios que faltan en el trabajo recuperado.</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened or last saved in this window.</source>
        <translation>%1 ha cambiado desde que se abrió o se guardó por última vez en esta ventana.</translation>
    </message>
    <message>
        <source>Overwrite the project?</source>
        <translation>¿Sobrescribir el proyecto?</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes. Save under another name to keep both.</source>
        <translation>Al sobrescribirlo se pierden esos cambios. Guarde con otro nombre para conservar ambas versiones.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Cannot record the finished files here: %1</source>
        <translation>No se pueden registrar aquí los archivos terminados: %1</translation>
    </message>
    <message>
        <source>The outputs “%1” and “%2” are the same file.</source>
        <translation>Las salidas «%1» y «%2» son el mismo archivo.</translation>
    </message>
    <message>
        <source>Cannot write in this folder: %1</source>
        <translation>No se puede escribir en esta carpeta: %1</translation>
    </message>
</context>
</TS>
