#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/sensors/response.h"

// The drive at each sensor, smoothed and thinned until a pulse is a few samples wide. Whatever
// looks for pulses works on these, and so needs to know nothing of their duration.
namespace tactus::sensors {

struct Trace {
    std::vector<float> values;
    double unit = 1;            ///< the drive that a value of 1 stands for
    double noise = 0;           ///< standard deviation
    double peak = 0;            ///< the largest magnitude
    double curvatureNoise = 0;  ///< the standard deviation of curvatureAt()
};

struct Traces {
    double first = 0;        ///< the recording's sample at which value 0 lies
    std::size_t stride = 1;  ///< samples of the recording from one value to the next
    std::vector<Trace> sensors;

    [[nodiscard]] std::size_t size() const { return sensors.front().values.size(); }
    [[nodiscard]] double sampleAt(double index) const {
        return first + (static_cast<double>(stride) * index);
    }
};

/// The traces at the scale that shows pulses best: the finest at which they are well clear of
/// the noise and not needlessly wide. Where no scale shows any, all that are worth a search.
std::vector<Traces> tracesToSearch(const std::vector<Sensor>& sensors, const Progress& progress);

/// Removes each trace's running mean, then measures its noise and its peak.
void levelTraces(Traces& traces, const Progress& progress);

/// Linear interpolation, with zeros outside.
float valueAt(std::span<const float> values, double index);

/// The second difference, two values apart. Unlike the value itself, it is blind to drift.
float curvatureAt(std::span<const float> values, double index);

/// About the largest of so many values of Gaussian noise, in standard deviations.
double largestOfNoise(double count);

}  // namespace tactus::sensors
