#pragma once

#include <QString>

#include "analysis/core/text.h"

namespace tactus::widgets {

/// The installed translation, with the default locale's decimal point.
Language userLanguage();

/// A Text as the user reads it.
QString shown(const Text& text);

}  // namespace tactus::widgets
