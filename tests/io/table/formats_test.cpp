#include <minizip/zip.h>

#include <map>

#include "tests/io/table/table_file.h"
#include "tests/support/suite.h"

namespace tactus::testing {

class FormatsTest : public QObject {
    Q_OBJECT

    static void writeZip(const TableFile& file, const std::map<std::string, std::string>& members) {
        zipFile zip = zipOpen(file.path().c_str(), APPEND_STATUS_CREATE);
        for (const auto& [name, bytes] : members) {
            zipOpenNewFileInZip(zip, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr,
                                Z_DEFLATED, Z_DEFAULT_COMPRESSION);
            zipWriteInFileInZip(zip, bytes.data(), bytes.size());
            zipCloseFileInZip(zip);
        }
        zipClose(zip, nullptr);
    }

    static std::string property(const std::string& name, const std::string& content) {
        return "<property name='" + name + "'>" + content + "</property>";
    }

    static std::string object(const std::string& type, const std::string& content) {
        return "<object class='org.opensourcephysics." + type + "'>" + content + "</object>";
    }

    /// The axes stand at (10, 20) in the image, turned a quarter to the left, with 2 px a metre.
    static std::string trackerProject() {
        const auto mark = [](const std::string& frame, const std::string& x, const std::string& y) {
            return property(frame, object("Frame", property("x", x) + property("y", y)));
        };
        const std::string marks = property(
            "framedata", mark("[0]", "0", "0") + mark("[2]", "10", "16") + mark("[4]", "4", "20"));
        const std::string axes = property("xorigin", "10") + property("yorigin", "20") +
                                 property("angle", "90") + property("xscale", "2") +
                                 property("yscale", "2");
        return object(
            "TrackerPanel",
            property("videoclip", object("VideoClip", property("startframe", "2") +
                                                          property("starttime", "500"))) +
                property("clipcontrol", object("Control", property("delta_t", "40"))) +
                property("coords",
                         object("Coords",
                                property("framedata", property("[0]", object("Frame", axes))))) +
                property("length_unit", "m") +
                property("tracks",
                         property("item", object("PointMass", property("name", "cart") + marks)) +
                             property("item", object("DynamicParticle", marks))));
    }

    /// Each is a name, a file, and its format, unit, direction of y and tracks.
    static void addTools(std::initializer_list<std::array<const char*, 3>> cases) {
        for (const auto& [name, text, expected] : cases) {
            QTest::newRow(name) << QByteArray(text) << QString(expected);
        }
    }

    static void addVideoTrackers() {
        addTools({
            {"Tracker, many masses",
             "#multi:\n\tmass A\t\tmass "
             "B\t\nt\tx\ty\tx\ty\t\n0,0\t1\t2\t\t\t\n1,0E-1\t1\t2\t3\t4\t\n",
             "Tracker;;up;mass A: 0 1 2, 0.1 1 2 | mass B: 0 nan nan, 0.1 3 4"},
            {"Tracker, side by side", "A;;;B;;\nt;x;y;t;x;y\n0;1;2;0,5;3;4\n;;;1;5;6\n",
             "Tracker;;up;A: 0 1 2 | B: 0.5 3 4, 1 5 6"},
            {"Kinovea",
             "#Kinovea Trajectory data export\n#T X Y\n\n# left hip\n1.150 1,5 2 \n1.158 1,6 2 "
             "\n\n# knee\n0.1 3 4 \n",
             "Kinovea;;up;left hip: 1.15 1.5 2, 1.158 1.6 2 | knee: 0.1 3 4"},
            {"Kinovea 0.8",
             "#Kinovea Trajectory data export\n#T X Y\n0:00:00:00 1 2\n0:00:01:04 3 "
             "4\n\n\n0:00:00:00 5 6\n\n\n",
             "Kinovea;;up;1: 0 1 2, 1.04 3 4 | 2: 0 5 6"},
            {"Kinovea in milliseconds",
             "#Kinovea Trajectory data export\n#T X Y\n\n# a\n0 1 2\n40 3 4\n",
             "Kinovea;;up;a: 0 1 2, 0.04 3 4"},
            {"Kinovea's sheet",
             "Track;;\nLabel :;a;\nCoords (x,y:px; "
             "t:time)\nx;y;t\n1;2;0:00:00:04\n;;\nTrack;;\nLabel :;b;\nx;y;t\n3;4;0:00:00:04\n",
             "Kinovea;px;up;a: 0.04 1 2 | b: 0.04 3 4"},
            {"an XML spreadsheet",
             "<?xml version='1.0'?><Workbook "
             "xmlns:ss='urn:schemas-microsoft-com:office:spreadsheet'>"
             "<Worksheet><Row><Cell><Data>x</Data></Cell><Cell><Data>y</Data></Cell><Cell><Data>t</"
             "Data></Cell></Row>"
             "<Row><Cell ss:Index='3'><Data>0</Data></Cell></Row>"
             "<Row "
             "ss:Index='5'><Cell><Data>1</Data></Cell><Cell><Data>2</Data></Cell><Cell><Data>3</"
             "Data></Cell></Row></Worksheet></Workbook>",
             "XML spreadsheet;;up;ball: 0 nan nan, 3 1 2"},
            {"Kinovea's CSV", "\"Time\";\"a/0/X\";\"a/0/Y\"\n\"0,5\";\"1,5\";\"2\"\n",
             "Table;;up;a/0: 0.5 1.5 2"},
            {"DeepLabCut",
             "scorer,n,n,n\nbodyparts,nose,nose,nose\ncoords,x,y,likelihood\n0,1,2,0.9\n1,3,4,0."
             "1\n",
             "DeepLabCut;px;down;nose: 0 1 2, 1 nan nan"},
            {"DeepLabCut's labels",
             "scorer,,,n,n\nindividuals,,,m1,m1\nbodyparts,,,tail,tail\ncoords,,,x,y\nlabeled-data,"
             "v,img3.png,1,2\n",
             "DeepLabCut;px;down;m1/tail: 0 1 2"},
            {"SLEAP", "track,frame_idx,instance.score,A.x,A.y,A.score\nf,3,1,1,2,0.3\nm,3,1,3,4,\n",
             "SLEAP;px;down;f/A: 3 1 2 | m/A: 3 3 4"},
            {"TrackMate 7",
             "LABEL,ID,TRACK_ID,POSITION_X,POSITION_Y,POSITION_Z,POSITION_T,FRAME\n"
             "Label,Spot ID,Track ID,X,Y,Z,T,Frame\n,,,(micron),(micron),(micron),(min),\n"
             "ID1,1,0,3,4,0,0.5,1\nID2,2,0,1,2,0,0,0\nID3,3,,9,9,0,0,0\nID4,4,0,8,8,0,0.5,1\n",
             "TrackMate;µm;down;0: 0 1 2, 30 3 4"},
            {"TrackMate 3",
             " ,Label,ID,TRACK_ID,POSITION_X,POSITION_Y,POSITION_Z,POSITION_T,FRAME\n1,ID1,1,7,1,2,"
             "3,4,4\n2,ID2,2,None,1,2,3,4,4\n",
             "TrackMate;;down;7: 4 1 2 3"},
            {"TrackNet", "Frame,Visibility,X,Y\n0,1,5,6\n1,0,0,0\n",
             "TrackNet;px;down;ball: 0 5 6, 1 nan nan"},
            {"TrackNet's tennis",
             "file "
             "name,visibility,x-coordinate,y-coordinate,status\n0000.jpg,0,,,\n0001.jpg,2,5,6,0\n",
             "TrackNet;px;down;ball: 0 nan nan, 1 5 6"},
            {"TrackNet's labels", "Frame,Ball,x,y\n0,1,0.5,0.25\n1,0,-1,-1\n",
             "TrackNet;;down;ball: 0 0.5 0.25, 1 nan nan"},
        });
    }

    static void addLaboratoryTools() {
        addTools({
            {"MOT", "1,1,10,20,4,6,1,1,0.8\n1,2,30,20,4,6,1,1,1\n2,1,11,20,4,6,1,1,1\n",
             "MOT;px;down;1: 1 12 23, 2 13 23 | 2: 1 32 23"},
            {"TUM", "# timestamp tx ty tz qx qy qz qw\n1.5 1 2 3 0 0.6 0 0.8\n",
             "TUM;m;up;pose: 1.5 1 2 3"},
            {"Logger Pro",
             "\"Video: Time (s)\",\"Video: X (px)\",\"Video: Y (px)\",\"Video: X Velocity (px/s)\","
             "\"Video: Y Velocity (px/s)\",\"Video: X 2 (px)\",\"Video: Y 2 "
             "(px)\"\n0,1,2,0,0,3,4\n",
             "Logger Pro;px;up;1: 0 1 2 | 2: 0 3 4"},
            {"Logger Pro's text",
             "Vernier Format 2\nthrow\nVideo\nTime\tX\tY\nt\tx\ty\ns\tm\tm\n\n0\t1\t2\n",
             "Logger Pro;m;up;ball: 0 1 2"},
            {"Qualisys",
             "NO_OF_FRAMES\t2\nFREQUENCY\t100\nEVENT\thit\t2\t0.01\nMARKER_"
             "NAMES\theel\n1\t2\t3\n0\t0\t0\n",
             "Qualisys;mm;up;heel: 0 1 2 3, 0.01 nan nan nan"},
            {"Qualisys with a clock and types",
             "NO_OF_FRAMES\t2\nFREQUENCY\t100\nMARKER_NAMES\ta\tb\n11\t0."
             "1\t1\t2\t3\tMeasured\t4\t5\t6\tMeasured\n"
             "12\t0.11\t1\t2\t3\tMeasured\tNULL\tNULL\tNULL\t-\n",
             "Qualisys;mm;up;a: 0.1 1 2 3, 0.11 1 2 3 | b: 0.1 4 5 6, 0.11 nan nan nan"},
            {"Qualisys bodies",
             "NO_OF_FRAMES\t1\nFREQUENCY\t100\nBODY_NAMES\tbat\n\nFrame\tTime\tbat "
             "X\tY\tZ\tRoll\n1\t0\t1\t2\t3\t9\n",
             "Qualisys;mm;up;bat: 0 1 2 3"},
            {"OptiTrack 1.21",
             "Format Version,1.21,Capture Start Time,,Export Frame Rate,120,Length "
             "Units,Centimeters\n\n,,Bone,Bone,Bone,Bone,Bone,Bone\n"
             ",,hip,hip,hip,hip,hip,hip\n,,1,1,1,1,1,1\n,,Rotation,Rotation,Rotation,Position,"
             "Position,Position\n"
             "Frame,Time,X,Y,Z,X,Y,Z\n60,0.5,9,9,9,1,2,3\n",
             "OptiTrack;cm;up;hip: 0.5 1 2 3"},
        });
    }

    static void addJsonShapes() {
        addTools({
            {"JSON records", R"([{"t":0,"x":1,"y":2},{"y":NaN,"x":3,"t":1}])",
             "JSON;;up;ball: 0 1 2, 1 nan nan"},
            {"JSON Lines", "{\"t\":0,\"a\":{\"x\":1,\"y\":2}}\n{\"t\":1,\"a\":null}\n",
             "JSON;;up;a: 0 1 2, 1 nan nan"},
            {"JSON columns", R"({"fps":2,"unit":"px","x":[1,3],"y":[2,4]})",
             "JSON;px;down;ball: 0 1 2, 0.5 3 4"},
            {"JSON rows", R"({"columns":["y","x","t"],"data":[[2,1,0]]})", "JSON;;up;ball: 0 1 2"},
            {"JSON by row number", R"({"t":{"0":0,"1":1},"x":{"0":1,"1":3},"y":{"0":2,"1":4}})",
             "JSON;;up;ball: 0 1 2, 1 3 4"},
            {"JSON tracks",
             R"({"tracks":[{"name":"a","t":[0],"x":[1],"y":[2]},{"id":7,"points":[{"t":1,"pos":[3,4,5]}]}]})",
             "JSON;;up;a: 0 1 2 | 7: 1 3 4 5"},
            {"Kinovea's JSON",
             R"({"data":{"positions":[{"name":"m","time":0,"value":[9,9]}],"timeseries":[
                 {"name":"hip","timeUnit":"ms","dataUnit":"cm","time":[0,40],"data":{"0":[[1,2],[3,4]]}}]}})",
             "JSON;cm;up;hip: 0 1 2, 0.04 3 4"},
        });
    }

private slots:
    void readsEachTool_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        addVideoTrackers();
        addLaboratoryTools();
        addJsonShapes();
    }

    void readsEachTool() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const TableFile file(text.toStdString());
        QVERIFY_CONTAINS(refusalOf(file), "read as");
        const TrackSet set = file.tracks();
        QCOMPARE(QString::fromStdString(set.source.format + ';' + set.source.unit) +
                     (set.source.yDown ? ";down;" : ";up;") + listed(set),
                 expected);
    }

    void theLikelihoodCutIsASetting() {
        const TableFile file(
            "scorer,n,n,n\nbodyparts,a,a,a\ncoords,x,y,likelihood\n0,1,2,0.9\n1,3,4,0.1\n");
        QVERIFY_CONTAINS(warningsOf(file.tracks().source), "1 point with a likelihood below 0.6");
        QCOMPARE(listed(file.tracks({.minLikelihood = 0})), "a: 0 1 2, 1 3 4");
    }

    void otherJsonIsNotATable() {
        const TableFile scene(
            R"({"bodies":[{"name":"a","position":[0,1]},{"name":"b","position":[2,3]}]})");
        QVERIFY(io::outlineOf(scene.path()).trackNames.empty());
        QVERIFY_CONTAINS(refusalOf(TableFile(R"([{"t":0,"x":1,"y":2},{"t":1,"x":"no","y":2}])")),
                         "Record 2: “no”");
    }

    void readsATrackerProjectInItsOwnAxes() {
        const TableFile packed("");
        writeZip(packed, {{"cart.trk", trackerProject()}, {"videos/cart.mp4", "video"}});
        for (const TrackSet& set : {TableFile(trackerProject()).tracks(), packed.tracks()}) {
            QCOMPARE(set.tracks.size(), 1);
            const Track& cart = set.tracks[0];
            QCOMPARE(cart.size(), 2);
            QCOMPARE_NEAR(cart.t[1], 0.58, 1e-12);
            QCOMPARE_NEAR(cart.axes[0][0], 2, 1e-12);
            QCOMPARE_NEAR(cart.axes[1][1], 3, 1e-12);
            QCOMPARE(set.source.unit, "m");
        }
    }

    void readsLongColumnsAsPandasWritesThem() {
        std::string rows = "{\"0\":0";
        for (int row = 1; row < 20'000; ++row) {
            rows += ",\"" + std::to_string(row) + "\":" + std::to_string(row) + ".5";
        }
        const TrackSet set =
            TableFile("{\"t\":" + rows + "},\"x\":" + rows + "},\"y\":" + rows + "}}").tracks();
        QCOMPARE(set.tracks.at(0).size(), 20'000);
        QCOMPARE(set.tracks[0].axes[1].back(), 19'999.5);
    }

    void aChangedFileIsConvertedAgain() {
        const TableFile file(R"({"t": [0, 1], "x": [1, 2], "y": [3, 4]})");
        QCOMPARE(listed(file.tracks()), "ball: 0 1 3, 1 2 4");
        std::ofstream(file.path()) << R"({"t": [0, 1], "x": [1, 2], "y": [3, 5]})";
        QCOMPARE(listed(file.tracks()), "ball: 0 1 3, 1 2 5");
    }

    void refusesXmlThatCouldExpand() {
        QVERIFY_CONTAINS(
            refusalOf(TableFile("<?xml version='1.0'?><!DOCTYPE a [<!ENTITY b 'c'>]><a/>")),
            "document type");
        const std::string nested = QByteArray("<object>").repeated(100).toStdString();
        QVERIFY_CONTAINS(refusalOf(TableFile(nested)), "nested more than 64");
    }

    void readsTheSheetThatHoldsNumbers() {
        const auto sheet = [](const std::string& last) {
            return "<worksheet><row r='2'><c r='B2' t='s'><v>0</v></c><c r='C2' t='s'><v>1</v></c>"
                   "<c r='E2' t='inlineStr'><is><t>y</t></is></c></row>"
                   "<row r='3'><c r='B3' s='1'><v>0</v></c><c><f>1+0.234</f><v>1.234</v></c><c "
                   "r='E3'><v>2</v></c></row>"
                   "<row r='5'><c r='B5' s='1'><v>1.7361111111111112E-5</v></c><c "
                   "r='C5'><v>3</v></c>" +
                   last + "</row></worksheet>";
        };
        const TableFile file("");
        writeZip(
            file,
            {{"xl/workbook.xml",
              "<workbook xmlns:r='r'><sheet name='Notes' r:id='1'/><sheet name='Drop' r:id='2'/>"
              "<sheet name='Slip' r:id='3'/></workbook>"},
             {"xl/_rels/workbook.xml.rels",
              "<all><Relationship Id='1' Target='a.xml'/><Relationship Id='2' Target='/xl/b.xml'/>"
              "<Relationship Id='3' Target='c.xml'/></all>"},
             {"xl/sharedStrings.xml",
              "<sst><si><t>Time</t></si><si><r><t>x "
              "</t></r><r><t>(cm)</t></r><rPh><t>?</t></rPh></si></sst>"},
             {"xl/styles.xml",
              "<styles><numFmt numFmtId='164' formatCode='mm:ss.0'/><cellXfs><xf numFmtId='0'/>"
              "<xf numFmtId='164'/></cellXfs></styles>"},
             {"xl/a.xml", "<worksheet><row><c t='s'><v>0</v></c></row></worksheet>"},
             {"xl/b.xml", sheet("<c r='E5'><v>4</v></c>")},
             {"xl/c.xml", sheet("<c r='E5' t='str'><v>four</v></c>")}});
        const TrackSet set = file.tracks();
        QCOMPARE(listed(set), "ball: 0 1.234 2, 1.5 3 4");
        QCOMPARE(set.source.unit, "cm");
        QVERIFY_CONTAINS(warningsOf(set.source), "“Slip” holds numbers too");
        QVERIFY_CONTAINS(refusalOf(file, {.sheet = "Slip"}), "line 5: “four”");
        QVERIFY_CONTAINS(refusalOf(file, {.sheet = "None"}), "Notes, Drop, Slip");
        std::filesystem::resize_file(file.path(), 200);
        QVERIFY_CONTAINS(refusalOf(file), "damaged");
    }

    /// A title, dates at 20 Hz, and y as the formula x² with one #N/A.
    void readsAWorkbookAsLibreOfficeSavesIt() {
        const TrackSet set = io::readTracks("../fuzz/seeds/xlsx/libreoffice.xlsx", {}, Progress());
        QCOMPARE(listed(within(set, {0.1, 0.25})),
                 "ball: 0.1 2 4, 0.15 3 9, 0.2 nan nan, 0.25 5 25");
        QCOMPARE(set.source.unit, "cm");
    }
};

TACTUS_SUITE(FormatsTest)

}  // namespace tactus::testing

#include "formats_test.moc"
