#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analysis/contacts/script.h"
#include "analysis/contacts/take/take.h"

namespace tactus::contacts {

/// The stature that thresholds in metres are stated for.
inline constexpr double referenceStature = 1.7;

/// A part of the body that can touch something.
struct Effector {
    enum class Part : char { Hand, Leg, Foot, Knee, Hips };

    Part part = Part::Hand;
    Side side = Side::Left;  ///< means nothing for the hips

    /// Such as "leftHand".
    [[nodiscard]] std::string name() const;
    static std::optional<Effector> named(std::string_view name);

    /// The joint that stands for it; of a leg, the knee.
    [[nodiscard]] Joint joint() const;
    [[nodiscard]] bool isIn(const Take& take) const;
    /// Where it is. Beside a pole or bar, a leg is at its point that is nearest to the axis.
    [[nodiscard]] Vector3 at(const Take& take, std::size_t row, const Rod* rod = nullptr) const;
};

/// The type that a pairing's contacts have unless they slide.
ContactType usualTypeOf(const Pairing& pairing);

/// "Left hand"; any other name stays as it is.
Text effectorLabel(const std::string& effector);
/// "Left hand, pole".
Text labelOf(const Pairing& pairing);

}  // namespace tactus::contacts
