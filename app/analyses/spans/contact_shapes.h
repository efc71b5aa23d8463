#pragma once

#include <vector>

#include "analysis/contacts/script.h"
#include "analysis/contacts/take/take.h"
#include "analysis/layout/figure.h"

// What a script adds to a take's scene.
namespace tactus::app {

/// The pole and the bar.
std::vector<layout::Shape> propShapes(const contacts::Script& script);

/// A labelled mark on each effector that is in contact at that time.
std::vector<layout::Shape> litContacts(const contacts::Take& take, const contacts::Script& script,
                                       double t);

}  // namespace tactus::app
