#include "app/analyses/spans/spans.h"

#include "analysis/contacts/probes.h"
#include "analysis/contacts/routine.h"
#include "app/analyses/import_settings.h"
#include "app/analyses/spans/script_stages.h"
#include "app/analyses/spans/session.h"
#include "app/analyses/take/take_reader.h"
#include "io/table/write_tables.h"

namespace tactus::app {
namespace {

std::vector<Setting> spansSettings() {
    std::vector<Setting> settings = scriptSettings();
    settings.push_back(
        {.name = "audit",
         .kind = Setting::Kind::File,
         .label = tr("Script to audit"),
         .help = tr("Holds this script's spans against the recording, in place of finding spans."),
         .placeholder = "SCRIPT",
         .section = Setting::Section::Advanced});
    settings.push_back({.name = "strict",
                        .kind = Setting::Kind::Flag,
                        .label = tr("Findings fail"),
                        .help = tr("Any finding of the audit makes the exit status 1."),
                        .section = Setting::Section::Advanced});
    for (const auto& more : {takeSettings(), importSettings()}) {
        settings.insert(settings.end(), more.begin(), more.end());
    }
    return settings;
}

Paths writeRoutineTake(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "synthetic-pole-routine.csv";
    io::writeTracks(file, {}, contacts::poleRoutine().capture.points);
    return {file};
}

Paths writeRoutineDistances(const std::filesystem::path& folder) {
    const contacts::Routine routine = contacts::poleRoutine();
    const Progress progress;
    const contacts::Probes probes = probesOf(contacts::takeFrom(routine.capture, {}, progress),
                                             {.pole = routine.pole}, progress);
    ChannelSet distances{.t = probes.t};
    for (const contacts::Probe& probe : probes.all) {
        distances.channels.push_back({.name = probe.pairing.name(), .values = probe.distance});
    }
    const std::filesystem::path file = folder / "synthetic-pole-distances.csv";
    io::writeChannels(file, {}, distances);
    return {file};
}

}  // namespace

Analysis spansAnalysis() {
    return {.command = "spans",
            .title = tr("Contact spans"),
            .summary = tr("What touched what, when, and who carried the weight, from motion "
                          "capture or distance tracks."),
            .settings = spansSettings(),
            .exports = {{"text", Export::Kind::Printed, tr("The script as choreography"), "txt"},
                        {"style", Export::Kind::File, tr("Style file"), "json"},
                        {"proximity", Export::Kind::File, tr("Proximity weights"), "csv"}},
            .examples = {{.name = "pole-distances",
                          .title = tr("A pole routine's distance tracks"),
                          .description = tr("Synthetic distances of hands, legs and feet from a "
                                            "pole and the floor."),
                          .write = writeRoutineDistances},
                         {.name = "pole-routine",
                          .title = tr("A pole routine"),
                          .description = tr("A synthetic dancer circles a pole, drags a foot, "
                                            "takes off, inverts and hooks a knee."),
                          .write = writeRoutineTake}},
            .takesFilesTogether = [](const Settings&) { return false; },
            .suits = suitabilityForSpans,
            .open = [](const Paths& files) { return openSpansSession(files.front()); }};
}

}  // namespace tactus::app
