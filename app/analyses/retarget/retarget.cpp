#include "app/analyses/retarget/retarget.h"

#include "analysis/contacts/routine.h"
#include "app/analyses/retarget/run.h"
#include "app/analyses/retarget/settings.h"
#include "app/analyses/take/take_reader.h"
#include "io/mocap/write_capture.h"
#include "io/script/style_file.h"

namespace tactus::app {
namespace {

Example shorterDancer() {
    Settings settings;
    settings.set("arms", 0.85);
    settings.set("legs", 0.9);
    return {.name = "shorter-dancer",
            .title = tr("A pole routine on a shorter dancer"),
            .description = tr("Shorter arms and legs keep every grip, hook and step."),
            .write =
                [](const std::filesystem::path& folder) {
                    const std::filesystem::path file = folder / "synthetic-shorter-dancer.trc";
                    TrackSet joints = contacts::poleRoutine({.noise = 0}).capture.points;
                    joints.source.unit = std::string("m");
                    io::writeTrc(file, {}, joints, Progress());
                    return Paths{file};
                },
            .settings = settings};
}

}  // namespace

Analysis retargetAnalysis() {
    return {.command = "retarget",
            .title = tr("Retarget"),
            .summary = tr("The same contacts on a body of other proportions."),
            .settings = retargetSettings(),
            .exports = {{.name = "bvh", .label = tr("Animated skeleton (BVH)")},
                        {.name = "trc", .label = tr("Joints as markers (TRC)")},
                        {.name = "csv", .label = tr("Joint positions (CSV)")}},
            .examples = {shorterDancer()},
            .suits =
                [](const std::filesystem::path& file) {
                    if (io::isStyleFile(file)) {
                        return Suitability::Certain;
                    }
                    return looksLikeTake(file) ? Suitability::Possible : Suitability::No;
                },
            .open = openRetargetSession};
}

}  // namespace tactus::app
