#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// What a position can be given in: each length, then pixels.
inline std::vector<std::string> positionUnits() {
    std::vector<std::string> symbols(lengthUnits.size() + 1, "px");
    std::ranges::transform(lengthUnits, symbols.begin(), &LengthUnit::symbol);
    return symbols;
}

}  // namespace tactus
