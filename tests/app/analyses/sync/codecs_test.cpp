#include <nlohmann/json.hpp>

#include "app/analyses/sync/sync.h"
#include "io/media/write_wav.h"
#include "tests/analysis/sound/stage.h"
#include "tests/io/media/media_files.h"
#include "tests/support/suite.h"

namespace tactus::app {

/// Three phones in a room: two as they store their sound, and one as a site passes it on.
class CodecsTest : public QObject {
    Q_OBJECT

    Json documentOf(const std::vector<QString>& names) const {
        Paths files;
        std::ranges::transform(names, std::back_inserter(files),
                               [&](const QString& name) { return media_.path(name); });
        const Analysis analysis = syncAnalysis();
        return analysis.open(files)->run(completed({}, analysis.settings), Progress())->document();
    }

    static std::vector<std::string> suspectsIn(const Json& document) {
        std::vector<std::string> suspects;
        for (const Json& suspect : document["verdict"]["suspects"]) {
            suspects.push_back(suspect["device"].dump() + " " + suspect["kind"].get<std::string>());
        }
        return suspects;
    }

    io::MediaFiles media_;

private slots:
    void initTestCase() {
        std::vector<sound::Samples> heard = sound::inRoom(sound::voice(20, 1), 1);
        heard.push_back(heard[1]);
        std::ranges::copy(sound::partOf(heard[3], 2, 5), heard[3].begin() + sound::sampleAt(10));
        for (std::size_t i = 0; i < heard.size(); ++i) {
            io::writeWav(media_.path(QString("%1.wav").arg(i)), {}, *sound::onPhone(heard[i], i),
                         Progress());
        }
        media_.ffmpeg(
            "-i 0.wav -i 1.wav -i 2.wav -i 3.wav -map 0 -ar 48000 a.m4a -map 1 -ar 44100 b.m4a "
            "-map 2 -b:a 24k c.webm -map 3 -ar 48000 replaced.m4a -map 0 -ss 1.3 -b:a 24k "
            "copy.webm");
    }

    void honestFilesAreConsistent() {
        const Json document = documentOf({"a.m4a", "b.m4a", "c.webm"});
        QVERIFY(document["verdict"]["status"] == "consistent");
        QVERIFY(document["verdict"]["doubts"].empty());
        QVERIFY(document["verdict"]["not_checked"][0] == "the picture");
        for (const int i : {1, 2}) {
            QVERIFY(
                sound::isNear(document["devices"][i]["offset_s"], sound::offsetInRoom(i), 100e-6));
        }
    }

    void aCopyIsKnownThroughAnotherCodec() {
        const std::vector<std::string> both{"0 copy", "3 copy"};
        QCOMPARE(suspectsIn(documentOf({"a.m4a", "b.m4a", "c.webm", "copy.webm"})), both);
    }

    void replacedSoundIsListedWithItsPlace() {
        const Json document = documentOf({"a.m4a", "replaced.m4a", "c.webm"});
        QCOMPARE(suspectsIn(document), std::vector<std::string>{"1 replaced"});
        const Json& mismatch = document["devices"][1]["mismatches"].at(0);
        QVERIFY(sound::isNear(mismatch["from_s"], 10, 1) && sound::isNear(mismatch["to_s"], 13, 1));
    }
};

TACTUS_SUITE(CodecsTest)

}  // namespace tactus::app

#include "codecs_test.moc"
