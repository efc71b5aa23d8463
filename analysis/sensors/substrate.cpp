#include "analysis/sensors/substrate.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/core/error.h"

namespace tactus::sensors {
namespace {

struct Preset {
    const char* name;
    std::size_t sensors;
    double firstTau;
    double lastTau;
    Mode mode;
};

constexpr std::array presets{
    Preset{"spaced_8", 8, 0.1, 0.1, Mode::Pulse},
    Preset{"spaced_16", 16, 0.05, 0.05, Mode::Pulse},
    Preset{"dielectric_8", 8, 0.05, 0.5, Mode::Step},
    Preset{"qubit_8", 8, 0.1, 1.0, Mode::Step},
};

}  // namespace

std::vector<std::string> presetNames() {
    std::vector<std::string> names(presets.size());
    std::ranges::transform(presets, names.begin(), &Preset::name);
    return names;
}

std::optional<Substrate> preset(const std::string& name) {
    const auto* found = std::ranges::find(presets, name, &Preset::name);
    if (found == presets.end()) {
        return std::nullopt;
    }
    Substrate substrate{
        .responseTau = geometricLadder(found->firstTau, found->lastTau, found->sensors),
        .mode = found->mode};
    for (std::size_t i = 0; i < found->sensors; ++i) {
        substrate.positions.push_back(static_cast<double>(i) /
                                      static_cast<double>(found->sensors - 1));
    }
    return substrate;
}

void checkSubstrate(const Substrate& substrate, std::size_t columns) {
    const std::vector<double>& positions = substrate.positions;
    if (columns < 2) {
        throw InputError(
            tr("A velocity needs at least two sensors, and there are %1.").arg(columns));
    }
    if (columns > mostSensors) {
        throw InputError(
            tr("There are %1 sensors. The limit is %2.").arg(columns).arg(mostSensors));
    }
    if (positions.size() != columns) {
        throw InputError(tr("There are %1 positions for %2 columns of sensors.")
                             .arg(positions.size())
                             .arg(columns));
    }
    const double length = lengthOf(positions);
    if (!std::isfinite(length) || length == 0) {
        throw InputError(tr("The sensors must lie at different, finite positions."));
    }
    if (!substrate.responseTau.empty() && substrate.responseTau.size() != columns) {
        throw InputError(tr("There are %1 response times for %2 sensors.")
                             .arg(substrate.responseTau.size())
                             .arg(columns));
    }
    if (!std::ranges::all_of(substrate.responseTau,
                             [](double tau) { return tau >= 0 && std::isfinite(tau); })) {
        throw InputError(tr("A response time cannot be negative."));
    }
}

double lengthOf(const std::vector<double>& positions) {
    const auto [first, last] = std::ranges::minmax(positions);
    return last - first;
}

double spacingOf(std::vector<double> positions) {
    std::ranges::sort(positions);
    double spacing = lengthOf(positions);
    for (std::size_t i = 1; i < positions.size(); ++i) {
        if (positions[i] > positions[i - 1]) {
            spacing = std::min(spacing, positions[i] - positions[i - 1]);
        }
    }
    return spacing;
}

std::vector<double> geometricLadder(double first, double last, std::size_t count) {
    std::vector<double> ladder(count, first);
    for (std::size_t k = 1; k < count; ++k) {
        ladder[k] *=
            std::pow(last / first, static_cast<double>(k) / static_cast<double>(count - 1));
    }
    return ladder;
}

}  // namespace tactus::sensors
