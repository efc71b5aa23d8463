#include "app/analyses/array/array.h"

#include <algorithm>

#include "app/analyses/array/sensor_line.h"
#include "app/analyses/array/settings.h"
#include "app/analyses/array/study.h"
#include "io/table/read_tables.h"

namespace tactus::app {
namespace {

Suitability suitsArray(const std::filesystem::path& file) {
    const std::vector<std::string> names = io::outlineOf(file).channelNames;
    if (names.size() < 2) {
        return Suitability::No;
    }
    const bool arePositions = std::ranges::all_of(
        names, [](const std::string& name) { return array::positionIn(name).has_value(); });
    return arePositions ? Suitability::Likely : Suitability::Possible;
}

}  // namespace

Analysis arrayAnalysis() {
    return {.command = "array",
            .title = tr("Array velocity"),
            .summary = tr("Measures the velocity of a pulse along a line of sensors."),
            .settings = array::declaredSettings(),
            .exports = {{.name = "csv", .label = tr("The pulses, or the readings that were made")}},
            .examples = array::examples(),
            .suits = suitsArray,
            .open = array::openSession,
            .mayLackFiles = true,
            .follow = array::follow};
}

}  // namespace tactus::app
