#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/sensors/velocity.h"

namespace tactus::sensors {

/// Measures pulses as rows arrive. It keeps a bounded stretch of the latest rows, looks at it
/// every so often, and hands a pulse over once all of it has been seen and the array is quiet.
class Follower {
public:
    /// Throws InputError when the substrate does not describe that many columns.
    Follower(Substrate substrate, ArraySettings settings, std::size_t columns);

    /// Takes the next row. Gives the pulses, usually none, that have now passed.
    std::vector<Pulse> step(double time, std::span<const double> readings);
    /// The pulses that are still under way when the rows end.
    std::vector<Pulse> finish();

private:
    /// With `isLast`, nothing is left for later.
    std::vector<Pulse> look(bool isLast);
    [[nodiscard]] ArrayResult measureKept() const;
    /// Whether it is only what is left of a pulse that has been handed over.
    [[nodiscard]] bool isRemnant(const Pulse& pulse, const ArrayResult& result) const;
    /// While there is no pulse: the time before which rows are of no more use.
    [[nodiscard]] double keptFrom(std::optional<Range> active) const;
    [[nodiscard]] double keptStep() const;
    void forgetBefore(double time);

    Substrate substrate_;
    ArraySettings settings_;
    std::vector<double> times_;
    std::vector<std::vector<double>> columns_;
    std::size_t rowsUntilLook_ = fewestSamples;
    double tallest_ = 0;  ///< of the pulses handed over
};

}  // namespace tactus::sensors
