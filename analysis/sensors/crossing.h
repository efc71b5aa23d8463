#pragma once

#include <vector>

#include "analysis/sensors/slant_stack.h"
#include "analysis/sensors/traces.h"

namespace tactus::sensors {

/// Where one sensor shows a pulse, in values of the traces.
struct Pick {
    double centre = 0;
    double amplitude = 0;   ///< signed, in the trace's own scale
    double likeness = 0;    ///< its correlation with the other sensors' pulse
    bool isActive = false;  ///< the sensor is clear of its noise there, whatever it shows
    Range clear;            ///< the stretch round it that holds no other pulse
};

/// A pulse that lies on a straight line through the traces. This is a first estimate.
struct Crossing {
    double moveout = 0;
    double halfLength = 0;  ///< how far the pulse reaches on each side of a pick's centre
    double peakOffset = 0;  ///< from the centre
    Range front;            ///< from its start to the top of its first swing, likewise
    std::vector<Pick> picks;
    /// The sensors' evidence for it, in standard deviations of noise, over what chance would give.
    double surplus = 0;
    double height = 0;  ///< the typical sensor's amplitude, as a share of its peak
    double energy = 0;  ///< what it explains of all traces, each scaled to its peak
    SlantStack stack;
    /// When other moveouts explain the traces as well: all of them, this one included.
    std::vector<double> rivals;

    [[nodiscard]] Range span() const;
    /// What the sensors that are needed reach at least.
    [[nodiscard]] double likeness() const;
    /// The front alone, as a pulse that ends with it.
    [[nodiscard]] Crossing frontAlone() const;
};

/// A stretch of the traces, from which pulses are taken one at a time.
class Passage {
public:
    /// `places` run from 0 to 1 along the array. The traces must outlive the passage.
    Passage(const Traces& traces, std::vector<double> places, Range range);

    /// What is left, with every one-sided pulse turned upward.
    [[nodiscard]] const Gather& gather() const { return gather_; }
    /// The same with the noise pressed down, so that a long quiet does not drown a faint pulse.
    [[nodiscard]] Gather quietened() const;

    /// The strongest pulse with that moveout, reaching no further than `reach` from its peak.
    [[nodiscard]] Crossing strongestAlong(double moveout, double reach) const;
    void remove(const Crossing& crossing);

private:
    /// The sensors' sum along a moveout, on the clock of the middle of the array.
    struct Beam {
        double moveout = 0;
        std::vector<float> values;
        std::vector<float> weights;
        std::size_t peak = 0;
        Range extent;  ///< of the pulse round the peak
    };

    [[nodiscard]] Beam beamAlong(double moveout, double reach) const;
    [[nodiscard]] Crossing pickAlong(const Beam& beam, bool mayReverse) const;

    const Traces& traces_;
    std::vector<double> places_;
    double first_;
    Gather gather_;
    std::vector<float> signs_;
};

}  // namespace tactus::sensors
