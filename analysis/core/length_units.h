#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace tactus {

struct LengthUnit {
    std::string_view symbol;
    double metres;
};

inline constexpr std::array<LengthUnit, 6> lengthUnits{
    {{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"µm", 1e-6}, {"in", 0.0254}, {"ft", 0.3048}}};

/// Nothing for pixels, or for a unit that is not stated.
constexpr std::optional<double> metresPer(std::string_view symbol) {
    for (const LengthUnit& unit : lengthUnits) {
        if (unit.symbol == symbol) {
            return unit.metres;
        }
    }
    return std::nullopt;
}

}  // namespace tactus
