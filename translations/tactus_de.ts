<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>tactus</name>
    <message>
        <source>More than %1 pairs of bodies can meet within one step. Move the bodies apart, or shorten the time step.</source>
        <translation>In einem Schritt können mehr als %1 Körperpaare zusammentreffen. Rücken Sie die Körper auseinander oder verkürzen Sie den Zeitschritt.</translation>
    </message>
    <message>
        <source>The clock goes back here.</source>
        <translation>Die Uhr läuft hier zurück.</translation>
    </message>
    <message>
        <source>A delay of %1 s is too long for this many sensors. Raise --min-speed.</source>
        <translation>Eine Verzögerung von %1 s ist für so viele Sensoren zu lang. Erhöhen Sie --min-speed.</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>Die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>The file holds no sound or picture that can be read.</source>
        <translation>Die Datei enthält weder lesbaren Ton noch ein lesbares Bild.</translation>
    </message>
    <message>
        <source>This is not a sound or video file, or it is damaged or unfinished. Playlists are not followed.</source>
        <translation>Dies ist keine Ton- oder Videodatei, oder sie ist beschädigt oder unvollständig. Wiedergabelisten wird nicht gefolgt.</translation>
    </message>
    <message>
        <source>The file is damaged: its tracks cannot be read.</source>
        <translation>Die Datei ist beschädigt: Ihre Spuren lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>The correction &quot;%1&quot; should read like &quot;split leftFoot@floor at 3.2&quot;, and start with one of: %2.</source>
        <translation>Die Korrektur „%1“ muss etwa „split leftFoot@floor at 3.2“ lauten und mit einem dieser Wörter beginnen: %2.</translation>
    </message>
    <message>
        <source>Its track of the kind &quot;%1&quot; cannot be decoded.</source>
        <translation>Die Spur der Art „%1“ lässt sich nicht dekodieren.</translation>
    </message>
    <message>
        <source>Analysing %1…</source>
        <translation>%1 wird analysiert…</translation>
    </message>
    <message>
        <source>%1 has changed since the project was saved. Check that your corrections still apply.</source>
        <translation>%1 hat sich seit dem Speichern des Projekts geändert. Prüfen Sie, ob Ihre Korrekturen noch passen.</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Import preview…</source>
        <translation>Importvorschau…</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Open its settings</source>
        <translation>Einstellungen öffnen</translation>
    </message>
    <message>
        <source>Change the import</source>
        <translation>Import ändern</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>Wo ist %1?</translation>
    </message>
    <message>
        <source>Locate files</source>
        <translation>Dateien suchen</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc bricht ab.</translation>
    </message>
    <message>
        <source>&amp;Report (PDF, HTML)…</source>
        <translation>&amp;Bericht (PDF, HTML)…</translation>
    </message>
    <message>
        <source>Report of the whole &amp;project…</source>
        <translation>Bericht über das ganze &amp;Projekt…</translation>
    </message>
    <message>
        <source>Result (&amp;JSON)…</source>
        <translation>Ergebnis (&amp;JSON)…</translation>
    </message>
    <message>
        <source>Export the result</source>
        <translation>Ergebnis exportieren</translation>
    </message>
    <message>
        <source>Main table (&amp;CSV)…</source>
        <translation>Haupttabelle (&amp;CSV)…</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Drawing the report…</source>
        <translation>Bericht wird gezeichnet…</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Pages of figures</source>
        <translation>Seiten mit Abbildungen</translation>
    </message>
    <message>
        <source>Plus and minus zoom. Shift with an arrow key pans or turns.</source>
        <translation>Plus und Minus zoomen. Umschalt mit einer Pfeiltaste verschiebt oder dreht.</translation>
    </message>
    <message>
        <source>Drag %1</source>
        <translation>%1 ziehen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Making the example…</source>
        <translation>Beispiel wird erzeugt…</translation>
    </message>
    <message>
        <source>Files that had moved were found again by their content: %1.</source>
        <translation>Verschobene Dateien, die an ihrem Inhalt wiedererkannt wurden: %1.</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Nicht gespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save the project with its settings and corrections?</source>
        <translation>Das Projekt mit seinen Einstellungen und Korrekturen speichern?</translation>
    </message>
    <message>
        <source>Tactus ended with unsaved work on %1.</source>
        <translation>Tactus wurde am %1 mit nicht gespeicherter Arbeit beendet.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Import preview</source>
        <translation>Importvorschau</translation>
    </message>
    <message>
        <source>Only for a table without a clock</source>
        <translation>Nur für eine Tabelle ohne Zeitspalte</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Choose what each column holds. For several tracks, type names such as ball_x and ball_y. Any other name makes a channel.</source>
        <translation>Wählen Sie, was jede Spalte enthält. Geben Sie für mehrere Spuren Namen wie ball_x und ball_y ein. Jeder andere Name ergibt einen Kanal.</translation>
    </message>
    <message>
        <source>&amp;Frame rate (Hz)</source>
        <translation>&amp;Bildrate (Hz)</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>&amp;Dezimalzeichen</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Inhalt von Spalte %1</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Bildnummer</translation>
    </message>
    <message>
        <source>Track name</source>
        <translation>Spurname</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>The unit of %1</source>
        <translation>Die Einheit von %1</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>This folder holds no file that “%1” reads.</source>
        <translation>Dieser Ordner enthält keine Datei, die „%1“ liest.</translation>
    </message>
    <message>
        <source>%1: files of other kinds left out: %2</source>
        <translation>%1: ausgelassene Dateien anderer Art: %2</translation>
    </message>
    <message>
        <source>A stream may hold at most 4 GiB.</source>
        <translation>Ein Datenstrom darf höchstens 4 GiB enthalten.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a synthetic e&amp;xample</source>
        <translation>Synthetisches Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Import preview…</source>
        <translation>&amp;Importvorschau…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Close this item</source>
        <translation>Diesen Eintrag s&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Table on show (CSV)…</source>
        <translation>Angezeigte Tabelle (CSV)…</translation>
    </message>
    <message>
        <source>Figure “%1”…</source>
        <translation>Abbildung „%1“…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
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
        <translation>&amp;Tabelle kopieren</translation>
    </message>
    <message>
        <source>Copy as command &amp;line</source>
        <translation>Als &amp;Befehlszeile kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>C&amp;orrections</source>
        <translation>&amp;Korrekturen</translation>
    </message>
    <message>
        <source>Cancel, or select &amp;nothing</source>
        <translation>&amp;Abbrechen oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Zeit</translation>
    </message>
    <message>
        <source>&amp;Previous event</source>
        <translation>&amp;Voriges Ereignis</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>&amp;Next event</source>
        <translation>&amp;Nächstes Ereignis</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>P&amp;lay or pause</source>
        <translation>Abs&amp;pielen oder anhalten</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>One frame &amp;back</source>
        <translation>Ein Bild &amp;zurück</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Left</translation>
    </message>
    <message>
        <source>One frame &amp;forward</source>
        <translation>Ein Bild &amp;weiter</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Right</translation>
    </message>
    <message>
        <source>Leave the &amp;second cursor here</source>
        <translation>Zweiten &amp;Cursor hier lassen</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Analyse between the cursors</source>
        <translation>Zwischen den Cursorn &amp;analysieren</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Analyse a range</source>
        <translation>Bereich analysieren</translation>
    </message>
    <message>
        <source>Click a plot for one end of the range and Shift-click for the other, or zoom in on it.</source>
        <translation>Klicken Sie für ein Ende des Bereichs in ein Diagramm und mit Umschalt für das andere, oder zoomen Sie hinein.</translation>
    </message>
    <message>
        <source>Analyse the &amp;whole recording</source>
        <translation>&amp;Ganze Aufnahme analysieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;in on the cursor</source>
        <translation>Am Cursor ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Tactus</source>
        <translation>Über &amp;Tactus</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
    <message>
        <source>Save the figure…</source>
        <translation>Abbildung speichern…</translation>
    </message>
    <message>
        <source>Save the table as CSV…</source>
        <translation>Tabelle als CSV speichern…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Time cursor</source>
        <translation>Zeitcursor</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
    <message>
        <source>Listen to</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>No sound output could be opened, so this plays in silence.</source>
        <translation>Es ließ sich keine Tonausgabe öffnen, daher läuft die Wiedergabe stumm.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>It has more than %1 joints, which is the limit.</source>
        <translation>Sie hat mehr als die erlaubten %1 Gelenke.</translation>
    </message>
    <message>
        <source>A joint&apos;s name has more than %1 letters.</source>
        <translation>Ein Gelenkname hat mehr als %1 Zeichen.</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Give --decimal point or --decimal comma.</source>
        <translation>„%1“ lässt sich auf zwei Arten lesen. Geben Sie --decimal point oder --decimal comma an.</translation>
    </message>
    <message>
        <source>“%1” in column “%2” is not a time.</source>
        <translation>„%1“ in Spalte „%2“ ist keine Zeit.</translation>
    </message>
    <message>
        <source>“%1” in column “%2” is not a number.</source>
        <translation>„%1“ in Spalte „%2“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns.</source>
        <translation>Diese Zeile hat %1 Zellen, die Tabelle aber %2 Spalten.</translation>
    </message>
    <message>
        <source>This row has the time of line %1, but other values. With --columns, name a column that tells tracks apart, or leave out a clock that is too coarse and give --fps.</source>
        <translation>Diese Zeile hat die Zeit von Zeile %1, aber andere Werte. Nennen Sie mit --columns eine Spalte, die Spuren unterscheidet, oder lassen Sie eine zu grobe Zeitspalte weg und geben Sie --fps an.</translation>
    </message>
    <message>
        <source>%1 row without a time was dropped.</source>
        <translation>%1 Zeile ohne Zeit wurde verworfen.</translation>
    </message>
    <message>
        <source>%1 rows without a time were dropped.</source>
        <translation>%1 Zeilen ohne Zeit wurden verworfen.</translation>
    </message>
    <message>
        <source>%1 repeated row was dropped.</source>
        <translation>%1 wiederholte Zeile wurde verworfen.</translation>
    </message>
    <message>
        <source>%1 repeated rows were dropped.</source>
        <translation>%1 wiederholte Zeilen wurden verworfen.</translation>
    </message>
    <message>
        <source>%1 row was dropped because its track has another for the same frame.</source>
        <translation>%1 Zeile wurde verworfen, weil ihre Spur für dasselbe Bild eine weitere hat.</translation>
    </message>
    <message>
        <source>%1 rows were dropped because their tracks have others for the same frames.</source>
        <translation>%1 Zeilen wurden verworfen, weil ihre Spuren für dieselben Bilder weitere haben.</translation>
    </message>
    <message>
        <source>%1 row was out of time order and was sorted in.</source>
        <translation>%1 Zeile stand nicht in zeitlicher Folge und wurde einsortiert.</translation>
    </message>
    <message>
        <source>%1 rows were out of time order and were sorted in.</source>
        <translation>%1 Zeilen standen nicht in zeitlicher Folge und wurden einsortiert.</translation>
    </message>
    <message>
        <source>A track can have at most %1 samples.</source>
        <translation>Eine Spur kann höchstens %1 Messpunkte haben.</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 („%2“)</translation>
    </message>
    <message>
        <source>An object in curly brackets is expected here.</source>
        <translation>Hier wird ein Objekt in geschweiften Klammern erwartet.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys here are %2.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Erlaubt sind hier %2.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>A list in square brackets is expected here.</source>
        <translation>Hier wird eine Liste in eckigen Klammern erwartet.</translation>
    </message>
    <message>
        <source>The list must have %1 to %2 entries, and it has %3.</source>
        <translation>Die Liste muss %1 bis %2 Einträge haben, hat aber %3.</translation>
    </message>
    <message>
        <source>A text in quotation marks is expected here.</source>
        <translation>Hier wird ein Text in Anführungszeichen erwartet.</translation>
    </message>
    <message>
        <source>A number is expected here.</source>
        <translation>Hier wird eine Zahl erwartet.</translation>
    </message>
    <message>
        <source>It must be positive, and it is %1.</source>
        <translation>Der Wert muss positiv sein, ist aber %1.</translation>
    </message>
    <message>
        <source>It must not be negative, and it is %1.</source>
        <translation>Der Wert darf nicht negativ sein, ist aber %1.</translation>
    </message>
    <message>
        <source>It must lie between %1 and %2, and it is %3.</source>
        <translation>Der Wert muss zwischen %1 und %2 liegen, ist aber %3.</translation>
    </message>
    <message>
        <source>Two numbers in square brackets are expected here.</source>
        <translation>Hier werden zwei Zahlen in eckigen Klammern erwartet.</translation>
    </message>
    <message>
        <source>Type an entry to add</source>
        <translation>Neuen Eintrag eingeben</translation>
    </message>
    <message>
        <source>Remove the selected entry</source>
        <translation>Gewählten Eintrag entfernen</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, but got “%2”.</source>
        <translation>--%1 erwartet NAME=WERT, erhielt aber „%2“.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Save these settings by name, apply saved ones, or reset them</source>
        <translation>Diese Einstellungen unter einem Namen speichern, gespeicherte anwenden oder sie zurücksetzen</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Opens the same file with another analysis that suits it</source>
        <translation>Öffnet dieselbe Datei mit einer anderen passenden Analyse</translation>
    </message>
    <message>
        <source>&amp;Save as a preset…</source>
        <translation>Als &amp;Vorlage speichern…</translation>
    </message>
    <message>
        <source>Save to a &amp;file…</source>
        <translation>In einer &amp;Datei speichern…</translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation>Einstellungen speichern</translation>
    </message>
    <message>
        <source>&amp;Load from a file…</source>
        <translation>Aus einer Datei &amp;laden…</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>Einstellungen laden</translation>
    </message>
    <message>
        <source>&amp;Reset the method</source>
        <translation>Methode &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Reset the method</source>
        <translation>Methode zurücksetzen</translation>
    </message>
    <message>
        <source>Apply a preset</source>
        <translation>Vorlage anwenden</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Gaps in the sound are filled with silence (%1, the first at %2 s, %3 s in all).</source>
        <translation>Lücken im Ton sind mit Stille gefüllt (%1, die erste bei %2 s, insgesamt %3 s).</translation>
    </message>
    <message>
        <source>Sound whose timestamps overlap is left out (in %1 places, the first at %2 s, %3 s in all).</source>
        <translation>Ton mit überlappenden Zeitstempeln ist ausgelassen (an %1 Stellen, die erste bei %2 s, insgesamt %3 s).</translation>
    </message>
    <message>
        <source>The timestamps start again, and the sound is simply joined there (in %1 places, the first at %2 s, by %3 s in all).</source>
        <translation>Die Zeitstempel beginnen neu, und der Ton ist dort einfach angefügt (an %1 Stellen, die erste bei %2 s, um insgesamt %3 s).</translation>
    </message>
    <message>
        <source>Cannot keep the decoded sound in %1: %2</source>
        <translation>Der dekodierte Ton lässt sich nicht in %1 ablegen: %2</translation>
    </message>
    <message>
        <source>Cannot read the decoded sound back from %1.</source>
        <translation>Der dekodierte Ton lässt sich nicht aus %1 zurücklesen.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>When did things touch, and what does that tell us?</source>
        <translation>Wann haben sich Dinge berührt, und was sagt uns das?</translation>
    </message>
    <message>
        <source>Drop trajectories, motion capture, or recordings of one event on this window.</source>
        <translation>Ziehen Sie Trajektorien, Motion Capture oder Aufnahmen eines Ereignisses in dieses Fenster.</translation>
    </message>
    <message>
        <source>Synthetic examples</source>
        <translation>Synthetische Beispiele</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cursors %1 and %2, apart by %3</source>
        <translation>Cursor bei %1 und %2, Abstand %3</translation>
    </message>
    <message>
        <source>Cursor %1</source>
        <translation>Cursor %1</translation>
    </message>
    <message>
        <source>This is not a table in UTF-8 or UTF-16 text, xlsx or JSON.</source>
        <translation>Dies ist keine Tabelle als UTF-8- oder UTF-16-Text, xlsx oder JSON.</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>Die Datei hat sich beim Lesen geändert.</translation>
    </message>
    <message>
        <source>Not recording at this time</source>
        <translation>Zu dieser Zeit keine Aufnahme</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>A part of the file unpacks to more than %1 MiB.</source>
        <translation>Ein Teil der Datei ergibt entpackt mehr als %1 MiB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an axis.</source>
        <translation>„%1“ ist keine Achse.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of contact. The types are pole-grip, pole-hook, floor-plant, floor-drag and contact.</source>
        <translation>„%1“ ist keine Kontaktart. Die Arten sind pole-grip, pole-hook, floor-plant, floor-drag und contact.</translation>
    </message>
    <message>
        <source>It ends before it starts, and lacks &quot;wraps&quot;: true.</source>
        <translation>Sie endet vor ihrem Beginn, und &quot;wraps&quot;: true fehlt.</translation>
    </message>
    <message>
        <source>The ends of the bar must be apart and about level.</source>
        <translation>Die Enden des Recks müssen auseinander und etwa gleich hoch liegen.</translation>
    </message>
    <message>
        <source>This is not a contact script: it has no list &quot;spans&quot;.</source>
        <translation>Dies ist kein Kontaktskript: Die Liste „spans“ fehlt.</translation>
    </message>
    <message>
        <source>This corner repeats its neighbour.</source>
        <translation>Diese Ecke wiederholt ihre Nachbarin.</translation>
    </message>
    <message>
        <source>The polygon has no area, or its edges cross.</source>
        <translation>Das Polygon hat keine Fläche, oder seine Kanten kreuzen sich.</translation>
    </message>
    <message>
        <source>The polygon is concave or crosses itself at this corner. It must be convex.</source>
        <translation>Das Polygon ist an dieser Ecke konkav oder kreuzt sich. Es muss konvex sein.</translation>
    </message>
    <message>
        <source>No body is named “%1”.</source>
        <translation>Kein Körper heißt „%1“.</translation>
    </message>
    <message>
        <source>“%1” is fixed, so a string cannot hold it.</source>
        <translation>„%1“ ist fest, daher kann kein Faden ihn halten.</translation>
    </message>
    <message>
        <source>--normal must have a direction, but all its numbers are zero.</source>
        <translation>--normal muss eine Richtung haben, aber alle Zahlen sind null.</translation>
    </message>
    <message>
        <source>--surface is for plane tracks. In three dimensions, give --normal.</source>
        <translation>--surface gilt für ebene Spuren. Geben Sie in drei Dimensionen --normal an.</translation>
    </message>
    <message>
        <source>--%1 takes two different points as X1,Y1,X2,Y2, but got “%2”.</source>
        <translation>--%1 erwartet zwei verschiedene Punkte als X1,Y1,X2,Y2, erhielt aber „%2“.</translation>
    </message>
    <message>
        <source>Give --y-down or --y-up, not both.</source>
        <translation>Geben Sie --y-down oder --y-up an, nicht beides.</translation>
    </message>
    <message>
        <source>Tactus report</source>
        <translation>Tactus-Bericht</translation>
    </message>
    <message>
        <source>Made with Tactus %1.</source>
        <translation>Erstellt mit Tactus %1.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>%1 sensors, %2 samples</source>
        <translation>%1 Sensoren, %2 Messpunkte</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Impulse norm</source>
        <translation>Impulsnorm</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Messpunkte</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzter</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Datenströme</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Codec</source>
        <translation>Codec</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 Kanal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 Kanäle</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>%1: a recording of %2 s.</source>
        <translation>%1: eine Aufnahme von %2 s.</translation>
    </message>
    <message>
        <source>%1: a recording of unknown length.</source>
        <translation>%1: eine Aufnahme unbekannter Länge.</translation>
    </message>
    <message>
        <source>%1 track</source>
        <translation>%1 Spur</translation>
    </message>
    <message>
        <source>%1 tracks</source>
        <translation>%1 Spuren</translation>
    </message>
    <message>
        <source>%1: %2, counted in frames.</source>
        <translation>%1: %2, in Bildern gezählt.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: %2 at %3 Hz.</source>
        <translation>%1: %2 bei %3 Hz.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>Why not known</source>
        <translation>Warum unbekannt</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>Restitution of surface %1</source>
        <translation>Stoßzahl der Fläche %1</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Tracker noise</source>
        <translation>Trackerrauschen</translation>
    </message>
    <message>
        <source>Simulated bounces</source>
        <translation>Simulierte Aufpralle</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Annäherung</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Abflug</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Schlupf</translation>
    </message>
    <message>
        <source>slid</source>
        <translation>glitt</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>haftete</translation>
    </message>
    <message>
        <source>%1, %2 samples</source>
        <translation>%1, %2 Messpunkte</translation>
    </message>
    <message>
        <source>Scene, with impulses and forces</source>
        <translation>Szene mit Impulsen und Kräften</translation>
    </message>
    <message>
        <source>True contacts</source>
        <translation>Wahre Kontakte</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Normal impulse</source>
        <translation>Normalimpuls</translation>
    </message>
    <message>
        <source>Friction impulse</source>
        <translation>Reibungsimpuls</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Detektoren</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Time error</source>
        <translation>Zeitfehler</translation>
    </message>
    <message>
        <source>Restitution error</source>
        <translation>Fehler der Stoßzahl</translation>
    </message>
    <message>
        <source>%1, %2 frames, %3 Hz</source>
        <translation>%1, %2 Bilder, %3 Hz</translation>
    </message>
    <message>
        <source>%1 body</source>
        <translation>%1 Körper</translation>
    </message>
    <message>
        <source>%1 bodies</source>
        <translation>%1 Körper</translation>
    </message>
    <message>
        <source>Recordings: %1, over %2</source>
        <translation>Aufnahmen: %1, über %2</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>%1 of %2 files were analysed.</source>
        <translation>%1 von %2 Dateien wurden analysiert.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>A substrate is a JSON object with “positions”.</source>
        <translation>Ein Substrat ist ein JSON-Objekt mit „positions“.</translation>
    </message>
    <message>
        <source>“%1” is not understood. A substrate has “positions”, “response_tau”, “mode” (pulse or step) and “differentiate” (true or false).</source>
        <translation>„%1“ wird nicht verstanden. Ein Substrat hat „positions“, „response_tau“, „mode“ (pulse oder step) und „differentiate“ (true oder false).</translation>
    </message>
    <message>
        <source>Give a built-in substrate or a substrate file, but not both.</source>
        <translation>Geben Sie ein eingebautes Substrat oder eine Substratdatei an, nicht beides.</translation>
    </message>
    <message>
        <source>--make custom needs --substrate FILE.</source>
        <translation>--make custom braucht --substrate DATEI.</translation>
    </message>
    <message>
        <source>--substrate takes a file. For this one, give --built-in %1.</source>
        <translation>--substrate erwartet eine Datei. Geben Sie hierfür --built-in %1 an.</translation>
    </message>
    <message>
        <source>%1 must be [x, y, z] or [x, y], in metres.</source>
        <translation>%1 muss [x, y, z] oder [x, y] in Metern sein.</translation>
    </message>
    <message>
        <source>--band takes one to %1 frequencies between %2 and %3 Hz.</source>
        <translation>--band erwartet eine bis %1 Frequenzen zwischen %2 und %3 Hz.</translation>
    </message>
    <message>
        <source>--reference must be one of the files, but is “%1”.</source>
        <translation>--reference muss eine der Dateien sein, ist aber „%1“.</translation>
    </message>
    <message>
        <source>The correction “%1” names a file that is not open.</source>
        <translation>Die Korrektur „%1“ nennt eine Datei, die nicht geöffnet ist.</translation>
    </message>
    <message>
        <source>The positions name “%1”, which is not one of the files.</source>
        <translation>Die Positionen nennen „%1“, das keine der Dateien ist.</translation>
    </message>
    <message>
        <source>A drive needs a velocity other than 0.</source>
        <translation>Eine Anregung braucht eine Geschwindigkeit ungleich 0.</translation>
    </message>
    <message>
        <source>At a velocity of %1 the pulse would fall between steps of %2 s.</source>
        <translation>Bei der Geschwindigkeit %1 fiele der Puls zwischen Schritte von %2 s.</translation>
    </message>
    <message>
        <source>The drive would have more than %1 readings.</source>
        <translation>Die Anregung hätte mehr als %1 Messwerte.</translation>
    </message>
    <message>
        <source>A velocity needs at least two sensors that are not rejected.</source>
        <translation>Eine Geschwindigkeit braucht mindestens zwei nicht verworfene Sensoren.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file has %1 MiB, and the limit for its kind is %2 MiB.</source>
        <translation>Die Datei hat %1 MiB; die Grenze für ihre Art ist %2 MiB.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends where %1 is due.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet, wo %1 folgen müsste.</translation>
    </message>
    <message>
        <source>The file is cut short: it is smaller than its header says.</source>
        <translation>Die Datei ist abgeschnitten: Sie ist kleiner, als ihr Kopf angibt.</translation>
    </message>
    <message>
        <source>A name must be one line of 1 to %1 bytes.</source>
        <translation>Ein Name muss eine Zeile von 1 bis %1 Bytes sein.</translation>
    </message>
    <message>
        <source>The name “%1” is repeated: bodies[%2] has it too.</source>
        <translation>Der Name „%1“ ist doppelt: bodies[%2] trägt ihn auch.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text.</source>
        <translation>„%1“ muss ein Text sein.</translation>
    </message>
    <message>
        <source>The clock starts again here, going from %1 to %2. Put each recording in a file of its own, or name a column that tells tracks apart with --columns.</source>
        <translation>Die Uhr beginnt hier neu und springt von %1 auf %2. Speichern Sie jede Aufnahme in einer eigenen Datei, oder nennen Sie mit --columns eine Spalte, die Spuren unterscheidet.</translation>
    </message>
    <message>
        <source>The times in “%1” end in a count of frames. Give the frame rate with --fps.</source>
        <translation>Die Zeiten in „%1“ enden mit einer Bildzahl. Geben Sie die Bildrate mit --fps an.</translation>
    </message>
    <message>
        <source>The times in “%1” do not seem to be seconds. Give their unit with --time-unit.</source>
        <translation>Die Zeiten in „%1“ scheinen keine Sekunden zu sein. Geben Sie ihre Einheit mit --time-unit an.</translation>
    </message>
    <message>
        <source>Some positions are in %1 and others in %2. Leave out one kind with --columns.</source>
        <translation>Manche Positionen sind in %1, andere in %2. Lassen Sie mit --columns eine Art weg.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A correction is “reject sensor NAME”, “reject pulse T” or “note pulse T TEXT”, but got “%1”.</source>
        <translation>Eine Korrektur lautet „reject sensor NAME“, „reject pulse T“ oder „note pulse T TEXT“, nicht „%1“.</translation>
    </message>
    <message>
        <source>Adaptive reads its thresholds from the recording and uses speed, so it sees low steps and works on a treadmill. Schmitt is the published trigger on distance alone.</source>
        <translation>Adaptiv liest die Schwellen aus der Aufnahme und nutzt die Geschwindigkeit; so erkennt es flache Schritte und funktioniert auf dem Laufband. Schmitt ist der veröffentlichte Trigger, der nur den Abstand nutzt.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Schmitt trigger</source>
        <translation>Schmitt-Trigger</translation>
    </message>
    <message>
        <source>The take is a loop</source>
        <translation>Der Take ist eine Schleife</translation>
    </message>
    <message>
        <source>A contact that is held from the end into the start becomes one span.</source>
        <translation>Ein Kontakt, der vom Ende in den Anfang reicht, wird zu einer Phase.</translation>
    </message>
    <message>
        <source>Contact starts below</source>
        <translation>Kontakt beginnt unter</translation>
    </message>
    <message>
        <source>One distance for every track, in place of the method&apos;s own. A larger one finds more contacts.</source>
        <translation>Ein Abstand für alle Spuren statt des methodeneigenen. Ein größerer findet mehr Kontakte.</translation>
    </message>
    <message>
        <source>Contact ends above</source>
        <translation>Kontakt endet über</translation>
    </message>
    <message>
        <source>One distance for every track, in place of the method&apos;s own. A larger one joins contacts that chatter.</source>
        <translation>Ein Abstand für alle Spuren statt des methodeneigenen. Ein größerer verbindet flatternde Kontakte.</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>The two distances, in metres, at which one track&apos;s contacts start and end. Dragging the edge of a band sets them.</source>
        <translation>Die zwei Abstände in Metern, bei denen die Kontakte einer Spur beginnen und enden. Ziehen am Rand eines Bandes setzt sie.</translation>
    </message>
    <message>
        <source>Drag speed</source>
        <translation>Schleiftempo</translation>
    </message>
    <message>
        <source>How fast a foot must slide for a drag. A higher speed leaves more plants.</source>
        <translation>Wie schnell ein Fuß gleiten muss, um zu schleifen. Ein höheres Tempo lässt mehr Stände übrig.</translation>
    </message>
    <message>
        <source>Drag share</source>
        <translation>Schleifanteil</translation>
    </message>
    <message>
        <source>A floor contact is a drag when more than this share of its frames is faster than the drag speed.</source>
        <translation>Ein Bodenkontakt schleift, wenn mehr als dieser Anteil seiner Bilder schneller als das Schleiftempo ist.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Matrix shows</source>
        <translation>Matrix zeigt</translation>
    </message>
    <message>
        <source>The quantity in each cell: the arrival in the column&apos;s file minus that in the row&apos;s.</source>
        <translation>Die Größe in jeder Zelle: die Ankunft in der Datei der Spalte minus die in der Datei der Zeile.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Perioden</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>Weglänge</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>The file whose clock is the time axis of plots and aligned audio. By default it is the clearest.</source>
        <translation>Die Datei, deren Uhr die Zeitachse der Diagramme und des ausgerichteten Tons ist. Standard ist die klarste.</translation>
    </message>
    <message>
        <source>Impulse threshold</source>
        <translation>Impulsschwelle</translation>
    </message>
    <message>
        <source>How far a sound must rise above what went before. Higher values keep only the loudest impulses.</source>
        <translation>Wie weit ein Geräusch das Vorherige übersteigen muss. Höhere Werte behalten nur die lautesten Impulse.</translation>
    </message>
    <message>
        <source>The centres of the narrow bands that cross-check each impulse. The first gives cycles, phase and the ringing traces.</source>
        <translation>Die Mitten der schmalen Bänder, die jeden Impuls gegenprüfen. Das erste liefert Perioden, Phase und die Schwingungskurven.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>The full width of each band. A narrower one rings for longer, and mixes in more echoes.</source>
        <translation>Die volle Breite jedes Bandes. Ein schmaleres schwingt länger nach und mischt mehr Echos ein.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Uses only this channel of each file, counted from 1. By default stereo is averaged.</source>
        <translation>Nutzt nur diesen Kanal jeder Datei, ab 1 gezählt. Standardmäßig wird Stereo gemittelt.</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>copy or its original</source>
        <translation>Kopie oder ihr Original</translation>
    </message>
    <message>
        <source>another event</source>
        <translation>anderes Ereignis</translation>
    </message>
    <message>
        <source>band displaced</source>
        <translation>Band verschoben</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: Warnung: %2</translation>
    </message>
    <message>
        <source>--%1 must lie between %2 and %3, but is %4.</source>
        <translation>--%1 muss zwischen %2 und %3 liegen, ist aber %4.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number.</source>
        <translation>--%1 muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, but is “%3”.</source>
        <translation>--%1 muss eines von %2 sein, ist aber „%3“.</translation>
    </message>
    <message>
        <source>--%1 needs a number, but got “%2”.</source>
        <translation>--%1 braucht eine Zahl, erhielt aber „%2“.</translation>
    </message>
    <message>
        <source>There is no setting named “%1”.</source>
        <translation>Es gibt keine Einstellung namens „%1“.</translation>
    </message>
    <message>
        <source>The setting “%1” has the wrong kind of value.</source>
        <translation>Die Einstellung „%1“ hat einen Wert der falschen Art.</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 Bilder</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The name “%1” must end in one of %2.</source>
        <translation>Der Name „%1“ muss auf eines von %2 enden.</translation>
    </message>
    <message>
        <source>Open a project by itself, without other files.</source>
        <translation>Öffnen Sie ein Projekt allein, ohne andere Dateien.</translation>
    </message>
    <message>
        <source>The window opens up to %1 files at a time. The command line takes any number.</source>
        <translation>Das Fenster öffnet bis zu %1 Dateien auf einmal. Die Befehlszeile nimmt beliebig viele.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Array velocity</source>
        <translation>Pulsgeschwindigkeit</translation>
    </message>
    <message>
        <source>Measures the velocity of a pulse along a line of sensors.</source>
        <translation>Misst die Geschwindigkeit eines Pulses entlang einer Sensorreihe.</translation>
    </message>
    <message>
        <source>The pulses, or the readings that were made</source>
        <translation>Die Pulse oder die erzeugten Messwerte</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Finds impacts in trajectories, with their normal, restitution and friction.</source>
        <translation>Findet Stöße in Trajektorien, mit Normale, Stoßzahl und Reibung.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>Turns frame numbers into seconds. Without it, a file that has no clock is analysed in frames.</source>
        <translation>Wandelt Bildnummern in Sekunden um. Ohne sie wird eine Datei ohne Zeitspalte in Bildern analysiert.</translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation>Längeneinheit</translation>
    </message>
    <message>
        <source>Says which unit the file&apos;s lengths are in. The numbers are not converted.</source>
        <translation>Gibt die Einheit der Längen in der Datei an. Die Zahlen werden nicht umgerechnet.</translation>
    </message>
    <message>
        <source>y points down</source>
        <translation>y zeigt nach unten</translation>
    </message>
    <message>
        <source>The positions are image coordinates. This is the default for pixels.</source>
        <translation>Die Positionen sind Bildkoordinaten. Für Pixel ist das der Standard.</translation>
    </message>
    <message>
        <source>y points up, even in pixels</source>
        <translation>y zeigt nach oben, auch bei Pixeln</translation>
    </message>
    <message>
        <source>For pixel positions that count upwards from the bottom of the image.</source>
        <translation>Für Pixelpositionen, die vom unteren Bildrand aufwärts zählen.</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>The unit of a table&apos;s time column. Seconds, unless its header says otherwise.</source>
        <translation>Die Einheit der Zeitspalte einer Tabelle. Sekunden, sofern ihre Überschrift nichts anderes sagt.</translation>
    </message>
    <message>
        <source>Says what each column of a table holds, in order: t, frame, track, x, y, z, NAME_x, any other name for a channel, or - to leave it out.</source>
        <translation>Gibt der Reihe nach an, was jede Spalte enthält: t, frame, track, x, y, z, NAME_x, einen anderen Namen für einen Kanal oder - zum Weglassen.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Says whether 1,234 is a little over one or a little over a thousand.</source>
        <translation>Gibt an, ob 1,234 etwas über eins oder etwas über tausend ist.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>The sheet of a workbook to read. By default, the one that holds numbers.</source>
        <translation>Das zu lesende Blatt einer Arbeitsmappe. Standard ist das mit Zahlen.</translation>
    </message>
    <message>
        <source>Least likelihood</source>
        <translation>Mindestwahrscheinlichkeit</translation>
    </message>
    <message>
        <source>A point that its tracker scored lower than this becomes a gap. By default 0.6 for DeepLabCut, and no point is left out otherwise.</source>
        <translation>Ein Punkt, den sein Tracker niedriger bewertet hat, wird zur Lücke. Standard ist 0,6 für DeepLabCut; sonst wird kein Punkt ausgelassen.</translation>
    </message>
    <message>
        <source>File contents</source>
        <translation>Dateiinhalt</translation>
    </message>
    <message>
        <source>Shows what a file holds, and how it was understood.</source>
        <translation>Zeigt, was eine Datei enthält und wie sie verstanden wurde.</translation>
    </message>
    <message>
        <source>The file names no unit of length. --unit gives one.</source>
        <translation>Die Datei nennt keine Längeneinheit. --unit gibt eine an.</translation>
    </message>
    <message>
        <source>y is taken to point down, as in an image.</source>
        <translation>y wird als nach unten zeigend angenommen, wie in einem Bild.</translation>
    </message>
    <message>
        <source>y is taken to point up. --y-down changes that.</source>
        <translation>y wird als nach oben zeigend angenommen. --y-down ändert das.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Nachbildung</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Twice the noise</source>
        <translation>Doppeltes Rauschen</translation>
    </message>
    <message>
        <source>Measured less replay</source>
        <translation>Messung minus Nachbildung</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>The track to replay. By default it is the file&apos;s first.</source>
        <translation>Die nachzubildende Spur. Standard ist die erste der Datei.</translation>
    </message>
    <message>
        <source>Surface normal</source>
        <translation>Flächennormale</translation>
    </message>
    <message>
        <source>Fixes the direction of the surface that the ball meets most squarely. A single bounce needs it to give friction.</source>
        <translation>Legt die Richtung der Fläche fest, die der Ball am steilsten trifft. Ein einzelner Aufprall braucht sie, um die Reibung zu liefern.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>How the mass is spread, which decides how much speed friction turns into spin.</source>
        <translation>Wie die Masse verteilt ist; das bestimmt, wie viel Geschwindigkeit die Reibung in Drall umsetzt.</translation>
    </message>
    <message>
        <source>Solid ball</source>
        <translation>Vollkugel</translation>
    </message>
    <message>
        <source>Hollow ball</source>
        <translation>Hohlkugel</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Klotz</translation>
    </message>
    <message>
        <source>No track is named “%1”. The tracks are %2.</source>
        <translation>Keine Spur heißt „%1“. Die Spuren sind %2.</translation>
    </message>
    <message>
        <source>Find the gravity, restitution, friction and drag that reproduce a trajectory.</source>
        <translation>Findet Schwerkraft, Stoßzahl, Reibung und Luftwiderstand, die eine Trajektorie nachbilden.</translation>
    </message>
    <message>
        <source>Simulated path and residuals</source>
        <translation>Simulierte Bahn und Residuen</translation>
    </message>
    <message>
        <source>Poor fit: the replay misses the recording by %1. %2</source>
        <translation>Schlechte Anpassung: Die Nachbildung verfehlt die Aufnahme um %1. %2</translation>
    </message>
    <message>
        <source>gravity %1</source>
        <translation>Schwerkraft %1</translation>
    </message>
    <message>
        <source>restitution %1</source>
        <translation>Stoßzahl %1</translation>
    </message>
    <message>
        <source>friction %1</source>
        <translation>Reibung %1</translation>
    </message>
    <message>
        <source>The replay follows the recording within %1: %2.</source>
        <translation>Die Nachbildung folgt der Aufnahme auf %1 genau: %2.</translation>
    </message>
    <message>
        <source>Of %1 tracks, this is “%2”, replayed as if it were alone.</source>
        <translation>Von %1 Spuren ist dies „%2“, nachgebildet, als wäre sie allein.</translation>
    </message>
    <message>
        <source>The replay starts at %1, with the first clear flight.</source>
        <translation>Die Nachbildung beginnt bei %1, mit dem ersten klaren Flug.</translation>
    </message>
    <message>
        <source>%1 glitch was left out.</source>
        <translation>%1 Ausreißer wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1 glitches were left out.</source>
        <translation>%1 Ausreißer wurden ausgelassen.</translation>
    </message>
    <message>
        <source>The ball stops bouncing at %1.</source>
        <translation>Der Ball hört bei %1 auf zu springen.</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Springender Ball</translation>
    </message>
    <message>
        <source>A ball bounces with a restitution of 0.8 until it rests.</source>
        <translation>Ein Ball springt mit der Stoßzahl 0,8, bis er ruht.</translation>
    </message>
    <message>
        <source>Angled wall</source>
        <translation>Schräge Wand</translation>
    </message>
    <message>
        <source>A falling ball hits a leaning wall and keeps falling.</source>
        <translation>Ein fallender Ball trifft eine geneigte Wand und fällt weiter.</translation>
    </message>
    <message>
        <source>Glancing blow</source>
        <translation>Streifender Stoß</translation>
    </message>
    <message>
        <source>A ball grazes a ramp, and neither velocity component changes sign.</source>
        <translation>Ein Ball streift eine Rampe, und keine Geschwindigkeitskomponente wechselt das Vorzeichen.</translation>
    </message>
    <message>
        <source>Galilean cannon</source>
        <translation>Galileische Kanone</translation>
    </message>
    <message>
        <source>A light ball falls just above one ten times as heavy, and is shot upwards.</source>
        <translation>Ein leichter Ball fällt dicht über einem zehnmal so schweren und wird nach oben geschossen.</translation>
    </message>
    <message>
        <source>String going taut</source>
        <translation>Faden strafft sich</translation>
    </message>
    <message>
        <source>A bob falls on a slack string, which snaps taut, and then swings.</source>
        <translation>Ein Pendelkörper fällt an einem schlaffen Faden, der sich strafft, und schwingt dann.</translation>
    </message>
    <message>
        <source>Skid into rolling</source>
        <translation>Vom Gleiten zum Rollen</translation>
    </message>
    <message>
        <source>A bowling ball skids, then rolls on at 5/7 of its speed.</source>
        <translation>Eine Bowlingkugel gleitet und rollt dann mit 5/7 ihrer Geschwindigkeit weiter.</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Newtonpendel</translation>
    </message>
    <message>
        <source>A blow passes through a row of touching balls.</source>
        <translation>Ein Stoß läuft durch eine Reihe sich berührender Kugeln.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>A ball drops on six crates. Lower the iterations to see them sway and jitter.</source>
        <translation>Ein Ball fällt auf sechs Kisten. Senken Sie die Iterationen, um sie schwanken und zittern zu sehen.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Micro-bounces and jitter</source>
        <translation>Mikrosprünge und Zittern</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Residual of the last iteration</source>
        <translation>Residuum der letzten Iteration</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>Worst step</source>
        <translation>Schlechtester Schritt</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>Residual of each iteration</source>
        <translation>Residuum jeder Iteration</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Wahr</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Fehlalarm</translation>
    </message>
    <message>
        <source>Detectors against the truth</source>
        <translation>Detektoren gegen die Wahrheit</translation>
    </message>
    <message>
        <source>%1 N·s</source>
        <translation>%1 N·s</translation>
    </message>
    <message>
        <source>Gives every body this restitution in place of its own: the share of the approach speed that a bounce gives back.</source>
        <translation>Gibt jedem Körper diese Stoßzahl statt seiner eigenen: den Anteil der Annäherungsgeschwindigkeit, den ein Aufprall zurückgibt.</translation>
    </message>
    <message>
        <source>Gives every body this friction coefficient in place of its own.</source>
        <translation>Gibt jedem Körper diesen Reibungskoeffizienten statt seines eigenen.</translation>
    </message>
    <message>
        <source>Resting speed</source>
        <translation>Ruheschwelle</translation>
    </message>
    <message>
        <source>A slower approach does not bounce. Lower it to see micro-bounces; raise it and bodies settle sooner.</source>
        <translation>Eine langsamere Annäherung springt nicht zurück. Niedriger zeigt Mikrosprünge; höher kommen Körper früher zur Ruhe.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Passes of the velocity solver in each step. With too few, stacks sag, sway and jitter.</source>
        <translation>Durchläufe des Geschwindigkeitslösers je Schritt. Bei zu wenigen sacken Stapel ein, schwanken und zittern.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>The solver&apos;s step. A shorter one makes lasting contacts stiffer and takes longer; bounces do not depend on it.</source>
        <translation>Der Schritt des Lösers. Ein kürzerer macht Dauerkontakte steifer und braucht länger; Aufpralle hängen nicht davon ab.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long to simulate, in place of the scene&apos;s own duration.</source>
        <translation>Wie lange simuliert wird, statt der Dauer der Szene.</translation>
    </message>
    <message>
        <source>Rows of the tracks for each second. It does not change the motion.</source>
        <translation>Zeilen der Spuren je Sekunde. Die Bewegung ändert sich dadurch nicht.</translation>
    </message>
    <message>
        <source>Adds Gaussian noise of this standard deviation to each coordinate of the tracks that are exported and analysed.</source>
        <translation>Fügt jeder Koordinate der exportierten und analysierten Spuren Gauß-Rauschen dieser Standardabweichung hinzu.</translation>
    </message>
    <message>
        <source>Lost frames</source>
        <translation>Verlorene Bilder</translation>
    </message>
    <message>
        <source>The chance that the tracker loses a body in a frame, which leaves its cells empty.</source>
        <translation>Die Wahrscheinlichkeit, dass der Tracker einen Körper in einem Bild verliert; dessen Zellen bleiben dann leer.</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Zufallsstartwert</translation>
    </message>
    <message>
        <source>Another seed gives other noise and loses other frames.</source>
        <translation>Ein anderer Startwert ergibt anderes Rauschen und verliert andere Bilder.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Sends the tracks to every impact detector, and scores each against the true contacts.</source>
        <translation>Schickt die Spuren an jeden Stoßdetektor und bewertet jeden an den wahren Kontakten.</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Run a rigid-body scene, and list its true contacts.</source>
        <translation>Simuliert eine Starrkörperszene und listet ihre wahren Kontakte auf.</translation>
    </message>
    <message>
        <source>Tracks of the moving bodies</source>
        <translation>Spuren der bewegten Körper</translation>
    </message>
    <message>
        <source>bounced</source>
        <translation>prallte ab</translation>
    </message>
    <message>
        <source>rested</source>
        <translation>ruhte</translation>
    </message>
    <message>
        <source>stuck (swinging)</source>
        <translation>haftete (schwingend)</translation>
    </message>
    <message>
        <source>stuck (went taut)</source>
        <translation>haftete (gestrafft)</translation>
    </message>
    <message>
        <source>stuck (rolling)</source>
        <translation>haftete (rollend)</translation>
    </message>
    <message>
        <source>%1 and %2 in %3 s; %4 % of the energy is left at the end.</source>
        <translation>%1 und %2 in %3 s; am Ende bleiben %4 % der Energie.</translation>
    </message>
    <message>
        <source>%1 and %2 in %3 s.</source>
        <translation>%1 und %2 in %3 s.</translation>
    </message>
    <message>
        <source>%1 impact</source>
        <translation>%1 Stoß</translation>
    </message>
    <message>
        <source>%1 impacts</source>
        <translation>%1 Stöße</translation>
    </message>
    <message>
        <source>%1 lasting contact</source>
        <translation>%1 Dauerkontakt</translation>
    </message>
    <message>
        <source>%1 lasting contacts</source>
        <translation>%1 Dauerkontakte</translation>
    </message>
    <message>
        <source>The scene has no clear impact, so only false alarms are counted.</source>
        <translation>Die Szene hat keinen klaren Stoß, daher zählen nur Fehlalarme.</translation>
    </message>
    <message>
        <source>The detector “%1” does best: it finds %2 of %3, with %4.</source>
        <translation>Der Detektor „%1“ ist am besten: Er findet %2; es gibt %3 und %4.</translation>
    </message>
    <message>
        <source>%1 clear impact</source>
        <translation>%1 klaren Stoß</translation>
    </message>
    <message>
        <source>%1 clear impacts</source>
        <translation>%1 klare Stöße</translation>
    </message>
    <message>
        <source>%1 false alarm</source>
        <translation>%1 Fehlalarm</translation>
    </message>
    <message>
        <source>%1 false alarms</source>
        <translation>%1 Fehlalarme</translation>
    </message>
    <message>
        <source>Resting speed %1 m/s, %2 in each step of %3 ms.</source>
        <translation>Ruheschwelle %1 m/s, %2 in jedem Schritt von %3 ms.</translation>
    </message>
    <message>
        <source>%1 iteration</source>
        <translation>%1 Iteration</translation>
    </message>
    <message>
        <source>%1 iterations</source>
        <translation>%1 Iterationen</translation>
    </message>
    <message>
        <source>Too much happened at once for every bounce to get its own time: %1 came up to one step early.</source>
        <translation>Es geschah zu viel auf einmal, um jedem Aufprall seine eigene Zeit zu geben: %1 kamen bis zu einen Schritt zu früh.</translation>
    </message>
    <message>
        <source>The first %1 of %2 contacts are shown. JSON output has them all.</source>
        <translation>Die ersten %1 von %2 Kontakten werden gezeigt. Die JSON-Ausgabe enthält alle.</translation>
    </message>
    <message>
        <source>An impact is clear when its bodies have no other within %1 frames. Errors are medians.</source>
        <translation>Ein Stoß ist klar, wenn seine Körper innerhalb von %1 Bildern keinen weiteren haben. Fehler sind Mediane.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>A note on this span</source>
        <translation>Eine Notiz zu dieser Phase</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Stange</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Reck</translation>
    </message>
    <message>
        <source>%1 frames, %2 Hz, stature %3 m</source>
        <translation>%1 Bilder, %2 Hz, Körpergröße %3 m</translation>
    </message>
    <message>
        <source>%1 samples, %2 Hz</source>
        <translation>%1 Messpunkte, %2 Hz</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Kopfüber</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1, manual</source>
        <translation>%1, manuell</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Observed path</source>
        <translation>Beobachtete Bahn</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Azimut</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Along the bar</source>
        <translation>Entlang des Recks</translation>
    </message>
    <message>
        <source>The unrolled pole</source>
        <translation>Die abgewickelte Stange</translation>
    </message>
    <message>
        <source>The unrolled bar</source>
        <translation>Das abgewickelte Reck</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Darbietung</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>The table counts frames. Give their rate with --fps.</source>
        <translation>Die Tabelle zählt Bilder. Geben Sie deren Rate mit --fps an.</translation>
    </message>
    <message>
        <source>%1 is in %2, which is not a length. Its numbers are taken as they stand.</source>
        <translation>%1 ist in %2 angegeben, was keine Länge ist. Die Zahlen werden unverändert genommen.</translation>
    </message>
    <message>
        <source>Where the pole meets the floor: the two level coordinates, in metres and in the file&apos;s own axes, or none. By default it is found from the take.</source>
        <translation>Wo die Stange den Boden trifft: die zwei waagrechten Koordinaten in Metern und in den Achsen der Datei, oder none. Standardmäßig wird sie aus dem Take bestimmt.</translation>
    </message>
    <message>
        <source>Pole radius</source>
        <translation>Stangenradius</translation>
    </message>
    <message>
        <source>Of the pole and the bar; 0.0225 m unless a script says otherwise. Distances are to the axis, so it changes no span.</source>
        <translation>Von Stange und Reck; 0,0225 m, sofern ein Skript nichts anderes sagt. Abstände gelten zur Achse, daher ändert er keine Phase.</translation>
    </message>
    <message>
        <source>Horizontal bar</source>
        <translation>Reck</translation>
    </message>
    <message>
        <source>The two ends of a bar to grip or hook, in metres and in the file&apos;s own axes.</source>
        <translation>Die zwei Enden eines Recks zum Greifen oder Einhaken, in Metern und in den Achsen der Datei.</translation>
    </message>
    <message>
        <source>--%1 takes %2 numbers with commas between them, but got “%3”.</source>
        <translation>--%1 erwartet %2 durch Kommas getrennte Zahlen, erhielt aber „%3“.</translation>
    </message>
    <message>
        <source>Changes the span at a time, such as &quot;split leftFoot@floor at 3.2&quot;. The verbs are add, move-start, move-end, split, merge, retype, reject and annotate.</source>
        <translation>Ändert die Phase zu einer Zeit, etwa „split leftFoot@floor at 3.2“. Die Verben sind add, move-start, move-end, split, merge, retype, reject und annotate.</translation>
    </message>
    <message>
        <source>The correction “%1” finds no span to change.</source>
        <translation>Die Korrektur „%1“ findet keine Phase zum Ändern.</translation>
    </message>
    <message>
        <source>Script to audit</source>
        <translation>Zu prüfendes Skript</translation>
    </message>
    <message>
        <source>Holds this script&apos;s spans against the recording, in place of finding spans.</source>
        <translation>Vergleicht die Phasen dieses Skripts mit der Aufnahme, statt Phasen zu suchen.</translation>
    </message>
    <message>
        <source>Findings fail</source>
        <translation>Befunde sind Fehler</translation>
    </message>
    <message>
        <source>Any finding of the audit makes the exit status 1.</source>
        <translation>Jeder Befund der Prüfung setzt den Exit-Status auf 1.</translation>
    </message>
    <message>
        <source>Contact spans</source>
        <translation>Kontaktphasen</translation>
    </message>
    <message>
        <source>What touched what, when, and who carried the weight, from motion capture or distance tracks.</source>
        <translation>Was wann was berührte und wer das Gewicht trug, aus Motion Capture oder Abstandsspuren.</translation>
    </message>
    <message>
        <source>The script as choreography</source>
        <translation>Das Skript als Choreografie</translation>
    </message>
    <message>
        <source>Style file</source>
        <translation>Stildatei</translation>
    </message>
    <message>
        <source>Proximity weights</source>
        <translation>Nähegewichte</translation>
    </message>
    <message>
        <source>A pole routine&apos;s distance tracks</source>
        <translation>Abstandsspuren einer Pole-Kür</translation>
    </message>
    <message>
        <source>Synthetic distances of hands, legs and feet from a pole and the floor.</source>
        <translation>Synthetische Abstände von Händen, Beinen und Füßen zu einer Stange und zum Boden.</translation>
    </message>
    <message>
        <source>A pole routine</source>
        <translation>Eine Pole-Kür</translation>
    </message>
    <message>
        <source>A synthetic dancer circles a pole, drags a foot, takes off, inverts and hooks a knee.</source>
        <translation>Eine synthetische Tänzerin umkreist eine Stange, schleift einen Fuß, hebt ab, dreht sich kopfüber und hakt ein Knie ein.</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Effector</source>
        <translation>Effektor</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>On the body</source>
        <translation>Am Körper</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Gait</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Stances</source>
        <translation>Standphasen</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Schwung</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Doppelschritt</translation>
    </message>
    <message>
        <source>Cadence</source>
        <translation>Kadenz</translation>
    </message>
    <message>
        <source>Strides</source>
        <translation>Doppelschritte</translation>
    </message>
    <message>
        <source>Touch-down</source>
        <translation>Aufsetzen</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Abheben</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Schwellen</translation>
    </message>
    <message>
        <source>Starts below</source>
        <translation>Beginnt unter</translation>
    </message>
    <message>
        <source>Ends above</source>
        <translation>Endet über</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Tracks %1</source>
        <translation>Spuren %1</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Füße</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Beine</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>lands below</source>
        <translation>setzt auf unter</translation>
    </message>
    <message>
        <source>leaves above</source>
        <translation>hebt ab über</translation>
    </message>
    <message>
        <source>seated</source>
        <translation>aufliegend</translation>
    </message>
    <message>
        <source>Proximity to the pole</source>
        <translation>Nähe zur Stange</translation>
    </message>
    <message>
        <source>Proximity to the bar</source>
        <translation>Nähe zum Reck</translation>
    </message>
    <message>
        <source>Proximity to the floor</source>
        <translation>Nähe zum Boden</translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation>Nähe</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>%1 grip</source>
        <translation>%1 Griff</translation>
    </message>
    <message>
        <source>%1 grips</source>
        <translation>%1 Griffe</translation>
    </message>
    <message>
        <source>%1 hook</source>
        <translation>%1 Haken</translation>
    </message>
    <message>
        <source>%1 hooks</source>
        <translation>%1 Haken</translation>
    </message>
    <message>
        <source>%1 plant</source>
        <translation>%1 Stand</translation>
    </message>
    <message>
        <source>%1 plants</source>
        <translation>%1 Stände</translation>
    </message>
    <message>
        <source>%1 drag</source>
        <translation>%1 Schleifphase</translation>
    </message>
    <message>
        <source>%1 drags</source>
        <translation>%1 Schleifphasen</translation>
    </message>
    <message>
        <source>%1 contact</source>
        <translation>%1 Kontakt</translation>
    </message>
    <message>
        <source>%1 other contact</source>
        <translation>%1 anderer Kontakt</translation>
    </message>
    <message>
        <source>%1 contacts</source>
        <translation>%1 Kontakte</translation>
    </message>
    <message>
        <source>%1 other contacts</source>
        <translation>%1 andere Kontakte</translation>
    </message>
    <message>
        <source>The pole was found at (%1, %2, %3) m, to within %4 mm (--pole).</source>
        <translation>Die Stange wurde bei (%1; %2; %3) m gefunden, auf %4 mm genau (--pole).</translation>
    </message>
    <message>
        <source>No contact in %1 s.</source>
        <translation>Kein Kontakt in %1 s.</translation>
    </message>
    <message>
        <source>%1 in %2 s.</source>
        <translation>%1 in %2 s.</translation>
    </message>
    <message>
        <source>The audit finds nothing wrong.</source>
        <translation>Die Prüfung findet nichts.</translation>
    </message>
    <message>
        <source>The audit has %1 finding.</source>
        <translation>Die Prüfung hat %1 Befund.</translation>
    </message>
    <message>
        <source>The audit has %1 findings.</source>
        <translation>Die Prüfung hat %1 Befunde.</translation>
    </message>
    <message>
        <source>Distances alone cannot tell a drag from a plant.</source>
        <translation>Abstände allein unterscheiden Schleifen nicht von Stehen.</translation>
    </message>
    <message>
        <source>The ground moves under the feet at %1 m/s, like a treadmill.</source>
        <translation>Der Boden bewegt sich unter den Füßen mit %1 m/s, wie ein Laufband.</translation>
    </message>
    <message>
        <source>Holds are hands and feet that stay put on something that the take does not show, such as a rung. A bar can be placed (--bar).</source>
        <translation>Halte sind Hände und Füße, die auf etwas ruhen, das der Take nicht zeigt, etwa einer Sprosse. Ein Reck lässt sich setzen (--bar).</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Griff</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Haken</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>über Kopf</translation>
    </message>
    <message>
        <source>head or shoulder</source>
        <translation>Kopf oder Schulter</translation>
    </message>
    <message>
        <source>hip</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>low</source>
        <translation>tief</translation>
    </message>
    <message>
        <source>A plant walks</source>
        <translation>Ein Stand wandert</translation>
    </message>
    <message>
        <source>A drag lifts</source>
        <translation>Ein schleifender Fuß hebt ab</translation>
    </message>
    <message>
        <source>Chatter</source>
        <translation>Flattern</translation>
    </message>
    <message>
        <source>A stale end</source>
        <translation>Ein verspätetes Ende</translation>
    </message>
    <message>
        <source>No support</source>
        <translation>Keine Stütze</translation>
    </message>
    <message>
        <source>No contact</source>
        <translation>Kein Kontakt</translation>
    </message>
    <message>
        <source>published</source>
        <translation>veröffentlicht</translation>
    </message>
    <message>
        <source>scaled by stature</source>
        <translation>nach Körpergröße skaliert</translation>
    </message>
    <message>
        <source>from the histogram</source>
        <translation>aus dem Histogramm</translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation>von Hand gesetzt</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>Change of delay</source>
        <translation>Änderung der Verzögerung</translation>
    </message>
    <message>
        <source>%1 lacks %2</source>
        <translation>%1 fehlen %2</translation>
    </message>
    <message>
        <source>%1 has %2 more</source>
        <translation>%1 hat %2 mehr</translation>
    </message>
    <message>
        <source>Delay against time</source>
        <translation>Verzögerung über der Zeit</translation>
    </message>
    <message>
        <source>Drift and cuts</source>
        <translation>Drift und Schnitte</translation>
    </message>
    <message>
        <source>Off the fitted line</source>
        <translation>Abweichung von der Geraden</translation>
    </message>
    <message>
        <source>One play on six phones</source>
        <translation>Ein Spielzug auf sechs Handys</translation>
    </message>
    <message>
        <source>A bat&apos;s crack and a glove&apos;s thud, heard from six seats by phones with clocks of their own.</source>
        <translation>Der Knall eines Schlägers und der Aufschlag im Handschuh, von sechs Plätzen aus mit Handys mit eigenen Uhren gehört.</translation>
    </message>
    <message>
        <source>One of six is cut</source>
        <translation>Eine von sechs ist geschnitten</translation>
    </message>
    <message>
        <source>The same play, with a quarter of a second cut out of one recording.</source>
        <translation>Derselbe Spielzug; aus einer Aufnahme ist eine Viertelsekunde herausgeschnitten.</translation>
    </message>
    <message>
        <source>Microphones from claps</source>
        <translation>Mikrofone aus Klatschern</translation>
    </message>
    <message>
        <source>Twenty claps from all over a hall are enough to map the eight phones that heard them.</source>
        <translation>Zwanzig Klatscher aus einer ganzen Halle genügen, um die acht Handys zu kartieren, die sie hörten.</translation>
    </message>
    <message>
        <source>There is nothing to export, because no recording shares sound with the reference.</source>
        <translation>Es gibt nichts zu exportieren, weil keine Aufnahme Ton mit der Referenz teilt.</translation>
    </message>
    <message>
        <source>Positions need “devices”, an object keyed by file name, or “sources”, a list.</source>
        <translation>Positionen brauchen „devices“, ein Objekt mit Dateinamen als Schlüsseln, oder „sources“, eine Liste.</translation>
    </message>
    <message>
        <source>This file is given twice.</source>
        <translation>Diese Datei ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>%1 of %2 recordings aligned, and consistent. %3</source>
        <translation>%1 von %2 Aufnahmen ausgerichtet und stimmig. %3</translation>
    </message>
    <message>
        <source>%1 of %2 recordings aligned; the verdict is inconclusive. %3</source>
        <translation>%1 von %2 Aufnahmen ausgerichtet; das Urteil bleibt offen. %3</translation>
    </message>
    <message>
        <source>%1 of %2 recordings aligned, but inconsistent. %3</source>
        <translation>%1 von %2 Aufnahmen ausgerichtet, aber unstimmig. %3</translation>
    </message>
    <message>
        <source>From the first sound to the second took %1 to %2 s: over %3 m, a mean speed of %4 to %5 m/s.</source>
        <translation>Vom ersten zum zweiten Geräusch vergingen %1 bis %2 s: über %3 m eine mittlere Geschwindigkeit von %4 bis %5 m/s.</translation>
    </message>
    <message>
        <source>Sound gives only distances, so the map may be turned or mirrored.</source>
        <translation>Schall liefert nur Abstände, daher kann die Karte gedreht oder gespiegelt sein.</translation>
    </message>
    <message>
        <source>Add sound</source>
        <translation>Geräusch einfügen</translation>
    </message>
    <message>
        <source>Make reference</source>
        <translation>Als Referenz</translation>
    </message>
    <message>
        <source>Arrival here</source>
        <translation>Ankunft hier</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Notiz…</translation>
    </message>
    <message>
        <source>Aligned mix</source>
        <translation>Ausgerichtete Mischung</translation>
    </message>
    <message>
        <source>Delay from the peak</source>
        <translation>Verzögerung ab der Spitze</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korrelation</translation>
    </message>
    <message>
        <source>%1 to %2: %3 ms</source>
        <translation>%1 zu %2: %3 ms</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Interval less travel time</source>
        <translation>Intervall minus Laufzeit</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>True interval</source>
        <translation>Wahres Intervall</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Unmöglich</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>From sound %1 to sound %2</source>
        <translation>Von Geräusch %1 zu Geräusch %2</translation>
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
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>Cycles at %1 Hz</source>
        <translation>Perioden bei %1 Hz</translation>
    </message>
    <message>
        <source>Phase at %1 Hz</source>
        <translation>Phase bei %1 Hz</translation>
    </message>
    <message>
        <source>%1, sound %2</source>
        <translation>%1, Geräusch %2</translation>
    </message>
    <message>
        <source>%1, lasting sound</source>
        <translation>%1, Dauerschall</translation>
    </message>
    <message>
        <source>From above, with 95 % ellipses</source>
        <translation>Von oben, mit 95-%-Ellipsen</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Distance between sounds</source>
        <translation>Abstand der Geräusche</translation>
    </message>
    <message>
        <source>How far apart the first two sounds were made. It lets a cut between them show, and gives the time and speed of a ball&apos;s flight.</source>
        <translation>Wie weit die ersten zwei Geräusche auseinander entstanden. So zeigt sich ein Schnitt dazwischen, und Flugzeit und Tempo eines Balls ergeben sich.</translation>
    </message>
    <message>
        <source>Air temperature</source>
        <translation>Lufttemperatur</translation>
    </message>
    <message>
        <source>Sets the speed of sound, in place of the one given.</source>
        <translation>Bestimmt die Schallgeschwindigkeit statt der angegebenen.</translation>
    </message>
    <message>
        <source>Speed of sound</source>
        <translation>Schallgeschwindigkeit</translation>
    </message>
    <message>
        <source>Turns delays into path lengths, and distances into limits.</source>
        <translation>Wandelt Verzögerungen in Weglängen und Abstände in Grenzen um.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>A JSON file with the positions of devices and sounds. With both, a cut of a few milliseconds shows.</source>
        <translation>Eine JSON-Datei mit den Positionen der Geräte und Geräusche. Mit beiden zeigt sich schon ein Schnitt von wenigen Millisekunden.</translation>
    </message>
    <message>
        <source>Locate</source>
        <translation>Orten</translation>
    </message>
    <message>
        <source>Places the devices and sounds whose positions are not given. It needs five devices or more, and many sounds.</source>
        <translation>Ortet die Geräte und Geräusche ohne angegebene Position. Dazu braucht es mindestens fünf Geräte und viele Geräusche.</translation>
    </message>
    <message>
        <source>Shared clock</source>
        <translation>Gemeinsame Uhr</translation>
    </message>
    <message>
        <source>All files begin at the same instant, as on recorders with GPS. Known devices can then locate a single sound.</source>
        <translation>Alle Dateien beginnen im selben Moment, wie bei Rekordern mit GPS. Bekannte Geräte können dann ein einzelnes Geräusch orten.</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>Positionsfehler</translation>
    </message>
    <message>
        <source>How far off the positions may be. Too small a value accuses honest files, and a large one hides short cuts.</source>
        <translation>Wie ungenau die Positionen sein dürfen. Ein zu kleiner Wert beschuldigt ehrliche Dateien, ein großer verbirgt kurze Schnitte.</translation>
    </message>
    <message>
        <source>--correct takes “add FILE@TIME”, “drop FILE@TIME”, “move FILE@TIME -&gt; FILE@TIME” or “note FILE@TIME -&gt; TEXT”, but got “%1”.</source>
        <translation>--correct erwartet „add DATEI@ZEIT“, „drop DATEI@ZEIT“, „move DATEI@ZEIT -&gt; DATEI@ZEIT“ oder „note DATEI@ZEIT -&gt; TEXT“, erhielt aber „%1“.</translation>
    </message>
    <message>
        <source>Sounds that you have added, moved, dropped or annotated, by file and by the time in that file.</source>
        <translation>Geräusche, die Sie eingefügt, verschoben, verworfen oder kommentiert haben, nach Datei und Zeit in dieser Datei.</translation>
    </message>
    <message>
        <source>Recordings of one event</source>
        <translation>Aufnahmen eines Ereignisses</translation>
    </message>
    <message>
        <source>Delays, drift, cuts and a verdict for sound and video recordings of one event.</source>
        <translation>Verzögerungen, Drift, Schnitte und ein Urteil für Ton- und Videoaufnahmen eines Ereignisses.</translation>
    </message>
    <message>
        <source>Aligned and band-passed audio</source>
        <translation>Ausgerichteter und bandgefilterter Ton</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>not made</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>zweifelhaft</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>NICHT BESTANDEN</translation>
    </message>
    <message>
        <source>shares no sound</source>
        <translation>teilt keinen Ton</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>at %1 s from %2</source>
        <translation>bei %1 s von %2</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>SNR</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Eingriffe</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>insertion</source>
        <translation>Einfügung</translation>
    </message>
    <message>
        <source>or the opposite in %1</source>
        <translation>oder das Gegenteil in %1</translation>
    </message>
    <message>
        <source>or something has moved</source>
        <translation>oder etwas hat sich bewegt</translation>
    </message>
    <message>
        <source>Least likeness</source>
        <translation>Geringste Ähnlichkeit</translation>
    </message>
    <message>
        <source>Fit residual</source>
        <translation>Residuum der Anpassung</translation>
    </message>
    <message>
        <source>Bands differ by</source>
        <translation>Bänder weichen ab um</translation>
    </message>
    <message>
        <source>lasting</source>
        <translation>dauernd</translation>
    </message>
    <message>
        <source>manual</source>
        <translation>manuell</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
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
        <translation>Die schlechtesten %1 von %2 Dreiecken</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>Lasting sound</source>
        <translation>Dauerschall</translation>
    </message>
    <message>
        <source>Sound %1</source>
        <translation>Geräusch %1</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>Von Hand gesetzt</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Eingriff</translation>
    </message>
    <message>
        <source>Edited in here</source>
        <translation>Hier bearbeitet</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Band at %1 ± %2 Hz</source>
        <translation>Band bei %1 ± %2 Hz</translation>
    </message>
    <message>
        <source>Band at %1 ± %2 Hz: zoom in to see it</source>
        <translation>Band bei %1 ± %2 Hz: zum Ansehen hineinzoomen</translation>
    </message>
    <message>
        <source>Aligned on %1</source>
        <translation>Ausgerichtet an %1</translation>
    </message>
    <message>
        <source>Waveforms</source>
        <translation>Wellenformen</translation>
    </message>
    <message>
        <source>From the take</source>
        <translation>Aus dem Take</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up. Change it if the figure lies on its side.</source>
        <translation>Die Achse der Datei, die nach oben zeigt. Ändern Sie sie, wenn die Figur auf der Seite liegt.</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>Bodenhöhe</translation>
    </message>
    <message>
        <source>Where the floor is along the up axis. By default, under the resting feet.</source>
        <translation>Wo der Boden auf der Hochachse liegt. Standard ist unter den ruhenden Füßen.</translation>
    </message>
    <message>
        <source>Stature</source>
        <translation>Körpergröße</translation>
    </message>
    <message>
        <source>The performer&apos;s height. Thresholds scale with it, and so does a take that has no unit. By default it comes from the body&apos;s proportions.</source>
        <translation>Die Größe der Person. Schwellen skalieren mit ihr, ebenso ein Take ohne Einheit. Standardmäßig folgt sie aus den Proportionen.</translation>
    </message>
    <message>
        <source>Says which of the file&apos;s points a joint is, where its name is not known. A+B is the middle of two points, and none leaves the joint out.</source>
        <translation>Gibt an, welcher Punkt der Datei ein Gelenk ist, wenn sein Name unbekannt ist. A+B ist die Mitte zweier Punkte, und none lässt das Gelenk weg.</translation>
    </message>
    <message>
        <source>Performer</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>In a file with several bodies, the prefix of the one to use. By default, the first.</source>
        <translation>In einer Datei mit mehreren Körpern das Präfix des gewünschten. Standard ist der erste.</translation>
    </message>
    <message>
        <source>Analyse from</source>
        <translation>Analysieren ab</translation>
    </message>
    <message>
        <source>Leaves out everything before this time.</source>
        <translation>Lässt alles vor dieser Zeit aus.</translation>
    </message>
    <message>
        <source>Analyse to</source>
        <translation>Analysieren bis</translation>
    </message>
    <message>
        <source>Leaves out everything after this time.</source>
        <translation>Lässt alles nach dieser Zeit aus.</translation>
    </message>
    <message>
        <source>--from must be earlier than --to.</source>
        <translation>--from muss vor --to liegen.</translation>
    </message>
    <message>
        <source>--%1 takes one input at a time.</source>
        <translation>--%1 nimmt jeweils nur eine Eingabe.</translation>
    </message>
    <message>
        <source>--skip-done needs the -o FILE of the run that it resumes.</source>
        <translation>--skip-done braucht das -o DATEI des Laufs, den es fortsetzt.</translation>
    </message>
    <message>
        <source>With many files, -o writes csv, json, jsonl, html or pdf.</source>
        <translation>Bei vielen Dateien schreibt -o csv, json, jsonl, html oder pdf.</translation>
    </message>
    <message>
        <source>No input file is given.</source>
        <translation>Es ist keine Eingabedatei angegeben.</translation>
    </message>
    <message>
        <source>An input has changed since the project was saved.</source>
        <translation>Eine Eingabe hat sich seit dem Speichern des Projekts geändert.</translation>
    </message>
    <message>
        <source>Give one project file.</source>
        <translation>Geben Sie eine Projektdatei an.</translation>
    </message>
    <message>
        <source>A report is written as html, pdf, json or jsonl.</source>
        <translation>Ein Bericht wird als html, pdf, json oder jsonl geschrieben.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Auf die Standardausgabe lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>--help lists the options.</source>
        <translation>--help listet die Optionen auf.</translation>
    </message>
    <message>
        <source>A figure is saved as svg, pdf or png.</source>
        <translation>Eine Abbildung wird als svg, pdf oder png gespeichert.</translation>
    </message>
    <message>
        <source>%1: the first %2 of %3 rows. HTML and CSV hold them all.</source>
        <translation>%1: die ersten %2 von %3 Zeilen. HTML und CSV enthalten alle.</translation>
    </message>
    <message>
        <source>There is no analysis named “%1”.</source>
        <translation>Es gibt keine Analyse namens „%1“.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation>Unerwarteter Fehler: %1</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Select, and place the time cursor</source>
        <translation>Auswählen und den Zeitcursor setzen</translation>
    </message>
    <message>
        <source>Shift-click</source>
        <translation>Umschalt-Klick</translation>
    </message>
    <message>
        <source>Place the second cursor</source>
        <translation>Den zweiten Cursor setzen</translation>
    </message>
    <message>
        <source>Pan, or turn a 3D scene (with Shift, pan it)</source>
        <translation>Verschieben oder eine 3D-Szene drehen (mit Umschalt verschieben)</translation>
    </message>
    <message>
        <source>Drag a dashed line with a grip</source>
        <translation>Gestrichelte Linie mit Griff ziehen</translation>
    </message>
    <message>
        <source>Change that threshold or time</source>
        <translation>Diese Schwelle oder Zeit ändern</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom (with Ctrl, the vertical axis)</source>
        <translation>Zoomen (mit Strg die senkrechte Achse)</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Fit that plot</source>
        <translation>Dieses Diagramm einpassen</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Correct, copy or save</source>
        <translation>Korrigieren, kopieren oder speichern</translation>
    </message>
    <message>
        <source>Tab, then + and −</source>
        <translation>Tab, dann + und −</translation>
    </message>
    <message>
        <source>Go to a plot and zoom it</source>
        <translation>Zu einem Diagramm gehen und es zoomen</translation>
    </message>
    <message>
        <source>Shift with an arrow key</source>
        <translation>Umschalt mit einer Pfeiltaste</translation>
    </message>
    <message>
        <source>Pan or turn that plot</source>
        <translation>Dieses Diagramm verschieben oder drehen</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>The menus show all other keys.</source>
        <translation>Die Menüs zeigen alle weiteren Tasten.</translation>
    </message>
    <message>
        <source>About Tactus</source>
        <translation>Über Tactus</translation>
    </message>
    <message>
        <source>Tactus %1, a workbench for contact events.</source>
        <translation>Tactus %1, eine Werkbank für Kontaktereignisse.</translation>
    </message>
    <message>
        <source>It is built with Qt Charts and FFTW, which put this program under the GNU General Public License, version 3.</source>
        <translation>Es ist mit Qt Charts und FFTW gebaut, die dieses Programm unter die GNU General Public License, Version 3, stellen.</translation>
    </message>
    <message>
        <source>The German and Spanish texts are model-translated.</source>
        <translation>Die deutschen und spanischen Texte sind von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>There is no display for the window. Give a subcommand, such as “tactus impacts FILE”.</source>
        <translation>Für das Fenster gibt es keine Anzeige. Geben Sie einen Unterbefehl an, etwa „tactus impacts DATEI“.</translation>
    </message>
    <message>
        <source>Bodies that overlapped at the start, or lay beyond their strings, were moved: %1 in all, first “%2”.</source>
        <translation>Körper, die sich anfangs überlappten oder jenseits ihrer Fäden lagen, wurden verschoben: insgesamt %1, zuerst „%2“.</translation>
    </message>
    <message>
        <source>The list of contacts is full at %1 entries, and ends at %2 s.</source>
        <translation>Die Kontaktliste ist mit %1 Einträgen voll und endet bei %2 s.</translation>
    </message>
    <message>
        <source>A style file needs a take. Distance tracks have no joints.</source>
        <translation>Eine Stildatei braucht einen Take. Abstandsspuren haben keine Gelenke.</translation>
    </message>
    <message>
        <source>--band names %1, which is no track here.</source>
        <translation>--band nennt %1, was hier keine Spur ist.</translation>
    </message>
    <message>
        <source>The correction “%1” finds no sound there.</source>
        <translation>Die Korrektur „%1“ findet dort kein Geräusch.</translation>
    </message>
    <message>
        <source>The positions list %1 sounds, but %2 were found. They are paired in order.</source>
        <translation>Die Positionen nennen %1 Geräusche, gefunden wurden aber %2. Sie werden der Reihe nach zugeordnet.</translation>
    </message>
    <message>
        <source>The pulse reaches all sensors at once, as far as can be told: its speed is at least %1 %2.</source>
        <translation>Der Puls erreicht alle Sensoren zugleich, soweit erkennbar: Seine Geschwindigkeit ist mindestens %1 %2.</translation>
    </message>
    <message>
        <source>The velocity is ambiguous, because the drive repeats: %1 %2 fit equally well.</source>
        <translation>Die Geschwindigkeit ist mehrdeutig, weil sich die Anregung wiederholt: %1 %2 passen gleich gut.</translation>
    </message>
    <message>
        <source>The velocity is ambiguous: %1 %2 fit equally well.</source>
        <translation>Die Geschwindigkeit ist mehrdeutig: %1 %2 passen gleich gut.</translation>
    </message>
    <message>
        <source>These sensors do not show the pulse, and are left out: %1.</source>
        <translation>Diese Sensoren zeigen den Puls nicht und sind ausgelassen: %1.</translation>
    </message>
    <message>
        <source>These sensors lie far off the line, and are left out. Check their positions: %1.</source>
        <translation>Diese Sensoren liegen weit neben der Geraden und sind ausgelassen. Prüfen Sie ihre Positionen: %1.</translation>
    </message>
    <message>
        <source>These sensors are reversed, which is allowed for: %1.</source>
        <translation>Diese Sensoren sind verpolt, was berücksichtigt ist: %1.</translation>
    </message>
    <message>
        <source>The sensors see the pulse differently, through noise or because it changes shape. A wave that spreads as it goes has no single velocity.</source>
        <translation>Die Sensoren sehen den Puls verschieden, durch Rauschen oder weil er seine Form ändert. Eine zerfließende Welle hat keine einzelne Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The ladder of delays is made for speeds from %1 to %2 %3.</source>
        <translation>Die Leiter der Verzögerungen ist für Geschwindigkeiten von %1 bis %2 %3 gemacht.</translation>
    </message>
    <message>
        <source>No pulse: the sensors read steps, and a plateau fits every delay alike. Switch differentiation on.</source>
        <translation>Kein Puls: Die Sensoren messen Stufen, und ein Plateau passt zu jeder Verzögerung. Schalten Sie das Differenzieren ein.</translation>
    </message>
    <message>
        <source>No pulse that stands out from the noise crosses the sensors.</source>
        <translation>Kein Puls, der aus dem Rauschen ragt, läuft über die Sensoren.</translation>
    </message>
    <message>
        <source>Every pulse is rejected.</source>
        <translation>Jeder Puls ist verworfen.</translation>
    </message>
    <message>
        <source>The pulse travels at %1 %2, towards %3.</source>
        <translation>Der Puls läuft mit %1 %2 zu %3.</translation>
    </message>
    <message>
        <source>The strongest of %4 pulses travels at %1 %2, towards %3.</source>
        <translation>Der stärkste von %4 Pulsen läuft mit %1 %2 zu %3.</translation>
    </message>
    <message>
        <source>higher positions</source>
        <translation>höheren Positionen</translation>
    </message>
    <message>
        <source>lower positions</source>
        <translation>niedrigeren Positionen</translation>
    </message>
    <message>
        <source>The sensors read steps, so their readings are differentiated.</source>
        <translation>Die Sensoren messen Stufen, daher werden ihre Werte differenziert.</translation>
    </message>
    <message>
        <source>These sensors never change, and are left out: %1.</source>
        <translation>Diese Sensoren ändern sich nie und sind ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Send a single pulse, space the sensors unevenly, or rule out the rivals with a lowest and a highest speed.</source>
        <translation>Senden Sie einen einzelnen Puls, verteilen Sie die Sensoren ungleichmäßig, oder schließen Sie die Alternativen mit einer kleinsten und größten Geschwindigkeit aus.</translation>
    </message>
    <message>
        <source>The pulses repeat every %1 %2, and the fastest velocity that fits is taken.</source>
        <translation>Die Pulse wiederholen sich alle %1 %2; genommen wird die schnellste passende Geschwindigkeit.</translation>
    </message>
    <message>
        <source>At most %1 pulses are measured in a stretch in which the array never rests. Choose a time range to measure others.</source>
        <translation>In einem Abschnitt, in dem die Sensoren nie ruhen, werden höchstens %1 Pulse gemessen. Wählen Sie für andere einen Zeitbereich.</translation>
    </message>
    <message>
        <source>The file has no clock, so times count its rows. Give --fps for seconds.</source>
        <translation>Die Datei hat keine Zeitspalte, daher zählen die Zeiten ihre Zeilen. Geben Sie für Sekunden --fps an.</translation>
    </message>
    <message>
        <source>A correction names a pulse at %1, and there is none.</source>
        <translation>Eine Korrektur nennt einen Puls bei %1, doch dort ist keiner.</translation>
    </message>
    <message>
        <source>There is no sensor “%1” to reject.</source>
        <translation>Es gibt keinen Sensor „%1“ zum Verwerfen.</translation>
    </message>
    <message>
        <source>The speed of sound</source>
        <translation>Die Schallgeschwindigkeit</translation>
    </message>
    <message>
        <source>A clap and its echo pass eight microphones, one of them wired the wrong way round.</source>
        <translation>Ein Klatschen und sein Echo passieren acht Mikrofone, von denen eines verpolt ist.</translation>
    </message>
    <message>
        <source>Step sensors</source>
        <translation>Stufensensoren</translation>
    </message>
    <message>
        <source>A pulse at 2 units a second crosses eight slow sensors whose readings rise and stay.</source>
        <translation>Ein Puls mit 2 Einheiten je Sekunde läuft über acht träge Sensoren, deren Werte steigen und oben bleiben.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Arrival line</source>
        <translation>Ankunftsgerade</translation>
    </message>
    <message>
        <source>Rival velocity</source>
        <translation>Alternative Geschwindigkeit</translation>
    </message>
    <message>
        <source>What the sensors read</source>
        <translation>Was die Sensoren messen</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Differentiated: the steps become pulses</source>
        <translation>Differenziert: Die Stufen werden zu Pulsen</translation>
    </message>
    <message>
        <source>With each sensor&apos;s response undone</source>
        <translation>Ohne das Antwortverhalten der Sensoren</translation>
    </message>
    <message>
        <source>The velocity of each pulse</source>
        <translation>Die Geschwindigkeit jedes Pulses</translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation>Pulse</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Voting cell</source>
        <translation>Abstimmende Zelle</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>The cells&apos; votes</source>
        <translation>Die Stimmen der Zellen</translation>
    </message>
    <message>
        <source>How well the sensors agree</source>
        <translation>Wie gut die Sensoren übereinstimmen</translation>
    </message>
    <message>
        <source>--follow reads standard input, so it cannot be combined with --make.</source>
        <translation>--follow liest die Standardeingabe und lässt sich daher nicht mit --make verbinden.</translation>
    </message>
    <message>
        <source>Restore sensor</source>
        <translation>Sensor zurückholen</translation>
    </message>
    <message>
        <source>Reject sensor</source>
        <translation>Sensor verwerfen</translation>
    </message>
    <message>
        <source>Restore pulses</source>
        <translation>Pulse zurückholen</translation>
    </message>
    <message>
        <source>“%1” must be a list of numbers.</source>
        <translation>„%1“ muss eine Liste von Zahlen sein.</translation>
    </message>
    <message>
        <source>The header “%1” is not a position. Head each sensor&apos;s column with its position, or give --spacing, --positions or --substrate.</source>
        <translation>Die Überschrift „%1“ ist keine Position. Überschreiben Sie die Spalte jedes Sensors mit seiner Position, oder geben Sie --spacing, --positions oder --substrate an.</translation>
    </message>
    <message>
        <source>The fit gives any velocity, with its uncertainty. The coincidence detector lets cells with fixed delays vote, and is good to a few percent.</source>
        <translation>Die Anpassung liefert jede Geschwindigkeit samt Unsicherheit. Der Koinzidenzdetektor lässt Zellen mit festen Verzögerungen abstimmen und ist auf wenige Prozent genau.</translation>
    </message>
    <message>
        <source>Fit one pulse</source>
        <translation>Einen Puls anpassen</translation>
    </message>
    <message>
        <source>Coincidence detector</source>
        <translation>Koinzidenzdetektor</translation>
    </message>
    <message>
        <source>Differentiate</source>
        <translation>Differenzieren</translation>
    </message>
    <message>
        <source>Turns the plateau of a step sensor into a pulse that can be timed. Switch it off to see every cell fire alike.</source>
        <translation>Macht aus dem Plateau eines Stufensensors einen Puls, dessen Zeit sich messen lässt. Ausgeschaltet feuern alle Zellen gleich.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Weakest pulse</source>
        <translation>Schwächster Puls</translation>
    </message>
    <message>
        <source>As a share of the strongest. Lower it to measure faint pulses and echoes too.</source>
        <translation>Als Anteil des stärksten. Niedriger werden auch schwache Pulse und Echos gemessen.</translation>
    </message>
    <message>
        <source>Lowest speed</source>
        <translation>Kleinste Geschwindigkeit</translation>
    </message>
    <message>
        <source>Rules out slower pulses, and so the slow rivals of a periodic drive. It sets the detector&apos;s longest delay.</source>
        <translation>Schließt langsamere Pulse aus und damit die langsamen Alternativen einer periodischen Anregung. Sie bestimmt die längste Verzögerung des Detektors.</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>Größte Geschwindigkeit</translation>
    </message>
    <message>
        <source>Rules out faster pulses, such as crosstalk that reaches all sensors at once. It sets the detector&apos;s shortest delay.</source>
        <translation>Schließt schnellere Pulse aus, etwa Übersprechen, das alle Sensoren zugleich erreicht. Sie bestimmt die kürzeste Verzögerung des Detektors.</translation>
    </message>
    <message>
        <source>Delays</source>
        <translation>Verzögerungen</translation>
    </message>
    <message>
        <source>The rungs of the detector&apos;s ladder. More give a finer velocity.</source>
        <translation>Die Sprossen der Leiter des Detektors. Mehr ergeben eine feinere Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Voting cells</source>
        <translation>Abstimmende Zellen</translation>
    </message>
    <message>
        <source>The velocity is the mean over this many of the best cells.</source>
        <translation>Die Geschwindigkeit ist das Mittel über so viele der besten Zellen.</translation>
    </message>
    <message>
        <source>Where each column&apos;s sensor lies, in place of the numbers in the header.</source>
        <translation>Wo der Sensor jeder Spalte liegt, statt der Zahlen in der Überschrift.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Sensorabstand</translation>
    </message>
    <message>
        <source>Places the sensors evenly, this far apart, in the order of the columns.</source>
        <translation>Verteilt die Sensoren gleichmäßig in diesem Abstand, in der Reihenfolge der Spalten.</translation>
    </message>
    <message>
        <source>Substrate file</source>
        <translation>Substratdatei</translation>
    </message>
    <message>
        <source>JSON with positions, response_tau, mode and differentiate. A known response is undone, which sharpens the pulses.</source>
        <translation>JSON mit positions, response_tau, mode und differentiate. Ein bekanntes Antwortverhalten wird herausgerechnet, was die Pulse schärft.</translation>
    </message>
    <message>
        <source>Built-in substrate</source>
        <translation>Eingebautes Substrat</translation>
    </message>
    <message>
        <source>Takes the positions and responses from one of the four standard substrates.</source>
        <translation>Nimmt Positionen und Antwortverhalten von einem der vier Standardsubstrate.</translation>
    </message>
    <message>
        <source>The substrate file</source>
        <translation>Die Substratdatei</translation>
    </message>
    <message>
        <source>Make a drive</source>
        <translation>Anregung erzeugen</translation>
    </message>
    <message>
        <source>Analyses synthetic readings of this substrate, in place of a file.</source>
        <translation>Analysiert synthetische Messwerte dieses Substrats statt einer Datei.</translation>
    </message>
    <message>
        <source>Of the pulse that is made. Several give one pulse each.</source>
        <translation>Des erzeugten Pulses. Mehrere ergeben je einen Puls.</translation>
    </message>
    <message>
        <source>Drive noise</source>
        <translation>Anregungsrauschen</translation>
    </message>
    <message>
        <source>White noise added to the drive, as a share of the pulse&apos;s height.</source>
        <translation>Weißes Rauschen in der Anregung, als Anteil der Pulshöhe.</translation>
    </message>
    <message>
        <source>Readout noise</source>
        <translation>Ausleserauschen</translation>
    </message>
    <message>
        <source>White noise added to the readings, as a share of the largest.</source>
        <translation>Weißes Rauschen in den Messwerten, als Anteil des größten.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Repeats the pulse without end, which makes its velocity ambiguous.</source>
        <translation>Wiederholt den Puls endlos, was seine Geschwindigkeit mehrdeutig macht.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>How many rows are made. By default, as many as the pulses need.</source>
        <translation>Wie viele Zeilen erzeugt werden. Standard sind so viele, wie die Pulse brauchen.</translation>
    </message>
    <message>
        <source>From one row that is made to the next.</source>
        <translation>Von einer erzeugten Zeile zur nächsten.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Another seed gives other noise.</source>
        <translation>Ein anderer Startwert ergibt anderes Rauschen.</translation>
    </message>
    <message>
        <source>Changes the result by hand: “reject sensor NAME”, “reject pulse T” or “note pulse T TEXT”.</source>
        <translation>Ändert das Ergebnis von Hand: „reject sensor NAME“, „reject pulse T“ oder „note pulse T TEXT“.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Sensors at pulse %1</source>
        <translation>Sensoren bei Puls %1</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Relaxation</source>
        <translation>Relaxation</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Best cells</source>
        <translation>Beste Zellen</translation>
    </message>
    <message>
        <source>From sensor</source>
        <translation>Von Sensor</translation>
    </message>
    <message>
        <source>To sensor</source>
        <translation>Zu Sensor</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation>mehrdeutig</translation>
    </message>
    <message>
        <source>no pulse</source>
        <translation>kein Puls</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>verpolt</translation>
    </message>
    <message>
        <source>used</source>
        <translation>verwendet</translation>
    </message>
    <message>
        <source>off the line</source>
        <translation>neben der Geraden</translation>
    </message>
    <message>
        <source>not timed</source>
        <translation>ohne Zeit</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>rejected by hand</source>
        <translation>von Hand verworfen</translation>
    </message>
    <message>
        <source>Give either a table of sensors or --make.</source>
        <translation>Geben Sie entweder eine Sensortabelle oder --make an.</translation>
    </message>
    <message>
        <source>A note on this event:</source>
        <translation>Eine Notiz zu diesem Ereignis:</translation>
    </message>
    <message>
        <source>Drag along the surface that is hit. Its normal gives the friction.</source>
        <translation>Ziehen Sie entlang der getroffenen Fläche. Ihre Normale liefert die Reibung.</translation>
    </message>
    <message>
        <source>Drag along something of known length, then enter that length under “Ruler&apos;s length”.</source>
        <translation>Ziehen Sie entlang einer bekannten Länge, und tragen Sie diese dann unter „Länge des Maßstabs“ ein.</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Contacts found by both: %1. Only by %2: %3. Only by %4: %5.</source>
        <translation>Von beiden gefundene Kontakte: %1. Nur von %2: %3. Nur von %4: %5.</translation>
    </message>
    <message>
        <source>No contacts were found.</source>
        <translation>Es wurden keine Kontakte gefunden.</translation>
    </message>
    <message>
        <source>Nothing moves by more than its noise, so there are no contacts.</source>
        <translation>Nichts bewegt sich stärker als sein Rauschen, daher gibt es keine Kontakte.</translation>
    </message>
    <message>
        <source>%1 hits %2 with restitution %3 and mass ratio %4</source>
        <translation>%1 trifft %2 mit der Stoßzahl %3 und dem Massenverhältnis %4</translation>
    </message>
    <message>
        <source>a string of length %1 goes taut</source>
        <translation>ein Faden der Länge %1 strafft sich</translation>
    </message>
    <message>
        <source>the mean restitution of %1 is %2</source>
        <translation>die mittlere Stoßzahl von %1 ist %2</translation>
    </message>
    <message>
        <source>the restitution is %1 and the friction at least %2</source>
        <translation>die Stoßzahl ist %1 und die Reibung mindestens %2</translation>
    </message>
    <message>
        <source>the restitution is %1</source>
        <translation>die Stoßzahl ist %1</translation>
    </message>
    <message>
        <source>the mean restitution is %1</source>
        <translation>die mittlere Stoßzahl ist %1</translation>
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
        <translation>Nicht im Mittel enthalten, da keine feste Fläche sie erklärt: %1 von %2 Kontakten.</translation>
    </message>
    <message>
        <source>With the given masses, momentum is not conserved in every collision.</source>
        <translation>Mit den angegebenen Massen bleibt der Impuls nicht bei jedem Zusammenstoß erhalten.</translation>
    </message>
    <message>
        <source>This detector&apos;s velocities include gravity, which biases the restitution. Those of fit do not.</source>
        <translation>Die Geschwindigkeiten dieses Detektors enthalten die Schwerkraft, was die Stoßzahl verzerrt. Die von fit tun das nicht.</translation>
    </message>
    <message>
        <source>One metre is %1 in the file.</source>
        <translation>Ein Meter entspricht in der Datei %1.</translation>
    </message>
    <message>
        <source>Tracks with fewer than %1 positions were not searched: %2.</source>
        <translation>Spuren mit weniger als %1 Positionen wurden nicht durchsucht: %2.</translation>
    </message>
    <message>
        <source>The correction “%1” has no effect: that track has no event or too few samples there.</source>
        <translation>Die Korrektur „%1“ bleibt ohne Wirkung: Die Spur hat dort kein Ereignis oder zu wenige Messpunkte.</translation>
    </message>
    <message>
        <source>How contacts are found. fit is the most accurate, v1 and v2 are the published rules, and wavelet also tells how sharp each contact is.</source>
        <translation>Wie Kontakte gefunden werden. fit ist am genauesten, v1 und v2 sind die veröffentlichten Regeln, und wavelet sagt auch, wie scharf jeder Kontakt ist.</translation>
    </message>
    <message>
        <source>Threshold k</source>
        <translation>Schwelle k</translation>
    </message>
    <message>
        <source>How far a contact must stand out, in standard deviations. Higher finds fewer. Unless given: %1 for fit, %2 for v2, %3 for wavelet.</source>
        <translation>Wie weit ein Kontakt herausragen muss, in Standardabweichungen. Höher findet weniger. Ohne Angabe: %1 für fit, %2 für v2, %3 für wavelet.</translation>
    </message>
    <message>
        <source>Second threshold</source>
        <translation>Zweite Schwelle</translation>
    </message>
    <message>
        <source>The second detector&apos;s k, when both compared detectors have one.</source>
        <translation>Das k des zweiten Detektors, wenn beide verglichenen eines haben.</translation>
    </message>
    <message>
        <source>Suppression window</source>
        <translation>Unterdrückungsfenster</translation>
    </message>
    <message>
        <source>v2: a peak hides lower ones within this many samples.</source>
        <translation>v2: Eine Spitze verdeckt niedrigere innerhalb so vieler Messpunkte.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>v2: the velocities are taken this many samples from the peak. More keeps a long contact out of them, but lets more gravity in.</source>
        <translation>v2: Die Geschwindigkeiten werden so viele Messpunkte neben der Spitze genommen. Mehr hält einen langen Kontakt heraus, lässt aber mehr Schwerkraft hinein.</translation>
    </message>
    <message>
        <source>Reversal</source>
        <translation>Umkehr</translation>
    </message>
    <message>
        <source>v1: count falling that turns into rising, or every reversal along one axis.</source>
        <translation>v1: Fallen zählen, das in Steigen übergeht, oder jede Umkehr entlang einer Achse.</translation>
    </message>
    <message>
        <source>Falling to rising</source>
        <translation>Fallen zu Steigen</translation>
    </message>
    <message>
        <source>Any along x</source>
        <translation>Jede entlang x</translation>
    </message>
    <message>
        <source>Any along y</source>
        <translation>Jede entlang y</translation>
    </message>
    <message>
        <source>Any along z</source>
        <translation>Jede entlang z</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Runs two detectors side by side, and lists what both found and what only one did.</source>
        <translation>Lässt zwei Detektoren nebeneinander laufen und listet auf, was beide und was nur einer fand.</translation>
    </message>
    <message>
        <source>Leave out friction</source>
        <translation>Reibung weglassen</translation>
    </message>
    <message>
        <source>Gives no friction and no tangential change of velocity.</source>
        <translation>Gibt keine Reibung und keine tangentiale Geschwindigkeitsänderung an.</translation>
    </message>
    <message>
        <source>Fit no surfaces</source>
        <translation>Keine Flächen anpassen</translation>
    </message>
    <message>
        <source>Takes no normal from contacts that lie in a line, as those on stairs do.</source>
        <translation>Nimmt keine Normale aus Kontakten, die auf einer Linie liegen, wie die auf einer Treppe.</translation>
    </message>
    <message>
        <source>The direction at right angles to the surface, in the file&apos;s axes. It makes friction measurable for the impacts within 60° of it.</source>
        <translation>Die Richtung senkrecht zur Fläche, in den Achsen der Datei. Sie macht die Reibung für Stöße innerhalb von 60° messbar.</translation>
    </message>
    <message>
        <source>Drawn surfaces</source>
        <translation>Gezeichnete Flächen</translation>
    </message>
    <message>
        <source>A line along a surface. Each impact takes its normal from the nearest one.</source>
        <translation>Eine Linie entlang einer Fläche. Jeder Stoß nimmt seine Normale von der nächsten.</translation>
    </message>
    <message>
        <source>Wall velocity</source>
        <translation>Wandgeschwindigkeit</translation>
    </message>
    <message>
        <source>The velocity of what is hit, in the file&apos;s units. Restitution is measured against it.</source>
        <translation>Die Geschwindigkeit des Getroffenen, in den Einheiten der Datei. Die Stoßzahl wird relativ dazu gemessen.</translation>
    </message>
    <message>
        <source>Sets how much speed a body loses when it grips, and so tells more contacts that slid from those that stuck.</source>
        <translation>Bestimmt, wie viel Tempo ein Körper beim Haften verliert, und unterscheidet so mehr gleitende von haftenden Kontakten.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Radii</source>
        <translation>Radien</translation>
    </message>
    <message>
        <source>In the file&apos;s unit. Two tracks then collide only where they touch, and the line of centres gives the normal.</source>
        <translation>In der Einheit der Datei. Zwei Spuren stoßen dann nur zusammen, wo sie sich berühren, und die Mittelpunktslinie liefert die Normale.</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Massen</translation>
    </message>
    <message>
        <source>In any one unit. Collisions are then checked for momentum.</source>
        <translation>In einer beliebigen, einheitlichen Einheit. Zusammenstöße werden dann auf Impulserhaltung geprüft.</translation>
    </message>
    <message>
        <source>Units in a metre</source>
        <translation>Einheiten je Meter</translation>
    </message>
    <message>
        <source>How many pixels, or other units of the file, make a metre. Results are then in metres.</source>
        <translation>Wie viele Pixel oder andere Einheiten der Datei einen Meter ergeben. Ergebnisse sind dann in Metern.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>The ends of something whose length is known. Results are then in metres.</source>
        <translation>Die Enden von etwas bekannter Länge. Ergebnisse sind dann in Metern.</translation>
    </message>
    <message>
        <source>Ruler&apos;s length</source>
        <translation>Länge des Maßstabs</translation>
    </message>
    <message>
        <source>The true length of the ruler, which sets the scale.</source>
        <translation>Die wahre Länge des Maßstabs, die die Skala festlegt.</translation>
    </message>
    <message>
        <source>Scale from gravity</source>
        <translation>Skala aus der Schwerkraft</translation>
    </message>
    <message>
        <source>Takes the acceleration in flight for gravity. Results are then in metres.</source>
        <translation>Nimmt die Beschleunigung im Flug als Fallbeschleunigung. Ergebnisse sind dann in Metern.</translation>
    </message>
    <message>
        <source>The acceleration of free fall, which sets the scale.</source>
        <translation>Die Fallbeschleunigung, die die Skala festlegt.</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Shows this video at the cursor&apos;s time, with the tracks and normals over it.</source>
        <translation>Zeigt dieses Video zur Zeit des Cursors, mit den Spuren und Normalen darüber.</translation>
    </message>
    <message>
        <source>Video offset</source>
        <translation>Videoversatz</translation>
    </message>
    <message>
        <source>The video&apos;s time when the tracks&apos; clock reads zero.</source>
        <translation>Die Zeit des Videos, wenn die Uhr der Spuren null zeigt.</translation>
    </message>
    <message>
        <source>Origin in the video</source>
        <translation>Ursprung im Video</translation>
    </message>
    <message>
        <source>The pixel at which calibrated tracks have their origin. Without it, positions are taken for pixels.</source>
        <translation>Das Pixel, an dem kalibrierte Spuren ihren Ursprung haben. Ohne es gelten Positionen als Pixel.</translation>
    </message>
    <message>
        <source>Pixels in a unit</source>
        <translation>Pixel je Einheit</translation>
    </message>
    <message>
        <source>How many of the video&apos;s pixels make one unit of the tracks.</source>
        <translation>Wie viele Pixel des Videos eine Einheit der Spuren ergeben.</translation>
    </message>
    <message>
        <source>Only these tracks</source>
        <translation>Nur diese Spuren</translation>
    </message>
    <message>
        <source>Leaves out all other tracks.</source>
        <translation>Lässt alle anderen Spuren aus.</translation>
    </message>
    <message>
        <source>Files form one scene</source>
        <translation>Dateien bilden eine Szene</translation>
    </message>
    <message>
        <source>Takes the tracks of all files together, so that they can collide.</source>
        <translation>Nimmt die Spuren aller Dateien zusammen, sodass sie zusammenstoßen können.</translation>
    </message>
    <message>
        <source>Changes an event by hand: “add TRACK T”, “move TRACK T NEW_T”, “reject TRACK T” or “note TRACK T TEXT”.</source>
        <translation>Ändert ein Ereignis von Hand: „add SPUR T“, „move SPUR T NEUES_T“, „reject SPUR T“ oder „note SPUR T TEXT“.</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 Messpunkte</translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>keine Uhr</translation>
    </message>
    <message>
        <source>y down</source>
        <translation>y nach unten</translation>
    </message>
    <message>
        <source>y up</source>
        <translation>y nach oben</translation>
    </message>
    <message>
        <source>Its unit is %1, but that of an earlier file of the scene is %2.</source>
        <translation>Ihre Einheit ist %1, die einer früheren Datei der Szene aber %2.</translation>
    </message>
    <message>
        <source>Some files of the scene count frames and others seconds. Give --fps.</source>
        <translation>Manche Dateien der Szene zählen Bilder, andere Sekunden. Geben Sie --fps an.</translation>
    </message>
    <message>
        <source>In some files of the scene y points down, and in others up.</source>
        <translation>In manchen Dateien der Szene zeigt y nach unten, in anderen nach oben.</translation>
    </message>
    <message>
        <source>Scale in samples</source>
        <translation>Skala in Messpunkten</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>No impact</source>
        <translation>Kein Stoß</translation>
    </message>
    <message>
        <source>Modulus and exponents of %1</source>
        <translation>Betrag und Exponenten von %1</translation>
    </message>
    <message>
        <source>Scalogram</source>
        <translation>Skalogramm</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>Fitted surface</source>
        <translation>Angepasste Fläche</translation>
    </message>
    <message>
        <source>Normals by %1</source>
        <translation>Normalen nach %1</translation>
    </message>
    <message>
        <source>Path and contact normals</source>
        <translation>Bahn und Kontaktnormalen</translation>
    </message>
    <message>
        <source>--%1 needs %2 numbers, one for each axis of the tracks.</source>
        <translation>--%1 braucht %2 Zahlen, eine für jede Achse der Spuren.</translation>
    </message>
    <message>
        <source>--%1 must be above zero for “%2”.</source>
        <translation>--%1 muss für „%2“ größer als null sein.</translation>
    </message>
    <message>
        <source>--compare takes two of fit, v1, v2 and wavelet, such as v1,v2, but got “%1”.</source>
        <translation>--compare erwartet zwei von fit, v1, v2 und wavelet, etwa v1,v2, erhielt aber „%1“.</translation>
    </message>
    <message>
        <source>--%1 names “%2”, but the tracks are: %3.</source>
        <translation>--%1 nennt „%2“, die Spuren sind aber: %3.</translation>
    </message>
    <message>
        <source>Give only one of --scale, --ruler and --scale-from-gravity.</source>
        <translation>Geben Sie nur eines von --scale, --ruler und --scale-from-gravity an.</translation>
    </message>
    <message>
        <source>A scale from gravity needs times in seconds. Give --fps.</source>
        <translation>Eine Skala aus der Schwerkraft braucht Zeiten in Sekunden. Geben Sie --fps an.</translation>
    </message>
    <message>
        <source>No track is in free flight, so gravity cannot give the scale.</source>
        <translation>Keine Spur ist im freien Flug, daher kann die Schwerkraft die Skala nicht liefern.</translation>
    </message>
    <message>
        <source>Count against threshold</source>
        <translation>Anzahl über der Schwelle</translation>
    </message>
    <message>
        <source>k of %1</source>
        <translation>k von %1</translation>
    </message>
    <message>
        <source>Approach speed</source>
        <translation>Annäherungstempo</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Restitution against speed</source>
        <translation>Stoßzahl über dem Tempo</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Friction ≥</source>
        <translation>Reibung ≥</translation>
    </message>
    <message>
        <source>Speed in</source>
        <translation>Tempo vorher</translation>
    </message>
    <message>
        <source>Speed out</source>
        <translation>Tempo nachher</translation>
    </message>
    <message>
        <source>Normal %1</source>
        <translation>Normale %1</translation>
    </message>
    <message>
        <source>Normal from</source>
        <translation>Normale aus</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Events of %1</source>
        <translation>Ereignisse von %1</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Zusammenstoß</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation>Massenverhältnis</translation>
    </message>
    <message>
        <source>Energy kept</source>
        <translation>Erhaltene Energie</translation>
    </message>
    <message>
        <source>Momentum error</source>
        <translation>Impulsfehler</translation>
    </message>
    <message>
        <source>Same time</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Entgegengesetzt</translation>
    </message>
    <message>
        <source>Approaching</source>
        <translation>Annähernd</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>Berührend</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Pivot %1</source>
        <translation>Drehpunkt %1</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Fäden</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Bewegungsart</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Regimes</source>
        <translation>Bewegungsarten</translation>
    </message>
    <message>
        <source>Mean restitution</source>
        <translation>Mittlere Stoßzahl</translation>
    </message>
    <message>
        <source>Acceleration in flight</source>
        <translation>Beschleunigung im Flug</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>Gefunden von</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beiden</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>Time by %1</source>
        <translation>Zeit nach %1</translation>
    </message>
    <message>
        <source>Restitution by %1</source>
        <translation>Stoßzahl nach %1</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>From contact</source>
        <translation>Ab Kontakt</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>Noise, 2σ</source>
        <translation>Rauschen, 2σ</translation>
    </message>
    <message>
        <source>k = %1</source>
        <translation>k = %1</translation>
    </message>
    <message>
        <source>Reversals</source>
        <translation>Umkehrpunkte</translation>
    </message>
    <message>
        <source>Samples and fitted arcs</source>
        <translation>Messpunkte und angepasste Bögen</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>--video-origin takes a pixel as X,Y.</source>
        <translation>--video-origin erwartet ein Pixel als X,Y.</translation>
    </message>
    <message>
        <source>The tracks count frames, so showing a video needs --fps.</source>
        <translation>Die Spuren zählen Bilder, daher braucht ein Video --fps.</translation>
    </message>
    <message>
        <source>fit: fitted arcs</source>
        <translation>fit: angepasste Bögen</translation>
    </message>
    <message>
        <source>v1: reversal</source>
        <translation>v1: Umkehr</translation>
    </message>
    <message>
        <source>v2: impulse norm</source>
        <translation>v2: Impulsnorm</translation>
    </message>
    <message>
        <source>wavelet</source>
        <translation>wavelet</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>taut</source>
        <translation>gestrafft</translation>
    </message>
    <message>
        <source>velocity jump</source>
        <translation>Geschwindigkeitssprung</translation>
    </message>
    <message>
        <source>given</source>
        <translation>vorgegeben</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>centres</source>
        <translation>Mittelpunkte</translation>
    </message>
    <message>
        <source>string</source>
        <translation>Faden</translation>
    </message>
    <message>
        <source>was struck</source>
        <translation>wurde geschlagen</translation>
    </message>
    <message>
        <source>gained energy</source>
        <translation>gewann Energie</translation>
    </message>
    <message>
        <source>went through</source>
        <translation>ging hindurch</translation>
    </message>
    <message>
        <source>flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>swing</source>
        <translation>Schwingen</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>Ruhe</translation>
    </message>
    <message>
        <source>other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>%1 travels %2 m while planted, at %3 m/s at %4 s. A plant may pivot, but not travel more than %5 m.</source>
        <translation>%1 wandert im Stand %2 m, mit %3 m/s bei %4 s. Ein Stand darf sich drehen, aber nicht weiter als %5 m wandern.</translation>
    </message>
    <message>
        <source>%1 lifts to %2 m at %3 s. A drag may travel, but not rise above %4 m.</source>
        <translation>%1 hebt sich bei %3 s auf %2 m. Ein schleifender Fuß darf wandern, aber nicht über %4 m steigen.</translation>
    </message>
    <message>
        <source>%1 is %2 m away at %3 s. A contact ends at %4 m.</source>
        <translation>%1 ist bei %3 s %2 m entfernt. Ein Kontakt endet bei %4 m.</translation>
    </message>
    <message>
        <source>%1 has been leaving for %2 s when its span ends: it is %3 m away, after moving off at %4 m/s.</source>
        <translation>%1 löst sich am Ende der Phase schon seit %2 s: Der Abstand ist %3 m, nach einer Bewegung mit %4 m/s.</translation>
    </message>
    <message>
        <source>%1 is still arriving for %2 s after its span starts: it is %3 m away, and closes in at %4 m/s.</source>
        <translation>%1 nähert sich nach Beginn der Phase noch %2 s lang: Der Abstand ist %3 m und sinkt mit %4 m/s.</translation>
    </message>
    <message>
        <source>This span of %1 lies outside the recording.</source>
        <translation>Diese Phase (%1) liegt außerhalb der Aufnahme.</translation>
    </message>
    <message>
        <source>The recording shows no contact %1: the effector or the surface is lacking, or they never meet.</source>
        <translation>Die Aufnahme zeigt keinen Kontakt %1: Der Effektor oder die Fläche fehlt, oder sie treffen sich nie.</translation>
    </message>
    <message>
        <source>%1 makes %2 contacts in a row, with releases as short as %3 s. They are probably one.</source>
        <translation>%1 hat %2 Kontakte in Folge, mit Pausen von nur %3 s. Wahrscheinlich ist es einer.</translation>
    </message>
    <message>
        <source>%1 touches for only %2 s, which is too brief to bear anything.</source>
        <translation>%1 berührt nur %2 s lang, zu kurz, um etwas zu tragen.</translation>
    </message>
    <message>
        <source>Nothing bears the weight for %1 s, longer than any jump. A contact or a prop is missing, or the floor is misplaced.</source>
        <translation>%1 s lang trägt nichts das Gewicht, länger als jeder Sprung. Ein Kontakt oder Gerät fehlt, oder der Boden liegt falsch.</translation>
    </message>
    <message>
        <source>A contact %1 cannot have the type &quot;%2&quot;.</source>
        <translation>Ein Kontakt %1 kann nicht die Art „%2“ haben.</translation>
    </message>
    <message>
        <source>An added span must end after it starts, at %1 s.</source>
        <translation>Eine eingefügte Phase muss nach ihrem Beginn bei %1 s enden.</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Left leg</source>
        <translation>Linkes Bein</translation>
    </message>
    <message>
        <source>Right leg</source>
        <translation>Rechtes Bein</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Linker Fuß</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Rechter Fuß</translation>
    </message>
    <message>
        <source>Left knee</source>
        <translation>Linkes Knie</translation>
    </message>
    <message>
        <source>Right knee</source>
        <translation>Rechtes Knie</translation>
    </message>
    <message>
        <source>Pelvis</source>
        <translation>Becken</translation>
    </message>
    <message>
        <source>%1, pole</source>
        <translation>%1, Stange</translation>
    </message>
    <message>
        <source>%1, bar</source>
        <translation>%1, Reck</translation>
    </message>
    <message>
        <source>%1, floor</source>
        <translation>%1, Boden</translation>
    </message>
    <message>
        <source>%1, hold</source>
        <translation>%1, Halt</translation>
    </message>
    <message>
        <source>Overhead, %1 m up.</source>
        <translation>Über Kopf, in %1 m Höhe.</translation>
    </message>
    <message>
        <source>By the head and shoulders, %1 m up.</source>
        <translation>Bei Kopf und Schultern, in %1 m Höhe.</translation>
    </message>
    <message>
        <source>By the hips, %1 m up.</source>
        <translation>Bei der Hüfte, in %1 m Höhe.</translation>
    </message>
    <message>
        <source>Towards the feet, %1 m up.</source>
        <translation>Zu den Füßen hin, in %1 m Höhe.</translation>
    </message>
    <message>
        <source>It turns %1°.</source>
        <translation>Dreht sich um %1°.</translation>
    </message>
    <message>
        <source>It slides %1 m.</source>
        <translation>Gleitet %1 m.</translation>
    </message>
    <message>
        <source>%1 regrips.</source>
        <translation>%1 greift um.</translation>
    </message>
    <message>
        <source>%1 grips the bar.</source>
        <translation>%1 greift das Reck.</translation>
    </message>
    <message>
        <source>%1 grips the pole.</source>
        <translation>%1 greift die Stange.</translation>
    </message>
    <message>
        <source>%1 hooks the bar.</source>
        <translation>%1 hakt sich am Reck ein.</translation>
    </message>
    <message>
        <source>%1 hooks the pole.</source>
        <translation>%1 hakt sich an der Stange ein.</translation>
    </message>
    <message>
        <source>%1 drags over the floor.</source>
        <translation>%1 schleift über den Boden.</translation>
    </message>
    <message>
        <source>%1 drags %2 m over the floor.</source>
        <translation>%1 schleift %2 m über den Boden.</translation>
    </message>
    <message>
        <source>%1 goes to the floor.</source>
        <translation>%1 geht zum Boden.</translation>
    </message>
    <message>
        <source>%1 takes a hold.</source>
        <translation>%1 findet Halt.</translation>
    </message>
    <message>
        <source>%1 makes contact.</source>
        <translation>%1 bekommt Kontakt.</translation>
    </message>
    <message>
        <source>Held across the loop&apos;s seam.</source>
        <translation>Über die Naht der Schleife gehalten.</translation>
    </message>
    <message>
        <source>%1 steps.</source>
        <translation>%1 macht einen Schritt.</translation>
    </message>
    <message>
        <source>Runs %1 steps.</source>
        <translation>Läuft %1 Schritte.</translation>
    </message>
    <message>
        <source>Walks %1 steps, %2° round the pole.</source>
        <translation>Geht %1 Schritte, %2° um die Stange.</translation>
    </message>
    <message>
        <source>Walks %1 steps.</source>
        <translation>Geht %1 Schritte.</translation>
    </message>
    <message>
        <source>Jumps.</source>
        <translation>Springt.</translation>
    </message>
    <message>
        <source>Leaves the floor.</source>
        <translation>Verlässt den Boden.</translation>
    </message>
    <message>
        <source>Takes off. The pole holds all the weight: %1.</source>
        <translation>Hebt ab. Die Stange trägt das ganze Gewicht: %1.</translation>
    </message>
    <message>
        <source>Hangs. The bar holds all the weight: %1.</source>
        <translation>Hängt. Das Reck trägt das ganze Gewicht: %1.</translation>
    </message>
    <message>
        <source>Lands.</source>
        <translation>Landet.</translation>
    </message>
    <message>
        <source>A floor section, with nothing on the pole.</source>
        <translation>Ein Bodenteil, ohne Kontakt zur Stange.</translation>
    </message>
    <message>
        <source>Inverts.</source>
        <translation>Dreht sich kopfüber.</translation>
    </message>
    <message>
        <source>Comes upright again.</source>
        <translation>Richtet sich wieder auf.</translation>
    </message>
    <message>
        <source>Contacts need at least two frames, and there are %1.</source>
        <translation>Kontakte brauchen mindestens zwei Bilder; vorhanden: %1.</translation>
    </message>
    <message>
        <source>Two columns are named %1.</source>
        <translation>Zwei Spalten heißen %1.</translation>
    </message>
    <message>
        <source>--joint: the file has no joint or marker &quot;%1&quot;.</source>
        <translation>--joint: Die Datei hat kein Gelenk und keinen Marker „%1“.</translation>
    </message>
    <message>
        <source>--joint: &quot;%1&quot; is not one of %2.</source>
        <translation>--joint: „%1“ ist keines von %2.</translation>
    </message>
    <message>
        <source>--subject: the file has no body called &quot;%1&quot;.</source>
        <translation>--subject: Die Datei hat keinen Körper namens „%1“.</translation>
    </message>
    <message>
        <source>The file holds %1 bodies, and &quot;%2&quot; is used (--subject).</source>
        <translation>Die Datei enthält %1 Körper; verwendet wird „%2“ (--subject).</translation>
    </message>
    <message>
        <source>No foot, ankle, heel or toe was found among its names (%1). Say which they are, as in --joint leftFoot=NAME --joint rightFoot=NAME.</source>
        <translation>Unter den Namen (%1) wurde kein Fuß, Knöchel, keine Ferse oder Zehe gefunden. Geben Sie sie an, etwa mit --joint leftFoot=NAME --joint rightFoot=NAME.</translation>
    </message>
    <message>
        <source>Lengths are in %1 (--unit).</source>
        <translation>Längen sind in %1 (--unit).</translation>
    </message>
    <message>
        <source>It states no unit, and shows too little of the body to tell one. Give it with --unit.</source>
        <translation>Sie nennt keine Einheit und zeigt zu wenig vom Körper, um eine zu erkennen. Geben Sie sie mit --unit an.</translation>
    </message>
    <message>
        <source>The file states no unit. It is read in %1, which gives a human size (--unit).</source>
        <translation>Die Datei nennt keine Einheit. Sie wird in %1 gelesen, was eine menschliche Größe ergibt (--unit).</translation>
    </message>
    <message>
        <source>The file has no unit that gives a human size, so the body is scaled to a stature of %1 m (--stature, --unit).</source>
        <translation>Keine Einheit ergibt eine menschliche Größe, daher wird der Körper auf %1 m skaliert (--stature, --unit).</translation>
    </message>
    <message>
        <source>The take does not show the stature, so %1 m is assumed (--stature).</source>
        <translation>Der Take zeigt die Körpergröße nicht, daher werden %1 m angenommen (--stature).</translation>
    </message>
    <message>
        <source>The stature is %1 m, from the body&apos;s proportions (--stature).</source>
        <translation>Die Körpergröße ist %1 m, nach den Proportionen (--stature).</translation>
    </message>
    <message>
        <source>In %1 the body is %2 m tall. If that is wrong, give the unit with --unit.</source>
        <translation>In %1 ist der Körper %2 m groß. Falls das nicht stimmt, geben Sie die Einheit mit --unit an.</translation>
    </message>
    <message>
        <source>Up is %1, as the format says (--up).</source>
        <translation>Oben ist %1, wie das Format angibt (--up).</translation>
    </message>
    <message>
        <source>Up is %1, from the way the body stands (--up).</source>
        <translation>Oben ist %1, nach der Haltung des Körpers (--up).</translation>
    </message>
    <message>
        <source>The floor is at 0, where the feet rest (--floor).</source>
        <translation>Der Boden liegt bei 0, wo die Füße ruhen (--floor).</translation>
    </message>
    <message>
        <source>The floor is at %1 m, just under where the feet rest (--floor).</source>
        <translation>Der Boden liegt bei %1 m, knapp unter den ruhenden Füßen (--floor).</translation>
    </message>
    <message>
        <source>It has no clock, and contacts are judged by speed. Give the frame rate with --fps.</source>
        <translation>Sie hat keine Uhr, und Kontakte werden nach dem Tempo beurteilt. Geben Sie die Bildrate mit --fps an.</translation>
    </message>
    <message>
        <source>The feet are not seen in any frame.</source>
        <translation>Die Füße sind in keinem Bild zu sehen.</translation>
    </message>
    <message>
        <source>The first frame is a rest pose, and is left out.</source>
        <translation>Das erste Bild ist eine Ruhepose und wird ausgelassen.</translation>
    </message>
    <message>
        <source>A contact of %1 cannot start at %2 m and end nearer, at %3 m.</source>
        <translation>Ein Kontakt von %1 kann nicht bei %2 m beginnen und näher, bei %3 m, enden.</translation>
    </message>
    <message>
        <source>“%1” does not move, so there is nothing to replay.</source>
        <translation>„%1“ bewegt sich nicht, daher gibt es nichts nachzubilden.</translation>
    </message>
    <message>
        <source>“%1” has only %2 usable samples of motion, and a replay needs %3.</source>
        <translation>„%1“ hat nur %2 brauchbare Messpunkte in Bewegung; eine Nachbildung braucht %3.</translation>
    </message>
    <message>
        <source>The given normal does not lie in the plane of the motion.</source>
        <translation>Die angegebene Normale liegt nicht in der Ebene der Bewegung.</translation>
    </message>
    <message>
        <source>The ball does not leave the surface by more than the noise.</source>
        <translation>Der Ball verlässt die Fläche nicht weiter, als das Rauschen reicht.</translation>
    </message>
    <message>
        <source>Too little is seen of the motion around the bounce.</source>
        <translation>Von der Bewegung um den Aufprall ist zu wenig zu sehen.</translation>
    </message>
    <message>
        <source>No bounce was found.</source>
        <translation>Es wurde kein Aufprall gefunden.</translation>
    </message>
    <message>
        <source>The ball is taken to start without spin.</source>
        <translation>Es wird angenommen, dass der Ball ohne Drall startet.</translation>
    </message>
    <message>
        <source>The ball grips at its first bounce, as it would with any friction above %1.</source>
        <translation>Der Ball haftet beim ersten Aufprall, wie bei jeder Reibung über %1.</translation>
    </message>
    <message>
        <source>One bounce cannot tell friction from a tilt of the surface. Give its normal.</source>
        <translation>Ein Aufprall unterscheidet Reibung nicht von einer Neigung der Fläche. Geben Sie ihre Normale an.</translation>
    </message>
    <message>
        <source>The surface is taken to be smooth, so its normal lies along the change of velocity. With friction, the true restitution differs.</source>
        <translation>Die Fläche gilt als glatt, daher liegt ihre Normale entlang der Geschwindigkeitsänderung. Mit Reibung ist die wahre Stoßzahl eine andere.</translation>
    </message>
    <message>
        <source>No bounce changes the speed along the surface: it is smooth, or the ball does not slip on it.</source>
        <translation>Kein Aufprall ändert das Tempo entlang der Fläche: Sie ist glatt, oder der Ball gleitet nicht auf ihr.</translation>
    </message>
    <message>
        <source>The motion leaves its best plane by %1 % of its size, and the model is flat.</source>
        <translation>Die Bewegung verlässt ihre beste Ebene um %1 % ihrer Größe, und das Modell ist eben.</translation>
    </message>
    <message>
        <source>A ball under gravity follows the recording only until time %1. Analyse up to there.</source>
        <translation>Ein Ball unter Schwerkraft folgt der Aufnahme nur bis zur Zeit %1. Analysieren Sie bis dorthin.</translation>
    </message>
    <message>
        <source>A ball under gravity, among fixed straight surfaces, does not move like this.</source>
        <translation>Ein Ball unter Schwerkraft zwischen festen, geraden Flächen bewegt sich nicht so.</translation>
    </message>
    <message>
        <source>The model does not follow the recording.</source>
        <translation>Das Modell folgt der Aufnahme nicht.</translation>
    </message>
    <message>
        <source>The flights are too short or too noisy to show drag.</source>
        <translation>Die Flüge sind zu kurz oder zu verrauscht, um Luftwiderstand zu zeigen.</translation>
    </message>
    <message>
        <source>Drag is taken to be 0.</source>
        <translation>Der Luftwiderstand wird als 0 angenommen.</translation>
    </message>
    <message>
        <source>The ball slows along a straight line, as in a skid. Gravity and friction cannot be told apart without a flight.</source>
        <translation>Der Ball bremst auf einer Geraden ab, wie beim Gleiten. Ohne Flug lassen sich Schwerkraft und Reibung nicht trennen.</translation>
    </message>
    <message>
        <source>With no bounce, the motion is taken as one free flight.</source>
        <translation>Ohne Aufprall gilt die Bewegung als ein freier Flug.</translation>
    </message>
    <message>
        <source>The scene asks for %1 positions, and the limit is %2. Lower its duration or its frame rate.</source>
        <translation>Die Szene verlangt %1 Positionen; die Grenze ist %2. Senken Sie ihre Dauer oder Bildrate.</translation>
    </message>
    <message>
        <source>The scene asks for %1 steps of a body, and the limit is %2. Lower its duration or its iterations, or lengthen its time step.</source>
        <translation>Die Szene verlangt %1 Körperschritte; die Grenze ist %2. Senken Sie Dauer oder Iterationen, oder verlängern Sie den Zeitschritt.</translation>
    </message>
    <message>
        <source>The drag on “%1” acts within less than a step. Set the time step to %2 s or less.</source>
        <translation>Der Luftwiderstand auf „%1“ wirkt in weniger als einem Schritt. Setzen Sie den Zeitschritt auf höchstens %2 s.</translation>
    </message>
    <message>
        <source>--correct takes “add TRACK T”, “move TRACK T NEW_T”, “reject TRACK T” or “note TRACK T TEXT”, but got “%1”.</source>
        <translation>--correct erwartet „add SPUR T“, „move SPUR T NEUES_T“, „reject SPUR T“ oder „note SPUR T TEXT“, erhielt aber „%1“.</translation>
    </message>
    <message>
        <source>The detector finds %1 events, and the limit is %2. Raise --k, choose another detector or analyse a shorter time.</source>
        <translation>Der Detektor findet %1 Ereignisse; die Grenze ist %2. Erhöhen Sie --k, wählen Sie einen anderen Detektor oder analysieren Sie eine kürzere Zeit.</translation>
    </message>
    <message>
        <source>The track “%1” has no z axis.</source>
        <translation>Die Spur „%1“ hat keine z-Achse.</translation>
    </message>
    <message>
        <source>Too few samples: finding a contact takes at least %1 positions of one track, and the longest has %2.</source>
        <translation>Zu wenige Messpunkte: Ein Kontakt braucht mindestens %1 Positionen einer Spur, und die längste hat %2.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Use - to read standard input.</source>
        <translation>Dies ist eine Pipe oder ein Gerät. Mit - wird die Standardeingabe gelesen.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation>Das JSON ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>A JSON object has more than %1 keys.</source>
        <translation>Ein JSON-Objekt hat mehr als %1 Schlüssel.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>Dies ist kein gültiges JSON (%1).</translation>
    </message>
    <message>
        <source>Compressed sound may last %1 hours at most.</source>
        <translation>Komprimierter Ton darf höchstens %1 Stunden dauern.</translation>
    </message>
    <message>
        <source>The sample rate changes between %1 and %2 Hz within the file.</source>
        <translation>Die Abtastrate wechselt innerhalb der Datei zwischen %1 und %2 Hz.</translation>
    </message>
    <message>
        <source>One damaged piece of sound is left out.</source>
        <translation>Ein beschädigtes Tonstück ist ausgelassen.</translation>
    </message>
    <message>
        <source>%1 damaged pieces of sound are left out.</source>
        <translation>%1 beschädigte Tonstücke sind ausgelassen.</translation>
    </message>
    <message>
        <source>This video has no sound track.</source>
        <translation>Dieses Video hat keine Tonspur.</translation>
    </message>
    <message>
        <source>This is not a sound file, or its sound is damaged.</source>
        <translation>Dies ist keine Tondatei, oder ihr Ton ist beschädigt.</translation>
    </message>
    <message>
        <source>The sound has %1 channels at %2 Hz. The limits are %3 channels, and %4 to %5 Hz.</source>
        <translation>Der Ton hat %1 Kanäle bei %2 Hz. Die Grenzen sind %3 Kanäle und %4 bis %5 Hz.</translation>
    </message>
    <message>
        <source>There is no channel %1: the file has %2.</source>
        <translation>Es gibt keinen Kanal %1: Die Datei hat %2.</translation>
    </message>
    <message>
        <source>The file is unfinished. Its sound ends at %1 s.</source>
        <translation>Die Datei ist unvollständig. Ihr Ton endet bei %1 s.</translation>
    </message>
    <message>
        <source>The sound track is empty, or too damaged to decode.</source>
        <translation>Die Tonspur ist leer oder zu beschädigt zum Dekodieren.</translation>
    </message>
    <message>
        <source>Its two channels cancel each other, so channel %1 is used.</source>
        <translation>Ihre zwei Kanäle löschen sich aus, daher wird Kanal %1 verwendet.</translation>
    </message>
    <message>
        <source>Channel %1 of its %2 is used.</source>
        <translation>Kanal %1 von %2 wird verwendet.</translation>
    </message>
    <message>
        <source>This file has sound but no picture.</source>
        <translation>Diese Datei hat Ton, aber kein Bild.</translation>
    </message>
    <message>
        <source>The video is damaged: it cannot be decoded.</source>
        <translation>Das Video ist beschädigt: Es lässt sich nicht dekodieren.</translation>
    </message>
    <message>
        <source>It has %1 joints or markers, and the limit is %2.</source>
        <translation>Sie hat %1 Gelenke oder Marker; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>It has %1 frames of %2 points, and the limit is %3 positions.</source>
        <translation>Sie hat %1 Bilder mit %2 Punkten; die Grenze ist %3 Positionen.</translation>
    </message>
    <message>
        <source>The header declares %1 frames, but the file holds %2.</source>
        <translation>Der Kopf nennt %1 Bilder, die Datei enthält aber %2.</translation>
    </message>
    <message>
        <source>A joint has %1 channels, and only 0 to 6 can be read.</source>
        <translation>Ein Gelenk hat %1 Kanäle; lesbar sind nur 0 bis 6.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position or rotation channel.</source>
        <translation>„%1“ ist kein Positions- oder Rotationskanal.</translation>
    </message>
    <message>
        <source>Expected %1, but found &quot;%2&quot;.</source>
        <translation>Erwartet wurde %1, gefunden aber „%2“.</translation>
    </message>
    <message>
        <source>Frame %1 does not have the %2 values that the skeleton declares.</source>
        <translation>Bild %1 hat nicht die %2 Werte, die das Skelett angibt.</translation>
    </message>
    <message>
        <source>The file is cut short: it declares %1 frames and holds %2.</source>
        <translation>Die Datei ist abgeschnitten: Sie nennt %1 Bilder und enthält %2.</translation>
    </message>
    <message>
        <source>The frame time, %1 s, cannot be right.</source>
        <translation>Die Bilddauer von %1 s kann nicht stimmen.</translation>
    </message>
    <message>
        <source>The unfinished last frame was dropped.</source>
        <translation>Das unvollständige letzte Bild wurde verworfen.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends before its first frame.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet vor ihrem ersten Bild.</translation>
    </message>
    <message>
        <source>It holds no markers.</source>
        <translation>Sie enthält keine Marker.</translation>
    </message>
    <message>
        <source>Its header is damaged: the frame rate is %1 and the scale %2.</source>
        <translation>Ihr Kopf ist beschädigt: Die Bildrate ist %1 und die Skala %2.</translation>
    </message>
    <message>
        <source>This is not a C3D file: its signature is missing.</source>
        <translation>Dies ist keine C3D-Datei: Ihre Signatur fehlt.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends before its parameters.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet vor ihren Parametern.</translation>
    </message>
    <message>
        <source>Its processor type is not Intel, DEC or MIPS.</source>
        <translation>Ihr Prozessortyp ist nicht Intel, DEC oder MIPS.</translation>
    </message>
    <message>
        <source>It holds no frames.</source>
        <translation>Sie enthält keine Bilder.</translation>
    </message>
    <message>
        <source>The file is damaged or of a version that cannot be read: %1</source>
        <translation>Die Datei ist beschädigt oder in einer nicht lesbaren Version: %1</translation>
    </message>
    <message>
        <source>It declares more data than its buffers hold.</source>
        <translation>Sie nennt mehr Daten, als ihre Puffer enthalten.</translation>
    </message>
    <message>
        <source>It refers to &quot;%1&quot;. Only a .bin file in the same folder is opened.</source>
        <translation>Sie verweist auf „%1“. Geöffnet wird nur eine .bin-Datei im selben Ordner.</translation>
    </message>
    <message>
        <source>This is not an FBX file: its signature is missing.</source>
        <translation>Dies ist keine FBX-Datei: Ihre Signatur fehlt.</translation>
    </message>
    <message>
        <source>Only version 2 of glTF can be read.</source>
        <translation>Nur Version 2 von glTF ist lesbar.</translation>
    </message>
    <message>
        <source>This is not a glTF file: its asset or buffers are malformed.</source>
        <translation>Dies ist keine glTF-Datei: asset oder buffers sind fehlerhaft.</translation>
    </message>
    <message>
        <source>This is not a TRC file: it does not start with PathFileType.</source>
        <translation>Dies ist keine TRC-Datei: Sie beginnt nicht mit PathFileType.</translation>
    </message>
    <message>
        <source>The line with Frame#, Time and the markers&apos; names is missing.</source>
        <translation>Die Zeile mit Frame#, Time und den Markernamen fehlt.</translation>
    </message>
    <message>
        <source>The row has no time.</source>
        <translation>Die Zeile hat keine Zeit.</translation>
    </message>
    <message>
        <source>The time does not rise: %1 s follows %2 s.</source>
        <translation>Die Zeit steigt nicht: %1 s folgt auf %2 s.</translation>
    </message>
    <message>
        <source>The row has %1 cells, where %2 are due.</source>
        <translation>Die Zeile hat %1 Zellen statt %2.</translation>
    </message>
    <message>
        <source>It holds no skeleton.</source>
        <translation>Sie enthält kein Skelett.</translation>
    </message>
    <message>
        <source>Its animation holds values that are not numbers.</source>
        <translation>Ihre Animation enthält Werte, die keine Zahlen sind.</translation>
    </message>
    <message>
        <source>The file holds %1 animations. The fullest, &quot;%2&quot;, was read.</source>
        <translation>Die Datei enthält %1 Animationen. Die umfangreichste, „%2“, wurde gelesen.</translation>
    </message>
    <message>
        <source>This is one of the inputs. Choose another name.</source>
        <translation>Dies ist eine der Eingaben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot write the file: %1</source>
        <translation>Die Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>This is not a Tactus project.</source>
        <translation>Dies ist kein Tactus-Projekt.</translation>
    </message>
    <message>
        <source>A newer version of Tactus saved this project (format %1; this version reads up to %2). Update Tactus to open it.</source>
        <translation>Eine neuere Version von Tactus hat dieses Projekt gespeichert (Format %1; diese Version liest bis %2). Aktualisieren Sie Tactus, um es zu öffnen.</translation>
    </message>
    <message>
        <source>The project is damaged: %1</source>
        <translation>Das Projekt ist beschädigt: %1</translation>
    </message>
    <message>
        <source>These settings are for “%1”.</source>
        <translation>Diese Einstellungen sind für „%1“.</translation>
    </message>
    <message>
        <source>This is neither a preset nor a result of Tactus.</source>
        <translation>Dies ist weder eine Vorlage noch ein Ergebnis von Tactus.</translation>
    </message>
    <message>
        <source>A body needs exactly one of the keys circle, box and polygon.</source>
        <translation>Ein Körper braucht genau einen der Schlüssel circle, box und polygon.</translation>
    </message>
    <message>
        <source>A body without a mass is fixed, so it has no velocity, spin or inertia.</source>
        <translation>Ein Körper ohne Masse ist fest und hat daher weder Geschwindigkeit noch Drall oder Trägheit.</translation>
    </message>
    <message>
        <source>A whole number is expected here.</source>
        <translation>Hier wird eine ganze Zahl erwartet.</translation>
    </message>
    <message>
        <source>No body has a mass, so nothing can move.</source>
        <translation>Kein Körper hat eine Masse, daher kann sich nichts bewegen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>„%1“ muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be three numbers.</source>
        <translation>„%1“ muss aus drei Zahlen bestehen.</translation>
    </message>
    <message>
        <source>A span of the type %1 cannot be on &quot;%2&quot;.</source>
        <translation>Eine Phase der Art %1 kann nicht auf „%2“ liegen.</translation>
    </message>
    <message>
        <source>A radius cannot be negative.</source>
        <translation>Ein Radius kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of %2 frames.</source>
        <translation>„%1“ muss eine Liste von %2 Bildern sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold numbers.</source>
        <translation>„%1“ muss Zahlen enthalten.</translation>
    </message>
    <message>
        <source>A style needs a positive rate and the track of a foot.</source>
        <translation>Ein Stil braucht eine positive Rate und die Spur eines Fußes.</translation>
    </message>
    <message>
        <source>This is not a style file: its schema is not %1.</source>
        <translation>Dies ist keine Stildatei: Ihr Schema ist nicht %1.</translation>
    </message>
    <message>
        <source>The stature must be positive.</source>
        <translation>Die Körpergröße muss positiv sein.</translation>
    </message>
    <message>
        <source>The line is longer than %1 MiB.</source>
        <translation>Die Zeile ist länger als %1 MiB.</translation>
    </message>
    <message>
        <source>%1 point with a likelihood below %2 became a gap (--min-likelihood).</source>
        <translation>%1 Punkt mit einer Wahrscheinlichkeit unter %2 wurde zur Lücke (--min-likelihood).</translation>
    </message>
    <message>
        <source>%1 points with a likelihood below %2 became gaps (--min-likelihood).</source>
        <translation>%1 Punkte mit einer Wahrscheinlichkeit unter %2 wurden zu Lücken (--min-likelihood).</translation>
    </message>
    <message>
        <source>The JSON holds no list of samples with a time, or with x and y.</source>
        <translation>Das JSON enthält keine Liste von Messpunkten mit einer Zeit oder mit x und y.</translation>
    </message>
    <message>
        <source>The tracks share too few times to be put on one clock.</source>
        <translation>Die Spuren teilen zu wenige Zeiten, um auf eine Uhr gebracht zu werden.</translation>
    </message>
    <message>
        <source>There are more than %1 tracks.</source>
        <translation>Es gibt mehr als %1 Spuren.</translation>
    </message>
    <message>
        <source>This is an old or a protected workbook. Save it as xlsx or CSV.</source>
        <translation>Dies ist eine alte oder geschützte Arbeitsmappe. Speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This is XML, not a table.</source>
        <translation>Dies ist XML, keine Tabelle.</translation>
    </message>
    <message>
        <source>No track has any position.</source>
        <translation>Keine Spur hat eine Position.</translation>
    </message>
    <message>
        <source>%1 track without any position was dropped.</source>
        <translation>%1 Spur ohne Positionen wurde verworfen.</translation>
    </message>
    <message>
        <source>%1 tracks without any position were dropped.</source>
        <translation>%1 Spuren ohne Positionen wurden verworfen.</translation>
    </message>
    <message>
        <source>The tracks differ in their units or clocks. Give them the same with --unit and --fps.</source>
        <translation>Die Spuren unterscheiden sich in Einheit oder Uhr. Gleichen Sie sie mit --unit und --fps an.</translation>
    </message>
    <message>
        <source>No row has a time.</source>
        <translation>Keine Zeile hat eine Zeit.</translation>
    </message>
    <message>
        <source>The table has more than %1 cells, the limit for a file of its size.</source>
        <translation>Die Tabelle hat mehr als %1 Zellen, die Grenze für eine Datei ihrer Größe.</translation>
    </message>
    <message>
        <source>%1 row ends early, on line %2. Its last cells are gaps.</source>
        <translation>%1 Zeile endet vorzeitig, Zeile %2. Ihre letzten Zellen sind Lücken.</translation>
    </message>
    <message>
        <source>%1 rows end early, the first on line %2. Their last cells are gaps.</source>
        <translation>%1 Zeilen enden vorzeitig, zuerst Zeile %2. Ihre letzten Zellen sind Lücken.</translation>
    </message>
    <message>
        <source>1 unfinished line was dropped: line %1, the last.</source>
        <translation>1 unvollständige Zeile wurde verworfen: Zeile %1, die letzte.</translation>
    </message>
    <message>
        <source>There are more than %1 columns.</source>
        <translation>Es gibt mehr als %1 Spalten.</translation>
    </message>
    <message>
        <source>No rows of numbers were found at the start of the file.</source>
        <translation>Am Anfang der Datei wurden keine Zahlenzeilen gefunden.</translation>
    </message>
    <message>
        <source>--columns names %1 columns, but the table has %2.</source>
        <translation>--columns nennt %1 Spalten, die Tabelle hat aber %2.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>The header has %1 cells, but the rows have %2. If commas are both decimal marks and delimiters, save the table with semicolons. Otherwise say what the columns hold with --columns.</source>
        <translation>Die Kopfzeile hat %1 Zellen, die Zeilen aber %2. Sind Kommas zugleich Dezimal- und Trennzeichen, speichern Sie die Tabelle mit Semikolons. Geben Sie sonst mit --columns an, was die Spalten enthalten.</translation>
    </message>
    <message>
        <source>It is not clear which columns hold x and y. Say what each holds with --columns, for example --columns t,x,y.</source>
        <translation>Es ist unklar, welche Spalten x und y enthalten. Geben Sie den Inhalt jeder Spalte mit --columns an, etwa --columns t,x,y.</translation>
    </message>
    <message>
        <source>No column of numbers was found beside the clock. Say what each column holds with --columns, for example --columns t,left,right.</source>
        <translation>Neben der Zeit wurde keine Zahlenspalte gefunden. Geben Sie den Inhalt jeder Spalte mit --columns an, etwa --columns t,left,right.</translation>
    </message>
    <message>
        <source>No column is named as the time, but “%1” may be it. Say what each column holds with --columns.</source>
        <translation>Keine Spalte ist als Zeit benannt, aber „%1“ könnte sie sein. Geben Sie den Inhalt jeder Spalte mit --columns an.</translation>
    </message>
    <message>
        <source>Some columns have a clock and others count frames. Give the frame rate with --fps.</source>
        <translation>Manche Spalten haben eine Uhr, andere zählen Bilder. Geben Sie die Bildrate mit --fps an.</translation>
    </message>
    <message>
        <source>The file has no clock, so times count frames. Give the frame rate with --fps to get seconds.</source>
        <translation>Die Datei hat keine Uhr, daher zählen die Zeiten Bilder. Geben Sie für Sekunden die Bildrate mit --fps an.</translation>
    </message>
    <message>
        <source>The file has a clock and no frame numbers, so --fps is not used.</source>
        <translation>Die Datei hat eine Uhr und keine Bildnummern, daher wird --fps nicht verwendet.</translation>
    </message>
    <message>
        <source>The file does not say what all of its columns hold. These were assumed: %1. --columns changes that.</source>
        <translation>Die Datei sagt nicht von allen Spalten, was sie enthalten. Angenommen wurde: %1. --columns ändert das.</translation>
    </message>
    <message>
        <source>There is no x column, so the motion is taken as vertical.</source>
        <translation>Es gibt keine x-Spalte, daher gilt die Bewegung als senkrecht.</translation>
    </message>
    <message>
        <source>There is no y column, so the motion is taken as horizontal.</source>
        <translation>Es gibt keine y-Spalte, daher gilt die Bewegung als waagrecht.</translation>
    </message>
    <message>
        <source>This XML is not a Tracker project.</source>
        <translation>Dieses XML ist kein Tracker-Projekt.</translation>
    </message>
    <message>
        <source>This is not an xlsx workbook. Save it as xlsx or CSV.</source>
        <translation>Dies ist keine xlsx-Arbeitsmappe. Speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. “%2” holds numbers too; choose with --sheet.</source>
        <translation>Das Blatt „%1“ wurde gelesen. Auch „%2“ enthält Zahlen; wählen Sie mit --sheet.</translation>
    </message>
    <message>
        <source>None of the sheets holds a table of numbers.</source>
        <translation>Keines der Blätter enthält eine Zahlentabelle.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>Es gibt kein Blatt „%1“. Die Blätter sind: %2.</translation>
    </message>
    <message>
        <source>The sheet is too large.</source>
        <translation>Das Blatt ist zu groß.</translation>
    </message>
    <message>
        <source>This is not valid XML (%1)</source>
        <translation>Dies ist kein gültiges XML (%1)</translation>
    </message>
    <message>
        <source>XML with a document type is not read.</source>
        <translation>XML mit Dokumenttyp wird nicht gelesen.</translation>
    </message>
    <message>
        <source>The XML is nested more than %1 deep.</source>
        <translation>Das XML ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends where a number is due.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet, wo eine Zahl folgen müsste.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>The JSON records have too few keys in common for a table.</source>
        <translation>Die JSON-Datensätze haben für eine Tabelle zu wenige gemeinsame Schlüssel.</translation>
    </message>
    <message>
        <source>The file has changed, or can no longer be read.</source>
        <translation>Die Datei hat sich geändert oder ist nicht mehr lesbar.</translation>
    </message>
    <message>
        <source>%1 row that belongs to no track was dropped.</source>
        <translation>%1 Zeile, die zu keiner Spur gehört, wurde verworfen.</translation>
    </message>
    <message>
        <source>%1 rows that belong to no track were dropped.</source>
        <translation>%1 Zeilen, die zu keiner Spur gehören, wurden verworfen.</translation>
    </message>
    <message>
        <source>Record %1: %2</source>
        <translation>Datensatz %1: %2</translation>
    </message>
    <message>
        <source>The file is cut short: it ends inside its header.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet in ihrem Kopf.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>There are %1 rows to analyse, and a velocity needs at least %2.</source>
        <translation>Es gibt %1 Zeilen zu analysieren; eine Geschwindigkeit braucht mindestens %2.</translation>
    </message>
    <message>
        <source>The clock is mostly gaps. Choose one stretch with --from and --to.</source>
        <translation>Die Uhr besteht überwiegend aus Lücken. Wählen Sie mit --from und --to einen Abschnitt.</translation>
    </message>
    <message>
        <source>The clock is uneven, so the readings are interpolated at steps of %1.</source>
        <translation>Die Uhr ist ungleichmäßig, daher werden die Werte in Schritten von %1 interpoliert.</translation>
    </message>
    <message>
        <source>One empty cell is interpolated.</source>
        <translation>Eine leere Zelle wird interpoliert.</translation>
    </message>
    <message>
        <source>%1 empty cells are interpolated.</source>
        <translation>%1 leere Zellen werden interpoliert.</translation>
    </message>
    <message>
        <source>A velocity needs at least two sensors, and there are %1.</source>
        <translation>Eine Geschwindigkeit braucht mindestens zwei Sensoren; vorhanden: %1.</translation>
    </message>
    <message>
        <source>There are %1 sensors. The limit is %2.</source>
        <translation>Es gibt %1 Sensoren. Die Grenze ist %2.</translation>
    </message>
    <message>
        <source>There are %1 positions for %2 columns of sensors.</source>
        <translation>Es gibt %1 Positionen für %2 Sensorspalten.</translation>
    </message>
    <message>
        <source>The sensors must lie at different, finite positions.</source>
        <translation>Die Sensoren müssen an verschiedenen, endlichen Positionen liegen.</translation>
    </message>
    <message>
        <source>There are %1 response times for %2 sensors.</source>
        <translation>Es gibt %1 Antwortzeiten für %2 Sensoren.</translation>
    </message>
    <message>
        <source>A response time cannot be negative.</source>
        <translation>Eine Antwortzeit kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>--min-speed must be below --max-speed.</source>
        <translation>--min-speed muss unter --max-speed liegen.</translation>
    </message>
    <message>
        <source>Up to %1 recordings can be compared at once, but %2 are given.</source>
        <translation>Bis zu %1 Aufnahmen lassen sich auf einmal vergleichen; angegeben sind aber %2.</translation>
    </message>
    <message>
        <source>A recording needs at least %1 samples a second, and must hold some sound but no more than %2 hours.</source>
        <translation>Eine Aufnahme braucht mindestens %1 Abtastwerte je Sekunde und muss Ton enthalten, aber nicht mehr als %2 Stunden.</translation>
    </message>
    <message>
        <source>The delay of %1 jumps by %2 at %3 s. That is an edit, or the sound or a device has moved.</source>
        <translation>Die Verzögerung von %1 springt bei %3 s um %2. Das ist ein Eingriff, oder die Schallquelle oder ein Gerät hat sich bewegt.</translation>
    </message>
    <message>
        <source>%1 has a cut of %2 at %3 s.</source>
        <translation>%1 hat bei %3 s einen Schnitt von %2.</translation>
    </message>
    <message>
        <source>%1 has an insertion of %2 at %3 s.</source>
        <translation>%1 hat bei %3 s eine Einfügung von %2.</translation>
    </message>
    <message>
        <source>The time from sound %1 to sound %2 differs too much between the recordings, but they may not be the same sounds.</source>
        <translation>Die Zeit von Geräusch %1 zu Geräusch %2 unterscheidet sich zwischen den Aufnahmen zu stark, aber es sind vielleicht nicht dieselben Geräusche.</translation>
    </message>
    <message>
        <source>The time from sound %1 to sound %2 differs by %3 between recordings, and the positions allow %4. Which one is wrong cannot be told.</source>
        <translation>Die Zeit von Geräusch %1 zu Geräusch %2 unterscheidet sich zwischen den Aufnahmen um %3, und die Positionen erlauben %4. Welche falsch ist, lässt sich nicht sagen.</translation>
    </message>
    <message>
        <source>%3 lacks about %4 between sound %1 and sound %2; the positions explain at most %5.</source>
        <translation>%3 fehlen zwischen Geräusch %1 und Geräusch %2 etwa %4; die Positionen erklären höchstens %5.</translation>
    </message>
    <message>
        <source>%3 has about %4 too much between sound %1 and sound %2; the positions explain at most %5.</source>
        <translation>%3 hat zwischen Geräusch %1 und Geräusch %2 etwa %4 zu viel; die Positionen erklären höchstens %5.</translation>
    </message>
    <message>
        <source>No jump in delay</source>
        <translation>Kein Sprung der Verzögerung</translation>
    </message>
    <message>
        <source>The delay follows one line wherever the sound is shared.</source>
        <translation>Die Verzögerung folgt einer Geraden, wo immer der Ton geteilt wird.</translation>
    </message>
    <message>
        <source>At %1 s in %2 the delays change as if the sound had moved, which could hide a cut.</source>
        <translation>Bei %1 s in %2 ändern sich die Verzögerungen, als hätte sich die Schallquelle bewegt; das könnte einen Schnitt verbergen.</translation>
    </message>
    <message>
        <source>Time between sounds</source>
        <translation>Zeit zwischen Geräuschen</translation>
    </message>
    <message>
        <source>This needs two impulses that the recordings share.</source>
        <translation>Dazu braucht es zwei Impulse, die die Aufnahmen teilen.</translation>
    </message>
    <message>
        <source>This needs the distance between the first two sounds, or positions.</source>
        <translation>Dazu braucht es den Abstand der ersten zwei Geräusche oder Positionen.</translation>
    </message>
    <message>
        <source>The time from each sound to the next differs no more than the positions allow.</source>
        <translation>Die Zeit von jedem Geräusch zum nächsten weicht nicht stärker ab, als die Positionen erlauben.</translation>
    </message>
    <message>
        <source>Shared sound</source>
        <translation>Geteilter Ton</translation>
    </message>
    <message>
        <source>One recording alone cannot be compared; open two or more together.</source>
        <translation>Eine Aufnahme allein lässt sich nicht vergleichen; öffnen Sie zwei oder mehr zusammen.</translation>
    </message>
    <message>
        <source>All %1 recordings are linked by sound that they share.</source>
        <translation>Alle %1 Aufnahmen sind durch geteilten Ton verbunden.</translation>
    </message>
    <message>
        <source>The recordings share no sound.</source>
        <translation>Die Aufnahmen teilen keinen Ton.</translation>
    </message>
    <message>
        <source>No sound links %1 to the other recordings.</source>
        <translation>Kein Ton verbindet %1 mit den anderen Aufnahmen.</translation>
    </message>
    <message>
        <source>One alignment</source>
        <translation>Eindeutige Ausrichtung</translation>
    </message>
    <message>
        <source>No other offset matches nearly as well.</source>
        <translation>Kein anderer Versatz passt annähernd so gut.</translation>
    </message>
    <message>
        <source>Own microphone</source>
        <translation>Eigenes Mikrofon</translation>
    </message>
    <message>
        <source>No two recordings have the same background noise.</source>
        <translation>Keine zwei Aufnahmen haben dasselbe Hintergrundrauschen.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same background noise, so one is a copy of the other.</source>
        <translation>%1 und %2 haben dasselbe Hintergrundrauschen; eine ist also eine Kopie der anderen.</translation>
    </message>
    <message>
        <source>There is too little background noise to compare.</source>
        <translation>Es gibt zu wenig Hintergrundrauschen zum Vergleichen.</translation>
    </message>
    <message>
        <source>Same impulses</source>
        <translation>Gleiche Impulse</translation>
    </message>
    <message>
        <source>No recording is placed by its impulses alone.</source>
        <translation>Keine Aufnahme ist allein durch ihre Impulse eingeordnet.</translation>
    </message>
    <message>
        <source>The impulses have the same waveform in every recording.</source>
        <translation>Die Impulse haben in jeder Aufnahme dieselbe Wellenform.</translation>
    </message>
    <message>
        <source>Bands agree</source>
        <translation>Bänder stimmen überein</translation>
    </message>
    <message>
        <source>This needs an impulse that is clear in the bands of three recordings.</source>
        <translation>Dazu braucht es einen Impuls, der in den Bändern dreier Aufnahmen klar ist.</translation>
    </message>
    <message>
        <source>Each band arrives with the rest of the sound.</source>
        <translation>Jedes Band kommt mit dem übrigen Schall an.</translation>
    </message>
    <message>
        <source>Triangles close</source>
        <translation>Dreiecke schließen sich</translation>
    </message>
    <message>
        <source>This needs a sound that three recordings share.</source>
        <translation>Dazu braucht es ein Geräusch, das drei Aufnahmen teilen.</translation>
    </message>
    <message>
        <source>The pairs agree with each other. This says nothing about edits.</source>
        <translation>Die Paare stimmen miteinander überein. Über Eingriffe sagt das nichts.</translation>
    </message>
    <message>
        <source>Some pairs were measured on an echo or on noise. This says nothing about edits.</source>
        <translation>Manche Paare wurden an einem Echo oder an Rauschen gemessen. Über Eingriffe sagt das nichts.</translation>
    </message>
    <message>
        <source>A cut in %1 could not have been seen.</source>
        <translation>Ein Schnitt in %1 wäre nicht zu sehen gewesen.</translation>
    </message>
    <message>
        <source>They share too little steady sound for a cut to show.</source>
        <translation>Sie teilen zu wenig gleichmäßigen Ton, als dass sich ein Schnitt zeigen würde.</translation>
    </message>
    <message>
        <source>To check for cuts, give the distance between the first two sounds.</source>
        <translation>Geben Sie den Abstand der ersten zwei Geräusche an, um auf Schnitte zu prüfen.</translation>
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
        <translation>Keine Anordnung passt zu den Ankünften: Die beste lässt %1 ms übrig, erlaubt sind %2 ms. Ein Gerät hat sich vielleicht bewegt, oder eine Position oder die Schallgeschwindigkeit ist falsch.</translation>
    </message>
    <message>
        <source>Placing needs sounds that at least %1 devices share, and only %2 share any.</source>
        <translation>Zum Orten braucht es Geräusche, die mindestens %1 Geräte teilen, doch nur %2 teilen welche.</translation>
    </message>
    <message>
        <source>Too few sounds to place anything: there are %1, and %2 more are needed, each from another place.</source>
        <translation>Zu wenige Geräusche zum Orten: Es gibt %1, und %2 weitere sind nötig, jedes von einem anderen Ort.</translation>
    </message>
    <message>
        <source>The sounds come from too few different places to fix the devices.</source>
        <translation>Die Geräusche kommen von zu wenigen verschiedenen Orten, um die Geräte festzulegen.</translation>
    </message>
    <message>
        <source>The legs have no length.</source>
        <translation>Die Beine haben keine Länge.</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>%1 frames, %2 Hz</source>
        <translation>%1 Bilder, %2 Hz</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>If copied</source>
        <translation>Wenn kopiert</translation>
    </message>
    <message>
        <source>Grip moved</source>
        <translation>Griff verschoben</translation>
    </message>
    <message>
        <source>Shortfall</source>
        <translation>Fehlstrecke</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Copied rotations</source>
        <translation>Kopierte Rotationen</translation>
    </message>
    <message>
        <source>Worst contact, mm</source>
        <translation>Schlechtester Kontakt, mm</translation>
    </message>
    <message>
        <source>Deepest penetration, mm</source>
        <translation>Tiefste Durchdringung, mm</translation>
    </message>
    <message>
        <source>Distance from the copied pose, rms, mm</source>
        <translation>Abstand zur kopierten Pose, RMS, mm</translation>
    </message>
    <message>
        <source>Error of reachFrac, rms</source>
        <translation>Fehler von reachFrac, RMS</translation>
    </message>
    <message>
        <source>Acceleration over the source&apos;s, 99.5th percentile</source>
        <translation>Beschleunigung relativ zur Quelle, 99,5. Perzentil</translation>
    </message>
    <message>
        <source>The skeleton of %1 is taken to be %2 m tall (--body-stature).</source>
        <translation>Das Skelett von %1 wird als %2 m groß angenommen (--body-stature).</translation>
    </message>
    <message>
        <source>--scale takes arms, legs and trunk, each from %1 to %2, as in arms=0.9,legs=0.95.</source>
        <translation>--scale erwartet arms, legs und trunk, jeweils von %1 bis %2, etwa arms=0.9,legs=0.95.</translation>
    </message>
    <message>
        <source>Give --%1 or --scale %1=…, not both.</source>
        <translation>Geben Sie --%1 oder --scale %1=… an, nicht beides.</translation>
    </message>
    <message>
        <source>What became of each contact</source>
        <translation>Was aus jedem Kontakt wurde</translation>
    </message>
    <message>
        <source>Source and result</source>
        <translation>Quelle und Ergebnis</translation>
    </message>
    <message>
        <source>Copied and solved</source>
        <translation>Kopiert und gelöst</translation>
    </message>
    <message>
        <source>New body</source>
        <translation>Neuer Körper</translation>
    </message>
    <message>
        <source>Contact error</source>
        <translation>Kontaktfehler</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Durchdringung</translation>
    </message>
    <message>
        <source>Style error: distance from the copied pose</source>
        <translation>Stilfehler: Abstand zur kopierten Pose</translation>
    </message>
    <message>
        <source>Error of the limbs&apos; extension (reachFrac)</source>
        <translation>Fehler der Gliedmaßenstreckung (reachFrac)</translation>
    </message>
    <message>
        <source>%1, from %2 s to %3 s, is %4 cm out of reach. The nearest grip that works is used: %5 m along, at %6°.</source>
        <translation>%1 ist von %2 s bis %3 s um %4 cm außer Reichweite. Der nächste mögliche Griff wird verwendet: bei %5 m und %6°.</translation>
    </message>
    <message>
        <source>%1, from %2 s to %3 s, is missed by %4 cm. No place was found that works with the other contacts.</source>
        <translation>%1 wird von %2 s bis %3 s um %4 cm verfehlt. Es fand sich keine Stelle, die zu den anderen Kontakten passt.</translation>
    </message>
    <message>
        <source>The take has no contacts, so the new body only follows its style.</source>
        <translation>Der Take hat keine Kontakte, daher folgt der neue Körper nur seinem Stil.</translation>
    </message>
    <message>
        <source>The new body cannot reach %1 of the %2 contacts.</source>
        <translation>Der neue Körper erreicht %1 der %2 Kontakte nicht.</translation>
    </message>
    <message>
        <source>All %1 contacts hold within %2 mm, with %3 of the grips moved into reach.</source>
        <translation>Alle %1 Kontakte halten auf %2 mm; %3 der Griffe wurden in Reichweite verschoben.</translation>
    </message>
    <message>
        <source>All %1 contacts hold within %2 mm, where copied rotations miss by up to %3 mm.</source>
        <translation>Alle %1 Kontakte halten auf %2 mm, wo kopierte Rotationen bis zu %3 mm danebenliegen.</translation>
    </message>
    <message>
        <source>A pole routine on a shorter dancer</source>
        <translation>Eine Pole-Kür mit einer kleineren Tänzerin</translation>
    </message>
    <message>
        <source>Shorter arms and legs keep every grip, hook and step.</source>
        <translation>Kürzere Arme und Beine behalten jeden Griff, Haken und Schritt.</translation>
    </message>
    <message>
        <source>Retarget</source>
        <translation>Übertragung</translation>
    </message>
    <message>
        <source>The same contacts on a body of other proportions.</source>
        <translation>Dieselben Kontakte mit einem Körper anderer Proportionen.</translation>
    </message>
    <message>
        <source>Animated skeleton (BVH)</source>
        <translation>Animiertes Skelett (BVH)</translation>
    </message>
    <message>
        <source>Joints as markers (TRC)</source>
        <translation>Gelenke als Marker (TRC)</translation>
    </message>
    <message>
        <source>Joint positions (CSV)</source>
        <translation>Gelenkpositionen (CSV)</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Multiplies the length of the upper arms and forearms.</source>
        <translation>Multipliziert die Länge der Ober- und Unterarme.</translation>
    </message>
    <message>
        <source>Multiplies the length of the thighs and shins, and with it the stride.</source>
        <translation>Multipliziert die Länge der Ober- und Unterschenkel und damit die Schrittlänge.</translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>Multiplies the length of the spine and the width of shoulders and hips.</source>
        <translation>Multipliziert die Länge der Wirbelsäule und die Breite von Schultern und Hüften.</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Faktoren</translation>
    </message>
    <message>
        <source>The arms, legs and trunk in one option.</source>
        <translation>Arme, Beine und Rumpf in einer Option.</translation>
    </message>
    <message>
        <source>Other skeleton</source>
        <translation>Anderes Skelett</translation>
    </message>
    <message>
        <source>A BVH, FBX or glTF file whose skeleton performs the take. By default it is the take&apos;s own.</source>
        <translation>Eine BVH-, FBX- oder glTF-Datei, deren Skelett den Take ausführt. Standard ist das des Takes.</translation>
    </message>
    <message>
        <source>Its stature</source>
        <translation>Seine Körpergröße</translation>
    </message>
    <message>
        <source>The height to give a skeleton whose file has no usable unit.</source>
        <translation>Die Größe für ein Skelett, dessen Datei keine brauchbare Einheit hat.</translation>
    </message>
    <message>
        <source>Its joints</source>
        <translation>Seine Gelenke</translation>
    </message>
    <message>
        <source>Says which bone of the other skeleton a joint is, where its name is not known.</source>
        <translation>Gibt an, welcher Knochen des anderen Skeletts ein Gelenk ist, wenn sein Name unbekannt ist.</translation>
    </message>
    <message>
        <source>Contact script</source>
        <translation>Kontaktskript</translation>
    </message>
    <message>
        <source>The contacts to keep. By default they are found in the take.</source>
        <translation>Die beizubehaltenden Kontakte. Standardmäßig werden sie im Take gefunden.</translation>
    </message>
    <message>
        <source>Easing time</source>
        <translation>Übergangszeit</translation>
    </message>
    <message>
        <source>How gradually the body adapts before and after a contact. A longer time is smoother, and keeps it away from the source&apos;s pose for longer.</source>
        <translation>Wie allmählich sich der Körper vor und nach einem Kontakt anpasst. Länger ist weicher und hält ihn länger von der Pose der Quelle fern.</translation>
    </message>
    <message>
        <source>Fail on any fault</source>
        <translation>Bei jedem Mangel scheitern</translation>
    </message>
    <message>
        <source>The exit status is 1 if the script has audit findings, or a contact cannot be reached.</source>
        <translation>Der Exit-Status ist 1, wenn das Skript Befunde hat oder ein Kontakt nicht erreichbar ist.</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>außer Reichweite</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>gehalten</translation>
    </message>
    <message>
        <source>Drag a plot</source>
        <translation>Diagramm ziehen</translation>
    </message>
    <message>
        <source>The script has audit findings (%1), and a bad span is a bad constraint. The first, at %2 s: %3</source>
        <translation>Das Skript hat Befunde (%1), und eine falsche Phase ist eine falsche Bedingung. Der erste, bei %2 s: %3</translation>
    </message>
    <message>
        <source>A limb goes %1 cm into the pole, the bar or the floor.</source>
        <translation>Ein Glied dringt %1 cm in die Stange, das Reck oder den Boden ein.</translation>
    </message>
    <message>
        <source>Audit findings: %1. Contacts out of reach: %2.</source>
        <translation>Befunde: %1. Kontakte außer Reichweite: %2.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>In %1 einfügen</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Ereignis einfügen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Annotate…</source>
        <translation>Notiz…</translation>
    </message>
    <message>
        <source>Draw surface</source>
        <translation>Fläche zeichnen</translation>
    </message>
    <message>
        <source>Draw ruler</source>
        <translation>Maßstab zeichnen</translation>
    </message>
    <message>
        <source>For friction, draw the surface, or give its normal or the radii of a pair.</source>
        <translation>Zeichnen Sie für die Reibung die Fläche, oder geben Sie ihre Normale oder die Radien eines Paares an.</translation>
    </message>
    <message>
        <source>Things fall towards rising y. If these are image coordinates, set --y-down.</source>
        <translation>Die Dinge fallen zu steigendem y. Falls dies Bildkoordinaten sind, setzen Sie --y-down.</translation>
    </message>
    <message>
        <source>The body lacks %1. Say which they are with --body-joint.</source>
        <translation>Dem Körper fehlen %1. Geben Sie sie mit --body-joint an.</translation>
    </message>
    <message>
        <source>Its joints do not hang from each other as a body&apos;s do. Say which they are with --body-joint.</source>
        <translation>Seine Gelenke hängen nicht wie die eines Körpers aneinander. Geben Sie sie mit --body-joint an.</translation>
    </message>
    <message>
        <source>Retargeting needs the hips and both legs, and the take lacks %1. Say which they are with --joint.</source>
        <translation>Die Übertragung braucht die Hüfte und beide Beine, und dem Take fehlen %1. Geben Sie sie mit --joint an.</translation>
    </message>
    <message>
        <source>Retargeting needs at least three frames.</source>
        <translation>Die Übertragung braucht mindestens drei Bilder.</translation>
    </message>
    <message>
        <source>Joints are hidden in %1 of %2 frames. Straight lines bridge the gaps.</source>
        <translation>In %1 von %2 Bildern sind Gelenke verdeckt. Geraden überbrücken die Lücken.</translation>
    </message>
    <message>
        <source>Change the files</source>
        <translation>Dateien ändern</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add files…</source>
        <translation>Dateien &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>&amp;Files of this item</source>
        <translation>&amp;Dateien dieses Eintrags</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>Es wurde nichts exportiert. %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Merge next</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Als %1</translation>
    </message>
    <message>
        <source>Bar at hands</source>
        <translation>Reck an den Händen</translation>
    </message>
    <message>
        <source>Leaves the floor. The weight is on: %1.</source>
        <translation>Verlässt den Boden. Das Gewicht liegt auf: %1.</translation>
    </message>
    <message>
        <source>Stays on the floor.</source>
        <translation>Bleibt am Boden.</translation>
    </message>
    <message>
        <source>The ball leaves a contact faster than it came. Something struck it, or it spins and the normal of the surface has to be given.</source>
        <translation>Der Ball verlässt einen Kontakt schneller, als er kam. Etwas hat ihn geschlagen, oder er hat Drall und die Normale der Fläche muss angegeben werden.</translation>
    </message>
    <message>
        <source>Further columns</source>
        <translation>Weitere Spalten</translation>
    </message>
    <message>
        <source>No fixed surface explains this contact.</source>
        <translation>Keine feste Fläche erklärt diesen Kontakt.</translation>
    </message>
    <message>
        <source>Signal and threshold</source>
        <translation>Signal und Schwelle</translation>
    </message>
    <message>
        <source>Sound and video need FFmpeg&apos;s libraries, and those that Tactus was built with cannot be loaded (%1).</source>
        <translation>Ton und Video brauchen die Bibliotheken von FFmpeg, und die, mit denen Tactus gebaut wurde, lassen sich nicht laden (%1).</translation>
    </message>
    <message>
        <source>next hop too small</source>
        <translation>nächster Sprung zu klein</translation>
    </message>
    <message>
        <source>The file is nested more than %1 deep.</source>
        <translation>Die Datei ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Node %1 has more than one parent.</source>
        <translation>Knoten %1 hat mehr als einen Elternknoten.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short near byte %1.</source>
        <translation>Die Datei ist nahe Byte %1 beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The body floats: nothing bears its weight for %1 s, yet the hips arch by only %2 m. A jump of that length needs at least %3 m.</source>
        <translation>Der Körper schwebt: %1 s lang trägt nichts sein Gewicht, doch der Bogen der Hüfte ist nur %2 m hoch. Ein Sprung dieser Dauer braucht mindestens %3 m.</translation>
    </message>
    <message>
        <source>Floats above the floor.</source>
        <translation>Schwebt über dem Boden.</translation>
    </message>
    <message>
        <source>another speed</source>
        <translation>andere Geschwindigkeit</translation>
    </message>
    <message>
        <source>partly replaced</source>
        <translation>teilweise ersetzt</translation>
    </message>
    <message>
        <source>finding: %1</source>
        <translation>Befund: %1</translation>
    </message>
    <message>
        <source>doubt: %1</source>
        <translation>Zweifel: %1</translation>
    </message>
    <message>
        <source>also matches at %1 s, by %2 %</source>
        <translation>passt auch bei %1 s, zu %2 %</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Does not match</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Same speed</source>
        <translation>Gleiche Geschwindigkeit</translation>
    </message>
    <message>
        <source>This needs many sounds, shared over most of the overlap.</source>
        <translation>Dafür braucht es viele gemeinsame Geräusche über den größten Teil der Überlappung.</translation>
    </message>
    <message>
        <source>All recordings run as fast as each other.</source>
        <translation>Alle Aufnahmen laufen gleich schnell.</translation>
    </message>
    <message>
        <source>%1 runs %2 % slower than %3.</source>
        <translation>%1 läuft %2 % langsamer als %3.</translation>
    </message>
    <message>
        <source>%1 runs %2 % faster than %3.</source>
        <translation>%1 läuft %2 % schneller als %3.</translation>
    </message>
    <message>
        <source>%1 A source or device that moves can do that too.</source>
        <translation>%1 Eine bewegte Quelle oder ein bewegtes Gerät kann das auch bewirken.</translation>
    </message>
    <message>
        <source>%1 One of them was changed.</source>
        <translation>%1 Eine der beiden wurde verändert.</translation>
    </message>
    <message>
        <source>No other sound</source>
        <translation>Kein fremder Ton</translation>
    </message>
    <message>
        <source>No recording stops matching the others.</source>
        <translation>Keine Aufnahme hört auf, zu den anderen zu passen.</translation>
    </message>
    <message>
        <source>From %2 to %3 s, %1 lacks what the others hear and holds other sound.</source>
        <translation>Von %2 bis %3 s fehlt in %1, was die anderen hören, und sie enthält anderen Ton.</translation>
    </message>
    <message>
        <source>From %2 to %3 s, %1 does not match %4. Sound was replaced in one, or drowned by a noise.</source>
        <translation>Von %2 bis %3 s passt %1 nicht zu %4. In einer wurde der Ton ersetzt oder von einem Geräusch übertönt.</translation>
    </message>
    <message>
        <source>From %2 to %3 s, %1 does not match the others. Sound was replaced, or drowned by a noise.</source>
        <translation>Von %2 bis %3 s passt %1 nicht zu den anderen. Der Ton wurde ersetzt oder von einem Geräusch übertönt.</translation>
    </message>
    <message>
        <source>Either %1 lacks %2 at %3 s, or as much was put into %4.</source>
        <translation>Entweder fehlen in %1 bei %3 s %2, oder ebenso viel wurde in %4 eingefügt.</translation>
    </message>
    <message>
        <source>Either %1 has %2 put in at %3 s, or as much was cut from %4.</source>
        <translation>Entweder wurden in %1 bei %3 s %2 eingefügt, oder ebenso viel wurde aus %4 geschnitten.</translation>
    </message>
    <message>
        <source>%1 A recorder that drops samples does the same.</source>
        <translation>%1 Ein Rekorder, der Abtastwerte verliert, bewirkt dasselbe.</translation>
    </message>
    <message>
        <source>No recording is placed against another.</source>
        <translation>Keine Aufnahme ist an einer anderen ausgerichtet.</translation>
    </message>
    <message>
        <source>%1 matches about as well when it is shifted by %2.</source>
        <translation>%1 passt um %2 verschoben etwa ebenso gut.</translation>
    </message>
    <message>
        <source>The impulses in %1 have another waveform than the rest share. It holds another event, or heard this one from another side.</source>
        <translation>Die Impulse in %1 haben eine andere Wellenform als in den übrigen. Sie enthält ein anderes Ereignis oder hat dieses von einer anderen Seite gehört.</translation>
    </message>
    <message>
        <source>A few sounds begin together, but their waveforms differ, as is usual far apart. Another event with the same rhythm would fit too.</source>
        <translation>Einige Geräusche beginnen gemeinsam, doch ihre Wellenformen unterscheiden sich, wie bei großem Abstand üblich. Ein anderes Ereignis mit demselben Rhythmus würde auch passen.</translation>
    </message>
    <message>
        <source>In %1 the band at %2 Hz arrives %3 after the rest of the sound. An echo can do that too.</source>
        <translation>In %1 kommt das Band bei %2 Hz %3 nach dem Rest des Geräuschs an. Ein Echo kann das auch bewirken.</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>das Bild</translation>
    </message>
    <message>
        <source>sound that only one file holds</source>
        <translation>Ton, den nur eine Datei enthält</translation>
    </message>
    <message>
        <source>edits made alike in all files</source>
        <translation>gleiche Bearbeitungen in allen Dateien</translation>
    </message>
    <message>
        <source>cuts</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>cuts shorter than %1</source>
        <translation>Schnitte unter %1</translation>
    </message>
    <message>
        <source>%1 A third recording would tell which.</source>
        <translation>%1 Eine dritte Aufnahme würde es entscheiden.</translation>
    </message>
    <message>
        <source>%1 No other recording shows which.</source>
        <translation>%1 Keine andere Aufnahme entscheidet es.</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>No check found an edit. %1</source>
        <translation>Keine Prüfung fand eine Bearbeitung. %1</translation>
    </message>
    <message>
        <source>restitution %1 at the fastest bounce</source>
        <translation>Stoßzahl %1 beim schnellsten Aufprall</translation>
    </message>
    <message>
        <source>The replay ends at %1.</source>
        <translation>Die Nachbildung endet bei %1.</translation>
    </message>
    <message>
        <source>Restitution varies with speed. It is stated for an approach at %1, and differs by %2 at a very slow one.</source>
        <translation>Die Stoßzahl hängt von der Geschwindigkeit ab. Sie gilt für eine Annäherung mit %1 und weicht bei einer sehr langsamen um %2 ab.</translation>
    </message>
    <message>
        <source>Positions that only repeat the frame before were left out: %1.</source>
        <translation>Ausgelassene Positionen, die nur das vorige Bild wiederholen: %1.</translation>
    </message>
    <message>
        <source>The video was converted from another rate. Its frames were put back on an even clock, %1 %2 apart.</source>
        <translation>Das Video wurde von einer anderen Bildrate umgerechnet. Seine Bilder wurden wieder auf gleiche Abstände von %1 %2 gesetzt.</translation>
    </message>
    <message>
        <source>Frames seem to be dropped while the clock goes on, first at %1 %2. No arc is fitted across such a place.</source>
        <translation>Es scheinen Bilder zu fehlen, ohne dass die Uhr es zeigt, zuerst bei %1 %2. Über solche Stellen wird kein Bogen angepasst.</translation>
    </message>
    <message>
        <source>Positions that were filled in along straight lines were left out: %1.</source>
        <translation>Ausgelassene Positionen, die entlang von Geraden aufgefüllt waren: %1.</translation>
    </message>
    <message>
        <source>A median filter has cut off the turning points. Positions left out there: %1.</source>
        <translation>Ein Medianfilter hat die Umkehrpunkte abgeschnitten. Dort ausgelassene Positionen: %1.</translation>
    </message>
    <message>
        <source>The positions are smoothed over about %1 samples, as by a low-pass filter. The uncertainties allow for that; unfiltered data gives smaller ones.</source>
        <translation>Die Positionen sind über etwa %1 Messpunkte geglättet, wie von einem Tiefpass. Die Unsicherheiten berücksichtigen das; ungefilterte Daten ergeben kleinere.</translation>
    </message>
    <message>
        <source>Two tracks swap their labels, first at %1 %2. They were swapped back.</source>
        <translation>Zwei Spuren tauschen ihre Namen, zuerst bei %1 %2. Der Tausch wurde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>At these sensors the pulse has another shape or overlaps another, so they are left out: %1.</source>
        <translation>An diesen Sensoren hat der Puls eine andere Form oder überlappt einen anderen, daher sind sie ausgelassen: %1.</translation>
    </message>
    <message>
        <source>obscured</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>the acceleration in flight is %1</source>
        <translation>die Beschleunigung im Flug ist %1</translation>
    </message>
    <message>
        <source>%1 hits %2 and stays with it, with mass ratio %3</source>
        <translation>%1 trifft %2 und bleibt daran haften, mit dem Massenverhältnis %3</translation>
    </message>
    <message>
        <source>%1 hits %2 with mass ratio %3</source>
        <translation>%1 trifft %2 mit dem Massenverhältnis %3</translation>
    </message>
    <message>
        <source>No contacts were found; %1.</source>
        <translation>Es wurden keine Kontakte gefunden; %1.</translation>
    </message>
    <message>
        <source>the mean restitution over %1 of them is %2</source>
        <translation>die mittlere Stoßzahl über %1 davon ist %2</translation>
    </message>
    <message>
        <source>A body that is first seen as it is struck is taken to have been at rest.</source>
        <translation>Für einen Körper, der erst beim Stoß zu sehen ist, wird angenommen, dass er vorher ruhte.</translation>
    </message>
    <message>
        <source>%1 may hold changes that the recovered work lacks.</source>
        <translation>%1 enthält vielleicht Änderungen, die der wiederhergestellten Arbeit fehlen.</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened or last saved in this window.</source>
        <translation>%1 wurde seit dem Öffnen oder letzten Speichern in diesem Fenster geändert.</translation>
    </message>
    <message>
        <source>Overwrite the project?</source>
        <translation>Das Projekt überschreiben?</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes. Save under another name to keep both.</source>
        <translation>Beim Überschreiben gehen diese Änderungen verloren. Speichern Sie unter einem anderen Namen, um beides zu behalten.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>Cannot record the finished files here: %1</source>
        <translation>Die fertigen Dateien lassen sich hier nicht vermerken: %1</translation>
    </message>
    <message>
        <source>The outputs “%1” and “%2” are the same file.</source>
        <translation>Die Ausgaben „%1“ und „%2“ sind dieselbe Datei.</translation>
    </message>
    <message>
        <source>Cannot write in this folder: %1</source>
        <translation>In diesen Ordner lässt sich nicht schreiben: %1</translation>
    </message>
</context>
</TS>
