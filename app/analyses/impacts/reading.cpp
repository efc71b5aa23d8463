#include "app/analyses/impacts/reading.h"

#include <algorithm>
#include <map>

#include "analysis/core/error.h"
#include "app/analyses/impacts/settings.h"

namespace tactus::app::impact {
namespace {

void requireSameFrame(const Provenance& first, const Provenance& next,
                      const std::filesystem::path& file) {
    if (!first.unit.empty() && !next.unit.empty() && first.unit != next.unit) {
        throw InputError(file, tr("Its unit is %1, but that of an earlier file of the scene is %2.")
                                   .arg(next.unit)
                                   .arg(first.unit));
    }
    if (first.inFrames != next.inFrames) {
        throw InputError(
            file, tr("Some files of the scene count frames and others seconds. Give --fps."));
    }
    if (first.yDown != next.yDown) {
        throw InputError(file, tr("In some files of the scene y points down, and in others up."));
    }
}

/// `stems` holds the name of each track's file.
void nameApart(std::vector<Track>& tracks, const std::vector<std::string>& stems) {
    std::map<std::string, std::size_t> uses;
    for (const Track& track : tracks) {
        ++uses[track.name];
    }
    std::map<std::string, std::size_t> given;
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        std::string& name = tracks[i].name;
        if (uses[name] > 1) {
            name = std::ranges::count(stems, stems[i]) == 1
                       ? stems[i]
                       : std::string(stems[i]).append("/").append(name);
        }
        if (const std::size_t count = ++given[name]; count > 1) {
            name += "#" + std::to_string(count);
        }
    }
}

}  // namespace

TrackSet readScene(const Paths& files, const io::ImportOptions& options, const Progress& progress) {
    if (files.size() == 1) {
        return io::readTracks(files.front(), options, progress);
    }
    TrackSet scene;
    std::vector<std::string> stems;
    const double share = 1 / static_cast<double>(files.size());
    for (std::size_t i = 0; i < files.size(); ++i) {
        const TrackSet part =
            io::readTracks(files[i], options, progress.part(i * share, (i + 1) * share));
        if (i == 0) {
            scene.source = part.source;
            scene.source.warnings.clear();
        }
        requireSameFrame(scene.source, part.source, files[i]);
        if (scene.source.unit.empty()) {
            scene.source.unit = part.source.unit;
        }
        for (const Text& warning : part.source.warnings) {
            scene.source.warnings.push_back(
                Text::joined({Text::verbatim(files[i].filename().string()), warning}, ": "));
        }
        scene.tracks.insert(scene.tracks.end(), part.tracks.begin(), part.tracks.end());
        stems.resize(scene.tracks.size(), files[i].stem().string());
    }
    nameApart(scene.tracks, stems);
    return scene;
}

TrackSet chosenTracks(TrackSet scene, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        requireTrack(scene, name, "track");
    }
    std::erase_if(scene.tracks, [&](const Track& track) {
        return !names.empty() && std::ranges::count(names, track.name) == 0;
    });
    return scene;
}

}  // namespace tactus::app::impact
