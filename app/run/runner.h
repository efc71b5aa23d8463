#pragma once

#include <map>
#include <memory>

#include "app/analyses/analysis.h"
#include "io/file_record.h"

namespace tactus::app {

/// What to analyse, and how.
struct Request {
    const Analysis* analysis = nullptr;
    Paths files;
    Settings settings;  ///< complete

    /// The files, then those that settings name.
    [[nodiscard]] Paths inputs() const;
    /// "drop.csv", or "a.wav and 5 more".
    [[nodiscard]] Text title() const;
};

struct Result {
    Request request;
    std::vector<io::FileRecord> inputs;
    std::shared_ptr<const Outcome> outcome;
};

/// Runs one analysis on one set of files, as often as the settings change. The window and the
/// command line both go through here. Runs must not overlap.
class Runner {
public:
    Runner(const Analysis& analysis, Paths files);

    /// Throws Cancelled, or an Error that names the file.
    Result run(const Settings& settings, const Progress& progress);
    [[nodiscard]] std::map<std::string, Suggestions> suggestions() const;

private:
    /// A stage may read its file again, so a changed file must not keep its former hash.
    void forgetIfChanged(const Paths& inputs);
    std::vector<io::FileRecord> recordsOf(const Paths& inputs, const Progress& progress);

    const Analysis* analysis_;
    Paths files_;
    std::unique_ptr<Session> session_;
    std::map<std::filesystem::path, io::FileRecord> records_;
    std::map<std::filesystem::path, std::pair<std::uintmax_t, std::filesystem::file_time_type>>
        stamps_;
};

/// What to tell the user about the exception that is being handled.
Text currentFailure();

}  // namespace tactus::app
