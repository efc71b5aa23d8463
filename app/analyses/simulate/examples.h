#pragma once

#include <vector>

#include "app/analyses/analysis.h"

namespace tactus::app {

/// Scene files, for `simulate`.
std::vector<Example> sceneExamples();

/// The same scenes as a video tracker would report them, with the settings of `impacts`.
std::vector<Example> sceneTrackExamples();

/// Those of one ball, for `replay`.
std::vector<Example> ballTrackExamples();

}  // namespace tactus::app
