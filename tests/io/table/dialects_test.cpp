#include <sstream>

#include "io/table/channel_stream.h"
#include "io/table/write_tables.h"
#include "tests/io/table/table_file.h"
#include "tests/support/suite.h"

namespace tactus::testing {

class DialectsTest : public QObject {
    Q_OBJECT

    static void addCases(std::initializer_list<std::array<const char*, 3>> cases) {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        for (const auto& [name, text, expected] : cases) {
            QTest::newRow(name) << QByteArray(text) << QString(expected);
        }
    }

    static std::string rows(int from, int to, double offset = 0) {
        std::string text;
        for (int i = from; i < to; ++i) {
            text += std::to_string(i + offset) + ',' + std::to_string(i) + ",2\n";
        }
        return text;
    }

private slots:
    void readsTracks_data() {
        const char* const same = "ball: 0 1.5 -2, 0.5 3 4";
        addCases({
            {"old Mac line ends", "t,x,y\r0,1.5,-2\r0.5,3,4\r", same},
            {"quoted decimal commas", "t,x,y\n0,\"1,5\",-2\n\"0,5\",3,4\n", same},
            {"a remark over two lines", "t,note,x,y\n0,\"a,\nb\",1.5,-2\n0.5,,3,4\n", same},
            {"a header in a comment", "# drop\n# t x y\n0 1.5 -2\n0.5 3 4 # last\n", same},
            {"units between blanks", "t (ms) x (m) y (m)\n0 1.5 -2\n500 3 4\n", same},
            {"a row of units", "Zeit;x;y\nms;m;m\n0;1,5;-2\n500;3;4\n", same},
            {"units as endings", "time_ms,x_m,y_cm\n0,1.5,-200\n500,3,400\n", same},
            {"numbers above the header", "Rate,2\n2024\n\nt,x,y\n0,1.5,-2\n0.5,3,4\n", same},
            {"R's row names", "\"t\" \"x\" \"y\"\n\"1\" 0 1.5 -2\n\"2\" 0.5 3 4\n", same},
            {"an unnamed clock", ",x,y\n0,1.5,-2\n0.5,3,4\n", same},
            {"glued axes", "t,posx,posy,vx,vy\n0,1.5,-2,0,0\n0.5,3,4,0,0\n", same},
            {"derived vectors", "t,x,y,v_{x},v_{y}\n0,1.5,-2,0,0\n0.5,3,4,0,0\n", same},
            {"labels of events", "t,x,y,label\n0,1.5,-2,hit\n0.5,3,4,\n", same},
            {"numbered rows", "id,t,x,y\n7,0,1.5,-2\n8,0.5,3,4\n", same},
            {"minutes", "time,x,y\n0:00,1.5,-2\n00:00.5,3,4\n", same},
            {"dates in two zones",
             "time,x,y\n2024-02-29T23:59:59.75Z,1.5,-2\n2024-03-01 05:30:00.25+05:30,3,4\n", same},
            {"Swedish exponents", "t\tx\ty\n0\t1,5\t−2\n5×10^−1\t3\t4\n", same},
            {"midnight", "time,x,y\n23:59:59,1,2\n0:00:01,3,4\n", "ball: 86399 1 2, 86401 3 4"},
            {"thousands", "t;x;y\n0;1.234,5;2\n0,5;2.000;4\n", "ball: 0 1234.5 2, 0.5 2000 4"},
            {"gaps", "t,x,y\n0,NaN,1\n1,NA,NA\n2,#N/A,1\n3,,\n4,1,#DIV/0!\n5,1,2\n",
             "ball: 0 nan nan, 1 nan nan, 2 nan nan, 3 nan nan, 4 nan nan, 5 1 2"},
            {"a gap in x, which comes after y", "t,y,x\n0,1,2\n1,3,\n", "ball: 0 2 1, 1 nan nan"},
            {"names above a header that starts with a unit's name",
             ",a,,b,\nFrame,X,Y,X,Y\n,mm,mm,mm,mm\n1,1,2,3,4\n", "a: 1 1 2 | b: 1 3 4"},
            {"two tabs in the header", "t\t\tx\t\ty\n0\t1,5\t-2\n0,5\t3\t4\n", same},
            {"axes in brackets", "t,hip (X),hip (Y)\n0,1,2\n", "hip: 0 1 2"},
            {"wide", "t,a_x,a_y,bX,bY,bZ\n0,1,2,3,4,5\n", "a: 0 1 2 | b: 0 3 4 5"},
            {"own clocks", "t1,x1,y1,t2,x2,y2\n0,1,2,5,3,4\n1,1,2,,,\n",
             "1: 0 1 2, 1 1 2 | 2: 5 3 4"},
            {"long", "name,t,x,y\na,0,1,2\nb,0,3,4\na,1,5,6\n", "a: 0 1 2, 1 5 6 | b: 0 3 4"},
            {"long, never at one time", "id,t,x,y\n1,0,1,2\n2,1,3,4\n1,2,5,6\n2,3,7,8\n",
             "1: 0 1 2, 2 5 6 | 2: 1 3 4, 3 7 8"},
            {"a height alone", "t,height\n0,2\n1,\n", "ball: 0 0 2, 1 nan nan"},
            {"no clock", "x,y\n1,2\n,\n3,4\n", "ball: 0 1 2, 1 nan nan, 2 3 4"},
        });
    }

    void readsTracks() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(refusalOf(TableFile(text.toStdString())), "read as " + expected);
    }

    void refuses_data() {
        addCases({
            {"empty", "", "is empty"},
            {"prose", "Dear all,\nthe data follow.\n", "No rows of numbers"},
            {"a word", "t,x,y\n\n0,1,2\n# c\n1,1,O.42\n", "line 5: “O.42” in column “y”"},
            {"a word first", "t,x,y\nO,1,2\n1,1,2\n2,1,2\n", "line 2: “O”"},
            {"a clock as a length", "t,x,y\n0,1,2\n1,1:30,2\n", "line 3: “1:30”"},
            {"a long row", "t,x,y\n0,1,2\n1,1,2\n2,1,5,2\n", "line 4: This row has 4 cells"},
            {"a blank cell", "t x y\n0 1 2\n1 2\n2 1 2\n", "line 3: This row has 2 cells"},
            {"commas twice over", "t,x,y\n0,0,1,5,2,5\n0,5,1,5,2,5\n", "The header has 3 cells"},
            {"a restart", "t,x,y\n0,1,2\n\n1,1,2\n2,1,2\n0,5,5\n",
             "line 6: The clock starts again"},
            {"one time twice", "t,x,y\n0,1,2\n0,3,4\n", "line 3: This row has the time of line 2"},
            {"two meanings", "t\tx\ty\n0\t1,234\t2\n1\t2,345\t2\n", "--decimal"},
            {"unknown columns", "a,b,c\n0,1,2\n1,1,2\n", "--columns"},
            {"an index or a clock", "0,0.0,1,2\n1,0.1,1,2\n2,0.2,1,2\n", "--columns"},
            {"a timecode", "t,x,y\n0:00:00:00,1,2\n0:00:00:01,1,2\n", "--fps"},
            {"milliseconds since 1970", "t,x,y\n1700000000000,1,2\n", "--time-unit"},
            {"pixels and metres", "t,x (px),y (m)\n0,1,2\n", "--columns"},
        });
    }

    void refuses() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const QString refusal = refusalOf(TableFile(text.toStdString()));
        QVERIFY_CONTAINS(refusal, expected);
        QVERIFY(!expected.startsWith("--") || refusal.startsWith("ambiguous"));
    }

    void refusesRecordingsThatWouldInterleave() {
        const TableFile file("t,x,y\n" + rows(0, 20) + rows(0, 20, 0.5));
        QVERIFY_CONTAINS(refusalOf(file), "line 22: The clock starts again");
        QCOMPARE(TableFile("t,x,y\n" + rows(20, 40) + rows(0, 20)).tracks().tracks[0].size(), 40);
    }

    void optionsSettleWhatIsAmbiguous() {
        const TableFile marks("t\tx\ty\n0\t1,234\t2\n");
        QCOMPARE(listed(marks.tracks({.decimalComma = true})), "ball: 0 1.234 2");
        QCOMPARE(listed(marks.tracks({.decimalComma = false})), "ball: 0 1234 2");
        const TableFile unknown("a,b,c (cm),d\n9,10,1,2\n9,20,3,4\n");
        const TrackSet set =
            unknown.tracks({.timeUnit = "ms", .columns = {"-", "t", "p_y", "p_x"}});
        QCOMPARE(listed(set), "p: 0.01 2 1, 0.02 4 3");
        QCOMPARE(set.source.unit, "cm");
        QCOMPARE(listed(TableFile("t,x,y\n0:00:01:05,1,2\n").tracks({.fps = 25})), "ball: 1.2 1 2");
    }

    void neverMakesUpAFrameRate() {
        const TableFile file("frame,x,y\n4,1,2\n5,3,4\n");
        QVERIFY(file.tracks().source.inFrames);
        QVERIFY_CONTAINS(warningsOf(file.tracks().source), "--fps");
        const TrackSet timed = file.tracks({.fps = 10});
        QVERIFY(!timed.source.inFrames);
        QCOMPARE(listed(timed), "ball: 0.4 1 2, 0.5 3 4");
    }

    void countsWhatItDrops() {
        const TrackSet set =
            TableFile("t,x,y\n0,1,2\n0,1,2\n1,3,4\n1,3,4\n,5,6\n2,1\n3,1").tracks();
        QCOMPARE(listed(set), "ball: 0 1 2, 1 3 4, 2 nan nan");
        for (const char* warning :
             {"2 repeated rows", "1 row without a time", "ends early, on line 7",
              "unfinished line was dropped: line 8"}) {
            QVERIFY_CONTAINS(warningsOf(set.source), warning);
        }
    }

    void keepsRowsAndLinesAcrossPieces() {
        constexpr int count = 60'000;
        std::string text = "t,note,x,y\n";
        for (int i = 0; i < count; ++i) {
            text += std::to_string(i) + ",\"a\nb\"," + std::to_string(-i) + ",2\n";
        }
        const Track track = TableFile(text).tracks().tracks.at(0);
        QCOMPARE(track.size(), count);
        QVERIFY(std::ranges::equal(track.t, track.axes[0], {}, std::negate()));
        QVERIFY_CONTAINS(refusalOf(TableFile(text + "5,,7,7\n")), "line 120002: The clock");
    }

    void refusesInputPastItsLimits() {
        QVERIFY_CONTAINS(refusalOf(TableFile(std::string(60'000, ',') + "1\n")), "50000 columns");
        std::string wide = "t";
        std::string row = "0";
        for (int i = 0; i < 500; ++i) {
            wide += ",x,y";
            row += ",1,2";
        }
        const TableFile sparse(wide + '\n' + row + std::string(100'000, '\n'));
        QVERIFY_CONTAINS(refusalOf(sparse), "the limit for a file of its size");
        const TableFile endless("t,x,y\n" + rows(0, 99) + std::string(5'000'000, '1'));
        QVERIFY_CONTAINS(refusalOf(endless), "line 101: The line is longer");
    }

    void stopsWhenCancelled() {
        const Progress progress;
        progress.cancel();
        const TableFile file("t,x,y\n0,1,2\n");
        QVERIFY_THROWS_EXCEPTION(Cancelled, io::readTracks(file.path(), {}, progress));
    }

    void readsChannels_data() {
        addCases({
            {"positions as headers", "t,0.5,-1\n0,1,2\n1,3,4\n", "0.5: 0 1, 1 3 | -1: 0 2, 1 4"},
            {"a remark and a temperature", "time,a@pole (cm),note,T\n0,1,ok,20\n",
             "a@pole: 0 1 | T: 0 20"},
            {"long", "t,sensor,value\n0,a,1\n0,b,2\n1,a,3\n", "a: 0 1, 1 3 | b: 0 2, 1 nan"},
            {"side by side", "t,a,t,b\n0,1,1,2\n", "a: 0 1, 1 nan | b: 0 nan, 1 2"},
        });
    }

    void readsChannels() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(listed(TableFile(text.toStdString()).channels()), expected);
    }

    void doesNotTakeAClockForAChannel() {
        const TableFile file("when,a\n0.1,5\n0.2,4\n0.3,6\n");
        QVERIFY_THROWS_EXCEPTION(AmbiguousInput, (void)file.channels());
    }

    void followsAStream() {
        std::istringstream input("Run 2\nt (ms);a;b\n0;1,5;2\n\n10;3;\n10;3;\n20;5;6\n5;1;1\n");
        io::ChannelStream stream(input, "stream", {});
        QCOMPARE(stream.header().channels.at(1).name, "b");
        QString seen;
        for (int i = 0; i < 3 && stream.next(); ++i) {
            seen += QString("%1 %2 %3,")
                        .arg(stream.time())
                        .arg(stream.values()[0])
                        .arg(stream.values()[1]);
        }
        QCOMPARE(seen, "0 1.5 2,0.01 3 nan,0.02 5 6,");
        QVERIFY_THROWS_EXCEPTION(InputError, stream.next());
    }

    void outlinesAndPreviewsATableThatItCannotRead() {
        const TableFile file("t (ms),a_x,a_y,note\n0,1,2,\n1,oops,2,fine\n");
        QCOMPARE(io::outlineOf(file.path()).trackNames, std::vector<std::string>{"a"});
        const layout::ImportPreview preview = io::previewOf(file.path(), {});
        QCOMPARE(preview.roles, (std::vector<std::string>{"t (ms)", "a_x", "a_y", "-"}));
        QCOMPARE(preview.rows.at(1).at(1), "oops");
        QVERIFY(io::outlineOf(TableFile("no table").path()).channelNames.empty());
    }

    void readsBackWhatItWrites() {
        const TrackSet set{{{"=1+1, \"a\"",
                             std::vector{0.0, 0.1},
                             {std::vector{1 / 3.0, 2.0}, std::vector{3.0, 4.0}}},
                            {"b", std::vector{0.1}, {std::vector{5.0}, std::vector{6.0}}}},
                           {.unit = "cm"}};
        const TableFile file("");
        io::writeTracks(file.path(), {}, set);
        std::string header;
        std::getline(std::ifstream(file.path()), header);
        QVERIFY(header.starts_with("t,\"'=1+1"));
        const TrackSet read = file.tracks();
        QCOMPARE(listed(read), "=1+1, \"a\": 0 0.3333333333 3, 0.1 2 4 | b: 0 nan nan, 0.1 5 6");
        QVERIFY(read.tracks[0].axes[0][0] == 1 / 3.0);
        QCOMPARE(read.source.unit, "cm");
    }
};

TACTUS_SUITE(DialectsTest)

}  // namespace tactus::testing

#include "dialects_test.moc"
