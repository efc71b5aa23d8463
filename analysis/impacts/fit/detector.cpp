#include "analysis/impacts/fit/detector.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/memo.h"
#include "analysis/impacts/fit/candidates.h"
#include "analysis/impacts/fit/excursions.h"
#include "analysis/impacts/fit/noise.h"
#include "analysis/impacts/fit/partition.h"
#include "analysis/impacts/fit/refit.h"

namespace tactus::impacts {

struct FitScan::Detail {
    using Refit = std::pair<const fit::Evidence*, Rows>;  ///< a candidate, and its span

    fit::Samples samples;
    std::vector<fit::Evidence> evidence;  ///< for each candidate
    Memo<Refit, std::optional<Kink>> refits;

    explicit Detail(fit::Samples all) : samples(std::move(all)) {}
};

namespace {

/// For each event of a list, the samples between the events before and after it.
template <class Events, class TimeOf>
std::vector<Rows> spansOf(const fit::Samples& samples, const Events& events, TimeOf timeOf) {
    std::vector<Rows> spans(events.size(), Rows{0, samples.size()});
    std::size_t split = 0;
    for (std::size_t i = 0; i < events.size(); ++i) {
        spans[i].first = split;
        split = samples.nextAfter(std::invoke(timeOf, events[i]), split);
        if (i > 0) {
            spans[i - 1].end = split;
        }
    }
    return spans;
}

}  // namespace

FitScan scanTrack(const Track& track, const Progress& progress) {
    return scanTrack(restoreTrack(track, progress), progress);
}

FitScan scanTrack(const RestoredTrack& restored, const Progress& progress) {
    const Track& track = restored.track;
    const auto detail = std::make_shared<FitScan::Detail>(fit::Samples(restored, progress));
    fit::Samples& samples = detail->samples;
    FitScan scan{.track = track, .detail = detail};
    scan.noise = fit::measureNoise(samples, progress.part(0, 0.2));
    if (std::isnan(scan.noise)) {
        return scan;
    }
    const fit::Partition partition = fit::partitionIntoParabolas(samples, progress.part(0.2, 0.6));
    const auto leaveOut = [&](const std::vector<std::size_t>& indices) {
        for (const std::size_t index : indices) {
            scan.glitches.push_back(samples.row(index));
        }
        samples.remove(indices);
        progress.check();
    };
    leaveOut(partition.glitches);
    leaveOut(fit::findExcursions(samples, partition.boundaries));
    std::ranges::sort(scan.glitches);
    samples.measureTopSpeed();
    detail->evidence = fit::weighBoundaries(samples, partition.boundaries, progress.part(0.6, 1));
    scan.wander = samples.wander();
    for (const fit::Evidence& evidence : detail->evidence) {
        scan.candidates.push_back({evidence.t, evidence.statistic()});
    }
    return scan;
}

std::vector<Kink> acceptKinks(const FitScan& scan, double threshold, const Progress& progress) {
    const fit::Samples& samples = scan.detail->samples;
    std::vector<const fit::Evidence*> accepted;
    for (const fit::Evidence& one : scan.detail->evidence) {
        if (one.statistic() >= threshold) {
            accepted.push_back(&one);
        }
    }
    std::vector<FitScan::Detail::Refit> wanted;
    wanted.reserve(accepted.size());
    for (const Rows span : spansOf(samples, accepted, &fit::Evidence::t)) {
        wanted.emplace_back(accepted[wanted.size()], span);
    }
    const auto fits =
        scan.detail->refits.valuesFor(std::move(wanted), progress, [&](const auto& refit) {
            const fit::Evidence& one = *refit.first;
            std::optional<Kink> kink =
                fit::refitKink(samples, {one.t, false}, refit.second, one.inContact);
            if (kink) {
                kink->statistic = one.statistic();
            }
            return kink;
        });
    std::vector<Kink> kinks;
    kinks.reserve(fits.size());
    for (const auto& kink : fits) {
        if (*kink) {
            kinks.push_back(**kink);
        }
    }
    // The refit moves each time a little.
    if (!std::ranges::is_sorted(kinks, {}, &Kink::t)) {
        std::ranges::sort(kinks, {}, &Kink::t);
    }
    return kinks;
}

std::vector<std::optional<Kink>> fitKinksAt(const FitScan& scan,
                                            std::span<const KinkRequest> requests,
                                            const Progress& progress) {
    const fit::Samples& samples = scan.detail->samples;
    std::vector<std::optional<Kink>> kinks(requests.size());
    if (std::isnan(scan.noise)) {
        return kinks;
    }
    const std::vector<Rows> spans = spansOf(samples, requests, &KinkRequest::t);
    parallelFor(requests.size(), progress, [&](std::size_t i) {
        const Rows span = spans[i];
        KinkRequest request = requests[i];
        const fit::Evidence evidence = fit::weighKink(samples, request.t, span);
        if (!request.holdTime) {
            request.t = evidence.t;
        }
        kinks[i] = fit::refitKink(samples, request, span, evidence.inContact);
        if (kinks[i]) {
            kinks[i]->statistic = evidence.statistic();
        }
    });
    return kinks;
}

}  // namespace tactus::impacts
