#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/core/error.h"

namespace tactus::io {

/// One table as UTF-8 lines. An ordinary text file stays on the disk and is read piece by piece;
/// workbooks and JSON are rewritten with tabs, so that one reader serves them all.
class TableText {
public:
    /// What the container says about its table.
    struct Stated {
        std::string format;
        std::string track;
        std::string unit;
        std::string timeUnit;
        std::optional<double> fps;
        bool hasRecords = false;  ///< each line after the first stands for a JSON record
        std::vector<Text> warnings;
    };

    /// A text file in UTF-8, or in the encoding that its byte order mark names.
    explicit TableText(std::filesystem::path file);
    TableText(std::filesystem::path file, std::string text, Stated stated);

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const Stated& stated() const { return stated_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    void warn(Text warning) { stated_.warnings.push_back(std::move(warning)); }
    /// Safe to call from several threads.
    [[nodiscard]] std::string part(std::size_t offset, std::size_t count) const;

    template <class Failure = InputError>
    [[nodiscard]] Failure errorAt(std::size_t line, const Text& cause) const {
        return stated_.hasRecords ? Failure(file_, tr("Record %1: %2").arg(line - 1).arg(cause))
                                  : Failure(file_, line, cause);
    }

private:
    std::filesystem::path file_;
    Stated stated_;
    std::shared_ptr<const std::string> held_;
    std::size_t markSize_ = 0;
    std::size_t size_ = 0;
};

}  // namespace tactus::io
