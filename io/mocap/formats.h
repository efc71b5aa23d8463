#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/capture.h"
#include "analysis/core/progress.h"

// The parser of each format, and what they share. Each takes a file's bytes, names `file` in its
// errors and throws InputError.
namespace tactus::io {

Capture parseBvh(std::string_view text, const std::filesystem::path& file,
                 const Progress& progress);
Capture parseTrc(std::string_view text, const std::filesystem::path& file,
                 const Progress& progress);
Capture parseC3d(std::string_view bytes, const std::filesystem::path& file,
                 const Progress& progress);
Capture parseFbx(std::string_view bytes, const std::filesystem::path& file,
                 const Progress& progress);
/// Text or binary. It may read buffers that lie in the same folder as `file`.
Capture parseGltf(std::string_view bytes, const std::filesystem::path& file,
                  const Progress& progress);

inline constexpr std::size_t maxCapturePoints = 4096;
/// Points times frames: an hour at 120 Hz of 230 joints.
inline constexpr std::size_t maxCapturePositions = 100'000'000;

/// Refuses counts past those limits, before anything is allocated for them.
void checkCaptureSize(std::size_t points, double frames, const std::filesystem::path& file);

/// In the order of Rig::Channel.
inline constexpr std::array<std::string_view, 6> bvhChannelNames{
    "Xposition", "Yposition", "Zposition", "Xrotation", "Yrotation", "Zrotation"};

/// From a frame an hour to a million a second.
constexpr bool isFrameRate(double hertz) {
    return hertz >= 1.0 / 3600 && hertz <= 1e6;
}

Text frameCountWarning(double declared, std::size_t found);

/// Collects markers frame by frame.
class MarkerColumns {
public:
    MarkerColumns(std::vector<std::string> names, std::size_t expectedFrames);

    /// A position that is not finite is a gap, and so is the origin, which is how several
    /// systems mark one.
    void add(std::size_t marker, double x, double y, double z);
    /// Markers with an empty name are left out.
    Capture finish(const Series& t, Provenance source) &&;

private:
    std::vector<std::string> names_;
    std::vector<std::vector<double>> columns_;
};

/// The symbol of a length unit as headers spell it, or empty.
std::string unitSymbolOf(std::string_view spelling);

std::string lowerCase(std::string_view text);
std::string_view withoutByteOrderMark(std::string_view text);
std::string_view withoutPadding(std::string_view text);

}  // namespace tactus::io
