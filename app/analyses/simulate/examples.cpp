#include "app/analyses/simulate/examples.h"

#include "analysis/dynamics/tracker.h"
#include "app/analyses/simulate/example_scenes.h"
#include "io/output_file.h"
#include "io/scene/scene_file.h"
#include "io/table/write_tables.h"

namespace tactus::app {
namespace {

/// A third of a pixel when two metres fill a video of 1280 pixels.
constexpr double exampleNoise = 0.0005;

dynamics::Scene sceneOf(const ExampleScene& example) {
    return io::parseScene(example.json, example.name);
}

Example trackExample(const ExampleScene& example, std::string name, Settings settings) {
    const auto write = [example](const std::filesystem::path& folder) {
        const Progress progress;
        const dynamics::Scene scene = sceneOf(example);
        const dynamics::Simulation truth = dynamics::simulate(scene, progress);
        const auto seen = dynamics::observe(scene, truth, {.noise = exampleNoise}, progress);
        const auto file = folder / ("synthetic-" + example.name + ".csv");
        io::writeTracks(file, {}, dynamics::trackSetOf(scene, truth.t, seen));
        return Paths{file};
    };
    return {std::move(name), example.title, example.description, write, std::move(settings)};
}

}  // namespace

std::vector<Example> sceneExamples() {
    std::vector<Example> examples;
    for (const ExampleScene& example : exampleScenes()) {
        const auto write = [example](const std::filesystem::path& folder) {
            const auto file = folder / ("synthetic-" + example.name + "-scene.json");
            io::writeFile(file, {}, example.json);
            return Paths{file};
        };
        examples.push_back({example.name + "-scene", example.title, example.description, write});
    }
    return examples;
}

std::vector<Example> sceneTrackExamples() {
    std::vector<Example> examples;
    for (const ExampleScene& example : exampleScenes()) {
        if (example.knownFacts) {
            examples.push_back(trackExample(example, example.name, *example.knownFacts));
        }
    }
    return examples;
}

std::vector<Example> ballTrackExamples() {
    std::vector<Example> examples;
    for (const ExampleScene& example : exampleScenes()) {
        if (example.name == "bounces" || example.name == "angled-wall") {
            examples.push_back(trackExample(example, example.name + "-replay", {}));
        }
    }
    return examples;
}

}  // namespace tactus::app
