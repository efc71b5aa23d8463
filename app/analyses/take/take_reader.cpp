#include "app/analyses/take/take_reader.h"

#include <algorithm>

#include "analysis/contacts/take/mapping.h"
#include "app/analyses/import_settings.h"
#include "io/mocap/read_capture.h"

namespace tactus::app {
namespace {

contacts::TakeSettings takeSettingsOf(const Settings& settings) {
    contacts::TakeSettings chosen{.floorM = settings.optionalNumber("floor"),
                                  .statureM = settings.optionalNumber("stature"),
                                  .joints = settings.assignments("joint"),
                                  .subject = settings.text("subject")};
    const auto* up = std::ranges::find(contacts::upAxisNames, settings.text("up"));
    if (up != contacts::upAxisNames.end()) {
        chosen.up = static_cast<contacts::UpAxis>(up - contacts::upAxisNames.begin());
    }
    return chosen;
}

}  // namespace

std::vector<Setting> takeSettings() {
    std::vector<Setting::Choice> axes{{.value = "auto", .label = tr("From the take")}};
    for (const std::string_view name : contacts::upAxisNames) {
        axes.push_back({.value = std::string(name), .label = Text::verbatim(std::string(name))});
    }
    std::vector<Setting> settings{
        {.name = "up",
         .kind = Setting::Kind::Choice,
         .label = tr("Up axis"),
         .help = tr("The file's axis that points up. Change it if the figure lies on its side."),
         .initial = std::string("auto"),
         .choices = axes},
        {.name = "floor",
         .label = tr("Floor height"),
         .help = tr("Where the floor is along the up axis. By default, under the resting feet."),
         .unit = "m",
         .allowed = {.from = -1e4, .to = 1e4}},
        {.name = "stature",
         .label = tr("Stature"),
         .help = tr("The performer's height. Thresholds scale with it, and so does a take that "
                    "has no unit. By default it comes from the body's proportions."),
         .unit = "m",
         .allowed = {.from = 0.1, .to = 10}},
        {.name = "joint",
         .kind = Setting::Kind::Assignments,
         .label = tr("Joints"),
         .help = tr("Says which of the file's points a joint is, where its name is not known. "
                    "A+B is the middle of two points, and none leaves the joint out."),
         .placeholder = "JOINT=NAME"},
        {.name = "subject",
         .kind = Setting::Kind::Text,
         .label = tr("Performer"),
         .help = tr("In a file with several bodies, the prefix of the one to use. By default, "
                    "the first."),
         .placeholder = "NAME"}};
    for (Setting& setting : settings) {
        setting.section = Setting::Section::Import;
    }
    return settings;
}

Settings takeKey(const Settings& settings) {
    Settings key = importKey(settings);
    for (const Setting& setting : takeSettings()) {
        key.set(setting.name, settings.value(setting.name));
    }
    return key;
}

bool looksLikeTake(const std::filesystem::path& file) {
    return io::isCaptureFile(file) || contacts::namesAFoot(io::outlineOf(file).trackNames);
}

std::shared_ptr<const Capture> TakeReader::capture(const Settings& settings,
                                                   const Progress& progress) {
    return capture_.get(importKey(settings), [&] {
        return io::readCapture(file_, importOptionsOf(settings), progress);
    });
}

std::shared_ptr<const contacts::Take> TakeReader::take(const Settings& settings,
                                                       const Progress& progress) {
    const auto read = capture(settings, progress.part(0, 0.9));
    return take_.get(takeKey(settings), [&] {
        return contacts::takeFrom(*read, takeSettingsOf(settings), progress.part(0.9, 1));
    });
}

std::map<std::string, Suggestions> TakeReader::suggestions() const {
    if (!capture_.latest()) {
        return {};
    }
    Suggestions joints{.names = contacts::assignablePoints()};
    for (const Track& track : capture_.latest()->points.tracks) {
        joints.values.push_back(track.name);
    }
    joints.values.emplace_back("none");
    return {{"joint", joints},
            {"subject", {.values = contacts::mapPoints(*capture_.latest(), {}).subjects}}};
}

}  // namespace tactus::app
