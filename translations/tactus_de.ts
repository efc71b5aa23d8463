<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>tactus</name>
    <message>
        <source>More than %1 pairs of bodies can meet within one step. Move the bodies apart, or shorten the time step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock goes back here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A delay of %1 s is too long for this many sensors. Raise --min-speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no sound or picture that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a sound or video file, or it is damaged or unfinished. Playlists are not followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: its tracks cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The correction &quot;%1&quot; should read like &quot;split leftFoot@floor at 3.2&quot;, and start with one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its track of the kind &quot;%1&quot; cannot be decoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since the project was saved. Check that your corrections still apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import preview…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Report (PDF, HTML)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report of the whole &amp;project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result (&amp;JSON)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main table (&amp;CSV)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages of figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus and minus zoom. Shift with an arrow key pans or turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the example…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that had moved were found again by their content: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the project with its settings and corrections?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactus ended with unsaved work on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for a table without a clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what each column holds. For several tracks, type names such as ball_x and ball_y. Any other name makes a channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frame rate (Hz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder holds no file that “%1” reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: files of other kinds left out: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stream may hold at most 4 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot record the finished files here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a synthetic e&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import preview…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close this item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table on show (CSV)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure “%1”…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as command &amp;line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;orrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel, or select &amp;nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;lay or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame &amp;back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame &amp;forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the &amp;second cursor here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Analyse between the cursors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a plot for one end of the range and Shift-click for the other, or zoom in on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse the &amp;whole recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in on the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Tactus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the table as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sound output could be opened, so this plays in silence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 joints, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joint&apos;s name has more than %1 letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Give --decimal point or --decimal comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in column “%2” is not a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in column “%2” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has the time of line %1, but other values. With --columns, name a column that tells tracks apart, or leave out a clock that is too coarse and give --fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 row without a time was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows without a time were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 repeated row was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 repeated rows were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 row was dropped because its track has another for the same frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows were dropped because their tracks have others for the same frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 row was out of time order and was sorted in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows were out of time order and were sorted in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A track can have at most %1 samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object in curly brackets is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys here are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list in square brackets is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list must have %1 to %2 entries, and it has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text in quotation marks is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be positive, and it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must not be negative, and it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must lie between %1 and %2, and it is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two numbers in square brackets are expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type an entry to add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, but got “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save these settings by name, apply saved ones, or reset them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the same file with another analysis that suits it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as a preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to a &amp;file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Load from a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps in the sound are filled with silence (%1, the first at %2 s, %3 s in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound whose timestamps overlap is left out (in %1 places, the first at %2 s, %3 s in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timestamps start again, and the sound is simply joined there (in %1 places, the first at %2 s, by %3 s in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot keep the decoded sound in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the decoded sound back from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When did things touch, and what does that tell us?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop trajectories, motion capture, or recordings of one event on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthetic examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursors %1 and %2, apart by %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a table in UTF-8 or UTF-16 text, xlsx or JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not recording at this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of the file unpacks to more than %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of contact. The types are pole-grip, pole-hook, floor-plant, floor-drag and contact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends before it starts, and lacks &quot;wraps&quot;: true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ends of the bar must be apart and about level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a contact script: it has no list &quot;spans&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This corner repeats its neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The polygon has no area, or its edges cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The polygon is concave or crosses itself at this corner. It must be convex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No body is named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is fixed, so a string cannot hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--normal needs %1 numbers, not all of them 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--normal must have a direction, but all its numbers are zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--surface is for plane tracks. In three dimensions, give --normal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes two different points as X1,Y1,X2,Y2, but got “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --y-down or --y-up, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactus report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Tactus %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sensors, %2 samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impulse norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codec</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a recording of %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a recording of unknown length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, counted in frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 at %3 Hz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution of surface %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracker noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated bounces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Departure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene, with impulses and forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal impulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction impulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 frames, %3 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings: %1, over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 files were analysed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A substrate is a JSON object with “positions”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not understood. A substrate has “positions”, “response_tau”, “mode” (pulse or step) and “differentiate” (true or false).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a built-in substrate or a substrate file, but not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--make custom needs --substrate FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--substrate takes a file. For this one, give --built-in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be [x, y, z] or [x, y], in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--band takes one to %1 frequencies between %2 and %3 Hz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--reference must be one of the files, but is “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The correction “%1” names a file that is not open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions name “%1”, which is not one of the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drive needs a velocity other than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a velocity of %1 the pulse would fall between steps of %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drive would have more than %1 readings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A velocity needs at least two sensors that are not rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has %1 MiB, and the limit for its kind is %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: it ends where %1 is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: it is smaller than its header says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name must be one line of 1 to %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is repeated: bodies[%2] has it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock starts again here, going from %1 to %2. Put each recording in a file of its own, or name a column that tells tracks apart with --columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times in “%1” end in a count of frames. Give the frame rate with --fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times in “%1” do not seem to be seconds. Give their unit with --time-unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some positions are in %1 and others in %2. Leave out one kind with --columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A correction is “reject sensor NAME”, “reject pulse T” or “note pulse T TEXT”, but got “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive reads its thresholds from the recording and uses speed, so it sees low steps and works on a treadmill. Schmitt is the published trigger on distance alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schmitt trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take is a loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contact that is held from the end into the start becomes one span.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact starts below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One distance for every track, in place of the method&apos;s own. A larger one finds more contacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact ends above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One distance for every track, in place of the method&apos;s own. A larger one joins contacts that chatter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two distances, in metres, at which one track&apos;s contacts start and end. Dragging the edge of a band sets them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast a foot must slide for a drag. A higher speed leaves more plants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floor contact is a drag when more than this share of its frames is faster than the drag speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantity in each cell: the arrival in the column&apos;s file minus that in the row&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file whose clock is the time axis of plots and aligned audio. By default it is the clearest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impulse threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a sound must rise above what went before. Higher values keep only the loudest impulses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centres of the narrow bands that cross-check each impulse. The first gives cycles, phase and the ringing traces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The full width of each band. A narrower one rings for longer, and mixes in more echoes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses only this channel of each file, counted from 1. By default stereo is averaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy or its original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>band displaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must lie between %2 and %3, but is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be one of %2, but is “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a number, but got “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting “%1” has the wrong kind of value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” must end in one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project by itself, without other files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window opens up to %1 files at a time. The command line takes any number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures the velocity of a pulse along a line of sensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pulses, or the readings that were made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds impacts in trajectories, with their normal, restitution and friction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns frame numbers into seconds. Without it, a file that has no clock is analysed in frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says which unit the file&apos;s lengths are in. The numbers are not converted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y points down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions are image coordinates. This is the default for pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y points up, even in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For pixel positions that count upwards from the bottom of the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of a table&apos;s time column. Seconds, unless its header says otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says what each column of a table holds, in order: t, frame, track, x, y, z, NAME_x, any other name for a channel, or - to leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says whether 1,234 is a little over one or a little over a thousand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet of a workbook to read. By default, the one that holds numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least likelihood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point that its tracker scored lower than this becomes a gap. By default 0.6 for DeepLabCut, and no point is left out otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows what a file holds, and how it was understood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file names no unit of length. --unit gives one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y is taken to point down, as in an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y is taken to point up. --y-down changes that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice the noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured less replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track to replay. By default it is the file&apos;s first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes the direction of the surface that the ball meets most squarely. A single bounce needs it to give friction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the mass is spread, which decides how much speed friction turns into spin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hollow ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No track is named “%1”. The tracks are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the gravity, restitution, friction and drag that reproduce a trajectory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated path and residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poor fit: the replay misses the recording by %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gravity %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restitution %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>friction %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay follows the recording within %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %1 tracks, this is “%2”, replayed as if it were alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay starts at %1, with the first clear flight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 glitch was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 glitches were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball stops bouncing at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball bounces with a restitution of 0.8 until it rests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angled wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A falling ball hits a leaning wall and keeps falling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glancing blow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball grazes a ramp, and neither velocity component changes sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galilean cannon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A light ball falls just above one ten times as heavy, and is shot upwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>String going taut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bob falls on a slack string, which snaps taut, and then swings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skid into rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bowling ball skids, then rolls on at 5/7 of its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blow passes through a row of touching balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball drops on six crates. Lower the iterations to see them sway and jitter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Micro-bounces and jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residual of the last iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residual of each iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detectors against the truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 N·s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives every body this restitution in place of its own: the share of the approach speed that a bounce gives back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives every body this friction coefficient in place of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resting speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slower approach does not bounce. Lower it to see micro-bounces; raise it and bodies settle sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes of the velocity solver in each step. With too few, stacks sag, sway and jitter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver&apos;s step. A shorter one makes lasting contacts stiffer and takes longer; bounces do not depend on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to simulate, in place of the scene&apos;s own duration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of the tracks for each second. It does not change the motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds Gaussian noise of this standard deviation to each coordinate of the tracks that are exported and analysed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that the tracker loses a body in a frame, which leaves its cells empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another seed gives other noise and loses other frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends the tracks to every impact detector, and scores each against the true contacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a rigid-body scene, and list its true contacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks of the moving bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bounced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stuck (swinging)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stuck (went taut)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stuck (rolling)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 in %3 s; %4 % of the energy is left at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 in %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 impacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lasting contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lasting contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has no clear impact, so only false alarms are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The detector “%1” does best: it finds %2 of %3, with %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 clear impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 clear impacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 false alarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 false alarms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resting speed %1 m/s, %2 in each step of %3 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too much happened at once for every bounce to get its own time: %1 came up to one step early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 of %2 contacts are shown. JSON output has them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An impact is clear when its bodies have no other within %1 frames. Errors are medians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a span at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge with the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change type to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note on this span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a bar through both hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames, %2 Hz, stature %3 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 samples, %2 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observed path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unrolled pole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unrolled bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Performance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table counts frames. Give their rate with --fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in %2, which is not a length. Its numbers are taken as they stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the pole meets the floor: the two level coordinates, in metres and in the file&apos;s own axes, or none. By default it is found from the take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pole radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the pole and the bar; 0.0225 m unless a script says otherwise. Distances are to the axis, so it changes no span.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two ends of a bar to grip or hook, in metres and in the file&apos;s own axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes %2 numbers with commas between them, but got “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the span at a time, such as &quot;split leftFoot@floor at 3.2&quot;. The verbs are add, move-start, move-end, split, merge, retype, reject and annotate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The correction “%1” finds no span to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script to audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds this script&apos;s spans against the recording, in place of finding spans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any finding of the audit makes the exit status 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact spans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What touched what, when, and who carried the weight, from motion capture or distance tracks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script as choreography</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proximity weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pole routine&apos;s distance tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthetic distances of hands, legs and feet from a pole and the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pole routine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A synthetic dancer circles a pole, drags a foot, takes off, inverts and hooks a knee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stride</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cadence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touch-down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lands below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaves above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proximity to the pole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proximity to the bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proximity to the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 grip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 grips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 other contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 other contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pole was found at (%1, %2, %3) m, to within %4 mm (--pole).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No contact in %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit finds nothing wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit has %1 finding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit has %1 findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances alone cannot tell a drag from a plant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground moves under the feet at %1 m/s, like a treadmill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds are hands and feet that stay put on something that the take does not show, such as a rung. A bar can be placed (--bar).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>head or shoulder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plant walks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drag lifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stale end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>published</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scaled by stature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay against time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift and cuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the fitted line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One play on six phones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bat&apos;s crack and a glove&apos;s thud, heard from six seats by phones with clocks of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of six is cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same play, with a quarter of a second cut out of one recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Microphones from claps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty claps from all over a hall are enough to map the eight phones that heard them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to export, because no recording shares sound with the reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions need “devices”, an object keyed by file name, or “sources”, a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 recordings aligned, and consistent. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 recordings aligned; the verdict is inconclusive. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 recordings aligned, but inconsistent. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the first sound to the second took %1 to %2 s: over %3 m, a mean speed of %4 to %5 m/s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound gives only distances, so the map may be turned or mirrored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consistent is not authentic: only the time in which the files share sound was checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aligned mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay from the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2: %3 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval less travel time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From sound %1 to sound %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles at %1 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase at %1 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sound %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, lasting sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From above, with 95 % ellipses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance between sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far apart the first two sounds were made. It lets a cut between them show, and gives the time and speed of a ball&apos;s flight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the speed of sound, in place of the one given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns delays into path lengths, and distances into limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON file with the positions of devices and sounds. With both, a cut of a few milliseconds shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places the devices and sounds whose positions are not given. It needs five devices or more, and many sounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files begin at the same instant, as on recorders with GPS. Known devices can then locate a single sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far off the positions may be. Too small a value accuses honest files, and a large one hides short cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--correct takes “add FILE@TIME”, “drop FILE@TIME”, “move FILE@TIME -&gt; FILE@TIME” or “note FILE@TIME -&gt; TEXT”, but got “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds that you have added, moved, dropped or annotated, by file and by the time in that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings of one event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delays, drift, cuts and a verdict for sound and video recordings of one event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aligned and band-passed audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shares no sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1 s from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>also matches at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>±</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>insertion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or the opposite in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or something has moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least likeness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit residual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands differ by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lasting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AB + BC − AC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst %1 of %2 triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasting sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited in here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band at %1 ± %2 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band at %1 ± %2 Hz: zoom in to see it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aligned on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waveforms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up. Change it if the figure lies on its side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the floor is along the up axis. By default, under the resting feet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The performer&apos;s height. Thresholds scale with it, and so does a take that has no unit. By default it comes from the body&apos;s proportions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says which of the file&apos;s points a joint is, where its name is not known. A+B is the middle of two points, and none leaves the joint out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Performer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a file with several bodies, the prefix of the one to use. By default, the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out everything before this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out everything after this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--from must be earlier than --to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one input at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--skip-done needs the -o FILE of the run that it resumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With many files, -o writes csv, json, jsonl, html or pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input file is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input has changed since the project was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one project file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report is written as html, pdf, json or jsonl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--help lists the options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A figure is saved as svg, pdf or png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the first %2 of %3 rows. HTML and CSV hold them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no analysis named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select, and place the time cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the second cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan, or turn a 3D scene (with Shift, pan it)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a dashed line with a grip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change that threshold or time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom (with Ctrl, the vertical axis)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit that plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct, copy or save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab, then + and −</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a plot and zoom it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift with an arrow key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan or turn that plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The menus show all other keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Tactus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactus %1, a workbench for contact events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is built with Qt Charts and FFTW, which put this program under the GNU General Public License, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The German and Spanish texts are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the window. Give a subcommand, such as “tactus impacts FILE”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies that overlapped at the start, or lay beyond their strings, were moved: %1 in all, first “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of contacts is full at %1 entries, and ends at %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A style file needs a take. Distance tracks have no joints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--band names %1, which is no track here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The correction “%1” finds no sound there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions list %1 sounds, but %2 were found. They are paired in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pulse reaches all sensors at once, as far as can be told: its speed is at least %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity is ambiguous, because the drive repeats: %1 %2 fit equally well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity is ambiguous: %1 %2 fit equally well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These sensors do not show the pulse, and are left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These sensors lie far off the line, and are left out. Check their positions: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These sensors are reversed, which is allowed for: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sensors see the pulse differently, through noise or because it changes shape. A wave that spreads as it goes has no single velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ladder of delays is made for speeds from %1 to %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pulse: the sensors read steps, and a plateau fits every delay alike. Switch differentiation on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pulse that stands out from the noise crosses the sensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pulse is rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pulse travels at %1 %2, towards %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strongest of %4 pulses travels at %1 %2, towards %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>higher positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sensors read steps, so their readings are differentiated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These sensors never change, and are left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a single pulse, space the sensors unevenly, or rule out the rivals with a lowest and a highest speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pulses repeat every %1 %2, and the fastest velocity that fits is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 pulses are measured in a stretch in which the array never rests. Choose a time range to measure others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no clock, so times count its rows. Give --fps for seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A correction names a pulse at %1, and there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sensor “%1” to reject.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed of sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clap and its echo pass eight microphones, one of them wired the wrong way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pulse at 2 units a second crosses eight slow sensors whose readings rise and stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rival velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the sensors read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differentiated: the steps become pulses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With each sensor&apos;s response undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity of each pulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voting cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells&apos; votes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well the sensors agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrivals less the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--follow reads standard input, so it cannot be combined with --make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore pulses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header “%1” is not a position. Head each sensor&apos;s column with its position, or give --spacing, --positions or --substrate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fit gives any velocity, with its uncertainty. The coincidence detector lets cells with fixed delays vote, and is good to a few percent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit one pulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coincidence detector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differentiate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the plateau of a step sensor into a pulse that can be timed. Switch it off to see every cell fire alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the sensors read steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weakest pulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a share of the strongest. Lower it to measure faint pulses and echoes too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules out slower pulses, and so the slow rivals of a periodic drive. It sets the detector&apos;s longest delay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules out faster pulses, such as crosstalk that reaches all sensors at once. It sets the detector&apos;s shortest delay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rungs of the detector&apos;s ladder. More give a finer velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voting cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity is the mean over this many of the best cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each column&apos;s sensor lies, in place of the numbers in the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places the sensors evenly, this far apart, in the order of the columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Substrate file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON with positions, response_tau, mode and differentiate. A known response is undone, which sharpens the pulses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in substrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the positions and responses from one of the four standard substrates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The substrate file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyses synthetic readings of this substrate, in place of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the pulse that is made. Several give one pulse each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White noise added to the drive, as a share of the pulse&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readout noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White noise added to the readings, as a share of the largest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the pulse without end, which makes its velocity ambiguous.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rows are made. By default, as many as the pulses need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From one row that is made to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another seed gives other noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the result by hand: “reject sensor NAME”, “reject pulse T” or “note pulse T TEXT”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors at pulse %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no pulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reversed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not timed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a table of sensors or --make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an event to %1 at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an event at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotate the event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note on this event:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along the surface that is hit. Its normal gives the friction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along something of known length, then enter that length under “Ruler&apos;s length”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare v1 and v2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contacts found by both: %1. Only by %2: %3. Only by %4: %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No contacts were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing moves by more than its noise, so there are no contacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hits %2 with restitution %3 and mass ratio %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string of length %1 goes taut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mean restitution of %1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the restitution is %1 and the friction at least %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the restitution is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mean restitution is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out of the mean, as no fixed surface explains them: %1 of %2 contacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction needs a normal that does not come from the velocities: draw the surface, or give its normal or the bodies&apos; radii.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the given masses, momentum is not conserved in every collision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This detector&apos;s velocities include gravity, which biases the restitution. Those of fit do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One metre is %1 in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks with fewer than %1 positions were not searched: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The correction “%1” has no effect: that track has no event or too few samples there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How contacts are found. fit is the most accurate, v1 and v2 are the published rules, and wavelet also tells how sharp each contact is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a contact must stand out, in standard deviations. Higher finds fewer. Unless given: %1 for fit, %2 for v2, %3 for wavelet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second detector&apos;s k, when both compared detectors have one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppression window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v2: a peak hides lower ones within this many samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v2: the velocities are taken this many samples from the peak. More keeps a long contact out of them, but lets more gravity in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reversal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v1: count falling that turns into rising, or every reversal along one axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling to rising</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any along x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any along y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any along z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs two detectors side by side, and lists what both found and what only one did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives no friction and no tangential change of velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit no surfaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes no normal from contacts that lie in a line, as those on stairs do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction at right angles to the surface, in the file&apos;s axes. It makes friction measurable for the impacts within 60° of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn surfaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line along a surface. Each impact takes its normal from the nearest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity of what is hit, in the file&apos;s units. Restitution is measured against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets how much speed a body loses when it grips, and so tells more contacts that slid from those that stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radii</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file&apos;s unit. Two tracks then collide only where they touch, and the line of centres gives the normal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In any one unit. Collisions are then checked for momentum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units in a metre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pixels, or other units of the file, make a metre. Results are then in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ends of something whose length is known. Results are then in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruler&apos;s length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true length of the ruler, which sets the scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale from gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the acceleration in flight for gravity. Results are then in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The acceleration of free fall, which sets the scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows this video at the cursor&apos;s time, with the tracks and normals over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video&apos;s time when the tracks&apos; clock reads zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin in the video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pixel at which calibrated tracks have their origin. Without it, positions are taken for pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels in a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the video&apos;s pixels make one unit of the tracks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out all other tracks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files form one scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the tracks of all files together, so that they can collide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes an event by hand: “add TRACK T”, “move TRACK T NEW_T”, “reject TRACK T” or “note TRACK T TEXT”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its unit is %1, but that of an earlier file of the scene is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some files of the scene count frames and others seconds. Give --fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In some files of the scene y points down, and in others up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale in samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modulus and exponents of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scalogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normals by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path and contact normals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs %2 numbers, one for each axis of the tracks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be above zero for “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--compare takes two of fit, v1, v2 and wavelet, such as v1,v2, but got “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 names “%2”, but the tracks are: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only one of --scale, --ruler and --scale-from-gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scale from gravity needs times in seconds. Give --fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No track is in free flight, so gravity cannot give the scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count against threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approach speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution against speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction ≥</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approaching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regimes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration in flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise, 2σ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the threshold to find more or fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reversals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples and fitted arcs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--video-origin takes a pixel as X,Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tracks count frames, so showing a video needs --fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fit: fitted arcs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v1: reversal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v2: impulse norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wavelet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>velocity jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was struck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gained energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>went through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 travels %2 m while planted, at %3 m/s at %4 s. A plant may pivot, but not travel more than %5 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lifts to %2 m at %3 s. A drag may travel, but not rise above %4 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 m away at %3 s. A contact ends at %4 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been leaving for %2 s when its span ends: it is %3 m away, after moving off at %4 m/s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still arriving for %2 s after its span starts: it is %3 m away, and closes in at %4 m/s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This span of %1 lies outside the recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording shows no contact %1: the effector or the surface is lacking, or they never meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes %2 contacts in a row, with releases as short as %3 s. They are probably one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 touches for only %2 s, which is too brief to bear anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing bears the weight for %1 s, longer than any jump. A contact or a prop is missing, or the floor is misplaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contact %1 cannot have the type &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An added span must end after it starts, at %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left knee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right knee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pelvis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, pole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overhead, %1 m up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the head and shoulders, %1 m up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the hips, %1 m up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towards the feet, %1 m up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns %1°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It slides %1 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 regrips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 grips the bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 grips the pole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hooks the bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hooks the pole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drags over the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drags %2 m over the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes to the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes contact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held across the loop&apos;s seam.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks %1 steps, %2° round the pole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes off. The pole holds all the weight: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hangs. The bar holds all the weight: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Climbs off the floor. The weight is on: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floor section, with nothing on the pole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes upright again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contacts need at least two frames, and there are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two columns are named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--joint: the file has no joint or marker &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--joint: &quot;%1&quot; is not one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--subject: the file has no body called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds %1 bodies, and &quot;%2&quot; is used (--subject).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No foot, ankle, heel or toe was found among its names (%1). Say which they are, as in --joint leftFoot=NAME --joint rightFoot=NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lengths are in %1 (--unit).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It states no unit, and shows too little of the body to tell one. Give it with --unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file states no unit. It is read in %1, which gives a human size (--unit).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no unit that gives a human size, so the body is scaled to a stature of %1 m (--stature, --unit).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take does not show the stature, so %1 m is assumed (--stature).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stature is %1 m, from the body&apos;s proportions (--stature).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 the body is %2 m tall. If that is wrong, give the unit with --unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up is %1, as the format says (--up).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up is %1, from the way the body stands (--up).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor is at 0, where the feet rest (--floor).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor is at %1 m, just under where the feet rest (--floor).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no clock, and contacts are judged by speed. Give the frame rate with --fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feet are not seen in any frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first frame is a rest pose, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contact of %1 cannot start at %2 m and end nearer, at %3 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not move, so there is nothing to replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has only %2 usable samples of motion, and a replay needs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The given normal does not lie in the plane of the motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball does not leave the surface by more than the noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too little is seen of the motion around the bounce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bounce was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is taken to start without spin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball grips at its first bounce, as it would with any friction above %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One bounce cannot tell friction from a tilt of the surface. Give its normal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The surface is taken to be smooth, so its normal lies along the change of velocity. With friction, the true restitution differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bounce changes the speed along the surface: it is smooth, or the ball does not slip on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion leaves its best plane by %1 % of its size, and the model is flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball under gravity follows the recording only until time %1. Analyse up to there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball under gravity, among fixed straight surfaces, does not move like this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball leaves a contact faster than it came, so something struck it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model does not follow the recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flights are too short or too noisy to show drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag is taken to be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball slows along a straight line, as in a skid. Gravity and friction cannot be told apart without a flight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no bounce, the motion is taken as one free flight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene asks for %1 positions, and the limit is %2. Lower its duration or its frame rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene asks for %1 steps of a body, and the limit is %2. Lower its duration or its iterations, or lengthen its time step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drag on “%1” acts within less than a step. Set the time step to %2 s or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--correct takes “add TRACK T”, “move TRACK T NEW_T”, “reject TRACK T” or “note TRACK T TEXT”, but got “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The detector finds %1 events, and the limit is %2. Raise --k, choose another detector or analyse a shorter time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track “%1” has no z axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few samples: finding a contact takes at least %1 positions of one track, and the longest has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a pipe or a device. Use - to read standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON object has more than %1 keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compressed sound may last %1 hours at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample rate changes between %1 and %2 Hz within the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One damaged piece of sound is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 damaged pieces of sound are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This video has no sound track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a sound file, or its sound is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound has %1 channels at %2 Hz. The limits are %3 channels, and %4 to %5 Hz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no channel %1: the file has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is unfinished. Its sound ends at %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound track is empty, or too damaged to decode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its two channels cancel each other, so channel %1 is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel %1 of its %2 is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has sound but no picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video is damaged: it cannot be decoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 joints or markers, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 frames of %2 points, and the limit is %3 positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header declares %1 frames, but the file holds %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joint has %1 channels, and only 0 to 6 can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position or rotation channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but found &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 does not have the %2 values that the skeleton declares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: it declares %1 frames and holds %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame time, %1 s, cannot be right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unfinished last frame was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: it ends before its first frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no markers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its header is damaged: the frame rate is %1 and the scale %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a C3D file: its signature is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: it ends before its parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its processor type is not Intel, DEC or MIPS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged or of a version that cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It declares more data than its buffers hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refers to &quot;%1&quot;. Only a .bin file in the same folder is opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an FBX file: its signature is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only version 2 of glTF can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a glTF file: its asset or buffers are malformed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a TRC file: it does not start with PathFileType.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line with Frame#, Time and the markers&apos; names is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has no time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time does not rise: %1 s follows %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has %1 cells, where %2 are due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no skeleton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its animation holds values that are not numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds %1 animations. The fullest, &quot;%2&quot;, was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is one of the inputs. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Tactus project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer version of Tactus saved this project (format %1; this version reads up to %2). Update Tactus to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These settings are for “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither a preset nor a result of Tactus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body needs exactly one of the keys circle, box and polygon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body without a mass is fixed, so it has no velocity, spin or inertia.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No body has a mass, so nothing can move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be three numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A span of the type %1 cannot be on &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A radius cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of %2 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A style needs a positive rate and the track of a foot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a style file: its schema is not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stature must be positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 point with a likelihood below %2 became a gap (--min-likelihood).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points with a likelihood below %2 became gaps (--min-likelihood).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON holds no list of samples with a time, or with x and y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tracks share too few times to be put on one clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 tracks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an old or a protected workbook. Save it as xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is XML, not a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No track has any position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 track without any position was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tracks without any position were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tracks differ in their units or clocks. Give them the same with --unit and --fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row has a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than %1 cells, the limit for a file of its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 row ends early, on line %2. Its last cells are gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows end early, the first on line %2. Their last cells are gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 unfinished line was dropped: line %1, the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows of numbers were found at the start of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--columns names %1 columns, but the table has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has %1 cells, but the rows have %2. If commas are both decimal marks and delimiters, save the table with semicolons. Otherwise say what the columns hold with --columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which columns hold x and y. Say what each holds with --columns, for example --columns t,x,y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column of numbers was found beside the clock. Say what each column holds with --columns, for example --columns t,left,right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is named as the time, but “%1” may be it. Say what each column holds with --columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some columns have a clock and others count frames. Give the frame rate with --fps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no clock, so times count frames. Give the frame rate with --fps to get seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a clock and no frame numbers, so --fps is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not say what all of its columns hold. These were assumed: %1. --columns changes that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no x column, so the motion is taken as vertical.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no y column, so the motion is taken as horizontal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This XML is not a Tracker project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an xlsx workbook. Save it as xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet “%1” was read. “%2” holds numbers too; choose with --sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the sheets holds a table of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid XML (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML with a document type is not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: it ends where a number is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON records have too few keys in common for a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed, or can no longer be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 row that belongs to no track was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows that belong to no track were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: it ends inside its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 rows to analyse, and a velocity needs at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock is mostly gaps. Choose one stretch with --from and --to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock is uneven, so the readings are interpolated at steps of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One empty cell is interpolated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 empty cells are interpolated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A velocity needs at least two sensors, and there are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 sensors. The limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 positions for %2 columns of sensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sensors must lie at different, finite positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 response times for %2 sensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A response time cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--min-speed must be below --max-speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to %1 recordings can be compared at once, but %2 are given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording needs at least %1 samples a second, and must hold some sound but no more than %2 hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delay of %1 jumps by %2 at %3 s. That is an edit, or the sound or a device has moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either %1 lacks %2 at %3 s, or as much was put into %4. A third recording would tell which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either %1 has %2 put in at %3 s, or as much was cut from %4. A third recording would tell which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a cut of %2 at %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an insertion of %2 at %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time from sound %1 to sound %2 differs too much between the recordings, but they may not be the same sounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time from sound %1 to sound %2 differs by %3 between recordings, and the positions allow %4. Which one is wrong cannot be told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 lacks about %4 between sound %1 and sound %2; the positions explain at most %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 has about %4 too much between sound %1 and sound %2; the positions explain at most %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No jump in delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs lasting sound from one place, shared over most of the overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delay follows one line wherever the sound is shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 s in %2 the delays change as if the sound had moved, which could hide a cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time between sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs two impulses that the recordings share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs the distance between the first two sounds, or positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time from each sound to the next differs no more than the positions allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One recording alone cannot be compared; open two or more together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 recordings are linked by sound that they share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recordings share no sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sound links %1 to the other recordings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no lasting sound that could repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other offset matches nearly as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound repeats: %1 and %2 match about as well when shifted by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own microphone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two recordings have the same background noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have the same background noise, so one is a copy of the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is too little background noise to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same impulses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recording is placed by its impulses alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The impulses have the same waveform in every recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The impulses in %1 line up with the others, but their waveforms differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds another event: its impulses match the others by %2, while those match each other by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs an impulse that is clear in the bands of three recordings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 the band at %2 Hz arrives %3 after the rest of the sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each band arrives with the rest of the sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a sound that three recordings share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pairs agree with each other. This says nothing about edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some pairs were measured on an echo or on noise. This says nothing about edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cut in %1 could not have been seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They share too little steady sound for a cut to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To check for cuts, give the distance between the first two sounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No check found an edit. A cut shorter than %1 could have gone unseen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No arrangement fits the arrivals: the best leaves %1 ms, and %2 ms is allowed. A device may have moved, or a position or the speed of sound may be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing needs sounds that at least %1 devices share, and only %2 share any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few sounds to place anything: there are %1, and %2 more are needed, each from another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sounds come from too few different places to fix the devices.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
