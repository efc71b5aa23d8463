#pragma once

#include <string>
#include <string_view>

#include "analysis/core/error.h"
#include "analysis/core/vector.h"
#include "io/mocap/formats.h"

namespace tactus::io {

/// The message that a parser refuses these bytes with, or nothing.
template <class Parse>
std::string refusalOf(const Parse& parse, std::string_view bytes,
                      const std::filesystem::path& file = "take") {
    try {
        parse(bytes, file, Progress(1));
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

inline std::string withReplaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

inline double distanceAt(const Capture& capture, std::size_t track, std::size_t row,
                         const Vector3& expected) {
    return (positionAt(capture.points.tracks.at(track), row) - expected).norm();
}

}  // namespace tactus::io

#define QVERIFY_SAYS(message, words) \
    QVERIFY2((message).find(words) != std::string::npos, (message).c_str())
