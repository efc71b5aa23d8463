#include "app/analyses/info/info.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "io/output_file.h"
#include "tests/support/suite.h"

namespace tactus::app {

class InfoTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Outcome> infoOn(std::string_view table,
                                                 const Settings& given = {}) {
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("table.csv").toStdString();
        io::writeFile(file, {}, table);
        const Analysis info = infoAnalysis();
        return info.open({file})->run(completed(given, info.settings), Progress());
    }

private slots:
    void describesWhereATrackWasSeen() {
        const auto outcome = infoOn("t,x (px),y (px)\n0,,\n0.033,1,2\n0.067,3,4\n0.1,5,6\n1,,\n");
        const Json document = outcome->document();
        QCOMPARE(document["tracks"][0].dump(),
                 R"({"name":"ball","dimensions":2,"samples":3,"gaps":2,"first":[1.0,2.0],)"
                 R"("last":[5.0,6.0],"t0":0.033,"t1":0.1})");
        QCOMPARE_NEAR(document["rate_hz"].get<double>(), 30, 1e-9);
        QVERIFY(document["units"] == "px" && document["y_down"] == true);
        QCOMPARE(outcome->layOut({}, Progress()).answer.str(), "Table: 1 track at 30 Hz.");
    }

    void describesChannelsWhereThereIsNoTrack() {
        const Json document = infoOn("frame,a (cm),b\n0,5,2\n1,3,4\n")->document();
        QVERIFY(document["tracks"].empty());
        QVERIFY(document["channels"][0]["unit"] == "cm");
        QCOMPARE(document["rate_hz"].dump(), "null");
    }

    void followsTheImportSettings() {
        Settings given;
        given.set("columns", std::string("frame, y, x"));
        given.set("fps", 50.0);
        given.set("unit", std::string("px"));
        given.set("y-up", true);
        const Json document = infoOn("a,b,c\n0,1,2\n1,3,4\n", given)->document();
        QCOMPARE(document["tracks"][0]["last"].dump(), "[4.0,3.0]");
        QVERIFY(document["rate_hz"] == 50 && document["y_down"] == false);
        given.set("y-down", true);
        QVERIFY_THROWS_EXCEPTION(UsageError, infoOn("a,b,c\n0,1,2\n", given));
    }
};

TACTUS_SUITE(InfoTest)

}  // namespace tactus::app

#include "info_test.moc"
