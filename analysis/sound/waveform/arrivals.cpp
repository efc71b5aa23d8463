#include "analysis/sound/waveform/arrivals.h"

#include <algorithm>
#include <cmath>

#include "analysis/sound/waveform/meter.h"

namespace tactus::sound {

Envelope::Envelope(const CorrelationCurve& curve, double peak)
    : values(Eigen::ArrayXf::Zero((2 * std::lround(2 * waveformReach / step)) + 1)) {
    const double width = std::max(2 * step, curve.step / 2);
    for (std::size_t k = 0; k < curve.values.size(); ++k) {
        const double shift =
            curve.firstLag + (static_cast<double>(k) * curve.step) - peak + (2 * waveformReach);
        for (auto i = std::max(0L, std::lround((shift - width) / step));
             i <= std::min(values.size() - 1, std::lround((shift + width) / step)); ++i) {
            values[i] = std::max(values[i], static_cast<float>(std::abs(curve.values[k])));
        }
    }
    values /= values.maxCoeff() + 1e-30F;
}

float Envelope::at(double shift) const {
    const Eigen::Index index = std::lround(shift / step) + (values.size() / 2);
    return index >= 0 && index < values.size() ? values[index] : 0;
}

}  // namespace tactus::sound
