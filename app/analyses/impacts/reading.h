#pragma once

#include <string>
#include <vector>

#include "app/analyses/analysis.h"
#include "io/table/read_tables.h"

namespace tactus::app::impact {

/// The tracks of all files as one scene. Where names repeat, tracks are named after their files.
/// Throws InputError when the files differ in unit, clock or the direction of y.
TrackSet readScene(const Paths& files, const io::ImportOptions& options, const Progress& progress);

/// The tracks with these names, or all of them when there are no names.
TrackSet chosenTracks(TrackSet scene, const std::vector<std::string>& names);

}  // namespace tactus::app::impact
