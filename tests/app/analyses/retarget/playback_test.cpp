#include <assimp/scene.h>

#include <QTemporaryDir>
#include <assimp/Importer.hpp>
#include <nlohmann/json.hpp>

#include "analysis/contacts/take/joints.h"
#include "analysis/core/error.h"
#include "analysis/core/vector.h"
#include "app/analyses/retarget/retarget.h"
#include "io/mocap/read_capture.h"
#include "tests/support/suite.h"

namespace tactus::app {
namespace {

/// Where assimp, and no code of ours, puts a joint of a BVH file in one frame.
Vector3 playedBack(const aiScene& scene, const std::string& joint, unsigned frame) {
    const std::span channels(scene.mAnimations[0]->mChannels, scene.mAnimations[0]->mNumChannels);
    aiVector3D point;
    for (const aiNode* node = scene.mRootNode->FindNode(joint.c_str()); node != nullptr;
         node = node->mParent) {
        const aiNodeAnim& keys = **std::ranges::find(channels, node->mName, &aiNodeAnim::mNodeName);
        point = keys.mPositionKeys[std::min(frame, keys.mNumPositionKeys - 1)].mValue +
                keys.mRotationKeys[frame].mValue.GetMatrix() * point;
    }
    return {point.x, point.y, point.z};
}

}  // namespace

class RetargetPlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        take_ = analysis_.examples.front().write(folder_.path().toStdString()).front();
    }

    /// First on a rig made for the take; then that BVH is the take; then it is the other body.
    void theBvhPlaysBackToTheSolvedPositions() {
        const std::filesystem::path first = inFolder("first.bvh");
        checkPlayback(take_, {{"scale", "arms=0.9,legs=0.93"}}, first);
        checkPlayback(first, {{"scale", "trunk=1.1"}}, inFolder("own.bvh"));
        checkPlayback(take_, {{"body", first.string()}}, inFolder("other.bvh"));
    }

    void slidersAndScaleAreOneThing() {
        QCOMPARE(run(take_, {{"arms", 0.9}, {"to", 3.0}})->document().dump(),
                 run(take_, {{"scale", "arms=0.9"}, {"to", 3.0}})->document().dump());
        QVERIFY_THROWS_EXCEPTION(UsageError, run(take_, {{"scale", "tail=2"}}));
        QVERIFY_THROWS_EXCEPTION(UsageError, run(take_, {{"scale", "arms=2"}, {"arms", 0.9}}));
    }

    void aBadScriptIsFlagged() {
        const auto outcome = run(take_, {{"method", "schmitt"}, {"strict", true}});
        QVERIFY(!outcome->document()["audit"].empty());
        QVERIFY(outcome->warnings().front().str().find("audit") != std::string::npos);
        QVERIFY(!outcome->failure().empty());
    }

private:
    [[nodiscard]] std::filesystem::path inFolder(const char* name) const {
        return folder_.filePath(name).toStdString();
    }

    std::shared_ptr<const Outcome> run(const std::filesystem::path& file,
                                       const std::map<std::string, Value>& values) {
        Settings settings;
        for (const auto& [name, value] : values) {
            settings.set(name, value);
        }
        return analysis_.open({file})->run(completed(settings, analysis_.settings), Progress());
    }

    void checkPlayback(const std::filesystem::path& file,
                       const std::map<std::string, Value>& values,
                       const std::filesystem::path& bvh) {
        const auto outcome = run(file, values);
        QVERIFY(outcome->document()["errors"]["contactM"].get<double>() < 0.005);
        outcome->write("bvh", bvh, {}, Progress());
        outcome->write("csv", inFolder("solved.csv"), {}, Progress());
        const Capture solved = io::readCapture(inFolder("solved.csv"), {}, Progress());
        QCOMPARE(solved.points.tracks.size(), contacts::jointCount);
        Assimp::Importer importer;
        const aiScene* scene = importer.ReadFile(bvh.string(), 0);
        QVERIFY2(scene != nullptr, importer.GetErrorString());
        for (const Track& track : solved.points.tracks) {
            for (unsigned frame = 0; frame < track.size(); frame += 11) {
                QCOMPARE_NEAR(
                    (playedBack(*scene, track.name, frame) - positionAt(track, frame)).norm(), 0,
                    1e-4);
            }
        }
    }

    Analysis analysis_ = retargetAnalysis();
    QTemporaryDir folder_;
    std::filesystem::path take_;
};

TACTUS_SUITE(RetargetPlaybackTest)

}  // namespace tactus::app

#include "playback_test.moc"
