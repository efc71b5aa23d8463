#pragma once

#include <filesystem>
#include <vector>

#include "analysis/contacts/style.h"
#include "analysis/layout/settings.h"

namespace tactus::io {

/// Positions are written in metres, in the take's own axes.
void writeStyle(const std::filesystem::path& target,
                const std::vector<std::filesystem::path>& inputs, const contacts::Style& style,
                const contacts::Placement& placement, const Settings& settings,
                const Progress& progress);

/// By its first bytes.
bool isStyleFile(const std::filesystem::path& file);

struct StyleFile {
    contacts::Style style;
    contacts::Placement placement;
};

/// Throws InputError.
StyleFile readStyle(const std::filesystem::path& file, const Progress& progress);

}  // namespace tactus::io
