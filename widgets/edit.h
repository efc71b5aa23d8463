#pragma once

#include <QString>
#include <functional>

#include "analysis/layout/settings.h"

namespace tactus::widgets {

/// A change of settings that the user asks for.
struct Edit {
    QString label;  ///< for Undo
    std::function<void(Settings&)> apply;
    /// The edits of one drag share a number above 0. Each applies to the settings as they were
    /// before the drag, and all of them are one step to undo.
    int gesture = 0;
};

int newGesture();

/// A dragged number as one would type it: short, and within the setting's range.
double draggedValue(double number, const Setting& setting);

}  // namespace tactus::widgets
