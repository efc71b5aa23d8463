#pragma once

#include <string>
#include <string_view>

namespace tactus::io {

/// Text as one cell of a CSV file or of the clipboard: quoted where it must be, and with an
/// apostrophe in front of anything that a spreadsheet would run as a formula.
std::string csvText(std::string_view text);

}  // namespace tactus::io
