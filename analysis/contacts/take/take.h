#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/contacts/take/joints.h"
#include "analysis/core/capture.h"
#include "analysis/core/progress.h"
#include "analysis/core/vector.h"

namespace tactus::contacts {

/// A direction in a file's own axes.
enum class UpAxis : char { X, Y, Z, MinusX, MinusY, MinusZ };

inline constexpr std::array<std::string_view, 6> upAxisNames{"x", "y", "z", "-x", "-y", "-z"};

constexpr std::string_view nameOf(UpAxis up) {
    return upAxisNames[static_cast<std::size_t>(up)];
}

/// How a take's space (metres, y up, floor at 0) lies in its file. It is a rotation, never a
/// mirror: with z up, the take's (x, y, z) is the file's (x, z, -y).
struct Placement {
    UpAxis up = UpAxis::Y;
    double metresPerUnit = 1;
    double floorM = 0;  ///< the floor's height along `up`, in metres

    /// To and from the file's own axes, in metres: the space of every output and option.
    [[nodiscard]] Vector3 toOwnAxes(const Vector3& point) const {
        return turnedToOwn(point + Vector3(0, floorM, 0));
    }
    [[nodiscard]] Vector3 fromOwnAxes(const Vector3& point) const {
        return turnedFromOwn(point) - Vector3(0, floorM, 0);
    }
    /// The same for a direction.
    [[nodiscard]] Vector3 turnedToOwn(const Vector3& direction) const;
    [[nodiscard]] Vector3 turnedFromOwn(const Vector3& direction) const;
    /// The point of the take's floor that has these two level coordinates in the file's own
    /// axes, in their order there: X,Z with y up, X,Y with z up.
    [[nodiscard]] Vector3 floorPointAt(double first, double second) const;
};

/// A marker or joint that comes near the floor when the foot stands on it.
struct SolePoint {
    enum class Part : char { Heel, Toe, Midfoot, Ankle };

    Part part = Part::Ankle;
    Track track;  ///< unsmoothed, under its name in the file
};

/// A performance in metres, with y up and the floor at 0. Every track has three axes and the
/// clock `t`, with gaps where it was not seen; positionAt() reads it. Copies share storage.
struct Take {
    Series t;
    /// Empty where the file has no such joint. There is always at least one foot. With markers,
    /// a joint is the mean of those round it.
    std::array<Track, jointCount> joints;
    /// By side. A foot that is present has at least one point. Each rests at a height of its
    /// own: the floor is under the lowest of them, and an ankle may stay 10 cm above it.
    std::array<std::vector<SolePoint>, 2> soles;
    /// By side: the knuckles or a finger, where the file has them; else empty.
    std::array<Track, 2> handTips;
    double statureM = 0;
    bool fromMarkers = false;  ///< points on the skin, so bones change in length
    Placement placement;
    /// The unit, up axis, floor and stature, each with its reason and the option that changes it.
    std::vector<Text> assumptions;
    /// The names in the file that each joint was made from.
    std::array<std::vector<std::string>, jointCount> sources;
    Provenance source;

    [[nodiscard]] std::size_t size() const { return t.size(); }
    [[nodiscard]] bool has(Joint joint) const { return !joints[indexOf(joint)].t.empty(); }
    [[nodiscard]] const Track& operator[](Joint joint) const { return joints[indexOf(joint)]; }
    /// For a joint that the take has. `missing` on every axis in a gap.
    [[nodiscard]] Vector3 at(Joint joint, std::size_t row) const {
        return positionAt((*this)[joint], row);
    }
};

/// What the user says about a take. Whatever is left out is worked out from the motion.
struct TakeSettings {
    std::optional<UpAxis> up;
    std::optional<double> floorM;  ///< along the up axis, in metres
    std::optional<double> statureM;
    /// From a joint's name, or leftHeel, leftToe, leftHandTip and their right twins, to a name in
    /// the file. "A+B" is the mean of two points, and "none" leaves the joint out.
    std::map<std::string, std::string> joints;
    std::string subject;  ///< the prefix of one body's names, in a file with several
};

/// Throws InputError, saying what is missing, when no foot can be found.
Take takeFrom(const Capture& capture, const TakeSettings& settings, const Progress& progress);

/// The frames within a time range. Storage is shared.
Take within(Take take, Range range);

}  // namespace tactus::contacts
