#pragma once

#include "analysis/impacts/scan.h"

namespace tactus::impacts {

/// The `fit` detector as a TrackScan.
class FittedScan : public TrackScan {
public:
    FittedScan(const RestoredTrack& source, const Progress& progress);

    [[nodiscard]] std::vector<Jump> jumps(double k, const Progress& progress) const override;
    [[nodiscard]] std::vector<std::optional<Jump>> jumpsAt(std::span<const KinkRequest> requests,
                                                           const Progress& progress) const override;
    [[nodiscard]] DetectorSignal signal() const override { return signal_; }

protected:
    /// Makes `found` the candidates, and their statistics the signal.
    void offer(std::vector<KinkCandidate> found);

private:
    FitScan fit_;
    DetectorSignal signal_;
};

}  // namespace tactus::impacts
