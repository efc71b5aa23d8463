#pragma once

#include <optional>

#include "analysis/contacts/take/take.h"

// What the motion itself says about a body's size, its up axis and its floor. Each function
// reads a take that is still in its file's unit and axes.
namespace tactus::contacts {

struct StatureEstimate {
    double stature = 0;
    double relativeError = 0;  ///< how much people differ in the proportion used
};

/// From the lengths of the legs and trunk; failing those, from the feet.
std::optional<StatureEstimate> estimateStature(const Take& unplaced);

/// The direction from the feet to the rest of the body; with feet alone, the one along which
/// both keep returning to the same lowest level.
UpAxis estimateUp(const Take& unplaced, double stature);

/// The level that the lowest point of the feet keeps returning to, and which kind of point it is.
struct RestingLevel {
    double height = 0;
    bool ofAnkle = false;
};

RestingLevel restingLevel(const Take& unplaced, UpAxis up);

}  // namespace tactus::contacts
