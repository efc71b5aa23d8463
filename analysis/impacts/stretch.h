#pragma once

#include <vector>

#include "analysis/impacts/scan.h"
#include "analysis/impacts/shapes.h"

namespace tactus::impacts {

/// Names the motion of one track in stretches that hold no contact.
class StretchJudge {
public:
    StretchJudge(const TrackScan& scan, bool yDown);

    /// The regimes that fill `time`. Neighbours may be of one type.
    [[nodiscard]] std::vector<Regime> regimesDuring(Range time) const;

    /// Whether the track stays on this circle or sphere throughout `time`.
    [[nodiscard]] bool keepsTo(const Tether& tether, Range time) const;

private:
    struct Piece;

    [[nodiscard]] Piece pieceDuring(Range time) const;
    [[nodiscard]] bool isAtRest(const Piece& piece) const;
    [[nodiscard]] std::optional<Tether> swingOf(const Piece& piece) const;
    /// A body on a string is never further from its pivot than that is long.
    [[nodiscard]] bool staysWithin(const Tether& tether) const;
    [[nodiscard]] Regime steadyRegime(const Piece& piece, Range time) const;
    void judge(Range time, int splitsLeft, std::vector<Regime>& regimes) const;

    const TrackScan& scan_;
    bool yDown_;
    double scatter_;                   ///< the root mean square distance that noise moves a sample
    std::vector<TimedPoint> outline_;  ///< a few samples from all over the track
    double size_;                      ///< of the whole track
};

}  // namespace tactus::impacts
