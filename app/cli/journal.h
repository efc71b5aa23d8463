#pragma once

#include <fstream>
#include <map>
#include <mutex>
#include <optional>

#include "app/run/runner.h"

namespace tactus::app {

/// What a batch keeps of one file.
struct FileResult {
    std::string document;  ///< one line of JSON
    layout::Table table;
};

/// The finished files of a batch, a line each, so that --skip-done can resume it. A line counts
/// only for the same file content, settings and version. Safe across threads.
class Journal {
public:
    /// Starts afresh unless `resume`. Throws InputError when the file cannot be written.
    Journal(std::filesystem::path file, bool resume);

    [[nodiscard]] std::optional<FileResult> find(const Request& request,
                                                 const Progress& progress) const;
    void add(const Result& result, const FileResult& kept);

private:
    void checkStream() const;

    std::filesystem::path file_;
    std::map<std::string, FileResult> earlier_;
    std::mutex mutex_;
    std::ofstream stream_;
};

}  // namespace tactus::app
