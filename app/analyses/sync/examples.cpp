#include "app/analyses/sync/examples.h"

#include <fmt/format.h>

#include "analysis/sound/synthetic.h"
#include "io/media/write_wav.h"

namespace tactus::app {
namespace {

constexpr std::size_t cutPhone = 3;
constexpr double exampleCutSeconds = 0.24;
/// After the crack's echoes have died away.
constexpr double cutAfterCrackSeconds = 0.12;
constexpr std::size_t exampleClaps = 20;

Paths writePhones(const sound::SyntheticScene& scene, const std::filesystem::path& folder,
                  const std::string& name, std::optional<std::size_t> cut = {}) {
    Paths files;
    for (std::size_t i = 0; i < scene.phones.size(); ++i) {
        std::vector<float> samples = scene.record(i);
        if (i == cut) {
            sound::cutOut(samples, scene.phones[i].rate, scene.arrival(0, i) + cutAfterCrackSeconds,
                          exampleCutSeconds);
        }
        files.push_back(folder / fmt::format("synthetic-{}-phone{}.wav", name, i + 1));
        io::writeWav(files.back(), {}, sound::MemoryAudio(std::move(samples), scene.phones[i].rate),
                     Progress());
    }
    return files;
}

}  // namespace

std::vector<Example> syncExamples() {
    Settings play;
    play.set("event-separation", sound::plateToGloveMetres);
    Settings claps;
    claps.set("locate", true);
    return {
        {.name = "six-phones",
         .title = tr("One play on six phones"),
         .description = tr("A bat's crack and a glove's thud, heard from six seats by phones with "
                           "clocks of their own."),
         .write =
             [](const auto& folder) { return writePhones(sound::baseballPlay(), folder, "play"); },
         .settings = play},
        {.name = "six-phones-cut",
         .title = tr("One of six is cut"),
         .description = tr("The same play, with a quarter of a second cut out of one recording."),
         .write =
             [](const auto& folder) {
                 return writePhones(sound::baseballPlay(), folder, "cut", cutPhone);
             },
         .settings = play},
        {.name = "claps",
         .title = tr("Microphones from claps"),
         .description = tr("Twenty claps from all over a hall are enough to map the eight phones "
                           "that heard them."),
         .write =
             [](const auto& folder) {
                 return writePhones(sound::clapsInHall(exampleClaps), folder, "claps");
             },
         .settings = claps}};
}

}  // namespace tactus::app
