#include "app/analyses/simulate/run.h"

#include <algorithm>
#include <numeric>

#include "analysis/core/statistics.h"

namespace tactus::app {
namespace {

constexpr std::size_t featuredTracks = 5;

void cover(Range& range, double from, double to) {
    range = {std::min(range.from, from), std::max(range.to, to)};
}

void measureTravel(SceneRun& run) {
    run.x = run.y = {Range().to, Range().from};
    std::vector<double> travel;
    for (const dynamics::BodyTrack& track : run.truth.tracks) {
        const double radius = run.bodies[track.body].outerRadius;
        const auto [left, right] = std::ranges::minmax(track.x);
        const auto [bottom, top] = std::ranges::minmax(track.y);
        cover(run.x, left - radius, right + radius);
        cover(run.y, bottom - radius, top + radius);
        travel.push_back(right - left + top - bottom);
    }
    for (const dynamics::String& string : run.scene.strings) {
        cover(run.x, string.pivot.x, string.pivot.x);
        cover(run.y, string.pivot.y, string.pivot.y);
    }
    run.featured.resize(travel.size());
    std::iota(run.featured.begin(), run.featured.end(), 0);
    std::ranges::stable_sort(run.featured, std::greater(),
                             [&](std::size_t i) { return travel[i]; });
    run.featured.resize(std::min(featuredTracks, travel.size()));
    std::ranges::sort(run.featured);
}

void summariseSamples(SceneRun& run) {
    const auto& samples = run.truth.samples;
    const double lowest =
        std::ranges::min_element(samples, {}, &dynamics::SolverSample::potentialEnergy)
            ->potentialEnergy;
    std::vector<double> times;
    std::vector<double> energy;
    std::vector<double> kinetic;
    std::vector<double> residuals;
    std::vector<double> strongest;
    for (const dynamics::SolverSample& sample : samples) {
        times.push_back(sample.t);
        energy.push_back(sample.kineticEnergy + sample.potentialEnergy - lowest);
        kinetic.push_back(sample.kineticEnergy);
        residuals.push_back(sample.residuals.empty() ? missing : sample.residuals.back());
        if (!sample.residuals.empty() &&
            (run.worstResiduals.empty() || residuals.back() > run.worstResiduals.back())) {
            run.worstResiduals = sample.residuals;
        }
        strongest.push_back(missing);
        for (const dynamics::ContactForce& contact : sample.forces) {
            strongest.back() = std::fmax(strongest.back(), norm(contact.force));
        }
    }
    run.typicalForce = quantile(std::move(strongest), 0.9);
    run.sampleTimes = std::move(times);
    run.energy = std::move(energy);
    run.kineticEnergy = std::move(kinetic);
    run.lastResiduals = std::move(residuals);
}

}  // namespace

SceneRun::SceneRun(dynamics::Scene simulated, const Progress& progress)
    : scene(std::move(simulated)),
      truth(dynamics::simulate(scene, progress)),
      bodies(scene.bodies.begin(), scene.bodies.end()) {
    measureTravel(*this);
    summariseSamples(*this);
    for (const dynamics::TrueContact& contact : truth.contacts) {
        if (!contact.end) {
            largestImpulse = std::max(largestImpulse, contact.normalImpulse);
        }
    }
}

layout::Colour SceneRun::colourOf(std::size_t track) const {
    const auto found = std::ranges::find(featured, track);
    return found == featured.end() ? layout::Colour::Yellow
                                   : layout::seriesColour(found - featured.begin());
}

std::string SceneRun::nameOf(std::size_t index) const {
    return isString(index) ? "strings[" + std::to_string(index - scene.bodies.size()) + "]"
                           : scene.bodies[index].name;
}

}  // namespace tactus::app
