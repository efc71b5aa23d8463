#pragma once

#include <cstddef>

#include "analysis/core/series.h"
#include "io/input_file.h"

// What a table may hold. docs/formats.md lists the same figures.
namespace tactus::io {

inline constexpr std::size_t largestTable = 4 * gibibyte;
/// For text that is held whole: UTF-16, a sheet of a workbook, a Tracker project.
inline constexpr std::size_t largestHeldText = 512 * mebibyte;
inline constexpr std::size_t longestLine = 4 * mebibyte;
inline constexpr std::size_t mostColumns = 50'000;
inline constexpr std::size_t mostTracks = 100'000;
/// Rows times the columns that are read: 4 GB of memory.
inline constexpr std::size_t mostNumbers = 500'000'000;
/// In hertz. A file that states a rate outside these has none.
inline constexpr Range frameRates{.from = 1e-6, .to = 1e9};

}  // namespace tactus::io
