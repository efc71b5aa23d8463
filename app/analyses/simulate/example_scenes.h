#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/layout/settings.h"

namespace tactus::app {

struct ExampleScene {
    std::string name;
    Text title;
    Text description;
    std::string json;
    /// What someone who filmed it would tell `impacts`. Empty for a scene not worth filming.
    std::optional<Settings> knownFacts;
};

std::vector<ExampleScene> exampleScenes();

}  // namespace tactus::app
