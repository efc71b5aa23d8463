#include "analysis/impacts/fitted_scan.h"

namespace tactus::impacts {

FittedScan::FittedScan(const RestoredTrack& source, const Progress& progress)
    : fit_(scanTrack(source, progress)) {
    wander = fit_.wander;
    offer(fit_.candidates);
}

void FittedScan::offer(std::vector<KinkCandidate> found) {
    candidates = std::move(found);
    std::vector<double> times;
    std::vector<double> statistics;
    for (const KinkCandidate& candidate : candidates) {
        times.push_back(candidate.t);
        statistics.push_back(candidate.statistic);
    }
    signal_ = {.t = std::move(times), .values = std::move(statistics)};
}

std::vector<Jump> FittedScan::jumps(double k, const Progress& progress) const {
    const std::vector<Kink> kinks = acceptKinks(fit_, k, progress);
    std::vector<Jump> found;
    found.reserve(kinks.size());
    for (const Kink& kink : kinks) {
        found.push_back({.kink = kink});
    }
    return found;
}

std::vector<std::optional<Jump>> FittedScan::jumpsAt(std::span<const KinkRequest> requests,
                                                     const Progress& progress) const {
    std::vector<std::optional<Jump>> found;
    for (const std::optional<Kink>& kink : fitKinksAt(fit_, requests, progress)) {
        found.push_back(kink ? std::optional(Jump{.kink = *kink}) : std::nullopt);
    }
    return found;
}

}  // namespace tactus::impacts
