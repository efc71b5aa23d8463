#include <algorithm>

#include "analysis/core/error.h"
#include "app/analyses/sync/result.h"
#include "io/media/read_audio.h"

namespace tactus::app {
namespace {

/// Cameras number their files alike, so folders are added until the names differ.
std::vector<std::string> distinctNamesOf(const Paths& files) {
    Paths tails;
    Paths heads;
    for (const auto& file : files) {
        tails.push_back(file.filename());
        heads.push_back(std::filesystem::absolute(file).lexically_normal().parent_path());
    }
    std::vector<std::string> names(files.size());
    for (bool grew = true; grew;) {
        std::ranges::transform(tails, names.begin(),
                               [](const auto& tail) { return tail.generic_string(); });
        grew = false;
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (std::ranges::count(names, names[i]) > 1 && heads[i].has_relative_path()) {
                tails[i] = heads[i].filename() / tails[i];
                heads[i] = heads[i].parent_path();
                grew = true;
            }
        }
    }
    if (const auto twice = std::ranges::find_if(
            names, [&](const auto& name) { return std::ranges::count(names, name) > 1; });
        twice != names.end()) {
        throw InputError(files[twice - names.begin()], tr("This file is given twice."));
    }
    return names;
}

/// Drops the words at either end that all names have.
std::vector<std::string> shortLabelsOf(const std::vector<std::string>& names) {
    constexpr const char* separators = "-_ ./";
    std::vector<std::string> labels = names;
    while (true) {
        const std::string first = labels.front();
        const std::size_t headEnd = first.find_first_of(separators);
        if (headEnd == std::string::npos) {
            break;
        }
        const std::string head = first.substr(0, headEnd + 1);
        const std::string tail = first.substr(first.find_last_of(separators));
        if (std::ranges::all_of(labels, [&](const auto& label) {
                return label.ends_with(tail) && label != tail;
            })) {
            std::ranges::for_each(labels,
                                  [&](auto& label) { label.resize(label.size() - tail.size()); });
        } else if (std::ranges::all_of(labels, [&](const auto& label) {
                       return label.starts_with(head) && label != head;
                   })) {
            std::ranges::for_each(labels, [&](auto& label) { label.erase(0, head.size()); });
        } else {
            break;
        }
    }
    return names.size() > 1 ? labels : names;
}

}  // namespace

std::optional<std::size_t> SyncInputs::find(const std::string& name) const {
    for (std::size_t i = 0; i < size(); ++i) {
        std::error_code ignored;
        if (names[i] == name || std::filesystem::equivalent(files[i], name, ignored)) {
            return i;
        }
    }
    return std::nullopt;
}

SyncInputs readSyncInputs(const Paths& files, std::optional<int> channel,
                          const Progress& progress) {
    sound::checkRecordingCount(files.size());
    SyncInputs inputs{.files = files, .names = distinctNamesOf(files)};
    inputs.labels = shortLabelsOf(inputs.names);
    std::vector<io::OpenedAudio> opened(files.size());
    const auto share = [&](std::size_t i) {
        return static_cast<double>(i) / static_cast<double>(2 * files.size());
    };
    parallelFor(files.size(), progress.part(0, 0), [&](std::size_t i) {
        opened[i] = io::openAudio(files[i], progress.part(share(i), share(i + 1)), channel);
        try {
            sound::checkLimitsOf(*opened[i].source);
        } catch (const InputError& error) {
            throw InputError(files[i], error.text());
        }
    });
    sound::AudioSources sources;
    for (const io::OpenedAudio& audio : opened) {
        sources.push_back(audio.source);
        inputs.hasPicture.push_back(audio.info.picture.has_value());
        inputs.warnings.insert(inputs.warnings.end(), audio.warnings.begin(), audio.warnings.end());
    }
    inputs.recordings = sound::survey(sources, progress.part(0.5, 1));
    return inputs;
}

}  // namespace tactus::app
