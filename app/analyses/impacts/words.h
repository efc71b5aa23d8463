#pragma once

#include <array>
#include <string>

#include "analysis/impacts/result.h"

namespace tactus::app::impact {

/// The name of a value in options and JSON, and for people. Both are empty for "unknown".
struct Word {
    std::string id;
    Text label;
};

inline constexpr std::array allDetectors{impacts::Detector::Fit, impacts::Detector::V1,
                                         impacts::Detector::V2, impacts::Detector::Wavelet};

const Word& wordFor(impacts::Detector detector);
const Word& wordFor(impacts::EventKind kind);
const Word& wordFor(impacts::NormalSource source);
const Word& wordFor(impacts::Slip slip);
const Word& wordFor(impacts::Doubt doubt);
const Word& wordFor(impacts::RegimeType type);

}  // namespace tactus::app::impact
