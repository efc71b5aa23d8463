#include <fmt/format.h>

#include <algorithm>

#include "analysis/core/error.h"
#include "analysis/sound/aligned_audio.h"
#include "app/analyses/sync/result.h"
#include "io/media/write_wav.h"

namespace tactus::app {
namespace {

/// The file's stem, after its number where another file has the same.
std::string exportStemOf(const Paths& files, std::size_t index) {
    const std::string stem = files[index].stem().string();
    const bool clashes =
        std::ranges::count(files, stem, [](const auto& file) { return file.stem().string(); }) > 1;
    return clashes ? fmt::format("{}-{}", index + 1, stem) : stem;
}

}  // namespace

void writeAlignedAudio(const SyncResult& result, const std::filesystem::path& folder,
                       const Paths& inputs, const Progress& progress) {
    const sound::Recordings& recordings = result.inputs->recordings;
    std::vector<std::size_t> members;
    int rate = 0;
    for (std::size_t i = 0; i < recordings.size(); ++i) {
        if (result.timeline->holds(i)) {
            members.push_back(i);
            rate = std::max(rate, recordings[i].source->rate());
        }
    }
    if (members.size() < 2) {
        throw InputError(folder, tr("There is nothing to export, because no recording shares sound "
                                    "with the reference."));
    }
    std::vector<std::pair<std::string, std::shared_ptr<const sound::AudioSource>>> outputs;
    for (const std::size_t i : members) {
        const std::string stem = exportStemOf(result.inputs->files, i);
        const auto aligned =
            std::make_shared<sound::AlignedAudio>(sound::Resampler(recordings[i].source, rate),
                                                  result.timeline->clocks[i], result.span());
        outputs.emplace_back(stem + "-aligned.wav", aligned);
        for (const double centre : result.bandSettings.centres) {
            outputs.emplace_back(fmt::format("{}-{}Hz.wav", stem, centre),
                                 std::make_shared<sound::BandPassedAudio>(
                                     aligned, centre, result.bandSettings.width));
        }
    }
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) {
        throw InputError(folder, Text::verbatim(failure.message()));
    }
    parallelFor(outputs.size(), progress, [&](std::size_t i) {
        io::writeWav(folder / outputs[i].first, inputs, *outputs[i].second, progress.part(0, 0));
    });
}

}  // namespace tactus::app
