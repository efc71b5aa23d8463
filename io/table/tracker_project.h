#pragma once

#include <filesystem>

#include "io/table/read_tables.h"

class QIODevice;

namespace tactus::io {

/// The point masses of a Tracker project (.trk), in its calibrated axes and on its video clip's
/// clock. Models and centres of mass are computed rather than seen, and are left out.
TrackSet readTrackerProject(QIODevice& document, const std::filesystem::path& file,
                            const ImportOptions& options, const Progress& progress);

}  // namespace tactus::io
