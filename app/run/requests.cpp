#include "app/run/requests.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/core/error.h"
#include "app/analyses/registry.h"

namespace tactus::app {
namespace {

/// A file that suits none goes to the first analysis, whose reader says what is wrong with it.
const Analysis& bestAnalysisFor(const std::filesystem::path& file) {
    const Analysis* best = &analyses().front();
    Suitability highest = Suitability::No;
    for (const Analysis& analysis : analyses()) {
        if (const auto rating = suitability(analysis, file); rating > highest) {
            highest = rating;
            best = &analysis;
        }
    }
    return *best;
}

std::string shellWord(const std::string& word) {
    const auto isPlain = [](unsigned char character) {
        return std::isalnum(character) != 0 ||
               std::string_view("-_=.,/:@+").find(character) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
        return word;
    }
    std::string quoted = "'";
    for (const char character : word) {
        quoted += character == '\'' ? std::string("'\\''") : std::string(1, character);
    }
    return quoted + "'";
}

}  // namespace

Suitability suitability(const Analysis& analysis, const std::filesystem::path& file) {
    try {
        return analysis.suits ? analysis.suits(file) : Suitability::No;
    } catch (const InputError&) {
        return Suitability::No;
    }
}

std::vector<Request> requestsFor(const Paths& files) {
    std::vector<Request> requests;
    for (const auto& file : files) {
        const Analysis& analysis = bestAnalysisFor(file);
        const Settings defaults = completed({}, analysis.settings);
        const auto earlier = std::ranges::find(requests, &analysis, &Request::analysis);
        if (earlier != requests.end() && analysis.takesFilesTogether &&
            analysis.takesFilesTogether(defaults)) {
            earlier->files.push_back(file);
        } else {
            requests.push_back({&analysis, {file}, defaults});
        }
    }
    return requests;
}

Request requestFor(const Analysis& analysis, const Example& example,
                   const std::filesystem::path& folder) {
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(folder, reportedByTheWrite);
    return {&analysis, example.write(folder), completed(example.settings, analysis.settings)};
}

Request requestFor(const io::ProjectItem& item) {
    Request request{.analysis = findAnalysis(item.analysis), .settings = item.settings};
    if (!request.analysis) {
        throw UsageError(tr("There is no analysis named “%1”.").arg(item.analysis));
    }
    if (item.files.empty() && !request.analysis->mayLackFiles) {
        throw UsageError(tr("No input file is given."));
    }
    for (const io::FileRecord& record : item.files) {
        request.files.push_back(record.path);
    }
    for (const auto& [name, record] : item.settingFiles) {
        request.settings.set(name, record.path.string());
    }
    request.settings = completed(request.settings, request.analysis->settings);
    return request;
}

Request withAnalysis(const Request& present, const Analysis& analysis) {
    Request request{&analysis, present.files, {}};
    for (const Setting& setting : analysis.settings) {
        const auto same =
            std::ranges::find(present.analysis->settings, setting.name, &Setting::name);
        if (setting.section == Setting::Section::Import &&
            same != present.analysis->settings.end() && same->section == setting.section) {
            request.settings.set(setting.name, present.settings.value(setting.name));
        }
    }
    request.settings = completed(request.settings, analysis.settings);
    return request;
}

io::ProjectItem projectItemOf(const Request& request, const std::vector<io::FileRecord>& known) {
    const auto recordFor = [&](const std::filesystem::path& file) {
        const auto found = std::ranges::find(known, file, &io::FileRecord::path);
        return io::FileRecord{.path = std::filesystem::absolute(file),
                              .sha256 = found == known.end() ? "" : found->sha256};
    };
    io::ProjectItem item{.analysis = request.analysis->command, .settings = request.settings};
    std::ranges::transform(request.files, std::back_inserter(item.files), recordFor);
    for (const Setting& setting : request.analysis->settings) {
        if (setting.kind == Setting::Kind::File && request.settings.has(setting.name)) {
            item.settingFiles[setting.name] = recordFor(request.settings.text(setting.name));
            item.settings.set(setting.name, {});
        }
    }
    return item;
}

Settings presetPartOf(const Request& request) {
    std::vector<std::string> names;
    for (const Setting& setting : request.analysis->settings) {
        const bool isOfTheMethod = setting.section == Setting::Section::Method ||
                                   setting.section == Setting::Section::Advanced;
        if (isOfTheMethod && setting.kind != Setting::Kind::File) {
            names.push_back(setting.name);
        }
    }
    return request.settings.only(names);
}

std::string commandLineOf(const Request& request) {
    std::string line = "tactus " + request.analysis->command;
    for (const auto& file : request.files) {
        line += ' ' + shellWord(file.string());
    }
    for (const Setting& setting : request.analysis->settings) {
        const Value& value = request.settings.value(setting.name);
        if (value == setting.initial) {
            continue;
        }
        for (const std::string& word : wordsOf(value)) {
            const bool isBareFlag = value == Value(true);
            line += " --" + setting.name + (isBareFlag ? "" : '=' + shellWord(word));
        }
    }
    return line;
}

std::vector<std::string> wordsOf(const Value& value) {
    return std::visit(
        []<class Held>(const Held& held) -> std::vector<std::string> {
            if constexpr (std::is_same_v<Held, std::monostate>) {
                return {};
            } else if constexpr (std::is_same_v<Held, std::vector<std::string>>) {
                return held;
            } else {
                return {fmt::format("{}", held)};
            }
        },
        value);
}

}  // namespace tactus::app
